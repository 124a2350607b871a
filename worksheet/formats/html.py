"""Self-contained HTML pages that read and print well in a browser."""

from base64 import b64encode
from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO
from string import printable

from fontTools import subset
from fontTools.ttLib import TTFont
from markupsafe import Markup

from worksheet.assignment.assignment import Assignment, AssignmentSpec
from worksheet.formats.job import Job, output_file_names
from worksheet.render.fonts import FONTS, Face, has
from worksheet.render.html import document_html, render, stylesheet
from worksheet.render.page import Page
from worksheet.sheets.document import Document, dotted
from worksheet.sheets.output_files import OutputFile, output_files

# With these always in, most pages share one subset of each font, which is cut only once.
USUAL_CHARACTERS = frozenset(printable + "\xa0ŷΣρ−×≈≠²·—’“”…⋮√°€£")


def files(assignment: Assignment) -> list[str]:
    return output_file_names(assignment, ".html")


def write(job: Job) -> None:
    every = output_files(job.assignment)
    for output_file, html in zip(every, job.map(_output_file, every), strict=True):
        job.path(f"{output_file.stem}.html").write_text(html, encoding="utf-8")


def web_page(spec: AssignmentSpec, documents: Iterable[Document]) -> str:
    pages, title = [], spec.title
    for number, document in enumerate(documents, 1):
        pages.append((document_html(spec, document, f"sheet-{number}"), document.footer))
        title = dotted(spec.title, document.subtitle if document.kind != "handout" else "")
    used = USUAL_CHARACTERS.union(*(html + footer for html, footer in pages))

    lacking = frozenset(character for character in used if not has("regular", character))

    def font_url(face: Face) -> str:
        # A browser rejects a font with no character at all.
        return _embedded(face, used if FONTS[face].family == FONTS["regular"].family else lacking | {" "})

    values = {"page": Page.of(spec.options), "duplex": spec.options.duplex, "count": len(pages)}
    css = Markup(stylesheet(spec, font_url))
    return render(spec.templates, "html/page.html", title=title, stylesheet=css, documents=pages, **values)


def _output_file(spec: AssignmentSpec, output_file: OutputFile) -> str:
    return web_page(spec, (document.build(spec) for document in output_file.documents))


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
