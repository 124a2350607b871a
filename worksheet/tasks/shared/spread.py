"""How far the points lie from the line: SSE and s, always from the unrounded line."""

from fractions import Fraction

from worksheet.maths.exact import ZERO, Exact, square_root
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
    """A student may add up the errors of a rounded line, or rounded errors, or go on from a rounded SSE."""
    values = [problem.fit.sse_about(line) for line in problem.line.acceptable]
    if not problem.too_many and not problem.digits.y.fractions:
        written = problem.digits.y.round
        for line in problem.line.by_route:
            squares = [(written(line.at(x)).value - y) ** 2 for x, y in problem.points]
            values += [sum(squares, ZERO), sum((written(square).value for square in squares), ZERO)]
    return [*values, *(problem.digits.of(value).show(value).evaluate() for value in values)]


def acceptable_s(problem: Problem) -> list[Exact]:
    return [square_root(value / Fraction(problem.fit.n - 2)) for value in acceptable_sse(problem)]
