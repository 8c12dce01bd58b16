"""One filled-in sheet, as far as it could be read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import Enum
from typing import TYPE_CHECKING

from pipeline.layout.form import NAME_FIELD
from pipeline.layout.scene import Field, Rect
from pipeline.referee.scan import messages

if TYPE_CHECKING:
    from PIL.Image import Image

TICKED = "x"
"""The value of a box that stands alone, when it is ticked."""


class Doubt(Enum):
    """Why a field is for a person to read. Its value says so in words."""

    HANDWRITTEN = messages.HANDWRITTEN
    SEVERAL = messages.SEVERAL
    STRUCK = messages.STRUCK
    FAINT = messages.FAINT
    BESIDE = messages.BESIDE
    HIDDEN = messages.HIDDEN
    STREAKED = messages.STREAKED
    PHOTOS_DIFFER = messages.PHOTOS_DIFFER


@dataclass(frozen=True, slots=True)
class FieldReading:
    """What a field holds: typed text, the value of the ticked box, nothing, or a doubt."""

    value: str = ""
    doubt: Doubt | None = None

    @property
    def blank(self) -> bool:
        return not self.value and self.doubt is None


@dataclass(frozen=True, eq=False)
class Filled:
    """A filled-in sheet. `fields` are placed in millimetres on `picture`, which has `scale` pixels to each."""

    form: str
    file: str
    page: int
    readings: Mapping[str, FieldReading]
    fields: tuple[Field, ...]
    picture: "Callable[[], Image]"
    scale: float
    typed: bool = False

    @property
    def game(self) -> str:
        return self.form.partition("/")[0]

    @property
    def piece(self) -> str:
        return self.form.partition("/")[2]

    @property
    def blank(self) -> bool:
        return all(reading.blank for reading in self.readings.values())

    def __getitem__(self, name: str) -> FieldReading:
        """A field that a redesign has dropped reads as blank."""
        return self.readings.get(name, FieldReading())

    def printed_for(self, player: str) -> "Filled":
        """With the name that it was printed with, if any. A sheet that has nothing else stays blank."""
        if not player:
            return self
        readings = {name: reading for name, reading in self.readings.items() if name != NAME_FIELD}
        if not all(reading.blank for reading in readings.values()):
            readings[NAME_FIELD] = FieldReading(" ".join(player.split()))
        return replace(self, readings=readings)

    def boxes(self, name: str) -> list[Field]:
        return [field for field in self.fields if field.name == name]

    def pixels(self, rect: Rect) -> tuple[int, int, int, int]:
        left, top, right, bottom = (round(edge * self.scale) for edge in (rect.x, rect.y, rect.right, rect.bottom))
        return left, top, right, bottom

    def crop(self, *names: str) -> "Image":
        """These fields, with the labels around them."""
        boxes = [box for name in names for box in self.boxes(name)] or self.fields
        rect = around([box.rect for box in boxes])
        across, down = (2, 2) if boxes[0].kind == "text" else (8, 5)
        picture = self.picture()
        left, top, right, bottom = self.pixels(
            Rect(rect.x - across, rect.y - down, rect.width + 2 * across, rect.height + 2 * down)
        )
        return picture.crop((max(left, 0), max(top, 0), min(right, picture.width), min(bottom, picture.height)))


def around(rects: list[Rect]) -> Rect:
    """The smallest rectangle that holds them all."""
    left, top = min(rect.x for rect in rects), min(rect.y for rect in rects)
    return Rect(left, top, max(rect.right for rect in rects) - left, max(rect.bottom for rect in rects) - top)
