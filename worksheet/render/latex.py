"""Formulas as LaTeX maths, in commands that MathJax knows too."""

import re
import unicodedata
from itertools import groupby

from worksheet.maths.formula import Formula
from worksheet.maths.notation import Around, Glyphs, Notation, Row, Stack, Subscript, Token

EMPTY_BOX = r"\boxed{\vphantom{\big|}\hspace{2.7em}}"
RELATIONS = {"=": "=", "≈": r"\approx"}
# Unicode's names are LaTeX's, but for one spelling. The letters left out look like Latin ones.
GREEK = {
    letter: "\\" + (name.title() if letter.isupper() else name)
    for letter in "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ"
    for name in [unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda")]
}

_SIGNS = {"−": "-", "×": r"\times", "Σ": r"\Sigma", ",": "{,}"}  # a bare comma would be followed by space
_LETTERS = GREEK | {"ŷ": r"\hat{y}", "ȳ": r"\bar{y}"}
_RESERVED = {"\\": r"\backslash", "^": r"\hat{\ }", "~": r"{\sim}"} | {c: f"\\{c}" for c in "#$%&_{}"}
_ENDS_IN_A_COMMAND = re.compile(r"\\[A-Za-z]+$")


def latex_formula(formula: Formula, decimal_mark: str, stacked: bool = True) -> str:
    """Without delimiters. Unless `stacked`, fractions take a slash, as suits a line of text."""
    return _row(Notation(decimal_mark, stacked).spell(formula))


def _row(row: Row, nested: bool = False) -> str:
    return _joined([_token(token, nested) for token in row])


def _token(token: Token, nested: bool) -> str:
    match token:
        case Glyphs(_, "letter" | "word"):
            return _name(token)
        case Glyphs(text, kind):
            signs = "".join(_SIGNS.get(character, character) for character in text)
            return f" {signs} " if kind == "operator" else signs
        case Subscript(base, index):
            return f"{_name(base)}_{{{_name(index)}}}"
        case Stack(top, bottom):
            fraction = r"\dfrac" if nested else r"\frac"  # one within another keeps digits that can be read
            return f"{fraction}{{{_row(top, True)}}}{{{_row(bottom, True)}}}"
        case Around("brackets", row):
            return rf"\left({_row(row, nested)}\right)" if _tall(row) else f"({_row(row, nested)})"
        case Around("root", row):
            return rf"\sqrt{{{_row(row, nested)}}}"
        case Around("bar", (Glyphs(_, "letter") as letter,)):
            return rf"\bar{{{_name(letter)}}}"
        case Around("bar", row):
            return rf"\overline{{{_row(row, nested)}}}"
        case Around("square", row):
            return f"{_row(row, nested)}^2"
    return EMPTY_BOX


def _name(name: Glyphs) -> str:
    """A teacher may word a name freely. MathJax reads no escapes inside \\text, so they stand outside it."""
    pieces = []
    for has_command, characters in groupby(name.text, lambda c: c in _RESERVED or c in _LETTERS):
        run = "".join(characters)
        if has_command:
            pieces += [_RESERVED.get(character) or _LETTERS[character] for character in run]
        elif run.isascii() and (run.isdigit() or (run.isalpha() and name.kind == "letter")):
            pieces.append(run)
        else:
            pieces.append(rf"\text{{{run}}}")
    return _joined(pieces)


def _joined(pieces: list[str]) -> str:
    """A space keeps what follows a command from lengthening its name."""
    written = ""
    for piece in pieces:
        if piece[:1].isalnum() and _ENDS_IN_A_COMMAND.search(written):
            written += " "
        written += piece
    return written


def _tall(row: Row) -> bool:
    return any(isinstance(token, Stack) or (isinstance(token, Around) and _tall(token.row)) for token in row)
