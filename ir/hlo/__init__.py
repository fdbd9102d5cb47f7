"""HLO text, read and printed."""

from .printer import print_hlo
from .reader import HloReader, parse_hlo

__all__ = ["HloReader", "parse_hlo", "print_hlo"]
