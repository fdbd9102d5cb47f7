"""Reductions: opening them into families of terms, and pairing those off."""
