"""Set each problem: keep what is recorded, and read or draw what is missing."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from worksheet import tasks
from worksheet.assignment.assignment import SPARE
from worksheet.assignment.inputs import Inputs
from worksheet.assignment.record import Record, RecordedProblem, Seat
from worksheet.assignment.requested_x_values import ask, with_default_questions
from worksheet.content.wording import Wording
from worksheet.data.generate import Request, Story, choose_story, draw_cloud, draw_versions, load_stories
from worksheet.errors import WorksheetError, unknown_name
from worksheet.options.chosen import FOR_OWN_DATA, FOR_RANDOM_DATA, Chosen, without
from worksheet.options.model import Options, ProblemOptions
from worksheet.options.style import Scale, load_scale, load_style
from worksheet.problem.spec import ProblemSpec, Version
from worksheet.resources import Templates
from worksheet.validation import validate

USE_NEW_NUMBERS = "Add --new-numbers to draw afresh."
CLOUD_POINTS = 20
PLAIN_SAMPLE = Request(points=6, difficulty="easy")  # stands in where the data is the teacher's own


def match_records(chosen: Sequence[Chosen], old: Record | None) -> list[RecordedProblem | None]:
    """Pair each problem with its record. Problems may be added, removed or moved, but not changed."""
    left = list(old.problems) if old else []
    matched: list[RecordedProblem | None] = []
    for source in map(_source, chosen):
        index = next((index for index, problem in enumerate(left) if problem.source == source), None)
        matched.append(None if index is None else left.pop(index))
    if old and old.seats and left and None in matched:
        number = matched.index(None) + 1
        raise WorksheetError(
            f"Problem {number} now asks for other data than the record holds. {USE_NEW_NUMBERS}"
        )
    return matched


@dataclass
class ProblemSetter:
    overall: Options
    templates: Templates
    wording: Wording
    inputs: Inputs
    seed: int
    seats: Sequence[Seat]
    problems: list[RecordedProblem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def add(self, chosen: Chosen, kept: RecordedProblem | None) -> ProblemSpec:
        options, source = validate(ProblemOptions, chosen), _source(chosen)
        # A problem's seed ignores its position, so adding another leaves its numbers alone.
        twins = sum(problem.source == source for problem in self.problems)
        seed = f"{self.seed} {json.dumps(without(source, FOR_OWN_DATA), sort_keys=True)} {twins}"

        problem = self._with_versions(self._begin(source, options, kept, seed), options, seed)
        style = problem.style.overridden_by(options)
        names = self._task_names(style.tasks)
        problem = self._with_extras(problem, options, seed, self._extras_for(names, options))
        asked = tuple(
            ask(version, options, f"Version {number}" if problem.story else "The data")
            for number, version in enumerate(problem.versions, 1)
        )
        self.problems.append(replace(problem, versions=asked))
        title = problem.story.title if problem.story and problem.story.context else ""
        shared = len(asked) > 1 and any(one.dataset.x.count(x) > 1 for one in asked for x in one.error_at)
        return ProblemSpec(options, style, problem.scale, self.wording, names, title, problem.extras, shared)

    @cached_property
    def _stories(self) -> dict[str, Story]:
        return load_stories(self.templates)

    def _begin(
        self, source: Chosen, options: ProblemOptions, kept: RecordedProblem | None, seed: str
    ) -> RecordedProblem:
        """The problem with its style, and its story or the teacher's data."""
        style = (
            kept.style
            if kept and kept.style_name == options.style
            else load_style(self.templates, options.style)
        )
        scale_name = options.scale or style.scale
        scale = (
            kept.scale if kept and kept.scale_name == scale_name else load_scale(self.templates, scale_name)
        )
        if kept:
            return replace(kept, style_name=options.style, style=style, scale_name=scale_name, scale=scale)
        bare = RecordedProblem(source, None, options.style, style, scale_name, scale, ())
        if options.data is not None:
            reading = self.inputs.data(options)
            self.notes.append(reading.summary)
            return replace(bare, versions=(with_default_questions(reading.dataset),))
        used = [twin.story.name for twin in self.problems if twin.story and twin.source == source]
        return replace(
            bare, story=choose_story(self._stories, options.story, _request(options, scale), seed, used)
        )

    def _with_versions(self, problem: RecordedProblem, options: ProblemOptions, seed: str) -> RecordedProblem:
        missing = max(seat.version for seat in self.seats) - len(problem.versions)
        if problem.story is None or missing <= 0:
            return problem
        # Two late students who join separate copies of one set must still get different numbers.
        seed = " ".join([seed, *(self.overall.add_student if problem.versions else ())])
        return replace(
            problem, versions=(*problem.versions, *_draw(problem, problem.story, options, seed, missing))
        )

    def _task_names(self, names: Sequence[str]) -> tuple[str, ...]:
        known = self.wording.tasks
        for name in names:
            if name not in (*known, "all", "none"):
                raise WorksheetError(unknown_name("task", name, known), "tasks")
        return tuple(name for name in (known if "all" in names else names) if name != "none")

    def _extras_for(self, names: Sequence[str], options: ProblemOptions) -> dict[str, float | None]:
        wanted = {name: r for task in names for name, r in tasks.extras(task).items()}
        class_slides = "slides" in self.overall.format and options.data is None and len(self.seats) > 1
        return wanted | ({SPARE: None} if class_slides or options.support == "example" else {})

    def _with_extras(
        self, problem: RecordedProblem, options: ProblemOptions, seed: str, wanted: Mapping[str, float | None]
    ) -> RecordedProblem:
        for name, r in wanted.items():
            if name in problem.extras:
                continue
            if r is not None:
                extra = with_default_questions(draw_cloud(r, CLOUD_POINTS, f"{seed} {name}"))
            elif problem.story:
                (extra,) = _draw(problem, problem.story, options, f"{seed} {name}", 1)
            else:
                (dataset,) = draw_versions(self._stories["plain"], PLAIN_SAMPLE, f"{seed} {name}", 1)
                extra = with_default_questions(dataset)
            problem = replace(problem, extras={**problem.extras, name: extra})
        return problem


def _source(chosen: Chosen) -> Chosen:
    """The options that decide a problem's numbers."""
    own_data = "data" in chosen
    keep, stray = (FOR_OWN_DATA, FOR_RANDOM_DATA) if own_data else (FOR_RANDOM_DATA, FOR_OWN_DATA)
    if name := min(stray & chosen.keys(), default=None):
        meant = "random problems, but this one has 'data'" if own_data else "your own data: give 'data' too"
        raise WorksheetError(f"The option '{name}' is for {meant}.", name)
    return {name: value for name, value in chosen.items() if name in keep}


def _draw(
    problem: RecordedProblem, story: Story, options: ProblemOptions, seed: str, count: int
) -> list[Version]:
    """Unlike every version so far, and every extra sample of the same story."""
    first, rest = problem.versions[:1], problem.versions[1:]
    variables = {version.dataset.x_variable for version in first}
    samples = [extra for extra in problem.extras.values() if extra.dataset.x_variable in variables]
    taken = [version.dataset for version in (*first, *samples, *rest)]
    return list(
        map(
            with_default_questions, draw_versions(story, _request(options, problem.scale), seed, count, taken)
        )
    )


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
