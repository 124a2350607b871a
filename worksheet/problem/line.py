"""A fitted line as the sheet's rounding route prints it, carries it and accepts it."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from worksheet.maths.fit import Fit, Line
from worksheet.maths.formula import Formula, Negative, Quantity, Symbol, X, unsigned
from worksheet.maths.rounding import Precision, decimal
from worksheet.maths.routes import ROUTES, line_in_use, printed_line, students_lines
from worksheet.maths.working import Equation, Side
from worksheet.problem.spec import ProblemSpec


@dataclass(frozen=True)
class WorkedLine:
    spec: ProblemSpec
    fit: Fit
    precision: Precision
    letters: tuple[Symbol, Symbol, Symbol]  # for the predicted value, the slope and the intercept
    slope_formula: Formula
    intercept_from: Callable[[Formula], Formula]
    variable: Symbol = X

    @cached_property
    def printed(self) -> Line:
        return printed_line(self.fit, self.precision, self.spec.style.rounding)

    @cached_property
    def in_use(self) -> Line:
        return line_in_use(self.fit, self.precision, self.spec.style.rounding)

    @cached_property
    def by_route(self) -> list[Line]:
        """The lines in use on the three routes, this sheet's first."""
        others = (line_in_use(self.fit, self.precision, route) for route in ROUTES)
        return list(dict.fromkeys([self.in_use, *others]))

    @cached_property
    def acceptable(self) -> list[Line]:
        return students_lines(self.fit, self.precision)

    @cached_property
    def intercept_formula(self) -> Formula:
        carried = self.spec.style.rounding == "carried"
        return self.intercept_from(self._quantity(self.letters[1], self.slope_formula, rounded=carried))

    @cached_property
    def coefficients(self) -> tuple[Quantity, Quantity]:
        """The slope and intercept as predictions use them."""
        _, m, b = self.letters
        rounded = self.spec.style.rounding != "exact"
        return self._quantity(m, self.slope_formula, rounded), self._quantity(
            b, self.intercept_formula, rounded
        )

    def form(self, slope_term: Formula, intercept: Formula) -> Formula:
        return slope_term + intercept if self.spec.style.form == "slope-first" else intercept + slope_term

    def at(self, x: Fraction) -> Formula:
        slope, intercept = self.coefficients
        return self.form(slope * Quantity(self.variable, x, decimal(x)), intercept)

    @cached_property
    def shown(self) -> tuple[Formula, Formula]:
        slope, intercept = (
            self.precision.show(q.evaluate()) for q in (self.slope_formula, self.intercept_formula)
        )
        return slope, intercept

    @cached_property
    def equation(self) -> Equation:
        slope, intercept = self.coefficients
        source = self.form(slope * self.variable, intercept)
        right = self.written(*self.shown)
        return Equation(self.letters[0], (Side("=", right),), source, final=True)

    def written(self, slope: Formula, intercept: Formula) -> Formula:
        """Never 0x, 1x or + −3."""
        if slope.evaluate() == 0:
            return intercept
        size, falling = unsigned(slope)
        term = self.variable if size.evaluate() == 1 else size * self.variable
        if intercept.evaluate() != 0 and self.spec.style.form == "intercept-first":
            return intercept - term if falling else intercept + term
        term = Negative(term) if falling else term
        return term if intercept.evaluate() == 0 else term + intercept

    def _quantity(self, symbol: Symbol, formula: Formula, rounded: bool) -> Quantity:
        exact = formula.evaluate()
        if not rounded:
            return Quantity(symbol, exact, definition=formula)
        written = self.precision.show(exact)
        value = written.evaluate()
        on_rounded_slope = symbol == self.letters[2] and value != self.fit.line.intercept
        return Quantity(symbol, value, written, formula, carried=value != exact or on_rounded_slope)
