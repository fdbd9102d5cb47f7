"""Help with a name that is misspelt."""

from __future__ import annotations

import difflib
from collections.abc import Collection


def did_you_mean(given: str, names: Collection[str]) -> str:
    """The end of an error message: the nearest names, if any is near."""
    longer = sorted(name for name in names if name.startswith(given))
    nearest = longer[:3] or difflib.get_close_matches(given, names, n=3)
    return f"; did you mean {' or '.join(f'`{name}`' for name in nearest)}?" if nearest else ""
