from dataclasses import replace

import pytest

from worksheet.data.generate import Request, choose_story
from worksheet.errors import WorksheetError

SEEDS = [str(number) for number in range(30)]


def picks(stories, request, avoid=()):
    return [choose_story(stories, None, request, seed, avoid) for seed in SEEDS]


def test_a_named_story_is_taken_even_if_avoided_or_unsuited(stories):
    story = choose_story(stories, "study-hours", Request(shape="none"), "seed", avoid=["study-hours"])
    assert story.name == "study-hours"


def test_a_misspelt_name_gets_a_suggestion(stories):
    with pytest.raises(WorksheetError, match="Did you mean 'study-hours'") as refusal:
        choose_story(stories, "study-hour", Request(), "seed")
    assert refusal.value.option == "story"


@pytest.mark.parametrize(("option", "value"), [("direction", "falling"), ("target_r", -0.8)])
def test_a_story_is_never_drawn_against_its_direction(stories, option, value):
    with pytest.raises(WorksheetError, match="'study-hours' is rising") as refusal:
        choose_story(stories, "study-hours", Request(**{option: value}), "seed")
    assert refusal.value.option == option


def test_the_seed_decides_among_many_stories(stories):
    names = [story.name for story in picks(stories, Request())]
    assert names == [story.name for story in picks(dict(reversed(stories.items())), Request())]
    assert len(set(names)) >= 10
    assert "plain" not in names


def test_a_pick_goes_the_way_asked(stories):
    assert {story.direction for story in picks(stories, Request(direction="falling"))} == {"falling"}


def test_no_relation_gets_a_story_where_none_is_expected(stories):
    assert {story.name for story in picks(stories, Request(shape="none"))} == {"backpacks", "house-numbers"}


def test_a_used_story_returns_only_when_all_are_used(stories):
    assert {story.name for story in picks(stories, Request(), stories.keys() - {"trees"})} == {"trees"}
    assert picks(stories, Request(), stories.keys()) == picks(stories, Request())


def test_a_story_that_cannot_be_drawn_is_passed_over(stories):
    trees = stories["trees"]
    scale = trees.y.medium
    minute = replace(scale, window=tuple(end / 10**5 for end in scale.window), step=scale.step / 10**5)
    # Every line of this story prints as 0.00x + 0.00, so no two neighbours can differ.
    moss = replace(trees, name="moss", y=replace(trees.y, medium=minute))
    assert choose_story({"moss": moss, "trees": trees}, None, Request(), "seed", avoid=["trees"]) == trees
    with pytest.raises(WorksheetError, match="No set of fair versions was found for the story 'moss'"):
        choose_story({"moss": moss}, "moss", Request(), "seed")
