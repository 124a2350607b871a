"""A quick least-squares line through whole numbers, for judging points. Its floats are never printed."""

from collections.abc import Sequence
from fractions import Fraction
from math import lcm, sqrt
from operator import mul


class Fit:
    def __init__(self, x: Sequence[int], y: Sequence[int]) -> None:
        self.x, self.y = x, y
        count, sum_x, sum_y = len(x), sum(x), sum(y)
        self.mean_x, self.mean_y = sum_x / count, sum_y / count
        # Each is n times the usual sum of squares, which keeps it whole.
        self._xx: int = count * sum(map(mul, x, x)) - sum_x * sum_x
        self._yy: int = count * sum(map(mul, y, y)) - sum_y * sum_y
        self._xy: int = count * sum(map(mul, x, y)) - sum_x * sum_y
        self.slope = self._xy / self._xx if self._xx else 0.0

    @property
    def r(self) -> float:
        return self._xy / sqrt(self._xx * self._yy) if self._xy else 0.0

    def predict(self, x: float) -> float:
        return self.mean_y + self.slope * (x - self.mean_x)

    def residuals(self) -> list[float]:
        return [y - self.predict(x) for x, y in zip(self.x, self.y, strict=True)]


def whole_numbers(values: Sequence[Fraction]) -> tuple[list[int], int]:
    """The decimals times the least power of ten that makes them all whole, and that power."""
    ratios = [value.as_integer_ratio() for value in values]
    common = lcm(*{denominator for _, denominator in ratios})
    power = next(10**places for places in range(common.bit_length()) if 10**places % common == 0)
    return [numerator * (power // denominator) for numerator, denominator in ratios], power
