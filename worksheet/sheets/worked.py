"""Work every task of a sheet. All documents and exports start from this."""

from dataclasses import dataclass, replace
from functools import lru_cache

from worksheet import tasks
from worksheet.assignment.assignment import SPARE, Design, Sheet
from worksheet.content.answers import NumberAnswer, SentenceAnswer
from worksheet.content.blocks import Paragraph
from worksheet.options.model import OwnQuestion
from worksheet.problem.problem import Problem
from worksheet.problem.setting import Setting, Version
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
def work_sheet(design: Design, sheet: Sheet) -> tuple[WorkedProblem, ...]:
    pairs = zip(design.settings, sheet.versions, strict=True)
    return tuple(
        work_problem(setting, version, position) for position, (setting, version) in enumerate(pairs, 1)
    )


def work_problem(setting: Setting, version: Version, position: int) -> WorkedProblem:
    problem, options = Problem(setting, version), setting.options
    worked = {name: task for name in setting.tasks if not (task := tasks.work(name, problem)).needless}
    if "all" in options.tasks:
        worked = {name: task for name, task in worked.items() if task.applies}
    own = {
        f"own-{number}": _own_task(problem, question) for number, question in enumerate(options.question, 1)
    }
    return WorkedProblem(problem, worked | own, position)


def work_spare(setting: Setting, position: int) -> WorkedProblem:
    """The same tasks on data that no student has, less those whose answers would be the students' own."""
    names = tuple(name for name in setting.tasks if not tasks.extras(name))
    options = replace(setting.options, question=(), without=None)
    return work_problem(replace(setting, tasks=names, options=options), setting.extras[SPARE], position)


def _own_task(problem: Problem, question: OwnQuestion) -> Task:
    model = (question.answer,)
    return Task(
        (question.text,),
        [Paragraph(model, "answer")],
        [SentenceAnswer(problem.say("own.label"), model)],
        worth=Marks(0, question.marks),
        lines=question.lines,
    )
