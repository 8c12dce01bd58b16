"""Problems, for people at a terminal and for GitHub's pull requests."""

import os
import sys
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TextIO

from pipeline.cli import messages
from pipeline.cli.language import say
from pipeline.cli.terminal import cells, columns, safe, toned, write
from pipeline.problems import Message, Position, Problem, Severity
from pipeline.problems.messages import PROBLEM_COUNTS

_NAMES = {Severity.ERROR: messages.ERROR, Severity.WARNING: messages.WARNING, Severity.DECISION: messages.DECISION}
_TONES = {Severity.ERROR: "bad", Severity.WARNING: "doubt", Severity.DECISION: "note"}

_GITHUB_COMMANDS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.DECISION: "notice"}
_TEXT_ESCAPES = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY_ESCAPES = _TEXT_ESCAPES | str.maketrans({":": "%3A", ",": "%2C"})


def show_problems(problems: Sequence[Problem], *, to_errors: bool = False) -> None:
    stream = sys.stderr if to_errors else sys.stdout
    width = columns()
    for problem in problems:
        write("".join(f"{line}\n" for line in _lines(problem, width, stream)), stream)


def tally(problems: Sequence[Problem]) -> list[Message]:
    """“2 errors”, “1 warning”."""
    counts = Counter(problem.severity for problem in problems)
    return [counted(n=counts[severity]) for severity, counted in PROBLEM_COUNTS.items() if counts[severity]]


def _lines(problem: Problem, width: int, stream: TextIO) -> Iterator[str]:
    tone = _TONES[problem.severity]
    place = toned(safe(problem.position), "strong", stream)
    severity = toned(safe(_NAMES[problem.severity]), tone, stream)
    # The first line is never wrapped: editors and scripts read it whole.
    yield f"{place}: {severity}: {safe(problem.message)} [{problem.code}]"
    if problem.position.source_line.strip():
        margin = f"{problem.position.line:5} | "
        text, column = _excerpt(problem.position, width - len(margin))
        yield toned(margin, "quiet", stream) + text
        yield toned("| ".rjust(len(margin)), "quiet", stream) + " " * column + toned("^", tone, stream)
    yield from textwrap.wrap(
        safe(messages.HINT(hint=problem.hint)),
        width,
        initial_indent="  ",
        subsequent_indent="  ",
        break_on_hyphens=False,
    )


def _excerpt(position: Position, room: int) -> tuple[str, int]:
    """As much of the source line as fits around the column, and the column within it."""
    text = safe(position.source_line).rstrip()
    column = min(len(safe(position.source_line[: position.column - 1])), len(text))
    start = max(min(column - room // 3, len(text) - room), 0)
    shown, more = text[start : start + room], safe("…")
    if start + room < len(text):
        shown = shown[: -len(more)] + more
    indent = cells(shown[: column - start])
    if start:
        shown = more + shown[len(more) :]
    return shown, indent


def github_annotation(problem: Problem) -> str:
    """A workflow command of GitHub Actions, which shows the problem beside its line."""
    place = problem.position
    properties = {"file": _in_repository(place.file), "line": place.line, "col": place.column, "title": problem.code}
    listed = ",".join(f"{key}={safe(say(value).translate(_PROPERTY_ESCAPES))}" for key, value in properties.items())
    text = "\n".join(filter(None, (safe(problem.message), safe(problem.hint).strip())))
    return f"::{_GITHUB_COMMANDS[problem.severity]} {listed}::{text.translate(_TEXT_ESCAPES)}"


def _in_repository(file: str) -> str:
    """GitHub counts paths from the top of the checkout, wherever the step runs."""
    path = Path(os.path.abspath(file))  # noqa: PTH100
    top = Path(os.environ.get("GITHUB_WORKSPACE") or Path.cwd())
    return (path.relative_to(top) if path.is_relative_to(top) else Path(file)).as_posix()
