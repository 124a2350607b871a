"""Read a class list: bare names, a table, or the gradebook export of Canvas, Moodle or Google Classroom."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from worksheet.data.dataset import Student
from worksheet.data.reading.delimited import split_words
from worksheet.data.reading.formats import read_grids
from worksheet.data.reading.grid import Grid, Row
from worksheet.data.reading.limits import MAX_NAME_LENGTH
from worksheet.data.reading.source import Source
from worksheet.data.reading.wording import keyword, one_per_line, quoted
from worksheet.errors import WorksheetError

# Each in order of preference.
_FULL_NAME = (
    *(
        "full name",
        "student name",
        "pupil name",
        "your name",
        "name",
        "names",
        "student names",
        "student",
        "students",
    ),
    *("pupil", "pupils", "learner", "last, first", "last name, first name", "nom", "nombre", "nome", "naam"),
)
_FIRST_NAME = (
    *("first name", "firstname", "first", "given name", "forename", "student first name"),
    *("vorname", "prénom", "voornaam"),
)
_LAST_NAME = (
    *("last name", "lastname", "last", "surname", "family name", "student last name"),
    *("nachname", "nom de famille", "apellidos", "apellido", "apellido(s)", "cognome", "achternaam"),
)
_ID = (
    *("student id", "studentid", "student number", "student no", "student #", "sis user id", "id number"),
    *("id", "id #", "user id", "roll no", "roll number", "matrikelnummer"),
)
_GROUP = (
    "class",
    "section",
    "period",
    "class period",
    "group",
    "groups",
    "block",
    "form",
    "klasse",
    "classe",
)
_EMAIL = ("email address", "email", "e mail", "e mail address")

_NOT_STUDENTS = ("points possible", "points", "date", "class average", "average", "overall average", "total")
_CANVAS_TEST_STUDENT = ("student, test", "test student")
_LIST_MARKER = re.compile(r"(?:\d+[.)]|[-•*]) ")
_LIST_TITLE = re.compile(r".*(?::|\b(?:roster|class list)\b.*)|(?:period|class|section|grade|year) \d.*")
_ROWS_SEARCHED_FOR_HEADER = 20

_Entry = tuple[Row, Student]


def read_roster(source: Source) -> tuple[Student, ...]:
    """The students in the file's order. Two may share a name."""
    try:
        grids = [grid for grid in read_grids(source, split_words) if grid.rows]
    except WorksheetError as error:
        raise WorksheetError(str(error), "roster") from error
    # A sheet with a header of names wins over a sheet of notes before it.
    if grid := min(grids, key=lambda grid: _header_index(grid) is None, default=None):
        header = _header_index(grid)
        entries = list(_without_header(grid) if header is None else _under_header(grid, header))
        _check(grid, entries)
        if entries:
            return tuple(student for _, student in entries)
    raise WorksheetError(
        f"{source.name} has no students. Give one name on each line, or a column headed Name.", "roster"
    )


def _header_index(grid: Grid) -> int | None:
    """The fullest row that heads names: above it, a title may say "Students" too."""
    top = grid.rows[:_ROWS_SEARCHED_FOR_HEADER]
    names = {*_FULL_NAME, *_FIRST_NAME, *_LAST_NAME}
    known = {*names, *_ID, *_GROUP, *_EMAIL}
    headers = {index: set(map(keyword, row.cells)) for index, row in enumerate(top)}
    found = [index for index, words in headers.items() if words & names]
    return max(found, key=lambda index: len(headers[index] & known), default=None)


