"""Student's t distribution. SciPy is slow to load, so it is imported only when a task asks."""

from decimal import Decimal
from fractions import Fraction
from functools import cache

LEAST_P = 1e-300  # a float goes little lower, and a p-value is never 0


@cache
def critical_t(confidence: int, freedom: int) -> Fraction:
    """Two-sided."""
    from scipy.special import stdtrit

    return Fraction(float(stdtrit(freedom, (100 + confidence) / 200)))


def p_value(t: Decimal, freedom: Decimal) -> Decimal:
    """Two-sided."""
    from scipy.special import stdtr

    return Decimal(repr(max(2 * float(stdtr(int(freedom), -abs(float(t)))), LEAST_P)))
