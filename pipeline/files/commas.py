"""Commas that YAML takes for separators, between brackets or braces, and that were meant as part of a text."""

import re
from collections.abc import Iterator
from itertools import pairwise

from pipeline.files import messages, spelling
from pipeline.files.node import Node
from pipeline.files.text import SourceText
from pipeline.problems import Problem

_DECIMAL_COMMA = re.compile(r"\d,\d")


def may_cut_a_number(node: Node) -> bool:
    """Whether a list in brackets has a comma between two digits."""
    if node.bare or not isinstance(node.origin, SourceText):
        return False
    return bool(_DECIMAL_COMMA.search(node.origin.text, node.start, node.end))


def cut_numbers(node: Node, *, of_texts: bool) -> Iterator[Problem]:
    """The numbers of a list such as `[1,5, 2]`. `[14,18]` may well be two texts, so it gets only a warning."""
    cut = _cuts(node)
    if not cut:
        return
    if ", " in _typed(node, node):
        # The other commas have their space.
        yield from (messages.DECIMAL_COMMA.at(child.position) for child, _ in cut)
    elif of_texts:
        first, last = cut[0][0], cut[-1][1]
        yield messages.PERHAPS_DECIMAL_COMMA.at(first.position, text=_typed(first, last))


def cut_free_numbers(node: Node) -> Iterator[Problem]:
    """As `cut_numbers`, with no schema: `[0,0, 10,5]` may well be points, but `[1,5 kg, 2 kg]` is texts."""
    cut = _cuts(node)
    if cut and any(spelling.number(item.value) is None for item in node.value if isinstance(item.value, str)):
        child, following = cut[0]
        yield messages.PERHAPS_DECIMAL_COMMA.at(child.position, text=_typed(child, following))


def _cuts(node: Node) -> list[tuple[Node, Node]]:
    """The items on either side of each comma that stands between two digits."""
    if node.bare or not isinstance(node.origin, SourceText):
        return []
    text = node.origin.text
    return [
        (child, following)
        for child, following in pairwise(node.elements())
        if child.bare and isinstance(child.value, str) and _DECIMAL_COMMA.match(text, child.end - 1)
    ]


def _typed(first: Node, last: Node) -> str:
    return first.origin.text[first.start : last.end] if isinstance(first.origin, SourceText) else ""


def cut_values(node: Node) -> Iterator[Problem]:
    """In `{texte: Piochez, puis jouez}`, the end of the text becomes a key, which nothing refuses if any may stand."""
    if node.bare or not isinstance(node.origin, SourceText):
        return
    for (_, before), (key, child) in pairwise(node.entries()):
        if child.value == "" and child.bare and before.bare and before.value and isinstance(before.value, str):
            after_key = node.origin.text[child.key_start + len(key) : child.key_start + len(key) + 3]
            if not after_key.lstrip().startswith(":"):
                yield messages.COMMA_MAKES_KEY.at(child.key_position, text=before.value, key=key)
