"""The record of a question, which every reader and writer uses, and in which each of its fields is declared once.

A simple field needs only its line in `Question`. The decks' schema, reading and writing decks, importing from tables,
JSON and YAML, exporting to CSV and XLSX, and what a card's template sees all follow from it.
"""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, field, fields, replace
from functools import cached_property
from typing import Annotated, Any, get_args

from pipeline.files.node import Node
from pipeline.files.spelling import ticked
from pipeline.problems import Position

WRONG_CHOICES = 3
DIFFICULTIES = range(1, 6)
LONGEST_TEXT = 1_000
SPARE = "(spare)"
"""The `card` of a question that was set aside on purpose."""


@dataclass(frozen=True)
class QuestionField:
    """How one key of a question is checked, found in other people's files, and shown."""

    description: str
    schema: dict[str, Any]
    aliases: tuple[str, ...] = ()
    """Its other names, in French and English. A deck that uses one is told the right key."""
    is_required: bool = False
    is_printed: bool = False
    """Templates see it, under its key."""
    is_simple: bool = True
    """It is imported from the one column or key that bears its name or an alias, and exported as one column.

    The text, the choices, the level and the picture are not simple: each format has its own ways of giving them.
    """

    @cached_property
    def is_list(self) -> bool:
        return self.schema.get("type") == "array"

    def from_cell(self, cell: str) -> Any:
        if self.schema["type"] == "boolean":
            return ticked(cell) is True
        return tuple(cell.split()) if self.is_list else cell

    def to_cell(self, value: Any) -> str:
        if value is True:
            return "yes"
        return " ".join(value) if self.is_list else str(value)

    def known_items(self, items: Iterable[str]) -> list[str]:
        """A list without the items that its schema does not name, so that a slip in a cell cannot break a deck."""
        known = self.schema["items"].get("enum")
        return list(items) if known is None else [item for item in items if item in known]


class ListPlaces:
    """The origin of nodes that are in no file yet: a problem's line is the number given to the node at fault."""

    def position(self, offset: int, /) -> Position:
        return Position("", offset)


_NO_NODE = Node({}, ListPlaces())
_TEXT = {"type": "string", "pattern": "\\S"}
_WARNINGS = [
    "duplicate-question",
    "similar-question",
    "same-fact",
    "needs-choices",
    "answer-in-question",
    "answer-on-card",
    "wrong-choice-right",
    "answer-will-date",
    "garbled-text",
]


