"""Jinja, set up strictly, with a teacher's own templates found before the built-in ones."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, TemplateError, TemplateSyntaxError

from worksheet.errors import WorksheetError
from worksheet.resources import Templates


def environment(templates: Templates, **settings: Any) -> Environment:
    """Each format passes the settings that make it escape text."""
    loader = FileSystemLoader(templates.folders, encoding="utf-8-sig")
    jinja = Environment(
        loader=loader,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        **settings,
    )
    jinja.filters["kind"] = lambda block: type(block).__name__
    return jinja


@contextmanager
def template_faults(templates: Templates) -> Iterator[None]:
    """A fault in the teacher's own template is theirs to mend; one in ours is a bug."""
    try:
        yield
    except (TemplateError, TypeError, UnicodeDecodeError) as error:
        if templates.own is None:
            raise
        place = (
            f"{error.filename}, line {error.lineno}"
            if isinstance(error, TemplateSyntaxError)
            else templates.own
        )
        raise WorksheetError(f"A template in {place} has a fault: {error}", "templates") from None
