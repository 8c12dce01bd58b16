"""A written answer against one text of the card, term by term."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import IntEnum

from pipeline.files.spelling import keyword, unaccented
from pipeline.problems import Phrase
from pipeline.referee.judge import messages
from pipeline.referee.judge.parsing import (
    Clues,
    ParsedAnswer,
    Term,
    parse,
    with_hidden_numbers,
    with_number_words_mended,
)
from pipeline.referee.judge.spelling import Gap, gap, initials, singular
from pipeline.referee.judge.vocabulary import (
    FIRST_NAMES,
    KINDS,
    MONTHS,
    NEGATIONS,
    SCALES,
    SIGNS,
    SUBUNITS,
    UNIT_NAMES,
    UNITS,
)

_PARTICLES = frozenset({"de", "du", "da", "di", "del", "van", "von", "der", "le", "la", "mac", "ben"})
_NOT_FIRST_NAMES = KINDS | {"saint", "sainte", "san", "santa", "new", "los", "las", "pere", "mere"}


class Grade(IntEnum):
    """From no likeness to the same meaning. `ENOUGH` and above is right."""

    NONE = 0
    DOUBTFUL = 1
    ENOUGH = 2
    MISSPELT = 3
    PLURAL = 4
    SAME = 5


@dataclass(frozen=True, slots=True)
class Likeness:
    """A grade and what earned it."""

    grade: Grade
    reason: Phrase


def _unlike(reason: Phrase) -> Likeness:
    return Likeness(Grade.NONE, reason)


def doubtful(reason: Phrase) -> Likeness:
    return Likeness(Grade.DOUBTFUL, reason)


def _enough(reason: Phrase) -> Likeness:
    return Likeness(Grade.ENOUGH, reason)


_OF_GAP = {
    Gap.NONE: Likeness(Grade.SAME, messages.SAME_WORDS),
    Gap.PLURAL: Likeness(Grade.PLURAL, messages.PLURAL),
    Gap.BY_EAR: Likeness(Grade.MISSPELT, messages.BY_EAR),
    Gap.SLIP: Likeness(Grade.MISSPELT, messages.SLIP),
    Gap.CLOSE: doubtful(messages.CLOSE),
    Gap.FAR: _unlike(messages.OTHER_ANSWER),
}

_SAME_NUMBER = Likeness(Grade.SAME, messages.SAME_NUMBER)
_OTHER_ANSWER = _unlike(messages.OTHER_ANSWER)


def likeness(written: ParsedAnswer, expected: ParsedAnswer, clues: Clues) -> Likeness:
    """The best that can be said for `written`, had `expected` been the answer."""
    if not written.terms or not expected.terms:
        return _OTHER_ANSWER
    if _same_quantity(written, expected):
        return _SAME_NUMBER
    if written.numbers == expected.numbers:
        return _by_words(written, expected, clues)
    pairs = [(other, expected) for other in with_hidden_numbers(written, shortest_numeral=1)]
    pairs += [(written, other) for other in with_hidden_numbers(expected, shortest_numeral=3)]
    for one, other in pairs:
        if one.numbers == other.numbers:
            return _by_words(one, other, clues)
        if _same_quantity(one, other):
            return _SAME_NUMBER
    if expected.numbers and written.words:
        mended = with_number_words_mended(written)
        if mended.numbers == expected.numbers:
            found = _by_words(mended, expected, clues)
            return _OF_GAP[Gap.BY_EAR] if found.grade > Grade.MISSPELT else found
    if any(one.numbers and other.numbers and one.words == other.words for one, other in pairs):
        return _unlike(messages.OTHER_NUMBER)
    return _with_other_numbers(written, expected)


def _by_words(written: ParsedAnswer, expected: ParsedAnswer, clues: Clues) -> Likeness:
    """The numbers, if there are any, are the same."""
    if written.numbers and written.terms == expected.terms:
        return _SAME_NUMBER
    distance = _whole_gap(written, expected)
    if distance is Gap.SLIP and expected.text.isupper() and len(expected.words) == 1:
        return _OF_GAP[Gap.CLOSE]  # Every letter of an acronym counts.
    if distance <= Gap.SLIP:
        return _OF_GAP[distance]
    if named := _name_likeness(written, expected, clues):
        return named
    return _by_leftovers(written, expected, clues, distance)


def _by_leftovers(written: ParsedAnswer, expected: ParsedAnswer, clues: Clues, distance: Gap) -> Likeness:
    """By the terms that only one side has. `distance` is the gap between the whole texts."""
    extra, missing, worst = _leftovers(written.terms, expected.terms)
    if len(missing) == len(expected.terms) or (extra and missing):
        if written.numbers and {*extra, *missing} <= UNIT_NAMES:
            return _unlike(messages.OTHER_UNIT)
        return _OF_GAP[distance]
    longer, shorter = (written, expected) if extra else (expected, written)
    odd = [unaccented(str(term)) for term in extra or missing]
    if NEGATIONS.intersection(odd):
        return _unlike(messages.OPPOSITE)
    if odd and SIGNS.issuperset(odd) and longer.terms[0] not in SIGNS:
        return _unlike(messages.OTHER_SIGN)
    if worst > Gap.SLIP:
        return _OF_GAP[Gap.CLOSE if len(odd) < 2 else distance]
    if not odd:
        if _is_list(written) and _is_list(expected) and "ordre" not in clues.words:
            return _enough(messages.SAME_WORDS)
        return doubtful(messages.OTHER_ORDER)
    if _go_without_saying(odd, shorter, clues):
        return _enough(messages.ESSENTIAL)
    return doubtful(messages.PART if missing else messages.MORE)


def _is_list(answer: ParsedAnswer) -> bool:
    return " et " in answer.spellings.lower or "," in answer.text


def _whole_gap(written: ParsedAnswer, expected: ParsedAnswer) -> Gap:
    """Word for word, or with the spaces left out."""
    if any(unaccented(a) == unaccented(b) for a in written.run_together for b in expected.run_together):
        return Gap.NONE
    if len(written.terms) == len(expected.terms):
        letters = len(expected.run_together[0]) + 4 * len(expected.numbers)
        gaps = [_term_gap(a, b, letters - len(str(b))) for a, b in zip(written.terms, expected.terms, strict=True)]
        if gaps.count(Gap.SLIP) > 1:
            gaps.append(Gap.CLOSE)
        return max(gaps)
    if abs(len(written.run_together[-1]) - len(expected.run_together[-1])) > 6:
        return Gap.FAR
    if SIGNS.intersection(written.words) != SIGNS.intersection(expected.words):
        return Gap.FAR
    distance = min(gap(a, b) for a in written.run_together for b in expected.run_together)
    # A whole word more or less, as in "Vitamine" for "Vitamine C", is no slip.
    is_part = set(written.words) < set(expected.words) or set(expected.words) < set(written.words)
    return Gap.FAR if is_part or (distance is Gap.CLOSE and written.numbers) else distance


def _term_gap(written: Term, expected: Term, context: int = 0) -> Gap:
    if isinstance(written, Decimal) or isinstance(expected, Decimal):
        return Gap.NONE if written == expected else Gap.FAR
    if expected in UNIT_NAMES and written not in UNITS:
        return min(gap(written, name, context=context) for name, unit in UNITS.items() if unit == expected)
    if written != expected and any(written in kind and expected in kind for kind in (UNITS, MONTHS)):
        return Gap.FAR
    return gap(written, expected, context=context)


def _leftovers(written: Sequence[Term], expected: Sequence[Term]) -> tuple[list[Term], list[Term], Gap]:
    """The terms of each side that the other lacks, and the widest gap between those that pair up."""
    extra = list(written)
    missing = []
    worst = Gap.NONE
    for term in expected:
        gaps = [_term_gap(mine, term) for mine in extra]
        distance = min(gaps, default=Gap.FAR)
        if distance is Gap.FAR:
            missing.append(term)
        else:
            worst = max(worst, distance)
            del extra[gaps.index(distance)]
    return extra, missing, worst


def _go_without_saying(odd: list[str], shorter: ParsedAnswer, clues: Clues) -> bool:
    """Whether words that only one side has add nothing: a unit, a kind of thing, or words of the question."""
    asked = clues.words
    if all(singular(word) in asked for word in odd):
        return True
    if shorter.numbers and UNIT_NAMES.issuperset(odd):
        if shorter.words:
            return odd == ["celsius"]
        unit = odd[0]
        asks_for_another_unit = any(unit in scale and asked.intersection(scale) - {unit} for scale in SCALES)
        return not asks_for_another_unit
    if not asked or not shorter.words:
        return False
    kinds_asked_for = (asked & KINDS) - {"pays"}
    return len(odd) == 1 and odd[0] in KINDS and not kinds_asked_for


def _same_quantity(written: ParsedAnswer, expected: ParsedAnswer) -> bool:
    """`2 km` and `2 000 m`, or `1 h 30` and `90 minutes`."""
    amount = quantity(written)
    return amount is not None and amount == quantity(expected)


def quantity(text: ParsedAnswer) -> tuple[int, Decimal] | None:
    """Its scale, and how many of that scale's smallest unit."""
    match text.terms:
        case (Decimal() as number, str(unit)):
            parts = [(number, unit)]
        case (Decimal() as number, str(unit), Decimal() as rest) if unit in SUBUNITS:
            parts = [(number, unit), (rest, SUBUNITS[unit])]
        case (Decimal() as number, str(unit), Decimal() as rest, str(smaller)):
            parts = [(number, unit), (rest, smaller)]
        case (Decimal() as number, str(unit), "demi" | "demie"):
            parts = [(number + Decimal("0.5"), unit)]
        case _:
            return None
    for kind, scale in enumerate(SCALES):
        sizes = [scale.get(unit, 0) for _, unit in parts]
        if all(sizes) and sizes == sorted(set(sizes), reverse=True):
            return kind, sum((number * scale[unit] for number, unit in parts), Decimal(0))
    return None


