"""A failure in laying out a face, before it is known which card to name."""

from pipeline.layout import messages
from pipeline.problems import Position, ProblemType


class LayoutError(Exception):
    """Becomes a problem once the card is known.

    `text` is the words at fault. If they come from the card's file, the problem is reported there, not at `where`.
    """

    def __init__(self, kind: ProblemType, where: Position | None = None, text: str = "", **values: object) -> None:
        super().__init__(kind.code)
        self.kind = kind
        self.where = where
        self.text = text
        self.values = values


def missing_glyph(letter: str) -> LayoutError:
    return LayoutError(messages.MISSING_GLYPH, text=letter, code=f"U+{ord(letter):04X}")
