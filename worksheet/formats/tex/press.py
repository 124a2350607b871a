"""Print a batch of documents into one PDF, with one run of lualatex."""

import re
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from worksheet.assignment.assignment import AssignmentSpec
from worksheet.errors import WorksheetError
from worksheet.formats.pdf.binding import Printed
from worksheet.formats.tex import figures, fonts, lualatex
from worksheet.formats.tex.source import file_source, sheet_source
from worksheet.sheets.output_files import DocumentSpec

_PAGE_COUNT = re.compile(r"^Pages in this sheet: (\d+)", re.MULTILINE)
_MISSING_GLYPH = re.compile(r"^Missing character: There is no .*?\(U\+([0-9A-F]+)\)", re.MULTILINE)


def press(spec: AssignmentSpec, parts: Sequence[DocumentSpec]) -> Printed:
    lualatex.find()  # before any figure is painted
    with TemporaryDirectory(prefix="worksheet-", ignore_cleanup_errors=True) as scratch:
        source, folder = Path(scratch, "batch.tex"), Path(scratch, figures.FOLDER)
        fonts.copy_into(folder)
        copies = [sheet_source(spec, part, folder) for part in parts]
        source.write_text(file_source(spec, copies, figures.FOLDER), encoding="utf-8")
        log = lualatex.run(source)
        pdf = source.with_suffix(".pdf").read_bytes()
    page_counts = [int(count) for count in _PAGE_COUNT.findall(log)]
    if len(page_counts) != len(parts):
        raise WorksheetError(
            "Each LaTeX document must be one sheet environment, which logs its number of pages. "
            "Compare your templates with the built-in ones.",
            "templates",
        )
    return Printed(pdf, page_counts, {chr(int(code, 16)) for code in _MISSING_GLYPH.findall(log)})
