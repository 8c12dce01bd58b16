"""What a manifest remembers of each card: a digest of what is drawn on it, whatever the profile, and its copies."""

from collections.abc import Sequence
from functools import cache
from hashlib import blake2b
from typing import TypedDict

from pipeline.layout.scene import Face
from pipeline.printing.paper import Leaf
from pipeline.printing.pdf.inks import Inks
from pipeline.printing.pdf.recorder import RecordedGroup, Recorder


class PrintedCard(TypedDict):
    digest: str
    quantity: int


PrintedCards = dict[str, PrintedCard]
"""Those of one piece, by id."""


def printed_cards(leaves: Sequence[Leaf]) -> PrintedCards:
    """A card's digest covers both sides of all its pages."""
    recorder = Recorder(Inks())

    @cache
    def look(face: Face) -> str:
        first = face.items[0] if face.items else None
        recording = first.recording if isinstance(first, RecordedGroup) else recorder.record(face.items)
        return f"{face.width:g} {face.height:g} {face.bleed:g} {recording.digest()}"

    cards: PrintedCards = {}
    for leaf in leaves:
        pages_before = cards[leaf.card]["digest"] if leaf.card in cards else ""
        drawn = " ".join([pages_before, *map(look, leaf.faces)])
        cards[leaf.card] = {"digest": blake2b(drawn.encode(), digest_size=8).hexdigest(), "quantity": leaf.quantity}
    return cards
