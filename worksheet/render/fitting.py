"""Stretch or squeeze a handout's working space, so that it fills its pages and no task spills over alone."""

from collections.abc import Sequence
from dataclasses import replace

from worksheet.render.layout import Room, SetSection, prose_height, set_section
from worksheet.render.page import Page
from worksheet.sheets.document import Document

HEADER = 8.5  # ems
BETWEEN_SECTIONS, HEADING, BETWEEN_ITEMS = 0.6, 2.4, 0.45  # ems
SAFETY = 0.985  # the heights here are estimates


def set_document(document: Document, page: Page) -> list[SetSection]:
    sections = [set_section(section, page) for section in document.sections]
    if document.kind != "handout":
        return sections
    # The roomiest of those that take fewest pages.
    attempts = ([_stretched(section, factor) for section in sections] for factor in page.stretches)
    return min(attempts, key=lambda attempt: _page_count(attempt, page))


def _stretched(section: SetSection, factor: float) -> SetSection:
    items = (
        replace(item, height=item.height + (factor - 1) * item.clear, clear=factor * item.clear)
        if isinstance(item, Room)
        else item
        for item in section.items
    )
    return replace(section, items=tuple(items))


def _page_count(sections: Sequence[SetSection], page: Page) -> int:
    count, used, room = 1, HEADER * page.size, SAFETY * page.height
    for one in sections:
        spaced = sum(not isinstance(item, Room) for item in one.items)
        ems = BETWEEN_SECTIONS + HEADING * bool(one.section.heading) + BETWEEN_ITEMS * spaced
        question = prose_height((*one.section.question, one.section.marks), page, page.width - page.indent)
        height = ems * page.size + question + sum(item.height for item in one.items)
        if one.section.new_page or (one.unbroken and used + height > room):
            count, used = count + 1, 0
        pages, used = divmod(used + height, room)
        count += int(pages)
    return count
