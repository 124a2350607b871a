"""Whether this computer can make PDFs."""

from functools import cache

from worksheet.errors import WorksheetError
from worksheet.render import weasy


@cache
def missing_pango() -> str:
    """How to install it, or nothing if it is there."""
    try:
        weasy.load()
    except WorksheetError as error:
        return str(error).splitlines()[0]  # the rest is advice for the command line
    return ""
