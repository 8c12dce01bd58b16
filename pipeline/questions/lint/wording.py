"""Questions reduced to the words that the checks compare."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise

from pipeline.files import spelling
from pipeline.problems import Position, Problem, ProblemType
from pipeline.questions.question import Question

_SEPARATOR = "\0"
_STEM = 5
_NAME = re.compile(r"«[^«»]*»|(?<=\W)[A-ZÀ-Ý\d]\w*")
_SIGNS = "+×÷*=<>%#♯♭&@€$£√"


def singulars(texts: Sequence[str]) -> list[str]:
    """Each text with no case, accents, punctuation or plurals. One pass over all is much faster than one each."""
    whole = f" {_SEPARATOR}".join([text.replace(_SEPARATOR, " ") for text in texts]).lower() + " "
    for character in set(whole) - {_SEPARATOR, " "}:
        plain = "".join(map(_as_compared, spelling.unaccented(character)))
        if plain != character:
            whole = whole.replace(character, plain)
    return _without_plurals(whole).split(_SEPARATOR) if texts else []


def _as_compared(character: str) -> str:
    """A sign is a word of its own, and punctuation is a space."""
    if character.isalnum():
        return character
    return f" {character} " if character in _SIGNS else " "


def _singular(word: str) -> str:
    """Crude, but alike on both sides of a comparison."""
    return _without_plurals(f"{word} ").rstrip()


def _without_plurals(text: str) -> str:
    return text.replace("s ", " ").replace("ux ", "u ")


def vocabulary(words: str) -> frozenset[str]:
    """Words in the form that `singulars` gives."""
    return frozenset(singulars([words])[0].split())


LINKS = vocabulary("l d le la de du des a au en et un une the of and")
SMALL_WORDS = LINKS | vocabulary(
    "quel quelle lequel laquelle qui que qu quoi ou quand comment combien pourquoi dont est sont etait etaient ete "
    "fut ont avait t il elle on nous vous y se sa son ses leur ce cet cette celui celle ceux c n ne dans par pour sur "
    "sous avec chez entre vers parmi comme aussi tres tout toute plus bien lui peut fait doit"
)
# Words that frame a question, and say nothing of its subject.
_FRAME = SMALL_WORDS | vocabulary(
    "nom nomme appelle appele appelee appelait designe porte donne mot terme celebre fameux connu connue connait "
    "trouve situe situee trouver dit etre avoir faire autre selon lors egalement generalement souvent completez"
)
# Words that make two questions differ, however alike the rest.
_DECISIVE = vocabulary("pas jamais moins premier premiere deuxieme second seconde troisieme dernier derniere")


def stems(said: Iterable[str]) -> set[str]:
    """`peint` and `peintre` as one."""
    return {word[:_STEM] for word in said if word not in _FRAME}


@dataclass(eq=False)
class Wording:
    """A question with its words, each text being normalised once."""

    question: Question
    words: list[str]
    said: frozenset[str]
    """The words of its text that carry meaning."""
    answer: list[str]
    """The words of its answer, without articles."""
    accept: list[list[str]]
    wrong: list[list[str]]
    ignored: Sequence[str]

    @property
    def position(self) -> Position:
        return self.question.position

    @cached_property
    def clues(self) -> set[str]:
        """The stems of what it says, apart from the kind of thing that it asks for: `fleuve` in `Quel fleuve`."""
        kinds = [word for before, word in pairwise(self.words) if before in ("quel", "quelle")]
        return stems(self.said.difference(kinds)) or stems(self.said)

    @cached_property
    def names(self) -> frozenset[str]:
        """The words of its text that start with a capital or a digit, or are quoted."""
        marked = " ".join(_NAME.findall(self.question.text))
        return self.said.intersection(map(_singular, spelling.words(marked)))

    @cached_property
    def subjects(self) -> set[str]:
        """The stems of its names and of its decisive words."""
        return stems(self.names | (self.said & _DECISIVE))

    def warn(self, kind: ProblemType, at: Position | None = None, /, **values: object) -> Iterator[Problem]:
        """The warning, unless it is silenced here."""
        if kind.code not in self.ignored:
            yield kind.at(at or self.position, None, **values)


def wordings_of(questions: Sequence[Question], ignored: Sequence[Sequence[str]]) -> list[Wording]:
    """`ignored` holds the codes that are silenced for each question."""
    texts = singulars([question.text for question in questions])
    choices = singulars([text for one in questions for text in (one.answer, *one.accept, *one.wrong)])
    remaining = iter([_without_links(choice.split()) for choice in choices])
    wordings = []
    for question, text, codes in zip(questions, texts, ignored, strict=True):
        words = text.split()
        answer = next(remaining)
        accept = list(islice(remaining, len(question.accept)))
        wrong = list(islice(remaining, len(question.wrong)))
        wordings.append(Wording(question, words, frozenset(words) - SMALL_WORDS, answer, accept, wrong, codes))
    return wordings


def _without_links(words: list[str]) -> list[str]:
    """The last word always stays, as in `Vitamine A`."""
    if len(words) < 2 or LINKS.isdisjoint(words):
        return words
    return [word for word in words[:-1] if word not in LINKS] + words[-1:]
