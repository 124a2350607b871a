"""Work a formula as a line that is true as printed: formula, substitution, simplification, result."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from worksheet.maths.exact import Exact
from worksheet.maths.formula import Formula, Number, Over, Quantity, Root, Simplified, Symbol, quantities
from worksheet.maths.rounding import Precision, decimal, in_full, is_tie, magnitude, places_of, round_to

CALCULATOR_DIGITS = 10
SHORT_DECIMAL = 4  # places; an exact value this short is never rounded on its way into a formula


class Side(NamedTuple):
    relation: Literal["=", "≈"]
    formula: Formula

    @property
    def numeric(self) -> bool:
        return not any(isinstance(node, Symbol | Quantity) for node in self.formula.walk())


@dataclass(frozen=True, slots=True)
class Equation:
    left: Formula
    sides: tuple[Side, ...]
    source: Formula | None = None  # the tree that the sides came from, with its quantities
    final: bool = False  # the last side is an answer, and stands out


def identity(left: Formula, *sides: Formula) -> Equation:
    """A line whose sides are all equal."""
    return Equation(left, tuple(Side("=", side) for side in sides))


def exactly(left: Formula, arithmetic: Formula) -> Equation:
    """A line in numbers alone, whose result needs no rounding."""
    return identity(left, arithmetic, in_full(arithmetic.evaluate()))


def derive(left: Formula, formula: Formula, precision: Precision, *, final: bool = False) -> Equation:
    """`=` joins only exactly equal sides, and every side rounds to the result."""
    value = formula.evaluate()
    result = precision.show(value)
    used = quantities(formula)
    # Rounded inputs could tip a tie either way, and cannot give a fraction at all.
    exact_only = is_tie(value, precision.places(value)) or (
        precision.fractions and isinstance(value, Fraction)
    )
    sides = [Side("=", formula)] if used and formula != left else []
    previous: Exact | None = None if any(quantity.carried for quantity in used) else value
    printed = [_substitute(stage, value, precision, exact_only) for stage in _stages(formula)]
    for side, side_value in [*printed, (result, result.evaluate())]:
        if not sides or side != sides[-1].formula:
            sides.append(Side("=" if side_value == previous else "≈", side))
            previous = side_value
    return Equation(left, tuple(sides), formula, final)


def _stages(formula: Formula) -> Iterator[Formula]:
    yield formula
    while _can_simplify(formula):
        yield (formula := _simplify(formula))


def _can_simplify(formula: Formula) -> bool:
    return isinstance(formula, Simplified) or any(map(_can_simplify, formula.operands))


def _simplify(formula: Formula) -> Formula:
    if not isinstance(formula, Simplified) or _can_simplify(formula.inner):
        return formula.map(_simplify)
    value = formula.evaluate()
    # Sums and products of written numbers come out exactly by hand, however long they are.
    by_hand = not any(
        isinstance(node, Over | Root) or (isinstance(node, Quantity) and node.written is None)
        for node in formula.walk()
    )
    return Quantity(formula, value, in_full(value) if by_hand else None)


def _substitute(
    formula: Formula, value: Exact, precision: Precision, exact_only: bool
) -> tuple[Formula, Exact]:
    """Put in the values, with the fewest digits that still give the result."""
    loose = [quantity for quantity in quantities(formula) if quantity.written is None]
    if loose and not exact_only:
        result = precision.round(value)
        for extra in range(CALCULATOR_DIGITS):
            digits = {quantity: _shorten(quantity.value, precision.wider(extra)) for quantity in loose}
            if extra and any(_too_long(number, quantity.value) for quantity, number in digits.items()):
                break
            side = _fill(formula, digits.__getitem__)
            try:
                side_value = side.evaluate()
            except ArithmeticError:  # so few digits that a divisor vanished
                continue
            if precision.round(side_value).value == result.value == round_to(side_value, result.places).value:
                return side, side_value
    return _fill(formula, lambda quantity: in_full(quantity.value, as_fraction=precision.fractions)), value


def _shorten(value: Exact, precision: Precision) -> Number:
    places = places_of(value)
    if isinstance(value, Fraction) and places is not None and places <= SHORT_DECIMAL:
        return decimal(value)
    return round_to(value, max(precision.keeping(precision.digits + 1, value).places(value), 0))


def _too_long(number: Number, value: Exact) -> bool:
    return number.value != value and magnitude(number.value) + 1 + number.places > CALCULATOR_DIGITS


def _fill(formula: Formula, write: Callable[[Quantity], Formula]) -> Formula:
    def fill(node: Formula) -> Formula:
        if isinstance(node, Quantity):
            return node.written or write(node)
        return fill(node.inner) if isinstance(node, Simplified) else node.map(fill)

    return fill(formula)
