"""Word files: each document is written on its own, then they are bound into booklets."""

from worksheet.assignment.assignment import Assignment
from worksheet.formats.docx.binding import bind
from worksheet.formats.docx.chapter import write_chapter
from worksheet.formats.job import Job, output_file_names
from worksheet.sheets.output_files import distinct_documents, output_files


def files(assignment: Assignment) -> list[str]:
    return output_file_names(assignment, ".docx")


def write(job: Job) -> None:
    every = output_files(job.assignment)
    parts = distinct_documents(every)
    chapters = dict(zip(parts, job.map(write_chapter, parts), strict=True))
    for output_file in every:
        bind(
            job.spec, [chapters[part] for part in output_file.documents], job.path(f"{output_file.stem}.docx")
        )
