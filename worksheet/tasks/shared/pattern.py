"""Put the pattern of the points into words."""

from bisect import bisect_right

from worksheet.content.text import Strong, Text
from worksheet.maths.exact import ZERO
from worksheet.problem.problem import Problem
from worksheet.tasks.shared.shape import is_curved, stray_point


def reading(problem: Problem) -> str:
    """Of r as it is printed, since that is the r the student reads."""
    fit, scale, say = problem.fit, problem.spec.scale, problem.say
    r = problem.digits.r.round(fit.r or ZERO).value
    if r == 0:
        return say.words("readings.none")
    band = bisect_right(scale.cuts, abs(float(r)))
    return _named(problem, scale.words[band] if fit.sse else say.words("readings.perfect"), r > 0)


def all_readings(problem: Problem) -> tuple[str, ...]:
    strengths = [*problem.spec.scale.words, problem.say.words("readings.perfect")]
    return (
        *(_named(problem, strength, False) for strength in reversed(strengths)),
        problem.say.words("readings.none"),
        *(_named(problem, strength, True) for strength in strengths),
    )


def _named(problem: Problem, strength: str, rising: bool) -> str:
    return problem.say.words("readings.positive" if rising else "readings.negative", strength=strength)


def trend(problem: Problem) -> Text:
    """What the direction means, claiming no cause."""
    r = problem.fit.r
    if r is None or abs(float(r)) < problem.spec.scale.cuts[0]:
        return problem.say("readings.no_trend")
    return problem.say("readings.rises" if float(r) > 0 else "readings.falls")


def description(problem: Problem) -> Text:
    """Direction, form, strength and unusual points."""
    say = problem.say
    if problem.fit.r is None:
        return say("readings.level")
    if is_curved(problem):
        return say("readings.curved", trend=trend(problem))
    stray = stray_point(problem)
    unusual = say("readings.stray", point=problem.pair(*stray)) if stray else say("readings.no_stray")
    return say("readings.straight", reading=Strong(reading(problem)), trend=trend(problem), unusual=unusual)
