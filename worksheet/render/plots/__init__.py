"""From what a plot shows to its picture: shapes and lettering, which matplotlib paints."""
