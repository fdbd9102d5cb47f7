"""Fuzzing the installed jaxlib."""
