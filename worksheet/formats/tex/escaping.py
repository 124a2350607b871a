"""Text as LaTeX. Whatever a teacher or student typed prints as typed."""

import re
from unicodedata import category, normalize

from markupsafe import Markup

from worksheet.content.text import Strong, Text, breakable
from worksheet.maths.formula import Formula, Number
from worksheet.maths.notation import Notation
from worksheet.maths.working import Equation
from worksheet.render.latex import RELATIONS, latex_formula, latex_row

_ESCAPES = str.maketrans(
    {character: f"\\{character}" for character in "#$%&_{}"}
    | {
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        '"': r"\textquotedbl{}",
        "'": r"\textquotesingle{}",
        "`": r"\textasciigrave{}",
        "\n": "\\newline\n",
        "\t": " ",
        "\N{ZERO WIDTH SPACE}": r"\allowbreak{}",
        "\N{NO-BREAK SPACE}": "~",
        "\N{EM SPACE}": r"\quad{}",
        "\N{EN SPACE}": r"\enspace{}",
        "\N{THIN SPACE}": r"\,",
        "\N{NARROW NO-BREAK SPACE}": r"\,",
    }
)
_LIGATURE = re.compile(r"([-<>,])(?=\1)")  # two hyphens would print as a dash
_MEAN = re.compile("([xy])\N{COMBINING MACRON}|ȳ")  # the fonts cannot place a combining bar
# Brackets and stars would be read as part of a \\ before them, and a line cannot end before it starts.
_NEEDS_A_START = ("[", "*", r"\newline")


def escape(text: str) -> Markup:
    return _started(_escaped(text))


def inline(text: Text, decimal_mark: str = ".") -> Markup:
    return _started("".join(_span(span, decimal_mark) for span in text))


def sides(equation: Equation, decimal_mark: str) -> list[tuple[Markup, Markup]]:
    """Each with the relation before it, in maths mode."""
    return [
        (Markup(RELATIONS.get(relation, "")), Markup(latex_row(row)))
        for relation, row in Notation(decimal_mark).sides(equation)
    ]


def _span(span: str | Strong | Formula, decimal_mark: str) -> str:
    if isinstance(span, Number):  # as text, so that it turns bold with its row
        return Notation(decimal_mark).number(span)
    if isinstance(span, Formula):
        return rf"\({latex_formula(span, decimal_mark, stacked=False)}\)"
    return rf"\textbf{{{_escaped(span.words)}}}" if isinstance(span, Strong) else _escaped(span)


def _escaped(text: str) -> str:
    printable = "".join(c for c in normalize("NFC", text) if c in "\n\t" or category(c) not in ("Cc", "Cf"))
    written = _LIGATURE.sub(r"\1\\kern0pt{}", breakable(printable).translate(_ESCAPES))
    return _MEAN.sub(lambda mean: rf"\(\bar{{{mean[1] or 'y'}}}\)", written)


def _started(written: str) -> Markup:
    return Markup(r"\mbox{}" + written if written.lstrip().startswith(_NEEDS_A_START) else written)
