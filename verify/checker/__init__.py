"""Deciding whether two programs give the same results. docs/checking.md describes the method."""

from .dumps import check_dump
from .modules import Checker, check_modules

__all__ = ["Checker", "check_dump", "check_modules"]
