"""Where content and templates are: in the nearest project, or in the installed package."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from pipeline import games
from pipeline.files.paths import shown
from pipeline.files.spelling import composed, keyword

YAML = (".yaml", ".yml")
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_FILES_TRIED = 50
_PACKAGE = Path(__file__).parent.parent
INSTALLED = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
"""A wheel holds content/ and templates/ in the package; a checkout has them beside it."""


@dataclass(frozen=True, slots=True)
class Workspace:
    """A project folder, if there is one, in front of the installed copy."""

    root: Path | None

    @classmethod
    def find(cls, targets: Sequence[str | Path] = ()) -> "Workspace":
        """The project at or above the current folder; failing that, the one that holds the first path given."""
        starts = [Path.cwd()]
        if targets and os.path.exists(targets[0]):  # noqa: PTH110
            starts.append(Path(targets[0]).absolute())
        for start in starts:
            for folder in (start, *start.parents):
                if _is_project(folder):
                    return cls(folder)
        return cls(None)

    @property
    def template_folders(self) -> list[Path]:
        return list(dict.fromkeys(base / "templates" for base in (self.root, INSTALLED) if base))

    @property
    def content_folder(self) -> Path:
        if self.root and (self.root / "content").is_dir():
            return self.root / "content"
        return INSTALLED / "content"

    def font_letters(self) -> frozenset[str]:
        """The characters of the fonts that lie among the templates."""
        from pipeline.layout.library import Library

        return Library(self.template_folders).letters()

    def game_folders(self, game: str) -> list[Path]:
        """The folders that a game's files are looked for in. The project's comes first, and with a game.yaml, alone."""
        folders = [base / "content" / game for base in dict.fromkeys((self.root, INSTALLED)) if base]
        folders = [folder for folder in folders if folder.is_dir()]
        return folders[:1] if folders and game_file(folders[0]) else folders

    def game_names(self) -> list[str]:
        folders = (self.content_folder, INSTALLED / "content")
        return sorted({path.name for folder in folders for path in folder.glob("[!.]*") if path.is_dir()})

    def game_named(self, target: str | Path) -> str | None:
        """The game that an argument names. A `Path`, or `./place`, is always a path."""
        if isinstance(target, Path) or "." in target or "/" in target or os.sep in target:
            return None
        for name in self.game_names():
            if keyword(name) == keyword(target):
                return name
        return None


def yaml_files(folder: Path, *, deep: bool = True) -> list[Path]:
    """A folder's YAML files in a fixed order."""
    found = files_in(folder, YAML, deep=deep)
    return sorted(found, key=lambda path: [composed(part) for part in path.parts])


def files_in(folder: Path, suffixes: tuple[str, ...], *, deep: bool = True) -> list[Path]:
    """A folder's files of some kinds, in no order, without hidden ones, editors' leftovers and cards' schemas."""
    found: list[Path] = []
    for base, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if deep and not name.startswith(".")]
        for name in files:
            path = Path(base, name)
            wanted = name.lower().endswith(suffixes) and name[0] not in ".~" and ".schema." not in name
            # Reading a pipe that happens to lie there would wait for ever.
            if wanted and not _is_pipe(path):
                found.append(shown(path))
    return found


def natural_order(path: Path) -> list[str]:
    """A key that puts `2.jpg` before `10.jpg`, and `game.log` before `game-2.log`."""
    parts = (*path.parent.parts, path.stem, path.suffix)
    return [re.sub(r"\d+", lambda digits: digits[0].zfill(20), part) for part in parts]


def _is_pipe(path: Path) -> bool:
    try:
        return path.is_fifo()
    except OSError:
        return False


def game_file(folder: Path) -> Path | None:
    """A folder's game.yaml, if it has one."""
    paths = (folder / f"game{suffix}" for suffix in YAML)
    return next((shown(path) for path in paths if path.is_file()), None)


def _is_project(folder: Path) -> bool:
    """Web sites have a content/ and a templates/ too, so a project is known by a game or a template of ours in them."""
    try:
        if any((folder / part / game).is_dir() for part in ("content", "templates") for game in games.names()):
            return True
        own = folder / "templates" / "common"
        if own.is_dir() and any((own / path.name).is_file() for path in (INSTALLED / "templates" / "common").iterdir()):
            return True
        files = (path for path in (folder / "content").glob("**/*.y*ml") if path.is_file())
        return any(_names_a_game(path) for path in islice(files, _FILES_TRIED))
    except OSError:
        return False


def _names_a_game(path: Path) -> bool:
    with path.open("rb") as file:
        head = file.read(4096).replace(b"\0", b"").lower()
    return b"format" in head and b"game" in head
