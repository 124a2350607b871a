"""Paint drawings with matplotlib, as PDF, SVG or PNG.

One figure with one artist serves them all: a fresh figure with ticks and markers costs many times more.
Lettering goes straight to the renderer, so a `$` in a teacher's header is never read as maths.
"""

import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from io import BytesIO
from typing import Any, Literal, cast

import matplotlib
import numpy as np
from matplotlib.artist import Artist
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.transforms import Affine2D

from worksheet.render.drawing import Dots, Drawing, Ink, Layer, Lettering, Shape
from worksheet.render.fonts import FONTS, Face
from worksheet.render.system_fonts import family_with, foreign

POINTS_PER_INCH = 72
PLATE = 1000.0  # points; the side of a page that any layer fits on
# These go over whatever the user's matplotlibrc says.
_SETTINGS: dict[Any, Any] = {
    "pdf.fonttype": 42,
    "pdf.use14corefonts": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "worksheet",
    "savefig.bbox": None,
    "path.simplify": False,
    "path.sketch": None,
    "figure.autolayout": False,
    "figure.constrained_layout.use": False,
}
_NO_METADATA = {
    "pdf": {"CreationDate": None},
    "svg": dict.fromkeys(["Date", "Creator", "Format", "Type"]),
    "png": {"Software": None},
}


def paint(drawing: Drawing, kind: Literal["pdf", "svg", "png"], dpi: int = 200) -> bytes:
    file = BytesIO()
    with _easel() as easel:
        easel.show(tuple(ink for layer in drawing.layers for ink in layer), drawing.width, drawing.height)
        easel.canvas.savefig(
            file,
            format=kind,
            dpi=dpi,
            metadata=_NO_METADATA[kind],
            transparent=kind != "png",
            facecolor="white" if kind == "png" else "none",
        )
    return file.getvalue()


def inline_svg(drawing: Drawing) -> str:
    """Without the prologue, the ids and the page-wide style, which would clash inside HTML."""
    svg = paint(drawing, "svg").decode()
    return re.sub(r'(?s)<defs>.*?</defs>|(?<=<g) id="\w+"|\n *(?=<)', "", svg[svg.index("<svg") :])


def paint_plates(layers: Iterable[Layer]) -> bytes:
    """A PDF with a square page for each layer, which hangs from the top left corner."""
    file = BytesIO()
    with _easel() as easel, matplotlib.rc_context({"pdf.compression": 0}), PdfPages(file) as pages:
        for layer in layers:
            easel.show(layer, PLATE, PLATE)
            pages.savefig(easel.canvas)
    return file.getvalue()


class _Easel(Artist):
    def __init__(self) -> None:
        super().__init__()
        self.canvas = Figure(frameon=False)
        self.canvas.add_artist(self)
        self._layer: Layer = ()
        self._height = 0.0

    def show(self, layer: Layer, width: float, height: float) -> None:
        self._layer, self._height = layer, height
        self.canvas.set_size_inches(width / POINTS_PER_INCH, height / POINTS_PER_INCH, forward=False)

    def draw(self, renderer: RendererBase) -> None:
        scale = cast(float, renderer.points_to_pixels(1))
        to_canvas = Affine2D().translate(0, -self._height).scale(scale, -scale)
        for ink in _merged(self._layer):
            pen = renderer.new_gc()
            pen.set_foreground(ink.colour)
            if isinstance(ink, Lettering):
                y = ink.y if renderer.flipy() else self._height - ink.y
                font = _font(ink.text, ink.face, ink.size)
                renderer.draw_text(pen, ink.x * scale, y * scale, ink.text, font, 90 if ink.upward else 0)
            elif isinstance(ink, Dots):
                pen.set_linewidth(float(ink.hollow))
                renderer.draw_path(pen, _circles(ink), to_canvas, None if ink.hollow else to_rgb(ink.colour))
            else:
                pen.set_linewidth(ink.width)
                pen.set_dashes(0, list(ink.dashes) or None)
                renderer.draw_path(pen, _polylines(ink), to_canvas, to_rgb(ink.fill) if ink.fill else None)
            pen.restore()


@cache
def _the_easel() -> _Easel:
    return _Easel()


@contextmanager
def _easel() -> Iterator[_Easel]:
    with matplotlib.rc_context(_SETTINGS), warnings.catch_warnings():
        # An axis title also heads a table, and the page reports a character that no font has.
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield _the_easel()


def _merged(layer: Layer) -> list[Ink]:
    """Neighbouring shapes of one style, such as a formula's rules, are painted in one stroke."""
    inks: list[Ink] = []
    for ink in layer:
        if (
            inks
            and isinstance(ink, Shape)
            and isinstance(last := inks[-1], Shape)
            and ink[1:] == last[1:]
            and not ink.fill
        ):
            inks[-1] = last._replace(paths=last.paths + ink.paths)
        else:
            inks.append(ink)
    return inks


def _polylines(shape: Shape) -> Path:
    codes = [
        code
        for path in shape.paths
        for code in (
            Path.MOVETO,
            *[Path.LINETO] * (len(path) - 2),
            Path.CLOSEPOLY if path[0] == path[-1] else Path.LINETO,
        )
    ]
    return Path([point for path in shape.paths for point in path], codes)


def _circles(dots: Dots) -> Path:
    unit = Path.unit_circle()
    corners = np.array(dots.centres)[:, np.newaxis] + dots.radius * np.asarray(unit.vertices)
    return Path(corners.reshape(-1, 2), np.tile(np.asarray(unit.codes), len(dots.centres)))


@lru_cache(maxsize=256)
def _font(text: str, face: Face, size: float) -> FontProperties:
    font = FONTS[face]
    others = filter(None, map(family_with, sorted(foreign(text))))
    families = [font.family, FONTS["fallback"].family, *dict.fromkeys(others)]
    return FontProperties(family=families, style=font.style, weight=font.weight, size=size)
