"""The order of the lesson: title, reminder, problem, and then each question before its answer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from worksheet.assignment.assignment import SPARE, Assignment, AssignmentSpec
from worksheet.content.blocks import Block, Paragraph
from worksheet.content.text import Strong
from worksheet.formats.slides import screen
from worksheet.formats.slides.placing import Placed, place
from worksheet.formats.slides.prose import Lines, set_lines
from worksheet.formats.slides.scenes import Director
from worksheet.formats.slides.tables import SlideTable, whole
from worksheet.problem.task import Task
from worksheet.sheets.document import above_title
from worksheet.sheets.reminder import reminder
from worksheet.sheets.statement import statement
from worksheet.sheets.student import heading
from worksheet.sheets.worked import WorkedProblem, work_copy, work_spare

TITLE_LINES = 4


@dataclass(frozen=True)
class Slide:
    kind: str  # title, reminder, problem, question or answer
    heading: Lines | None
    pieces: list[Placed]
    decimal_mark: str = "."
    bookmark: str = ""


def deck(assignment: Assignment) -> list[Slide]:
    spec = assignment.spec
    problems = [_taught(own) for own in work_copy(spec, assignment.copies[0])]
    slides = [_title(spec), *_reminder(problems[0])]
    for worked in problems:
        director = Director(worked.problem.spec.decimal_mark)
        slides += _problem(spec, worked, director)
        data = list(whole(worked.problem.data_table))
        for number, task in enumerate(worked.tasks.values(), 1):
            *question, last = _question(spec, task, number, director)
            slides += [*question, last if task.given else _with_data(last, data)]
            slides += _answer(task, number, director)
    return slides


def _taught(own: WorkedProblem) -> WorkedProblem:
    """Where students have numbers of their own, the slides must give away nobody's answers."""
    spec = own.problem.spec
    return work_spare(spec, own.position) if SPARE in spec.extras and own.problem.dataset.invented else own


def _title(spec: AssignmentSpec) -> Slide:
    title = (Strong(spec.title),)
    size = screen.TITLE if len(set_lines(title, screen.TITLE, screen.WIDTH).lines) <= 2 else screen.HEADING
    main = set_lines(title, size, screen.WIDTH, "title", TITLE_LINES)
    details = set_lines((above_title(spec),), screen.BODY, screen.WIDTH, "note", TITLE_LINES)
    middle = screen.HEIGHT / 2
    pieces = [
        Placed(main, 0, middle - screen.GUTTER - main.height),
        Placed(details, 0, middle + screen.GUTTER),
    ]
    return Slide("title", None, pieces)


def _reminder(worked: WorkedProblem) -> Iterator[Slide]:
    sections, director = reminder(worked.problem), Director(worked.problem.spec.decimal_mark)
    for section in sections:
        yield from _slides(
            "reminder", _heading(sections[0].heading), director, section.blocks, section.heading
        )


def _problem(spec: AssignmentSpec, worked: WorkedProblem, director: Director) -> Iterator[Slide]:
    title, blocks = heading(spec, worked) or spec.wording.words("slides.problem"), statement(worked)
    if worked.problem.version is worked.problem.spec.extras.get(SPARE):
        blocks.append(Paragraph(spec.wording("slides.spare"), "note"))
    return _slides("problem", _heading(title), director, blocks, title)


def _question(spec: AssignmentSpec, task: Task, number: int, director: Director) -> Iterator[Slide]:
    name = spec.wording.words("slides.question", number=number)
    if task.given:
        return _slides("question", _heading(name), director, [Paragraph(task.question), *task.given], name)
    large = set_lines(task.question, screen.QUESTION, screen.WIDTH)
    return _slides("question", _heading(name), director, [large], name)


def _with_data(slide: Slide, folds: Sequence[SlideTable]) -> Slide:
    """So that the class can try the question, if there is room."""
    pieces = list(slide.pieces)
    y = pieces[-1].y + pieces[-1].piece.height + 2 * screen.GAP
    for fold in folds:
        pieces.append(Placed(fold, 0, y))
        y += fold.height + screen.GAP
    return replace(slide, pieces=pieces) if y - screen.GAP <= screen.HEIGHT else slide


def _answer(task: Task, number: int, director: Director) -> Iterator[Slide]:
    recalled = set_lines(
        (Strong(f"{number}."), " ", *task.question), screen.NOTE, screen.WIDTH, "recalled", 2
    )
    return _slides("answer", recalled, director, [*task.given, *task.steps])


def _heading(words: str) -> Lines:
    return set_lines((Strong(words),), screen.HEADING, screen.WIDTH, "heading", 1)


def _slides(
    kind: str,
    title: Lines,
    director: Director,
    blocks: Sequence[Block | Lines],
    bookmark: str = "",
) -> Iterator[Slide]:
    for scene in director.scenes(blocks):
        for pieces in place(scene, director.decimal_mark):
            yield Slide(kind, title, pieces, director.decimal_mark, bookmark)
            bookmark = ""
