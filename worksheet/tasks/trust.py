"""Say why each prediction is or is not to be trusted."""

from fractions import Fraction

from worksheet.content.answers import SentenceAnswer
from worksheet.content.blocks import Paragraph
from worksheet.content.text import Strong
from worksheet.problem.problem import Problem
from worksheet.problem.task import Task
from worksheet.tasks.shared.pattern import reading
from worksheet.tasks.shared.predictions import asked_when
from worksheet.tasks.shared.shape import is_curved, stray_point


def work(problem: Problem) -> Task:
    asked, span = problem.version.predict, problem.fit.x_span
    say = problem.say.knowing(low=span.low, high=span.high, reading=reading(problem))
    models = {}
    for x in asked:
        verdict, reason = _judge(problem, x)
        models[x] = say(f"tasks.trust.{reason}", value=x, verdict=Strong(say.words(f"tasks.trust.{verdict}")))
    return Task(
        say("tasks.trust.question", when=asked_when(problem, asked)),
        [Paragraph(model, "answer") for model in models.values()],
        [SentenceAnswer(say("tasks.trust.label", value=x), model) for x, model in models.items()],
    )


def _judge(problem: Problem, x: Fraction) -> tuple[str, str]:
    r, cuts = problem.fit.r, problem.spec.scale.cuts
    if not problem.fit.x_span.holds(x):
        return "no", "outside"
    if r is None:
        return "yes", "level"
    if is_curved(problem):
        return "no", "curved"
    size = abs(float(problem.digits.r.round(r).value))
    # The top band, or the top two of a five-band scale, is what books call strong.
    strong, moderate = (cuts[-2], cuts[-3]) if len(cuts) == 4 else (cuts[-1], cuts[-2])
    if size < strong:
        return "roughly" if size >= moderate else "no", "loose"
    return ("roughly", "stray") if stray_point(problem) else ("yes", "close")
