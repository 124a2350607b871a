"""Who gets which version."""

from collections.abc import Sequence

from worksheet.assignment.record import Seat
from worksheet.data.dataset import Student
from worksheet.errors import WorksheetError
from worksheet.options.model import LONGEST_LABEL, MOST_VERSIONS


def deal(students: Sequence[Student], versions: int | None, random: bool) -> tuple[Seat, ...]:
    """Fewer versions than students are dealt round each class, so that neighbours differ."""
    if not students:
        return tuple(Seat(None, number + 1) for number in range(versions or 1))
    _check_size(len(students), "roster")
    count = (versions or len(students)) if random else 1
    groups = list(dict.fromkeys(student.group for student in students))
    in_classes = sorted(students, key=lambda student: groups.index(student.group))
    return tuple(Seat(student, index % count + 1) for index, student in enumerate(in_classes))


def with_newcomers(seats: Sequence[Seat], entries: Sequence[str], random: bool) -> tuple[Seat, ...]:
    """Each entry is a name, and after a semicolon the class."""
    seated = list(seats)
    groups = sorted({seat.student.group for seat in seats if seat.student})
    for entry in entries:
        name, _, group = (" ".join(part.split()) for part in entry.partition(";"))
        if not 0 < len(name) <= LONGEST_LABEL:
            raise WorksheetError(
                f"A new student needs a name of 1 to {LONGEST_LABEL} characters.", "add_student"
            )
        known = next((known for known in groups if known.casefold() == group.casefold()), None)
        if known is None and len(groups) > 1:
            raise WorksheetError(
                f"Say which class {name} joins, as in '{name}; {groups[-1]}'. "
                f"The classes are: {', '.join(groups)}.",
                "add_student",
            )
        version = max(seat.version for seat in seated) + 1 if random else 1
        student = Student(name, group=known or (groups[0] if groups else ""))
        if any(
            who and (who.name.casefold(), who.group) == (name.casefold(), student.group) for who, _ in seated
        ):
            raise WorksheetError(
                f"{name} has a sheet already, which --only reprints. For a namesake, add an initial.",
                "add_student",
            )
        seated.append(Seat(student, version))
    _check_size(len(seated), "add_student")
    return tuple(seated)


def _check_size(count: int, option: str) -> None:
    if count > MOST_VERSIONS:
        raise WorksheetError(
            f"An assignment can have at most {MOST_VERSIONS:,} students, not {count:,}.", option
        )
