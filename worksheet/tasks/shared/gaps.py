"""The gap between the line and an observed point: an error one way round, a residual the other."""

from fractions import Fraction
from typing import Literal, NamedTuple

from worksheet.content.answers import Answer, NumberAnswer
from worksheet.content.blocks import Block, Paragraph
from worksheet.content.plot import Mark, Marker, Segment
from worksheet.maths import slips
from worksheet.maths.exact import ONE
from worksheet.maths.formula import At, Quantity, Symbol, given, unsigned
from worksheet.maths.rounding import decimal
from worksheet.problem.marking import number_answer, with_slips
from worksheet.problem.plots import across, point
from worksheet.problem.problem import Problem
from worksheet.problem.task import Task
from worksheet.problem.working_tables import shown_rows
from worksheet.tasks.shared.predictions import asked_when, printed_equation_note

Kind = Literal["error", "residual"]


class _Observed(NamedTuple):
    x: Fraction
    y: Fraction
    rank: int  # among the points that share its x, from 1; 0 if it has that x alone


def gap_task(problem: Problem, kind: Kind) -> Task:
    say, line, asked = problem.say, problem.line, problem.version.error_at
    steps = problem.need_line()
    marks: list[Mark] = [Segment(*across(problem.plots.frame, problem.fit.line))]
    answers: list[Answer] = []
    for x in asked:
        steps += problem.shown_steps.step(At(line.letters[0], decimal(x)), line.at(x), problem.digits.y)
        for observed in _points_at(problem, x):
            answer = _answer(problem, kind, observed, len(answers) + 1)
            steps += _steps(problem, kind, observed, answer)
            answers.append(answer)
            ends = point(x, observed.y), point(x, problem.fit.line.at(x))
            marks += [Segment(*ends, "gap", (answer.shown,)), Marker(ends[0], "ring")]
    question = say(f"tasks.{kind}.question", when=asked_when(problem, asked))
    if _from_the_table(problem):
        question += say("tasks.error.in_table")
    elif len(answers) > len(asked):
        question += say("tasks.error.each")
    plot = problem.plots.scatter(say(f"plots.{kind}"), *marks)
    steps += [*printed_equation_note(problem, asked), plot]
    return Task(question, steps, answers, lettered=problem.spec.shared_error_x)


def _from_the_table(problem: Problem) -> bool:
    """In a large dataset, hundreds of points that the sheet does not print may share an x."""
    if not problem.too_many or problem.options.error_at:
        return False
    return {problem.dataset.x[row] for row in shown_rows(problem.fit.n)}.issuperset(problem.version.error_at)


def _points_at(problem: Problem, x: Fraction) -> list[_Observed]:
    rows = shown_rows(problem.fit.n) if _from_the_table(problem) else range(problem.fit.n)
    ys = [problem.dataset.y[row] for row in rows if problem.dataset.x[row] == x]
    return [_Observed(x, y, rank) for rank, y in enumerate(ys, len(ys) > 1)]


def _answer(problem: Problem, kind: Kind, observed: _Observed, number: int) -> NumberAnswer:
    (x, y, rank), say, line = observed, problem.say, problem.line
    sign = ONE if kind == "error" else -ONE
    # Only a point that shares its x is told apart by its y: the student has to look that up.
    where = problem.pair(x, y) if rank else say("phrases.equals", letter=problem.x.letter, value=x)
    predictions = [other.at(x) for other in line.acceptable]
    ends = min(predictions), max(predictions)
    answer = number_answer(
        f"{kind}@{decimal(x)}" + (f"#{rank}" if rank > 1 else ""),
        say(f"tasks.{kind}.label", where=where),
        sign * (line.in_use.at(x) - y),
        problem.digits.y,
        exact=sign * (problem.fit.line.at(x) - y),
        # A student may well subtract from the prediction as rounded.
        also=(sign * (value - y) for end in ends for value in (end, problem.digits.y.show(end).evaluate())),
        heading=(*say(f"tasks.{kind}.heading"), f" {number}" if number > 1 else ""),
    )
    return with_slips(answer, lambda: slips.in_sign(sign * (other.at(x) - y) for other in line.by_route), say)


def _steps(problem: Problem, kind: Kind, observed: _Observed, answer: NumberAnswer) -> list[Block]:
    (x, y, _), say = observed, problem.say
    predicted = Quantity(Symbol(say.words("words.predicted")), prediction := problem.line.in_use.at(x))
    actual = given(Symbol(say.words("words.actual")), decimal(y))
    formula = predicted - actual if kind == "error" else actual - predicted
    verdict = "on_the_line" if answer.shown.evaluate() == 0 else "too_high" if prediction > y else "too_low"
    size = problem.y.change(unsigned(answer.shown)[0])
    return [
        *problem.shown_steps.answer(Symbol(say.words(f"words.{kind}")), formula, problem.digits.y),
        Paragraph(say(f"tasks.error.{verdict}", point=problem.pair(x, y), size=size)),
    ]
