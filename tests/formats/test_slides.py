"""The slide deck: its order, its picked-out sums, and that everything is on the screen."""

import re
import shutil
import subprocess
from itertools import combinations

import pytest
from pypdf import PdfReader
from worksheet.formats.slides.placing import place
from worksheet.formats.slides.prose import Lines, set_lines
from worksheet.formats.slides.scenes import Scene
from worksheet.formats.slides.tables import SlideTable
from worksheet.render.layout import Figure

import worksheet
from tests.helpers import DECK, HOSTILE, LESSON, assignment, pdf_pages
from worksheet.content.blocks import Working
from worksheet.content.text import Strong, plain
from worksheet.formats.slides import files, screen
from worksheet.formats.slides.deck import deck
from worksheet.maths.formula import X
from worksheet.maths.rounding import decimal
from worksheet.maths.working import Equation, Side
from worksheet.render.plots.drawing import Lettering
from worksheet.sheets.worked import work_copy

STYLES = ["classic", "means", "ap", "openstax", "triola", "uk", "ib", "covariance"]


def points(count):
    return [(x + 1, 3 * x + x * x * 7 % 11 + 0.5) for x in range(count)]


def pieces(slides, kind):
    return [placed.piece for slide in slides for placed in slide.pieces if isinstance(placed.piece, kind)]


def formulas(slides):
    return [figure for figure in pieces(slides, Figure) if isinstance(figure.block, Working)]


def cells(row):
    return [" ".join(map(plain, cell.lines)) for cell in row.cells]


def picked_sums(slides):
    """For each slide that picks out sums: what its first formula finds, and those sums."""
    return [
        (
            plain((formulas([slide])[0].block.equations[0].left,)),
            [cells(table.rows[-1])[c] for c in sorted(table.picked)],
        )
        for slide in slides
        for table in pieces([slide], SlideTable)
        if table.picked
    ]


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    options = {"predict": [14, 8], "error_at": [10], "format": ["slides"]}
    return worksheet.solve(DECK, output=tmp_path_factory.mktemp("deck"), **options).folder / "slides.pdf"


def test_the_deck_is_widescreen_with_a_bookmark_for_each_part(printed):
    pdf = PdfReader(printed)
    assert {(page.mediabox.width, page.mediabox.height) for page in pdf.pages} == {(960, 540)}
    questions = [f"Question {number}" for number in range(1, 7)]
    assert [mark.title for mark in pdf.outline] == ["Reminder: the straight line", "The problem", *questions]


@pytest.mark.parametrize(("number", "answer"), [(2, "0.92"), (3, "0.57"), (5, "9.04"), (6, "1.77")])
def test_each_question_has_a_slide_before_its_answer(printed, number, answer):
    pages = pdf_pages(printed)
    asked = next(index for index, page in enumerate(pages) if f"Question {number}" in page)
    answered = next(index for index, page in enumerate(pages) if answer in page)
    assert asked < answered <= asked + 2


def test_the_sums_in_use_are_picked_out_beside_each_formula():
    assert picked_sums(deck(assignment(data=DECK))) == [
        ("r", ["100", "72", "932", "454", "638"]),
        ("m", ["100", "72", "932", "638"]),
        ("b", ["100", "72"]),
    ]


def test_given_sums_are_picked_out_too():
    slides = deck(assignment(data=DECK, tasks=["line"], support="sums"))
    assert [sums[-2:] for _, sums in picked_sums(slides)] == [["932", "638"], ["100", "72"]]


def test_a_line_without_one_point_does_not_pick_out_the_sums_with_it():
    alone, both = (deck(assignment(data=DECK, tasks=tasks)) for tasks in (["line"], ["line", "refit"]))
    assert picked_sums(both) == picked_sums(alone)


def test_a_long_table_runs_on_with_its_head_and_loses_no_row():
    slides = deck(assignment(data=points(50), tasks=["line"]))
    parts = [table for table in pieces(slides, SlideTable) if table.kind == "working" and not table.picked]
    assert [cells(part.rows[0])[0] for part in parts] == ["Obs."] * 4
    assert [cells(row)[0] for part in parts for row in part.rows[1:]] == [*map(str, range(1, 51)), "Sum"]


