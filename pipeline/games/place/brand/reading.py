"""Reads a brand.yaml. A faulty setting gets one error and is left out, so that no card is blamed for it."""

import re
from collections.abc import Callable
from typing import TypeVar

from pipeline.files import spelling
from pipeline.files.node import Node
from pipeline.games.brand import Size
from pipeline.games.messages import NOT_BESIDE, OUTSIDE_PROJECT
from pipeline.games.place import messages
from pipeline.games.place.brand.logo import ground_for
from pipeline.games.place.brand.settings import STOCK_SIZES, Settings, turned_like
from pipeline.layout.error import LayoutError
from pipeline.layout.library import Library
from pipeline.layout.scene import Colour
from pipeline.layout.scene.font_file import SUFFIXES as FONT_SUFFIXES
from pipeline.layout.scene.fonts import FAMILIES, WEIGHTS
from pipeline.layout.text.families import Cut, Families
from pipeline.layout.text.typography import unprintable
from pipeline.problems import InputError, Problem, did_you_mean

_FOLDER = "place"
_TEXTS = ("title", "tagline", "players", "age", "duration")
_KEYS = (*_TEXTS, *STOCK_SIZES, "notice", "logo", "main", "accent", "light", "display", "body")
"""Any other is misspelt, and has had its error."""
_NAMED_SIZES: dict[str, Size] = {
    "bridge": (57, 89),
    "poker": (63, 88),
    "tarot": (70, 120),
    "a7": (74, 105),
    "a6": (105, 148),
    "a5": (148, 210),
}
_SIZE = re.compile(r"([\d.,]+)\s*(?:mm)?\s*[x×*]\s*([\d.,]+)\s*(?:mm)?", re.I)
_SMALLEST, _LARGEST = (40, 60), (150, 210)
_Value = TypeVar("_Value")


def read_settings(file: Node, library: Library, problems: list[Problem]) -> Settings:
    """`file` is conformed to its schema, and some of it may be invalid."""
    return _Reader(file, library, problems).settings()


