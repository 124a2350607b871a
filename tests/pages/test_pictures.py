"""A few pages, kept as pictures. After a change that is meant, look at the new ones and keep them:

python -m tests.pages.test_pictures
"""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageFilter

from tests.helpers import SAMPLES
from worksheet import build

KEPT = Path(__file__).with_name("pictures")
# Each is a sample, its options, a file and a page.
PAGES = {
    "handout-grid": ("homework", {}, "handout", 1),
    "handout-guided": ("slide-deck", {"support": "guided"}, "handout", 2),
    "solutions": ("slide-deck", {}, "solutions", 1),
    "solutions-large-print": ("three-points", {"large_print": True}, "solutions", 2),
    "key": ("slide-deck", {"paper": "letter"}, "key", 1),
    "slide": ("slide-deck", {"format": "slides"}, "slides", 9),
}
MOST_DIFFERENCE = 40  # of 255, after blurring; renderers smooth edges in their own ways


def picture(name, folder):
    sample, options, file, number = PAGES[name]
    build(SAMPLES / f"{sample}.toml", output=folder, **options)
    with pypdfium2.PdfDocument(Path(folder, f"{file}.pdf")) as pdf:
        return pdf[number - 1].render(grayscale=True).to_pil().copy()


@pytest.mark.parametrize("name", PAGES)
def test_the_page_looks_as_it_did(tmp_path, name):
    (now := picture(name, tmp_path)).save(tmp_path / f"{name}.png")
    with Image.open(KEPT / f"{name}.png") as kept:
        new, old = (np.asarray(one.filter(ImageFilter.BoxBlur(1)), dtype=int) for one in (now, kept))
    assert abs(new - old).max() <= MOST_DIFFERENCE, f"see {tmp_path / name}.png"


if __name__ == "__main__":
    KEPT.mkdir(exist_ok=True)
    for page_name in PAGES:
        with TemporaryDirectory() as scratch:
            picture(page_name, scratch).save(KEPT / f"{page_name}.png", optimize=True)
