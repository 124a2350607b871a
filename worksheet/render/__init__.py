"""Set blocks on a page: arrange them, typeset the formulas, and draw the plots."""