@dataclass(frozen=True, slots=True)
class Question:
    """A question, its answer and three wrong choices. Each attribute with a `QuestionField` is a key in decks."""

    text: Annotated[
        str,
        QuestionField(
            "The question, which must stand without its choices.",
            {**_TEXT, "x-sentence": True},
            aliases=("question",),
            is_required=True,
            is_printed=True,
            is_simple=False,
        ),
    ] = ""
    answer: Annotated[
        str,
        QuestionField(
            "The right answer, as printed.",
            _TEXT,
            aliases=("réponse",),
            is_required=True,
            is_printed=True,
            is_simple=False,
        ),
    ] = ""
    wrong: Annotated[
        tuple[str, ...],
        QuestionField(
            "Three wrong choices. A Duo of the Compet' prints the first.",
            {"type": "array", "minItems": WRONG_CHOICES, "maxItems": WRONG_CHOICES, "items": _TEXT},
            aliases=("faux", "fausses", "mauvaises", "choices", "choix"),
            is_simple=False,
        ),
    ] = ()
    accept: Annotated[
        tuple[str, ...],
        QuestionField(
            "Other right answers. Those that the referee would not take anyway are printed where there is room.",
            {"type": "array", "items": _TEXT},
            is_simple=False,
        ),
    ] = ()
    _: KW_ONLY
    cash_only: Annotated[
        bool,
        QuestionField(
            "It has no wrong choices, and can only be played Cash.",
            {"type": "boolean"},
            aliases=("cash seulement", "cash uniquement"),
            is_printed=True,
        ),
    ] = False
    category: Annotated[
        str,
        QuestionField(
            "Its broad subject, such as “sport”. A card's holds for those of its questions that have none.",
            _TEXT,
            aliases=("catégorie",),
            is_printed=True,
        ),
    ] = ""
    difficulty: Annotated[
        int | None,
        QuestionField(
            "From 1 (a child knows) to 5 (few adults do).",
            {"type": "integer", "minimum": DIFFICULTIES[0], "maximum": DIFFICULTIES[-1]},
            aliases=("difficulté", "niveau", "level"),
            is_printed=True,
            is_simple=False,
        ),
    ] = None
    note: Annotated[
        str,
        QuestionField(
            "Read out after the answer.",
            {**_TEXT, "x-sentence": True},
            aliases=(
                *("anecdote", "anecdotes", "explication", "explications", "le saviez-vous", "rétroaction"),
                *("explanation", "feedback", "general feedback", "gfeed", "fun fact"),
            ),
            is_printed=True,
        ),
    ] = ""
    picture: Annotated[
        str,
        QuestionField(
            "A picture shown to the players. Its name is counted from the deck's folder.",
            _TEXT,
            aliases=("image", "photo", "illustration"),
            is_simple=False,
        ),
    ] = ""
    ignore: Annotated[
        tuple[str, ...],
        QuestionField(
            "The editor's warnings to silence here, by their codes.", {"type": "array", "items": {"enum": _WARNINGS}}
        ),
    ] = ()

    # What its card and its deck would say, when it is apart from them: in `spare`, or on its way in or out.
    theme: str = ""
    credit: str = ""
    card: str = ""
    card_ignore: tuple[str, ...] = ()
    card_category: str = ""
    round: str = ""
    pack: str = ""
    language: str = field(default="", compare=False)
    picture_data: bytes = field(default=b"", compare=False, repr=False)
    """The picture itself, where a file holds it instead of naming it."""

    # Where it comes from: a node of a deck, or else a place in an imported file.
    node: Node = field(default=_NO_NODE, compare=False, repr=False)
    found_at: Position | None = field(default=None, compare=False)
    is_verbatim: bool = field(default=False, compare=False)
    """It comes from a file that we exported, so not a character of it is to be changed."""

    @property
    def position(self) -> Position:
        return self.found_at or self.node["text"].position

    def as_written(self) -> dict[str, object]:
        """Its keys and values, as they stand among a card's `questions`."""
        written: dict[str, object] = {}
        for key, declared in FIELDS.items():
            value = getattr(self, key)
            if value and declared.is_list:
                value = declared.known_items(value)
            if value or declared.is_required:
                written[key] = value
        return written

    def apart(self) -> "Question":
        """As it stands away from its card, whose category it keeps."""
        return replace(self, category=self.category or self.card_category) if self.card_category else self

    def as_printed(self) -> dict[str, object]:
        """The fields that templates see."""
        return {key: getattr(self, key) for key in _PRINTED}


def _declared_fields() -> dict[str, QuestionField]:
    declared = {}
    for attribute in fields(Question):
        for annotation in get_args(attribute.type):
            if isinstance(annotation, QuestionField):
                declared[attribute.name] = annotation
    return declared


FIELDS = _declared_fields()
SIMPLE_FIELDS = {key: declared for key, declared in FIELDS.items() if declared.is_simple}
SIMPLE_TEXTS = [key for key, declared in SIMPLE_FIELDS.items() if declared.schema.get("type") == "string"]
"""The simple fields that hold a text. An import cleans them, and leaves out one that is unusable."""
_PRINTED = [key for key, declared in FIELDS.items() if declared.is_printed]


@dataclass(frozen=True, slots=True)
class Credit:
    """Where questions come from, and on what terms."""

    source: str = ""
    author: str = ""
    licence: str = ""
    url: str = ""

    @property
    def short(self) -> str:
        """What fits at the foot of a card."""
        return ", ".join(part for part in (self.source, self.author, self.licence) if part) or self.url


CREDIT_KEYS = [attribute.name for attribute in fields(Credit)]
