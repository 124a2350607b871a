"""One version of one problem, ready for its tasks."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from worksheet.content.blocks import Block, Paragraph, Table, Working
from worksheet.content.text import Text
from worksheet.maths.exact import Exact
from worksheet.maths.fit import Fit
from worksheet.maths.formula import Formula, Quantity, Total, X, Y, worked
from worksheet.maths.methods import DX, DXX, DXY, DY, DYY, METHODS, XX, XY, YY, R, Statistics
from worksheet.maths.rounding import Precision, round_to
from worksheet.problem.digits import Digits
from worksheet.problem.line import WorkedLine
from worksheet.problem.notebook import Notebook
from worksheet.problem.phrases import Phrases
from worksheet.problem.plots import Plots
from worksheet.problem.setting import Setting, Version
from worksheet.problem.tables import MOST_BY_HAND, Column, data_table, working_table


class Problem:
    def __init__(self, setting: Setting, version: Version) -> None:
        self.setting, self.version, self.options = setting, version, setting.options
        self.dataset = dataset = version.dataset
        self.points = list(zip(dataset.x, dataset.y, strict=True))
        self.fit = Fit.of(dataset.x, dataset.y)
        self.too_many = self.fit.n > MOST_BY_HAND
        self.sums_given = self.too_many or self.options.support == "sums"

        self.statistics = Statistics(self.fit, () if self.sums_given else self.points)
        self.method = method = METHODS[setting.style.method](self.statistics)
        self.digits = Digits(setting, self.fit)
        self.line = WorkedLine(
            setting, self.fit, self.digits.line, setting.letters, method.slope, method.intercept
        )

        self.x = Phrases(dataset.x_variable, X, setting.wording)
        self.y = Phrases(dataset.y_variable, Y, setting.wording)
        predicted, slope, intercept = setting.letters
        self.say = setting.wording.knowing(
            **setting.style.words,
            y_hat=predicted,
            m=slope,
            b=intercept,
            form=self.line.form(slope * X, intercept),
            the_x=self.x.subject,
            the_y=self.y.subject,
            y_noun=self.y.noun,
        )
        self.plots = Plots(self.fit, self.points, (self.x, self.y), version.predict)

        self.notebook = Notebook(self._precision_of)
        self.notebook.read_from({Total(column): self._sums_table for column in (XX, YY, XY)})
        self.notebook.read_from({Total(column): self._deviations_table for column in (DXX, DYY, DXY)})

    @cached_property
    def r(self) -> Quantity:
        return worked(R, self.method.r)

    @property
    def centred(self) -> tuple[Quantity, Quantity, Quantity]:
        """Sxx, Syy and Sxy, under the method's own names if it has them."""
        return self.method.centred or self.statistics.s_sums

    @property
    def data_table(self) -> Table:
        return data_table((self.x.title, self.y.title), (self.dataset.x, self.dataset.y))

    def table(self, columns: Mapping[Formula, Column], *, sums: bool = True) -> Table:
        """The columns x and y, and then these."""
        sum_x, sum_y = (self.fit.sum_x, self.fit.sum_y) if sums else (None, None)
        first: dict[Formula, Column] = {X: Column(lambda x, _: x, sum_x), Y: Column(lambda _, y: y, sum_y)}
        return working_table(self.points, first | dict(columns), self.say)

    def need_line(self) -> list[Block]:
        """Work out the equation, unless an earlier task has."""
        steps = self.notebook.prepare(*self.line.coefficients)
        if self.notebook.first_time(self.line.letters[0]):
            steps.append(Working((replace(self.line.equation, final=False),)))
        return steps

    def pair(self, x: Formula | Fraction, y: Formula | Fraction) -> Text:
        return self.say(f"phrases.pair_{self.setting.style.decimal_mark}", first=x, second=y)

    def _precision_of(self, symbol: Formula, value: Exact) -> Precision:
        if symbol in self.setting.letters:
            return self.digits.line
        return self.digits.r if symbol == R else self.digits.on_the_way(value)

    def _in_style_order(self, xx: Formula, yy: Formula, xy: Formula) -> list[Formula]:
        return [{"x2": xx, "y2": yy, "xy": xy}[name] for name in self.setting.style.columns]

    def _sums_table(self) -> list[Block]:
        if self.options.support == "sums" and not self.too_many:
            return []
        columns = {
            XX: Column(lambda x, _: x * x, self.fit.sum_xx),
            YY: Column(lambda _, y: y * y, self.fit.sum_yy),
            XY: Column(lambda x, y: x * y, self.fit.sum_xy),
        }
        return [self.table({heading: columns[heading] for heading in self._in_style_order(XX, YY, XY)})]

    def _deviations_table(self) -> list[Block]:
        fit, digits = self.fit, self.digits.usual
        mean_x, mean_y = fit.mean_x, fit.mean_y
        products = {
            DXX: Column(lambda x, _: (x - mean_x) ** 2, fit.sxx, digits.keeping(3, fit.sxx)),
            DYY: Column(lambda _, y: (y - mean_y) ** 2, fit.syy, digits.keeping(3, fit.syy)),
            DXY: Column(lambda x, y: (x - mean_x) * (y - mean_y), fit.sxy, digits.keeping(3, fit.sxy)),
        }
        columns = {
            DX: Column(lambda x, _: x - mean_x, None, digits.keeping(3, fit.x_span.width)),
            DY: Column(lambda _, y: y - mean_y, None, digits.keeping(3, fit.y_span.width)),
        } | {heading: products[heading] for heading in self._in_style_order(DXX, DYY, DXY)}
        steps = [*self.notebook.prepare(*self.statistics.means), self.table(columns)]
        ends_soon = all(round_to(mean, 1).value == mean for mean in (mean_x, mean_y))
        return (
            steps if ends_soon or digits.fractions else [*steps, Paragraph(self.say("table.rounded"), "note")]
        )
