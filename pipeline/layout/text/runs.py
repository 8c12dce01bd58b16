"""Stretches of text in one style, and what splits or rewrites them before they are broken into lines."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, islice
from typing import NamedTuple

from pipeline.layout.pictures import Picture
from pipeline.layout.scene import Font, Paint
from pipeline.layout.text.typography import JOINERS, inked, quotes_of, straight_quotes

BREAK = "\n"


class Outlining(NamedTuple):
    """A paint round some letters, and how far it reaches outside them, in millimetres."""

    paint: Paint
    width: float


@dataclass(frozen=True)
class RunStyle:
    """How some text is set, or the icon that stands in its place. `scale` is its size against the paragraph's."""

    font: Font
    colour: Paint
    tracking: float = 0
    scale: float = 1
    icon: Picture | None = None
    fallbacks: tuple[Font, ...] = ()
    underline: bool = False
    strike: bool = False
    shift: str = ""
    """`sups` for a superscript, `subs` for a subscript."""
    outline: Outlining | None = None
    level: int = 0
    """Odd if it runs from right to left: see `bidi`."""

    @cached_property
    def plain(self) -> bool:
        """It is a font and a colour, and nothing more."""
        return self == RunStyle(self.font, self.colour)

    def width(self, text: str) -> float:
        """That of a text in this style, in ems of the paragraph."""
        if self.icon:
            return self.icon.width / self.icon.height * self.scale if text else 0
        if self.tracking:
            return (self.font.width(text) + self.tracking * self.font.steps(text)) * self.scale
        return self.font.width(text) * self.scale


TextRun = tuple[str, RunStyle]
"""A stretch of text in one style."""


def with_quotes(runs: Sequence[TextRun]) -> Sequence[TextRun]:
    """With the quotation marks of the language, where it is stated, in place of straight ones."""
    whole = "".join([text for text, _ in runs])
    pairs = straight_quotes(whole)
    if not pairs:
        return runs
    letters = list(whole)
    styles = [style for text, style in runs for _ in text]
    for opening, closing in pairs:
        if language := styles[opening].font.setting.language:
            letters[opening], letters[closing] = quotes_of(language, letters[opening])
            for inside in (opening + 1, closing - 1):
                letters[inside] = letters[inside].strip(" \u00a0")
    rewritten = iter(letters)
    quoted = [("".join(islice(rewritten, len(text))), style) for text, style in runs]
    return [(text, style) for text, style in quoted if text]


def in_their_fonts(runs: Sequence[TextRun], text: str, levels: Sequence[int]) -> list[TextRun]:
    """The runs of a typeset text, split so that each has one direction, and a font that has its letters."""
    split: list[TextRun] = []
    end = 0
    for written, style in runs:
        start, end = end, end + len(written)
        if levels or style.fallbacks or style.shift:
            split += _by_font(text[start:end], style, levels[start:end])
        else:
            split.append((text[start:end], style))
    return split


def _by_font(text: str, style: RunStyle, levels: Sequence[int]) -> Iterator[TextRun]:
    fonts = _fonts_of(text, (style.font, *style.fallbacks))
    end = 0
    for (font, level), letters in groupby(zip(fonts, levels or [0] * len(fonts), strict=True)):
        start, end = end, end + len(list(letters))
        if level % 2:
            font = font.with_setting(right_to_left=True)
        if style.shift:
            font = font.shifted(style.shift, text[start:end])
        yield text[start:end], replace(style, font=font, level=level)


def _fonts_of(text: str, chain: Sequence[Font]) -> list[Font]:
    """For each character, the first font that has it. A space or an accent stays in the font before it, if it can."""
    fonts = []
    font = chain[0]
    for character in text:
        letter = inked(character)
        follows = letter == " " or unicodedata.category(character).startswith("M")
        if letter and letter not in JOINERS and not (follows and letter in font.characters):
            font = next((one for one in chain if letter in one.characters), chain[0])
        fonts.append(font)
    return fonts
