"""Straight lines on a flattened sheet that are in no box: a printer's dark streaks, and marks that missed."""

import math
from functools import cache

import cv2
import numpy as np

from pipeline.referee.scan.photo.flattening import MARGIN, SCALE
from pipeline.referee.scan.photo.locating import Array

_WIDEST_STREAK = 13
"""In pixels, as is `_WANDER`: how far a streak strays from level on curled paper."""
_WANDER = 9
_PALEST_STREAK = 10
_STRETCH = 2 * SCALE
_ALL_ALONG = 0.8

_STROKE, _PALEST_STROKE = 4.2, 0.12
_BARE_FLANKS = 0.7
"""The share of bare paper beside a stroke. Two letters side by side can line up as one, with nearly two thirds."""
_SLANTS = (*range(35, 61, 5), *range(120, 146, 5))


def without_streaks(flat: Array) -> tuple[Array, Array]:
    """The sheet with its dark streaks rubbed out, and where they were."""
    level = _level_streaks(flat)
    upright = _level_streaks(cv2.transpose(flat)).T
    for streaks, across in ((level, (_WIDEST_STREAK, 1)), (upright, (1, _WIDEST_STREAK))):
        if streaks.any():
            flat = np.where(streaks, cv2.morphologyEx(flat, cv2.MORPH_CLOSE, np.ones(across, np.uint8)), flat)
    return flat, level | upright


def _level_streaks(flat: Array) -> Array:
    """Thin lines that run from margin to margin, where a form prints nothing."""
    # The palest pixel of each short stretch: only a line darkens it.
    stretches = cv2.dilate(flat, np.ones((1, _STRETCH), np.uint8))[:, _STRETCH // 2 :: _STRETCH]
    ridges = cv2.morphologyEx(stretches, cv2.MORPH_BLACKHAT, np.ones((_WIDEST_STREAK, 1), np.uint8))
    lined = (ridges > _PALEST_STREAK).astype(np.uint8)
    near = cv2.dilate(lined, np.ones((_WANDER, 1), np.uint8))
    outer = MARGIN * SCALE // _STRETCH - 1
    rows = (near.mean(axis=1) > _ALL_ALONG) & near[:, :outer].any(axis=1) & near[:, -outer:].any(axis=1)
    streaks = np.zeros(flat.shape, bool)
    if rows.any():
        band = cv2.dilate(rows.astype(np.uint8)[:, None], np.ones((_WANDER, 1), np.uint8))
        wide = np.repeat(cv2.dilate(lined * band, np.ones((5, 3), np.uint8)), _STRETCH, axis=1)[:, : flat.shape[1]]
        streaks[:, : wide.shape[1]] = wide
    return streaks


def slanting_strokes(dark: Array) -> Array:
    """The middles, in millimetres, of thin slanting strokes as long as a tick's: longer than a printed letter's."""
    scale = SCALE // 2
    small = cv2.resize(dark, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    thin = cv2.morphologyEx(small, cv2.MORPH_TOPHAT, np.ones((5, 5), np.uint8))
    inked, bare = (thin > _PALEST_STROKE).astype(np.uint8), (small < _PALEST_STROKE).astype(np.float32)
    middles = []
    for slant in _SLANTS:
        line, flanks = _stroke_at(slant, scale)
        reach = len(line) // 2
        found = np.flatnonzero(cv2.erode(inked, line, borderValue=(0,)).view(bool))
        for row, column in zip(*np.unravel_index(found, inked.shape), strict=True):
            around = bare[row - reach : row + reach + 1, column - reach : column + reach + 1]
            if around.shape == flanks.shape and around[flanks].mean() > _BARE_FLANKS:
                middles.append((column / scale, row / scale))
    return np.array(middles).reshape(-1, 2)


@cache
def _stroke_at(slant: int, scale: int) -> tuple[Array, Array]:
    """The pixels of a stroke, and those of the paper on either side of it."""
    reach = math.ceil(_STROKE / 2 * scale)
    xs, ys = np.meshgrid(*[np.arange(-reach, reach + 1) / scale] * 2)
    cos, sin = math.cos(math.radians(slant)), math.sin(math.radians(slant))
    along, across = np.abs(xs * cos + ys * sin) <= _STROKE / 2, np.abs(ys * cos - xs * sin)
    return (along & (across < 0.09)).astype(np.uint8), along & (across > 0.6) & (across < 1)
