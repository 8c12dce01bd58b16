"""A tiny game for testing live play and simulation apart from any real one: the first to 20 wins."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from pipeline.referee.moves import Move, Option, Prompt
from pipeline.referee.rules import MoveRule, Outcome, Rules, SetupOption


class Phase(Enum):
    WAITING = auto()
    ROLLING = auto()
    WON = auto()


@dataclass(frozen=True)
class Race:
    players: tuple
    squares: tuple
    turn: int = 0
    rolling: bool = False
    said: tuple = ()
    earlier: tuple = ()


def go(race):
    return replace(race, rolling=True, said=())


def say(race, words):
    return replace(race, said=words)


def roll(race, words):
    squares = list(race.squares)
    squares[race.turn % len(squares)] += int(words[0])
    return replace(race, squares=tuple(squares), turn=race.turn + 1, rolling=False, said=words)


def again(race):
    return Race(race.players, (0,) * len(race.players), earlier=(*race.earlier, {"squares": list(race.squares)}))


class RaceRules(Rules):
    seats, levels = range(2, 5), range(1, 3)
    options = {"head-start": SetupOption("How many squares is the first player given?")}
    moves = (
        MoveRule("go", "partir", go, {Phase.WAITING}),
        MoveRule("say", "dire", say, {Phase.WAITING}, tuple),
        MoveRule("roll", "lancer", roll, {Phase.ROLLING}, tuple),
    )

    def first_state(self, setup):
        return Race(setup.players, (int(setup.options.get("head-start", 0)),) + (0,) * (len(setup.players) - 1))

    def phase(self, race):
        if self.outcome(race):
            return Phase.WON
        return Phase.ROLLING if race.rolling else Phase.WAITING

    def chance(self, race, random):
        return Move("roll", (str(random.randint(1, 6)),)) if race.rolling else None

    def ask(self, race):
        options = [Option("g", "Go", Move("go")), Option("s", "Say", Move("say"), "What?")]
        return Prompt("Your move.", [] if self.outcome(race) else options)

    def news(self, before, after):
        return after.said

    def standings(self, race):
        return [f"Squares: {race.squares}"]

    def outcome(self, race):
        winners = tuple(name for name, square in zip(race.players, race.squares, strict=True) if square >= 20)
        return Outcome(winners, "arrived", "Arrived.", -(-race.turn // len(race.players))) if winners else None

    def sheet(self, race):
        return {"squares": list(race.squares)}

    def bot_move(self, race, random):
        return Move("go")


class EveningRules(RaceRules):
    """One race after another."""

    moves = (*RaceRules.moves, MoveRule("next", "suivante", again, {Phase.WON}))
    several_games = True

    def ask(self, race):
        return Prompt("Again?", [Option("n", "Next", Move("next"))]) if self.outcome(race) else super().ask(race)

    def finished_sheets(self, race):
        return [*race.earlier, *super().finished_sheets(race)]
