"""Word files: each document is written on its own, then they are joined into files."""

from worksheet.assignment.assignment import Assignment
from worksheet.formats.docx.document import write_document
from worksheet.formats.docx.package import save
from worksheet.formats.job import Job, output_file_names
from worksheet.sheets.output_files import distinct_documents, output_files


def files(assignment: Assignment) -> list[str]:
    return output_file_names(assignment, ".docx")


def write(job: Job) -> None:
    every = output_files(job.assignment)
    wanted = distinct_documents(every)
    documents = dict(zip(wanted, job.map(write_document, wanted), strict=True))
    for output_file in every:
        save(
            job.spec, [documents[one] for one in output_file.documents], job.path(f"{output_file.stem}.docx")
        )
