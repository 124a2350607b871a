"""Text as LaTeX. Whatever a teacher or student typed prints as typed."""

import re
from unicodedata import category, normalize

from markupsafe import Markup

from worksheet.content.text import Strong, Text
from worksheet.maths.formula import Formula, Number
from worksheet.maths.notation import Notation
from worksheet.render.latex import EMPTY_BOX, latex_formula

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


def maths(formula: Formula, decimal_mark: str, stacked: bool = True) -> str:
    return latex_formula(formula, decimal_mark, stacked).replace(EMPTY_BOX, r"{\fillin}")


def _span(span: str | Strong | Formula, decimal_mark: str) -> str:
    if isinstance(span, Number):  # as text, so that it turns bold with its row
        return Notation(decimal_mark).number(span)
    if isinstance(span, Formula):
        return rf"\({maths(span, decimal_mark, stacked=False)}\)"
    return rf"\textbf{{{_escaped(span.words)}}}" if isinstance(span, Strong) else _escaped(span)


def _escaped(text: str) -> str:
    printable = "".join(c for c in normalize("NFC", text) if c in "\n\t" or category(c) != "Cc")
    written = _LIGATURE.sub(r"\1\\kern0pt{}", printable.translate(_ESCAPES))
    return _MEAN.sub(lambda mean: rf"\(\bar{{{mean[1] or 'y'}}}\)", written)


def _started(written: str) -> Markup:
    return Markup(r"\mbox{}" + written if written.lstrip().startswith(_NEEDS_A_START) else written)
