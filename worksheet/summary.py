"""What a run tells the teacher about its numbers."""

from worksheet.assignment.assignment import Assignment
from worksheet.content.text import plain
from worksheet.maths.methods import R
from worksheet.problem.problem import Problem
from worksheet.tasks.shared.coefficients import equation_text


def results(assignment: Assignment) -> list[str]:
    """The equation and r of each problem that everyone shares."""
    lines = []
    for index, problem_spec in enumerate(assignment.spec.problems):
        version = assignment.copies[0].versions[index]
        if version.dataset.invented and len({copy.label for copy in assignment.copies}) > 1:
            continue
        problem = Problem(problem_spec, version)
        r = problem.fit.r
        shown = r is not None and problem.digits.r.round(r)
        reading = (R, " = " if shown.value == r else " ≈ ", shown) if shown else (R, " is undefined")
        lines.append(plain((*equation_text(problem.line), ", ", *reading), problem_spec.decimal_mark))
    return lines


def precision_warnings(assignment: Assignment) -> list[str]:
    warnings = []
    for index, problem_spec in enumerate(assignment.spec.problems):
        if problem_spec.named_precision:
            versions = {copy.label: copy.versions[index] for copy in assignment.copies}
            if any(Problem(problem_spec, version).digits.mislead for version in versions.values()):
                which = f" in problem {index + 1}" if len(assignment.spec.problems) > 1 else ""
                warnings.append(
                    f"So few digits mislead{which}: the printed equation strays from the fitted line, "
                    "or r prints as ±1. Leave out --decimals and --significant to get as many as are needed."
                )
    return warnings
