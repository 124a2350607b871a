"""What a table's columns hold. Typst measures these samples; the other formats go by their lengths."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple, TypeVar

from worksheet.content.blocks import Table
from worksheet.content.text import plain

Cell = TypeVar("Cell")

SMALL = 0.92  # of the type's size; a table is split rather than set smaller
PADDING = 2  # characters, around a cell's text
LETTER = 0.88  # digits; words are narrower than numbers
HANDWRITING = 1.4  # printed digits to each written one
LONGEST_TITLE, LONGEST_WORD = 28, 24  # characters; a longer one wraps


class ColumnSample(NamedTuple):
    line: str  # the longest
    word: str  # the longest, which a column is never narrower than


class Shares(NamedTuple):
    """In characters. Where even the least that the columns need is too much, the type must be smaller."""

    widths: list[float]
    type_scale: float


def column_samples(table: Table, decimal_mark: str) -> list[ColumnSample]:
    samples = []
    for column in zip(*table.all_rows, strict=True):
        lines = [line for cell in column for line in plain(cell, decimal_mark).split("\n")]
        words = (word for line in lines for word in line.split())
        samples.append(ColumnSample(max(lines, key=len), max(words, key=len, default="")))
    return samples


def shares(table: Table, room: float) -> Shares:
    """The widest columns give way first."""
    samples, shortest = column_samples(table, "."), 4 if table.kind == "working" else 3
    wanted: list[float] = [max(len(sample.line), shortest) + PADDING for sample in samples]
    least = list(wanted)
    if table.kind in ("list", "grid"):
        least = [min(len(sample.word), LONGEST_WORD) + PADDING + 1 for sample in samples]
        wanted = [LETTER * len(sample.line) + PADDING + 1 for sample in samples]
    elif table.kind == "blank":
        least[1:] = (max(w, d + PADDING) for w, d in zip(least[1:], table.digits[1:], strict=True))
        wanted[1:] = (
            max(w, HANDWRITING * max(d, 3) + 3) for w, d in zip(wanted[1:], table.digits[1:], strict=True)
        )
    elif table.kind == "data":
        title = min(wanted[0], LONGEST_TITLE, room / 3)
        wanted = least = [title, *[max(wanted[1:])] * (len(wanted) - 1)]
    for most in range(ceil(room), 0, -1):
        widths = [max(low, min(width, most)) for low, width in zip(least, wanted, strict=True)]
        if sum(widths) <= room:
            return Shares(widths, 1)
    return Shares([width * room / sum(least) for width in least], room / sum(least))


def folded(table: Table, room: float) -> list[Table]:
    """The data in even lengths of at most `room` characters, or too wide a table of working in two."""
    if table.kind in ("working", "blank") and len(table.rows) > 1 and shares(table, room).type_scale < SMALL:
        every = range(len(table.head))
        halves = ([_only(table, every[:cut]), _only(table, [0, *every[cut:]])] for cut in every[2:])
        return min(halves, key=lambda parts: max(sum(shares(part, 10 * room).widths) for part in parts))
    if table.kind != "data":
        return [table]
    title, *cells = (max(len(sample.line), 3) + PADDING for sample in column_samples(table, "."))
    most = max(int((room - min(title, LONGEST_TITLE, room / 3)) / max(cells)), 1)
    each = ceil(len(cells) / ceil(len(cells) / most))
    every = range(len(cells) + 1)
    return [_only(table, [0, *every[start : start + each]]) for start in every[1::each]]


def _only(table: Table, columns: Sequence[int]) -> Table:
    def cut(cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
        return tuple(cells[column] for column in columns) if cells else ()

    return Table(table.kind, cut(table.head), tuple(map(cut, table.rows)), cut(table.foot), cut(table.digits))
