"""The size of the page and of the things on it, in points."""

from dataclasses import dataclass
from typing import Self

from worksheet.content.plot import Plot
from worksheet.options.model import Options

MM = 72 / 25.4
PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (612.0, 792.0)}
# What the working space may be multiplied by to fill its pages, roomiest first.
STRETCHES = {"compact": (1.0, 0.8), "normal": (1.6, 1.4, 1.2, 1.0, 0.8, 0.65), "roomy": (1.3, 1.15, 1.0)}
USUAL_TYPE, LARGE_TYPE = 11.0, 18.0


@dataclass(frozen=True)
class Page:
    paper_width: float
    paper_height: float
    size: float  # of the type
    side: float = 16 * MM
    top: float = 14 * MM
    bottom: float = 17 * MM
    stretches: tuple[float, ...] = (1,)

    @classmethod
    def of(cls, options: Options) -> Self:
        size = LARGE_TYPE if options.large_print else USUAL_TYPE
        return cls(*PAPERS[options.paper], size, stretches=STRETCHES[options.space])

    @property
    def width(self) -> float:
        return self.paper_width - 2 * self.side

    @property
    def height(self) -> float:
        return self.paper_height - self.top - self.bottom

    @property
    def large(self) -> bool:
        return self.size >= LARGE_TYPE

    @property
    def small(self) -> float:
        """The size of notes, tables and a plot's lettering. Large print has no small type."""
        return self.size if self.large else 0.88 * self.size

    @property
    def indent(self) -> float:
        """Of what follows a question's number."""
        return 1.8 * self.size

    @property
    def writing_line(self) -> float:
        """8 mm on A4. Letter is shorter, and holds the same number of lines."""
        return 11 * MM if self.large else self.height / 33.5

    @property
    def table_row(self) -> float:
        """Tall enough to write a number in."""
        return 0.86 * self.writing_line

    def plot_size(self, plot: Plot, room: float) -> tuple[float, float]:
        """`room` is the width that it may take."""
        if plot.size == "thumbnail":
            return room, 0.85 * room
        if plot.size == "figure":
            width = room if self.large else min(room, 84 * MM)
            return width, 0.7 * width
        return room, self.height * (0.55 if plot.size == "grid" else 0.3)

    @property
    def lettering(self) -> float:
        return self.size if self.large else 0.8 * self.size
