"""Lay out many documents, setting each distinct piece of HTML only once.

A piece is a part that never breaks across pages, such as one task. With its figures and its table's
numbers left out, it is the same for many students. WeasyPrint sets each distinct piece on a page of its
own, and then paginates each distinct skeleton, in which the pieces are empty boxes of the right height.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeAlias

from markupsafe import Markup

from worksheet.formats.pdf.weasy import Engine
from worksheet.render.drawing import Drawing
from worksheet.render.markup import Drawn

POINTS_PER_PIXEL = 0.75


class Placed(NamedTuple):
    """In points from the top left of the page."""

    what: int | Drawing  # a page of the proofs, or a drawing
    x: float
    y: float


class Leaf(NamedTuple):
    """A finished page: its skeleton's proof, and what goes over it, in reading order."""

    proof: int
    placed: list[Placed]


class _Piece(NamedTuple):
    number: int  # among the distinct pieces, and so its page of the proofs
    boxes: "_Boxes"


_Boxes: TypeAlias = list[Drawing | _Piece]  # what belongs in the boxes with the ids @0, @1 and so on


class _Box(NamedTuple):
    left: float
    top: float
    bottom: float


class Galley:
    def __init__(self, footer_height: float = 0) -> None:
        self._footer_height = footer_height
        self._pieces: dict[str, int] = {}
        self._documents: list[tuple[str, _Boxes, int | None]] = []
        self._boxes: _Boxes = []
        self._measured: list[dict[str, _Box]] = []

    def picture(self, figure: Drawn) -> tuple[dict[str, str], Markup]:
        self._boxes.append(figure.drawing)
        return {"id": f"@{len(self._boxes) - 1}"}, Markup()

    def piece(self, caller: Callable[[], str]) -> Markup:
        """For a template's `{% call %}` block."""
        outer, self._boxes = self._boxes, []
        piece = _Piece(self._number(caller()), self._boxes)
        self._boxes = [*outer, piece]
        return Markup('<div id="@{}" piece="{}"></div>').format(len(outer), piece.number)

    def add(self, html: str, footer: str = "") -> None:
        """Close a document whose HTML was made with `picture` and `piece`."""
        self._documents.append((str(html), self._boxes, self._number(footer) if footer else None))
        self._boxes = []

    def set(self, engine: Engine) -> tuple[bytes, list[list[Leaf]]]:
        """The proofs as a PDF, and each document's pages."""
        proofs: list[Any] = []
        if self._pieces:
            wrapped = (
                f'<div class="piece" id="@{number}-all">' + html.replace('id="@', f'id="@{number}-') + "</div>"
                for html, number in self._pieces.items()
            )
            proofs += engine.lay_out("".join(wrapped)).pages
            self._measured = list(map(_boxes_on, proofs))
        skeletons: dict[str, range] = {}
        documents = []
        for html, boxes, footer in self._documents:
            skeleton = re.sub(r'piece="(\d+)"', self._room_for, html)
            if skeleton not in skeletons:
                laid = engine.lay_out(skeleton)
                skeletons[skeleton] = range(len(proofs), len(proofs) + len(laid.pages))
                proofs += laid.pages
                self._measured += map(_boxes_on, laid.pages)
            documents.append(
                [Leaf(n, [*self._placed(n, boxes), *self._footer(footer, proofs[n])]) for n in skeletons[skeleton]]
            )
        return laid.copy(proofs).write_pdf(uncompressed_pdf=True), documents

    def _number(self, html: str) -> int:
        return self._pieces.setdefault(str(html), len(self._pieces))

    def _room_for(self, piece: re.Match[str]) -> str:
        _, top, bottom = self._measured[int(piece[1])]["all"]
        return f'style="margin-top: {top:.3f}pt; height: {bottom - top:.3f}pt"'

    def _placed(self, proof: int, boxes: _Boxes, shift: float = 0) -> Iterator[Placed]:
        for index, content in enumerate(boxes):
            if (box := self._measured[proof].get(str(index))) is None:
                continue
            if isinstance(content, Drawing):
                yield Placed(content, box.left, shift + (box.top + box.bottom - content.height) / 2)
            else:
                down = box.top - self._measured[content.number]["all"].top
                yield Placed(content.number, 0, down)
                yield from self._placed(content.number, content.boxes, down)

    def _footer(self, piece: int | None, page: Any) -> Iterator[Placed]:
        if piece is not None:
            _, top, bottom = self._measured[piece]["all"]
            yield Placed(piece, 0, page.height * POINTS_PER_PIXEL - (self._footer_height + top + bottom) / 2)


def _boxes_on(page: Any) -> dict[str, _Box]:
    return {
        name[1:].rpartition("-")[2]: _Box(*(length * POINTS_PER_PIXEL for length in (left, top, bottom)))
        for name, (left, top, _, bottom) in page.anchors.items()
        if name.startswith("@")
    }
