"""From a command's arguments to the files that they stand for."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pipeline import games
from pipeline.files.spelling import keyword
from pipeline.problems import Message, Position, Problem, did_you_mean
from pipeline.project import messages
from pipeline.project.brand_files import is_brand_file
from pipeline.project.documents import names_a_pack, says_its_kind
from pipeline.project.edition_files import is_edition_file
from pipeline.project.workspace import WORKBOOKS, Workspace, yaml_files

Target = str | Path
"""A game's name, a file or a folder."""


@dataclass(frozen=True, slots=True)
class SelectedFile:
    """A file to read. `as_box` says that it was asked for as part of a whole game, and not for itself."""

    path: Path
    as_box: bool


def select(targets: Sequence[Target], workspace: Workspace, problems: list[Problem]) -> list[SelectedFile]:
    """Each file once, in order. With no target, all the content."""
    found: dict[str, SelectedFile] = {}
    asked: Sequence[Target | None] = targets or [None]
    for target in asked:
        for selected in _files(target, workspace, problems):
            found.setdefault(os.path.realpath(selected.path), selected)
    return list(found.values())


def paths_first(targets: Sequence[Target], workspace: Workspace) -> list[Target]:
    """For a command that takes paths: `place` is the folder of that name here, if it holds files of its own."""

    def is_own_folder(target: Target) -> bool:
        game = workspace.game_named(target)
        return bool(game and yaml_files(Path(target)) and not Path(target).samefile(workspace.game_folders(game)[0]))

    return [Path(target) if is_own_folder(target) else target for target in targets]


def _files(target: Target | None, workspace: Workspace, problems: list[Problem]) -> list[SelectedFile]:
    if target is None:
        folder, as_box = workspace.content_folder, True
    elif game := workspace.game_named(target):
        folder, as_box = workspace.game_folders(game)[0], True
    elif is_edition_file(Path(target)):
        folder, as_box = Path(target).parent.parent, True
    elif is_brand_file(Path(target)) and os.path.isfile(target):  # noqa: PTH113
        folder, as_box = workspace.game_folders(Path(target).absolute().parent.name)[0], True
    elif os.path.isdir(target):  # noqa: PTH112
        folder, as_box = Path(target), False
        if (folder / "content").is_dir() and (folder / "templates").is_dir():
            folder /= "content"
    elif not os.path.lexists(target) and isinstance(target, str) and target.isalnum():
        problems.append(messages.NO_SUCH_TARGET.at(Position(target), offer=_offer(target, workspace)))
        return []
    elif Path(target).suffix.lower() in WORKBOOKS and os.path.lexists(target):
        problems.append(messages.WORKBOOK_AS_CONTENT.at(Position(str(target))))
        return []
    else:
        return [SelectedFile(Path(target), as_box=False)]
    files = _content_files(folder)
    if not files:
        problems.append(messages.NO_FILES.at(Position(str(folder))))
    if target is None or workspace.game_named(target) or is_brand_file(Path(target)):
        files = [*_installed_beside_packs(files, workspace), *files]
    return [SelectedFile(path, as_box) for path in files]


def _content_files(folder: Path) -> list[Path]:
    return [path for path in yaml_files(folder) if not (is_edition_file(path) or is_brand_file(path))]


def _installed_beside_packs(files: Sequence[Path], workspace: Workspace) -> list[Path]:
    """A project's decks take the place of the installed game's, but its packs only add to them."""
    found: list[Path] = []
    for game in games.names():
        own, *installed = workspace.game_folders(game) or [Path()]
        if installed:
            decks = [path for path in files if path.absolute().is_relative_to(own) and not says_its_kind(path)]
            if decks and all(map(names_a_pack, decks)):
                found += [path for path in _content_files(installed[0]) if not says_its_kind(path)]
    return found


def _offer(name: str, workspace: Workspace) -> Message:
    """The file here that has this name and a suffix, or else the nearest game."""
    files = [path.name for path in yaml_files(Path(), deep=False) if keyword(path.stem) == keyword(name)]
    return did_you_mean(files[0], files) if files else did_you_mean(name, workspace.game_names())
