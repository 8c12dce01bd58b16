"""Gathers the rows that a reader finds: cleans their texts, and keeps a file within the limits."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace

from pipeline.files import limits
from pipeline.files.messages import HUGE_TEXT
from pipeline.files.spelling import composed
from pipeline.files.tables import messages
from pipeline.files.tables.looks import changed, trimmed
from pipeline.files.tables.table import CellPicture, Row, Table
from pipeline.files.text import WINDOWS_SIGNS
from pipeline.problems import InputError, Phrase, Position, ProblemType

_UNUSUAL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
_LINE_BREAK = re.compile("\r\n?|[\x0b\u2028\u2029]")
_REPLACED = WINDOWS_SIGNS | {0x200B: "", 0xFEFF: ""}
_LONGEST_QUOTED_ROW = 2_000


class TableBuilder:
    """The tables of one file, a sheet at a time."""

    def __init__(self, file: str, place: Callable[[Row, int], Position] | None = None) -> None:
        self.file = file
        self.tables: list[Table] = []
        self._place = place
        self._spent: Counter[str] = Counter()
        self.begin("")

    def begin(self, sheet: str, hidden: bool = False) -> None:
        self._sheet, self._hidden = sheet, hidden
        self._rows: list[Row] = []
        self._merges: list[tuple[int, int, int]] = []
        self._banners: set[int] = set()
        self._pictures: dict[int, list[CellPicture]] = {}
        self._place_in_sheet = self._place or (lambda row, column: self._position(sheet, row, column))

    def spend(self, what: Phrase, count: int, limit: int, line: int = 1) -> None:
        """Counts towards a limit on the whole file."""
        self._spent[what.en] += count
        if self._spent[what.en] > limit:
            raise self.too_large(what, limit, line)

    def too_large(self, what: Phrase, limit: int, line: int = 1) -> InputError:
        return InputError(messages.TOO_LARGE.at(Position(self.file, line), limit=limit, what=what))

    def add(
        self,
        line: int,
        texts: list[str],
        faults: Mapping[int, ProblemType],
        repeats: int = 1,
        *,
        colours: Mapping[int, str] | None = None,
        hidden: bool = False,
    ) -> None:
        """A row, and `repeats - 1` like it below. An empty one is dropped."""
        characters = sum(map(len, texts))
        self.spend(messages.CELLS, len(texts) * (repeats if characters else 1), limits.TABLE_CELLS, line)
        self.spend(messages.CHARACTERS, characters * repeats, limits.TABLE_CHARACTERS, line)
        if characters > limits.TEXT_LENGTH and max(map(len, texts)) > limits.TEXT_LENGTH:
            huge = [column for column, text in enumerate(texts) if len(text) > limits.TEXT_LENGTH]
            faults = {**faults, **dict.fromkeys(huge, HUGE_TEXT)}
            texts = [text[:_LONGEST_QUOTED_ROW] + "…" if len(text) > limits.TEXT_LENGTH else text for text in texts]
        whole = " ".join(texts)
        if _UNUSUAL.search(whole) or composed(whole) != whole:
            texts = [changed(text, _cleaned) for text in texts]
            spoilt = {column: messages.CONTROL_CHARACTER for column, text in enumerate(texts) if _UNUSUAL.search(text)}
            faults = {**spoilt, **faults}
        texts = list(map(trimmed, texts))
        while texts and not texts[-1]:
            texts.pop()
        if len(texts) > limits.TABLE_COLUMNS:
            raise self.too_large(messages.COLUMNS, limits.TABLE_COLUMNS, line)
        if texts:
            self.spend(messages.ROWS, repeats, limits.TABLE_ROWS, line)
            shown = tuple(texts)
            for repeat in range(repeats):
                self._rows.append(Row(line + repeat, shown, self._place_in_sheet, faults, colours or {}, hidden))

    def picture(self, line: int, column: int, read: Callable[[], bytes]) -> None:
        self._pictures.setdefault(line, []).append(CellPicture(column, read))

    def merge(self, line: int, column: int, lines: int, columns: int) -> None:
        """A merged cell is read in its first column, in each of its rows that holds anything else."""
        if lines > 1:
            self._merges.append((column, line, line + lines - 1))
        if columns > 1:
            self._banners.add(line)

    def end(self) -> None:
        self.spend(messages.SHEETS, 1, limits.TABLE_SHEETS)
        self._rows.sort(key=lambda row: row.line)
        self._fill_merges()
        if self._rows:
            banners = frozenset(self._banners)
            self.tables.append(Table(self._sheet, tuple(self._rows), self._hidden, banners, self._pictures))

    def _fill_merges(self) -> None:
        rows, lines = self._rows, [row.line for row in self._rows]
        for column, first_line, last_line in self._merges:
            below = bisect_right(lines, first_line)
            if below == 0 or lines[below - 1] != first_line:
                continue
            top = rows[below - 1]
            text = top.cell(column).text
            if not text:
                continue
            for index in range(below, bisect_right(lines, last_line)):
                row = rows[index]
                padding = ("",) * (column - len(row.texts))
                texts = (*row.texts[:column], *padding, text, *row.texts[column + 1 :])
                self.spend(messages.CELLS, len(texts), limits.TABLE_CELLS, row.line)
                self.spend(messages.CHARACTERS, len(text), limits.TABLE_CHARACTERS, row.line)
                faults = {**row.faults, column: top.faults[column]} if column in top.faults else row.faults
                rows[index] = replace(row, texts=texts, faults=faults)

    def _position(self, sheet: str, row: Row, column: int) -> Position:
        label = f"[{sheet}] " if len(self.tables) > 1 else ""
        shown = label + " | ".join(row.texts).replace("\n", " ")
        return Position(self.file, row.line, column + 1, shown[:_LONGEST_QUOTED_ROW])


def _cleaned(text: str) -> str:
    return composed(_LINE_BREAK.sub("\n", text).translate(_REPLACED))
