"""How the pages are filled."""

import numpy as np
import pytest

from tests.helpers import ENGINES, needs
from tests.pages.check import read_pages
from worksheet import generate, solve
from worksheet.resources import Templates

NEARLY_EMPTY = 0.2  # of the page's height
CALIBRATION = "(0,0.002) (2,0.151) (4,0.305) (6,0.448) (8,0.604) (10,0.749)"


def grid_height(page):
    """A grid's upright lines are the tallest runs of ink on its page."""
    edges = np.diff(np.pad(page.ink, ((1, 1), (0, 0))).astype(int), axis=0).T
    return (np.nonzero(edges == -1)[1] - np.nonzero(edges == 1)[1]).max() / page.height


@pytest.mark.parametrize("story", ["used-cars", "hands-and-feet"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("style", Templates().catalogue("styles"))
def test_each_styles_homework_fits_one_sheet_and_nothing_ends_on_a_nearly_empty_page(
    tmp_path, style, paper, story
):
    generate(style=style, story=story, paper=paper, seed=1, school="Hill School", output=tmp_path)
    handout, solutions, key = (
        read_pages(tmp_path / f"{name}.pdf") for name in ("handout", "solutions", "key")
    )
    assert len(handout) == 2
    assert all(pages[-1].filled > NEARLY_EMPTY for pages in (handout, solutions, key))
    assert 0.32 < grid_height(handout[0]) < 0.42


@pytest.mark.parametrize("engine", ENGINES)
def test_every_engine_squeezes_the_fullest_style_onto_two_pages(tmp_path, engine):
    needs(engine)
    generate(style="ap", story="used-cars", seed=1, paper="letter", engine=engine, output=tmp_path)
    assert [len(read_pages(tmp_path / f"{name}.pdf")) for name in ("handout", "solutions")] == [2, 2]


@pytest.mark.parametrize("engine", ENGINES)
def test_a_question_stays_with_its_table_and_grid(tmp_path, engine):
    needs(engine)
    tasks = "scatter,line,interpret,r-squared,s,predict,residual-plot,interval,x-on-y"
    solve(CALIBRATION, tasks=tasks, paper="letter", engine=engine, output=tmp_path)
    (page,) = (page for page in read_pages(tmp_path / "handout.pdf") if "Ploteachresidual" in page.text)
    assert "Obs." in page.text
    assert grid_height(page) > 0.3


def test_spare_room_goes_to_the_working_in_step_with_its_length(tmp_path):
    generate(seed=1, story="trees", tasks="correlation,r-squared,line", support="sums", output=tmp_path)
    (page,) = read_pages(tmp_path / "handout.pdf")

    def room(question, blank):
        above, below = (page.letters[page.text.index(words)] for words in (question, blank))
        return above.bottom - below.top

    assert room("ComputePearson", "Strengthand") > 2.5 * room("Findthecoefficient", "Whatitmeans") / 1.5
    assert page.filled > 0.8


@pytest.mark.parametrize("engine", ENGINES)
def test_in_large_print_a_wide_table_is_split_and_keeps_its_type(tmp_path, engine):
    needs(engine)
    options = {"style": "openstax", "tasks": "line", "difficulty": "hard", "large_print": True}
    generate(seed=3, story="trees", engine=engine, output=tmp_path, **options)
    for name in ("handout", "solutions"):
        letters = [letter for page in read_pages(tmp_path / f"{name}.pdf") for letter in page.letters]
        text = "".join(letter.text for letter in letters)
        heights = [
            letters[at].top - letters[at].bottom for at in range(len(text)) if text.startswith("Obs.", at)
        ]
        assert len(heights) >= 2
        assert min(heights) > 11  # a capital O of 18 pt is 12.4 pt tall
