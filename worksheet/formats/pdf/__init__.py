"""PDF files: each document is laid out on its own, then they are joined into booklets."""

from worksheet.assignment.assignment import Assignment
from worksheet.formats.job import Job, booklet_files, in_batches
from worksheet.formats.pdf.binding import bind
from worksheet.sheets.booklets import booklets

MOST_IN_A_BATCH = 120  # documents; this bounds a worker's memory


def files(assignment: Assignment) -> list[str]:
    return booklet_files(assignment, ".pdf")


def write(job: Job) -> None:
    if job.design.options.engine == "latex":
        from worksheet.formats.tex.press import press
    else:
        from worksheet.formats.pdf.press import press

    every = booklets(job.assignment)
    parts = sorted(
        {part for booklet in every for part in booklet.parts},
        key=lambda p: (len(p.sheets) == 1, p.sheets[0].position, p.kind),
    )
    batches = in_batches(parts, MOST_IN_A_BATCH)
    bind(job, every, zip(batches, job.map(press, batches), strict=True))
