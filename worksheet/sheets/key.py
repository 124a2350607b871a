"""The teacher's documents: the key to one version, a class's marking grid, and its marking guide."""

from collections.abc import Sequence
from math import ceil

from worksheet.assignment.assignment import AssignmentSpec, StudentCopy
from worksheet.content.answers import Answer, ChoiceAnswer, NumberAnswer, SentenceAnswer
from worksheet.content.blocks import Block, Cells, Paragraph, Table
from worksheet.content.text import Strong, Text, plain
from worksheet.maths.rounding import in_full
from worksheet.sheets.document import Document, Kind, Section, above_title, dotted, in_footer, whose
from worksheet.sheets.marking import (
    GridColumn,
    accepted,
    grid_answers,
    marks_text,
    right_answer,
    slip_values,
    slope_parts,
)
from worksheet.sheets.questions import Part
from worksheet.sheets.statement import sums_table
from worksheet.sheets.student import heading
from worksheet.sheets.worked import WorkedProblem, work_copy

GRID_COLUMNS, LARGE_PRINT_COLUMNS = 7, 3
# Characters. A row cannot run over pages, so a longer answer goes under the table.
LONGEST_IN_A_CELL, LONGEST_IN_LARGE_PRINT = 260, 50


def key(spec: AssignmentSpec, copies: Sequence[StudentCopy]) -> Document:
    if len({copy.label for copy in copies}) == 1:
        copy = copies[0]
        sections = [section for worked in work_copy(spec, copy) for section in _one_version(spec, worked)]
        return _document(
            "key", spec, copies, sections, whose(spec, copy) if len(copies) == 1 else "", copy.code
        )
    by_problem = zip(*(work_copy(spec, copy) for copy in copies), strict=True)
    return _document(
        "key", spec, copies, [s for versions in by_problem for s in _grid(spec, copies, versions)]
    )


def guide(spec: AssignmentSpec, copies: Sequence[StudentCopy]) -> Document:
    """For each version: where its working should stand, and what the common slips would give."""
    sharing: dict[str, list[StudentCopy]] = {}
    for copy in copies:
        sharing.setdefault(copy.label, []).append(copy)
    entries: list[Block] = [Paragraph(spec.wording("key.guide"), "note")]
    for first, *others in sharing.values():
        names = ", ".join(copy.name for copy in (first, *others) if copy.name)
        owner = dotted(names, spec.wording.words("sheet.version", label=first.label), first.code)
        for worked in work_copy(spec, first):
            title = dotted(owner, heading(spec, worked) if len(spec.problems) > 1 else "")
            entries.append(Paragraph((Strong(title), *_guide_lines(worked)), "entry"))
    return _document("guide", spec, copies, [Section(tuple(entries))])


def _document(
    kind: Kind,
    spec: AssignmentSpec,
    copies: Sequence[StudentCopy],
    sections: list[Section],
    owner: str = "",
    code: str = "",
) -> Document:
    subtitle = spec.wording.words(f"sheet.{kind}")
    groups = {copy.student.group for copy in copies if copy.student}
    owner = dotted(*groups if len(groups) == 1 else (), owner)
    above, footer = dotted(above_title(spec), owner), dotted(subtitle, in_footer(owner), code)
    return Document(kind, spec.title, subtitle, above, (), tuple(sections), footer, "")


def _one_version(spec: AssignmentSpec, worked: WorkedProblem) -> list[Section]:
    problem, say = worked.problem, worked.problem.say
    rows: list[Cells] = []
    under: list[Block] = []
    for question in worked.questions:
        marks: Text = (marks_text(question.task.marks, say),)
        for part in question.parts:
            answer, right = part.answer, _emphasised(part.answer, worked)
            if len(plain(right)) > (
                LONGEST_IN_LARGE_PRINT if spec.options.large_print else LONGEST_IN_A_CELL
            ):
                under.append(Paragraph((Strong(part.label), " ", *right), "answer"))
                right = say("key.see_below")
            rows.append(((Strong(part.label),), answer.label, right, accepted(answer, say), marks))
            marks = ()
    head = tuple(say(f"key.{name}") for name in ("task", "part", "answer", "accept", "marks"))
    answers: list[Block] = [Table("list", head, tuple(rows)), *under, Paragraph(say("key.ranges"), "note")]
    slips = tuple(
        (() if index else _titled(part), slip_values(slip, say), slip.cause)
        for part in worked.parts
        if isinstance(part.answer, NumberAnswer)
        for index, slip in enumerate(part.answer.slips())
    )
    help_: list[Block] = [sums_table(problem), Paragraph(slope_parts(problem))]
    if slips:
        help_.append(Table("list", (say("key.part"), say("key.slips"), say("key.cause")), slips))
    mark = problem.spec.decimal_mark
    return [
        Section(tuple(answers), heading(spec, worked), decimal_mark=mark),
        Section(tuple(help_), say.words("sheet.guide"), decimal_mark=mark),
    ]


