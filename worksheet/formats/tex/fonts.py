"""Fonts for lualatex: those that the pages are measured in, and the system's for other scripts."""

from pathlib import Path
from shutil import copyfile

from worksheet.render.fonts import FONTS
from worksheet.render.system_fonts import family_with, foreign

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
    return sorted(set(filter(None, map(family_with, foreign(text)))))


def missing(text: str) -> set[str]:
    """The characters that no font on this machine has."""
    return {character for character in foreign(text) if not family_with(character)}
