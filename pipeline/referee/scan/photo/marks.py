"""What is in each field of a flattened sheet. Darkness runs from 0, for paper, to 1."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

import cv2
import numpy as np

from pipeline.layout.scene import Field, Rect
from pipeline.referee.scan.photo.crosses import misfit
from pipeline.referee.scan.photo.flattening import MARGIN, SCALE, distance_outside
from pipeline.referee.scan.photo.lines import slanting_strokes, without_streaks
from pipeline.referee.scan.photo.locating import Array, LocatedForm

_HALO = 14
"""Pixels of a patch on each side of its box."""
_BRIM, _OUTSIDE = 0.5, 1.1
_OVERSHOOT = 1.05

_SEARCH = 11
_PALEST_FRAME = 0.06
_CUT_FRAME = 0.3
_WIDEST_HARMLESS_CUT = 1.0
_STRAY_REACH = 6.0
_NEIGHBOURLY = 3.0
_PALEST_INK, _DARKEST_PAPER = (0.045, 0.075), 0.06
_PALEST_SURE = 0.32
_ALONG_A_STROKE = 0.8
_PEN = 0.45
_LEAST_WRITING = 0.35

_FILLED = 0.85
"""The share of a box that ink covers when it is filled."""
_MOST_STROKES = 0.6
_MOST_OVERFLOW = 0.12
_WORST_CROSS, _WORST_MIDDLE = 0.06, 0.047
"""The ink that a cross may leave unexplained: in the whole box, and away from its frame."""
_MIDDLE = 0.68
_ARMS_OVER_GAPS = 0.2
_HAND = 0.052
"""How far a hand strays from a neat cross, as a share of the box."""


@dataclass(frozen=True, eq=False)
class _Stencil:
    """The parts of a patch around a box of one shape."""

    sides: tuple[Array, ...]
    inside: Array
    outside: Array
    brim: Array
    """A thin ring outside the frame, where a mark overflows."""
    finder: Array
    """The pattern that the frame is searched for with."""
    xs: Array
    """With `ys`, the place of each column and row: the box runs from -1 to 1."""
    ys: Array
    distance: Array
    """From the frame to each pixel, in millimetres: negative inside."""
    blur: float
    chords: Array
    """For each straight line that runs through the box and well out of both sides, the pixels along it."""


@cache
def _stencil_of(width: float, height: float, radius: float, blur: float) -> _Stencil:
    xs, ys = ((np.arange(round(side * SCALE) + 2 * _HALO) + 0.5 - _HALO) / SCALE for side in (width, height))
    distance = distance_outside(Field(Rect(0, 0, width, height), "check", "", radius=radius), xs, ys)
    xs, ys = xs / width * 2 - 1, ys / height * 2 - 1
    clear = 0.3 + 2 * blur
    frame = np.abs(distance) < 0.16
    outside = (distance > clear) & (distance < max(_OUTSIDE, clear + 0.2))
    halves = (xs[None, :] < -0.6, xs[None, :] > 0.6, ys[:, None] < -0.6, ys[:, None] > 0.6)
    # A frame is found from the paper outside it, since the inside may be filled.
    finder = (frame / frame.sum() - outside / outside.sum()).astype(np.float32)
    brim = (distance > _BRIM) & (distance < _OUTSIDE)
    sides = tuple(frame & half for half in halves)
    return _Stencil(sides, distance < -clear, outside, brim, finder, xs, ys, distance, blur, _chords(width, height))


def _chords(width: float, height: float) -> Array:
    half = np.array([width, height]) / 2
    around = np.linspace(0, 2 * np.pi, 96, endpoint=False)
    ring = np.c_[np.cos(around), np.sin(around)]
    ring *= (half + _OVERSHOOT) / np.abs(ring).max(axis=1, keepdims=True)
    starts, ends = (ring[index] for index in np.triu_indices(len(ring), 1))
    central = np.hypot(*((starts + ends) / 2 / half).T) < 0.7
    points = np.linspace(starts[central], ends[central], 28, axis=1)
    columns, rows = np.moveaxis(((points + half) * SCALE + _HALO).astype(int), 2, 0)
    return np.asarray(rows * (round(width * SCALE) + 2 * _HALO) + columns)


class BoxMark(Enum):
    """What one box holds."""

    NONE = auto()
    TICK = auto()
    FAINT = auto()
    STRUCK = auto()
    BESIDE = auto()
    HIDDEN = auto()
    STREAKED = auto()


class FlatSheet:
    """A flattened sheet, whose lines are spread by `blur` millimetres. Its fields are placed from its corner."""

    def __init__(self, flat: Array, fields: Sequence[Field], blur: float) -> None:
        self.fields, self.blur = tuple(fields), blur
        clean, self._streaks = without_streaks(flat)
        self._dark = _darkness(clean)
        # A streak along a frame is rubbed out with it, so frames are looked for in the sheet as it came.
        self._printed = _darkness(flat) if self._streaks.any() else self._dark
        self._blur = round(max(blur, 0.17), 2)
        self._places = {field: self._aligned(field) for field in fields if field.kind != "text"}
        self._patches = {field: self._dark[place] for field, place in self._places.items()}
        self._missing = {field: self._sides_missing(field) for field in self._places}
        insides = [_paper(patch[self._stencil(field).inside])[0] for field, patch in self._patches.items()]
        outsides = [_paper(patch[self._stencil(field).outside]) for field, patch in self._patches.items()] or [(0, 0)]
        # Most boxes are empty, so the palest of them show whether boxes are printed with a tint.
        level, self.grain = map(float, np.median(outsides, axis=0))
        self._tint = max(float(np.percentile(insides or [0], 25)) - level, 0)

    @property
    def frames_seen(self) -> float:
        """The share of the boxes that are in their places. A streak may have taken a side."""
        seen = [missing <= 1 for missing in self._missing.values()]
        return sum(seen) / len(seen) if seen else 0

    @property
    def frames_lost(self) -> int:
        return sum(missing > 1 for missing in self._missing.values())

    def missed_boxes(self, inked: Sequence[Field]) -> set[Field]:
        """The boxes that have a mark near them, which is in no field and has not strayed from one of `inked`."""
        strokes = slanting_strokes(self._dark)
        strokes = strokes[(_distances(strokes, inked) > _NEIGHBOURLY).all(axis=1)]
        distances = _distances(strokes, self.fields)
        nearest = {self.fields[row.argmin()] for row in distances if 0 < row.min() < _STRAY_REACH}
        return nearest & self._places.keys()

    def is_written(self, field: Field) -> bool:
        left, top, right, bottom = _pixels(field.rect.grown(-0.5 - 2 * self._blur))
        inside = self._dark[top:bottom, left:right]
        if not inside.size:
            return False
        level, grain = _paper(inside)
        inked = inside > min(level, _DARKEST_PAPER + self._tint) + 1.6 * _least_ink(grain)
        least = _LEAST_WRITING * SCALE**2
        return bool(np.count_nonzero(inked) > least) and _without_frame(inked) > least

    def mark(self, field: Field) -> BoxMark:
        if self._missing[field]:
            return BoxMark.HIDDEN
        mark = self._mark(field)
        stencil, place = self._stencil(field), self._places[field]
        cut = _cut_width(self._printed[place], stencil)
        # A streak may hide the stroke that cancels a tick and, if it is wide, a whole mark.
        crossed = cut > 0 or self._streaks[place][stencil.inside].any()
        if (crossed and mark in (BoxMark.TICK, BoxMark.STRUCK)) or cut > _WIDEST_HARMLESS_CUT:
            return BoxMark.STREAKED
        return mark

    def _sides_missing(self, field: Field) -> int:
        stencil, patch = self._stencil(field), self._printed[self._places[field]]
        paper = min(_paper(patch[stencil.outside])[0], _DARKEST_PAPER)
        return sum(cv2.mean(patch, side.view(np.uint8))[0] - paper < _PALEST_FRAME for side in stencil.sides)

    def _mark(self, field: Field) -> BoxMark:
        stencil, patch = self._stencil(field), self._patches[field]
        # In a shadow the paper is grainier, so each box is compared with the paper just around it.
        level, grain = _paper(patch[stencil.outside])
        ink = patch - min(level, _DARKEST_PAPER)
        least = _least_ink(grain)
        inside = ink[stencil.inside] - self._tint
        if not _has_stroke(np.where(stencil.inside, ink - self._tint, 0), least * _ALONG_A_STROKE):
            around = float((ink[stencil.outside] > 0.2).mean())
            if around > 0.45:
                return BoxMark.STRUCK
            return BoxMark.BESIDE if around > 0.04 else BoxMark.NONE
        depth = float(np.percentile(inside[inside > inside.max() / 2], 75))
        inked = ink > depth * 0.55
        cover = float(inked[stencil.inside].mean())
        thinned = 1 if cover > _FILLED else math.erf(_PEN / (2 * math.sqrt(2) * self._blur))
        if depth < max(_PALEST_SURE * thinned, 2 * least) or _is_speck(inked, stencil):
            return BoxMark.FAINT
        # A line is paler than a filled box of the same ink, since the camera spreads it.
        lined = ink > max(depth * (0.25 if cover > _FILLED else 0.36), 1.5 * least)
        struck = _is_run_through(lined, stencil) or _is_struck(ink > depth * 0.45, cover, stencil)
        filled = cover > _FILLED or _is_solid(inked & stencil.inside)
        if not struck and (not filled or _has_arms(ink / depth, stencil)):
            struck = _is_more_than_a_cross((ink - self._tint) / depth, grain / depth, field.rect, stencil)
        return BoxMark.STRUCK if struck else BoxMark.TICK

    def _stencil(self, field: Field) -> _Stencil:
        return _stencil_of(field.rect.width, field.rect.height, field.radius, self._blur)

    def _aligned(self, field: Field) -> tuple[slice, slice]:
        """The rows and columns of the patch around a box, moved onto the box's own frame."""
        finder = self._stencil(field).finder
        left, top, _, _ = _pixels(field.rect)
        x, y = left - _HALO - _SEARCH, top - _HALO - _SEARCH
        height, width = finder.shape
        window = self._printed[y : y + height + 2 * _SEARCH, x : x + width + 2 * _SEARCH]
        scores = cv2.matchTemplate(np.minimum(window, 0.3), finder, cv2.TM_CCORR)
        offsets = (np.arange(-_SEARCH, _SEARCH + 1) / _SEARCH) ** 2
        row, column = np.unravel_index(np.argmax(scores - 0.06 * (offsets[:, None] + offsets)), scores.shape)
        return slice(y + row, y + row + height), slice(x + column, x + column + width)


