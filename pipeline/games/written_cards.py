"""A piece's cards from its `cards` and its `table`, checked against its own `schema`."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pipeline.files.coerce import Coercer
from pipeline.files.node import Node
from pipeline.files.schema import Schema, packaged_schema
from pipeline.files.spelling import keyword
from pipeline.files.text import SourceText, read_text
from pipeline.files.yaml_read import parse_yaml
from pipeline.games import messages
from pipeline.games.editions import Edition
from pipeline.games.pieces import MOST_COPIES
from pipeline.games.quantities import read_quantities, total_as_card
from pipeline.problems import InputError, Problem, did_you_mean

if TYPE_CHECKING:
    from pipeline.files.tables.table import Row, Table

_OUR_KEYS = ("id", "quantity", "kind", "front", "back")
_ESCAPED_PAIR = re.compile(r"(?<!\\)\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}")


FieldsUsed = Callable[[Iterable[str]], set[str]]
"""Gives the keywords of the fields that some templates ask for."""


def written_cards(
    piece: Node, folder: Path, root: Path, fields_used: FieldsUsed, problems: list[Problem], edition: Edition
) -> list[Node]:
    """The valid cards of a definition that stands in `folder`. It may name no file outside `root`."""
    cards = piece.elements("cards")
    schema = None
    try:
        _refuse_too_many(piece, len(cards))
        if "schema" in piece:
            definition = piece["schema"]
            if isinstance(definition.value, str):
                definition = _read_schema_file(_file_named(definition, folder, root))
            schema = own_schema(definition, problems)
            for card in cards:
                _conform(card, schema, problems)
        if "table" in piece:
            table = _table(piece, _file_named(piece["table"], folder, root), problems)
            _refuse_too_many(piece, len(table.rows) - 1)
            cards = cards + _rows(piece, table, schema, edition, problems)
        elif "sheet" in piece:
            problems.append(messages.SHEET_WITHOUT_TABLE.at(piece["sheet"].key_position))
        _count_copies(piece, [card for card in cards if card.valid], schema, fields_used, problems)
    except InputError as failure:
        problems.extend(failure.problems)
        return []
    return [card for card in cards if card.valid]


def _refuse_too_many(piece: Node, count: int) -> None:
    """Before each card is checked, which would take long."""
    if count > MOST_COPIES:
        name = piece["piece"].value
        raise InputError(messages.TOO_MANY_COPIES.at(piece.position, piece=name, count=count, limit=MOST_COPIES))


def _count_copies(
    piece: Node, cards: list[Node], schema: Schema | None, fields_used: FieldsUsed, problems: list[Problem]
) -> None:
    @cache
    def used() -> set[str]:
        templates = [node.plain_at(side) for node in (piece, *cards) for side in ("front", "back")]
        checked = [*schema.definition.get("properties", ()), *_required(schema.definition)] if schema else []
        return fields_used(filter(None, templates)) | set(map(keyword, checked))

    for card in read_quantities(cards, lambda key: key in used(), problems):
        _card_schema().conform(card, problems)
    problems.extend(total_as_card(cards))


def _file_named(name: Node, folder: Path, root: Path) -> Path:
    path: Path = folder / name.value.replace("\\", "/")
    try:
        if not path.resolve().is_relative_to(root.resolve()):
            raise InputError(messages.OUTSIDE_PROJECT.at(name.position, name=name.value))
        if path.is_file():
            return path
    except (OSError, ValueError, RuntimeError):
        pass
    offer = did_you_mean(name.value, sorted(path.name for path in folder.glob("[!.]*.*")))
    raise InputError(messages.NOT_BESIDE.at(name.position, name=name.value, offer=offer))


def _table(piece: Node, path: Path, problems: list[Problem]) -> "Table":
    # Most pieces have none, and the readers of workbooks are slow to load.
    from pipeline.files.tables import main_table, read_tables

    tables = read_tables(path)
    sheets = [table.sheet for table in tables if table.sheet and not table.hidden]
    if name := piece.get("sheet"):
        alike = [table for table in tables if keyword(table.sheet) == keyword(name.value)]
        if not alike:
            offer = did_you_mean(name.value, sheets)
            raise InputError(messages.NO_SHEET.at(name.position, name=name.value, offer=offer))
        exact = [table for table in alike if table.sheet == name.value]
        return (exact or alike)[0]
    table = main_table(tables)
    if len(sheets) > 1:
        problems.append(messages.SHEET_ASSUMED.at(piece["table"].position, name=table.sheet, sheets=sheets))
    return table


def _rows(piece: Node, table: "Table", own: Schema | None, edition: Edition, problems: list[Problem]) -> list[Node]:
    """To the schemas an empty cell is a missing field; to templates it is an empty text."""
    card = _card_schema()
    definitions = [schema.definition for schema in (card, own) if schema]
    known: list[str] = []
    for definition in definitions:
        known += [*definition.get("properties", ()), *definition.get("x-aliases", ())]
    known += [f"{name}.{language}" for name in known for language in edition.languages]
    header = table.header(known) or table.first_row()
    problems.extend(_rows_passed_over(table, header))
    rows = table.records(header, problems)
    if not rows:
        problems.append(messages.NO_ROWS.at(header.position()))
    edition.translate_cards(piece["piece"].value, rows, first=len(piece.elements("cards")) + 1)
    columns = Node({cell.text: cell.node() for cell in header.cells if cell.text}, header)
    edition.translate(columns)
    for definition in definitions:
        Coercer(definition, []).visit(columns, definition)
    required = _required(own.definition) if own else []
    if absent := [name for name in required if name not in columns.value]:
        names = list(columns.value)
        raise InputError(*(messages.NO_COLUMN.at(header.position(), name=name, columns=names) for name in absent))
    for row in rows:
        card.conform(row, problems)
        if own:
            problems += _row_problems(row, own)
        for name in columns.value:
            if name not in row and name != "quantity":
                row.value[name] = Node("", row.origin)
    return rows


def _rows_passed_over(table: "Table", header: "Row") -> Iterator[Problem]:
    """A title or a note may stand above the header. A row as full as the header is more likely a part of the table."""
    width = sum(map(bool, header.texts))
    for row in table.rows:
        if row.line < header.line and 1 < width <= sum(map(bool, row.texts)):
            yield messages.ROW_ABOVE_HEADER.at(row.position(), line=header.line)
            return


def _row_problems(row: Node, schema: Schema) -> list[Problem]:
    """A row's breaches of the piece's schema, where a missing key is told as an empty cell."""
    found: list[Problem] = []
    _conform(row, schema, found)
    empty = [
        messages.EMPTY_CELL.at(row.position, name=name) for name in _required(schema.definition) if name not in row
    ]
    if empty:
        found = [problem for problem in found if problem.code != messages.EMPTY_CELL.code]
    return empty + found


def _required(definition: dict[str, Any]) -> list[str]:
    """In draft 3, `required` is a flag."""
    required = definition.get("required")
    return required if isinstance(required, list) else []


@cache
def _card_schema() -> Schema:
    return Schema(packaged_schema(__file__, "piece").definition["definitions"]["card"], ours=True)


def _conform(card: Node, schema: Schema, problems: list[Problem]) -> None:
    """Checks a card, then gives it the schema's `default` for each field that it lacks."""
    absent = [key for key in _OUR_KEYS if key not in card]
    schema.conform(card, problems)
    # A misspelt key may just have been read as one of ours.
    if any(key in card for key in absent):
        _card_schema().conform(card, problems)
    for name, field in schema.definition.get("properties", {}).items():
        if isinstance(field, dict) and "default" in field and name not in (*card.value, *_OUR_KEYS):
            card.value[name] = Node.of(field["default"], card.origin, card.start)


