"""Have WeasyPrint set each piece on a page of its own, and then paginate the skeletons around them."""

import re
from typing import Any, NamedTuple

from worksheet.render import weasy
from worksheet.resources import Templates

POINTS_PER_PIXEL = 0.75
WHOLE = "all"  # the name of the box around a whole piece


class Manuscript(NamedTuple):
    pieces: list[str]
    skeletons: list[str]


class Box(NamedTuple):
    left: float
    top: float
    bottom: float


class Proofs(NamedTuple):
    """The pieces come first, a page each."""

    pdf: bytes
    heights: list[float]  # of each page
    boxes: list[dict[str, Box]]  # on each page, by id
    skeletons: list[range]  # each one's pages
    missing: set[str]  # characters that no font has


def set_proofs(templates: Templates, css: str, manuscript: Manuscript) -> Proofs:
    with weasy.strictly() as missing:
        engine = weasy.engine(templates, css)
        # Ids are the same in every piece, so that like pieces compare equal; here they must differ.
        pieces = "".join(
            f'<div class="piece" id="@{number}-{WHOLE}">'
            + html.replace('id="@', f'id="@{number}-')
            + "</div>"
            for number, html in enumerate(manuscript.pieces)
        )
        pages: list[Any] = engine.lay_out(pieces).pages if pieces else []
        boxes = list(map(_boxes_on, pages))

        def room_for(piece: re.Match[str]) -> str:
            _, top, bottom = boxes[int(piece[1])][WHOLE]
            return f'style="margin-top: {top:.3f}pt; height: {bottom - top:.3f}pt"'

        # Different pieces often have the same height.
        skeletons = [re.sub(r'piece="(\d+)"', room_for, html) for html in manuscript.skeletons]
        ranges = {}
        for html in dict.fromkeys(skeletons):
            document = engine.lay_out(html)
            ranges[html] = range(len(pages), len(pages) + len(document.pages))
            pages += document.pages
            boxes += map(_boxes_on, document.pages)
        pdf = document.copy(pages).write_pdf(uncompressed_pdf=True)
    heights = [page.height * POINTS_PER_PIXEL for page in pages]
    return Proofs(pdf, heights, boxes, [ranges[html] for html in skeletons], missing)


def _boxes_on(page: Any) -> dict[str, Box]:
    return {
        name[1:].rpartition("-")[2]: Box(*(length * POINTS_PER_PIXEL for length in (left, top, bottom)))
        for name, (left, top, _, bottom) in page.anchors.items()
        if name.startswith("@")
    }
