"""How far one written word is from another, by its sound and by its letters."""

import re
from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache

from pipeline.files.spelling import unaccented
from pipeline.referee.judge.patterns import Substitutions
from pipeline.referee.judge.vocabulary import DISTINCT

# Applied in order. A capital is a sound that is settled, so that no later rule reads it as a letter.
_SOUND_RULES = Substitutions(
    (r"(?<=..)(?:ees?|e[rzt]s?|ai[est]*)$", "E"),
    (r"ph", "f"),
    (r"ch(?=[rlnt])", "k"),
    (r"s?ch|sh", "X"),
    (r"h", ""),
    (r"y", "i"),
    (r"(?<=[aeiou])(?<![^aeo]u)ill?i?(?=[aeouE]|s?$)", "Y"),
    (r"gu(?=[eiE]|ai)", "G"),
    (r"ge(?=[ao])|g(?=[eiE])", "j"),
    (r"gni?|ni(?=[aeoE])", "N"),
    (r"[cx]c(?=[eiE])|x(?!$)", "kS"),
    (r"s?c(?=[eiE])|ss|(?<=[^s])t(?=i(?:on|el|al))", "S"),
    (r"c?qu?|ck?", "k"),
    (r"e?au", "o"),
    (r"oe(?=[uiY])|eu", "Q"),
    (r"Qu", "Q"),
    (r"ou|oo|^w(?=[aeiE])", "U"),
    (r"o[ia]|Ua", "Wa"),
    (r"(?<=[aeiouEQU])s(?=[aeiouEQUW])", "z"),
    (r"(?<!i)e[nm](?![aeiounmEQUW])|a[nm](?![aeiounmEQUW])", "A"),
    (r"(?:[ae]?i|u)[nm](?![aeiounmEQUW])|(?<=i)en(?![aeiounEQUW])", "I"),
    (r"o[nm](?![aeiounmEQUW])", "O"),
    (r"[ae]i", "e"),
    (r"(?<=.)(?:[dtp]s?|[sxz])$", ""),
    (r"(?<=..)e$", ""),
    (r"(.)\1+", r"\1"),
)
_SAME_SOUND = str.maketrans("ESG", "esg")
_HEARD_ACCENTS = re.compile(r"ç|[éè](?=s?$)")

_KEYBOARD = ("azertyuiop", "qsdfghjklm", "wxcvbn")
_KEYS = {key: (row, column + row / 2) for row, keys in enumerate(_KEYBOARD) for column, key in enumerate(keys)}
_DOUBLED = re.compile(r"(.)\1")
_SINGULARS = {"yeux": "oeil", "cieux": "ciel", "aieux": "aieul"}
_SOUND_ALIKE = ({"i", "y"}, {"c", "k"}, {"k", "q"}, {"c", "s"}, {"s", "z"}, {"g", "j"}, {"v", "w"})


@lru_cache(maxsize=1 << 16)
def sound(word: str) -> str:
    """A key shared by the spellings of one sound. The word is in lower case, with its accents if it has any."""
    key = unaccented(_HEARD_ACCENTS.sub(lambda accent: "ss" if accent[0] == "ç" else "ee", word))
    return _SOUND_RULES.apply(key).translate(_SAME_SOUND)


class Gap(IntEnum):
    """From the same word to another word. Up to a slip, it is the word that was meant."""

    NONE = 0
    PLURAL = 1
    BY_EAR = 2
    SLIP = 3
    CLOSE = 4
    FAR = 5


def edits(a: str, b: str) -> int:
    """Letters added, dropped, changed or swapped. Loading a library for this takes longer than judging a sheet.

    This is Hyyrö's method (2003): a column of the usual table is held as bits, set where it rises or falls by one.
    """
    if not a:
        return len(b)
    places: dict[str, int] = {}
    for place, letter in enumerate(a):
        places[letter] = places.get(letter, 0) | 1 << place
    distance, last = len(a), 1 << len(a) - 1
    whole = 2 * last - 1
    rises, falls, level, matched_before = whole, 0, 0, 0
    for letter in b:
        matched = places.get(letter, 0)
        swapped = (~level & matched) << 1 & matched_before
        level = ((matched & rises) + rises) ^ rises | matched | falls | swapped
        grows, shrinks = falls | ~(level | rises), level & rises
        if grows & last:
            distance += 1
        elif shrinks & last:
            distance -= 1
        grows = grows << 1 | 1
        rises, falls = (shrinks << 1 | ~(level | grows)) & whole, grows & level & whole
        matched_before = matched
    return distance


