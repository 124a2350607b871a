"""Speak of a problem's variables with their own names and units."""

from fractions import Fraction
from unicodedata import category

from worksheet.content.text import Text
from worksheet.content.wording import Wording
from worksheet.data.dataset import Variable
from worksheet.maths.formula import Formula, Number, Symbol, unsigned
from worksheet.maths.rounding import in_full

_NO_SPACE_BEFORE = ("%", "°")


class Phrases:
    def __init__(self, variable: Variable, letter: Symbol, say: Wording) -> None:
        self.variable, self.letter, self._say = variable, letter, say

    @property
    def noun(self) -> Text:
        """As in "the predicted …"."""
        return (self.variable.phrase or self.variable.name or self.letter,)

    @property
    def subject(self) -> Text:
        """A story's phrase takes an article. A column's header could be any words, so it takes none."""
        return self._say("phrases.the", noun=self.noun) if self.variable.phrase else self.noun

    @property
    def title(self) -> Text:
        """For a table's heading or an axis."""
        name, unit = self.variable.name, self.variable.unit
        return (*([f"{name}, "] if name else []), self.letter, *([f" ({unit})"] if unit else []))

    def amount(self, value: Formula | Fraction) -> Text:
        number = in_full(value) if isinstance(value, Fraction) else value
        unit = self._unit_for(number)
        if not unit:
            return (number,)
        if len(unit) == 1 and category(unit) == "Sc":
            size, negative = unsigned(number)
            if isinstance(size, Number) and size.places == 1:
                size = Number(size.value, 2)  # $2.50
            return f"−{unit}" if negative else unit, size
        return number, unit if unit in _NO_SPACE_BEFORE else f"\N{NO-BREAK SPACE}{unit}"

    def change(self, value: Formula | Fraction) -> Text:
        """An amount that is a difference: between percentages, that is not itself a percentage."""
        if self.variable.unit != "%":
            return self.amount(value)
        one = value in (1, Number(Fraction(1)))
        return self._say("phrases.percentage_point" if one else "phrases.percentage_points", amount=value)

    def is_at(self, value: Fraction) -> Text:
        """As in "when the study time is 7 hours", or "when x = 7"."""
        if self.variable.phrase:
            return self._say("phrases.is", subject=self.subject, amount=self.amount(value))
        return self._say("phrases.equals", letter=self.letter, value=value)

    def _unit_for(self, number: Formula) -> str:
        unit = self.variable.unit
        if not (isinstance(number, Number) and abs(number.value) == 1 and not number.places):
            return unit
        plural_word = unit.isalpha() and len(unit) > len("hrs") and not unit.endswith(("ss", "us"))
        guess = unit.removesuffix("es" if unit.endswith("ches") else "s") if plural_word else unit
        return self.variable.unit_one or guess
