"""Find the points that lie more than 2s from the line."""

from worksheet.content.answers import SentenceAnswer
from worksheet.content.blocks import Paragraph
from worksheet.content.plot import Mark, Marker, Segment
from worksheet.content.text import Text
from worksheet.maths.rounding import decimal
from worksheet.problem.marking import number_answer
from worksheet.problem.plots import across, point
from worksheet.problem.problem import Problem
from worksheet.problem.task import Task, undefined
from worksheet.tasks.shared.shape import farthest
from worksheet.tasks.shared.spread import S, acceptable_s, s

MOST_NAMED, MOST_RINGED = 6, 60


def work(problem: Problem) -> Task:
    fit, limit = problem.fit, decimal(2) * S
    say = problem.say.knowing(limit=limit)
    question, label = say("tasks.outliers.question"), say("tasks.outliers.label")
    if not fit.sse:
        return undefined(question, label, say("undefined.outliers"))
    formula = decimal(2) * s(problem)
    distance = formula.evaluate()
    precision = problem.digits.of(distance).in_decimals
    spreads = [*acceptable_s(problem), precision.round(s(problem).value).value]
    answer = number_answer("two_s", limit, distance, precision, also=(value + value for value in spreads))

    threshold = 4 * fit.sse / (fit.n - 2)
    beyond = [index for index, (x, y) in enumerate(problem.points) if (y - fit.line.at(x)) ** 2 > threshold]

    def named(index: int) -> Text:
        x, y = problem.points[index]
        return say(
            "tasks.outliers.point", point=problem.pair(x, y), value=precision.round(y - fit.line.at(x))
        )

    if not beyond:
        model = say("tasks.outliers.none", largest=named(farthest(problem)[0]))
    elif len(beyond) > MOST_NAMED:
        model = say("tasks.outliers.many", count=len(beyond), largest=named(farthest(problem)[0]))
    else:
        model = say(
            f"tasks.outliers.{'one' if len(beyond) == 1 else 'some'}", points=say.listed(map(named, beyond))
        )

    (x0, y0), (x1, y1) = across(problem.plots.frame, fit.line)
    marks: list[Mark] = [
        Segment((x0, y0 + shift), (x1, y1 + shift), "dashed" if shift else "line")
        for shift in (-float(distance), 0, float(distance))
    ]
    marks += [Marker(point(*problem.points[index]), "ring") for index in beyond[:MOST_RINGED]]
    steps = [
        *problem.need_line(),
        *problem.shown_steps.answer(limit, formula, precision),
        Paragraph(model, "answer"),
        problem.plots.scatter(say("plots.outliers"), *marks),
    ]
    return Task(question, steps, [answer, SentenceAnswer(label, model)])
