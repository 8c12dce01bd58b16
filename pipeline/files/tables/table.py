"""A table's rows and cells, each knowing where it stands."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from statistics import median_high
from typing import NamedTuple

from pipeline.files import limits, spelling
from pipeline.files.node import Node
from pipeline.files.styled_text import StyledText
from pipeline.files.tables import messages
from pipeline.problems import Position, Problem, ProblemType

_HEADER_SEARCH = 50


def column_name(column: int) -> str:
    """`A` for column 0, `AA` for column 26."""
    return (column_name(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


@dataclass(frozen=True, slots=True, eq=False)
class Row:
    """A row's texts as they are shown, trimmed, up to the last filled one. Columns are counted from 0.

    A text that a workbook shows in bold, struck through and so on is a `StyledText`.
    """

    line: int
    texts: tuple[str, ...]
    place: "Callable[[Row, int], Position]" = field(repr=False)
    faults: Mapping[int, ProblemType] = field(repr=False)
    colours: Mapping[int, str] = field(default_factory=dict, repr=False)
    """For each cell in colour, something that is equal for those in the same colours."""
    hidden: bool = False

    @property
    def cells(self) -> "list[Cell]":
        return [Cell(self, column) for column in range(len(self.texts))]

    @property
    def problems(self) -> list[Problem]:
        return [self.cell(column).reported(fault) for column, fault in self.faults.items()]

    def cell(self, column: int) -> "Cell":
        """Past the end of a short row, it is an empty one."""
        return Cell(self, column)

    def position(self, column: int = 0) -> Position:
        return self.place(self, column)


class CellPicture(NamedTuple):
    """A picture that stands in a cell or over it."""

    column: int
    read: Callable[[], bytes]
    """Gives its file, which is empty if the workbook only links to it or is damaged."""


class Cell(NamedTuple):
    """One place in a row."""

    row: Row
    column: int

    @property
    def text(self) -> str:
        """What it shows. If it has a `problem`, that is its error or its formula, and must not be used."""
        return self.row.texts[self.column] if self.column < len(self.row.texts) else ""

    @property
    def name(self) -> str:
        """Such as `B7`."""
        return f"{column_name(self.column)}{self.row.line}"

    @property
    def position(self) -> Position:
        return self.row.position(self.column)

    @property
    def problem(self) -> Problem | None:
        kind = self.row.faults.get(self.column)
        return self.reported(kind) if kind else None

    def reported(self, kind: ProblemType) -> Problem:
        """A problem here, whose words may hold `{cell}`, `{text}` and the `{limit}` on its length."""
        return kind.at(self.position, cell=self.name, text=self.text, limit=limits.TEXT_LENGTH)

    def node(self) -> Node:
        return Node(self.text, self.row, self.column, self.column, bare=not self.text)


@dataclass(frozen=True, slots=True, eq=False)
class Table:
    """One sheet's filled rows, of which there is at least one. A CSV file is one table with no sheet name."""

    sheet: str
    rows: tuple[Row, ...]
    hidden: bool = False
    banners: frozenset[int] = frozenset()
    """The lines that have a cell merged across columns, as titles and groups of headers do."""
    pictures: Mapping[int, Sequence[CellPicture]] = field(default_factory=dict)
    """By line."""

    @property
    def problems(self) -> list[Problem]:
        """The cells whose text cannot be trusted. Whoever reads `rows` reports these, or those of the cells used."""
        problems = (problem for row in self.rows for problem in row.problems)
        return list(islice(problems, limits.SCHEMA_PROBLEMS))

    def header(self, known: Iterable[str]) -> Row | None:
        """The row near the top with the most of the known column names, in any case and accents, if it has enough."""
        keywords = {spelling.keyword(name) for name in known} - {""}

        def matches(row: Row) -> int:
            return len(keywords.intersection(map(spelling.keyword, row.texts)))

        top = self.rows[:_HEADER_SEARCH]
        best = max(top, key=matches)
        # One known word is a header's only where a header is due: elsewhere it is a title or an answer.
        if matches(best) >= 2:
            return best
        first = self.first_row()
        return first if matches(first) else None

    def first_row(self) -> Row:
        """The first row under any title: the header, if the table has one."""
        top = self.rows[:_HEADER_SEARCH]
        wide = [row for row in top if _filled(row) > 1]
        if not wide:
            titled = len(top) > 2 and top[1].line > top[0].line + 1 and top[2].line == top[1].line + 1
            return top[1] if titled else top[0]
        usual_length = median_high(len(row.texts) for row in wide)
        usually_filled = median_high(map(_filled, wide))
        lines = {row.line for row in top}
        for row, under in zip(wide, [*wide[1:], wide[-1]], strict=True):
            is_banner = row.line in self.banners and under.line not in self.banners
            if is_banner and _filled(under) > _filled(row) and _is_words(under):
                continue
            is_note = row.line + 1 not in lines or not _is_words(row)
            if len(row.texts) >= usual_length or (2 * _filled(row) > usually_filled and not is_note):
                return row
        return wide[0]

    def below(self, header: Row) -> list[Row]:
        """The rows under a header, but for repeats of it and a last row of totals."""
        return without_totals([row for row in self.rows if row.line > header.line and row.texts != header.texts])

    def records(self, header: Row, problems: list[Problem]) -> list[Node]:
        """Each row under the header as a mapping of its filled cells, ready for `Schema.conform`."""
        columns = _named_columns(header, problems)
        records = []
        unnamed = set()
        reported = 0
        rows = self.below(header)
        for row in rows:
            origin = _RecordOrigin(header, row)
            entries = {}
            found = []
            for column, text in enumerate(row.texts):
                if not text:
                    continue
                if column in columns:
                    node = Node(text, origin, column, column)
                    node.key_start = ~column
                    entries[columns[column]] = node
                    if column in row.faults:
                        found.append((row.faults[column], column))
                elif not self.sheet and column >= len(header.texts):
                    found.append((messages.EXTRA_CELL, column))
                    break
                elif column not in unnamed and not header.cell(column).text:
                    unnamed.add(column)
                    problems.append(messages.UNNAMED_COLUMN.at(row.position(column), column=column_name(column)))
            for kind, column in found[: limits.SCHEMA_PROBLEMS - reported]:
                problems.append(row.cell(column).reported(kind))
                reported += 1
            if entries:
                records.append(Node(entries, origin))
        if struck := [row for row in rows if _is_struck(row)]:
            problems.append(messages.STRUCK_ROWS.at(struck[0].position(), count=len(struck)))
        return records


