"""A line of words and symbols inside a plot: an axis title, or the label of a mark."""

from collections.abc import Iterator
from typing import NamedTuple

from worksheet.content.text import Text, plain
from worksheet.maths.formula import Symbol
from worksheet.render.fonts import Face, advance
from worksheet.render.plots.drawing import Lettering

SUBSCRIPT_SIZE, SUBSCRIPT_DROP = 0.72, 0.17  # ems


class Label(NamedTuple):
    """Its origin is the left end of the baseline."""

    width: float
    letterings: list[Lettering]

    def at(self, x: float, y: float) -> list[Lettering]:
        return [one._replace(x=x + one.x, y=y + one.y) for one in self.letterings]

    def upward_from(self, x: float, y: float) -> list[Lettering]:
        return [one._replace(x=x + one.y, y=y - one.x, upward=True) for one in self.letterings]


def width_of(words: str, face: Face = "regular") -> float:
    """In ems."""
    return sum(advance(face, character) for character in words)


def label(text: Text, size: float, decimal_mark: str) -> Label:
    x, letterings = 0.0, []
    for words, face, lowered in _runs(text, decimal_mark):
        own_size, drop = (SUBSCRIPT_SIZE * size, SUBSCRIPT_DROP * size) if lowered else (size, 0)
        # SVG drops the spaces at the ends of a text.
        indent = width_of(words[: len(words) - len(words.lstrip())], face) * own_size
        letterings.append(Lettering(x + indent, drop, words.strip(), own_size, face))
        x += width_of(words, face) * own_size
    return Label(x, [one for one in letterings if one.text])


def _runs(text: Text, decimal_mark: str) -> Iterator[tuple[str, Face, bool]]:
    """Each run of one face, and whether it is a subscript."""
    words = ""
    for span in text:
        if isinstance(span, Symbol) and len(span.name) == 1:
            yield from ((words, "regular", False), (span.name, "italic", False))
            yield span.subscript, "regular", True
            words = ""
        else:
            words += "".join(c if c.isprintable() else " " for c in plain((span,), decimal_mark))
    yield words, "regular", False
