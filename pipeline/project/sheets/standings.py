"""`tablee referee standings`: the finished games of sheets and logs, each counted once, and their ranking."""

import json
import os
import re
from codecs import BOM_UTF8
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pipeline import games
from pipeline.files.node import Node, WholeFile
from pipeline.files.text import read_bytes
from pipeline.games.base import SHEET, Game
from pipeline.problems import InputError, Language, Position, Problem, has_errors
from pipeline.project import messages
from pipeline.project.documents import game_title, identify
from pipeline.project.play.packing import content_of_log
from pipeline.project.report import Report, for_report
from pipeline.project.selection import Target
from pipeline.project.sheets.scoring import TABLES, Referee, Scored
from pipeline.project.workspace import YAML, Workspace, files_in, natural_order
from pipeline.referee.play.log import is_log, parse_log
from pipeline.referee.play.session import replay
from pipeline.referee.result import Result
from pipeline.referee.season import report
from pipeline.referee.season.messages import ALL_GAMES
from pipeline.referee.season.ranking import Appearance, Roster, appearances, rank
from pipeline.referee.season.report import Ranking

_SHEET_OF_A_LOG = re.compile(r"(?P<log>.+?)(?:-game-(?P<number>\d+))?")
_HEADINGS_OF_RESULTS = (b"file;game;status;player;", b"game;player;rank;")


@dataclass(frozen=True)
class Season(Report):
    """The ranking over all games, and that of each kind of game."""

    overall: Ranking
    by_game: Sequence[Ranking]

    @property
    def rankings(self) -> Sequence[Ranking]:
        """Those worth showing: with one kind of game, the overall ranking says nothing more."""
        return [self.overall, *self.by_game] if len(self.by_game) > 1 else self.by_game

    def as_json(self, language: Language = "en") -> dict[str, object]:
        players = report.players_as_json(self.overall, self.by_game)
        return {**super().as_json(language), "games": self.overall.games, "players": players}


@dataclass(frozen=True, slots=True)
class _FinishedGame:
    """A game, and the file that tells of it."""

    file: Path
    game: Game
    result: Result

    @property
    def fingerprint(self) -> str:
        """The same for one game in any kind of file."""
        result = self.result
        return json.dumps([self.game.name, result.scores, sorted(result.winners), result.counts], sort_keys=True)


@dataclass(frozen=True, slots=True)
class _PlayedLog:
    """A log's finished games, in order, and the content that they were played with."""

    game: Game
    content: Any
    finished: list[_FinishedGame]


def season_files(targets: Sequence[Path]) -> list[Path]:
    """Each file once, oldest first: in the order given and, in a folder, by name."""
    found: dict[str, Path] = {}
    for target in targets:
        inside = sorted(files_in(target, (*YAML, *TABLES, ".log")), key=natural_order) if target.is_dir() else [target]
        for path in inside:
            if path == target or not _is_a_table_of_results(path):
                found.setdefault(os.path.realpath(path), path)
    return list(found.values())


def _is_a_table_of_results(path: Path) -> bool:
    """What `--csv` wrote often lies among the sheets that it sums up."""
    if path.suffix.lower() != ".csv":
        return False
    try:
        return read_bytes(path).removeprefix(BOM_UTF8).startswith(_HEADINGS_OF_RESULTS)
    except InputError:
        return False


def standings(targets: Sequence[Path], decks: Sequence[Target] = (), language: Language = "en") -> Season:
    workspace = Workspace.find()
    reader = _SeasonReader(Referee(workspace, decks, language), named=set(targets))
    finished = reader.read(season_files(targets))
    if not finished and not has_errors(reader.problems):
        reader.problems.append(messages.NO_FINISHED_GAME.at(Position(str(targets[0]))))

    roster = Roster()
    by_name: dict[str, list[dict[str, Appearance]]] = {}
    for each in finished:
        by_name.setdefault(each.game.name, []).append(appearances(each.result, roster))
    by_game = []
    for name, played in sorted(by_name.items(), key=lambda entry: (-len(entry[1]), entry[0])):
        ranked = rank(played, games.find(name).season_statistics)
        by_game.append(Ranking(name, game_title(name, workspace), len(played), ranked))
    overall = rank(game for played in by_name.values() for game in played)
    return Season(for_report(reader.problems), Ranking(None, ALL_GAMES, len(finished), overall), by_game)


