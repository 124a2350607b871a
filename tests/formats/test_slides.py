"""The slide deck: its order, its picked-out sums, and that everything is on the screen."""

import re

import numpy as np
import pypdfium2
import pytest
from pypdf import PdfReader

import worksheet
from tests.helpers import DECK, HOSTILE, LESSON, assignment, pdf_pages
from tests.pages.check import comparable, in_margins, overprinted, read_pages, texts_in
from worksheet.content.text import plain
from worksheet.formats.slides import files
from worksheet.formats.slides.deck import deck
from worksheet.resources import Templates
from worksheet.run import run
from worksheet.sheets.worked import work_copy

HIGHLIGHT = (0xFF, 0xE2, 0x8A)


def points(count):
    return [(x + 1, 3 * x + x * x * 7 % 11 + 0.5) for x in range(count)]


def slides(folder, data=None, **options):
    made = assignment(data=data, format="slides", output=folder, **options)
    run(made)
    return made, folder / "slides.pdf"


def picked_out(path):
    """For each slide that has any: the numbers that stand on the highlight."""
    found = []
    with pypdfium2.PdfDocument(path) as pdf:
        for drawn, page in zip(pdf, read_pages(path), strict=True):
            lit = (np.asarray(drawn.render().to_pil().convert("RGB")) == HIGHLIGHT).all(axis=2)
            text = "".join(
                one.text + " " * bool(following.left - one.right > 8 or following.left < one.left)
                for one, following in zip(page.letters, page.letters[1:], strict=False)
                if one.text.isdecimal() and lit[int(page.height - one.top) - 2, int(one.left)]
            )
            found += [text.split()] if text else []
    return found


def assert_all_on_the_screen(path):
    for number, page in enumerate(read_pages(path), 1):
        assert overprinted(page) == [], number
        # The band behind the heading runs to the edges.
        body = page._replace(ink=np.pad(page.ink[80:], ((80, 0), (0, 0))) & (number > 1))
        assert in_margins(body, side=44, top=4, bottom=4) == [], number


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    return slides(tmp_path_factory.mktemp("deck"), DECK, predict=[14, 8], error_at=10)[1]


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


def test_the_sums_in_use_are_picked_out_beside_r_the_slope_and_the_intercept(printed):
    assert picked_out(printed) == [
        ["100", "72", "932", "454", "638"],
        ["100", "72", "932", "638"],
        ["100", "72"],
    ]


def test_given_sums_are_picked_out_too(tmp_path):
    _, path = slides(tmp_path, DECK, tasks="line", support="sums")
    assert picked_out(path) == [["14", "100", "72", "932", "638"], ["14", "100", "72"]]


def test_a_line_without_one_point_does_not_pick_out_the_sums_with_it(tmp_path):
    _, path = slides(tmp_path, DECK, tasks="line,refit")
    assert picked_out(path) == [["100", "72", "932", "638"], ["100", "72"]]


def test_a_long_table_runs_on_with_its_head_and_loses_no_row(tmp_path):
    _, path = slides(tmp_path, points(50), tasks="line")
    parts = [
        text for page in PdfReader(path).pages if "Obs." in (text := page.extract_text()) and "⋮" not in text
    ]
    assert len(parts) == 4
    assert re.findall(r"(?m)^(\d+|Sum) \d+ \d", "\n".join(parts)) == [*map(str, range(1, 51)), "Sum"]


@pytest.mark.parametrize(
    ("style", "count"), list(zip(Templates().catalogue("styles"), [3, 14, 50, 100] * 2, strict=True))
)
def test_all_the_working_is_on_the_screen(tmp_path, style, count):
    made, path = slides(tmp_path, points(count), style=style, tasks="all")
    assert_all_on_the_screen(path)
    shown, (worked,) = (
        comparable("".join(page.text for page in read_pages(path))),
        work_copy(made.spec, made.copies[0]),
    )
    tasks = [(task.question, task.given, task.steps) for task in worked.tasks.values()]
    assert [
        text for text in texts_in(tasks, worked.problem.spec.decimal_mark) if comparable(text) not in shown
    ] == []


def test_a_long_answer_continues_and_loses_no_word(tmp_path):
    words = [f"word{number}" for number in range(240)]
    _, path = slides(
        tmp_path, LESSON, tasks="scatter", question=[{"text": "Why?", "answer": " ".join(words)}]
    )
    parts = [found for page in pdf_pages(path) if (found := re.findall(r"word\d+", page))]
    assert len(parts) > 1
    assert [word for part in parts for word in part] == words


@pytest.mark.parametrize(("versions", "a_students"), [(5, False), (1, True)])
def test_only_a_class_set_is_taught_on_numbers_that_no_student_has(versions, a_students):
    made = assignment(versions=versions, seed=3, format="slides")
    table = next(topic.data for topic in deck(made) if topic.data)
    taught = [float(plain(cell).replace("−", "-")) for cell in table.rows[1][1:]]
    assert (taught in [list(map(float, copy.versions[0].dataset.y)) for copy in made.copies]) == a_students


def test_a_class_sets_slides_keep_the_handouts_question_numbers():
    made = assignment(versions=2, seed=3, tasks="match,line", format="slides")
    assert [plain(topic.heading) for topic in deck(made) if topic.kind == "question"] == ["Question 2"]


def test_a_reprint_has_a_name_of_its_own():
    assert files(assignment(versions=3, seed=3, only=["2"])) == ["slides-version-2.pdf"]


def test_long_texts_stay_text_and_stay_on_the_screen(tmp_path):
    long = (HOSTILE + " WWWW") * 3
    texts = dict.fromkeys(["title", "school", "x_label", "y_label"], long) | {"context": long * 9}
    worksheet.solve(
        points(20), output=tmp_path, tasks="line,predict,output", style="covariance", format="slides", **texts
    )
    assert "<b>Bo</b> {{ 7*7 }}" in pdf_pages(tmp_path / "slides.pdf")[0]
    assert_all_on_the_screen(tmp_path / "slides.pdf")
