"""What the key says of a pattern is true of the points, and every task says the same."""

import math
import tomllib
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from tests.helpers import DECK, assignment, solved, words, worked
from worksheet.formats.json import describe
from worksheet.maths.diagnostics import find_pattern

TEACHING_DATA = tomllib.loads(Path(__file__).with_name("teaching-data.toml").read_text())
READERS = "describe,trust,residual-plot,outliers,refit"

HYPERBOLA, SQUARES = "1,100 2,50 4,25 5,20 10,10 20,5", "1,1 2,4 3,9 4,16"
FAN = list(enumerate([2.1, 3.8, 6.5, 7.2, 11.5, 9.8, 17, 12, 23, 14, 29, 16, 36, 18], 1))
TWO_OUTLIERS = [(x, {4: 40, 7: 41}.get(x, x)) for x in range(1, 11)]
NEARLY_EXACT = "10,100 20,200 30,301 40,400 50,500"
LEVER = "1,5 2,4 3,6 4,3 5,5 6,4 7,3 20,20"
NOT_SIGNIFICANT = "1,5 2,9 3,3 4,8 5,6 6,9"


def readings(form="linear", spread="even", unusual=(), suitable=False):
    return {"form": form, "spread": spread, "unusual": list(unusual), "line_suitable": suitable}


def said(data, tasks=READERS, **options):
    return {name: words(task.steps) for name, task in worked(data, tasks=tasks, **options).tasks.items()}


@pytest.mark.parametrize("name", TEACHING_DATA)
def test_well_known_data(name):
    case = TEACHING_DATA[name]
    assert (
        solved(list(zip(case["x"].split(), case["y"].split(), strict=True)))["readings"] == case["readings"]
    )


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (DECK, readings(suitable=True)),
        (NEARLY_EXACT, readings(suitable=True)),
        (HYPERBOLA, readings("curved")),
        (SQUARES, readings("unclear", suitable=None)),
        (FAN, readings(spread="fanning")),
        (TWO_OUTLIERS, readings(unusual=[["4", "40"], ["7", "41"]])),
        (list(enumerate([2, 2, 3, 2, 2, 9, 10, 9, 9, 10], 1)), readings("unclear", suitable=None)),
        (LEVER, readings(unusual=[["20", "20"]])),
        ([(x, 2 * x + (x == 10)) for x in range(1, 11)], readings(suitable=True)),
        ([(x, x * x if x != 5 else 110) for x in range(12)], readings("curved", unusual=[["5", "110"]])),
        (
            [(x, 2 * x + x % 2) for x in (1, 2, 3, 4, 5, 6, 30)],
            readings(unusual=[["30", "60"]], suitable=True),
        ),
    ],
)
def test_every_task_agrees_with_the_readings(data, expected):
    assert solved(data)["readings"] == expected
    text, suitable = said(data), expected["line_suitable"]
    assert ("is a suitable model" in text["residual-plot"]) == (suitable is True)
    assert ("not a suitable model" in text["residual-plot"]) == (suitable is False)
    assert all(("teacher’s judgement" in text[name]) == (suitable is None) for name in ("describe", "trust"))
    assert "it is reliable:" not in text["trust"] or suitable
    for x, y in expected["unusual"]:
        assert all(f"({x}, {y})" in text[name] for name in ("describe", "outliers"))
    assert not expected["unusual"] or any(f"({x}, {y})" in text["refit"] for x, y in expected["unusual"])


def test_a_point_that_makes_the_correlation_is_named_and_left_out():
    text = said(LEVER, "describe,correlation,refit")
    assert "makes the correlation" in text["describe"]
    assert "rests on the point (20, 20)" in text["correlation"]
    assert "−0.25 without it" in text["refit"]


def test_two_groups_are_named_and_their_gap_is_not_trusted():
    text = said("2,10 3,14 4,9 3,12 5,11 20,41 22,38 21,44 24,40 23,39", predict=12)
    assert "two groups" in text["describe"]
    assert "in a wide gap" in text["trust"]


def test_r_is_not_read_as_no_trend_where_one_point_hides_it():
    text = said("1,52 2,57 3,61 4,68 5,72 6,77 7,83 8,30", "correlation,describe")
    assert all("strong positive" in one and "little or no" not in one for one in text.values())


