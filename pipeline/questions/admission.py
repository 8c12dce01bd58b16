"""Which questions a deck can take, and which of those look like something that it has."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache

from pipeline.files.node import Node
from pipeline.files.spelling import unaccented, words
from pipeline.layout.messages import MISSING_GLYPH
from pipeline.problems import Message, Problem, Severity
from pipeline.questions import messages
from pipeline.questions.deck_reading import OwnLetters, read_deck
from pipeline.questions.question import SIMPLE_TEXTS, ListPlaces, Question

_IMMATERIAL = re.compile(r"""['’‘"“”«»?!…]|[.,:;](?!\d)""")
_ALIKE = 0.75
_MOST_COMPARED = 3
_PLURAL = re.compile(r"(?<=..)s$|(?<=u)x$")
_ARTICLES = frozenset(("le", "la", "les", "l", "the"))


def comparable(text: str) -> str:
    """A text without its case, accents, spaces and punctuation. Signs count: “2 + 2” is not “2 × 2”."""
    return "".join(_IMMATERIAL.sub("", unaccented(text)).split())


@lru_cache(maxsize=1 << 14)
def theme_key(theme: str) -> str:
    """Equal for the themes that share cards."""
    return comparable(theme)


def admit(
    questions: Sequence[Question], present: Iterable[Question], letters: OwnLetters
) -> tuple[list[Question], list[Problem]]:
    """The questions that can join those `present` in a deck, and the reason for each of the others."""
    broken = broken_rules(questions, letters)
    repeated = repeats(questions, present, besides=broken)
    skipped = [_repeat_problem(questions[place], other) for place, other in repeated.items()]
    for place, problem in broken.items():
        here = questions[place].position
        if cause := missing_glyph(problem):
            skipped.append(messages.BREAKS_A_RULE.at(here, cause=cause, remedy=messages.REWORD))
        else:
            skipped.append(messages.BREAKS_A_RULE.at(here, cause=problem.message, remedy=problem.hint))
    refused = {*broken, *repeated}
    return [question for place, question in enumerate(questions) if place not in refused], skipped


def broken_rules(questions: Sequence[Question], letters: OwnLetters = frozenset) -> dict[int, Problem]:
    """By its place in the list, the first error that `deck validate` would find in a question."""
    return _broken_among(questions, range(len(questions)), letters)


def _broken_among(questions: Sequence[Question], places: range, letters: OwnLetters) -> dict[int, Problem]:
    origin = ListPlaces()
    problems: list[Problem] = []
    spare = [Node.of(questions[place].as_written(), origin, place) for place in places]
    # Checking gives up after too many problems, so each half is then checked on its own.
    if read_deck(Node.of({"spare": spare}, origin, places.start), problems, letters) is None and len(places) > 1:
        middle = len(places) // 2
        return _broken_among(questions, places[:middle], letters) | _broken_among(questions, places[middle:], letters)
    return {problem.position.line: problem for problem in reversed(problems) if problem.severity is Severity.ERROR}


def missing_glyph(problem: Problem) -> Message | None:
    """A missing character, said without the name of a card, since there is none yet."""
    return messages.NO_GLYPH(**problem.message.values) if problem.code == MISSING_GLYPH.code else None


def repeats(
    questions: Sequence[Question], present: Iterable[Question], besides: Collection[int] = ()
) -> dict[int, Question]:
    """By its place in the list, the earlier question that has the same text, answer and picture."""
    in_deck = {_identity(question): question for question in present}
    in_list: dict[tuple[str, ...], Question] = {}
    found = {}
    for place, question in enumerate(questions):
        if place in besides:
            continue
        identity = _identity(question)
        if identity in in_deck:
            found[place] = in_deck[identity]
        elif identity not in in_list:
            in_list[identity] = question
        # An exported deck comes back whole, even if it did ask something twice.
        elif not question.is_verbatim or in_list[identity].position.file != question.position.file:
            found[place] = in_list[identity]
    return found


def _identity(question: Question) -> tuple[str, ...]:
    return comparable(question.text), comparable(question.answer), question.picture


def _repeat_problem(question: Question, other: Question) -> Problem:
    """What was changed in a repeat does not come in, which its author must be told."""
    known = {_without_spaces(text) for text in _texts(other)}
    for text in _texts(question):
        if text and _without_spaces(text) not in known:
            return messages.CHANGED.at(question.position, other=str(other.position), text=text)
    return messages.REPEAT.at(question.position, other=str(other.position))


def _texts(question: Question) -> list[str]:
    simple = [getattr(question, key) for key in SIMPLE_TEXTS]
    return [question.text, question.answer, *question.wrong, *question.accept, *simple, question.card_category]


def _without_spaces(text: str) -> str:
    return "".join(text.replace("’", "'").split())


def edited_questions(new: Sequence[Question], present: Sequence[Question]) -> Iterator[Problem]:
    """Warns of a question that its author mended in the spreadsheet and imported again: the deck then has it twice."""
    if not present:
        return
    by_text: dict[str, list[Question]] = {}
    by_choices: dict[tuple[str, frozenset[str]], list[Question]] = {}
    for old in present:
        by_text.setdefault(comparable(old.text), []).append(old)
        by_choices.setdefault((old.answer, frozenset(old.wrong)), []).append(old)
    for question in new:
        choices = {question.answer, *question.wrong}
        same_text = by_text.get(comparable(question.text), [])[:_MOST_COMPARED]
        same_choices = by_choices.get((question.answer, frozenset(question.wrong)), [])[:_MOST_COMPARED]
        versions = [old for old in same_text if len(choices & {old.answer, *old.wrong}) > 2]
        versions += [old for old in same_choices if _are_alike(old.text, question.text)]
        # “Qui est-ce ?” is another question under another picture.
        versions = [old for old in versions if not old.picture or old.picture == question.picture]
        if versions:
            yield messages.EDITED.at(question.position, other=str(versions[0].position))


def _are_alike(one: str, other: str) -> bool:
    """Nearly all their words are the same, which is quick to tell however many questions there are."""
    mine, theirs = set(words(one)), set(words(other))
    return len(mine & theirs) >= _ALIKE * max(len(mine), len(theirs))


def split_themes(new: Sequence[Question], present: Sequence[Question]) -> Iterator[Problem]:
    """Warns of themes such as “Oiseau” and “Les oiseaux”, which would each wait for a card of their own."""
    first_spellings: dict[str, str] = {}
    seen: set[str] = set()
    for place, question in enumerate([*present, *new]):
        key = theme_key(question.theme)
        if key in seen:
            continue
        seen.add(key)
        other = first_spellings.setdefault(_stem(question.theme) or key, question.theme)
        is_new = place >= len(present)
        if is_new and other != question.theme and not question.is_verbatim:
            yield messages.SPLIT_THEME.at(question.position, theme=question.theme, other=other)


def _stem(theme: str) -> str:
    return " ".join(_PLURAL.sub("", word) for word in words(theme) if word not in _ARTICLES)
