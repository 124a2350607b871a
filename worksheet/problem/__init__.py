"""What every task works from: one version's data, its quantities, its rounding and its notebook."""
