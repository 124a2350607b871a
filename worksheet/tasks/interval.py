"""The confidence interval for the slope."""

from worksheet.content.answers import Answer, SentenceAnswer
from worksheet.content.blocks import Block, Paragraph
from worksheet.maths.exact import ONE, square_root
from worksheet.maths.formula import Minus, Plus, Symbol, worked
from worksheet.problem.marking import number_answer
from worksheet.problem.problem import Problem
from worksheet.problem.task import Task, undefined
from worksheet.tasks.shared.inference import critical, obstacle, slope_error, with_levels
from worksheet.tasks.shared.spread import acceptable_s, s


def work(problem: Problem) -> Task:
    say, line, shown_steps = with_levels(problem), problem.line, problem.shown_steps
    question, label = say("tasks.interval.question"), say("tasks.interval.label")
    if reason := obstacle(problem):
        return undefined(question, label, reason)
    error, table_t, slope = (
        slope_error(problem),
        critical(problem),
        worked(line.letters[1], line.slope_formula),
    )
    digits = problem.digits.of(error.value).in_decimals
    spreads = [*acceptable_s(problem), problem.digits.of(s(problem).value).round(s(problem).value).value]
    errors = [spread / square_root(problem.fit.sxx) for spread in spreads]
    steps: list[Block] = [
        *problem.need_line(),
        *shown_steps.result(error, digits),
        Paragraph(say("tasks.interval.table", symbol=table_t.symbol, value=table_t.written or table_t)),
    ]
    answers: list[Answer] = [number_answer("se_slope", error.symbol, error.value, digits, also=errors)]

    errors += [digits.round(value).value for value in errors]
    precision = max(line.precision.in_decimals, digits, key=lambda choice: choice.digits)
    ends = {}
    for end, operation in (("lower", Minus), ("upper", Plus)):
        symbol, formula = Symbol(say.words(f"words.{end}")), operation(slope, table_t * error)
        margins = [table_t.value * (value if end == "upper" else -value) for value in errors]
        also = [other.slope + margin for other in line.by_route for margin in margins]
        steps += shown_steps.answer(symbol, formula, precision)
        answers.append(
            answer := number_answer(
                f"slope_{end}", say(f"tasks.interval.{end}"), formula.evaluate(), precision, also=also
            )
        )
        ends[end] = problem.y.change(answer.shown)
    model = say("tasks.interval.model", step=problem.x.change(ONE), **ends)
    return Task(question, [*steps, Paragraph(model, "answer")], [*answers, SentenceAnswer(label, model)])
