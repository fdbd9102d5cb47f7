"""Rewrites: the rule language, the library, the matcher, the passes and the analyses."""
