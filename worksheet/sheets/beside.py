"""Say which table or plot belongs beside which working. Whether they fit is for the engine to find."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from worksheet.content.blocks import Beside, Block, Paragraph, Space, Table, Working
from worksheet.content.plot import Plot


def paired(blocks: Iterable[Block]) -> tuple[Block, ...]:
    """A table takes the working that follows it, and a figure the working that leads up to it."""
    result: list[Block] = []
    table: Table | None = None
    run: list[Block] = []
    for block in blocks:
        if isinstance(block, Space):  # nothing more can stand beside a table after the room to work
            result += _pair(table, [*run, block])
            table, run = None, []
        elif isinstance(block, Paragraph | Working) or (
            isinstance(block, Plot) and block.role == "figure" and table and not run
        ):
            run.append(block)
        elif isinstance(block, Plot) and block.role == "figure":
            from_the_table = list(takewhile(_is_preliminary, run)) if table else []
            result += [*_pair(table, from_the_table), *_pair(block, run[len(from_the_table) :])]
            table, run = None, []
        else:
            result += _pair(table, run)
            table, run = block if isinstance(block, Table) and _has_room_beside(block) else None, []
            if table is None:
                result.append(block)
    return (*result, *_pair(table, run))


def _pair(aside: Table | Plot | None, run: list[Block]) -> Iterator[Block]:
    if aside is None:
        yield from run
    else:
        yield Beside(aside, tuple(run)) if run else aside


def _has_room_beside(table: Table) -> bool:
    return table.kind in ("working", "blank") and len(table.rows) > 1


def _is_preliminary(block: Block) -> bool:
    if isinstance(block, Working):
        return not any(equation.final for equation in block.equations)
    return isinstance(block, Paragraph) and block.role == "note"
