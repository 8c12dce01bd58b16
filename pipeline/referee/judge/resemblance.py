"""What is far from an answer letter for letter, and yet means it or may: several slips, initials, a short form."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from pipeline.files.spelling import unaccented, words
from pipeline.referee.judge import idioms, messages
from pipeline.referee.judge.comparing import Grade, Likeness, doubtful
from pipeline.referee.judge.lexicon import is_a_word, is_french, is_in_use
from pipeline.referee.judge.parsing import Clues, ParsedAnswer
from pipeline.referee.judge.patterns import pattern
from pipeline.referee.judge.spelling import Gap, both_known, edits, gap, initials, is_slip, singular, sound
from pipeline.referee.judge.vocabulary import FIRST_NAMES, NEGATIONS, SIGNS

_UNLIKE = Likeness(Grade.NONE, messages.OTHER_ANSWER)
_BY_EAR = Likeness(Grade.MISSPELT, messages.BY_EAR)
_FEWEST_SOUNDS = 3
_LONG_WORD = 9
_FEWEST_INITIALS = 3
_LETTERS_SHARED = 0.7
_NEGATIONS_AND_SIGNS = NEGATIONS | SIGNS


def resemblance(written: ParsedAnswer, expected: ParsedAnswer, clues: Clues) -> Likeness:
    """The best that can be said for `written` by a lenient ear."""
    if not _are_comparable(written, expected):
        return _UNLIKE
    found = [*_as_a_whole(written, expected, clues), _shared_word(written, expected, clues)]
    return max(found, key=lambda likeness: likeness.grade)


def surely_resembles(written: ParsedAnswer, expected: ParsedAnswer, clues: Clues) -> bool:
    """Whether the resemblance needs no person. The ear is slow, so most of the letters must be those of the answer."""
    letters = set("".join(written.words))
    shared = letters.intersection(expected.spellings.no_accents)
    if len(shared) < _LETTERS_SHARED * len(letters) or not _are_comparable(written, expected):
        return False
    return any(found.grade >= Grade.ENOUGH for found in _as_a_whole(written, expected, clues))


def _are_comparable(written: ParsedAnswer, expected: ParsedAnswer) -> bool:
    """Both have words, and neither a negation, a sign nor a number that was written sets them apart."""
    if not written.words or not expected.words or _marks(written) != _marks(expected):
        return False
    return not written.numbers or written.numbers == expected.numbers


def _as_a_whole(written: ParsedAnswer, expected: ParsedAnswer, clues: Clues) -> Iterator[Likeness]:
    """By its sound, by its initials and as a short form. What lacks the answer's number is none of these."""
    if written.numbers == expected.numbers:
        yield from (_by_ear(said, meant) for said, meant in _pairings(written, expected, clues))
        yield _by_initials(written, expected)
        yield _shortened(written, expected, clues)


def _marks(answer: ParsedAnswer) -> frozenset[str]:
    return _NEGATIONS_AND_SIGNS.intersection(answer.words)


def _terms(answer: ParsedAnswer) -> list[str]:
    """Its words, with their accents."""
    return [term for term in answer.terms if isinstance(term, str)]


def _pairings(written: ParsedAnswer, expected: ParsedAnswer, clues: Clues) -> Iterator[tuple[list[str], list[str]]]:
    """The words to compare: all of them, then without those that the player need not write."""
    said, meant = _terms(written), _terms(expected)
    yield said, meant
    mine, theirs = words(written.spellings.no_article), words(expected.spellings.no_article)
    if len(mine) != len(theirs):
        yield ["".join(said)], ["".join(meant)]
        yield ["".join(mine)], ["".join(theirs)]
    if len(said) == 1 and not written.opening:
        for run_together in expected.run_together:
            yield said, [run_together]
    article = pattern(idioms.GLUED_ARTICLE).match(said[0])
    if article and not written.opening and expected.opening.startswith(article[0][0]):
        yield [said[0][article.end() :], *said[1:]], meant
    needed = [word for word in meant if singular(unaccented(word)) not in clues.words]
    if needed and needed != meant:
        yield said, needed
    if len(meant) > 1 and len(said) == 1 and expected.words[0] in FIRST_NAMES and not expected.opening:
        yield said, meant[-1:]


