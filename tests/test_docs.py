"""Every example in the README and the manual is run, in order, in a folder that holds the samples.

An indented line that starts with `worksheet` is a command. A fenced block whose first line is a comment
with a file's name is saved under that name. A block of Python is run.
"""

import re
import shlex
import shutil
import subprocess
import sys

import pytest

from tests.benchmarks.web import running_server
from tests.helpers import ROOT, SAMPLES, command
from worksheet.options.model import OPTIONS

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLE = re.compile(r"^```(\w+)\n(.*?)^```|^    (worksheet .*?)$", re.MULTILINE | re.DOTALL)


def text_of(page):
    return page.read_text("utf-8")


@pytest.mark.parametrize(
    "page", [page for page in PAGES if EXAMPLE.search(text_of(page))], ids=lambda page: page.name
)
def test_the_examples_run(page, tmp_path):
    shutil.copytree(SAMPLES, tmp_path / "samples")
    for language, block, line in EXAMPLE.findall(text_of(page)):
        if name := re.match(r"(?:#|//) (\S+\.\w+)\n", block):
            (tmp_path / name[1]).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name[1]).write_text(block, "utf-8")
        elif language == "python":
            subprocess.run([sys.executable, "-c", block], cwd=tmp_path, check=True)
        elif line.startswith("worksheet serve"):
            with running_server() as server:
                assert b"<form" in server.fetch("")
        elif line:
            done = command(*shlex.split(line, comments=True)[1:], cwd=tmp_path)
            assert done.returncode == 0, f"{line}\n{done.stderr}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#]+)", text_of(page))
    assert [target for target in targets if "://" not in target and not (page.parent / target).exists()] == []


def test_every_option_is_in_the_manual():
    manual = " ".join(map(text_of, PAGES))
    assert [name for name in OPTIONS if f"--{name.replace('_', '-')}" not in manual] == []
