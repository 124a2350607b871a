"""The model lessons and other published results, digit for digit."""

import re
import tomllib
from decimal import Decimal
from pathlib import Path
from typing import get_args

import pytest

from tests.helpers import DECK, LESSON, solved, worked
from worksheet.content.text import plain
from worksheet.options.model import MethodName

PUBLISHED = tomllib.loads(Path(__file__).with_name("published.toml").read_text())
ASKED = {"predict": [14, 8], "error_at": 10}


def texts(problem):
    return {name: answer["text"] for name, answer in problem["answers"].items()}


@pytest.mark.parametrize("method", get_args(MethodName))
@pytest.mark.parametrize("source", PUBLISHED)
def test_published_results(source, method):
    case = PUBLISHED[source]
    data = list(zip(case["x"].split(), case["y"].split(), strict=True))
    answers = solved(data, tasks="all", method=method)["answers"]
    for name, text in case["published"].items():
        last_digit = 10.0 ** Decimal(text).as_tuple().exponent
        assert answers[name]["value"] == pytest.approx(float(text), abs=0.51 * last_digit, rel=1e-14), name


def test_the_deck_line_by_line():
    assert solved(DECK, rounding="carried", **ASKED)["working"] == [
        "r = (14*638 - 100*72)/sqrt((14*932 - 100^2)*(14*454 - 72^2)) = 1732/sqrt(3048*1172)"
        " ≈ 1732/1890.04 ≈ 0.92",
        "m = (14*638 - 100*72)/(14*932 - 100^2) = 1732/3048 ≈ 0.57",
        "b ≈ (72 - 0.57*100)/14 = 15/14 ≈ 1.07",
        "y_hat = 0.57*x + 1.07",
        "y_hat(14) ≈ 0.57*14 + 1.07 = 9.05",
        "y_hat(8) ≈ 0.57*8 + 1.07 = 5.63",
        "y_hat(10) ≈ 0.57*10 + 1.07 = 6.77",
        "error = 6.77 - 5 = 1.77",
    ]


@pytest.mark.parametrize(
    ("route", "intercept", "prediction"),
    [("exact", "1.08", "9.04"), ("equation", "1.08", "9.06"), ("carried", "1.07", "9.05")],
)
def test_the_deck_on_each_route(route, intercept, prediction):
    answers = solved(DECK, rounding=route, **ASKED)["answers"]
    assert (answers["intercept"]["text"], answers["prediction@14"]["text"]) == (intercept, prediction)
    assert (answers["slope"]["accept"], answers["intercept"]["accept"]) == (
        ["0.568", "0.570"],
        ["1.07", "1.09"],
    )
    low, high = map(float, answers["prediction@14"]["accept"])
    assert 9.02 < low <= 9.04
    assert 9.06 <= high < 9.08


def test_the_lesson_in_means_and_fractions():
    problem = solved(LESSON, method="means", fractions=True, tasks="line,draw")
    assert problem["working"] == [
        "mean(x) = (1 + 2 + 4)/3 = 7/3",
        "mean(y) = (2 + 1 + 3)/3 = 6/3 = 2",
        "mean(x*y) = (1*2 + 2*1 + 4*3)/3 = 16/3",
        "mean(x^2) = (1^2 + 2^2 + 4^2)/3 = 21/3 = 7",
        "m = ((7/3)*2 - 16/3)/((7/3)^2 - 7) = (14/3 - 16/3)/(49/9 - 7) = (-2/3)/(-14/9) = 3/7",
        "b = 2 - (3/7)*(7/3) = 1",
        "y_hat = (3/7)*x + 1",
    ]


def test_the_lesson_graphs_its_line_by_run_7_rise_3():
    plot = worked(LESSON, method="means", fractions=True).tasks["draw"].steps[-1]
    assert [plain(mark.label) for mark in plot.marks if mark.label] == ["run 7", "rise 3"]


@pytest.mark.parametrize(
    ("points", "options", "expected", "equation"),
    [
        ("0,1 4,3 8,2", {}, {"slope": "0.125"}, "0.125*x + 1.5"),
        ("0,1 4,3 8,2", {"decimals": 2}, {"slope": "0.13"}, "0.13*x + 1.5"),
        ("2,7 2,7 10,6 10,10", {"decimals": 2, "method": "r-sd"}, {"slope": "0.13"}, "0.13*x + 6.75"),
        ("0,5 500,7 1000,4", {}, {"slope": "-0.001"}, "-0.001*x + 5.833"),
        ("0,5 500,7 1000,4", {"decimals": 2}, {"slope": "0.00"}, "5.83"),
        ("1,-1 2,2 3,2 4,5", {}, {"intercept": "-2.5"}, "1.8*x - 2.5"),
        ("1,2 2,0 3,4", {}, {"intercept": "0"}, "x"),
        ("1,2 2,5 3,2", {}, {"slope": "0", "r": "0"}, "3"),
        ("1,5 2,5 3,5", {"method": "r-sd"}, {"slope": "0"}, "5"),
        ("1,22000 2,31000 3,42000", {}, {"slope": "10000"}, "10000*x + 11666.67"),
        ("1,5 2,3 3,2", {"style": "ap"}, {"slope": "-1.5"}, "6.33 - 1.5*x"),
    ],
)
def test_awkward_data(points, options, expected, equation):
    problem = solved(points, **options)
    assert expected.items() <= texts(problem).items()
    assert f"y_hat = {equation}" in problem["working"]


def test_a_tie_under_roots_is_worked_in_radicals():
    working = solved("2,7 2,7 10,6 10,10", decimals=2, method="r-sd")["working"]
    assert re.fullmatch(r"m = .*sqrt\(3\).* ≈ 0.13", next(line for line in working if line.startswith("m")))


def test_zero_is_not_accepted_for_a_small_fraction():
    assert solved("0,0 300,1 600,2", fractions=True)["answers"]["slope"]["accept"] == ["0.00330", "0.00334"]


def test_years_get_the_digits_that_their_equation_needs():
    answers = texts(solved("2019,12 2020,15 2021,15 2022,19 2023,22 2024,23"))
    assert float(answers["slope"]) * 2022 + float(answers["intercept"]) == pytest.approx(18.81, abs=0.11)


def test_the_slips_on_the_decks_data():
    found = {
        (answer.name, plain(slip.cause)): str(slip.values[0])
        for answer in worked(DECK, predict=8, error_at=10).numbers
        for slip in answer.slips()
    }
    assert found == {
        ("r", "r² for r"): "0.84",
        ("r", "raw sums, not sums about the means"): "0.98",
        ("r", "no square root"): "0.0005",
        ("slope", "a line through the first and last points"): "0.67",
        ("slope", "raw sums, not sums about the means"): "0.68",
        ("slope", "x and y swapped"): "1.48",
        ("slope", "the fraction upside down"): "1.76",
        ("slope", "Σx² for (Σx)²"): "0.14",
        ("slope", "n left out"): "0.72",
        ("intercept", "plus for minus"): "9.20",
        ("intercept", "not divided by n"): "15.18",
        ("prediction@8", "slope and intercept exchanged"): "9.24",
        ("error@10", "the sign reversed"): "-1.77",
    }


def test_a_slip_that_is_right_is_dropped_and_two_that_agree_are_both_named():
    # On this straight line the end points give the true slope, and swapping gives its reciprocal.
    slope = worked("1,3 2,5 3,7", tasks="line").numbers[0]
    causes = {str(slip.values[0]): plain(slip.cause) for slip in slope.slips()}
    assert causes["0.5"] == "x and y swapped or the fraction upside down"
    assert "2" not in causes
