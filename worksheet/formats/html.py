"""Self-contained HTML pages that read and print well in a browser, and need no Pango."""

from base64 import b64encode
from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO
from string import printable

from fontTools import subset
from fontTools.ttLib import TTFont
from markupsafe import Markup

from worksheet.assignment.assignment import Assignment, Design
from worksheet.formats.job import Job, booklet_files
from worksheet.render.fonts import FONTS, Face, advances
from worksheet.render.layout import Figure
from worksheet.render.markup import document_html, render, stylesheet
from worksheet.render.page import Page
from worksheet.render.paint import inline_svg
from worksheet.sheets.booklets import Booklet, booklets
from worksheet.sheets.document import Document, dotted

# With these always in, most pages share one subset of each font, which is cut only once.
USUAL_CHARACTERS = frozenset(printable + "\xa0ŷΣρ−×≈≠²·—’“”…⋮√°€£")


def files(assignment: Assignment) -> list[str]:
    return booklet_files(assignment, ".html")


def write(job: Job) -> None:
    every = booklets(job.assignment)
    for booklet, html in zip(every, job.map(_booklet, every), strict=True):
        job.path(f"{booklet.stem}.html").write_text(html, encoding="utf-8")


def web_page(design: Design, documents: Iterable[Document]) -> str:
    pages, title = [], design.title
    for number, document in enumerate(documents, 1):
        pages.append((document_html(design, document, _picture, f"sheet-{number}"), document.footer))
        title = dotted(design.title, document.subtitle if document.kind != "handout" else "")
    used = USUAL_CHARACTERS.union(*(html + footer for html, footer in pages))

    def font_url(face: Face) -> str:
        # A browser rejects a font with no character at all.
        wanted = used - advances("regular").keys() | {" "} if face == "fallback" else used
        return _embedded(face, frozenset(wanted))

    values = {"page": Page.of(design.options), "duplex": design.options.duplex, "count": len(pages)}
    css = Markup(stylesheet(design, font_url))
    return render(design.templates, "html/page.html", title=title, stylesheet=css, documents=pages, **values)


def _booklet(design: Design, booklet: Booklet) -> str:
    return web_page(design, (part.document(design) for part in booklet.parts))


def _picture(figure: Figure) -> tuple[dict[str, str], Markup]:
    return {"role": "img", "aria-label": figure.description}, Markup(inline_svg(figure.drawing))


@lru_cache(maxsize=32)
def _embedded(face: Face, characters: frozenset[str]) -> str:
    """Whole, the fonts would add more than a megabyte to each file."""
    cutter = subset.Subsetter(subset.Options(layout_features=["kern"], hinting=False, notdef_outline=True))
    cutter.options.drop_tables += ["FFTM", "MATH"]
    cutter.populate(unicodes=map(ord, characters))
    file = BytesIO()
    with TTFont(FONTS[face].path, recalcTimestamp=False) as font:
        cutter.subset(font)
        font.flavor = "woff"
        font.save(file)
    return "data:font/woff;base64," + b64encode(file.getvalue()).decode()
