"""Put pages together from WeasyPrint's proofs and matplotlib's plates, each stored once."""

from collections.abc import Sequence
from io import BytesIO

import pikepdf

from worksheet.formats.pdf.galley import Leaf
from worksheet.formats.pdf.plates import Plates
from worksheet.render.paint import PLATE

BLEED = 20  # points; a stroke or a label may reach a little beyond its box


def compose(proofs: bytes, plates: Plates, leaves: Sequence[Leaf]) -> bytes:
    with pikepdf.open(BytesIO(proofs)) as source, pikepdf.new() as pdf:

        def form(content: bytes, resources: pikepdf.Object, height: float) -> tuple[pikepdf.Object, float]:
            box = [-BLEED, -BLEED, PLATE, height + BLEED]
            return pdf.make_stream(content, Subtype=pikepdf.Name.Form, BBox=box, Resources=resources), height

        pages = list(source.pages)
        # WeasyPrint gives all pages one dictionary of resources, and so does matplotlib.
        fonts, plate_fonts = (
            pdf.copy_foreign(pages[0].Resources),
            pdf.copy_foreign(plates.pdf.pages[0].Resources),
        )
        proof_forms = [form(page.Contents.read_bytes(), fonts, float(page.mediabox[3])) for page in pages]
        plate_forms = {layer: form(content, plate_fonts, PLATE) for layer, content in plates.contents.items()}

        for leaf in leaves:
            _, _, width, height = map(float, pages[leaf.proof].mediabox)
            stamps = [(proof_forms[leaf.proof], 0.0, 0.0)]
            for what, x, y in leaf.placed:
                forms = (
                    [proof_forms[what]]
                    if isinstance(what, int)
                    else [plate_forms[ink] for ink in what.layers if ink]
                )
                stamps += ((one, x, y) for one in forms)
            page = pdf.add_blank_page(page_size=(width, height))
            # Each page names only its own forms, so a handout never carries a trace of a solution.
            page.Resources = pikepdf.Dictionary(
                XObject={f"/F{n}": stamp[0][0] for n, stamp in enumerate(stamps)}
            )
            commands = (
                f"q 1 0 0 1 {x:.3f} {height - y - tall:.3f} cm /F{n} Do Q\n"
                for n, ((_, tall), x, y) in enumerate(stamps)
            )
            page.Contents = pdf.make_stream("".join(commands).encode())
        pdf.save(file := BytesIO())
    return file.getvalue()
