"""A line of a paragraph as the items of a scene."""

import re
from collections.abc import Iterator
from dataclasses import replace

from pipeline.layout.scene import POINT, Item, Matrix, Path, PlacedText, Rect
from pipeline.layout.scene.geometry import rectangle
from pipeline.layout.text.bidi import visual_order
from pipeline.layout.text.paragraph import Line, Paragraph
from pipeline.layout.text.runs import Outlining, RunStyle
from pipeline.layout.text.typography import inked
from pipeline.layout.text.word_breaks import IDEOGRAPH

_Piece = tuple[RunStyle, str, float]
"""A style, some text in it, and the room added after that in ems."""
Outlined = list[tuple[Outlining, Item]]
"""The letters and rules that are to have an outline."""


def place_line(
    out: list[Item],
    outlined: Outlined,
    paragraph: Paragraph,
    line: Line,
    x: float,
    baseline: float,
    size: float,
    spare: float = 0,
) -> None:
    """Adds a line that starts at `x`. To justify it, `spare` is how many ems wider it must be."""
    start, end, extent, hyphen = line
    pieces: list[_Piece] = [(style, text, 0) for text, style in paragraph.pieces(start, end)]
    if spare:
        pieces = list(_spread(pieces, spare))
    if hyphen:
        style, text, _ = pieces[-1]
        pieces[-1] = style, text + "-", 0
    if paragraph.bidirectional:
        pieces = [pieces[rank] for rank in visual_order([style.level for style, _, _ in pieces])]
    em = size * POINT
    rules: list[Item] = []
    # The last piece, often the whole line, need not be measured again.
    last = pieces[-1] if pieces and not spare else None
    right = x + extent * em
    for piece in pieces:
        style, text, added = piece
        width = right - x if piece is last and not style.icon else style.width(text) * em
        if style.icon:
            scale = width / style.icon.width
            top = baseline - em * (style.font.cap_height + style.scale) / 2
            out.append(style.icon.placed(Matrix(scale, 0, 0, scale, x, top)))
        elif shown := inked(text):
            left = x + added * em if style.level % 2 else x
            own_size = size * style.scale
            out.append(PlacedText(left, baseline, width, shown, style.font, own_size, style.colour, style.tracking))
            first_rule = len(rules)
            if style.underline or style.strike:
                rules += _rules(style, x, baseline, width + added * em, em * style.scale)
            if style.outline:
                outlined += [(style.outline, item) for item in (out[-1], *rules[first_rule:])]
        x += width + added * em
    out += rules


def _spread(pieces: list[_Piece], spare: float) -> Iterator[_Piece]:
    """The spare room goes to the spaces between words, or between the characters of Chinese and Japanese."""
    whole = "".join(text for _, text, _ in pieces)
    spaces = whole.count(" ")
    if not whole.isascii() and len(re.findall(IDEOGRAPH, whole)) > max(len(whole) // 2, 1):
        each = spare / (sum(style.font.steps(text) for style, text, _ in pieces if not style.icon) - 1)
        for style, text, _ in pieces:
            yield replace(style, tracking=style.tracking + each / style.scale), text, 0
        return
    for style, text, _ in pieces:
        *words, last = text.split(" ")
        yield from ((style, word + " ", spare / spaces) for word in words)
        if last:
            yield style, last, 0


def _rules(style: RunStyle, x: float, baseline: float, width: float, em: float) -> Iterator[Path]:
    """An underline and a line through, where the font's designer put them."""
    font = style.font
    thickness = font.metric("UNDERLINE_SIZE", 0.05) * em
    tops = [font.metric("UNDERLINE_OFFSET", -0.1)] if style.underline else []
    if style.strike:
        tops.append(font.metric("STRIKEOUT_OFFSET", 0.28))
    for top in tops:
        yield Path(rectangle(Rect(x, baseline - top * em, width, thickness)), style.colour)
