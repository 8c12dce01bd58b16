"""Opens games in the edition that a build asks for, or in all of theirs to validate them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

from pipeline.files.yaml_read import read_yaml
from pipeline.games.base import SHEET, Game
from pipeline.games.editions import USUAL_LANGUAGE, Edition, language_code
from pipeline.games.messages import SHARED_WORDS_UNTRANSLATED
from pipeline.problems import InputError, Problem, UsageError, did_you_mean, has_errors
from pipeline.project import messages
from pipeline.project.boxes import Box, Loader, gather, open_box
from pipeline.project.documents import GAME, Document, load
from pipeline.project.edition_files import read_edition, unread_editions
from pipeline.project.selection import Target
from pipeline.project.workspace import INSTALLED, Workspace, game_file


def open_edition(
    targets: Sequence[Target], workspace: Workspace, asked: str | None, problems: list[Problem], load: Loader = load
) -> list[Box]:
    """Each game in that language, or else in its own; but a deck named by itself prints in the language that it says.

    With no target, games that lack the edition are passed over. Raises `UsageError` for an unknown one.
    """
    found: list[Problem] = []
    games = _gathered(targets, workspace, found, load)
    if asked is None:
        games = [replace(files, takes_any_deck=files.whole) for files in games]
        wanted = [(files, code) for files in games for code in files.languages_implied()]
    else:
        code = language_code(asked)
        games = [replace(files, asked=code) for files in games]
        wanted = [(files, code) for files in games if code in files.languages]
        lacking = [files for files in games if code not in files.languages]
        if lacking and (targets or not wanted):
            if has_errors(found):
                raise InputError(*found)
            offer = did_you_mean(asked, lacking[0].languages)
            raise UsageError(messages.UNKNOWN_EDITION(name=asked, game=lacking[0].game.name, offer=offer))
    printed = {str(document.path) for files, code in wanted for document in files.of_edition(code)}
    left_out = {str(document.path) for files in games for document in files.given} - printed
    problems += [problem for problem in found if problem.position.file not in left_out]
    for files, code in wanted:
        if not files.of_edition(code):
            problems.append(messages.NONE_IN_EDITION.at(files.given[0].node.position, language=code))
    return [files.open(code, problems) for files, code in wanted if files.of_edition(code)]


def open_every_edition(targets: Sequence[Target], workspace: Workspace, problems: list[Problem]) -> list[Box]:
    """A box for each language in which the targets print something."""
    games = _gathered(targets, workspace, problems)
    return [files.open(code, problems) for files in games for code in files.languages if files.of_edition(code)]


def open_game(game: Game, workspace: Workspace, problems: list[Problem]) -> list[Box]:
    """A game's own pieces, without its decks, in each of its languages."""
    files = _GameFiles(game, (), True, workspace, load)
    return [files.open(code, problems) for code in files.languages]


def _gathered(
    targets: Sequence[Target], workspace: Workspace, problems: list[Problem], load: Loader = load
) -> list["_GameFiles"]:
    return [_GameFiles(*found, workspace, load) for found in gather(targets, workspace, problems, load)]


def _shared_words_missing(box: Box) -> Iterator[Problem]:
    """One warning for them all, since they are a hundred and are copied at once."""
    words = box.words
    count = len(words.fallback.keys() - words.known.keys())
    if count and words.expected_at and words.language.partition("-")[0] != "en":
        paths = [INSTALLED / "templates" / folder / "words.en.yaml" for folder in ("common", box.game.name)]
        files = [str(path) for path in paths if path.is_file()]
        yield SHARED_WORDS_UNTRANSLATED.at(words.expected_at, language=words.language, count=count, files=files)


@dataclass(frozen=True)
class _GameFiles:
    """The files of one game that the user gave, in all their languages."""

    game: Game
    given: Sequence[Document]
    whole: bool
    workspace: Workspace
    load: Loader
    asked: str = ""
    """The language of a deck from outside the project's content that says none."""
    takes_any_deck: bool = False
    """A deck from outside goes with the game's own language, whatever it says: it was named to be printed."""

    @cached_property
    def _about(self) -> Path | None:
        given = [document.path for document in self.given if document.kind == GAME]
        return next(filter(None, [*given, *map(game_file, self.workspace.game_folders(self.game.name))]), None)

    @cached_property
    def _original(self) -> Edition:
        return Edition.original(read_yaml(self._about, []) if self._about else None)

    @property
    def languages(self) -> tuple[str, ...]:
        return self._original.languages or (USUAL_LANGUAGE,)

    def languages_implied(self) -> list[str]:
        if self.whole:
            return [self.languages[0]]
        return list(dict.fromkeys(self._language_said(document) or self.languages[0] for document in self.given))

    def of_edition(self, code: str) -> list[Document]:
        """Definitions serve every edition, and a deck only that of its language."""
        own = self.languages[0]
        return [
            document
            for document in self.given
            if document.kind not in (SHEET, *self.game.collections) or (self._language_said(document) or own) == code
        ]

    def open(self, code: str, problems: list[Problem]) -> Box:
        given = self.of_edition(code)
        if self.whole and self._about and code == self.languages[0]:
            problems += unread_editions(self._original, self._about.parent)
        if code == self.languages[0] or self._about is None:
            return open_box(self.game, given, self.workspace, problems, whole=self.whole, load=self.load)
        edition = read_edition(self._original, self._about.parent, code, self.game.kinds, problems)
        translated = partial(self.load, edition=edition)
        found: list[Problem] = []
        given = [
            document if document.kind in self.game.collections else translated(document.path, found) or document
            for document in given
        ]
        problems += [problem for problem in found if problem not in problems]
        box = open_box(self.game, given, self.workspace, problems, whole=self.whole, load=translated, edition=edition)
        problems += edition.unused
        if self.whole:
            problems += _shared_words_missing(box)
        return box

    def _language_said(self, document: Document) -> str:
        """That of a deck, if the game has such an edition. Any other deck goes with the game's own language."""
        if document.kind not in self.game.collections:
            return ""
        said = language_code(document.node.plain_at("language", ""))
        if said and self.takes_any_deck and self._is_from_outside(document):
            return ""
        if not said and self.asked and self._is_from_outside(document):
            return self.asked
        return next((code for code in (said, said.partition("-")[0]) if code in self.languages), "")

    def _is_from_outside(self, document: Document) -> bool:
        path = document.path.resolve()
        return not any(path.is_relative_to(folder) for folder in self._own_folders)

    @cached_property
    def _own_folders(self) -> list[Path]:
        folders = [self.workspace.content_folder, *([self._about.parent] if self._about else [])]
        return [folder.resolve() for folder in folders]
