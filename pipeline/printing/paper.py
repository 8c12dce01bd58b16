"""Paper, and what is printed on it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Literal

from pipeline.layout.scene import Face
from pipeline.problems import Position

UNREACHABLE = 5.0
"""The edge of a sheet that home printers leave blank."""
_ROOM_FOR_MARKS = 2.5
MARGIN = UNREACHABLE + _ROOM_FOR_MARKS
"""From the edge of a sheet to the nearest cut, unless another is asked for."""
MARKS = ("edges", "crosses", "lines", "none")


@dataclass(frozen=True, slots=True)
class Paper:
    """A size of sheet, in millimetres, and how pieces are to be cut from it."""

    name: str
    width: float
    height: float
    margin: float = MARGIN
    gap: float | None = None
    """Between two pieces, if the layout's own will not do."""
    marks: str = MARKS[0]

    @property
    def unreachable(self) -> float:
        """Whoever asks for a narrow margin has a printer that reaches further."""
        return min(UNREACHABLE, max(self.margin - _ROOM_FOR_MARKS, 0))

    @property
    def sideways(self) -> "Paper":
        return replace(self, width=self.height, height=self.width)

    @property
    def for_templates(self) -> dict[str, object]:
        return {"name": self.name, "width": self.width, "height": self.height}


PAPERS = {"a4": Paper("A4", 210, 297), "letter": Paper("Letter", 215.9, 279.4), "a3": Paper("A3", 297, 420)}


@dataclass(frozen=True, slots=True)
class Leaf:
    """A finished card, tile, form or page, and how many of it the box holds."""

    id: str
    front: Face
    back: Face | None
    quantity: int
    position: Position
    card: str = ""
    """The id of the card that it is, or is a page of."""
    name: str = ""
    """What players call that card."""

    @property
    def faces(self) -> tuple[Face, ...]:
        return (self.front, self.back) if self.back else (self.front,)

    def with_faces(self, change: Callable[[Face], Face]) -> "Leaf":
        """The same leaf, with a change made to each of its faces."""
        return replace(self, front=change(self.front), back=change(self.back) if self.back else None)


@dataclass(frozen=True, slots=True)
class Page:
    """One side of a sheet, with the ids of the leaves on it."""

    face: Face
    side: Literal["front", "back"] = "front"
    ids: tuple[str, ...] = ()


def sheet_count(pages: Iterable[Page]) -> int:
    return sum(page.side == "front" for page in pages)


def leaf_count(pages: Iterable[Page]) -> int:
    return sum(len(page.ids) for page in pages if page.side == "front")
