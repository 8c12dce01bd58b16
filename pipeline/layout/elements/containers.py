"""<box>, <column>, <row> and <grid>: the elements that place others."""

import math
from bisect import bisect_left
from xml.etree.ElementTree import Element as Xml

from pipeline.layout.elements.attributes import AUTO, DISTANCE, Length, choice, count
from pipeline.layout.elements.base import LEAN, SIZE_STEP, SLACK, Container, Element, Pictured, Proportioned
from pipeline.layout.elements.spec import FRAME
from pipeline.layout.scene import Item, Rect

_ZERO = Length()
_STACK = {**FRAME, "gap": DISTANCE}
_HEX_HEIGHT = 2 / math.sqrt(3)


class BoxElement(Container):
    """Each child stands at its `x` and `y`, or `right` and `bottom`, and by default takes the rest of the room."""

    in_order = False

    def height(self, width: float, size: float) -> float:
        spec = self.spec
        if spec.height:
            return spec.height.amount
        width -= spec.padding_across
        if spec.size:
            size = spec.size.of(size)
        return max([_height_with_margins(child, width, size) for child in self.children], default=0) + spec.padding_down

    def draw_content(self, out: list[Item], area: Rect, size: float) -> None:
        for child in self.children:
            child.draw(out, placed(child, area, size), size)

    def content_fits(self, inside: Rect, size: float) -> bool:
        return all(_fits(child, placed(child, inside, size), size) for child in self.children)

    def _fitted_size(self, area: Rect, smallest: float, largest: float) -> float:
        """Each child has a place of its own to fit. If one never does, it tells so itself when it is drawn."""
        if largest <= smallest or self.content_fits(area, largest):
            return largest
        steps = range(math.ceil((largest - smallest) / SIZE_STEP))
        sizes = [smallest + step * SIZE_STEP for step in steps]
        fitting = bisect_left(sizes, True, key=lambda size: not self.content_fits(area, size))
        return sizes[max(fitting - 1, 0)]


def _fits(element: Element, area: Rect, size: float) -> bool:
    """Whether it could be drawn there, by shrinking if it may."""
    spec, inside = element.spec, element.inside(area)
    if spec.size:
        size = spec.size.of(size)
    if spec.min_size:
        return element.content_fits(inside, min(size, spec.min_size))
    return element.content_fits(inside, size) or element.squeeze(inside, size)


def placed(child: Element, area: Rect, size: float) -> Rect:
    """Where an element stands in a box."""
    spec, values = child.spec, child.spec.values
    if spec.fills_box and area.width >= 0 and area.height >= 0:
        return area
    width = child.width(area.width, size) if spec.width else None
    height = spec.height.of(area.height) if spec.height else None
    x, width = _span(values.get("x"), values.get("right"), width, area.width)
    y, height = _span(values.get("y"), values.get("bottom"), height, area.height)
    # With one side given, and only one edge to hold to, an element with a shape of its own keeps that shape.
    if child.proportion:
        if spec.width and not spec.height and ("y" in values) != ("bottom" in values):
            y, height = _span(values.get("y"), values.get("bottom"), min(width * child.proportion, height), area.height)
        elif spec.height and not spec.width and ("x" in values) != ("right" in values):
            x, width = _span(values.get("x"), values.get("right"), min(height / child.proportion, width), area.width)
    if "bleed" not in values:
        return Rect(area.x + x, area.y + y, width, height)
    top, right, bottom, left = [child.builder.bleed * side for side in values["bleed"]]
    return Rect(area.x + x - left, area.y + y - top, width + left + right, height + top + bottom)


def _span(before: Length | None, after: Length | None, extent: float | None, room: float) -> tuple[float, float]:
    """An element's start and extent along one axis, from its margins and the extent that it asks for."""
    start = before.of(room) if before else 0.0
    end = room - after.of(room) if after else room
    if extent is None:
        return start, max(end - start, 0)
    if after and not before:
        return end - extent, extent
    return start, extent


