"""Read the pattern of the points: direction, strength, bend and stray points."""

from bisect import bisect_right
from fractions import Fraction
from heapq import nlargest

from worksheet.content.text import Strong, Text
from worksheet.maths.exact import ZERO
from worksheet.maths.fit import Fit
from worksheet.problem.problem import Problem

FEWEST_FOR_PATTERN = 5
# A pattern is named only when it is plain to the eye: it must explain this share of what the line leaves.
PLAIN_SHARE = Fraction(3, 5)
CLEAR_F = 10  # and must pass this F ratio, which few points seldom do by chance
STRAY_SHARE = 3  # times the mean squared residual
STRAY_DISTANCE = 3  # in standard deviations of the other points about their own line


def reading(problem: Problem) -> str:
    """Of r as it is printed, since that is the r the student reads."""
    fit, scale, say = problem.fit, problem.setting.scale, problem.say
    r = problem.digits.r.round(fit.r or ZERO).value
    if r == 0:
        return say.words("readings.none")
    band = bisect_right(scale.cuts, abs(float(r)))
    return _named(problem, scale.words[band] if fit.sse else say.words("readings.perfect"), r > 0)


def all_readings(problem: Problem) -> tuple[str, ...]:
    strengths = [*problem.setting.scale.words, problem.say.words("readings.perfect")]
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
    if r is None or abs(float(r)) < problem.setting.scale.cuts[0]:
        return problem.say("readings.no_trend")
    return problem.say("readings.rises" if float(r) > 0 else "readings.falls")


def residuals(problem: Problem) -> list[float]:
    # Centred first, so that floats lose nothing to a large intercept.
    fit = problem.fit
    slope, mean_x, mean_y = float(fit.line.slope), float(fit.mean_x), float(fit.mean_y)
    return [(y - mean_y) - slope * (x - mean_x) for x, y in problem.plots.points]


def farthest(problem: Problem) -> list[int]:
    """The point farthest above or below the line, and any that tie with it."""
    left = residuals(problem)
    near = nlargest(FEWEST_FOR_PATTERN, range(len(left)), key=lambda index: abs(left[index]))
    exact = {
        index: abs(problem.points[index][1] - problem.fit.line.at(problem.points[index][0])) for index in near
    }
    return sorted(index for index in near if exact[index] == max(exact.values()))


def fit_without(problem: Problem, index: int) -> Fit:
    x, y = problem.dataset.x, problem.dataset.y
    return Fit.of(x[:index] + x[index + 1 :], y[:index] + y[index + 1 :])


def stray_point(problem: Problem) -> tuple[Fraction, Fraction] | None:
    if problem.fit.n < FEWEST_FOR_PATTERN or not problem.fit.sse:
        return None
    index = farthest(problem)[0]
    (x, y), rest = problem.points[index], fit_without(problem, index)
    if not rest.sxx:
        return None
    # In a large sample, some point is bound to lie a few deviations out.
    distance = 2 * STRAY_DISTANCE if problem.too_many else STRAY_DISTANCE
    far = (y - rest.line.at(x)) ** 2 * (rest.n - 2) > distance**2 * rest.sse
    # With few points the others may lie close by chance, so it must stand out from the whole line too.
    stands_out = (y - problem.fit.line.at(x)) ** 2 * (problem.fit.n - 2) > STRAY_SHARE * problem.fit.sse
    return (x, y) if far and stands_out else None


def is_curved(problem: Problem) -> bool:
    """Whether a parabola explains most of what the line leaves."""
    fit = problem.fit
    if fit.n < FEWEST_FOR_PATTERN or not fit.sse or len(set(problem.dataset.x)) < FEWEST_FOR_PATTERN - 1:
        return False
    mean, sxx = float(fit.mean_x), float(fit.sxx)
    offsets = [x - mean for x, _ in problem.plots.points]
    skew = sum(offset**3 for offset in offsets) / sxx
    bends = [offset**2 - sxx / fit.n - skew * offset for offset in offsets]
    along = sum(bend * left for bend, left in zip(bends, residuals(problem), strict=True))
    share = along**2 / (sum(bend**2 for bend in bends) * float(fit.sse) or 1)
    return share > PLAIN_SHARE and share * (fit.n - 3) > CLEAR_F * (1 - share)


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
