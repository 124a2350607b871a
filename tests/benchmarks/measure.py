"""Time a whole process, with its workers."""

import os
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple


class Cost(NamedTuple):
    seconds: float
    processor: float  # seconds, over all processes
    megabytes: float  # in the largest process


def once(command: Sequence[object], status: int = 0) -> Cost:
    """In an empty folder."""
    with TemporaryDirectory() as folder:
        start = perf_counter()
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        process = subprocess.Popen(list(map(str, command)), cwd=folder, **quiet)
        _, ending, usage = os.wait4(process.pid, 0)
        seconds = perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(ending)
    if process.returncode != status:
        raise RuntimeError(f"{command} ended with status {process.returncode}")
    bytes_ = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(seconds, usage.ru_utime + usage.ru_stime, bytes_ / 1e6)


def typical(costs: Sequence[Cost]) -> Cost:
    return Cost(*map(median, zip(*costs, strict=True)))


def by_turns(cases: Mapping[str, Callable[[], Cost]], runs: int) -> dict[str, Cost]:
    """One round of all cases after another, so that a slow spell of the machine falls on them alike."""
    rounds = [{label: run() for label, run in cases.items()} for _ in range(runs)]
    return {label: typical([costs[label] for costs in rounds]) for label in cases}


def seconds_for(work: Callable[[], object], runs: int) -> float:
    """The median in this process, once it is warm."""
    times = []
    for _ in range(runs + 1):
        start = perf_counter()
        work()
        times.append(perf_counter() - start)
    return median(times[1:])


def table(head: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows)) + "\n"
