"""Read the two quiz exports, and mark answers, by the sites' rules. Nothing here uses the writers' code."""

import html
import re
from base64 import b64decode
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from bs4 import BeautifulSoup

from tests.helpers import DECK, HOSTILE, LESSON, assignment
from worksheet.content.answers import ChoiceAnswer, NumberAnswer
from worksheet.run import run
from worksheet.sheets.worked import work_copy

AWKWARD = HOSTILE + " {1:SA:=x} {#1} \\(y\\) $$z$$ ]]> @@PLUGINFILE@@ &amp; a/b"
MANY = [(x, 3 * x + x * x % 11) for x in range(1, 81)]
SHAPE = [(1, 13), (2, 17), (4, 32), (7, 41), (9, 70)]
ASSIGNMENTS = [
    pytest.param(options, id=name)
    for name, options in {
        "deck": {"data": DECK, "predict": [14, 8], "error_at": [10, 5]},
        "negative": {"data": [(x - 20, -y) for x, y in DECK], "style": "openstax"},
        "tiny": {"data": [(x, f"0.00000{y}") for x, y in SHAPE]},
        "huge": {"data": [(x, y * 10**7 + x) for x, y in SHAPE]},
        "comma": {"data": DECK, "style": "covariance"},
        "fractions": {"data": LESSON, "style": "means"},
        "significant": {"data": [(x, y * 1000) for x, y in SHAPE], "style": "uk"},
        "many": {"data": MANY},
        "every-task": {"seed": 3, "tasks": ["all"], "style": "ap"},
        "two-problems": {"seed": 4, "problems": 2, "style": "triola"},
        "ib": {"seed": 5, "style": "ib", "rounding": "carried"},
    }.items()
]


def export(site, folder, **options):
    """The run's result, and the first version's numbers and choices as the key has them."""
    made = assignment(format=[site], output=folder, jobs=options.pop("jobs", 1), **options)
    tasks = [task for worked in work_copy(made.spec, made.copies[0]) for task in worked.tasks.values()]
    key = [answer for task in tasks for answer in task.answers]
    return run(made), [answer for answer in key if isinstance(answer, NumberAnswer | ChoiceAnswer)]


def right_entries(answer):
    low, high = (Decimal(str(end)) for end in answer.accept)
    printed = answer.limit.number.value if answer.limit else Fraction(answer.shown.evaluate())
    places = answer.precision.places(printed) if answer.precision else 4
    return [low, high, round(Decimal(printed.numerator) / printed.denominator, places)]


def near_misses(answer):
    """One step past each end, in the last digit asked for."""
    low, high = (Decimal(str(end)) for end in answer.accept)
    step = Decimal(10) ** -(answer.precision.places(answer.accept[1].value) if answer.precision else 4)
    return [low - step, high + step]


def slip_entries(answer):
    return [Decimal(str(number)) for slip in answer.slips() for number in slip.values]


def words(markup):
    return " ".join(BeautifulSoup(markup, "html.parser").get_text().split())


def maths(markup):
    """What MathJax would set: it looks for a pair of delimiters within one run of text."""
    runs = BeautifulSoup(markup, "html.parser").find_all(string=True)
    return [found for text in runs for found in re.findall(r"\\\(.*?\\\)|\$\$.*?\$\$", text)]


def links(markup):
    tags = BeautifulSoup(markup, "html.parser").find_all(["img", "a"])
    return [tag.get("src") or tag["href"] for tag in tags]


def points(markup):
    """From the tables whose rows have headings."""
    rows = [th.parent for th in BeautifulSoup(markup, "html.parser").find_all("th", scope="row")]
    xs, ys = (
        [Fraction(td.text.replace("−", "-").replace(",", ".")) for row in half for td in row.find_all("td")]
        for half in (rows[0::2], rows[1::2])
    )
    return list(zip(xs, ys, strict=True))


def slope_of(data):
    mean_x = sum(x for x, _ in data) / len(data)
    return sum((x - mean_x) * y for x, y in data) / sum((x - mean_x) ** 2 for x, _ in data)


# Moodle