def singular(word: str) -> str:
    """An unaccented word without the mark of its plural."""
    if word in _SINGULARS:
        return _SINGULARS[word]
    if len(word) < 4 or word[-1] not in "sx" or word.endswith("ss"):
        return word
    if len(word) > 5 and word.endswith("aux") and not word.endswith("eaux"):
        return word.removesuffix("aux") + "al"
    return word[:-1]


def initials(words: Iterable[str]) -> str:
    return "".join(word[0] for word in words)


@lru_cache(maxsize=1 << 16)
def gap(written: str, expected: str, *, context: int = 0) -> Gap:
    """Between two lower-case words. `context` counts the other letters of the answer, which make a slip surer."""
    a, b = unaccented(written), unaccented(expected)
    if a == b:
        return Gap.NONE
    if min(len(a), len(b)) < 2 or max(len(a), len(b)) < 3:
        return Gap.PLURAL if len(b) > 1 and a == b + "s" else Gap.FAR
    one, other = singular(a), singular(b)
    if one == other or a in (b + "s", b + "x") or b == a + "s":
        return Gap.PLURAL
    furthest = 2 + len(b) // 3
    # Only a letter that both words have can be spared an edit: most words are far without counting.
    longest = max(len(a), len(b))
    if longest - _letters_in(a, b) > furthest or longest - _letters_in(b, a) > furthest:
        return Gap.FAR
    by_letter = edits(a, b)
    if by_letter > furthest or both_known(a, b) or both_known(one, other):
        return Gap.FAR
    if sound(written) == sound(expected) or sound(a) == sound(b):
        return Gap.BY_EAR if len(sound(expected)) > 1 else Gap.CLOSE
    if is_slip(a, b) or is_slip(one, other):
        swapped = len(b) == 4 and sorted(a) == sorted(b)
        sure = len(b) >= 5 or swapped or (len(b) > 2 and context > 2)
        return Gap.SLIP if sure and not _is_another_form(a, b, context) else Gap.CLOSE
    edits_by_ear = edits(sound(written), sound(expected))
    if len(b) < 6:
        edits_by_ear += 1
    return Gap.CLOSE if min(by_letter, edits_by_ear) <= _most_edits(len(b), context) else Gap.FAR


def _letters_in(word: str, other: str) -> int:
    """How many of its letters the other word has."""
    return sum(map(other.__contains__, word))


def _most_edits(length: int, context: int) -> int:
    """How many edits leave a word close: about one in six letters, and one more for a long word."""
    allowed = (length + min(context, 1) + 1) // 6
    return allowed + 1 if length > 7 else allowed


def both_known(a: str, b: str) -> bool:
    return a in DISTINCT and b in DISTINCT and DISTINCT[a] != DISTINCT[b]


def _is_another_form(a: str, b: str, context: int) -> bool:
    """A first letter or a feminine ending makes another word too easily: `Rose` and `Prose`, `Louis` and `Louise`."""
    short, long = sorted((a, b), key=len)
    if long == short + "e" and short.endswith(("s", "t", "d", "n", "er")):
        return True
    first_two_swapped = a[:2] == b[1] + b[0]
    return not context and a[0] != b[0] and not first_two_swapped


def is_slip(a: str, b: str) -> bool:
    """Whether a hand that meant `b` wrote `a`: a letter doubled, dropped, swapped or hit beside its key."""
    if _DOUBLED.sub(r"\1", a) == _DOUBLED.sub(r"\1", b):
        return True
    if edits(a, b) != 1:
        return False
    if len(a) < len(b):
        return True
    at = 0
    while at < len(b) and a[at] == b[at]:
        at += 1
    if len(a) > len(b):
        silent = a[at] == "h" or (at == len(b) and a[at] in "estdx")
        return silent or any(_neighbours(a[at], key) for key in b[max(at - 1, 0) : at + 1])
    swapped = a[at + 1 :] != b[at + 1 :]
    return swapped or _neighbours(a[at], b[at]) or {a[at], b[at]} in _SOUND_ALIKE


def _neighbours(a: str, b: str) -> bool:
    return a in _KEYS and b in _KEYS and all(abs(x - y) <= 1 for x, y in zip(_KEYS[a], _KEYS[b], strict=True))