def _titled(part: Part) -> Text:
    return Strong(part.label), " ", *part.answer.label


def _emphasised(answer: Answer, worked: WorkedProblem) -> Text:
    text = right_answer(answer)
    if isinstance(answer, NumberAnswer | ChoiceAnswer):
        return (Strong(plain(text, worked.problem.spec.decimal_mark)),)
    return text


def _grid(
    spec: AssignmentSpec, copies: Sequence[StudentCopy], versions: Sequence[WorkedProblem]
) -> list[Section]:
    """Numbers get a column each, with a task's choices under them; many columns make several tables."""
    first, say = versions[0], versions[0].problem.say
    mark = first.problem.spec.decimal_mark
    cells = [_grid_cells(worked) for worked in versions]
    columns = list(dict.fromkeys(column for row in cells for column in row))
    most = LARGE_PRINT_COLUMNS if spec.options.large_print else GRID_COLUMNS
    each = ceil(len(columns) / ceil(len(columns) / most)) if columns else most
    named = any(copy.name for copy in copies)
    version = [say.words("sheet.version", label=copy.label) for copy in copies]
    owners = [
        (f"{copy.name}\n{dotted(label, copy.code)}" if copy.name else f"{label}\n{copy.code}",)
        for copy, label in zip(copies, version, strict=True)
    ]
    marks = (
        say("key.task_marks", number=question.number, marks=marks_text(question.task.marks, say))
        for question in first.questions
    )
    in_words = any(
        isinstance(a, SentenceAnswer) and not a.short for t in first.tasks.values() for a in t.answers
    )
    notes = [
        say.words("key.grid_ranges") if columns else "",
        say.words("key.see_guide") if in_words else "",
        say.words("key.grid_marks", marks=say.listed(marks)) if first.tasks else "",
    ]
    blocks: list[Block] = [Paragraph((" ".join(filter(None, notes)),), "note")]
    for start in range(0, len(columns), each):
        shown = columns[start : start + each]
        head = (
            say("key.student" if named else "key.version"),
            *((Strong(label), " ", *title) for _, label, title in shown),
        )
        rows = (
            (owner, *(row.get(column, ()) for column in shown))
            for owner, row in zip(owners, cells, strict=True)
        )
        blocks.append(Table("grid", head, tuple(rows)))
    return [Section(tuple(blocks), heading(spec, first), decimal_mark=mark)]


def _grid_cells(worked: WorkedProblem) -> dict[GridColumn, Text]:
    """A choice that follows a number, such as its reading, shares that number's cell."""
    cells: dict[GridColumn, Text] = {}
    say, last = worked.problem.say, None
    for column, answer in grid_answers(worked).items():
        if isinstance(answer, NumberAnswer):
            cells[last := column] = (*_emphasised(answer, worked), "\n", *accepted(answer, say))
        elif last and last.question == column.question:
            cells[last] = (*cells[last], f"\n{answer.right}")
        else:
            cells[column] = right_answer(answer)
    return cells


def _guide_lines(worked: WorkedProblem) -> Text:
    problem, say, mark = worked.problem, worked.problem.say, worked.problem.spec.decimal_mark
    sums = (
        say("phrases.equals", letter=total.symbol, value=in_full(total.value))
        for total in problem.statistics.sums
    )
    lines = [(*say.listed(sums), ". ", *slope_parts(problem))]
    for part in worked.parts:
        answer = part.answer
        if isinstance(answer, NumberAnswer) and (slips := answer.slips()):
            told = "; ".join(
                plain(say("key.slip", values=slip_values(slip, say), cause=slip.cause), mark)
                for slip in slips
            )
            lines.append(say("key.if_wrong", part=part.label, label=answer.label, slips=told))
        elif isinstance(answer, SentenceAnswer) and not answer.short:
            lines.append(say("key.model", part=part.label, label=answer.label, model=answer.model))
    return ("\n" + "\n".join(plain(line, mark) for line in lines),)
