"""Measure a table's columns, so that the page engine need not."""

import re
from bisect import bisect_right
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
GRID_SAVING, SMALLEST_GRID_TYPE = 0.5, 7.5  # ems of padding less; points
LONGEST_WORD = 14  # ems; a longer one is broken
TALLEST_UNBROKEN, FEW_ROWS = 168 * MM, 5

_UNBREAKABLE = re.compile(r"\S+(?: [=≈] \S+)?(?: [+−×])?")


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
        """Text may wrap, so only a short table of it is sure to fit on a page."""
        if self.table.kind in ("list", "grid"):
            return len(self.table.rows) <= FEW_ROWS
        return len(self.table.rows) * self.row_height <= TALLEST_UNBROKEN


def set_tables(table: Table, page: Page, room: float) -> Iterator[SetTable]:
    """One table, unless a long row of data has to be folded."""
    columns = list(zip(*filter(None, (table.head, *table.rows, table.foot)), strict=True))
    ems = [max(map(_width, column)) + PADDING for column in columns]
    match table.kind:
        case "data":
            yield from _folded(table, ems, page.size, room)
        case "blank":
            # The columns give way before the type does.
            size = min(page.size, room / sum(ems))
            written = (digits * HANDWRITTEN_DIGIT + PADDING for digits in table.widths[1:])
            wanted = [ems[0], *(max(em, digits, 4.2) for em, digits in zip(ems[1:], written, strict=True))]
            widths = wanted if sum(wanted) * size <= room else _capped(wanted, ems, room / size)
            yield SetTable(table, tuple(em * size for em in widths), size, page.table_row)
        case "working":
            ems = [max(em, 3.2) for em in ems]
            size = min(page.small, room / sum(ems))
            yield SetTable(table, tuple(em * size for em in ems), size, 1.4 * size)
        case _:
            yield _wrapping(table, columns, ems, page, room)


def _folded(table: Table, ems: Sequence[float], size: float, room: float) -> Iterator[SetTable]:
    title, cell, count = min(ems[0] * size + 2, room / 3), max(*ems[1:], 2) * size - 0.3 * size, len(ems) - 1
    if cell > room - title:
        size, cell = size * (room - title) / cell, room - title
    per_fold = ceil(count / ceil(count / int((room - title) / cell)))
    cell = min((room - title) / per_fold, max(cell, 3.2 * size))
    for start in range(1, count + 1, per_fold):
        rows = tuple((row[0], *row[start : start + per_fold]) for row in table.rows)
        yield SetTable(replace(table, rows=rows), (title, *[cell] * (len(rows[0]) - 1)), size, 1.65 * size)


def _wrapping(
    table: Table, columns: Sequence[Sequence[Text]], ems: list[float], page: Page, room: float
) -> SetTable:
    """The widest columns give way, but never so far as to break a number or a word."""
    grid, size = table.kind == "grid", page.small
    if grid:
        ems = [em - GRID_SAVING for em in ems]
        size = size if page.large else max(min(0.9 * size, room / sum(ems)), SMALLEST_GRID_TYPE)
    spare = room / size - sum(ems)
    if spare >= 0:
        ems = [em + spare / len(ems) * (grid or len(ems) > 3) for em in ems]
    else:
        longest_words = (
            max((width_of(w, "bold") for cell in c for w in _UNBREAKABLE.findall(plain(cell))), default=0)
            for c in columns
        )
        least = [min(em, word + PADDING, LONGEST_WORD) for em, word in zip(ems, longest_words, strict=True)]
        size = min(size, room / sum(least))
        ems = _capped(ems, least, room / size)
    return SetTable(table, tuple(em * size for em in ems), size, (2.8 if grid else 1.6) * size)


def _capped(wanted: list[float], least: list[float], room: float) -> list[float]:
    def widths(tenths: int) -> list[float]:
        return [max(low, min(width, tenths / 10)) for low, width in zip(least, wanted, strict=True)]

    too_wide = bisect_right(range(ceil(10 * room)), room, key=lambda tenths: sum(widths(tenths)))
    return widths(too_wide - 1)


def _width(cell: Text) -> float:
    if len(cell) == 1 and isinstance(cell[0], Number):
        return width_of(str(cell[0]).replace("-", "−"))
    bolder = 0.3 * any(isinstance(span, Strong) for span in cell)
    return max(map(width_of, plain(cell).split("\n"))) * 1.04 + bolder
