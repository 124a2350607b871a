"""Word files: each document is written on its own, then they are bound into booklets."""

from worksheet.assignment.assignment import Assignment
from worksheet.formats.docx.binding import bind
from worksheet.formats.docx.chapter import write_chapter
from worksheet.formats.job import Job, booklet_files
from worksheet.sheets.booklets import booklets, distinct_parts


def files(assignment: Assignment) -> list[str]:
    return booklet_files(assignment, ".docx")


def write(job: Job) -> None:
    every = booklets(job.assignment)
    parts = distinct_parts(every)
    chapters = dict(zip(parts, job.map(write_chapter, parts), strict=True))
    for booklet in every:
        bind(job.design, [chapters[part] for part in booklet.parts], job.path(f"{booklet.stem}.docx"))
