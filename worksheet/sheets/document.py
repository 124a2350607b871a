"""A document is what one student, or the teacher, holds in the hand."""

from dataclasses import dataclass
from typing import Literal

from worksheet.assignment.assignment import AssignmentSpec, StudentCopy
from worksheet.content.blocks import Block
from worksheet.content.text import Text

Kind = Literal["handout", "solutions", "key", "guide"]


@dataclass(frozen=True)
class Section:
    """An optional heading, an optional numbered question, and then blocks."""

    blocks: tuple[Block, ...] = ()
    heading: str = ""
    number: str = ""
    question: Text = ()
    marks: str = ""
    decimal_mark: str = "."
    new_page: bool = False
    with_next: bool = False  # never left at the foot of a page


@dataclass(frozen=True)
class Document:
    kind: Kind
    title: str
    subtitle: str  # opposite the title: "Worked solutions", or the total of the marks
    above: str  # the school, course and due date
    fields: tuple[tuple[str, str], ...]  # the lines for name, class and date, and what is filled in
    sections: tuple[Section, ...]
    footer: str  # on every page, beside the page's number
    bookmark: str


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def above_title(spec: AssignmentSpec) -> str:
    options = spec.options
    return dotted(
        options.school, options.course, options.due and spec.wording.words("sheet.due", date=options.due)
    )


def whose(spec: AssignmentSpec, copy: StudentCopy) -> str:
    version = spec.wording.words("sheet.version", label=copy.label)
    return dotted(copy.name, version if spec.several_versions else "")
