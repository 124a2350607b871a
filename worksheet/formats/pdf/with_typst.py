"""PDFs from Typst. Each file is one run, which keeps its tags; only a very long one is joined from several.

Typst works on other threads, while this one works the problems and paints the plots for the next file.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from worksheet.formats.job import Job, in_batches
from worksheet.render.page import Page
from worksheet.render.typesetter import Input, Output, Typesetter
from worksheet.render.typst_data import document_data, printable
from worksheet.sheets.document import dotted
from worksheet.sheets.output_files import DocumentSpec, OutputFile, output_files

MOST_TAGGED = 50  # students in one file
BATCH = 15  # students in each run for a longer file
MOST_AT_ONCE = 100  # students whose layouts are in memory, over all kinds of document
ORDER = ("key", "guide", "handout", "solutions")  # Typst can set a key while matplotlib is still loading


class _Run(NamedTuple):
    file: OutputFile
    documents: Sequence[DocumentSpec]

    @property
    def is_whole_file(self) -> bool:
        return len(self.documents) == len(self.file.documents)


def write(job: Job) -> list[int]:
    files = sorted(output_files(job.assignment), key=lambda file: ORDER.index(file.kind))
    runs = [_Run(file, documents) for file in files for documents in _batches(file)]
    lengths: dict[DocumentSpec, int] = {}
    to_join: list[tuple[_Run, Output]] = []
    for run, output in zip(runs, job.workers.counted(_outputs(job, runs), len(runs)), strict=True):
        if run.file.kind == "handout":
            lengths |= zip(run.documents, output.page_counts, strict=True)
        job.warnings.extend(output.warnings)
        if run.is_whole_file:
            job.path(f"{run.file.stem}.pdf").write_bytes(output.pdf)
        else:
            to_join.append((run, output))
    if to_join:
        from worksheet.formats.pdf.joining import Batch, join

        batches = ((run.documents, Batch(output.pdf, output.page_counts, set())) for run, output in to_join)
        join(job, list({run.file.stem: run.file for run, _ in to_join}.values()), batches)
    return list(lengths.values())


def _batches(file: OutputFile) -> list[Sequence[DocumentSpec]]:
    documents = file.documents
    if len(file.copies) <= MOST_TAGGED or len(documents) == 1:
        return [documents]
    return in_batches(documents, BATCH if file.is_class_set else 1)


def _outputs(job: Job, runs: Sequence[_Run]) -> Iterator[Output]:
    typesetter, waiting = Typesetter(job.spec, job.scratch), deque[Future[Output]]()
    with ThreadPoolExecutor(2) as threads:
        for run in runs:
            given = _input(job, run)
            job.warn_of_missing(given.missing)
            counted = run.file.kind == "handout" or not run.is_whole_file
            waiting.append(
                threads.submit(
                    typesetter.run, "sheets.typ", given, tagged=run.is_whole_file, count_pages=counted
                )
            )
        while waiting:
            yield waiting.popleft().result()


def _input(job: Job, run: _Run) -> Input:
    spec, page = job.spec, Page.of(job.spec.options)
    documents = [document.build(spec) for document in run.documents]
    first = documents[0]
    return Input.of(
        {
            "title": printable(dotted(first.title, first.subtitle if first.kind != "handout" else "")),
            "duplex": run.is_whole_file and run.file.is_class_set and spec.options.duplex,
            "documents": [document_data(document, page, spec.wording) for document in documents],
        }
    )
