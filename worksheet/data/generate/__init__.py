"""Invent fair, hand-workable data for a story.

A `Request` becomes a `Goal` for r. `propose_points` puts points on the story's grid, `clean` tidies them if
asked, and `rules` has the last word: `versions` keeps proposing until a draft passes, or refuses.
"""

from worksheet.data.generate.choice import choose_story
from worksheet.data.generate.request import Request
from worksheet.data.generate.story import Story, load_stories
from worksheet.data.generate.versions import draw_cloud, draw_versions

__all__ = ["Request", "Story", "choose_story", "draw_cloud", "draw_versions", "load_stories"]
