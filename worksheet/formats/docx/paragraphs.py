"""Paragraphs, and the runs of words and inline maths in them."""

from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from worksheet.content.text import Strong, Text
from worksheet.formats.docx.omml import Printer
from worksheet.formats.docx.ooxml import Child, characters, flag, m, type_size, w
from worksheet.maths.formula import Formula
from worksheet.maths.notation import Glyphs, Notation


def paragraph(style: str, content: Iterable[Element] = (), *layout: Child, keep: bool = False) -> Element:
    """`keep` holds it on the same page as what follows."""
    return w("p", w("pPr", w("pStyle", val=style), flag("keepNext", keep), *layout), *content)


def run(words: str, style: str = "", size: float | None = None) -> Element:
    look = w("rPr", w("rStyle", val=style) if style else None, type_size(size) if size else None)
    made = w("r", look if len(look) else None)
    for number, line in enumerate(words.replace("\r\n", "\n").replace("\t", " ").split("\n")):
        if number:
            made.append(w("br"))
        if line:
            made.append(characters("w:t", line))
    return made


def tab() -> Element:
    return w("r", w("tab"))


def runs(text: Text, decimal_mark: str, size: float | None = None) -> Iterator[Element]:
    for span in text:
        if isinstance(span, Formula):
            yield _inline(span, decimal_mark, size)
        elif isinstance(span, Strong):
            yield run(span.words, "Strong", size)
        else:
            yield run(span, size=size)


def _inline(formula: Formula, decimal_mark: str, size: float | None) -> Element:
    """A lone number or letter is quicker to edit and to find as text."""
    match Notation(decimal_mark, stacked=False).spell(formula):
        case (Glyphs(text, kind),):
            return run(text, "Emphasis" if kind == "letter" else "", size)
        case row:
            return m("oMath", *Printer(size).row(row))
