"""Exact arithmetic, rounding and formulas. No wording and no page layout."""
