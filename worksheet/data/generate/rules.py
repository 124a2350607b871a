"""The rules that make one drawn dataset fair to set. They judge finished points, however made."""

from collections import Counter
from math import fsum
from operator import mul

from worksheet.data.generate.fit import Fit
from worksheet.data.generate.plan import Plan
from worksheet.data.generate.propose_points import beside, standardised
from worksheet.data.generate.request import FEWEST_POINTS
from worksheet.maths.diagnostics import Pattern, find_pattern

LEAST_WIDTH, LEAST_HEIGHT = 0.5, 0.4  # shares of the window that the points span
VISIBLE_ERROR = 0.03  # of the window: about one small square
CURVED = 0.65  # the share of the squared error that a parabola removes from a curve, and from nothing else
FEWEST_FOR_TWO_S = 7  # no residual can exceed s·√((n − 2)(n − 1)/n), which is under 2s until then


def x_is_fair(plan: Plan, x: list[int]) -> bool:
    """`x` is ascending."""
    if x[0] not in plan.columns or x[-1] not in plan.columns or x[-1] - x[0] < LEAST_WIDTH * plan.x.length:
        return False
    taken = set(x)
    if len(taken) < min(len(x) - len(x) // 4, len(plan.columns) // 2):
        return False
    mean = sum(x) / len(x)
    has_gap_to_ask_about = any(column not in taken and column != mean for column in range(x[0], x[-1]))
    return has_gap_to_ask_about or _is_crowded(plan)


def is_fair(plan: Plan, fit: Fit) -> bool:
    if not (plan.goal.is_met_by(fit.r) and _fills_window(plan, fit)):
        return False
    residuals = fit.residuals()
    return _is_legible(plan, fit, residuals) and _has_shape(plan, fit, residuals)


def _is_crowded(plan: Plan) -> bool:
    return plan.points > len(plan.columns)


def _fills_window(plan: Plan, fit: Fit) -> bool:
    floor, ceiling = plan.heights
    lowest, highest = min(fit.y), max(fit.y)
    extremes = (lowest, highest, fit.predict(plan.x.low), fit.predict(plan.x.high))
    return highest - lowest >= LEAST_HEIGHT * plan.y.length and all(floor <= y <= ceiling for y in extremes)


def _is_legible(plan: Plan, fit: Fit, residuals: list[float]) -> bool:
    """No point hides another, and one that has its x to itself is visibly off the line, room permitting."""
    visible = VISIBLE_ERROR * plan.y.length
    off_line = [x for x, residual in zip(fit.x, residuals, strict=True) if abs(residual) >= visible]
    if _is_crowded(plan):
        return bool(off_line)
    points_at = Counter(fit.x)
    return len(set(zip(fit.x, fit.y, strict=True))) == plan.points and any(
        points_at[x] == 1 for x in off_line
    )


def _has_shape(plan: Plan, fit: Fit, residuals: list[float]) -> bool:
    """Judged as the model sentences will judge it, so that they say just what was asked for."""
    if plan.points < FEWEST_POINTS["curve"]:  # any three points bend, and four are too few to judge
        return plan.points == FEWEST_POINTS["line"] or not _is_bent(fit, residuals)
    if plan.shape == "outlier" and not _has_one_outlier(residuals):
        return False
    if plan.shape != "outlier" and _is_bent(fit, residuals) != (plan.shape == "curve"):
        return False
    pattern = find_pattern(fit.x, fit.y)
    outlier = max(range(plan.points), key=lambda row: abs(residuals[row]))
    wanted = Pattern(
        "curved" if plan.shape == "curve" else "linear",
        unusual=(outlier,) if plan.shape == "outlier" else (),
        is_close=pattern.is_close and plan.shape != "curve",
    )
    return pattern == wanted


def _is_bent(fit: Fit, residuals: list[float]) -> bool:
    parabola = beside(standardised(fit.x), [(x - fit.mean_x) ** 2 for x in fit.x])
    return fsum(map(mul, parabola, standardised(residuals))) ** 2 > CURVED


def _has_one_outlier(residuals: list[float]) -> bool:
    *_, runner_up, largest = squares = sorted(residual * residual for residual in residuals)
    stands_out = largest > 4 * runner_up  # twice as far from the line as any other point
    if len(squares) < FEWEST_FOR_TWO_S:
        return stands_out
    s_squared = fsum(squares) / (len(squares) - 2)
    # 2.02s and 1.98s, so that a student's rounding cannot change which points lie beyond 2s.
    return stands_out and largest > 2.02**2 * s_squared and runner_up < 1.98**2 * s_squared
