"""What a brand.yaml says, once it is checked."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pipeline.games.brand import Size
from pipeline.problems import Position

STOCK_SIZES: dict[str, Size] = {"qualifs": (63, 88), "compet": (150, 100), "defi": (80, 120)}
USUAL_SIZES: list[Size] = [(57, 89), (63, 88), (70, 100), (70, 120), (80, 120), (89, 127), (100, 150), (127, 178)]
"""Upright, and from the smallest."""


@dataclass(frozen=True)
class Settings:
    """What is missing from it stays as the game has it."""

    texts: Mapping[str, str] = field(default_factory=dict)
    """Keys of game.yaml, such as `title`."""
    notice: str | None = None
    logo: Mapping[str, object] | None = None
    """Its `src`, its `ratio` of width to height, and the `ground` that it needs."""
    colours: Mapping[str, str] = field(default_factory=dict)
    """`main`, `accent`, `light`, and each round's."""
    fonts: Mapping[str, str] = field(default_factory=dict)
    """As a `Skin` has them."""
    has_display_font: bool = False
    names: Mapping[str, str] = field(default_factory=dict)
    sizes: dict[str, Size] = field(default_factory=dict)
    positions: Mapping[str, Position] = field(default_factory=dict)
    """Where each round's size is written, and the `body` font."""


def turned_like(upright: Size, other: Size) -> Size:
    return (upright[1], upright[0]) if other[0] > other[1] else upright