def _read_schema_file(path: Path) -> Node:
    # JSON is YAML, but for tabs as indentation and escaped emoji; read as YAML, it keeps its positions.
    source = read_text(path)
    text = _ESCAPED_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), source.text.replace("\t", " "))
    return parse_yaml(SourceText(source.name, text), [])


def own_schema(node: Node, problems: list[Problem]) -> Schema:
    """A JSON Schema that a user wrote. Raises `InputError` if it cannot be used."""
    definition = _typed(node)
    if (
        isinstance(definition, dict)
        and definition.get("additionalProperties") is False
        and isinstance(definition.get("properties"), dict)
    ):
        definition["properties"] = {key: {} for key in _OUR_KEYS} | definition["properties"]
    schema = Schema.of_user(definition, node)
    if "additionalProperties" not in definition and isinstance(required := definition.get("required"), list):
        # Only a field that is among the properties answers to other spellings.
        definition["properties"] = {name: {} for name in required} | definition.get("properties", {})
    problems.extend(_stray_keywords(node))
    return schema


def _stray_keywords(schema: Node) -> Iterator[Problem]:
    """JSON Schema ignores what it does not know, so a slip would switch a check off."""
    from jsonschema.validators import Draft7Validator, Draft202012Validator

    known = {*Draft7Validator.META_SCHEMA["properties"], *Draft202012Validator.VALIDATORS, "deprecated", "writeOnly"}
    for name, value in schema.entries():
        if name not in known and not name.startswith(("$", "x-")):
            offer = did_you_mean(name, sorted(known))
            yield messages.NOT_A_KEYWORD.at(value.key_position, name=name, offer=offer)
    for _, field in schema.entries("properties"):
        yield from _stray_keywords(field)


def _typed(node: Node) -> Any:
    """A schema's own scalars have JSON's types: `minimum: 3` is a number and `"3"` a text."""
    if isinstance(node.value, dict):
        return {key: _typed(child) for key, child in node.value.items()}
    if isinstance(node.value, list):
        return [_typed(child) for child in node.value]
    try:
        return json.loads(node.value) if node.bare else node.value
    except ValueError:
        return node.value
