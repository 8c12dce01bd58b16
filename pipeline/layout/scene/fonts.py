"""Fonts, which shape words with HarfBuzz, and the families that install with the package."""

import contextlib
import threading
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from importlib.util import find_spec
from itertools import pairwise
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import uharfbuzz as hb

from pipeline.layout.error import LayoutError
from pipeline.layout.scene.font_file import FontFile
from pipeline.layout.text.typography import JOINERS, inked

POINT = 25.4 / 72
"""A typographic point, in millimetres."""
WEIGHTS = {"light": 300, "regular": 400, "semibold": 600, "bold": 700, "black": 900}
FAMILIES = ("sans", "round", "poster")
SINGLE_WEIGHT = {
    "round": ("font_fredoka_one", "FredokaOne-Regular"),
    "poster": ("font_fjallaone", "FjallaOne-Regular"),
}
Features = tuple[tuple[str, int], ...]
NO_LIGATURES: Features = (("liga", 0), ("clig", 0))
_BARE = dict((*NO_LIGATURES, ("kern", 0), ("calt", 0)))
_SMALL = 0.65
_RISES = {"sups": 0.35, "subs": -0.14}
"""In ems: the size and the baseline of superscripts and subscripts, in a font that has none of its own."""
_NOTATION = int(hb.BufferSerializeFlags.NO_GLYPH_NAMES | hb.BufferSerializeFlags.NO_CLUSTERS)
"""A plain number: as a flag, it would take uharfbuzz as long to read as a word takes to shape."""
_ADVANCE = attrgetter("advance")
_X_ADVANCE = attrgetter("x_advance")
_Key = TypeVar("_Key")
_Value = TypeVar("_Value")
_SAMPLES = ("etaoinsrlu", "ETAOINSRLU", "0123456789")
_NARROWER_STILL = 0.97
"""Some words gain more width with weight than the samples do."""


class FontSetting(NamedTuple):
    """How a font file is used."""

    axes: tuple[tuple[str, float], ...] = ()
    features: Features = ()
    language: str = ""
    right_to_left: bool = False
    scale: float = 1
    rise: float = 0
    tight: bool = False
    """A word that kerning or ligatures would widen goes without them."""
    narrow: float = 1
    """The share of their width that the letters keep."""


class Glyph(NamedTuple):
    """A shape of a font, how far it moves the pen, and how far it stands from the pen, in the font's units."""

    number: int
    advance: int
    x: int
    y: int


class _Memo(dict[_Key, _Value]):
    def __init__(self, function: Callable[[_Key], _Value]) -> None:
        self._function = function

    def __missing__(self, key: _Key) -> _Value:
        value = self[key] = self._function(key)
        return value


def remembered(function: Callable[[_Key], _Value]) -> Callable[[_Key], _Value]:
    """As `functools.cache`, for one argument and in half the time: this is asked for every word of a deck."""
    return _Memo(function).__getitem__


class _Workspace(threading.local):
    """Each thread's buffer: making one takes longer than shaping a word in it."""

    def __init__(self) -> None:
        self.buffer = hb.Buffer()
        self.buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        self.buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS


_workspace = _Workspace()


@remembered
def _glyph(written: str) -> Glyph:
    """From HarfBuzz's own notation, `number@x,y+advance`, which is the quickest way to read a buffer."""
    place, _, advance = written.partition("+")
    number, _, offset = place.partition("@")
    x, y = map(int, offset.split(",")) if offset else (0, 0)
    return Glyph(int(number), int(advance.partition(",")[0]), x, y)


