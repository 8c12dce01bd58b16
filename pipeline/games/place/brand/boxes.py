"""Makes the quiz's boxes as large as their cards, and as deep as their number."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import ceil, floor
from typing import Any

from pipeline.files import spelling
from pipeline.games.brand import Size
from pipeline.games.cards import Card, CardFields
from pipeline.games.pieces import Piece

_LARGEST_NET = (264, 195)
"""What both A4 and Letter hold."""
_FOLDED_BOOKLET = (148, 106)
_LEAST_DEPTH = {"tuck": 9, "tray": 14, "lid": 14}
"""A shallower box could not be glued."""
_TRAY_SPARE = 3


def holds_booklet(cards: Size) -> bool:
    """Whether the tray for these cards does, with a few millimetres added."""
    return max(cards) >= _FOLDED_BOOKLET[0] and min(cards) >= _FOLDED_BOOKLET[1] - 6


def fitted_boxes(
    piece: Piece, sizes: Mapping[str, Size], counts: Mapping[str, int], planned: Mapping[str, int]
) -> Piece:
    """Each box of a round with its `count` and `depth`. A round with no cards keeps the depth that was `planned`."""
    thickness = _number(piece.data.get("thickness"))
    cards: list[Card] = []
    for card in piece.cards:
        name = str(card.fields.get("round"))
        count = counts.get(name) or planned.get(name)
        if not (count and thickness and card.kind in _LEAST_DEPTH and card.node.valid):
            cards.append(card)
            continue
        fields = dict(card.fields)
        if name in sizes:
            fields["holds"] = _opening(card.kind, sizes[name])
        may_outgrow = name in sizes or count > planned.get(name, 0)
        for box_id, box in _boxes_for(fields, count, thickness, may_outgrow=may_outgrow):
            if not counts.get(name):
                box["count"] = 0
            cards.append(replace(card, id=box_id, kind=box["kind"], data=CardFields(box)))
    return replace(piece, cards=cards)


def _opening(kind: str, cards: Size) -> list[float]:
    short, long = sorted(cards)
    if kind == "tuck":
        return [short, long]
    return [long, max(short, _FOLDED_BOOKLET[1]) if holds_booklet(cards) else short]


def _boxes_for(
    box: dict[str, Any], count: int, thickness: float, *, may_outgrow: bool
) -> Iterator[tuple[str, dict[str, Any]]]:
    """One box or, if its net would not fit on a sheet, a tray and lid in place of a tuck box, or several boxes."""

    def needed(design: dict[str, Any]) -> int | None:
        deepest = _deepest(design["kind"], design["holds"])
        most = floor((deepest - _number(design.get("spare"))) / thickness)
        return ceil(count / most) if deepest >= _LEAST_DEPTH[design["kind"]] and most > 0 else None

    designs, boxes = {box["id"]: box}, needed(box) if may_outgrow else 1
    if box["kind"] == "tuck" and boxes != 1:
        tray = box | {"kind": "tray", "holds": box["holds"][::-1], "spare": _TRAY_SPARE, "of_round": True}
        trays = needed(tray)
        if trays and (boxes is None or 2 * trays <= boxes):
            designs, boxes = {f"{box['id']}-lid": tray | {"kind": "lid"}, box["id"]: tray}, trays
    boxes = boxes or 1
    for rank in range(boxes):
        share = count // boxes + (rank < count % boxes)
        for name, design in designs.items():
            depth = max(share * thickness + _number(design.get("spare")), _LEAST_DEPTH[design["kind"]])
            box_id = f"{name}-{rank + 1}" if rank else name
            yield box_id, design | {"id": box_id, "count": share, "depth": depth}


def _deepest(kind: str, holds: list[object]) -> float:
    """The greatest depth at which a net of templates/common/box.xml fits, either way round."""
    across, down = map(_number, holds)
    sheets = (_LARGEST_NET, _LARGEST_NET[::-1])
    if kind == "tuck":
        return max(min((wide - 2 * across - 24) / 2, (tall - down - 24) / 1.75) for wide, tall in sheets)
    return max(min(wide - across - 38, tall - down - 13) / 2 for wide, tall in sheets)


def _number(value: object) -> float:
    return spelling.number(str(value)) or 0
