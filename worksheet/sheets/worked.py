"""Work every task of a sheet. All documents and exports start from this."""

from dataclasses import dataclass, replace
from functools import lru_cache

from worksheet import tasks
from worksheet.assignment.assignment import SPARE, AssignmentSpec, StudentCopy
from worksheet.content.answers import NumberAnswer, SentenceAnswer
from worksheet.content.blocks import Paragraph
from worksheet.options.model import OwnQuestion
from worksheet.problem.problem import Problem
from worksheet.problem.spec import ProblemSpec, Version
from worksheet.problem.task import Marks, Task


@dataclass(frozen=True)
class WorkedProblem:
    problem: Problem
    tasks: dict[str, Task]  # by name, in order
    position: int  # on the sheet, from 1

    @property
    def numbers(self) -> list[NumberAnswer]:
        return [a for task in self.tasks.values() for a in task.answers if isinstance(a, NumberAnswer)]

    @property
    def marks(self) -> int:
        return sum(sum(task.marks) for task in self.tasks.values())


# A sheet's handout, solutions and row of the key are made close together.
@lru_cache(maxsize=256)
def work_copy(spec: AssignmentSpec, copy: StudentCopy) -> tuple[WorkedProblem, ...]:
    pairs = zip(spec.problems, copy.versions, strict=True)
    return tuple(
        work_problem(problem_spec, version, position)
        for position, (problem_spec, version) in enumerate(pairs, 1)
    )


def work_problem(problem_spec: ProblemSpec, version: Version, position: int) -> WorkedProblem:
    problem, options = Problem(problem_spec, version), problem_spec.options
    worked = {name: task for name in problem_spec.tasks if not (task := tasks.work(name, problem)).needless}
    if "all" in options.tasks:
        worked = {name: task for name, task in worked.items() if task.applies}
    own = {
        f"own-{number}": _own_task(problem, question) for number, question in enumerate(options.question, 1)
    }
    return WorkedProblem(problem, worked | own, position)


def work_spare(problem_spec: ProblemSpec, position: int) -> WorkedProblem:
    """The same tasks on data that no student has, less those whose answers would be the students' own."""
    names = tuple(name for name in problem_spec.tasks if not tasks.extras(name))
    options = replace(problem_spec.options, question=(), without=None)
    return work_problem(
        replace(problem_spec, tasks=names, options=options), problem_spec.extras[SPARE], position
    )


def _own_task(problem: Problem, question: OwnQuestion) -> Task:
    model = (question.answer,)
    return Task(
        (question.text,),
        [Paragraph(model, "answer")],
        [SentenceAnswer(problem.say("own.label"), model)],
        worth=Marks(0, question.marks),
        lines=question.lines,
    )
