"""Gather many documents so that each distinct piece of HTML is set only once.

A piece is a part that never breaks across pages, such as one task. With its figures and its table's
numbers left out, it is the same for many students. What remains of a document is its skeleton, in which
the pieces are empty boxes; many students share that too.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from markupsafe import Markup

from worksheet.render.drawing import Drawing, Layer
from worksheet.render.markup import Drawn
from worksheet.render.proofs import WHOLE, Manuscript, Proofs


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


class _Document(NamedTuple):
    skeleton: int
    boxes: _Boxes
    footer: int | Drawing | None  # a number is a piece


class Galley:
    def __init__(self, footer_height: float = 0) -> None:
        self.layers: dict[Layer, None] = {}  # the distinct ones, in order
        self._footer_height = footer_height
        self._pieces: dict[str, int] = {}
        self._skeletons: dict[str, int] = {}
        self._documents: list[_Document] = []
        self._boxes: _Boxes = []

    def picture(self, figure: Drawn) -> tuple[dict[str, str], Markup]:
        self._boxes.append(figure.drawing)
        self.layers.update(dict.fromkeys(filter(None, figure.drawing.layers)))
        return {"id": f"@{len(self._boxes) - 1}"}, Markup()

    def piece(self, caller: Callable[[], str]) -> Markup:
        """For a template's `{% call %}` block."""
        outer, self._boxes = self._boxes, []
        piece = _Piece(_number(caller(), self._pieces), self._boxes)
        self._boxes = [*outer, piece]
        return Markup('<div id="@{}" piece="{}"></div>').format(len(outer), piece.number)

    def add(self, html: str, footer: str | Drawing = "") -> None:
        """Close a document whose HTML was made with `picture` and `piece`."""
        if isinstance(footer, Drawing):
            self.layers.update(dict.fromkeys(footer.layers))
        held = footer if isinstance(footer, Drawing) else _number(footer, self._pieces) if footer else None
        self._documents.append(_Document(_number(html, self._skeletons), self._boxes, held))
        self._boxes = []

    @property
    def manuscript(self) -> Manuscript:
        return Manuscript(list(self._pieces), list(self._skeletons))

    def leaves(self, proofs: Proofs) -> list[list[Leaf]]:
        """Each document's pages."""
        return [
            [
                Leaf(page, [*_placed(proofs, page, boxes), *self._footer(proofs, page, footer)])
                for page in proofs.skeletons[skeleton]
            ]
            for skeleton, boxes, footer in self._documents
        ]

    def _footer(self, proofs: Proofs, page: int, footer: int | Drawing | None) -> Iterator[Placed]:
        middle = proofs.heights[page] - self._footer_height / 2
        if isinstance(footer, Drawing):
            yield Placed(footer, 0, middle)
        elif footer is not None:
            _, top, bottom = proofs.boxes[footer][WHOLE]
            yield Placed(footer, 0, middle - (top + bottom) / 2)


def _number(html: str, known: dict[str, int]) -> int:
    return known.setdefault(str(html), len(known))


def _placed(proofs: Proofs, page: int, boxes: _Boxes, shift: float = 0) -> Iterator[Placed]:
    for index, content in enumerate(boxes):
        if (box := proofs.boxes[page].get(str(index))) is None:
            continue
        if isinstance(content, Drawing):
            yield Placed(content, box.left, shift + (box.top + box.bottom - content.height) / 2)
        else:
            down = box.top - proofs.boxes[content.number][WHOLE].top
            yield Placed(content.number, 0, down)
            yield from _placed(proofs, content.number, content.boxes, down)
