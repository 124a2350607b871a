"""Compute Pearson's r and read it."""

from worksheet.content.answers import ChoiceAnswer
from worksheet.content.blocks import Paragraph
from worksheet.content.text import Strong
from worksheet.maths import slips
from worksheet.maths.methods import R
from worksheet.problem.marking import number_answer, with_slips
from worksheet.problem.problem import Problem
from worksheet.problem.task import Task, undefined
from worksheet.tasks.shared.pattern import all_readings, reading, trend


def work(problem: Problem) -> Task:
    say, fit, precision = problem.say, problem.fit, problem.digits.r
    question = say("tasks.correlation.question")
    if fit.r is None:
        return undefined(question, (R,), say("undefined.r"))
    label, read = say("tasks.correlation.label"), reading(problem)
    return Task(
        question,
        [
            *problem.shown_steps.answer(R, problem.method.r, precision),
            Paragraph(say("tasks.correlation.reading", reading=Strong(read), trend=trend(problem))),
        ],
        [
            with_slips(number_answer("r", R, fit.r, precision), lambda: slips.in_r(fit), say),
            ChoiceAnswer(label, label, read, all_readings(problem)),
        ],
    )
