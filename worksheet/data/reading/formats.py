"""Tell a source's format from its content, and turn it into grids."""

import re
from collections.abc import Callable, Iterator

from worksheet.data.reading.grid import Grid
from worksheet.data.reading.source import Source, check_size
from worksheet.data.reading.workbook import is_workbook, read_sheets
from worksheet.errors import WorksheetError

_OTHER_FORMATS = {
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"{\\rtf": "a rich-text document",
    b"\x1f\x8b": "a compressed archive",
}
# Code fences, and the rules that Markdown or a typist draws under a header.
_DECORATION = re.compile(r"^(?:```.*|(?=.*(?:--[ :]?[-|+]|===))[-=|+: \t]+)$", re.MULTILINE)


def read_grids(
    source: Source, split_text: Callable[[str, str], Grid], sheet: str | None = None
) -> Iterator[Grid]:
    """A grid for each sheet of a workbook, or the one that `split_text(name, text)` makes of text."""
    check_size(source.name, len(source.content))
    if is_workbook(source.content):
        yield from read_sheets(source, sheet)
    else:
        text = _decode(source)
        if sheet is not None:
            raise WorksheetError(f"{source.name} is text and has no sheets. Leave out --sheet.", "sheet")
        yield split_text(source.name, text)


def _decode(source: Source) -> str:
    from bs4 import UnicodeDammit

    for signature, kind in _OTHER_FORMATS.items():
        if source.content.startswith(signature):
            raise WorksheetError(f"{source.name} is {kind}. Save the table as CSV, xlsx or ods.", "data")
    text = UnicodeDammit(source.content, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    if not source.content or not text.strip():
        raise WorksheetError(f"{source.name} is empty.", "data")
    return _DECORATION.sub("", re.sub(r"\r\n?", "\n", text))
