"""Turn layers of ink into PDF drawing commands.

matplotlib paints the shapes and embeds the fonts. It takes long over each letter, so it sets every
distinct character only once, and the numbers and formulas are spelt from that case of type.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple, TypeGuard

import pikepdf
from matplotlib.colors import to_rgb

from worksheet.render.drawing import Ink, Layer, Lettering
from worksheet.render.fonts import Face, advances
from worksheet.render.paint import PLATE, paint_plates


class Plates(NamedTuple):
    contents: dict[Layer, bytes]
    pdf: pikepdf.Pdf  # whose pages all have the resources that the contents use


def make_plates(layers: Sequence[Layer]) -> Plates:
    simple = [[ink for ink in layer if _is_simple(ink)] for layer in layers]
    painted = [tuple(ink for ink in layer if not _is_simple(ink)) for layer in layers]
    texts = {(ink.face, ink.text) for letterings in simple for ink in letterings}
    sorts = sorted({(face, character) for face, text in texts for character in text})
    specimen = tuple(Lettering(0, 0, character, 1, face) for face, character in sorts)
    distinct = list(dict.fromkeys(filter(None, painted)))

    pdf = pikepdf.open(BytesIO(paint_plates([specimen, *distinct])))
    first, *others = pdf.pages
    case = _TypeCase(sorts, first)
    shapes = {
        layer: b"q\n%s\nQ\n" % page.Contents.read_bytes()
        for layer, page in zip(distinct, others, strict=True)
    }
    contents = (
        shapes.get(rest, b"") + "".join(map(case.spell, own)).encode()
        for rest, own in zip(painted, simple, strict=True)
    )
    return Plates(dict(zip(layers, contents, strict=True)), pdf)


def _is_simple(ink: Ink) -> TypeGuard[Lettering]:
    """An axis title may need other fonts, and shaping."""
    return isinstance(ink, Lettering) and not ink.upward and _in_font(ink.text, ink.face)


@lru_cache(maxsize=4096)
def _in_font(text: str, face: Face) -> bool:
    known = advances(face)
    return all(known.get(character) for character in text)


class _TypeCase:
    """The font and the code that matplotlib chose for each character."""

    def __init__(self, sorts: Sequence[tuple[Face, str]], specimen: pikepdf.Page) -> None:
        operands = [instruction.operands for instruction in pikepdf.parse_content_stream(specimen, "Tf TJ")]
        self._sorts = {
            sort: (str(font), bytes(code).hex())
            for sort, (font, _), ((code,),) in zip(sorts, operands[::2], operands[1::2], strict=True)
        }

    def spell(self, lettering: Lettering) -> str:
        x, y, text, size, face, colour, _ = lettering
        runs = groupby((self._sorts[face, character] for character in text), key=itemgetter(0))
        shown = "".join(
            f" {font} {size:.3f} Tf <{''.join(code for _, code in run)}> Tj" for font, run in runs
        )
        return f"BT {_rgb(colour)} rg {x:.3f} {PLATE - y:.3f} Td{shown} ET\n"


@cache
def _rgb(colour: str) -> str:
    return " ".join(f"{share:.3f}" for share in to_rgb(colour))
