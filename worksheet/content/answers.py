"""An answer is a number, a choice, a sentence or a drawing."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from worksheet.content.text import Text
from worksheet.maths.formula import Formula, Number
from worksheet.maths.rounding import Precision


class Slip(NamedTuple):
    values: tuple[Number, ...]  # one for each rounding route that differs; none is in the accepted range
    cause: Text


class Limit(NamedTuple):
    sign: Literal["<", ">"]
    number: Number

    @property
    def text(self) -> Text:
        return f"{self.sign}\N{NO-BREAK SPACE}", self.number


@dataclass(frozen=True, slots=True)
class NumberAnswer:
    name: str  # as in answers.json: "prediction@14"
    label: Text  # ŷ(14)
    heading: Text  # the same in every version, for the marking grid: "Prediction 1"
    shown: Formula
    value: float  # unrounded, whatever the route
    precision: Precision | None  # None if the number is copied, not worked out and rounded
    # These are called late, since they depend on what the sheet's other questions ask.
    find_range: Callable[[], tuple[Number, Number]]
    slips: Callable[[], list[Slip]] = list
    limit: Limit | None = None  # printed in its place, where its own digits would not show
    remark: Text = ()  # for whoever marks it

    @property
    def accept(self) -> tuple[Number, Number]:
        return self.find_range()

    @property
    def printed(self) -> Text:
        return self.limit.text if self.limit else (self.shown,)


@dataclass(frozen=True, slots=True)
class ChoiceAnswer:
    label: Text
    heading: Text
    right: str
    choices: tuple[str, ...]
    prompt: Text = ()  # shorter than the label, for a blank that follows the number it is about


@dataclass(frozen=True, slots=True)
class SentenceAnswer:
    label: Text
    model: Text
    short: bool = False  # fits on a blank, as an equation does


@dataclass(frozen=True, slots=True)
class DrawingAnswer:
    label: Text
    model: Text  # what to look for


Answer: TypeAlias = NumberAnswer | ChoiceAnswer | SentenceAnswer | DrawingAnswer
