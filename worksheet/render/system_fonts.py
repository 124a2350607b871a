"""Chinese, Hindi and Thai, among others, need one of the system's own fonts."""

from contextlib import suppress
from functools import cache

from matplotlib import font_manager

from worksheet.render.fonts import advances


def foreign(text: str) -> set[str]:
    """The characters that the fonts we ship do not have."""
    regular = advances("regular")
    return {c for c in set(text) if c not in regular and c.isprintable() and c not in advances("fallback")}


@cache
def family_with(character: str) -> str | None:
    for path in _font_files():
        with suppress(OSError, RuntimeError):  # not every file in a font folder can be read
            font = font_manager.get_font(path)
            if font.scalable and font.get_char_index(ord(character)):
                font_manager.fontManager.addfont(path)  # it may be newer than matplotlib's own list
                return font.family_name
    return None


@cache
def _font_files() -> list[str]:
    files = font_manager.findSystemFonts()
    return sorted(files, key=lambda path: ("Regular" not in path, "Serif" not in path, path))
