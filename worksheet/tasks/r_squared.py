"""The coefficient of determination."""

from worksheet.content.answers import SentenceAnswer
from worksheet.content.blocks import Paragraph
from worksheet.maths.formula import Number, Square
from worksheet.maths.methods import R
from worksheet.problem.marking import number_answer
from worksheet.problem.problem import Problem
from worksheet.problem.task import Task, undefined


def work(problem: Problem) -> Task:
    say, precision, r, label = problem.say, problem.digits.r, problem.fit.r, Square(R)
    question = say("tasks.r-squared.question", r_squared=label)
    if r is None:
        return undefined(question, (label,), say("undefined.r"))
    rounded = precision.round(r * r)
    answer = number_answer("r_squared", label, r * r, precision, also=[precision.round(r).value ** 2])
    reading = say(
        "tasks.r-squared.reading" if problem.fit.sse else "tasks.r-squared.perfect",
        percent=Number(rounded.value * 100, rounded.places - 2),
    )
    steps = [*problem.shown_steps.answer(label, Square(problem.r), precision), Paragraph(reading, "answer")]
    return Task(question, steps, [answer, SentenceAnswer(say("tasks.sse.label"), reading)])
