"""Lines of working as the rows of an align environment, broken and sized as the layout measured them."""

from typing import NamedTuple

from markupsafe import Markup

from worksheet.content.blocks import Working
from worksheet.formats.tex.escaping import maths
from worksheet.maths.working import Equation, Side
from worksheet.render.equations import Equations
from worksheet.render.latex import RELATIONS
from worksheet.render.layout import Figure


class Alignment(NamedTuple):
    rows: list[Markup]
    size: float  # of the type; less than the page's where one side alone is too wide


def align(figure: Figure, size: float) -> Alignment:
    assert isinstance(figure.block, Working)
    equations, mark = figure.block.equations, figure.decimal_mark
    measured, rows = Equations(equations, size, mark), []
    for equation, lines in zip(equations, measured.broken(figure.width), strict=True):
        left = maths(equation.left, mark)
        if _boxed_whole(equation):
            relation, right = equation.sides[-1]
            rows.append(rf"&\answer{{{left} {RELATIONS[relation]} {maths(right, mark)}}}")
        else:
            first, *others = (_sides(equation, row, mark) for row in lines)
            rows += [f"{left} &{first}", *(f"&{row}" for row in others)]
    return Alignment([Markup(row) for row in rows], measured.size_for(figure.width))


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
