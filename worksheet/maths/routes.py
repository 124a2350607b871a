"""The three rounding routes, how many digits a line needs, and which answers are right."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import get_args

from worksheet.maths.exact import Exact
from worksheet.maths.fit import Fit, Line
from worksheet.maths.formula import Number
from worksheet.maths.rounding import Precision, decimal, round_down, round_to
from worksheet.options.model import Route

ROUTES: tuple[Route, ...] = get_args(Route)

TOLERANCE = Fraction(1, 100)  # of the range of y
EXTRA_DIGITS = range(3)  # that a careful student may carry beyond those asked for


def printed_line(fit: Fit, precision: Precision, route: Route) -> Line:
    """The slope and intercept as the equation shows them."""
    if precision.fractions:
        return fit.line
    slope = precision.round(fit.line.slope).value
    intercept = (fit.line_with(slope) if route == "carried" else fit.line).intercept
    return Line(slope, precision.round(intercept).value)


def line_in_use(fit: Fit, precision: Precision, route: Route) -> Line:
    """The line that predictions are made from."""
    return fit.line if route == "exact" else printed_line(fit, precision, route)


def is_faithful(fit: Fit, precision: Precision) -> bool:
    """Whether the printed equation gives the fitted values closely, on every route."""
    allowed = TOLERANCE * fit.y_span.width
    lines = {printed_line(fit, precision, route) for route in ROUTES[1:]}
    close = all(abs(line.at(x) - fit.line.at(x)) <= allowed for line in lines for x in fit.x_span)
    return close and (precision.fractions or precision.keeping(2, fit.line.slope) == precision)


def widen_until(precision: Precision, enough: Callable[[Precision], bool]) -> Precision:
    while not enough(precision):
        precision = precision.wider()
    return precision


def resolves(fit: Fit, precision: Precision) -> bool:
    """Whether values of y, rounded to this precision, can still be told apart."""
    if not fit.y_span.width:
        return precision.round(fit.mean_y).value == fit.mean_y
    unit = Fraction(10) ** -precision.places(max(map(abs, fit.y_span)))
    return unit <= 2 * TOLERANCE * fit.y_span.width


def students_lines(fit: Fit, precision: Precision) -> list[Line]:
    """Every line that a student can rightly work from: any route, with the digits asked for or more."""
    lines = [fit.line]
    if not precision.fractions:
        wider = [precision.wider(extra) for extra in EXTRA_DIGITS]
        for slope in {digits.round(fit.line.slope).value for digits in wider}:
            carried = fit.line_with(slope)
            intercepts = {
                digits.round(line.intercept).value for line in (fit.line, carried) for digits in wider
            }
            # Answers are linear in the intercept, so its extremes are enough.
            intercepts.add(carried.intercept)
            lines += [Line(slope, min(intercepts)), Line(slope, max(intercepts))]
    return lines


def accepted_range(values: Iterable[Exact], precision: Precision) -> tuple[Number, Number]:
    """The lowest and highest right answer: any of the values, rounded as asked or to more digits."""
    ordered = sorted(values, key=float)
    low, high = ordered[0], ordered[-1]
    # A decimal that stands for a fraction must still tell it from its neighbours.
    below, above = (
        (precision.keeping(2, end) if precision.fractions else precision).places(end) for end in (low, high)
    )
    return (
        decimal(min(round_to(low, below).value, round_down(low, below + 1).value)),
        decimal(max(round_to(high, above).value, -round_down(-high, above + 1).value)),
    )
