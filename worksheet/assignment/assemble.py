"""Make an assignment from a file's choices and record, and the options of this run."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from secrets import randbelow

from worksheet import tasks
from worksheet.assignment.assignment import SPARE, Assignment, Design, Sheet, select
from worksheet.assignment.file import ONE_RUN_ONLY, AssignmentFile
from worksheet.assignment.inputs import Inputs
from worksheet.assignment.numbers import Supplier, ask
from worksheet.assignment.record import Record, RecordedProblem, Seat
from worksheet.assignment.seating import deal, with_newcomers
from worksheet.content.wording import Wording, load_wording
from worksheet.data.reading.headers import read_variable
from worksheet.errors import WorksheetError, unknown_name
from worksheet.options.chosen import FOR_OWN_DATA, FOR_RANDOM_DATA, Choices, Chosen, without
from worksheet.options.model import Options, ProblemOptions
from worksheet.options.style import load_scale, load_style
from worksheet.problem.setting import Setting, Version
from worksheet.resources import Templates
from worksheet.validation import validate

SEEDS = 10**9
_USE_NEW_NUMBERS = "Add --new-numbers to draw afresh."


def assemble(file: AssignmentFile, given: Chosen, inputs: Inputs) -> Assignment:
    if given.get("new_numbers"):
        file = _for_a_new_class(file, given)
    choices, old = file.choices.overridden_by(given), file.record
    options = choices.options
    supplier = Supplier(_templates(options, required="templates" in given or old is None), inputs)
    if options.templates and not supplier.templates.own:
        supplier.notes.append(f"The folder {options.templates} is gone, so the built-in templates are used.")
    wording = load_wording(supplier.templates)

    chosen = choices.each_problem()
    random = any("data" not in own for own in chosen)
    seed, seats = _seed_and_seats(options, old, inputs, random)
    count = max(seat.version for seat in seats)
    # Late students come with their own seed, so that two who join separate copies of a set still differ.
    joining = "".join(f" {entry}" for entry in options.add_student)

    problems: list[RecordedProblem] = []
    settings = []
    for own, kept in zip(chosen, _match(chosen, old), strict=True):
        own_options, source = validate(ProblemOptions, own), _source(own)
        # A problem's seed ignores its position, so adding another leaves its numbers alone.
        twins = [problem for problem in problems if problem.source == source]
        own_seed = f"{seed} {json.dumps(without(source, FOR_OWN_DATA), sort_keys=True)} {len(twins)}"
        problem = _begin(source, own_options, kept, twins, own_seed, supplier)
        problem = supplier.fill(problem, own_options, own_seed + joining * bool(kept), count)
        names = _task_names(own_options.tasks or problem.style.tasks, wording)
        wanted = {name: r for task in names for name, r in tasks.extras(task).items()}
        if own_options.support == "example" or (
            "slides" in options.format and problem.story and len(seats) > 1
        ):
            wanted[SPARE] = None
        problem = _asking(supplier.with_extras(problem, own_options, own_seed, wanted), own_options)
        problems.append(problem)
        style = problem.style.overridden_by(own_options)
        title = problem.story.title if problem.story and problem.versions[0].dataset.context else ""
        settings.append(Setting(own_options, style, problem.scale, wording, names, title, problem.extras))

    record = Record(seed, seats, tuple(problems))
    if random and not (old and old.seats):
        supplier.notes.append(f"Seed {seed}.")
    sheets = _sheets(record, settings)
    # A reprint for one student, perhaps in large print, says nothing about how the set is to be printed.
    saved = file.choices if options.only and old else choices
    saved = Choices(_to_save(saved.overall), saved.problems)
    return Assignment(
        Design(options, supplier.templates, wording, tuple(settings), several_versions=count > 1),
        select(sheets, options.only) if options.only else sheets,
        AssignmentFile(saved, record),
        tuple(supplier.notes),
    )


def _for_a_new_class(file: AssignmentFile, given: Chosen) -> AssignmentFile:
    """Keep the stories, styles and the teacher's own data; forget the draws and the names."""
    overall = without(file.choices.overall, {"seed"})
    if file.record is None:
        return AssignmentFile(Choices(overall, file.choices.problems))
    if "roster" not in given:
        overall = {"versions": file.record.version_count} | overall
    elif not any(seat.student for seat in file.record.seats):
        overall = without(overall, {"versions"})
    problems = tuple(
        replace(p, versions=() if p.story else p.versions, extras={}) for p in file.record.problems
    )
    return AssignmentFile(Choices(overall, file.choices.problems), Record(0, (), problems))


def _templates(options: Options, required: bool) -> Templates:
    if options.templates is None or options.templates.is_dir():
        return Templates(options.templates)
    if required:
        raise WorksheetError(f"There is no folder {options.templates} for --templates.", "templates")
    return Templates()


