"""The cards that were printed or played before, as logs, sheets and manifests tell."""

import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from pipeline.files import inputs
from pipeline.files.node import Node, WholeFile
from pipeline.files.text import read_bytes, read_text
from pipeline.games.base import SHEET
from pipeline.games.choosing import Chooser
from pipeline.printing.printed_ids import MANIFEST, printed_ids
from pipeline.problems import InputError, Position, Problem, has_errors
from pipeline.project import messages
from pipeline.project.boxes import Box
from pipeline.project.documents import Document, load
from pipeline.project.pads import Pads
from pipeline.project.play.packing import content_of_log
from pipeline.project.sheets.scoring import TABLES
from pipeline.project.workspace import YAML, files_in
from pipeline.referee.moves import Move
from pipeline.referee.play.log import Log, is_log, parse_log
from pipeline.referee.play.session import replay


class UsedCards:
    """Finds the ids of one game's cards in files. Each reader gives None for a file that is not about this game."""

    def __init__(self, box: Box, chooser: Chooser, problems: list[Problem]) -> None:
        self._box, self._chooser, self._problems = box, chooser, problems

    def in_paths(self, paths: Iterable[Path]) -> set[str]:
        """A file that is named must be a log, a sheet or a manifest. In a folder, any other is passed over."""
        ids: set[str] = set()
        for path in paths:
            found = self._in_folder(path) if path.is_dir() else self._in_named_file(path)
            if found == set():
                self._problems.append(messages.NOTHING_TO_AVOID.at(Position(str(path)), game=self._box.game.name))
            ids |= found or set()
        return ids

    def in_logs_of(self, folder: Path) -> dict[str, int]:
        """In how many of a folder's logs each card was played. Nobody named them, so a bad one is passed over."""
        times: Counter[str] = Counter()
        for path in files_in(folder, (".log",), deep=False):
            try:
                times.update(self._in_log(path) or ())
            except InputError:
                continue
        return dict(sorted(times.items()))

    def _in_folder(self, folder: Path) -> set[str]:
        ids: set[str] = set()
        for path in sorted(files_in(folder, (".log", MANIFEST, *YAML, *TABLES))):
            try:
                ids |= self._in_file(path) or set()
            except InputError as failure:
                if is_log(path) or path.name == MANIFEST or path.suffix.lower() in YAML:
                    cause = failure.problems[0]
                    self._problems.append(messages.NOT_AVOIDED.at(cause.position, cause=cause.message))
        return ids

    def _in_named_file(self, path: Path) -> set[str] | None:
        try:
            ids = self._in_file(path)
        except InputError as failure:
            self._problems += failure.problems
            return None
        if ids is None:
            self._problems.append(messages.CANNOT_AVOID.at(Position(str(path)), game=self._box.game.name))
        return ids

    def _in_file(self, path: Path) -> set[str] | None:
        suffix = path.suffix.lower()
        if is_log(path):
            return self._in_log(path)
        if suffix == ".json":
            return self._in_manifest(path)
        if suffix == ".pdf" and path.is_file():
            manifest = path.with_name(MANIFEST)
            return self._in_manifest(manifest, path.name) if manifest.is_file() else None
        return self._in_sheet(path)

    def _in_manifest(self, path: Path, file: str | None = None) -> set[str] | None:
        # A build may replace the manifest that it avoids, since the new one remembers its cards.
        with inputs.recording():
            text = read_text(path).text
        try:
            manifest = json.loads(text)
        except (ValueError, RecursionError):
            raise InputError(messages.CANNOT_AVOID.at(Position(str(path)), game=self._box.game.name)) from None
        return printed_ids(manifest, self._box.game.name, file)

    def _in_sheet(self, path: Path) -> set[str] | None:
        problems: list[Problem] = []
        pads = Pads(self._box.workspace)
        sheet: Document | None
        if path.suffix.lower() in TABLES:
            from pipeline.project.sheets.spreadsheets import load_table

            sheet = load_table(path, pads, problems, [])
        else:
            sheet = load(path, problems, pads=pads)
        if sheet is None and has_errors(problems):
            raise InputError(*problems)
        if sheet is None or sheet.kind != SHEET or sheet.game is not self._box.game:
            return None
        return self._chooser.cards_of_sheet(sheet.node)

    def _in_log(self, path: Path) -> set[str] | None:
        log = parse_log(read_bytes(path), str(path))
        if log.heading.game != self._box.game.name:
            return None
        ids = self._chooser.cards_of_moves(_standing_moves(log))
        return self._replayed(log) if ids is None else ids

    def _replayed(self, log: Log) -> set[str]:
        """Exact, but far slower than reading the moves."""
        game = self._box.game
        try:
            content = content_of_log(game, log.heading)
        except ValueError:
            content = self._box.content
        rules = game.rules(content)
        if rules is None:
            return set()
        state = replay(log, rules).history.state
        sheets = (
            Node.of(dict(sheet), WholeFile(log.name)) for sheet in (*rules.finished_sheets(state), rules.sheet(state))
        )
        return {card for sheet in sheets for card in self._chooser.cards_of_sheet(sheet)}


def _standing_moves(log: Log) -> list[Move]:
    """A log's moves and draws, without those that were undone."""
    entries = []
    for _, entry in log.entries():
        if entry and entry.kind != "undo":
            entries.append(entry)
        elif entry:
            # An undo takes back a move, and the draws that followed it.
            while entries and entries.pop().kind != "move":
                continue
    return [entry.move for entry in entries]
