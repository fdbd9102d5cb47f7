"""StableHLO text, read into the graph that XLA's own conversion to HLO means."""

from .reader import parse_stablehlo

__all__ = ["parse_stablehlo"]
