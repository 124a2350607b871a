"""The later tasks' numbers, against SciPy and NumPy."""

from fractions import Fraction

import numpy as np
import pytest
from scipy import optimize, stats

from tests.helpers import DECK, DECK_X, DECK_Y, solved, words, worked
from worksheet.content.text import plain


def values(data, **options):
    return {name: answer["value"] for name, answer in solved(data, **options)["answers"].items()}


@pytest.mark.parametrize("confidence", [90, 95, 99])
def test_inference(confidence):
    x, y = (
        [65, 67, 71, 71, 66, 75, 67, 70, 71, 69, 69],
        [175, 133, 185, 163, 126, 198, 153, 163, 159, 151, 159],
    )
    fit, critical = stats.linregress(x, y), stats.t.ppf(0.5 + confidence / 200, 9)
    found = values(list(zip(x, y, strict=True)), tasks="test,interval", confidence=confidence)
    assert found["p_value"] == pytest.approx(fit.pvalue)
    assert found["critical_t"] == round(critical, 3)
    assert found["slope_lower"] == pytest.approx(fit.slope - critical * fit.stderr, abs=0.001)
    assert found["slope_upper"] == pytest.approx(fit.slope + critical * fit.stderr, abs=0.001)


def test_the_critical_r_is_where_p_is_five_percent():
    critical = values(DECK, style="triola")["critical_r"]
    assert 2 * stats.beta(6, 6, loc=-1, scale=2).sf(critical) == pytest.approx(0.05, abs=0.0001)


def test_sse_accepts_the_sum_of_errors_rounded_as_asked():
    errors = np.round(np.polyval(np.polyfit(DECK_X, DECK_Y, 1), DECK_X) - DECK_Y, 2)
    low, high = map(float, solved(DECK, tasks="sse")["answers"]["sse"]["accept"])
    assert low <= round(sum(errors**2), 2) <= high


@pytest.mark.parametrize(
    ("data", "printed"),
    [
        (DECK, "< 0.0001"),
        ([(x, 3 * x + x % 2) for x in range(900)], "< 0.0001"),
        ("1,0 2,9000 3,0.1", "> 0.9999"),
    ],
)
def test_a_p_value_is_never_0_or_1(data, printed):
    (answer,) = (one for one in worked(data, tasks="test").numbers if one.name == "p_value")
    low, high = (end.value for end in answer.accept)
    assert plain(answer.printed) == printed
    assert 0 < low <= answer.shown.value <= high < 1
    assert low <= Fraction(printed[2:]) <= high


def test_x_on_y_and_the_line_without_a_point():
    found = values(DECK, tasks="x-on-y,refit", without=10)
    assert [found["x_on_y_slope"], found["x_on_y_intercept"]] == pytest.approx(np.polyfit(DECK_Y, DECK_X, 1))
    rest = np.array([point for point in DECK if point[0] != 10]).T
    assert [found["refit_slope"], found["refit_intercept"]] == pytest.approx(np.polyfit(*rest, 1))


def test_a_shared_x_gives_an_error_for_each_point_and_a_residual_has_the_other_sign():
    found = values(DECK, tasks="error,residual", error_at=5)
    fitted = np.polyval(np.polyfit(DECK_X, DECK_Y, 1), 5)
    assert [found["error@5"], found["error@5#2"]] == pytest.approx([fitted - 3, fitted - 5])
    assert found["residual@5"] == pytest.approx(3 - fitted)


@pytest.mark.parametrize("ratio", ["1", "0.9", "4", "0.05"])
@pytest.mark.parametrize("sign", [1, -1])
def test_the_orthogonal_line_is_the_one_that_a_numerical_search_finds(ratio, sign):
    x, y = np.array(DECK_X, float), sign * np.array(DECK_Y, float)

    def misses(guess):
        slope, intercept, *true_x = guess
        return np.concatenate([x - true_x, (y - slope * np.array(true_x) - intercept) / float(ratio) ** 0.5])

    best = optimize.least_squares(misses, [sign, 0, *x], xtol=1e-14, ftol=1e-14, gtol=1e-14).x
    found = values([(a, sign * b) for a, b in DECK], tasks="orthogonal", variance_ratio=ratio)
    assert [found["orthogonal_slope"], found["orthogonal_intercept"]] == pytest.approx(best[:2], abs=1e-5)


@pytest.mark.parametrize(
    ("points", "phrase"),
    [("0,1 5,2 10,1", "is level"), ("1,0 2,9 3,0", "is vertical"), ("0,0 0,2 2,0 2,2", "fits equally well")],
)
def test_an_orthogonal_line_with_no_covariance_is_explained(points, phrase):
    assert phrase in words(worked(points, tasks="orthogonal").tasks["orthogonal"].steps)
