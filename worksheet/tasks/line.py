"""Find the slope, the intercept and the equation."""

from worksheet.content.blocks import Paragraph
from worksheet.maths import slips
from worksheet.problem.marking import with_slips
from worksheet.problem.problem import Problem
from worksheet.problem.task import Task
from worksheet.tasks.shared.coefficients import equation_answer, line_answers, line_steps


def work(problem: Problem) -> Task:
    say, fit, line, data = problem.say, problem.fit, problem.line, problem.dataset
    steps = line_steps(line, problem.shown_steps)
    if fit.r is None and problem.spec.style.method == "r-sd":
        steps.insert(0, Paragraph(say("tasks.line.without_r"), "note"))
    slope, intercept = line_answers(line)
    return Task(
        say("tasks.line.question"),
        steps,
        [
            with_slips(slope, lambda: slips.in_slope(fit, data.x, data.y), say),
            with_slips(intercept, lambda: slips.in_intercept(fit, line.by_route), say),
            equation_answer(line),
        ],
    )
