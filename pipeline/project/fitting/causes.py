"""One mistake, one error. A mistake in what many cards share comes back on each of them, in each piece."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from pipeline.files.node import Node
from pipeline.problems import Message, Problem, Severity, first_few
from pipeline.project import messages
from pipeline.project.fitting.jobs import Job

_LACKS_DATA = ("unknown-field", "unknown-figure", "template-error", "invalid-attribute", "missing-attribute")
"""What a template says when the game's own data is not there."""
_NAMES_ITS_CAUSE = (
    "asset-not-found",
    "outside-project",
    "bad-font",
    "missing-glyph",
    "unknown-field",
    "template-error",
)
"""Wherever their words are the same, so is the mistake."""
_ABOUT_A_TEXT = ("text-too-long", "missing-glyph", "asset-not-found", "bad-font", "invalid-attribute", "template-error")
_ABOUT_ONE_VALUE = ("missing-glyph", "template-error")
_SHORTEST_CLUE = 3


def traced(problem: Problem, job: Job, card: Node) -> Problem:
    """A problem in laying out a card; or the error that it follows from; or itself, where its text was typed."""
    box = job.box
    if problem.code in _LACKS_DATA:
        if box.fault:
            return box.fault
        if box.lacking and str(problem.message.values.get("section")).startswith("game"):
            return box.lacking
    text = _text_at_fault(problem)
    if problem.code not in _ABOUT_A_TEXT or not text:
        return problem
    if text.casefold() in problem.position.source_line.casefold():
        return problem
    in_cards_file = problem.position.file == card.position.file
    if in_cards_file and problem.code != "asset-not-found":
        return problem
    shared = [document.node for document in box.foundations]
    if data := job.piece.node.get("data"):
        shared.append(data)
    typed = [node for root in shared for node in root.texts()]
    sources = [node for node in typed if _gives(node.value, text, problem.code)]
    if not sources and (part := _part_at_fault(problem)):
        sources = [node for node in typed if node.value == part]
    return replace(problem, position=sources[0].position) if len(sources) == 1 else problem


def _text_at_fault(problem: Problem) -> str:
    values = problem.message.values
    quoted = re.search(r": '(.+)'$", str(values.get("cause")))
    return quoted[1] if quoted else str(values.get("text") or "")


def _part_at_fault(problem: Problem) -> str:
    """The word that spoils a longer value, such as one colour of a gradient."""
    cause = problem.message.values.get("cause")
    return str(cause.values.get("found", "")) if isinstance(cause, Message) else ""


def _gives(typed: str, printed: str, code: str) -> bool:
    if code == "missing-glyph":
        return printed in typed
    if code == "asset-not-found" and len(typed) >= _SHORTEST_CLUE and f"/{typed}." in printed:
        return True
    return typed.casefold() == printed.casefold()


def without_repeats(problems: Iterable[Problem]) -> list[Problem]:
    """Each mistake once, with the other cards that it spoils. Problems that are not about a card stay as they are."""
    kept: list[Problem] = []
    by_mistake: dict[object, list[Problem]] = {}
    for problem in problems:
        if problem.severity is Severity.ERROR and "card" in problem.message.values:
            by_mistake.setdefault(_mistake(problem), []).append(problem)
        else:
            kept.append(problem)
    return kept + [_as_one(alike) for alike in by_mistake.values()]


def _mistake(problem: Problem) -> object:
    """What the problems that come from one mistake have in common."""
    message, position = problem.message, problem.position
    is_on_template = str(position) == message.values.get("template")
    if problem.code in _NAMES_ITS_CAUSE and (is_on_template or problem.code not in _ABOUT_ONE_VALUE):
        return Message(message.phrase, {**message.values, "card": ""}).text("en")
    if problem.code in ("invalid-attribute", "template-error") and not is_on_template:
        return position
    return position, problem.code


def _as_one(alike: Sequence[Problem]) -> Problem:
    first = alike[0]
    _, *others = dict.fromkeys(str(problem.message.values["card"]) for problem in alike)
    if not others:
        return first
    named = first_few(others)
    return replace(first, message=messages.ALSO_ON_CARDS(problem=first.message, count=len(others), cards=named))
