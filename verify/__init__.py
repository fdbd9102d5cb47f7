"""Deciding whether a rewrite is right."""
