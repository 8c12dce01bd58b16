"""Reasons to ask a person about an answer that would otherwise be right."""

from pipeline.files.spelling import unaccented, words
from pipeline.problems import Message
from pipeline.referee.judge import idioms, messages
from pipeline.referee.judge.first_look import AnswerKey, Judgement, Verdict, answers_in, first_look
from pipeline.referee.judge.lexicon import is_a_word, is_french, is_in_use
from pipeline.referee.judge.parsing import ParsedAnswer, parse, unit_of
from pipeline.referee.judge.patterns import pattern
from pipeline.referee.judge.spelling import both_known, edits, is_slip, singular, sound
from pipeline.referee.judge.vocabulary import DISTINCT, KINDS, LINKS, UNIT_NAMES

_FORGIVEN = (messages.BY_EAR, messages.SLIP, messages.SURNAME, messages.ESSENTIAL)
_SHORT_NAME = 6
_CODE = r"0\d+"
_POWER = r"(?<=[0-9])[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻]+"


def caution(written: str, found: Judgement, card: AnswerKey) -> Message | None:
    """Why `written`, which was `found` right, may not be."""
    if _has_another_power(written, card):
        return messages.CLOSE(answer=card.right[0])
    if found.reason.phrase is messages.THE_ANSWER:
        return None
    said = parse(written)
    rights = [parse(right) for right in card.right]
    if _makes_another_surname(said, rights):
        return messages.CLOSE(answer=card.right[0])
    if found.reason.phrase is messages.ACCEPTED:
        return None
    if pattern(_CODE).fullmatch(card.right[0]) and not pattern(r"(?i)\b0|z[ée]ro").search(written):
        return messages.LEADING_ZEROS(answer=card.right[0])
    if found.reason.phrase not in _FORGIVEN:
        return None
    known = {singular(word) for right in rights for word in right.words}
    added = [word for word in said.words if singular(word) not in known]
    if found.reason.phrase is messages.ESSENTIAL and idioms.REVERSALS.intersection(said.words) - set(rights[0].words):
        return messages.MORE(answer=card.right[0])
    if said.numbers and (_has_another_unit(said, added, card) or _counts_something_else(said, added, card)):
        return messages.UNASKED_UNIT()
    if _has_a_second_answer(said, rights, card):
        return messages.TWO_ANSWERS()
    if _is_a_compound(said, added, card):
        return messages.MORE(answer=card.right[0])
    if added and len(said.words) == 1 and _has_another_gender(said, rights):
        return messages.CLOSE(answer=card.right[0])
    for word in added:
        if singular(word) not in card.clues.words and _may_be_another_word(word, said, rights):
            return messages.OTHER_WORD(word=word)
    return None


def _has_another_unit(said: ParsedAnswer, added: list[str], card: AnswerKey) -> bool:
    """`18 mois` for the `18` of `À quel âge… ?`, or `km/h` where the question speaks of seconds."""
    if not card.clues.text:
        return False
    asked = card.clues.words
    implied = {unit for word, unit in idioms.IMPLIED_UNITS.items() if word in asked}
    return bool(UNIT_NAMES.intersection(added) - asked - implied - idioms.COUNTING_UNITS)


def _counts_something_else(said: ParsedAnswer, added: list[str], card: AnswerKey) -> bool:
    """`8 octets` for the `8` of `Combien de bits dans un octet ?`: the question has the word, but does not count it."""
    counted = card.clues.counted
    if not counted or len(added) != 1 or LINKS.intersection(words(said.spellings.plainest)):
        return False
    thing = singular(added[0])
    return thing in card.clues.words and thing not in (singular(counted), unit_of(counted))


def _has_another_power(written: str, card: AnswerKey) -> bool:
    """`10³` for `10⁻³`, or `103` for `10³`: the signs of an exponent fall with the accents."""
    digits = list(filter(str.isdigit, unaccented(written)))
    alike = [right for right in card.right if list(filter(str.isdigit, unaccented(right))) == digits]
    powers = [pattern(_POWER).findall(right) for right in alike]
    return bool(powers) and pattern(_POWER).findall(written) not in powers


