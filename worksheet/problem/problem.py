"""One version of one problem, ready for its tasks."""

from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from worksheet.content.blocks import Block, Table, Working
from worksheet.content.text import Text
from worksheet.maths.fit import Fit
from worksheet.maths.formula import Formula, Quantity, X, Y, worked
from worksheet.maths.methods import METHODS, R, Statistics
from worksheet.problem.columns import Columns
from worksheet.problem.digits import Digits
from worksheet.problem.line import WorkedLine
from worksheet.problem.phrases import Phrases
from worksheet.problem.plots import Plots
from worksheet.problem.shown_steps import ShownSteps
from worksheet.problem.spec import ProblemSpec, Version
from worksheet.problem.working_tables import MOST_BY_HAND, data_table


class Problem:
    def __init__(self, spec: ProblemSpec, version: Version) -> None:
        self.spec, self.version, self.options = spec, version, spec.options
        self.dataset = dataset = version.dataset
        self.points = list(zip(dataset.x, dataset.y, strict=True))
        self.fit = Fit.of(dataset.x, dataset.y)
        self.too_many = self.fit.n > MOST_BY_HAND
        self.sums_given = self.too_many or self.options.support == "sums"

        self.statistics = Statistics(self.fit, () if self.sums_given else self.points)
        self.method = method = METHODS[spec.style.method](self.statistics)
        self.digits = Digits(spec, self.fit)
        self.line = WorkedLine(spec, self.fit, self.digits.line, spec.letters, method.slope, method.intercept)

        self.x = Phrases(dataset.x_variable, X, spec.wording)
        self.y = Phrases(dataset.y_variable, Y, spec.wording)
        predicted, slope, intercept = spec.letters
        self.say = spec.wording.knowing(
            **spec.style.words,
            y_hat=predicted,
            m=slope,
            b=intercept,
            form=self.line.form(slope * X, intercept),
            the_x=self.x.subject,
            the_y=self.y.subject,
            y_noun=self.y.noun,
        )
        self.plots = Plots(
            self.fit, self.points, (self.x, self.y), version.predict, self.say("plots.scatter", n=self.fit.n)
        )

        self.columns = Columns(spec, self.statistics, self.points, self.say)
        self.shown_steps = ShownSteps(self.digits.on_the_way_to, self.columns.sources)

    @cached_property
    def r(self) -> Quantity:
        return worked(R, self.method.r)

    @cached_property
    def offsets(self) -> list[tuple[float, float]]:
        """Each point less the mean point: subtracted exactly, so that large values lose nothing."""
        return [(float(x - self.fit.mean_x), float(y - self.fit.mean_y)) for x, y in self.points]

    @property
    def centred(self) -> tuple[Quantity, Quantity, Quantity]:
        """Sxx, Syy and Sxy, under the method's own names if it has them."""
        return self.method.centred or self.statistics.s_sums

    @property
    def data_table(self) -> Table:
        return data_table((self.x.title, self.y.title), (self.dataset.x, self.dataset.y))

    def need_line(self) -> list[Block]:
        """Work out the equation, unless an earlier task has."""
        steps = self.shown_steps.prepare(*self.line.coefficients)
        if self.shown_steps.first_time(self.line.letters[0]):
            steps.append(Working((replace(self.line.equation, final=False),)))
        return steps

    def pair(self, x: Formula | Fraction, y: Formula | Fraction) -> Text:
        return self.say(f"phrases.pair_{self.spec.style.decimal_mark}", first=x, second=y)
