"""`--compact`: a whole game in one PDF, in which pieces of one size and paper share their sheets."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from pipeline.layout.scene import Face, Group, Rect
from pipeline.layout.scene.shape import Shape, hexagon_of
from pipeline.layout.words import Words
from pipeline.printing.bundle import Bundle
from pipeline.printing.imposition.booklet import saddle_sheets
from pipeline.printing.imposition.cards import card_sheets
from pipeline.printing.imposition.hexagons import hexagon_sheets
from pipeline.printing.imposition.placing import turned
from pipeline.printing.manifest import ManifestEntry
from pipeline.printing.paper import Leaf, Page, leaf_count, sheet_count
from pipeline.printing.profiles import OutputFile
from pipeline.printing.profiles.home import as_inked, sheets_of
from pipeline.printing.settings import PrintSettings

ALL = "all"
_SHARING = ("cards", "cutouts")


class CompactPiece(NamedTuple):
    """A piece's leaves, and its entry in the manifest, which is told where they end up."""

    name: str
    leaves: Sequence[Leaf]
    entry: ManifestEntry


def compact_outputs(
    parts: Sequence[CompactPiece], folder: str, title: str, settings: PrintSettings, words: Words
) -> Iterator[OutputFile]:
    """`all.pdf`, one kind of paper after another, then its two sides apart if they are asked for."""
    pages: list[Page] = []
    forms = 0
    for group in _groups(parts):
        layout = group[0].entry["layout"]
        named = [replace(leaf, id=f"{part.name}/{leaf.id}") for part in group for leaf in part.leaves]
        leaves = as_inked(named, layout, settings)
        if layout in _SHARING:
            pages += _shared_sheets(leaves, layout, settings, words)
        elif layout == "forms":
            own = card_sheets(leaves, settings.paper, forms=True, folded=settings.profile == "fold", forms_before=forms)
            forms += leaf_count(own)
            pages += own
        elif layout == "booklet" and settings.profile == "home" and (own := saddle_sheets(leaves, settings.paper)):
            group[0].entry["folded_sheets"] = len(own) // 2
            # A blank page has no id, and still belongs to its booklet.
            pages += [replace(page, ids=(leaves[0].id,)) for page in own]
        else:
            pages += sheets_of(leaves, layout, settings, words)
    two_sided = any(page.side == "back" for page in pages)
    fronts = [{name.partition("/")[0] for name in page.ids} for page in pages if page.side == "front"]
    for part in parts:
        numbers = [number for number, names in enumerate(fronts, 1) if part.name in names]
        part.entry.update(
            on_sheets=_ranges(numbers),
            sheets=len(numbers),
            pages=len(fronts) * (2 if two_sided else 1),
            two_sided=two_sided,
        )
    bundle = Bundle(settings, two_sided=two_sided)
    bundle.add_pages(pages)
    return bundle.outputs(f"{folder}/{ALL}", title, (), words.language)


def _groups(parts: Sequence[CompactPiece]) -> list[list[CompactPiece]]:
    """The pieces that may share sheets, with those of one paper next to each other."""
    papers: dict[str, dict[tuple[str, str], list[CompactPiece]]] = {}
    for part in parts:
        layout, paper = part.entry["layout"], " ".join(part.entry["stock"].casefold().split())
        key = (layout, "" if layout in _SHARING else part.name)
        papers.setdefault(paper, {}).setdefault(key, []).append(part)
    return [group for groups in papers.values() for group in groups.values()]


def _shared_sheets(leaves: Sequence[Leaf], layout: str, settings: PrintSettings, words: Words) -> list[Page]:
    """Hexagons nest, unless they take fewer sheets among the others."""

    def plain(some: Sequence[Leaf]) -> list[Page]:
        return sheets_of(_one_way_up(some) if layout == "cards" else some, layout, settings, words) if some else []

    hexagons: dict[tuple[Rect, Shape], list[Leaf]] = {}
    others = []
    for leaf in leaves:
        shape = hexagon_of(leaf.front)
        # A back that is folded against its front needs a straight crease.
        if shape and not (leaf.back and settings.profile == "fold"):
            box = Rect(*(round(side, 2) for side in shape.box))
            hexagons.setdefault((leaf.front.trim, Shape(shape.kind, (), box)), []).append(leaf)
        else:
            others.append(leaf)
    if not hexagons:
        return plain(leaves)
    nested = [page for (_, shape), same in hexagons.items() for page in hexagon_sheets(same, shape, settings.paper)]
    return min(nested + plain(others), plain(leaves), key=sheet_count)


def _one_way_up(leaves: Sequence[Leaf]) -> list[Leaf]:
    """Cards that lie on their side are turned, to join upright ones of the same size."""
    upright = {(leaf.front.width, leaf.front.height) for leaf in leaves if leaf.front.width < leaf.front.height}

    @cache
    def stood(face: Face, degrees: int) -> Face:
        art = Group(face.items, turned(Rect(0, 0, face.height, face.width), degrees))
        return Face(face.height, face.width, (art,), face.bleed)

    return [
        replace(leaf, front=stood(leaf.front, -90), back=stood(leaf.back, 90) if leaf.back else None)
        if (leaf.front.height, leaf.front.width) in upright
        else leaf
        for leaf in leaves
    ]


def _ranges(numbers: Sequence[int]) -> list[list[int]]:
    """The first and last of each run of numbers that follow one another."""
    ranges: list[list[int]] = []
    for number in numbers:
        if ranges and ranges[-1][1] == number - 1:
            ranges[-1][1] = number
        else:
            ranges.append([number, number])
    return ranges
