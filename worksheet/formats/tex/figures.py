"""Plots as PDF files, named by what they show, so that a grid that a class shares is stored once."""

from hashlib import sha256
from pathlib import Path

from worksheet.render.plots.drawing import Drawing
from worksheet.render.plots.paint import paint

FOLDER = "figures"


def folder_name(reprint_suffix: str) -> str:
    """A reprint has a folder of its own. TeX must read its name, so the student's is not part of it."""
    return f"{FOLDER}-{_digest(reprint_suffix)[:6]}" if reprint_suffix else FOLDER


def store(folder: Path, drawing: Drawing) -> str:
    """Gives the file's name, without its suffix. Two workers that race here write the same bytes."""
    path = folder / f"plot-{_digest(repr(drawing))[:12]}.pdf"
    if not path.exists():
        path.write_bytes(paint(drawing, "pdf"))
    return path.stem


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()
