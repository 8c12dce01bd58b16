"""A project's `templates/GAME/brand.yaml`, which gives an installed game another name and look."""

import re
from pathlib import Path

from pipeline import games
from pipeline.files.node import Node
from pipeline.files.paths import shown
from pipeline.files.yaml_read import read_yaml
from pipeline.games.base import Game
from pipeline.games.editions import Edition
from pipeline.problems import InputError, Position, Problem
from pipeline.project import messages
from pipeline.project.workspace import YAML, Workspace

BRAND = "brand"
_BRAND_NAME = re.compile(r"(?:brand|marque)\.ya?ml(?:\.txt)?$", re.IGNORECASE)


def is_brand_file(path: Path) -> bool:
    """Such a file is read with its game, and never by itself."""
    if path.stem != BRAND or path.suffix.lower() not in YAML:
        return False
    folder = path.absolute().parent
    return folder.parent.name == "templates" and folder.name in games.names()


def read_brand_file(game: Game, workspace: Workspace, edition: Edition, problems: list[Problem]) -> Node | None:
    """In the edition's language, and conformed to the game's schema. None if there is none that can be read."""
    if not game.takes_a_brand:
        return None
    paths = (folder / game.name / f"{BRAND}{suffix}" for folder in workspace.template_folders for suffix in YAML)
    path = next((path for path in paths if path.is_file()), None)
    if path is None:
        for stray in _strays(game, workspace.root or Path.cwd()):
            problems.append(messages.BRAND_NOT_READ.at(Position(str(shown(stray))), game=game.name))
        return None
    node = read_yaml(shown(path), problems)
    if node is None:
        return None
    edition.translate(node)
    try:
        game.schema(BRAND).conform(node, problems)
    except InputError as failure:
        problems += failure.problems
        return None
    return node


def _strays(game: Game, root: Path) -> list[Path]:
    """The files that were meant as its brand, and are in the wrong folder or have a name such as `brand.yaml.txt`."""
    folders = (root, root / "templates", root / "templates" / game.name)
    named = [path for folder in folders for path in sorted(folder.glob("*.[yY]*")) if _BRAND_NAME.match(path.name)]
    return [path for path in named if may_be_a_brand(read_yaml(path, []))]


def may_be_a_brand(node: Node | None) -> bool:
    """A deck about brands, or a piece, may have the same name."""
    return node is not None and "cards" not in node and "piece" not in node
