from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from worksheet.data.dataset import Dataset, Variable
from worksheet.data.default_x_values import default_observed, default_predictions


def numbers(text):
    return tuple(map(Fraction, text.split()))


def dataset(x, y, **variables):
    return Dataset(numbers(x), numbers(y), **variables)


def test_the_slide_deck_gets_its_own_questions():
    deck = dataset("1 2 3 3 5 5 7 7 9 10 11 11 13 13", "1 3 2 3 3 5 4 7 7 5 7 8 8 9")
    assert default_predictions(deck) == (14, 8)
    assert default_observed(deck) == 10


@pytest.mark.parametrize(
    ("x", "y", "asked"),
    [
        pytest.param("120 260 340 480 610", "3 5 4 8 9", "700 400", id="round numbers"),
        pytest.param("0.11 0.14 0.19 0.22", "3 5 4 8", "0.23 0.18", id="the data's precision"),
        pytest.param("2019 2020 2021 2022 2023 2024", "12 15 15 19 22 23", "2025 2022", id="no gap"),
        pytest.param("1 2 3", "2 1 4", "4 2.5", id="only the mean lies inside"),
        pytest.param("0 3 5 7 10 11", "1 3 4 4 7 8", "12 8", id="neither observed nor the mean"),
        pytest.param("-9 -7 -4 -2", "-5 -3 -4 1", "-1 -5", id="negative data"),
        pytest.param("8 2 7 4", "0 9 2 7", "1 6", id="y stays positive"),
        pytest.param("2 3 7 8", "61 70 90 99", "1 6", id="marks stay under 100"),
        pytest.param("0 1 4 6", "9 7 3 0", "7 5", id="x stays positive before y does"),
        pytest.param("1 2 5 6", "4 4 4 4", "7 4", id="level data"),
    ],
)
def test_predictions_for_a_teachers_data(x, y, asked):
    assert default_predictions(dataset(x, y)) == numbers(asked)


def test_a_prediction_keeps_a_margin_from_a_hard_bound():
    x, y = "2 3 5 6", "2 3 5 6"
    assert default_predictions(dataset(x, y, y_variable=Variable(highest=Fraction(8))))[0] == 7
    assert default_predictions(dataset(x, y, y_variable=Variable(highest=Fraction(7))))[0] == 1


def test_there_is_no_extrapolation_when_the_data_spans_its_bounds():
    bounded = Variable(lowest=Fraction(0), highest=Fraction(10))
    assert default_predictions(dataset("0 3 7 10", "1 3 4 8", x_variable=bounded)) == (6,)


def test_a_point_with_its_own_x_is_asked_about_before_a_larger_error():
    # The line is y = x, so the errors are 0, 3, 3, 1, 2 and 1.
    assert default_observed(dataset("1 2 2 3 4 5", "1 5 -1 4 2 6")) == 4


def test_a_shared_x_is_asked_about_before_an_error_of_zero():
    assert default_observed(dataset("1 2 2 3", "1 3 1 3")) == 2


def test_a_point_whose_prediction_is_impossible_is_not_asked_about():
    # The line is y = 2x − 1, so the errors are 3, 1, 2, 2, 1 and 3, the first from a prediction of −1.
    x, y = "0 1 2 3 4 5", "2 0 1 3 6 12"
    assert default_observed(dataset(x, y)) == 0
    assert default_observed(dataset(x, y, y_variable=Variable(lowest=Fraction(0)))) == 5


def test_a_large_dataset_with_one_gap():
    x = tuple(Fraction(value) for value in range(100_001) if value != 7007)
    assert default_predictions(Dataset(x, x)) == (110_000, 7007)


decimals = st.decimals(-1000, 1000, places=2).map(Fraction)


@given(st.lists(st.tuples(decimals, decimals), min_size=2, max_size=12, unique_by=lambda point: point[0]))
def test_any_data_gets_an_x_outside_one_inside_and_one_observed(points):
    x, y = zip(*points, strict=True)
    outside, inside = default_predictions(Dataset(x, y))
    assert not min(x) <= outside <= max(x)
    assert min(x) < inside < max(x)
    assert outside >= 0 or min(x) < 0
    assert default_observed(Dataset(x, y)) in x
