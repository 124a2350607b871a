"""Judge the pattern of some points: plainly there, plainly absent, or unclear.

A feature is plain only if it is both large on the plot and unlikely by chance.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from heapq import nlargest
from itertools import pairwise, takewhile
from typing import Literal

from worksheet.maths.diagnostics.curves import FEWEST_POINTS, SLIGHT, Form, curve_through, form_of
from worksheet.maths.diagnostics.fitting import Point, about_a_line, evenly_spaced, without
from worksheet.maths.diagnostics.spread import Spread, spread_of
from worksheet.maths.diagnostics.strays import far_across, off_the_curve, off_the_line

MOST_JUDGED = 1000  # points; of more, an even sample and the most extreme are enough
EXTREMES = 20
GROUP_GAP, FEWEST_IN_A_GROUP = 0.45, 3  # of the plot's width; points
CLOSE = 0.05  # of the plot's height: points this near their line look straight


@dataclass(frozen=True)
class Pattern:
    form: Form = "linear"
    spread: Spread = "even"
    unusual: tuple[int, ...] = ()  # the rows of points that plainly stand apart
    doubtful: tuple[int, ...] = ()  # and of those that may
    too_few: bool = False  # to show a curve
    in_two_groups: bool = False
    is_close: bool = False  # every point is near the line, on the plot's own scale

    @property
    def fan(self) -> Literal["even", "fanning", "unclear"]:
        match self.spread:
            case "widens" | "narrows":
                return "fanning"
            case other:
                return other

    @property
    def is_clear(self) -> bool:
        return "unclear" not in (self.form, self.spread) and not self.doubtful


def find_pattern(x: Sequence[float], y: Sequence[float]) -> Pattern:
    """x must vary."""
    everything = sorted(map(Point, _from_0_to_1(x), _from_0_to_1(y), range(len(x))))
    misses = about_a_line(everything)
    is_close = max(map(abs, misses)) < CLOSE
    sample = evenly_spaced(everything, MOST_JUDGED)
    if len(sample) < FEWEST_POINTS or len({point.x for point in everything}) < 3:
        lone = far_across(everything) if len(sample) >= FEWEST_POINTS else []
        return Pattern(form_of(sample), unusual=_rows(lone), too_few=True, is_close=is_close)

    farthest = nlargest(EXTREMES, zip(map(abs, misses), everything, strict=True))
    points = sorted({*sample, *everything[:EXTREMES], *everything[-EXTREMES:], *(p for _, p in farthest)})
    far = far_across(points)
    if not (far or is_close) and _in_two_groups(points):
        return Pattern("unclear", in_two_groups=True)
    off, doubtful = off_the_line(without(points, far))
    strays = far + off
    rest = without(sample, strays)
    form = form_of(rest, nearly_all=bool(strays))
    # The end of a steep curve is far from any line, and yet belongs to the pattern.
    inner = without(strays, _at_the_ends(points, strays))
    if form != "linear" or doubtful or (len(strays) > 1 and not inner):
        spikes = off_the_curve(points) if form != "linear" or doubtful else []
        if not without(inner, spikes) and (curved := _as_a_curve(without(sample, spikes), form == "linear")):
            return replace(curved, unusual=_rows(spikes), is_close=is_close)
        looks_straight = inner and max(map(abs, about_a_line(rest))) < CLOSE
        form = "linear" if form == "linear" or looks_straight else "unclear"
    spread = spread_of(rest, about_a_line(rest))
    if form == "linear" and spread != "even" and (off or doubtful):
        # So does the wide end of a fan.
        near = without(sample, far)
        if (of_all := spread_of(near, about_a_line(near))) in ("widens", "narrows"):
            spread, off, doubtful = of_all, [], []
    return Pattern(form, spread, _rows(far + off), _rows(doubtful), is_close=is_close)


def _in_two_groups(points: Sequence[Point]) -> bool:
    inner = points[FEWEST_IN_A_GROUP - 1 : 1 - FEWEST_IN_A_GROUP]
    return any(0 < left.x < right.x - GROUP_GAP < right.x < 1 for left, right in pairwise(inner))


def _at_the_ends(points: Sequence[Point], strays: Sequence[Point]) -> list[Point]:
    return [point for end in (points, points[::-1]) for point in takewhile(strays.__contains__, end)]


def _as_a_curve(points: Sequence[Point], must_be_tight: bool) -> Pattern | None:
    if form_of(points) != "curved":
        return None
    misses = curve_through(points).misses
    is_tight = max(map(abs, misses)) < SLIGHT  # then they may be no more than the curve's own misfit
    if is_tight:
        return Pattern("curved")
    return None if must_be_tight else Pattern("curved", spread_of(points, misses))


def _from_0_to_1(values: Sequence[float]) -> list[float]:
    """Rounded, so that the same points get the same verdict in any units."""
    low, width = min(values), max(values) - min(values) or 1
    return [round((value - low) / width, 12) for value in values]


def _rows(points: Sequence[Point]) -> tuple[int, ...]:
    return tuple(point.row for point in sorted(points))
