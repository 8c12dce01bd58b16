"""Results on A4 pages: each game's verdict and the account of it, or a season's standings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import Any

from pipeline.files.node import Node, WholeFile
from pipeline.layout.library import Library
from pipeline.layout.scene.fonts import packaged_font
from pipeline.layout.text.typography import tidied, unprintable
from pipeline.layout.typesetter import Typesetter
from pipeline.printing.paper import Page
from pipeline.printing.pdf import to_pdf
from pipeline.problems import InputError, Localised, Problem, Severity, has_errors
from pipeline.project import messages
from pipeline.project.documents import game_title
from pipeline.project.sheets.result_words import ResultWords
from pipeline.project.sheets.scoring import Scored
from pipeline.project.sheets.standings import Season
from pipeline.project.workspace import Workspace
from pipeline.referee.players import LONGEST_NAME
from pipeline.referee.result import Block, Cell, Drawing, ResultTable, Toned
from pipeline.referee.season.report import Ranking, as_table

TEMPLATE = "common/results.xml"
STANDINGS_TEMPLATE = "common/standings.xml"
_LEADERS = 8
_ROWS_ON_THE_PAGE = 33
_ROWS_FOR_A_HEADING = 4
_SHARES = 110
_MOST_PROBLEMS = 30
_LONGEST_TEXT = 400
_LONG_WORD = re.compile(r"\S{24}(?=\S{8})")


def as_pdf(results: Sequence[Scored], edition: str | None, problems: list[Problem]) -> bytes:
    """Raises `InputError` if the template fails. Warnings go to `problems`."""
    workspace = Workspace.find()
    games = list(dict.fromkeys(scored.game for scored in results if scored.game))
    words = ResultWords.of(edition, games, workspace)
    typesetter = Typesetter(Library(workspace.template_folders), {}, words.fixed)
    titles = {game: _text(game_title(game, workspace, words.language), words) for game in games}
    pages = []
    for scored in results:
        variables = {"result": {"title": titles.get(scored.game or "", "Tablée"), **_result(scored, words)}}
        faces = typesetter.faces(TEMPLATE, variables, scored.file, Node("", WholeFile(scored.file)), problems)
        pages += [Page(face) for face in faces]
    return _pdf(pages, messages.RESULTS, words, problems)


def season_as_pdf(season: Season, edition: str | None, problems: list[Problem]) -> bytes:
    """As `as_pdf`, but one page, on which long tables are cut short."""
    workspace = Workspace.find()
    words = ResultWords.of(edition, [ranking.game for ranking in season.by_game if ranking.game], workspace)
    rankings = [
        replace(ranking, title=game_title(ranking.game, workspace, words.language)) if ranking.game else ranking
        for ranking in season.by_game
    ]
    everyone = season.overall.standings
    variables = {
        "games": season.overall.games,
        "players": len(everyone),
        "left_out": len({each.position.file for each in season.problems if each.severity is not Severity.WARNING}),
        "leaders": [
            {"name": _short(each.name, words), "played": each.played, "wins": each.wins} for each in everyone[:_LEADERS]
        ],
        "tables": list(_season_tables(rankings, words)),
    }
    typesetter = Typesetter(Library(workspace.template_folders), {}, words.fixed)
    origin = Node("", WholeFile(STANDINGS_TEMPLATE))
    faces = typesetter.faces(STANDINGS_TEMPLATE, {"season": variables}, "standings", origin, problems)
    return _pdf([Page(face) for face in faces], messages.STANDINGS, words, problems)


def _pdf(pages: Sequence[Page], title: Localised, words: ResultWords, problems: list[Problem]) -> bytes:
    if has_errors(problems):
        raise InputError(*problems)
    data = to_pdf(pages, _text(title, words), words.language)
    problems += words.warnings
    return data


def _season_tables(rankings: Sequence[Ranking], words: ResultWords) -> Iterator[dict[str, object]]:
    """The longest tables give up rows until all fit."""
    room = _ROWS_ON_THE_PAGE - _ROWS_FOR_A_HEADING * len(rankings)
    most = max(room, 1)
    while most > 1 and sum(min(len(ranking.standings), most) for ranking in rankings) > room:
        most -= 1
    for ranking in rankings:
        listed = [replace(each, name=_short(each.name, words)) for each in ranking.standings[:most]]
        table = as_table(replace(ranking, standings=listed))
        rank, name, *figures = _columns(table, words)
        # The names take what the figures leave, so that all the tables line up.
        name["share"] = max(_SHARES - sum(column["share"] for column in figures), _SHARES // 5)
        columns = [rank, name, *figures]
        yield {**_block(table, words), "columns": columns, "more": max(len(ranking.standings) - most, 0)}


def _short(name: str, words: ResultWords) -> str:
    return _text(name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…", words)


def _verdict(scored: Scored) -> Localised:
    if scored.winners:
        return scored.result.verdict or messages.WINNERS(players=scored.winners)
    if not scored.valid:
        return messages.HAS_ERRORS
    return messages.UNDECIDED if scored.status else messages.UNFINISHED


def _result(scored: Scored, words: ResultWords) -> dict[str, object]:
    notes = [messages.PROBLEM(line=each.position.line, message=each.message) for each in scored.problems]
    if len(notes) > _MOST_PROBLEMS:
        notes[_MOST_PROBLEMS:] = [messages.MORE_PROBLEMS(count=len(notes) - _MOST_PROBLEMS)]
    return {
        "file": _text(Path(scored.file).name, words),
        "winners": [_text(winner, words) for winner in scored.winners],
        "verdict": _text(_verdict(scored), words),
        "problems": [_text(note, words) for note in notes],
        "blocks": [_block(block, words) for block in _summary_first(scored.result.account)],
    }


def _summary_first(account: Sequence[Block]) -> list[Block]:
    for index, block in enumerate(account):
        if isinstance(block, ResultTable) and block.sums_up:
            return [*account[index:], *account[:index]]
    return list(account)


def _block(block: Block, words: ResultWords) -> dict[str, object]:
    if not isinstance(block, ResultTable | Drawing):
        return {"kind": "text", **_cell(block, words)}
    rows = [[_cell(cell, words) for cell in row] for row in block.rows]
    if isinstance(block, Drawing):
        return {"kind": "drawing", "title": _text(block.title, words), "rows": rows}
    return {
        "kind": "table",
        "title": _text(block.title, words),
        "rows": rows,
        "columns": list(_columns(block, words)),
    }


def _columns(table: ResultTable, words: ResultWords) -> Iterator[dict[str, Any]]:
    """Each column's heading, its share of the width, and whether it holds numbers."""
    for heading, *cells in zip_longest(table.headings, *table.rows, fillvalue=""):
        values = [cell.words if isinstance(cell, Toned) else cell for cell in cells]
        longest = max(len(_text(value, words)) for value in (heading, *values))
        numbers = any(isinstance(value, int) for value in values)
        yield {"heading": _text(heading, words), "share": min(longest, 40) + 3, "numbers": numbers}


def _cell(cell: Cell, words: ResultWords) -> dict[str, object]:
    said, tone = (cell.words, cell.tone) if isinstance(cell, Toned) else (cell, "plain")
    return {"text": _text(said, words), "tone": tone}


def _text(said: object, words: ResultWords) -> str:
    """Sure to print: a result is wanted even if a name has an emoji, or no end."""
    text = tidied(words.text(messages.NUMBER(n=said) if isinstance(said, int) else said))
    if len(text) > _LONGEST_TEXT:
        text = text[:_LONGEST_TEXT] + "…"
    missing = unprintable(text, packaged_font().characters)
    return _LONG_WORD.sub(r"\g<0> ", text.translate(dict.fromkeys(map(ord, missing), "?")))
