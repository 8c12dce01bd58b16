"""`tablee build --players Ana,Bob`: forms that know their player."""

from collections.abc import Sequence
from dataclasses import replace

from pipeline.games.pieces import Piece
from pipeline.layout.form import LONGEST_PLAYER
from pipeline.problems import UsageError
from pipeline.project import messages


def for_players(piece: Piece, names: Sequence[str], each: int = 1) -> Piece:
    """A piece of forms with `each` of every sheet for each player. Any other piece is as it was."""
    if piece.layout != "forms" or not names:
        return piece
    for name in names:
        if len(name.encode()) > LONGEST_PLAYER:
            raise UsageError(messages.NAME_TOO_LONG_TO_PRINT(name=name, limit=LONGEST_PLAYER))
    cards = [
        replace(card, id=f"{card.id}-{number}", quantity=each, player=name)
        for card in piece.cards
        if card.quantity
        for number, name in enumerate(names, 1)
    ]
    return replace(piece, cards=cards)