def _with_other_numbers(written: ParsedAnswer, expected: ParsedAnswer) -> Likeness:
    """Never right. A doubt only where a number is left out, added or shortened, and none is contradicted."""
    if len(written.numbers) == len(expected.numbers):
        era = written.before_christ != expected.before_christ
        pairs = zip(written.numbers, expected.numbers, strict=True)
        shortened = all(a == b or (era and a == -b) or _is_short_year(a, b) or _is_short_year(b, a) for a, b in pairs)
        if shortened and written.words == expected.words:
            return doubtful(messages.PART)
        return _unlike(messages.OTHER_NUMBER)
    extra, missing, _ = _leftovers(written.terms, expected.terms)
    if not (extra and missing) and not NEGATIONS.intersection(extra):
        return doubtful(messages.MORE if extra else messages.PART)
    # "Huut" is no number, but may be a try at "Huit".
    mine, theirs = written.spellings.plainest, expected.spellings.plainest
    if not any(map(str.isdigit, mine + theirs)) and gap(mine, theirs, context=len(theirs)) <= Gap.SLIP:
        return doubtful(messages.CLOSE)
    return _unlike(messages.OTHER_NUMBER if written.numbers and expected.numbers else messages.OTHER_ANSWER)


def _is_short_year(short: Decimal, year: Decimal) -> bool:
    return 1700 < year < 2000 and short >= 10 and year % 100 == short


