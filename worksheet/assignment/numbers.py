"""Give one problem its numbers: keep what is recorded, and read or draw what is missing."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property

from worksheet.assignment.inputs import Inputs
from worksheet.assignment.record import RecordedProblem
from worksheet.data.asked import default_observed, default_predictions
from worksheet.data.dataset import Dataset
from worksheet.data.drawing import Request, Story, choose_story, draw_cloud, draw_versions, load_stories
from worksheet.errors import WorksheetError
from worksheet.maths.fit import Fit
from worksheet.maths.rounding import decimal
from worksheet.options.model import ProblemOptions
from worksheet.options.style import Scale
from worksheet.problem.setting import Version
from worksheet.resources import Templates

CLOUD_POINTS = 20
MOST_SHARING = 20  # points at one x, each with an error to work out


@dataclass
class Supplier:
    templates: Templates
    inputs: Inputs
    notes: list[str] = field(default_factory=list)

    @cached_property
    def stories(self) -> dict[str, Story]:
        return load_stories(self.templates)

    def read(self, options: ProblemOptions) -> Version:
        reading = self.inputs.data(options)
        self.notes.append(reading.summary)
        return _with_default_questions(reading.dataset)

    def story(self, options: ProblemOptions, scale: Scale, seed: str, avoid: Sequence[str]) -> Story:
        return choose_story(self.stories, options.story, _request(options, scale), seed, avoid)

    def fill(
        self, problem: RecordedProblem, options: ProblemOptions, seed: str, count: int
    ) -> RecordedProblem:
        """Draw versions until there are `count`."""
        if problem.story is None or len(problem.versions) >= count:
            return problem
        drawn = self._draw(problem, options, seed, count - len(problem.versions))
        return replace(problem, versions=(*problem.versions, *drawn))

    def with_extras(
        self, problem: RecordedProblem, options: ProblemOptions, seed: str, wanted: Mapping[str, float | None]
    ) -> RecordedProblem:
        for name, r in wanted.items():
            if name not in problem.extras:
                own_seed = f"{seed} {name}"
                if r is not None:
                    extra = _with_default_questions(draw_cloud(r, CLOUD_POINTS, own_seed))
                elif problem.story:
                    (extra,) = self._draw(problem, options, own_seed, 1)
                else:
                    (dataset,) = draw_versions(
                        self.stories["plain"], Request(points=6, difficulty="easy"), own_seed, 1
                    )
                    extra = _with_default_questions(dataset)
                problem = replace(problem, extras={**problem.extras, name: extra})
        return problem

    def _draw(
        self, problem: RecordedProblem, options: ProblemOptions, seed: str, count: int
    ) -> list[Version]:
        assert problem.story
        context = {version.dataset.x_variable for version in problem.versions[:1]}
        alike = [extra for extra in problem.extras.values() if extra.dataset.x_variable in context]
        taken = [version.dataset for version in (*problem.versions[:1], *alike, *problem.versions[1:])]
        datasets = draw_versions(problem.story, _request(options, problem.scale), seed, count, taken)
        return list(map(_with_default_questions, datasets))


def ask(version: Version, options: ProblemOptions, label: str) -> Version:
    """Put in the x values that the teacher named. `label` says which version this is."""
    predict = _distinct(map(Fraction, options.predict)) or version.predict
    error_at = _distinct(map(Fraction, options.error_at)) or version.error_at
    dataset = version.dataset
    if options.without is not None:
        _check_observed(dataset, Fraction(options.without), "without", label)
    for x in error_at:
        _check_observed(dataset, x, "error_at", label)
    if options.error_at and (crowded := [x for x in error_at if dataset.x.count(x) > MOST_SHARING]):
        raise WorksheetError(
            f"Over {MOST_SHARING} points have x = {decimal(crowded[0])}. Choose another --error-at.",
            "error_at",
        )
    if options.predict and dataset.invented:
        line = Fit.of(dataset.x, dataset.y).line
        for x in predict:
            if not (dataset.x_variable.allows(x) and dataset.y_variable.allows(line.at(x))):
                raise WorksheetError(
                    f"{label}: at x = {decimal(x)} the prediction is impossible in this story. Choose another "
                    "--predict, or leave it out.",
                    "predict",
                )
    return Version(dataset, predict, error_at)


def _check_observed(dataset: Dataset, x: Fraction, option: str, label: str) -> None:
    if x not in dataset.x:
        near = ", ".join(
            str(decimal(value)) for value in sorted(sorted(set(dataset.x), key=lambda v: abs(v - x))[:4])
        )
        remedy = (
            "Each version has its own x values, so leave it out."
            if dataset.invented
            else f"The nearest are {near}."
        )
        raise WorksheetError(
            f"{label} has no point with x = {decimal(x)}, which --{option.replace('_', '-')} needs. {remedy}",
            option,
        )


def _distinct(values: Iterable[Fraction]) -> tuple[Fraction, ...]:
    return tuple(dict.fromkeys(values))


def _with_default_questions(dataset: Dataset) -> Version:
    return Version(dataset, default_predictions(dataset), (default_observed(dataset),))


def _request(options: ProblemOptions, scale: Scale) -> Request:
    return Request(
        points=options.points,
        direction=options.direction,
        strength=options.strength,
        target_r=options.target_r,
        difficulty=options.difficulty,
        shape=options.shape,
        clean=options.numbers == "clean",
        cuts=scale.cuts,
    )
