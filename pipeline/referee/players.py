"""Players' names, and the one rule by which two spellings are the same player.

Case, accents and punctuation do not count: “Zoé” is “zoe”, and “Jean-Luc” is “Jean Luc”. A new game refuses two such
names. A stored log or sheet that lists both keeps both, which is why a name spelt exactly is always found first.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import combinations

from pipeline.files import spelling
from pipeline.problems import Localised, Position, Problem
from pipeline.referee import messages
from pipeline.referee.moves import CONTROL, IllegalMove

LONGEST_NAME = 40


def name_key(name: str) -> str:
    """What all the spellings of a name have in common. A name with no letter or digit, such as an emoji, is itself."""
    return " ".join(spelling.words(name) or name.casefold().split())


def same_name(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)


def players_meant(written: str, players: Iterable[str]) -> list[str]:
    """The players whom a name may stand for: as spelt, else the same name, else with its words run together."""
    players = list(players)
    if written in players:
        return [written]
    if same := [player for player in players if same_name(player, written)]:
        return same
    joined = spelling.keyword(written)
    return [player for player in players if joined and spelling.keyword(player) == joined]


def find_player(written: str, players: Iterable[str]) -> str | None:
    """The player whom a name stands for, unless it is nobody's or could be two people's."""
    meant = players_meant(written, players)
    return meant[0] if len(meant) == 1 else None


def known_spelling(name: str, known: Iterable[str]) -> str:
    """A name as it was spelt earlier or, if it is new or could be two people's, as it is."""
    same = [other for other in known if same_name(other, name)]
    return same[0] if len(same) == 1 else name


def read_names(texts: Iterable[str]) -> tuple[str, ...]:
    """Players' names, between commas."""
    parts = (part for text in texts for part in re.split("[,;]", spelling.composed(text)))
    return tuple(" ".join(part.split()) for part in parts if part.strip())


def check_count(count: int, seats: range) -> None:
    if count not in seats:
        raise IllegalMove(wrong_count(count, seats))


def wrong_count(count: int, seats: range) -> Localised:
    if len(seats) == 1:
        return messages.FIXED_PLAYER_COUNT(seats=seats[0], count=count)
    return messages.PLAYER_COUNT(least=seats[0], most=seats[-1], count=count)


def wrong_count_on_sheet(position: Position, count: int, seats: range) -> Problem:
    return messages.SHEET_PLAYER_COUNT.at(position, count=count, rule=wrong_count(count, seats))


def nearest_count(count: int, seats: range) -> int:
    """That many players, or the nearest number that may play."""
    return min(max(count, seats[0]), seats[-1])


def check_stored_names(names: Sequence[str], seats: range) -> None:
    """Raises `IllegalMove` for names that no release has let a game begin with."""
    check_count(len(names), seats)
    seen = set()
    for name in names:
        if not 0 < len(name) <= LONGEST_NAME or CONTROL.search(name):
            raise IllegalMove(messages.BAD_NAME(limit=LONGEST_NAME))
        if name.casefold() in seen:
            raise IllegalMove(messages.SAME_NAME(name=name))
        seen.add(name.casefold())


def check_names(names: Sequence[str], seats: range) -> None:
    """Raises `IllegalMove` unless a new game can begin with these players."""
    check_stored_names(names, seats)
    for one, other in combinations(names, 2):
        if same_name(one, other):
            raise IllegalMove(messages.ALIKE(one=one, other=other))
