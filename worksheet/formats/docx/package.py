"""Join documents into one Word file, each as a section with its own footer and page numbers.

Only python-docx's package writer is used. Its `Document` searches all that it holds for each picture
and section that is added, and its `Package` for each part that is saved, so a large class would crawl.
"""

from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element

from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.coreprops import CoreProperties
from docx.opc.oxml import serialize_part_xml
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.opc.pkgwriter import PackageWriter
from docx.opc.rel import Relationships
from docx.oxml.coreprops import CT_CoreProperties

from worksheet.assignment.assignment import AssignmentSpec
from worksheet.formats.docx.document import WrittenDocument
from worksheet.formats.docx.omml import MATHS_FONT
from worksheet.formats.docx.ooxml import element, flag, legal, m, serialise, twips, w, xml_file
from worksheet.formats.docx.paragraphs import paragraph, run, tab
from worksheet.formats.docx.styles import styles
from worksheet.render.page import Page

WORD_2013 = 15  # with anything less, Word opens the file in compatibility mode
LONGEST_PROPERTY = 255  # characters


def save(spec: AssignmentSpec, documents: Sequence[WrittenDocument], path: Path) -> None:
    main, properties = _main(spec, documents), _properties(spec)
    linked = {
        "styles": (RELATIONSHIP_TYPE.STYLES, _styles(spec)),
        "settings": (RELATIONSHIP_TYPE.SETTINGS, _settings(spec)),
    }
    pictures = {name: png for document in documents for name, png in document.pictures.items()}
    for name, png in pictures.items():
        linked[name] = (
            RELATIONSHIP_TYPE.IMAGE,
            Part(PackURI(f"/word/media/{name}.png"), CONTENT_TYPE.PNG, png),
        )
    for number, document in enumerate(documents, 1):
        footer = _footer(spec, document, with_total=len(documents) == 1)
        name = _footer_name(number)
        linked[name] = (
            RELATIONSHIP_TYPE.FOOTER,
            _part(name, CONTENT_TYPE.WML_FOOTER, "w:ftr", serialise(footer)),
        )
    for name, (kind, part) in linked.items():
        main.load_rel(kind, part, name)

    top = Relationships("/")
    top.add_relationship(RELATIONSHIP_TYPE.OFFICE_DOCUMENT, main, "document")
    top.add_relationship(RELATIONSHIP_TYPE.CORE_PROPERTIES, properties, "properties")
    parts = [main, properties, *(part for _, part in linked.values())]
    PackageWriter.write(str(path), top, parts)  # type: ignore[no-untyped-call]


def _main(spec: AssignmentSpec, documents: Sequence[WrittenDocument]) -> Part:
    body = []
    for number, document in enumerate(documents, 1):
        # A section's settings stand in its last paragraph, but the last section's in the body itself.
        settings = _section_settings(spec, number)
        end = settings if number == len(documents) else paragraph("TableGap", (), settings)
        body += [document.xml, serialise(end)]
    return _part(
        "document", CONTENT_TYPE.WML_DOCUMENT_MAIN, "w:document", f"<w:body>{''.join(body)}</w:body>"
    )


def _section_settings(spec: AssignmentSpec, number: int) -> Element:
    page = Page.of(spec.options)
    margins = {"top": page.top, "right": page.side, "bottom": page.bottom, "left": page.side}
    margins |= {"header": page.top / 2, "footer": page.edge, "gutter": 0}
    return w(
        "sectPr",
        element("w:footerReference", **{"w:type": "default", "r:id": _footer_name(number)}),
        w("type", val="oddPage" if spec.options.duplex else "nextPage"),
        w("pgSz", w=twips(page.paper_width), h=twips(page.paper_height)),
        w("pgMar", **{name: twips(length) for name, length in margins.items()}),
        w("pgNumType", start=1),
    )


def _footer_name(number: int) -> str:
    return f"footer{number}"


def _footer(spec: AssignmentSpec, document: WrittenDocument, with_total: bool) -> Element:
    """LibreOffice can count the pages of a whole file, but not of one student's section."""
    say = spec.wording.words
    content = [run(document.footer), tab(), run(f"{say('sheet.page')} "), _field("PAGE")]
    if with_total:
        content += [run(f" {say('sheet.of')} "), _field("NUMPAGES")]
    return paragraph("Footer", content)


def _field(name: str) -> Element:
    return w("fldSimple", run("1"), instr=name)


def _styles(spec: AssignmentSpec) -> Part:
    return _part("styles", CONTENT_TYPE.WML_STYLES, "w:styles", serialise(*styles(Page.of(spec.options))))


def _settings(spec: AssignmentSpec) -> Part:
    mode = w(
        "compatSetting",
        name="compatibilityMode",
        uri="http://schemas.microsoft.com/office/word",
        val=WORD_2013,
    )
    maths = m("mathPr", m("mathFont", val=MATHS_FONT), m("dispDef"), m("defJc", val="left"))
    settings = serialise(flag("mirrorMargins", spec.options.duplex), w("compat", mode), maths)
    return _part("settings", CONTENT_TYPE.WML_SETTINGS, "w:settings", settings)


def _properties(spec: AssignmentSpec) -> Part:
    xml = CT_CoreProperties.new()
    CoreProperties(xml).title = legal(spec.title)[:LONGEST_PROPERTY]
    return Part(PackURI("/docProps/core.xml"), CONTENT_TYPE.OPC_CORE_PROPERTIES, serialize_part_xml(xml))


def _part(name: str, content_type: str, root: str, content: str) -> Part:
    return Part(PackURI(f"/word/{name}.xml"), content_type, xml_file(root, content))
