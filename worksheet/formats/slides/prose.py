"""Break text into lines here, so that its height is known and it can run on to the next slide."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from worksheet.content.text import Strong, Text, plain
from worksheet.formats.slides.screen import LEADING
from worksheet.maths.formula import Formula
from worksheet.render.fonts import width_of

Span: TypeAlias = str | Strong | Formula

SLACK = 1.03  # the page engine's widths differ a little, most of all in a font that it falls back on
ELLIPSIS = "…"
_BREAKS = re.compile(r"([ \n])")


@dataclass(frozen=True)
class Lines:
    lines: tuple[Text, ...]
    size: float
    role: str

    @property
    def height(self) -> float:
        return len(self.lines) * LEADING * self.size


def set_lines(text: Text, size: float, width: float, role: str = "body", most: int | None = None) -> Lines:
    """Past `most` lines, the text is cut short."""
    ems = width / size / SLACK
    lines = _wrap(text, ems)
    if most and len(lines) > most:
        *lines, last = lines[:most]
        lines.append((*_wrap(last, ems - width_of(ELLIPSIS))[0], ELLIPSIS))
    return Lines(tuple(lines), size, role)


def _wrap(text: Text, ems: float) -> list[Text]:
    lines: list[Text] = [()]
    for word in _words(text):
        if word == ("\n",):
            lines.append(())
            continue
        # A word that no line can hold, such as a sentence in Chinese, breaks anywhere.
        for number, part in enumerate([word] if _width(word) <= ems else _letters(word)):
            longer = (*lines[-1], *" " * bool(lines[-1] and not number), *part)
            if lines[-1] and _width(longer) > ems:
                lines.append(part)
            else:
                lines[-1] = longer
    return lines


def _words(text: Text) -> Iterator[Text]:
    """And each line break, as a word of its own. Maths stays with the punctuation that touches it."""
    word: list[Span] = []
    for span in (*text, " "):
        if isinstance(span, Formula):
            word.append(span)
            continue
        for part in filter(None, _BREAKS.split(_printable(span))):
            if not _BREAKS.match(part):
                word.append(type(span)(part))
                continue
            yield from filter(None, [tuple(word), ("\n",) * (part == "\n")])
            word = []


def _printable(span: str | Strong) -> str:
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", span.words if isinstance(span, Strong) else span)


def _letters(word: Text) -> list[Text]:
    letters: list[Text] = []
    for span in word:
        letters += [(span,)] if isinstance(span, Formula) else [(type(span)(c),) for c in _printable(span)]
    return letters


def _width(text: Text) -> float:
    return sum(width_of(plain((span,)), "bold" if isinstance(span, Strong) else "regular") for span in text)
