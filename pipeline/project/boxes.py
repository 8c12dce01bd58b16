"""Gathers files into boxes: for each game, its content and its pieces."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from pipeline.files.node import Node
from pipeline.files.paths import project_around
from pipeline.files.spelling import keyword
from pipeline.games.base import SHEET, Game
from pipeline.games.editions import Edition, changed_holes, unknown_names
from pipeline.games.icon_marks import misspelt_marks
from pipeline.games.messages import PIECE_MISSPELT
from pipeline.games.pieces import Piece, check_inventory, read_piece
from pipeline.games.written_cards import FieldsUsed, written_cards
from pipeline.layout.words import Words, words_in
from pipeline.problems import InputError, Position, Problem, Severity, closest, has_errors
from pipeline.project import messages
from pipeline.project.brand_files import read_brand_file
from pipeline.project.documents import GAME, PIECE, Document, load, says_its_kind
from pipeline.project.edition_files import GAME_KEYS, read_edition_file
from pipeline.project.selection import Target, select
from pipeline.project.template_fields import fields_used
from pipeline.project.workspace import Workspace, yaml_files

if TYPE_CHECKING:
    from pipeline.games.brand import Brand


class Loader(Protocol):
    """`documents.load`, or what stands for it."""

    def __call__(self, path: Path, problems: list[Problem], *, edition: Edition | None = None) -> Document | None: ...


@dataclass(frozen=True)
class Box:
    """One game's files: those `given` by the user, and those of its folder that they need beside them."""

    game: Game
    given: Sequence[Document]
    documents: Mapping[str, Sequence[Document]]
    content: Any
    workspace: Workspace
    whole: bool
    """The game itself was asked for, and not just some of its files."""
    errors: Sequence[Problem]
    """Those met in reading files, up to its own."""
    edition: Edition
    words: Words

    @property
    def folder(self) -> str:
        """Its name in the output folder."""
        return self.game.name + self.suffix

    @property
    def suffix(self) -> str:
        return f"-{self.edition.code}" if self.edition.is_translation else ""

    def worded(self, piece: Piece) -> Piece:
        """A piece that the game defines by itself, whose title, paper and assembly are the names of fixed words."""
        say = self.words.say
        return replace(piece, title=say(piece.title), paper=say(piece.paper), assembly=say(piece.assembly))

    @cached_property
    def foundations(self) -> list[Document]:
        """The files that any template may draw on: game.yaml, and the game's figures and the like."""
        return [document for kind in (GAME, *self._single_kinds) for document in self.documents.get(kind, ())]

    @cached_property
    def lacking(self) -> Problem | None:
        """The error for a missing foundation. Some pieces need none, so it is told only when one does."""
        for kind in (*self._needed_kinds, GAME):
            if kind not in self.documents:
                files = [document.path for found in self.documents.values() for document in found]
                here = Position(str(files[0].parent) if files else self.game.name)
                return messages.LACKS_KIND.at(here, game=self.game.name, kind=kind)
        return None

    @cached_property
    def fault(self) -> Problem | None:
        """The error that keeps templates from the game's data, if one does."""
        foundations = {str(document.path) for document in self.foundations}
        loaded = {str(document.path) for found in self.documents.values() for document in found}
        for error in self.errors:
            file = error.position.file
            # A file that could not be read at all may be the one that is lacking.
            if file in foundations or (self.lacking and file not in loaded and says_its_kind(Path(file))):
                return error
        return self.lacking if any(kind not in self.documents for kind in self._needed_kinds) else None

    @property
    def _single_kinds(self) -> list[str]:
        return [kind for kind in self.game.kinds if kind not in (SHEET, *self.game.collections)]

    @property
    def _needed_kinds(self) -> list[str]:
        return [kind for kind in self._single_kinds if kind not in self.game.optional]

    @property
    def about(self) -> Mapping[str, Any]:
        """What templates see as `game`."""
        return self.brand.about

    @property
    def brand(self) -> "Brand":
        return self._branding[0]

    @property
    def brand_problems(self) -> Sequence[Problem]:
        """They stop the printing, but not a game."""
        return self._branding[1]

    @cached_property
    def _branding(self) -> tuple["Brand", list[Problem]]:
        from pipeline.layout.library import Library

        problems: list[Problem] = []
        file = read_brand_file(self.game, self.workspace, self.edition, problems)
        library = Library(self.workspace.template_folders)
        return self.game.brand(file, self._as_written(), self.words, self.content, library, problems), problems

    def _as_written(self) -> dict[str, Any]:
        name = self.game.name
        about: dict[str, Any] = {"game": name, "title": name, "data": {}, "inventory": {}}
        about.update(tagline="", players="", age="", duration="")
        for document in self.documents.get(GAME, ()):
            if document.node.valid:
                about.update(document.node.plain())
                break
        return about


