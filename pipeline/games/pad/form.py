"""The printed pad: which boxes each field gets, and the piece that a game has unless it defines its own."""

import re
from collections.abc import Mapping

from pipeline.files.node import Node
from pipeline.games.pad.content import Pad, PadField
from pipeline.games.pad.scoring import with_signs
from pipeline.layout.words import numeral

PIECE = "score-sheet"
TEMPLATE = "common/score-pad.xml"
_ROWS_IN_ONE_COLUMN = 18
_MOST_TICKS = 11
_MOST_WORDS_TICKED = 4
_LONGEST_WORD_TICKED = 14
_MOST_ITEM_BOXES = 8
_MOST_TOTALS = 8
_SHORT_SUM = re.compile(r"[\w\s+−×/()]{1,44}")


def default_piece(game: str, pad: Pad) -> Node:
    """A definition, placed at the pad's first line, with a sheet for each seat. Its texts name fixed words."""
    definition = {
        "format": 1,
        "game": game,
        "kind": "piece",
        "piece": PIECE,
        "title": "pad.title",
        "layout": "forms",
        "front": TEMPLATE,
        "paper": "pad.paper",
        "assembly": "pad.assembly",
        "cards": [{"id": PIECE, "quantity": min(pad.seats[-1], 6)}],
    }
    return Node.of(definition, pad.node.origin, pad.node.start)


def item_box(key: str, number: int) -> str:
    """The name of the box for one item of a list, counted from 1."""
    return f"{key}-{number}"


def figures(pad: Pad, language: str) -> Mapping[str, object]:
    """What templates see as `rules`."""
    is_wide = len(pad.fields) <= _ROWS_IN_ONE_COLUMN
    totals = list(pad.values.items())[-_MOST_TOTALS:]
    return {
        "players": {"min": pad.seats[0], "max": pad.seats[-1]},
        "columns": 1 if is_wide else 2,
        "fields": [_row(field, language, is_wide=is_wide) for field in pad.fields.values()],
        "values": [
            {"key": name, "title": pad.title_of(name), "sum": _printable_sum(expression.source)}
            for name, expression in totals
        ],
        "ranking": [
            {"key": key.name, "title": pad.title_of(key.name), "lowest_wins": key.lowest_wins} for key in pad.ranking
        ],
    }


def _row(field: PadField, language: str, *, is_wide: bool) -> dict[str, object]:
    """A tick scans by itself where handwriting needs a person, so a field with few values gets a box for each."""
    options = _options(field) if is_wide and not field.is_list else []
    count = field.schema.get("maxItems", 0)
    boxes = [field.key]
    kind = "text" if field.is_list or field.item_type == "string" else "number"
    if field.item_type == "boolean" and not field.is_list:
        kind = "check"
    elif options:
        kind = "options"
    elif is_wide and field.is_list and field.item_type != "string" and 0 < count <= _MOST_ITEM_BOXES:
        kind, boxes = "number", [item_box(field.key, number) for number in range(1, count + 1)]
    return {
        "key": field.key,
        "title": field.title,
        "description": field.schema.get("description", ""),
        "kind": kind,
        "boxes": boxes,
        # The scanner reads a box by its value, which must stay the same in any language.
        "options": [{"value": str(option), "label": _label(option, language)} for option in options],
    }


def _label(option: float | str, language: str) -> str:
    return numeral(option, language) if isinstance(option, float) else str(option)


def _options(field: PadField) -> list[float | str]:
    item = field.item
    if "enum" in item:
        is_words = field.item_type == "string"
        fits = len(item["enum"]) <= (_MOST_WORDS_TICKED if is_words else _MOST_TICKS)
        longest = _LONGEST_WORD_TICKED if is_words else 3
        return list(item["enum"]) if fits and all(0 < len(str(each)) <= longest for each in item["enum"]) else []
    if field.item_type != "integer" or "minimum" not in item or "maximum" not in item:
        return []
    least, most, step = item["minimum"], item["maximum"], item.get("multipleOf", 1)
    if not all(isinstance(bound, int) for bound in (least, most, step)):
        return []
    possible = range(least + -least % step, most + 1, step)
    return list(possible) if len(possible[: _MOST_TICKS + 1]) <= _MOST_TICKS and max(-least, most) < 1000 else []


def _printable_sum(source: str) -> str:
    """Plain arithmetic helps a player who counts by hand; anything else would only puzzle."""
    printed = with_signs(source)
    is_plain = _SHORT_SUM.fullmatch(printed) and not re.search(r"\b(?:if|and|or|not|in|is)\b", printed)
    return printed.replace("_", " ") if is_plain else ""
