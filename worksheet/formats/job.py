"""What a format's writer is given."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TypeVar

from worksheet.assignment.assignment import Assignment, AssignmentSpec
from worksheet.sheets.output_files import output_files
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
    def spec(self) -> AssignmentSpec:
        return self.assignment.spec

    def path(self, name: str) -> Path:
        """Where to write a file, with its folder made."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    def warn_of_missing(self, characters: set[str]) -> None:
        """One warning for each student whose name has a character that no font has, and one for the rest."""
        names = dict.fromkeys(copy.name for copy in self.assignment.copies)
        places = {f" in the name {name}": characters.intersection(name) for name in names}
        for where, own in (places | {"": characters.difference(*names)}).items():
            codes = ", ".join(f"U+{ord(character):04X}" for character in sorted(own))
            if own:
                self.warnings.append(
                    f"No installed font has {codes}{where}, so that will not print. "
                    "Install a font that has it, such as one of the Noto fonts, and reprint."
                )

    def map(
        self, work: Callable[[AssignmentSpec, Item], Outcome], items: Sequence[Item]
    ) -> Iterator[Outcome]:
        """Call `work(spec, item)` for each item, on several cores if the job is large."""
        return self.workers.map(partial(work, self.spec), items)


def output_file_names(assignment: Assignment, suffix: str) -> list[str]:
    return [output_file.stem + suffix for output_file in output_files(assignment)]


def in_batches(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
