"""Propose points that are likely to pass the rules."""

from collections.abc import Sequence
from math import fsum, hypot, sqrt
from operator import mul

from worksheet.data.generate.plan import Plan
from worksheet.data.generate.rng import Rng

X_JITTER = 0.8  # in even spacings: enough for gaps and the odd repeated x, too little for clumps
Y_FILL = (0.7, 1.0)  # the share of the height that the points and their line take up
CURVE_NOISE = 0.3  # beside the size of the bend


def propose_x(plan: Plan, rng: Rng) -> list[int]:
    """Ascending, and spread over the columns."""
    columns, count = plan.columns, plan.points
    places = (
        rng.between(max(index + 0.5 - X_JITTER, 0), min(index + 0.5 + X_JITTER, count))
        for index in range(count)
    )
    return sorted(columns[0] + int(place / count * len(columns)) for place in places)


def propose_y(plan: Plan, x: list[int], rng: Rng) -> list[int]:
    """Mix the trend with a scatter at right angles to it, which sets r exactly until y is rounded.

    The x values must not all be equal.
    """
    r = plan.goal.sign * rng.between(plan.goal.low, plan.goal.high)
    trend = standardised(x)
    scatter = beside(trend, _scatter(plan, x, rng))
    scatter_weight = sqrt(1 - r * r)
    heights = [r * along + scatter_weight * off for along, off in zip(trend, scatter, strict=True)]

    slope = r * (trend[-1] - trend[0]) / (x[-1] - x[0])
    line_ends = [r * trend[0] + slope * (edge - x[0]) for edge in (plan.x.low, plan.x.high)]
    lowest, highest = min(*heights, *line_ends), max(*heights, *line_ends)

    floor, ceiling = plan.heights
    extent = rng.between(*Y_FILL) * (ceiling - floor)
    base = rng.between(floor, ceiling - extent)
    return [round(base + (height - lowest) / (highest - lowest) * extent) for height in heights]


def standardised(values: Sequence[float]) -> list[float]:
    """With mean 0 and length 1, so that the dot product of two such lists is their correlation."""
    mean = fsum(values) / len(values)
    deviations = [value - mean for value in values]
    length = hypot(*deviations) or 1.0
    return [deviation / length for deviation in deviations]


def beside(trend: list[float], values: Sequence[float]) -> list[float]:
    """The part of `values` that a standardised trend does not explain, itself standardised."""
    overlap = fsum(map(mul, trend, values))
    return standardised([value - overlap * along for along, value in zip(trend, values, strict=True)])


def _scatter(plan: Plan, x: list[int], rng: Rng) -> list[float]:
    noise = [rng.noise() for _ in x]
    if plan.shape == "outlier":
        # An outlier near either end would pull the line to itself, and the fewer the points the more so.
        middle_third = range(plan.points // 3, plan.points - plan.points // 3)
        noise[rng.pick(middle_third)] = rng.pick((-1, 1)) * (2 + 20 / plan.points)
    if plan.shape == "curve":
        bend = beside(standardised(x), _cubic(plan, x))
        return [on + CURVE_NOISE * off for on, off in zip(bend, standardised(noise), strict=True)]
    return noise


def _cubic(plan: Plan, x: list[int]) -> list[int]:
    """A curve that goes the goal's way and is flat at one end."""
    flat_end = x[-1] if plan.bend == "levels-off" else x[0]
    return [plan.goal.sign * (value - flat_end) ** 3 for value in x]
