"""One module for each format, named as in `--format`, and imported only when it is asked for.

Each has two functions:

    files(assignment) -> list[str]   the files that it will write, so that none is replaced by surprise
    write(job) -> None               write them into `job.folder`
"""

from importlib import import_module
from typing import Protocol, cast

from worksheet.assignment.assignment import Assignment
from worksheet.formats.job import Job


class Writer(Protocol):
    def files(self, assignment: Assignment) -> list[str]: ...

    def write(self, job: Job) -> None: ...


def writer(name: str) -> Writer:
    return cast(Writer, import_module(f"{__name__}.{name}"))
