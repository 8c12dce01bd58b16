"""Finds the score pad of a publisher's own game, which its sheets need before they can be read."""

import os
import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from pipeline import games
from pipeline.files.node import Node, WholeFile
from pipeline.files.spelling import keyword
from pipeline.files.text import read_text
from pipeline.files.yaml_read import read_yaml
from pipeline.games.base import Game
from pipeline.games.pad.own_game import SCORING, OwnGame, PadGame
from pipeline.problems import InputError, Problem, Severity, has_errors
from pipeline.project.edition_files import keep_own_language
from pipeline.project.workspace import Workspace, yaml_files

_SAYS_SCORING = re.compile(rf"""\bkind["']?\s*:\s*["']?{SCORING}""", re.IGNORECASE)


class Pads:
    """Looks in the files or folders `given`, then the project, then the sheet's `folder`. Each pad is read once."""

    def __init__(self, workspace: Workspace, given: Sequence[str | Path] = ()) -> None:
        self._workspace = workspace
        self._given = [Path(path) for path in given]
        self._files_in = cache(scoring_files)
        self._read = cache(_read_pad)

    def game(self, name: str, folder: Path | None = None) -> Game:
        """A game, with its pad if it is a publisher's and has one. Raises `InputError` if that has errors."""
        if games.named(name) is None:
            for path in self._files(folder):
                found, game, problems = self._read(path)
                if keyword(found) != keyword(name):
                    continue
                if game is None:
                    raise InputError(*problems)
                return game
        return games.find(games.named(name) or name)

    def games(self, folder: Path | None = None) -> list[Game]:
        """The games that have a pad with no error."""
        found: dict[str, Game | None] = {}
        for name, game, _ in map(self._read, self._files(folder)):
            found.setdefault(name, game)
        return [game for game in found.values() if game]

    def _files(self, folder: Path | None) -> Iterator[Path]:
        content = self._workspace.root and self._workspace.root / "content"
        in_project = sorted(content.glob("[!.]*/")) if content else []
        for place in (*self._given, *in_project, *([folder] if folder else [])):
            yield from self._files_in(place)


def scoring_files(place: Path) -> list[Path]:
    paths = yaml_files(place, deep=False) if os.path.isdir(place) else [place]  # noqa: PTH112
    return [path for path in paths if _says_scoring(path)]


def _says_scoring(path: Path) -> bool:
    try:
        return bool(_SAYS_SCORING.search(read_text(path).text))
    except InputError:
        return False


def _read_pad(path: Path) -> tuple[str, Game | None, list[Problem]]:
    """The game that a file is for, that game with its pad unless the file has errors, and those errors."""
    problems: list[Problem] = []
    node = read_yaml(path, problems) or Node({}, WholeFile(str(path)))
    name, pad = path.parent.name, None
    if not has_errors(problems):
        try:
            keep_own_language(node, path, str(node.plain_at("game", name)))
            OwnGame(name).schema(SCORING).conform(node, problems)
            name = node.plain_at("game", name)
            pad = OwnGame(name).read({SCORING: [node]}, problems)
        except InputError as failure:
            problems += failure.problems
    errors = [problem for problem in problems if problem.severity is Severity.ERROR]
    return name, PadGame(name, pad) if pad and not errors else None, errors