def _under_header(grid: Grid, index: int) -> list[_Entry]:
    header = [keyword(cell) for cell in grid.rows[index].cells]
    body = [row for row in grid.rows[index + 1 :] if row.cells != grid.rows[index].cells]

    def column(words: Sequence[str]) -> int | None:
        # Moodle exports "ID number" whether the school uses it or not.
        found = (header.index(word) for word in words if word in header)
        return next((index for index in found if any(row.cell(index) for row in body)), None)

    full, first, last = column(_FULL_NAME), column(_FIRST_NAME), column(_LAST_NAME)
    # Beside "Vorname", "Name" is the last name; beside "Apellidos", "Nombre" is the first.
    parts = (
        [full]
        if first is None and last is None
        else [full if first is None else first, full if last is None else last]
    )
    identifier, group, email = column(_ID), column(_GROUP), column(_EMAIL)
    from_canvas = {"student", "id", "section"}.issubset(header)

    entries = []
    for row in body:
        name = ", ".join(filter(None, row.cells)) if len(header) == 1 else _join_name(row, parts)
        student = Student(name, _cell(row, identifier), _cell(row, group))
        anonymous = not student.id and not _cell(row, email)
        if anonymous and (not name or keyword(name) in _NOT_STUDENTS):
            continue
        if not from_canvas:
            entries.append((row, student))
        elif keyword(name) not in _CANVAS_TEST_STUDENT:
            entries.append((row, replace(student, name=_first_name_first(name))))
    return _namesakes_told_apart(entries, email)


def _cell(row: Row, index: int | None) -> str:
    return "" if index is None else str(row.cell(index))


def _join_name(row: Row, columns: Sequence[int | None]) -> str:
    parts = [_cell(row, column) for column in columns]
    # A full name beside a first or last name holds that one already.
    fullest = max(parts, key=len)
    if all(f" {part} " in f" {fullest} " for part in parts) and len(set(parts)) > 1:
        return fullest
    return " ".join(filter(None, parts))


def _first_name_first(sortable_name: str) -> str:
    parts = sortable_name.split(", ")
    return " ".join(reversed(parts)) if len(parts) == 2 else sortable_name


def _namesakes_told_apart(entries: Sequence[_Entry], email: int | None) -> list[_Entry]:
    """Google Classroom has no IDs, so an address stands in where two students need one."""
    uses = Counter(student.name for _, student in entries)
    return [
        (row, replace(student, id=student.id or _cell(row, email)) if uses[student.name] > 1 else student)
        for row, student in entries
    ]


def _without_header(grid: Grid) -> Iterator[_Entry]:
    """A row's words are the name, as typed, and a column of distinct codes with digits is the ID."""
    rows = grid.rows
    if _LIST_TITLE.fullmatch(rows[0].cells[0].casefold()):
        rows = rows[1:]
    width = max((len(row.cells) for row in rows), default=0)
    columns = {index: cells for index in range(width) if any(cells := [row.cell(index) for row in rows])}
    coded = [index for index, cells in columns.items() if len(columns) > 1 and _are_codes(cells)]
    codes = [index for index in coded if not _count_rows(columns[index]) and "@" not in columns[index][0]]
    identifier = next((index for index in codes if len(set(columns[index])) == len(rows)), None)
    group = next((index for index in codes if len(set(columns[index])) < len(rows)), None)
    joint = ", " if grid.separator == "," else " "
    names = [
        joint.join(cell for index, cell in enumerate(row.cells) if cell and index not in coded)
        for row in rows
    ]
    if all(map(_LIST_MARKER.match, names)):
        names = [_LIST_MARKER.sub("", name, count=1) for name in names]
    for row, name in zip(rows, names, strict=True):
        yield row, Student(name, _cell(row, identifier), _cell(row, group))


def _are_codes(cells: Sequence[str]) -> bool:
    return 2 * sum(bool(re.search(r"[\d@]", _LIST_MARKER.sub("", cell))) for cell in cells) > len(cells)


def _count_rows(cells: Sequence[str]) -> bool:
    return all(cell.rstrip(".)") == str(number) for number, cell in enumerate(cells, 1))


def _check(grid: Grid, entries: Sequence[_Entry]) -> None:
    faults = []
    first_with_id: dict[tuple[str, str], Row] = {}
    for row, student in entries:
        place = f"{grid.name}, {grid.place(row)}"
        earlier = first_with_id.setdefault((student.id, student.group), row)
        if not student.name:
            faults.append(f"{place}: the name is missing. Give one, under a header such as Name.")
        elif len(student.name) > MAX_NAME_LENGTH:
            faults.append(f"{place}: {quoted(student.name)} is too long for a name. Give one on each line.")
        elif student.id and earlier is not row:
            faults.append(
                f"{place}: the ID {quoted(student.id)} is on {grid.place(earlier)} too. Change one."
            )
    if faults:
        raise WorksheetError(one_per_line(faults), "roster")
