"""Passes that check their own output, and analyses whose claims are proved."""

from .analyzing import Analysis, InstructionReport, analyze
from .applying import apply
from .calls import prove_library_call

__all__ = ["Analysis", "InstructionReport", "analyze", "apply", "prove_library_call"]
