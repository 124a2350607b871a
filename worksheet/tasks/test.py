"""Test whether the correlation, and so the slope, differs from zero."""

from worksheet.content.answers import Answer, ChoiceAnswer, NumberAnswer
from worksheet.content.blocks import Block, Paragraph
from worksheet.content.text import Strong, Text
from worksheet.maths.exact import ONE, Exact, is_negative, square_root
from worksheet.maths.formula import Formula, Root, Square, Symbol
from worksheet.maths.rounding import Precision, decimal
from worksheet.maths.student_t import SMALLEST_P, TABLE_PLACES, p_value
from worksheet.problem.marking import number_answer
from worksheet.problem.problem import Problem
from worksheet.problem.task import Task, undefined
from worksheet.tasks.shared.inference import T, critical, obstacle, with_levels
from worksheet.tasks.shared.spread import freedom

TABLE = Precision(TABLE_PLACES)


def work(problem: Problem) -> Task:
    say, by = with_levels(problem), problem.spec.style.test_by
    question, label = say(f"tasks.test.question_{by}"), say("tasks.test.label")
    if reason := obstacle(problem):
        return undefined(question, (T,), reason)
    r, n, table_t = problem.r, problem.statistics.n, critical(problem)
    formula = r * Root(freedom(problem)) / Root(decimal(1) - Square(r))
    t = formula.evaluate()
    precision = problem.digits.of(t).in_decimals
    others = _from_rounded_r(problem)
    p_shown, p_answer = _p_value(problem, t, others)

    steps: list[Block] = [
        Paragraph(say("tasks.test.hypotheses", null=Symbol("H", "0"), other=Symbol("H", "1")))
    ]
    steps += problem.shown_steps.answer(T, formula, precision)
    answers: list[Answer] = [number_answer("t", T, t, precision, also=others)]
    limit: Formula = table_t
    name, symbol = "critical_t", table_t.symbol
    steps.append(
        Paragraph(say("tasks.test.table", symbol=symbol, value=table_t.written or table_t, p_value=p_shown))
    )
    if by == "critical-r":
        name, symbol = "critical_r", Symbol("r", "c")
        limit = table_t / Root(Square(table_t) + n - decimal(2))
        steps += problem.shown_steps.answer(symbol, limit, TABLE)
    critical_value = number_answer(name, say(f"tasks.test.{name}"), limit.evaluate(), TABLE)
    answers += [p_answer, critical_value] if by == "critical-r" else [critical_value, p_answer]

    significant = not is_negative(t * t - table_t.value * table_t.value)
    verdicts = {True: say.words("tasks.test.significant"), False: say.words("tasks.test.not_significant")}
    conclusion = say(
        "tasks.test.reject" if significant else "tasks.test.keep",
        statistic=r.symbol if by == "critical-r" else T,
        limit=symbol,
        null=Symbol("H", "0"),
        verdict=Strong(verdicts[significant]),
    )
    answers.append(ChoiceAnswer(label, label, verdicts[significant], tuple(verdicts.values())))
    return Task(question, [*steps, Paragraph(conclusion, "answer")], answers)


def _from_rounded_r(problem: Problem) -> list[Exact]:
    """The t of a student who goes on from r as it was printed, or with one digit more."""
    rounded = (problem.digits.r.wider(extra).round(problem.r.value).value for extra in (0, 1))
    return [r * square_root((problem.fit.n - 2) / (ONE - r * r)) for r in rounded if abs(r) < 1]


def _p_value(problem: Problem, t: Exact, others: list[Exact]) -> tuple[Text, NumberAnswer]:
    exact, *also = (p_value(float(value), problem.fit.n - 2) for value in (t, *others))
    tiny = exact < SMALLEST_P.value
    if tiny:
        also.append(SMALLEST_P.value)  # for the answer "below 0.0001"
    answer = number_answer(
        "p_value", problem.say("tasks.test.p_label"), exact, Precision(SMALLEST_P.places), also=also
    )
    if tiny:
        return problem.say("tasks.test.p_below", value=SMALLEST_P), answer
    return problem.say("tasks.test.p_about", value=answer.shown), answer
