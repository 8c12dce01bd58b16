"""A written answer, taken as it stands, against a whole card.

Logs of release 0.1 hold no verdicts, and replay by this alone. So its verdicts stay as they are: a new rule goes in
`rewording`, `resemblance` or `cautions`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from pipeline.problems import Message, Phrase
from pipeline.referee.judge import messages
from pipeline.referee.judge.comparing import Grade, Likeness, doubtful, likeness
from pipeline.referee.judge.parsing import Clues, ParsedAnswer, Spellings, parse, spellings
from pipeline.referee.judge.patterns import pattern
from pipeline.referee.judge.spelling import initials, singular, sound
from pipeline.referee.judge.vocabulary import DISTINCT

LONGEST_ANSWER = 300
"""Characters past which a text is compared letter for letter only."""
_ACCENTS_DROPPED = Spellings._fields.index("no_accents")
_BETWEEN_ANSWERS = (
    r"(?i) (?:ou(?: bien| alors| peut-[eê]tre)?|et|sinon|voire|soit|-) |[;()|?]|(?<!\d)[,/]|[,/](?!\d)|(?<=\d{4})/"
)
# "Pierre Curie" contradicts "Marie Curie", even on a card that accepts "Curie".
CONTRADICTIONS = (messages.OTHER_PERSON, messages.OTHER_NUMBER, messages.OTHER_UNIT, messages.OPPOSITE)

_SHORTEST_NAME, _FEWEST_CONSONANTS = 7, 3


class Verdict(StrEnum):
    """A doubt is left to a person."""

    RIGHT = "right"
    WRONG = "wrong"
    DOUBT = "doubt"


@dataclass(frozen=True, slots=True)
class Judgement:
    """A verdict, and its reason in a few words."""

    verdict: Verdict
    reason: Message


@dataclass(frozen=True, slots=True)
class AnswerKey:
    """The answer and then what else is accepted, with the rest of the card."""

    right: tuple[str, ...]
    clues: Clues


def first_look(written: str, card: AnswerKey, *, quick: bool = False) -> Judgement:
    """A `quick` look finds the same answers right, but may leave in doubt what is nearer to a wrong choice."""
    if len(written) > LONGEST_ANSWER:
        if written == card.right[0] and written not in card.clues.wrong:
            return Judgement(Verdict.RIGHT, messages.THE_ANSWER())
        return Judgement(Verdict.WRONG, messages.TOO_LONG())
    if not spellings(written).typed:
        return Judgement(Verdict.WRONG, messages.BLANK())
    if literal := _as_on_the_card(written, card):
        return literal
    whole = _by_meaning(parse(written), card, quick=quick)
    if whole.verdict is Verdict.RIGHT:
        return whole
    return _as_several_answers(written, card) or whole


def _as_on_the_card(written: str, card: AnswerKey) -> Judgement | None:
    """Case, accents and articles are dropped one at a time, as they may be all that tells two choices apart."""
    for level, form in enumerate(spellings(written)):
        right = _spelt(form, level, card.right)
        choice = _spelt(form, level, card.clues.wrong)
        if choice is not None:
            if right is None or level == 0:
                return Judgement(Verdict.WRONG, messages.WRONG_CHOICE(choice=choice))
            return Judgement(Verdict.DOUBT, messages.FITS_BOTH(choice=choice))
        if right is not None:
            # Capitals go without accents even in a dictation.
            if level >= _ACCENTS_DROPPED and not written.isupper() and card.clues.is_about_spelling:
                return Judgement(Verdict.DOUBT, messages.SPELLING_COUNTS())
            reason = messages.THE_ANSWER if right == card.right[0] else messages.ACCEPTED
            return Judgement(Verdict.RIGHT, reason())
    return None


def _spelt(form: str, level: int, texts: Sequence[str]) -> str | None:
    for text in texts:
        if len(text) <= LONGEST_ANSWER and spellings(text)[level] == form:
            return text
    return None


def _by_meaning(written: ParsedAnswer, card: AnswerKey, *, quick: bool = False) -> Judgement:
    best, text = _nearest_right_answer(written, card)
    if best.grade is Grade.NONE:
        return Judgement(Verdict.WRONG, best.reason())
    choices = () if quick and best.grade is Grade.DOUBTFUL else card.clues.wrong
    if rivals := _likenesses(written, choices, card.clues):
        rival, choice = max(rivals, key=lambda pair: pair[0].grade)
        if rival.grade > best.grade:
            return Judgement(Verdict.WRONG, messages.WRONG_CHOICE(choice=choice))
        if rival.grade == best.grade or (best.grade is Grade.ENOUGH and rival.reason is messages.PART):
            return Judgement(Verdict.DOUBT, messages.FITS_BOTH(choice=choice))
    if best.grade is Grade.DOUBTFUL:
        return Judgement(Verdict.DOUBT, best.reason(answer=text))
    if _spelling_counts(best, card):
        return Judgement(Verdict.DOUBT, messages.SPELLING_COUNTS())
    if best.grade < Grade.SAME and _repeats(written, parse(text), card.clues):
        return Judgement(Verdict.DOUBT, messages.IN_THE_QUESTION())
    return Judgement(Verdict.RIGHT, best.reason())


def _nearest_right_answer(written: ParsedAnswer, card: AnswerKey) -> tuple[Likeness, str]:
    found = _likenesses(written, card.right, card.clues)
    if not found:
        return Likeness(Grade.NONE, messages.OTHER_ANSWER), ""
    best, text = max(found, key=lambda pair: pair[0].grade)
    to_the_answer, _ = found[0]
    if best.reason is messages.MORE and to_the_answer.reason in CONTRADICTIONS:
        return to_the_answer, text
    if best.reason is messages.OTHER_ANSWER:
        for _, right in found:
            if reason := _hunch(written, parse(right)):
                return doubtful(reason), right
    return best, text


def _likenesses(written: ParsedAnswer, texts: Sequence[str], clues: Clues) -> list[tuple[Likeness, str]]:
    return [(likeness(written, parse(text), clues), text) for text in texts if len(text) <= LONGEST_ANSWER]


def _spelling_counts(best: Likeness, card: AnswerKey) -> bool:
    """Whether the card tests spelling: its question says so, or its wrong choices are misspellings of its answer."""
    if best.grade is Grade.ENOUGH or best.reason is messages.SAME_WORDS:
        return False
    if card.clues.is_about_spelling:
        return True
    if best.grade is Grade.SAME:
        return False
    return has_misspelt_choices(card)


def has_misspelt_choices(card: AnswerKey) -> bool:
    choices = [found for found, _ in _likenesses(parse(card.right[0][:LONGEST_ANSWER]), card.clues.wrong, Clues())]
    misspelt = any(found.grade in (Grade.MISSPELT, Grade.PLURAL) for found in choices)
    return misspelt or sum(found.reason is messages.CLOSE for found in choices) > 1


def _repeats(written: ParsedAnswer, expected: ParsedAnswer, clues: Clues) -> bool:
    """Whether the player only copied words of the question, where the answer has something more."""
    asked = clues.words
    said = set(map(singular, written.words))
    wanted = set(map(singular, expected.words))
    return not written.numbers and said <= asked and not wanted <= asked


def answers_in(written: str) -> list[str]:
    """What lies between the commas, brackets and `ou` of a text."""
    return [part for part in pattern(_BETWEEN_ANSWERS).split(spellings(written).typed) if part.strip()]


def _as_several_answers(written: str, card: AnswerKey) -> Judgement | None:
    """`Paris ou Lyon` is a doubt if one is right; `Pékin (Beijing)` is right if both are."""
    parts = answers_in(written)
    if len(parts) < 2:
        return None
    judgements = [_as_on_the_card(part, card) or _by_meaning(parse(part), card) for part in parts]
    right = [judgement for judgement in judgements if judgement.verdict is Verdict.RIGHT]
    if len(right) == len(parts):
        return right[0]
    return Judgement(Verdict.DOUBT, messages.TWO_ANSWERS()) if right else None


def _hunch(written: ParsedAnswer, expected: ParsedAnswer) -> Phrase | None:
    """A reason to ask a person about what is unlike the answer letter for letter, yet may mean it."""
    if written.numbers or expected.numbers or not written.words or not expected.words:
        return None
    if _abbreviates(written, expected) or (expected.spellings.typed[-2:].isupper() and _abbreviates(expected, written)):
        return messages.INITIALS
    return messages.SOUNDS_LIKE if _sounds_like_the_name(written, expected) else None


def _abbreviates(short: ParsedAnswer, long: ParsedAnswer) -> bool:
    """`JFK`, or `O.N.U.`."""
    return len(long.words) > 1 and "".join(short.words) == initials(long.words)


def _sounds_like_the_name(written: ParsedAnswer, expected: ParsedAnswer) -> bool:
    """A foreign name written by ear keeps its consonants, and little else: `Chekspire`."""
    said, name = written.words[-1], expected.words[-1]
    as_printed = pattern(r"\w+").findall(expected.text)
    is_capitalised = bool(as_printed) and as_printed[-1][0].isupper()
    if len(name) < _SHORTEST_NAME or not is_capitalised or (said in DISTINCT and name in DISTINCT):
        return False
    if len(written.words) > 1 and written.words[0] not in expected.words:
        return False
    heard = _consonants(name)
    return len(heard) >= _FEWEST_CONSONANTS and _consonants(said) == heard


def _consonants(word: str) -> str:
    key = sound(word.replace("tz", "t").replace("w", "v")).translate(str.maketrans("AIONzX", "nnnnss"))
    return pattern(r"(.)\1+").sub(r"\1", pattern("[aeiouQUWY]").sub("", key))
