"""Linear regression handouts, worked solutions and answer keys."""
