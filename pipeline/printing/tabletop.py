"""Tabletop Simulator: sheets of cards, pictures of tiles, and the saved object that names them.

The keys are those of https://kb.tabletopsimulator.com/custom-content/save-file-format/, and the numbers of shapes
those of https://api.tabletopsimulator.com/custom-game-objects/. Neither says which way up a hexagon is. The saved game
of https://github.com/gonzak1/el-santuario-y-los-rayzes lays its hexagonal cards as a grid of flat-topped ones, and
gives its hexagonal tiles the same picture for their back.
"""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from pipeline.layout.scene import Face, Group, Matrix, Rect
from pipeline.layout.scene.shape import shape_of
from pipeline.printing.imposition.placing import turned, windowed
from pipeline.printing.paper import Leaf
from pipeline.printing.seal import sealed_json

ObjectState = dict[str, Any]
"""One object on the table, as the save file describes it."""
MOST_COLUMNS, MOST_ROWS, MOST_PIXELS = 10, 7, 4096
DPI = 200
_FEWEST_CELLS = 2
_UNIT = 28.8
"""Millimetres to one unit of the table, at which a poker card has a scale of 1."""
_CARD_HEIGHT, _TILE_HEIGHT, _BOOK_HEIGHT = 88, 2 * _UNIT, 4 * _UNIT
_ROW_LENGTH = 56
_SHEET_NUMBERS = 1000
_TILE_TYPES = {"hexagon": 1, "round": 2}
_CARD_TYPES = {"hexagon": 3, "round": 4}


@dataclass(frozen=True, slots=True)
class Texture:
    """A picture that objects need."""

    name: str
    face: Face
    pixels: tuple[int, int]


