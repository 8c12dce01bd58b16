"""The profiles `png` and `tts`. Beside the pictures, `STEM.pdf` shows each face once."""

import re
import zlib
from collections.abc import Iterator
from dataclasses import replace
from hashlib import blake2b
from urllib.parse import quote

from pipeline.files.spelling import composed, words
from pipeline.layout.scene import Face
from pipeline.printing import messages
from pipeline.printing.paper import Leaf
from pipeline.printing.pdf.document import faces_pdf
from pipeline.printing.profiles.order import OutputFile, PrintOrder, for_shop
from pipeline.printing.raster import to_pngs
from pipeline.printing.settings import PrintSettings
from pipeline.printing.tabletop import DPI as TABLETOP_DPI
from pipeline.printing.tabletop import ObjectMaker, ObjectState, saved_object_json
from pipeline.problems import InputError

PNG_DPI = 300
MOST_PIXELS = 300_000_000
_PLAIN_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,59}")
_LARGEST_TILE = 40
"""Cards no larger than this are tiles on a virtual table."""


def png_outputs(order: PrintOrder, settings: PrintSettings) -> Iterator[OutputFile]:
    leaves, warnings = for_shop(order, settings)
    folder = order.stem.rpartition("/")[2]
    names: dict[Face, list[str]] = {}
    cards: dict[str, dict[str, object]] = {}
    for leaf in leaves:
        width, height = _pixels(leaf.front)
        if width * height > MOST_PIXELS:
            raise InputError(messages.TOO_MANY_PIXELS.at(leaf.position, card=leaf.id, width=width, height=height))
        cards[leaf.id] = {"quantity": leaf.quantity}
        for side, face in zip(("front", "back"), leaf.faces, strict=False):
            name = f"{file_name(leaf.id)}-{side}.png"
            names.setdefault(face, []).append(name)
            cards[leaf.id][side] = f"{folder}/{name}"
    pdf = faces_pdf(names, order.title, order.words.language)
    yield OutputFile(f"{order.stem}.pdf", pdf, {"pages": len(names), "cards": cards}, warnings)
    for own, data in zip(names.values(), to_pngs(pdf, list(map(_pixels, names)), PNG_DPI), strict=True):
        yield from (OutputFile(f"{order.stem}/{name}", data) for name in own)


def tabletop_outputs(order: PrintOrder, settings: PrintSettings) -> Iterator[OutputFile]:
    """The last file is the piece's saved object."""
    faces = list(dict.fromkeys(face for leaf in order.leaves for face in leaf.faces))
    proof = faces_pdf([replace(face, bleed=0) for face in faces], order.title, order.words.language)
    yield OutputFile(f"{order.stem}.pdf", proof, {"pages": len(faces)})
    online = not settings.url.startswith("file:")
    base = settings.url + (quote(order.stem) if online else order.stem)
    title, rank = order.title.rpartition(" · ")[2], 1 + zlib.crc32(order.stem.encode(errors="replace")) % 2000

    # The simulator keeps what it downloads for ever, by its address, so an address must change with its content.
    # The objects are therefore made twice: to learn what pictures they need, then with those pictures' names.
    trial = ObjectMaker(title, rank, str)
    list(_tabletop_objects(order, trial, ""))
    names = {}
    if textures := trial.textures:
        pdf = faces_pdf([texture.face for texture in textures], order.title)
        pictures = to_pngs(pdf, [texture.pixels for texture in textures], TABLETOP_DPI)
        for texture, data in zip(textures, pictures, strict=True):
            name = texture.name.removesuffix(".png") + f"-{_digest(data)}.png" if online else texture.name
            names[texture.name] = name
            yield OutputFile(f"{order.stem}/{name}", data)
    maker = ObjectMaker(title, rank, lambda name: f"{base}/{names[name]}")
    book_url = f"{base}.pdf?v={_digest(proof)}" if online else f"{base}.pdf"
    things = [thing | {"GMNotes": order.stem} for thing in _tabletop_objects(order, maker, book_url)]
    yield OutputFile(f"{order.stem}.json", saved_object_json(order.title, things))


def _digest(data: bytes) -> str:
    return blake2b(data, digest_size=6).hexdigest()


def file_name(card_id: str) -> str:
    """A plain id as it is. Any other gives its letters and a digest: safe anywhere, and never another card's name."""
    if _PLAIN_ID.fullmatch(card_id):
        return card_id
    letters = "-".join(word for word in words(card_id) if word.isascii())[:40] or "card"
    return f"{letters}.{blake2b(composed(card_id).encode(errors='replace'), digest_size=4).hexdigest()}"


def _tabletop_objects(order: PrintOrder, maker: ObjectMaker, pdf_url: str) -> Iterator[ObjectState]:
    def as_card(leaf: Leaf) -> bool:
        if order.tabletop:
            return order.tabletop == "deck"
        return order.layout == "cards" and max(leaf.front.width, leaf.front.height) > _LARGEST_TILE

    if order.tabletop == "dice":
        yield from maker.dice(sum(leaf.quantity for leaf in order.leaves))
    elif order.layout == "booklet" and not order.tabletop:
        yield maker.book(pdf_url, order.leaves[0].front.height)
    elif order.tabletop != "none":
        yield from maker.decks([leaf for leaf in order.leaves if as_card(leaf)])
        tiles = ((file_name(leaf.id), leaf) for leaf in order.leaves if not as_card(leaf))
        yield from maker.tiles(tiles, locked=order.layout == "board")


def _pixels(face: Face) -> tuple[int, int]:
    _, _, width, height = face.trim.grown(face.bleed)
    return round(width / 25.4 * PNG_DPI), round(height / 25.4 * PNG_DPI)
