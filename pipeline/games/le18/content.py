"""The figures, the track and the cards, read and checked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from pipeline.files.node import Node
from pipeline.games.base import Documents
from pipeline.games.le18 import messages
from pipeline.games.le18.rules import CARD, LEVELS, SEATS, Terms
from pipeline.games.le18.territory import PIECES
from pipeline.games.messages import DUPLICATE_ID
from pipeline.problems import Message, Problem

Effect = Literal["put-out", "light", "worsen", "cross"]
SquareType = Literal["start", "calm", "fire", "penalty", "arrival", "replay"]


@dataclass(frozen=True, slots=True)
class Tariff:
    """A sum at a small table and at a large one."""

    small: int = 0
    large: int = 0


@dataclass(frozen=True, slots=True)
class PieceFigures:
    """One kind of piece: how many a player may and must have, and what it costs."""

    name: str
    share: int
    needed: int
    pips: int
    price: Tariff


@dataclass(frozen=True, slots=True)
class LevelFigures:
    """The money and the zones of one level."""

    cash: int = 0
    income: Tariff = Tariff()
    income_per_parcel: int = 0
    zones: int = 0
    zone_size: int = 0


@dataclass(frozen=True, slots=True)
class Figures:
    """Every price, share and requirement."""

    small_table: int
    hand: int
    resale: int
    upkeep: int
    card_price: Tariff
    pieces: Mapping[str, PieceFigures]
    levels: tuple[LevelFigures, ...]

    def terms(self, level: int, players: int) -> Terms:
        def due(tariff: Tariff) -> int:
            return tariff.small if players <= self.small_table else tariff.large

        stated = self.levels[level - 1]
        costs = {name: piece.pips if level == 1 else due(piece.price) for name, piece in self.pieces.items()}
        return Terms(
            level=level,
            costs=costs | {CARD: due(self.card_price)} if level == LEVELS[-1] else costs,
            shares={name: piece.share for name, piece in self.pieces.items()},
            needed={name: piece.needed for name, piece in self.pieces.items()},
            cash=stated.cash,
            income=due(stated.income),
            income_per_parcel=stated.income_per_parcel,
            resale=self.resale,
            zones=stated.zones,
            zone_size=stated.zone_size,
        )


@dataclass(frozen=True, slots=True)
class TrackSquare:
    """One square of the loop."""

    type: SquareType
    label: str
    icon: str
    parcels: int = 0
    fine: int = 0


@dataclass(frozen=True, slots=True)
class ActionCard:
    """An ATTAQUE or DÉFENSE card."""

    id: str
    title: str
    effect: Effect
    parcels: int
    art: str
    lesson: str
    node: Node = field(compare=False, repr=False)

    @property
    def defends(self) -> bool:
        return self.effect == "put-out"

    @property
    def name(self) -> str:
        return f"{self.id} {self.title}"

    @property
    def effect_in_words(self) -> Message:
        return messages.EFFECTS[self.effect](n=self.parcels)


@dataclass(frozen=True, slots=True)
class Le18Content:
    """The game's three files. One that is missing or faulty is left empty."""

    figures: Figures | None = None
    track: tuple[TrackSquare, ...] = ()
    deck: tuple[ActionCard, ...] = ()


SMALLEST_NOTE = 5_000
_NEEDS = {"fire": "parcels", "penalty": "fine"}
_ALLOWS = {"fire": ("parcels", "fine"), "penalty": ("fine",)}


def read_content(documents: Documents, problems: list[Problem]) -> Le18Content:
    figures, track = (_if_valid(documents.get(kind, ())) for kind in ("figures", "track"))
    decks = documents.get("deck", ())
    content = Le18Content(
        _figures(figures, problems) if figures else None,
        _track(track, problems) if track else (),
        _deck(decks, problems),
    )
    if content.figures and decks and all(deck.valid for deck in decks):
        found, needed = sum(card.defends for card in content.deck), SEATS[-1] * content.figures.hand
        if found < needed:
            problems.append(messages.FEW_DEFENCES.at(decks[0]["cards"].key_position, found=found, needed=needed))
    return content


def _if_valid(documents: Sequence[Node]) -> Node | None:
    return documents[0] if documents and documents[0].valid else None


def _figures(document: Node, problems: list[Problem]) -> Figures:
    for piece in (document["pieces"][name] for name in PIECES):
        if piece["needed"].value > piece["share"].value:
            problems.append(messages.NEEDED_OVER_SHARE.at(piece["needed"].position, share=piece["share"].value))
    data = document.plain()
    stated = data["pieces"]
    return Figures(
        small_table=data["small_table"],
        hand=data["hand"],
        resale=data["resale"],
        upkeep=data["upkeep"],
        card_price=Tariff(**data["card_price"]),
        pieces={name: PieceFigures(**stated[name] | {"price": Tariff(**stated[name]["price"])}) for name in PIECES},
        levels=tuple(LevelFigures(**level | {"income": Tariff(**level.get("income", {}))}) for level in data["levels"]),
    )


def _track(document: Node, problems: list[Problem]) -> tuple[TrackSquare, ...]:
    squares = document.elements("squares")
    for number, square in enumerate(squares):
        kind = square["type"].value
        if (kind == "start") != (number == 0):
            problems.append(messages.MISPLACED_START.at(square["type"].position))
        if kind in _NEEDS and _NEEDS[kind] not in square:
            problems.append(messages.SQUARE_LACKS.at(square.position, type=kind, key=_NEEDS[kind]))
        for key in ("parcels", "fine"):
            if key in square and key not in _ALLOWS.get(kind, ()):
                problems.append(messages.SQUARE_CANNOT.at(square[key].key_position, type=kind, key=key))
        if square.plain_at("fine", 0) % SMALLEST_NOTE:
            problems.append(messages.ODD_FINE.at(square["fine"].position, note=SMALLEST_NOTE))
    if all(square["type"].value != "arrival" for square in squares):
        problems.append(messages.NO_ARRIVAL.at(document["squares"].key_position))
    return tuple(TrackSquare(**square.plain()) for square in squares)


def _deck(documents: Sequence[Node], problems: list[Problem]) -> tuple[ActionCard, ...]:
    cards: dict[str, ActionCard] = {}
    lessons: dict[str, ActionCard] = {}
    for node in (node for document in documents for node in document.elements("cards") if node.valid):
        card = ActionCard(**node.plain() | {"id": node["id"].value.upper()}, node=node)
        if (first := cards.setdefault(card.id, card)) is not card:
            problems.append(DUPLICATE_ID.at(node["id"].position, id=card.id, other=first.node.position))
        elif (first := lessons.setdefault(card.lesson, card)) is not card:
            problems.append(messages.SAME_LESSON.at(node["lesson"].position, id=first.id))
    return tuple(cards.values())
