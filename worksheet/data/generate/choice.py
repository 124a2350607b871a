"""Choose the story for a problem."""

from collections.abc import Collection, Mapping

from worksheet.data.generate.request import Request
from worksheet.data.generate.rng import Rng
from worksheet.data.generate.story import Story
from worksheet.data.generate.versions import draw_versions
from worksheet.errors import WorksheetError, unknown_name

TRIAL_VERSIONS = 5


def choose_story(
    stories: Mapping[str, Story], name: str | None, request: Request, seed: str, avoid: Collection[str] = ()
) -> Story:
    """The named story, or else a seeded pick. Either way it has passed a trial draw."""
    if name is None:
        candidates = _best_first(stories, request, seed, avoid)
    elif name in stories:
        candidates = [stories[name]]
    else:
        raise WorksheetError(unknown_name("story", name, stories), "story")

    refusals = []
    for story in candidates:
        try:
            draw_versions(story, request, seed, TRIAL_VERSIONS)
        except WorksheetError as refusal:
            refusals.append(refusal)
        else:
            return story
    raise refusals[0]


def _best_first(
    stories: Mapping[str, Story], request: Request, seed: str, avoid: Collection[str]
) -> list[Story]:
    def rank(story: Story) -> tuple[bool, bool, bool, float]:
        # Each story has a lot of its own, so adding a story seldom changes what a seed picks.
        lot = Rng(seed, "story", story.name).share()
        wrong_way = not story.can_go(request.needed_direction)
        return wrong_way, request.shape not in story.suits, story.name in avoid, lot

    return sorted(stories.values(), key=rank)
