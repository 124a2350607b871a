"""The neutral vocabulary between tasks and formats: text, blocks, plots and answers."""
