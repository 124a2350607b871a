"""Group blocks into scenes: what is read in one go, and the sums that it is worked from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from worksheet.content.blocks import Beside, Block, Paragraph, Table, Working
from worksheet.content.plot import Plot
from worksheet.content.text import Text
from worksheet.maths.formula import Formula, Number, Quantity, Total, quantities
from worksheet.maths.rounding import round_to
from worksheet.maths.working import Equation


class SumsInUse(NamedTuple):
    table: Table
    columns: list[int]

    @property
    def alone(self) -> Table:
        """Only the sums, each under its own symbol, in the table's own columns."""
        head = tuple((symbol,) if symbol else () for symbol in _sum_symbols(self.table))
        return Table("working", head, (), self.table.foot or self.table.rows[-1])


@dataclass
class Scene:
    """It starts a slide. Its blocks go with the sums that they use, with a plot, or with a new table."""

    blocks: list[Block] = field(default_factory=list)
    sums: SumsInUse | None = None
    plot: Plot | None = None
    table: Table | None = None

    @property
    def only_words(self) -> bool:
        return not self.has_aside and all(isinstance(block, Paragraph) for block in self.blocks)

    @property
    def has_aside(self) -> bool:
        return bool(self.sums or self.plot or self.table)


class SceneMaker:
    """Remembers a problem's tables, since a later question reads its sums from an earlier one's."""

    def __init__(self) -> None:
        self._tables: list[Table] = []

    def scenes(self, blocks: Sequence[Block]) -> list[Scene]:
        scenes = [Scene()]
        for block in _one_by_one(blocks):
            last = scenes[-1]
            match block:
                case Working((equation,)) if sums := self._sums_for(equation):
                    scenes.append(Scene([*(scenes.pop().blocks if last.only_words else ()), block], sums))
                case Working((equation,)) if last.table or (last.sums and equation.sides[-1].numeric):
                    # Sums that are still picked out would seem to belong to this line's numbers.
                    scenes.append(Scene([block]))
                case Table(kind="working", rows=rows):
                    self._tables.append(block)
                    if len(rows) > 1:
                        scenes.append(Scene(table=block))
                    else:
                        last.blocks.append(block)
                case Plot() if last.has_aside:
                    scenes.append(Scene(plot=block))
                case Plot():
                    last.plot = block
                case _:
                    last.blocks.append(block)
        return [scene for scene in scenes if scene.blocks or scene.has_aside]

    def _sums_for(self, equation: Equation) -> SumsInUse | None:
        """None if it has other values for them, as when a point is left out."""
        for table in reversed(self._tables):
            columns = {symbol: column for column, symbol in enumerate(_sum_symbols(table))}
            used = [one for one in quantities(equation.source or equation.left) if one.symbol in columns]
            if used and all(_shows((table.foot or table.rows[-1])[columns[q.symbol]], q) for q in used):
                return SumsInUse(table, sorted({columns[one.symbol] for one in used}))
        return None


def _one_by_one(blocks: Sequence[Block]) -> Iterator[Block]:
    """A slide has its own way to pair them, and may change between any two equations."""
    for block in blocks:
        if isinstance(block, Beside):
            first = isinstance(block.aside, Table)
            yield from _one_by_one((block.aside, *block.blocks) if first else (*block.blocks, block.aside))
        elif isinstance(block, Working):
            yield from (replace(block, equations=(equation,)) for equation in block.equations)
        else:
            yield block


def _sum_symbols(table: Table) -> list[Formula | None]:
    """A table without a foot may be a row of given sums, each under its own symbol."""
    headings = [cell[0] if cell and isinstance(cell[0], Formula) else None for cell in table.head]
    if table.foot:
        return [heading and Total(heading) for heading in headings]
    return [heading if len(table.rows) == 1 else None for heading in headings]


def _shows(cell: Text, quantity: Quantity) -> bool:
    match cell:
        case [Number(value, places)]:
            return round_to(quantity.value, places).value == value
        case [Formula() as exact]:
            return exact.evaluate() == quantity.value
    return False
