"""Marking one answer, on a sheet and in live play alike."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from pipeline.games.place import messages, rules
from pipeline.games.place.choices import LETTERS, printed_choices
from pipeline.games.place.rules import Mode, Round
from pipeline.problems import Localised
from pipeline.questions.question import Question
from pipeline.referee.judge import Judgement, Verdict, judge, judge_as_written

_LETTER = re.compile(r"\(?([A-Z])[.)]?")


@dataclass(frozen=True, slots=True)
class Answer:
    """An answer, its verdict and the reason for it. With nothing given, it is a blank.

    Only on a faulty or half-read sheet does it lack its number or its mode.
    """

    round: Round
    number: int | None
    mode: Mode | None
    question: Question | None
    """None where the card is not known to the referee."""
    text: str = ""
    letter: str = ""
    verdict: Verdict = Verdict.WRONG
    reason: Localised = messages.BLANK
    ruled: bool = False
    """The verdict is a person's."""

    @property
    def expected(self) -> str:
        return self.question.answer if self.question else ""

    @property
    def points(self) -> int:
        if self.mode is None or self.verdict is Verdict.DOUBT:
            return 0
        return rules.points(self.mode, self.verdict is Verdict.RIGHT)

    @property
    def bounds(self) -> tuple[int, int]:
        """The fewest and the most points that it may yet be worth."""
        if self.verdict is not Verdict.DOUBT:
            return self.points, self.points
        mode = self.mode or Mode.CASH
        return rules.points(mode, False), rules.points(mode, True)

    @property
    def verdict_in_words(self) -> Localised:
        """The verdict with its reason and, unless it is right, the answer that was expected."""
        words = messages.VERDICTS[self.verdict](reason=self.reason)
        if self.verdict is Verdict.RIGHT or not self.expected:
            return words
        return messages.WITH_ANSWER(verdict=words, answer=self.expected)

    @property
    def choices(self) -> dict[str, str]:
        """The choices that the card prints for it, by letter."""
        layout = rules.choices_printed_as(self.round, self.mode)
        if self.question is None or self.question.cash_only or layout is None:
            return {}
        return dict(zip(LETTERS, printed_choices(self.question, layout), strict=False))

    def marked(self, text: str = "", letter: str = "") -> "Answer":
        """With what the player gave: a text, which may be a letter alone, or a ticked letter, or both."""
        if not letter and (meant := letter_meant(text, self.choices)):
            text, letter = "", meant
        # A tick with no mode beside it is still shown as the choice that it names.
        ticked = replace(self, mode=self.mode or Mode.CARRE).choices.get(letter)
        if not (text or letter):
            return self
        verdict, reason = self._judged(text, letter, ticked)
        return replace(self, text=text or ticked or letter, letter=letter, verdict=verdict, reason=reason)

    def ruled_as(self, right: bool) -> "Answer":
        verdict = Verdict.RIGHT if right else Verdict.WRONG
        return replace(self, verdict=verdict, reason=messages.BY_THE_REFEREE, ruled=True)

    def as_on_the_day(self, logged: str) -> "Answer":
        """With the verdict that its log holds, or else that of release 0.1: the game went on from that one."""
        question = self.question
        if logged or question is None:
            verdict = Verdict(logged or self.verdict)
        else:
            verdict = judge_as_written(
                self.text, question.answer, wrong=question.wrong, accept=question.accept, question=question.text
            ).verdict
        if verdict is self.verdict:
            return self
        # As a ruling, it is written on the game's sheet, which then scores as the log does.
        return replace(self, verdict=verdict, reason=messages.ON_THE_DAY, ruled=verdict is not Verdict.DOUBT)

    def _judged(self, text: str, letter: str, ticked: str | None) -> tuple[Verdict, Localised]:
        question = self.question
        if question is None:
            return Verdict.DOUBT, messages.NOT_READ
        judged = judge_answer(text, question)
        if ticked is None:
            return judged.verdict, judged.reason
        verdict = Verdict.RIGHT if ticked == question.answer else Verdict.WRONG
        if text and judged.verdict is not verdict:
            return Verdict.DOUBT, messages.TICK_DISAGREES(letter=letter, text=ticked)
        return verdict, messages.TICKED(letter=letter)


def judge_answer(text: str, question: Question) -> Judgement:
    return judge(
        text,
        question.answer,
        wrong=question.wrong,
        accept=question.accept,
        question=question.text,
        language=question.language,
    )


def letter_meant(text: str, choices: Mapping[str, str]) -> str | None:
    """The choice that a letter alone stands for. Beside “La vitamine C”, it is an answer like any other."""
    match = _LETTER.fullmatch(text.upper())
    if not match or match[1] not in choices:
        return None
    letter = match[1]
    alone = re.compile(rf"(?<![\w'’]){letter}(?![\w'’])")
    if any(alone.search(choice) or choice.upper() == letter for choice in choices.values()):
        return None
    return letter
