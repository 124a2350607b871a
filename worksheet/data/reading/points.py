"""Read a data set, and say in a line what was read."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction

from worksheet.data.dataset import Dataset, Variable
from worksheet.data.reading import totals
from worksheet.data.reading.candidates import find_candidates, main_block
from worksheet.data.reading.cells import possible_marks
from worksheet.data.reading.choice import choose_columns, no_table
from worksheet.data.reading.columns import FileColumn, split_columns
from worksheet.data.reading.delimited import split_numbers
from worksheet.data.reading.formats import read_grids
from worksheet.data.reading.grid import Grid
from worksheet.data.reading.headers import read_variable
from worksheet.data.reading.limits import MAX_POINTS, MIN_POINTS
from worksheet.data.reading.source import Source
from worksheet.data.reading.table import FoundTable, find_table, misshapen_rows
from worksheet.data.reading.typed import split_typed
from worksheet.data.reading.wording import counted, one_per_line, quoted, shortened
from worksheet.errors import WorksheetError
from worksheet.options.model import DecimalMark, LastRow

_ROWS_SEARCHED_FOR_A_CAUSE = 50


@dataclass(frozen=True)
class Reading:
    dataset: Dataset
    summary: str  # one line: what was read, and which rows were left out
    columns: tuple[str, ...]  # those that could serve as x or y


def read_data(
    source: Source,
    *,
    x: str | None = None,
    y: str | None = None,
    sheet: str | None = None,
    last_row: LastRow | None = None,
    data_decimal: DecimalMark | None = None,
) -> Reading:
    """`x`, `y` and `sheet` are each a name in any letter case, or a position from 1."""
    table = _first_table(source, sheet, [name for name in (x, y) if name])
    columns = split_columns(table, data_decimal)
    block = main_block(columns)
    summed = totals.labelled_totals(block)
    rows = [index for index in range(len(table.rows)) if index not in summed]

    _check_shape(table, rows)
    candidates = find_candidates(block, rows)
    chosen = x_column, y_column = choose_columns(table.grid.name, columns, candidates, x, y)
    # Notes at the side may run on below the data.
    rows = [index for index in rows if any(column.cells[index] for column in (*chosen, *block))]
    summed.update(_closing_totals(table, chosen, block, rows, last_row))
    rows = [index for index in rows if index not in summed]

    x_variable, y_variable = _check_cells(table, chosen, rows)
    incomplete = {index for index in rows if None in (x_column.values[index], y_column.values[index])}
    rows = [index for index in rows if index not in incomplete]
    dataset = Dataset(_values(x_column, rows), _values(y_column, rows), x_variable, y_variable)
    left_out = _left_out(table, incomplete, summed)
    _check_points(table.grid.name, dataset, left_out)
    summary = (
        f"Read {counted(len(rows), 'point')} from {table.grid.name}: x is {quoted(x_column.name)} and y is "
        f"{quoted(y_column.name)}.{left_out}"
    )
    offered = sorted({*candidates, *chosen}, key=lambda column: column.position)
    return Reading(dataset, summary, tuple(column.name for column in offered))


def _split_text(name: str, text: str) -> Grid:
    return split_typed(name, text) or split_numbers(name, text)


def _first_table(source: Source, sheet: str | None, wanted_columns: Collection[str]) -> FoundTable:
    """A sheet of notes may come before the data, and hold a number or two of its own."""
    too_short = None
    cells: list[str] = []
    for grid in read_grids(source, _split_text, sheet):
        table = find_table(grid, wanted_columns)
        if table and len(table.rows) >= MIN_POINTS:
            return table
        too_short = too_short or table
        cells += [cell for row in grid.rows[:_ROWS_SEARCHED_FOR_A_CAUSE] for cell in row.cells]
    if too_short:
        raise WorksheetError(f"{too_short.grid.name} {_too_few(len(too_short.rows))}", "data")
    raise no_table(source.name, cells)


def _check_shape(table: FoundTable, rows: Sequence[int]) -> None:
    """Before the columns are chosen, because a slipped cell makes a column of its own."""
    misshapen = misshapen_rows(table)
    faults = [
        f"{table.grid.name}, {table.grid.place(row)}: {misshapen[row.number]}"
        for row in map(table.rows.__getitem__, rows)
        if row.number in misshapen
    ]
    if faults:
        raise WorksheetError(one_per_line(faults), "data")


def _closing_totals(
    table: FoundTable,
    chosen: Sequence[FileColumn],
    block: Sequence[FileColumn],
    rows: Sequence[int],
    last_row: LastRow | None,
) -> Sequence[int]:
    if last_row == "point":
        return ()
    tail = totals.unlabelled_totals(chosen, rows)
    if last_row == "totals":
        # A labelled row below the points is the last row, and is left out already.
        is_last = rows and not any(any(column.cells[rows[-1] + 1 :]) for column in chosen)
        return tail or (rows[-1:] if is_last else ())
    if not tail or totals.are_confirmed(tail, [column for column in block if column not in chosen], rows):
        return tail
    if totals.are_doubtful(tail, rows):
        _check_cells(table, chosen, rows)
        place = table.grid.place(*(table.rows[index] for index in tail))
        raise WorksheetError(
            f"{table.grid.name}, {place}: these look like totals, since they match the sums of x and of y. "
            "Use --last-row totals to leave them out, or --last-row point to keep them.",
            "last_row",
        )
    return ()


def _check_cells(table: FoundTable, chosen: Sequence[FileColumn], rows: Sequence[int]) -> list[Variable]:
    """Report every cell that cannot be read. If there is none, give each column's variable."""
    variables = []
    faults: list[tuple[int, int, str]] = []
    doubts = []
    for column in chosen:
        unit, column_faults = column.unit_and_faults(rows)
        variables.append(read_variable(column.header, unit))
        faults += [
            (index, column.position, f"{_cite(table, column, index)} {fault}.")
            for index, fault in column_faults.items()
        ]
        if column.mark is None:
            doubtful = next((index for index in rows if possible_marks(column.cells[index])), None)
            doubts += [] if doubtful is None else [_ask_for_mark(table, column, doubtful)]
    if faults or doubts:
        messages = [*doubts, *(message for *_, message in sorted(faults))]
        raise WorksheetError(one_per_line(messages), "data" if faults else "data_decimal")
    return variables