@pytest.mark.parametrize("count", [3, 14, 50, 100])
@pytest.mark.parametrize("style", STYLES)
def test_all_the_working_is_on_the_screen_in_large_type(style, count):
    made = assignment(data=points(count), style=style, tasks=["all"])
    slides = deck(made)
    for piece, x, y in (placed for slide in slides for placed in slide.pieces):
        assert x + getattr(piece, "width", 0) <= screen.WIDTH + 2
        assert y + piece.height <= screen.HEIGHT + 0.01
    shown = formulas([slide for slide in slides if slide.kind == "answer"])
    for figure in shown:
        inks = (ink for layer in figure.drawing.layers for ink in layer)
        assert max(ink.size for ink in inks if isinstance(ink, Lettering)) >= screen.SMALLEST
    (worked,) = work_copy(made.spec, made.copies[0])
    steps = [step for task in worked.tasks.values() for step in task.steps if isinstance(step, Working)]
    assert len(shown) == sum(len(step.equations) for step in steps)


def test_a_formula_too_tall_for_a_slide_continues_and_stays_true():
    long = decimal(10**25) / decimal(3)
    equation = Equation(X, (Side("≈", long), *[Side("=", long)] * 13), final=True)
    slides = place(Scene(entries=[equation]), ".")
    parts = [placed.piece.block.equations[0] for slide in slides for placed in slide]
    assert len(slides) > 1
    assert sum(len(part.sides) for part in parts) == 14
    assert {part.sides[0].relation for part in parts} == {"≈"}
    assert [part.final for part in parts] == [False] * (len(parts) - 1) + [True]


def test_a_long_answer_continues_and_loses_no_word():
    answer = " ".join(f"word{number}" for number in range(240))
    slides = deck(assignment(data=LESSON, tasks=["scatter"], question=[{"text": "Why?", "answer": answer}]))
    parts = [lines for lines in pieces(slides, Lines) if lines.role == "answer"]
    assert len(parts) > 1
    assert " ".join(plain(line) for part in parts for line in part.lines) == answer


@pytest.mark.parametrize(
    ("text", "most", "expected"),
    [
        (("aa bb\ncc",), None, ["aa bb", "cc"]),
        (("aaaaaa (", X, ")"), None, ["aaaaaa", "(x)"]),
        (("一二三四五六",), None, ["一二三", "四五六"]),
        ((Strong("aa bb cc dd ee"),), 1, ["aa bb…"]),
    ],
)
def test_lines_break_between_words_where_they_can(text, most, expected):
    assert list(map(plain, set_lines(text, 10, 40, most=most).lines)) == expected


def test_a_class_set_is_taught_on_numbers_that_no_student_has():
    made = assignment(versions=5, seed=3, format=["slides"])
    (table,) = pieces([slide for slide in deck(made) if slide.kind == "problem"], SlideTable)
    taught = [float(cell.replace("−", "-")) for cell in cells(table.rows[1])[1:]]
    assert len(taught) == 8
    assert taught not in [list(map(float, sheet.versions[0].dataset.y)) for sheet in made.copies]


def test_a_single_version_is_taught_on_its_own_numbers():
    made = assignment(seed=3, format=["slides"])
    (table,) = pieces([slide for slide in deck(made) if slide.kind == "problem"], SlideTable)
    taught = [float(cell.replace("−", "-")) for cell in cells(table.rows[1])[1:]]
    assert taught == list(map(float, made.copies[0].versions[0].dataset.y))


def test_a_reprint_has_a_name_of_its_own():
    assert files(assignment(versions=3, seed=3, only=["2"])) == ["slides-version-2.pdf"]


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="Poppler's pdftotext is not installed")
def test_no_printed_word_leaves_the_slide_or_covers_another(tmp_path):
    long = (HOSTILE + " WWWW") * 3
    texts = dict.fromkeys(["title", "school", "x_label", "y_label"], long) | {"context": long * 9}
    options = {"tasks": ["line", "predict", "output"], "style": "covariance", "format": ["slides"]}
    worksheet.solve(points(20), output=tmp_path, **texts, **options)
    path = tmp_path / "slides.pdf"
    assert "<b>Bo</b> {{ 7*7 }}" in pdf_pages(path)[0]
    listing = subprocess.run(
        ["pdftotext", "-bbox", path, "-"], capture_output=True, encoding="utf-8", check=True
    )
    for page in listing.stdout.split("<page")[1:]:
        found = re.findall(r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)"', page)
        words = [tuple(map(float, box)) for box in found]
        assert all(
            left > 30 and right < 930 and top > -5 and bottom < 540 for left, top, right, bottom in words
        )
        for one, other in combinations(words, 2):
            shared = min(one[2], other[2]) - max(one[0], other[0])
            assert shared < 4 or abs(one[1] + one[3] - other[1] - other[3]) / 2 > 8