def test_a_curve_that_turns_is_given_no_direction():
    assert "both rises and falls" in said([(x, (x - 3) ** 2) for x in range(10)])["describe"]


SHAPES = {
    "parabola": lambda x, rng: (x - 0.2) ** 2 + rng.gauss(0, 0.02),
    "growth": lambda x, rng: math.exp(5 * x) * rng.gauss(1, 0.03),
    "S": lambda x, rng: math.tanh(10 * x - 5) + rng.gauss(0, 0.05),
    "waves": lambda x, rng: math.sin(12 * x) + rng.gauss(0, 0.1),
    "V": lambda x, rng: abs(x - 0.5) + rng.gauss(0, 0.02),
}


def simulated(height, count, runs=100):
    rng = Random(count)
    for _ in range(runs):
        x = [(index + rng.uniform(-0.4, 0.4)) / (count - 1) for index in range(count)]
        yield find_pattern(x, [height(one, rng) for one in x])


@pytest.mark.parametrize("count", [12, 40])
@pytest.mark.parametrize("shape", SHAPES)
def test_a_curve_of_any_shape_is_never_called_straight(shape, count):
    forms = Counter(pattern.form for pattern in simulated(SHAPES[shape], count))
    assert forms["linear"] == 0
    assert forms["curved"] >= 95


@pytest.mark.parametrize("count", [8, 14, 40])
def test_chance_is_seldom_taken_for_a_pattern(count):
    found = list(simulated(lambda x, rng: x + rng.gauss(0, 0.15), count, runs=200))
    assert sum(one.form == "curved" or one.fan == "fanning" or bool(one.unusual) for one in found) <= 12
    assert sum(one.is_clear for one in found) >= 150


def test_outliers_by_the_rule_alone_are_not_said_to_stand_apart():
    rng = Random(2)
    text = said([(x, round(x + rng.gauss(0, 30))) for x in range(400)])
    assert "no point stands far apart" in text["describe"]
    assert "without standing apart on the plot" in text["outliers"]


def test_a_large_file_is_judged_on_all_its_points():
    rng = Random(1)
    points = [(x, 2 * x + rng.gauss(0, 300)) for x in range(5000)]
    points[1234] = (1234, 9000)
    assert find_pattern(*zip(*points, strict=True)).unusual == (1234,)


@pytest.mark.parametrize("points", [5, 8, 20])
@pytest.mark.parametrize("shape", ["line", "outlier", "curve", "none"])
def test_a_generated_problem_shows_just_its_shape(shape, points):
    made = assignment(shape=shape, points=points, seed=points, versions=12, tasks="correlation")
    for copy in made.copies:
        (problem,) = describe(made.spec, copy)["problems"]
        found = problem["readings"]
        assert (found["form"], found["spread"]) == ("curved" if shape == "curve" else "linear", "even")
        assert (len(found["unusual"]), found["line_suitable"]) == (
            shape == "outlier",
            shape in ("line", "none"),
        )
        points_alone = list(zip(problem["x"], problem["y"], strict=True))
        assert solved(points_alone, last_row="point", tasks="scatter")["readings"] == found


@pytest.mark.parametrize("seed", range(8))
def test_r_near_0_is_no_linear_correlation(seed):
    assert "no linear correlation" in said(None, "correlation", shape="none", seed=seed)["correlation"]


def test_triola_predicts_the_mean_and_openstax_warns_when_r_is_not_significant():
    answers = solved(NOT_SIGNIFICANT, style="triola", predict=4.5)["answers"]
    assert answers["prediction@4.5"]["text"] == "6.67"
    assert "should not be used" in said(NOT_SIGNIFICANT, "predict", style="openstax")["predict"]
    assert "should not be used" not in said(DECK, "predict", style="openstax")["predict"]
    assert solved(DECK, style="triola", predict=8)["answers"]["prediction@8"]["text"] == "5.63"


@pytest.mark.parametrize(("style", "critical"), [("uk", "0.6319"), ("openstax", "0.632")])
def test_uk_and_openstax_test_r_against_its_table(style, critical):
    answers = solved(DECK[:10], style=style, tasks="test")["answers"]
    assert answers["critical_r"]["text"] == critical
    assert "critical_t" not in answers


def test_zero_is_far_from_data_that_starts_at_a_thousand():
    assert "far outside" in said("1050,18 2100,31 3000,40 4214,61", "interpret")["interpret"]
