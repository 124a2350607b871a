"""What a format's writer is given."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TypeVar

from worksheet.assignment.assignment import Assignment, Design
from worksheet.sheets.booklets import booklets
from worksheet.workers import Workers

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


@dataclass(frozen=True)
class Job:
    assignment: Assignment
    folder: Path  # empty at the start; what it holds at the end is published
    scratch: Path  # for files along the way
    workers: Workers
    notes: list[str] = field(default_factory=list)  # for the teacher
    warnings: list[str] = field(default_factory=list)

    @property
    def design(self) -> Design:
        return self.assignment.design

    def path(self, name: str) -> Path:
        """Where to write a file, with its folder made."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    def map(self, work: Callable[[Design, Item], Outcome], items: Sequence[Item]) -> Iterator[Outcome]:
        """Call `work(design, item)` for each item, on several cores if the job is large."""
        return self.workers.map(partial(work, self.design), items)


def booklet_files(assignment: Assignment, suffix: str) -> list[str]:
    return [booklet.stem + suffix for booklet in booklets(assignment)]


def in_batches(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
