"""Work a line's slope, intercept and equation as final answers."""

from worksheet.content.answers import NumberAnswer, SentenceAnswer
from worksheet.content.blocks import Block, Working
from worksheet.content.text import Text
from worksheet.problem.line import WorkedLine
from worksheet.problem.marking import number_answer
from worksheet.problem.shown_steps import ShownSteps


def line_steps(line: WorkedLine, shown_steps: ShownSteps) -> list[Block]:
    predicted, slope, intercept = line.letters
    shown_steps.first_time(predicted)
    return [
        *shown_steps.answer(slope, line.slope_formula, line.precision),
        *shown_steps.answer(intercept, line.intercept_formula, line.precision),
        Working((line.equation,)),
    ]


def line_answers(line: WorkedLine, prefix: str = "") -> tuple[NumberAnswer, NumberAnswer]:
    _, m, b = line.letters
    exact, intercepts = line.fit.line, (other.intercept for other in line.acceptable)
    return (
        number_answer(f"{prefix}slope", m, exact.slope, line.precision),
        number_answer(
            f"{prefix}intercept",
            b,
            line.intercept_formula.evaluate(),
            line.precision,
            exact=exact.intercept,
            also=intercepts,
        ),
    )


def equation_text(line: WorkedLine) -> Text:
    return line.spec.wording("phrases.equals", letter=line.letters[0], value=line.equation.sides[0].formula)


def equation_answer(line: WorkedLine) -> SentenceAnswer:
    return SentenceAnswer(line.spec.wording("tasks.line.label"), equation_text(line), short=True)
