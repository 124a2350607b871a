"""One module for each task, named as in wording.toml, each with a function `work(problem) -> Task`.

A task that shows data other than the student's names it in `EXTRAS`, with the r to draw it for (None
for another sample like the problem's own). The assignment draws that data once and records it.
"""

from collections.abc import Mapping
from importlib import import_module
from types import ModuleType

from worksheet.problem.problem import Problem
from worksheet.problem.task import Task


def work(name: str, problem: Problem) -> Task:
    task: Task = _module(name).work(problem)
    return task


def extras(name: str) -> Mapping[str, float | None]:
    return getattr(_module(name), "EXTRAS", {})


def _module(name: str) -> ModuleType:
    return import_module(f"{__name__}.{name.replace('-', '_')}")
