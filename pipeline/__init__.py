"""Tablée: YAML in, a print-ready board game out, and a referee that knows its rules.

The names in `__all__` are the public API; all else is private. They load on first use, so that commands start fast.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pipeline.problems import Problem, UsageError
    from pipeline.project.builds.building import build
    from pipeline.project.fitting.validation import validate
    from pipeline.project.sheets.scoring import score

__all__ = ["Problem", "UsageError", "build", "score", "validate"]
_HOMES = {
    "Problem": "problems",
    "UsageError": "problems",
    "build": "project.builds.building",
    "score": "project.sheets.scoring",
    "validate": "project.fitting.validation",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(name)
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
