"""Normal forms of element values, by laws that need no solver."""

from .constants import tells_nans_apart
from .normal_form import normalize
from .ring import from_ring_terms, ring_terms

__all__ = ["from_ring_terms", "normalize", "ring_terms", "tells_nans_apart"]
