"""Which documents go into which files."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple
from unicodedata import category, normalize

from pathvalidate import sanitize_filename

from worksheet.assignment.assignment import Assignment, Design, Sheet
from worksheet.sheets import key, student
from worksheet.sheets.document import Document, Kind

ROWS_IN_A_KEY = 120  # a longer key comes in parts, which keeps memory flat
LONGEST_NAME = 80  # bytes
SPLIT_FOLDERS: dict[Kind, str] = {"handout": "handouts", "solutions": "solutions"}


class Part(NamedTuple):
    """What one document is made from. It is small enough to send to another process."""

    kind: Kind
    sheets: tuple[Sheet, ...]

    def document(self, design: Design) -> Document:
        match self.kind:
            case "handout":
                return student.handout(design, self.sheets[0])
            case "solutions":
                return student.solutions(design, self.sheets[0])
        return (key.key if self.kind == "key" else key.guide)(design, self.sheets)


@dataclass(frozen=True)
class Booklet:
    stem: str  # its path in the output folder, with forward slashes and without the suffix
    kind: Kind
    sheets: tuple[Sheet, ...]

    @property
    def is_class_set(self) -> bool:
        """Several students' own documents, which get bookmarks and may be duplex."""
        return self.kind in SPLIT_FOLDERS and len(self.sheets) > 1

    @property
    def parts(self) -> list[Part]:
        size = 1 if self.kind in SPLIT_FOLDERS else ROWS_IN_A_KEY
        return [
            Part(self.kind, self.sheets[start : start + size]) for start in range(0, len(self.sheets), size)
        ]


def booklets(assignment: Assignment) -> list[Booklet]:
    options, suffix, found = assignment.design.options, reprint_suffix(assignment), []
    for folder, sheets in _classes(assignment):
        kinds: list[Kind] = ["handout", "solutions", "key"]
        if len({sheet.label for sheet in sheets}) > 1:
            kinds.append("guide")
        found += [
            Booklet(f"{folder}{kind.replace('guide', 'marking-guide')}{suffix}", kind, sheets)
            for kind in kinds
        ]
        if options.split:
            names = safe_names([_owner(sheet) + "-reprint" * bool(suffix) for sheet in sheets])
            found += [
                Booklet(f"{folder}{place}/{name}", kind, (sheet,))
                for kind, place in SPLIT_FOLDERS.items()
                for name, sheet in zip(names, sheets, strict=True)
            ]
    return found


def distinct_parts(booklets: Iterable[Booklet]) -> list[Part]:
    """With --split, one document goes into two files, but it is made once."""
    return list(dict.fromkeys(part for booklet in booklets for part in booklet.parts))


def reprint_suffix(assignment: Assignment) -> str:
    """A reprint for some students has file names of its own, so it never replaces the whole set."""
    options, (first, *others) = assignment.design.options, assignment.sheets
    if not options.only:
        return ""
    (name,) = safe_names([_owner(first)])
    return f"-{name}" + f"-and-{len(others)}-more" * bool(others) + "-large-print" * options.large_print


def safe_names(names: Sequence[str]) -> list[str]:
    """Valid on every system, and distinct even where letter case is ignored."""
    taken: set[str] = set()
    safe = []
    for name in names:
        words = "".join(
            c if c.isalnum() or category(c).startswith("M") else " " for c in name.replace("'", "")
        ).split()
        base = (
            sanitize_filename(normalize("NFC", "-".join(words)), platform="universal", max_len=LONGEST_NAME)
            or "unnamed"
        )
        free = next(c for n in count(1) if (c := base + f"-{n}" * (n > 1)).casefold() not in taken)
        taken.add(free.casefold())
        safe.append(free)
    return safe


def _owner(sheet: Sheet) -> str:
    return sheet.name or f"version-{sheet.label}"


def _classes(assignment: Assignment) -> Iterator[tuple[str, tuple[Sheet, ...]]]:
    """Each class has a folder of its own, if there is more than one."""
    classes: dict[str, list[Sheet]] = {}
    for sheet in assignment.sheets:
        classes.setdefault(sheet.student.group if sheet.student else "", []).append(sheet)
    if len(classes) == 1 or assignment.design.options.only:
        yield "", assignment.sheets
    else:
        folders = safe_names([group or "no-class" for group in classes])
        yield from (
            (f"{folder}/", tuple(sheets)) for folder, sheets in zip(folders, classes.values(), strict=True)
        )
