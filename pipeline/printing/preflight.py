"""What would print badly though it fits: warnings that name the card.

Thousands of cards are mostly the same few cases, so each case is looked into once.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, product
from pathlib import PurePath
from typing import NamedTuple

from pipeline.layout.scene import (
    CLEAR,
    IDENTITY,
    POINT,
    WHITE,
    Colour,
    Compositing,
    Face,
    Gradient,
    Group,
    Image,
    Item,
    Matrix,
    Paint,
    Path,
    PlacedText,
    Rect,
    walk,
)
from pipeline.printing import messages
from pipeline.printing.grounds import Coat, Grounds, seen
from pipeline.printing.paper import Leaf
from pipeline.printing.shops import Shop
from pipeline.problems import Problem, ProblemType

SAFE_MARGIN = 3.0
SMALLEST_TYPE = 6.0
LEAST_DPI = 300
MOST_WARNINGS = 10
"""Of one kind, for one piece."""
_CONTRAST = 3.0
_LARGE_TYPE = 14
_LARGE_CONTRAST = 2.0
_BARELY_SEEN = 1.02
"""The contrast with paper of the last trace of a shadow or a fade."""
_LIGHT = 0.2
"""No press needs more than its lowest limit of ink for a colour of this luminance."""
_HEAVY_SPOTS = 4
_SLACK = 0.25
_DESCENDING = frozenset("gjpqyçÇQ,;()[]")
_THIRDS = (1 / 6, 1 / 2, 5 / 6)
"""The middle of each third of a length, where a face or a text is sampled."""
_Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Standards:
    """What depends on where the piece is printed. `ink` gives the percentage that a colour asks for."""

    ink: Callable[[Colour], float]
    ink_limit: int
    bleed: float = 0
    shop: Shop | None = None


class _Layer(NamedTuple):
    """Items on a face. They lie over the first `rank` items of the `outer` layer, and show only within `window`."""

    items: Sequence[Item]
    transform: Matrix = IDENTITY
    window: Rect | None = None
    outer: "_Layer | None" = None
    rank: int = 0
    compositing: Compositing | None = None
    veils: tuple[Compositing, ...] = ()
    """Its own compositing, and that of the layers that it is in."""


class Preflight:
    """Looks over the leaves of one piece, in one batch or several."""

    def __init__(self, standards: Standards) -> None:
        self.problems: list[Problem] = []
        self.codes_met: set[str] = set()
        """Those of the faults found by the last `inspect_all`, whether or not they were one too many to tell."""
        self._standards = standards
        self._grounds = Grounds()
        self._cases: set[object] = set()
        self._plain_art: dict[Group, bool] = {}
        self._counts: Counter[str] = Counter()
        self._warned: set[tuple[str, str]] = set()

    def inspect_all(self, leaves: Iterable[Leaf]) -> list[Problem]:
        """All the warnings so far."""
        self.codes_met = set()
        inspected = set()
        for leaf in leaves:
            if not leaf.quantity:
                continue
            for face in leaf.faces:
                if face not in inspected:
                    inspected.add(face)
                    self._inspect(leaf, face)
        return self.problems

    def would_tell(self, code: str) -> bool:
        return self._counts[code] < MOST_WARNINGS

    def _inspect(self, leaf: Leaf, face: Face) -> None:
        self._leaf, self._face = leaf, face
        self._art: set[object] = {(face.width, face.height, face.bleed)}
        self._inspect_layer(_Layer(face.items), None, None)
        if self._is_new(frozenset(self._art)):
            self._check_ink()
            if self._standards.bleed:
                self._check_bleed()

    def _inspect_layer(self, layer: _Layer, fill: object, stamp: object) -> None:
        """A text is a new case when its colour, its place, or the last fill or shared group before it differs."""
        cases, art = self._cases, self._art
        moved = layer.transform != IDENTITY
        how = (layer.transform, layer.veils) if moved or layer.veils else None
        right, bottom = self._face.width - SAFE_MARGIN, self._face.height - SAFE_MARGIN
        for index, item in enumerate(layer.items):
            if type(item) is PlacedText:
                x, y, width, _, _, size, colour, _ = item
                # Capitals are at most 0.27 mm high for each point, and descenders 0.07.
                safe = SAFE_MARGIN <= x <= right - width and SAFE_MARGIN + size * 0.27 <= y <= bottom - size * 0.07
                if moved or size < SMALLEST_TYPE or not safe or self._standards.shop:
                    self._check_type(item, layer)
                case = (colour, fill, stamp, x // 20, y // 4, size < _LARGE_TYPE, how)
                if case not in cases:
                    cases.add(case)
                    self._check_contrast(item, layer, index)
                    self._check_written_inks(colour)
            elif type(item) is Path:
                if item.role == "halo":
                    stamp = (stamp, item.fill, item.stroke)
                elif item.fill:
                    # What shows through a fill counts too.
                    fill = item.fill if item.fill.opaque else (item.fill, fill)
                    art.add(item.fill)
                if (paints := (item.fill, item.stroke)) not in cases:
                    cases.add(paints)
                    self._check_path_inks(item)
            elif type(item) is Group:
                stamp = self._inspect_group(item, layer, index, fill, stamp)
            elif type(item) is Image:
                self._check_image(item, layer.transform)

    def _inspect_group(self, group: Group, outer: _Layer, index: int, fill: object, stamp: object) -> object:
        """Looks into a group. Gives the new `stamp`: the shared group or the fill that the group starts with."""
        if group.miniature:
            return group
        if group.shared:
            self._art.add(group)
            case = (group, outer.transform, outer.veils, outer.window, fill, stamp, self._face.width, self._face.height)
            if self._is_plain_art(group) or not self._is_new(case):
                return group
        transform, window = group.transform.then(outer.transform), outer.window
        if group.clip is not None:
            window = _intersection(transform.bounds(self._grounds.shape(group.clip).box), window)
        layer = _Layer(group.items, transform, window, outer, index, group.compositing, outer.veils)
        if compositing := group.compositing:
            layer = layer._replace(veils=(*outer.veils, compositing))
            self._art.add(compositing[:2])
            self._check_mask(compositing, transform)
        self._inspect_layer(layer, fill, stamp)
        first: Item | None = group
        while type(first) is Group and not first.shared:
            first = first.items[0] if first.items else None
        if type(first) is Path:
            start: object = first.fill
        else:
            start = first if type(first) is Group else stamp
        return (start, compositing, stamp) if compositing else start

    def _is_plain_art(self, group: Group) -> bool:
        if group not in self._plain_art:
            self._plain_art[group] = not group.compositing and all(map(self._is_plain, group.items))
        return self._plain_art[group]

    def _is_plain(self, item: Item) -> bool:
        """Whether it is only paths, which need looking at once, wherever they stand."""
        if type(item) is Path:
            self._check_path_inks(item)
            return True
        return type(item) is Group and self._is_plain_art(item)

    def _check_type(self, text: PlacedText, layer: _Layer) -> None:
        if (box := self._inked_box(text, layer)) is None:
            return
        if (size := text.size * layer.transform.scale) < SMALLEST_TYPE - 0.01:
            self._warn(messages.TYPE_TOO_SMALL, text=text.text.strip(), size=size, least=SMALLEST_TYPE)
        across = min(box.x, self._face.width - box.right)
        down = min(box.y, self._face.height - box.bottom)
        distance, margin, slack = min(across, down), SAFE_MARGIN, _SLACK
        shop = self._standards.shop
        if shop and shop.safe_margin is not None:
            scale, lost_across, lost_down = shop.overhang(self._face)
            distance = min(across * scale - lost_across, down * scale - lost_down)
            margin, slack = shop.safe_margin, 0.001
        if distance < margin - slack:
            self._warn(messages.OUTSIDE_SAFE_MARGIN, text=text.text.strip(), distance=max(distance, 0), margin=margin)

    def _check_contrast(self, text: PlacedText, layer: _Layer, index: int) -> None:
        if self._inked_box(text, layer) is None or _has_shadow(text, layer.items, index):
            return
        size = text.size * layer.transform.scale
        least = _CONTRAST if size < _LARGE_TYPE else _LARGE_CONTRAST
        ratio, colour, ground = self._contrast(text, layer, index, halos=False)
        if ratio >= least or self._contrast(text, layer, index, halos=True)[0] >= least:
            return
        # Hollow letters are read by their outline.
        if self._contrast(text._replace(colour=CLEAR), layer, index, halos=True)[1].contrast(ground) >= least:
            return
        colours = {"colour": colour.hex, "ground": ground.hex}
        self._warn(
            messages.LOW_CONTRAST, text=text.text.strip(), ratio=math.floor(ratio * 10) / 10, least=least, **colours
        )

    def _contrast(self, text: PlacedText, layer: _Layer, index: int, *, halos: bool) -> tuple[float, Colour, Colour]:
        """A text's contrast, with the colours that it and its ground are seen in."""
        y = text.y - text.size * POINT * text.font.cap_height / 2
        thinnest = text.size * layer.transform.scale * POINT / 2
        found = []
        for x in (text.x + text.width * share for share in _THIRDS):
            spot, letter = layer.transform.point(x, y), Coat(text.colour.at(x, y))
            colour, ground = (self._seen(on_top, layer, index, spot, thinnest, halos) for on_top in ([letter], []))
            found.append((colour.contrast(ground), colour, ground))
        # The middle one of three, so that one speck of a picture under a word decides nothing.
        return sorted(found, key=lambda sample: sample[0])[1]

    def _check_mask(self, compositing: Compositing, transform: Matrix) -> None:
        for item, place in walk(compositing.mask or (), transform):
            # A shadow's pixels have no name, and are as fine as its blur needs.
            if type(item) is Image and item.name:
                self._check_image(item, place)

    def _check_path_inks(self, path: Path) -> None:
        if path.fill:
            self._check_written_inks(path.fill)
        if path.stroke:
            self._check_written_inks(path.stroke.colour)

    def _check_written_inks(self, paint: Paint) -> None:
        """Inks that a designer wrote are never reduced, so they count however small their place."""
        if isinstance(paint, Gradient):
            for stop in paint.stops:
                self._check_written_inks(stop.colour)
        elif paint.inks and (ink := round(100 * sum(paint.inks) * paint.alpha)) > self._standards.ink_limit:
            self._warn(messages.WRITTEN_INKS, colour=paint.written, ink=ink, limit=self._standards.ink_limit)

    def _check_image(self, image: Image, transform: Matrix) -> None:
        a, b, c, d, _, _ = transform
        inches = image.rect.width * math.hypot(a, b) / 25.4, image.rect.height * math.hypot(c, d) / 25.4
        dpi = round(min(pixels / (side or 1e-9) for pixels, side in zip(image.pixels, inches, strict=True)))
        if dpi < LEAST_DPI - 1:
            width, height = (math.ceil(side * LEAST_DPI) for side in inches)
            self._warn(messages.LOW_RESOLUTION, image=PurePath(image.name).name, dpi=dpi, width=width, height=height)

    def _check_ink(self) -> None:
        """Only a ground counts, seen at four or more of nine points: a dark detail dries well enough."""
        face, limit = self._face, self._standards.ink_limit
        spots = product((face.width * share for share in _THIRDS), [face.height * share for share in _THIRDS])
        dark = []
        for looked_at, spot in enumerate(spots, 1):
            ground = self._grounds.at(face.items, *spot) or WHITE
            if ground.luminance < _LIGHT:
                dark.append(ground)
            elif len(dark) + len(_THIRDS) ** 2 - looked_at < _HEAVY_SPOTS:
                return
        heavy = [ground for ground in dark if self._standards.ink(ground) > limit + 0.5]
        if len(heavy) >= _HEAVY_SPOTS:
            worst = max(heavy, key=self._standards.ink)
            self._warn(messages.TOO_MUCH_INK, colour=worst.written, ink=round(self._standards.ink(worst)), limit=limit)

    def _check_bleed(self) -> None:
        """Looks just inside and outside the cut at twelve points, and warns if the art stops at more than one."""
        face, bleed = self._face, self._standards.bleed
        width, height = face.width, face.height
        reach = bleed - _SLACK
        stops = 0
        for share in _THIRDS:
            edges = (
                (0, height * share, -1, 0),
                (width, height * share, 1, 0),
                (width * share, 0, 0, -1),
                (width * share, height, 0, 1),
            )
            for x, y, dx, dy in edges:
                inside = self._grounds.at(face.items, x - dx * 0.1, y - dy * 0.1)
                outside = self._grounds.at(face.items, x + dx * reach, y + dy * reach)
                if inside and inside.contrast(WHITE) > _BARELY_SEEN and (outside is None or face.bleed < reach):
                    stops += 1
        if stops > 1:
            self._warn(messages.NO_BLEED, bleed=bleed)

    def _inked_box(self, text: PlacedText, layer: _Layer) -> Rect | None:
        """Where a text's ink is on the face; None for blanks, and for letters that are cropped on purpose."""
        box = text.bounds
        if _DESCENDING.isdisjoint(text.text):
            box = box._replace(height=text.y - box.y)
        box = layer.transform.bounds(box)
        return box if text.text.strip() and (layer.window is None or layer.window.holds(box, 0.5)) else None

    def _seen(
        self, coats: Iterable[Coat], layer: _Layer | None, index: int, spot: _Point, thinnest: float, halos: bool
    ) -> Colour:
        """The colour of a spot of the face, if some coats lay over the first `index` items of a layer."""
        while layer and layer.transform.scale:
            x, y = layer.transform.origin_of(*spot)
            under = self._grounds.coats(layer.items[:index], x, y, thinnest / layer.transform.scale, halos=halos)
            coats = chain(coats, under)
            if layer.compositing:
                coats = self._grounds.through(layer.compositing, coats, x, y)
            index, layer = layer.rank, layer.outer
        return seen(coats)

    def _is_new(self, case: object) -> bool:
        new = case not in self._cases
        self._cases.add(case)
        return new

    def _warn(self, kind: ProblemType, **values: object) -> None:
        """Once for each kind on a card."""
        self.codes_met.add(kind.code)
        if (kind.code, self._leaf.id) not in self._warned and self.would_tell(kind.code):
            self._warned.add((kind.code, self._leaf.id))
            self._counts[kind.code] += 1
            self.problems.append(kind.at(self._leaf.position, None, card=self._leaf.id, **values))


def _has_shadow(text: PlacedText, items: Sequence[Item], index: int) -> bool:
    """Whether the same words lie just beside it in another colour: one is the other's shadow or halo."""
    near = text.size * POINT / 4
    return any(
        type(other) is PlacedText
        and other.text == text.text
        and other.colour != text.colour
        and math.dist((other.x, other.y), (text.x, text.y)) < near
        for other in items[max(index - 24, 0) : index + 24]
    )


def _intersection(one: Rect, other: Rect | None) -> Rect:
    if other is None:
        return one
    x, y = max(one.x, other.x), max(one.y, other.y)
    return Rect(x, y, min(one.right, other.right) - x, min(one.bottom, other.bottom) - y)
