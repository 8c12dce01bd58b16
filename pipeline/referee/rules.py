"""The shape of a game's rules, which live play, replay and simulation all drive."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property
from random import Random
from typing import Any, Generic, TypeVar

from pipeline.files import spelling
from pipeline.problems import Localised, did_you_mean
from pipeline.referee import messages, players
from pipeline.referee.moves import CONTROL, IllegalMove, Move, Prompt, RefusedMove, UnreadableMove, Vocabulary
from pipeline.referee.result import Block

State = TypeVar("State")
"""One moment of a game. It never changes, and it holds no hidden order of cards: each draw is a move."""


@dataclass(frozen=True, slots=True)
class Setup:
    """What is agreed before the first move. Players are in order of play."""

    players: tuple[str, ...]
    level: int = 1
    options: Mapping[str, str] = field(default_factory=dict)
    """House options and the like, by the names that the game lists."""


@dataclass(frozen=True, slots=True)
class SetupOption:
    """An option of the setup: the question that asks for it, and the first level at which it means anything."""

    question: Localised
    level: int = 1
    asked: bool = True
    """Whether a table is asked for it before a game. If not, only a flag sets it."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """Who won and why. `reason` is a stable code; `turns` is the most that any one player took."""

    winners: tuple[str, ...]
    reason: str
    words: Localised
    turns: int = 0
    eliminated: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class MoveRule(Generic[State]):
    """One kind of move: its name in each language, what it does, and the phases in which it may be played."""

    name: str
    french: str
    play: Callable[..., State]
    """Gives the next state from the present one and, if the move has a `read`, from what that returns."""
    phases: Collection[Enum]
    read: Callable[[Sequence[str]], Any] | None = None
    """Reads the words that follow the name. With none, nothing may follow it."""
    aliases: tuple[str, ...] = ()


def as_text(words: Sequence[str]) -> str:
    """The `read` of a move that is followed by one text, such as a name."""
    return " ".join(words).strip()


class Rules(ABC, Generic[State]):
    """A game apart from any one playing of it. Each game's `play.py` has a subclass."""

    seats: range
    levels: range = range(1, 2)
    options: Mapping[str, SetupOption] = {}
    moves: Sequence[MoveRule[State]]
    endings: Mapping[str, Localised]
    """Each `reason` that an outcome can have, in two or three words."""
    seating: Localised = messages.IN_ORDER
    """A sentence for whoever is about to type the names."""
    several_games = False
    """Whether play goes on after a game, as an evening does. It ends when there is an outcome and no option."""

    # What each game says

    @abstractmethod
    def first_state(self, setup: Setup) -> State:
        """Seats, names and level are already checked. Raises `IllegalMove` for an option with a wrong value."""

    @abstractmethod
    def phase(self, state: State) -> Enum | None:
        """What the game waits for; None once nothing can be played."""

    @abstractmethod
    def ask(self, state: State) -> Prompt:
        """What the table is asked, and the keys on offer."""

    @abstractmethod
    def news(self, before: State | None, after: State) -> Sequence[Localised]:
        """What a move brought about, one line for each decision. Before the first state there is none."""

    @abstractmethod
    def standings(self, state: State) -> Sequence[Block]: ...

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None: ...

    @abstractmethod
    def sheet(self, state: State) -> Mapping[str, object]:
        """The game so far, as a sheet that `referee score` reads."""

    @abstractmethod
    def bot_move(self, state: State, random: Random) -> Move:
        """A sensible player's move, where no draw or roll is due."""

    def seats_with(self, options: Mapping[str, str]) -> range:
        """How many may play with these options. Raises `IllegalMove` for an option with a wrong value."""
        return self.seats

    def chance(self, state: State, random: Random) -> Move | None:
        """The draw or roll that is due, if one is. A table with real cards and dice tells it instead."""
        return None

    def judged(self, state: State, move: Move) -> Move:
        """The move as it is logged: with its verdict, if it has one that a later release might not repeat."""
        return move

    def formality(self, state: State) -> Move | None:
        """The move that is due where there is nothing to choose, which people at a table are spared."""
        return None

    def out_of_turn(self, state: State, rule: MoveRule[State], move: Move) -> RefusedMove:
        """The refusal of a move outside its phases."""
        return IllegalMove(messages.NOT_NOW(name=move.name))

    def finished_sheets(self, state: State) -> Sequence[Mapping[str, object]]:
        """The sheet of every game finished so far, oldest first."""
        return [self.sheet(state)] if self.outcome(state) else []

    # What is the same for all

    def read_options(self, texts: Iterable[str]) -> dict[str, str]:
        return read_options(texts, self.options)

    def start(self, setup: Setup, *, stored: bool = False) -> State:
        """Raises `RefusedMove` for a setup that the rules forbid. A `stored` one may have names that are alike."""
        check_names = players.check_stored_names if stored else players.check_names
        check_names(setup.players, self.seats_with(setup.options))
        check_level(setup.level, self.levels)
        for name in setup.options:
            if name not in self.options:
                raise _no_such_option(name, self.options)
        return self.first_state(setup)

    def apply(self, state: State, move: Move) -> State:
        """The next state. Raises a `RefusedMove` for any move that cannot be played."""
        name = self._vocabulary.find(move.name)
        if name is None:
            raise UnreadableMove(messages.NO_SUCH_MOVE(name=move.name, offer=self._vocabulary.offer(move.name)))
        rule = self._by_name[name]
        if self.phase(state) not in rule.phases:
            raise self.out_of_turn(state, rule, move)
        if rule.read:
            return rule.play(state, rule.read(move.arguments))
        if move.arguments:
            raise UnreadableMove(messages.TAKES_NOTHING(name=move.name))
        return rule.play(state)

    def prompt(self, state: State) -> Prompt:
        """What the table is asked, with the French name of each move."""
        asked = self.ask(state)
        return replace(asked, french={**self._vocabulary.french, **asked.french})

    def is_over(self, state: State) -> bool:
        """Whether nothing is left to play. Between two games of an evening, something is."""
        return self.outcome(state) is not None and not self.ask(state).options

    @cached_property
    def _by_name(self) -> dict[str, MoveRule[State]]:
        return {rule.name: rule for rule in self.moves}

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        aliases = {alias: rule.name for rule in self.moves for alias in rule.aliases}
        return Vocabulary({rule.name: rule.french for rule in self.moves}, aliases)


def check_level(level: int, levels: range) -> None:
    if level not in levels:
        raise IllegalMove(messages.NO_SUCH_LEVEL(level=level, levels=list(levels)))


def read_options(texts: Iterable[str], names: Collection[str]) -> dict[str, str]:
    """`NAME=VALUE` pairs, under the names that the game lists."""
    known = {spelling.keyword(name): name for name in names}
    options = {}
    for text in texts:
        name, equals, value = spelling.composed(text).partition("=")
        if spelling.keyword(name) not in known:
            raise _no_such_option(name, names)
        if not equals or CONTROL.search(value):
            raise UnreadableMove(messages.BAD_OPTION(text=text))
        options[known[spelling.keyword(name)]] = value.strip()
    return options


def is_on(option: str, options: Mapping[str, str]) -> bool:
    """An option that is yes or no, and no unless given. Raises `IllegalMove` for any other value."""
    value = options.get(option, "no")
    chosen = spelling.boolean(value)
    if chosen is None:
        raise IllegalMove(messages.YES_OR_NO(option=option, word=value))
    return chosen


def _no_such_option(name: str, names: Collection[str]) -> RefusedMove:
    return IllegalMove(messages.NO_SUCH_OPTION(name=name, offer=did_you_mean(name, names)))
