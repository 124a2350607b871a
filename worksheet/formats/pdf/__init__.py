"""PDF files: documents are printed in batches, on all cores, and then bound into booklets."""

from collections.abc import Iterable
from itertools import accumulate, groupby
from math import ceil

from worksheet.assignment.assignment import Assignment
from worksheet.formats.job import Job, output_file_names
from worksheet.formats.pdf.binding import bind
from worksheet.formats.pdf.press import press_batches
from worksheet.sheets.output_files import ROWS_IN_A_KEY, DocumentSpec, distinct_documents, output_files

# Roughly the milliseconds that each sheet adds to a document of each kind.
EFFORT = {"solutions": 40, "handout": 14, "key": 11, "guide": 8}
MOST_EFFORT = 20_000  # in one batch, for each task of a sheet; this bounds a worker's memory


def files(assignment: Assignment) -> list[str]:
    return output_file_names(assignment, ".pdf")


def write(job: Job) -> None:
    every = output_files(job.assignment)
    tasks = sum(len(spec.tasks) for spec in job.spec.problems)
    batches = _share_out(distinct_documents(every), job.workers.count, tasks)
    if job.spec.options.engine == "latex":
        from worksheet.formats.tex.press import press

        printed = job.map(press, batches)
    else:
        printed = job.workers.counted(press_batches(job, batches), len(batches))
    bind(job, every, zip(batches, printed, strict=True))


def _share_out(parts: Iterable[DocumentSpec], workers: int, tasks: int) -> list[list[DocumentSpec]]:
    """Into batches of equal effort. Documents of one kind stay together, since they have most in common."""
    # A stretch of students at a time, so that each one's problems are worked only once.
    ordered = sorted(parts, key=lambda part: (_stretch(part), -EFFORT[part.kind], part.copies[0].position))
    efforts = list(accumulate(EFFORT[part.kind] * len(part.copies) for part in ordered))
    count = workers * ceil(efforts[-1] * max(tasks, 1) / MOST_EFFORT / workers)
    batches = groupby(
        zip(ordered, efforts, strict=True), key=lambda pair: (pair[1] - 1) * count // efforts[-1]
    )
    return [[part for part, _ in batch] for _, batch in batches]


def _stretch(part: DocumentSpec) -> int:
    return (part.copies[0].position - 1) // ROWS_IN_A_KEY
