"""A game's `editions/` folder, which has a file for each language."""

import re
from collections.abc import Iterator
from pathlib import Path

from pipeline import games
from pipeline.files.node import Node, WholeFile
from pipeline.files.paths import project_around
from pipeline.files.schema import Schema
from pipeline.files.spelling import keyword
from pipeline.files.text import read_text
from pipeline.files.yaml_read import read_yaml
from pipeline.games.editions import LANGUAGE, Edition, has_translations, language_code
from pipeline.games.messages import OUTSIDE_PROJECT
from pipeline.layout.words import WORDS_SCHEMA
from pipeline.problems import InputError, Position, Problem, has_errors
from pipeline.project import messages
from pipeline.project.workspace import YAML, Workspace, files_in, game_file, yaml_files

FOLDER = "editions"
GAME_KEYS = ("title", "tagline", "players", "age", "duration", "data", "inventory")
"""Those of game.yaml, which stand at the top of an edition's file."""
_OWN_LANGUAGE_KEYS = ("format", "game", "words")
_OTHER_KIND_OF_FILE = re.compile(r"^(?:kind|pi[eè]ce|round|cards)\s*:", re.I | re.M)
_MAPPING = {"type": "object"}
_PIECE = {"type": "object", "properties": {"cards": {"type": "object", "additionalProperties": _MAPPING}}}


def is_edition_file(path: Path) -> bool:
    """Such a file is read with its game, and never by itself. A deck or a piece in that folder stays what it is."""
    if path.parent.name != FOLDER or path.suffix.lower() not in YAML or not re.fullmatch(LANGUAGE, path.stem):
        return False
    try:
        return not _OTHER_KIND_OF_FILE.search(read_text(path).text)
    except InputError:
        return False


def edition_files(game_folder: Path) -> list[Path]:
    return [path for path in yaml_files(game_folder / FOLDER, deep=False) if is_edition_file(path)]


def may_be_a_translation(node: Node) -> bool:
    return ("pieces" in node or "words" in node) and not any(key in node for key in ("cards", "piece", "round"))


def unread_editions(original: Edition, game_folder: Path) -> Iterator[Problem]:
    """The files that were meant as translations, and that nothing prints. A game in one language may keep some."""
    has_editions = len(original.languages) > 1
    for path in edition_files(game_folder):
        language = language_code(path.stem)
        if original.languages and language == original.code:
            file = read_yaml(path, [])
            unread = [node for key, node in file.entries() if keyword(key) not in _OWN_LANGUAGE_KEYS] if file else []
            if unread:
                yield messages.EDITION_IN_OWN_LANGUAGE.at(unread[0].key_position, language=language)
        elif has_editions and language not in original.languages:
            yield messages.EDITION_NOT_LISTED.at(Position(str(path)), language=language)
    for path in files_in(game_folder / FOLDER, tuple(f"{suffix}.txt" for suffix in YAML), deep=False):
        yield messages.EDITION_AS_TEXT.at(Position(str(path)), name=path.stem)


def find_edition(game: str, language: str, workspace: Workspace, problems: list[Problem]) -> Edition:
    """A game's edition in that language if it has one, or else the game as it is written."""
    about = next(filter(None, map(game_file, workspace.game_folders(game))), None)
    original = Edition.original(read_yaml(about, []) if about else None)
    if about is None or language not in original.languages:
        return original
    return read_edition(original, about.parent, language, games.find(game).kinds, problems)


def read_edition(
    original: Edition, game_folder: Path, language: str, kinds: tuple[str, ...], problems: list[Problem]
) -> Edition:
    found: list[Problem] = []
    file = read_edition_file(game_folder, language, kinds, found)
    problems += found
    return original.in_language(language, file, is_damaged=has_errors(found))


def keep_own_language(node: Node, path: Path, game: str) -> None:
    """Takes the translations out of one of a game's files, since no schema knows their keys."""
    if has_translations(node):
        folders = [path.parent, *Workspace.find([path]).game_folders(game)]
        about = next(filter(None, map(game_file, folders)), None)
        Edition.original(read_yaml(about, []) if about else None).translate(node)


def read_edition_file(game_folder: Path, language: str, kinds: tuple[str, ...], problems: list[Problem]) -> Node:
    """Empty if there is none. The game's other files are translated under their `kinds`."""
    empty = Node({}, WholeFile(str(game_folder / FOLDER / f"{language}.yaml")))
    paths = [path for path in edition_files(game_folder) if language_code(path.stem) == language]
    for path in paths[1:]:
        problems.append(messages.DEFINED_TWICE.at(Position(str(path)), what=f"edition {language}", other=str(paths[0])))
    places = game_folder.resolve(), project_around(game_folder).resolve()
    if paths and not any(map(paths[0].resolve().is_relative_to, places)):
        problems.append(OUTSIDE_PROJECT.at(Position(str(paths[0])), name=paths[0].name))
        return empty
    node = read_yaml(paths[0], problems) if paths else None
    if node is None:
        return empty
    properties = {
        **{key: {} for key in ("format", "game", *GAME_KEYS)},
        **dict.fromkeys(kinds, _MAPPING),
        "pieces": {"type": "object", "additionalProperties": _PIECE},
        "words": WORDS_SCHEMA,
    }
    try:
        Schema({**_MAPPING, "additionalProperties": False, "properties": properties}, ours=True).conform(node, problems)
    except InputError as failure:
        problems += failure.problems
        return empty
    return node
