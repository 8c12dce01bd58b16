"""The questions before a game."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from pipeline.cli.blocks import show_blocks
from pipeline.cli.live import messages
from pipeline.files import spelling
from pipeline.problems import Localised, UsageError
from pipeline.project.play.playing import SavedGame, SetupRequest
from pipeline.referee import players
from pipeline.referee.messages import all_of, any_of
from pipeline.referee.moves import RefusedMove
from pipeline.referee.result import Toned
from pipeline.referee.rules import Rules

_Reply = TypeVar("_Reply")
_INITIALS = {"": True, "y": True, "o": True, "n": False}


def wants_to_resume(saved: SavedGame) -> bool:
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(saved.path.stat().st_mtime))
    return _ask([messages.ASK_RESUME(players=all_of(saved.players), when=when)], _yes)


def completed(request: SetupRequest, rules: Rules[Any]) -> SetupRequest:
    """Asks for what was not given. Whoever named the players with a flag is asked only who draws."""
    if not request.players:
        seats = request.seats(rules)
        question = messages.ASK_PLAYERS(least=seats[0], most=seats[-1])
        request = replace(request, players=_ask([question, rules.seating], partial(_names, seats)))
        if request.level is None and len(rules.levels) > 1:
            request = replace(request, level=_ask([level_question(rules.levels)], partial(one_of, rules.levels)))
        if not request.options:
            for name, setting in rules.options.items():
                if setting.asked and request.setup(rules).level >= setting.level:
                    request = _ask([setting.question], partial(_with_option, request, rules, name))
    # A wrong flag is refused before anything more is asked.
    request.setup(rules)
    if request.draw is None and request.seed is None:
        lines = [messages.ASK_DRAW, messages.REFEREE_DRAWS, messages.TABLE_DRAWS]
        request = replace(request, draw=_ask(lines, partial(one_of, (1, 2))) == 1)
    return request


def level_question(levels: range) -> Localised:
    return messages.ASK_LEVEL(levels=any_of([str(level) for level in levels]), usual=levels[0])


def _ask(lines: Sequence[Localised], read: Callable[[str], _Reply]) -> _Reply:
    """Asks until `read` takes the reply."""
    show_blocks(["", Toned(lines[0], "strong"), *lines[1:]])
    while True:
        try:
            return read(input("> ").strip())
        except EOFError:
            raise KeyboardInterrupt from None
        except RefusedMove as refusal:
            show_blocks([Toned(refusal.reason, "bad")])
        except UsageError as failure:
            show_blocks([Toned(failure.message, "bad")])


def _yes(text: str) -> bool:
    answer = _INITIALS.get(text.lower(), spelling.boolean(text))
    if answer is None:
        raise UsageError(messages.YES_OR_NO)
    return answer


def _names(seats: range, text: str) -> tuple[str, ...]:
    names = players.read_names([text])
    players.check_names(names, seats)
    return names


def one_of(numbers: Sequence[int], text: str) -> int:
    """The number replied, or the first for no reply. Raises `UsageError` for anything else."""
    number = spelling.integer(text) if text else numbers[0]
    if number is None or number not in numbers:
        raise UsageError(messages.ANSWER_WITH(answers=list(numbers)))
    return number


def _with_option(request: SetupRequest, rules: Rules[Any], name: str, text: str) -> SetupRequest:
    if text:
        request = replace(request, options=(*request.options, f"{name}={text}"))
        request.setup(rules)
    return request