def _height_with_margins(child: Element, room: float, size: float) -> float:
    if child.spec.fills_box:
        return child.height(max(room, 0), size)
    values = child.spec.values
    width = placed(child, Rect(0, 0, room, 0), size).width
    margins: float = values.get("y", _ZERO).amount + values.get("bottom", _ZERO).amount
    return child.height(width, size) + margins


class ColumnElement(Container):
    """Children from top to bottom. Those with `grow` share the spare height; otherwise `valign` places it."""

    attributes = _STACK
    _heights: list[float]

    def content_height(self, width: float, size: float) -> float:
        heights = self._heights = []
        for child in self.children:
            heights.append(child.height(child.width(width, size) if child.spec.width else width, size))
        return sum(heights) + self.spec.gap * (len(heights) - 1) if heights else 0

    def squeeze(self, area: Rect, size: float) -> bool:
        children = self.children
        if area.width < 0 or not children:
            return False
        least = [child.least_height(child.width(area.width, size), size) for child in children]
        shares = sum(child.spec.height.share for child in children if child.spec.height) * area.height
        spare = area.height - shares - sum(least) - self.spec.gap * (len(children) - 1)
        wanted = [min(asked, area.height) - low for asked, low in zip(self._heights, least, strict=True)]
        if spare < -SLACK or sum(wanted) <= 0:
            return False
        self._heights = [low + spare * more / sum(wanted) for low, more in zip(least, wanted, strict=True)]
        self._measured = (area.width, size, area.height - shares)
        return True

    def draw_content(self, out: list[Item], area: Rect, size: float) -> None:
        spec, children = self.spec, self.children
        left, y, room, tall = area
        gap, shares = spec.gap, 0.0
        spare = tall - self._needed_height(room, size)
        for child in children:
            shares += child.spec.grow or 0
            if child.spec.height:
                spare -= child.spec.height.share * tall
        if spare < -2 * SLACK:
            raise self.overflow(size)
        if not shares and spec.valign == "spread" and len(children) > 1:
            gap += spare / (len(children) - 1)
        elif not shares:
            y += spare * LEAN[spec.valign]
        for child, height in zip(children, self._heights, strict=True):
            own, x, width = child.spec, left, room
            if own.width:
                width = child.width(room, size)
                x += (room - width) * LEAN[spec.style.align]
            if own.height:
                height += own.height.share * tall
            if own.grow:
                height += spare * own.grow / shares
            child.draw(out, Rect(x, y, width, height), size)
            y += height + gap


class RowElement(Container):
    """Children from left to right. Those with no `width` share what is left, by `grow`."""

    attributes = _STACK
    _last_widths: tuple[float | None, list[float], float] = (None, [], 0)
    """The room that was last shared out, and what `_widths` gave for it."""

    def content_width(self, size: float) -> float:
        return sum(child.width(0, size, AUTO) for child in self.children) + self._gaps()

    def content_height(self, width: float, size: float) -> float:
        widths, spare = self._widths(width, size)
        tallest = math.inf if spare < -SLACK else 0
        for child, own in zip(self.children, widths, strict=True):
            if (height := child.height(own, size)) > tallest:
                tallest = height
        return tallest

    def squeeze(self, area: Rect, size: float) -> bool:
        widths, spare = self._widths(area.width, size)
        return spare >= -SLACK and all(
            (isinstance(child, Pictured) and not child.spec.height)
            or child.least_height(width, size) <= area.height + SLACK
            for child, width in zip(self.children, widths, strict=True)
        )

    def draw_content(self, out: list[Item], area: Rect, size: float) -> None:
        spec = self.spec
        x, y, room, tall = area
        widths, spare = self._widths(room, size)
        x += spare * LEAN[spec.style.align]
        for child, width in zip(self.children, widths, strict=True):
            height = child.spec.height.of(tall) if child.spec.height else tall
            if child.proportion and isinstance(child, Proportioned) and child.spec.width and not child.spec.height:
                height = min(width * child.proportion, tall)
            child.draw(out, Rect(x, y + (tall - height) * LEAN[spec.valign], width, height), size)
            x += width + spec.gap

    def _gaps(self) -> float:
        return self.spec.gap * max(len(self.children) - 1, 0)

    def _widths(self, room: float, size: float) -> tuple[list[float], float]:
        """Each child's width, and what is left. Unless a width is `auto`, they hold at any size."""
        known_room, widths, spare = self._last_widths
        if room == known_room:
            return widths, spare
        widths = []
        spare = room - self._gaps()
        shares = 0.0
        at_any_size = True
        for child in self.children:
            own = child.spec
            widths.append(child.width(room, size) if own.width else 0)
            spare -= widths[-1]
            if not own.width:
                shares += own.grow or 1
            at_any_size = at_any_size and own.width is not AUTO
        if shares and spare > 0:
            for index, child in enumerate(self.children):
                if not child.spec.width:
                    widths[index] = spare * (child.spec.grow or 1) / shares
            spare = 0
        self._last_widths = (room if at_any_size else None, widths, spare)
        return widths, spare


