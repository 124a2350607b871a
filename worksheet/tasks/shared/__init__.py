"""Reasoning that more than one task uses."""
