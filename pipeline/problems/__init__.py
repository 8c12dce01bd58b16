"""What the product tells people: messages in two languages, and problems at a position."""

from pipeline.problems.phrase import (
    LANGUAGES,
    Language,
    Localised,
    Message,
    Phrase,
    first_few,
    in_language,
    in_two_languages,
)
from pipeline.problems.problem import (
    Edit,
    InputError,
    Position,
    Problem,
    ProblemType,
    Severity,
    UsageError,
    decision,
    error,
    has_errors,
    in_order,
    warning,
)
from pipeline.problems.suggest import closest, did_you_mean

__all__ = [
    "LANGUAGES",
    "Edit",
    "InputError",
    "Language",
    "Localised",
    "Message",
    "Phrase",
    "Position",
    "Problem",
    "ProblemType",
    "Severity",
    "UsageError",
    "closest",
    "decision",
    "did_you_mean",
    "error",
    "first_few",
    "has_errors",
    "in_language",
    "in_order",
    "in_two_languages",
    "warning",
]
