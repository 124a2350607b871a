"""What the Moodle and Canvas exports share: which questions they ask, and the HTML that asks them."""
