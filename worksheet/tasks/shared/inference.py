"""What the test and the confidence interval have in common."""

from worksheet.content.text import Text
from worksheet.content.wording import Wording
from worksheet.maths.formula import Quantity, Root, Symbol, given, worked
from worksheet.maths.student_t import critical_t
from worksheet.problem.problem import Problem
from worksheet.tasks.shared.spread import s

T = Symbol("t")


def critical(problem: Problem) -> Quantity:
    return given(Symbol("t", "c"), critical_t(problem.options.confidence, problem.fit.n - 2))


def slope_error(problem: Problem) -> Quantity:
    return worked(Symbol("SE"), s(problem) / Root(problem.centred[0]))


def obstacle(problem: Problem) -> Text:
    """Why nothing can be inferred from this data, if that is so."""
    if problem.fit.r is None:
        return problem.say("undefined.r")
    return () if problem.fit.sse else problem.say("undefined.t")


def with_levels(problem: Problem) -> Wording:
    confidence = problem.options.confidence
    return problem.say.knowing(confidence=confidence, level=100 - confidence, freedom=problem.fit.n - 2)
