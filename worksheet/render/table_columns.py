"""What a table's columns hold. Typst measures these samples; the other formats go by their lengths."""

from dataclasses import replace
from math import ceil
from typing import NamedTuple

from worksheet.content.blocks import Table
from worksheet.content.text import plain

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
    """The data in even lengths of at most `room` characters. Any other table stays whole."""
    if table.kind != "data":
        return [table]
    title, *cells = (max(len(sample.line), 3) + PADDING for sample in column_samples(table, "."))
    most = max(int((room - min(title, LONGEST_TITLE, room / 3)) / max(cells)), 1)
    each = ceil(len(cells) / ceil(len(cells) / most))
    return [
        replace(table, rows=tuple((row[0], *row[start : start + each]) for row in table.rows))
        for start in range(1, len(cells) + 1, each)
    ]