class _SeasonReader:
    """Reads the logs first, so that it can tell which sheets only repeat them."""

    def __init__(self, referee: Referee, named: set[Path]) -> None:
        self.problems: list[Problem] = []
        self._referee = referee
        self._named = named
        self._logs: dict[Path, _PlayedLog] = {}

    def read(self, files: Sequence[Path]) -> list[_FinishedGame]:
        logs = dict.fromkeys(filter(is_log, files))
        by_file = {path: self._read_log(path) for path in logs}
        logged = {each.fingerprint for finished in by_file.values() for each in finished}
        for path in files:
            sheet = None if path in logs else self._read_sheet(path)
            if sheet and sheet.fingerprint not in logged and not self._corrects_its_log(sheet):
                by_file[path] = [sheet]
        finished = [each for path in files for each in by_file.get(path, ())]
        self.problems += _copies(finished)
        return finished

    def _read_log(self, path: Path) -> list[_FinishedGame]:
        try:
            game, content, sheets = self._replay(path)
        except InputError as failure:
            self.problems += failure.problems
            return []
        finished = []
        problems: list[Problem] = []
        for sheet in sheets:
            if document := identify(path, Node.of(dict(sheet), WholeFile(str(path))), problems, SHEET):
                finished.append(_FinishedGame(path, game, game.score(document.node, content, problems)))
        if has_errors(problems):
            self.problems += problems
            return []
        if not finished:
            self.problems.append(messages.NOT_COUNTED.at(Position(str(path))))
        self._logs[_without_suffix(path)] = _PlayedLog(game, content, finished)
        return finished

    def _replay(self, path: Path) -> tuple[Game, Any, Sequence[Any]]:
        """A log's game, its content and its finished sheets. Raises `InputError` if it is damaged."""
        log = parse_log(read_bytes(path), str(path))
        game = games.find(log.heading.game)
        try:
            content = content_of_log(game, log.heading)
        except ValueError:
            content = None
        rules = None if content is None else game.rules(content)
        if rules is None:
            raise InputError(messages.DAMAGED_LOG.at(log.position_of("content"), game=game.name))
        played = replay(log, rules)
        if played.damaged_line is not None:
            raise InputError(messages.DAMAGED_LOG.at(log.position(played.damaged_line), game=game.name))
        return game, content, rules.finished_sheets(played.history.state)

    def _read_sheet(self, path: Path) -> _FinishedGame | None:
        log, _ = self._log_beside(path)
        # The sheet of a live game may name cards that only its log still has.
        referee = self._referee.with_content(log.game, log.content) if log else self._referee
        scored = referee.score(path)
        if path not in self._named and _is_another_kind_of_file(scored):
            return None
        self.problems += scored.problems
        if scored.game and scored.winners:
            return _FinishedGame(path, games.find(scored.game), replace(scored.result, account=(), details={}))
        if not scored.status:
            self.problems.append(messages.NOT_COUNTED.at(Position(str(path))))
        return None

    def _log_beside(self, sheet: Path) -> tuple[_PlayedLog | None, int]:
        """The log that would have written a sheet of this name, and which of its games that is, from 0."""
        name = _SHEET_OF_A_LOG.fullmatch(sheet.stem)
        if name is None:
            return None, 0
        log = self._logs.get(_without_suffix(sheet).with_name(name["log"]))
        return log, int(name["number"] or 1) - 1

    def _corrects_its_log(self, sheet: _FinishedGame) -> bool:
        """Puts a sheet in the place of its log's game, if someone has changed it since it was written."""
        log, index = self._log_beside(sheet.file)
        if log is None or not 0 <= index < len(log.finished):
            return False
        logged = log.finished[index]
        if logged.game.name != sheet.game.name or logged.result.scores.keys() != sheet.result.scores.keys():
            return False
        self.problems.append(messages.SHEET_DIFFERS_FROM_LOG.at(Position(str(sheet.file)), log=str(logged.file)))
        log.finished[index] = sheet
        return True


def _without_suffix(path: Path) -> Path:
    return path.parent.resolve() / path.stem


def _is_another_kind_of_file(scored: Scored) -> bool:
    """The evening's deck often lies among its sheets."""
    return any(problem.code == messages.WRONG_KIND.code for problem in scored.problems)


def _copies(finished: Sequence[_FinishedGame]) -> Iterator[Problem]:
    """Two games can end alike, so files with the same result all count, and a person is told."""
    files: dict[str, dict[Path, None]] = {}
    for each in finished:
        files.setdefault(each.fingerprint, {})[each.file] = None
    for first, *others in files.values():
        if others:
            yield messages.SAME_RESULT.at(Position(str(others[0])), other=str(first), count=len(others) + 1)
