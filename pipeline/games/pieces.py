"""Piece definitions: any game's cards, boards and boxes, as data, and their check against the inventory."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from pipeline.files.node import Node
from pipeline.files.spelling import keyword
from pipeline.games import messages
from pipeline.games.cards import Card, CardFields
from pipeline.layout.templating.values import TemplateName, as_meant
from pipeline.problems import Problem

MOST_COPIES = 20_000
_NO_BACK = ("none", "no", "non", "aucun", "sans")


@dataclass(frozen=True, slots=True)
class Piece:
    """What becomes one PDF."""

    name: str
    title: str
    layout: str
    cards: Sequence[Card]
    front: str | None
    back: str | None
    data: Mapping[str, object]
    paper: str
    assembly: str
    node: Node

    @property
    def count(self) -> int:
        return sum(card.quantity for card in self.cards)

    def templates(self, card: Card) -> tuple[str | None, str | None]:
        """The templates of a card's front and back."""
        back = card.back or self.back
        if back and keyword(back) in _NO_BACK:
            back = None
        return card.front or self.front, back


def read_piece(node: Node, own: Sequence[Node], made: Sequence[Card] | None, problems: list[Problem]) -> Piece:
    """A valid definition as a piece. `own` holds its own cards, and `made` those that the game makes for it."""
    name = node["piece"].value
    written = [_card(card, f"{name}-{rank}") for rank, card in enumerate(own, 1)]
    cards = [*(made or ()), *written]
    if made is None and "cards" not in node and "table" not in node:
        cards = [Card(name, {"id": name}, node)]
    piece = Piece(
        name=name,
        title=node.plain_at("title", name),
        layout=node.plain_at("layout", "cards"),
        cards=cards,
        front=_template(node, "front"),
        back=_template(node, "back"),
        data=node.plain_at("data", {}),
        paper=node.plain_at("paper", ""),
        assembly=node.plain_at("assembly", ""),
        node=node,
    )
    refuse_repeated_ids(((card.id, card.node.get("id") or card.node) for card in written), problems)
    for card in cards:
        if not (card.front or piece.front):
            problems.append(messages.NO_FRONT.at(card.node.position, card=card.id))
            break
    if piece.count > MOST_COPIES:
        problems.append(messages.TOO_MANY_COPIES.at(node.position, piece=name, count=piece.count, limit=MOST_COPIES))
    return piece


def refuse_repeated_ids(ids: Iterable[tuple[str, Node]], problems: list[Problem]) -> None:
    """Ids that differ only by case are the same id to a person, and to some file systems."""
    seen: dict[str, Node] = {}
    for name, node in ids:
        if name.casefold() in seen:
            problems.append(messages.DUPLICATE_ID.at(node.position, id=name, other=str(seen[name.casefold()].position)))
        seen.setdefault(name.casefold(), node)


def _card(node: Node, default_id: str) -> Card:
    fields = node.plain()
    fields["id"] = fields.get("id") or default_id
    fields.setdefault("quantity", 1)
    return Card(
        id=fields["id"],
        data=CardFields(as_meant(fields)),
        node=node,
        quantity=fields["quantity"],
        kind=fields.get("kind", ""),
        front=_template(node, "front"),
        back=_template(node, "back"),
    )


def _template(node: Node, side: str) -> str | None:
    if not node.plain_at(side):
        return None
    name = TemplateName(node[side].value)
    name.position = node[side].position
    return name


def check_inventory(
    game: Node, pieces: Mapping[str, Piece], open_ended: frozenset[str], problems: list[Problem]
) -> None:
    """A piece in `open_ended` grows as its authors write, so another count of it is only a warning."""
    for name, wanted in game.entries("inventory"):
        piece = pieces.get(name)
        if piece is None:
            problems.append(messages.PIECE_MISSING.at(wanted.key_position, piece=name))
        elif isinstance(wanted.value, int):
            count = sum(card.quantity for card in piece.cards if not card.pack)
            if count != wanted.value:
                kind = messages.OTHER_COUNT if name in open_ended else messages.WRONG_COUNT
                problems.append(kind.at(wanted.position, what=name, wanted=wanted.value, found=count))
        else:
            _check_kinds(piece, wanted, problems)


def _check_kinds(piece: Piece, wanted: Node, problems: list[Problem]) -> None:
    found: Counter[str] = Counter()
    for card in piece.cards:
        if not card.pack:
            found[card.kind] += card.quantity
    for kind in dict.fromkeys([*wanted.value, *found]):
        count = wanted.plain_at(kind, 0)
        if found[kind] != count:
            where, what = (wanted.get(kind) or wanted).position, f"{piece.name}: {kind or '?'}"
            problems.append(messages.WRONG_COUNT.at(where, what=what, wanted=count, found=found[kind]))
