"""A publisher's name and look on an installed game, as the rest of the product sees them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pipeline.games.pieces import Piece
from pipeline.layout.skin import Skin
from pipeline.layout.words import Words
from pipeline.problems import Position

Size = tuple[float, float]


class CardSize(NamedTuple):
    """The size of a piece's cards, and the setting to blame if they cannot fit it."""

    size: Size
    position: Position
    is_font_to_blame: bool
    alternatives: list[Size]
    """Those to offer instead, the smallest first."""


class Brand:
    """That of a game which takes none: it changes nothing."""

    def __init__(self, about: Mapping[str, Any], words: Words) -> None:
        self.about = about
        """What templates see as `game`."""
        self.words = words
        self.skin = Skin()

    def applied_to(self, piece: Piece) -> Piece:
        return piece

    def card_size(self, piece: str) -> CardSize | None:
        """None unless a setting changes the room on the piece's cards."""
        return None

    def with_size(self, piece: str, size: Size | None) -> "Brand":
        """With another size for a piece's cards; or, for None, with the game's own size and fonts."""
        return self


@dataclass(frozen=True)
class RenamedWords(Words):
    """Fixed words in which some names give way to others."""

    names: Mapping[str, str] = field(default_factory=dict)

    def translation(self, text: str) -> str:
        return renamed(super().translation(text), self.names)


def renamed(text: str, names: Mapping[str, str]) -> str:
    """Only whole words are replaced, and of two names that start together, the longer."""
    if not names:
        return text
    any_name = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{any_name})(?!\w)", lambda found: names[found[0]], text)
