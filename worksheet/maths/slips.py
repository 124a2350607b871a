"""What students' common slips give. Each is named here and worded in the wording file."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import TypeAlias

from worksheet.maths.exact import Exact, square_root
from worksheet.maths.fit import Fit, Line

Slips: TypeAlias = list[tuple[str, Exact]]


def _those_possible(**attempts: Callable[[], Exact]) -> Slips:
    """A slip that ends in a division by zero gives the student no answer to hand in."""
    found = []
    for name, attempt in attempts.items():
        with suppress(ZeroDivisionError):
            found.append((name, attempt()))
    return found


def in_r(fit: Fit) -> Slips:
    return _those_possible(
        r_squared=lambda: fit.sxy**2 / (fit.sxx * fit.syy),
        raw_sums=lambda: fit.sum_xy / square_root(fit.sum_xx * fit.sum_yy),
        no_root=lambda: fit.sxy / (fit.n * fit.sxx * fit.syy),
    )


def in_slope(fit: Fit, x: Sequence[Fraction], y: Sequence[Fraction]) -> Slips:
    return _those_possible(
        end_points=lambda: (y[-1] - y[0]) / (x[-1] - x[0]),
        raw_sums=lambda: fit.sum_xy / fit.sum_xx,
        swapped=lambda: fit.sxy / fit.syy,
        upside_down=lambda: fit.sxx / fit.sxy,
        square_of_sum=lambda: fit.n * fit.sxy / ((fit.n - 1) * fit.sum_xx),
        no_n=lambda: (fit.sum_xy - fit.sum_x * fit.sum_y) / (fit.sum_xx - fit.sum_x**2),
    )


def in_intercept(fit: Fit, lines: Iterable[Line]) -> Slips:
    slopes = dict.fromkeys(line.slope for line in lines)
    return [
        *(("plus_for_minus", fit.mean_y + slope * fit.mean_x) for slope in slopes),
        *(("not_divided", fit.sum_y - slope * fit.sum_x) for slope in slopes),
    ]


def in_prediction(x: Fraction, lines: Iterable[Line]) -> Slips:
    return [("exchanged", line.intercept * x + line.slope) for line in lines]


def in_sign(values: Iterable[Exact]) -> Slips:
    return [("sign_reversed", -value) for value in values]
