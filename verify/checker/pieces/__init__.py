"""Stage 5: the small part between a pair of nodes and their cut points is cut out and decided."""
