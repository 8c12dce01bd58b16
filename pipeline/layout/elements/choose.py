"""<choose>: what is printed only where there is room for it."""

from collections.abc import Callable
from xml.etree.ElementTree import Element as Xml

from pipeline.layout import messages
from pipeline.layout.elements.attributes import count
from pipeline.layout.elements.base import SLACK, Element, PendingChoice
from pipeline.layout.elements.containers import BoxElement, placed
from pipeline.layout.elements.spec import PLACE
from pipeline.layout.error import LayoutError
from pipeline.layout.scene import Item, Rect


class ChooseElement(BoxElement):
    """The first of its children that fits. Only the last one has to, so the others never cost a face any type size."""

    attributes = {**PLACE, "priority": count(1, 100)}

    def read(self, xml: Xml) -> None:
        self.builder.refuse_text(xml)
        self._preferred = list(xml)
        self.children = self._built(self._preferred.pop()) if self._preferred else ()
        self.builder.choices.append(PendingChoice(self.spec.values.get("priority", 1), self.settle, []))

    def settle(self, fits: Callable[[], bool]) -> None:
        """Takes the first child with which `fits` still holds."""
        fallback, preferred, self._preferred = self.children, self._preferred, []
        for option in preferred:
            try:
                self.children = self._built(option)
            except LayoutError as error:
                if error.kind is not messages.MISSING_GLYPH:
                    raise
                continue
            if fits():
                return
        self.children = fallback

    def draw_content(self, out: list[Item], area: Rect, size: float) -> None:
        def fits() -> bool:
            (child,) = self.children
            place = placed(child, area, size)
            return child.least_height(place.width, size) <= place.height + SLACK

        # With no `min-size` around it, nothing has settled it yet, and the room is its own.
        self.settle(fits)
        super().draw_content(out, area, size)

    def _built(self, child: Xml) -> list[Element]:
        holder = Xml("choose")
        holder.append(child)
        return self.builder.children(holder, self.spec)