def _name_likeness(written: ParsedAnswer, expected: ParsedAnswer, clues: Clues) -> Likeness | None:
    """None unless a person is expected, and part of the name was written."""
    if written.numbers:
        return None
    name = _name(expected, clues)
    if name is None:
        return None
    given, surnames = name
    said = written.words
    for surname in surnames:
        for cut in range(len(said)):
            if _same_name(said[cut:], surname):
                return _with_first_name(said[:cut], given)
            if cut and _same_name(said[:cut], surname):
                return _with_first_name(said[cut:], given)
    return doubtful(messages.FIRST_NAME) if _same_name(said, given) else None


def _name(expected: ParsedAnswer, clues: Clues) -> tuple[tuple[str, ...], list[tuple[str, ...]]] | None:
    """The first names, and the surname with and without its particle."""
    parts = expected.text.split()
    if expected.opening or expected.numbers or not 2 <= len(parts) <= 4 or not expected.words:
        return None
    if not all(part.removeprefix("d'")[:1].isupper() or part in _PARTICLES for part in parts):
        return None
    first = expected.words[0]
    if first in _NOT_FIRST_NAMES or not (first in FIRST_NAMES or clues.asks_for_a_person):
        return None
    start = _surname_start(parts)
    surname = parse(" ".join(parts[start:]))
    surnames = [surname.words, (keyword(surname.text),)]
    if parts[start] in _PARTICLES:
        surnames += [parse(parts[-1]).words, (keyword("".join(parts[start + 1 :])),)]
    return parse(" ".join(parts[:start])).words, surnames


def _surname_start(parts: Sequence[str]) -> int:
    """At the first particle, or else at the last word; but one sooner for `Saint Laurent` or `Davis Jr`."""
    particles = [index for index in range(1, len(parts)) if parts[index].lower() in _PARTICLES]
    start = particles[0] if particles else len(parts) - 1
    if unaccented(parts[start - 1]) == "saint" or parts[start].lower() in ("jr", "jr.", "junior"):
        return start - 1
    return start


def _with_first_name(said: tuple[str, ...], given: tuple[str, ...]) -> Likeness | None:
    if initials(given).startswith("".join(said)) or _same_name(said, given):
        return _enough(messages.SURNAME)
    if all(word in KINDS for word in said):
        return _enough(messages.SURNAME)
    if set(said) & set(given) and (set(said) < set(given) or set(given) < set(said)):
        return doubtful(messages.CLOSE)
    if len(said) == 1 and len(given) == 1 and given[0].startswith(said[0]):
        return doubtful(messages.CLOSE)
    is_a_name = all(word in FIRST_NAMES or len(word) == 1 for word in said)
    return _unlike(messages.OTHER_PERSON) if is_a_name else None


def _same_name(said: tuple[str, ...], name: tuple[str, ...]) -> bool:
    return bool(name) and gap("".join(said), "".join(name)) <= Gap.SLIP
