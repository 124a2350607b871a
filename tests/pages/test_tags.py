"""What a screen reader finds in the PDFs."""

import re

import pikepdf
import pytest

from tests.helpers import DECK, SAMPLES
from tests.pages.check import structure
from worksheet import build, generate, solve


def described(tags, name):
    return [description for tag, description in tags if tag == name]


def test_the_solutions_have_headings_a_table_spoken_formulas_and_described_plots(tmp_path):
    build(SAMPLES / "slide-deck.toml", output=tmp_path)
    tags = structure(tmp_path / "solutions.pdf")
    assert [tag for tag, _ in tags if re.fullmatch(r"H\d", tag)] == ["H1", *["H2"] * 6]
    assert [len(described(tags, name)) for name in ("Table", "TR", "TH", "Figure")] == [1, 16, 6, 4]
    spoken = " ".join(described(tags, "Formula"))
    assert "equals 1732 over the square root of 3048 times 1172, end root" in spoken
    assert (
        "m equals the fraction n times the sum of x y minus the sum of x times the sum of y, over" in spoken
    )
    assert "equals 1732 over 3048 is about 0.57" in spoken
    assert "y hat equals 0.57 x plus 1.07" in spoken
    assert all(described(tags, "Formula") + described(tags, "Figure"))


def test_a_plot_to_be_read_lists_its_points_and_never_what_they_show(tmp_path):
    solve(DECK, tasks="describe,match", x_label="Time (h)", output=tmp_path)
    given, *clouds = described(structure(tmp_path / "handout.pdf"), "Figure")
    assert "Across: Time, x (h), from 0 to 14. Up: y, from 0 to 10." in given
    assert re.findall(r"\((\d+), (\d+)\)", given) == [(str(x), str(y)) for x, y in sorted(DECK)]
    assert [text.count("(") for text in clouds] == [20] * 4
    assert not re.search(r"positive|negative|strong|\br\b", " ".join([given, *clouds]))


def test_a_crowd_of_points_is_described_strip_by_strip(tmp_path):
    solve([(x, 2 * x) for x in range(100)], tasks="describe", output=tmp_path)
    (plot,) = described(structure(tmp_path / "handout.pdf"), "Figure")
    assert "Where x is 0 to 10, y is 0 to 18. Where x is 10 to 20, y is 20 to 38." in plot


def test_a_class_of_forty_is_tagged_in_every_file_and_so_are_its_slides(tmp_path):
    result = generate(versions=40, seed=1, tasks="line", split=True, format="pdf,slides", output=tmp_path)
    files = [path for path in result.files if path.suffix == ".pdf"]
    assert (len(files), result.warnings) == (5 + 2 * 40, ())
    titles = {path.stem: len(described(structure(path), "H1")) for path in files}
    assert (titles.pop("handout"), titles.pop("solutions"), set(titles.values())) == (40, 40, {1})


@pytest.mark.parametrize("name", ["Bell\x07", "No\ufeffbreak", "Private \ue123", "Smile \U0001f600"])
def test_an_unusual_character_costs_nobody_their_tags(tmp_path, name):
    solve(DECK, title=name, x_label=name, tasks="scatter", output=tmp_path)
    assert described(structure(tmp_path / "handout.pdf"), "Figure")


def test_an_axis_title_that_no_one_font_can_set_is_reported_and_the_sheets_still_print(tmp_path):
    result = solve(DECK, x_label="e\u0301\u0489", tasks="scatter", output=tmp_path)
    assert any("could not be displayed" in warning for warning in result.warnings)
    with pikepdf.open(tmp_path / "handout.pdf") as pdf:
        assert "/StructTreeRoot" in pdf.Root
