"""Move points by single steps until the means, slope and intercept all end within two decimals.

With x̄ on the grid, the deviations d = x − x̄ are whole steps and the slope is Σdy / Σd². Moving a step
from one y to another changes Σdy and leaves ȳ alone, so ȳ is settled first and the slope after it.
"""

from fractions import Fraction
from math import lcm
from operator import mul

from worksheet.data.generate.plan import Plan
from worksheet.data.generate.rng import Rng

HUNDREDTHS = 100
MOST_SLOPE_CHANGE = 0.3  # a draft that is further than this share from a clean slope is not worth moving
MOST_MOVES = 200


def with_clean_mean(plan: Plan, x: list[int], rng: Rng) -> list[int]:
    return sorted(_with_sum_a_multiple(_clean_sum(plan.x.step, len(x), parts=1), x, rng))


def with_clean_line(plan: Plan, x: list[int], y: list[int], rng: Rng) -> list[int] | None:
    """New y values for x values with a clean mean, or None if no clean line is within reach."""
    y = _with_sum_a_multiple(_clean_sum(plan.y.step, len(y), parts=2), y, rng)
    mean_x = sum(x) // len(x)
    deviations = [value - mean_x for value in x]
    products = sum(map(mul, deviations, y))
    shortfall = _to_nearest_multiple(_clean_products(plan, mean_x, deviations), products)
    if abs(shortfall) > MOST_SLOPE_CHANGE * abs(products):
        return None
    indices = range(len(y))
    for _ in range(MOST_MOVES):
        if not shortfall:
            return y
        giver, taker = rng.pick(indices), rng.pick(indices)
        gain = deviations[taker] - deviations[giver]
        if abs(shortfall - gain) < abs(shortfall):
            y[giver] -= 1
            y[taker] += 1
            shortfall -= gain
    return None


def _clean_sum(step: Fraction, count: int, parts: int) -> int:
    """The least sum whose mean ends within two decimals and falls on a step cut into so many `parts`."""
    return lcm(Fraction(parts, count).denominator, (HUNDREDTHS * step / count).denominator)


def _clean_products(plan: Plan, mean_x: int, deviations: list[int]) -> int:
    """The least Σdy for which both m and m·x̄, and so the intercept, end within two decimals."""
    rise = HUNDREDTHS * plan.y.step / sum(map(mul, deviations, deviations))
    return lcm((rise / plan.x.step).denominator, (rise * mean_x).denominator)


def _with_sum_a_multiple(unit: int, values: list[int], rng: Rng) -> list[int]:
    shortfall = _to_nearest_multiple(unit, sum(values))
    moved = values.copy()
    for _ in range(abs(shortfall)):
        moved[rng.pick(range(len(moved)))] += 1 if shortfall > 0 else -1
    return moved


def _to_nearest_multiple(unit: int, total: int) -> int:
    return round(total / unit) * unit - total
