"""Work a formula as a line that is true as printed: formula, substitution, simplification, result."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeAlias

from worksheet.maths.exact import Exact
from worksheet.maths.formula import (
    Formula,
    Number,
    Over,
    Plus,
    Quantity,
    Root,
    Simplified,
    in_letters,
    quantities,
)
from worksheet.maths.rounding import Precision, decimal, in_full, is_tie, magnitude, places_of, round_to

CALCULATOR_DIGITS = 10
SHORT_DECIMAL = 4  # places; an exact value this short is never rounded on its way into a formula

Written: TypeAlias = Mapping[Quantity, Formula]


class Side(NamedTuple):
    relation: Literal["=", "≈"]
    formula: Formula

    @property
    def numeric(self) -> bool:
        return not in_letters(self.formula)


@dataclass(frozen=True, slots=True, eq=False)
class Equation:
    left: Formula
    sides: Sequence[Side]
    source: Formula | None = None  # the tree that the sides came from, with its quantities
    final: bool = False  # the last side is an answer, and stands out


def identity(left: Formula, *sides: Formula) -> Equation:
    """A line whose sides are all equal."""
    return Equation(left, tuple(Side("=", side) for side in sides))


def exactly(left: Formula, arithmetic: Formula) -> Equation:
    """A line in numbers alone, whose result needs no rounding."""
    return identity(left, arithmetic, in_full(arithmetic.evaluate()))


def derive(left: Formula, formula: Formula, precision: Precision, *, final: bool = False) -> Equation:
    """The digits are found only when the line is read: a handout or a key needs just its formula."""
    return Equation(left, _Sides(left, formula, precision), formula, final)


class _Sides(Sequence[Side]):
    def __init__(self, left: Formula, formula: Formula, precision: Precision) -> None:
        self._left, self._formula, self._precision = left, formula, precision

    def __len__(self) -> int:
        return len(self._sides)

    def __getitem__(self, index: Any) -> Any:
        return self._sides[index]

    def __iter__(self) -> Iterator[Side]:
        return iter(self._sides)

    @cached_property
    def _sides(self) -> list[Side]:
        """`=` joins only exactly equal sides, and every side rounds to the result."""
        formula, value = self._formula, self._formula.evaluate()
        used, result = quantities(formula), self._precision.show(value)
        sides = (
            [Side("=", formula)] if used and _fill(formula, {q: q.symbol for q in used}) != self._left else []
        )
        previous = None if any(quantity.carried for quantity in used) else value
        for side, side_value in [*_stages(formula, value, self._precision), (result, result.evaluate())]:
            if not sides or side != sides[-1].formula:
                sides.append(Side("=" if side_value == previous else "≈", side))
                previous = side_value
        return sides


def _stages(formula: Formula, value: Exact, precision: Precision) -> Iterator[tuple[Formula, Exact]]:
    """Each stage goes on from the digits that the one before it printed, as a student would."""
    while True:
        written, value = _substitute(formula, value, precision)
        yield _fill(formula, written), value
        if not _can_simplify(formula):
            return
        formula = _simplify(formula, written)


def _can_simplify(formula: Formula) -> bool:
    return isinstance(formula, Simplified) or any(map(_can_simplify, formula.operands))


def _simplify(formula: Formula, written: Written) -> Formula:
    if isinstance(formula, Quantity):
        return Quantity(formula.symbol, written[formula].evaluate(), written[formula])
    if not isinstance(formula, Simplified) or _can_simplify(formula.inner):
        return formula.map(lambda operand: _simplify(operand, written))
    value = _fill(formula, written).evaluate()
    # Sums and products of the data's own sums come out exactly by hand, however long they are.
    by_hand = not any(
        isinstance(node, Over | Root)
        or (isinstance(node, Quantity) and not isinstance(node.written, Number | Plus))
        for node in formula.walk()
    )
    return Quantity(formula, value, in_full(value) if by_hand else None)


def _substitute(formula: Formula, value: Exact, precision: Precision) -> tuple[Written, Exact]:
    """How to write each quantity, with the fewest digits that still give the result."""
    used, in_fractions = quantities(formula), precision.fractions or precision.fraction_steps
    exact = {q: q.written for q in used if q.written}
    if in_fractions:
        exact = {q: in_full(q.value, as_fraction=True) for q in used if isinstance(q.value, Fraction)} | exact
    loose = [quantity for quantity in used if quantity not in exact]
    # Rounded inputs could tip a tie either way, and cannot give a fraction at all.
    gives_fraction = precision.fractions and isinstance(value, Fraction)
    if loose and not gives_fraction and not is_tie(value, precision.places(value)):
        result = precision.round(value)
        for extra in range(CALCULATOR_DIGITS):
            written = exact | {q: _shorten(q.value, precision, extra) for q in loose}
            try:
                near = _fill(formula, written).evaluate()
            except ArithmeticError:  # so few digits that a divisor vanished
                continue
            if _clearly_gives(near, result, precision):
                return written, near
    return exact | {q: in_full(q.value, as_fraction=in_fractions) for q in loose}, value


def _clearly_gives(value: Exact, result: Number, precision: Precision) -> bool:
    """A side that lands on a tie is no good: a calculator's last bit would decide it."""
    rounded = precision.round(value).value, round_to(value, result.places).value
    return rounded == (result.value, result.value) and not is_tie(value, precision.places(value))


def _shorten(value: Exact, precision: Precision, extra: int) -> Number:
    """With more digits than the result, but no more than a calculator shows."""
    places = places_of(value)
    if isinstance(value, Fraction) and places is not None and places <= SHORT_DECIMAL:
        return decimal(value)
    wider = precision.wider(extra)
    wanted = wider.keeping(wider.digits + 1, value).places(value)
    return round_to(value, max(min(wanted, CALCULATOR_DIGITS - 1 - magnitude(value)), 0))


def _fill(formula: Formula, written: Written) -> Formula:
    if isinstance(formula, Quantity):
        return written[formula]
    if isinstance(formula, Simplified):
        return _fill(formula.inner, written)
    return formula.map(lambda operand: _fill(operand, written))
