"""`tablee simulate`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from pipeline.files.atomic import Destination
from pipeline.problems import Language, UsageError
from pipeline.project import messages
from pipeline.project.play import playing
from pipeline.project.play.playing import SetupRequest
from pipeline.project.selection import Target
from pipeline.referee.players import nearest_count, wrong_count
from pipeline.referee.simulation import report
from pipeline.referee.simulation.games import SimulatedGame, play_many
from pipeline.referee.simulation.summary import Summary, summarise

MOST_GAMES = 1_000_000
_USUAL_PLAYERS = 4


def simulate(
    game: str,
    *,
    games: int = 1000,
    players: int | None = None,
    level: int | None = None,
    options: Sequence[str] = (),
    seed: int = 1,
    jobs: int | None = None,
    decks: Sequence[Target] = (),
    progress: Callable[[int], object] | None = None,
) -> Summary:
    """The figures of many games between automatic players. `progress` is told how many are done."""
    if not 1 <= games <= MOST_GAMES:
        raise UsageError(messages.GAME_COUNT(limit=MOST_GAMES))
    found = playing.game_with_rules(game)
    rules, packed = playing.pack(found, decks)
    seats = SetupRequest(options=tuple(options)).seats(rules)
    count = nearest_count(_USUAL_PLAYERS, seats) if players is None else players
    if count not in seats:
        raise UsageError(wrong_count(count, seats))
    setup = SetupRequest(tuple(f"P{seat + 1}" for seat in range(count)), level, tuple(options)).setup(rules)
    played = play_many(partial(playing.unpack, found.name, packed), setup, games, seed, jobs)
    return summarise(found.name, setup, seed, _counted(played, progress) if progress else played, rules.endings)


def claim_chart(path: Path, *, overwrite: bool) -> Destination:
    """Refuses, before the games are played, a chart that could not be written after them."""
    if path.suffix.lower() != ".svg":
        raise UsageError(messages.CHART_IS_SVG)
    return Destination.claim(path, overwrite=overwrite)


def write_chart(summary: Summary, chart: Destination, language: Language) -> None:
    chart.write(report.as_svg(summary, language).encode())


def _counted(played: Iterable[SimulatedGame], progress: Callable[[int], object]) -> Iterator[SimulatedGame]:
    for done, game in enumerate(played, 1):
        progress(done)
        yield game
