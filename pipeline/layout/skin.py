"""What a brand changes in all of a game's templates at once."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Skin:
    """By default it changes nothing."""

    fonts: Mapping[str, str] = field(default_factory=dict)
    """For a packaged family, the font that stands in for it, with its fallbacks after commas."""
    pictures: tuple[str, ...] = ()
    """The names of those that take the new colours."""
    colours: tuple[tuple[str, str], ...] = ()
    """Each colour of those pictures as `#rrggbb`, with the one that replaces it."""
