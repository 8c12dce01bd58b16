"""What a room and its pages need to know of their game, whether it is played live or only has a score sheet."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pipeline.problems import Localised
from pipeline.project.play.playing import LiveGames, SetupRequest
from pipeline.referee.play.session import Session


@dataclass(frozen=True, slots=True)
class GameOutline:
    """The defaults are those of a game that only has a sheet."""

    seats: range
    levels: range
    can_play: bool = False
    several_games: bool = False
    seating: Localised = ""
    characters: Mapping[str, str] = field(default_factory=dict)
    """The picture of each, by name."""
    pages: Path | None = None
    """The folder of its own scene."""


def outline_of(live_games: LiveGames, request: SetupRequest, session: Session | None) -> GameOutline:
    game = live_games.game
    if not live_games.can_play:
        spec = game.sheet()
        assert spec
        return GameOutline(spec.seats, spec.levels)
    rules = session.rules if session else live_games.rules
    stage = game.stage(rules)
    return GameOutline(
        seats=rules.seats_with(session.heading.setup.options) if session else request.seats(rules),
        levels=rules.levels,
        can_play=True,
        several_games=rules.several_games,
        seating=rules.seating,
        characters=stage.characters(live_games.about()),
        pages=stage.pages,
    )
