"""Typeset maths: stacked fractions, radicals, bars and scripts, from the font's own widths.

WeasyPrint has no MathML, and building a fraction from CSS boxes costs several times as much as this.
Lengths in this module are in ems of the current size unless they are multiplied by it.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import pi, sin
from typing import NamedTuple

from worksheet.content.text import Strong, Text, in_a_line
from worksheet.maths.formula import Formula
from worksheet.maths.notation import Around, Glyphs, Row, Stack, Subscript, Token
from worksheet.render.drawing import BLACK, Lettering, Shape, moved, rectangle
from worksheet.render.fonts import Face, width_of

ASCENT, DESCENT, X_HEIGHT = 0.72, 0.22, 0.46
AXIS = 0.26  # the height of a fraction's bar and of a minus sign
RULE = 0.05
GAP = 0.14  # between a rule and what stands over or under it
SCRIPT, NESTED = 0.72, 0.9
SLANT = 0.04  # an italic letter leans into what follows


class Typeset(NamedTuple):
    """Typeset maths, with its origin at the left end of the baseline."""

    width: float
    above: float
    below: float
    inks: Sequence[Lettering | Shape]


def set_text(text: Text, size: float, decimal_mark: str) -> Typeset:
    """One line of words and maths, as for a label."""
    notation = in_a_line(decimal_mark)
    row: list[Token] = []
    for span in text:
        if isinstance(span, Formula):
            row += notation.spell(span)
        else:
            row.append(Glyphs(span.words if isinstance(span, Strong) else span, "word"))
    return set_row(tuple(row), size)


@lru_cache(maxsize=512)
def set_row(row: Row, size: float, nested: bool = False) -> Typeset:
    return beside([_token(token, size, nested) for token in row])


def beside(parts: Sequence[Typeset]) -> Typeset:
    """Lettering that runs on is joined into one piece, which is quicker to draw and to select."""
    inks: list[Lettering | Shape] = []
    x = 0.0
    for part in parts:
        for ink in moved(part.inks, x, 0):
            last = inks[-1] if inks else None
            if isinstance(ink, Lettering) and isinstance(last, Lettering) and _runs_on(last, ink):
                inks[-1] = Lettering(last.x, last.y, last.text + ink.text, *last[3:])
            else:
                inks.append(ink)
        x += part.width
    return Typeset(
        x, max((p.above for p in parts), default=0), max((p.below for p in parts), default=0), inks
    )


@lru_cache(maxsize=1024)
def letters(text: str, size: float, face: Face = "regular") -> Typeset:
    width = width_of(text, face) * size
    short = face == "italic" and set(text) <= set("acemnoprsuvwxyz")
    return Typeset(
        width, (X_HEIGHT if short else ASCENT) * size, DESCENT * size, (Lettering(0, 0, text, size, face),)
    )


def _runs_on(first: Lettering, second: Lettering) -> bool:
    end = first.x + width_of(first.text, first.face) * first.size
    return first.y == second.y and first[3:] == second[3:] and abs(end - second.x) < 1e-6


def _token(token: Token, size: float, nested: bool) -> Typeset:
    match token:
        case Glyphs(text, kind):
            return letters(
                f" {text} " if kind == "operator" else text, size, "italic" if kind == "letter" else "regular"
            )
        case Subscript(base, index):
            small = _token(index, size * SCRIPT, nested)
            lowered = Typeset(small.width + SLANT * size, 0, 0.32 * size, moved(small.inks, 0, 0.17 * size))
            return beside([_token(base, size, nested), lowered])
        case Stack(top, bottom):
            inner = size * NESTED if nested else size
            return _fraction(set_row(top, inner, True), set_row(bottom, inner, True), size)
        case Around(kind, row):
            dress = {"brackets": _brackets, "root": _root, "bar": _bar, "square": _square}[kind]
            return dress(set_row(row, size, nested), size)
    box = Shape((rectangle(0.1 * size, -1.2 * size, 3.5 * size, 0.55 * size),), 0.6, "#777777")
    return Typeset(3.6 * size, 1.25 * size, 0.6 * size, (box,))


def _fraction(top: Typeset, bottom: Typeset, size: float) -> Typeset:
    margin, axis = 0.1 * size, -AXIS * size
    width = max(top.width, bottom.width) + 4 * margin
    top_y = axis - GAP * size - top.below
    bottom_y = axis + (GAP + RULE) * size + max(bottom.above, ASCENT * size)
    inks = [
        *moved(top.inks, (width - top.width) / 2, top_y),
        Shape((((margin, axis), (width - margin, axis)),), RULE * size),
        *moved(bottom.inks, (width - bottom.width) / 2, bottom_y),
    ]
    return Typeset(width, max(top.above, ASCENT * size) - top_y, bottom_y + bottom.below, inks)


def _root(inner: Typeset, size: float) -> Typeset:
    top, bottom = -max(inner.above, ASCENT * size) - GAP * size, inner.below
    hook, sign = bottom - min(0.45 * (bottom - top), 0.7 * size), 0.72 * size
    end = sign + inner.width + 0.15 * size
    corner, foot = (0.2 * size, hook), (0.39 * size, bottom)
    inks = [
        Shape(
            (((0.06 * size, hook + 0.1 * size), corner, foot, (sign - 0.04 * size, top), (end, top)),),
            RULE * size,
        ),
        Shape(((corner, (foot[0] - 0.025 * size, bottom - 0.07 * size)),), 1.7 * RULE * size),
        *moved(inner.inks, sign + 0.05 * size, 0),
    ]
    return Typeset(end + 0.05 * size, -top + RULE * size, bottom, inks)


def _bar(inner: Typeset, size: float) -> Typeset:
    height = inner.above + 0.13 * size
    rule = Shape((((0.14 * size, -height), (inner.width + 2 * SLANT * size, -height)),), RULE * size)
    width = inner.width + 4 * SLANT * size  # so that two bars never join into one
    return Typeset(
        width,
        max(height + RULE * size, ASCENT * size),
        inner.below,
        [*moved(inner.inks, SLANT * size, 0), rule],
    )


def _square(inner: Typeset, size: float) -> Typeset:
    two, lift = letters("²", size), max(inner.above - ASCENT * size, 0)
    last = inner.inks[-1]
    lean = SLANT * size if isinstance(last, Lettering) and last.face == "italic" else 0
    return beside([inner, Typeset(two.width + lean, two.above + lift, 0, moved(two.inks, lean, -lift))])


def _brackets(inner: Typeset, size: float) -> Typeset:
    if inner.above + inner.below < 1.3 * size:
        return beside([letters("(", size), inner, letters(")", size)])
    width, steps = 0.42 * size, [step / 12 for step in range(13)]

    def crescent(tips: float, bulge: float) -> Typeset:
        def edge(depth: float) -> list[tuple[float, float]]:
            return [
                (tips + depth * abs(sin(pi * t)) ** 0.8, (inner.above + inner.below) * t - inner.above)
                for t in steps
            ]

        outline = (*edge(bulge), *reversed(edge(bulge * 0.8)))
        return Typeset(width, inner.above, inner.below, (Shape((outline,), 0.02 * size, BLACK, BLACK),))

    return beside([crescent(0.88 * width, -0.66 * width), inner, crescent(0.12 * width, 0.66 * width)])
