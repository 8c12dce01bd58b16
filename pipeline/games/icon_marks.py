"""Marks such as [feu] in a game's texts, which its `data.icons` turns into pictures."""

import re
from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches

from pipeline.files.node import Node
from pipeline.files.spelling import keyword
from pipeline.games import messages
from pipeline.problems import Problem

MARK = re.compile(r"\[[^\]]*\]|\{[^}]*\}")
_LIKENESS = 0.8
"""Brackets also hold ordinary words, so only a near miss is taken for a mark."""


def marks_in(node: Node | None) -> dict[str, Node]:
    """Each mark, with a text that holds it."""
    return {mark: text for text in (node.texts() if node else ()) for mark in MARK.findall(text.value)}


def misspelt_marks(cards: Iterable[Node], icons: Collection[str]) -> Iterator[Problem]:
    by_word = {keyword(icon): icon for icon in icons if MARK.fullmatch(icon) and keyword(icon)}
    for card in cards:
        for mark, text in marks_in(card).items():
            if mark not in icons and (near := get_close_matches(keyword(mark), by_word, 1, _LIKENESS)):
                yield messages.MARK_MISSPELT.at(text.position, found=mark, meant=by_word[near[0]])
