"""What the test, the confidence interval and the books' rules on predicting have in common."""

from dataclasses import replace
from fractions import Fraction

from worksheet.content.answers import Limit
from worksheet.content.text import Text
from worksheet.content.wording import Wording
from worksheet.maths.exact import is_negative, square_root
from worksheet.maths.formula import Formula, Number, Quantity, Root, Square, Symbol, worked
from worksheet.maths.rounding import Precision, decimal, in_full, round_to
from worksheet.maths.student_t import critical_t
from worksheet.problem.problem import Problem
from worksheet.tasks.shared.spread import s

T = Symbol("t")
T_PLACES, P_PLACES = 3, 4
SMALLEST_P = Fraction(1, 10**P_PLACES)


def table_t(problem: Problem) -> Quantity:
    """A table's critical value. A calculator's is as right."""
    return _from_a_table("critical_t", Symbol("t", "c"), in_full(_exact_t(problem)), T_PLACES)


def table_r(problem: Problem) -> Quantity:
    places, t = table_r_precision(problem).digits, table_t(problem)
    found = _from_a_table("critical_r", Symbol("r", "c"), in_full(exact_r(problem)), places)
    return replace(found, other_ways=(*found.other_ways, t / Root(Square(t) + decimal(problem.fit.n - 2))))


def table_r_precision(problem: Problem) -> Precision:
    """As the course's own table has it, or longer if that would print 1."""
    return Precision(4 if problem.spec.style.test_by == "r-alone" else 3).keeping(1, 1 - exact_r(problem))


def exact_r(problem: Problem) -> Fraction:
    t = _exact_t(problem)
    return Fraction(float(t / square_root(t * t + problem.fit.n - 2)))


def _exact_t(problem: Problem) -> Fraction:
    return critical_t(problem.options.confidence, problem.fit.n - 2)


def _from_a_table(name: str, symbol: Symbol, exact: Formula, places: int) -> Quantity:
    printed = round_to(exact.evaluate(), places)
    return Quantity(name, symbol, printed.value, printed, other_ways=(exact,))


def keep_from_table(problem: Problem, statistic: Quantity, table: Quantity) -> None:
    """So that all honest work comes to the same conclusion."""
    problem.marking.keep_apart(statistic, table.value, -table.value)


def is_significant(problem: Problem) -> bool:
    """By the table that the style reads."""
    fit = problem.fit
    if fit.r is None or not fit.sse:
        return fit.r is not None
    if problem.spec.style.test_by == "t":
        square, limit = fit.sxy**2 / (fit.sxx * fit.variance), table_t(problem).value
    else:
        square, limit = fit.sxy**2 / (fit.sxx * fit.syy), table_r(problem).value
    return not is_negative(square - limit * limit)


def line_is_ruled_out(problem: Problem) -> bool:
    """Whether the style's book says not to predict from this line."""
    has_rule = problem.spec.style.if_not_significant != "predict"
    return has_rule and problem.fit.r is not None and not is_significant(problem)


def p_limit(p: Fraction) -> Limit | None:
    """What is printed for a p-value that would round to 0 or 1."""
    if p < SMALLEST_P:
        return Limit("<", Number(SMALLEST_P, P_PLACES))
    return Limit(">", Number(1 - SMALLEST_P, P_PLACES)) if 1 - SMALLEST_P < p < 1 else None


def slope_error(problem: Problem) -> Quantity:
    return worked("se_slope", Symbol("SE"), s(problem) / Root(problem.centred[0]))


def caution(problem: Problem) -> Text:
    """Inference assumes a straight line with an even spread."""
    return problem.say("pattern.unfit_for_inference") if problem.reading.line_suitable is False else ()


def with_levels(problem: Problem) -> Wording:
    confidence, n = problem.options.confidence, problem.fit.n
    return problem.say.knowing(confidence=confidence, level=100 - confidence, freedom=n - 2, count=n)
