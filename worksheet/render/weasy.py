"""WeasyPrint, loaded late, kept off the network, and held to every error that it logs."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from functools import cache, lru_cache
from io import StringIO
from logging.handlers import BufferingHandler
from pathlib import Path
from types import ModuleType
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from worksheet.errors import WorksheetError
from worksheet.render.fonts import FOLDER
from worksheet.resources import Templates

INSTALL_PANGO = {
    "linux": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "darwin": "conda install -c conda-forge weasyprint (or: brew install pango)",
    "win32": "conda install -c conda-forge weasyprint",
}


@cache
def load() -> ModuleType:
    try:
        # Without Pango it prints advice of its own before it fails.
        with redirect_stdout(StringIO()), redirect_stderr(StringIO()):
            import weasyprint
    except OSError:
        install = INSTALL_PANGO.get(sys.platform, "install Pango")
        raise WorksheetError(
            f"WeasyPrint needs the Pango library, which is missing. To install it: {install}\n"
            "Or use --engine typst, which needs nothing; or --format html, and print from a browser.",
            "engine",
        ) from None
    module: ModuleType = weasyprint
    return module


class Engine:
    """The fonts and the stylesheet are loaded once. Never share one between threads."""

    def __init__(self, templates: Templates, css: str) -> None:
        self._weasyprint = weasyprint = load()
        folders = [folder.resolve() for folder in (FOLDER, *templates.folders)]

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
        return self._weasyprint.HTML(string=html, **self._places).render(
            font_config=self._fonts, stylesheets=[self._css]
        )


engine = lru_cache(maxsize=4)(Engine)


@contextmanager
def strictly() -> Iterator[None]:
    """WeasyPrint logs an error, and goes on, where a picture or a stylesheet cannot be loaded."""
    listener = BufferingHandler(sys.maxsize)
    listener.setLevel(logging.ERROR)
    logging.getLogger("weasyprint").addHandler(listener)
    try:
        yield
    finally:
        logging.getLogger("weasyprint").removeHandler(listener)
    if listener.buffer:
        fault = listener.buffer[0].getMessage()
        raise WorksheetError(f"A page could not be set as its template asks: {fault}", "templates")