def flat_sheet(flat: Array, located: LocatedForm) -> FlatSheet:
    layout = located.layout
    blur = sorted(blur_of(flat, on_sheet(layout.markers[marker.index])) for marker in located.markers)[-2]
    return FlatSheet(flat, [field._replace(rect=on_sheet(field.rect)) for field in layout.fields], blur)


def is_near(box: Field, inked: Sequence[Field]) -> bool:
    """Whether ink beside this box may have strayed from another field."""
    room = box.rect.grown(_NEIGHBOURLY)
    rects = (other.rect for other in inked)
    return any(room.x < r.right and r.x < room.right and room.y < r.bottom and r.y < room.bottom for r in rects)


def _distances(points: Array, fields: Sequence[Field]) -> Array:
    """From each point to each field: 0 inside it."""
    rects = np.array([field.rect for field in fields]).reshape(-1, 4)
    beyond = np.abs(points[:, None] - rects[:, :2] - rects[:, 2:] / 2) - rects[:, 2:] / 2
    return np.asarray(np.linalg.norm(np.maximum(beyond, 0), axis=2))


def _cut_width(patch: Array, stencil: _Stencil) -> float:
    """The millimetres over which a white streak has cut two facing sides of a frame."""
    widest = 0
    for facing in _facing_sides(stencil):
        one, other = patch.take(facing).max(axis=1)
        usual = np.sort(np.minimum(one, other))[len(one) * 4 // 5]
        widest = max(widest, int(np.count_nonzero(np.maximum(one, other) < _CUT_FRAME * usual)))
    return widest / SCALE


@cache
def _facing_sides(stencil: _Stencil) -> list[Array]:
    """For each two facing sides of a frame, the pixels of a patch: by side, across it, and along it."""
    pixels = np.arange(stencil.inside.size).reshape(stencil.inside.shape)
    pairs = []
    for lines, along, across in ((pixels.T, stencil.ys, stencil.xs), (pixels, stencil.xs, stencil.ys)):
        first = np.flatnonzero(np.abs(across + 1) < 0.15)
        pairs.append(lines[np.array([first, len(across) - 1 - first])][..., np.abs(along) < 0.8])
    return pairs


def _paper(darkness: Array) -> tuple[float, float]:
    """The level of the paper in an area that is mostly paper, and its grain. Ink is on the dark side of both."""
    ordered = np.sort(darkness, axis=None)
    low, middle = ordered[len(ordered) * 16 // 100], ordered[len(ordered) // 2]
    return float(middle), float(middle - low)


def _least_ink(grain: float) -> float:
    return min(max(4 * grain, _PALEST_INK[0]), _PALEST_INK[1])


def _has_stroke(ink: Array, least: float) -> bool:
    """Whether some short line is this dark. The grain of a photo has dark pixels, but they do not line up."""
    if cv2.blur(ink, (3, 3)).max() < least:
        return False
    return any(cv2.filter2D(ink, -1, line).max() >= least for line in _short_lines())


@cache
def _short_lines() -> tuple[Array, ...]:
    xs, ys = np.meshgrid(*[np.arange(-SCALE, SCALE + 1) / SCALE] * 2)
    turns = ((math.cos(angle), math.sin(angle)) for angle in np.linspace(0, math.pi, 8, endpoint=False))
    lines = (np.exp(-(((xs * c + ys * s) / 0.9) ** 4) - ((ys * c - xs * s) / 0.2) ** 2) for c, s in turns)
    return tuple((line / line.sum()).astype(np.float32) for line in lines)


def _darkness(flat: Array) -> Array:
    of_each_grey = 1 - np.arange(256, dtype=np.float32) / np.float32(255)
    return np.asarray(cv2.LUT(cv2.GaussianBlur(flat, (3, 3), 0.6), of_each_grey))


def on_sheet(rect: Rect) -> Rect:
    """A rectangle of a layout, counted from the corner of the flattened sheet."""
    return rect._replace(x=rect.x + MARGIN, y=rect.y + MARGIN)


def _pixels(rect: Rect) -> tuple[int, int, int, int]:
    return round(rect.x * SCALE), round(rect.y * SCALE), round(rect.right * SCALE), round(rect.bottom * SCALE)


def blur_of(flat: Array, marker: Rect) -> float:
    """How far the camera has spread an edge, in millimetres, from the second worst of a marker's four."""
    left, top, right, bottom = _pixels(marker.grown(1.25))
    patch = flat[top:bottom, left:right].astype(np.float32)
    spreads = []
    for turns in range(4):
        lines = np.rot90(patch, turns)[3 * SCALE : -3 * SCALE, : round(2.5 * SCALE)]
        steepest = np.median((lines[:, :-1] - lines[:, 1:]).max(axis=1)) * SCALE
        spreads.append(np.median(np.ptp(lines, axis=1)) / max(steepest, 1) / math.sqrt(math.tau))
    return float(sorted(spreads)[-2])


def _without_frame(inked: Array) -> int:
    """The pixels of ink in a text box, but for what only runs along its edge: its own frame, where the paper curls."""
    count, labels = cv2.connectedComponents(inked.astype(np.uint8))
    parts = np.asarray(labels, np.int32)
    depth = min(2 * SCALE, min(inked.shape) // 3) or 1
    is_frame = np.zeros(count, bool)
    is_frame[np.concatenate([parts[0], parts[-1], parts[:, 0], parts[:, -1]])] = True
    is_frame[parts[depth:-depth, depth:-depth]] = False
    return int(np.count_nonzero(~is_frame[parts[inked]]))


def _is_speck(inked: Array, stencil: _Stencil) -> bool:
    """A dot, or the tail of a mark made elsewhere: short, or nowhere near the middle."""
    rows, columns = np.nonzero(inked & stencil.inside)
    xs, ys = stencil.xs[columns], stencil.ys[rows]
    return bool(math.hypot(np.ptp(xs), np.ptp(ys)) < 0.65 or np.maximum(abs(xs), abs(ys)).min() > 0.42)


def _is_run_through(inked: Array, stencil: _Stencil) -> bool:
    """A long straight stroke, at any angle. The tail of a tick leaves its box on one side only."""
    return bool(inked.ravel()[stencil.chords].all(axis=1).any())


def _is_struck(inked: Array, cover: float, stencil: _Stencil) -> bool:
    """More than a tick, a cross or a neat fill: a scribble, a stroke right across, or one mark on another."""
    beyond = inked & stencil.outside
    level = np.abs(stencil.ys)[:, None] < 0.72
    across = all((beyond & level & side).any() for side in (stencil.xs < 0, stencil.xs > 0))
    exits = cv2.connectedComponents(beyond.astype(np.uint8))[0] - 1
    spill = beyond.sum() / stencil.outside.sum()
    if across or spill > 0.3 or exits > 4:
        return True
    if cover <= _MOST_STROKES:
        return _has_a_third_stroke(inked, stencil) and not _is_solid(inked & stencil.inside)
    # The ends of a cross or a tick leave a box by its corners; those of a scribble, by its sides.
    by_a_side = np.minimum(np.abs(stencil.xs)[None, :], np.abs(stencil.ys)[:, None]) < 0.65
    if (inked & stencil.brim & by_a_side).sum() > _MOST_OVERFLOW * SCALE**2:
        return True
    if cover > _FILLED or _is_solid(inked & stencil.inside):
        return bool(spill > 0.1)
    return _has_a_third_stroke(inked, stencil)


def _is_more_than_a_cross(ink: Array, grain: float, box: Rect, stencil: _Stencil) -> bool:
    """A cross with ink to spare. In a small box, a tick under a cross hugs its strokes and is no third one."""
    xs, ys = np.meshgrid(stencil.xs.astype(np.float32), stencil.ys.astype(np.float32))
    inked = (ink > 0.45) & (stencil.inside | (np.maximum(abs(xs), abs(ys)) < 0.6))
    # A tick alone reaches neither the top left nor the bottom right.
    if not (inked & (np.minimum(xs, ys) > 0.33)).any() or not (inked & (np.maximum(xs, ys) < -0.33)).any():
        return False
    whole, middle = _cross_misfit(ink, grain, box, stencil)
    return whole > _WORST_CROSS or middle > _WORST_MIDDLE


def _has_arms(ink: Array, stencil: _Stencil) -> bool:
    """Whether the corners are darker than a side. A tick and a cross may blur into a blob, but not into a square."""

    def darkness(x: float, y: float) -> float:
        return float(ink[np.hypot(stencil.xs[None, :] - x, stencil.ys[:, None] - y) < 0.16].mean())

    corners = sorted(darkness(x, y) for x in (-0.55, 0.55) for y in (-0.55, 0.55))
    gap = min(darkness(x, y) for x, y in ((0, -0.6), (0.6, 0), (0, 0.6), (-0.6, 0)))
    return corners[1] - gap > _ARMS_OVER_GAPS


def _cross_misfit(ink: Array, grain: float, box: Rect, stencil: _Stencil) -> tuple[float, float]:
    """The ink that is no part of a cross, in the box and in its middle, once blurred to forgive an unsteady hand."""
    side = min(box.width, box.height)
    blur = max(stencil.blur, _HAND * side)
    if blur > stencil.blur:
        ink = cv2.GaussianBlur(ink, (0, 0), math.sqrt(blur**2 - stencil.blur**2) * SCALE)
        ink = ink / np.percentile(ink[stencil.inside & (ink > ink[stencil.inside].max() / 2)], 75)
    rows, columns = np.nonzero(stencil.distance < -0.07 * side)
    step = len(rows) // 250 | 1
    rows, columns = rows[::step], columns[::step]
    frame = np.exp(-((stencil.distance[rows, columns] / blur) ** 2) / 2.6)
    xs, ys = (stencil.xs[columns] * box.width / side, stencil.ys[rows] * box.height / side)
    left_over = misfit(ink[rows, columns], xs.astype(np.float32), ys.astype(np.float32), frame, 2 * blur / side)
    in_middle = left_over[np.maximum(abs(xs), abs(ys)) < _MIDDLE]
    whole, middle = (math.sqrt(max((part**2).mean() - grain**2, 0)) for part in (left_over, in_middle))
    return whole, middle


def _is_solid(ink: Array) -> bool:
    """A blob with no gap or hollow, such as a box filled short of its corners."""
    hull = cv2.convexHull(np.argwhere(ink).astype(np.int32))
    return bool(ink.sum() > cv2.contourArea(hull))


def _has_a_third_stroke(inked: Array, stencil: _Stencil) -> bool:
    """Whether the two best straight strokes leave ink unexplained, as when a tick is crossed out."""
    rows, columns = np.nonzero(inked & stencil.inside)
    angles = np.linspace(0, np.pi, 18, endpoint=False)
    offsets = np.rint(np.outer(np.cos(angles), columns) + np.outer(np.sin(angles), rows)).astype(int)
    offsets -= offsets.min()
    band = round(max(1.1, 0.55 + 2.5 * stencil.blur) * SCALE)
    # Twice, the band that holds most ink, at any angle, is taken away.
    for _ in range(2):
        if offsets.size:
            counts = np.array([np.bincount(line, minlength=offsets.max() + band + 1) for line in offsets])
            sums = np.lib.stride_tricks.sliding_window_view(counts, band, axis=1).sum(axis=2)
            angle, start = np.unravel_index(np.argmax(sums), sums.shape)
            offsets = offsets[:, (offsets[angle] < start) | (offsets[angle] >= start + band)]
    return bool(offsets.shape[1] > max(0.2 * SCALE**2, 0.018 * stencil.inside.sum()))
