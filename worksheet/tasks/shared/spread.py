"""How far the points lie from the line: SSE and s, always from the unrounded line."""

from fractions import Fraction

from worksheet.maths.exact import Exact, square_root
from worksheet.maths.formula import Formula, Quantity, Root, Simplified, Square, Symbol, worked
from worksheet.maths.rounding import decimal
from worksheet.problem.problem import Problem

SSE, S = Symbol("SSE"), Symbol("s")


def sse(problem: Problem) -> Quantity:
    sxx, syy, sxy = problem.centred
    return worked(SSE, syy - Square(sxy) / sxx)


def freedom(problem: Problem) -> Formula:
    return problem.statistics.n - decimal(2)


def s(problem: Problem) -> Quantity:
    return worked(S, Root(sse(problem) / Simplified(freedom(problem))))


def acceptable_sse(problem: Problem) -> list[Exact]:
    """A student may add up the squared errors of a rounded line, or go on from a rounded SSE."""
    values = [problem.fit.sse_about(line) for line in problem.line.acceptable]
    return [*values, *(problem.digits.of(value).show(value).evaluate() for value in values)]


def acceptable_s(problem: Problem) -> list[Exact]:
    return [square_root(value / Fraction(problem.fit.n - 2)) for value in acceptable_sse(problem)]
