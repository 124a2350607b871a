"""Predict y at given values of x."""

from fractions import Fraction

from worksheet.content.answers import Answer, ChoiceAnswer
from worksheet.content.blocks import Block, Paragraph
from worksheet.content.plot import Frame, Mark, Marker, Segment
from worksheet.content.text import Strong
from worksheet.maths import slips
from worksheet.maths.formula import At
from worksheet.maths.rounding import decimal
from worksheet.problem.marking import number_answer, with_slips
from worksheet.problem.plots import point
from worksheet.problem.problem import Problem
from worksheet.problem.task import Task
from worksheet.tasks.shared.predictions import asked_when, printed_equation_note


def work(problem: Problem) -> Task:
    say, asked = problem.say, problem.version.predict
    frame = problem.plots.frame_with(asked)
    steps, marks = problem.need_line(), list[Mark](problem.plots.line(frame=frame))
    answers: list[Answer] = []
    for number, x in enumerate(asked, 1):
        own_steps, own_answers = _predict(problem, x, number)
        steps += own_steps
        answers += own_answers
        marks += _mark(problem, x, frame)
    question = "tasks.predict.question" if len(asked) == 1 else "tasks.predict.question_several"
    return Task(
        say(question, when=asked_when(problem, asked)),
        [
            *steps,
            *printed_equation_note(problem, asked),
            problem.plots.scatter(say("plots.predictions"), *marks, frame=frame),
        ],
        answers,
    )


def _predict(problem: Problem, x: Fraction, number: int) -> tuple[list[Block], list[Answer]]:
    line, precision, span = problem.line, problem.digits.y, problem.fit.x_span
    say = problem.say.knowing(value=x, low=span.low, high=span.high, number=number)
    label = At(line.letters[0], decimal(x))
    kinds = say.words("tasks.predict.interpolation"), say.words("tasks.predict.extrapolation")
    kind, sentence = (kinds[0], "inside") if span.holds(x) else (kinds[1], "outside")
    answer = number_answer(
        f"prediction@{decimal(x)}",
        label,
        line.in_use.at(x),
        precision,
        exact=problem.fit.line.at(x),
        also=(other.at(x) for other in line.acceptable),
        heading=say("tasks.predict.heading"),
    )
    return [
        *problem.shown_steps.answer(label, line.at(x), precision),
        Paragraph(say(f"tasks.predict.{sentence}", kind=Strong(kind))),
    ], [
        with_slips(answer, lambda: slips.in_prediction(x, line.by_route), say),
        ChoiceAnswer(
            say("tasks.predict.kind"),
            say("tasks.predict.kind_heading"),
            kind,
            kinds,
            say("tasks.predict.kind_prompt"),
        ),
    ]


def _mark(problem: Problem, x: Fraction, frame: Frame) -> list[Mark]:
    y = problem.fit.line.at(x)
    at = point(x, y)
    return [
        Segment(point(x, frame.y.start), at, "guide"),
        Segment(point(frame.x.start, y), at, "guide"),
        Marker(at, "diamond", problem.pair(x, problem.digits.y.show(problem.line.in_use.at(x)))),
    ]
