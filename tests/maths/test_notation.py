from fractions import Fraction

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.calculator import NEVER_PRINTED, calculate
from worksheet.content.text import plain, typed
from worksheet.maths.formula import Mean, Minus, Negative, Over, Plus, Square, Symbol, Times, Total, X, Y
from worksheet.maths.rounding import decimal

numbers = st.integers(-30, 30).map(lambda tenths: decimal(Fraction(tenths, 10)))
trees = st.recursive(
    numbers,
    lambda inner: st.one_of(
        *(st.builds(kind, inner, inner) for kind in (Plus, Minus, Times, Over)),
        st.builds(Square, inner),
        st.builds(Negative, inner.filter(lambda tree: not typed(tree).startswith(("0", "-")))),
    ),
    max_leaves=8,
)


@given(trees)
def test_brackets_keep_the_value_of_any_tree(tree):
    try:
        value = tree.evaluate()
    except ZeroDivisionError:
        assume(False)
    assert calculate(typed(tree)) == calculate(f"{value.numerator}/{value.denominator}")
    assert not NEVER_PRINTED.search(typed(tree))


@pytest.mark.parametrize(
    ("formula", "text"),
    [
        (Square(decimal(-3)), "(−3)²"),
        (decimal(2) + decimal(-3), "2 − 3"),
        (decimal(2) - decimal(-3) * decimal(4), "2 − (−3) × 4"),
        (Symbol("n") * Total(Square(X)) - Square(Total(X)), "nΣx² − (Σx)²"),
        (Total((X - Mean(X)) * (Y - Mean(Y))), "Σ(x − x̄)(y − y\N{COMBINING MACRON})"),
        (decimal(Fraction(1, 100_000)), "0.00001"),
    ],
)
def test_written_as_a_textbook_would(formula, text):
    assert plain((formula,)) == text