def open_boxes(
    targets: Sequence[Target], workspace: Workspace, problems: list[Problem], load: Loader = load
) -> list[Box]:
    """A box for each game that the targets hold files of, in its own language but with all its decks."""
    return [
        open_box(game, given, workspace, problems, whole=whole, load=load)
        for game, given, whole in gather(targets, workspace, problems, load)
    ]


def gather(
    targets: Sequence[Target], workspace: Workspace, problems: list[Problem], load: Loader = load
) -> list[tuple[Game, list[Document], bool]]:
    """Each game with the targets' files that are its own, and whether all of it was asked for."""
    by_game: dict[Game, list[Document]] = {}
    whole: set[Game] = set()
    loaded = [(selected, load(selected.path, problems)) for selected in select(targets, workspace, problems)]
    misfiled = _misfiled([document for _, document in loaded if document], problems)
    for selected, document in loaded:
        if document and document.path not in misfiled:
            by_game.setdefault(document.game, []).append(document)
            if selected.as_box or document.kind == GAME:
                whole.add(document.game)
    return [(game, given, game in whole) for game, given in by_game.items()]


def open_box(
    game: Game,
    given: Sequence[Document],
    workspace: Workspace,
    problems: list[Problem],
    *,
    whole: bool,
    load: Loader = load,
    edition: Edition | None = None,
) -> Box:
    """A game's box: the given files, and those of its folder that none of them replaces."""
    unique: dict[tuple[str, str], Document] = {}
    for document in given:
        first = unique.setdefault(_role(document), document)
        if first is not document:
            what = " ".join(_role(document)).strip()
            problems.append(messages.DEFINED_TWICE.at(document.node.position, what=what, other=str(first.path)))
    for other, found in _files_of_game_folder(game, given, workspace, load):
        if other is not None:
            if _role(other) in unique:
                continue
            unique[_role(other)] = other
        # The user did not ask about this file, so its warnings alone are not worth telling.
        if has_errors(found):
            problems += found
    documents: dict[str, list[Document]] = {}
    for document in unique.values():
        documents.setdefault(document.kind, []).append(document)
    nodes = {kind: [document.node for document in found] for kind, found in documents.items() if kind != SHEET}
    content = game.read_to_print(nodes, workspace.font_letters, problems)
    about = next(iter(documents.get(GAME, ())), None)
    edition = edition or Edition.original(about.node if about else None)
    words = _words(game, about, edition, workspace, problems)
    errors = [problem for problem in problems if problem.severity is Severity.ERROR]
    return Box(game, given, documents, content, workspace, whole, errors, edition, words)


def _words(
    game: Game, about: Document | None, edition: Edition, workspace: Workspace, problems: list[Problem]
) -> Words:
    """A game may reword the templates in its own language too, but only a translation can lack words."""
    file = edition.file
    if about and edition.languages and not edition.is_translation:
        file = read_edition_file(about.path.parent, edition.code, game.kinds, problems)
    own = file.get("words") or Node({}, file.origin)
    expected_at = own.key_position if edition.expects_translations else None
    try:
        words = Words.read(workspace.template_folders, edition.language, game.name, words_in(own), expected_at)
    except InputError as failure:
        problems += failure.problems
        return Words(edition.language)
    problems += changed_holes(own, words)
    return words


