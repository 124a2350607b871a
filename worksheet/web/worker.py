"""A process that does the work, since matplotlib is not safe among threads."""

import multiprocessing
import os
import signal
import sys
import tempfile
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple, TypeVar, cast

from worksheet.errors import WorksheetError
from worksheet.workers import Progress

Outcome = TypeVar("Outcome")

LONGEST_WAIT = 30  # seconds
_to_server: Connection  # set in a worker only


class _Step(NamedTuple):
    done: int
    total: int


class Worker:
    """Calls one function at a time. Any thread may close it."""

    def __init__(self, scratch: Path, warm_up: Callable[[], None]) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_answer_calls, args=(far_end, scratch))
        self._closing = threading.Lock()
        self._process.start()
        far_end.close()
        # Sent, not passed, so that its slow imports come after the process has left the terminal's group.
        self._pipe.send(warm_up)

    @property
    def alive(self) -> bool:
        return self._process.is_alive()

    def call(
        self, work: Callable[[], Outcome], progress: Progress | None = None, patience: float | None = None
    ) -> Outcome:
        try:
            self._pipe.send(work)
            while self._pipe.poll(patience):
                message = self._pipe.recv()
                if isinstance(message, WorksheetError):
                    raise message
                if not isinstance(message, _Step):
                    return cast(Outcome, message)
                if progress:
                    progress(*message)
            reason = "This is too large to preview, but you can still download it."
        except (EOFError, OSError):
            reason = "The work was stopped, perhaps for lack of memory. Try again."
        self.close()
        raise WorksheetError(reason)

    def close(self) -> None:
        """End the process and its children. Without process groups, they notice its end and follow."""
        with self._closing:
            if sys.platform != "win32" and self._process.pid and self.alive:
                with suppress(ProcessLookupError):  # it has no group of its own yet
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.kill()
            self._process.join()


class SharedWorker:
    """One warm worker that requests take turns with, replaced if it is lost."""

    def __init__(self, scratch: Path, warm_up: Callable[[], None]) -> None:
        self._start = partial(Worker, scratch, warm_up)
        self._worker = self._start()
        self._turn = threading.Lock()
        self._closed = False

    def call(self, work: Callable[[], Outcome]) -> Outcome:
        with self._turn:
            if not (self._worker.alive or self._closed):
                self._worker = self._start()
            return self._worker.call(work, patience=LONGEST_WAIT)

    def close(self) -> None:
        self._closed = True
        self._worker.close()


def report_progress(done: int, total: int) -> None:
    """For work that is running in a worker."""
    _to_server.send(_Step(done, total))


def _answer_calls(pipe: Connection, scratch: Path) -> None:
    global _to_server
    _to_server = pipe
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server decides what Ctrl-C ends
    if sys.platform != "win32":
        os.setsid()
    tempfile.tempdir = str(scratch)  # a worker that is killed cannot tidy up
    with suppress(EOFError, OSError):  # the server is gone
        _attempt(pipe.recv())
        while True:
            pipe.send(_attempt(pipe.recv()))


def _attempt(work: Callable[[], Outcome]) -> Outcome | WorksheetError:
    try:
        return work()
    except WorksheetError as error:
        return error
    except Exception:
        traceback.print_exc()
        return WorksheetError("Worksheet met a fault of its own. The window that started it has the details.")
