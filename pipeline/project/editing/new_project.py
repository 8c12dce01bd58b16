"""`tablee init`: writes a new project."""

import contextlib
import json
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from pipeline import games
from pipeline.files.atomic import Destination, Transaction, holds, remove_if_empty
from pipeline.files.spelling import keyword, words
from pipeline.problems import InputError, Language, Position, UsageError, did_you_mean
from pipeline.project import messages
from pipeline.project.brand_files import BRAND
from pipeline.project.documents import GAME, PIECE, load
from pipeline.project.editing.schemas import SUFFIX, schema_name, schema_text
from pipeline.project.workspace import INSTALLED, YAML

STARTER = Path(__file__).parent / "starter"
EMPTY = "empty"
_STARTER_ID = "mon-jeu"
_SHARED_TEMPLATE = re.compile(rb"common/[\w-]+\.xml")
_KEPT_IF_THERE = ("README.md", ".gitignore", ".vscode/settings.json")
"""Files that a folder may well have already, and then keeps."""


@dataclass(frozen=True, slots=True)
class NewProject:
    """A new project: its game's id, the files written, and those of the user's that stand in place of ours."""

    game: str
    written: tuple[Path, ...]
    kept: tuple[Path, ...]


def start_project(folder: Path, source: str | None = None, language: Language = "en") -> NewProject:
    """Writes the starter project, an `EMPTY` one or a copy of an installed game: all of it, or nothing."""
    if source is None or keyword(source) in (EMPTY, "vide"):
        game = _game_id(folder)
        base = STARTER / EMPTY if source else STARTER
        files = {name.replace(_STARTER_ID, game): _renamed(data, game) for name, data in _game_files(base, _STARTER_ID)}
    else:
        game = _installed(source)
        files = dict(_game_files(INSTALLED, game))
        files |= _shared_templates(files.values())
    files |= _editor_files(game)
    files["README.md"] = _renamed((STARTER / f"README.{language}.md").read_bytes(), game)
    files[".gitignore"] = b"/build/\n"
    kept = [name for name in _KEPT_IF_THERE if name in files and os.path.lexists(folder / name)]
    paths = {folder / name: data for name, data in files.items() if name not in kept}
    _write_new(paths)
    return NewProject(game, tuple(paths), tuple(folder / name for name in kept))


def start_brand(folder: Path, language: Language = "en") -> NewProject:
    """Writes the one file in which an installed game takes another name and look."""
    (game,) = [name for name in games.names() if games.find(name).takes_a_brand]
    path = folder / "templates" / game / f"{BRAND}.yaml"
    _write_new({path: (STARTER / BRAND / f"{game}.{language}.yaml").read_bytes()})
    return NewProject(game, (path,), ())


def _game_id(folder: Path) -> str:
    """The folder's name, if it makes an id that nothing installed bears."""
    name = "-".join(word for word in words(Path(os.path.realpath(folder)).name) if word.isascii())[:40].rstrip("-")
    taken = {keyword(path.name) for path in (INSTALLED / "templates").iterdir()}
    return name if name and keyword(name) not in taken else _STARTER_ID


def _installed(name: str) -> str:
    known = games.named(name)
    if known is None:
        raise UsageError(messages.NO_SUCH_GAME(name=name, offer=did_you_mean(name, games.names())))
    return known


def _renamed(data: bytes, game: str) -> bytes:
    return data.replace(_STARTER_ID.encode(), game.encode())


def _game_files(base: Path, game: str) -> Iterator[tuple[str, bytes]]:
    """A game's files by their names in a project. Each YAML file starts by naming its schema."""
    for part in ("content", "templates"):
        for path in sorted((base / part / game).rglob("[!.]*")):
            if not path.is_file():
                continue
            name = path.relative_to(base)
            data = path.read_bytes()
            if path.suffix in YAML and (document := load(path, [])):
                schema = f"{'../' * len(name.parent.parts)}schemas/{schema_name(document.game, document.kind)}"
                data = f"# yaml-language-server: $schema={schema}{SUFFIX}\n".encode() + data
            yield name.as_posix(), data


def _shared_templates(users: Iterable[bytes]) -> dict[str, bytes]:
    """Those that the game's own templates lead to, so that all of its look can be edited."""
    found: dict[str, bytes] = {}
    pending = list(users)
    while pending:
        for mention in _SHARED_TEMPLATE.findall(pending.pop()):
            name = f"templates/{mention.decode()}"
            if name not in found and (INSTALLED / name).is_file():
                found[name] = (INSTALLED / name).read_bytes()
                pending.append(found[name])
    return found


def _editor_files(name: str) -> dict[str, bytes]:
    game = games.find(name)
    paths = {kind: f"schemas/{schema_name(game, kind)}{SUFFIX}" for kind in (GAME, PIECE, *game.kinds)}
    files = {path: schema_text(game, kind).encode() for kind, path in paths.items()}
    # Decks that are added later have no line that names their schema.
    if game.collections:
        later = {f"./{paths[game.collections[0]]}": [f"content/{name}/*/*.yaml"]}
        files[".vscode/settings.json"] = (json.dumps({"yaml.schemas": later}, indent=2) + "\n").encode()
    return files


def _write_new(files: dict[Path, bytes]) -> None:
    # A run that was killed is finished by the next; one that was finished is in the way.
    files = {path: data for path, data in files.items() if not holds(path, data)} or files
    folders = sorted({above for path in files for above in path.parents}, key=lambda path: -len(path.parts))
    taken = [path for path in folders if os.path.lexists(path) and not os.path.isdir(path)]  # noqa: PTH112
    taken += [path for path in files if os.path.lexists(path)]
    if taken:
        raise InputError(messages.IN_THE_WAY.at(Position(str(taken[0]))))
    new_folders = [path for path in folders if not os.path.lexists(path)]
    try:
        with Transaction() as transaction:
            for path, data in files.items():
                transaction.write_to(Destination(path, digest=None), data)
    except BaseException:
        for path, data in files.items():
            if holds(path, data):
                with contextlib.suppress(OSError):
                    path.unlink()
        remove_if_empty(new_folders)
        raise
