"""Find a curve or a stray point. Either is named only when it would be plain to the eye."""

from collections.abc import Sequence
from fractions import Fraction
from heapq import nlargest
from statistics import fmean

from worksheet.content.plot import Point
from worksheet.maths.fit import Fit
from worksheet.problem.problem import Problem

FEWEST_FOR_PATTERN = 5
# A parabola must explain this share of what the line leaves, and pass an F ratio that chance seldom does.
CURVE_SHARE, CURVE_F = 0.6, 10
# A stray point lies this many standard errors from the line of the others; more, where chance has more
# room: among very few points or very many. Or it lies so far out in x that it alone sets the slope.
STRAY_T, STRAY_T_AT_EXTREMES, STRAY_LEVERAGE = 4, 6, 0.85
FEW_POINTS = 6
MOST_TIED = 5


def residuals(problem: Problem) -> list[float]:
    slope = float(problem.fit.line.slope)
    return [y - slope * x for x, y in problem.offsets]


def farthest(problem: Problem) -> list[int]:
    """The point farthest above or below the line, and any that tie with it."""
    left, data, line = residuals(problem), problem.dataset, problem.fit.line
    near = nlargest(MOST_TIED, range(len(left)), key=lambda index: abs(left[index]))
    exact = {index: abs(data.y[index] - line.at(data.x[index])) for index in near}
    return sorted(index for index in near if exact[index] == max(exact.values()))


def fit_without(problem: Problem, index: int) -> Fit:
    x, y = problem.dataset.x, problem.dataset.y
    return Fit.of(x[:index] + x[index + 1 :], y[:index] + y[index + 1 :])


def stray_point(problem: Problem) -> tuple[Fraction, Fraction] | None:
    fit = problem.fit
    if fit.n < FEWEST_FOR_PATTERN or not fit.sse:
        return None
    index, leverage = _most_telling(problem)
    rest = fit_without(problem, index)
    if leverage > STRAY_LEVERAGE or not rest.sxx:
        return problem.points[index]
    least = STRAY_T_AT_EXTREMES if problem.too_many or fit.n <= FEW_POINTS else STRAY_T
    return problem.points[index] if (fit.sse - rest.sse) * (fit.n - 3) > least**2 * rest.sse else None


def is_curved(problem: Problem) -> bool:
    """A parabola also fits a straight run and one far point, so the bend must remain without that point."""
    fit, points = problem.fit, problem.offsets
    if fit.n < FEWEST_FOR_PATTERN or not fit.sse:
        return False
    if problem.dataset.invented and problem.options.shape == "curve":
        return True
    share = _bend(points)
    if share <= CURVE_SHARE or share * (fit.n - 3) <= CURVE_F * (1 - share):
        return False
    index, _ = _most_telling(problem)
    return (
        bool(fit_without(problem, index).sxx)
        and _bend(points[:index] + points[index + 1 :]) > CURVE_SHARE / 2
    )


def _most_telling(problem: Problem) -> tuple[int, float]:
    """The point that rules the line, or else that adds most to the squared error; and its leverage."""
    fit, left = problem.fit, residuals(problem)
    sxx = float(fit.sxx)
    leverages = [1 / fit.n + x**2 / sxx for x, _ in problem.offsets]
    ruling = max(range(fit.n), key=leverages.__getitem__)
    if leverages[ruling] > STRAY_LEVERAGE:
        return ruling, leverages[ruling]
    index = max(range(fit.n), key=lambda index: left[index] ** 2 / (1 - leverages[index]))
    return index, leverages[index]


def _bend(points: Sequence[Point]) -> float:
    """The share of the squared error about a line that a parabola removes."""
    if len({x for x, _ in points}) < FEWEST_FOR_PATTERN - 1:
        return 0
    mean_x, mean_y = map(fmean, zip(*points, strict=True))
    across = [x - mean_x for x, _ in points]
    mean_square = fmean(x * x for x in across)

    def off_a_line(centred: list[float]) -> list[float]:
        slope = _dot(across, centred) / _dot(across, across)
        return [value - slope * x for x, value in zip(across, centred, strict=True)]

    up = [y - mean_y for _, y in points]
    left, bends = off_a_line(up), off_a_line([x * x - mean_square for x in across])
    # What is left of a perfect line is only float noise.
    if _dot(left, left) <= 1e-20 * _dot(up, up):
        return 0
    return _dot(left, bends) ** 2 / (_dot(left, left) * _dot(bends, bends) or 1)


def _dot(first: Sequence[float], second: Sequence[float]) -> float:
    return sum(a * b for a, b in zip(first, second, strict=True))
