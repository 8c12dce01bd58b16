"""Finds or sets up a game, plays it, and says where it is saved."""

import os
import sys
from pathlib import Path

from pipeline.cli import language, terminal
from pipeline.cli.live import lines, messages, setup
from pipeline.cli.live.screen import Screen, notices_of
from pipeline.cli.problems import show_problems
from pipeline.problems import InputError, Problem, UsageError
from pipeline.project.play.playing import LiveGames, SavedGame, SetupRequest
from pipeline.project.report import Report
from pipeline.referee.play.session import Session
from pipeline.referee.result import Toned


def play_game(live_games: LiveGames, request: SetupRequest, log: Path | None, *, plain: bool, as_json: bool) -> int:
    """Plays until the players leave, and gives the exit status."""
    person = sys.stdin.isatty() and not as_json
    problems: list[Problem] = []
    session = None
    try:
        session, resumed = _open(live_games, request, log, problems, person=person)
        if not as_json:
            show_problems(problems)
        if person:
            session.skip_formalities()
        if person and not plain and sys.stdout.isatty() and not terminal.is_dumb():
            from pipeline.cli.live import keyboard

            notices = notices_of(problems)
            if resumed and not notices:
                notices.append(Toned(messages.RESUMED, "doubt"))
            keyboard.run(Screen(session, notices))
        elif person:
            lines.play_prompted(session)
        else:
            lines.play_piped(session, problems, quiet=as_json)
        session.save_sheets()
    except InputError as failure:
        problems.extend(failure.problems)
        if not as_json:
            show_problems(failure.problems, to_errors=True)
    except KeyboardInterrupt:
        if session and not as_json:
            _take_leave(session, person=person)
        raise
    report = Report(tuple(problems))
    if as_json:
        terminal.emit_json(report.as_json(language.current()) | (session.as_json() if session else {}))
    elif session:
        _take_leave(session, person=person)
    return report.status


def _open(
    live_games: LiveGames, request: SetupRequest, log: Path | None, problems: list[Problem], *, person: bool
) -> tuple[Session, bool]:
    """The game to play, and whether it is an earlier one."""
    if log and os.path.lexists(log):
        return live_games.read(log).resume(request, problems), True
    if not person:
        if not request.players:
            raise UsageError(messages.NEED_PLAYERS)
        live_games.check(request, problems)
        return live_games.start(request, log), False
    if not log and request == SetupRequest():
        saved = _unfinished(live_games)
        if saved and setup.wants_to_resume(saved):
            return saved.resume(request, problems), True
    live_games.check(request, problems)
    return live_games.start(setup.completed(request, live_games.rules), log), False


def _unfinished(live_games: LiveGames) -> SavedGame | None:
    try:
        path = live_games.latest_log()
        saved = live_games.read(path) if path else None
        return saved if saved and not saved.over else None
    except (InputError, UsageError):
        # A log that nobody asked for must not stand in the way of a new game.
        return None


def _take_leave(session: Session, *, person: bool) -> None:
    lines.show_position(session, with_keys=not person)
    for sheet in session.sheets:
        terminal.tell(messages.SHEET(sheet=str(sheet)))
    if not session.over:
        log = terminal.quoted(str(session.log))
        terminal.tell(messages.TO_RESUME(command=f"tablee referee play {session.heading.game} --log {log}"))