def read_pieces(box: Box, problems: list[Problem]) -> dict[str, Piece]:
    """The box's pieces in the order of its inventory, which is checked if the user gave it."""
    made = box.game.cards(box.content, box.words)
    definitions = box.documents.get(PIECE, ())
    used = partial(fields_used, folders=box.workspace.template_folders)
    undefined = _undefined_pieces(box)
    icons = box.about["data"].get("icons")
    marks = list(icons) if isinstance(icons, dict) else []
    pieces = {}
    for definition in definitions:
        node, folder = definition.node, definition.path.parent
        if not node.valid:
            continue
        name = node[PIECE].value
        if name not in box.about["inventory"] and (meant := closest(name, undefined)):
            problems.append(PIECE_MISSPELT.at(node[PIECE].position, piece=name, meant=meant))
        elif box.whole or name in made or definition in box.given:
            own = written_cards(node, folder, project_around(folder), used, problems, box.edition)
            pieces[name] = read_piece(node, own, made.get(name), problems)
            if marks and not box.edition.is_translation:
                problems += misspelt_marks(own, marks)
            if box.edition.is_translation and (box.whole or definition in box.given) and not has_errors(problems):
                problems += _untranslated(box.edition, pieces[name], own, used)
    all_read = len(pieces) == len(definitions)
    for node in box.game.default_pieces(box.content):
        name = node[PIECE].value
        if all(definition.node.plain_at(PIECE) != name for definition in definitions):
            pieces[name] = box.worded(read_piece(node, node.elements("cards"), None, problems))
    open_ended = frozenset(made if box.game.collections else ())
    for document in box.given:
        if box.edition.is_translation:
            # The inventory counts the original, whose decks a translation does not share.
            problems += _untranslated_in_game(box, document, list(pieces) if all_read else None)
        elif document.kind == GAME and document.node.valid and all_read and not has_errors(problems):
            found: list[Problem] = []
            check_inventory(document.node, pieces, open_ended, found)
            problems += [box.fault] if found and box.fault else found
    problems += box.edition.changed_marks(marks)
    problems += box.brand_problems
    return {name: box.brand.applied_to(pieces[name]) for name in (*box.about["inventory"], *pieces) if name in pieces}


def _untranslated(edition: Edition, piece: Piece, cards: Sequence[Node], used: FieldsUsed) -> Iterator[Problem]:
    printed = used(name for card in piece.cards for name in piece.templates(card) if name)
    yield from edition.untranslated_keys(piece.node, ("title", "paper", "assembly", "data"))
    yield from edition.untranslated_cards(piece.name, cards, lambda key: keyword(key) in printed)


def _untranslated_in_game(box: Box, document: Document, pieces: Sequence[str] | None) -> Iterator[Problem]:
    """A game may keep its title in any language."""
    if not box.edition.expects_translations:
        return
    if document.kind == GAME:
        yield from box.edition.untranslated_keys(document.node, [key for key in GAME_KEYS if key != "title"])
        if pieces is not None:
            yield from unknown_names(box.edition.file.entries("pieces"), pieces)
    elif document.kind not in (PIECE, *box.game.collections):
        yield from box.edition.untranslated_texts(document.node, box.game.printed_keys)


def _undefined_pieces(box: Box) -> list[str]:
    """The pieces that the inventory lists and nothing defines, if the user gave the inventory."""
    if all(document.kind != GAME for document in box.given):
        return []
    nodes = [*(document.node for document in box.documents.get(PIECE, ())), *box.game.default_pieces(box.content)]
    defined = [node.plain_at(PIECE) for node in nodes]
    return [name for name in box.about["inventory"] if name not in defined]


def _misfiled(documents: Sequence[Document], problems: list[Problem]) -> set[Path]:
    """The files with a slip in their `game` line, which would start a game of their own and leave a hole in theirs."""
    pieces = [document for document in documents if document.kind == PIECE]
    meant: dict[Path, tuple[Document, Game]] = {}
    for about in documents:
        if about.kind != GAME:
            continue
        defined = {piece.node.plain_at(PIECE) for piece in pieces if piece.game.name == about.game.name}
        missing = set(about.node.plain_at("inventory", {})) - defined
        for piece in pieces:
            if piece.path.parent == about.path.parent and piece.node.plain_at(PIECE) in missing:
                # If no piece agrees with game.yaml, the slip is in game.yaml.
                wrong, right = (piece, about) if defined else (about, piece)
                meant[wrong.path] = wrong, right.game
    for document, game in meant.values():
        here = (document.node.get("game") or document.node).position
        problems.append(messages.OTHER_GAME_MEANT.at(here, found=document.game.name, game=game.name))
    return set(meant)


def _files_of_game_folder(
    game: Game, given: Sequence[Document], workspace: Workspace, load: Loader
) -> Iterator[tuple[Document | None, list[Problem]]]:
    """The files at the top of a game's folder that say their kind, with their problems. Decks and sheets do not."""
    taken = {os.path.realpath(document.path) for document in given}
    for folder in workspace.game_folders(game.name):
        for path in yaml_files(folder, deep=False):
            if os.path.realpath(path) not in taken and says_its_kind(path):
                found: list[Problem] = []
                other = load(path, found)
                if other is None or other.game.name == game.name:
                    yield other, found


def _role(document: Document) -> tuple[str, str]:
    """What a file stands for in its box, which no other file may."""
    if document.kind in (SHEET, *document.game.collections):
        return document.kind, str(document.path)
    if document.kind == PIECE:
        return PIECE, document.node.plain_at(PIECE, str(document.path))
    return document.kind, ""
