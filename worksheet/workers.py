"""Spread work over processes, and leave none behind."""

import gc
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import TypeAlias, TypeVar

from worksheet.errors import WorksheetError

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")
Progress: TypeAlias = Callable[[int, int], None]  # steps done, and steps in all


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def can_fork() -> bool:
    """A fork starts with everything imported, but is safe only on Linux and with no other thread."""
    chosen = multiprocessing.get_start_method(allow_none=True)
    return sys.platform == "linux" and threading.active_count() == 1 and chosen in (None, "fork")


class Workers(ExitStack):
    """Use it in a `with` block: when that ends, for whatever reason, so does every process."""

    def __init__(self, count: int, scratch: Path, progress: Progress | None = None) -> None:
        super().__init__()
        self.count, self._scratch = count, scratch
        self._progress = progress or (lambda done, total: None)

    def map(self, work: Callable[[Item], Outcome], items: Sequence[Item]) -> Iterator[Outcome]:
        """In order. With one worker or one item, no process is started."""
        count = min(self.count, len(items))
        work = partial(_tidily, work) if len(items) > count else work
        outcomes = (
            self.enter_context(closing(self._in_pool(work, items, count))) if count > 1 else map(work, items)
        )
        self._progress(0, len(items))
        for done, outcome in enumerate(outcomes, 1):
            self._progress(done, len(items))
            yield outcome

    def _in_pool(
        self, work: Callable[[Item], Outcome], items: Sequence[Item], count: int
    ) -> Generator[Outcome, None, None]:
        context = multiprocessing.get_context("fork" if can_fork() else "spawn")
        others = set(multiprocessing.active_children())
        with ProcessPoolExecutor(count, context, _begin, (self._scratch,)) as pool:
            try:
                waiting = deque(pool.submit(work, item) for item in items)
                while waiting:
                    yield waiting.popleft().result()
            except BrokenProcessPool:
                raise WorksheetError(
                    "A worker process was stopped, perhaps for lack of memory. "
                    "Nothing was written. Try --jobs 1."
                ) from None
            except BaseException:
                for process in set(multiprocessing.active_children()) - others:
                    process.kill()
                raise


def _tidily(work: Callable[[Item], Outcome], item: Item) -> Outcome:
    """With the collector paused, the cycles that the last item left would otherwise pile up."""
    gc.collect(0)
    return work(item)


def _begin(scratch: Path) -> None:
    gc.disable()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C ends
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    tempfile.tempdir = str(scratch)  # a worker that is killed cannot tidy up
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
