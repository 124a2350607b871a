"""A plot as plain shapes and lettering, in points, with y running down the page."""

from typing import NamedTuple, TypeAlias

from worksheet.render.fonts import Face

XY: TypeAlias = tuple[float, float]

BLACK, WHITE = "#000000", "#ffffff"
ACCENT, TINT = "#1b4a7a", "#e9f0f8"  # dark and pale enough to survive a photocopier


class Lettering(NamedTuple):
    x: float
    y: float  # of the baseline
    text: str
    size: float
    face: Face = "regular"
    colour: str = BLACK
    upward: bool = False


class Shape(NamedTuple):
    """Any number of polylines in one style."""

    paths: tuple[tuple[XY, ...], ...]
    width: float = 0  # of the outline
    colour: str = BLACK
    fill: str | None = None
    dashes: tuple[float, ...] = ()


class Dots(NamedTuple):
    centres: tuple[XY, ...]
    radius: float
    colour: str = BLACK
    hollow: bool = False


Graphic: TypeAlias = Lettering | Shape | Dots
Layer: TypeAlias = tuple[Graphic, ...]


class Drawing(NamedTuple):
    width: float
    height: float
    frame: Layer  # the grid, numbers and titles, which many plots share
    content: Layer


def rectangle(left: float, top: float, right: float, bottom: float) -> tuple[XY, ...]:
    return (left, top), (right, top), (right, bottom), (left, bottom), (left, top)
