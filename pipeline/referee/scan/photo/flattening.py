"""Straightens a located form, follows the curl of its paper, and evens out the light."""

from collections.abc import Iterable

import cv2
import numpy as np

from pipeline.layout.scene import Field, Rect
from pipeline.referee.scan.photo.locating import Array, LocatedForm, corners, projected

SCALE = 8
"""Pixels to a millimetre on a flattened sheet."""
MARGIN = 4
"""Millimetres of it outside the markers."""
_COARSE = 4
"""Pixels to a millimetre while the curl is measured. The other lengths are in millimetres."""
_TILE, _TILE_PITCH, _REACH = 32, 24, 3.5
_COARSE_MARGIN = 30
_GOOD_FITS = (0.45, 0.2)
_CURL_SPAN, _CURL_SIZE, _TILE_ERROR = 75.0, 3.0, 0.15
_WIDER_THAN_ANY_MARK = 8


def flatten(grey: Array, located: LocatedForm) -> Array | None:
    """The sheet on white paper, or None if some of its fields are outside the picture."""
    layout = located.layout
    grey, homography = _at_scale(grey, located)
    curl = _follow_curl(grey, homography, located)
    edges = np.concatenate([corners(field.rect.grown(0.5)) for field in layout.fields] or [np.zeros((1, 2))])
    seen = projected(edges + curl.at(edges), homography)
    if (seen < 0).any() or (seen >= grey.shape[::-1]).any():
        return None
    # The mapping is worked out every few millimetres, at the centres that resizing expects.
    step = 4
    columns, rows = (int(np.ceil((side + 2 * MARGIN) / step)) + 2 for side in (layout.width, layout.height))
    grid = (np.dstack(np.meshgrid(np.arange(columns), np.arange(rows))).reshape(-1, 2) - 0.5) * step - MARGIN
    mapping = projected(grid + curl.at(grid), homography).reshape(rows, columns, 2)
    xs, ys = (cv2.resize(axis, None, fx=step * SCALE, fy=step * SCALE) for axis in cv2.split(mapping))
    flat = cv2.remap(grey, xs, ys, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    width, height = (round((side + 2 * MARGIN) * SCALE) for side in (layout.width, layout.height))
    return _evenly_lit(flat[step * SCALE :, step * SCALE :][:height, :width], SCALE)


def _outlines(fields: Iterable[Field], area: Rect, scale: float) -> Array:
    """How an area would look with nothing printed but the frames of its fields, from 0 to 1."""
    drawn = np.zeros((round(area.height * scale), round(area.width * scale)), np.float32)
    for field in fields:
        x, y, width, height = field.rect.grown(1)
        rows = slice(max(int((y - area.y) * scale), 0), int((y + height - area.y) * scale))
        columns = slice(max(int((x - area.x) * scale), 0), int((x + width - area.x) * scale))
        part = drawn[rows, columns]
        ys = (np.arange(part.shape[0]) + rows.start + 0.5) / scale + area.y
        xs = (np.arange(part.shape[1]) + columns.start + 0.5) / scale + area.x
        np.maximum(part, np.exp(-((distance_outside(field, xs, ys) / 0.35) ** 2)), out=part)
    return drawn


def distance_outside(field: Field, xs: Array, ys: Array) -> Array:
    """From a field's frame to each point of a grid, in millimetres: negative inside."""
    x, y, width, height = field.rect
    radius = min(field.radius, width / 2, height / 2)
    across = (np.abs(xs - x - width / 2) - width / 2 + radius)[None, :].astype(np.float32)
    down = (np.abs(ys - y - height / 2) - height / 2 + radius)[:, None].astype(np.float32)
    rounded = np.hypot(np.maximum(across, 0), np.maximum(down, 0))
    return np.asarray(rounded + np.minimum(np.maximum(across, down), 0) - radius)


class _Curl:
    """How far the paper is from where a flat sheet would be: a smooth guess through the places measured so far."""

    def __init__(self) -> None:
        self._known = [np.empty((0, 3)), np.empty((0, 3))]
        self._inverses = [np.empty((0, 0)), np.empty((0, 0))]

    def add(self, axis: int, point: Array, shift: float) -> None:
        """The inverse of the places' covariance grows by a row and a column, and is never worked out afresh."""
        known, inverse = self._known[axis], self._inverses[axis]
        covariance = _covariance(point[None], known[:, :2])[0]
        border = np.append(inverse @ covariance, -1)
        grown = np.outer(border, border) / (1 + (_TILE_ERROR / _CURL_SIZE) ** 2 - covariance @ border[:-1])
        grown[:-1, :-1] += inverse
        self._known[axis] = np.vstack([known, [*point, shift]])
        self._inverses[axis] = grown

    def at(self, points: Array) -> Array:
        """The mean of a Gaussian process, for each axis."""
        axes = zip(self._known, self._inverses, strict=True)
        return np.stack(
            [_covariance(points, known[:, :2]) @ (inverse @ known[:, 2]) for known, inverse in axes], axis=1
        )


def _covariance(some: Array, others: Array) -> Array:
    """How alike the curl is at two places, by their distance: a Matérn 5/2 kernel."""
    squares = (some[:, :1] - others[:, 0]) ** 2 + (some[:, 1:] - others[:, 1]) ** 2
    apart = np.sqrt(squares * (5 / _CURL_SPAN**2))
    return np.asarray((1 + apart + apart**2 / 3) * np.exp(-apart))


def _follow_curl(grey: Array, homography: Array, located: LocatedForm) -> _Curl:
    """Matches the printed frames tile by tile, inwards from the markers, so that no row is taken for the next."""
    layout = located.layout
    curl = _Curl()
    to_paper = np.linalg.inv(located.homography)
    anchors = [corners(layout.markers[marker.index]).mean(axis=0) for marker in located.markers]
    for anchor, marker in zip(anchors, located.markers, strict=True):
        for axis, shift in enumerate(projected(marker.corners, to_paper).mean(axis=0) - anchor):
            curl.add(axis, anchor, shift)
    area = Rect(0, 0, layout.width, layout.height).grown(_COARSE_MARGIN)
    wanted = _outlines(layout.fields, area, _COARSE)
    fine = 2 * _COARSE
    placing = homography @ np.array([[1 / fine, 0, area.x + 0.5 / fine], [0, 1 / fine, area.y + 0.5 / fine], [0, 0, 1]])
    size = (2 * wanted.shape[1], 2 * wanted.shape[0])
    seen = cv2.warpPerspective(grey, placing, size, flags=cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR, borderValue=(255,))
    seen = _evenly_lit(cv2.resize(seen, wanted.shape[::-1], interpolation=cv2.INTER_AREA), _COARSE)
    # Clipped, so that black text and pen weigh no more than a thin frame.
    seen = np.minimum(255 - seen, 70).astype(np.float32)
    xs, ys = (np.linspace(10, side - 10, int(side / _TILE_PITCH) + 1) for side in (layout.width, layout.height))
    tiles = [np.array(centre) for centre in np.dstack(np.meshgrid(xs, ys)).reshape(-1, 2)]
    tiles.sort(key=lambda tile: min(float(np.linalg.norm(tile - anchor)) for anchor in anchors))
    # A tile with few frames may fit some other line of the design, so it waits for those that fit well.
    for least in _GOOD_FITS:
        tiles = [centre for centre in tiles if not _match_tile(seen, wanted, centre, curl, least)]
    return curl


def _match_tile(seen: Array, wanted: Array, centre: Array, curl: _Curl, least: float) -> bool:
    """Adds a tile's shift to the curl. False if it fits too badly so far."""
    side, reach = _TILE * _COARSE, round(_REACH * _COARSE)
    left, top = np.rint((centre - _TILE / 2 + _COARSE_MARGIN) * _COARSE).astype(int)
    tile = wanted[top : top + side, left : left + side]
    guess = np.rint(curl.at(centre[None])[0] * _COARSE).astype(int)
    x, y = left + guess[0] - reach, top + guess[1] - reach
    window = seen[max(y, 0) : y + side + 2 * reach, max(x, 0) : x + side + 2 * reach]
    if tile.sum() < 150 or window.shape != (side + 2 * reach,) * 2:
        return True
    scores = cv2.matchTemplate(window, tile, cv2.TM_CCOEFF_NORMED)
    offsets = (np.arange(-reach, reach + 1) / reach) ** 2
    row, column = np.unravel_index(np.argmax(scores - 0.15 * (offsets[:, None] + offsets)), scores.shape)
    if scores[row, column] < least:
        return False
    # The shift is that of the frames in the tile, which may all be on one side of it.
    weight = np.array([tile.sum(axis=0) @ np.arange(side), tile.sum(axis=1) @ np.arange(side)]) / tile.sum()
    point = (np.array([left, top]) + weight) / _COARSE - _COARSE_MARGIN
    for axis, (line, peak) in enumerate(((scores[row], int(column)), (scores[:, column], int(row)))):
        # Lines that all run along this axis say nothing about it.
        if 3 <= peak < len(line) - 3 and line[peak] - max(line[peak - 3], line[peak + 3]) > 0.05:
            before, best, after = line[peak - 1 : peak + 2]
            between = np.clip((after - before) / max(2 * (2 * best - before - after), 1e-6), -0.5, 0.5)
            curl.add(axis, point, (guess[axis] + peak - reach + between) / _COARSE)
    return True


def _at_scale(grey: Array, located: LocatedForm) -> tuple[Array, Array]:
    """The picture, halved for as long as it is far finer than a flattened sheet, with its homography."""
    homography, pixels = located.homography, resolution(located)
    while pixels >= 2 * SCALE:
        grey = cv2.resize(grey, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        pixels /= 2
        homography = np.array([[0.5, 0, -0.25], [0, 0.5, -0.25], [0, 0, 1]]) @ homography
    return grey, homography


def resolution(located: LocatedForm) -> float:
    """Pixels to a millimetre, at the marker that has fewest."""
    side = located.layout.markers[0].width
    return min(marker.side for marker in located.markers) / side


def _evenly_lit(grey: Array, scale: int) -> Array:
    """Divides by the brightness of the paper, found by closing, which keeps the sharp edge of a shadow."""
    smooth = cv2.blur(grey, (scale // 2 + 1,) * 2)
    paper = cv2.morphologyEx(smooth, cv2.MORPH_CLOSE, np.ones((_WIDER_THAN_ANY_MARK * scale + 1,) * 2, np.uint8))
    # A square cannot follow a round shadow where its edge is level or upright, and would leave a smudge. A diamond can.
    cross = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))
    steps = round(_WIDER_THAN_ANY_MARK * scale / 3.2)
    halved = cv2.resize(smooth, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    halved = cv2.morphologyEx(halved, cv2.MORPH_CLOSE, cross, iterations=steps)
    return np.asarray(cv2.divide(grey, cv2.min(paper, cv2.resize(halved, grey.shape[::-1])), scale=255))
