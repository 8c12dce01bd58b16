"""One game night: who may make which move, and the pace. It knows no rule, and nothing of HTTP."""

import hashlib
import hmac
import math
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from pipeline.problems import InputError, Language, Problem
from pipeline.project.play.playing import LiveGames, SetupRequest
from pipeline.project.sheets.scoring import Referee
from pipeline.project.workspace import Workspace
from pipeline.referee.moves import IllegalMove, Move, RefusedMove
from pipeline.referee.play import typed
from pipeline.referee.play.saving import dated_name, free_path
from pipeline.referee.play.session import Session
from pipeline.referee.stage import Ask, Role, Stage, Viewer
from pipeline.web.night import messages
from pipeline.web.night.desk import Desk, Part
from pipeline.web.night.outline import outline_of
from pipeline.web.night.photos import PhotoSession
from pipeline.web.night.record import TIMERS, RoomRecord, SavedRecord, Seat, SheetRecord, new_log
from pipeline.web.night.seats import Seats

_SECONDS_WITHOUT_A_HOST = 15


class Offer(NamedTuple):
    """An ask as a page shows it. A tap names its `id`, which is worthless once the moment has passed."""

    id: str
    ask: Ask
    player: str | None
    """Whose move it is, unless it is the referee's."""


class Pause(NamedTuple):
    """A move's outcome stays in view, and nothing more is asked meanwhile."""

    before: Any
    ends: float


