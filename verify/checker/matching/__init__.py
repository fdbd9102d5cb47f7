"""Stage 4: nodes of the second program are paired with nodes of the first, from the inputs upward."""