def without_totals(rows: Sequence[Row]) -> list[Row]:
    """Without the last row, if it adds up the others."""
    return list(rows[:-1] if len(rows) > 1 and _adds_up(rows[-1], rows[:-1]) else rows)


def main_table(tables: Iterable[Table]) -> Table:
    """The visible sheet with the most in it, rather than a cover sheet or a list of choices."""
    return max(tables, key=lambda table: (not table.hidden, sum(map(_filled, table.rows))))


class _RecordOrigin(NamedTuple):
    """Places a record's values in its row, and its keys, whose offsets are negative, in the header."""

    header: Row
    row: Row

    def position(self, offset: int, /) -> Position:
        return self.header.position(~offset) if offset < 0 else self.row.position(offset)


def _is_struck(row: Row) -> bool:
    return all(isinstance(text, StyledText) and all(span.strike for span in text.spans) for text in row.texts if text)


def _filled(row: Row) -> int:
    return len(row.texts) - row.texts.count("")


def _adds_up(last: Row, above: Sequence[Row]) -> bool:
    """A card may be called “Total” too, so the row must hold nothing but figures, and one be its column's sum."""
    label, *others = [cell for cell in last.cells if cell.text]
    if spelling.keyword(label.text) not in spelling.TOTALS:
        return False
    figures = {cell.column: spelling.number(cell.text) for cell in others}
    if None in figures.values():
        return False
    return any(figure == _column_sum(above, column) for column, figure in figures.items())


def _column_sum(rows: Sequence[Row], column: int) -> float:
    return sum(spelling.number(row.cell(column).text) or 0 for row in rows)


def _is_words(row: Row) -> bool:
    """Whether it could be a header, having neither figures nor labels such as `Date:`."""
    return not any(text[:1].isdigit() or text[-1:] == ":" for text in row.texts)


def _named_columns(header: Row, problems: list[Problem]) -> dict[int, str]:
    problems += header.problems
    first: dict[str, int] = {}
    for column, name in enumerate(header.texts):
        if not name:
            continue
        earlier = first.setdefault(name, column)
        if earlier != column:
            problems.append(
                messages.DUPLICATE_COLUMN.at(header.position(column), name=name, first=column_name(earlier))
            )
    return {column: name for name, column in first.items()}