class GridElement(Container):
    """One child to a cell, row by row. Hexagons stand on a point, odd rows shifted.

    With no `cells`, rows share the spare height; they are square where nothing else gives them a height.
    """

    attributes = {
        **FRAME,
        "columns": count(1, 500),
        "gap": DISTANCE,
        "row-gap": DISTANCE,
        "cells": choice("square", "hex"),
    }
    required = ("columns",)

    def read(self, xml: Xml) -> None:
        super().read(xml)
        values, children = self.spec.values, self.children
        columns: int = values["columns"]
        self._hexagonal = values.get("cells") == "hex"
        self._square = values.get("cells") == "square"
        self._across = columns + 0.5 if self._hexagonal else columns
        self._row_gap: float = values.get("row-gap", self.spec.gap)
        self._rows = [children[start : start + columns] for start in range(0, len(children), columns)]
        self._heights: list[float] = []

    def height(self, width: float, size: float) -> float:
        height = super().height(width, size)
        if self._rows and not (self.spec.height or self.spec.grow or any(self._heights)):
            cell = (width - self.spec.padding_across + self.spec.gap) / self._across - self.spec.gap
            height += len(self._rows) * cell
        return height

    def content_height(self, width: float, size: float) -> float:
        pitch = (width + self.spec.gap) / self._across
        cell = pitch - self.spec.gap
        if not self._rows:
            return 0
        if cell <= 0:
            return math.inf
        if self._hexagonal:
            self._heights = [cell * _HEX_HEIGHT] * len(self._rows)
            return cell * _HEX_HEIGHT + (len(self._rows) - 1) * pitch / _HEX_HEIGHT
        if self._square:
            self._heights = [cell] * len(self._rows)
            return sum(self._heights) + self._row_gap * (len(self._rows) - 1)
        heights = self._heights = []
        for row in self._rows:
            tallest = 0.0
            for child in row:
                if (height := child.height(cell, size)) > tallest:
                    tallest = height
            heights.append(tallest)
        return sum(heights) + self._row_gap * (len(heights) - 1)

    def draw_content(self, out: list[Item], area: Rect, size: float) -> None:
        left, y, room, tall = area
        pitch = (room + self.spec.gap) / self._across
        cell, spare = pitch - self.spec.gap, tall - self._needed_height(room, size)
        extra = spare / len(self._rows) if self._rows and not (self._hexagonal or self._square) else 0
        for index, (row, height) in enumerate(zip(self._rows, self._heights, strict=True)):
            x = left + pitch / 2 if self._hexagonal and index % 2 else left
            for child in row:
                child.draw(out, Rect(x, y, cell, height + extra), size)
                x += pitch
            y += pitch / _HEX_HEIGHT if self._hexagonal else height + extra + self._row_gap
