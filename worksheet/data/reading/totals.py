"""Tell rows of sums, means and the like from points."""

import re
from collections.abc import Sequence
from decimal import Decimal

from worksheet.data.reading.cells import is_number, rounding
from worksheet.data.reading.columns import FileColumn
from worksheet.data.reading.limits import MIN_POINTS

# Fewer rows add up to the next too often by chance: (1, 2), (2, 3), (3, 5).
_FEWEST_ROWS_TO_DOUBT = 4
_STATISTIC = (
    r"(?:sub)?totals?|sums?|means?|averages?|avg|median|minimum|maximum|variance|count|slope|intercept"
    r"|correlation|st(?:andar)?d?\.? ?dev(?:iation)?|[σ∑].{0,3}"
    r"|points(?: possible)?|max(?:imum)? (?:points|marks?|score)|out of"
    r"|summe|gesamt|mittelwert|somme|moyenne|suma|soma|promedio|totale|totaal"
)
_LABEL = re.compile(
    rf"(?:.+ (?:total|average|mean)|(?:column |sample )?(?:{_STATISTIC}))\.?"
    r"(?: (?:of )?[xy])? ?(?:\(.*\))? ?(?:[:=].*)?"
)
# These are also names ("Max", "Mean Girls"), states and letters, so the numbers must bear them out.
_HINT = re.compile(rf"\b(?:{_STATISTIC}|min|max)\b|^(?:n|r|sd|range|mode)\W*$")
_RATINGS = frozenset(["good", "poor", "fair", "excellent", "high", "low"])  # "Average" is then one more


def labelled_totals(columns: Sequence[FileColumn]) -> set[int]:
    """The indices of rows that a word such as Sum or Mean marks."""
    rows = list(zip(*(column.cells for column in columns), strict=True))
    hinted = [index for index, cells in enumerate(rows) if any(map(_hints_at_totals, cells))]
    if not hinted:
        return set()
    labels = [next(filter(None, cells), "").casefold() for cells in rows]
    ordinary = sorted(set(range(len(rows))).difference(hinted))
    statistics = {column: _statistics(column, ordinary) for column in columns if column.holds_numbers}
    are_ratings = not _RATINGS.isdisjoint(labels)
    totals: set[int] = set()
    for index in hinted:
        stated = _LABEL.fullmatch(labels[index]) and not (are_ratings and labels[index].endswith("average"))
        below_the_points = not ordinary or index > ordinary[-1]
        if stated or (below_the_points and (index - 1 in totals or _bears_out(index, statistics))):
            totals.add(index)
    return totals


def unlabelled_totals(chosen: Sequence[FileColumn], rows: Sequence[int]) -> Sequence[int]:
    """The last of `rows` if it holds the sums of x and of y; the last two if the other holds their means."""
    for count in (1, 2):
        above, tail = rows[:-count], rows[-count:]
        sums = [row for row in tail if _are_sums(chosen, row, above)]
        means = [row for row in tail if all(_is_mean(column, row, above) for column in chosen)]
        if len(above) >= MIN_POINTS and sums and {*sums, *means} == set(tail):
            return tail
    return ()


def are_confirmed(tail: Sequence[int], others: Sequence[FileColumn], rows: Sequence[int]) -> bool:
    """Whether another column is summed there too, or names or counts every row but those."""
    above = rows[: -len(tail)]
    for column in others:
        holds_labels = not column.holds_numbers or column.counts_rows
        if holds_labels:
            is_label = is_number if column.holds_numbers else bool
            labelled = [is_label(cell) for cell in map(column.cells.__getitem__, rows)]
            if all(labelled[: len(above)]) and not any(labelled[len(above) :]):
                return True
        elif any(column.values[row] and _is_sum(column, row, above) for row in tail):
            return True
    return False


def are_doubtful(tail: Sequence[int], rows: Sequence[int]) -> bool:
    return len(rows) - len(tail) >= _FEWEST_ROWS_TO_DOUBT


def _hints_at_totals(cell: str) -> bool:
    return not is_number(cell) and bool(_HINT.search(cell.casefold()) or _LABEL.fullmatch(cell.casefold()))


def _known(column: FileColumn, rows: Sequence[int]) -> list[Decimal]:
    return [value for row in rows if (value := column.values[row]) is not None]


def _sum(column: FileColumn, rows: Sequence[int]) -> Decimal:
    return sum(_known(column, rows), Decimal(0))


def _statistics(column: FileColumn, rows: Sequence[int]) -> list[Decimal]:
    values = _known(column, rows)
    total = sum(values, Decimal(0))
    return [total, total / len(values), min(values), max(values)] if len(values) >= MIN_POINTS else []


def _bears_out(row: int, statistics: dict[FileColumn, list[Decimal]]) -> bool:
    """Whether the row's numbers are all sums, or all means, or all least or greatest values."""
    matches = [
        [abs(value - statistic) <= rounding(value) for statistic in known]
        for column, known in statistics.items()
        if known and (value := column.values[row]) is not None
    ]
    return len(matches) >= 2 and any(map(all, zip(*matches, strict=True)))


def _are_sums(columns: Sequence[FileColumn], row: int, above: Sequence[int]) -> bool:
    complete = [index for index in above if all(column.values[index] is not None for column in columns)]
    if len(complete) == len(above):
        return all(_is_sum(column, row, above) for column in columns)
    # With gaps above, a sum may skip whole rows, or still count a value that has since been deleted.
    return any(_is_sum(column, row, terms) for column in columns for terms in (above, complete)) and all(
        _sum(column, [row]).copy_abs() >= _sum(column, complete).copy_abs() for column in columns
    )


def _is_sum(column: FileColumn, row: int, above: Sequence[int]) -> bool:
    value, terms = column.values[row], _known(column, above)
    if value is None:
        return False
    error = abs(value - sum(terms, Decimal(0)))
    # A spreadsheet adds up the values that it holds, and exports the rounded ones that it shows.
    return error == 0 or (error <= abs(value) / 500 and error <= sum(map(rounding, terms), rounding(value)))


def _is_mean(column: FileColumn, row: int, above: Sequence[int]) -> bool:
    value, terms = column.values[row], _known(column, above)
    return (
        value is not None
        and bool(terms)
        and abs(value - sum(terms, Decimal(0)) / len(terms)) <= rounding(value)
    )
