"""How many digits each answer gets. A default widens where it would mislead; a named one is obeyed."""

from collections.abc import Callable
from functools import cached_property

from worksheet.maths.exact import Exact
from worksheet.maths.fit import Fit
from worksheet.maths.formula import Formula
from worksheet.maths.methods import R
from worksheet.maths.rounding import Precision
from worksheet.maths.routes import is_faithful, resolves, widen_until
from worksheet.problem.spec import ProblemSpec


class Digits:
    def __init__(self, spec: ProblemSpec, fit: Fit) -> None:
        self._setting, self._fit = spec, fit
        self.usual = spec.precision

    def of_line(self, fit: Fit) -> Precision:
        return self.enough(self.usual, lambda precision: is_faithful(fit, precision))

    @cached_property
    def line(self) -> Precision:
        return self.of_line(self._fit)

    @cached_property
    def y(self) -> Precision:
        """For predictions and errors."""
        return self.enough(self.usual, lambda digits: digits.fractions or resolves(self._fit, digits))

    @cached_property
    def x(self) -> Precision:
        return self.enough(self.usual, lambda digits: digits.fractions or resolves(self._fit.swapped, digits))

    @cached_property
    def r(self) -> Precision:
        """For r and r², which are read as decimals, and print as ±1 only when they are."""
        own = self._setting.style.r_decimals
        start = Precision(own) if own and not self._setting.named_precision else self.usual.in_decimals
        return self.enough(start, self._tells_r_from_one)

    def of(self, value: Exact) -> Precision:
        """For any other statistic."""
        return self.usual if self._setting.named_precision else self.usual.keeping(2, value)

    def on_the_way(self, value: Exact) -> Precision:
        """For a result that is no answer, such as a mean."""
        return self.usual.wider(2).keeping(3, value)

    def on_the_way_to(self, symbol: Formula, value: Exact) -> Precision:
        """The slope, the intercept and r look the same whether or not they are asked for."""
        if symbol in self._setting.letters:
            return self.line
        return self.r if symbol == R else self.on_the_way(value)

    @property
    def mislead(self) -> bool:
        return not (is_faithful(self._fit, self.line) and self._tells_r_from_one(self.r))

    def _tells_r_from_one(self, precision: Precision) -> bool:
        r = self._fit.r
        return r is None or not self._fit.sse or abs(precision.round(r).value) < 1

    def enough(self, start: Precision, enough: Callable[[Precision], bool]) -> Precision:
        return start if self._setting.named_precision else widen_until(start, enough)
