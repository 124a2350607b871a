"""Formulas in OMML, which Word's equation editor reads and writes."""

from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from worksheet.formats.docx.ooxml import characters, m, type_size, w
from worksheet.maths.notation import Around, Glyphs, Notation, Row, Stack, Subscript, Token
from worksheet.maths.working import Equation
from worksheet.render.equations import Equations
from worksheet.render.typeset import set_row

MATHS_FONT = "Cambria Math"
WIDER = 1.2  # an allowance for that font and Word's spacing, over the widths that `render` measures
# LibreOffice draws no frame round part of a formula, so the box to fill has dots in it too.
DOTTED_BLANK, BLANK_HEIGHT = "……", 1.6  # ems
HAT = "\N{COMBINING CIRCUMFLEX ACCENT}"


@dataclass(frozen=True)
class Printer:
    size: float | None = None  # of the type, if it is not the paragraph's

    def row(self, row: Row) -> list[Element]:
        return list(map(self._token, row))

    def upright(self, text: str) -> Element:
        """Neither slanted nor spaced as maths, nor read as a command by LibreOffice."""
        return self._run(text, m("rPr", m("nor")))

    def _token(self, token: Token) -> Element:
        match token:
            case Glyphs("ŷ"):
                return m("acc", m("accPr", m("chr", val=HAT)), m("e", self._run("y")))
            case Glyphs(text, kind):
                # As maths, a decimal comma would be followed by a space.
                return self.upright(text) if kind in ("word", "sigma") or "," in text else self._run(text)
            case Subscript(base, index):
                return m("sSub", m("e", self._token(base)), m("sub", self._token(index)))
            case Stack(top, bottom):
                return m("f", m("num", *self.row(top)), m("den", *self.row(bottom)))
            case Around():
                return self._around(token)
        return _boxed([Printer(self.size and BLANK_HEIGHT * self.size).upright(DOTTED_BLANK)])

    def _around(self, token: Around) -> Element:
        inner = m("e", *self.row(token.row))
        match token.kind:
            case "brackets":
                return m("d", inner)
            case "root":
                return m("rad", m("radPr", m("degHide", val=1)), m("deg"), inner)
            case "bar":
                return m("bar", m("barPr", m("pos", val="top")), inner)
            case "square":
                return m("sSup", inner, m("sup", self._run("2")))

    def _run(self, text: str, properties: Element | None = None) -> Element:
        font = w("rFonts", ascii=MATHS_FONT, hAnsi=MATHS_FONT)
        look = w("rPr", font, type_size(self.size) if self.size else None)
        return m("r", properties, look, characters("m:t", text))


def narrowest(equation: Equation, size: float, decimal_mark: str) -> float:
    """The width that it needs when every relation starts a line."""
    return WIDER * Equations([equation], size, decimal_mark).narrowest


def display_lines(
    equation: Equation, size: float, decimal_mark: str, width: float
) -> Iterator[tuple[float, Element]]:
    """Each line with its indent. Word would break a long line anywhere, and LibreOffice not at all."""
    measured = Equations([equation], size, decimal_mark)
    size, (lines,) = measured.size_for(width / WIDER), measured.broken(width / WIDER)
    printer, spell = Printer(size), Notation(decimal_mark).spell
    left = spell(equation.left)
    for number, sides in enumerate(lines, 1):
        maths = printer.row(left) if number == 1 else []
        for count, side in enumerate(sides, 1):
            # LibreOffice rejects a relation with nothing on its left.
            relation = Glyphs(side.relation, "operator") if maths else Glyphs(f"{side.relation} ", "word")
            maths += printer.row((relation,))
            right = printer.row(spell(side.formula))
            if equation.final and number == len(lines) and count == len(sides):
                maths = [*maths, _boxed(right)] if side.numeric else [_boxed(maths + right)]
            else:
                maths += right
        indent = 0 if number == 1 else WIDER * set_row(left, size).width + size / 4
        yield indent, displayed(m("oMath", *maths), "left")


def displayed(maths: Element, alignment: str) -> Element:
    return m("oMathPara", m("oMathParaPr", m("jc", val=alignment)), maths)


def _boxed(maths: list[Element]) -> Element:
    return m("borderBox", m("e", *maths))
