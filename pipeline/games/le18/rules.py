"""The rules, as figures and pure functions: the terms of a game, a territory's zones, and what makes it complete."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from pipeline.games.le18 import messages
from pipeline.games.le18.squares import SQUARES, Squares, beside, each, groups
from pipeline.games.le18.territory import FIRE, PARCEL, TOWER, Territory
from pipeline.problems import Localised

SEATS = range(2, 9)
LEVELS = range(1, 4)
CARD = "card"

Counts = Mapping[str, int]
"""How many of each piece; one that is left out counts 0."""


@dataclass(frozen=True, slots=True)
class Terms:
    """The figures that hold at one level and one size of table. At level 1, `costs` are pips."""

    level: int
    costs: Counts
    shares: Counts
    needed: Counts
    cash: int
    income: int
    income_per_parcel: int
    resale: int
    zones: int
    zone_size: int


def squares_used(held: Counts) -> int:
    return sum(count for piece, count in held.items() if piece not in (TOWER, CARD))


def zones(territory: Territory) -> list[Squares]:
    """Largest first."""
    return sorted(groups(territory.inland), key=int.bit_count, reverse=True)


def is_complete(territory: Territory, terms: Terms) -> bool:
    return not territory.bare and next(lacks(territory, terms), None) is None


def is_covered_but_incomplete(territory: Territory, terms: Terms) -> bool:
    """With no bare square and no fire, only moving its pieces could complete it."""
    return not territory.bare and not territory.fire and not is_complete(territory, terms)


def has_every_piece(held: Counts, terms: Terms) -> bool:
    return not any(still_needed(held, terms).values())


def still_needed(held: Counts, terms: Terms) -> dict[str, int]:
    """The pieces left to buy: those that the rules ask for, and parcels for every other square."""
    needed = {piece: max(count - held[piece], 0) for piece, count in terms.needed.items()}
    needed[PARCEL] += max(SQUARES - squares_used(held) - squares_used(needed), 0)
    return needed


def lacks(territory: Territory, terms: Terms, *, with_zones: bool = True) -> Iterator[tuple[str, Localised]]:
    """What is missing, each as a stable name and in words."""
    for piece, count in still_needed(territory.counts(), terms).items():
        if count:
            yield piece, messages.COUNTED[piece](n=count)
    if territory.fire:
        yield FIRE, messages.LACKS_CALM(n=territory.fire.bit_count())
    if terms.zones and with_zones:
        yield from _zone_lacks(territory, terms)


def _zone_lacks(territory: Territory, terms: Terms) -> Iterator[tuple[str, Localised]]:
    found = zones(territory)
    if len(found) != terms.zones:
        yield "zones", messages.LACKS_ZONES(needed=terms.zones, found=len(found))
        return
    if small := [number for number, zone in enumerate(found, 1) if zone.bit_count() < terms.zone_size]:
        yield "zone-size", messages.LACKS_SIZE(size=terms.zone_size, zones=small)
    if treeless := [number for number, zone in enumerate(found, 1) if not zone & territory.parcel]:
        yield "zone-forest", messages.LACKS_FOREST(zones=treeless)
    if not _each_has_a_tower(found, territory.tower):
        yield "zone-tower", messages.LACKS_TOWER


def _each_has_a_tower(found: Sequence[Squares], towers: Squares) -> bool:
    """A tower may touch two zones but watches only one."""
    return not found or any(_each_has_a_tower(found[1:], towers ^ tower) for tower in each(towers & beside(found[0])))
