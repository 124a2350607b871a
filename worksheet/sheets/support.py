"""Turn a task's worked steps into what the handout shows in their place."""

from worksheet.content.answers import ChoiceAnswer, NumberAnswer, SentenceAnswer
from worksheet.content.blocks import Block, Paragraph, Space, Table, Working
from worksheet.content.plot import Frame, Plot
from worksheet.content.text import Text, plain
from worksheet.maths.formula import Blank, Formula, Over, Quantity, Symbol
from worksheet.maths.working import Equation, identity
from worksheet.problem.problem import Problem
from worksheet.problem.task import Task

ROOM = {"compact": 0.5, "normal": 1.0, "roomy": 1.8}
LINES_FOR_FRACTIONS, LINES_FOR_PLAIN = 1.9, 0.9
GIVEN_COLUMNS = 3  # the observation's number, x and y


class Support:
    def __init__(self, problem: Problem, space: str) -> None:
        self._problem, self._level = problem, problem.options.support
        self._room = ROOM[space]
        self._ruled = 3 if space == "roomy" else 2  # lines for a sentence
        self._grids: set[Frame] = set()

    def blocks(self, task: Task) -> list[Block]:
        blocks: list[Block] = list(task.given)
        if self._problem.too_many:
            self._grids.update(block.frame for block in task.given if isinstance(block, Plot))
        lines, grids = 0.0, []
        for step in task.steps:
            match step:
                case Plot(by_hand=True) if step.frame not in self._grids:
                    grids.append(self._grid(step))
                case Table() if self._level == "none" and not self._problem.too_many:
                    lines += len(step.rows) * 0.7
                case Table() if not self._problem.too_many:
                    blocks.append(self._blank_table(step))
                case Working(equations) if self._level == "guided":
                    blocks.append(Working(tuple(map(_with_boxes, equations))))
                case Working(equations):
                    lines += sum(map(_lines_for, equations))
        prompts = self._prompts(task)
        if lines or prompts:
            blocks.append(Space(lines * self._room, prompts))
        sentences = sum(isinstance(step, Paragraph) and step.role == "answer" for step in task.steps)
        ruled = sentences * self._ruled if task.lines is None else task.lines
        return [*blocks, *grids, *([Space(ruled, ruled=True)] if ruled else [])]

    def _grid(self, plot: Plot) -> Plot:
        self._grids.add(plot.frame)
        points = plot.points if self._problem.too_many else ()
        main = plot.frame == self._problem.plots.frame
        return Plot(plot.frame, points, self._problem.say("plots.grid"), size="grid" if main else "low grid")

    def _blank_table(self, table: Table) -> Table:
        everything = (table.head, *table.rows, table.foot or table.head)
        widths = tuple(
            max(len(plain(cell)) for cell in column[1:]) for column in zip(*everything, strict=True)
        )
        empty: tuple[Text, ...] = ((),) * len(table.head)
        kept = GIVEN_COLUMNS if self._level == "guided" else 1
        rows = [row[:kept] + empty[kept:] for row in table.rows]
        # A first row that is done shows the way, unless it would show a prediction or the mean.
        if self._level == "guided" and table.foot and all(table.foot):
            rows[0] = table.rows[0]
        foot = table.foot and table.foot[:1] + empty[1:]
        return Table("blank", table.head, tuple(rows), foot, widths)

    def _prompts(self, task: Task) -> tuple[Text, ...]:
        if self._level == "none":
            return ()
        guided = self._level == "guided"
        lines = (line for step in task.steps if isinstance(step, Working) for line in step.equations)
        # A guided formula ends in a box for its answer.
        boxed = {(line.left,) for line in lines if line.final and guided}
        prompts: list[Text] = []
        for answer in task.answers:
            if isinstance(answer, NumberAnswer) and answer.label not in boxed:
                prompts.append((*answer.label, " =" if isinstance(answer.label[0], Formula) else ":"))
            elif isinstance(answer, ChoiceAnswer):
                prompts.append((*(answer.label if boxed else answer.prompt or answer.label), ":"))
            elif isinstance(answer, SentenceAnswer) and answer.short and not boxed:
                prompts.append((*answer.label, ":"))
        return tuple(prompts)


def _lines_for(equation: Equation) -> float:
    has_fraction = equation.source and any(isinstance(node, Over) for node in equation.source.walk())
    return LINES_FOR_FRACTIONS if has_fraction else LINES_FOR_PLAIN


def _with_boxes(equation: Equation) -> Equation:
    def blank(node: Formula) -> Formula:
        return Blank() if isinstance(node, Quantity) else node.map(blank)

    source = equation.source
    if source is None:
        return identity(equation.left, Blank())
    result = (
        [] if any(isinstance(node, Symbol) for node in source.walk()) else [Blank()]
    )  # a line's own equation has no result
    symbols = [source] if plain((source,)) != plain((equation.left,)) else []
    return identity(equation.left, *symbols, blank(source), *result)
