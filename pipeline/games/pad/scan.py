"""The printed pads, one for each player, as the data of a sheet file."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from pipeline.files import spelling
from pipeline.files.node import Node, WholeFile
from pipeline.files.schema import Schema
from pipeline.games.pad import messages
from pipeline.games.pad.content import Pad, PadField
from pipeline.games.pad.form import item_box
from pipeline.games.pad.scoring import in_words
from pipeline.games.pad.sheet import PadSheet, what_is_wanted
from pipeline.referee.result import Result
from pipeline.referee.scan.clerk import Annotation, Clerk, FieldToRead, Transcript
from pipeline.referee.scan.filled import TICKED, Doubt, Filled
from pipeline.referee.sheets.fields import DASHES, ListOf, SheetField


def transcribe(clerk: Clerk, spec: PadSheet) -> Transcript:
    players: dict[str, dict[str, Any]] = {}
    clerk.confirm_names(clerk.sheets)
    for form in clerk.sheets:
        clerk.read_name(form)
        players[clerk.distinct_name(form, players)] = {}
    for form in clerk.sheets:
        _confirm_figures(clerk, form, spec)
        unread: list[str] = []
        entry = players[clerk.players[form]]
        for field, declared in _fields(spec):
            value = _read_field(clerk, form, field, declared, unread)
            if value is not None:
                entry[field.key] = value
        if unread:
            entry["unread"] = unread
    return Transcript({"players": players}, partial(_annotations, clerk, spec.pad))


def _fields(spec: PadSheet) -> list[tuple[PadField, SheetField]]:
    """Each field as its publisher wrote it, and as the sheet has it."""
    return [(spec.pad.fields[each.key], each) for each in spec.record.fields if each.key in spec.pad.fields]


def _confirm_figures(clerk: Clerk, form: Filled, spec: PadSheet) -> None:
    """All the handwriting of one pad, in one prompt."""
    asks = [ask for field, declared in _fields(spec) for ask, _ in _boxes(clerk, form, field, declared)]
    clerk.confirm(clerk.players[form], [ask for ask in asks if form[ask.name].doubt is Doubt.HANDWRITTEN])


def _read_field(clerk: Clerk, form: Filled, field: PadField, declared: SheetField, unread: list[str]) -> object:
    """None for a blank."""
    about = messages.PAPER_FIELD(player=clerk.players[form], title=field.title)
    has_items = bool(_item_boxes(form, field))
    if not has_items and not form.boxes(field.key):
        if field.default is None:
            unread.append(clerk.say(messages.NOT_ON_PAPER(about=about)))
        return None
    if field.item_type == "boolean" and all(box.kind == "check" for box in form.boxes(field.key)) and not has_items:
        text = clerk.read_text(form, field.key, about, unread)
        return None if text is None else text == TICKED or bool(spelling.boolean(text))
    values = []
    for ask, typed in _boxes(clerk, form, field, declared):
        text = clerk.text_of(ask, unread)
        values.append(typed(text) if text and text not in DASHES else None)
    if not has_items:
        return values[0]
    written = [item for item in values if item is not None]
    return written if written or field.default is None else None


def _boxes(
    clerk: Clerk, form: Filled, field: PadField, declared: SheetField
) -> Iterator[tuple[FieldToRead, Callable[[str], object]]]:
    """Each box of a field, and what types its text. One is named by the field's key; a list may have one an item."""
    about = messages.PAPER_FIELD(player=clerk.players[form], title=field.title)
    items = _item_boxes(form, field)
    if items:
        typed = partial(_typed, Schema(dict(field.item)), None)
    else:
        typed = partial(_typed, Schema(dict(field.schema)), declared.shape)
    needed = not items and field.default is None
    accepts, wanted = partial(_is_accepted, typed), what_is_wanted(field)
    for box in items or [field.key]:
        yield FieldToRead(form, box, about, field.title, needed=needed, accepts=accepts, wanted=wanted), typed


def _item_boxes(form: Filled, field: PadField) -> list[str]:
    boxes: list[str] = []
    while field.is_list and form.boxes(box := item_box(field.key, len(boxes) + 1)):
        boxes.append(box)
    return boxes


def _typed(schema: Schema, shape: object, text: str) -> object:
    """What a text means by a field's schema; None if it breaks it."""
    node = Node.of(shape.split(text) if isinstance(shape, ListOf) else text, WholeFile(""))
    return node.plain() if schema.conform(node, []) else None


def _is_accepted(typed: Callable[[str], object], text: str) -> bool:
    return text in DASHES or typed(text) is not None


def _annotations(clerk: Clerk, pad: Pad, result: Result) -> Iterator[Annotation]:
    for form, player in clerk.players.items():
        own: Any = result.scores.get(player, {})
        shown = [name for name in pad.values if name in own]
        headline = messages.PAPER_WINNER(player=player) if player in result.winners else player
        yield Annotation(form, "", headline)
        for name in shown:
            if form.boxes(name):
                yield Annotation(form, name, in_words(own[name]), "good")
