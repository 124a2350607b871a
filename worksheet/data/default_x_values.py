"""Choose the x values that a problem asks about when the teacher names none."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from heapq import merge
from math import ceil, floor, inf, sqrt

from worksheet.data.dataset import Dataset, Variable
from worksheet.data.generate.fit import Fit, whole_numbers

# Shares of the range of y.
ROUNDING_MARGIN = 0.02  # twice what a printed equation may miss by
VISIBLE_ERROR = 0.03

# Shares of the range of x.
COARSEST_STEP = 0.35
LEAST_OVERSHOOT = 0.05  # any nearer, and an extrapolation would not look like one
INSIDE_AIM = 0.6  # off centre, where the prediction is not simply the mean of y


def default_predictions(dataset: Dataset, avoid: Collection[Fraction] = ()) -> tuple[Fraction, ...]:
    """One x just outside the data, then one inside it. One that the bounds leave no room for is left out."""
    points = _Points(dataset)
    spans = points.plausible_x(), points.possible_x()
    taken = {x * points.x_power for x in avoid}
    outside = next((x for span in spans for x in _outside(points) if x in span and x not in taken), None)
    inside = next((x for span in spans for x in _inside(points, span) if x not in taken), None)
    return tuple(Fraction(x, points.x_power) for x in (outside, inside) if x is not None)


def default_observed(dataset: Dataset, among: Iterable[int] | None = None) -> Fraction:
    """The x of a point that is well off the line, and if possible shares its x with no other.

    An outlier is passed over, since another task may ask for it. `among` limits the choice to some rows.
    """
    points = _Points(dataset)
    possible, points_at, residuals = points.possible_x(), Counter(points.x), list(points.fit.residuals())
    two_s = 2 * sqrt(sum(residual**2 for residual in residuals) / max(len(residuals) - 2, 1))
    least_error: dict[int, float] = {}
    for x, residual in zip(points.x, residuals, strict=True):
        least_error[x] = min(abs(residual), least_error.get(x, inf))

    def merit(x: int) -> tuple[bool, bool, bool, float]:
        visible = least_error[x] >= VISIBLE_ERROR * points.y_range
        return (
            x in possible,
            visible and points_at[x] == 1,
            visible and least_error[x] <= two_s,
            least_error[x],
        )

    candidates = least_error if among is None else (points.x[row] for row in among)
    return Fraction(max(candidates, key=merit), points.x_power)


@dataclass(frozen=True)
class _Span:
    low: float
    high: float

    def __contains__(self, value: float) -> bool:
        return self.low <= value <= self.high

    def __and__(self, other: "_Span") -> "_Span":
        return _Span(max(self.low, other.low), min(self.high, other.high))


class _Points:
    """The data counted in units of its last decimal place, so that every whole x has the data's precision."""

    def __init__(self, dataset: Dataset) -> None:
        self.x, self.x_power = whole_numbers(dataset.x)
        self.y, self.y_power = whole_numbers(dataset.y)
        self.x_variable, self.y_variable = dataset.x_variable, dataset.y_variable
        self.first, self.last = min(self.x), max(self.x)
        self.y_range = max(self.y) - min(self.y)
        self.fit = Fit(self.x, self.y)

    def possible_x(self) -> _Span:
        """Where x and its prediction keep within the hard bounds, and x is negative only if the data is."""
        own = _bounds(self.x_variable, self.x_power) & _Span(0 if self.first >= 0 else -inf, inf)
        return own & self._x_predicting(_bounds(self.y_variable, self.y_power))

    def plausible_x(self) -> _Span:
        """Where, besides, nobody would query x or its prediction."""
        own = _usual(self.x_variable, self.x, self.x_power)
        return own & self._x_predicting(_usual(self.y_variable, self.y, self.y_power)) & self.possible_x()

    def round_steps(self) -> list[int]:
        """Such as 50, 10, 5, 1: from the roundest that suits the range of x down to the data's precision."""
        coarsest = max(1, int(COARSEST_STEP * (self.last - self.first)))
        steps = (digit * 10**places for places in range(len(str(coarsest))) for digit in (1, 5))
        return sorted((step for step in steps if step <= coarsest), reverse=True)

    def _x_predicting(self, y: _Span) -> _Span:
        fit, margin = self.fit, ROUNDING_MARGIN * self.y_range
        if not fit.slope:
            return _Span(-inf, inf)
        ends = (fit.mean_x + (end - fit.mean_y) / fit.slope for end in (y.low + margin, y.high - margin))
        return _Span(*sorted(ends))


def _bounds(variable: Variable, power: int) -> _Span:
    low = -inf if variable.lowest is None else _scaled(variable.lowest, power)
    high = inf if variable.highest is None else _scaled(variable.highest, power)
    return _Span(low, high)


def _usual(variable: Variable, values: list[int], power: int) -> _Span:
    if variable.window:
        return _Span(*(_scaled(end, power) for end in variable.window))
    if min(values) < 0:
        return _Span(-inf, inf)
    # Values that stop short of 100 may well be marks or percentages.
    return _Span(0, 100 * power if max(values) <= 100 * power else inf)


def _scaled(value: Fraction, power: int) -> float:
    return value.numerator * power / value.denominator


def _outside(points: _Points) -> list[int]:
    """Best first: above the data before below it, and rounder before finer."""
    overshoot = max(1, ceil(LEAST_OVERSHOOT * (points.last - points.first)))
    steps = points.round_steps()
    above = [_multiple_from(points.last + overshoot, step) for step in steps]
    below = [-_multiple_from(overshoot - points.first, step) for step in steps]
    return above + below


def _inside(points: _Points, span: _Span) -> Iterator[int | Fraction]:
    """Best first: a new x, then an observed one, then one half-way between two. Never the mean."""
    span &= _Span(points.first, points.last)
    if span.low > span.high:
        return
    low, high = max(ceil(span.low), points.first + 1), min(floor(span.high), points.last - 1)
    aim = points.first + round(INSIDE_AIM * (points.last - points.first))
    total, count = sum(points.x), len(points.x)
    for shunned in (set(points.x), set()):
        for step in points.round_steps():
            multiples = _multiples_around(aim, step, low, high)
            yield from (x for x in multiples if x not in shunned and x * count != total)
    halves = (points.last - Fraction(1, 2), points.first + Fraction(1, 2))
    yield from (x for x in halves if float(x) in span)


def _multiples_around(aim: int, step: int, low: int, high: int) -> Iterator[int]:
    """The multiples of `step` from low to high, nearest to `aim` first."""
    start = _multiple_from(min(max(aim, low), high + 1), step)
    upward, downward = range(start, high + 1, step), range(start - step, low - 1, -step)
    return merge(upward, downward, key=lambda x: abs(x - aim))


def _multiple_from(value: int, step: int) -> int:
    return value + -value % step
