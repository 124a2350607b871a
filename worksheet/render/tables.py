"""Measure a table's columns, so that the page engine need not."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil

from worksheet.content.blocks import Table
from worksheet.content.text import Strong, Text, plain
from worksheet.maths.formula import Number
from worksheet.render.fonts import width_of
from worksheet.render.page import MM, Page

PADDING = 1.3  # ems, on both sides of a cell together
HANDWRITTEN_DIGIT = 0.72  # ems
LONGEST_UNBROKEN = 24  # rows


@dataclass(frozen=True)
class SetTable:
    table: Table
    widths: tuple[float, ...]
    size: float  # of its type
    row_height: float

    @property
    def width(self) -> float:
        return sum(self.widths)

    @property
    def height(self) -> float:
        return (len(self.table.rows) + bool(self.table.head) + bool(self.table.foot)) * self.row_height

    @property
    def unbroken(self) -> bool:
        return len(self.table.rows) * self.row_height <= LONGEST_UNBROKEN * 7 * MM


def set_tables(table: Table, page: Page, room: float) -> Iterator[SetTable]:
    """One table, unless a long row of data has to be folded."""
    size = (
        page.size
        if table.kind in ("data", "blank")
        else page.small * (0.9 if table.kind == "grid" and not page.large else 1)
    )
    rows = [row for row in (table.head, *table.rows, table.foot) if row]
    ems = [max(map(_width, column)) + PADDING for column in zip(*rows, strict=True)]
    if table.kind == "data":
        yield from _folded(table, ems, size, room)
        return
    if table.kind == "blank":
        ems[1:] = [
            max(em, digits * HANDWRITTEN_DIGIT + PADDING, 4.2)
            for em, digits in zip(ems[1:], table.widths[1:], strict=True)
        ]
    elif table.kind == "working":
        ems = [max(em, 3.2) for em in ems]
    if table.kind in ("list", "grid"):
        widths = _wrapping([em * size for em in ems], room, fill=table.kind == "grid" or len(ems) > 3)
    else:
        size = min(size, room / sum(ems))
        widths = [em * size for em in ems]
    height = {"blank": page.table_row, "working": 1.4 * size, "list": 1.6 * size}.get(table.kind, 2.8 * size)
    yield SetTable(table, tuple(widths), size, height)


def _folded(table: Table, ems: Sequence[float], size: float, room: float) -> Iterator[SetTable]:
    title, cell, count = min(ems[0] * size + 2, room / 3), max(*ems[1:], 2) * size - 0.3 * size, len(ems) - 1
    if cell > room - title:
        size, cell = size * (room - title) / cell, room - title
    per_fold = ceil(count / ceil(count / int((room - title) / cell)))
    cell = min((room - title) / per_fold, max(cell, 3.2 * size))
    for start in range(1, count + 1, per_fold):
        rows = tuple((row[0], *row[start : start + per_fold]) for row in table.rows)
        yield SetTable(replace(table, rows=rows), (title, *[cell] * (len(rows[0]) - 1)), size, 1.65 * size)


def _wrapping(wanted: list[float], room: float, fill: bool) -> list[float]:
    """The widest columns give way, and their text wraps."""
    if sum(wanted) <= room:
        return [width + fill * (room - sum(wanted)) / len(wanted) for width in wanted]
    narrow_first = sorted(wanted)
    cap = next(
        share
        for index, width in enumerate(narrow_first)
        if width > (share := (room - sum(narrow_first[:index])) / (len(wanted) - index))
    )
    return [min(width, cap) for width in wanted]


def _width(cell: Text) -> float:
    if len(cell) == 1 and isinstance(cell[0], Number):
        return width_of(str(cell[0]).replace("-", "−"))
    bolder = 0.3 * any(isinstance(span, Strong) for span in cell)
    return max(map(width_of, plain(cell).split("\n"))) * 1.04 + bolder
