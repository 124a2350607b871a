"""What the teacher asks for: the options, and the textbook styles that supply their defaults."""
