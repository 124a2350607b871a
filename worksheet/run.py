"""One run: from an assignment to the files in its folder."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from worksheet import formats
from worksheet.assignment.assignment import Assignment
from worksheet.assignment.file import FILE_NAME, AssignmentFile, read_assignment
from worksheet.errors import WorksheetError
from worksheet.folder import Folder
from worksheet.formats.job import Job
from worksheet.formats.json import describe
from worksheet.gc_pause import gc_paused
from worksheet.summary import notes_on_tests, precision_warnings, results
from worksheet.workers import Progress, Workers, can_fork, cores

PRINTABLE = {"pdf", "html", "tex", "docx"}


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
        return [describe(self._assignment.spec, copy) for copy in self._assignment.copies]


@gc_paused()
def run(assignment: Assignment, progress: Progress | None = None) -> Result:
    options = assignment.spec.options
    folder = Folder(options.output, options.force, assignment.sources)
    earlier = _earlier_copy(folder, assignment.file)
    writers = _writers(assignment, folder, keep_companions=earlier is not None and not options.force)
    names = [name for writer in writers for name in writer.files(assignment)]
    folder.check_free(names if earlier else [*names, FILE_NAME])

    # A spawned worker runs the calling script again, so from Python that has to be asked for.
    jobs = options.jobs or (cores() if can_fork() else 1)
    with folder.staging() as stage:
        (scratch := stage / "scratch").mkdir()
        with Workers(jobs, len(assignment.copies), progress) as workers:
            job = Job(assignment, stage / "finished", scratch, workers)
            for writer in writers:
                writer.write(job)
        # The saved set may grow, but never shrinks.
        same = earlier is not None and earlier.record == assignment.file.record
        if earlier is None or (earlier.is_part_of(assignment.file) and (options.force or not same)):
            job.path(FILE_NAME).write_text(str(assignment.file), encoding="utf-8")
        path, files = folder.publish(job.folder, may_replace=[FILE_NAME] if earlier else [])

    if earlier is None and (others := folder.others_like(files)):
        more = f" and {len(others) - 1} more" if len(others) > 1 else ""
        job.warnings.append(f"Left from an earlier run, perhaps with other numbers: {others[0]}{more}.")
    notes = (*assignment.notes, *results(assignment), *notes_on_tests(assignment), *job.notes)
    return Result(
        path, tuple(files), notes, (*precision_warnings(assignment), *dict.fromkeys(job.warnings)), assignment
    )


def _earlier_copy(folder: Folder, new: AssignmentFile) -> AssignmentFile | None:
    """The assignment file that is in the folder already, if it is of this same assignment."""
    if not (folder.path and folder.holds(FILE_NAME)):
        return None
    try:
        old = read_assignment(folder.path / FILE_NAME)
    except WorksheetError:
        return None
    return old if old.is_part_of(new) or new.is_part_of(old) else None


def _writers(assignment: Assignment, folder: Folder, keep_companions: bool) -> list[formats.Writer]:
    """Companions come with several formats, so a second format finds them there already."""
    asked = assignment.spec.options.format
    for_a_class = len(assignment.copies) > 1 and not PRINTABLE.isdisjoint(asked)
    companions = map(formats.writer, ["points", "spreadsheet"] if for_a_class else ["points"])
    return [
        *map(formats.writer, asked),
        *(
            one
            for one in companions
            if not (keep_companions and all(map(folder.holds, one.files(assignment))))
        ),
    ]
