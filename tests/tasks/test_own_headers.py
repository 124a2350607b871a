"""Sentences about a teacher's data keep its headers' words."""

import pytest

from tests.helpers import words, worked


def sentences(**labels):
    return words(worked("1,3.5 2,6 3,8.5", tasks="interpret", **labels).tasks["interpret"].steps)


@pytest.mark.parametrize(
    ("header", "step"),
    [
        ("Advertising ($1000s)", "$1000 in “Advertising”"),
        ("Income (£000)", "£1000 in “Income”"),
        ("Budget ($m)", "$1 million in “Budget”"),
        ("Population (in millions)", "1 million in “Population”"),
        ("Distance (thousands of km)", "1000 km in “Distance”"),
        ("Height (feet)", "1 foot in “Height”"),
        ("Pulse (beats per minute)", "1 beat per minute in “Pulse”"),
        ("Concentration (mg/L)", "1 mg/L in “Concentration”"),
        ("Temperature (degrees Celsius)", "1 degree Celsius in “Temperature”"),
        ("Wage ($/hour)", "$1/hour in “Wage”"),
        ("Time in hours", "1 hour in “Time”"),
        ("Current (A)", "1 A in “Current”"),
        ("Age (Months)", "1 month in “Age”"),
        ("Weight (lbs.)", "1 lb in “Weight”"),
        ("Score (A)", "1 in “Score (A)”"),
        ("Height (boys)", "1 in “Height (boys)”"),
        ("Score (out of 20)", "1 in “Score (out of 20)”"),
        ("Sales (2023)", "1 in “Sales (2023)”"),
        ("log(Population)", "1 in “log(Population)”"),
        ("log(x)", "1 in “log(x)”"),
        ("ln (mass (kg))", "1 in “ln (mass (kg))”"),
        ("How long do you sleep?", "1 in “How long do you sleep?”"),
    ],
)
def test_a_step_in_x(header, step):
    assert f"For each increase of {step}," in sentences(x_label=header)


@pytest.mark.parametrize(
    ("header", "change"),
    [
        ("Sales ($)", "“Sales” increases by $2.50."),
        ("Price ($1000s)", "“Price” increases by $2.5 thousand."),
        ("Visitors (thousands)", "“Visitors” increases by 2.5 thousand."),
        ("Mass (girls)", "“Mass (girls)” increases by 2.5."),
    ],
)
def test_a_change_in_y(header, change):
    assert f"the predicted value of {change}" in sentences(y_label=header)


def test_headers_that_differ_only_in_their_units_stay_whole():
    text = sentences(x_label="Temperature (°C)", y_label="Temperature (°F)")
    assert "in “Temperature (°C)”, the predicted value of “Temperature (°F)”" in text


def test_less_than_one_thousand_is_written_out():
    steps = (
        worked("0,1 100,4.04 200,7.08", tasks="interpret", y_label="Crop ($000s)").tasks["interpret"].steps
    )
    assert "increases by $30.40." in words(steps)
