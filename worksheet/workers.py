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
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from worksheet.errors import WorksheetError

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")
Progress: TypeAlias = Callable[[int, int], None]  # steps done, and steps in all
# Takes the work and its item, and gives a function that waits for the outcome.
Submit: TypeAlias = Callable[[Callable[[Any], Any], Any], Callable[[], Any]]

MOST_GARBAGE = 500_000  # objects made since the last collection


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def can_fork() -> bool:
    """A fork starts with everything imported, but is safe only on Linux and with no other thread."""
    chosen = multiprocessing.get_start_method(allow_none=True)
    return sys.platform == "linux" and threading.active_count() == 1 and chosen in (None, "fork")


class Workers(ExitStack):
    """Use it in a `with` block: when that ends, for whatever reason, so does every process."""

    def __init__(self, limit: int, large_job: bool, scratch: Path, progress: Progress | None = None) -> None:
        super().__init__()
        self.limit, self.count = limit, limit if large_job else 1
        self._scratch, self._progress = scratch, progress or (lambda done, total: None)

    def map(self, work: Callable[[Item], Outcome], items: Sequence[Item]) -> Iterator[Outcome]:
        """In order. For a small job or a single item, no process is started."""
        count = min(self.count, len(items))
        with self.pool(count if count > 1 else 0) as submit:
            waiting = deque(submit(work, item) for item in items)
            yield from self.counted((waiting.popleft()() for _ in items), len(items))

    def counted(self, outcomes: Iterable[Outcome], total: int) -> Iterator[Outcome]:
        """Report progress as each one arrives."""
        self._progress(0, total)
        for done, outcome in enumerate(outcomes, 1):
            self._progress(done, total)
            yield outcome
            if done < total:
                _tidy()

    @contextmanager
    def pool(self, count: int, warm_up: Callable[[], object] | None = None) -> Iterator[Submit]:
        """With a count of 0, each piece of work is done in this process, when its outcome is asked for."""
        if not count:
            yield partial
            return
        context = multiprocessing.get_context("fork" if can_fork() else "spawn")
        others = set(multiprocessing.active_children())
        pool = ProcessPoolExecutor(count, context, _begin, (self._scratch, warm_up))

        def stop() -> None:
            for process in set(multiprocessing.active_children()) - others:
                process.kill()
            pool.shutdown()

        # A generator that is left unfinished never reaches its own clean-up.
        ending = self.enter_context(ExitStack())
        ending.callback(stop)
        with ending:
            try:
                for _ in range(count):
                    pool.submit(int)  # processes start only on demand
                yield lambda work, item: pool.submit(_do, work, item).result
            except BrokenProcessPool:
                raise WorksheetError(
                    "A worker process was stopped, perhaps for lack of memory. "
                    "Nothing was written. Try --jobs 1."
                ) from None


def _tidy() -> None:
    """With the collector paused, the cycles that earlier items left would pile up."""
    if gc.get_count()[0] > MOST_GARBAGE:
        gc.collect(0)


def _do(work: Callable[[Item], Outcome], item: Item) -> Outcome:
    _tidy()
    return work(item)


def _begin(scratch: Path, warm_up: Callable[[], object] | None) -> None:
    gc.disable()
    gc.freeze()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C ends
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    tempfile.tempdir = str(scratch)  # a worker that is killed cannot tidy up
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if warm_up:
        with suppress(WorksheetError):  # the first piece of work will raise it again, to the parent
            warm_up()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
