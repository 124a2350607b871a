"""A numerical answer as a student types it: always a decimal."""

from fractions import Fraction

from worksheet.content.answers import NumberAnswer
from worksheet.content.text import Text
from worksheet.content.wording import Wording
from worksheet.maths.formula import Number
from worksheet.maths.rounding import Precision, decimal

MOST_DIGITS = 12  # significant ones, that both sites' floats are sure to keep


def as_typed(answer: NumberAnswer) -> Number:
    """The printed answer, or the decimal that is asked for in place of a fraction."""
    if answer.limit:
        return answer.limit.number
    if isinstance(answer.shown, Number):
        return answer.shown
    return (answer.precision or Precision()).round(answer.shown.evaluate())


def places_asked(answer: NumberAnswer) -> int:
    typed = as_typed(answer)
    return answer.precision.places(typed.value) if answer.precision else typed.places


def decimal_hint(answer: NumberAnswer, say: Wording) -> Text:
    """The sheet's own instruction names no digits for an answer that it wants as a fraction."""
    if answer.precision and answer.precision.fractions:
        return say("quiz.as_decimal", count=places_asked(answer))
    return say("quiz.p_value") if answer.name == "p_value" else ()


def typed_range(answer: NumberAnswer) -> tuple[Number, Number]:
    """A p-value's lower end may lie beyond what a site's floats can tell from 0."""
    low, high = answer.accept
    return (decimal(max(low.value, Fraction(1, 10**MOST_DIGITS))) if answer.limit else low), high


def outruns_floats(answer: NumberAnswer) -> bool:
    return any(len(str(end).replace(".", "").strip("-0")) > MOST_DIGITS for end in typed_range(answer))
