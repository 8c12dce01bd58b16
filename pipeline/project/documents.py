"""Reads a file, finds its game and kind, and conforms it to their schema."""

import re
from dataclasses import dataclass
from pathlib import Path

from pipeline import games
from pipeline.files import limits
from pipeline.files import messages as file_messages
from pipeline.files.node import Node
from pipeline.files.schema import Schema, packaged_schema
from pipeline.files.spelling import keyword, unaccented
from pipeline.files.text import read_text
from pipeline.files.yaml_read import read_yaml
from pipeline.games import pieces
from pipeline.games.base import SHEET, Game
from pipeline.games.editions import Edition
from pipeline.games.pad.own_game import OwnGame
from pipeline.problems import InputError, Problem, did_you_mean
from pipeline.project import messages
from pipeline.project.brand_files import BRAND, may_be_a_brand, read_brand_file
from pipeline.project.edition_files import FOLDER as EDITIONS
from pipeline.project.edition_files import GAME_KEYS, find_edition, keep_own_language, may_be_a_translation
from pipeline.project.pads import Pads
from pipeline.project.workspace import Workspace

GAME, PIECE = "game", "piece"
_KIND_LINE = re.compile(r"^(?:kind|pi[eè]ce)\s*:", re.I | re.M)
_PACK_LINE = re.compile(r"^pack *: +[\"']?\w", re.I | re.M)


@dataclass(frozen=True, slots=True)
class Document:
    """A file that belongs to a game. Parts of its node may be invalid."""

    path: Path
    game: Game
    kind: str
    node: Node


def load(
    path: Path,
    problems: list[Problem],
    kind: str | None = None,
    pads: Pads | None = None,
    edition: Edition | None = None,
) -> Document | None:
    """A YAML file as a document of the kind that it says, or of the given one; by default, in its own language."""
    node = read_yaml(path, problems)
    return None if node is None else identify(path, node, problems, kind, pads, edition)


def identify(
    path: Path,
    node: Node,
    problems: list[Problem],
    kind: str | None = None,
    pads: Pads | None = None,
    edition: Edition | None = None,
) -> Document | None:
    """As `load`, from a node that is already read."""
    try:
        if path.stem == BRAND and path.parent.name in games.names() and may_be_a_brand(node):
            raise InputError(messages.BRAND_IN_CONTENT.at(node.position, game=path.parent.name))
        if may_be_a_translation(node) and (path.parent.name == EDITIONS or not (_game_line(node) or "kind" in node)):
            raise InputError(messages.EDITION_MISPLACED.at(node.position))
        game = _game_of(node)
        if SHEET not in game.kinds and _may_be_a_sheet(node):
            game = (pads or Pads(Workspace.find([path]))).game(game.name, folder=path.parent)
        own_kind = _kind_of(node, game, assumed=kind)
        if kind and own_kind != kind and ("cards" in node or "kind" in node):
            raise InputError(messages.WRONG_KIND.at(node.position, found=own_kind, wanted=kind))
        if (kind or own_kind) == SHEET and node.size() > limits.SHEET_VALUES:
            raise InputError(file_messages.TOO_MANY_VALUES.at(node.position, limit=limits.SHEET_VALUES))
        if (kind or own_kind) not in (SHEET, *game.collections):
            _translate(Document(path, game, kind or own_kind, node), edition)
        schema_of(game, kind or own_kind).conform(node, problems)
    except InputError as failure:
        problems.extend(failure.problems)
        return None
    return Document(path, game, kind or own_kind, node)


def game_title(game: str, workspace: Workspace, language: str = "") -> str:
    """The title in a game's brand or its `game.yaml`, in that language if it has such an edition; or else its id."""
    for folder in workspace.game_folders(game):
        for path in folder.glob("game.y*ml"):
            edition = find_edition(game, language, workspace, [])
            if about := load(path, [], GAME, edition=edition):
                brand = read_brand_file(about.game, workspace, edition, [])
                return str((brand and brand.plain_at("title")) or about.node.plain_at("title", game))
    return game


def says_its_kind(path: Path) -> bool:
    """Whether a file has a `kind` or `piece` line, which can be told even if it is not valid YAML."""
    try:
        return bool(_KIND_LINE.search(read_text(path).text))
    except InputError:
        return True


def names_a_pack(path: Path) -> bool:
    """Whether a file has a `pack` line, which is far quicker to tell than to read it."""
    try:
        return bool(_PACK_LINE.search(read_text(path).text))
    except InputError:
        return False


def schema_of(game: Game, kind: str) -> Schema:
    return packaged_schema(pieces.__file__, kind) if kind in (GAME, PIECE) else game.schema(kind)


def _translate(document: Document, edition: Edition | None) -> None:
    """This comes before the schema, which then checks the translations as it does the rest."""
    node = document.node
    if edition is None:
        if document.kind == GAME:
            Edition.original(node).translate(node)
        else:
            keep_own_language(node, document.path, document.game.name)
    elif document.kind == PIECE:
        edition.translate_piece(node)
    elif document.kind == GAME:
        edition.translate(node, Node({key: edition.file[key] for key in GAME_KEYS if key in edition.file}, node.origin))
    else:
        edition.translate(node, edition.file.get(document.kind))


def _text_at(node: Node, name: str) -> Node | None:
    """The text under a key, however the key is spelt: no schema has respelt it yet."""
    for key, child in node.entries():
        if keyword(key) == name and isinstance(child.value, str):
            return child
    return None


def _game_line(node: Node) -> Node | None:
    return _text_at(node, "game") or _text_at(node, "jeu")


def _game_of(node: Node) -> Game:
    if not isinstance(node.value, dict):
        raise InputError(messages.NOT_OURS.at(node.position))
    named = _game_line(node)
    if named is None or not named.value.strip():
        if "properties" in node or "$schema" in node:
            raise InputError(messages.MISNAMED_SCHEMA.at(node.position))
        # The schema will ask for the missing line, along with everything else that is wrong.
        keys = {keyword(key) for key in node.value} - {"format"}
        for game in map(games.find, games.names()):
            for kind in game.collections:
                if len(keys & game.schema(kind).definition["properties"].keys()) > 1:
                    return game
        raise InputError(messages.NO_GAME.at((named or node).key_position, games=games.names()))
    named.value = games.named(named.value) or unaccented(named.value)
    return games.find(named.value)


def _may_be_a_sheet(node: Node) -> bool:
    named_kind = _text_at(node, "kind")
    return keyword(named_kind.value) == SHEET if named_kind else not _text_at(node, PIECE)


def _kind_of(node: Node, game: Game, assumed: str | None) -> str:
    if type(game) is OwnGame and _may_be_a_sheet(node):
        named = _game_line(node) or node
        raise InputError(
            messages.UNKNOWN_GAME.at(named.position, game=game.name, offer=did_you_mean(game.name, games.names()))
        )
    named_kind = _text_at(node, "kind")
    if named_kind is None:
        return PIECE if _text_at(node, PIECE) else game.kind_of(node) or GAME
    kinds = (GAME, PIECE, *game.kinds)
    if keyword(named_kind.value) not in kinds:
        found, offer = file_messages.QUOTED(text=named_kind.value), did_you_mean(named_kind.value, kinds)
        raise InputError(file_messages.UNKNOWN_VALUE.at(named_kind.position, name="kind", found=found, offer=offer))
    return keyword(named_kind.value)
