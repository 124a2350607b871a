"""Run lualatex: with no shell escape, under a time limit, and never beyond this process's own life."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from worksheet.errors import WorksheetError
from worksheet.formats.tex import guard

TIME_LIMIT = 300  # seconds; the first run on a machine also indexes its fonts
INSTALL_TEX = {
    "linux": "sudo apt install texlive-luatex texlive-latex-recommended texlive-fonts-recommended",
    "darwin": "brew install --cask mactex-no-gui",
    "win32": "winget install MiKTeX.MiKTeX",
}
_OPTIONS = ("--no-shell-escape", "--no-socket", "--interaction=nonstopmode", "--halt-on-error")
_UNWRAPPED_LOG = {"max_print_line": "10000"}
_FAULT = re.compile(r"^! *(.+)", re.MULTILINE)
_NOT_INSTALLED = re.compile(r"File `\S+\.(?:sty|cls)' not found|metric data not found|luaotfload-main")


def find() -> str:
    if program := shutil.which("lualatex"):
        return program
    raise _not_installed("--engine latex needs lualatex, which is missing.")


def run(source: Path) -> str:
    """Leaves the PDF beside the source, and gives the log."""
    with subprocess.Popen(
        [sys.executable, "-I", "-S", guard.__file__, find(), *_OPTIONS, source.name],
        cwd=source.parent,
        env=os.environ | _UNWRAPPED_LOG,
        stdin=subprocess.PIPE,  # leaving this block closes it, which stops lualatex
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    ) as process:
        try:
            status = process.wait(TIME_LIMIT)
        except subprocess.TimeoutExpired:
            raise WorksheetError(
                f"lualatex was stopped after {TIME_LIMIT} seconds. Look for a loop in your templates, "
                "or leave out --engine latex.",
                "engine",
            ) from None
    log_file = source.with_suffix(".log")
    log = log_file.read_text(encoding="utf-8", errors="replace") if log_file.exists() else ""
    if status or not source.with_suffix(".pdf").exists():
        raise _failure(log)
    return log


def _failure(log: str) -> WorksheetError:
    fault = found[1].rstrip(".") if (found := _FAULT.search(log)) else "it gave no reason"
    if not log or _NOT_INSTALLED.search(fault):
        return _not_installed(f"lualatex lacks something that it needs: {fault}.")
    return WorksheetError(
        f"lualatex stopped: {fault}. To find the place, use --format tex and compile the files yourself.",
        "engine",
    )


def _not_installed(cause: str) -> WorksheetError:
    install = INSTALL_TEX.get(sys.platform, "install TeX Live")
    return WorksheetError(f"{cause} To install TeX: {install}\nOr leave out --engine latex.", "engine")
