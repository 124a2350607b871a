import io
import subprocess
import sys
from pathlib import Path

import pytest

from worksheet.data.reading import Source, read_data
from worksheet.errors import WorksheetError

OVER_THE_LIMIT = 20 * 1024 * 1024 + 1


def test_a_file_is_known_by_its_name(tmp_path: Path) -> None:
    (tmp_path / "marks.csv").write_bytes(b"1,2")
    assert Source.from_path(tmp_path / "marks.csv") == Source("marks.csv", b"1,2")


def test_a_name_is_safe_to_print() -> None:
    assert Source.from_text("a\x1b[2J\u202e.csv", "").name == "a.csv"


@pytest.mark.parametrize(
    ("name", "message"), [("", "is a folder"), ("none.csv", "no file"), ("a\0", "no file")]
)
def test_a_path_that_is_no_file(tmp_path: Path, name: str, message: str) -> None:
    with pytest.raises(WorksheetError, match=message) as error:
        Source.from_path(tmp_path / name, option="roster")
    assert error.value.option == "roster"


def test_a_locked_file(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    def refuse(*_: object) -> None:
        raise PermissionError

    (tmp_path / "open.xlsx").touch()
    monkeypatch.setattr(Path, "open", refuse)
    with pytest.raises(WorksheetError, match="no permission"):
        Source.from_path(tmp_path / "open.xlsx")


def test_a_large_file_is_refused_unopened(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    with (tmp_path / "big.csv").open("wb") as file:
        file.truncate(OVER_THE_LIMIT)
    monkeypatch.delattr(Path, "open")
    with pytest.raises(WorksheetError, match="20 MB"):
        Source.from_path(tmp_path / "big.csv")


def test_a_stream_is_read_no_further_than_the_limit() -> None:
    stream = io.BytesIO(bytes(OVER_THE_LIMIT + 100))
    with pytest.raises(WorksheetError, match="20 MB"):
        Source.from_stream("standard input", stream)
    assert stream.tell() == OVER_THE_LIMIT


def test_the_most_points() -> None:
    rows = "1,2\n3,5\n" * 50_000
    assert len(read_data(Source.from_text("data", rows)).dataset.x) == 100_000
    with pytest.raises(WorksheetError, match=r"has 100,001 points\. The limit is 100,000"):
        read_data(Source.from_text("data", rows + "4,4\n"))
    with pytest.raises(WorksheetError, match="over 200,000 rows"):
        read_data(Source.from_text("data", rows * 3))


def test_importing_the_reader_loads_no_parser() -> None:
    code = "import sys, worksheet.data.reading; print({'bs4', 'python_calamine', 'xlrd'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
