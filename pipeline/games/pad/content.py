"""A `kind: scoring` file as typed values, and the mistakes that it can have."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pipeline.files.node import Node
from pipeline.files.spelling import keyword
from pipeline.games.pad import messages
from pipeline.games.pad.expression import EVERYONE, Expression, Value
from pipeline.games.written_cards import own_schema
from pipeline.problems import InputError, Problem, did_you_mean, has_errors

SCALARS = ("integer", "number", "boolean", "string")
_USUAL_SEATS = (1, 12)
_OUR_WORDS = (EVERYONE, "unread", "name", "player", "range")
_JINJA_WORDS = ("and", "or", "not", "if", "else", "in", "is", "true", "false", "none", "self")
_LONGEST_NAME = 40
_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string"}


@dataclass(frozen=True, slots=True)
class PadField:
    """One thing that each player writes: a scalar, or a list of them."""

    key: str
    title: str
    schema: Mapping[str, Any]
    default: Value | None

    @property
    def is_list(self) -> bool:
        return self.schema.get("type") == "array"

    @property
    def item(self) -> Mapping[str, Any]:
        """The schema of the scalar, or of each item of the list."""
        item: Mapping[str, Any] = self.schema.get("items", {}) if self.is_list else self.schema
        return item

    @property
    def item_type(self) -> str | None:
        return _scalar_type(self.item)


class Check(NamedTuple):
    """A rule that each player's figures must keep."""

    field: str
    rule: Expression
    message: str


class RankingKey(NamedTuple):
    """A field or value by which players are ranked."""

    name: str
    lowest_wins: bool
    node: Node


@dataclass(frozen=True, slots=True)
class Pad:
    """How a game is scored."""

    seats: range
    fields: Mapping[str, PadField]
    values: Mapping[str, Expression]
    checks: Sequence[Check]
    ranking: Sequence[RankingKey]
    node: Node

    def title_of(self, name: str) -> str:
        return self.fields[name].title if name in self.fields else title_from(name)


def title_from(name: str) -> str:
    words = name.replace("_", " ").strip()
    return words[:1].upper() + words[1:]


def read_pad(node: Node, problems: list[Problem]) -> Pad | None:
    """The pad of a conformed file; None if it has errors."""
    if not node.valid:
        return None
    found: list[Problem] = []
    _check_names(node, found)
    fields = {}
    for key, written in node.entries("fields"):
        try:
            fields[key] = _field(key, written, found)
        except InputError as failure:
            found += failure.problems
    # A field or value with a mistake is still known by name, so that nothing that uses it is blamed.
    known = list(node["fields"].value)
    everything = [*known, *(key for key, _ in node.entries("values"))]
    values = {}
    for key, written in node.entries("values"):
        if expression := _expression(written, known, everything, found):
            values[key] = expression
        known.append(key)
    checks = []
    for written in node.elements("checks"):
        _check_known(written["field"].value, written["field"], node["fields"].value, found)
        if rule := _expression(written["rule"], known, everything, found):
            checks.append(Check(written["field"].value, rule, written.plain_at("message", "")))
    ranking = [_ranking_key(written, known, found) for written in node.elements("ranking")]
    seats = _seats(node, found)
    problems += found
    return None if has_errors(found) else Pad(seats, fields, values, checks, ranking, node)


def _check_names(node: Node, problems: list[Problem]) -> None:
    """Sheets forgive case and accents in a key, so two names must differ by more."""
    seen: dict[str, str] = {}
    for name, written in (*node.entries("fields"), *node.entries("values")):
        is_reserved = keyword(name) in _OUR_WORDS or name.lower() in _JINJA_WORDS
        if is_reserved or not name.isidentifier() or not keyword(name) or len(name) > _LONGEST_NAME:
            problems.append(messages.BAD_NAME.at(written.key_position, name=name, reserved=_OUR_WORDS))
        elif keyword(name) in seen:
            problems.append(messages.NAME_TWICE.at(written.key_position, name=name, other=seen[keyword(name)]))
        seen.setdefault(keyword(name), name)


def _field(key: str, written: Node, problems: list[Problem]) -> PadField:
    schema = own_schema(written, problems)
    definition = schema.definition
    item = definition.get("items") if definition.get("type") == "array" else definition
    if not isinstance(item, dict) or _scalar_type(item) is None or "$ref" in str(definition):
        raise InputError(messages.FIELD_TYPE.at((written.get("type") or written).position, name=key))
    if "minimum" in item and "maximum" in item and item["minimum"] > item["maximum"]:
        raise InputError(messages.BOUNDS_CROSSED.at(written.position, name=key))
    default = None
    if "default" in written:
        # Read as a sheet's value is, so that `default: oui` is true.
        typed = written["default"].copy()
        found: list[Problem] = []
        schema.conform(typed, found)
        if has_errors(found):
            raise InputError(messages.BAD_DEFAULT.at(typed.position, name=key))
        default = typed.plain()
    return PadField(key, definition.get("title") or title_from(key), definition, default)


def _scalar_type(schema: Mapping[str, Any]) -> str | None:
    """The type that a schema names or, failing that, the one type of all its `enum`."""
    if "type" in schema:
        return str(schema["type"]) if schema["type"] in SCALARS else None
    types = {_TYPES.get(type(option)) for option in schema.get("enum", ())}
    return types.pop() if len(types) == 1 else None


def _expression(
    written: Node, known: Collection[str], everything: Collection[str], problems: list[Problem]
) -> Expression | None:
    try:
        expression = Expression(written)
    except InputError as failure:
        problems += failure.problems
        return None
    for name in dict.fromkeys([*expression.names, *expression.shared_names]):
        if name in everything and name not in known:
            problems.append(messages.USED_TOO_EARLY.at(written.position, name=name))
        else:
            _check_known(name, written, known, problems)
    return expression


def _check_known(name: str, written: Node, known: Collection[str], problems: list[Problem]) -> None:
    if name not in known:
        problems.append(messages.UNKNOWN_NAME.at(written.position, name=name, offer=did_you_mean(name, known)))


def _ranking_key(written: Node, known: Collection[str], problems: list[Problem]) -> RankingKey:
    text = written.value.strip()
    lowest_wins = text.startswith(("-", "−", "–"))
    name = text[1:].strip() if lowest_wins else text
    _check_known(name, written, known, problems)
    return RankingKey(name, lowest_wins, written)


def _seats(node: Node, problems: list[Problem]) -> range:
    players = node.plain_at("players", {})
    least = players.get("min", _USUAL_SEATS[0])
    most = players.get("max", max(least, _USUAL_SEATS[1]))
    if least > most:
        problems.append(messages.BOUNDS_CROSSED.at(node["players"].position, name="players"))
    return range(least, most + 1)
