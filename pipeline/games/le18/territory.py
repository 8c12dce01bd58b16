"""A player's territory, and how fire behaves on it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pipeline.games.le18.squares import EVERY, ROWS, Squares, around, beside

PARCEL, FIREBREAK, WATER, TOWER, VILLAGE, STATION = PIECES = (
    "parcel",
    "firebreak",
    "water",
    "tower",
    "village",
    "station",
)

FIRE, BARE = "fire", "bare"
LETTERS = {PARCEL: "F", TOWER: "T", FIREBREAK: "P", WATER: "E", VILLAGE: "V", STATION: "C", FIRE: "*", BARE: "."}
COMBUSTIBLE = (PARCEL, VILLAGE, STATION)


def as_written(rows: Iterable[Sequence[str]]) -> str:
    """Rows of `LETTERS` as a sheet file has them."""
    return "".join(" ".join(row) + "\n" for row in rows)


class Territory(NamedTuple):
    """The squares under each of `PIECES`, then those on fire. A tower's square is a parcel's too."""

    parcel: Squares = 0
    firebreak: Squares = 0
    water: Squares = 0
    tower: Squares = 0
    village: Squares = 0
    station: Squares = 0
    fire: Squares = 0

    @classmethod
    def drawn(cls, rows: Sequence[str]) -> "Territory":
        """From seven rows of seven `LETTERS`."""
        marked = dict.fromkeys(LETTERS.values(), 0)
        for letters, squares in zip(rows, ROWS, strict=True):
            for letter, square in zip(letters, squares, strict=True):
                marked[letter] |= square
        drawn = cls(*(marked[LETTERS[name]] for name in cls._fields))
        return drawn.adding(PARCEL, drawn.tower | drawn.fire)

    def rows(self) -> list[str]:
        """As `LETTERS`, which have none for a village or a station on fire."""
        layers = [(LETTERS[name], self.under(name)) for name in (VILLAGE, STATION, FIRE, TOWER, *PIECES)]
        return [
            "".join(next((letter for letter, layer in layers if layer & square), LETTERS[BARE]) for square in row)
            for row in ROWS
        ]

    def under(self, piece: str) -> Squares:
        squares: Squares = getattr(self, piece)
        return squares

    def counts(self) -> dict[str, int]:
        return {piece: squares.bit_count() for piece, squares in zip(PIECES, self, strict=False)}

    @property
    def bare(self) -> Squares:
        return EVERY & ~(self.parcel | self.firebreak | self.water | self.village | self.station)

    @property
    def forest(self) -> Squares:
        """The parcels with no tower."""
        return self.parcel & ~self.tower

    @property
    def inland(self) -> Squares:
        """What zones are made of: everything but bare squares and walls."""
        return self.forest | self.village | self.station

    @property
    def flammable(self) -> Squares:
        """What could catch fire now."""
        return self.inland & ~around(self.water) & ~self.fire

    @property
    def kindling(self) -> Squares:
        """What a square of the track or a card can light. Buildings catch fire only by contact."""
        return self.flammable & self.parcel

    def room_for(self, piece: str) -> Squares:
        return self.forest & ~self.fire if piece == TOWER else self.bare

    def adding(self, piece: str, squares: Squares) -> "Territory":
        return self._replace(**{piece: self.under(piece) | squares})

    def without(self, squares: Squares) -> "Territory":
        return Territory(*(layer & ~squares for layer in self))

    def swapping(self, one: Squares, other: Squares) -> "Territory":
        both = one | other
        return Territory(*(layer ^ both if layer & both in (one, other) else layer for layer in self))

    def burnt(self) -> "Territory":
        """What burns is lost, and what touches it by a side catches fire."""
        return self.without(self.fire).adding(FIRE, beside(self.fire) & self.flammable)
