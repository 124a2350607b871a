"""Turn blocks, formulas and plots into what each engine reads."""
