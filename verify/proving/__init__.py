"""Deciding a rule."""
