"""Invent fair, hand-workable data for a story.

A `Request` becomes a `Goal` for r. `sketch` proposes points on the story's grid, `clean` tidies them if
asked, and `rules` has the last word: `versions` keeps proposing until a draft passes, or refuses.
"""

from worksheet.data.drawing.choice import choose_story
from worksheet.data.drawing.request import Request
from worksheet.data.drawing.story import Story, load_stories
from worksheet.data.drawing.versions import draw_cloud, draw_versions

__all__ = ["Request", "Story", "choose_story", "draw_cloud", "draw_versions", "load_stories"]
