"""Join printed documents into booklets, with bookmarks and blank backs."""

from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from io import BytesIO
from math import ceil
from typing import NamedTuple

import pikepdf

from worksheet.formats.job import Job
from worksheet.sheets.booklets import Booklet, Part
from worksheet.sheets.document import whose


class Printed(NamedTuple):
    """A batch of documents in one PDF."""

    pdf: bytes
    page_counts: list[int]
    missing: set[str]  # characters that no font has


def bind(job: Job, booklets: Sequence[Booklet], batches: Iterable[tuple[Sequence[Part], Printed]]) -> None:
    pages: dict[Part, list[pikepdf.Page]] = {}
    missing: set[str] = set()
    with ExitStack() as opened:
        for parts, printed in batches:
            remaining = iter(list(opened.enter_context(pikepdf.open(BytesIO(printed.pdf))).pages))
            for part, count in zip(parts, printed.page_counts, strict=True):
                pages[part] = [next(remaining) for _ in range(count)]
            missing |= printed.missing
        for booklet in booklets:
            _write(job, booklet, pages)
    job.warn_of_missing(missing)
    job.notes.append(
        _printing_advice(job, [len(own) for part, own in pages.items() if part.kind == "handout"])
    )


def _write(job: Job, booklet: Booklet, pages: dict[Part, list[pikepdf.Page]]) -> None:
    parts, count = booklet.parts, 0
    with pikepdf.new() as pdf:
        with pdf.open_outline() as outline:
            for part in parts:
                if booklet.is_class_set:
                    outline.root.append(pikepdf.OutlineItem(whose(job.design, part.sheets[0]), count))
                pdf.pages.extend(pages[part])
                count += len(pages[part])
                if booklet.is_class_set and job.design.options.duplex and count % 2:
                    _, _, width, height = map(float, pages[part][0].mediabox)
                    pdf.add_blank_page(page_size=(width, height))
                    count += 1
        pdf.docinfo["/Title"] = job.design.title
        pdf.Root.Lang = "en"
        pdf.save(job.path(f"{booklet.stem}.pdf"), min_version="1.7", deterministic_id=True)


def _printing_advice(job: Job, lengths: list[int]) -> str:
    total, each = sum(lengths), " to ".join(map(str, sorted({min(lengths), max(lengths)})))
    size = f"{each} page{'s' * (max(lengths) > 1)}"
    opening = f"The handout has {size}" if len(lengths) == 1 else f"{len(lengths)} handouts of {size}"
    if max(lengths) > 1 and (
        job.design.options.duplex or len(lengths) == 1 or not any(n % 2 for n in lengths)
    ):
        sheets = sum(ceil(length / 2) for length in lengths)
        return f"{opening}: print on both sides, {sheets} sheet{'s' * (sheets > 1)} of paper."
    advice = " To print on both sides, add --duplex." if max(lengths) > 1 else ""
    return f"{opening}: print on one side, {total} sheet{'s' * (total > 1)} of paper.{advice}"
