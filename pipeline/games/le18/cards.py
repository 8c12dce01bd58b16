"""The cards, and the figures that templates print."""

from dataclasses import asdict

from pipeline.games.cards import Card
from pipeline.games.le18.content import ActionCard, Figures, Le18Content, TrackSquare
from pipeline.games.le18.rules import LEVELS, SEATS
from pipeline.games.le18.squares import COLUMNS, SIDE, SQUARES
from pipeline.games.le18.territory import LETTERS, PARCEL
from pipeline.layout.words import Words

_COLOURS = {"fire": "salmon", "penalty": "ochre", "arrival": "blue"}


def printed_card(card: ActionCard, words: Words) -> Card:
    side = "defence" if card.defends else "attack"
    fields = {
        "id": card.id,
        "side": side,
        "heading": words.say(f"side.{side}"),
        "title": card.title,
        "effect": card.effect,
        "parcels": card.parcels,
        "text": words.say(f"effect.{card.effect}", n=card.parcels),
        "art": card.art,
        "lesson": card.lesson,
    }
    return Card(card.id, fields, card.node, kind=side)


def printed_figures(content: Le18Content, words: Words) -> dict[str, object]:
    defence = sum(card.defends for card in content.deck)
    return (_prices(content.figures) if content.figures else {}) | {
        "players": {"min": SEATS[0], "max": SEATS[-1]},
        "territory": {"side": SIDE, "squares": SQUARES, "columns": list(COLUMNS), "letters": dict(LETTERS)},
        "track": [_square(number, square) for number, square in enumerate(content.track)],
        "cards": {
            "total": len(content.deck),
            "defence": defence,
            "attack": len(content.deck) - defence,
            "kinds": _card_kinds(content.deck, words),
        },
    }


def _prices(figures: Figures) -> dict[str, object]:
    full = {name: piece.needed for name, piece in figures.pieces.items()}
    full[PARCEL] = figures.pieces[PARCEL].share
    tables = {"pips": (LEVELS[0], SEATS[0]), "small": (LEVELS[-1], SEATS[0]), "large": (LEVELS[-1], SEATS[-1])}
    return asdict(figures) | {
        "pieces": {
            name: asdict(piece) | {"id": name, "in_box": piece.share * SEATS[-1]}
            for name, piece in figures.pieces.items()
        },
        "levels": [asdict(level) | {"number": number} for number, level in zip(LEVELS, figures.levels, strict=True)],
        "full_territory": {
            name: sum(figures.terms(*table).costs[piece] * count for piece, count in full.items())
            for name, table in tables.items()
        },
    }


def _square(number: int, square: TrackSquare) -> dict[str, object]:
    return asdict(square) | {"number": number, "colour": _COLOURS.get(square.type, "")}


def _card_kinds(deck: tuple[ActionCard, ...], words: Words) -> list[dict[str, object]]:
    """Cards that differ only by their lesson, as one entry with a `count`."""
    alike: dict[object, list[ActionCard]] = {}
    for card in deck:
        alike.setdefault((card.title, card.effect, card.parcels), []).append(card)
    return [{**printed_card(cards[0], words).fields, "count": len(cards)} for cards in alike.values()]
