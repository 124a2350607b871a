import pytest

from worksheet.data.dataset import Student
from worksheet.data.reading import Source, read_roster
from worksheet.errors import WorksheetError

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (101),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,10.00,(read only)
"Lee, Sam",11,S1003,slee,Period 1,8.50,85.00
"Ortiz, Ana María",12,S1004,aortiz,Period 2,9.00,90.00
"Student, Test",99,,4f1c,Period 1,,
"""
MOODLE = """\
"First name","Last name","ID number",Institution,Department,"Email address","Course total (Real)"
Sam,Lee,1003,,,sam@example.org,56.00
"Ana María",Ortiz,,,,ana@example.org,-
"""
CLASSROOM = """\
Last Name,First Name,Email Address,Quiz 1
Date,,,Sep 1
Points,,,100
Lee,Sam,sam1@example.org,88
Lee,Sam,sam2@example.org,71
Ortiz,Ana,ana@example.org,
"""


def read(text: str) -> tuple[Student, ...]:
    return read_roster(Source.from_text("class.csv", text))


def test_names_are_kept_as_text() -> None:
    names = [
        *("Łukasz Żak", "Nguyễn Thị Hà", "R&D_50% #1 {x} \\bye", "<b>Bo</b> {{ 7*7 }}", "=1+1"),
        *("Ann\u202fMarie", "李明", "علی\u200cرضا", "Martin King, Jr.", 'Jo "JJ" Kim', "Sam Lee", "Sam Lee"),
    ]
    assert read("\n".join(names)) == tuple(map(Student, names))


def test_control_characters_are_stripped() -> None:
    assert read("\x1b[31mSam\x1b[0m\xa0 Lee\x00\n\u202eAna\x1b]0;title\x07") == (
        Student("Sam Lee"),
        Student("Ana"),
    )


def test_namesakes_in_a_windows_file() -> None:
    content = b"Last name;First name;ID\r\n\xc5g\xe5rd;S\xf8ren;1001\r\nLee;Sam;1003\r\nLee;Sam;1004\r\n"
    assert read_roster(Source("class.csv", content)) == (
        Student("Søren Ågård", "1001"),
        Student("Sam Lee", "1003"),
        Student("Sam Lee", "1004"),
    )


def test_canvas() -> None:
    assert read(CANVAS) == (
        Student("Sam Lee", "S1003", "Period 1"),
        Student("Ana María Ortiz", "S1004", "Period 2"),
    )


def test_moodle() -> None:
    assert read(MOODLE) == (Student("Sam Lee", "1003"), Student("Ana María Ortiz"))


def test_google_classroom_tells_namesakes_apart_by_address() -> None:
    assert read(CLASSROOM) == (
        Student("Sam Lee", "sam1@example.org"),
        Student("Sam Lee", "sam2@example.org"),
        Student("Ana Ortiz"),
    )


@pytest.mark.parametrize(
    "text",
    [
        "Name\nSam Lee\n\nAna Ortiz\n",
        "Period 3\n\nSam Lee\nAna Ortiz\n",
        "1. Sam Lee\n2. Ana Ortiz\n",
        "1,Sam Lee\n2,Ana Ortiz\n",
        "Sam\tLee\nAna\tOrtiz\n",
        "Sam Lee,sam@example.org\nAna Ortiz,ana@example.org\n",
        "Students\n\nSURNAME,first_name\nLee,Sam\nOrtiz,Ana\n",
        "Fall term\nRoom 12\nMs Kim\nName;Vorname\nLee;Sam\nOrtiz;Ana\n",
        "Name,First name\nSam Lee,Sam\nAna Ortiz,Ana\n",
        "Timestamp,Your name,Score\n2024-01-01,Sam Lee,3\n2024-01-02,Ana Ortiz,4\n",
        "Name,Score\nSam Lee,3\nAna Ortiz,4\nClass average,3.5\n",
    ],
)
def test_lists_of_names(text: str) -> None:
    assert read(text) == (Student("Sam Lee"), Student("Ana Ortiz"))


@pytest.mark.parametrize("text", ["Lee, Sam\nOrtiz, Ana\n", 'Name\n"Lee, Sam"\nOrtiz, Ana\n'])
def test_last_name_first_stays_as_typed(text: str) -> None:
    assert read(text) == (Student("Lee, Sam"), Student("Ortiz, Ana"))


@pytest.mark.parametrize("header", ["", "Student ID,Name,Class\n"])
def test_ids_keep_their_zeros(header: str) -> None:
    assert read(header + "007,Sam,9B\n012,Ana,9B\n") == (
        Student("Sam", "007", "9B"),
        Student("Ana", "012", "9B"),
    )


def test_an_id_may_recur_in_another_class() -> None:
    assert read("Name,ID,Class\nSam,1,A\nAna,1,B\n") == (Student("Sam", "1", "A"), Student("Ana", "1", "B"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("Name,ID\n", "has no students"),
        ("Name,ID\nSam,1\n,2\n", "line 3: the name is missing"),
        ("Name,ID\nSam,1\nAna,1\n", "line 3: the ID '1' is on line 2 too"),
        ('Sam\n"Ana\nBo\n', "line 2: a quotation mark"),
        ("1.5,52\n2,55\n", "the name is missing"),
        ("Hours,Score\n1.5,52\n2,55\n3,61\n", "the name is missing"),
        ("Sam Lee " * 40, "too long for a name"),
    ],
)
def test_refusals_blame_the_roster(text: str, message: str) -> None:
    with pytest.raises(WorksheetError, match=message) as error:
        read(text)
    assert error.value.option == "roster"
