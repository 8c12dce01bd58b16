"""A project's `templates/GAME/brand.yaml`, which gives an installed game another name and look."""

from pathlib import Path

from pipeline import games
from pipeline.files.node import Node
from pipeline.files.paths import shown
from pipeline.files.yaml_read import read_yaml
from pipeline.games.base import Game
from pipeline.games.editions import Edition
from pipeline.problems import InputError, Problem
from pipeline.project.workspace import YAML, Workspace

BRAND = "brand"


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
    node = read_yaml(shown(path), problems) if path else None
    if node is None:
        return None
    edition.translate(node)
    try:
        game.schema(BRAND).conform(node, problems)
    except InputError as failure:
        problems += failure.problems
        return None
    return node
