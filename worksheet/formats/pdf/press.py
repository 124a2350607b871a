"""Print batches of documents, each into one PDF.

WeasyPrint lays out the pages, with an empty box for each formula and plot; matplotlib paints those; and
pikepdf puts the two together. The two libraries take about as long to load as a small job takes to run,
so WeasyPrint works in other processes while this one loads matplotlib and paints.
"""

import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from worksheet.assignment.assignment import AssignmentSpec
from worksheet.formats.job import Job
from worksheet.formats.pdf.binding import Printed
from worksheet.formats.pdf.galley import Galley
from worksheet.formats.pdf.overlay import footer, with_numbers_overlaid
from worksheet.render import weasy
from worksheet.render.fonts import FONTS, Face
from worksheet.render.markup import Picture, Reuse, document_html, stylesheet
from worksheet.render.page import Page
from worksheet.render.proofs import Proofs, set_proofs
from worksheet.resources import Templates
from worksheet.sheets.output_files import DocumentSpec

if TYPE_CHECKING:
    from worksheet.formats.pdf.plates import Plates


def press_batches(job: Job, batches: Sequence[Sequence[DocumentSpec]]) -> Iterator[Printed]:
    spec, workers = job.spec, job.workers
    helpers = min(workers.count, len(batches))
    if workers.limit == 1 or (helpers == 1 and "matplotlib" in sys.modules):
        helpers = 0
    css, waiting = stylesheet(spec, font_file_url), deque[_InPress]()
    with workers.pool(helpers, warm_up=weasy.load_in_worker) as pool:
        for index, parts in enumerate(batches, 1):
            galley = _gather(spec, parts)
            waiting.append(
                _InPress(galley, pool.submit(partial(set_proofs, spec.templates, css), galley.manuscript))
            )
            # One batch more than there are helpers keeps them busy; any more would only take memory.
            while waiting and (len(waiting) > pool.count or index == len(batches)):
                for batch in waiting:
                    batch.paint()
                yield waiting.popleft().finish()


def print_html(templates: Templates, css: str, documents: Callable[[Picture], Iterable[str]]) -> Printed:
    """`documents` gives each document's HTML, with its figures made by the function that it is passed."""
    galley = Galley()
    for html in documents(galley.picture):
        galley.add(html)
    return _InPress(galley, partial(set_proofs, templates, css, galley.manuscript)).finish()


def font_file_url(face: Face) -> str:
    return FONTS[face].path.as_uri()


def _gather(spec: AssignmentSpec, parts: Sequence[DocumentSpec]) -> Galley:
    page = Page.of(spec.options)
    galley = Galley(footer_height=page.bottom)
    reuse = Reuse(galley.piece, with_numbers_overlaid)
    # A teacher's own CSS may style anything in any way, so each of their pages is laid out whole.
    whole = spec.templates.overrides("html")
    for document in (part.build(spec) for part in parts):
        if whole:
            galley.add(document_html(spec, document, galley.picture))
        else:
            html = document_html(spec, replace(document, footer=""), galley.picture, reuse=reuse)
            galley.add(html, footer(document.footer, page))
    return galley


@dataclass
class _InPress:
    galley: Galley
    wait_for_proofs: Callable[[], Proofs]
    plates: "Plates | None" = None

    def paint(self) -> "Plates":
        from worksheet.formats.pdf.plates import make_plates

        self.plates = self.plates or make_plates(list(self.galley.layers))
        return self.plates

    def finish(self) -> Printed:
        from worksheet.formats.pdf.compose import compose

        plates, proofs = self.paint(), self.wait_for_proofs()
        documents = self.galley.leaves(proofs)
        pdf = compose(proofs.pdf, plates, [leaf for leaves in documents for leaf in leaves])
        return Printed(pdf, list(map(len, documents)), proofs.missing)
