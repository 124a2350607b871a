"""Tables of numbers and words, and the unruled ones that hold things side by side."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from worksheet.content.blocks import Cells, Table
from worksheet.formats.docx.omml import displayed
from worksheet.formats.docx.ooxml import flag, twips, type_size, w
from worksheet.formats.docx.paragraphs import paragraph, runs
from worksheet.render.page import Page
from worksheet.render.table_columns import shares

ALIGNMENT = {"data": "center", "working": "right", "blank": "center", "list": "left", "grid": "left"}
FIRST_ROW, LAST_ROW, FIRST_COLUMN = 0x20, 0x40, 0x80  # the parts that a table's style sets apart


class _Layout(NamedTuple):
    kind: str
    widths: list[float]
    size: float  # of its type
    page: Page


def table(content: Table, page: Page, decimal_mark: str, indent: float, keep: bool) -> Element:
    full_size = page.table_type(content)
    characters, scale = shares(content, page.characters(full_size))
    layout = _Layout(
        content.kind, [c * page.character(full_size) for c in characters], scale * full_size, page
    )
    rows, made = content.all_rows, []
    for number, cells in enumerate(rows, 1):
        is_head, following = number == 1 and bool(content.head), len(rows) - number
        # Word keeps a row with the next if its paragraphs say so. The sums never stand alone.
        held = (not content.is_long or is_head or following == 1) if following else keep
        made.append(_row(layout, cells, decimal_mark, is_head, held))
    regions = (FIRST_ROW if content.head else FIRST_COLUMN) | (LAST_ROW if content.foot else 0)
    look = w("tblLook", val=f"{regions:04X}")
    return _table(f"{content.kind.title()}Table", layout.widths, indent, made, look)


def side_by_side(
    columns: Sequence[tuple[float, Sequence[Element]]], indent: float, align: str = "top"
) -> Element:
    """Each column is its width and its content, which has to end with a paragraph."""
    row = w("tr", w("trPr", w("cantSplit")), *(_cell(width, content, align) for width, content in columns))
    return _table("SideBySide", [width for width, _ in columns], indent, [row])


def _row(layout: _Layout, cells: Cells, decimal_mark: str, is_head: bool, held: bool) -> Element:
    kind, widths, size, page = layout
    wraps = kind in ("list", "grid")
    least = page.table_row if kind == "blank" else 1.4 * size
    height = None if wraps else w("trHeight", val=twips(least), hRule="atLeast")
    row = w("tr", w("trPr", w("cantSplit"), height, flag("tblHeader", is_head)))
    for column, (cell, width) in enumerate(zip(cells, widths, strict=True)):
        alignment = "left" if kind == "data" and column == 0 else ALIGNMENT[kind]
        content = list(runs(cell, decimal_mark, size))
        if [part.tag for part in content] == ["m:oMath"]:  # alone, it would ignore the paragraph's alignment
            content = [displayed(content[0], alignment)]
        text = paragraph("TableText", content, w("jc", val=alignment), w("rPr", type_size(size)), keep=held)
        row.append(_cell(width, [text], "top" if wraps else "center"))
    return row


def _cell(width: float, content: Iterable[Element], alignment: str) -> Element:
    return w("tc", w("tcPr", w("tcW", w=twips(width), type="dxa"), w("vAlign", val=alignment)), *content)


def _table(
    style: str, widths: Sequence[float], indent: float, rows: Iterable[Element], look: Element | None = None
) -> Element:
    properties = w(
        "tblPr",
        w("tblStyle", val=style),
        w("tblW", w=sum(map(twips, widths)), type="dxa"),
        w("tblInd", w=twips(indent), type="dxa"),
        w("tblLayout", type="fixed"),
        look,
    )
    return w("tbl", properties, w("tblGrid", *(w("gridCol", w=twips(width)) for width in widths)), *rows)
