"""What TeX makes of the source, read back from the PDFs."""

import shutil
import subprocess
from unicodedata import normalize

import pytest
from pypdf import PdfReader

import worksheet
from tests.helpers import DECK, HOSTILE, SAMPLES, pdf_pages, pdf_text
from worksheet.errors import WorksheetError
from worksheet.render import fonts

pytestmark = pytest.mark.skipif(
    not (shutil.which("lualatex") and shutil.which("pdflatex")), reason="TeX is not installed"
)
NO_FONT_HAS = "\U00011000"  # a Brahmi sign


def compiled(source, program):
    """Once only, and with nothing running over a margin."""
    command = [program, "--interaction=nonstopmode", "--halt-on-error", source.name]
    run = subprocess.run(command, cwd=source.parent, capture_output=True, timeout=120, check=False)
    log = source.with_suffix(".log").read_text(errors="replace")
    assert run.returncode == 0, log[-1500:]
    assert [line for line in log.splitlines() if line.startswith(("Overfull", "Missing character"))] == []
    return source.with_suffix(".pdf")


def roster(folder, *names):
    (path := folder / "roster.txt").write_text("\n".join(names), encoding="utf-8")
    return path


def squeezed(text):
    """TeX writes no spaces into a PDF, and one glyph may stand for two equivalent characters."""
    return normalize("NFC", "".join(text.split()))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_deck_takes_two_pages_and_two(tmp_path, paper):
    worksheet.build(SAMPLES / "slide-deck.toml", engine="latex", paper=paper, output=tmp_path)
    for name in ("handout", "solutions"):
        footers = [squeezed(page)[-8:] for page in pdf_pages(tmp_path / f"{name}.pdf")]
        assert footers == ["page1of2", "page2of2"]
    solutions = squeezed(pdf_text(tmp_path / "solutions.pdf"))
    for number in ("932", "1732", "3048", "1172", "1890.04", "0.92", "0.57x+1.07", "9.05", "5.63", "1.77"):
        assert number in solutions


def test_names_print_as_typed_and_a_missing_character_stops_nobody(tmp_path):
    names = ["Łukasz Żak", "Nguyễn Thị Hà", HOSTILE, "[Ann] O'Hara--Lee", f"Bo {NO_FONT_HAS}"]
    options = {"tasks": ["line"], "engine": "latex", "jobs": 1}
    result = worksheet.solve(DECK, roster=roster(tmp_path, *names), output=tmp_path / "out", **options)
    pages = pdf_pages(result.folder / "handout.pdf")
    assert len(pages) == len(names)
    for name, page in zip(names[:-1], pages, strict=False):
        assert squeezed(page).count(squeezed(name)) == 2
    assert bool(fonts.missing(NO_FONT_HAS)) == any(names[-1] in warning for warning in result.warnings)


def test_chinese_comes_from_a_system_font_and_the_file_compiles_without_it(tmp_path):
    if not (families := fonts.system_families("李明")):
        pytest.skip("no Chinese font is installed")
    folder = tmp_path / "out"
    worksheet.solve(DECK, title="李明 Lee", tasks=["line"], format=["tex"], output=folder)
    source = folder / "handout.tex"
    assert "李明Lee" in squeezed(pdf_text(compiled(source, "lualatex")))

    elsewhere = source.read_text(encoding="utf-8").replace(families[0], "Absent Font").replace("李明", "")
    source.write_text(elsewhere, encoding="utf-8")
    assert pdf_text(compiled(source, "lualatex")).startswith("Lee")


def test_a_duplex_class_set_has_blank_backs_and_bookmarks(tmp_path):
    names, folder = ["Łukasz Żak", "Zoë R&D_50%"], tmp_path / "out"
    options = {"tasks": ["line"], "duplex": True, "format": ["tex"]}
    worksheet.solve(DECK, roster=roster(tmp_path, *names), output=folder, **options)
    pdf = compiled(folder / "handout.tex", "pdflatex")
    assert [page[-11:] for page in pdf_pages(pdf)] == ["page 1 of 1", ""] * 2
    reader = PdfReader(pdf)
    marks = [(mark.title, reader.get_destination_page_number(mark)) for mark in reader.outline]
    assert marks == [(names[0], 0), (names[1], 2)]


@pytest.mark.parametrize(
    "options",
    [
        {"style": "covariance", "support": "guided", "large_print": True},
        {"style": "triola", "points": 50, "paper": "letter"},
    ],
    ids=["large print", "long tables"],
)
def test_every_task_fits_the_page(tmp_path, options):
    everything = {"tasks": ["all"], "reminder": True, "why": True, "versions": 2, "seed": 1}
    worksheet.generate(format=["tex"], output=tmp_path, **everything, **options)
    for name in ("handout", "solutions", "key", "marking-guide"):
        pages = pdf_pages(compiled(tmp_path / f"{name}.tex", "pdflatex"))
        assert all(len(page) > len("Version 1 · ABCDE page 10 of 10") for page in pages)


def test_a_template_cannot_run_a_program(tmp_path):
    (own := tmp_path / "own" / "tex").mkdir(parents=True)
    (own / "header.tex").write_text(
        r"\errmessage{shell escape is \directlua{tex.print(status.shell_escape)}}"
    )
    with pytest.raises(WorksheetError, match="lualatex stopped: shell escape is 0"):
        worksheet.solve(DECK, tasks=["line"], engine="latex", templates=own.parent, output=tmp_path / "out")
    assert not (tmp_path / "out").exists()
