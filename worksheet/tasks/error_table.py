"""Tabulate every prediction, error and squared error."""

from worksheet.content.blocks import Paragraph
from worksheet.maths.formula import PREDICTED, Formula, Square, Total, Y
from worksheet.problem.marking import number_answer
from worksheet.problem.problem import Problem
from worksheet.problem.task import Task, undefined
from worksheet.problem.working_tables import WorkingColumn
from worksheet.tasks.shared.spread import acceptable_sse


def work(problem: Problem) -> Task:
    say, line, fit = problem.say.knowing(predicted_y=PREDICTED), problem.line.in_use, problem.fit
    error, question = PREDICTED - Y, say("tasks.error-table.question")
    label = Total(Square(error))
    if problem.too_many:
        return undefined(question, (label,), say("undefined.too_many"))
    total = fit.sse_about(line)
    precision = problem.digits.of(total)
    columns: dict[Formula, WorkingColumn] = {
        PREDICTED: WorkingColumn(lambda x, _: line.at(x), None, problem.digits.y),
        error: WorkingColumn(lambda x, y: line.at(x) - y, None, problem.digits.y),
        Square(error): WorkingColumn(lambda x, y: (line.at(x) - y) ** 2, total, precision),
    }
    answer = number_answer(
        "squared_errors", label, total, precision, exact=fit.sse, also=acceptable_sse(problem)
    )
    return Task(
        question,
        [
            *problem.need_line(),
            problem.columns.table(columns, sums=False),
            Paragraph(say("tasks.error-table.total", total=answer.shown)),
            *([] if precision.fractions else [Paragraph(say("table.rounded"), "note")]),
        ],
        [answer],
    )
