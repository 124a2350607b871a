"""Fonts for lualatex: those that the pages are measured in, and the system's for other scripts."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from shutil import copyfile

from matplotlib import font_manager

from worksheet.render.fonts import FONTS, advances

_OTHER_FILES = ("STIXGeneralBolIta.ttf", "LICENSE_STIX", "LICENSE_DEJAVU")


def shipped() -> dict[str, Path]:
    """By their place in the figures' folder. They go with the source, since not every TeX has them."""
    paths = [font.path for font in FONTS.values()]
    paths += [path for name in _OTHER_FILES if (path := paths[0].with_name(name)).exists()]
    return {f"fonts/{path.name}": path for path in paths}


def copy_into(folder: Path) -> None:
    for name, path in shipped().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        copyfile(path, folder / name)


def system_families(text: str) -> list[str]:
    """Only those that this text needs: a Chinese font is slow to load."""
    return sorted(set(filter(None, map(_family_with, _foreign(text)))))


def missing(text: str) -> list[str]:
    """The characters that no font on this machine has."""
    return sorted(character for character in _foreign(text) if not _family_with(character))


def _foreign(text: str) -> set[str]:
    shipped_fonts_have = advances("regular").keys() | advances("fallback").keys()
    return set(filter(str.isprintable, set(text) - shipped_fonts_have))


@cache
def _family_with(character: str) -> str | None:
    for path in _system_fonts():
        with suppress(OSError, RuntimeError):  # not every file in a font folder can be read
            font = font_manager.get_font(path)
            if font.scalable and font.get_char_index(ord(character)):
                return font.family_name
    return None


@cache
def _system_fonts() -> list[str]:
    return sorted(
        font_manager.findSystemFonts(), key=lambda path: ("Regular" not in path, "Serif" not in path, path)
    )