def _makes_another_surname(said: ParsedAnswer, rights: list[ParsedAnswer]) -> bool:
    """`La Fontaine` is not Just Fontaine."""
    person = rights[0]
    if said.opening not in ("le", "la") or person.opening or len(person.words) < 2:
        return False
    if any(said.spellings.no_accents in right.spellings.no_accents for right in rights):
        return False
    is_a_name = all(part[:1].isupper() for part in person.text.split())
    return is_a_name and person.words[0] not in idioms.NOT_FIRST_NAMES and said.words == person.words[-1:]


def _has_a_second_answer(said: ParsedAnswer, rights: list[ParsedAnswer], card: AnswerKey) -> bool:
    """A word of the question is no filler in `l'étrier et le marteau`, nor where it is a wrong choice."""
    for choice in map(parse, card.clues.wrong):
        its_own = set(choice.terms).difference(*(right.terms for right in rights))
        if its_own and set(choice.terms) <= set(said.terms):
            return True
    joined = rf"{idioms.ALTERNATIVE}|\bet\b|/"
    if not pattern(joined).search(said.spellings.lower) or said.numbers:
        return False
    parts = answers_in(said.text)
    if any(len(answers_in(right.text)) >= len(parts) for right in rights):
        return False
    return any(first_look(part, card).verdict is not Verdict.RIGHT for part in parts)


def _is_a_compound(said: ParsedAnswer, added: list[str], card: AnswerKey) -> bool:
    """A kind of thing that comes last makes another thing: `étoile de mer`."""
    last = said.words[-1] if said.words else ""
    return len(said.words) > 1 and last in added and last in KINDS and singular(last) not in card.clues.words


def _has_another_gender(said: ParsedAnswer, rights: list[ParsedAnswer]) -> bool:
    """`Le Louvre` is no slip for `Une louve`."""
    mine, theirs = (idioms.GENDERS.get(text.opening.rpartition(" ")[2]) for text in (said, rights[0]))
    return len(rights[0].words) == 1 and None not in (mine, theirs) and mine != theirs


def _may_be_another_word(word: str, said: ParsedAnswer, rights: list[ParsedAnswer]) -> bool:
    """`blason` is one letter from `basson`, and no slip. Among other words, one that sounds the same is."""
    meant = [term for right in rights for term in right.terms if isinstance(term, str)]
    if not meant or len(word) < 3 or (len(said.terms) > 1 and word in idioms.TITLES | UNIT_NAMES):
        return False
    for right in rights:
        if len(right.words) != len(said.words) and (word in right.spellings.no_accents or _sound_alike(said, right)):
            return False
    nearest = min(meant, key=lambda term: edits(word, unaccented(term)))
    as_written = next(str(term) for term in said.terms if unaccented(str(term)) == word)
    sounds_the_same = sound(as_written) == sound(nearest) or sound(word) == sound(unaccented(nearest))
    if not sounds_the_same and _is_as_near_another_name(word, unaccented(nearest)):
        return True
    if len(said.terms) > 1:
        return not sounds_the_same and is_in_use(word)
    if sounds_the_same:
        return is_in_use(word)
    if is_a_word(word):
        return True
    if not is_slip(word, unaccented(nearest)):
        return False
    # A slip of the hand adds no accent.
    adds_an_accent = nearest.isascii() and not as_written.isascii()
    return adds_an_accent or _could_be_another_name(word, unaccented(nearest))


def _could_be_another_name(word: str, meant: str) -> bool:
    """Short names are too many for any list, and one letter makes another: Angers and Anvers, Alès and Arles."""
    if len(meant) > _SHORT_NAME or is_french(meant):
        return False
    if len(word) != len(meant):
        return len(word) < len(meant) < _SHORT_NAME
    changed = [pair for pair in zip(word, meant, strict=True) if pair[0] != pair[1]]
    return len(changed) == 1 and len({letter in "aeiouy" for letter in changed[0]}) == 1


def _sound_alike(said: ParsedAnswer, right: ParsedAnswer) -> bool:
    """With their spaces left out: `bonne mine` and `Bonemine`."""
    return any(sound(one) == sound(other) for one in said.run_together for other in right.run_together)


def _is_as_near_another_name(word: str, meant: str) -> bool:
    """`Isrlande` lies between two countries."""
    if meant not in DISTINCT:
        return False
    return any(both_known(name, meant) and edits(word, name) <= edits(word, meant) for name in DISTINCT)
