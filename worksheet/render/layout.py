"""Arrange a section's blocks: size each one, and put a table or plot beside the working where both fit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from typing import TypeAlias

from worksheet.content.blocks import Block, Gallery, Paragraph, Space, Table, Working
from worksheet.content.plot import Plot
from worksheet.content.text import Text, plain, typed_line
from worksheet.maths.working import Equation
from worksheet.render.chart import draw_plot
from worksheet.render.drawing import Drawing
from worksheet.render.equations import Equations
from worksheet.render.fonts import width_of
from worksheet.render.page import Page
from worksheet.render.tables import SetTable, set_tables
from worksheet.sheets.document import Section

GUTTER = 14.0
LEADING = 1.35
SPAN, RAGGED = 1.6, 1.03  # ems for a number or letter in a sentence; what line ends waste
NARROWEST_COLUMN = 15  # ems
MOST_TOGETHER = 3  # equations in one unbroken figure
OVERHANG = 4  # ems
MOST_BESIDE = 6  # blocks
BLANK = 6.0  # ems, for a number; words get twice as much


@dataclass(frozen=True)
class Figure:
    block: Plot | Working
    drawing: Drawing
    decimal_mark: str

    @property
    def width(self) -> float:
        return self.drawing.width

    @property
    def height(self) -> float:
        return self.drawing.height

    @property
    def description(self) -> str:
        if isinstance(self.block, Plot):
            return plain(self.block.description, self.decimal_mark)
        return "; ".join(map(typed_line, self.block.equations))


@dataclass(frozen=True)
class Prose:
    block: Paragraph
    height: float  # roughly


@dataclass(frozen=True)
class Room:
    """Space to write in. It is ruled, or it ends in prompts, each with the length of its blank."""

    height: float
    rules: int = 0
    clear: float = 0  # the part of the height that lies above the prompts
    prompts: tuple[tuple[Text, float], ...] = ()


@dataclass(frozen=True)
class Strip:
    figures: tuple[Figure, ...]
    height: float


@dataclass(frozen=True)
class Pair:
    """A table on the left or a plot on the right, and other items beside it."""

    aside: SetTable | Figure
    items: tuple["Item", ...]

    @property
    def offset(self) -> float:
        return self.aside.width + GUTTER

    @property
    def height(self) -> float:
        return max(self.aside.height, sum(item.height for item in self.items))


Item: TypeAlias = Figure | Prose | Room | SetTable | Strip | Pair


@dataclass(frozen=True)
class SetSection:
    section: Section
    items: tuple[Item, ...]
    unbroken: bool  # short enough to be kept on one page


def set_section(section: Section, page: Page) -> SetSection:
    arranger = _Arranger(page, section.decimal_mark, page.width - page.indent * bool(section.number))
    items = tuple(arranger.arrange(section.blocks))
    question = prose_height(section.question, page, page.width)
    height = question + sum(item.height for item in items)
    breakable = any(isinstance(item, SetTable) and not item.unbroken for item in items)
    return SetSection(
        section, items, not breakable and height < (0.8 if len(items) == 1 else 0.48) * page.height
    )


def prose_height(text: Text, page: Page, width: float) -> float:
    """Roughly."""
    ems = sum(width_of(span) if isinstance(span, str) else SPAN for span in text) * RAGGED
    breaks = sum(span.count("\n") for span in text if isinstance(span, str))
    return ((ceil(ems * page.size / width) + breaks) * LEADING + 0.5) * page.size


class _Arranger:
    def __init__(self, page: Page, decimal_mark: str, width: float) -> None:
        self._page, self._mark, self._width = page, decimal_mark, width

    def arrange(self, blocks: Sequence[Block]) -> Iterator[Item]:
        """A table takes the working that follows it, and a plot the working that leads up to it."""
        table: SetTable | None = None
        run: list[Block] = []
        for block in (*blocks, None):
            if isinstance(block, Paragraph | Working | Space):
                run.append(block)
                continue
            if table and not run and isinstance(block, Plot) and (pair := self._table_and_plot(table, block)):
                yield pair
                table = None
                continue
            if table:
                count = self._fitting(
                    run, table, keep_back=isinstance(block, Plot) and block.size == "figure"
                )
                yield self._pair(table, run[:count])
                table, run = None, run[count:]
            if isinstance(block, Plot):
                figure = self._plot(block, self._width)
                start = len(run) - self._fitting(run[::-1], figure)
                yield from self._stack(run[:start], self._width)
                yield self._pair(figure, run[start:])
            else:
                yield from self._stack(run, self._width)
            run = []
            if isinstance(block, Gallery):
                yield from self._strips(block)
            elif isinstance(block, Table):
                *folds, last = set_tables(block, self._page, self._width)
                yield from folds
                if block.kind in ("working", "blank") and last.unbroken and len(block.rows) > 1:
                    table = last
                else:
                    yield last

    def _fitting(self, run: Sequence[Block], aside: SetTable | Figure, keep_back: bool = False) -> int:
        """How many of these blocks can stand beside it. `keep_back` leaves one for the plot to come."""
        room = self._width - aside.width - GUTTER
        if room < NARROWEST_COLUMN * self._page.size:
            return 0
        count, height = 0, 0.0
        for block in run[: min(MOST_BESIDE, len(run) - keep_back)]:
            if isinstance(block, Space) and block.ruled:
                break
            if isinstance(block, Working):
                equations = self._equations(block.equations)
                if equations.narrowest * 0.92 > room:
                    break
                height += equations.height(room)
            # Working that runs on far below a short table is better across the whole page.
            if isinstance(aside, SetTable) and height > aside.height + OVERHANG * self._page.size:
                break
            count += 1
        return count

    def _table_and_plot(self, table: SetTable, plot: Plot) -> Pair | None:
        room = self._width - table.width - GUTTER
        fits = plot.size == "figure" and room >= 1.3 * NARROWEST_COLUMN * self._page.size
        return Pair(table, (self._plot(plot, room),)) if fits else None

    def _pair(self, aside: SetTable | Figure, run: Sequence[Block]) -> Item:
        if not run:
            return aside
        room = self._width - aside.width - GUTTER
        return Pair(aside, tuple(self._stack(run, room, aside.height if len(run) == 1 else 0)))

    def _stack(self, run: Sequence[Block], width: float, least_height: float = 0) -> Iterator[Item]:
        together: list[Equation] = []
        for block in (*run, None):
            if together and (not isinstance(block, Working) or len(together) >= MOST_TOGETHER):
                yield Figure(Working(tuple(together)), self._equations(together).draw(width), self._mark)
                together = []
            if isinstance(block, Working):
                together += block.equations
            elif isinstance(block, Paragraph):
                yield Prose(block, prose_height(block.text, self._page, width))
            elif isinstance(block, Space):
                yield self._room(block, width, least_height)

    def _room(self, space: Space, width: float, least_height: float) -> Room:
        page = self._page
        if space.ruled:
            return Room(space.lines * page.writing_line, int(space.lines))
        prompts, rows, x = [], 0, width
        for prompt in space.prompts:
            label = plain(prompt)
            text = (width_of(label) + 1.5) * page.size
            blank = min(
                BLANK * page.size * (1.4 if label.endswith(":") else 1), max(width - text, 2 * page.size)
            )
            rows, x = (rows + 1, text + blank) if x + text + blank > width else (rows, x + text + blank)
            prompts.append((prompt, blank))
        height = max((space.lines + rows) * page.writing_line, least_height)
        return Room(height, 0, height - rows * page.writing_line, tuple(prompts))

    def _strips(self, gallery: Gallery) -> Iterator[Strip]:
        across = max(len(gallery.plots) // (2 if self._page.large else 1), 1)
        figures = [self._plot(plot, self._width / across - GUTTER / 2) for plot in gallery.plots]
        for start in range(0, len(figures), across):
            yield Strip(tuple(figures[start : start + across]), figures[0].height + 2 * self._page.size)

    def _plot(self, plot: Plot, room: float) -> Figure:
        drawing = draw_plot(plot, *self._page.plot_size(plot, room), self._page.lettering, self._mark)
        return Figure(plot, drawing, self._mark)

    def _equations(self, equations: Sequence[Equation]) -> Equations:
        return Equations(equations, self._page.size, self._mark)
