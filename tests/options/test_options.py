import pytest

from tests.helpers import DECK, assignment, solved
from worksheet import WorksheetError, build
from worksheet.resources import BUILT_IN


@pytest.mark.parametrize(
    ("options", "message", "blamed"),
    [
        ({"decimal": 2}, "Did you mean 'decimals'", "decimal"),
        ({"points": 2}, "greater than or equal to 3", "points"),
        ({"versions": 10_001}, "10000", "versions"),
        ({"decimals": 2, "fractions": True}, "only one of", None),
        ({"tasks": "line,predikt"}, "Did you mean 'predict'", "tasks"),
        ({"style": "AP"}, "Did you mean 'ap'", "style"),
        ({"predict": "1e999999999"}, "at most 30 digits", None),
        ({"predict": "nan"}, "finite", "predict"),
        ({"data": DECK, "error_at": 4}, "no point with x = 4.*nearest are 1, 2, 3, 5", "error_at"),
        ({"data": DECK, "points": 5}, "for random problems", "points"),
        ({"story": "study-hours", "predict": 500}, "impossible", "predict"),
        ({"templates": "nowhere"}, "no folder nowhere", "templates"),
        ({"data": "2024-10-05-period-3.csv"}, "no file", "data"),
    ],
)
def test_a_bad_option_is_named(options, message, blamed):
    with pytest.raises(WorksheetError, match=message) as caught:
        assignment(**options)
    assert caught.value.option == blamed


def test_all_of_a_files_faults_come_at_once(tmp_path):
    (file := tmp_path / "a.toml").write_text(
        'titel = "T"\nforce = true\n[[problem]]\n[[problem]]\npoints = "many"\n'
    )
    with pytest.raises(WorksheetError) as caught:
        build(file)
    force, title, points = str(caught.value).splitlines()
    assert "--force on the command line" in force
    assert "Did you mean 'title'" in title
    assert "problem 2: points" in points


@pytest.mark.parametrize(
    ("style", "equation", "first_line"),
    [
        ("classic", "y_hat = 0.57*x + 1.08", "m ="),
        ("means", "y = (433/762)*x + 413/381", "mean(x) ="),
        ("ap", "y_hat = 1.08 + 0.57*x", "s_x ="),
        ("openstax", "y_hat = 1.08 + 0.57*x", "mean(x) ="),
        ("triola", "y_hat = 1.08 + 0.568*x", "s_x ="),
        ("uk", "y = 1.08 + 0.568*x", "S_xx ="),
        ("ib", "y = 0.568*x + 1.08", "S_xx ="),
        ("covariance", "y = 0.57*x + 1.08", "mean(x) ="),
    ],
)
def test_each_style_has_its_own_form_and_method(style, equation, first_line):
    working = solved(DECK, style=style, tasks="line")["working"]
    assert working[-1] == equation
    assert working[0].startswith(first_line)


def test_an_option_overrides_its_style():
    assert solved(DECK, style="openstax")["answers"]["r"]["text"] == "0.9164"
    problem = solved(DECK, style="openstax", decimals=1, method="sums", tasks="correlation")
    assert problem["answers"]["r"]["text"] == "0.9"
    assert len(problem["working"]) == 1


def test_a_teacher_can_copy_a_style_and_change_it(tmp_path):
    (tmp_path / "styles").mkdir()
    mine = (BUILT_IN / "styles/classic.toml").read_text("utf-8").replace('slope = "m"', 'slope = "k"')
    (tmp_path / "styles/mine.toml").write_text(mine, "utf-8")
    assert solved(DECK, style="mine", templates=tmp_path)["working"][1].startswith("k =")
