"""What every task works from: one version's data, its quantities, its rounding and the steps shown so far."""
