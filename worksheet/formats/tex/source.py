"""Documents as LaTeX source, from the templates in templates/tex."""

import re
from collections.abc import Sequence
from functools import cache
from math import floor
from pathlib import Path
from typing import Any

from jinja2 import Environment, pass_context
from markupsafe import Markup

from worksheet.assignment.assignment import AssignmentSpec
from worksheet.formats.tex import figures, fonts
from worksheet.formats.tex.escaping import escape, inline
from worksheet.formats.tex.working import align
from worksheet.render.fitting import set_document
from worksheet.render.latex import GREEK
from worksheet.render.page import MM, Page
from worksheet.render.templating import environment, template_faults
from worksheet.resources import Templates
from worksheet.sheets.output_files import DocumentSpec

INDENT = "  "
_BLANK_LINES = re.compile(r"\n{3,}|\n\n(?= *\\end\{)")


def sheet_source(spec: AssignmentSpec, part: DocumentSpec, folder: Path) -> Markup:
    """One document, whose figures are written into `folder`."""
    document, page = part.build(spec), Page.of(spec.options)
    source = _render(
        spec,
        document.kind,
        document=document,
        sections=set_document(document, page),
        stored=lambda figure: figures.store(folder, figure.drawing),
    )
    return Markup(_indented(source))


def file_source(spec: AssignmentSpec, copies: Sequence[Markup], folder: str, class_set: bool = False) -> str:
    """`folder` holds the figures, as seen from the file. A class set has bookmarks, and may be duplex."""
    characters = "".join(sorted(set().union(*copies, *spec.wording.under("sheet").values())))
    return _render(
        spec,
        "file",
        sheets=copies,
        folder=folder,
        characters=characters,
        greek=GREEK,
        system_fonts=fonts.system_families(characters),
        bookmarks=class_set,
        duplex=class_set and spec.options.duplex,
    )


def _render(spec: AssignmentSpec, name: str, /, **values: Any) -> str:
    with template_faults(spec.templates):
        template = _environment(spec.templates).get_template(f"tex/{name}.tex")
        return template.render(values, page=Page.of(spec.options), say=spec.wording.words)


def _indented(source: str) -> str:
    """By the nesting of its environments, which leaves a template free to indent by its own logic."""
    lines, depth = [], 0
    for line in map(str.strip, source.strip().split("\n")):
        level = depth - line.startswith(r"\end{") + line.startswith(("= ", r"\approx "))
        lines.append(INDENT * level + line if line else "")
        depth += line.count(r"\begin{") - line.count(r"\end{")
    return _BLANK_LINES.sub(lambda gap: "\n" if gap[0] == "\n\n" else "\n\n", "\n".join(lines))


def _millimetres(points: float) -> str:
    """Rounded down, so that columns never add up to more than the line."""
    return f"{floor(round(10 * points / MM, 3)) / 10:g}mm"


@pass_context  # or Jinja would treat a constant as HTML while it compiles the template
def _as_latex(_context: object, value: object) -> Markup:
    return value if isinstance(value, Markup) else escape(str(value))


@cache
def _environment(templates: Templates) -> Environment:
    """Autoescaping only marks what a macro returns as finished; `finalize` has escaped the rest by then."""
    jinja = environment(
        templates,
        autoescape=True,
        finalize=_as_latex,
        keep_trailing_newline=True,
        block_start_string="<%",
        block_end_string="%>",
        variable_start_string="<<",
        variable_end_string=">>",
        comment_start_string="<#",
        comment_end_string="#>",
    )
    jinja.filters |= {
        "align": align,
        "code_point": lambda character: f"{ord(character):04X}",
        "inline": inline,
        "kind": lambda item: type(item).__name__,
        "mm": _millimetres,
        "pt": lambda size: f"{round(size, 1):g}pt",
    }
    return jinja
