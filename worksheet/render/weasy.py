"""WeasyPrint, loaded late, kept off the network, and held to every warning that it logs."""

import logging
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from functools import cache, lru_cache
from io import StringIO
from pathlib import Path
from types import ModuleType
from typing import Any
from urllib.parse import urlsplit

from worksheet.errors import WorksheetError
from worksheet.render.fonts import FONTS
from worksheet.resources import Templates

INSTALL_PANGO = {
    "linux": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "darwin": "conda install -c conda-forge weasyprint (or: brew install pango)",
    "win32": "conda install -c conda-forge weasyprint",
}
_MISSING_GLYPH = re.compile(r"\.notdef glyph.*U\+([0-9A-F]+)", re.DOTALL)
_HARMLESS = re.compile(r"HarfBuzz|fontTools", re.IGNORECASE)  # advice on what would make it quicker


@cache
def load() -> ModuleType:
    try:
        # Without Pango it prints advice of its own before it fails.
        with redirect_stdout(StringIO()), redirect_stderr(StringIO()):
            import weasyprint
    except OSError:
        install = INSTALL_PANGO.get(sys.platform, "install Pango")
        raise WorksheetError(
            f"PDFs need the Pango library, which is missing. To install it: {install}\n"
            "Or use --format html, and print from a browser.",
            "format",
        ) from None
    module: ModuleType = weasyprint
    return module


def load_in_worker() -> None:
    """For a process that does nothing else.

    WeasyPrint tries each library's Windows names first, and for every miss ctypes asks the C compiler and
    the linker. That is a third of its loading time on Linux, so they are put out of reach.
    """
    if sys.platform == "linux":
        os.environ["PATH"] = ""
    load()


class Engine:
    """The fonts and the stylesheet are loaded once. Never share one between threads."""

    def __init__(self, templates: Templates, css: str) -> None:
        from urllib.request import (
            url2pathname,
        )  # slow to load, and the command line imports this module early

        self._weasyprint = weasyprint = load()
        folders = [folder.resolve() for folder in (FONTS["regular"].path.parent, *templates.folders)]

        class OwnFilesOnly(weasyprint.URLFetcher):  # type: ignore[misc,name-defined]
            def fetch(self, url: str, headers: Any = None) -> Any:
                parts = urlsplit(url)
                path = Path(url2pathname(parts.path))
                if parts.scheme != "data" and (
                    parts.netloc or not any(map(path.resolve().is_relative_to, folders))
                ):
                    raise ValueError("a template may use only files in its own folder")
                return super().fetch(url, headers)

        self._places = {
            "url_fetcher": OwnFilesOnly(allowed_protocols=("data", "file")),
            "base_url": (templates.folders[0].resolve() / "html").as_uri() + "/",
        }
        self._fonts = weasyprint.text.fonts.FontConfiguration()
        self._css = weasyprint.CSS(string=css, font_config=self._fonts, **self._places)

    def lay_out(self, html: str) -> Any:
        return self._weasyprint.HTML(string=html, **self._places).render(self._fonts, stylesheets=[self._css])


engine = lru_cache(maxsize=4)(Engine)


@contextmanager
def strictly() -> Iterator[set[str]]:
    """A lost picture or rule is a failure, not a log line. Yields the characters that no font has."""
    missing: set[str] = set()
    faults: list[str] = []

    class Listener(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            message = record.getMessage()
            if glyph := _MISSING_GLYPH.search(message):
                missing.add(chr(int(glyph[1], 16)))
            elif not _HARMLESS.search(message):
                faults.append(message)

    logger, listener = logging.getLogger("weasyprint"), Listener(logging.WARNING)
    logger.addHandler(listener)
    try:
        yield missing
    finally:
        logger.removeHandler(listener)
    if faults:
        raise WorksheetError(f"A page could not be set as its template asks: {faults[0]}", "templates")
