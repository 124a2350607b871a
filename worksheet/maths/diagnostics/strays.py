"""Find the points that stand apart. Each is judged against a fit to the others, so that none hides another.

The points are in order of x.
"""

from collections.abc import Sequence
from itertools import combinations

from worksheet.maths.diagnostics.curves import FEWEST_POINTS, curve_through
from worksheet.maths.diagnostics.fitting import (
    NOISE,
    FloatLine,
    Point,
    chance,
    correlation,
    evenly_spaced,
    squares,
    without,
)

MOST_STRAYS = 8
FAR = 0.18  # of the plot's height
# How many times as far off as any other point, and the most chance that any point would be so far off.
PLAIN, HINTED = (1.9, 0.02), (1.5, 0.07)
OFF_A_CURVE = 3.5  # times as far as any other point
# A gap in x, as a share of the width of the other points; the smaller counts if it also changes r this much.
WIDE_GAP, GAP, CHANGE_IN_R = 1.45, 0.7, 0.35
ANCHORS, JUDGES = 9, 100  # points that trial lines pass through, and that they are judged on


def far_across(points: Sequence[Point]) -> list[Point]:
    """Points of high leverage: a few at one end, beyond a gap in x."""
    for count in range(_most_strays(points), 0, -1):
        for ordered in (points, points[::-1]):
            group, rest = ordered[:count], ordered[count:]
            gap, width = abs(rest[0].x - group[-1].x), abs(rest[-1].x - rest[0].x)
            if gap > WIDE_GAP * width or (
                gap > GAP * width and abs(correlation(points) - correlation(rest)) > CHANGE_IN_R
            ):
                return list(group)
    return []


def off_the_line(points: Sequence[Point]) -> tuple[list[Point], list[Point]]:
    """Those that plainly are, by their deleted residuals, and those that may be."""
    if len(points) < FEWEST_POINTS or points[0].x == points[-1].x:
        return [], []
    ordered, plain, hinted = _farthest_first(points), 0, 0
    for count in range(1, _most_strays(points) + 1):
        group, rest = ordered[:count], ordered[count:]
        line, freedom = FloatLine.through(rest), len(rest) - 2
        misses, distances = line.misses(rest), [abs(miss) for miss in line.misses(group)]
        if min(distances) < FAR or line.sxx < NOISE:
            continue
        weighed = min(
            distance**2 / (1 + 1 / len(rest) + (point.x - line.mean_x) ** 2 / line.sxx)
            for point, distance in zip(group, distances, strict=True)
        )
        # There are more ways to pick several points that chance has put far off.
        by_chance = count * len(points) * chance(weighed / (weighed + squares(misses)), 1, freedom)
        ratio = min(distances) / max(*map(abs, misses), NOISE)
        plain, hinted = (
            count if ratio >= least and by_chance <= most else found
            for found, (least, most) in ((plain, PLAIN), (hinted, HINTED))
        )
    return ordered[:plain], [] if plain else ordered[:hinted]


def off_the_curve(points: Sequence[Point]) -> list[Point]:
    """Only a point with neighbours on both sides can be seen to leave a curve."""
    rest, found, suspects = list(points), list[Point](), list[Point]()
    while len(rest) > FEWEST_POINTS + 1 and len(suspects) < min(_most_strays(points), 3):
        suspects.append(max(zip(rest, rest[1:], rest[2:], strict=False), key=_kink)[1])
        rest = without(rest, suspects)
        misses = [abs(miss) for miss in curve_through(rest, suspects).misses]
        if min(misses[len(rest) :]) > max(FAR, OFF_A_CURVE * max(misses[: len(rest)])):
            found = list(suspects)
    return found


def _kink(three: tuple[Point, Point, Point]) -> float:
    before, point, after = three
    along = (point.x - before.x) / (after.x - before.x) if after.x > before.x else 0.5
    return abs(point.y - before.y - along * (after.y - before.y))


def _most_strays(points: Sequence[Point]) -> int:
    return min(max((len(points) - 2) // 3, 2), len(points) - 4, MOST_STRAYS)


def _farthest_first(points: Sequence[Point]) -> list[Point]:
    """From a line by least trimmed squares, which the strays cannot pull."""
    judges = evenly_spaced(points, JUDGES)
    kept = len(judges) - _most_strays(judges)
    pairs = (pair for pair in combinations(evenly_spaced(points, ANCHORS), 2) if pair[0].x != pair[1].x)
    trials = (FloatLine(a.x, a.y, 0, (b.y - a.y) / (b.x - a.x)) for a, b in pairs)
    line = min(trials, key=lambda trial: squares(sorted(map(abs, trial.misses(judges)))[:kept]))

    def nearest_first(line: FloatLine) -> list[Point]:
        return [point for _, point in sorted(zip(map(abs, line.misses(points)), points, strict=True))]

    return nearest_first(FloatLine.through(nearest_first(line)[: -_most_strays(points)]))[::-1]
