"""<card>: a face of one of the game's cards, as a picture."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element as Xml

from pipeline.layout import messages
from pipeline.layout.elements.attributes import DISTANCE, FILLED, choice
from pipeline.layout.elements.base import Pictured
from pipeline.layout.elements.spec import PAINTING, PLACE
from pipeline.layout.error import LayoutError
from pipeline.layout.scene import WHITE, Face, Field, Group, Item, Matrix, Outline, Path, Rect
from pipeline.layout.scene.geometry import rectangle
from pipeline.layout.scene.items import DIE_ROLES
from pipeline.layout.scene.shape import shape_of


class CardElement(Pictured):
    """Whole and centred in its rectangle, and cut as the card is. A `stroke` or a `shadow` follows its edge."""

    attributes = {
        **PLACE,
        **PAINTING,
        "piece": FILLED,
        "id": FILLED,
        "side": choice("front", "back"),
        "radius": DISTANCE,
    }
    required = ("piece", "id")

    def read(self, xml: Xml) -> None:
        super().read(xml)
        values, find = self.spec.values, self.builder.find_face
        if find is None:
            raise LayoutError(messages.NO_CARDS_TO_SHOW)
        self._face = find(values["piece"], values["id"], values.get("side", "front"))
        self._shape = shape_of(self._face)
        self.proportion = self.ratio = self._face.height / self._face.width

    def content_width(self, size: float) -> float:
        return super().content_width(size) if self.spec.height else self._face.width

    def outline(self, area: Rect) -> Outline:
        place = self._place(area)
        if self._shape:
            return place.outline(self._shape.outline)
        return rectangle(place.bounds(self._face.trim), self.spec.values.get("radius", 0))

    def draw_content(self, out: list[Item], area: Rect, size: float) -> None:
        if self._face not in self.builder.stamps:
            self.builder.stamps[self._face] = _as_picture(self._face)
        out.append(Group((Group((self.builder.stamps[self._face],), self._place(area)),), clip=self.outline(area)))
        if self.spec.stroke:
            # The frame was drawn first, so the card hides half of its line.
            out.append(self._frame(self.outline(area))._replace(fill=None))

    def _place(self, area: Rect) -> Matrix:
        face = self._face
        scale = min(area.width / face.width, area.height / face.height)
        x, y = area.x + (area.width - face.width * scale) / 2, area.y + (area.height - face.height * scale) / 2
        return Matrix(scale, 0, 0, scale, x, y)


def _as_picture(face: Face) -> Group:
    """On its own white paper."""
    return Group((Path(rectangle(face.trim), WHITE), *_art(face.items)), shared=True, miniature=True)


def _art(items: Iterable[Item]) -> Iterator[Item]:
    """Without what is filled in, cut or folded, which would be taken for part of the piece that shows it."""
    for item in items:
        if isinstance(item, Group):
            yield replace(item, items=tuple(_art(item.items)))
        elif isinstance(item, Path) and item.role in DIE_ROLES:
            yield item._replace(role="art", stroke=None)
        elif not isinstance(item, Field):
            yield item
