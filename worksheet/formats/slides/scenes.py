"""Group blocks into scenes: what is read in one go, and the table or plot that stays in view meanwhile."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from worksheet.content.blocks import Block, Gallery, Paragraph, Table, Working
from worksheet.content.plot import Plot
from worksheet.formats.slides import screen, tables
from worksheet.formats.slides.prose import Lines
from worksheet.formats.slides.tables import SlideTable
from worksheet.maths.working import Equation
from worksheet.render.chart import draw_plot
from worksheet.render.equations import Equations
from worksheet.render.layout import Figure

PLOT_BESIDE, PLOT_ALONE = 450.0, 720.0  # widths
LEAST_FORMULA = 20.0  # the size that a formula may shrink to, to make room beside it

Entry: TypeAlias = Lines | Paragraph | Equation | SlideTable | Gallery


@dataclass
class Scene:
    """A table stands on the left and a plot on the right."""

    aside: SlideTable | Figure | None = None
    entries: list[Entry] = field(default_factory=list)
    shows_sums: bool = False

    @property
    def width(self) -> float:
        """That is left for the entries."""
        return screen.WIDTH - (self.aside.width + screen.GUTTER if self.aside else 0)


class Director:
    """Remembers a problem's tables, since a later question reads its sums from an earlier one's."""

    def __init__(self, decimal_mark: str) -> None:
        self.decimal_mark = decimal_mark
        self._tables: list[Table] = []

    def scenes(self, blocks: Sequence[Block | Lines]) -> list[Scene]:
        scenes = [Scene()]
        for block in blocks:
            match block:
                case Working(equations):
                    for equation in equations:
                        self._add_equation(scenes, equation)
                case Table():
                    self._add_table(scenes, block)
                case Plot():
                    self._add_plot(scenes, block)
                case Lines() | Paragraph() | Gallery():
                    self._add(scenes, block)
        for scene in scenes:
            if isinstance(scene.aside, Figure) and isinstance(scene.aside.block, Plot) and not scene.entries:
                scene.aside = self._figure(scene.aside.block, PLOT_ALONE)
        return [scene for scene in scenes if scene.aside or scene.entries]

    def _add(self, scenes: list[Scene], entry: Entry) -> None:
        if self._needs(entry) > scenes[-1].width and scenes[-1].aside:
            scenes.append(Scene())
        scenes[-1].entries.append(entry)

    def _add_equation(self, scenes: list[Scene], equation: Equation) -> None:
        for table in reversed(self._tables):
            if picked := tables.sums_used(table, equation):
                self._pick_out(scenes, table, picked, equation)
                return
        # Sums that are still picked out would seem to belong to this line's numbers.
        if scenes[-1].shows_sums and any(side.numeric for side in equation.sides):
            scenes.append(Scene())
        self._add(scenes, equation)

    def _pick_out(
        self, scenes: list[Scene], table: Table, picked: frozenset[int], equation: Equation
    ) -> None:
        last = scenes[-1]
        only_words = last.aside is None and all(isinstance(entry, Paragraph) for entry in last.entries)
        entries = [*(scenes.pop().entries if only_words else ()), equation]
        if aside := tables.beside(table, picked, screen.WIDTH - screen.GUTTER - self._needs(equation)):
            scenes.append(Scene(aside, entries, shows_sums=True))
        else:
            scenes.append(Scene(None, [tables.sums_only(table, picked), *entries], shows_sums=True))

    def _add_table(self, scenes: list[Scene], table: Table) -> None:
        if table.kind == "working":
            self._tables.append(table)
        for part in tables.whole(table):
            if table.kind == "working" and len(table.rows) > 1:
                scenes.append(Scene(part))
            else:
                self._add(scenes, part)

    def _add_plot(self, scenes: list[Scene], plot: Plot) -> None:
        """It takes the words and working that lead up to it."""
        last, scene = scenes[-1], Scene(self._figure(plot, PLOT_BESIDE))
        if not (last.aside or last.shows_sums):
            while last.entries and self._needs(last.entries[-1]) <= scene.width:
                scene.entries.insert(0, last.entries.pop())
        scenes.append(scene)

    def _figure(self, plot: Plot, width: float) -> Figure:
        drawing = draw_plot(plot, width, screen.HEIGHT, screen.SMALLEST, self.decimal_mark)
        return Figure(plot, drawing, self.decimal_mark)

    def _needs(self, entry: Entry) -> float:
        """The narrowest column that will do for it."""
        match entry:
            case Equation():
                return max(
                    Equations([entry], LEAST_FORMULA, self.decimal_mark).narrowest, screen.NARROWEST_COLUMN
                )
            case Paragraph():
                return screen.NARROWEST_COLUMN
        return screen.WIDTH
