"""The blocks that pages are made of. Tasks make them; each format prints them."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from worksheet.content.plot import Plot
from worksheet.content.text import Text
from worksheet.maths.working import Equation


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: Text
    role: Literal["body", "note", "answer", "entry"] = "body"  # an entry is in small type, and breaks at "\n"


@dataclass(frozen=True, slots=True)
class Working:
    """Formula lines that stay together."""

    equations: tuple[Equation, ...]


Cells: TypeAlias = tuple[Text, ...]


@dataclass(frozen=True, slots=True)
class Table:
    """A cell's text breaks its line at "\\n".

    data:    the points, each row headed by its first cell; no head
    working: columns of numbers, with their sums in the foot
    blank:   a working table for the student to fill, with rows tall enough to write in
    list:    words and numbers, set flush left
    grid:    a list in small type, one row for each student
    """

    kind: Literal["data", "working", "blank", "list", "grid"]
    head: Cells
    rows: tuple[Cells, ...]
    foot: Cells = ()
    widths: tuple[int, ...] = ()  # of a blank table: the characters that each column must hold


@dataclass(frozen=True, slots=True)
class Gallery:
    """Plots side by side, each with its caption."""

    plots: tuple[Plot, ...]


@dataclass(frozen=True, slots=True)
class Space:
    """Room for the student, ending in a labelled blank for each final answer."""

    lines: float  # of handwriting
    prompts: tuple[Text, ...] = ()
    ruled: bool = False


Block: TypeAlias = Paragraph | Working | Table | Plot | Gallery | Space
