"""A game under way, of which every move is on the disk before it counts."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

from pipeline.files import spelling
from pipeline.files.atomic import Destination
from pipeline.problems import InputError, Localised, Position, Problem
from pipeline.referee.moves import AmbiguousMove, IllegalMove, Move, Prompt, RefusedMove, UnreadableMove
from pipeline.referee.play import messages, typed
from pipeline.referee.play.log import Log, LogEntry, LogHeading, entry_text, heading_text
from pipeline.referee.play.saving import LogFile, SheetFiles, copy_of_damaged
from pipeline.referee.result import Block
from pipeline.referee.rules import Outcome, Rules

_LONGEST_RUN_OF_CHANCE = 5_000
_PROBLEM_TYPES = {
    UnreadableMove: messages.UNREADABLE_MOVE,
    AmbiguousMove: messages.AMBIGUOUS_MOVE,
    IllegalMove: messages.ILLEGAL_MOVE,
}


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class History:
    """A state, the log entry that led to it, and the history before that. Nothing here touches a file."""

    rules: Rules[Any]
    state: Any
    entry: LogEntry | None = None
    before: "History | None" = None
    drawn: Counter[str] = field(default_factory=Counter)
    """How many draws or rolls of each name the referee has made."""
    moves: int = 0
    """How many moves people have made, and not undone."""

    def then(self, entry: LogEntry) -> "History":
        """The history one entry later. Raises `RefusedMove`."""
        if entry.kind == "undo":
            move, before = self.last_move()
            if move != entry.move:
                raise IllegalMove(messages.UNDOES_ANOTHER(named=typed.written(entry.move), last=typed.written(move)))
            return before
        drawn = self.drawn + Counter([entry.move.name]) if entry.kind == "chance" else self.drawn
        moves = self.moves + (entry.kind == "move")
        return History(self.rules, self.rules.apply(self.state, entry.move), entry, self, drawn, moves)

    def last_move(self) -> "tuple[Move, History]":
        """The last move that a person made, and the history just before it."""
        step = self
        while step.entry and step.before:
            if step.entry.kind == "move":
                return step.entry.move, step.before
            step = step.before
        raise IllegalMove(messages.NOTHING_TO_UNDO)

    def chance(self, seed: int) -> Move | None:
        """The draw or roll that is due, if one is.

        The tenth roll depends on the seed alone, whatever came before it: undoing a move never rolls again.
        """
        trial = self.rules.chance(self.state, Random(0))
        if trial is None:
            return None
        return self.rules.chance(self.state, Random(f"{seed} {trial.name} {self.drawn[trial.name]}"))

    def news(self, moves: int) -> list[list[Localised]]:
        """What each of a person's last few moves brought about, with the draws and rolls after it; oldest first."""
        groups: list[list[Localised]] = []
        said: list[Localised] = []
        step: History | None = self
        while step and len(groups) < moves:
            said = [*self.rules.news(step.before.state if step.before else None, step.state), *said]
            if step.entry is None or step.entry.kind == "move":
                groups.insert(0, said)
                said = []
            step = step.before
        return groups


@dataclass(frozen=True, slots=True)
class Replay:
    """A log played again, up to the line of any damage."""

    log: Log
    history: History
    damaged_line: int | None = None
    damage: Localised = ""


def replay(log: Log, rules: Rules[Any]) -> Replay:
    """Raises `InputError` if the game cannot even be set up."""
    try:
        history = History(rules, rules.start(log.heading.setup, stored=True))
    except RefusedMove as refusal:
        raise InputError(messages.BAD_SETUP.at(log.position(1), reason=refusal.reason)) from None
    for line, entry in log.entries():
        if entry is None:
            return Replay(log, history, line, messages.NOT_A_MOVE)
        try:
            history = history.then(entry)
        except RefusedMove as refusal:
            return Replay(log, history, line, refusal.reason)
    return Replay(log, history)


