"""Finds the faces that a template shows with <card>."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from pipeline.games.cards import Card
from pipeline.games.pieces import Piece
from pipeline.layout import limits, messages
from pipeline.layout.error import LayoutError
from pipeline.layout.library import Library
from pipeline.layout.scene import Face
from pipeline.problems import InputError, Problem, did_you_mean
from pipeline.project.boxes import Box, read_pieces

FaceMaker = Callable[[Piece, Card, str, list[Problem]], Face | None]
"""Composes a card by one of its templates."""


class ShownCards:
    """Any card of a box, whichever are being printed. Each face is composed once."""

    def __init__(self, box: Box, library: Library, make: FaceMaker) -> None:
        self._box, self._library, self._make = box, library, make
        self._faces: dict[tuple[str, str, str], Face] = {}
        self._under_way: list[tuple[str, str, str]] = []

    def face(self, piece: str, card: str, side: str) -> Face:
        """Raises `LayoutError` if there is no such face, and `InputError` if it has faults of its own."""
        key = (piece, card, side)
        if key in self._under_way:
            raise LayoutError(messages.CARD_SHOWS_ITSELF, text=card)
        if len(self._under_way) == limits.CARD_NESTING:
            raise LayoutError(messages.TOO_MUCH_WORK)
        if key not in self._faces:
            self._under_way.append(key)
            try:
                self._faces[key] = self._composed(piece, card, side)
            finally:
                self._under_way.pop()
        return self._faces[key]

    @cached_property
    def _pieces(self) -> Mapping[str, Piece]:
        # Their problems are told when they are printed or checked themselves.
        return read_pieces(replace(self._box, whole=True), [])

    def _composed(self, name: str, card_id: str, side: str) -> Face:
        if name not in self._pieces:
            raise LayoutError(messages.NO_PIECE_TO_SHOW, text=name, offer=did_you_mean(name, self._pieces))
        piece = self._pieces[name]
        cards = {card.id: card for card in piece.cards}
        if card_id not in cards:
            raise LayoutError(messages.NO_CARD_TO_SHOW, text=card_id, piece=name, offer=did_you_mean(card_id, cards))
        card = cards[card_id]
        front, back = piece.templates(card)
        template = front if side == "front" else back
        if not template:
            raise LayoutError(messages.NO_SIDE_TO_SHOW, text=card_id, side=side)
        # So that a watch and the preview draw again whatever shows the card.
        self._library.used.update(Path(node.position.file).resolve() for node in (piece.node, card.node))
        problems: list[Problem] = []
        face = self._make(piece, card, template, problems)
        if face is None:
            raise InputError(*problems)
        return face
