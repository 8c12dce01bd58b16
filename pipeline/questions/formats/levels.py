"""A level in words, figures or stars, as a difficulty from 1 to 5."""

import math
import re
from collections.abc import Sequence

from pipeline.files.spelling import keyword
from pipeline.questions.formats import messages
from pipeline.questions.formats.raw import FileNotes, RawQuestion
from pipeline.questions.question import DIFFICULTIES

_WORDS = {
    1: "tresfacile veryeasy enfant enfants enfantin kids",
    2: "facile faciles easy simple debutant debutants beginner",
    3: "moyen moyens moyenne moyennes medium normal average intermediaire intermediate confirme confirmes",
    4: "difficile difficiles dur hard difficult avance advanced expert experts",
    5: "tresdifficile tresdur veryhard verydifficult extreme",
}
_BY_WORD = {word: level for level, words in _WORDS.items() for word in words.split()}
_FIGURE = re.compile(
    r"(?:(?:niveau|level) ?)?(\d{1,3})(?:[.,]0+)?(?: ?(?:/|sur|out of) ?([1-9]\d{0,2})|(?: [-–:(].*))?", re.I
)
_STARS = re.compile(r"([*★⭐]{1,5})[☆]*")
_HARDEST = DIFFICULTIES[-1]
_LONG_SCALE = 10


def is_level_word(text: str) -> bool:
    return len(text) < 20 and keyword(text) in _BY_WORD


def difficulties(raw_questions: Sequence[RawQuestion], notes: FileNotes) -> dict[str, int]:
    """What each of a file's levels stands for. A figure above 5 shows that all of them are on another scale."""
    # A row with no question, such as one of totals, says nothing about the scale.
    raw_questions = [raw for raw in raw_questions if raw.level and raw.text]
    levels = {raw.level for raw in raw_questions}
    figures = [int(figure[1]) for figure in map(_FIGURE.fullmatch, levels) if figure and not figure[2]]
    scale = next((top for top in (_HARDEST, _LONG_SCALE) if max(figures, default=0) <= top), None)
    known = {level: found for level in levels if (found := _difficulty(level, scale))}
    for raw in raw_questions:
        if raw.level not in known:
            notes.warn(messages.UNKNOWN_LEVEL, raw.position)
        elif scale == _LONG_SCALE:
            notes.warn(messages.OUT_OF_TEN, raw.position)
    return known


def _difficulty(level: str, scale: int | None) -> int | None:
    if stars := _STARS.fullmatch(level.replace("\ufe0f", "").replace(" ", "")):
        return len(stars[1])
    if figure := _FIGURE.fullmatch(level):
        top = int(figure[2]) if figure[2] else scale
        return math.ceil(int(figure[1]) * _HARDEST / top) if top and 0 < int(figure[1]) <= top else None
    return _BY_WORD.get(keyword(level[:40]))
