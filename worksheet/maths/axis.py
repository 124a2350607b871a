"""Choose an axis like graph paper's: round labels, and small squares that are easy to count."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import count
from math import ceil, floor, log10

MOST_STEPS = 11


@dataclass(frozen=True)
class Axis:
    start: Fraction
    stop: Fraction
    step: Fraction  # between labelled lines
    square: Fraction  # between fine lines

    def every(self, distance: Fraction) -> list[Fraction]:
        return [self.start + i * distance for i in range(int((self.stop - self.start) / distance) + 1)]


@lru_cache(maxsize=256)
def axis_for(low: Fraction, high: Fraction) -> Axis:
    """The axis that covers low to high. It starts at zero where that wastes under a third of it."""
    if low == high:
        margin = abs(low) / 2 or Fraction(1)
        low, high = low - margin, high + margin
    if 0 < low <= high / 3:
        low = Fraction(0)
    if low / 3 <= high < 0:
        high = Fraction(0)
    powers = (Fraction(10) ** exponent for exponent in count(floor(log10(high - low)) - 2))
    step, squares = next(
        (digit * power, squares)
        for power in powers
        for digit, squares in ((1, 5), (2, 4), (5, 5))
        if ceil(high / (digit * power)) - floor(low / (digit * power)) <= MOST_STEPS
    )
    return Axis(floor(low / step) * step, ceil(high / step) * step, step, step / squares)