def _by_ear(said: list[str], meant: list[str]) -> Likeness:
    if len(said) != len(meant):
        return _UNLIKE
    found = _BY_EAR
    for one, other in zip(said, meant, strict=True):
        grade = _word_by_ear(one, other, alone=len(said) == 1)
        if grade is Grade.NONE:
            return _UNLIKE
        if grade is Grade.DOUBTFUL:
            found = doubtful(messages.SOUNDS_LIKE)
    return found


def _word_by_ear(said: str, meant: str, *, alone: bool) -> Grade:
    one, other = unaccented(said), unaccented(meant)
    if singular(one) == singular(other):
        return Grade.SAME
    if both_known(one, other) or min(len(one), len(other)) < 2 or abs(len(one) - len(other)) > 2 + len(other) // 3:
        return Grade.NONE
    heard = _rough_sound(said)
    readings = _readings(meant)
    # A child sounds the last letter that it writes.
    tries = {heard, _rough_sound(one + "e")}
    distance = min(edits(mine, reading) for mine in tries for reading in readings)
    sounds = len(readings[0])
    if distance == 0:
        in_french = not tries.isdisjoint((readings[0], _rough_sound(meant + "e")))
        is_telling = not alone or (sounds >= _FEWEST_SOUNDS and not is_a_word(said))
        is_sure = is_telling and (in_french or not is_french(meant))
        return Grade.MISSPELT if is_sure else Grade.DOUBTFUL
    if not alone and gap(said, meant) <= Gap.SLIP:
        return Grade.MISSPELT
    distance = min(distance, edits(one, other))
    same_consonants = any(_consonants(heard) == _consonants(reading) for reading in readings)
    most = (sounds + 1) // 4
    if same_consonants and sounds > 4:
        most += 1
    if distance > most or (distance > 1 and heard[:1] != readings[0][:1]) or is_in_use(said):
        return Grade.NONE
    # Real names differ at their ends far more than in their middles: Valence and Valencia, Ambert and Lambert.
    same_ends = any(heard[:1] == reading[:1] and heard[-1:] == reading[-1:] for reading in readings)
    is_sure = distance == 1 and same_ends and same_consonants and len(other) >= _LONG_WORD
    return Grade.MISSPELT if is_sure else Grade.DOUBTFUL


def _consonants(key: str) -> str:
    return pattern("[aeiou]").sub("", key)


@lru_cache(maxsize=1 << 14)
def _rough_sound(word: str) -> str:
    return idioms.ROUGH_SOUNDS.apply(sound(idioms.ROUGH_SPELLINGS.apply(word)))


@lru_cache(maxsize=1 << 12)
def _readings(word: str) -> list[str]:
    """Its sound as a French word, then with one or two of its spellings read in a foreign way."""
    rules = [(pattern(letters), read) for letters, read in idioms.FOREIGN_READINGS if pattern(letters).search(word)]
    spelt = [word, *(letters.sub(read, word) for letters, read in rules)]
    for (first, first_read), (second, second_read) in combinations(rules, 2):
        spelt.append(second.sub(second_read, first.sub(first_read, word)))
    return list(dict.fromkeys(map(_rough_sound, spelt)))


def _by_initials(written: ParsedAnswer, expected: ParsedAnswer) -> Likeness:
    """`JFK`, or `TGV` and `PDT`, whose small words may count or not."""
    letters = "".join(written.words)
    all_words = words(expected.spellings.no_article)
    if len(expected.words) < 2 or letters not in (initials(expected.words), initials(all_words)):
        return _UNLIKE
    if len(letters) < _FEWEST_INITIALS or is_a_word(letters):
        return doubtful(messages.INITIALS)
    return Likeness(Grade.ENOUGH, messages.ITS_INITIALS)


