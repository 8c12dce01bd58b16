"""<image>: a PNG, JPEG, WebP, TIFF or SVG file."""

from xml.etree.ElementTree import Element as Xml

from pipeline.layout.elements.attributes import DISTANCE, FILE, FLAG, between, choice
from pipeline.layout.elements.base import Pictured
from pipeline.layout.elements.gradients import PAINT
from pipeline.layout.elements.spec import PAINTING, PLACE
from pipeline.layout.scene import IDENTITY, Group, Item, Matrix, Rect


class ImageElement(Pictured):
    """Whole within its rectangle (`contain`), or filling it and cropped about its focus (`cover`)."""

    attributes = {
        **PLACE,
        **PAINTING,
        "src": FILE,
        "fit": choice("contain", "cover", "stretch"),
        "focus-x": between(0, 1),
        "focus-y": between(0, 1),
        "tint": PAINT,
        "mirror": FLAG,
        "radius": DISTANCE,
    }
    required = ("src",)

    def read(self, xml: Xml) -> None:
        super().read(xml)
        self._picture = self.builder.picture(self.spec.values["src"], self.spec)
        self.ratio = self._picture.height / self._picture.width
        if self.spec.values.get("fit", "contain") == "contain":
            self.proportion = self.ratio

    def draw_content(self, out: list[Item], area: Rect, size: float) -> None:
        picture, values = self._picture, self.spec.values
        fit = values.get("fit", "contain")
        across, down = area.width / picture.width, area.height / picture.height
        if fit != "stretch":
            across = down = max(across, down) if fit == "cover" else min(across, down)
        x = area.x + (area.width - picture.width * across) * values.get("focus-x", 0.5)
        y = area.y + (area.height - picture.height * down) * values.get("focus-y", 0.5)
        if values.get("mirror"):
            x, across = x + picture.width * across, -across
        placed = picture.placed(Matrix(across, 0, 0, down, x, y))
        out.append(Group((placed,), IDENTITY, self.outline(area)) if fit == "cover" or "radius" in values else placed)
