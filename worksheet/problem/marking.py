"""Turn a worked value into an answer for the key: its accepted range, and what common slips give."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace

from worksheet.content.answers import NumberAnswer, Slip
from worksheet.content.text import Text
from worksheet.content.wording import Wording
from worksheet.maths.exact import Exact
from worksheet.maths.formula import Formula, Number
from worksheet.maths.rounding import Precision
from worksheet.maths.routes import accepted_range
from worksheet.maths.slips import Slips


def number_answer(
    name: str,
    label: Formula | Text,
    value: Exact,
    precision: Precision,
    *,
    exact: Exact | None = None,
    also: Iterable[Exact] = (),
    heading: Text = (),
) -> NumberAnswer:
    """`value` is what this sheet's route gives, `exact` the unrounded one, `also` other right ones."""
    exact = value if exact is None else exact
    label = (label,) if isinstance(label, Formula) else label
    shown = precision.show(value)
    accept = accepted_range([value, exact, shown.evaluate(), *also], precision)
    return NumberAnswer(name, label, heading or label, shown, float(exact), accept, precision)


def with_slips(answer: NumberAnswer, find: Callable[[], Slips], say: Wording) -> NumberAnswer:
    return replace(answer, slips=lambda: _telling(find(), answer, say))


def _telling(slips: Slips, answer: NumberAnswer, say: Wording) -> list[Slip]:
    """Leave out any that would be marked right, and name both causes where two give the same number."""
    (low, high), precision = answer.accept, answer.precision or Precision()
    causes: dict[Number, dict[str, None]] = defaultdict(dict)
    for cause, value in slips:
        rounded = precision.round(value)
        shown = rounded if rounded.value else precision.keeping(1, value).round(value)
        if not low.value <= shown.value <= high.value:
            causes[shown][cause] = None
    values: dict[tuple[str, ...], list[Number]] = defaultdict(list)
    for shown, names in causes.items():
        values[tuple(names)].append(shown)
    return [
        Slip(tuple(numbers), say.listed((say(f"slips.{name}") for name in names), "or"))
        for names, numbers in values.items()
    ]
