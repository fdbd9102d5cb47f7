"""Differences that are no fault: those that come of rounding, or of a choice that XLA leaves open."""
