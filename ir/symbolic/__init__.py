"""The terms that index functions are written in."""
