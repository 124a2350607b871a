"""The sum of the squared errors."""

from worksheet.content.answers import SentenceAnswer
from worksheet.content.blocks import Paragraph
from worksheet.problem.marking import number_answer
from worksheet.problem.problem import Problem
from worksheet.problem.task import Task
from worksheet.tasks.shared.spread import SSE, acceptable_sse, sse


def work(problem: Problem) -> Task:
    say, quantity = problem.say, sse(problem)
    precision = problem.digits.of(quantity.value)
    answer = number_answer("sse", SSE, quantity.value, precision, also=acceptable_sse(problem))
    reading = say("tasks.sse.reading" if problem.fit.sse else "tasks.sse.perfect", value=answer.shown)
    steps = [*problem.shown_steps.result(quantity, precision), Paragraph(reading, "answer")]
    return Task(say("tasks.sse.question"), steps, [answer, SentenceAnswer(say("tasks.sse.label"), reading)])
