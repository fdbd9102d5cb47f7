"""Deciding whether two programs give the same results. docs/checking.md describes the method."""

from .dumps import Step, StepChecker, dump_steps
from .verdicts import Checker, check_modules

__all__ = ["Checker", "Step", "StepChecker", "check_modules", "dump_steps"]
