"""Place a scene on as many slides as it takes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from worksheet.content.blocks import Gallery, Paragraph, Working
from worksheet.content.text import Text
from worksheet.formats.slides import screen
from worksheet.formats.slides.prose import Lines, set_lines
from worksheet.formats.slides.scenes import Entry, Scene
from worksheet.formats.slides.tables import SlideTable
from worksheet.maths.working import Equation
from worksheet.render.chart import draw_plot
from worksheet.render.equations import Equations
from worksheet.render.layout import Figure

ANSWER_INDENT = 18.0
THUMBNAIL_LETTERING = 13.0  # a thumbnail has no lettering, but this sets the size of its dots
SQUEEZES = (1, 0.92, 0.84)  # a scene's type shrinks this far, if that keeps it on one slide


@dataclass(frozen=True)
class Thumbnails:
    captioned: tuple[tuple[Figure, Text], ...]
    height: float


Piece: TypeAlias = Lines | Figure | SlideTable | Thumbnails


class Placed(NamedTuple):
    """From the top left corner of the area under the heading."""

    piece: Piece
    x: float
    y: float


def place(scene: Scene, decimal_mark: str) -> list[list[Placed]]:
    """What stands aside is repeated on each slide."""
    aside = scene.aside
    if aside and not scene.entries:
        return [[Placed(aside, (screen.WIDTH - aside.width) / 2, 0)]]
    x = screen.WIDTH - scene.width if isinstance(aside, SlideTable) else 0
    fixed = [Placed(aside, 0 if x else screen.WIDTH - aside.width, 0)] if aside else []
    attempts = (_Column(x, scene.width, scale, decimal_mark).fill(scene.entries) for scale in SQUEEZES)
    return [[*fixed, *slide] for slide in min(attempts, key=len)]


@dataclass(frozen=True)
class _Column:
    x: float
    width: float
    scale: float
    decimal_mark: str

    def fill(self, entries: list[Entry]) -> list[list[Placed]]:
        slides: list[list[Placed]] = [[]]
        y = 0.0
        for piece in (piece for entry in entries for piece in self._pieces(entry)):
            if slides[-1] and y + piece.height > screen.HEIGHT:
                slides.append([])
                y = 0
            slides[-1].append(Placed(piece, self.x, y))
            y += piece.height + screen.GAP * self.scale
        return slides

    def _pieces(self, entry: Entry) -> Iterator[Piece]:
        """None is taller than a slide."""
        match entry:
            case Paragraph(text, role):
                size = (screen.NOTE if role == "note" else screen.BODY) * self.scale
                yield from _in_parts(
                    set_lines(text, size, self.width - ANSWER_INDENT * (role == "answer"), role)
                )
            case Lines():
                yield from _in_parts(entry)
            case Equation():
                yield from self._equation(entry)
            case Gallery():
                yield self._thumbnails(entry)
            case SlideTable():
                yield entry

    def _equation(self, equation: Equation) -> Iterator[Figure]:
        drawing = Equations([equation], screen.BODY * self.scale, self.decimal_mark).draw(self.width)
        if drawing.height <= screen.HEIGHT or len(equation.sides) == 1:
            yield Figure(Working((equation,)), drawing, self.decimal_mark)
        else:
            for half in _halves(equation):
                yield from self._equation(half)

    def _thumbnails(self, gallery: Gallery) -> Thumbnails:
        side = min(self.width / len(gallery.plots), screen.HEIGHT / 2)
        drawings = (draw_plot(p, side, side, THUMBNAIL_LETTERING, self.decimal_mark) for p in gallery.plots)
        captioned = tuple(
            (Figure(plot, drawing, self.decimal_mark), plot.caption)
            for plot, drawing in zip(gallery.plots, drawings, strict=True)
        )
        return Thumbnails(captioned, side + screen.LEADING * screen.BODY)


def _in_parts(text: Lines) -> Iterator[Lines]:
    most = int(screen.HEIGHT / (screen.LEADING * text.size))
    return (
        replace(text, lines=text.lines[start : start + most]) for start in range(0, len(text.lines), most)
    )


def _halves(equation: Equation) -> tuple[Equation, Equation]:
    """The second half starts from the left side again, so it inherits any rounding in the first."""
    middle = len(equation.sides) // 2
    first, (joint, *rest) = equation.sides[:middle], equation.sides[middle:]
    if any(side.relation == "≈" for side in first):
        joint = joint._replace(relation="≈")
    return replace(equation, sides=first, final=False), replace(equation, sides=(joint, *rest))
