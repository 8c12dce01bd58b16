"""Filling a sheet in at the terminal."""

import sys
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from pipeline.cli import language, messages, piped
from pipeline.cli.blocks import show_blocks
from pipeline.cli.live.setup import level_question, one_of
from pipeline.files import spelling
from pipeline.problems import InputError, Localised, Position, Problem, UsageError
from pipeline.project.sheets.new_sheet import NewSheet
from pipeline.referee.play.typed import LONGEST_MOVE
from pipeline.referee.players import read_names
from pipeline.referee.result import Toned
from pipeline.referee.rules import Setup
from pipeline.referee.sheets.interview import BACK
from pipeline.referee.sheets.messages import NOT_REPLIES

_Reply = TypeVar("_Reply")


class Keyboard:
    """The person at the terminal, or the lines of standard input."""

    def __init__(self) -> None:
        self._lines = 0
        self._given = 0
        self._last: tuple[Localised, str] = ("", "")
        self._refused: list[Problem] = []
        self._ends_refused = False

    def reply(self, question: Localised) -> str:
        show_blocks([Toned(question, "strong")])
        try:
            text = input("> ") if sys.stdin.isatty() else _piped_line()
        except KeyboardInterrupt:
            print()
            raise EOFError from None
        reply = spelling.composed(text[:LONGEST_MOVE].encode(errors="replace").decode())
        self._lines += 1
        self._last = question, reply
        if reply:
            self._given += 1
            self._ends_refused = False
        return reply

    def tell(self, words: Localised, *, refusal: bool = False) -> None:
        show_blocks([Toned(words, "bad" if refusal else "plain")])
        if refusal and not sys.stdin.isatty():
            question, reply = self._last
            where = Position(piped.NAME, self._lines, 1, reply)
            self._refused.append(NOT_REPLIES.at(where, reply=reply, question=question, reason=words))
            self._ends_refused = True

    def check_replies(self) -> None:
        """Piped lines of which most were refused are not replies at all."""
        if 2 * len(self._refused) > self._given:
            raise InputError(self._refused[0])

    def check_last_reply(self) -> None:
        """A person sees a refusal and replies again; a file may end without doing so."""
        if self._ends_refused:
            raise InputError(self._refused[-1])


def fill_in(
    sheet: NewSheet, names: Sequence[str], level: int | None, roles: Mapping[str, str], options: Sequence[str]
) -> None:
    keyboard, levels = Keyboard(), sheet.spec.levels

    def lineup(names: Sequence[str], level: int | None) -> Setup:
        return sheet.spec.lineup(names, level, roles, language.current(), options)

    agreed = lineup(names, level)
    if not names:
        agreed = _asked(keyboard, sheet.spec.who_played(roles), lambda reply: lineup(read_names([reply]), level))
    if level is None and len(levels) > 1:
        players = agreed.players
        agreed = _asked(keyboard, level_question(levels), lambda reply: lineup(players, one_of(levels, reply)))
    keyboard.tell(messages.INTERVIEW_KEYS(back=BACK))
    sheet.write_by_asking(agreed, keyboard)
    keyboard.check_last_reply()


def _asked(keyboard: Keyboard, question: Localised, read: Callable[[str], _Reply]) -> _Reply:
    """Asks until `read` takes the reply."""
    while True:
        try:
            return read(keyboard.reply(question).strip())
        except EOFError:
            keyboard.check_replies()
            keyboard.check_last_reply()
            raise KeyboardInterrupt from None
        except UsageError as refusal:
            keyboard.tell(refusal.message, refusal=True)


def _piped_line() -> str:
    line = piped.next_line()
    if line is None:
        raise EOFError
    return line.strip()
