"""The versions and tasks of an assignment, as a quiz asks them."""

from collections.abc import Sequence
from dataclasses import replace

from worksheet.assignment.assignment import Assignment, Design, Sheet
from worksheet.content.answers import ChoiceAnswer, NumberAnswer
from worksheet.content.wording import Wording
from worksheet.formats.job import in_batches
from worksheet.problem.task import Task
from worksheet.sheets.document import dotted
from worksheet.sheets.worked import WorkedProblem, work_problem

BATCH = 5  # versions


def batches(assignment: Assignment) -> list[Sequence[Sheet]]:
    """One sheet for each set of numbers, however many students share it."""
    distinct: dict[object, Sheet] = {}
    for sheet in assignment.sheets:
        distinct.setdefault(sheet.versions, sheet)
    return in_batches(list(distinct.values()), BATCH)


def version_name(design: Design, sheet: Sheet) -> str:
    """Enough to find its row in the key, and never a student's name."""
    version = design.wording.words("sheet.version", label=sheet.label)
    return dotted(version if design.several_versions else "", sheet.code)


def markable(task: Task) -> list[NumberAnswer | ChoiceAnswer]:
    return [answer for answer in task.answers if isinstance(answer, NumberAnswer | ChoiceAnswer)]


def markable_tasks(worked: WorkedProblem) -> list[str]:
    return [name for name, task in worked.tasks.items() if markable(task)]


def reworked(worked: WorkedProblem, tasks: Sequence[str]) -> WorkedProblem:
    """These tasks alone, so that their solution leans on no step of a task that the student does not see."""
    setting = worked.problem.setting
    sentences = {**setting.wording.sentences, **setting.wording.under("quiz.instead")}
    alone = replace(
        setting,
        tasks=tuple(tasks),
        options=replace(setting.options, question=()),
        wording=Wording(sentences, setting.wording.known),
    )
    return work_problem(alone, worked.problem.version, worked.position)
