"""Join printed documents into booklets, with bookmarks and blank backs."""

from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from io import BytesIO
from math import ceil
from typing import NamedTuple

import pikepdf

from worksheet.formats.job import Job
from worksheet.sheets.document import whose
from worksheet.sheets.output_files import DocumentSpec, OutputFile


class Printed(NamedTuple):
    """A batch of documents in one PDF."""

    pdf: bytes
    page_counts: list[int]
    missing: set[str]  # characters that no font has


def bind(
    job: Job, output_files: Sequence[OutputFile], batches: Iterable[tuple[Sequence[DocumentSpec], Printed]]
) -> None:
    pages: dict[DocumentSpec, list[pikepdf.Page]] = {}
    missing: set[str] = set()
    with ExitStack() as opened:
        for parts, printed in batches:
            remaining = iter(list(opened.enter_context(pikepdf.open(BytesIO(printed.pdf))).pages))
            for part, count in zip(parts, printed.page_counts, strict=True):
                pages[part] = [next(remaining) for _ in range(count)]
            missing |= printed.missing
        for output_file in output_files:
            _write(job, output_file, pages)
    job.warn_of_missing(missing)
    job.notes.append(
        _printing_advice(job, [len(own) for part, own in pages.items() if part.kind == "handout"])
    )


def _write(job: Job, output_file: OutputFile, pages: dict[DocumentSpec, list[pikepdf.Page]]) -> None:
    parts, count = output_file.documents, 0
    with pikepdf.new() as pdf:
        with pdf.open_outline() as outline:
            for part in parts:
                if output_file.is_class_set:
                    outline.root.append(pikepdf.OutlineItem(whose(job.spec, part.copies[0]), count))
                pdf.pages.extend(pages[part])
                count += len(pages[part])
                if output_file.is_class_set and job.spec.options.duplex and count % 2:
                    _, _, width, height = map(float, pages[part][0].mediabox)
                    pdf.add_blank_page(page_size=(width, height))
                    count += 1
        pdf.docinfo["/Title"] = job.spec.title
        pdf.Root.Lang = "en"
        pdf.save(job.path(f"{output_file.stem}.pdf"), min_version="1.7", deterministic_id=True)


def _printing_advice(job: Job, lengths: list[int]) -> str:
    total, each = sum(lengths), " to ".join(map(str, sorted({min(lengths), max(lengths)})))
    size = f"{each} page{'s' * (max(lengths) > 1)}"
    opening = f"The handout has {size}" if len(lengths) == 1 else f"{len(lengths)} handouts of {size}"
    if max(lengths) > 1 and (job.spec.options.duplex or len(lengths) == 1 or not any(n % 2 for n in lengths)):
        sheets = sum(ceil(length / 2) for length in lengths)
        return f"{opening}: print on both sides, {sheets} sheet{'s' * (sheets > 1)} of paper."
    advice = " To print on both sides, add --duplex." if max(lengths) > 1 else ""
    return f"{opening}: print on one side, {total} sheet{'s' * (total > 1)} of paper.{advice}"
