"""Sheets kept as CSV, XLSX or ODS: finding their game, and reading them as documents."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pipeline import games
from pipeline.files.spelling import keyword
from pipeline.files.tables import Row, Table, read_tables
from pipeline.games.base import SHEET, Game
from pipeline.problems import LANGUAGES, InputError, Problem, has_errors
from pipeline.project.documents import Document, identify
from pipeline.project.pads import Pads
from pipeline.referee.result import Block, Toned
from pipeline.referee.sheets import messages
from pipeline.referee.sheets.spec import SheetSpec
from pipeline.referee.sheets.spreadsheet import NOTES, PLAYER, SheetTable, keys_by_heading


class _Candidate(NamedTuple):
    """A game, the tables that have its headings, and the most of its columns that any one of them has."""

    spec: SheetSpec
    tables: list[tuple[Table, Row]]
    known: int


def load_table(path: Path, pads: Pads, problems: list[Problem], remarks: list[Block]) -> Document | None:
    """One game, from every visible tab that has its headings. A misread row would give a false score, so none is."""
    try:
        tables = read_tables(path)
        known = [*pads.games(folder=path.parent), *map(games.find, games.names())]
        found = _game_of([table for table in tables if not table.hidden] or tables, known)
        problems.extend(_unread_tabs(tables, found))
        table = SheetTable(found.spec.document({}), found.tables, found.spec.columns())
        found.spec.read_table(table)
    except InputError as failure:
        problems.extend(failure.problems)
        return None
    problems.extend(table.problems)
    if table.skipped:
        remarks.append(Toned(messages.NOT_READ(names=list(dict.fromkeys(table.skipped))), "quiet"))
    return None if has_errors(table.problems) else identify(path, table.sheet, problems, SHEET, pads)


def with_table_hints(problems: Iterable[Problem], sheet: Document) -> list[Problem]:
    """The problems, with remedies that name columns where they would name keys."""
    spec = sheet.game.sheet()
    hints = spec.table_hints if spec else {}
    return [replace(each, hint=hints[each.code]()) if each.code in hints else each for each in problems]


def _unread_tabs(tables: Sequence[Table], found: _Candidate) -> Iterator[Problem]:
    """Notes and a blank's help are left out by design, and so is a hidden tab of lists."""
    read = [table for table, _ in found.tables]
    by_design = NOTES | {keyword(messages.LEGEND.text(language)) for language in LANGUAGES}
    for table in tables:
        if table in read:
            continue
        where = table.first_row().position()
        if table.hidden and _candidate(found.spec, [table]).known:
            yield messages.HIDDEN_TAB.at(where, tab=table.sheet)
        elif not table.hidden and keyword(table.sheet).removesuffix("s") not in by_design:
            yield messages.TAB_NOT_READ.at(where, tab=table.sheet)


def _game_of(tables: Sequence[Table], known: Sequence[Game]) -> _Candidate:
    """The one game that knows the most of the headings."""
    specs = [game.sheet() for game in known]
    candidates = [_candidate(spec, tables) for spec in specs if spec]
    most = max(candidate.known for candidate in candidates)
    best = [candidate for candidate in candidates if candidate.known == most]
    if not most or len(best) > 1:
        raise InputError(messages.NOT_A_SHEET.at(tables[0].first_row().position()))
    return best[0]


def _candidate(spec: SheetSpec, tables: Sequence[Table]) -> _Candidate:
    keys = keys_by_heading(spec.columns())
    # Bare numbers head columns too, but would make a header of any row of figures.
    names = [name for name in keys if not name.isdigit()]
    headed, most = [], 0
    for table in tables:
        if header := table.header(names):
            known = {keys[word] for word in map(keyword, header.texts) if word in keys}
            if PLAYER in known and len(known) > 1:
                headed.append((table, header))
                most = max(most, len(known))
    return _Candidate(spec, headed, most)
