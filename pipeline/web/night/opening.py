"""Finds the room that a command means: the one that it left unfinished, or a new one."""

import os
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle
from pathlib import Path

from pipeline.games.choosing import Choice
from pipeline.problems import InputError, Position, Problem, UsageError
from pipeline.project.play.packing import choice_of_log
from pipeline.project.play.playing import LiveGames, SetupRequest
from pipeline.referee import players
from pipeline.referee.moves import RefusedMove
from pipeline.referee.play.log import LogHeading
from pipeline.web.night import messages
from pipeline.web.night.record import SUFFIX, RecordFile, RoomRecord, SavedRecord, Seat, is_taken, new_log
from pipeline.web.night.room import Room

HOURS_AN_EVENING_LASTS = 12


def open_room(
    live_games: LiveGames, request: SetupRequest, log: Path | None, problems: list[Problem], *, afresh: bool = False
) -> tuple[Room, bool]:
    """The room, and whether it is an earlier one. It is not saved yet. Raises `UsageError` or `InputError`."""
    command = " ".join([repr(request), *map(str, live_games.decks)])
    log = _log_meant(live_games, request, command, log, afresh=afresh)
    file = RecordFile(log)
    record = file.read()
    session = None
    if os.path.lexists(log):
        # A room's players, level and later games are its own to choose, whatever the command that opened it.
        is_ours = record is not None and record.request == command
        session = live_games.read(log).resume(SetupRequest() if is_ours else request, problems)
        request = _like_the_game(request, session.heading)
    elif live_games.can_play:
        _check_new_game(live_games, request, problems)
    else:
        _check_names(request.players)
    with_draws = replace(request, draw=request.draw is not False)
    saved = SavedRecord(record or RoomRecord(command, level=request.level), file)
    room = Room(live_games, with_draws, log, saved, session)
    if record is None:
        if copy := file.keep_a_copy():
            problems.append(messages.ROOM_DAMAGED.at(Position(str(file.path)), copy=copy.name))
        names = room.stage.players(session.state, session.heading.setup) if session else request.players
        characters = cycle(room.outline.characters or [""])
        room.record.seats = [Seat(name, next(characters)) for name in names]
    return room, record is not None or session is not None


def _log_meant(live_games: LiveGames, request: SetupRequest, command: str, named: Path | None, *, afresh: bool) -> Path:
    if named is None:
        unfinished = None if afresh else _unfinished(live_games, request, command)
        return unfinished or new_log(live_games.folder, live_games.game.name)
    if afresh and is_taken(named):
        raise UsageError(messages.NOT_A_NEW_LOG(log=str(named)))
    if os.path.lexists(named):
        # After “Play again”, the room has moved on to another log.
        for log, record in _tonights_rooms(named.parent, live_games.game.name):
            if record and named.name in record.earlier_logs:
                return log
    return named


def _like_the_game(request: SetupRequest, heading: LogHeading) -> SetupRequest:
    """“Play again” keeps a resumed game's settings, which `--resume` alone does not repeat."""
    return replace(
        request,
        level=request.level or heading.setup.level,
        options=tuple(f"{name}={value}" for name, value in heading.setup.options.items()),
        draw=heading.seed is not None,
        cards=(choice_of_log(heading) or Choice()).request,
    )


def _check_new_game(live_games: LiveGames, request: SetupRequest, problems: list[Problem]) -> None:
    """A wrong flag is refused now, and not once everybody has joined. Until they do, numbers stand for the players."""
    fewest = request.seats(live_games.rules)[0]
    names = request.players or tuple(map(str, range(fewest)))
    replace(request, players=names).setup(live_games.rules)
    live_games.check(request, problems)


def _check_names(names: tuple[str, ...]) -> None:
    try:
        players.check_names(names, range(len(names) + 1))
    except RefusedMove as refusal:
        raise UsageError(refusal.reason) from None


def _unfinished(live_games: LiveGames, request: SetupRequest, command: str) -> Path | None:
    """The log of the last room that this very command opened tonight, unless its game is over."""
    for log, record in _tonights_rooms(live_games.folder, live_games.game.name):
        if record and record.request != command:
            continue
        if not log.exists():
            return log
        try:
            saved = live_games.read(log)
        except (InputError, UsageError):
            return None
        # A damaged record no longer tells its command, but its log tells enough.
        if record or saved.agrees_with(request):
            return None if saved.over else log
    return None


def _tonights_rooms(folder: Path, game: str) -> Iterator[tuple[Path, RoomRecord | None]]:
    """Each one's log, and its record unless that is damaged. The last used comes first."""
    for path in sorted(folder.glob(f"{game}-*.log{SUFFIX}"), key=_last_used, reverse=True):
        if time.time() - _last_used(path) < HOURS_AN_EVENING_LASTS * 3600:
            log = path.with_suffix("")
            yield log, RecordFile(log).read()


def _last_used(record: Path) -> float:
    return max((path.stat().st_mtime for path in (record, record.with_suffix("")) if path.exists()), default=0)
