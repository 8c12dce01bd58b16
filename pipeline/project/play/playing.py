"""For `referee play` and `referee serve`: starting a game, and finding one to resume."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from pipeline import games
from pipeline.files.spelling import keyword
from pipeline.files.text import read_bytes
from pipeline.games.base import Game
from pipeline.games.choosing import CardRequest, Choice
from pipeline.problems import InputError, Position, Problem, UsageError, did_you_mean, in_order
from pipeline.project import messages
from pipeline.project.boxes import Box
from pipeline.project.choosing import chooser_of, read_choice
from pipeline.project.editions import open_game
from pipeline.project.pads import Pads
from pipeline.project.play.packing import choice_of_log, pack_content, unpack_content, with_choice
from pipeline.project.selection import Target
from pipeline.project.sheets.scoring import Referee
from pipeline.project.used_cards import UsedCards
from pipeline.project.workspace import Workspace
from pipeline.referee.moves import RefusedMove
from pipeline.referee.play import messages as play_messages
from pipeline.referee.play.log import LogHeading, parse_log
from pipeline.referee.play.saving import dated_name, free_path
from pipeline.referee.play.session import Replay, Session, replay
from pipeline.referee.rules import Rules, Setup

FOLDER = Path("build", "games")


def game_with_rules(name: str) -> Game:
    known = games.named(name)
    if known:
        return games.find(known)
    if any(keyword(game.name) == keyword(name) for game in Pads(Workspace.find()).games()):
        raise UsageError(messages.ONLY_A_PAD(name=name))
    raise UsageError(messages.NO_RULES(name=name, offer=did_you_mean(name, games.names())))


def pack(game: Game, decks: Sequence[Target] = ()) -> tuple[Rules[Any], str]:
    """A game's rules with today's content, and that content packed. Raises `InputError` if it has errors."""
    box = _todays_box(game, decks)
    return _rules(game, box.content), pack_content(box)


def unpack(name: str, packed: str, choice: Choice | None = None) -> Rules[Any]:
    """The rules of a game with packed content. Raises `ValueError` if that is damaged."""
    game = games.find(name)
    rules = game.rules(with_choice(game, unpack_content(game, packed), choice or Choice()))
    if rules is None:
        raise ValueError("not enough to play with")
    return rules


def _todays_box(game: Game, decks: Sequence[Target]) -> Box:
    errors: list[Problem] = []
    box = Referee(Workspace.find(), decks).box(game, errors)
    if errors:
        raise InputError(*in_order(errors))
    return box


def _rules(game: Game, content: Any) -> Rules[Any]:
    rules = game.rules(content)
    if rules is None:
        raise InputError(messages.UNPLAYABLE.at(Position(game.name), game=game.name))
    return rules


@dataclass(frozen=True, slots=True)
class SetupRequest:
    """A setup as far as it was given. `draw` says whether the referee draws and rolls."""

    players: tuple[str, ...] = ()
    level: int | None = None
    options: tuple[str, ...] = ()
    """Each is `NAME=VALUE`."""
    seed: int | None = None
    draw: bool | None = None
    cards: CardRequest = field(default_factory=CardRequest)

    def seats(self, rules: Rules[Any]) -> range:
        """How many may play with these options. Raises `UsageError` for one that the rules forbid."""
        try:
            return rules.seats_with(rules.read_options(self.options))
        except RefusedMove as refusal:
            raise UsageError(refusal.reason) from None

    def setup(self, rules: Rules[Any], *, stored: bool = False) -> Setup:
        """Raises `UsageError` for what the rules forbid."""
        try:
            level = rules.levels[0] if self.level is None else self.level
            setup = Setup(self.players, level, rules.read_options(self.options))
            rules.start(setup, stored=stored)
        except RefusedMove as refusal:
            raise UsageError(refusal.reason) from None
        return setup


@dataclass(frozen=True, slots=True)
class SavedGame:
    """A game read from its log. Nothing is written until it is resumed."""

    path: Path
    data: bytes
    rules: Rules[Any]
    played: Replay
    problems: tuple[Problem, ...]

    @property
    def over(self) -> bool:
        return self.rules.is_over(self.played.history.state)

    @property
    def players(self) -> tuple[str, ...]:
        return self.played.log.heading.setup.players

    def resume(self, request: SetupRequest, problems: list[Problem]) -> Session:
        """The command that began a game also resumes it; one that asks for other settings is a `UsageError`."""
        if not self.agrees_with(request):
            raise UsageError(messages.OTHER_SETUP(log=str(self.path)))
        problems.extend(self.problems)
        return Session.resume(self.path, self.data, self.played, problems)

    def agrees_with(self, request: SetupRequest) -> bool:
        heading = self.played.log.heading
        setup = heading.setup
        with_its_options = SetupRequest(setup.players, setup.level, request.options)
        return (
            request.players in ((), setup.players)
            and request.level in (None, setup.level)
            and request.seed in (None, heading.seed)
            and request.draw in (None, heading.seed is not None)
            and request.cards.repeats((choice_of_log(heading) or Choice()).request)
            and (not request.options or with_its_options.setup(self.rules, stored=True) == setup)
        )


class LiveGames:
    """Starts and resumes the games of one kind, whose logs go to one folder unless told otherwise."""

    def __init__(
        self, game: str, folder: Path | None = None, decks: Sequence[Target] = (), *, with_pads: bool = False
    ) -> None:
        """`with_pads` also takes a publisher's game that has only a score pad, and so cannot be played."""
        own = Pads(Workspace.find(), decks).game(game, Path()) if with_pads else None
        self.game = own if own and own.sheet() else game_with_rules(game)
        self.can_play = self.game.name in games.names()
        self.folder = folder or FOLDER
        self.decks = decks
        self._choices: dict[CardRequest, tuple[Box, Choice]] = {}

    @cached_property
    def rules(self) -> Rules[Any]:
        """The rules of a new game."""
        return _rules(self.game, self._box.content)

    def check(self, request: SetupRequest, problems: list[Problem]) -> None:
        """Reads the files that choose a new game's cards, so that a wrong flag is refused before any question."""
        if request.cards not in self._choices:
            self._choices[request.cards] = read_choice(self._box, self.decks, request.cards, problems)
        box, choice = self._choices[request.cards]
        if request.cards:
            chooser_of(box).check_game(choice, len(request.players) or None)

    def start(self, request: SetupRequest, log: Path | None = None) -> Session:
        """With no seed, the cards of the logs beside its own are drawn last. Call `check` first for any warnings."""
        setup = request.setup(self.rules)
        self.check(request, [])
        box, choice = self._choices[request.cards]
        path = log or free_path(self.folder / f"{dated_name(self.game.name)}.log")
        seed = request.seed
        if seed is None and request.draw:
            seed = secrets.randbelow(10**9)
            if chooser := self.game.chooser(box.content):
                choice = replace(choice, seen=UsedCards(box, chooser, []).in_logs_of(path.parent))
        heading = LogHeading(self.game.name, setup, seed, pack_content(box), choice.plain())
        return Session.start(path, heading, _rules(self.game, with_choice(self.game, box.content, choice)))

    def about(self, language: str = "") -> Mapping[str, Any]:
        """The keys of the game's `game.yaml`, in that language if it has such an edition."""
        in_language = (box for box in self._editions if box.edition.code == language)
        return next(in_language, self._editions[0]).about

    def latest_log(self) -> Path | None:
        """The log in the folder that was last played."""
        logs = (path for path in self.folder.glob(f"{self.game.name}-*.log") if path.is_file())
        return max(logs, key=lambda path: (path.stat().st_mtime_ns, path.stem), default=None)

    def log_to_resume(self, named: Path | None) -> Path:
        """The log named, or else the latest. Raises `UsageError` if there is none."""
        log = named or self.latest_log()
        if log is None or not log.exists():
            raise UsageError(messages.NOTHING_TO_RESUME(game=self.game.name, folder=str(log or self.folder)))
        return log

    def read(self, path: Path) -> SavedGame:
        """A saved game, with the content that it began with."""
        data = read_bytes(path)
        log = parse_log(data, str(path))
        if log.heading.game != self.game.name:
            raise UsageError(messages.OTHER_GAME(log=str(path), found=log.heading.game, wanted=self.game.name))
        choice = choice_of_log(log.heading)
        try:
            rules, problems = unpack(self.game.name, log.heading.content, choice), log.unread_lines()
        except ValueError:
            rules = _rules(self.game, with_choice(self.game, self._box.content, choice or Choice()))
            problems = [play_messages.CONTENT_DAMAGED.at(log.position_of("content"))]
        if choice is None:
            problems.append(play_messages.LINE_NOT_READ.at(log.position_of("cards")))
        return SavedGame(path, data, rules, replay(log, rules), tuple(problems))

    @cached_property
    def _box(self) -> Box:
        return _todays_box(self.game, self.decks)

    @cached_property
    def _editions(self) -> list[Box]:
        return open_game(self.game, Workspace.find(), [])