class Session:
    """A game and its log. A move that is refused, or that cannot be saved, changes neither."""

    def __init__(self, heading: LogHeading, history: History, file: LogFile) -> None:
        self.heading = heading
        self.log = file.path
        self.rules = history.rules
        self._history = history
        self._skips_formalities = False
        self._file = file
        self._sheets = SheetFiles(file.path)
        self._advance(None)

    @classmethod
    def start(cls, path: Path, heading: LogHeading, rules: Rules[Any]) -> "Session":
        """A new game. Raises `RefusedMove` for a setup that the rules forbid."""
        history = History(rules, rules.start(heading.setup))
        file = LogFile.written(Destination.claim(path, overwrite=False), heading_text(heading).encode())
        return cls(heading, history, file)

    @classmethod
    def resume(cls, path: Path, data: bytes, played: Replay, problems: list[Problem]) -> "Session":
        """Goes on with a log of which `data` are the bytes. A damaged one is first copied, then cut at the damage."""
        log = played.log
        kept = log.lines
        if played.damaged_line is not None:
            kept = kept[: played.damaged_line - 1]
            copy = copy_of_damaged(path, data)
            where, left = log.position(played.damaged_line), len(log.lines) - len(kept)
            problems.append(messages.LOG_DAMAGED.at(where, reason=played.damage, left=left, copy=copy.name))
        kept_data = "".join(f"{line}\n" for line in kept).encode(errors="surrogateescape")
        if kept_data == data:
            return cls(log.heading, played.history, LogFile(path, data))
        return cls(log.heading, played.history, LogFile.written(Destination.edit(path, data), kept_data))

    @property
    def state(self) -> Any:
        return self._history.state

    @property
    def history(self) -> History:
        return self._history

    @property
    def over(self) -> bool:
        return self.rules.is_over(self.state)

    @property
    def sheets(self) -> list[Path]:
        """The sheets that `save_sheets` has written, one for each finished game."""
        return self._sheets.paths

    def prompt(self) -> Prompt:
        return self.rules.prompt(self.state)

    def standings(self) -> Sequence[Block]:
        return self.rules.standings(self.state)

    def outcome(self) -> Outcome | None:
        return self.rules.outcome(self.state)

    def news(self, moves: int = 1) -> list[list[Localised]]:
        """What each of the last few moves brought about, with the draws and rolls that followed it."""
        return self._history.news(moves)

    def play(self, move: Move | str) -> None:
        """Raises `RefusedMove`, or `InputError` if the move cannot be saved."""
        if isinstance(move, str):
            move = typed.read_move(move, self.prompt())
        self._advance(LogEntry("move", self.rules.judged(self.state, move)))

    def undo(self) -> Localised:
        """Takes back the last move that a person made, and says which it was."""
        move, _ = self._history.last_move()
        self._advance(LogEntry("undo", move))
        prompt = self.prompt()
        for option in prompt.options:
            # What was added to a move that needs nothing more may be a secret.
            if option.move == move or (option.move == Move(spelling.keyword(move.name)) and not option.asks):
                return option.label
        return typed.spelt(move, prompt)

    def return_to(self, earlier: History) -> None:
        """Takes back all that was done since an earlier `history` of this session, undoing included."""
        to_replay = []
        while self._history.moves > earlier.moves:
            self.undo()
        while earlier.moves and not self._shares_last_move(earlier):
            if self._history.moves == earlier.moves:
                self.undo()
            move, earlier = earlier.last_move()
            to_replay.append(move)
        for move in reversed(to_replay):
            self.play(move)

    def skip_formalities(self) -> None:
        """From now on the referee plays the moves that leave no choice. A file of moves spells them out instead."""
        self._skips_formalities = True
        self._advance(None)

    def save_sheets(self) -> None:
        """Brings the sheets beside the log up to date. Raises `InputError` if one cannot be written."""
        self._sheets.match(self.rules.finished_sheets(self.state), numbered=self.rules.several_games)

    def problem(self, refusal: RefusedMove, where: Position) -> Problem:
        """A refusal as a problem in a file of moves, with what could have been played instead."""
        prompt = self.prompt()
        moves = [typed.spelt(option.move, prompt, unfinished=bool(option.asks)) for option in prompt.options]
        return _PROBLEM_TYPES[type(refusal)].at(
            where, reason=refusal.reason, question=prompt.question, moves=[*moves, messages.UNDO]
        )

    def as_json(self) -> dict[str, object]:
        outcome = self.outcome()
        return {
            "game": self.heading.game,
            "log": str(self.log),
            "sheets": [str(path) for path in self.sheets],
            "finished": outcome is not None,
            "winners": list(outcome.winners) if outcome else [],
            "moves": [typed.written(option.move) for option in self.prompt().options],
        }

    def _shares_last_move(self, other: History) -> bool:
        return self._history.moves == other.moves and self._history.last_move() == other.last_move()

    def _referees_move(self, history: History) -> Move | None:
        seed = self.heading.seed
        if seed is not None and (drawn := history.chance(seed)):
            return drawn
        return self.rules.formality(history.state) if self._skips_formalities else None

    def _advance(self, entry: LogEntry | None) -> None:
        """Plays an entry, if there is one, then the referee's draws and rolls, and saves them all at once."""
        history, entries = self._history, []
        if entry:
            history = history.then(entry)
            entries.append(entry)
        while len(entries) < _LONGEST_RUN_OF_CHANCE and (move := self._referees_move(history)):
            entries.append(LogEntry("chance", move))
            history = history.then(entries[-1])
        if entries:
            self._file.append("".join(map(entry_text, entries)))
        self._history = history
