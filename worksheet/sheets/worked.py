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
from worksheet.sheets.questions import Part, Question


@dataclass(frozen=True)
class WorkedProblem:
    problem: Problem
    questions: tuple[Question, ...]
    position: int  # on the sheet, from 1

    @property
    def tasks(self) -> dict[str, Task]:
        return {question.name: question.task for question in self.questions}

    @property
    def parts(self) -> list[Part]:
        return [part for question in self.questions for part in question.parts]

    @property
    def numbers(self) -> list[NumberAnswer]:
        return [a for task in self.tasks.values() for a in task.answers if isinstance(a, NumberAnswer)]

    @property
    def marks(self) -> int:
        return sum(sum(task.marks) for task in self.tasks.values())


# A sheet's handout, solutions and row of the key are made close together.
@lru_cache(maxsize=128)
def work_copy(spec: AssignmentSpec, copy: StudentCopy) -> tuple[WorkedProblem, ...]:
    """The questions are numbered through the whole sheet."""
    problems: list[WorkedProblem] = []
    for problem_spec, version in zip(spec.problems, copy.versions, strict=True):
        asked = sum(len(earlier.questions) for earlier in problems)
        problems.append(work_problem(problem_spec, version, len(problems) + 1, first_number=asked + 1))
    return tuple(problems)


def work_problem(spec: ProblemSpec, version: Version, position: int, first_number: int = 1) -> WorkedProblem:
    problem, options = Problem(spec, version), spec.options
    worked = {name: task for name in spec.tasks if not (task := tasks.work(name, problem)).needless}
    if "all" in options.tasks:
        worked = {name: task for name, task in worked.items() if task.applies}
    for number, question in enumerate(options.question, 1):
        worked[f"own-{number}"] = _own_task(problem, question)
    numbered = enumerate(worked.items(), first_number)
    return WorkedProblem(problem, tuple(Question(str(n), *named) for n, named in numbered), position)


def work_spare(own: WorkedProblem, prefix: str = "") -> WorkedProblem:
    """The same questions on data that no student has, less those whose answers would be the students' own."""
    spec, numbers = own.problem.spec, {question.name: question.number for question in own.questions}
    names = tuple(name for name in spec.tasks if name in numbers and not tasks.extras(name))
    options = replace(spec.options, question=(), without=None)
    spare = work_problem(replace(spec, tasks=names, options=options), spec.extras[SPARE], own.position)
    questions = (replace(question, number=prefix + numbers[question.name]) for question in spare.questions)
    return replace(spare, questions=tuple(questions))


def _own_task(problem: Problem, question: OwnQuestion) -> Task:
    model = (question.answer,)
    return Task(
        (question.text,),
        [Paragraph(model, "answer")],
        [SentenceAnswer(problem.say("own.label"), model)],
        worth=Marks(0, question.marks),
        lines=question.lines,
    )