@dataclass
class ObjectMaker:
    """Makes the objects of one piece, and gathers their textures. `rank` keeps its sheets apart from others'."""

    title: str
    rank: int
    url: Callable[[str], str]
    textures: list[Texture] = field(default_factory=list)
    _urls: dict[Face, str] = field(default_factory=dict)
    _cut_out: dict[tuple[Face, Rect, int], Face] = field(default_factory=dict)
    _sheets: int = 0

    def decks(self, leaves: Sequence[Leaf]) -> Iterator[ObjectState]:
        """A deck for each size and shape of card."""
        alike: dict[tuple[Rect, str], list[Leaf]] = {}
        for shape, leaf in map(self._shaped, leaves):
            alike.setdefault((leaf.front.trim, shape), []).append(leaf)
        for (size, shape), same in alike.items():
            width, height = _pixels(size, MOST_PIXELS // _FEWEST_CELLS)
            columns, rows = min(MOST_PIXELS // width, MOST_COLUMNS), min(MOST_PIXELS // height, MOST_ROWS)
            cards: list[ObjectState] = []
            for start in range(0, len(same), columns * rows):
                cards += self._cards(same[start : start + columns * rows], columns, (width, height), shape)
            sheets = {number: sheet for card in cards for number, sheet in card["CustomDeck"].items()}
            deck = _object("Deck", self.title, size.height / _CARD_HEIGHT, face_down=True)
            contents = {"DeckIDs": [card["CardID"] for card in cards], "CustomDeck": sheets, "ContainedObjects": cards}
            yield deck | contents if len(cards) > 1 else cards[0]

    def tiles(self, leaves: Iterable[tuple[str, Leaf]], *, locked: bool = False) -> Iterator[ObjectState]:
        """Each leaf, by its file name, as a tile, or as a bag of them."""
        for name, whole in leaves:
            shape, leaf = self._shaped(whole)
            front = self._picture(f"{name}-front.png", leaf.front)
            image = {
                "ImageURL": front,
                "ImageSecondaryURL": self._picture(f"{name}-back.png", leaf.back) if leaf.back else front,
                "WidthScale": 0.0,
                "CustomTile": {
                    "Type": _TILE_TYPES.get(shape, 0),
                    "Thickness": 0.1,
                    "Stackable": False,
                    "Stretch": True,
                },
            }
            tile = _named("Custom_Tile", leaf, leaf.front.height / _TILE_HEIGHT) | {"CustomImage": image}
            if leaf.quantity > 1:
                yield _named("Bag", leaf, 1) | {"ContainedObjects": [tile] * leaf.quantity}
            else:
                yield tile | {"Locked": locked}

    def dice(self, count: int) -> list[ObjectState]:
        return [_object("Die_6", self.title, 1)] * count

    def book(self, url: str, height: float) -> ObjectState:
        pages = {"PDFUrl": url, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
        return _object("Custom_PDF", self.title, height / _BOOK_HEIGHT) | {"CustomPDF": pages}

    def _cards(
        self, leaves: Sequence[Leaf], most_columns: int, cell: tuple[int, int], shape: str
    ) -> Iterator[ObjectState]:
        self._sheets += 1
        name = f"sheet-{self._sheets}"
        number = self.rank * _SHEET_NUMBERS + self._sheets
        columns = max(min(len(leaves), most_columns), _FEWEST_CELLS)
        rows = max(math.ceil(len(leaves) / columns), _FEWEST_CELLS)
        pixels = (columns * cell[0], rows * cell[1])
        blank = replace(leaves[0].front, items=())
        backs = [leaf.back or blank for leaf in leaves]
        unique = len(set(backs)) > 1
        fronts = _grid([leaf.front for leaf in leaves], columns, rows)
        front_url = self._picture(f"{name}-fronts.png", fronts, pixels)
        if unique:
            back_url = self._picture(f"{name}-backs.png", _grid(backs, columns, rows), pixels)
        else:
            back_url = self._picture(f"{name}-back.png", backs[0])
        sheet = {
            "FaceURL": front_url,
            "BackURL": back_url,
            "NumWidth": columns,
            "NumHeight": rows,
            # Otherwise the last cell of the sheet is what others see of a card in a hand.
            "BackIsHidden": True,
            "UniqueBack": unique,
            "Type": _CARD_TYPES.get(shape, 0),
        }
        for index, leaf in enumerate(leaves):
            card = _named("Card", leaf, leaf.front.height / _CARD_HEIGHT)
            yield from [card | {"CardID": number * 100 + index, "CustomDeck": {str(number): sheet}}] * leaf.quantity

    def _shaped(self, leaf: Leaf) -> tuple[str, Leaf]:
        """A round or hexagonal leaf, cropped to its cut line, with a hexagon's flat side at the top."""
        shape = shape_of(leaf.front)
        if shape is None or shape.kind == "other":
            return "", leaf
        box, degrees = shape.box, 90 if shape.kind == "pointed" else 0
        behind = box._replace(x=leaf.front.width - box.right)
        back = self._cropped(leaf.back, behind, -degrees) if leaf.back else None
        cropped = replace(leaf, front=self._cropped(leaf.front, box, degrees), back=back)
        return "round" if shape.kind == "round" else "hexagon", cropped

    def _cropped(self, face: Face, box: Rect, degrees: int) -> Face:
        """Made once, so that a back that many share stays one picture."""
        if (face, box, degrees) not in self._cut_out:
            cell = Rect(0, 0, box.height, box.width) if degrees else Rect(0, 0, box.width, box.height)
            art = Group(face.items, Matrix.shift(-box.x, -box.y).then(turned(cell, degrees)))
            self._cut_out[face, box, degrees] = Face(cell.width, cell.height, (art,))
        return self._cut_out[face, box, degrees]

    def _picture(self, name: str, face: Face, pixels: tuple[int, int] | None = None) -> str:
        if face not in self._urls:
            self.textures.append(Texture(name, replace(face, bleed=0), pixels or _pixels(face.trim, MOST_PIXELS)))
            self._urls[face] = self.url(name)
        return self._urls[face]


def saved_object_json(title: str, things: Sequence[ObjectState]) -> bytes:
    """The file that Tabletop Simulator loads: objects side by side in rows, the largest first."""
    laid = []
    x = z = depth = 0.0
    for thing in sorted(things, key=_room, reverse=True):
        room = _room(thing)
        if x and x + room > _ROW_LENGTH:
            x, z, depth = 0, z + depth, 0
        spot = {"posX": round(x + room / 2 - _ROW_LENGTH / 2, 2), "posZ": round(_ROW_LENGTH / 3 - z - room / 2, 2)}
        laid.append(thing | {"Transform": thing["Transform"] | spot})
        x, depth = x + room, max(depth, room)
    saved: dict[str, object] = {
        "SaveName": title,
        "GameMode": "",
        "Date": "",
        "Table": "",
        "Sky": "",
        "Rules": "",
        "ObjectStates": laid,
    }
    return sealed_json(saved, "Note")


def _object(kind: str, name: str, scale: float, *, face_down: bool = False) -> ObjectState:
    turn = 180.0 if face_down else 0.0
    position = {"posX": 0.0, "posY": 1.0, "posZ": 0.0, "rotX": 0.0, "rotY": 180.0, "rotZ": turn}
    return {
        "Name": kind,
        "Transform": position | {"scaleX": round(scale, 3), "scaleY": 1.0, "scaleZ": round(scale, 3)},
        "Nickname": _plain(name),
        "Description": "",
        "ColorDiffuse": {"r": 1.0, "g": 1.0, "b": 1.0},
        "Locked": False,
    }


def _named(kind: str, leaf: Leaf, scale: float) -> ObjectState:
    """Under its card's name, which must not give it away while it lies face down."""
    thing = _object(kind, leaf.name or leaf.id, scale)
    return thing | {"Description": _plain(leaf.id) if leaf.name else "", "HideWhenFaceDown": kind != "Bag"}


def _plain(text: str) -> str:
    """Square brackets would be read as colour codes."""
    return re.sub(r"\[(.*?)\]", r"(\1)", text)


def _room(thing: ObjectState) -> float:
    """A square that holds a thing, even one that is half as wide again as it is high."""
    scale: float = thing["Transform"]["scaleZ"]
    return scale * (3 if thing["Name"] in ("Custom_Tile", "Bag", "Die_6") else 4.5) + 0.5


def _pixels(size: Rect, most: int) -> tuple[int, int]:
    longest = max(size.width, size.height)
    scale = min(max(DPI / 25.4, 256 / longest), most / longest)
    return max(round(size.width * scale), 1), max(round(size.height * scale), 1)


def _grid(faces: Sequence[Face], columns: int, rows: int) -> Face:
    _, _, width, height = faces[0].trim
    cells = []
    for index, face in enumerate(faces):
        row, column = divmod(index, columns)
        shift = Matrix.shift(column * width, row * height)
        cells.append(windowed(face.items, shift, shift.bounds(face.trim)))
    return Face(columns * width, rows * height, tuple(cells))
