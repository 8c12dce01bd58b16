"""Which words exist: a slip that makes another real word may be another answer."""

import gzip
import json
from bisect import bisect_left
from functools import cache, lru_cache
from pathlib import Path

from pipeline.files.spelling import unaccented
from pipeline.referee.judge.idioms import LOOK_ALIKE_NAMES
from pipeline.referee.judge.spelling import singular
from pipeline.referee.judge.vocabulary import DISTINCT, FIRST_NAMES

_RAREST = 50
"""The count that the list gives to a word that is in a dictionary, but hardly in use."""
_ACCENTED = {"a": "àâä", "c": "ç", "e": "èéêë", "i": "îï", "o": "ôö", "u": "ùûü", "y": "ÿ"}


def is_a_word(word: str) -> bool:
    """Whether it is in the dictionary or is a well-known name, accents aside."""
    plain = unaccented(word)
    return _is_a_name(word) or any(form in _names() or is_french(form) for form in (plain, singular(plain)))


def is_french(word: str) -> bool:
    """Whether it is a common word, to be read as French."""
    return _uses(unaccented(word)) > 0


def is_in_use(word: str) -> bool:
    """Whether a player may well have meant this very word."""
    return _is_a_name(word) or _uses(unaccented(word)) > _RAREST


def _is_a_name(word: str) -> bool:
    plain = unaccented(word)
    return plain in DISTINCT or plain in LOOK_ALIKE_NAMES or plain in FIRST_NAMES


@cache
def _names() -> frozenset[str]:
    """People, places and rare things that a quiz asks about."""
    return frozenset(Path(__file__).with_name("names.txt").read_text(encoding="utf-8").splitlines()[1:])


@lru_cache(maxsize=1 << 14)
def _uses(plain: str) -> int:
    """How often an unaccented word is used, in the commonest of its spellings; 0 if the dictionary has none.

    The accents are put back a letter at a time, since taking them off the whole dictionary is slow.
    """
    starts = [""]
    for letter in plain:
        forms = letter + _ACCENTED.get(letter, "")
        starts = [start + form for start in starts for form in forms if _starts_a_word(start + form)]
    return max((dictionary().get(word, 0) for word in starts), default=0)


def _starts_a_word(start: str) -> bool:
    words = _words_in_order()
    place = bisect_left(words, start)
    return place < len(words) and words[place].startswith(start)


@cache
def _words_in_order() -> list[str]:
    return sorted(dictionary())


@cache
def dictionary() -> dict[str, int]:
    """pyspellchecker's words, and how often each is used. Read only for an answer that is nearly right."""
    from importlib import resources  # Slow to load.

    packed = resources.files("spellchecker").joinpath("resources/fr.json.gz").read_bytes()
    counts: dict[str, int] = json.loads(gzip.decompress(packed))
    return counts
