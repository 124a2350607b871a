"""Turn a strength, a target or a shape into the values of r that every version must have."""

from bisect import bisect_right
from dataclasses import dataclass

from worksheet.data.generate.request import Request
from worksheet.errors import WorksheetError
from worksheet.options.model import Shape, Strength

CLEARANCE = 0.03  # between |r| and a cut point
TARGET_CLEARANCE = 0.01  # a target may sit on a cut point; r must still print as another number
TOLERANCE = 0.02  # between r and a target
NONE_UP_TO, WEAK_FROM = 0.1, 0.106
FAINTEST, TIGHTEST = 0.01, 0.994  # beyond these, r would print as 0 or 1

# The sizes of r at which each shape is plain to see. A band is narrowed to the first that it overlaps.
_TELLING_SIZES: dict[Shape, tuple[tuple[float, float], ...]] = {
    "line": ((0.8, 0.98), (0.12, 0.8)),
    "outlier": ((0.12, 0.9),),
    "curve": ((0.86, 0.95), (0.12, 0.86)),
    "none": ((FAINTEST, 0.1),),
}


@dataclass(frozen=True)
class Goal:
    sign: int
    low: float  # of |r|
    high: float

    def is_met_by(self, r: float) -> bool:
        return self.low < self.sign * r < self.high


def goal_for(request: Request, sign: int) -> Goal:
    if request.target_r is not None:
        return _goal_for_target(request, abs(request.target_r), sign)
    band = 0 if request.shape == "none" else _band_named(request.strength or "strong", request.cuts)
    return _goal_for_band(request, band, sign)


def goal_following(request: Request, earlier_r: float) -> Goal:
    """The goal for a late version, whose r must read like that of the versions already handed out."""
    goal = goal_for(request, 1 if earlier_r > 0 else -1)
    band = bisect_right(request.cuts, abs(earlier_r))
    return goal if bisect_right(request.cuts, goal.low) == band else _goal_for_band(request, band, goal.sign)


def goal_near(size: float, sign: int) -> Goal:
    return Goal(sign, max(size - TOLERANCE, FAINTEST), min(size + TOLERANCE, TIGHTEST))


def _goal_for_target(request: Request, size: float, sign: int) -> Goal:
    band = bisect_right(request.cuts, size)
    if request.strength and _band_named(request.strength, request.cuts) != band:
        raise WorksheetError(
            f"--target-r {request.target_r:g} does not read as {request.strength} in this style. "
            "Give --target-r or --strength alone.",
            "target_r",
        )
    near = goal_near(size, sign)
    low, high = _band_limits(request.cuts, band, TARGET_CLEARANCE)
    if band == 0:  # so that all versions read as no correlation, or none does
        low, high = (low, min(high, NONE_UP_TO)) if size <= NONE_UP_TO else (WEAK_FROM, high)
    return Goal(sign, max(low, near.low), min(high, near.high))


def _goal_for_band(request: Request, band: int, sign: int) -> Goal:
    low, high = _band_limits(request.cuts, band, CLEARANCE)
    if low >= high:
        raise WorksheetError(
            "The style's cut points leave no room for an r that keeps clear of them. "
            "Choose another --strength, or give --target-r.",
            "strength",
        )
    narrowed = (Goal(sign, max(low, least), min(high, most)) for least, most in _TELLING_SIZES[request.shape])
    return next((goal for goal in narrowed if goal.high - goal.low > CLEARANCE), Goal(sign, low, high))


def _band_named(strength: Strength, cuts: tuple[float, ...]) -> int:
    # A third cut point adds a band below "weak", and a fourth adds one above "strong".
    weak_band = 0 if len(cuts) == 2 else 1
    return weak_band + ("weak", "moderate", "strong").index(strength)


def _band_limits(cuts: tuple[float, ...], band: int, clearance: float) -> tuple[float, float]:
    low = cuts[band - 1] + clearance if band > 0 else FAINTEST
    high = cuts[band] - clearance if band < len(cuts) else TIGHTEST
    return low, high
