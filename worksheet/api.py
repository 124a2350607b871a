"""The three jobs, for Python. Keyword arguments carry the options' names."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from os import PathLike, fspath
from pathlib import Path
from typing import Any, TypeAlias

from worksheet.assignment.assemble import assemble
from worksheet.assignment.file import AssignmentFile, read_assignment
from worksheet.assignment.inputs import Inputs
from worksheet.options.chosen import Choices, check
from worksheet.options.model import Options
from worksheet.run import Result, run
from worksheet.workers import Progress

__all__ = ["Result", "build", "generate", "solve"]

Value: TypeAlias = int | float | Decimal | str


def solve(
    data: str | PathLike[str] | Iterable[tuple[Value, Value]],
    *,
    progress: Progress | None = None,
    **options: Any,
) -> Result:
    """Make sheets from a data file, from points written as text, or from (x, y) pairs."""
    source = fspath(data) if isinstance(data, str | PathLike) else [tuple(point) for point in data]
    return _make(AssignmentFile(Choices({})), options | {"data": source}, Inputs(), progress)


def generate(*, progress: Progress | None = None, **options: Any) -> Result:
    """Make sheets from random problems."""
    return _make(AssignmentFile(Choices({})), options, Inputs(), progress)


def build(file: str | PathLike[str], *, progress: Progress | None = None, **options: Any) -> Result:
    """Make the sheets of an assignment file. The options go over the file's own."""
    path = Path(file)
    return _make(read_assignment(path), options, Inputs(path.parent), progress)


def _make(
    file: AssignmentFile, options: Mapping[str, Any], inputs: Inputs, progress: Progress | None
) -> Result:
    return run(assemble(file, check(Options, options), inputs), progress)
