"""Lines of working as the rows of an align environment, broken and sized as the layout measured them."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from markupsafe import Markup

from worksheet.content.blocks import Working
from worksheet.formats.tex.text import maths
from worksheet.maths.working import Equation, Side
from worksheet.render.equations import Equations
from worksheet.render.latex import RELATIONS
from worksheet.render.layout import Figure

SLACK = 0.5  # points; the same row may measure a hair wider the second time


class Alignment(NamedTuple):
    rows: list[Markup]
    size: float  # of the type; less than the page's where one side alone is too wide


def align(figure: Figure, size: float) -> Alignment:
    assert isinstance(figure.block, Working)
    equations, mark = figure.block.equations, figure.decimal_mark
    narrowest = Equations(equations, size, mark).narrowest
    lefts = [equation.left for equation in equations if not _boxed_whole(equation)]

    def width(equation: Equation) -> float:
        return Equations([equation], size, mark).draw(inf).width

    def broken(chain: Equation) -> Iterator[tuple[Side, ...]]:
        widest_left = max(lefts, key=lambda left: width(Equation(left, ())))
        row: tuple[Side, ...] = ()
        for side in chain.sides:
            longer = Equation(widest_left, (*row, side), final=_is_answer(chain, side))
            if row and width(longer) > max(figure.width, narrowest) + SLACK:
                yield row
                row = ()
            row += (side,)
        yield row

    rows = []
    for equation in equations:
        left = maths(equation.left, mark)
        if _boxed_whole(equation):
            relation, right = equation.sides[-1]
            rows.append(rf"&\answer{{{left} {RELATIONS[relation]} {maths(right, mark)}}}")
        else:
            first, *others = (_sides(equation, row, mark) for row in broken(equation))
            rows += [f"{left} &{first}", *(f"&{row}" for row in others)]
    shrunk = figure.width + SLACK < narrowest
    return Alignment([Markup(row) for row in rows], size * figure.width / narrowest if shrunk else size)


def _sides(equation: Equation, sides: tuple[Side, ...], decimal_mark: str) -> str:
    def written(side: Side) -> str:
        formula = maths(side.formula, decimal_mark)
        return rf"\answer{{{formula}}}" if _is_answer(equation, side) else formula

    return "\n".join(f"{RELATIONS[side.relation]} {written(side)}" for side in sides)


def _is_answer(equation: Equation, side: Side) -> bool:
    return equation.final and side is equation.sides[-1]


def _boxed_whole(equation: Equation) -> bool:
    """An answer in letters, such as the line, is the whole equation."""
    return equation.final and not equation.sides[-1].numeric
