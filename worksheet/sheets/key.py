"""The teacher's documents: the key to one version, a class's marking grid, and its marking guide."""

from collections.abc import Sequence

from worksheet.assignment.assignment import Design, Sheet
from worksheet.content.answers import Answer, ChoiceAnswer, NumberAnswer, SentenceAnswer
from worksheet.content.blocks import Block, Cells, Paragraph, Table
from worksheet.content.text import Strong, Text, plain
from worksheet.maths.rounding import in_full
from worksheet.sheets.document import Document, Kind, Section, above_title, dotted, whose
from worksheet.sheets.marking import (
    accepted,
    grid_answers,
    marks_text,
    right_answer,
    slip_values,
    slope_parts,
)
from worksheet.sheets.statement import sums_table
from worksheet.sheets.student import heading
from worksheet.sheets.worked import WorkedProblem, work_sheet

GRID_COLUMNS, LARGE_PRINT_COLUMNS = 6, 3


def key(design: Design, sheets: Sequence[Sheet]) -> Document:
    if len({sheet.label for sheet in sheets}) == 1:
        sheet = sheets[0]
        sections = [
            section for worked in work_sheet(design, sheet) for section in _one_version(design, worked)
        ]
        return _document(
            "key", design, sheets, sections, whose(design, sheet) if len(sheets) == 1 else "", sheet.code
        )
    by_problem = zip(*(work_sheet(design, sheet) for sheet in sheets), strict=True)
    return _document(
        "key", design, sheets, [s for versions in by_problem for s in _grid(design, sheets, versions)]
    )


def guide(design: Design, sheets: Sequence[Sheet]) -> Document:
    """For each version: where its working should stand, and what the common slips would give."""
    sharing: dict[str, list[Sheet]] = {}
    for sheet in sheets:
        sharing.setdefault(sheet.label, []).append(sheet)
    entries: list[Block] = [Paragraph(design.wording("key.guide"), "note")]
    for first, *others in sharing.values():
        names = ", ".join(sheet.name for sheet in (first, *others) if sheet.name)
        owner = dotted(names, design.wording.words("sheet.version", label=first.label), first.code)
        for worked in work_sheet(design, first):
            title = dotted(owner, heading(design, worked) if len(design.settings) > 1 else "")
            entries.append(Paragraph((Strong(title), *_guide_lines(worked)), "entry"))
    return _document("guide", design, sheets, [Section(tuple(entries))])


def _document(
    kind: Kind,
    design: Design,
    sheets: Sequence[Sheet],
    sections: list[Section],
    owner: str = "",
    code: str = "",
) -> Document:
    subtitle = design.wording.words(f"sheet.{kind}")
    groups = {sheet.student.group for sheet in sheets if sheet.student}
    owner = dotted(*groups if len(groups) == 1 else (), owner)
    above, footer = dotted(above_title(design), owner), dotted(subtitle, owner, code)
    return Document(kind, design.title, subtitle, above, (), tuple(sections), footer, "")


def _one_version(design: Design, worked: WorkedProblem) -> list[Section]:
    problem, say = worked.problem, worked.problem.say
    rows: list[Cells] = []
    for number, task in enumerate(worked.tasks.values(), 1):
        for index, answer in enumerate(task.answers):
            first, marks = (
                ((Strong(str(number)),), (marks_text(task.marks, say),)) if index == 0 else ((), ())
            )
            rows.append((first, answer.label, _emphasised(answer, worked), accepted(answer, say), marks))
    head = tuple(say(f"key.{name}") for name in ("task", "part", "answer", "accept", "marks"))
    answers: list[Block] = [Table("list", head, tuple(rows)), Paragraph(say("key.ranges"), "note")]
    slips = tuple(
        (() if index else answer.label, slip_values(slip, say), slip.cause)
        for answer in worked.numbers
        for index, slip in enumerate(answer.slips())
    )
    help_: list[Block] = [sums_table(problem), Paragraph(slope_parts(problem))]
    if slips:
        help_.append(Table("list", (say("key.part"), say("key.slips"), say("key.cause")), slips))
    mark = problem.setting.decimal_mark
    return [
        Section(tuple(answers), heading(design, worked), decimal_mark=mark),
        Section(tuple(help_), say.words("sheet.guide"), decimal_mark=mark),
    ]


