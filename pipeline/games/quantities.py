"""Finds the field that says how many copies of each card there are, when it is not called `quantity`."""

import re
from collections.abc import Callable, Iterator, Sequence

from pipeline.files import spelling
from pipeline.files.node import Node
from pipeline.files.spelling import TOTALS
from pipeline.games import messages
from pipeline.problems import Problem

_THINGS = "(?:cards?|cartes?|copies|copy|exemplaires?|ex)"
_A_COUNT = re.compile(
    rf"counts?|nombres?|nbr?e?|qt|qte?s|quantities|anzahl|cantidad|aantal|exemplaire|tirage|{_THINGS}count"
    rf"|(?:nombre|nbr?e?|number|num|no|n|count|quantite|quantity)(?:of|de?)?{_THINGS}"
)
_PERHAPS_A_COUNT = re.compile(r"q[ua]{1,2}[nt][nti]{1,4}(?:y|ies|ee?s?|a)?|amount|number|copy|copie|n|x|q|repeat|times")
_FEWEST_RANKS = 3


def read_quantities(cards: Sequence[Node], is_used: Callable[[str], bool], problems: list[Problem]) -> list[Node]:
    """Gives a `quantity` to the cards that have it under a name like `Count`, and returns those.

    A field that `is_used`, by a template or a schema, has a meaning of its own.
    """
    uncounted = [card for card in cards if "quantity" not in card]
    columns: dict[str, list[tuple[Node, Node]]] = {}
    names: dict[str, str] = {}
    for card in uncounted:
        for name, field in card.entries():
            key = spelling.keyword(name)
            if field.value != "" and (_A_COUNT.fullmatch(key) or _PERHAPS_A_COUNT.fullmatch(key)):
                names.setdefault(key, name)
                columns.setdefault(key, []).append((card, field))

    candidates = {}
    for key, column in columns.items():
        # In Spanish, “nombre” is a name.
        has_figures = any(re.search(r"\d", str(field.value)) for _, field in column if not field.children())
        if has_figures and not is_used(key):
            candidates[key] = column
    counts = [key for key in candidates if _A_COUNT.fullmatch(key)]
    if len(counts) == 1 and len(uncounted) == len(cards) and _holds_counts(candidates[counts[0]]):
        for card, field in candidates[counts[0]]:
            card.value["quantity"] = field.copy()
        return [card for card, _ in candidates[counts[0]]]
    for key, column in candidates.items():
        _, field = column[0]
        problems.append(messages.NOT_QUANTITY.at(field.key_position, name=names[key]))
    return []


def _holds_counts(column: Sequence[tuple[Node, Node]]) -> bool:
    """Whole numbers, unless they run 1, 2, 3… as the numbers of cards do."""
    numbers = [spelling.integer(str(field.value)) for _, field in column]
    are_ranks = len(numbers) >= _FEWEST_RANKS and numbers == list(range(1, len(numbers) + 1))
    return None not in numbers and not are_ranks


def total_as_card(cards: Sequence[Node]) -> Iterator[Problem]:
    """A last row with no name, or called Total, whose quantity is the sum of the others."""
    quantities = [card.plain_at("quantity", 1) for card in cards]
    if len(cards) < 3 or quantities[-1] != sum(quantities[:-1]):
        return
    texts = [spelling.keyword(text.value) for text in cards[-1].texts()]
    if all(not text or text.isdecimal() or text in TOTALS for text in texts) and _has_words(cards[0]):
        yield messages.TOTAL_AS_CARD.at(cards[-1].position, count=quantities[-1])


def _has_words(card: Node) -> bool:
    return any(letter.isalpha() for text in card.texts() for letter in text.value)
