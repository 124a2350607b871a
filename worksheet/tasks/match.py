"""Match several plots to their r."""

from string import ascii_uppercase

from worksheet.content.answers import Answer, ChoiceAnswer
from worksheet.content.blocks import Gallery, Paragraph
from worksheet.content.plot import Frame, Plot
from worksheet.content.text import Strong, plain
from worksheet.maths.exact import ZERO
from worksheet.maths.rounding import round_to
from worksheet.problem.problem import Problem
from worksheet.problem.task import Task

# Extra data that this task shows: the r of each cloud of points, or of its mirror image.
EXTRAS = {"cloud-1": -0.95, "cloud-2": -0.5, "cloud-3": 0.1, "cloud-4": 0.8}


def work(problem: Problem) -> Task:
    say, spec = problem.say, problem.spec
    clouds = sorted(map(problem.extra, EXTRAS), key=lambda cloud: float(cloud.fit.r or ZERO))
    values = {cloud: round_to(cloud.fit.r or ZERO, 2) for cloud in clouds}
    choices = tuple(plain((value,), spec.decimal_mark) for value in values.values())
    rng = problem.lots()
    shuffled = dict(zip(ascii_uppercase, sorted(clouds, key=lambda _: rng.random()), strict=False))

    plots, matches = [], []
    answers: list[Answer] = []
    for letter, cloud in shuffled.items():
        frame = Frame(cloud.plots.frame.x, cloud.plots.frame.y, (), (), numbered=False)
        label, picture = (say(f"tasks.match.{key}", letter=letter) for key in ("label", "picture"))
        plots.append(Plot(frame, cloud.plots.points, picture, role="thumbnail", caption=(Strong(letter),)))
        matches.append(say("tasks.match.pair", letter=Strong(letter), value=values[cloud]))
        answers.append(ChoiceAnswer(label, label, choices[clouds.index(cloud)], choices))
    return Task(
        say("tasks.match.question", values=say.listed((value,) for value in values.values())),
        [Paragraph(say("tasks.match.how")), Paragraph(say("tasks.match.model", pairs=say.listed(matches)))],
        answers,
        given=[Gallery(tuple(plots))],
    )
