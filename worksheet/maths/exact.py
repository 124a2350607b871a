"""Exact numbers: fractions, and a + b√c over fractions, which is as far as regression ever goes."""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from math import isqrt, lcm, sqrt
from typing import TypeAlias

ZERO = Fraction(0)
ONE = Fraction(1)


@dataclass(frozen=True, slots=True, eq=False)
class Surd:
    """The irrational number `whole + times·√radicand`. Make one with `square_root`."""

    whole: Fraction
    times: Fraction
    radicand: Fraction

    def __add__(self, other: Exact) -> Exact:
        if not isinstance(other, Surd):
            return Surd(self.whole + other, self.times, self.radicand)
        return self._with(self.whole + other.whole, self.times + self._times_of(other))

    def __mul__(self, other: Exact) -> Exact:
        if not isinstance(other, Surd):
            return self._with(self.whole * other, self.times * other)
        if not self.whole and not other.whole:
            return square_root(self.radicand * other.radicand) * (self.times * other.times)
        times = self._times_of(other)
        return self._with(
            self.whole * other.whole + self.times * times * self.radicand,
            self.whole * times + self.times * other.whole,
        )

    __radd__ = __add__
    __rmul__ = __mul__

    def __neg__(self) -> Surd:
        return Surd(-self.whole, -self.times, self.radicand)

    def __sub__(self, other: Exact) -> Exact:
        return self + -other

    def __rsub__(self, other: Fraction) -> Exact:
        return -self + other

    def __truediv__(self, other: Exact) -> Exact:
        return self * (ONE / other)

    def __rtruediv__(self, other: Fraction) -> Exact:
        scale = other / (self.whole**2 - self.times**2 * self.radicand)
        return self._with(self.whole * scale, -self.times * scale)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Surd) and self._canonical() == other._canonical()

    def __hash__(self) -> int:
        return hash(self._canonical())

    def __float__(self) -> float:
        root = float(self.times) * sqrt(self.radicand)
        if self.whole * self.times >= 0:
            return float(self.whole) + root
        # The two terms would cancel, so divide by the conjugate instead.
        return float(self.whole**2 - self.times**2 * self.radicand) / (float(self.whole) - root)

    def floor_of(self, multiple: int) -> int:
        """The floor of `multiple` times this number, for a positive multiple."""
        square = self.times**2 * self.radicand
        common = lcm(self.whole.denominator, square.denominator)
        root = isqrt(square.numerator * (common * multiple) ** 2 // square.denominator)
        whole = self.whole.numerator * common // self.whole.denominator * multiple
        return (whole + (root if self.times > 0 else -root - 1)) // common

    def _canonical(self) -> tuple[Fraction, Fraction]:
        return self.whole, self.times * abs(self.times) * self.radicand

    def _with(self, whole: Fraction, times: Fraction) -> Exact:
        return Surd(whole, times, self.radicand) if times else whole

    def _times_of(self, other: Surd) -> Fraction:
        ratio = square_root(other.radicand / self.radicand)
        if isinstance(ratio, Surd):
            raise TypeError("unlike roots cannot be combined exactly")
        return other.times * ratio


Exact: TypeAlias = Fraction | Surd


def square_root(value: Exact) -> Exact:
    if isinstance(value, Surd):
        raise TypeError("nested roots cannot be held exactly")
    if value.numerator < 0:
        raise ArithmeticError("a negative number has no square root")
    top, bottom = isqrt(value.numerator), isqrt(value.denominator)
    if top * top == value.numerator and bottom * bottom == value.denominator:
        return Fraction(top, bottom)
    return Surd(ZERO, ONE, value)


def floor_scaled(value: Exact, places: int, multiple: int = 1) -> int:
    """The floor of value · multiple · 10^places."""
    up: int
    down: int
    up, down = (10**places * multiple, 1) if places >= 0 else (multiple, 10**-places)
    if isinstance(value, Surd):
        return value.floor_of(up) // down
    top, bottom = value.as_integer_ratio()
    return top * up // (bottom * down)


def is_negative(value: Exact) -> bool:
    return (value.floor_of(1) if isinstance(value, Surd) else value.numerator) < 0


def to_decimal(value: Exact) -> Decimal:
    """To as many digits as the decimal context holds."""
    if isinstance(value, Surd):
        return to_decimal(value.whole) + to_decimal(value.times) * to_decimal(value.radicand).sqrt()
    return Decimal(value.numerator) / value.denominator
