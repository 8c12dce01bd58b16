"""Blank sheets: as commented YAML, and as the rows of a spreadsheet."""

import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from pipeline.files.yaml_write import dump, scalar
from pipeline.layout.text.typography import inked, typeset
from pipeline.problems import Language, Localised, in_language
from pipeline.referee.rules import Setup
from pipeline.referee.sheets import messages
from pipeline.referee.sheets.fields import ByPlayer, Column, Lines, ListOf, Numbered, Record, Rows, SheetField

if TYPE_CHECKING:
    from pipeline.files.tables import Value

_WIDTH = 100

BlankRow = Mapping[str, object]
"""A row's filled cells, by the key of their column."""


@dataclass(frozen=True, slots=True)
class Comment:
    """A comment: after a line of YAML or, with none, on lines of its own."""

    words: Localised
    line: str = ""


@dataclass(frozen=True, slots=True)
class Placeholder:
    """A word that stands for a player who is not known yet."""

    word: str
    comment: Localised


def yaml_lines(
    fields: Iterable[SheetField],
    setup: Setup,
    values: Mapping[str, Any],
    instructions: Mapping[str, Sequence[str | Comment]],
) -> list[str | Comment]:
    """The lines below `format` and `game`. The value of a `ByPlayer` field is its players."""
    lines: list[str | Comment] = []
    after_players = False
    for field in fields:
        shown = field.in_blank and field.is_used_in(setup)
        by_player = isinstance(field.shape, ByPlayer)
        if shown and lines and (by_player or after_players) and lines[-1] != "":
            lines.append("")
        lines += instructions.get(field.key, ())
        if shown:
            lines += _field_lines(field, setup, "", values.get(field.key))
            after_players = by_player
    return lines


def yaml_text(header: Mapping[str, object], lines: Iterable[str | Comment], language: Language) -> str:
    everything = [Comment(messages.HOW_TO_FILL), *dump(header).splitlines(), *lines]
    return "".join(f"{_written(line, language)}\n" for line in everything)


def table_rows(
    columns: Mapping[str, Column], rows: Iterable[BlankRow], opening: BlankRow, language: Language
) -> "list[list[Value]]":
    """The headings, then the rows. What is known of the whole game stands on the first."""
    first, *others = rows
    table: list[list[Value]] = [[in_language(column.heading, language) for column in columns.values()]]
    for row in ({**dict(_as_cells(opening)), **first}, *others):
        cells = [row.get(key, "") for key in columns]
        table.append([cell if isinstance(cell, int) else in_language(cell, language) for cell in cells])
    return table


def _as_cells(values: BlankRow, prefix: str = "") -> Iterator[tuple[str, object]]:
    for key, value in values.items():
        if isinstance(value, Mapping):
            yield from _as_cells(value, f"{key} ")
        elif isinstance(value, bool):
            yield prefix + key, messages.YES if value else messages.NO
        else:
            yield prefix + key, value


def drop_downs(columns: Mapping[str, Column], language: Language) -> list[list[str]]:
    """For each column of a blank, what its cells offer."""
    return [[in_language(choice, language) for choice in column.choices] for column in columns.values()]


def legend(columns: Mapping[str, Column], language: Language) -> "list[list[Value]]":
    """What goes in each column of a blank."""
    pairs: list[tuple[Localised, Localised]] = [(messages.COLUMN, messages.MEANING)]
    pairs += [(column.heading, column.help) for column in columns.values() if column.help]
    return [[in_language(heading, language), in_language(meaning, language)] for heading, meaning in pairs]


def _field_lines(field: SheetField, setup: Setup, margin: str, value: Any = None) -> Iterator[str | Comment]:
    start = f"{margin}{field.key}:"
    match field.shape:
        case ByPlayer(record):
            yield _commented(start, field.comment)
            for player in value:
                yield from _player_lines(player, record, setup, margin + "  ")
        case Rows(record, labels=labels) if labels:
            yield _commented(start, field.comment)
            yield from (_commented(f"{margin}  - {_empty_record(record, setup)}", label) for label in labels)
        case Rows():
            yield from (_commented(start, field.comment), "")
        case Lines():
            yield from (_commented(f"{start} |", field.comment), "")
        case Record() as record:
            yield _commented(f"{start} {_empty_record(record, setup, value)}", field.comment)
        case ListOf() | Numbered():
            yield _commented(f"{start} []", field.comment)
        case _:
            yield _commented(f"{start} {'' if value is None else scalar(value)}", field.comment)


def _player_lines(player: str | Placeholder, record: Record, setup: Setup, margin: str) -> Iterator[str | Comment]:
    if isinstance(player, Placeholder):
        yield Comment(player.comment, f"{margin}{scalar(player.word)}:")
    else:
        yield f"{margin}{scalar(player)}:"
    # What grows downwards comes last, so that adding lines to it pushes nothing out of sight.
    for field in sorted(_shown(record, setup), key=_grows):
        yield from _field_lines(field, setup, margin + "  ")


def _grows(field: SheetField) -> bool:
    return isinstance(field.shape, Lines) or (isinstance(field.shape, Rows) and not field.shape.labels)


def _shown(record: Record, setup: Setup) -> list[SheetField]:
    return [field for field in record.fields if field.in_blank and field.is_used_in(setup)]


def _empty_record(record: Record, setup: Setup, known: Mapping[str, Any] | None = None) -> str:
    values = {key: scalar(value) for key, value in (known or {}).items()}
    return "{" + ", ".join(f"{field.key}: {values.get(field.key, '')}" for field in _shown(record, setup)) + "}"


def _commented(line: str, comment: Localised | None) -> str | Comment:
    return Comment(comment, line) if comment else line


def _written(line: str | Comment, language: Language) -> str:
    if isinstance(line, str):
        return line
    text = in_language(line.words, language)
    if line.line:
        return f"{line.line}  # {' '.join(text.split())}"
    lines = textwrap.wrap(typeset(text), _WIDTH, initial_indent="# ", subsequent_indent="# ", break_on_hyphens=False)
    return inked("\n".join(lines))
