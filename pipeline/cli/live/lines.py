"""Moves read a line at a time: from a pipe, a file, or a terminal that has no screen to draw on."""

import sys
from collections.abc import Callable

from pipeline.cli import piped
from pipeline.cli.blocks import show_blocks
from pipeline.cli.live import messages, views
from pipeline.cli.live.holder import Holder
from pipeline.cli.live.words import own_key
from pipeline.cli.problems import show_problems
from pipeline.cli.terminal import columns
from pipeline.problems import InputError, Position, Problem
from pipeline.referee.moves import Move, Prompt, RefusedMove
from pipeline.referee.play import typed
from pipeline.referee.play.messages import TOO_MANY_REFUSALS
from pipeline.referee.play.session import Session
from pipeline.referee.result import Block, Toned

_MOST_REFUSALS = 200


def play_piped(session: Session, problems: list[Problem], *, quiet: bool) -> None:
    """Plays each line of a file. A refused one is a problem: a mistyped move must not pass for a player's answer."""
    if not quiet:
        show_blocks(session.news()[-1])
    for number, line in enumerate(piped.lines(), 1):
        text = line.strip()
        key = own_key(text)
        if key == "q":
            return
        if not text or text.startswith("#"):
            continue
        try:
            said = _obey(session, text, key, typed.read_move)
        except RefusedMove as refusal:
            where = Position(piped.NAME, number, 1, line[: typed.LONGEST_MOVE])
            problems.append(session.problem(refusal, where))
            if not quiet:
                show_problems(problems[-1:])
            if len(problems) >= _MOST_REFUSALS:
                raise InputError(TOO_MANY_REFUSALS.at(where, limit=_MOST_REFUSALS)) from None
        else:
            if not quiet:
                show_blocks(said)
        session.save_sheets()
        sys.stdout.flush()


def play_prompted(session: Session) -> None:
    """Asks a person for each line. After a refusal they simply try again."""
    holder = Holder(session)
    show_blocks(session.news()[-1])
    _ask(session, holder)
    for line in piped.lines():
        text = line.strip()
        key = None if typed.may_be_an_answer(text, session.prompt()) else own_key(text)
        if key == "q":
            return
        if holder.awaited() and key != "u":
            if not text:
                holder.hand_over()
        elif text:
            try:
                show_blocks(_obey(session, text, key, typed.read_words))
            except RefusedMove as refusal:
                show_blocks([Toned(refusal.reason, "bad")])
                continue
        session.save_sheets()
        if session.over:
            return
        _ask(session, holder)


def show_position(session: Session, *, with_keys: bool = True) -> None:
    width = columns()
    rows = views.standings(session, width)
    if with_keys:
        rows += views.question(session, width) + views.keys(session.prompt().options, width)
    elif outcome := session.outcome():
        rows += views.lines([Toned(outcome.words, "good")], width)
    print("", *rows, sep="\n", flush=True)


def _ask(session: Session, holder: Holder) -> None:
    if reader := holder.awaited():
        show_blocks(["", *views.hand_over(reader)])
    else:
        show_position(session)
        show_blocks(views.secrets(session.prompt()))
    sys.stdout.flush()


def _obey(session: Session, text: str, key: str | None, read: Callable[[str, Prompt], Move]) -> list[Block]:
    """Does what a line says, which may be one of the referee's own keys, and gives what there is to tell."""
    prompt = session.prompt()
    if key == "?":
        return [prompt.question, *views.moves_on_offer(prompt), *prompt.legend, messages.OWN_WORDS]
    if key == "u":
        return [messages.UNDONE(move=session.undo())]
    session.play(read(text, prompt))
    return [*session.news()[-1]]
