"""Spread work over processes, and leave none behind."""

import gc
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, contextmanager
from typing import TypeAlias, TypeVar

from worksheet.errors import WorksheetError

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")
Progress: TypeAlias = Callable[[int, int], None]  # steps done, and steps in all

FEWEST_TO_SHARE = 4  # sheets; a smaller job is not worth dividing
MOST_PROCESSES = 16
MOST_GARBAGE = 200_000  # objects made since the last collection


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(usable, MOST_PROCESSES)


def can_fork() -> bool:
    """A fork starts with everything imported, but is safe only on Linux and with no other thread."""
    chosen = multiprocessing.get_start_method(allow_none=True)
    return sys.platform == "linux" and threading.active_count() == 1 and chosen in (None, "fork")


class Workers(ExitStack):
    """One run's processes. When its `with` block ends, for whatever reason, so do they."""

    def __init__(self, limit: int, copies: int, progress: Progress | None = None) -> None:
        super().__init__()
        self.count = limit if copies >= FEWEST_TO_SHARE else 1
        self._progress = progress or (lambda done, total: None)

    def map(self, work: Callable[[Item], Outcome], items: Sequence[Item]) -> Iterator[Outcome]:
        """In order. For a small job or a single item, no process is started."""
        count = min(self.count, len(items))
        if count <= 1:
            yield from self.counted(map(work, items), len(items))
            return
        with self.enter_context(ExitStack()) as stack, _noticing_a_lost_worker():
            # A worker that is killed cannot remove its own temporary files.
            scratch = stack.enter_context(
                tempfile.TemporaryDirectory(prefix="worksheet-", ignore_cleanup_errors=True)
            )
            context = multiprocessing.get_context("fork" if can_fork() else "spawn")
            executor = stack.enter_context(ProcessPoolExecutor(count, context, _begin, (scratch,)))
            stack.callback(_kill_children, but=set(multiprocessing.active_children()))
            waiting = deque(executor.submit(_do, work, item) for item in items)
            yield from self.counted((waiting.popleft().result() for _ in items), len(items))

    def counted(self, outcomes: Iterable[Outcome], total: int) -> Iterator[Outcome]:
        """Report progress as each one arrives."""
        self._progress(0, total)
        for done, outcome in enumerate(outcomes, 1):
            self._progress(done, total)
            yield outcome
            if done < total:
                _tidy()


@contextmanager
def _noticing_a_lost_worker() -> Iterator[None]:
    try:
        yield
    except BrokenProcessPool:
        raise WorksheetError(
            "A worker process was stopped, perhaps for lack of memory. Nothing was written. Try --jobs 1."
        ) from None


def _kill_children(but: set[multiprocessing.process.BaseProcess]) -> None:
    for process in set(multiprocessing.active_children()) - but:
        process.kill()


def _tidy() -> None:
    """With the collector paused, the cycles that earlier items left would pile up."""
    if gc.get_count()[0] > MOST_GARBAGE:
        gc.collect()


def _do(work: Callable[[Item], Outcome], item: Item) -> Outcome:
    _tidy()
    return work(item)


def _begin(scratch: str) -> None:
    gc.disable()
    gc.freeze()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C ends
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    tempfile.tempdir = scratch
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
