"""Write the items that `render.layout` has arranged into a column of the page."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil
from xml.etree.ElementTree import Element

from worksheet.content.blocks import Paragraph, Working
from worksheet.content.text import Text
from worksheet.formats.docx.omml import display_lines, narrowest
from worksheet.formats.docx.ooxml import Child, twips, w
from worksheet.formats.docx.paragraphs import paragraph, run, runs
from worksheet.formats.docx.pictures import Pictures
from worksheet.formats.docx.styles import exact_height
from worksheet.formats.docx.word_tables import side_by_side, table
from worksheet.render.fonts import width_of
from worksheet.render.layout import Figure, Item, Pair, Prose, Room, Strip
from worksheet.render.page import Page
from worksheet.render.tables import SetTable

ROLE_STYLES = {"body": "BodyText", "note": "Note", "answer": "Answer", "entry": "Entry"}
ANSWER_BAR = 8.0  # points; a paragraph's border hangs outside its indent


@dataclass(frozen=True)
class Column:
    page: Page
    pictures: Pictures
    decimal_mark: str
    indent: float
    width: float

    def write(self, items: Sequence[Item], together: bool = False, keep: bool = False) -> Iterator[Element]:
        """`together` holds the items on one page, and `keep` holds the last with what follows."""
        for number, item in enumerate(items, 1):
            yield from self._item(item, together if number < len(items) else keep)

    def _item(self, item: Item, keep: bool) -> Iterable[Element]:
        match item:
            case Prose():
                return [self._prose(item.block, keep)]
            case Figure(block=Working() as working):
                return self._working(working, keep)
            case Figure():
                return [paragraph("Figure", [self.pictures.run(item)], self._indented(), keep=keep)]
            case SetTable():
                return _with_gap(table(item, self.decimal_mark, self.indent, keep), keep)
            case Room():
                return self._ruled(item, keep) if item.rules else self._room(item, keep)
            case Strip():
                return self._strip(item, keep)
            case Pair():
                return self._pair(item, keep)

    def _prose(self, block: Paragraph, keep: bool) -> Element:
        indent = self._indented(ANSWER_BAR * (block.role == "answer"))
        return paragraph(ROLE_STYLES[block.role], runs(block.text, self.decimal_mark), indent, keep=keep)

    def _working(self, working: Working, keep: bool) -> Iterator[Element]:
        lines = [
            line
            for equation in working.equations
            for line in display_lines(equation, self.page.size, self.decimal_mark, self.width)
        ]
        for number, (indent, maths) in enumerate(lines, 1):
            yield paragraph("Equation", [maths], self._indented(indent), keep=keep or number < len(lines))

    def _ruled(self, room: Room, keep: bool) -> Iterator[Element]:
        stop = w("tabs", w("tab", val="right", leader="underscore", pos=twips(self.indent + self.width)))
        leader = w("r", w("rPr", w("rStyle", val="Ruled")), w("tab"))
        layout = stop, exact_height(room.height / room.rules), self._indented()
        for number in range(1, room.rules + 1):
            yield paragraph("WritingLine", [leader], *layout, keep=keep or number < room.rules)

    def _room(self, room: Room, keep: bool) -> Iterator[Element]:
        """Empty lines, which a teacher can add to or delete."""
        count = ceil(room.clear / self.page.writing_line)
        for number in range(1, count + 1):
            held = keep or number < count or bool(room.prompts)
            yield paragraph("WritingLine", (), exact_height(room.clear / count), self._indented(), keep=held)
        if room.prompts:
            prompts = (part for label, blank in room.prompts for part in self._prompt(label, blank))
            yield paragraph("WritingLine", prompts, w("keepLines"), self._indented(), keep=keep)

    def _prompt(self, label: Text, blank: float) -> Iterator[Element]:
        line = "_" * int(blank / (width_of("_") * self.page.size))
        unbroken = (s.replace(" ", "\xa0") if isinstance(s, str) else s for s in (*label, f" {line}"))
        yield from runs(tuple(unbroken), self.decimal_mark)
        yield run("   ")

    def _strip(self, strip: Strip, keep: bool) -> list[Element]:
        def captioned(figure: Figure) -> list[Element]:
            caption = () if isinstance(figure.block, Working) else figure.block.caption
            parts = [self.pictures.run(figure)], runs(caption, self.decimal_mark)
            return [paragraph("Caption", part, keep=keep) for part in parts]

        width = self.width / len(strip.figures)
        return _with_gap(side_by_side([(width, captioned(f)) for f in strip.figures], self.indent), keep)

    def _pair(self, pair: Pair, keep: bool) -> Iterable[Element]:
        room, table_first = self.width - pair.offset, isinstance(pair.aside, SetTable)
        if any(self._narrowest(item) > room for item in pair.items):
            items = (pair.aside, *pair.items) if table_first else (*pair.items, pair.aside)
            return self.write(items, keep=keep)
        inner = replace(self, indent=0, width=room)
        aside, beside = (list(inner.write(items, keep, keep)) for items in ([pair.aside], pair.items))
        if table_first:
            columns = [(pair.offset, aside), (room, beside)]
        else:
            columns = [(room, beside), (pair.offset - pair.aside.width, []), (pair.aside.width, aside)]
        filled = [(width, content or [paragraph("TableText", keep=keep)]) for width, content in columns]
        return _with_gap(side_by_side(filled, self.indent), keep)

    def _narrowest(self, item: Item) -> float:
        """Word's equations are wider than those that the layout made room for."""
        equations = (
            item.block.equations if isinstance(item, Figure) and isinstance(item.block, Working) else ()
        )
        return max((narrowest(one, self.page.size, self.decimal_mark) for one in equations), default=0)

    def _indented(self, further: float = 0) -> Child:
        return w("ind", left=twips(self.indent + further)) if self.indent + further else None


def _with_gap(grid: Element, keep: bool) -> list[Element]:
    """A table has no margin of its own, and Word joins two that touch."""
    return [grid, paragraph("TableGap", keep=keep)]
