"""The figures of a simulation."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt

from pipeline.problems import Localised
from pipeline.referee.rules import Setup
from pipeline.referee.simulation.games import UNFINISHED, SimulatedGame


@dataclass(frozen=True, slots=True)
class Summary:
    """What many games of one setup came to. A shared win is split between its winners."""

    game: str
    setup: Setup
    seed: int
    games: int
    lengths: Mapping[int, int]
    """The number of finished games for each length in turns, shortest first."""
    moves: int
    endings: Mapping[str, int]
    ending_names: Mapping[str, Localised]
    won: int
    """The games that had a winner."""
    wins: tuple[float, ...]
    eliminated: tuple[int, ...]
    games_with_elimination: int

    @property
    def mean_turns(self) -> float:
        return sum(turns * games for turns, games in self.lengths.items()) / (sum(self.lengths.values()) or 1)

    def turns_within(self, percent: int) -> int:
        """The length that this share of the finished games did not exceed."""
        needed = sum(self.lengths.values()) * percent
        so_far = 0
        for turns, games in self.lengths.items():
            so_far += games
            if so_far * 100 >= needed:
                return turns
        return 0

    def share(self, seat: int) -> float:
        return self.wins[seat] / (self.won or 1)

    @property
    def fair_share(self) -> float:
        return 1 / len(self.wins)

    @property
    def margin(self) -> float:
        """How far luck alone moves a fair seat's share, 19 times out of 20."""
        return 1.96 * sqrt(self.fair_share * (1 - self.fair_share) / (self.won or 1))

    def as_json(self) -> dict[str, object]:
        marks = {"min": 0, "median": 50, "p95": 95, "max": 100}
        return {
            "format": 1,
            "game": self.game,
            "players": len(self.wins),
            "level": self.setup.level,
            "options": dict(self.setup.options),
            "seed": self.seed,
            "games": self.games,
            "games_won": self.won,
            "games_with_elimination": self.games_with_elimination,
            "mean_moves": round(self.moves / self.games, 2),
            "turns": {
                "mean": round(self.mean_turns, 2),
                **{name: self.turns_within(percent) for name, percent in marks.items()},
                "counts": {str(turns): games for turns, games in self.lengths.items()},
            },
            "endings": dict(self.endings),
            "margin": round(self.margin, 4),
            "seats": [
                {
                    "seat": seat + 1,
                    "wins": round(wins, 2),
                    "share": round(self.share(seat), 4),
                    "ratio": round(self.share(seat) / self.fair_share, 3),
                    "eliminated": self.eliminated[seat],
                }
                for seat, wins in enumerate(self.wins)
            ],
        }


def summarise(
    game: str,
    setup: Setup,
    seed: int,
    played: Iterable[SimulatedGame],
    ending_names: Mapping[str, Localised] | None = None,
) -> Summary:
    lengths = Counter[int]()
    reasons = Counter[str]()
    eliminated = Counter[int]()
    wins = [Fraction()] * len(setup.players)
    moves = with_elimination = 0
    for ending in played:
        reasons[ending.reason] += 1
        moves += ending.moves
        if ending.reason != UNFINISHED:
            lengths[ending.turns] += 1
        for seat in ending.winners:
            wins[seat] += Fraction(1, len(ending.winners))
        eliminated.update(ending.eliminated)
        if ending.eliminated:
            with_elimination += 1
    return Summary(
        game,
        setup,
        seed,
        games=reasons.total(),
        lengths=dict(sorted(lengths.items())),
        moves=moves,
        endings=dict(reasons.most_common()),
        ending_names=ending_names or {},
        won=int(sum(wins)),
        wins=tuple(map(float, wins)),
        eliminated=tuple(eliminated[seat] for seat in range(len(wins))),
        games_with_elimination=with_elimination,
    )
