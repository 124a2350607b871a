"""The tables of a problem: its data, and columns of working with their sums."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from worksheet.content.blocks import Cells, Table
from worksheet.content.text import Text
from worksheet.content.wording import Wording
from worksheet.maths.exact import ZERO
from worksheet.maths.formula import Formula, Number
from worksheet.maths.rounding import Precision, decimal, in_full, places_of, round_to

MOST_BY_HAND = 60  # points; past this the tables show only their ends, and the handout gives the sums
ROWS_AT_EACH_END = 5
MOST_EXTRA_PLACES = 4
GAP: Text = ("⋮",)


class WorkingColumn(NamedTuple):
    cell: Callable[[Fraction, Fraction], Fraction]  # from a point
    total: Fraction | None
    precision: Precision | None = None  # of the total; None if everything in the column is exact


def shown_rows(count: int) -> list[int]:
    if count <= MOST_BY_HAND:
        return list(range(count))
    return [*range(ROWS_AT_EACH_END), *range(count - ROWS_AT_EACH_END, count)]


def aligned(values: Sequence[Fraction]) -> list[Number]:
    """With the same decimals throughout, so that the digits line up."""
    places = max(places_of(value) or 0 for value in values)
    return [Number(value, places) for value in values]


def data_table(titles: Sequence[Text], columns: Sequence[Sequence[Fraction]]) -> Table:
    count = len(columns[0])
    rows = []
    for title, column in zip(titles, columns, strict=True):
        cells: list[Text] = [(number,) for number in aligned([column[row] for row in shown_rows(count)])]
        if count > MOST_BY_HAND:
            cells.insert(ROWS_AT_EACH_END, ("…",))
        rows.append((title, *cells))
    return Table("data", (), tuple(rows))


def working_table(
    points: Sequence[tuple[Fraction, Fraction]], columns: Mapping[Formula, WorkingColumn], say: Wording
) -> Table:
    shown = shown_rows(len(points))
    body: list[list[Text]] = [[*((decimal(row + 1),) for row in shown), say("table.sum")]]
    for column in columns.values():
        values = [column.cell(*points[row]) for row in shown]
        cells: list[Text] = [(cell,) for cell in _write(values, column, complete=len(shown) == len(points))]
        body.append(cells if column.total is not None else [*cells[:-1], ()])
    rows: list[Cells] = list(zip(*body, strict=True))
    head = (say("table.observation"), *((heading,) for heading in columns))
    if len(shown) < len(points):
        rows.insert(ROWS_AT_EACH_END, (GAP,) * len(head))
    return Table("working", head, tuple(rows[:-1]), rows[-1] if any(rows[-1][1:]) else ())


def _write(values: list[Fraction], column: WorkingColumn, complete: bool) -> Sequence[Formula]:
    """The cells and then the total. Rounded cells get the digits that make them add up to it."""
    total, precision = column.total or ZERO, column.precision
    if precision is None:
        return aligned([*values, total])
    if precision.fractions:
        return [precision.show(value) for value in (*values, total)]
    places = max(precision.places(total or max(map(abs, values))), 0)
    if all(round_to(value, places).value == value for value in (*values, total)):
        return aligned([*values, total])
    printed = round_to(total, places)
    for extra in range(MOST_EXTRA_PLACES + 1):
        cells = [round_to(value, places + extra) for value in values]
        added = sum((cell.value for cell in cells), ZERO)
        if not complete or column.total is None or round_to(added, places) == printed:
            return [*cells, printed]
    return [in_full(value) for value in (*values, total)]