class Font:
    """A font file in one setting. Each word is shaped by itself, and measured once for all sizes.

    `word_width(word)` is `width` for a text with no plain space in it. `glyphs(word)` are from left to right.
    """

    def __init__(self, file: FontFile, setting: FontSetting, variants: "dict[FontSetting, Font]") -> None:
        self.file, self.setting = file, setting
        self.path, self.characters = file.path, file.characters
        self.units: int = file.face.upem
        self.shaper = hb.Font(file.face)
        self.shaper.set_variations(dict(setting.axes))
        self.word_width = remembered(self._word_width)
        self._listed = _Memo(self._listed_glyphs)
        self.glyphs: Callable[[str], tuple[Glyph, ...]] = self._listed.__getitem__
        self._lists_glyphs = False
        self._features = dict(setting.features)
        self._direction = "rtl" if setting.right_to_left else "ltr"
        # Left unsaid, the language would be that of the computer.
        self._language = setting.language or "und"
        self._variants = variants
        variants[setting] = self
        capitals = self.metric("CAP_HEIGHT", 0)
        # A raised or lowered letter takes the room of its line.
        self.cap_height = (capitals if capitals > 0.5 else 0.7) * (1 if setting.rise else setting.scale)

    def __reduce__(self) -> tuple[object, ...]:
        return _font_set, (self.path, self.setting)

    def with_setting(self, **changes: Any) -> "Font":
        setting = self.setting._replace(**changes)
        return self._variants.get(setting) or Font(self.file, setting, self._variants)

    def shifted(self, feature: str, text: str) -> "Font":
        """The font for a superscript (`sups`) or a subscript (`subs`): its own small letters, if it has them all."""
        own = self.with_setting(features=(*self.setting.features, *NO_LIGATURES, (feature, 1)))
        letters = set(inked(text)) - {" "}
        if all(letter in self.characters and own._glyphs(letter) != self._glyphs(letter) for letter in letters):
            return own
        return self.with_setting(scale=_SMALL, rise=_RISES[feature])

    def condensed(self) -> "Font":
        """A variable font made no wider than it is where its axes rest: its bold then fits where its regular did."""
        if not self.setting.axes:
            return self
        resting = self.with_setting(axes=())
        samples = [sample for sample in _SAMPLES if self.characters.issuperset(sample) and self.width(sample)]
        share = min((resting.width(sample) / self.width(sample) for sample in samples), default=1)
        return self.with_setting(narrow=round(share * _NARROWER_STILL, 2)) if share < 1 else self

    def metric(self, name: str, default: float) -> float:
        """One of HarfBuzz's `OTMetricsTag`s, in ems."""
        return (self.shaper.get_metric_position(hb.OTMetricsTag[name]) or 0) / self.units or default

    def letters(self, word: str) -> list[str]:
        """What each glyph of a word stands for: several letters for a ligature, none for a letter's second glyph."""
        clusters = [info.cluster for info in self._shaped(word).glyph_infos]
        texts = {start: word[start:end] for start, end in pairwise([*sorted(set(clusters)), len(word)])}
        return [texts.pop(cluster, "") for cluster in clusters]

    def steps(self, text: str) -> int:
        """How many times tracking is added in a text: not after an accent that sits on its letter."""
        words = inked(text).split(" ")
        return len(words) - 1 + sum(glyph.advance != 0 for word in words for glyph in self.glyphs(word))

    def width(self, text: str) -> float:
        """In ems. Raises KeyError for a character that the font lacks."""
        word_width = self.word_width
        words = (text if text.isascii() else inked(text)).split(" ")
        if len(words) == 1:
            return word_width(words[0])
        return sum(map(word_width, words)) + (len(words) - 1) * word_width(" ")

    def _word_width(self, word: str) -> float:
        if not word.isascii() and inked(word) != word:
            return self.width(word)
        if not self.characters.issuperset(word):
            self._check_letters(word)
        # Listing a word's glyphs takes longer than shaping it, and a check never needs them. Once printing has asked
        # for some, one shaping serves both.
        if self._lists_glyphs:
            glyphs = self._listed[word] = self._glyphs(word)
            advance: int = sum(map(_ADVANCE, glyphs))
        else:
            advance = sum(map(_X_ADVANCE, self._shaped(word).glyph_positions or ()))
        return advance * self.setting.scale * self.setting.narrow / self.units

    def _check_letters(self, word: str) -> None:
        """HarfBuzz can make some of the letters that a font lacks, such as one whose accent it has apart."""
        for letter in word:
            if letter not in self.characters and letter not in JOINERS:
                glyphs = self.glyphs(letter)
                made = glyphs and all(glyph.number for glyph in glyphs)
                if not made and not (glyphs and all(glyph.number for glyph in self.glyphs(word))):
                    raise KeyError(letter)

    def _glyphs(self, word: str, features: dict[str, int] | None = None) -> tuple[Glyph, ...]:
        written = self._shaped(word, features).serialize(self.shaper, flags=_NOTATION)
        return tuple(map(_glyph, written[1:-1].split("|"))) if written else ()

    def _listed_glyphs(self, word: str) -> tuple[Glyph, ...]:
        self._lists_glyphs = True
        return self._glyphs(word)

    def _narrowest_features(self, word: str) -> dict[str, int]:
        choices = self._features, self._features | _BARE
        return min(choices, key=lambda features: sum(map(_ADVANCE, self._glyphs(word, features))))

    def _shaped(self, word: str, features: dict[str, int] | None = None) -> hb.Buffer:
        if features is None:
            features = self._narrowest_features(word) if self.setting.tight else self._features
        buffer = _workspace.buffer
        buffer.clear_contents()
        buffer.add_str(word)
        buffer.direction = self._direction
        buffer.language = self._language
        buffer.guess_segment_properties()
        hb.shape(self.shaper, buffer, features)
        return buffer


@cache
def font_at(path: Path) -> Font:
    """Raises a `LayoutError` if the file is not a font that may be embedded."""
    return Font(FontFile(path), FontSetting(), {})


def readable_fonts(paths: Iterable[Path]) -> Iterator[FontFile]:
    for path in paths:
        with contextlib.suppress(LayoutError):
            yield font_at(path).file


def _font_set(path: Path, setting: FontSetting) -> Font:
    return font_at(path).with_setting(**setting._asdict())


def packaged_path(family: str = "sans", weight: str = "regular", italic: bool = False) -> Path:
    if family in SINGLE_WEIGHT:
        package, name = SINGLE_WEIGHT[family]
    else:
        style = weight.title()
        if italic:
            style = style.removesuffix("Regular") + "It"
        package, name = "font_source_sans_pro", f"SourceSansPro-{style}"
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(package)
    return Path(spec.origin).parent / "files" / f"{name}.ttf"


@cache
def packaged_font(family: str = "sans", weight: str = "regular", italic: bool = False) -> Font:
    return font_at(packaged_path(family, weight, italic))
