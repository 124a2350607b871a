"""How lualatex is run, tried on a stand-in that never finishes."""

import os
import signal
import subprocess
import sys
import time

import pytest

import worksheet
from tests.helpers import DECK
from worksheet.errors import WorksheetError
from worksheet.formats.tex import lualatex


@pytest.fixture
def source(tmp_path, monkeypatch):
    if os.name != "posix":
        pytest.skip("the stand-in is a shell script")
    (program := tmp_path / "lualatex").write_text("#!/bin/sh\necho $$ > new; mv new pid; exec sleep 60\n")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    return tmp_path / "batch.tex"


def soon(condition):
    deadline = time.monotonic() + 20
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def has_ended(source):
    try:
        os.kill(int(source.with_name("pid").read_text()), 0)
    except ProcessLookupError:
        return True
    return False


def test_it_is_stopped_at_the_time_limit(source, monkeypatch):
    monkeypatch.setattr(lualatex, "TIME_LIMIT", 2)
    with pytest.raises(WorksheetError, match="stopped after 2 seconds"):
        lualatex.run(source)
    assert has_ended(source)


@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_it_ends_with_the_process_that_started_it(source, name):
    script = (
        "import pathlib, signal, sys\n"
        "from worksheet.formats.tex import lualatex\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "lualatex.run(pathlib.Path(sys.argv[1]))"
    )
    with subprocess.Popen([sys.executable, "-c", script, source], stderr=subprocess.DEVNULL) as parent:
        assert soon(source.with_name("pid").exists)
        parent.send_signal(signal.Signals[name])
    assert soon(lambda: has_ended(source))


@pytest.mark.parametrize(
    ("system", "install"), [("linux", "apt install texlive-luatex"), ("darwin", "brew"), ("win32", "MiKTeX")]
)
def test_each_system_gets_its_own_install_line(monkeypatch, system, install):
    monkeypatch.setattr(lualatex.shutil, "which", lambda program: None)
    monkeypatch.setattr(sys, "platform", system)
    with pytest.raises(WorksheetError, match=install):
        lualatex.find()


def test_without_tex_nothing_is_written(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(WorksheetError, match="needs lualatex"):
        worksheet.solve(DECK, engine="latex", output=tmp_path / "out")
    assert list(tmp_path.iterdir()) == []