class _Reader:
    """Each method for a kind of value raises `InputError` if it is faulty."""

    def __init__(self, file: Node, library: Library, problems: list[Problem]) -> None:
        self._file, self._library, self._problems = file, library, problems
        self._families = Families(library)
        self._letters = self._letters_of("sans")

    def settings(self) -> Settings:
        file = self._file
        fonts = self._each(dict(file.entries("fonts")), self._font)
        if "body" in fonts:
            self._letters |= self._letters_of(fonts["body"])
            self._check_bold(fonts["body"], file["fonts"]["body"])
        texts = self._each({key: node for key, node in file.entries() if key in (*_TEXTS, "notice")}, self._text)
        # The game's own notice is about its own title.
        notice = texts.pop("notice", "" if "title" in texts else None)
        colours = self._each(dict(file.entries("colours")) | self._of_rounds("colour"), self._colour)
        sizes = self._new_sizes()
        positions = {name: file["rounds"][name]["size"].position for name in sizes}
        if "body" in fonts:
            positions["body"] = file["fonts"]["body"].position
        logo = self._each({key: node for key, node in file.entries() if key == "logo"}, self._logo).get("logo")
        ground = colours.pop("logo", None)
        if logo and ground:
            logo["ground"] = ground
        return Settings(
            texts=texts,
            notice=notice,
            logo=logo,
            colours=colours,
            fonts=_stand_ins(fonts.get("display"), fonts.get("body")),
            has_display_font="display" in fonts,
            names=self._each(self._of_rounds("name"), self._name),
            sizes=sizes,
            positions=positions,
        )

    def _new_sizes(self) -> dict[str, Size]:
        """A size given by its name lies as the round's own cards do."""
        nodes = self._of_rounds("size")
        sizes = self._each(nodes, self._size)
        for name, size in sizes.items():
            if spelling.keyword(str(nodes[name].value)) in _NAMED_SIZES:
                sizes[name] = turned_like(size, STOCK_SIZES[name])
        return {name: size for name, size in sizes.items() if size != STOCK_SIZES[name]}

    def _of_rounds(self, key: str) -> dict[str, Node]:
        return {name: look[key] for name, look in self._file.entries("rounds") if name in STOCK_SIZES and key in look}

    def _each(self, nodes: dict[str, Node], read: Callable[[Node], _Value]) -> dict[str, _Value]:
        values = {}
        for key, node in nodes.items():
            if node.valid and key in _KEYS:
                try:
                    values[key] = read(node)
                except InputError as failure:
                    self._problems += failure.problems
        return values

    def _text(self, node: Node) -> str:
        text = " ".join(node.value.split())
        if letter := unprintable(text, self._letters):
            raise InputError(messages.BRAND_LETTER.at(node.position, text=letter[0]))
        return text

    def _name(self, node: Node) -> str:
        """It goes into the booklet's sentences, where these signs have a meaning."""
        if sign := re.search(r"[{}*^\\]", node.value):
            raise InputError(messages.BRAND_SIGN.at(node.position, text=sign[0]))
        return self._text(node)

    def _colour(self, node: Node) -> str:
        try:
            colour = Colour.parse(node.value or "")
        except ValueError:
            colour = None
        if colour is None or not colour.opaque:
            kind = messages.BRAND_COLOUR if node.value else messages.BRAND_NO_COLOUR
            raise InputError(kind.at(node.position, text=node.value))
        return colour.written

    def _size(self, node: Node) -> Size:
        text = " × ".join(map(str, node.plain())) if isinstance(node.value, list) else node.value.strip()
        if named := _NAMED_SIZES.get(spelling.keyword(text)):
            return named
        found = _SIZE.fullmatch(text)
        width, height = map(spelling.number, found.groups()) if found else (None, None)
        if width is None or height is None:
            raise InputError(messages.BRAND_SIZE.at(node.position, text=text, names=list(_NAMED_SIZES)))
        short, long = sorted((width, height))
        if not (_SMALLEST[0] <= short <= _LARGEST[0] and _SMALLEST[1] <= long <= _LARGEST[1]):
            least, most = (f"{across} × {down}" for across, down in (_SMALLEST, _LARGEST))
            raise InputError(messages.BRAND_ABSURD_SIZE.at(node.position, text=text, least=least, most=most))
        return width, height

    def _logo(self, node: Node) -> dict[str, object]:
        name = self._file_named(node)
        try:
            picture = self._library.picture(name)
            return {"src": name, "ratio": picture.width / picture.height, "ground": ground_for(picture)}
        except LayoutError as error:
            raise _at_setting(error, node) from None

    def _font(self, node: Node) -> str:
        family = spelling.keyword(node.value)
        name = family if family in FAMILIES else self._file_named(node, is_font=True)
        try:
            self._letters_of(name)
        except LayoutError as error:
            raise _at_setting(error, node) from None
        return name

    def _letters_of(self, font: str) -> frozenset[str]:
        return self._families.chain(font, Cut(WEIGHTS["regular"], False))[0].font.characters

    def _check_bold(self, font: str, node: Node) -> None:
        try:
            regular, bold = (self._families.chain(font, Cut(WEIGHTS[cut], False))[0] for cut in ("regular", "bold"))
        except LayoutError as error:
            self._problems += _at_setting(error, node).problems
            return
        if bold.font is regular.font:
            self._problems.append(messages.BRAND_NO_BOLD.at(node.position, text=node.value))

    def _file_named(self, node: Node, *, is_font: bool = False) -> str:
        """Its name among the templates."""
        written = node.value.strip()
        name = f"{_FOLDER}/{written}"
        try:
            self._library.find(name)
        except LayoutError as error:
            if error.kind.code == OUTSIDE_PROJECT.code:
                raise InputError(OUTSIDE_PROJECT.at(node.position, name=written)) from None
            folder = self._library.roots[0] / _FOLDER
            beside = [path.relative_to(folder).as_posix() for path in sorted(folder.rglob("*.*"))]
            fonts = [file for file in beside if file.lower().endswith(FONT_SUFFIXES)]
            if is_font:
                offer = did_you_mean(written, [*fonts, *FAMILIES])
                raise InputError(messages.BRAND_NO_FONT.at(node.position, name=written, offer=offer)) from None
            others = [file for file in beside if file not in fonts and not file.endswith((".yaml", ".yml", ".xml"))]
            offer = did_you_mean(written, others)
            raise InputError(NOT_BESIDE.at(node.position, name=written, offer=offer)) from None
        return name


def _at_setting(error: LayoutError, node: Node) -> InputError:
    return InputError(error.kind.at(node.position, None, card="", text=node.value, **error.values))


def _stand_ins(display: str | None, body: str | None) -> dict[str, str]:
    """A letter that a font lacks is taken from the next."""
    chains = {"poster": ", ".join(filter(None, (display, "poster", body, "sans")))}
    if body:
        chains["sans"] = f"{body}, sans"
    return chains