def _emphasised(answer: Answer, worked: WorkedProblem) -> Text:
    text = right_answer(answer)
    if isinstance(answer, NumberAnswer | ChoiceAnswer):
        return (Strong(plain(text, worked.problem.setting.decimal_mark)),)
    return text


def _grid(design: Design, sheets: Sequence[Sheet], versions: Sequence[WorkedProblem]) -> list[Section]:
    """Numbers get a column each, with a task's choices under them; many columns make several tables."""
    first, say = versions[0], versions[0].problem.say
    mark = first.problem.setting.decimal_mark
    cells = [_grid_cells(worked) for worked in versions]
    columns = list(dict.fromkeys(column for row in cells for column in row))
    most = LARGE_PRINT_COLUMNS if design.options.large_print else GRID_COLUMNS
    named = any(sheet.name for sheet in sheets)
    version = [say.words("sheet.version", label=sheet.label) for sheet in sheets]
    owners = [
        (f"{sheet.name}\n{dotted(label, sheet.code)}" if sheet.name else f"{label}\n{sheet.code}",)
        for sheet, label in zip(sheets, version, strict=True)
    ]
    marks = (
        say("key.task_marks", number=number, marks=marks_text(task.marks, say))
        for number, task in enumerate(first.tasks.values(), 1)
    )
    in_words = any(
        isinstance(a, SentenceAnswer) and not a.short for t in first.tasks.values() for a in t.answers
    )
    notes = [
        *[say.words("key.grid_ranges")] * bool(columns),
        *[say.words("key.see_guide")] * in_words,
        *([say.words("key.grid_marks", marks=say.listed(marks))] if first.tasks else []),
    ]
    blocks: list[Block] = [Paragraph((" ".join(notes),), "note")]
    for start in range(0, len(columns), most):
        part = columns[start : start + most]
        head = (say("key.student" if named else "key.version"), *(title for _, title in part))
        rows = (
            (owner, *(row.get(column, ()) for column in part))
            for owner, row in zip(owners, cells, strict=True)
        )
        blocks.append(Table("grid", head, tuple(rows)))
    return [Section(tuple(blocks), heading(design, first), decimal_mark=mark)]


def _grid_cells(worked: WorkedProblem) -> dict[tuple[str, Text], Text]:
    """A choice that follows a number, such as its reading, shares that number's cell."""
    cells: dict[tuple[str, Text], Text] = {}
    say, last = worked.problem.say, None
    for column, answer in grid_answers(worked).items():
        if isinstance(answer, NumberAnswer):
            cells[last := column] = (*_emphasised(answer, worked), "\n", *accepted(answer, say))
        elif last and last[0] == column[0]:
            cells[last] = (*cells[last], f"\n{answer.right}")
        else:
            cells[column] = right_answer(answer)
    return cells


def _guide_lines(worked: WorkedProblem) -> Text:
    problem, say, mark = worked.problem, worked.problem.say, worked.problem.setting.decimal_mark
    sums = (
        say("phrases.equals", letter=total.symbol, value=in_full(total.value))
        for total in problem.statistics.sums
    )
    lines = [(*say.listed(sums), ". ", *slope_parts(problem))]
    for task in worked.tasks.values():
        for answer in task.answers:
            if isinstance(answer, NumberAnswer) and (slips := answer.slips()):
                told = "; ".join(
                    plain(say("key.slip", values=slip_values(slip, say), cause=slip.cause), mark)
                    for slip in slips
                )
                lines.append(say("key.if_wrong", label=answer.label, slips=told))
            elif isinstance(answer, SentenceAnswer) and not answer.short:
                lines.append(say("key.model", label=answer.label, model=answer.model))
    return ("\n" + "\n".join(plain(line, mark) for line in lines),)