@dataclass
class Gap:
    kind: str
    alternatives: list[tuple[bool, str, str]]  # whether it is right, the answer, and its feedback

    def mark(self, entry):
        """The first match wins. Moodle stores 14 digits, and compares floats; its own margin is left out."""
        for right, answer, feedback in self.alternatives:
            assert re.fullmatch(r"-?\d+(\.\d+)?:\d+(\.\d+)?", answer)
            middle, tolerance = (float(f"{float(number):.14g}") for number in answer.split(":"))
            if middle - tolerance <= float(entry) <= middle + tolerance:
                return right, words(feedback)
        return False, ""

    @property
    def choices(self):
        return {words(answer): right for right, answer, _ in self.alternatives}


@dataclass
class Cloze:
    name: str
    text: str
    solution: str
    files: dict[str, dict[str, bytes]]  # by field

    @property
    def gaps(self):
        found = re.findall(r"\{\d*:([A-Z_]+):(.*?)(?<!\\)\}", self.text, re.DOTALL)
        return [Gap(kind, [_alternative(one) for one in body.split("~")]) for kind, body in found]


def read_moodle(path):
    """The category's path, and the questions."""
    category, *questions = ElementTree.parse(path).getroot()
    names = re.split("(?<!/)/(?!/)", category.findtext("category/text"))
    assert {question.get("type") for question in questions} == {"cloze"}
    return [name.replace("//", "/").strip() for name in names], list(map(_cloze, questions))


def _cloze(question):
    fields = ("questiontext", "generalfeedback")
    files = {
        field: {file.get("name"): b64decode(file.text) for file in question.findall(f"{field}/file")}
        for field in fields
    }
    return Cloze(*(question.findtext(f"{field}/text") for field in ("name", *fields)), files)


def _alternative(text):
    """A # starts the feedback, unless it belongs to an entity."""
    weight, rest = re.fullmatch("(=|%0%)(.+)", text, re.DOTALL).groups()
    answer, *feedback = re.split("(?<!&)#", rest, maxsplit=1)
    return weight == "=", html.unescape(answer), html.unescape("".join(feedback))


# Canvas


class Item:
    def __init__(self, node):
        self.ident, self.title = node.get("ident"), node.get("title")
        self.kind = node.findtext(".//{*}fieldentry")
        self.text = node.findtext("{*}presentation/{*}material/{*}mattext")
        self.solution = node.findtext("{*}itemfeedback//{*}mattext")
        # The importer takes every range for a right one, whatever its score.
        self.ranges = [
            [Decimal(repr(float(end.text))) for end in condition]
            for condition in node.findall(".//{*}conditionvar[{*}vargte]")
        ]
        right = node.findtext(".//{*}respcondition[{*}setvar]//{*}varequal")
        self.choices = {
            label.findtext(".//{*}mattext"): label.get("ident") == right
            for label in node.findall(".//{*}render_choice/{*}response_label")
        }

    def mark(self, answer):
        """The student scales the answer if told to, and the browser rounds it to four decimals."""
        factor = re.search(r"multiplied by (\d+)", words(self.text))
        typed = float(answer * int(factor[1] if factor else 1))
        entry = Decimal(typed).quantize(Decimal("0.0001"), ROUND_HALF_UP, Context(60))
        return any(low <= entry <= high for low, high in self.ranges)


@dataclass
class Quiz:
    ident: str
    title: str
    groups: dict[str, list[Item]]
    files: dict[str, bytes]

    @property
    def items(self):
        return [item for group in self.groups.values() for item in group]


def read_canvas(path):
    with ZipFile(path) as package:
        manifest = ElementTree.fromstring(package.read("imsmanifest.xml"))
        listed = {file.get("href"): package.read(file.get("href")) for file in manifest.findall(".//{*}file")}
        assert sorted(package.namelist()) == sorted([*listed, "imsmanifest.xml"])
    main = manifest.find(".//{*}resource[@type='imsqti_xmlv1p2']/{*}file").get("href")
    quiz = ElementTree.fromstring(listed.pop(main)).find("{*}assessment")
    sections = quiz.findall("{*}section/{*}section")
    assert {section.findtext(".//{*}selection_number") for section in sections} == {"1"}
    groups = {section.get("title"): list(map(Item, section.findall("{*}item"))) for section in sections}
    return Quiz(quiz.get("ident"), quiz.get("title"), groups, listed)
