"""The fonts that a style comes to, set as it asks, and the warnings that text in them deserves."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pipeline.layout.error import LayoutError
from pipeline.layout.scene.fonts import Features, Font
from pipeline.layout.text import messages
from pipeline.layout.text.families import ChosenFont

_FEATURE = re.compile(r"([-+]?)([A-Za-z0-9]{4})(?:=(\d{1,3}))?")
_LANGUAGE = re.compile(r"[a-z]{2,3}(?:-[a-z0-9]{2,8})*")
_USUALLY_ON = {"kern", "liga", "clig", "calt"}
"""Asking for one of these is harmless in a font that lacks it."""


class Typeface(NamedTuple):
    """A font and its fallbacks. `lacks` has, for some of their files, what was asked for and is not there."""

    font: Font
    fallbacks: tuple[Font, ...]
    lacks: tuple[tuple[Font, LayoutError], ...]


def typeface(chain: list[ChosenFont], features: Features, language: str, *, tight: bool) -> Typeface:
    fonts = [one.font.with_setting(features=features, language=language, tight=tight) for one in chain]
    first, *fallbacks = [font.condensed() for font in fonts] if tight else fonts
    lacks = [(one.font, one.lack) for one in chain if one.lack]
    lacks += [(first, lack) for lack in _missing_features(first)]
    return Typeface(first, tuple(fallbacks), tuple(lacks))


def read_features(text: str) -> Features:
    """Such as `smcp onum -liga salt=2`."""
    features = []
    for word in text.replace(",", " ").split():
        if not (found := _FEATURE.fullmatch(word)):
            raise ValueError(text)
        sign, tag, value = found.groups()
        features.append((tag.lower(), 0 if sign == "-" else int(value or 1)))
    return tuple(features)


def read_language(text: str) -> str:
    """Such as `fr` or `pt-BR`."""
    language = text.lower().replace("_", "-")
    if not _LANGUAGE.fullmatch(language):
        raise ValueError(text)
    return language


def _missing_features(font: Font) -> Iterator[LayoutError]:
    asked = [tag for tag, value in dict(font.setting.features).items() if value and tag not in _USUALLY_ON]
    for tag in asked:
        if tag not in font.file.features:
            has = " ".join(sorted(font.file.features)) or "—"
            yield LayoutError(messages.MISSING_FEATURE, text=font.path.name, name=tag, features=has)
