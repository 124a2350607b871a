"""Documents as HTML, for the browser and for WeasyPrint alike."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple, Protocol, TypeAlias

from jinja2 import Environment
from markupsafe import Markup, escape

from worksheet.assignment.assignment import AssignmentSpec
from worksheet.content.text import Strong, Text, in_a_line
from worksheet.maths.formula import Formula, Number
from worksheet.maths.notation import Around, Glyphs, Notation, Row, Subscript
from worksheet.render.drawing import Drawing
from worksheet.render.fitting import set_document
from worksheet.render.fonts import FONTS, Face
from worksheet.render.layout import Figure
from worksheet.render.page import Page
from worksheet.render.tables import SetTable
from worksheet.render.templating import environment, template_faults
from worksheet.resources import Templates
from worksheet.sheets.document import Document


class Drawn(Protocol):
    @property
    def drawing(self) -> Drawing: ...


# Gives the attributes and the content of a figure's box.
Picture: TypeAlias = Callable[[Figure], tuple[dict[str, str], Markup]]


class Reuse(NamedTuple):
    """Hooks with which the PDF press sets only once what many students share. These change nothing."""

    piece: Callable[..., Markup] = lambda caller: caller()
    overlay: Callable[[SetTable, str], tuple[SetTable, Sequence[Drawn]]] = lambda table, mark: (table, ())


_AROUND = {
    "brackets": "({})",
    "root": '√<span class="bar high">{}</span>',
    "bar": '<span class="bar">{}</span>',
    "high bar": '<span class="bar high">{}</span>',
    "square": "{}²",
}


def stylesheet(spec: AssignmentSpec, font_url: Callable[[Face], str]) -> str:
    fonts = [(font, font_url(face)) for face, font in FONTS.items()]
    return render(
        spec.templates,
        "html/sheet.css",
        page=Page.of(spec.options),
        fonts=fonts,
        say=spec.wording.words,
    )


def document_html(
    spec: AssignmentSpec,
    document: Document,
    picture: Picture,
    name: str = "sheet",
    reuse: Reuse | None = None,
) -> Markup:
    """`name` tells this document's pages from others' in the same file."""
    sections = set_document(document, Page.of(spec.options))
    values = {"document": document, "sections": sections, "picture": picture, "reuse": reuse or Reuse()}
    return Markup(render(spec.templates, f"html/{document.kind}.html", name=name, **values))


def render(templates: Templates, name: str, /, **values: Any) -> str:
    with template_faults(templates):
        return _environment(templates).get_template(name).render(values)


def inline(text: Text, decimal_mark: str = ".") -> Markup:
    notation = in_a_line(decimal_mark)
    html = "".join([_span(span, notation) for span in text]).replace("</i><i>", "")
    # WeasyPrint breaks a line after its first word if a space before a tag just overhangs the margin.
    return Markup(html.replace(" <i>", "<i> ").replace(" <b>", "<b> "))


def _span(span: str | Strong | Formula, notation: Notation) -> str:
    if isinstance(span, Number):
        return notation.number(span)
    if isinstance(span, Formula):
        return _row(notation.spell(span))
    return f"<b>{escape(span.words)}</b>" if isinstance(span, Strong) else escape(span)


def _row(row: Row) -> str:
    written = ""
    for token in row:
        match token:
            case Glyphs(text, kind):
                safe = str(escape(text))
                written += (
                    f"<i>{safe}</i>" if kind == "letter" else f"\xa0{safe} " if kind == "operator" else safe
                )
            case Subscript(base, index):
                written += f"{_row((base,))}<sub>{_row((index,))}</sub>"
            case Around(kind, inner):
                high = kind == "bar" and any(isinstance(token, Around) for token in inner)
                written += _AROUND["high bar" if high else kind].format(_row(inner))
    return written


def _css_string(text: str) -> Markup:
    return Markup('"' + "".join(c if c.isalnum() or c == " " else f"\\{ord(c):06x} " for c in text) + '"')


@cache
def _environment(templates: Templates) -> Environment:
    jinja = environment(templates, autoescape=True)
    jinja.filters |= {"inline": inline, "css_string": _css_string, "pt": lambda length: f"{length:.2f}pt"}
    jinja.filters["kind"] = lambda item: type(item).__name__
    return jinja
