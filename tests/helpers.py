"""What many tests share."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from worksheet.assignment.assemble import assemble
from worksheet.assignment.file import AssignmentFile
from worksheet.assignment.inputs import Inputs
from worksheet.content.blocks import Paragraph
from worksheet.content.text import plain
from worksheet.errors import WorksheetError
from worksheet.formats.json import describe
from worksheet.options.chosen import Choices, check
from worksheet.options.model import Options
from worksheet.render import weasy
from worksheet.sheets.worked import work_copy

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "samples"
DECK_X = (1, 2, 3, 3, 5, 5, 7, 7, 9, 10, 11, 11, 13, 13)
DECK_Y = (1, 3, 2, 3, 3, 5, 4, 7, 7, 5, 7, 8, 8, 9)
DECK = list(zip(DECK_X, DECK_Y, strict=True))
LESSON = [(1, 2), (2, 1), (4, 3)]
HOSTILE = "R&D_50% #1 {x} \\bye <b>Bo</b> {{ 7*7 }} $a^2$ ~ \"q\" 'r'"
ENGINES = ("typst", "weasyprint", "latex")


def needs(engine):
    """Skip the test where this engine's own programs are not installed."""
    if engine == "latex" and not shutil.which("lualatex"):
        pytest.skip("TeX is not installed")
    if engine == "weasyprint":
        try:
            weasy.load()
        except WorksheetError:
            pytest.skip("Pango is not installed")


def assignment(**options):
    """What the options come to, with nothing written."""
    return assemble(AssignmentFile(Choices({})), check(Options, options), Inputs())


def worked(data=None, **options):
    """The first problem of the first sheet."""
    made = assignment(data=data, **options)
    return work_copy(made.spec, made.copies[0])[0]


def solved(data=None, **options):
    """The same, as answers.json gives it."""
    made = assignment(data=data, **options)
    return describe(made.spec, made.copies[0])["problems"][0]


def words(blocks):
    """The prose of some blocks."""
    return " ".join(plain(block.text) for block in blocks if isinstance(block, Paragraph))


def pdf_pages(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def pdf_text(path):
    return " ".join(pdf_pages(path))


def command(*arguments, **settings):
    """Run the command line in a process of its own."""
    return subprocess.run(
        [sys.executable, "-m", "worksheet", *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        check=False,
        **settings,
    )
