"""Set lines of working: relations in a column, long lines broken at a relation, answers boxed."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from worksheet.maths.notation import Notation
from worksheet.maths.working import Equation, Side
from worksheet.render.drawing import ACCENT, TINT, Drawing, Ink, Shape, moved, rectangle
from worksheet.render.typeset import ASCENT, Typeset, beside, letters, set_row

LINE_GAP, EQUATION_GAP, PADDING = 0.5, 0.75, 0.25  # ems


class _Piece(NamedTuple):
    """A relation and the side that follows it."""

    typeset: Typeset
    side: Side
    general: bool  # in symbols, and so the same in every version


class Equations:
    def __init__(self, equations: Sequence[Equation], size: float, decimal_mark: str) -> None:
        self._equations, self._size, self._mark = equations, size, decimal_mark
        self._lines = [_set(equation, size, decimal_mark) for equation in equations]
        self._indent = max((left.width for left, pieces in self._lines if pieces), default=0)

    @property
    def narrowest(self) -> float:
        """The width that they need when every relation starts a line."""
        pieces = [self._indent + piece.typeset.width for _, pieces in self._lines for piece in pieces]
        return max([*pieces, *(left.width for left, _ in self._lines)]) + 1

    def height(self, width: float) -> float:
        """Roughly, and without drawing."""
        rows = (row for _, pieces in self._lines for row in self._rows(pieces, width))
        tallest = (max((p.typeset.above + p.typeset.below for p in row), default=self._size) for row in rows)
        return sum(height + LINE_GAP * self._size for height in tallest)

    def size_for(self, width: float) -> float:
        """The type is made smaller only if one side alone is too wide."""
        return self._size if self.narrowest <= width + 1 else self._size * width / self.narrowest

    def broken(self, width: float) -> list[list[tuple[Side, ...]]]:
        """Each equation's sides, line by line, for a format that does its own typesetting."""
        fitted = self._fitted(width)
        return [
            [tuple(piece.side for piece in row) for row in fitted._rows(pieces, width)]
            if pieces
            else [tuple(equation.sides)]
            for equation, (_, pieces) in zip(self._equations, fitted._lines, strict=True)
        ]

    def _fitted(self, width: float) -> "Equations":
        size = self.size_for(width)
        return self if size == self._size else Equations(self._equations, size, self._mark)._fitted(width)

    def draw(self, width: float) -> Drawing:
        if (fitted := self._fitted(width)) is not self:
            return fitted.draw(width)
        general: list[Ink] = []
        particular: list[Ink] = []
        y, widest = 1.0, 0.0
        for left, pieces in self._lines:
            for number, row in enumerate(self._rows(pieces, width)):
                y += max(part.above for part in [left] * (number == 0) + [piece.typeset for piece in row])
                x = self._indent if pieces else left.width
                if number == 0:
                    (general if row and row[0].general else particular).extend(
                        moved(left.inks, x - left.width, y)
                    )
                for piece in row:
                    (general if piece.general else particular).extend(moved(piece.typeset.inks, x, y))
                    x += piece.typeset.width
                y += (
                    max(part.below for part in [left, *(piece.typeset for piece in row)])
                    + LINE_GAP * self._size
                )
                widest = max(widest, x)
            y += (EQUATION_GAP - LINE_GAP) * self._size
        return Drawing(widest + 1, y - EQUATION_GAP * self._size + 1, (tuple(general), tuple(particular)))

    def _rows(self, pieces: list[_Piece], width: float) -> list[list[_Piece]]:
        rows: list[list[_Piece]] = [[]]
        for piece in pieces:
            if rows[-1] and self._indent + sum(p.typeset.width for p in (*rows[-1], piece)) > width:
                rows.append([])
            rows[-1].append(piece)
        return rows


@lru_cache(maxsize=64)  # the layout measures each one before it is drawn
def _set(equation: Equation, size: float, decimal_mark: str) -> tuple[Typeset, list[_Piece]]:
    notation = Notation(decimal_mark)
    left = set_row(notation.spell(equation.left), size)
    pieces = []
    for side in equation.sides:
        relation, right = letters(f" {side.relation} ", size), set_row(notation.spell(side.formula), size)
        if equation.final and side is equation.sides[-1]:
            if not side.numeric:  # the answer is the whole equation
                return _boxed(beside([left, relation, right]), size), []
            right = _boxed(right, size)
        pieces.append(_Piece(beside([relation, right]), side, not side.numeric))
    return left, pieces


def _boxed(inner: Typeset, size: float) -> Typeset:
    pad = PADDING * size
    width, above, below = (
        inner.width + 3 * pad,
        max(inner.above, ASCENT * size) + pad,
        inner.below + pad / 2,
    )
    box = Shape((rectangle(0.5, -above, width + 0.5, below),), 0.8, ACCENT, TINT)
    return Typeset(width + 1, above, below, [box, *moved(inner.inks, 1.5 * pad + 0.5, 0)])