def _shortened(written: ParsedAnswer, expected: ParsedAnswer, clues: Clues) -> Likeness:
    """`Nlle-Orléans` is sure, as a whole word is left to go by. `hipo` may be short for many things."""
    needed = [word for word in expected.words if singular(word) not in clues.words]
    for meant in (expected.words, needed, expected.words[-1:], ["".join(expected.words)]):
        if len(meant) != len(written.words) or len("".join(written.words)) < _FEWEST_SOUNDS:
            continue
        pairs = [(short, full) for short, full in zip(written.words, meant, strict=True) if short != full]
        if not all(_is_short_for(short, full) for short, full in pairs):
            continue
        if _has_a_whole_word(written, needed) and all(_is_marked_as_short(short, written) for short, _ in pairs):
            return Likeness(Grade.ENOUGH, messages.ABBREVIATED)
        return doubtful(messages.SHORTENED)
    return _UNLIKE


def _has_a_whole_word(written: ParsedAnswer, needed: Sequence[str]) -> bool:
    return len(written.words) > 1 and any(len(word) > _FEWEST_SOUNDS and word in needed for word in written.words)


def _is_marked_as_short(word: str, written: ParsedAnswer) -> bool:
    """By its full stop, or by starting with letters that no one could say."""
    return f"{word}." in written.spellings.no_accents or (len(word) > 1 and _consonants(word[:3]) == word[:3])


def _is_short_for(short: str, full: str) -> bool:
    """Its start, by eye or by ear, or its first letter and some of its last: `Nlle`, `Gde`."""
    if both_known(short, full) or len(short) >= len(full):
        return False
    letters = iter(full)
    if short[0] == full[0] and short[-1] == full[-1] and _consonants(short[:3]) == short[:3]:
        return all(letter in letters for letter in short)
    heard = _rough_sound(short)
    return full.startswith(short) or (len(heard) >= _FEWEST_SOUNDS and _rough_sound(full).startswith(heard))


def _shared_word(written: ParsedAnswer, expected: ParsedAnswer, clues: Clues) -> Likeness:
    """`Saint Louis` for `Louis IX`. One word put for another, as in `Corée du Nord`, is plainly another answer."""
    given = clues.words | idioms.TITLES
    telling = [word for word in expected.words if len(word) > _FEWEST_SOUNDS and singular(word) not in given]
    shared = [word for word in telling if any(_sounds_the_same(said, word) for said in written.words)]
    if not shared:
        return _UNLIKE
    if len(written.words) == len(expected.words):
        pairs = zip(written.words, expected.words, strict=True)
        if any(said == meant and meant in shared for said, meant in pairs):
            return _UNLIKE
    return doubtful(messages.SHARED_WORD)


def _sounds_the_same(said: str, meant: str) -> bool:
    return singular(said) == singular(meant) or (len(meant) > 4 and _rough_sound(said) in _readings(meant))


def has_another_first_name(written: ParsedAnswer, expected: ParsedAnswer, clues: Clues) -> bool:
    """`Lance Armstrong` for `Neil Armstrong`, though no list holds every first name."""
    if len(written.words) != 2 or len(expected.words) != 2 or written.words[1] != expected.words[1]:
        return False
    if written.opening or expected.opening or not expected.text.istitle():
        return False
    said, meant = written.words[0], expected.words[0]
    if not (meant in FIRST_NAMES or clues.asks_for_a_person) or not idioms.NOT_FIRST_NAMES.isdisjoint((said, meant)):
        return False
    sounds_close = edits(_rough_sound(said), _rough_sound(meant)) <= len(meant) // 2
    if said in clues.words or sounds_close or meant.startswith(said):
        return False
    return written.text.istitle() or said in FIRST_NAMES or not is_a_word(said)


def is_another_word(written: ParsedAnswer, expected: ParsedAnswer) -> bool:
    """A real word that is close to the answer by chance: it neither sounds like it, nor is a slip or a part of it."""
    if len(written.terms) != 1 or len(expected.terms) != 1 or not written.words or not expected.words:
        return False
    said, meant = written.words[0], expected.words[0]
    if said in meant or meant in said or is_slip(said, meant) or _rough_sound(said) in _readings(meant):
        return False
    return is_in_use(said)
