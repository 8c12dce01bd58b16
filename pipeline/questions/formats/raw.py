"""What the reader of each format gives: questions that are still to be cleaned and checked, and notes on the file."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from enum import Enum, auto
from typing import Any

from pipeline.files.messages import TOO_MANY_PROBLEMS
from pipeline.files.spelling import composed, keyword
from pipeline.problems import InputError, Phrase, Position, Problem, ProblemType, first_few
from pipeline.questions.formats import messages
from pipeline.questions.question import Credit, Question

MOST_QUESTIONS = 50_000
MOST_CHOICES = 26
MOST_MENDS = 50_000
_LINES_LISTED, _NAMES_LISTED, _LONGEST_NAME = 12, 40, 40
_NO_MEANING = re.compile(r"(?:question)?(?:q|n|no|num|numero|number|id|uuid|)(?:de)?(?:la)?(?:question)?|timelimit.*")
"""The names of what no card could use: a row's number, or Kahoot's timer."""
_QUESTION_ATTRIBUTES = [attribute.name for attribute in fields(Question)]


class TextMarkup(Enum):
    """What a file's texts are written in, which says how much cleaning they need."""

    HTML = auto()
    MARKDOWN = auto()
    LOOSE = auto()
    """Plain text in which formatting tags and entities may have been left."""
    PLAIN = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class RawQuestion(Question):
    """A question as its file gives it. It has no `answer` yet, since the file may give none or several."""

    right: tuple[str, ...] = ()
    level: str = ""
    """Its difficulty, as written."""
    files: Mapping[str, str] | None = None
    """Those that come with it, in Base64, by name."""
    markup: TextMarkup = TextMarkup.LOOSE
    fault: Problem | None = None
    """Why it cannot be used."""

    def skipped(self, reason: ProblemType, at: Position | None = None, /, **values: object) -> "RawQuestion":
        return replace(self, fault=reason.at(at or self.position, None, **values))

    def malformed(self, defect: Phrase) -> "RawQuestion":
        return self.skipped(messages.MALFORMED, defect=defect)

    def as_question(self, **changes: Any) -> Question:
        """Once it is known to have one right answer."""
        values = {name: getattr(self, name) for name in _QUESTION_ATTRIBUTES}
        values.update(changes, answer=self.right[0])
        return Question(**values)


@dataclass(frozen=True)
class QuestionFile:
    """The usable questions of a file, each with one right answer, and why the rest are not."""

    questions: tuple[Question, ...]
    skipped: tuple[Problem, ...] = ()
    credits: tuple[Credit, ...] = ()


class FileNotes:
    """What a reader learns beside the questions: credits, and warnings, most of which are said once for a file."""

    def __init__(self, count_from: int | None = None, cash_only: bool = False) -> None:
        self.cash_only = cash_only
        """Questions with no wrong choices are wanted."""
        self.count_from = count_from
        """The number by which the file points to a first choice, if its author has said."""
        self.credits: dict[Credit, None] = {}
        self.remarks: list[Problem] = []
        """Warnings that are each said in their own place."""
        self._unused: dict[str, Position] = {}
        self._warnings: dict[tuple[ProblemType, tuple[tuple[str, object], ...]], list[Position]] = {}

    def credit(self, credit: Credit) -> str:
        """Keeps a credit for the deck, and gives its short form for the card."""
        credit = Credit(*map(composed, (credit.source, credit.author, credit.licence, credit.url)))
        if credit.short:
            self.credits[credit] = None
        return credit.short

    def warn(self, kind: ProblemType, position: Position, **values: object) -> None:
        places = self._warnings.setdefault((kind, tuple(values.items())), [])
        places.append(position)
        if kind is messages.MENDED and len(places) > MOST_MENDS:
            raise InputError(TOO_MANY_PROBLEMS.at(places[0], limit=MOST_MENDS))

    def unused(self, name: str, position: Position) -> None:
        """A column, a key or a field that holds something and is left out."""
        if not _NO_MEANING.fullmatch(keyword(name)):
            self._unused.setdefault(" ".join(name.split())[:_LONGEST_NAME], position)

    def problems(self) -> list[Problem]:
        """Each warning at its first place, with the `lines` where it applies."""
        found = list(self.remarks)
        for (kind, values), positions in self._warnings.items():
            lines = first_few(sorted({position.line for position in positions}), _LINES_LISTED)
            found.append(kind.at(min(positions), None, lines=lines, count=len(positions), **dict(values)))
        if self._unused:
            found.append(
                messages.UNUSED.at(min(self._unused.values()), names=first_few(list(self._unused), _NAMES_LISTED))
            )
        return found
