"""Keywords, numbers and yes or no, as people type them."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal

_LIGATURES = {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d"}
_ACCENTS = re.compile("[\u0300-\u036f\u00ad\u200b-\u200d\ufeff]")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_SHORT = 200
_STRETCH = re.compile(r".{1,100}\S{0,100}", re.S)
_SIGN = r"(?P<sign>[-+‐‑‒–—−])?\s?"
_UNIT = r"\s?(?:F|Frs?|francs?|pts?|points?)?\.?"
_INTEGER = re.compile(_SIGN + r"(?P<digits>\d{1,3}(?:[\s'’_]\d{3}){1,5}|\d{1,18})(?:[.,]00?)?" + _UNIT, re.I)
_DECIMAL = re.compile(_SIGN + r"(?P<digits>\d{0,18}(?:\.\d{1,18}|,(?!\d{3}$)\d{1,18})|0,\d{3})")
_EXPONENT = re.compile(r"\s*+[-+−]?(?:[0-9]++|n)\s*+")
_RAISED = str.maketrans("0123456789+-−n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻ⁿ")
YES = ("true", "yes", "oui", "vrai", "on")
NO = ("false", "no", "non", "faux", "off")
TOTALS = ("total", "totaux", "totals", "totalgeneral", "grandtotal")
_TICKED = {*YES, "x", "v", "o", "y", "1", "100", "ok", "correct", "correcte", "juste", "bonne"}
_UNTICKED = {*NO, "", "n", "f", "0", "incorrect", "incorrecte", "wrong", "fausse", "mauvaise"}


def composed(text: str) -> str:
    """Each accent joined to its letter, however the file was saved."""
    return text if text.isascii() else _normalised("NFC", text)


def unaccented(text: str) -> str:
    """Lower case, with no accents or ligatures."""
    if text.isascii():
        return text.lower()
    text = _ACCENTS.sub("", _normalised("NFKD", text).casefold())
    if not text.isascii():
        # Several times quicker than `translate`, which looks up every character.
        for ligature, letters in _LIGATURES.items():
            text = text.replace(ligature, letters)
    return text


def raised(text: str) -> str:
    """A superscript as plain text. On the line, the 3 of “10³” would make 103; the “e” of “XIXe” reads the same."""
    return text.translate(_RAISED) if _EXPONENT.fullmatch(text) else text


def words(text: str) -> list[str]:
    """The unaccented words and numbers of a text."""
    return _NOT_ALPHANUMERIC.sub(" ", unaccented(text)).split()


@lru_cache(maxsize=4096)
def keyword(text: str) -> str:
    """What `Super Cash`, `super_cash` and `SUPER-CASH` have in common."""
    return "".join(words(text))


def integer(text: str) -> int | None:
    """`150 000 F` or `−2` as a number. `150.000` could be two numbers, so it is none."""
    match = _INTEGER.fullmatch(text.strip())
    if not match:
        return None
    return int(_NOT_ALPHANUMERIC.sub("", match["digits"])) * _sign(match)


def number(text: str) -> int | float | None:
    """An integer, or a decimal written with a point or a comma."""
    if (whole := integer(text)) is not None:
        return whole
    match = _DECIMAL.fullmatch(text.strip())
    return float(match["digits"].replace(",", ".")) * _sign(match) if match else None


def boolean(text: str) -> bool | None:
    """`oui` or `False` as a truth value."""
    word = text.strip().lower()
    if word in YES:
        return True
    return False if word in NO else None


def ticked(cell: str) -> bool | None:
    """True for a cell such as `x`, `✓` or `oui`, false for `non` or an empty one, and None for anything else."""
    if cell[:1] in ("*", "✓", "✔", "✅", "☑"):
        return True
    word = keyword(cell[:20])
    if word in _TICKED:
        return True
    return False if word in _UNTICKED else None


def _normalised(form: Literal["NFC", "NFKD"], text: str) -> str:
    """A stretch at a time, cut between words: sorting a pile of accents takes the square of its height."""
    if len(text) <= _SHORT:
        return unicodedata.normalize(form, text)
    return "".join(unicodedata.normalize(form, stretch) for stretch in _STRETCH.findall(text))


def _sign(match: re.Match[str]) -> int:
    return 1 if match["sign"] in (None, "+") else -1
