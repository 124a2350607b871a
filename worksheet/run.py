"""One run: from an assignment to the files in its folder."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from worksheet import formats
from worksheet.assignment.assignment import Assignment
from worksheet.assignment.file import FILE_NAME, AssignmentFile, read_assignment
from worksheet.content.text import plain
from worksheet.errors import WorksheetError
from worksheet.folder import Folder
from worksheet.formats.job import Job
from worksheet.formats.json import describe
from worksheet.maths.methods import R
from worksheet.options.chosen import without
from worksheet.options.model import FILES, names_in
from worksheet.problem.problem import Problem
from worksheet.tasks.shared.coefficients import equation_text
from worksheet.workers import Progress, Workers, can_fork, cores

PRINTABLE = {"pdf", "html", "tex", "docx"}
FEWEST_FOR_WORKERS = 4  # sheets
_HOW_IT_IS_WRITTEN = names_in(FILES) | {"duplex", "paper"}


@dataclass(frozen=True)
class Result:
    folder: Path
    files: tuple[Path, ...]
    notes: tuple[str, ...]  # what was read, the line and r, and how to print
    warnings: tuple[str, ...]
    _assignment: Assignment = field(repr=False)

    @property
    def versions(self) -> list[dict[str, Any]]:
        """Each student's data, answers and working, as in answers.json."""
        return [describe(self._assignment.design, sheet) for sheet in self._assignment.sheets]


def run(assignment: Assignment, progress: Progress | None = None) -> Result:
    options = assignment.design.options
    folder = Folder(options.output, options.force)
    earlier = _earlier_copy(folder, assignment.file)
    # These come with any format, so another format of the same assignment finds them there already.
    companions = [
        "points",
        *["spreadsheet"] * (len(assignment.sheets) > 1 and bool(PRINTABLE & set(options.format))),
    ]
    writers = [formats.writer(name) for name in options.format] + [
        writer
        for writer in map(formats.writer, companions)
        if options.force or not (earlier and all(map(folder.holds, writer.files(assignment))))
    ]
    names = [name for writer in writers for name in writer.files(assignment)]
    folder.check_free(names + [FILE_NAME] * (earlier is None))

    # A spawned worker runs the calling script again, so from Python that has to be asked for.
    jobs = options.jobs or (cores() if can_fork() else 1)
    with folder.staging() as stage:
        (stage / "scratch").mkdir()
        workers = Workers(
            jobs if len(assignment.sheets) >= FEWEST_FOR_WORKERS else 1, stage / "scratch", progress
        )
        job = Job(assignment, stage / "finished", workers.scratch, workers)
        for writer in writers:
            writer.write(job)
        if earlier is None or earlier.record != assignment.file.record:
            job.path(FILE_NAME).write_text(str(assignment.file), encoding="utf-8")
        files = folder.publish(job.folder, may_replace=[FILE_NAME] * (earlier is not None))
    assert folder.path
    notes = (*assignment.notes, *_results(assignment), *job.notes)
    return Result(
        folder.path, tuple(files), notes, (*precision_warnings(assignment), *job.warnings), assignment
    )


def precision_warnings(assignment: Assignment) -> list[str]:
    warnings = []
    for index, setting in enumerate(assignment.design.settings):
        if setting.named_precision:
            versions = {sheet.label: sheet.versions[index] for sheet in assignment.sheets}
            if any(Problem(setting, version).digits.mislead for version in versions.values()):
                which = f" in problem {index + 1}" * (len(assignment.design.settings) > 1)
                warnings.append(
                    f"So few digits mislead{which}: the printed equation strays from the fitted line, "
                    "or r prints as ±1. Leave out --decimals and --significant to get as many as are needed."
                )
    return warnings


def _earlier_copy(folder: Folder, new: AssignmentFile) -> AssignmentFile | None:
    """The folder's assignment file, if it is of this same assignment, so that replacing it loses nothing."""
    if not (folder.path and folder.holds(FILE_NAME)):
        return None
    try:
        old = read_assignment(folder.path / FILE_NAME)
    except WorksheetError:
        return None
    same_choices = old.choices.problems == new.choices.problems and without(
        old.choices.overall, _HOW_IT_IS_WRITTEN
    ) == without(new.choices.overall, _HOW_IT_IS_WRITTEN)
    return old if same_choices and old.record and new.record and old.record.is_part_of(new.record) else None


def _results(assignment: Assignment) -> list[str]:
    """The equation and r of each problem that everyone shares."""
    lines = []
    for index, setting in enumerate(assignment.design.settings):
        version = assignment.sheets[0].versions[index]
        if version.dataset.invented and len({sheet.label for sheet in assignment.sheets}) > 1:
            continue
        problem = Problem(setting, version)
        r = problem.fit.r
        shown = r is not None and problem.digits.r.round(r)
        reading = (R, " = " if shown.value == r else " ≈ ", shown) if shown else (R, " is undefined")
        lines.append(plain((*equation_text(problem.line), ", ", *reading), setting.decimal_mark))
    return lines
