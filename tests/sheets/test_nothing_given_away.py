"""No part of a sheet, and no neighbour's sheet, tells a student an answer."""

import pytest

from tests.helpers import DECK, assignment, solved, worked
from worksheet import build, generate
from worksheet.content.answers import ChoiceAnswer
from worksheet.content.text import plain
from worksheet.sheets.spare import work_example
from worksheet.sheets.worked import work_copy


def problems(**options):
    made = assignment(seed=1, **options)
    return [work_copy(made.spec, copy)[0] for copy in made.copies]


def choices(problem, task):
    return [answer for answer in problem.tasks[task].answers if isinstance(answer, ChoiceAnswer)]


def test_the_order_of_predictions_and_of_choices_varies():
    first = [choices(problem, "predict")[0] for problem in problems(versions=30)]
    assert 8 <= sum(answer.right == "extrapolation" for answer in first) <= 22
    assert len({answer.choices for answer in first}) == 2


def test_match_and_output_differ_between_versions():
    every = problems(versions=10, tasks="match,output")
    assert len({problem.tasks["output"].given[0] for problem in every}) == 10
    assert len({frozenset(plot.points for plot in one.tasks["match"].given[0].plots) for one in every}) == 10
    assert len({frozenset(choices(problem, "match")[0].choices) for problem in every}) > 5


def test_a_late_student_gets_other_data_and_changes_nobodys(tmp_path):
    first = generate(versions=2, seed=1, tasks="output", format="json", output=tmp_path / "a")
    later = build(first.folder / "assignment.toml", add_student="Sam", output=tmp_path / "b").versions
    assert later[:2] == first.versions
    assert len({version["problems"][0]["answers"]["output_slope"]["text"] for version in later}) == 3


@pytest.mark.parametrize(
    "options",
    [
        {"story": "study-hours", "versions": 30, "tasks": "line,predict"},
        {"story": "used-cars", "versions": 30, "difficulty": "easy", "numbers": "clean", "points": 6},
        {"story": "plain", "versions": 10, "style": "triola", "strength": "moderate"},
        {"data": DECK},
    ],
)
def test_the_worked_example_shares_no_answer(options):
    for own in problems(support="example", **options):
        example = work_example(own, "E")
        theirs, mine = (one.problem.version for one in (example, own))
        assert theirs.predict
        assert not {*theirs.predict, *theirs.error_at} & {*mine.predict, *mine.error_at}
        assert not {(a.name, a.shown) for a in example.numbers} & {(a.name, a.shown) for a in own.numbers}
        if "correlation" in own.tasks:
            assert choices(example, "correlation")[0].right != choices(own, "correlation")[0].right


@pytest.mark.parametrize(
    ("tasks", "ending"),
    [
        ("line,interpret", "have a practical meaning?"),
        ("output,interpret", "You will first need the regression line of y on x for the data in the table."),
        ("line,x-on-y,interpret", "Use the regression line of y on x for all the data in the table."),
        ("line,refit,interpret", "Use the regression line of y on x for all the data in the table."),
    ],
)
def test_it_is_plain_which_line_is_meant(tasks, ending):
    assert plain(worked(DECK, tasks=tasks).tasks["interpret"].question).endswith(ending)


@pytest.mark.parametrize(
    ("option", "task"),
    [
        ({"error_at": 10}, "error"),
        ({"predict": 4}, "predict"),
        ({"without": 10}, "refit"),
        ({"confidence": 90}, "test"),
        ({"variance_ratio": 2}, "orthogonal"),
        ({"scale": "evans"}, "correlation"),
    ],
)
def test_an_option_adds_the_task_that_it_needs(option, task):
    assert solved(DECK, tasks="line", **option)["tasks"] == ["line", task]
    assert solved(DECK, tasks=f"{task},line", **option)["tasks"] == [task, "line"]


def test_an_option_for_the_working_adds_some():
    assert solved(DECK, tasks="scatter", decimals=0)["tasks"] == ["scatter", "line"]
    assert solved(DECK, tasks="correlation", decimals=0)["tasks"] == ["correlation"]


def test_an_option_for_the_whole_sheet_needs_only_one_problem_to_use_it(tmp_path):
    (path := tmp_path / "test.toml").write_text(
        'confidence = 90\n[[problem]]\ntasks = "line"\n[[problem]]\ntasks = "interval"\n'
    )
    (version,) = build(path, format="json", output=tmp_path / "out").versions
    assert [problem["tasks"] for problem in version["problems"]] == [["line"], ["interval"]]


def test_a_test_that_comes_out_alike_for_everyone_is_reported(tmp_path):
    def notes(**options):
        made = generate(
            versions=20, seed=1, tasks="test", format="json", output=tmp_path, force=True, **options
        )
        return " ".join(made.notes)

    assert "same way in every version: significant" in notes()
    assert "same way in every version: not significant" in notes(strength="weak")
    assert "same way" not in notes(strength="moderate", points=14)