def _cite(table: FoundTable, column: FileColumn, index: int) -> str:
    grid = table.grid
    label = shortened(column.header) or column.position
    place = f"{grid.place(table.rows[index])}, {grid.column_noun} {label}"
    return f"{grid.name}, {place}: {quoted(column.cells[index])}"


def _ask_for_mark(table: FoundTable, column: FileColumn, index: int) -> str:
    decimal, grouped = ("comma", "point") if "," in column.cells[index] else ("point", "comma")
    return (
        f"{_cite(table, column, index)} could have decimals or thousands. "
        f"Use --data-decimal {decimal} for decimals, or --data-decimal {grouped} for thousands."
    )


def _values(column: FileColumn, rows: Sequence[int]) -> tuple[Fraction, ...]:
    return tuple(Fraction(value) for index in rows if (value := column.values[index]) is not None)


def _left_out(table: FoundTable, incomplete: Collection[int], summed: Collection[int]) -> str:
    parts = [
        f"{table.grid.place(*(table.rows[index] for index in sorted(indices)))} ({reason})"
        for indices, reason in ((incomplete, "a value is missing"), (summed, "totals or other statistics"))
        if indices
    ]
    if table.unread_from:
        parts.append(f"everything from {table.unread_from} on (notes or another table)")
    return f" Left out: {'; '.join(parts)}." if parts else ""


def _too_few(count: int) -> str:
    return f"has {counted(count, 'point')}. A regression needs at least {MIN_POINTS}."


def _check_points(name: str, dataset: Dataset, left_out: str) -> None:
    count = len(dataset.x)
    if count < MIN_POINTS:
        problem = _too_few(count)
    elif count > MAX_POINTS:
        problem = f"has {count:,} points. The limit is {MAX_POINTS:,}."
    elif all(value == dataset.x[0] for value in dataset.x):
        problem = "gives no line: every x is the same, so the slope is undefined."
    else:
        return
    raise WorksheetError(f"{name} {problem}{left_out}", "data")
