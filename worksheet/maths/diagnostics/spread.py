"""Find a spread that fans, by the tests of Glejser and of Goldfeld and Quandt."""

from collections.abc import Sequence
from math import sqrt
from typing import Literal, TypeAlias

from worksheet.maths.diagnostics.fitting import (
    NOISE,
    Point,
    about_a_line,
    chance,
    correlation,
    squares,
    without,
)

Spread: TypeAlias = Literal["even", "widens", "narrows", "unclear"]

FEWEST_POINTS = 8
END = 0.4  # the share of the points at each end
# The least ratio of the spreads at the two ends, with the most chance of that.
PLAIN = ((3, 0.002), (1.9, 0.0002))
HINTED = ((2, 0.035), (1.5, 0.005))
ALLOWANCE = 2  # for the squared error that goes with the farthest point of a true fan
STEADY = 0.02  # the most chance of the trend in the spread, for a plain fan


def spread_of(points: Sequence[Point], misses: Sequence[float]) -> Spread:
    """The points are in order of x."""
    if len(points) < FEWEST_POINTS or max(map(abs, misses)) < NOISE:
        return "even"
    left = [Point(x, miss, row) for (x, _, row), miss in zip(points, misses, strict=True)]
    trend = correlation([point._replace(y=abs(point.y)) for point in left])
    count = max(round(END * len(points)), FEWEST_POINTS // 2)
    narrow, wide = (left[:count], left[-count:])[:: 1 if trend > 0 else -1]
    small, large = _scatter(narrow), _scatter(wide)
    of_trend = chance(trend**2, 1, len(points) - 2)
    by_chance = min(of_trend, chance(large / (large + small), count - 2, count - 2))
    # One point makes no fan.
    rest = without(wide, [max(wide, key=lambda point: abs(point.y))])
    ratio = sqrt(min(large, _scatter(rest) * ALLOWANCE) / small)

    def meets(bars: Sequence[tuple[float, float]]) -> bool:
        return any(ratio >= least and by_chance <= most for least, most in bars)

    if meets(PLAIN) and of_trend < STEADY:
        return "widens" if trend > 0 else "narrows"
    return "unclear" if meets(HINTED) else "even"


def _scatter(end: Sequence[Point]) -> float:
    """About the end's own line, since the wide end tilts the line of all the points."""
    return max(squares(about_a_line(end)), NOISE**2)
