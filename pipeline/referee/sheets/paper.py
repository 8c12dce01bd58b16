"""A sheet's plain fields on a scanned form: those with one box, which is named by the field's key."""

from collections.abc import Iterable
from functools import partial

from pipeline.files.spelling import integer
from pipeline.problems import Localised
from pipeline.referee.scan.clerk import Clerk
from pipeline.referee.scan.filled import TICKED, Filled
from pipeline.referee.scan.messages import A_NUMBER
from pipeline.referee.sheets.fields import DASHES, Number, SheetField, YesNo

_LARGEST = 10**9


def read_boxes(clerk: Clerk, form: Filled, fields: Iterable[SheetField], unread: list[str]) -> dict[str, object]:
    """By key, what a player's form holds for those of the fields that are on `paper`."""
    values = {}
    for field in fields:
        if field.paper is None:
            continue
        about = field.paper(player=clerk.players[form])
        if isinstance(field.shape, Number):
            value: object = read_number(clerk, form, field.key, field.shape, about, unread)
        elif text := clerk.read_text(form, field.key, about, unread):
            value = True if isinstance(field.shape, YesNo) else text
        else:
            value = None
        if value is not None:
            values[field.key] = value
    return values


def read_number(
    clerk: Clerk,
    form: Filled,
    box: str,
    shape: Number,
    about: Localised,
    unread: list[str],
    *,
    wanted: Localised = A_NUMBER,
) -> int | None:
    """None if the box is blank, holds a dash or stays `unread`. A tick in a box that stands alone counts 1."""
    accepts = partial(is_figure, form, box, shape)
    text = clerk.read_text(form, box, about, unread, accepts=accepts, wanted=wanted)
    if not text or text in DASHES:
        return None
    return 1 if text == TICKED else integer(text)


def is_figure(form: Filled, box: str, shape: Number, text: str) -> bool:
    """Whether `read_number` takes this text for that box."""
    if text in DASHES or (text == TICKED and any(each.kind == "check" for each in form.boxes(box))):
        return True
    figure = integer(text)
    return figure is not None and abs(figure) < _LARGEST and shape.allows(figure)
