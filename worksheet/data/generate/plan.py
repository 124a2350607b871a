"""Everything that the versions of one problem have in common, counted in whole steps of the grid."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import ceil

from worksheet.data.generate.goal import Goal
from worksheet.data.generate.story import Bend, Scale
from worksheet.options.model import Shape

X_MARGIN = 0.07  # of the window: room for a prediction outside the data
Y_MARGIN = 0.03  # of the window: room for a rounded equation to miss without crossing a bound


@dataclass(frozen=True)
class Ruler:
    """A window whose ends, like the values drawn in it, are counted in steps from zero."""

    low: int
    high: int
    step: Fraction

    @classmethod
    def of(cls, scale: Scale) -> "Ruler":
        step = Fraction(scale.step)
        low, high = scale.ends
        return cls(low // step, high // step, step)

    @property
    def length(self) -> int:
        return self.high - self.low

    def values(self, steps: list[int]) -> tuple[Fraction, ...]:
        numerator, denominator = self.step.as_integer_ratio()
        return tuple(Fraction(count * numerator, denominator) for count in steps)


@dataclass(frozen=True)
class Plan:
    x: Ruler
    y: Ruler
    points: int
    goal: Goal
    shape: Shape = "line"
    bend: Bend = "levels-off"
    clean: bool = False

    @cached_property
    def columns(self) -> range:
        """Where x may fall."""
        margin = ceil(X_MARGIN * self.x.length)
        return range(self.x.low + margin, self.x.high - margin + 1)

    @cached_property
    def heights(self) -> tuple[float, float]:
        """Between which the points, and their line from edge to edge, must stay."""
        margin = Y_MARGIN * self.y.length
        return self.y.low + margin, self.y.high - margin
