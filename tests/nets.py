"""Folds a box's net in thought, from the cut and fold lines that its template draws."""

from itertools import pairwise

from pipeline.layout.library import Library
from pipeline.layout.scene import Path, walk
from pipeline.project.boxes import open_boxes, read_pieces
from pipeline.project.fitting.composing import compose
from pipeline.project.fitting.jobs import jobs_of
from pipeline.project.workspace import Workspace
from tests.conftest import ROOT

CARD_THICKNESS = 0.3


def faces(game, piece):
    """The fronts of a shipped piece, by id."""
    problems, workspace = [], Workspace.find([ROOT / "content"])
    (box,) = open_boxes([ROOT / "content" / game / f"{piece}.yaml"], workspace, problems)
    (job,) = jobs_of(box, read_pieces(box, problems))
    leaves = compose(job, Library([ROOT / "templates"]), problems)
    assert not problems
    return {leaf.id: leaf.front for leaf in leaves}


def lines(face, role):
    """The points of each line with that role, before the net is turned on its face."""
    paths = [item for item, _ in walk(face.items) if isinstance(item, Path) and item.role == role]
    return [[tuple(step[-2:]) for step in path.outline if len(step) > 1] for path in paths]


def panels(face):
    """The distances from edge to fold to fold to edge: across, then down."""
    (outline,) = lines(face, "cut")
    found = []
    for axis in (0, 1):
        folds = {round(start[axis], 3) for start, end in lines(face, "fold") if abs(start[axis] - end[axis]) < 1e-6}
        edges = [point[axis] for point in outline]
        found.append([round(two - one, 2) for one, two in pairwise([min(edges), *sorted(folds), max(edges)])])
    return found


def folded_tuck(face):
    """The inside of a tuck box, once it is shown to close."""
    (glue, back, left, front, right), (tongue, lid, height, flap) = panels(face)
    assert (back, left, lid) == (front, right, right)
    assert 5 < glue < right
    assert 5 < tongue < height
    assert right / 2 + 2 < flap <= right, "the bottom's two flaps must overlap"
    return front, height, right


def folded_tray(face):
    """The inside of a tray or lid, once its walls are shown to be level."""
    (hem, left, length, right, other_hem), (top, width, bottom) = panels(face)
    assert left == right == top == bottom
    assert hem == other_hem < left
    return length, width, left


def holds(inside, contents):
    """With at least a millimetre of play, and never so much that the contents rattle."""
    return all(1 <= room - size <= 10 for room, size in zip(inside, contents, strict=True))


def covers(lid, tray):
    """A lid slides over its tray: each end has a tab and a hem inside it."""
    length, width, depth = (outer - inner for outer, inner in zip(lid, tray, strict=True))
    return 6 * CARD_THICKNESS < length <= 4 and 2 * CARD_THICKNESS < width <= 3 and depth == 0
