"""What predictions, errors and residuals have in common."""

from collections.abc import Sequence
from fractions import Fraction

from worksheet.content.blocks import Block, Paragraph
from worksheet.content.text import Text
from worksheet.problem.problem import Problem


def asked_when(problem: Problem, asked: Sequence[Fraction]) -> Text:
    say, (first, *others) = problem.say, asked
    again = (
        say("phrases.when_it_is", amount=problem.x.amount(x))
        if problem.x.variable.phrase or problem.x.variable.name
        else say("phrases.when", condition=problem.x.is_at(x))
        for x in others
    )
    return say.listed([say("phrases.when", condition=problem.x.is_at(first)), *again])


def printed_equation_note(problem: Problem, asked: Sequence[Fraction]) -> list[Block]:
    """The class will try the printed equation, so say where it gives something else."""
    line, say, digits = problem.line, problem.say, problem.digits.y
    differing = [
        say("phrases.at", value=digits.show(line.printed.at(x)), where=x)
        for x in asked
        if digits.round(line.printed.at(x)).value != digits.round(line.in_use.at(x)).value
    ]
    return [Paragraph(say("rounding.differs", values=say.listed(differing)), "note")] if differing else []
