"""Pieces of a paper sheet, drawn in a terminal."""

import sys
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from PIL import Image, ImageOps

from pipeline.cli import terminal

_TALLEST = 26
_GREYS = range(232, 256)
_INK = 200
_GAP = 2


class TextPicture(NamedTuple):
    """Lines that each take `width` cells, whatever codes of colour they hold."""

    width: int
    lines: Sequence[str]

    def under(self, caption: str) -> "TextPicture":
        width = max(self.width, terminal.cells(caption))
        head = caption + " " * (width - terminal.cells(caption))
        return TextPicture(width, [head, *(line + " " * (width - self.width) for line in self.lines)])


def side_by_side(pictures: Sequence[TextPicture], columns: int) -> Iterator[str]:
    """As many abreast as there is room for, and the others below."""
    shelves: list[list[TextPicture]] = [[]]
    for picture in pictures:
        if shelves[-1] and sum(one.width + _GAP for one in shelves[-1]) + picture.width > columns:
            shelves.append([])
        shelves[-1].append(picture)
    for shelf in shelves:
        for pieces in zip_longest(*(picture.lines for picture in shelf)):
            padded = (piece or " " * picture.width for piece, picture in zip(pieces, shelf, strict=True))
            yield (" " * _GAP).join(padded).rstrip()


def drawn(crop: Image.Image, columns: int, lines: int = _TALLEST) -> TextPicture:
    """A picture in half-blocks, two pixels to a character: in greys, or in black and white where colour is off."""
    crop = _trimmed(crop.convert("L"))
    scale = min(columns / crop.width, 2 * lines / crop.height, 0.5)
    width = max(int(crop.width * scale), 1)
    height = 2 * max(round(crop.height * scale / 2), 1)
    pixels = ImageOps.autocontrast(crop.resize((width, height), Image.Resampling.LANCZOS)).tobytes()
    rows = [pixels[start : start + width] for start in range(0, len(pixels), width)]
    blocks = " ▀▄█" if "utf" in (sys.stdout.encoding or "").lower() else " '.#"
    plain = not terminal.wants_colour() or "▀" not in blocks
    text = []
    for upper, lower in zip(rows[::2], rows[1::2], strict=True):
        pairs = zip(upper, lower, strict=True)
        if plain:
            text.append("".join(blocks[(top < _INK) + 2 * (bottom < _INK)] for top, bottom in pairs))
        else:
            text.append("".join(f"\x1b[38;5;{_grey(top)};48;5;{_grey(bottom)}m▀" for top, bottom in pairs) + "\x1b[0m")
    return TextPicture(width, text)


def _trimmed(crop: Image.Image) -> Image.Image:
    """Without the empty end of a long box, so that the writing is shown larger."""
    edge = crop.height // 4
    if crop.width < 4 * crop.height:
        return crop
    ink = crop.crop((edge, edge, crop.width - edge, crop.height - edge)).point(lambda level: level < 215).getbbox()
    if not ink:
        return crop
    width = max(ink[2] + 3 * edge, 2 * crop.height)
    return crop.crop((0, 0, min(width, crop.width), crop.height))


def _grey(level: int) -> int:
    return _GREYS[level * len(_GREYS) // 256]
