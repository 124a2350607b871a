"""What an order comes to, and what it cannot reach."""

import pytest

from tests.helpers import SAMPLES, assignment
from worksheet.errors import WorksheetError
from worksheet.options.model import OPTIONS
from worksheet.web.assembly import assemble_order
from worksheet.web.order import Order, Upload
from worksheet.web.preview import MOST_KEY_ROWS, View, preview
from worksheet.web.saved import open_saved


def codes(made):
    return [sheet.code for sheet in made.copies]


def reopened(text, seed=1, **options):
    return assemble_order(Order("saved", seed, options, saved=Upload("set.toml", text)))


def test_the_page_draws_what_the_command_line_does():
    made = assemble_order(Order("random", 7, {"versions": "3", "x": "left over from my data"}))
    assert codes(made) == codes(assignment(seed=7, versions=3))


@pytest.mark.parametrize("name", ["data", "roster", "templates", "output", "engine", "jobs", "force"])
def test_a_request_cannot_name_a_file_or_a_program(name):
    assert name in OPTIONS
    with pytest.raises(WorksheetError, match="cannot be set from the browser"):
        Order("random", 1, {name: "anything"})


def test_an_uploaded_assignment_loses_its_paths_and_engine(tmp_path):
    text = f"templates = '{tmp_path}'\nroster = '{tmp_path / 'names.txt'}'\nengine = 'latex'"
    options = reopened(text).spec.options
    assert (options.templates, options.roster, options.engine) == (None, None, None)
    assert len(open_saved(Upload("set.toml", text)).notes) == 3


def test_an_uploaded_assignment_cannot_read_a_data_file():
    with pytest.raises(WorksheetError, match="cannot be opened from here"):
        reopened(f"[[problem]]\ndata = '{SAMPLES / 'slide-deck.csv'}'")


def test_a_file_without_a_record_takes_the_pages_seed_unless_it_has_one():
    assert codes(reopened("points = 5", seed=4)) == codes(assignment(points=5, seed=4))
    assert codes(reopened("seed = 9", seed=4)) == codes(assignment(seed=9))


def test_untouched_options_leave_a_problems_own_alone_and_cleared_ones_go():
    text = "title = 'Old'\nrounding = 'carried'\n[[problem]]\nrounding = 'exact'"
    spec = reopened(text, rounding="carried").spec
    assert (spec.problems[0].options.rounding, spec.options.title) == ("exact", None)


def test_a_long_key_is_previewed_around_the_chosen_sheet():
    previewed = preview(View(Order("random", 1, {"versions": 100}), "key", sheet=500)).shown
    shown = [code in previewed.html for code in codes(assignment(seed=1, versions=100))]
    assert previewed.sheet == 99
    assert shown == [False] * (100 - MOST_KEY_ROWS) + [True] * MOST_KEY_ROWS
