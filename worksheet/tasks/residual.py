"""The residual: actual − predicted."""

from worksheet.problem.problem import Problem
from worksheet.problem.task import Task
from worksheet.tasks.shared.gaps import gap_task


def work(problem: Problem) -> Task:
    return gap_task(problem, "residual")
