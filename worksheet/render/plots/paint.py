"""Paint drawings with matplotlib, as SVG, PDF or PNG.

Shapes and lettering go straight to its renderers: a figure with axes and ticks costs many times more, and
a `$` in a teacher's header is then never read as maths.
"""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO, StringIO
from typing import Any, Literal, cast

import matplotlib
import numpy as np
from matplotlib.artist import Artist
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.colors import to_rgb
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.transforms import Affine2D

from worksheet.render.fonts import FAMILIES, FONTS, Face, system_families
from worksheet.render.plots.drawing import Dots, Drawing, Layer, Lettering, Shape

POINTS_PER_INCH = 72
# These go over whatever the user's matplotlibrc says.
_SETTINGS: dict[Any, Any] = {
    "pdf.fonttype": 42,
    "pdf.use14corefonts": False,
    "svg.fonttype": "none",
    "savefig.bbox": None,
    "path.simplify": False,
    "path.sketch": None,
    "figure.autolayout": False,
    "figure.constrained_layout.use": False,
}
_NO_METADATA: dict[str, Any] = {
    "pdf": {"CreationDate": None},
    "svg": dict.fromkeys(["Date", "Creator", "Format", "Type"]),
    "png": {"Software": None},
}
# The prologue and the page-wide style would clash inside HTML.
_NOT_THE_PICTURE = re.compile(r"(?s)\A.*?(?=<svg)|<defs>.*?</defs>|\n *(?=<)")


def paint(drawing: Drawing, kind: Literal["pdf", "png"], dpi: int = 200) -> bytes:
    from matplotlib.figure import Figure  # slow to load, and an SVG does without it

    file = BytesIO()
    with _our_settings():
        figure = Figure(
            (drawing.width / POINTS_PER_INCH, drawing.height / POINTS_PER_INCH), facecolor="white"
        )
        figure.add_artist(_Graphics(drawing.frame + drawing.content, drawing.height))
        figure.savefig(
            file,
            format=kind,
            dpi=dpi,
            metadata=_NO_METADATA[kind],
            transparent=kind == "pdf",
            facecolor="auto",
        )
    return file.getvalue()


def svg_layers(drawing: Drawing) -> list[str]:
    """The frame and the content, each at the whole size. A frame that plots share is painted once."""
    return [_svg(layer, drawing.width, drawing.height) for layer in (drawing.frame, drawing.content)]


def svg(drawing: Drawing) -> str:
    frame, content = svg_layers(drawing)
    return frame.removesuffix("</svg>") + content.partition(">")[2]


@lru_cache(maxsize=64)
def _svg(layer: Layer, width: float, height: float) -> str:
    file = StringIO()
    with _our_settings():
        renderer = RendererSVG(width, height, file, metadata=_NO_METADATA["svg"])  # type: ignore[no-untyped-call]
        _Graphics(layer, height).draw(renderer)
        renderer.finalize()  # type: ignore[no-untyped-call]
    return _NOT_THE_PICTURE.sub("", file.getvalue()).strip()


class _Graphics(Artist):
    def __init__(self, layer: Layer, height: float) -> None:
        super().__init__()
        self._layer, self._height = layer, height

    def draw(self, renderer: RendererBase) -> None:
        scale = cast(float, renderer.points_to_pixels(1))
        to_canvas = Affine2D().translate(0, -self._height).scale(scale, -scale)
        for graphic in self._layer:
            pen = renderer.new_gc()
            pen.set_foreground(graphic.colour)
            pen.set_joinstyle("round")
            if isinstance(graphic, Lettering):
                y = graphic.y if renderer.flipy() else self._height - graphic.y
                font = _font(graphic.face, graphic.size, tuple(system_families(graphic.text)))
                angle = 90 if graphic.upward else 0
                renderer.draw_text(pen, graphic.x * scale, y * scale, graphic.text, font, angle)
            elif isinstance(graphic, Dots):
                pen.set_linewidth(float(graphic.hollow))
                fill = None if graphic.hollow else to_rgb(graphic.colour)
                renderer.draw_path(pen, _circles(graphic), to_canvas, fill)
            else:
                pen.set_linewidth(graphic.width)
                pen.set_dashes(0, list(graphic.dashes) or None)
                fill = to_rgb(graphic.fill) if graphic.fill else None
                renderer.draw_path(pen, _polylines(graphic), to_canvas, fill)
            pen.restore()


@contextmanager
def _our_settings() -> Iterator[None]:
    """`rc_context` would copy every setting, which takes longer than painting a plot."""
    theirs = {name: matplotlib.rcParams[name] for name in _SETTINGS}
    matplotlib.rcParams.update(_SETTINGS)
    try:
        with warnings.catch_warnings():
            # An axis title also heads a table, and the page reports a character that no font has.
            warnings.filterwarnings("ignore", "Glyph .* missing")
            yield
    finally:
        matplotlib.rcParams.update(theirs)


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


@lru_cache(maxsize=64)
def _font(face: Face, size: float, others: tuple[str, ...]) -> FontProperties:
    font = FONTS[face]
    return FontProperties(family=[*FAMILIES, *others], style=font.style, weight=font.weight, size=size)
