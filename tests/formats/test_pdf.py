"""Read the text back out of the PDFs."""

import os
import re
import shutil
import subprocess

import pytest
from openpyxl import load_workbook
from pypdf import PdfReader

from tests.helpers import DECK, HOSTILE, LESSON, SAMPLES, command, pdf_pages, pdf_text
from worksheet import WorksheetError, build, generate, solve
from worksheet.resources import BUILT_IN

needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler-utils")
WORD = re.compile(r'<word xMin="(\S+)" yMin="(\S+)" xMax="(\S+)" yMax="(\S+)">([^<]*)')
DATASETS = {
    "3 points": LESSON,
    "50 points": [(x, x * 7 % 23 + x) for x in range(50)],
    "negative": [(-4, -81.5), (-1.5, -4), (3, 9), (8, 93.5), (-7, -120)],
    "years": list(zip(range(2019, 2025), [12, 15, 15, 19, 22, 23], strict=True)),
    "prices": [(1050, 182000), (1400, 231500), (980, 170250), (2100, 305000), (1730, 999999)],
    "long numbers": [(1, "123456789012345678.9"), (2, "0.000000012345"), (7, "-99999999999")],
}


def placed_words(path):
    """For each page: every word, and its box in points."""
    listing = subprocess.run(
        ["pdftotext", "-bbox", path, "-"], capture_output=True, encoding="utf-8", check=True
    )
    pages = listing.stdout.split("<page ")[1:]
    return [[(word, *map(float, box)) for *box, word in WORD.findall(page)] for page in pages]


def roster(folder, names):
    (file := folder / "roster.txt").write_text("\n".join(names), "utf-8")
    return file


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_deck_digit_for_digit_on_two_pages_each(tmp_path, paper):
    build(SAMPLES / "slide-deck.toml", output=tmp_path, paper=paper)
    handout, solutions, key = (
        pdf_pages(tmp_path / f"{name}.pdf") for name in ("handout", "solutions", "key")
    )
    assert [len(handout), len(solutions), len(key)] == [2, 2, 1]
    figures = "100 72 932 454 638 1732 3048 1172 1890.04 0.92 0.57 1.07 9.05 5.63 6.77 1.77"
    solved, asked = (set(re.findall(r"\d+(?:\.\d+)?", " ".join(pages))) for pages in (solutions, handout))
    assert set(figures.split()) <= solved
    assert not set(figures.split()) & asked
    assert all(
        words in " ".join(solutions) for words in ("strong positive", "extrapolation", "interpolation")
    )
    assert all(words in key[0] for words in ("1.07 to 1.09", "100 72 932 454 638", "1.48 x and y swapped"))
    assert round(PdfReader(tmp_path / "key.pdf").pages[0].mediabox.width) == {"a4": 595, "letter": 612}[paper]


@needs_poppler
@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("name", DATASETS)
def test_nothing_runs_into_the_margins(tmp_path, name, large_print):
    method = "deviations" if large_print else "sums"
    solve(DATASETS[name], output=tmp_path, large_print=large_print, method=method)
    for kind in ("handout", "solutions", "key"):
        for page in placed_words(tmp_path / f"{kind}.pdf"):
            assert len(page) > 12, "a page holds nothing but its footer"
            assert not [word for word, left, top, right, _ in page if left < 43 or right > 553 or top < 25]


@needs_poppler
def test_pages_set_in_shared_pieces_match_pages_laid_out_whole(tmp_path):
    shutil.copytree(BUILT_IN / "html", tmp_path / "own/html")
    generate(versions=2, seed=2, output=tmp_path / "pieces")
    generate(versions=2, seed=2, output=tmp_path / "whole", templates=tmp_path / "own")
    for name in ("handout.pdf", "solutions.pdf"):
        pieces, whole = (placed_words(tmp_path / folder / name) for folder in ("pieces", "whole"))
        for ours, theirs in zip(pieces, whole, strict=True):
            assert len(ours) == len(theirs)
            for word, left, *_, bottom in ours:
                assert any(
                    w == word and abs(x - left) < 1 and abs(y - bottom) < 5 for w, x, *_, y in theirs
                ), word


