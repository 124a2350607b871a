"""Nothing is lost: files appear whole or not at all, and none is replaced without --force."""

from pathlib import Path

import pytest

from tests.helpers import DECK, LESSON
from worksheet import WorksheetError, build, generate, solve


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_each_run_takes_a_fresh_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert [solve(LESSON, format="json").folder.name for _ in range(2)] == ["worksheet-1", "worksheet-2"]
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize(("data", "format_"), [(DECK, "json"), (LESSON, "json"), (LESSON, "html")])
def test_no_file_is_replaced_and_no_other_assignment_joins_a_folder(tmp_path, data, format_):
    solve(DECK, format="json", output=tmp_path)
    before = contents(tmp_path)
    with pytest.raises(WorksheetError, match="--force"):
        solve(data, format=format_, output=tmp_path)
    assert contents(tmp_path) == before


def test_another_format_of_the_same_assignment_may_be_added(tmp_path):
    generate(versions=2, format="html", output=tmp_path)
    before = contents(tmp_path)
    build(tmp_path / "assignment.toml", format=["json", "tex"], output=tmp_path)
    assert all((tmp_path / name).read_bytes() == content for name, content in before.items())
    assert (tmp_path / "answers.json").exists()


def test_force_replaces_and_warns_of_an_old_key_left_behind(tmp_path):
    solve(DECK, format=["json", "html"], output=tmp_path)
    (warning,) = solve(LESSON, format="json", output=tmp_path, force=True).warnings
    assert '"x": ["1", "2", "4"]' in (tmp_path / "answers.json").read_text("utf-8")
    assert "handout.html and 2 more" in warning


def test_a_file_that_cannot_be_replaced_leaves_the_whole_old_set(tmp_path, monkeypatch):
    solve(DECK, format="html", output=tmp_path)
    before, replace = contents(tmp_path), Path.replace

    def locked(source, destination):
        if source.parent.name == "finished" and source.name == "key.html":
            raise PermissionError(13, "Permission denied")
        return replace(source, destination)

    monkeypatch.setattr(Path, "replace", locked)
    with pytest.raises(WorksheetError, match="Permission denied"):
        solve(LESSON, format="html", output=tmp_path, force=True)
    assert contents(tmp_path) == before


def test_not_even_force_replaces_the_file_that_is_being_read(tmp_path):
    (data := tmp_path / "data.csv").write_text(text := "".join(f"{x},{x % 7},note\n" for x in range(70)))
    with pytest.raises(WorksheetError, match="being read"):
        solve(data, format="json", output=tmp_path, force=True)
    assert data.read_text() == text


def test_a_named_precision_that_misleads_is_obeyed_with_a_warning(tmp_path):
    result = solve(
        "2019,12 2020,15 2021,15 2022,19 2023,22 2024,23", decimals=2, format="json", output=tmp_path
    )
    assert "ŷ = 2.29x − 4602.90, r ≈ 0.98" in result.notes
    assert "So few digits mislead" in result.warnings[0]
