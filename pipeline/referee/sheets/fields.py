"""The fields of a sheet, and the JSON Schema that follows from them.

A field is plain data, with no code in it, so that it can as well be read from a file or drawn as a web form. Its
`shape` says what it holds. Each of the other modules of this folder does one thing with it.
"""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pipeline.problems import Localised, Message, Phrase
from pipeline.referee.rules import Setup

Json = dict[str, Any]
DASHES = ("-", "–", "—", "/")
"""What people write in a box or a cell that has nothing to hold."""
_BETWEEN_ITEMS = re.compile(r"[\s,;./+&\-–—]+|\bet\b|\band\b")


@dataclass(frozen=True)
class Column:
    """A field in a spreadsheet. It is known by its heading in either language, its key or an alias."""

    heading: Localised
    help: Localised | None = None
    """What to write under it, for the second tab of a blank workbook."""
    aliases: tuple[str, ...] = ()
    in_blank: bool = True
    choices: Sequence[Localised] = ()
    """Its drop-down list in a blank workbook. Unless given, it follows from the field's shape."""
    is_ticked: bool = False
    """It holds yes or no. This follows from the field's shape."""


@dataclass(frozen=True)
class Text:
    """Any text or, with `or_number`, a whole number in its place."""

    or_number: bool = False


@dataclass(frozen=True)
class PlayerName:
    """One of the players. In a spreadsheet, a tick on that player's row will do."""


@dataclass(frozen=True)
class Number:
    """A whole number."""

    least: int | None = None
    most: int | None = None

    def allows(self, number: int) -> bool:
        return (self.least is None or number >= self.least) and (self.most is None or number <= self.most)


@dataclass(frozen=True)
class YesNo:
    """True or false."""


@dataclass(frozen=True)
class OneOf:
    """One of a few keywords or numbers."""

    options: Sequence[str | int]


@dataclass(frozen=True)
class Lines:
    """Several lines of text, as one block or as a list."""


@dataclass(frozen=True)
class ListOf:
    """A short list, written in one cell or given in one reply, as in `1 3 3`."""

    item: "Shape"
    between: str | None = None
    """A pattern for what parts its items, where a dash, a point or a lone 0 may belong to one."""

    def split(self, text: str) -> list[str]:
        """Its items as people write them, such as `1, 3 et 3`. A lone 0 or dash is none."""
        if self.between is None:
            return [] if text == "0" else [item for item in _BETWEEN_ITEMS.split(text) if item]
        return [] if text in DASHES else [item for item in re.split(self.between, text) if item]


@dataclass(frozen=True)
class Numbered:
    """A list that fills from its start, with a column and a question for each place. Their words may use `{number}`."""

    item: "Shape"
    count: int


@dataclass(frozen=True)
class Record:
    """Fields that belong together. A `shorthand` may be written in place of them all."""

    fields: Sequence["SheetField"]
    shorthand: Text | Number | None = None
    description: str | None = None
    """Where it is no field's own value, what an editor shows for it."""


@dataclass(frozen=True)
class Rows:
    """A list of records, each on a row of its own."""

    record: Record
    number_key: str
    number_column: Column
    """In a spreadsheet, the column that numbers the rows."""
    most: int | None = None
    labels: Sequence[str] = ()
    """Where their number is fixed, a comment for each, which may be empty."""
    blank_rows: int = 0
    """Where it is not, how many a blank spreadsheet has."""


@dataclass(frozen=True)
class ByPlayer:
    """A record for each player, under that player's name."""

    record: Record
    most: int | None = None


Shape = Text | PlayerName | Number | YesNo | OneOf | Lines | ListOf | Numbered | Record | Rows | ByPlayer


@dataclass(frozen=True, eq=False)
class SheetField:
    """One thing that a sheet holds, and how it appears in each of the sheet's forms."""

    key: str
    shape: Shape
    description: str
    """What an editor shows for the key."""
    required: bool = False
    aliases: tuple[str, ...] = ()
    """Other keys that are read as this one."""
    mistaken_for: tuple[str, ...] = ()
    """Keys that are refused, with this one as the remedy: its French name, above all."""
    column: Column | None = None
    ask: Callable[..., Message] | None = None
    """Its question under `referee new --ask`. It may use `{player}`."""
    paper: Phrase | None = None
    """What it is called when it cannot be read on a scanned form, where its box is named by its key."""
    in_blank: bool = True
    """Whether a blank YAML sheet has a place for it."""
    comment: Localised | None = None
    """What stands beside that place."""
    levels: Collection[int] | None = None
    """Blanks leave it out at any other level."""
    needs_option: str | None = None
    """Blanks leave it out unless the setup has this option."""

    def is_used_in(self, setup: Setup) -> bool:
        if self.levels is not None and setup.level not in self.levels:
            return False
        return self.needs_option is None or self.needs_option in setup.options


KIND = SheetField("kind", OneOf(["sheet"]), "What the file holds; it may be left out.", in_blank=False)
UNREAD = SheetField(
    "unread",
    ListOf(Text()),
    "What could not be read on the paper. Each line is a decision until it is deleted.",
    in_blank=False,
)


def json_schema(shape: Shape) -> Json:
    match shape:
        case Text(or_number=True):
            return {"type": ["integer", "string"]}
        case Text() | PlayerName():
            return {"type": "string"}
        case Number():
            return _given({"type": "integer", "minimum": shape.least, "maximum": shape.most})
        case YesNo():
            return {"type": "boolean"}
        case OneOf():
            return {"enum": list(shape.options)}
        case Lines():
            return {"type": ["string", "array"], "items": {"type": "string"}}
        case ListOf() | Numbered():
            return {"type": "array", "items": json_schema(shape.item)}
        case Rows():
            return _given({"type": "array", "maxItems": shape.most, "items": json_schema(shape.record)})
        case ByPlayer():
            entry = json_schema(shape.record)
            return _given({"type": "object", "maxProperties": shape.most, "additionalProperties": entry})
        case Record():
            return _record_schema(shape)


def _record_schema(record: Record) -> Json:
    fields = record.fields
    schema = _given(
        {
            "description": record.description,
            "type": "object",
            "required": [field.key for field in fields if field.required] or None,
            "additionalProperties": False,
            "properties": {
                field.key: {"description": field.description, **json_schema(field.shape)} for field in fields
            },
            "x-aliases": {alias: field.key for field in fields for alias in field.aliases},
            "x-suggest": {other: field.key for field in fields for other in field.mistaken_for},
        }
    )
    if record.shorthand is None:
        return schema
    short = json_schema(record.shorthand)
    return {**schema, **short, "type": [short["type"], "object"]}


def _given(keywords: Mapping[str, object]) -> Json:
    return {keyword: value for keyword, value in keywords.items() if value is not None}
