"""An error as the page receives it."""

from dataclasses import dataclass
from typing import Self

from worksheet.errors import WorksheetError


@dataclass(frozen=True)
class Fault:
    message: str
    option: str | None = None  # the field to show it beside

    @classmethod
    def of(cls, error: WorksheetError) -> Self:
        return cls(str(error), error.option)
