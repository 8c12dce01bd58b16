"""Finds the font of a weight and a slant: on a variable font's axes, or among the files beside it."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from pipeline.layout.error import LayoutError
from pipeline.layout.library import Library
from pipeline.layout.scene.font_file import SUFFIXES
from pipeline.layout.scene.fonts import FAMILIES, SINGLE_WEIGHT, WEIGHTS, Font, font_at, packaged_path
from pipeline.layout.text import messages
from pipeline.problems import Message

_NAMES = ("thin", "extralight", "light", "regular", "medium", "semibold", "bold", "extrabold", "black")
_WEIGHT_WORDS = {
    **{name: 100 * rank for rank, name in enumerate(_NAMES, 1)},
    **{str(weight): weight for weight in range(100, 1000, 100)},
    **{"ultralight": 200, "book": 400, "roman": 400, "demibold": 600, "ultrabold": 800, "heavy": 900},
}
_FILE_NAME = re.compile(
    rf"(?P<family>.+?)[-_ ]?(?P<weight>{'|'.join(_WEIGHT_WORDS)})?[-_ ]?(?:(?P<slant>italic|oblique|it)|normal)?"
    r"(?P<axes>\[.*\]|[-_ ]?(?:variable.*|vf))?"
)
"""Such as Lora-BoldItalic, Lora-Italic[wght], Lora-Italic-VariableFont_wght or lora-latin-700-normal."""
_REGULAR = WEIGHTS["regular"]
BOLDEST = 1000
"""Asks for the heaviest weight that a font has, whatever that is."""
_USUAL_SLANT = -12
_SAMPLE = "Quel fleuve traverse Lyon avant de se jeter dans la mer en 1900"
_DISPLAY_LEEWAY = 1.3
"""Titles have room to spare, or shrink to fit."""


class Cut(NamedTuple):
    """One style of a family."""

    weight: int
    italic: bool

    def said(self) -> Message:
        phrase = messages.ITALIC if self.italic else messages.UPRIGHT
        return phrase(name=_NAMES[min(max(round(self.weight / 100), 1), 9) - 1], weight=self.weight)


_PLAIN, _BOLD = Cut(_REGULAR, False), Cut(WEIGHTS["bold"], False)


class ChosenFont(NamedTuple):
    """The font that a name gave, and the warning that it deserves if any text is set in it."""

    font: Font
    lack: LayoutError | None


class Families:
    """The packaged fonts and those of a library. `stand_ins` are a brand's, as a `Skin` has them."""

    def __init__(self, library: Library, stand_ins: Mapping[str, str] | None = None) -> None:
        self._library = library
        self._stand_ins = stand_ins or {}
        self._standing_in: dict[tuple[str, Cut], list[ChosenFont]] = {}
        self._chosen: dict[tuple[str, Cut], ChosenFont] = {}
        self._refused: dict[Path, LayoutError] = {}

    def chain(self, names: str, cut: Cut) -> list[ChosenFont]:
        """A font and its fallbacks."""
        chain = []
        for name in _names_in(names):
            chain += self._in_place_of(name, cut) if name in self._stand_ins else [self._choice(name, cut)]
        return chain

    def _choice(self, name: str, cut: Cut) -> ChosenFont:
        if (name, cut) not in self._chosen:
            self._chosen[name, cut] = self._choose(name, cut)
        return self._chosen[name, cut]

    def _in_place_of(self, family: str, cut: Cut) -> list[ChosenFont]:
        """Templates were measured for the family, so a wider font is set smaller. A style it lacks is no fault."""
        if (family, cut) not in self._standing_in:
            first, *fallbacks = _names_in(self._stand_ins[family])
            if family in SINGLE_WEIGHT:
                is_a_family = first == "sans" or "wght" in self._open(first).file.axes
                font = self._choice(first, _BOLD if is_a_family else _PLAIN).font
                share = _DISPLAY_LEEWAY * _width_share(self._open(family), font, _SAMPLE.upper())
            else:
                font = self._choice(first, cut).font
                pairs = [[self._choice(name, each).font for name in (family, first)] for each in (_PLAIN, _BOLD)]
                share = min(_width_share(own, other, _SAMPLE) for own, other in pairs)
            fonts = [font.with_setting(scale=round(min(share, 1), 2))]
            fonts += [self._choice(name, cut).font for name in fallbacks]
            self._standing_in[family, cut] = [ChosenFont(font, None) for font in fonts]
        return self._standing_in[family, cut]

    def _choose(self, name: str, asked: Cut) -> ChosenFont:
        if name not in FAMILIES and "." not in name:
            raise LayoutError(messages.UNKNOWN_FONT, text=name, families=list(FAMILIES))
        path = packaged_path(name) if name in FAMILIES else self._library.find(name)
        file_name = path.name if name in FAMILIES else Path(name.replace("\\", "/")).name
        font = self._open(name)
        own = _cut_of(font, file_name)
        # Whoever names Lora-Bold.ttf and says no more wants it as it is. The two display fonts are bold enough.
        as_it_is = name in SINGLE_WEIGHT or (asked.weight == _REGULAR and "wght" not in font.file.axes)
        wanted = Cut(own.weight if as_it_is else asked.weight, asked.italic or own.italic)
        font, found = _varied(font, own, wanted)
        if found != wanted:
            folder = path.parent if name in FAMILIES else self._library.folder_of(name)
            others = _cuts_beside(folder, file_name, wanted)
            nearest = min(others, key=lambda other: _distance(others[other], wanted), default=None)
            if nearest and _distance(others[nearest], wanted) < _distance(found, wanted):
                beside = name.removesuffix(file_name) + nearest
                font = font_at(folder / nearest) if name in FAMILIES else self._open(beside)
                font, found = _varied(font, _cut_of(font, nearest), wanted)
        # Bold is the usual stand-in for semibold, which few families have.
        stands_in = wanted.weight == WEIGHTS["semibold"] and found.weight == WEIGHTS["bold"]
        if found.italic == wanted.italic and (wanted.weight in (found.weight, BOLDEST) or stands_in):
            return ChosenFont(font, None)
        lack = LayoutError(messages.MISSING_STYLE, text=name, wanted=wanted.said(), found=found.said())
        return ChosenFont(font, lack)

    def _open(self, name: str) -> Font:
        path = packaged_path(name) if name in FAMILIES else self._library.find(name)
        if path not in self._refused:
            try:
                return font_at(path)
            except LayoutError as error:
                self._refused[path] = error
        raise LayoutError(self._refused[path].kind, None, name, **self._refused[path].values)


