"""The ledger of a player's paper forms, as turns."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import count, takewhile
from typing import Any, NamedTuple

from pipeline.files.node import Node, WholeFile
from pipeline.files.spelling import integer
from pipeline.games.le18 import messages
from pipeline.games.le18.rules import LEVELS, Terms
from pipeline.games.le18.scan_sums import AsRead, LineCheck, check_lines
from pipeline.games.le18.scoring import audit
from pipeline.games.le18.sheet import BOUGHT, CASH, DICE, INCOME, LOST, PARCELS, TURN
from pipeline.games.le18.territory import PARCEL, STATION, VILLAGE
from pipeline.problems import Localised, Phrase
from pipeline.referee.scan.clerk import Clerk, FieldToRead, Writing
from pipeline.referee.scan.filled import TICKED, Filled
from pipeline.referee.scan.messages import A_NUMBER
from pipeline.referee.scan.prompts import CropReply
from pipeline.referee.sheets.fields import Number, Record, SheetField
from pipeline.referee.sheets.paper import is_figure, read_number

_WORKED_OUT = (INCOME, PARCELS, CASH)
"""The figures that follow from the others."""
_AS_DIGITS = str.maketrans("OoDQIilZzSsbBg", "00001112255689", " .,'’")
"""What a recogniser takes digits for, and what it sees between them."""
_SMALL_NUMBERS = tuple(map(str, range(10)))
_BETWEEN_NUMBERS = re.compile(r"(?:[\s,+&]|et)+")


class _Column(NamedTuple):
    """A column of the paper ledger: the end of its boxes' names, and the field, or the piece of it, that it holds."""

    name: str
    label: Phrase
    shape: Number
    levels: Collection[int] | None
    field: SheetField
    piece: str | None = None


def _columns() -> Iterator[_Column]:
    for field in TURN.fields:
        if isinstance(field.shape, Record):
            for piece in field.shape.fields:
                if piece.paper and isinstance(piece.shape, Number):
                    name = _column_name(field, piece.key)
                    yield _Column(name, piece.paper, piece.shape, piece.levels, field, piece.key)
        elif field.paper and isinstance(field.shape, Number):
            yield _Column(field.key, field.paper, field.shape, field.levels, field)


def _column_name(field: SheetField, piece: str) -> str:
    """As on the forms already printed."""
    if field is BOUGHT:
        return piece
    return field.key if piece == PARCEL else f"{field.key}_{piece}"


_COLUMNS = tuple(_columns())
"""From left to right."""


class _Line(NamedTuple):
    """A line of a ledger: its number on its sheet, and in the game."""

    sheet: Filled
    number: int
    turn: int

    def box(self, column: _Column) -> str:
        return f"t{self.number}_{column.name}"

    @property
    def used(self) -> list[_Column]:
        return [column for column in _COLUMNS if not self.sheet[self.box(column)].blank]


def printed_level(sheet: Filled) -> int | None:
    """The level whose columns these are. None for a form that serves them all."""
    first = _Line(sheet, 1, 1)
    printed = [column for column in _COLUMNS if column.levels and sheet.boxes(first.box(column))]
    for level in LEVELS:
        if printed == [column for column in _COLUMNS if column.levels and level in column.levels]:
            return level
    return None


