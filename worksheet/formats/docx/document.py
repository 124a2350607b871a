"""Write one document, such as a student's handout, ready to go into any file."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple
from xml.etree.ElementTree import Element

from worksheet.assignment.assignment import AssignmentSpec
from worksheet.formats.docx.blocks import BlockWriter
from worksheet.formats.docx.ooxml import flag, serialise, twips, w
from worksheet.formats.docx.paragraphs import paragraph, run, runs, tab
from worksheet.formats.docx.pictures import Pictures
from worksheet.render.page import Page
from worksheet.sheets.document import Document, Section
from worksheet.sheets.output_files import DocumentSpec

SHORT_FIELD = 0.24  # of the page's width, for each line after the name's


class WrittenDocument(NamedTuple):
    xml: str  # its paragraphs and tables
    footer: str
    pictures: dict[str, bytes]


def write_document(spec: AssignmentSpec, wanted: DocumentSpec) -> WrittenDocument:
    document, page = wanted.build(spec), Page.of(spec.options)
    pictures = Pictures(wanted.copies[0].position)
    body = list(_header(document, page))
    for section in document.sections:
        indent = page.indent if section.number else 0
        blocks = BlockWriter(page, spec.wording, pictures, section.decimal_mark, indent, page.width - indent)
        body += _section(section, blocks)
    return WrittenDocument(serialise(*body), document.footer, pictures.files)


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
        content += [run(f"{'  ' if number else ''}{label}  {value}"), tab()]
    return paragraph("NameLine", content, stops)


def _section(section: Section, blocks: BlockWriter) -> Iterator[Element]:
    if section.heading:
        yield paragraph("Heading2", [run(section.heading)], flag("pageBreakBefore", section.new_page))
    elif section.new_page:
        yield paragraph("TableGap", (), w("pageBreakBefore"))
    if section.number:
        question = [
            run(section.number, "QuestionNumber"),
            tab(),
            *runs(section.question, section.decimal_mark),
        ]
        if section.marks:
            question += [tab(), run(f"[{section.marks}]".replace(" ", "\xa0"), "Marks")]
        yield paragraph("Heading3", question)
    yield from blocks.write(section.blocks, together=section.is_short, keep=section.with_next)
