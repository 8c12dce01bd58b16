"""Answers that can be read in their question or on their card."""

from collections.abc import Iterator, Sequence

from pipeline.problems import Problem
from pipeline.questions.lint import messages
from pipeline.questions.lint.wording import SMALL_WORDS, Wording, stems

_MOST_QUESTIONS = 30
"""A longer card is an error already, and is not worth comparing with itself."""


def in_question(wordings: Sequence[Wording]) -> Iterator[Problem]:
    for wording in wordings:
        # With no wrong choices to go by, “Pile ou face ?” may be offering its own.
        offers_choices = not wording.wrong and ("ou" in wording.words[1:] or "or" in wording.words)
        if not offers_choices and _points_at_answer(wording.said, wording):
            yield from wording.warn(messages.ANSWER_IN_QUESTION, answer=wording.question.answer)


def on_card(card: Sequence[Wording], theme: str, theme_words: frozenset[str]) -> Iterator[Problem]:
    if len(card) > _MOST_QUESTIONS:
        return
    everything = theme_words.union(*[wording.said for wording in card])
    for wording in card:
        if everything.isdisjoint(wording.answer) or _points_at_answer(wording.said, wording):
            continue
        answer = wording.question.answer
        if _points_at_answer(theme_words, wording):
            yield from wording.warn(messages.ANSWER_IN_THEME, answer=answer, theme=theme)
            continue
        for other in card:
            if other is not wording and _points_at_answer(other.said, wording) and _tells(other, wording, theme_words):
                text = other.question.text
                yield from wording.warn(messages.ANSWER_ON_CARD, answer=answer, other=str(other.position), text=text)
                break


def _points_at_answer(said: frozenset[str], wording: Wording) -> bool:
    """Whether these words hold all that tells the answer from the wrong choices, and name none of those."""
    if said.isdisjoint(wording.answer):
        return False
    answer = set(wording.answer) - SMALL_WORDS
    shared = set(wording.wrong[0]).intersection(*wording.wrong) if wording.wrong else set()
    telling = answer - shared
    if not telling <= said or len("".join(telling)) < 2:
        return False
    return not any(said.issuperset(choice) for choice in wording.wrong)


def _tells(other: Wording, wording: Wording, theme_words: frozenset[str]) -> bool:
    """To name an answer is not yet to give it away: the other question must also speak of what is asked."""
    asked = wording.clues - stems([*theme_words, *wording.answer])
    shared = asked & stems([*other.said, *other.answer])
    if len(shared) >= max(2, 0.4 * len(asked)):
        return True
    is_named = not wording.answer[-1].isdigit() and wording.answer[-1] in other.names
    return bool(shared) and (shared == asked or is_named)
