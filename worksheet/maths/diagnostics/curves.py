"""Test a line for lack of fit, against curves of many shapes."""

from collections.abc import Callable, Iterator, Sequence
from math import cos, log, pi
from typing import Literal, NamedTuple, TypeAlias

from worksheet.maths.diagnostics.fitting import (
    NOISE,
    FloatLine,
    Point,
    about_a_line,
    after_each,
    chance,
    squares,
    without,
)

Form: TypeAlias = Literal["linear", "curved", "unclear"]
Term: TypeAlias = Callable[[float], float]

FEWEST_POINTS = 5
# The least share of the line's squared error that a curve removes, with the most chance of that.
PLAIN = ((0.88, 0.015), (0.6, 0.001), (0.3, 0.0002))
HINTED = ((0.7, 0.06), (0.2, 0.012), (0.1, 0.003))
STEP = (0.7, 0.02)
STRAIGHT = 0.02  # of the plot's height: however few the points, these lie on their line
SLIGHT = 0.1  # of the plot's height
LASTING = 0.2  # the share that a curve must still remove without its most telling point

_EDGE = 0.05  # how far beyond the plot a steep curve has its asymptote
_BENDS: tuple[Term, ...] = (
    lambda x: log(x + _EDGE),
    lambda x: log(1 + _EDGE - x),
    lambda x: 1 / (x + _EDGE),
    lambda x: 1 / (1 + _EDGE - x),
)
_POWERS: tuple[Term, ...] = (lambda x: x * x, lambda x: x**3)
_POINTS_FOR_WAVES = {3: 8, 5: 11, 8: 20, 16: 100}


class Curve(NamedTuple):
    chance: float
    share: float  # of the line's squared error that it removes, less what any such terms would
    misses: list[float]


def form_of(points: Sequence[Point], nearly_all: bool = False) -> Form:
    """The points are in order of x. With `nearly_all`, some have been set aside as far from these."""
    if len({point.x for point in points}) < 3:
        return "unclear"
    largest = max(map(abs, misses := about_a_line(points)))
    if largest < NOISE:
        return "linear"
    if len(points) < FEWEST_POINTS:
        return "linear" if largest < (SLIGHT / 2 if nearly_all else STRAIGHT) else "unclear"
    curves = list(_curves(points, ()))
    if not any(_meets(curve, HINTED) for curve in curves):
        return "unclear" if _has_a_step(points, misses) else "linear"
    # A curve also fits a straight run and one stray point.
    rest = without(points, [_most_telling(points, misses)])
    if max((curve.share for curve in _curves(rest, ())), default=0) < LASTING:
        return "linear" if largest < SLIGHT else "unclear"
    return "curved" if any(_meets(curve, PLAIN) for curve in curves) else "unclear"


def curve_through(points: Sequence[Point], others: Sequence[Point] = ()) -> Curve:
    """The one least likely to be chance. Its misses are those of the points, and then of the others."""
    straight = Curve(1, 0, FloatLine.through(points).misses([*points, *others]))
    return min(_curves(points, others), default=straight)


def _meets(curve: Curve, bars: Sequence[tuple[float, float]]) -> bool:
    return any(curve.share >= share and curve.chance <= most for share, most in bars)


def _curves(points: Sequence[Point], others: Sequence[Point]) -> Iterator[Curve]:
    count, everything = len(points), [*points, *others]
    misses = FloatLine.through(points).misses(everything)
    total, low, width = squares(misses[:count]), points[0].x, points[-1].x - points[0].x
    if total < NOISE**2 or not width:
        return
    across = [min(max((point.x - low) / width, 0), 1) for point in everything]
    waves = [k for k, fewest in _POINTS_FOR_WAVES.items() if count >= fewest]
    families: list[tuple[Sequence[Term], Sequence[int]]] = [
        (_POWERS, (1, 2) if count > FEWEST_POINTS else (1,)),
        *(((bend,), (1,)) for bend in _BENDS),
        ([_wave(k + 1) for k in range(max(waves, default=0))], waves),
    ]
    for terms, sizes in families:
        columns = [[1.0] * len(across), across, *([*map(term, across)] for term in terms)]
        for size, left in enumerate(after_each(columns, misses, count), -1):
            if size in sizes and (freedom := count - 2 - size) > 0:
                kept = squares(left[:count]) / total
                yield Curve(chance(1 - kept, size, freedom), 1 - kept * (count - 2) / freedom, left)


def _has_a_step(points: Sequence[Point], misses: list[float]) -> bool:
    """At the largest jump between neighbours that have others beyond them."""
    count = len(points)
    place = max(range(2, count - 1), key=lambda index: abs(misses[index] - misses[index - 1]))
    if points[place].x == points[place - 1].x:
        return False
    columns = [
        [1.0] * count,
        [point.x for point in points],
        [float(index >= place) for index in range(count)],
    ]
    *_, left = after_each(columns, misses, count)
    share = 1 - squares(left) / squares(misses)
    return (
        share > STEP[0] and chance(share, 1, count - 3) * count < STEP[1] and max(map(abs, misses)) > SLIGHT
    )


def _wave(half_turns: int) -> Term:
    return lambda x: cos(half_turns * pi * x)


def _most_telling(points: Sequence[Point], misses: Sequence[float]) -> Point:
    """The one whose removal would most lessen the line's squared error."""
    line = FloatLine.through(points)

    def gain(pair: tuple[Point, float]) -> float:
        leverage = 1 / len(points) + (pair[0].x - line.mean_x) ** 2 / line.sxx
        return pair[1] ** 2 / max(1 - leverage, NOISE)

    return max(zip(points, misses, strict=True), key=gain)[0]
