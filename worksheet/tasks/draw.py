"""Draw the line over the points."""

from dataclasses import replace
from fractions import Fraction

from worksheet.content.answers import DrawingAnswer
from worksheet.content.blocks import Paragraph
from worksheet.content.plot import Mark, Marker, Segment
from worksheet.content.text import Text
from worksheet.problem.plots import across, point
from worksheet.problem.problem import Problem
from worksheet.problem.task import Task

SHORTEST_RUN = Fraction(1, 8)  # of the axis, so that the triangle can be seen


def work(problem: Problem) -> Task:
    say, plots = problem.say, problem.plots
    steps = problem.need_line()
    staircase = _rise_over_run(problem) if problem.setting.style.method == "means" else None
    how, model, marks = staircase or _two_points(problem)
    plot = plots.scatter(say("plots.line"), Segment(*across(plots.frame, problem.fit.line)), *marks)
    question = "question" if "scatter" in problem.setting.tasks or problem.too_many else "question_alone"
    return Task(
        say(f"tasks.draw.{question}"),
        [*steps, Paragraph(how), replace(plot, by_hand=True)],
        [DrawingAnswer(say("tasks.draw.label"), model)],
    )


def _two_points(problem: Problem) -> tuple[Text, Text, list[Mark]]:
    line, ends = problem.line.in_use, problem.fit.x_span
    first, last = labels = [problem.pair(x, problem.digits.y.show(line.at(x))) for x in ends]
    say = problem.say.knowing(first=first, last=last)
    marks: list[Mark] = [
        Marker(point(x, problem.fit.line.at(x)), "cross", label) for x, label in zip(ends, labels, strict=True)
    ]
    return say("tasks.draw.two_points"), say("tasks.draw.model"), marks


def _rise_over_run(problem: Problem) -> tuple[Text, Text, list[Mark]] | None:
    """From the intercept, if the grid holds it and a whole step."""
    line, frame, show = problem.line.in_use, problem.plots.frame, problem.line.precision.show
    shortest = (frame.x.stop - frame.x.start) * SHORTEST_RUN
    whole = line.slope.denominator
    runs = [Fraction(whole * -(-shortest // whole)), frame.x.step * -(-shortest // frame.x.step)]
    fitting = [
        run
        for run in runs
        if frame.x.start <= 0 < run <= frame.x.stop
        and all(frame.y.start <= line.at(x) <= frame.y.stop for x in (Fraction(0), run))
    ]
    if not fitting or not line.slope:
        return None
    run = fitting[0]
    start, corner, end = (
        point(Fraction(0), line.intercept),
        point(run, line.intercept),
        point(run, line.at(run)),
    )
    first, last = problem.pair(Fraction(0), show(line.intercept)), problem.pair(run, show(line.at(run)))
    say = problem.say.knowing(first=first, last=last, run=run, rise=show(line.slope * run))
    marks: list[Mark] = [
        Segment(start, corner, "guide", say("plots.run")),
        Segment(corner, end, "guide", say("plots.rise")),
        Marker(start, "cross"),
        Marker(end, "cross"),
    ]
    return say("tasks.draw.rise_over_run"), say("tasks.draw.model"), marks
