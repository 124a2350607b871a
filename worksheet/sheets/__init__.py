"""From worked tasks to whole documents: handout, solutions, key and marking guide."""
