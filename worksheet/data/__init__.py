"""Where the numbers come from: a file, typed points or a random draw."""
