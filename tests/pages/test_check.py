"""The page check finds each fault on a page that is made to have it."""

import pytest
import typst

from tests.pages.check import faults
from worksheet.content.blocks import Paragraph
from worksheet.sheets.document import Document, Section

SENTENCE = "The slope is 0.57."
DOCUMENT = Document("key", "", "", "", (), (Section((Paragraph((SENTENCE,)),)),), "", "")


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        (SENTENCE, None),
        (f"#place[Some other words]{SENTENCE}", "overprints"),
        (SENTENCE.replace("57", "5"), "lost"),
        (f"#move(dx: -5mm)[{SENTENCE}]", "left margin"),
        (f"{SENTENCE} #line(length: 105%)", "right margin"),
        (f"#move(dy: -8mm)[{SENTENCE}]", "top margin"),
        (f"{SENTENCE} #place(bottom, dy: 16mm)[Low]", "bottom margin"),
    ],
)
def test_it_finds(tmp_path, body, fault):
    source = f'#set page(margin: (x: 16mm, y: 20mm), footer: "page 1")\n{body}'
    typst.compile(source.encode(), output=tmp_path / "page.pdf", ignore_system_fonts=True)
    found = " ".join(faults(tmp_path / "page.pdf", [DOCUMENT]))
    assert fault in found if fault else not found