def test_a_class_set_for_the_copier(tmp_path):
    names = [f"Pupil {letter}{other}" for letter in "ABCDE" for other in "abcdef"]
    result = generate(
        roster=roster(tmp_path, names), seed=1, output=tmp_path, school="Hill School", due="May 3"
    )
    pages = pdf_pages(tmp_path / "handout.pdf")
    assert len(pages) == 60
    for index, page in enumerate(pages):
        version = result.versions[index // 2]
        assert f"{version['student']} · Version {version['label']} · {version['code']}" in page
        assert f"page {index % 2 + 1} of 2" in page
    assert "Hill School · Due May 3" in pages[0]
    reader = PdfReader(tmp_path / "solutions.pdf")
    assert [reader.get_destination_page_number(mark) for mark in reader.outline] == list(range(0, 60, 2))
    assert "30 handouts of 2 pages: print on both sides, 30 sheets of paper." in result.notes
    assert all(file.stat().st_size < 2_000_000 for file in result.files)

    assert len(pdf_pages(tmp_path / "key.pdf")) <= 2
    rows, guide = pdf_text(tmp_path / "key.pdf").split("Pupil ")[1:], pdf_text(tmp_path / "marking-guide.pdf")
    header, *cells = load_workbook(tmp_path / "key.xlsx").active.values
    for version, row, line in zip(result.versions, rows, cells, strict=True):
        slope = version["problems"][0]["answers"]["slope"]["text"]
        assert slope.replace("-", "−") in row.split()
        assert (line[0], line[header.index("3. m")]) == (version["student"], float(slope))
        assert version["code"] in guide


def test_duplex_starts_every_student_on_a_front_side(tmp_path):
    generate(versions=3, seed=1, tasks="line", duplex=True, output=tmp_path)
    for name in ("handout.pdf", "solutions.pdf"):
        assert ["page 1 of 1" in page for page in pdf_pages(tmp_path / name)] == [True, False] * 3


def test_a_split_handout_holds_no_trace_of_an_answer_or_of_another_student(tmp_path):
    generate(roster=roster(tmp_path, ["Ada", "Bo"]), seed=1, split=True, output=tmp_path)
    path = tmp_path / "handouts/Ada.pdf"
    assert pdf_pages(path) == pdf_pages(tmp_path / "handout.pdf")[:2]
    reader = PdfReader(path)
    objects = (reader.get_object(number) for number in range(1, reader.trailer["/Size"]))
    forms = [item for item in objects if isinstance(item, dict) and item.get("/Subtype") == "/Form"]
    shown = {form.idnum for page in reader.pages for form in page["/Resources"]["/XObject"].values()}
    assert len(forms) == len(shown)


def test_users_text_stays_text(tmp_path):
    names = ["Łukasz Żak", "Nguyễn Thị Hà", HOSTILE, "=1+1"]
    labels = {"x_label": "Cost $a^2$ {x}", "y_label": "<b>{{ 7*7 }}</b>"}
    result = solve(DECK, roster=roster(tmp_path, names), output=tmp_path, title=HOSTILE, **labels)
    squeezed = pdf_text(tmp_path / "handout.pdf").replace(" ", "")
    for text in [*names, *labels.values()]:
        assert squeezed.count(text.replace(" ", "")) >= 2, text
    assert not result.warnings
    cell = load_workbook(tmp_path / "key.xlsx").active["A5"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


@needs_poppler
def test_a_character_that_no_font_has_is_reported_and_the_rest_of_the_class_prints(tmp_path):
    (warning,) = solve(DECK, roster=roster(tmp_path, ["Nobody \U0010fffd", "Ada"]), output=tmp_path).warnings
    assert "U+10FFFD in the name Nobody" in warning
    assert "Ada" in [word for word, *_ in placed_words(tmp_path / "handout.pdf")[2]]


@pytest.mark.skipif(
    not shutil.which("fc-list") or not subprocess.check_output(["fc-list", ":lang=zh"]),
    reason="needs a CJK font",
)
def test_chinese_prints_in_a_name_and_on_an_axis(tmp_path):
    result = solve(DECK, roster=roster(tmp_path, ["李明"]), x_label="身高", output=tmp_path)
    text = pdf_text(tmp_path / "handout.pdf").replace(" ", "")
    assert (text.count("李明"), text.count("身高"), result.warnings) == (3, 2, ())


@pytest.mark.parametrize(
    ("header", "message"),
    [
        ("{{ document.titel }}", "titel"),
        ("{% if %}", "header.html, line 1"),
        ('<img src="missing.png">', "missing.png"),
        ('<img src="../../secret.svg">', "only files in its own folder"),
    ],
)
def test_a_fault_in_a_teachers_template_is_a_plain_error(tmp_path, header, message):
    (tmp_path / "own/html").mkdir(parents=True)
    (tmp_path / "secret.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    (tmp_path / "own/html/header.html").write_text(header)
    with pytest.raises(WorksheetError, match=message):
        solve(LESSON, templates=tmp_path / "own", output=tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_one_template_and_one_sentence_can_be_overridden(tmp_path):
    (tmp_path / "html").mkdir()
    (tmp_path / "html/logo.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="60" height="20"><text y="15">Crest</text></svg>'
    )
    (tmp_path / "html/header.html").write_text('<img src="logo.svg"><h1>Our {{ document.title }}</h1>')
    (tmp_path / "wording.toml").write_text('[tasks.scatter]\nquestion = "Plot {the_y}."')
    solve(LESSON, templates=tmp_path, output=tmp_path / "out")
    text = pdf_text(tmp_path / "out/handout.pdf")
    assert all(words in text for words in ("Crest", "Our Linear regression", "Plot y"))


def test_without_pango_pdf_says_how_to_install_it_and_html_still_works(tmp_path):
    (tmp_path / "weasyprint.py").write_text("print('advice'); raise OSError('cannot load library')")
    settings = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(tmp_path)}}
    refused = command("generate", **settings)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert re.match(r"worksheet: PDFs need the Pango.*install", refused.stderr)
    assert command("generate", "--format", "html", **settings).returncode == 0
