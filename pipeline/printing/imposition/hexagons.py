"""Hexagons of one size, nested as in a honeycomb."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from pipeline.layout.scene import Face, Group, Matrix, Outline, Rect
from pipeline.layout.scene.geometry import around, polyline
from pipeline.layout.scene.shape import HEXAGONS, Shape
from pipeline.printing.imposition.placing import repeated_faces, too_small, turned
from pipeline.printing.paper import Leaf, Page, Paper

_RIM = 1.5
"""The most bleed that shows."""


@dataclass(frozen=True, slots=True)
class _Comb:
    """The places on a sheet. `spread` is a hexagon's size with the gap, over its size without."""

    cells: Sequence[Rect]
    top: str
    degrees: int
    spread: float

    @classmethod
    def holding(cls, shape: Shape, paper: Paper, degrees: int) -> "_Comb":
        pointed = (shape.kind == "pointed") == (degrees == 0)
        _, _, width, height = shape.box
        flats, points = (width, height) if shape.kind == "pointed" else (height, width)
        across, down = paper.width - 2 * paper.margin, paper.height - 2 * paper.margin
        # In a line, hexagons meet by their flat sides. Every other line starts half a step further.
        length, breadth = (across, down) if pointed else (down, across)
        spread = 1 + (paper.gap or 0) / flats
        step, line_step = flats * spread, 0.75 * points * spread
        cells = []
        for line in range(int((breadth - points) // line_step) + 1):
            start = line % 2 * step / 2
            for rank in range(int((length - flats - start) // step) + 1):
                along, aside = start + rank * step, line * line_step
                cells.append(Rect(along, aside, flats, points) if pointed else Rect(aside, along, points, flats))
        if cells:
            block = around(cells)
            centring = Matrix.shift((paper.width - block.width) / 2, (paper.height - block.height) / 2)
            cells = [centring.bounds(cell) for cell in cells]
        return cls(cells, "pointed" if pointed else "flat", degrees, spread)

    def windows(self, cells: Sequence[Rect], bleed: float) -> list[Outline]:
        """What shows of the face in each cell: it bleeds, but never more than halfway to a neighbour."""
        first = cells[0]
        width, height = first.width * self.spread, first.height * self.spread
        free = 1 + 2 * min(bleed, _RIM) / max(first.width, first.height)
        # Counted in quarters of a cell, every place is whole.
        places = [(round(4 * (cell.x - first.x) / width), round(4 * (cell.y - first.y) / height)) for cell in cells]
        taken = set(places)
        corners = [(x - 0.5, y - 0.5) for x, y in HEXAGONS[self.top]]
        windows = []
        for cell, (column, row) in zip(cells, places, strict=True):
            points = []
            for start, end in pairwise([*corners, corners[0]]):
                beyond = column + round(4 * (start[0] + end[0])), row + round(4 * (start[1] + end[1]))
                reach = min(free, self.spread) if beyond in taken else free
                points += [(0.5 + x * reach, 0.5 + y * reach) for x, y in (start, end)]
            windows.append(Matrix.onto(cell).outline(polyline(points, closed=True)))
        return windows


def hexagon_sheets(leaves: Sequence[Leaf], shape: Shape, paper: Paper) -> list[Page]:
    """Leaves that are all cut to one shape, each back behind its front."""
    comb = max((_Comb.holding(shape, paper, degrees) for degrees in (0, -90)), key=lambda comb: len(comb.cells))
    if not comb.cells:
        raise too_small(leaves[0], paper)
    art = repeated_faces(leaves)
    bleed = min(face.bleed for leaf in leaves for face in leaf.faces)

    def side(faces: Sequence[Face | None], cells: Sequence[Rect], degrees: int, left: float) -> Face:
        inset = Matrix.shift(-left, -shape.box.y)
        items = (
            Group((Group(art.get(face, face.items), inset.then(turned(cell, degrees))),), clip=window)
            for face, cell, window in zip(faces, cells, comb.windows(cells, bleed), strict=True)
            if face
        )
        return Face(paper.width, paper.height, tuple(items))

    copies = [leaf for leaf in leaves for _ in range(leaf.quantity)]
    pages = []
    for start in range(0, len(copies), len(comb.cells)):
        on_sheet = copies[start : start + len(comb.cells)]
        ids, cells = tuple(leaf.id for leaf in on_sheet), comb.cells[: len(on_sheet)]
        pages.append(Page(side([leaf.front for leaf in on_sheet], cells, comb.degrees, shape.box.x), "front", ids))
        if any(leaf.back for leaf in on_sheet):
            behind = [cell._replace(x=paper.width - cell.right) for cell in cells]
            left = leaves[0].front.width - shape.box.right
            pages.append(Page(side([leaf.back for leaf in on_sheet], behind, -comb.degrees, left), "back", ids))
    return pages
