"""The teacher's data as it was read, to check by eye and to pick columns from."""

from dataclasses import dataclass
from itertools import islice

from worksheet.assignment.inputs import Inputs
from worksheet.data.reading import ColumnsNeeded
from worksheet.errors import WorksheetError
from worksheet.maths.rounding import decimal
from worksheet.options.chosen import FOR_OWN_DATA
from worksheet.options.model import ProblemOptions
from worksheet.validation import validate
from worksheet.web.order import Order

MOST_ROWS = 200


@dataclass(frozen=True)
class DataPreview:
    columns: tuple[str, ...] = ()  # those that could serve as x or y
    summary: str = ""
    header: tuple[str, ...] = ()
    rows: tuple[tuple[str, str], ...] = ()


def read_table(order: Order) -> DataPreview:
    """Faults are left for the assembly to report."""
    if order.start != "data" or order.data is None:
        return DataPreview()
    chosen = {name: value for name, value in order.options.items() if name in FOR_OWN_DATA}
    try:
        inputs = Inputs(folder=None, uploads={order.data.name: order.data.source("data")})
        reading = inputs.data(validate(ProblemOptions, chosen | {"data": order.data.name}))
    except ColumnsNeeded as question:
        return DataPreview(question.columns)
    except WorksheetError:
        return DataPreview()
    dataset = reading.dataset
    points = islice(zip(dataset.x, dataset.y, strict=True), MOST_ROWS)
    return DataPreview(
        reading.columns,
        reading.summary,
        (dataset.x_variable.label or "x", dataset.y_variable.label or "y"),
        tuple((str(decimal(x)), str(decimal(y))) for x, y in points),
    )
