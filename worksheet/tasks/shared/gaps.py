"""The gap between the line and an observed point: an error one way round, a residual the other."""

from fractions import Fraction
from typing import Literal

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
from worksheet.tasks.shared.predictions import asked_when, printed_equation_note

Kind = Literal["error", "residual"]


def gap_task(problem: Problem, kind: Kind) -> Task:
    say, line, asked = problem.say, problem.line, problem.version.error_at
    steps = problem.need_line()
    marks: list[Mark] = [Segment(*across(problem.plots.frame, problem.fit.line))]
    answers: list[Answer] = []
    shared = False
    for x in asked:
        predicted = At(line.letters[0], decimal(x))
        steps += problem.notebook.step(predicted, line.at(x), problem.digits.y)
        observed = [y for other, y in problem.points if other == x]
        shared |= len(observed) > 1
        for index, y in enumerate(observed, 1):
            answer = _answer(problem, kind, x, y, f"#{index}" * (index > 1), len(answers) + 1)
            steps += _steps(problem, kind, x, y, answer)
            answers.append(answer)
            ends = point(x, y), point(x, problem.fit.line.at(x))
            marks += [Segment(*ends, "gap", (answer.shown,)), Marker(ends[0], "ring")]
    question = say(f"tasks.{kind}.question", when=asked_when(problem, asked))
    return Task(
        (*question, *say("tasks.error.each")) if shared else question,
        [*steps, *printed_equation_note(problem, asked), problem.plots.scatter(say(f"plots.{kind}"), *marks)],
        answers,
    )


def _answer(problem: Problem, kind: Kind, x: Fraction, y: Fraction, suffix: str, number: int) -> NumberAnswer:
    say, line, sign = problem.say, problem.line, ONE if kind == "error" else -ONE
    # Only a point that shares its x is told apart by its y: the student has to look that up.
    several = problem.dataset.x.count(x) > 1
    where = problem.pair(x, y) if several else say("phrases.equals", letter=problem.x.letter, value=x)
    predictions = [other.at(x) for other in line.acceptable]
    ends = min(predictions), max(predictions)
    answer = number_answer(
        f"{kind}@{decimal(x)}{suffix}",
        say(f"tasks.{kind}.label", where=where),
        sign * (line.in_use.at(x) - y),
        problem.digits.y,
        exact=sign * (problem.fit.line.at(x) - y),
        # A student may well subtract from the prediction as rounded.
        also=(sign * (value - y) for end in ends for value in (end, problem.digits.y.show(end).evaluate())),
        heading=(*say(f"tasks.{kind}.heading"), f" {number}" * (number > 1)),
    )
    return with_slips(answer, lambda: slips.in_sign(sign * (other.at(x) - y) for other in line.by_route), say)


def _steps(problem: Problem, kind: Kind, x: Fraction, y: Fraction, answer: NumberAnswer) -> list[Block]:
    say, precision = problem.say, problem.digits.y
    predicted = Quantity(Symbol(say.words("words.predicted")), problem.line.in_use.at(x))
    actual = given(Symbol(say.words("words.actual")), decimal(y))
    formula = predicted - actual if kind == "error" else actual - predicted
    gap = problem.line.in_use.at(x) - y
    verdict = "on_the_line" if answer.shown.evaluate() == 0 else "too_high" if gap > 0 else "too_low"
    reading = say(
        f"tasks.error.{verdict}", point=problem.pair(x, y), size=problem.y.change(unsigned(answer.shown)[0])
    )
    return [
        *problem.notebook.answer(Symbol(say.words(f"words.{kind}")), formula, precision),
        Paragraph(reading),
    ]
