"""The size of a slide and of the things on it, in points."""

PAPER_WIDTH, PAPER_HEIGHT = 960.0, 540.0
SIDE, TOP, BOTTOM = 44.0, 94.0, 32.0  # the heading lies in the top margin
WIDTH, HEIGHT = PAPER_WIDTH - 2 * SIDE, PAPER_HEIGHT - TOP - BOTTOM

GUTTER, GAP = 28.0, 16.0  # across and down
NARROWEST_COLUMN = 340.0
LEADING = 1.25

TITLE, QUESTION, HEADING, BODY, NOTE = 54.0, 34.0, 32.0, 26.0, 22.0
SMALLEST = 18.0  # for the back of a room; only a formula or table that is wider than the slide goes below it
