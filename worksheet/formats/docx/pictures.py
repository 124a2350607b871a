"""Plots as PNG pictures, each with a description for those who cannot see it."""

from functools import lru_cache
from hashlib import sha256
from itertools import count
from xml.etree.ElementTree import Element

from docx.oxml.ns import nsmap
from docx.shared import Pt

from worksheet.formats.docx.ooxml import element, w
from worksheet.render.plots.drawing import Drawing
from worksheet.render.plots.paint import paint

DPI = 300
IDS_FOR_EACH_SHEET = 10_000


class Pictures:
    """Those of one document. Their names and ids hold in whatever file it goes into."""

    def __init__(self, sheet_position: int) -> None:
        self.files: dict[str, bytes] = {}  # by name, which follows from the content
        self._ids = count(sheet_position * IDS_FOR_EACH_SHEET)

    def run(self, drawing: Drawing, description: str) -> Element:
        png, number = _png(drawing), next(self._ids)
        self.files[name := f"plot-{sha256(png).hexdigest()[:20]}"] = png
        size: dict[str, int] = {"cx": Pt(drawing.width), "cy": Pt(drawing.height)}
        picture = element(
            "pic:pic",
            element("pic:nvPicPr", element("pic:cNvPr", id=number, name=name), element("pic:cNvPicPr")),
            element(
                "pic:blipFill",
                element("a:blip", **{"r:embed": name}),
                element("a:stretch", element("a:fillRect")),
            ),
            element(
                "pic:spPr",
                element("a:xfrm", element("a:off", x=0, y=0), element("a:ext", **size)),
                element("a:prstGeom", prst="rect"),
            ),
        )
        inline = element(
            "wp:inline",
            element("wp:extent", **size),
            element("wp:docPr", id=number, name=f"Plot {number}", descr=description),
            element("wp:cNvGraphicFramePr", element("a:graphicFrameLocks", noChangeAspect=1)),
            element("a:graphic", element("a:graphicData", picture, uri=nsmap["pic"])),
            **dict.fromkeys(["distT", "distB", "distL", "distR"], 0),
        )
        return w("r", w("drawing", inline))


# A whole class shares its empty grids.
@lru_cache(maxsize=32)
def _png(drawing: Drawing) -> bytes:
    return paint(drawing, "png", DPI)
