"""The standard deviation of the residuals."""

from worksheet.content.answers import SentenceAnswer
from worksheet.content.blocks import Paragraph
from worksheet.problem.marking import number_answer
from worksheet.problem.problem import Problem
from worksheet.problem.task import Task
from worksheet.tasks.shared.spread import S, acceptable_s, s


def work(problem: Problem) -> Task:
    say, quantity = problem.say, s(problem)
    precision = problem.digits.of(quantity.value).in_decimals
    answer = number_answer("s", S, quantity.value, precision, also=acceptable_s(problem))
    reading = say(
        "tasks.s.reading" if problem.fit.sse else "tasks.sse.perfect", size=problem.y.change(answer.shown)
    )
    steps = [*problem.shown_steps.result(quantity, precision), Paragraph(reading, "answer")]
    return Task(say("tasks.s.question"), steps, [answer, SentenceAnswer(say("tasks.sse.label"), reading)])
