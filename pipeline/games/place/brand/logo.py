"""Finds the colour on which a logo looks as its designer meant."""

from collections.abc import Iterator
from math import prod

from pipeline.layout.pictures import Picture
from pipeline.layout.pictures.bitmap import opened
from pipeline.layout.scene import WHITE, Colour, Image, Path, walk
from pipeline.layout.scene.geometry import bounds_of
from pipeline.problems import Position

_SAMPLES = 24
"""Along each side of a picture in pixels."""
_LEAST_CONTRAST = 1.8


def ground_for(logo: Picture) -> str:
    """Its own ground if it has one, or white, or "" if it is so pale that it needs a dark one."""
    pale = other = 0.0
    for rank, (colour, area, is_ground) in enumerate(_coats(logo)):
        if rank == 0 and is_ground:
            return colour.hex
        if colour.contrast(WHITE) < _LEAST_CONTRAST:
            pale += area * colour.alpha
        else:
            other += area * colour.alpha
    return "" if pale > other else WHITE.hex


def _coats(logo: Picture) -> Iterator[tuple[Colour, float, bool]]:
    """Each colour from the lowest, with about the area that it covers, and whether it lies under the whole logo."""
    for item, transform in walk([logo.art(30 / max(logo.width, logo.height))]):
        if isinstance(item, Image):
            with opened(item.data, Position(item.name)) as image:
                pixels = image.convert("RGBA")
            corners = {pixels.getpixel((x, y)) for x in (0, -1) for y in (0, -1)}
            colours = [_colour(pixel) for pixel in corners]
            if all(colour.opaque and colour.contrast(colours[0]) < 1.1 for colour in colours):
                yield min(colours), 0, True
            area = prod(transform.bounds(item.rect)[2:]) / _SAMPLES**2
            for count, pixel in pixels.resize((_SAMPLES, _SAMPLES)).getcolors(_SAMPLES**2) or ():
                yield _colour(pixel), count * area, False
        elif isinstance(item, Path) and item.outline:
            box = transform.bounds(bounds_of(item.outline))
            if item.fill:
                is_ground = len(item.outline) <= 6 and item.fill.opaque and box.holds(logo.frame, logo.width / 100)
                yield item.fill.at(box.x, box.y), box.width * box.height, is_ground
            elif item.stroke:
                area = 2 * (box.width + box.height) * item.stroke.width * transform.scale
                yield item.stroke.colour.at(box.x, box.y), area, False


def _colour(pixel: object) -> Colour:
    assert isinstance(pixel, tuple)
    red, green, blue, alpha = pixel
    return Colour(red, green, blue, alpha / 255)
