"""From the options to an assignment: who gets which numbers, and the record that keeps it so."""
