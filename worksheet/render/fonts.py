"""The STIX and DejaVu fonts that matplotlib ships, and how wide their glyphs are."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, NamedTuple
from unicodedata import combining, east_asian_width

Face = Literal["regular", "italic", "bold", "fallback"]


class Font(NamedTuple):
    family: str
    file_name: str
    style: Literal["normal", "italic"] = "normal"
    weight: str = "normal"

    @property
    def path(self) -> Path:
        # Found without importing matplotlib, which a process that only lays out pages never needs.
        spec = find_spec("matplotlib")
        assert spec is not None
        return Path(str(spec.origin)).parent / "mpl-data" / "fonts" / "ttf" / self.file_name


FONTS: dict[Face, Font] = {
    "regular": Font("STIXGeneral", "STIXGeneral.ttf"),
    "italic": Font("STIXGeneral", "STIXGeneralItalic.ttf", style="italic"),
    "bold": Font("STIXGeneral", "STIXGeneralBol.ttf", weight="bold"),
    "fallback": Font("DejaVu Serif", "DejaVuSerif.ttf"),  # adds Vietnamese, among others
}


@cache
def advances(face: Face) -> dict[str, float]:
    """Each character's width, in ems."""
    from fontTools.ttLib import TTFont

    with TTFont(FONTS[face].path, lazy=True) as font:
        font.setGlyphOrder(list(map(str, range(font["maxp"].numGlyphs))))  # their real names are slow to read
        em, widths = font["head"].unitsPerEm, font["hmtx"].metrics
        return {chr(code): widths[name][0] / em for code, name in font.getBestCmap().items()}


@lru_cache(maxsize=4096)
def width_of(text: str, face: Face = "regular") -> float:
    """In ems. A character from some other font is given a generous guess."""
    known = advances(face)
    return sum(known[c] if c in known else _guess(c) for c in text)


def _guess(character: str) -> float:
    return 0 if combining(character) else 1 if east_asian_width(character) in "WF" else 0.65
