"""Write one document, such as a student's handout, ready to be bound into any booklet."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple
from xml.etree.ElementTree import Element

from worksheet.assignment.assignment import AssignmentSpec
from worksheet.formats.docx.column import Column
from worksheet.formats.docx.ooxml import serialise, twips, w
from worksheet.formats.docx.paragraphs import paragraph, run, runs, tab
from worksheet.formats.docx.pictures import Pictures
from worksheet.render.fitting import set_document
from worksheet.render.layout import SetSection
from worksheet.render.page import Page
from worksheet.sheets.document import Document
from worksheet.sheets.output_files import DocumentSpec

SHORT_FIELD = 0.24  # of the page's width, for each line after the name's


class Chapter(NamedTuple):
    xml: str  # its paragraphs and tables
    footer: str
    pictures: dict[str, bytes]


def write_chapter(spec: AssignmentSpec, part: DocumentSpec) -> Chapter:
    document, page = part.build(spec), Page.of(spec.options)
    pictures = Pictures(part.copies[0].position)
    body = list(_header(document, page))
    for arranged in set_document(document, page):
        body += _section(arranged, page, pictures)
    return Chapter(serialise(*body), document.footer, pictures.files)


def _header(document: Document, page: Page) -> Iterator[Element]:
    if document.above:
        yield paragraph("Note", [run(document.above)])
    subtitle = run(document.subtitle.replace(" ", "\xa0"), "BesideTitle")
    yield paragraph("Heading1", [run(document.title), tab(), subtitle])
    if document.fields:
        yield _fields(document, page)


def _fields(document: Document, page: Page) -> Element:
    others = len(document.fields) - 1
    ends = accumulate([1 - others * SHORT_FIELD, *[SHORT_FIELD] * others])
    stops = w("tabs", *(w("tab", val="left", leader="underscore", pos=twips(e * page.width)) for e in ends))
    content = []
    for number, (label, value) in enumerate(document.fields):
        content += [run(f"{'  ' * bool(number)}{label}  {value}"), tab()]
    return paragraph("NameLine", content, stops)


def _section(arranged: SetSection, page: Page, pictures: Pictures) -> list[Element]:
    section = arranged.section
    indent = page.indent * bool(section.number)
    column = Column(page, pictures, section.decimal_mark, indent, page.width - indent)
    written = []
    if section.heading:
        written.append(
            paragraph("Heading2", [run(section.heading)], *[w("pageBreakBefore")] * section.new_page)
        )
    elif section.new_page:
        written.append(paragraph("TableGap", (), w("pageBreakBefore")))
    if section.number:
        question = [
            run(section.number, "QuestionNumber"),
            tab(),
            *runs(section.question, section.decimal_mark),
        ]
        if section.marks:
            question += [run(" "), run(f"[{section.marks}]".replace(" ", "\xa0"), "Marks")]
        written.append(paragraph("Heading3", question))
    return [*written, *column.write(arranged.items, together=arranged.unbroken)]
