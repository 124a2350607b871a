"""A formula is a small immutable tree that can evaluate itself.

The symbolic line, the substituted line and the answer all come from one tree, so they cannot disagree.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction

from worksheet.maths.exact import Exact, floor_scaled, square_root


class Formula:
    __slots__ = ()

    def evaluate(self) -> Exact:
        raise TypeError(f"{self} has no value")

    @property
    def operands(self) -> tuple[Formula, ...]:
        return ()

    def map(self, change: Callable[[Formula], Formula]) -> Formula:
        """The same operation on changed operands."""
        return self

    def walk(self) -> Iterator[Formula]:
        waiting: list[Formula] = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += node.operands[::-1]

    def __add__(self, other: Formula) -> Formula:
        return Plus(self, other)

    def __sub__(self, other: Formula) -> Formula:
        return Minus(self, other)

    def __mul__(self, other: Formula) -> Formula:
        return Times(self, other)

    def __truediv__(self, other: Formula) -> Formula:
        return Over(self, other)


@dataclass(frozen=True, slots=True)
class Number(Formula):
    """A decimal as it is printed. Negative places mean that it was rounded to tens, hundreds and so on."""

    value: Fraction
    places: int = 0

    def evaluate(self) -> Exact:
        return self.value

    def __str__(self) -> str:
        if self.places <= 0:
            return str(self.value.numerator)
        units = floor_scaled(self.value, self.places)
        digits = str(abs(units)).zfill(self.places + 1)
        return f"{'-' if units < 0 else ''}{digits[: -self.places]}.{digits[-self.places :]}"


@dataclass(frozen=True, slots=True)
class Symbol(Formula):
    name: str  # one letter is set in italics, a word such as SSE upright
    subscript: str = ""


@dataclass(frozen=True, slots=True)
class Blank(Formula):
    """A box for the student to fill."""

    characters: int = 4  # that it must hold


@dataclass(frozen=True, slots=True)
class Unary(Formula):
    inner: Formula

    @property
    def operands(self) -> tuple[Formula, ...]:
        return (self.inner,)

    def map(self, change: Callable[[Formula], Formula]) -> Formula:
        return type(self)(change(self.inner))


@dataclass(frozen=True, slots=True)
class Binary(Formula):
    left: Formula
    right: Formula

    @property
    def operands(self) -> tuple[Formula, ...]:
        return self.left, self.right

    def map(self, change: Callable[[Formula], Formula]) -> Formula:
        return type(self)(change(self.left), change(self.right))


class Plus(Binary):
    def evaluate(self) -> Exact:
        return self.left.evaluate() + self.right.evaluate()


class Minus(Binary):
    def evaluate(self) -> Exact:
        return self.left.evaluate() - self.right.evaluate()


class Times(Binary):
    def evaluate(self) -> Exact:
        return self.left.evaluate() * self.right.evaluate()


class Over(Binary):
    def evaluate(self) -> Exact:
        return self.left.evaluate() / self.right.evaluate()


class At(Binary):
    """A function's name and its argument: ŷ(14)."""


class Negative(Unary):
    def evaluate(self) -> Exact:
        return -self.inner.evaluate()


class Square(Unary):
    def evaluate(self) -> Exact:
        value = self.inner.evaluate()
        return value * value


class Root(Unary):
    def evaluate(self) -> Exact:
        return square_root(self.inner.evaluate())


class Total(Unary):
    """The symbol Σ before a column's heading."""


class Mean(Unary):
    """A bar over a column's heading."""


class Simplified(Unary):
    """A part that the working replaces by its value, innermost first. It prints as nothing."""

    def evaluate(self) -> Exact:
        return self.inner.evaluate()


@dataclass(frozen=True, slots=True, eq=False)
class Quantity(Formula):
    """A symbol with a value: it prints as the symbol, and the working substitutes the value."""

    symbol: Formula
    value: Exact
    written: Formula | None = None  # fixed digits, as for a sum; otherwise as many as a line needs
    definition: Formula | None = None  # how it is worked out, unless it is given or read from a table
    carried: bool = False  # `value` is a rounded result that later lines go on with

    def evaluate(self) -> Exact:
        return self.value


def quantities(formula: Formula) -> list[Quantity]:
    return [node for node in formula.walk() if isinstance(node, Quantity)]


def in_letters(formula: Formula) -> bool:
    return isinstance(formula, (Symbol, Quantity)) or any(map(in_letters, formula.operands))


def worked(symbol: Formula, definition: Formula) -> Quantity:
    return Quantity(symbol, definition.evaluate(), definition=definition)


def given(symbol: Formula, number: Number) -> Quantity:
    return Quantity(symbol, number.value, number)


def unsigned(number: Formula) -> tuple[Formula, bool]:
    """A printed number without its minus sign, and whether it had one."""
    if isinstance(number, Number) and number.value < 0:
        return Number(-number.value, number.places), True
    return (number.inner, True) if isinstance(number, Negative) else (number, False)


X, Y = Symbol("x"), Symbol("y")
PREDICTED = Symbol("ŷ")  # for use beside the observed y, whatever letter a style puts in its equation
