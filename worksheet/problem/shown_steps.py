"""Keep track of what a solution has shown, so that tasks can come in any order.

A task asks for the line that it is about. Whatever that line needs and no earlier task has shown,
such as the table or the slope, is worked out first.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import TypeAlias

from worksheet.content.blocks import Block, Working
from worksheet.content.text import plain
from worksheet.maths.exact import Exact
from worksheet.maths.formula import Formula, Quantity, quantities
from worksheet.maths.rounding import Precision
from worksheet.maths.working import Equation, derive

Source: TypeAlias = Callable[["ShownSteps"], list[Block]]


class ShownSteps:
    def __init__(
        self, precision_of: Callable[[Formula, Exact], Precision], tables: Mapping[Formula, Source]
    ) -> None:
        """`tables` gives the table that each sum is read from."""
        self._precision_of, self._tables = precision_of, tables
        self._shown: set[Formula | Source] = set()

    def answer(self, left: Formula, formula: Formula, precision: Precision) -> list[Block]:
        """The line for a final answer, after all that it needs."""
        return self.step(left, formula, precision, final=True)

    def result(self, quantity: Quantity, precision: Precision) -> list[Block]:
        """The same, for a quantity that has a definition."""
        return self.answer(quantity.symbol, quantity.definition or quantity, precision)

    def step(self, left: Formula, formula: Formula, precision: Precision, final: bool = False) -> list[Block]:
        self._shown.add(left)
        return [*self.prepare(formula), Working((derive(left, formula, precision, final=final),))]

    def prepare(self, *formulas: Formula) -> list[Block]:
        """Show what these formulas use: tables first, then the lines that build on them."""
        tables: list[Block] = []
        lines: list[Equation] = []
        for formula in formulas:
            self._gather(quantities(formula), tables, lines)
        return [*tables, *(Working((line,)) for line in lines)]

    def first_time(self, what: Formula | Source) -> bool:
        new = what not in self._shown
        self._shown.add(what)
        return new

    def _gather(self, needed: Iterable[Quantity], tables: list[Block], lines: list[Equation]) -> None:
        for quantity in sorted(needed, key=lambda quantity: _textbook_order(quantity.symbol)):
            symbol, definition = quantity.symbol, quantity.definition
            if definition is None:
                if (table := self._tables.get(symbol)) and self.first_time(table):
                    tables += table(self)
            elif self.first_time(symbol):
                self._gather(quantities(definition), tables, lines)
                lines.append(derive(symbol, definition, self._precision_of(symbol, quantity.value)))


@cache
def _textbook_order(symbol: Formula) -> tuple[int, str]:
    """Simple symbols first, and x before y."""
    written = plain((symbol,))
    return len(written), written