class PaperLedger:
    """The lines that one player has used. Their handwriting is confirmed first, and then they give the turns."""

    def __init__(self, clerk: Clerk, pages: Sequence[Filled], terms: Terms | None, unread: list[str]) -> None:
        self._clerk = clerk
        self._terms = terms
        self._player = clerk.players[pages[0]]
        self._lines: list[_Line] = []
        self._burnt: dict[Filled, Mapping[str, Sequence[int]]] = {}
        for sheet in pages:
            self._add_page(sheet, unread)

    def confirm_as_read(self, with_the_doubtful: Sequence[FieldToRead]) -> None:
        """With a recogniser, two prompts: the lines that add up, and then all the rest."""
        as_read = [self._as_read(line) for line in self._lines]
        checks = check_lines(as_read, self._terms) if self._terms else [LineCheck(adds_up=False, due={})] * len(as_read)
        sound: list[FieldToRead] = []
        doubtful: list[FieldToRead] = []
        for line, figures, check in zip(self._lines, as_read, checks, strict=True):
            if check.adds_up:
                sound += self._proposed(line, figures, messages.PAPER_TURN, {})
            else:
                doubtful += self._proposed(line, figures, messages.TURN_IN_DOUBT, check.due)
        self._clerk.confirm(messages.LINES_ADD_UP(player=self._player), sound)
        self._clerk.confirm(messages.LOOK_CLOSELY(player=self._player), [*doubtful, *with_the_doubtful])

    def confirm_line_by_line(self) -> None:
        """With none, a person types what happened in each turn. The figures that follow from it share one prompt."""
        turns = []
        worked_out = []
        for line in self._lines:
            happened = [column for column in line.used if column.field not in _WORKED_OUT]
            title = messages.PAPER_LINE(player=self._player, turn=line.turn)
            self._clerk.confirm(title, [self._ask(line, column) for column in happened])
            turns.append(self._turn(line, happened))
            due = self._true_figures(turns)
            row = messages.PAPER_TURN(turn=line.turn)
            for column in line.used:
                if column not in happened:
                    worked_out.append(self._ask(line, column, row, due.get(column.name)))
        self._clerk.confirm(messages.WORKED_OUT(player=self._player), worked_out)

    def turns(self) -> list[dict[str, Any]]:
        """A stray stroke under a sheet's last line is no turn, and must not earn an income."""
        last = {line.sheet: line.number for line in self._lines if self._holds_something(line)}
        return [self._turn(line, line.used) for line in self._lines if line.number <= last.get(line.sheet, 0)]

    def _holds_something(self, line: _Line) -> bool:
        replies = [self._clerk.answers[line.sheet, line.box(column)] for column in line.used]
        burnt = any(line.number in numbers for numbers in self._burnt[line.sheet].values())
        return burnt or any(reply.text or reply.unread for reply in replies)

    def _add_page(self, sheet: Filled, unread: list[str]) -> None:
        printed = list(takewhile(lambda number: sheet.boxes(f"t{number}_{PARCEL}"), count(1)))
        used = [number for number in printed if _Line(sheet, number, 0).used]
        self._burnt[sheet] = {piece: self._burnt_on(sheet, piece, len(printed), unread) for piece in (VILLAGE, STATION)}
        for numbers in self._burnt[sheet].values():
            used += numbers
        for number in range(1, max(used, default=0) + 1):
            self._lines.append(_Line(sheet, number, len(self._lines) + 1))

    def _burnt_on(self, sheet: Filled, piece: str, last: int, unread: list[str]) -> list[int]:
        """The lines on which a building burnt. It has no column, but one box for their numbers."""
        about = messages.BURNT_ON(player=self._player, piece=messages.PAPER_LOST[piece])
        text = self._clerk.read_text(
            sheet,
            f"burnt_{piece}",
            about,
            unread,
            accepts=lambda text: _line_numbers(text, last) is not None,
            wanted=messages.LINE_NUMBERS(last=last),
        )
        return _line_numbers(text or "", last) or []

    def _as_read(self, line: _Line) -> AsRead:
        figures = {}
        for column in line.used:
            text = line.sheet[line.box(column)].value
            if writing := self._clerk.writing(line.sheet, line.box(column)):
                text = _digits(writing)
            figure = 1 if text == TICKED else integer(text)
            figures[column.name] = figure if figure is not None and column.shape.allows(figure) else None
        return figures

    def _proposed(self, line: _Line, figures: AsRead, heading: Phrase, due: Mapping[str, int]) -> Iterator[FieldToRead]:
        """Each box as it was read. What is due is shown only where it differs."""
        for column in line.used:
            figure, expected = figures[column.name], due.get(column.name)
            ask = self._ask(line, column, heading(turn=line.turn), None if expected == figure else expected)
            yield ask if figure is None else replace(ask, proposal=CropReply(_spaced(figure)))

    def _ask(self, line: _Line, column: _Column, row: Localised = "", expected: int | None = None) -> FieldToRead:
        return FieldToRead(
            line.sheet,
            line.box(column),
            messages.PAPER_CELL(player=self._player, turn=line.turn, column=column.label),
            label=column.label,
            row=row,
            expected="" if expected is None else _spaced(expected),
            accepts=partial(is_figure, line.sheet, line.box(column), column.shape),
            wanted=messages.A_ROLL if column.field is DICE else A_NUMBER,
        )

    def _turn(self, line: _Line, columns: Sequence[_Column]) -> dict[str, Any]:
        turn: dict[str, Any] = {}
        unread: list[str] = []
        for column in columns:
            ask = self._ask(line, column)
            figure = read_number(self._clerk, line.sheet, ask.name, column.shape, ask.about, unread, wanted=ask.wanted)
            if figure is None:
                continue
            if column.piece:
                turn.setdefault(column.field.key, {})[column.piece] = figure
            else:
                turn[column.field.key] = figure
        for piece, numbers in self._burnt[line.sheet].items():
            if line.number in numbers:
                turn.setdefault(LOST.key, {})[piece] = 1
        in_order = {field.key: turn[field.key] for field in TURN.fields if field.key in turn}
        if unread:
            in_order["unread"] = unread
        return in_order

    def _true_figures(self, turns: list[dict[str, Any]]) -> dict[str, int]:
        """What the last turn's worked-out figures should be, if that can be told."""
        lines = audit("", Node.of(turns, WholeFile("")).value, self._terms, []) if self._terms else None
        if not lines or len(lines) <= len(turns):
            return {}
        last = lines[-1]
        return {INCOME.key: last.income, PARCELS.key: last.held[PARCEL], CASH.key: last.cash}


def _digits(writing: Writing) -> str:
    """A box holds a number, so a letter is read as the digit that it looks like."""
    digits = writing.text.removesuffix("F").translate(_AS_DIGITS)
    return digits if digits.isdecimal() else writing.likeliest(_SMALL_NUMBERS) or ""


def _spaced(figure: int) -> str:
    return f"{figure:,}".replace(",", " ")


def _line_numbers(text: str, last: int) -> list[int] | None:
    """`4` or `4 et 9`. None unless each is the number of a line."""
    numbers = [integer(word) or 0 for word in _BETWEEN_NUMBERS.split(text) if word]
    return numbers if all(1 <= number <= last for number in numbers) else None
