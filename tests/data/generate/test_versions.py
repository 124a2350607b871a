from dataclasses import replace
from fractions import Fraction
from statistics import correlation

import pytest

from tests.benchmarks.sweep import breaches, sweep
from worksheet.data.generate import Request, draw_cloud, draw_versions
from worksheet.errors import WorksheetError


def r_of(dataset):
    return correlation([float(x) for x in dataset.x], [float(y) for y in dataset.y])


def test_a_part_of_the_sweep_finds_no_breach():
    findings = sweep(sets=180, versions=2, seed="quick")
    assert findings.breaches == []
    assert findings.problems >= 350


def test_the_sweep_notices_unfair_versions(stories):
    story, request = stories["study-hours"], Request()
    (fair,) = draw_versions(story, request, "seed", 1)
    too_high = replace(fair, y=(*fair.y[:-1], Fraction(104)))
    assert "within bounds" in breaches(story, request, [too_high])
    assert breaches(story, request, [fair, fair]) == ["distinct data", "neighbours' equations differ"]
    assert breaches(story, Request(strength="weak", clean=True), [fair]) == ["strength", "clean"]


def test_versions_carry_their_story(stories):
    (version,) = draw_versions(stories["study-hours"], Request(), "seed", 1)
    assert "out of 100 points" in version.context
    assert (version.x_variable.label, version.x_variable.unit_one) == ("Study time (hours)", "hour")
    assert (version.y_variable.lowest, version.y_variable.highest) == (0, 100)


def test_the_seed_decides_the_numbers(stories):
    first, again, other = (draw_versions(stories["plain"], Request(), seed, 3) for seed in "aab")
    assert first == again
    assert not set(first) & set(other)


@pytest.mark.parametrize(
    "asked",
    [Request(), Request(points=3, difficulty="easy"), Request(clean=True), Request(target_r=0.7)],
)
def test_a_late_version_is_the_one_that_would_have_come_next(stories, asked):
    whole_class = draw_versions(stories["plain"], asked, "seed", 31)
    assert draw_versions(stories["plain"], asked, "seed", 30) == whole_class[:30]
    assert draw_versions(stories["plain"], asked, "seed", 1, whole_class[:30]) == whole_class[30:]


@pytest.mark.parametrize("direction", ["rising", "falling"])
def test_a_late_version_reads_like_those_handed_out(stories, direction):
    story, earlier = stories["plain"], Request(direction=direction, strength="moderate")
    handed_out = draw_versions(story, earlier, "old", 3)
    late = draw_versions(story, Request(), "new", 3, handed_out)
    assert breaches(story, earlier, handed_out + late) == []


def test_a_late_version_is_new_even_if_its_seed_would_repeat_one(stories):
    story, request = stories["plain"], Request()
    _, second, third = draw_versions(story, request, "seed", 3)
    assert draw_versions(story, request, "seed", 1, [third, second])[0] not in (second, third)


@pytest.mark.parametrize(("points", "count"), [(4, 300), *((points, 10) for points in range(5, 21))])
def test_clean_numbers_work_at_every_size(stories, points, count):
    story, request = stories["study-hours"], Request(points=points, difficulty="easy", clean=True)
    assert breaches(story, request, draw_versions(story, request, "seed", count)) == []


def test_a_target_on_a_cut_point_is_met_from_above(stories):
    versions = draw_versions(stories["used-cars"], Request(target_r=-0.7), "seed", 20)
    assert {round(r_of(version), 2) for version in versions} <= {-0.71, -0.72}


@pytest.mark.parametrize(("name", "steeper_half"), [("puppies", 0), ("used-cars", 0), ("bicycle-braking", 1)])
def test_a_curve_bends_as_its_story_does(stories, name, steeper_half):
    for version in draw_versions(stories[name], Request(points=21, shape="curve"), "seed", 5):
        changes = abs(version.y[10] - version.y[0]), abs(version.y[20] - version.y[10])
        assert changes[steeper_half] > changes[1 - steeper_half]


@pytest.mark.parametrize(
    ("asked", "count", "option", "reason"),
    [
        (Request(target_r=0.9, strength="weak"), 1, "target_r", "0.9 does not read as weak"),
        (Request(strength="moderate", cuts=(0.5, 0.55)), 1, "strength", "leave no room"),
        (Request(points=3, difficulty="easy", target_r=0.7), 500, "versions", r"Only \d+ different fair"),
    ],
)
def test_what_cannot_be_drawn_is_refused(stories, asked, count, option, reason):
    with pytest.raises(WorksheetError, match=reason) as refusal:
        draw_versions(stories["study-hours"], asked, "seed", count)
    assert refusal.value.option == option


@pytest.mark.parametrize("points", [5, 20, 60])
@pytest.mark.parametrize("target", [-0.99, -0.7, -0.3, 0, 0.5, 0.9])
def test_a_cloud_is_near_its_target(target, points):
    cloud = draw_cloud(target, points, "seed")
    assert r_of(cloud) == pytest.approx(target, abs=0.02)
    assert len(cloud.x) == points
    assert all(0 <= value <= 10 for value in cloud.x + cloud.y)


@pytest.mark.parametrize(("target", "points", "reason"), [(1.5, 20, "--target-r"), (0.5, 1, "--points")])
def test_an_impossible_cloud_is_refused(target, points, reason):
    with pytest.raises(WorksheetError, match=reason):
        draw_cloud(target, points, "seed")
