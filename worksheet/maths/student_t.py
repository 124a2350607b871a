"""Student's t distribution. SciPy is slow to load, so it is imported only when a task asks."""

from fractions import Fraction

from worksheet.maths.formula import Number
from worksheet.maths.rounding import round_to

TABLE_PLACES = 3
SMALLEST_P = Number(Fraction(1, 10_000), 4)


def critical_t(confidence: int, freedom: int) -> Number:
    """Two-sided, and rounded as a printed table gives it."""
    from scipy.special import stdtrit

    return round_to(Fraction(float(stdtrit(freedom, (100 + confidence) / 200))), TABLE_PLACES)


def p_value(t: float, freedom: int) -> Fraction:
    """Two-sided."""
    from scipy.special import stdtr

    return Fraction(2 * float(stdtr(freedom, -abs(t))))
