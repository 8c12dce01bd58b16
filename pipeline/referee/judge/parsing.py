"""An answer read as the words and numbers that carry its meaning, and what its question tells of it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from pipeline.files.spelling import composed, unaccented, words
from pipeline.referee.judge.numbers import NUMBER_WORDS, number_word_meant, roman, spelt_number
from pipeline.referee.judge.patterns import Substitutions, pattern
from pipeline.referee.judge.spelling import singular
from pipeline.referee.judge.vocabulary import FILLERS, FIRST_NAMES, LINKS, MONTHS, PEOPLE, SYNONYMS, UNITS

Term = str | Decimal
"""A word in lower case with its accents, or a number."""

_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("’‘ʼ`´", "'") | dict.fromkeys("‐‑‒–—−", "-") | dict.fromkeys("\u00ad\u200b\ufeff", "") | {"º": "°"}
)
_OPENING = (
    r"(?i)^[\"«“ ]*(?:(?:c'est|je pense que c'est|ils?|elles?) )?(?:(?:[àa]|en|dans|chez|par|de) |d')?"
    r"(?:(?:l[ea]|les|une?|du|des|aux?|s[ae]|son|ses|leurs?|the) |l' ?|l (?=[aeéèêiîouœh]))?(?=\W*\w)"
)
_TOKEN = (
    r"(?:(?<![\w)])-)?(?:[1-9]\d{0,2}(?:[ .']\d{3})+(?!\d)|\d+)(?:[.,]\d+)?"
    r"(?:(?:i?[eè]me|[eè]re?|re|nde?|e|è|ᵉʳ?)s?\b)?"
    r"|\b[ldLD]'|[^\W\d_²³]+|[²³]|[^\w\s.,;:!?'\"«»“”()\[\]/…·-]"
)
_ERA = r"(?i) ?\b(?:(av)(?:ant|t)?|ap(?:r[eè]s|r)?)\.? ?(?:j[. -]*c\b\.?|j[ée]sus[ -]christ|notre [eè]re)"
_NUMERAL = r"([ivx]{1,7})(i?eme|e|er|ere|re)?"
_RANKED = ("siecle", "republique", "arrondissement")
# Other ways to write what comes with a number.
_REWRITES = Substitutions(
    (r"(?i)\bn ?° ?(?=\d)|\bnum[ée]ro (?=\d)", ""),
    (r"(?i)\bmoins (?=\d)|^- (?=\d)", "-"),
    (r"^\+(?=\d)", ""),
    (r"(?i)(?<=\d) (?=i?[eè]me\b|er\b)", ""),
    (r"(?i)(?:[àa] l'|par )(?=heure|seconde)", ""),
    (r"\b(\d\d?):(\d\d)\b", r"\1 h \2"),
    (r"(?i)(?<=\d) ?h ?00\b", " h"),
    (r"\b(1\d|20)(\d\d)-(\d\d)\b(?!-)", r"\1\2-\1\3"),
    (r"(?i)° ?C\b", " degré celsius"),
    (r"(?i)° ?F\b", " degré fahrenheit"),
    (r"(?i)(?<![a-z])kmh\b", "km h"),
    (r"(?i)(?<![a-z])([kc]?m)[2²]", r"\1 carré"),
    (r"(?i)(?<![a-z])([kc]?m)[3³]", r"\1 cube"),
    (r"(?<=\d) ?[x×] ?(?=\d)", " fois "),
)
_DATE = r"\b([0-3]?\d)[/.-](0?[1-9]|1[0-2])[/.-](\d{4})\b|\b([0-3]?\d)/(0[1-9])\b"

_FRACTIONS = {"demi": "2", "moitie": "2", "tiers": "3", "quart": "4", "quarts": "4"}
_WORD = r"[^\W\d_]{2,}"

_SPELLING = (
    r"orthograph|\bgraphie|\bepel|\bs ecri(?:t|vent|re)\b|\becri(?:t on|vez|riez)\b|comment ecrire|sans faute"
    r"|(?:bien|correctement) ecrit|ecrite?s? correctement|(?:bonne|correcte) ecriture|ecriture correcte"
    r"|\bpluriel\b|\bfeminin d[eu]\b|\bconjug(?:u|aison)|participe passe|\bsubjonctif|passe simple|\bhomo[np][yh]"
    r"|\banagramme|\ben chiffres? (?:romain|arabe)|toutes lettres"
)
_ASKED_FOR = r"\b(?:quel(?:le)?(?: est (?:le nom )?\w+)?|s appelle \w+|se nomme \w+) (\w+) ?(\w*)"
_HOW_MANY = r"\bcombien (?:de |d )(\w+)"
_TRADE = r"(?!ancien|couleur).{3,}(?:eur|euse|rice|iste|ien|ienne|logue)"


class Spellings(NamedTuple):
    """A text as typed, then with less and less of its case, article and accents."""

    typed: str
    lower: str
    no_article: str
    no_accents: str
    plainest: str
    """With neither article nor accents."""


@dataclass(frozen=True, slots=True)
class ParsedAnswer:
    """A text, ready to be compared."""

    text: str
    spellings: Spellings
    terms: tuple[Term, ...]
    numbers: tuple[Decimal, ...]
    words: tuple[str, ...]
    """The terms that are words, unaccented."""
    run_together: tuple[str, ...]
    """Its words with no spaces, with and without the small ones."""
    opening: str
    """The article or preposition that it starts with."""
    before_christ: bool


@lru_cache(maxsize=1 << 16)
def spellings(text: str) -> Spellings:
    if not text.isascii():
        text = composed(text).translate(_TYPOGRAPHY)
    typed = " ".join(text.split())
    lower = typed.lower()
    no_article = pattern(_OPENING).sub("", lower)
    plainest = unaccented(no_article)
    if "." in plainest:
        plainest = pattern(r"(?<=\d)\.(?=\d)").sub(",", plainest)
    return Spellings(typed, lower, no_article, unaccented(lower), plainest)


@lru_cache(maxsize=1 << 16)
def parse(text: str) -> ParsedAnswer:
    """An answer or a choice, ready to be compared."""
    forms = spellings(text)
    opening = forms.lower[: len(forms.lower) - len(forms.no_article)].strip('"«“ ')
    body = pattern(_OPENING).sub("", forms.typed) if opening else forms.typed
    # In "un million", "un" is no article.
    if opening[-3:].strip() in ("un", "une") and NUMBER_WORDS.get(forms.plainest.split()[0], 0) >= 1000:
        body = f"un {body}"
    era = pattern(_ERA).search(body, 1)
    if era:
        body = body.replace(era[0], "")
    found = _terms(pattern(_TOKEN).findall(_rewritten(body)))
    before_christ = bool(era and era[1])
    if before_christ:
        found = [-term if isinstance(term, Decimal) else term for term in found]
    terms = _without_small_words(found)
    kept_words = [term for term in terms if isinstance(term, str)]
    all_words = "".join(term for term in found if isinstance(term, str)).replace("'", "")
    together = ("".join(kept_words), all_words, (opening + all_words).replace("'", "").replace(" ", ""))
    return ParsedAnswer(
        text=forms.typed,
        spellings=forms,
        terms=terms,
        numbers=tuple(term for term in terms if isinstance(term, Decimal)),
        words=tuple(map(unaccented, kept_words)),
        run_together=tuple(dict.fromkeys(together)),
        opening=opening,
        before_christ=before_christ,
    )


def _without_small_words(terms: Sequence[Term]) -> tuple[Term, ...]:
    """The last term always stays, and so does a link that comes first."""
    kept = []
    for index, term in enumerate(terms):
        is_small = term in FILLERS or (index > 0 and term in LINKS)
        if not is_small or index == len(terms) - 1:
            kept.append(term)
    return tuple(kept)


def _rewritten(text: str) -> str:
    """With dates, times and units each written in one way."""
    if "pour" in text.lower():
        text = pattern(r"(?i)(?<=\S )pour ?cent\b").sub("%", text)
    if not pattern(r"[\d°²³]").search(text):
        return text
    return _REWRITES.apply(pattern(_DATE).sub(_date_in_words, text))


def _date_in_words(date: re.Match[str]) -> str:
    day, month, year = date[1] or date[4], date[2] or date[5], date[3] or ""
    return f"{day} {MONTHS[int(month) - 1]} {year}"


def _terms(tokens: list[str]) -> list[Term]:
    plain = [unaccented(token) for token in tokens]
    terms: list[Term] = []
    at = 0
    while at < len(tokens):
        word, end = plain[at], at + 1
        term: Term
        if tokens[at].lstrip("-")[:1].isdecimal():
            term, end = spelt_number(plain, end, _digits(tokens[at]))
        elif word in NUMBER_WORDS and (word not in ("un", "une") or end == len(tokens) or plain[end] in NUMBER_WORDS):
            term, end = spelt_number(plain, at)
        elif word[:1] in "ivx" and (value := _numeral(tokens[at], plain[end : end + 1], first=at == 0)):
            term = Decimal(value)
        elif terms and (isinstance(terms[-1], Decimal) or terms[-1] in UNITS) and (unit := unit_of(word)):
            term = unit
        else:
            term = SYNONYMS.get(word) or tokens[at].lower()
        _append(terms, term)
        at = end
    return terms


def _append(terms: list[Term], term: Term) -> None:
    """Add a term, unless it completes the ones before it: `moins dix`, `un virgule cinq`."""
    if isinstance(term, Decimal) and terms[-1:] == ["moins"]:
        terms[-1] = -term
    elif isinstance(term, Decimal) and terms[-1:] == ["virgule"] and len(terms) > 1:
        whole = Decimal(1) if terms[-2] == "un" else terms[-2]
        decimals = f"{whole}.{term}"
        if pattern(r"-?\d+\.\d+").fullmatch(decimals):
            terms[-2:] = [Decimal(decimals)]
        else:
            terms.append(term)
    else:
        terms.append(term)


def unit_of(word: str) -> str | None:
    """The one name of a unit that has several."""
    if word not in UNITS and len(word) > 2:
        word = word.removesuffix("s")
    return UNITS.get(word)


def _digits(token: str) -> Decimal:
    digits = pattern(r"\D+$").sub("", token)
    if pattern(r"-?[1-9]\d{0,2}(?:[ .']\d{3})+(?:,\d+)?").fullmatch(digits):
        digits = digits.replace(".", "")
    whole, _, decimals = digits.replace(" ", "").replace("'", "").replace(",", ".").partition(".")
    return Decimal(f"{whole}.{decimals.replace('.', '')}")


def _numeral(token: str, following: list[str], *, first: bool) -> int | None:
    """A Roman numeral up to XXXIX. Larger ones look like words and initials: see `with_hidden_numbers`."""
    match = pattern(_NUMERAL).fullmatch(unaccented(token))
    if not match or (match[2] in ("er", "ere", "re") and match[1] != "i"):
        return None
    is_initial = first and len(token) == 1 and bool(following)
    is_word = match[0] in ("vie", "ire") and token not in ("VIe", "Ire")
    if (is_initial or is_word) and set(following).isdisjoint(_RANKED):
        return None
    return roman(match[1])


def with_hidden_numbers(answer: ParsedAnswer, *, shortest_numeral: int) -> Iterator[ParsedAnswer]:
    """The text with `un` or `aucun` as a count, `seconde` as a rank, `quart` as a fraction or `MCM` as a numeral."""
    if answer.opening.rpartition(" ")[2] in ("un", "une"):
        yield parse(f"1 {answer.spellings.no_article}")
    if answer.terms in (("aucun",), ("aucune",)):
        yield parse("0")
    if answer.terms[:1] == ("seconde",) and len(answer.terms) > 1:
        yield parse(" ".join(["2", *map(str, answer.terms[1:])]))
    if not answer.words:
        return
    last = answer.words[-1]
    if last in _FRACTIONS:
        numerator = answer.terms[:-1] or [1]
        yield parse(" ".join([*map(str, numerator), _FRACTIONS[last]]))
    if not answer.numbers and len(last) >= shortest_numeral and (value := roman(last)):
        yield parse(" ".join([*answer.words[:-1], str(value)]))


def with_number_words_mended(written: ParsedAnswer) -> ParsedAnswer:
    """`quatorse` read as `quatorze`."""
    return parse(pattern(_WORD).sub(lambda word: number_word_meant(word[0]), written.spellings.no_accents))


@dataclass(frozen=True, slots=True)
class Clues:
    """All of a card but its right answers."""

    text: str = ""
    wrong: Sequence[str] = ()

    @property
    def words(self) -> frozenset[str]:
        """Its words in the singular, and the units that it names."""
        return _words_of(self.text)

    @property
    def is_about_spelling(self) -> bool:
        return bool(pattern(_SPELLING).search(_plain(self.text)))

    @property
    def counted(self) -> str:
        """The `cordes` of `Combien de cordes… ?`; empty for any other question."""
        asked = pattern(_HOW_MANY).search(_plain(self.text))
        return asked[1] if asked else ""

    @property
    def asks_for_a_person(self) -> bool:
        """`Qui a peint... ?`, `Quel célèbre acteur... ?`, or people among the wrong choices."""
        if any(len(name) > 1 and name[0] in FIRST_NAMES for name in map(words, self.wrong)):
            return True
        if pattern(r"(?i)(?:^|, )(?:\w+ )?qui\b").search(self.text):
            return True
        asked = pattern(_ASKED_FOR).search(_plain(self.text))
        return asked is not None and any(word in PEOPLE or pattern(_TRADE).fullmatch(word) for word in asked.groups())


@lru_cache(maxsize=1 << 12)
def _plain(question: str) -> str:
    return " ".join(words(question))


@lru_cache(maxsize=1 << 12)
def _words_of(question: str) -> frozenset[str]:
    said = _plain(question).split()
    units = (unit_of(word) for word in said if len(word) > 1)
    return frozenset([*map(singular, said), *filter(None, units)])
