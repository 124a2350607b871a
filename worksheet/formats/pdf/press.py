"""Print a batch of documents into one PDF.

WeasyPrint lays out the pages with an empty box for each formula and plot. matplotlib paints each
distinct layer of those once, and the layers are stamped into the boxes. That is many times quicker than
taking them through SVG, and a grid that thirty students share is stored once.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from io import BytesIO
from typing import Any

import pikepdf
from markupsafe import Markup

from worksheet.assignment.assignment import Design
from worksheet.formats.pdf import weasy
from worksheet.formats.pdf.binding import Printed
from worksheet.render.drawing import Drawing, Layer
from worksheet.render.fonts import FONTS, Face
from worksheet.render.layout import Figure
from worksheet.render.markup import Picture, document_html, stylesheet
from worksheet.render.paint import PLATE, paint_plates
from worksheet.resources import Templates
from worksheet.sheets.booklets import Part

POINTS_PER_PIXEL = 0.75


def press(design: Design, parts: Sequence[Part]) -> Printed:
    def pages(picture: Picture) -> Iterator[str]:
        return (document_html(design, part.document(design), picture) for part in parts)

    return print_html(design.templates, stylesheet(design, font_file_url), pages)


def print_html(templates: Templates, css: str, documents: Callable[[Picture], Iterable[str]]) -> Printed:
    """`documents` gives each document's HTML, with its figures made by the function that it is passed."""
    drawings: dict[str, Drawing] = {}

    def box(figure: Figure) -> tuple[dict[str, str], Markup]:
        drawings[name := f"figure-{len(drawings)}"] = figure.drawing
        return {"id": name}, Markup()

    with weasy.strictly() as missing:
        laid = list(map(weasy.engine(templates, css).lay_out, documents(box)))
        pages = [page for document in laid for page in document.pages]
        pdf = laid[0].copy(pages).write_pdf()
    return Printed(_stamp(pdf, pages, drawings), [len(document.pages) for document in laid], missing)


def font_file_url(face: Face) -> str:
    return FONTS[face].path.as_uri()


def _stamp(pdf: bytes, pages: Sequence[Any], drawings: dict[str, Drawing]) -> bytes:
    layers = list(dict.fromkeys(layer for drawing in drawings.values() for layer in drawing.layers if layer))
    file = BytesIO()
    with pikepdf.open(BytesIO(pdf)) as target:
        forms: dict[Layer, Any] = {}
        if layers:
            plates = pikepdf.open(BytesIO(paint_plates(layers)))
            resources = target.copy_foreign(plates.pages[0].Resources)
            for layer, plate in zip(layers, plates.pages, strict=True):
                form = target.make_stream(
                    b"", Subtype=pikepdf.Name.Form, BBox=[-20, 0, PLATE, PLATE + 20], Resources=resources
                )
                form.write(plate.Contents.read_raw_bytes(), filter=pikepdf.Name.FlateDecode)
                forms[layer] = form
        for page, laid in zip(target.pages, pages, strict=True):
            used: dict[str, Any] = {}
            commands = []
            for name, (x, y, *_) in laid.anchors.items():
                for layer in filter(None, drawings[name].layers if name in drawings else ()):
                    used[key := f"/Plate{len(used)}"] = forms[layer]
                    left, bottom = x * POINTS_PER_PIXEL, (laid.height - y) * POINTS_PER_PIXEL - PLATE
                    commands.append(f"q 1 0 0 1 {left:.2f} {bottom:.2f} cm {key} Do Q")
            page.Resources = pikepdf.Dictionary(
                {**page.Resources, "/XObject": {**page.Resources.get("/XObject", {}), **used}}
            )
            page.contents_add(b"q\n", prepend=True)
            page.contents_add("\n".join(["Q", *commands]).encode())
        target.save(file)
    return file.getvalue()
