"""A sheet's fields as the inputs of a web form, and what is typed in those as the sheet's values."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from pipeline.problems import Localised, Phrase
from pipeline.referee.rules import Setup
from pipeline.referee.sheets import messages
from pipeline.referee.sheets.fields import (
    ByPlayer,
    Lines,
    ListOf,
    Number,
    Numbered,
    OneOf,
    PlayerName,
    Record,
    Rows,
    SheetField,
    YesNo,
)

Texts = Mapping[str, str]
"""What a form holds, by the names of its inputs."""
_SPARE_ROWS = 3
_MOST_ROWS = 200


@dataclass(frozen=True, slots=True)
class Input:
    """One box of a form. A `choice` has `options`, each a value and its label."""

    name: str
    label: Localised
    kind: Literal["text", "digits", "lines", "choice"] = "text"
    help: Localised | None = None
    options: Sequence[tuple[str, Localised]] = ()


@dataclass(frozen=True, slots=True)
class Fieldset:
    """Inputs under a heading. One of many rows may be `folded`."""

    label: Localised
    parts: "Sequence[Input | Fieldset]"
    folded: bool = False


def inputs_of(fields: Sequence[SheetField], setup: Setup, texts: Texts, prefix: str = "") -> list[Input | Fieldset]:
    """For the fields that people write, and no `ByPlayer`. Rows with no fixed number grow with `texts`."""
    return [part for field in _written(fields, setup) for part in _parts(field, setup, texts, prefix + field.key)]


def values_of(fields: Sequence[SheetField], setup: Setup, texts: Texts, prefix: str = "") -> dict[str, object]:
    """Still as texts, for the sheet's schema to type. What is left empty is left out."""
    values = {field.key: _value(field, setup, texts, prefix + field.key) for field in _written(fields, setup)}
    return {key: value for key, value in values.items() if value is not None}


def _written(fields: Sequence[SheetField], setup: Setup) -> Iterator[SheetField]:
    """Those of a blank, in YAML or in a workbook."""
    for field in fields:
        is_in_a_blank = field.in_blank or (field.column is not None and field.column.in_blank)
        if is_in_a_blank and field.is_used_in(setup) and not isinstance(field.shape, ByPlayer):
            yield field


def _parts(field: SheetField, setup: Setup, texts: Texts, name: str) -> Iterator[Input | Fieldset]:
    label = field.column.heading if field.column else field.key.replace("_", " ").title()
    # On every row, the help would bury the boxes.
    help_ = field.column.help if field.column and "." not in name else None
    match field.shape:
        case Record(inner):
            parts = inputs_of(inner, setup, texts, f"{name}.")
            if field.comment:
                yield Fieldset(label, parts)
            else:
                yield from parts
        case Rows() as rows:
            for number in range(1, _row_count(rows, texts, name) + 1):
                heading = messages.NUMBERED_ROW(heading=rows.number_column.heading, number=number)
                parts = inputs_of(rows.record.fields, setup, texts, f"{name}.{number}.")
                yield Fieldset(heading, parts, folded=not rows.labels)
        case Numbered(count=count):
            for number in range(1, count + 1):
                own = label(number=number) if isinstance(label, Phrase) else label
                yield Input(f"{name}.{number}", own, help=help_ if number == 1 else None)
        case YesNo():
            yield Input(name, label, "choice", options=[("yes", messages.YES), ("no", messages.NO)])
        case OneOf(options):
            labels = field.column.choices if field.column and field.column.choices else list(map(str, options))
            yield Input(name, label, "choice", options=list(zip(map(str, options), labels, strict=False)))
        case PlayerName():
            yield Input(name, label, "choice", options=[(player, player) for player in setup.players])
        case Lines():
            yield Input(name, label, "lines", help_)
        case Number(least=int(least)) if least >= 0:
            # A phone's keypad of digits has no minus.
            yield Input(name, label, "digits", help_)
        case _:
            yield Input(name, label, help=help_)


def _row_count(rows: Rows, texts: Texts, name: str) -> int:
    if rows.labels:
        return len(rows.labels)
    filled = [key.removeprefix(f"{name}.").partition(".")[0] for key in texts if key.startswith(f"{name}.")]
    last = max((int(number) for number in filled if number.isdecimal() and len(number) < 4), default=0)
    return min(last + _SPARE_ROWS, _MOST_ROWS)


def _value(field: SheetField, setup: Setup, texts: Texts, name: str) -> object:
    match field.shape:
        case Record(inner):
            return values_of(inner, setup, texts, f"{name}.") or None
        case Rows() as rows:
            numbers = range(1, _row_count(rows, texts, name) + 1)
            records = [values_of(rows.record.fields, setup, texts, f"{name}.{number}.") for number in numbers]
            return records if rows.labels and any(records) else _without_blank_end(records)
        case Numbered(count=count):
            return _without_blank_end([texts.get(f"{name}.{number}", "") for number in range(1, count + 1)])
        case ListOf() as shape if name in texts:
            return shape.split(texts[name])
        case Lines() if name in texts:
            return texts[name].splitlines()
    return texts.get(name)


def _without_blank_end(items: Sequence[object]) -> Sequence[object] | None:
    last = max((index for index, item in enumerate(items) if item), default=-1)
    return items[: last + 1] or None