class Room:
    """Each change is on the disk before it is shown. One that is refused raises `RefusedMove` or `InputError`."""

    def __init__(
        self, live_games: LiveGames, request: SetupRequest, log: Path, saved: SavedRecord, session: Session | None
    ) -> None:
        self.live_games, self.log, self.session = live_games, log, session
        self.outline = outline_of(live_games, request, session)
        self.seats = Seats(saved, self.outline.characters)
        self.pause: Pause | None = None
        self.deadline: float | None = None
        self.problems: Sequence[Problem] = ()
        """What went wrong outside any request, for the host."""
        self.clock = time.monotonic
        self._request, self._saved = request, saved
        self._host_seen = -math.inf
        self._was_hosted = False
        self._timed_moment = ""
        self._asks: Mapping[str, Ask] = {}
        self._kept: list[str] = []
        """Whose replies have been kept for their turn since the last move, oldest first."""
        self.desk = self._desk_of(self.record.sheet) if self.record.sheet else None
        self.photos: PhotoSession | None = None
        if session:
            self._take_up(session)

    @property
    def record(self) -> RoomRecord:
        return self._saved.record

    @property
    def stage(self) -> Stage[Any]:
        """That of the game under way."""
        assert self.session
        return self.live_games.game.stage(self.session.rules)

    # Coming and going

    @property
    def takes_newcomers(self) -> bool:
        """In an evening of several games, they join the next."""
        is_open = self.session is None or (self.outline.several_games and not self.session.over)
        return is_open and len(self.seats) < self.outline.seats[-1]

    @property
    def has_enough_players(self) -> bool:
        return len(self.seats) in self.outline.seats

    def join(self, name: str, character: str = "", *, with_phone: bool = True) -> Seat:
        return self.seats.take(name, character, with_phone=with_phone, may_add=self.takes_newcomers)

    def remove(self, name: str) -> None:
        """A player in the game under way stays in it, with the host answering for them."""
        if self.session and not self.outline.several_games:
            raise IllegalMove(messages.TOO_LATE)
        self.seats.remove(name, still_plays=self.session is not None)

    # The host

    @property
    def is_hosted(self) -> bool:
        """A host whose page is closed must not hold up the table."""
        return self.record.is_hosted and self.clock() - self._host_seen < _SECONDS_WITHOUT_A_HOST

    @property
    def host_viewer(self) -> Viewer:
        """With nobody hosting, anyone may glance at the host's page, so it shows no more than the television."""
        return Viewer(Role.HOST, self.record.host_plays or None) if self.record.is_hosted else Viewer(Role.SCREEN)

    def notice_host(self) -> None:
        self._host_seen = self.clock()

    def arrange(self, *, is_hosted: bool, host_plays: str, timer: int, level: int | None) -> None:
        if timer not in TIMERS or level not in (None, *self.outline.levels):
            raise IllegalMove(messages.TOO_LATE)
        with self._saved.changing():
            self.record.is_hosted = is_hosted
            self.record.host_plays = self.seats.still_there(host_plays).name if host_plays else ""
            self.record.level = level or self.record.level
            if timer != self.record.timer:
                self.record.timer, self._timed_moment = timer, ""
        self._set_timer()

    def leads(self, viewer: Viewer) -> bool:
        """Whether a viewer may begin a game."""
        return viewer.role is Role.HOST or (viewer.role is Role.PLAYER and not self.is_hosted)

    # The game

    def start(self) -> None:
        self._check_lobby()
        if not self.outline.can_play:
            raise IllegalMove(messages.TOO_LATE)
        request = replace(
            self._request, players=tuple(self.seats.names), level=self.record.level or self._request.level
        )
        if self.record.earlier_logs:
            # The same seed would deal the same cards again.
            request = replace(request, seed=None)
        self._take_up(self.live_games.start(request, self.log))

    def start_again(self) -> None:
        """Back to the lobby, with the same seats and addresses and another log."""
        if self.session is None or not self.session.over:
            raise IllegalMove(messages.TOO_LATE)
        log = new_log(self.log.parent, self.live_games.game.name)
        record = replace(
            self.record,
            seats=[replace(seat, early_moment="", early_move=[]) for seat in self.seats],
            undos=self.record.undos + 1,
            earlier_logs=[*self.record.earlier_logs, self.log.name],
        )
        self._saved.move_to(log, record)
        self.log, self.session, self.pause, self._asks = log, None, None, {}

    @property
    def moment(self) -> str:
        """Changes with every move and every undo."""
        return f"{self.record.undos}.{self.session.history.moves if self.session else ''}"

    @property
    def can_undo(self) -> bool:
        return self.session is not None and bool(self.session.history.moves or self._kept)

    @property
    def waiting_for(self) -> list[str]:
        """The players who are asked something, and have not replied."""
        if self.pause:
            return []
        replied = {seat.name: seat.early_moment for seat in self.seats if seat.early_moment}
        return [player for player, ask in self._asks.items() if replied.get(player) != ask.moment]

    def offers(self, viewer: Viewer) -> list[Offer]:
        """The moves that a viewer may make now, corrections aside."""
        if self.session is None or self.pause or viewer.role is Role.SCREEN:
            return []
        state, offers = self.session.state, []
        for player in self.waiting_for:
            ask = self._asks[player]
            if viewer.role is Role.PLAYER and player == viewer.player:
                offers.append(self._offer(ask, player))
            elif viewer.role is Role.HOST and not self.seats.has_phone(player):
                offers.append(self._offer(self.stage.with_verdicts(state, player, ask, self.host_viewer), player))
        if (referees_ask := self.stage.referees_ask(state)) and self._is_referee(viewer):
            offers.append(self._offer(referees_ask, None))
        return offers

    def corrections(self, viewer: Viewer) -> list[Offer]:
        if self.session is None or viewer.role is not Role.HOST:
            return []
        return [self._offer(ask, None) for ask in self.stage.corrections(self.session.state)]

    def tap(self, viewer: Viewer, offer_id: str, index: int, text: str = "") -> None:
        """Plays one option of an offer, or keeps it for its turn."""
        corrections = self.corrections(viewer)
        offer = next((each for each in (*self.offers(viewer), *corrections) if each.id == offer_id), None)
        if self.session is None or offer is None or not 0 <= index < len(offer.ask.options):
            raise IllegalMove(messages.TOO_LATE)
        option = offer.ask.options[index]
        if option.asks and option.takes_words and not text.strip():
            raise IllegalMove(messages.NOTHING_WRITTEN)
        move = typed.completed(option, text) if option.asks else option.move
        waits_for_others = move == offer.ask.needs_all and len(self.waiting_for) > 1
        if offer.player and (offer.ask.is_early or waits_for_others):
            self._keep_for_its_turn(offer.player, offer.ask, move)
            return
        if offer.player is None and offer not in corrections:
            self._seat_newcomers(self.session)
        self._play(self.session, move)
        self._settle()

    def undo(self, moment: str) -> None:
        """Takes back the last tap, even a reply that still waits for its turn."""
        if self.session is None or moment != self.moment:
            raise IllegalMove(messages.TOO_LATE)
        with self._saved.changing():
            self.record.undos += 1
            if self._kept and (seat := self.seats.named(self._kept[-1])):
                seat.forget_early_reply()
        if self._kept:
            self._kept.pop()
        else:
            self.session.undo()
        self.pause, self._timed_moment = None, ""
        self._settle()

    def go_on(self, moment: str) -> None:
        """Ends a pause."""
        if self.pause is None or moment != self.moment:
            raise IllegalMove(messages.TOO_LATE)
        self.pause = None
        self._settle()

    def tick(self) -> bool:
        """Does what the clock calls for, and says whether any page may have changed."""
        now, is_hosted = self.clock(), self.is_hosted
        has_changed, self._was_hosted = is_hosted != self._was_hosted, is_hosted
        try:
            if self.pause and not is_hosted and now >= self.pause.ends:
                self.go_on(self.moment)
                return True
            if self.deadline is not None and now >= self.deadline:
                self._time_is_up()
                return True
        except InputError as failure:
            self.problems = failure.problems
            return True
        return has_changed

    def hold_the_timer(self) -> None:
        """While nobody can see the question, its time starts again."""
        if self.deadline is not None:
            self.deadline = self.clock() + self.record.timer

    def save(self) -> None:
        self._saved.save()

    def _take_up(self, session: Session) -> None:
        self.session = session
        session.skip_formalities()
        self._settle()

    def _offer(self, ask: Ask, player: str | None) -> Offer:
        """Signed, since a moment may tell which card is in play."""
        moment = f"{self.record.undos} {ask.moment}" if ask.moment else self.moment
        digest = hmac.new(self.record.secret.encode(), repr((player, moment)).encode(), hashlib.sha256)
        return Offer(digest.hexdigest()[:16], ask, player)

    def _is_referee(self, viewer: Viewer) -> bool:
        """The host, unless there is none or they have a stake in it; then the players who have none."""
        assert self.session
        for interested in (*self.stage.interested(self.session.state), ()):
            host_may = self.record.host_plays not in interested
            if self.is_hosted and host_may:
                return viewer.role is Role.HOST
            others = [seat.name for seat in self.seats if seat.secret and seat.name not in interested]
            if others and viewer.role is Role.PLAYER:
                return viewer.player in others
            if others:
                return host_may and self.record.is_hosted
        return viewer.role is Role.HOST

    def _seat_newcomers(self, session: Session) -> None:
        if self.has_enough_players and (move := self.stage.next_players(session.state, self.seats.names)):
            session.play(move)

    def _keep_for_its_turn(self, player: str, ask: Ask, move: Move) -> None:
        with self._saved.changing():
            seat = self.seats.named(player)
            if seat is None:
                raise IllegalMove(messages.NOT_THEIR_TURN)
            seat.early_moment, seat.early_move = ask.moment, [move.name, *move.arguments]
        self._kept.append(player)

    def _play(self, session: Session, move: Move) -> None:
        before = session.state
        try:
            session.play(move)
        except RefusedMove as refusal:
            raise IllegalMove(self.stage.discreet(refusal.reason)) from None
        self._kept.clear()
        if seconds := self.stage.pause(before, session.state):
            self.pause = Pause(before, self.clock() + seconds)

    def _settle(self) -> None:
        """Plays the early replies whose turn has come, and brings the sheets and the timer up to date."""
        assert self.session
        has_played = False
        try:
            while not self.pause and (seat := self._next_early_reply(self.session)):
                name, *arguments = seat.early_move
                self._play(self.session, Move(name, tuple(arguments)))
                seat.forget_early_reply()
                has_played = True
            if has_played:
                self.save()
            self.session.save_sheets()
            self.problems = ()
        except InputError as failure:
            self.problems = failure.problems
            # A reply that could not be logged is asked for again, so that the table does not wait for ever.
            if seat := self._next_early_reply(self.session):
                seat.early_moment = ""
        self._asks = self.stage.asks(self.session.state)
        self._set_timer()

    def _next_early_reply(self, session: Session) -> Seat | None:
        for player, ask in self.stage.asks(session.state).items():
            seat = None if ask.is_early or ask.needs_all else self.seats.named(player)
            if seat and ask.moment and seat.early_moment == ask.moment:
                return seat
        return None

    def _set_timer(self) -> None:
        """It starts with the question, and not again with each answer to it."""
        timed = [ask.moment or self.moment for ask in self._asks.values() if ask.when_late]
        moment = timed[0] if timed and self.record.timer and not self.pause else ""
        if not moment:
            self.deadline = None
        elif moment != self._timed_moment:
            self.deadline = self.clock() + self.record.timer
        self._timed_moment = moment

    def _time_is_up(self) -> None:
        assert self.session
        self.deadline, moment = None, self._timed_moment
        while self._timed_moment == moment:
            due = next(ask for ask in self._asks.values() if not ask.is_early)
            assert due.when_late
            self._play(self.session, due.when_late)
            self._settle()

    # Sheets, for a game that was played with the box

    def open_sheet(self) -> None:
        self._check_lobby()
        names, spec = self.seats.names, self.live_games.game.sheet()
        assert spec
        setup = spec.lineup(names, self.record.level, {}, "en", self._request.options)
        with self._saved.changing():
            sheet = self.record.sheet = SheetRecord(str(self._new_sheet()), names, setup.level, dict(setup.options))
        self.desk = self._desk_of(sheet)

    def parts(self, viewer: Viewer) -> list[Part]:
        """The forms that a viewer may fill in: a player's own, and the host those that no phone has."""
        parts = []
        for part in self.desk.parts if self.desk else ():
            if not part.player:
                is_theirs = self.leads(viewer)
            elif viewer.role is Role.HOST:
                is_theirs = not self.seats.has_phone(part.player)
            else:
                is_theirs = part.player == viewer.player
            if is_theirs:
                parts.append(part)
        return parts

    def fill(self, viewer: Viewer, form: Mapping[str, str]) -> None:
        part = next((part for part in self.parts(viewer) if self.part_id(part) == form.get("@part")), None)
        if self.desk is None or part is None:
            raise IllegalMove(messages.TOO_LATE)
        with self._saved.changing():
            self.desk.fill(part, form)
            self.record.sheet = self.desk.record

    def part_id(self, part: Part) -> str:
        """A form sent late must not land on the next game's sheet."""
        return f"{self.record.undos} {part.id}"

    def open_photos(self, language: Language) -> None:
        self._check_lobby()
        self.photos = PhotoSession(self._new_sheet(), self.live_games.decks, language)

    def close_sheet(self) -> None:
        """Back to the lobby. Its file stays."""
        with self._saved.changing():
            self.record.sheet = None
            self.record.undos += 1
        self.desk = self.photos = None

    def _check_lobby(self) -> None:
        if self.session or self.desk or self.photos:
            raise IllegalMove(messages.TOO_LATE)

    def _new_sheet(self) -> Path:
        return free_path(self.log.with_name(f"{dated_name(self.live_games.game.name)}-sheet.yaml"))

    def _desk_of(self, sheet: SheetRecord) -> Desk:
        return Desk(self.live_games.game, sheet, Referee(Workspace.find(), self.live_games.decks))
