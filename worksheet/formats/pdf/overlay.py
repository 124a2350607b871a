"""Letter a table's numbers and the footer over the page, so that many versions share its layout."""

from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from markupsafe import Markup

from worksheet.content.blocks import Cells
from worksheet.maths.formula import Number
from worksheet.maths.notation import Notation
from worksheet.render.drawing import Drawing, Lettering
from worksheet.render.fonts import Face, advances, width_of
from worksheet.render.page import Page
from worksheet.render.tables import SetTable

# These agree with sheet.css and with STIX. Lengths are in ems.
CELL_PADDING = 0.55
BASELINE_BELOW_MIDDLE = 0.3
FOOTER_SHARE, FOOTER_COLOUR = 0.76, "#444444"


class Overlay(NamedTuple):
    drawing: Drawing


def with_numbers_overlaid(table: SetTable, decimal_mark: str) -> tuple[SetTable, list[Overlay]]:
    """The table without its numbers, and those of each row and of the foot."""
    block = table.table
    if block.kind not in ("data", "working"):
        return table, []
    notation, size, edges = Notation(decimal_mark), table.size, list(accumulate(table.widths))
    overlays = []

    def lift(row: Cells, face: Face = "regular") -> Cells:
        letterings, left = [], list(row)
        for index, cell in enumerate(row):
            if len(cell) == 1 and isinstance(cell[0], Number):
                text, left[index] = notation.number(cell[0]), ()
                width = width_of(text, face) * size
                room = (table.widths[index] - width) / 2 if block.kind == "data" else CELL_PADDING * size
                letterings.append(
                    Lettering(edges[index] - room - width, BASELINE_BELOW_MIDDLE * size, text, size, face)
                )
        overlays.append(Overlay(Drawing(table.width, 0, (tuple(letterings),))))
        return tuple(left)

    bare = replace(block, rows=tuple(map(lift, block.rows)), foot=lift(block.foot, "bold"))
    return replace(table, table=bare), overlays


def footer(text: str, page: Page) -> str | Drawing:
    """Only one that needs other fonts or a second line is left to WeasyPrint."""
    size = page.lettering
    if not set(text) <= advances("regular").keys() or width_of(text) * size > FOOTER_SHARE * page.width:
        return Markup('<p class="footer">{}</p>').format(text)
    lettering = Lettering(page.side, BASELINE_BELOW_MIDDLE * size, text, size, colour=FOOTER_COLOUR)
    return Drawing(page.paper_width, 0, ((lettering,),))
