"""The LaTeX source, which needs no TeX to check."""

import re
from pathlib import Path

import pytest

import worksheet
from tests.helpers import DECK, HOSTILE, SAMPLES
from worksheet.formats.tex.escaping import escape


def sources(folder):
    return {path.stem: path.read_text(encoding="utf-8") for path in folder.glob("*.tex")}


def roster(folder, *names):
    (path := folder / "roster.txt").write_text("\n".join(names), encoding="utf-8")
    return path


@pytest.fixture(scope="module")
def deck(tmp_path_factory):
    folder = tmp_path_factory.mktemp("deck")
    return sources(worksheet.build(SAMPLES / "slide-deck.toml", format=["tex"], output=folder).folder)


def test_working_lists_its_sides_for_latex_to_break(deck):
    working = re.search(
        r"(?s)\\begin\{working\}(.*?)\\end\{working\}", deck["solutions"].partition(r"\begin{document}")[2]
    )[1]
    left, *sides = (line.strip() for line in working.strip().splitlines())
    assert left == r"[\partlabel{(a)}]{r}%"
    assert sides[0].startswith(r"\is{= \frac{n\Sigma xy")
    assert sides[-2:] == [r"\is{\approx \frac{1732}{1890.04}}", r"\is{\approx \answer{0.92}}"]


def test_the_line_is_boxed_whole_and_the_handout_gives_no_answer(deck):
    assert r"\answer{\hat{y} = 0.57x + 1.07}" in deck["solutions"]
    assert r"\answer" not in deck["handout"].partition(r"\begin{document}")[2]


def test_an_environment_ends_as_deep_as_it_began(deck):
    body = deck["solutions"].partition(r"\begin{document}")[2].partition(r"\end{document}")[0]
    opened = []
    for indent, edge, name in re.findall(r"(?m)^( *)\\(begin|end)\{(.+?)\}", body):
        if edge == "begin":
            assert indent == "  " * len(opened)
            opened.append((indent, name))
        else:
            assert opened.pop() == (indent, name)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("50% & #1_$", r"50\% \& \#1\_\$"),
        (r"\input{x}", r"\textbackslash{}input\{x\}"),
        ("^^5c", r"\textasciicircum{}\textasciicircum{}5c"),
        ("a--b", r"a-\kern0pt{}-b"),
        ("[1cm]", r"\mbox{}[1cm]"),
        ("\none\x00", "\\mbox{}\\newline\none"),
        ("x\N{COMBINING MACRON}", r"\(\bar{x}\)"),
    ],
)
def test_text_stays_text(typed, written):
    assert escape(typed) == written


def test_a_teachers_template_replaces_one_file_and_is_still_escaped(tmp_path):
    (own := tmp_path / "own" / "tex").mkdir(parents=True)
    (own / "header.tex").write_text('MINE << document.title >> << "<&>" >>\n')
    result = worksheet.solve(DECK, title=HOSTILE, templates=own.parent, format=["tex"], output=tmp_path / "o")
    handout = sources(result.folder)["handout"]
    assert rf"MINE {escape(HOSTILE)} <\&>" in handout
    assert r"\begin{task}{1}" in handout


def test_figures_are_stored_once_and_found_from_every_file_after_a_reprint(tmp_path):
    folder, names = tmp_path / "set", roster(tmp_path, "Ann Lee", "Bo Chen")
    worksheet.solve(DECK, roster=names, split=True, format=["tex"], output=folder)
    assert len(set(re.findall(r"plot-\w+", sources(folder)["handout"]))) == 1
    worksheet.build(folder / "assignment.toml", only=["Bo Chen"], format=["tex"], output=folder)

    used = set()
    for path in folder.rglob("*.tex"):
        source = path.read_text(encoding="utf-8")
        figures = path.parent / re.search(r"\\graphicspath\{\{(.+?)\}\}", source)[1]
        used |= {(figures / f"{name}.pdf").resolve() for name in re.findall(r"plot-\w+", source)}
    assert used == set(map(Path.resolve, folder.rglob("*.pdf")))
    assert len({path.parent for path in used}) == 2


def test_a_character_that_no_font_has_is_reported_with_the_name(tmp_path, monkeypatch):
    monkeypatch.setattr("worksheet.render.fonts.family_with", lambda character: None)
    names = roster(tmp_path, "Nguyễn Thị Hà", "李明")
    (warning,) = worksheet.solve(DECK, roster=names, format=["tex"], output=tmp_path / "out").warnings
    assert "U+660E, U+674E in the name 李明" in warning
