"""LaTeX files for a teacher to edit, with their figures and fonts in a folder beside them."""

from functools import partial

from worksheet.assignment.assignment import Assignment
from worksheet.formats.job import Job, booklet_files
from worksheet.formats.tex import figures, fonts
from worksheet.formats.tex.source import file_source, sheet_source
from worksheet.sheets.booklets import booklets, distinct_parts, reprint_suffix


def files(assignment: Assignment) -> list[str]:
    """The figures are named only as they are drawn, but their folder is never without these fonts."""
    folder = figures.folder_name(reprint_suffix(assignment))
    return booklet_files(assignment, ".tex") + [f"{folder}/{name}" for name in fonts.shipped()]


def write(job: Job) -> None:
    folder = figures.folder_name(reprint_suffix(job.assignment))
    fonts.copy_into(job.folder / folder)
    every = booklets(job.assignment)
    parts = distinct_parts(every)
    sources = dict(zip(parts, job.map(partial(sheet_source, folder=job.folder / folder), parts), strict=True))
    for booklet in every:
        sheets = [sources[part] for part in booklet.parts]
        source = file_source(
            job.design,
            sheets,
            folder="../" * booklet.stem.count("/") + folder,
            class_set=booklet.is_class_set,
        )
        job.path(f"{booklet.stem}.tex").write_text(source, encoding="utf-8")
    job.warn_of_missing(fonts.missing("".join(set().union(*sources.values()))))
