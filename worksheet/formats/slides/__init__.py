"""slides.pdf: a 16:9 deck that teaches the problem, each question on a slide before its answer."""

from collections.abc import Iterator
from io import BytesIO

import pikepdf

from worksheet.assignment.assignment import Assignment
from worksheet.formats.job import Job
from worksheet.formats.pdf.press import font_file_url, print_html
from worksheet.formats.slides import screen
from worksheet.formats.slides.deck import deck
from worksheet.render.fonts import FONTS
from worksheet.render.markup import Picture, render
from worksheet.sheets.output_files import reprint_suffix


def files(assignment: Assignment) -> list[str]:
    return [f"slides{reprint_suffix(assignment)}.pdf"]


def write(job: Job) -> None:
    spec, slides = job.spec, deck(job.assignment)
    fonts = [(font, font_file_url(face)) for face, font in FONTS.items()]
    css = render(spec.templates, "slides/deck.css", screen=screen, fonts=fonts)

    def html(picture: Picture) -> Iterator[str]:
        yield render(spec.templates, "slides/deck.html", slides=slides, picture=picture)

    printed = print_html(spec.templates, css, html)
    with pikepdf.open(BytesIO(printed.pdf)) as pdf:
        with pdf.open_outline() as outline:
            outline.root[:] = [
                pikepdf.OutlineItem(slide.bookmark, page)
                for page, slide in enumerate(slides)
                if slide.bookmark
            ]
        pdf.docinfo["/Title"] = spec.title
        pdf.Root.Lang, pdf.Root.PageLayout = "en", pikepdf.Name.SinglePage
        pdf.save(job.path(*files(job.assignment)), deterministic_id=True)
    job.warn_of_missing(printed.missing)
