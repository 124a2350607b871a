import re

import pytest
from bs4 import BeautifulSoup

from tests.helpers import DECK, HOSTILE
from worksheet import WorksheetError, generate, solve


def page(folder, name):
    return BeautifulSoup((folder / f"{name}.html").read_text("utf-8"), "html.parser")


def test_a_page_is_self_contained_with_real_tables_and_described_figures(tmp_path):
    solve(DECK, format="html", output=tmp_path, rounding="carried")
    solutions = page(tmp_path, "solutions")
    assert [cell.text for cell in solutions.select(".sums td")] == ["Sum", "100", "72", "932", "454", "638"]
    assert ["1732", "3048"] in [
        [row.text for row in stack.children] for stack in solutions.select("math mfrac")
    ]
    assert "3048×1172" in [root.text for root in solutions.select("math msqrt")]
    assert [box.text for box in solutions.select(".boxed")][:4] == ["0.92", "0.57", "1.07", "ŷ=0.57x+1.07"]
    assert all("Across: x, from 0 to" in plot["aria-label"] for plot in solutions.select("figure [role=img]"))
    assert len(solutions.select("figure [role=img] > svg")) == 4
    assert not solutions.select("[src], [href], [id], script")
    assert set(re.findall(r"url\((\w+)", str(solutions))) == {"data"}
    assert (tmp_path / "solutions.html").stat().st_size < 250_000


def test_users_text_stays_text(tmp_path):
    name = "</style><script>alert(1)</script>"
    (tmp_path / "roster.txt").write_text(name)
    options = {"title": HOSTILE, "context": HOSTILE, "x_label": "<script>x</script>"}
    generate(roster=tmp_path / "roster.txt", format="html", output=tmp_path, **options)
    handout = page(tmp_path, "handout")
    assert not handout.select("script")
    assert HOSTILE in handout.h1.text
    assert handout.select_one(".fields td").text == name


def test_a_decimal_comma_reaches_tables_formulas_and_plots(tmp_path):
    solve("(1.5, 2) (2, 3.25) (4, 5.5)", style="covariance", format="html", output=tmp_path)
    for name in ("handout", "solutions", "key"):
        text = page(tmp_path, name).select_one("article").get_text(" ")
        assert re.search(r"\d,\d", text)
        assert not re.search(r"\d\.\d", text)


def test_values_too_alike_to_plot_are_worked_exactly_but_not_drawn(tmp_path):
    data = [(10**21 + x, y) for x, y in DECK]
    problem = solve(data, tasks="all", format="json", output=tmp_path).versions[0]["problems"][0]
    assert problem["answers"]["slope"]["value"] == 1732 / 3048
    with pytest.raises(WorksheetError, match="Subtract the same amount"):
        solve(data, format="html", output=tmp_path / "html")


def test_too_many_points_to_print_are_written_beside_the_sheet(tmp_path):
    solve([(x, x * x % 17) for x in range(61)], format="html", output=tmp_path, x_label="+cmd")
    lines = (tmp_path / "data.csv").read_text("utf-8-sig").splitlines()
    assert (lines[0], lines[-1], len(lines)) == ("x +cmd,y", "60,13", 62)
