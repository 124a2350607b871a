"""What a run tells the teacher about its numbers."""

from worksheet.assignment.assignment import Assignment
from worksheet.content.text import plain
from worksheet.maths.methods import R
from worksheet.problem.problem import Problem
from worksheet.tasks.shared.coefficients import equation_text


def results(assignment: Assignment) -> list[str]:
    """The equation and r of each problem that everyone shares."""
    lines = []
    for index, setting in enumerate(assignment.design.settings):
        version = assignment.sheets[0].versions[index]
        if version.dataset.invented and len({sheet.label for sheet in assignment.sheets}) > 1:
            continue
        problem = Problem(setting, version)
        r = problem.fit.r
        shown = r is not None and problem.digits.r.round(r)
        reading = (R, " = " if shown.value == r else " ≈ ", shown) if shown else (R, " is undefined")
        lines.append(plain((*equation_text(problem.line), ", ", *reading), setting.decimal_mark))
    return lines


def precision_warnings(assignment: Assignment) -> list[str]:
    warnings = []
    for index, setting in enumerate(assignment.design.settings):
        if setting.named_precision:
            versions = {sheet.label: sheet.versions[index] for sheet in assignment.sheets}
            if any(Problem(setting, version).digits.mislead for version in versions.values()):
                which = f" in problem {index + 1}" * (len(assignment.design.settings) > 1)
                warnings.append(
                    f"So few digits mislead{which}: the printed equation strays from the fitted line, "
                    "or r prints as ±1. Leave out --decimals and --significant to get as many as are needed."
                )
    return warnings