def _width_share(font: Font, other: Font, text: str) -> float:
    """A text's width in one font over that in another, as far as the other has its letters."""
    text = "".join(letter for letter in text if letter in other.characters)
    return font.width(text) / other.width(text) if text.strip() and other.width(text) else 1


def _names_in(chain: str) -> list[str]:
    """A comma may also be part of a file's name, as in Inter[opsz,wght].ttf."""
    names, parts = [], []
    for part in chain.split(","):
        parts.append(part)
        name = ",".join(parts).strip(" '\"")
        if name in FAMILIES or name.lower().endswith(SUFFIXES):
            names.append(name)
            parts = []
    rest = ",".join(parts).strip()
    return [*names, rest] if rest or not names else names


def _parts_of(file_name: str) -> dict[str, str]:
    found = _FILE_NAME.fullmatch(Path(file_name).stem.casefold())
    return found.groupdict("") if found else dict.fromkeys(_FILE_NAME.groupindex, "")


def _cut_of(font: Font, file_name: str) -> Cut:
    """The name comes first, since many files say Regular inside whatever they are."""
    parts = _parts_of(file_name)
    weight = _WEIGHT_WORDS.get(parts["weight"]) or round(font.shaper.get_style_value(hb.StyleTag.WEIGHT))
    # A name that only ends like one, as Rabbit does, is not that of an italic.
    named = parts["slant"] and (parts["slant"] != "it" or parts["weight"] or file_name[len(parts["family"])] in "-_ ")
    return Cut(weight, bool(named or font.shaper.get_style_value(hb.StyleTag.ITALIC)))


def _cuts_beside(folder: Path, file_name: str, wanted: Cut) -> dict[str, Cut]:
    """The files of the same family and format, by what their names promise. A variable one may have any weight."""
    own, suffix = _parts_of(file_name), Path(file_name).suffix.casefold()
    cuts = {}
    for path in sorted(folder.iterdir()):
        parts = _parts_of(path.name)
        if parts["family"] == own["family"] and path.suffix.casefold() == suffix and path.name != file_name:
            weight = wanted.weight if parts["axes"] else _WEIGHT_WORDS.get(parts["weight"], _REGULAR)
            cuts[path.name] = Cut(weight, bool(parts["slant"]))
    return cuts


def _distance(cut: Cut, wanted: Cut) -> tuple[bool, bool, bool, int, int]:
    """Bold matters most, then the slant. Of two weights as near, the heavier is taken."""
    needless_slant = cut.italic and not wanted.italic
    wrong_boldness = (cut.weight > 500) != (wanted.weight > 500)
    return needless_slant, wrong_boldness, cut.italic != wanted.italic, abs(cut.weight - wanted.weight), -cut.weight


def _varied(font: Font, own: Cut, wanted: Cut) -> tuple[Font, Cut]:
    """A font moved along the axes that it has, and the style that it reaches."""
    asked = {"wght": wanted.weight}
    if wanted.italic and not own.italic:
        asked |= {"ital": 1} if "ital" in font.file.axes else {"slnt": _USUAL_SLANT}
    axes = {
        tag: min(max(asked[tag], axis.min_value), axis.max_value)
        for tag, axis in font.file.axes.items()
        if tag in asked
    }
    reached = Cut(round(axes.get("wght", own.weight)), bool(own.italic or axes.get("ital") or axes.get("slnt")))
    return font.with_setting(axes=tuple(axes.items())), reached