def _seed_and_seats(
    options: Options, old: Record | None, inputs: Inputs, random: bool
) -> tuple[int, tuple[Seat, ...]]:
    if old and old.seats:
        if options.roster:
            raise WorksheetError(
                "This assignment has its class already. Correct a name under [record] in the file, use "
                "--add-student for a newcomer, or add --new-numbers for a new class.",
                "roster",
            )
        if options.seed not in (None, old.seed):
            raise WorksheetError(
                f"This assignment was drawn with seed {old.seed}. {_USE_NEW_NUMBERS}", "seed"
            )
        seed, seats = old.seed, old.seats
    else:
        seed = options.seed if options.seed is not None else randbelow(SEEDS) if random else 0
        seats = deal(inputs.roster(options.roster) if options.roster else (), options.versions, random)
    if (options.versions or 0) > len(seats) and not any(seat.student for seat in seats):
        seats = deal((), options.versions, random)
    return seed, with_newcomers(seats, options.add_student, random)


def _source(own: Chosen) -> Chosen:
    """The options that decide a problem's numbers."""
    keep, stray = (FOR_OWN_DATA, FOR_RANDOM_DATA) if "data" in own else (FOR_RANDOM_DATA, FOR_OWN_DATA)
    if name := next(iter(sorted(stray & own.keys())), None):
        meant = (
            "random problems, but this one has 'data'" if "data" in own else "your own data: give 'data' too"
        )
        raise WorksheetError(f"The option '{name}' is for {meant}.", name)
    return {name: value for name, value in own.items() if name in keep}


def _match(chosen: Sequence[Chosen], old: Record | None) -> list[RecordedProblem | None]:
    """Pair each problem with its record. Problems may be added, removed or moved, but not changed."""
    left = list(old.problems) if old else []
    matched: list[RecordedProblem | None] = []
    for source in map(_source, chosen):
        index = next((index for index, problem in enumerate(left) if problem.source == source), None)
        matched.append(None if index is None else left.pop(index))
    if old and old.seats and left and None in matched:
        number = matched.index(None) + 1
        raise WorksheetError(
            f"Problem {number} now asks for other data than the record holds. {_USE_NEW_NUMBERS}"
        )
    return matched


def _begin(
    source: Chosen,
    options: ProblemOptions,
    kept: RecordedProblem | None,
    twins: Sequence[RecordedProblem],
    seed: str,
    supplier: Supplier,
) -> RecordedProblem:
    """A problem with its style, and its story or the teacher's data."""
    style = (
        kept.style
        if kept and kept.style_name == options.style
        else load_style(supplier.templates, options.style)
    )
    scale_name = options.scale or style.scale
    scale = (
        kept.scale if kept and kept.scale_name == scale_name else load_scale(supplier.templates, scale_name)
    )
    if kept:
        story, versions = kept.story, kept.versions
    elif options.data is not None:
        story, versions = None, (supplier.read(options),)
    else:
        story, versions = supplier.story(options, scale, seed, [p.story.name for p in twins if p.story]), ()
    return RecordedProblem(
        source, story, options.style, style, scale_name, scale, versions, kept.extras if kept else {}
    )


def _asking(problem: RecordedProblem, options: ProblemOptions) -> RecordedProblem:
    asked = (
        ask(version, options, f"Version {number}" if problem.story else "The data")
        for number, version in enumerate(problem.versions, 1)
    )
    return replace(problem, versions=tuple(asked))


def _task_names(names: Sequence[str], wording: Wording) -> tuple[str, ...]:
    known = wording.tasks
    for name in names:
        if name not in known and name != "all":
            raise WorksheetError(unknown_name("task", name, known), "tasks")
    return tuple(known if "all" in names else names)


def _sheets(record: Record, settings: Sequence[Setting]) -> tuple[Sheet, ...]:
    namesakes = Counter((who.name, who.group) for who, _ in record.seats if who)
    sheets = []
    for position, (who, number) in enumerate(record.seats, 1):
        name = (
            ""
            if who is None
            else f"{who.name} ({who.id})"
            if who.id and namesakes[who.name, who.group] > 1
            else who.name
        )
        versions = (
            _reworded(problem.version(number), setting.options)
            for problem, setting in zip(record.problems, settings, strict=True)
        )
        sheets.append(Sheet(position, str(number), who, tuple(versions), name))
    return tuple(sheets)


def _reworded(version: Version, options: ProblemOptions) -> Version:
    """The teacher's own words go over the recorded ones."""
    dataset = version.dataset
    if options.context is not None:
        dataset = replace(dataset, context=options.context)
    for axis, label in (("x_variable", options.x_label), ("y_variable", options.y_label)):
        if label is not None:
            old = getattr(dataset, axis)
            new = replace(read_variable(label), lowest=old.lowest, highest=old.highest, window=old.window)
            dataset = replace(dataset, **{axis: new})  # type: ignore[arg-type]
    return replace(version, dataset=dataset)


def _to_save(overall: Chosen) -> Chosen:
    """The names are in the record, so the roster's file is no longer needed."""
    saved = without(overall, ONE_RUN_ONLY | {"roster"})
    return saved | ({"templates": str(Path(saved["templates"]).resolve())} if "templates" in saved else {})
