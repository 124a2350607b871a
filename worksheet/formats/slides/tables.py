"""Tables for a slide: whole, in parts that each fit, or cut down to stand beside a formula."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil

from worksheet.content.blocks import Cells, Table
from worksheet.formats.slides import screen
from worksheet.formats.slides.prose import Lines, set_lines
from worksheet.maths.formula import Formula, Number, Quantity, Total, quantities
from worksheet.maths.rounding import round_to
from worksheet.maths.working import Equation
from worksheet.problem.working_tables import GAP, ROWS_AT_EACH_END
from worksheet.render.page import Page
from worksheet.render.tables import set_tables

LARGEST_TYPE = 24.0
ROW = 1.4  # ems
PADDING = 0.4  # ems, on each side of a cell
MOST_ROWS = int(screen.HEIGHT / (ROW * screen.SMALLEST)) - 2  # between the head and the sums
MOST_LINES = 3  # in a cell


@dataclass(frozen=True)
class Row:
    cells: tuple[Lines, ...]
    role: str

    @property
    def height(self) -> float:
        return max(cell.height + (ROW - screen.LEADING) * cell.size for cell in self.cells)


@dataclass(frozen=True)
class SlideTable:
    kind: str
    rows: tuple[Row, ...]
    widths: tuple[float, ...]
    picked: frozenset[int]  # the columns whose sums are in use

    @property
    def width(self) -> float:
        return sum(self.widths)

    @property
    def height(self) -> float:
        return sum(row.height for row in self.rows)


def whole(table: Table) -> Iterator[SlideTable]:
    """A long table comes in even parts, each with the head and the last with the sums."""
    each = ceil(len(table.rows) / ceil(len(table.rows) / MOST_ROWS))
    for start in range(0, len(table.rows), each):
        foot = table.foot if start + each >= len(table.rows) else ()
        yield from _set(replace(table, rows=table.rows[start : start + each], foot=foot), _largest(each))


def sums_used(table: Table, equation: Equation) -> frozenset[int]:
    """The columns that it reads: none if it has other values for them, as when a point is left out."""
    columns = {symbol: column for column, symbol in enumerate(_sum_symbols(table))}
    used = [one for one in quantities(equation.source or equation.left) if one.symbol in columns]
    agree = all(_shows((table.foot or table.rows[-1])[columns[one.symbol]], one) for one in used)
    return frozenset(columns[one.symbol] for one in used if agree)


def beside(table: Table, picked: frozenset[int], room: float) -> SlideTable | None:
    """With every column if they fit, or else with only those in use."""
    if not table.foot:
        return None
    if len(table.rows) > MOST_ROWS:
        ends = table.rows[:ROWS_AT_EACH_END], table.rows[-ROWS_AT_EACH_END:]
        table = replace(table, rows=(*ends[0], (GAP,) * len(table.head), *ends[1]))
    largest = _largest(len(table.rows))
    for columns in (range(len(table.head)), [0, *sorted(picked)]):
        renumbered = frozenset(map(list(columns).index, picked))
        for size in (largest, (largest + screen.SMALLEST) / 2, screen.SMALLEST):
            (made,) = _set(_only(table, columns), size, renumbered)
            if made.width <= room:
                return made
    return None


def sums_only(table: Table, picked: frozenset[int]) -> SlideTable:
    """For above a formula that leaves no room beside it."""
    sums = Table(
        "working",
        tuple((symbol,) if symbol else () for symbol in _sum_symbols(table)),
        (),
        table.foot or table.rows[-1],
    )
    columns = [column for column, heading in enumerate(sums.head) if heading and sums.foot[column]]
    (made,) = _set(_only(sums, columns), LARGEST_TYPE, frozenset(map(columns.index, picked)))
    return made


def _sum_symbols(table: Table) -> list[Formula | None]:
    """A table without a foot may be a row of given sums, each under its own symbol."""
    headings = [cell[0] if cell and isinstance(cell[0], Formula) else None for cell in table.head]
    if table.foot:
        return [heading and Total(heading) for heading in headings]
    return [heading if len(table.rows) == 1 else None for heading in headings]


def _shows(cell: Sequence[object], quantity: Quantity) -> bool:
    match cell:
        case [Number(value, places)]:
            return round_to(quantity.value, places).value == value
        case [Formula() as exact]:
            return exact.evaluate() == quantity.value
    return False


def _only(table: Table, columns: Sequence[int]) -> Table:
    def cut(cells: Cells) -> Cells:
        return tuple(cells[column] for column in columns) if cells else ()

    return replace(table, head=cut(table.head), rows=tuple(map(cut, table.rows)), foot=cut(table.foot))


def _largest(rows: int) -> float:
    return min(LARGEST_TYPE, screen.HEIGHT / (ROW * (rows + 2)))


def _set(table: Table, size: float, picked: frozenset[int] = frozenset()) -> Iterator[SlideTable]:
    page = Page(screen.PAPER_WIDTH, screen.PAPER_HEIGHT, size)
    for measured in set_tables(table, page, screen.WIDTH):
        fold, widths = measured.table, measured.widths
        roles = [("head", fold.head), *(("body", cells) for cells in fold.rows), ("sums", fold.foot)]
        rows = (Row(_cells(cells, widths, measured.size, fold.kind), role) for role, cells in roles if cells)
        yield SlideTable(fold.kind, tuple(rows), widths, picked)


def _cells(cells: Cells, widths: Sequence[float], size: float, kind: str) -> tuple[Lines, ...]:
    """Only a row's title can hold a teacher's words, and so need wrapping."""
    lines = [Lines((cell,), size, "cell") for cell in cells]
    if kind != "working":
        lines[0] = set_lines(cells[0], size, widths[0] - 2 * PADDING * size, "cell", MOST_LINES)
    return tuple(lines)
