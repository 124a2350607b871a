"""A plot's frame: its grid, numbers and titles, and the mapping from data to the page."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from worksheet.content.plot import Frame, Point
from worksheet.content.text import Text, plain
from worksheet.errors import WorksheetError
from worksheet.maths.axis import Axis
from worksheet.maths.formula import Number
from worksheet.maths.notation import Notation
from worksheet.maths.rounding import decimal
from worksheet.render.plots.drawing import XY, Graphic, Layer, Lettering, Shape, rectangle
from worksheet.render.plots.labels import Label, label, width_of

MARGIN = 5.0  # points; room for a dot on the frame's edge
FLOAT_REACH = 10**13  # axis lengths from zero; any farther, and floats cannot place a point
SMALLEST_TITLE = 0.75


@dataclass(frozen=True)
class Axes:
    left: float
    top: float
    right: float
    bottom: float
    low: Point
    high: Point
    graphics: Layer = ()

    def place(self, point: Point) -> XY:
        across = (point[0] - self.low[0]) / (self.high[0] - self.low[0])
        up = (point[1] - self.low[1]) / (self.high[1] - self.low[1])
        return self.left + across * (self.right - self.left), self.bottom - up * (self.bottom - self.top)


@lru_cache(maxsize=32)
def draw_axes(frame: Frame, width: float, height: float, size: float, decimal_mark: str, fine: bool) -> Axes:
    """`fine` adds graph paper's small squares."""
    if any(abs(axis.start) > FLOAT_REACH * (axis.stop - axis.start) for axis in (frame.x, frame.y)):
        raise WorksheetError(
            "The values differ only after their first twelve digits, which no plot can show. "
            "Subtract the same amount from them all.",
            "data",
        )
    x_labels, y_labels = (
        _labels(axis, decimal_mark) if frame.numbered else [] for axis in (frame.x, frame.y)
    )
    x_width, y_width = (max(map(width_of, labels), default=0) * size for labels in (x_labels, y_labels))
    left = MARGIN + y_width + (1.7 * size if frame.y_title else 0)
    bottom = height - 2 - (1.35 * size if x_labels else 0) - (1.5 * size if frame.x_title else 0)
    right, top = width - max(MARGIN, x_width / 2), max(MARGIN, size / 2)
    left = min(max(left, x_width / 2), width / 2)

    def lines(start: float, stop: float, axis: Axis, small: bool = False) -> list[float]:
        count = int((axis.stop - axis.start) / (axis.square if small else axis.step))
        return [start + (stop - start) * index / count for index in range(count + 1)]

    def grid(xs: list[float], ys: list[float], weight: float, colour: str) -> Shape:
        return Shape(
            (*(((x, top), (x, bottom)) for x in xs), *(((left, y), (right, y)) for y in ys)), weight, colour
        )

    xs, ys = lines(left, right, frame.x), lines(bottom, top, frame.y)
    graphics: list[Graphic] = []
    if fine:
        graphics.append(
            grid(lines(left, right, frame.x, True), lines(bottom, top, frame.y, True), 0.25, "#d2d2d2")
        )
    if frame.numbered:
        graphics.append(grid(xs, ys, *((0.5, "#9a9a9a") if fine else (0.35, "#cccccc"))))
    else:
        graphics.append(Shape((rectangle(left, top, right, bottom),), 0.35, "#cccccc"))
    graphics.append(grid([xs[_zero(frame.x)]], [ys[_zero(frame.y)]], 0.9, "#222222"))

    every = ceil((x_width + size / 2) / (xs[1] - xs[0]))
    for x, text in list(zip(xs, x_labels, strict=False))[_zero(frame.x) % every :: every]:
        graphics.append(Lettering(x - width_of(text) * size / 2, bottom + 1.25 * size, text, size))
    for y, text in zip(ys, y_labels, strict=False):
        graphics.append(Lettering(left - MARGIN - width_of(text) * size, y + 0.32 * size, text, size))

    across = _title(frame.x_title, right - left, 1.08 * size, decimal_mark)
    graphics += across.at((left + right - across.width) / 2, height - 0.35 * size)
    up = _title(frame.y_title, bottom - top, 1.08 * size, decimal_mark)
    if len(plain(frame.y_title)) == 1:  # a lone letter stays upright
        graphics += up.at(0.2 * size, (top + bottom) / 2)
    else:
        graphics += up.upward_from(size, (top + bottom + up.width) / 2)
    low, high = (float(frame.x.start), float(frame.y.start)), (float(frame.x.stop), float(frame.y.stop))
    return Axes(left, top, right, bottom, low, high, tuple(graphics))


def _labels(axis: Axis, decimal_mark: str) -> list[str]:
    places, notation = decimal(axis.step).places, Notation(decimal_mark)
    return [notation.number(Number(value, places if value else 0)) for value in axis.every(axis.step)]


def _zero(axis: Axis) -> int:
    """Which grid line is drawn as the axis: the one through zero, or else the first."""
    return int(-axis.start / axis.step) if axis.start <= 0 <= axis.stop else 0


def _title(title: Text, room: float, size: float, decimal_mark: str) -> Label:
    """A long title is set smaller, and then its words are cut short."""
    whole = label(title, size, decimal_mark)
    if whole.width <= room:
        return whole
    scale = max(room / whole.width, SMALLEST_TITLE)
    kept, shortened = len(plain(title)), title
    while (fitted := label(shortened, size * scale, decimal_mark)).width > room + 0.01 and kept:
        kept -= 1
        shortened = tuple(
            f"{s[:kept]}… " if isinstance(s, str) and len(s) > max(kept, 6) else s for s in title
        )
    return fitted
