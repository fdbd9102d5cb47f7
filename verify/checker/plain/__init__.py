"""Stage 1: each module becomes a plain graph of arrays, with no calls, tuples, layouts or conditionals."""
