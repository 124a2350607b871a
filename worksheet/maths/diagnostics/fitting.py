"""Least squares in floats, on points whose x and y both run from 0 to 1."""

from collections.abc import Iterable, Iterator, Sequence
from math import erfc, log, sqrt
from operator import mul
from typing import NamedTuple

NOISE = 1e-9  # a miss smaller than this comes from the floats


class Point(NamedTuple):
    x: float
    y: float
    row: int


class FloatLine(NamedTuple):
    mean_x: float
    mean_y: float
    sxx: float
    slope: float

    @classmethod
    def through(cls, points: Sequence[Point]) -> "FloatLine":
        mean_x, mean_y = sum(p.x for p in points) / len(points), sum(p.y for p in points) / len(points)
        sxx = sum((x - mean_x) ** 2 for x, _, _ in points)
        sxy = sum((x - mean_x) * (y - mean_y) for x, y, _ in points)
        return cls(mean_x, mean_y, sxx, sxy / sxx if sxx > NOISE**2 else 0)

    def misses(self, points: Iterable[Point]) -> list[float]:
        mean_x, mean_y, _, slope = self
        return [y - mean_y - slope * (x - mean_x) for x, y, _ in points]


def about_a_line(points: Sequence[Point]) -> list[float]:
    return FloatLine.through(points).misses(points)


def correlation(points: Sequence[Point]) -> float:
    line = FloatLine.through(points)
    syy = sum((point.y - line.mean_y) ** 2 for point in points)
    return line.slope * sqrt(line.sxx / syy) if syy > NOISE**2 else 0


def after_each(terms: Iterable[list[float]], misses: list[float], fitted: int) -> Iterator[list[float]]:
    """What is left of `misses` as each term joins the fit, which is made to the first `fitted` values."""
    earlier: list[list[float]] = []
    for term in terms:
        own = term
        for unit in earlier:
            own = _less(own, unit, fitted)
        if (size := sqrt(squares(own[:fitted]))) > NOISE:
            earlier.append([value / size for value in own])
            misses = _less(misses, earlier[-1], fitted)
        yield misses


def _less(values: list[float], unit: list[float], fitted: int) -> list[float]:
    overlap = sum(map(mul, values[:fitted], unit))
    return [value - overlap * along for value, along in zip(values, unit, strict=True)]


def squares(values: Sequence[float]) -> float:
    total: float = sum(map(mul, values, values))
    return total


def chance(share: float, terms: int, freedom: int) -> float:
    """That so many idle terms remove this share of the squared error: the F test, closely enough.

    It uses Bartlett's and Wilson and Hilferty's approximations, since loading SciPy would slow every run.
    """
    chi_squared = -(freedom + terms / 2 - 1) * log(max(1 - share, NOISE))
    variance = 2 / (9 * terms)
    return erfc(((max(chi_squared, 0) / terms) ** (1 / 3) - 1 + variance) / sqrt(2 * variance)) / 2


def evenly_spaced(points: Sequence[Point], most: int) -> list[Point]:
    if len(points) <= most:
        return list(points)
    return [points[index * (len(points) - 1) // (most - 1)] for index in range(most)]


def without(points: Sequence[Point], some: Sequence[Point]) -> list[Point]:
    return [point for point in points if point not in some]
