"""Print a batch of documents into one PDF.

WeasyPrint lays out the pages, with an empty box for each formula and plot; matplotlib paints those; and
pikepdf puts the two together. Whatever versions have in common is set only once: see galley.py.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from markupsafe import Markup

from worksheet.assignment.assignment import Design
from worksheet.formats.pdf import weasy
from worksheet.formats.pdf.binding import Printed
from worksheet.formats.pdf.compose import compose
from worksheet.formats.pdf.galley import Galley
from worksheet.formats.pdf.overlay import with_numbers_overlaid
from worksheet.render.fonts import FONTS, Face, advances
from worksheet.render.markup import Picture, Reuse, document_html, stylesheet
from worksheet.render.page import Page
from worksheet.resources import Templates
from worksheet.sheets.booklets import Part


def warm_up() -> None:
    """Load what every batch needs before workers are forked, and find out at once if Pango is missing."""
    weasy.load()
    for face in ("regular", "italic", "bold"):
        advances(face)


def press(design: Design, parts: Sequence[Part]) -> Printed:
    css, documents = stylesheet(design, font_file_url), (part.document(design) for part in parts)
    # A teacher's own CSS may style anything in any way, so each of their pages is laid out whole.
    if design.templates.overrides("html"):
        return print_html(
            design.templates, css, lambda picture: (document_html(design, d, picture) for d in documents)
        )
    galley = Galley(footer_height=Page.of(design.options).bottom)
    reuse = Reuse(galley.piece, with_numbers_overlaid)
    for document in documents:
        html = document_html(design, replace(document, footer=""), galley.picture, reuse=reuse)
        galley.add(html, footer=Markup('<p class="footer">{}</p>').format(document.footer))
    return _print(galley, design.templates, css)


def print_html(templates: Templates, css: str, documents: Callable[[Picture], Iterable[str]]) -> Printed:
    """`documents` gives each document's HTML, with its figures made by the function that it is passed."""
    galley = Galley()
    for html in documents(galley.picture):
        galley.add(html)
    return _print(galley, templates, css)


def font_file_url(face: Face) -> str:
    return FONTS[face].path.as_uri()


def _print(galley: Galley, templates: Templates, css: str) -> Printed:
    with weasy.strictly() as missing:
        proofs, documents = galley.set(weasy.engine(templates, css))
    leaves = [leaf for document in documents for leaf in document]
    return Printed(compose(proofs, leaves), list(map(len, documents)), missing)
