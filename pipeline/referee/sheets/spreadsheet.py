"""A sheet kept in a spreadsheet. Its cells become the document that the YAML would be, and keep their places."""

import re
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from pipeline.files import limits, spelling
from pipeline.files.messages import TOO_MANY_PROBLEMS
from pipeline.files.node import Node
from pipeline.problems import (
    LANGUAGES,
    InputError,
    Localised,
    Phrase,
    Position,
    Problem,
    ProblemType,
    closest,
    has_errors,
    in_language,
)
from pipeline.referee import messages as referee_messages
from pipeline.referee.players import name_key, same_name
from pipeline.referee.rules import Setup
from pipeline.referee.sheets import messages
from pipeline.referee.sheets.fields import (
    DASHES,
    ByPlayer,
    Column,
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

if TYPE_CHECKING:
    from pipeline.files.tables import Row, Table

MOST_ROWS = 10_000
_LONGEST_LIST = 13
PLAYER = "player"
PLAYER_COLUMN = Column(referee_messages.PLAYER, messages.PLAYER_HELP, ("nom", "name", "prénom", "joueuse", "candidat"))
_YES = {"x", "×", "✓", "✔", "☑", "1", "y", "o", "v", "ok", "juste", "right"}
_NO = {"0", "n", "f", "-", "–", "—", "☐", "✗", "✘", "wrong"}
_CROSSES, _TICKS = {"x", "×"}, {"v", "✓", "✔", "☑"}
NOTES = {"note", "remarque", "remark", "commentaire", "comment"}
_WHICH_GAME = {"date", "jeu", "game"}
_NOT_READ = {*_WHICH_GAME, "total", "point", "score"}
_RANGE = re.compile(r"(?<![\d-])(\d{1,3})\s*(?:[-–—]|\.\.+)\s*(\d{1,3})(?![\d-])")
_UNIT = re.compile(r"\((?:en |in )?(?:F|francs?|pts?|points?)\)$", re.IGNORECASE)
_OF_HEADINGS = (messages.MISSPELT_COLUMN.code, messages.COLUMN_TWICE.code)

Cells = dict[str, Node]
"""A row's filled cells, by the key of their column."""


def columns_of(fields: Iterable[SheetField], setup: Setup | None = None, prefix: str = "") -> dict[str, Column]:
    """The columns of some fields, the players' first. With a setup, only those of its blank.

    A column's key is its field's. In a record or a numbered list it has two parts: `bought tower` or `pictures 3`.
    """
    columns: dict[str, Column] = {}
    for field in sorted(fields, key=lambda field: not isinstance(field.shape, ByPlayer)):
        if setup is None or field.is_used_in(setup):
            columns |= _columns_of_field(field, setup, prefix + field.key)
    return {key: column for key, column in columns.items() if setup is None or column.in_blank}


def _columns_of_field(field: SheetField, setup: Setup | None, key: str) -> dict[str, Column]:
    match field.shape:
        case ByPlayer(record):
            return {
                PLAYER: replace(PLAYER_COLUMN, choices=setup.players if setup else ()),
                **columns_of(record.fields, setup),
            }
        case Rows() as rows:
            return {rows.number_key: rows.number_column, **columns_of(rows.record.fields, setup)}
        case Record(fields):
            return columns_of(fields, setup, f"{key} ")
        case Numbered(count=count) if field.column:
            return {f"{key} {number}": _numbered(field.column, number) for number in range(1, count + 1)}
    if field.column is None:
        return {}
    is_ticked = isinstance(field.shape, YesNo)
    return {key: replace(field.column, choices=field.column.choices or _choices(field, setup), is_ticked=is_ticked)}


def _choices(field: SheetField, setup: Setup | None) -> Sequence[Localised]:
    match field.shape:
        case OneOf(options):
            return [str(option) for option in options]
        case YesNo():
            return [messages.YES, messages.NO]
        case PlayerName() if setup:
            return setup.players
        case Number(least=int(least), most=int(most)) if most - least < _LONGEST_LIST:
            return [str(number) for number in range(least, most + 1)]
    return ()


def _numbered(column: Column, number: int) -> Column:
    heading = column.heading(number=number) if isinstance(column.heading, Phrase) else column.heading
    aliases = tuple(alias.format(number=number) for alias in column.aliases)
    return Column(heading, column.help if number == 1 else None, aliases, column.in_blank)


def keys_by_heading(columns: Mapping[str, Column]) -> dict[str, str]:
    """The key of the column that each heading stands for, as `spelling.keyword` gives it."""
    keys = {}
    for key, column in columns.items():
        headings = [in_language(column.heading, language) for language in LANGUAGES]
        for name in (key, *headings, *column.aliases):
            keys[spelling.keyword(name)] = key
    return keys


def at(cell: Node, value: object) -> Node:
    """A value in the place of a cell."""
    return Node.of(value, cell.origin, cell.start)


def first_cell(cells: Cells) -> Node:
    return next(iter(cells.values()))


class SheetTable:
    """The `rows` of a game's tables, and the `sheet` that is being made from them."""

    def __init__(
        self, header: Mapping[str, object], tables: "Sequence[tuple[Table, Row]]", columns: Mapping[str, Column]
    ) -> None:
        self.problems: list[Problem] = []
        self.sheet = Node.of(dict(header), tables[0][1])
        self.skipped: list[str] = []
        """The columns and rows that are left out by design, such as totals, by their names."""
        self._columns = columns
        self._keys = keys_by_heading(columns)
        self._names = _Names()
        self._headed: set[str] = set()
        self._unreadable: set[Position] = set()
        self._reported: set[Hashable] = set()
        if sum(len(table.rows) for table, _ in tables) > MOST_ROWS:
            raise InputError(messages.TOO_MANY_ROWS.at(self.sheet.position, limit=MOST_ROWS))
        self.rows = [cells for table, headings in tables for cells in self._read_rows(table, headings)]
        if any(problem.code in _OF_HEADINGS and has_errors([problem]) for problem in self.problems):
            # Every row would be blamed for what its heading lacks.
            raise InputError(*self.problems)
        self._unreadable = {problem.position for problem in self.problems if has_errors([problem])}
        self._check_crosses()

    # Reading a whole table

    def read_by_player(self, fields: Sequence[SheetField], rows: Rows | None) -> None:
        """Reads a sheet with one `ByPlayer` field, whose players have one row each or else these `rows`."""
        (by_player,) = (field for field in fields if isinstance(field.shape, ByPlayer))
        assert isinstance(by_player.shape, ByPlayer)
        of_the_game = [field for field in fields if field is not by_player]
        game_keys = columns_of(of_the_game).keys()
        named = self._with_players(carried_down=rows is not None)
        self.join_spellings((name, _row_number(cells, rows)) for cells, name in named if name)
        entries = self.branch(self.sheet, by_player.key, self.sheet)
        own_rows: dict[Node, list[Cells]] = {}
        for cells, name in named:
            self.read_fields(self.sheet, of_the_game, cells, name)
            if name:
                own_rows.setdefault(self.player(entries, name), []).append(cells)
            elif own := [cell for key, cell in cells.items() if key not in game_keys]:
                self.lacks(PLAYER, own[0])
        for field in of_the_game:
            if field.required and field.key not in self.sheet:
                self.lacks(field.key)
        for player, entry in entries.entries():
            for field in by_player.shape.record.fields:
                self._read_down(entry, field, own_rows[entry], player)

    def _with_players(self, *, carried_down: bool) -> list[tuple[Cells, Node | None]]:
        """Each row with its player, who may be that of the row above, as under merged cells."""
        named = []
        name = None
        for cells in self.rows:
            name = cells.get(PLAYER, name if carried_down else None)
            named.append((cells, name))
        return named

    def _read_down(self, entry: Node, field: SheetField, rows: Sequence[Cells], player: str) -> None:
        """One field of a player, from all of that player's rows."""
        column = [cells[field.key] for cells in rows if field.key in cells]
        match field.shape:
            case Rows() as shape:
                if records := self._records(shape, rows, player):
                    self.put(entry, field.key, at(records[0], records))
            case Lines() if column:
                self.put(entry, field.key, at(column[0], column))
            case YesNo() if column:
                # It may change in the course of a game, so the last row that says either way counts.
                self.put_tick(entry, field.key, column[-1])
            case _:
                for cells in rows:
                    self.read_fields(entry, [field], cells, cells.get(PLAYER))

    def _records(self, shape: Rows, rows: Sequence[Cells], player: str) -> list[Node]:
        """In order. A row with only its number is a record with nothing in it, unless none follows it."""
        keys, number = columns_of(shape.record.fields).keys(), shape.number_key

        def filled(cells: Cells) -> Cells:
            return {key: cell for key, cell in cells.items() if key in keys and cell.value not in DASHES}

        rows = [cells for cells in rows if number in cells or filled(cells)]
        if all(number in cells for cells in rows):
            rows.sort(key=lambda cells: spelling.integer(cells[number].value) or 0)
        while rows and not filled(rows[-1]):
            rows.pop()
        records = []
        for wanted, cells in enumerate(rows, 1):
            if number in cells and spelling.integer(cells[number].value) != wanted:
                self.report(messages.OUT_OF_TURN, cells[number], player=player, wanted=wanted)
                break
            records.append(at(cells.get(number) or first_cell(cells), {}))
            self.read_fields(records[-1], shape.record.fields, filled(cells))
        return records

    # Reading one row

    def read_fields(
        self, parent: Node, fields: Iterable[SheetField], cells: Cells, player: Node | None = None, prefix: str = ""
    ) -> None:
        """Writes the cells of a row, whose `player` may be known, under the keys of their fields."""
        for field in fields:
            key = prefix + field.key
            match field.shape:
                case Record(inner):
                    if parts := [cell for name, cell in cells.items() if name.startswith(f"{key} ")]:
                        self.read_fields(self.branch(parent, field.key, parts[0]), inner, cells, player, f"{key} ")
                case Numbered(count=count):
                    self._put_numbered(parent, field.key, [f"{key} {n + 1}" for n in range(count)], cells, player)
                case _ if key not in cells:
                    continue
                case PlayerName():
                    self._put_player_name(parent, field.key, cells[key], player)
                case YesNo():
                    self.put_tick(parent, field.key, cells[key])
                case ListOf():
                    if any(int(last) > int(first) + 1 for first, last in _RANGE.findall(cells[key].value)):
                        self.report(messages.RANGE_OR_PAIR, cells[key])
                    self.put(parent, field.key, at(cells[key], field.shape.split(cells[key].value)))
                case _:
                    self.put(parent, field.key, cells[key])

    def _put_numbered(self, parent: Node, key: str, columns: list[str], cells: Cells, player: Node | None) -> None:
        while columns and columns[-1] not in cells:
            columns.pop()
        if not columns:
            return
        where = player or first_cell(cells)
        gaps = [column for column in columns if column not in cells]
        for column in gaps:
            self.lacks(column, where)
        if not gaps:
            self.put(parent, key, at(where, [cells[column] for column in columns]))

    def _put_player_name(self, parent: Node, key: str, cell: Node, player: Node | None) -> None:
        """The cell holds either a name, or a tick on that player's row."""
        tick = _ticked(cell)
        if tick is False:
            return
        if tick and player is None:
            self.lacks(PLAYER, cell)
            return
        name = self._names.first_spelling(player.value if tick and player else cell.value)
        if key not in parent or not self._names.are_one(parent[key].value, name):
            self.put(parent, key, at(cell, name))

    # Writing the sheet

    def join_spellings(self, rows: Iterable[tuple[Node, Hashable]]) -> None:
        """Takes each row's name, and the place that the row fills for its player, before any `player` is asked for."""
        self._names.join((cell.value, place) for cell, place in rows)

    def player(self, parent: Node, cell: Node) -> Node:
        """A player's mapping, under the name as it was first written."""
        return self.branch(parent, self._names.first_spelling(cell.value), cell)

    def branch(self, parent: Node, key: str, cell: Node) -> Node:
        """The mapping under a key, made at that cell if there is none yet."""
        child: Node = parent.value.setdefault(key, at(cell, {}))
        return child

    def put(self, parent: Node, key: str, cell: Node) -> None:
        """Writes a cell. It may be repeated on other rows, but not contradicted."""
        first = parent.value.setdefault(key, cell)
        if str(first.plain()).casefold() != str(cell.plain()).casefold():
            values = {"line": first.position.line, "other": first.plain(), "own": cell.plain()}
            self.report_once(first, messages.CONTRADICTS, cell, **values)

    def put_tick(self, parent: Node, key: str, cell: Node) -> None:
        """What is neither yes nor no is left for the schema to refuse."""
        tick = _ticked(cell)
        self.put(parent, key, cell if tick is None else at(cell, tick))

    def report(self, problem: ProblemType, cell: Node, **values: object) -> None:
        if cell.position in self._unreadable:
            return
        if len(self.problems) >= limits.SCHEMA_PROBLEMS:
            raise InputError(*self.problems, TOO_MANY_PROBLEMS.at(cell.position, limit=limits.SCHEMA_PROBLEMS))
        self.problems.append(problem.at(cell.position, None, text=cell.value, **values))

    def report_once(self, cause: Hashable, problem: ProblemType, cell: Node, **values: object) -> None:
        """For a mistake that shows on many rows."""
        if (problem.code, cause) not in self._reported:
            self._reported.add((problem.code, cause))
            self.report(problem, cell, **values)

    def lacks(self, key: str, cell: Node | None = None) -> None:
        """Reports that a column must be filled on a cell's row or, with no cell, somewhere."""
        problem = messages.EMPTY_CELL if cell else messages.EMPTY_COLUMN
        cause = (key, cell) if key in self._headed else key
        self.report_once(cause, problem, cell or self.sheet, column=self._columns[key].heading)

    def _check_crosses(self) -> None:
        """Alone in its column a cross means yes; beside ticks, it may as well mean no."""
        for key in sorted(self._headed):
            if not self._columns[key].is_ticked:
                continue
            column = [cells[key] for cells in self.rows if key in cells]
            cross = next((cell for cell in column if cell.value.casefold() in _CROSSES), None)
            tick = next((cell for cell in column if cell.value.casefold() in _TICKS), None)
            if cross and tick:
                self.report(messages.CROSS_BESIDE_TICK, cross, tick=tick.value)

    # Headings

    def _read_rows(self, table: "Table", headings: "Row") -> Iterator[Cells]:
        keys = self._read_headings(headings)
        self._headed.update(keys.values())
        self._check_above(table, headings)
        self._check_one_game(table, headings)
        for record in table.records(headings, self.problems):
            cells = {keys[name]: at(cell, cell.value) for name, cell in record.entries() if name in keys}
            if cells and spelling.keyword(first_cell(cells).value) in spelling.TOTALS:
                self.skipped.append(first_cell(cells).value)
            elif cells:
                yield cells

    def _check_above(self, table: "Table", headings: "Row") -> None:
        """A title is welcome there, but not a label with its value, such as `Level: 2`, nor another table."""
        for row in table.rows:
            if row.line >= headings.line:
                return
            filled = [cell for cell in row.cells if cell.text]
            if row.line in table.banners and len(filled) > 1:
                continue
            for cell in filled:
                label, _, value = cell.text.partition(":")
                key = None if label.strip().isdigit() else self._keys.get(spelling.keyword(label))
                if key and (value.strip() or cell != filled[-1]):
                    self.report(messages.ABOVE_HEADINGS, cell.node(), column=self._columns[key].heading)
                    break

    def _check_one_game(self, table: "Table", headings: "Row") -> None:
        for heading in headings.cells:
            if spelling.keyword(heading.text) in _WHICH_GAME:
                cells = [row.cell(heading.column) for row in table.below(headings) if row.cell(heading.column).text]
                if other := next((cell for cell in cells if cell.text != cells[0].text), None):
                    self.report(messages.SEVERAL_GAMES, other.node(), other=cells[0].text)

    def _read_headings(self, headings: "Row") -> Mapping[str, str]:
        """The key of each heading. One that looks like a slip is an error, since its figures would go uncounted."""
        keys: dict[str, str] = {}
        for cell in headings.cells:
            word = spelling.keyword(_UNIT.sub("", cell.text))
            if key := self._keys.get(word):
                if cell.text not in keys and key in keys.values():
                    self.report(messages.COLUMN_TWICE, cell.node(), column=self._columns[key].heading)
                keys[cell.text] = key
            elif not word or word.removesuffix("s") in NOTES:
                continue
            elif word.removesuffix("s") in _NOT_READ:
                self.skipped.append(cell.text)
            elif meant := closest(word, self._keys):
                self.report(messages.MISSPELT_COLUMN, cell.node(), column=self._columns[self._keys[meant]].heading)
            else:
                self.report(messages.UNKNOWN_COLUMN, cell.node())
        return keys


class _Names:
    """A table's players. “Zoé” and “Zoe” are one, unless each has a row for the same thing, such as a first turn."""

    def __init__(self) -> None:
        self._first: dict[str, str] = {}
        self._joined: set[str] = set()
        self._apart: set[str] = set()

    def join(self, rows: Iterable[tuple[str, Hashable]]) -> None:
        places: dict[str, dict[str, set[Hashable]]] = {}
        for name, place in rows:
            places.setdefault(name_key(name), {}).setdefault(_as_typed(name), set()).add(place)
        for key, by_spelling in places.items():
            filled = [place for own in by_spelling.values() for place in own]
            if len(filled) > len(set(filled)):
                self._apart.add(key)
            elif len(by_spelling) > 1:
                self._joined.add(key)

    def first_spelling(self, name: str) -> str:
        key = name_key(name)
        return self._first.setdefault(key if key in self._joined else _as_typed(name), name)

    def are_one(self, one: str, other: str) -> bool:
        return same_name(one, other) and name_key(one) not in self._apart


def _as_typed(name: str) -> str:
    return " ".join(name.casefold().split())


def _row_number(cells: Cells, rows: Rows | None) -> int | None:
    """A record with no number could be anyone's first. A row that holds no record has no number."""
    if rows is None:
        return 1
    if rows.number_key in cells:
        return spelling.integer(cells[rows.number_key].value)
    return None if cells.keys().isdisjoint(columns_of(rows.record.fields)) else 1


def _ticked(cell: Node) -> bool | None:
    """Yes or no, as people mark it in a cell; None for anything else."""
    text = cell.value.casefold().removesuffix(".")
    if text in _YES or text in _NO:
        return text in _YES
    return spelling.boolean(text)
