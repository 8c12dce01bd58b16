"""`tablee referee score`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple

from pipeline.files import inputs
from pipeline.games.base import SHEET, Game
from pipeline.problems import Language, Position, Problem, Severity, has_errors
from pipeline.project import messages
from pipeline.project.boxes import Box, open_box
from pipeline.project.documents import Document, load, names_a_pack
from pipeline.project.pads import Pads
from pipeline.project.report import Report, for_report
from pipeline.project.selection import Target, select
from pipeline.project.workspace import WORKBOOKS, Workspace
from pipeline.referee.result import Block, Result
from pipeline.referee.scan.open_points import scored_so_far

TABLES = (".csv", ".tsv", *WORKBOOKS)
PHOTOS = (".jpg", ".jpeg", ".png", ".heic", ".heif", ".webp", ".tif", ".tiff")


@dataclass(frozen=True)
class Scored(Report):
    """One sheet's result."""

    file: str
    game: str | None
    result: Result

    @property
    def scores(self) -> dict[str, dict[str, object]]:
        return {player: dict(own) for player, own in self.result.scores.items()}

    @property
    def winners(self) -> list[str]:
        """Empty while the game is unfinished, a decision is open, or the sheet has errors."""
        return list(self.result.winners) if self.status == 0 else []

    def as_json(self, language: Language = "en") -> dict[str, object]:
        outcome = {"scores": self.scores, "winners": self.winners, **self.result.details}
        return {"file": self.file, "game": self.game, **super().as_json(language), **outcome}


class _OpenedBox(NamedTuple):
    box: Box
    errors: list[Problem]


class Referee:
    """Scores sheets against one reading of the content: the given decks, or else the game's own."""

    def __init__(self, workspace: Workspace, decks: Sequence[Target] = (), language: Language = "en") -> None:
        self.language = language
        self._workspace = workspace
        self._decks = decks
        if decks:
            # They are read only if a sheet needs them.
            inputs.note(*(selected.path for selected in select(decks, workspace, [])))
        self.pads = Pads(workspace, decks)
        self._boxes: dict[tuple[Game, bool], _OpenedBox] = {}
        self._files: dict[Path, tuple[Document | None, list[Problem]]] = {}
        self._fixed_content: dict[Game, Any] = {}

    def with_content(self, game: Game, content: Any) -> "Referee":
        """One that scores a game's sheets against this content, such as a log's, and not against today's."""
        referee = Referee(self._workspace, self._decks, self.language)
        referee._fixed_content[game] = content
        return referee

    def content(self, game: Game, problems: list[Problem]) -> Any:
        if game in self._fixed_content:
            return self._fixed_content[game]
        return self.box(game, problems).content

    def box(self, game: Game, problems: list[Problem], *, packs: bool = True) -> Box:
        """A game's files and content. Its errors are added to `problems`; its warnings are for its author."""
        if (game, packs) not in self._boxes:
            given, found = self._given_decks
            found = found.copy()
            own = [document for document in given if document.game is game and document.kind != SHEET]
            if not own and game.collections and not has_errors(found):
                own = [document for document in self._load([game.name], found, packs=packs) if document.kind != SHEET]
            box = open_box(game, own, self._workspace, found, whole=False)
            errors = [problem for problem in found if problem.severity is Severity.ERROR]
            self._boxes[game, packs] = _OpenedBox(box, errors)
        box, errors = self._boxes[game, packs]
        problems.extend(errors)
        return box

    def result(self, sheet: Document, problems: list[Problem]) -> Result:
        game = sheet.game
        if spec := game.sheet():
            problems.extend(spec.names_alike(sheet.node))
        if not self._decks and not game.needs_content(sheet.node):
            return _result(sheet, None, problems)
        if self._may_do_without_packs(game):
            # Most sheets name only the box's cards, so packs are read only for one not settled without them.
            found = problems.copy()
            result = _result(sheet, self.box(game, found, packs=False).content, found)
            if all(problem.severity is Severity.WARNING for problem in found):
                problems[:] = found
                return result
        return _result(sheet, self.content(game, problems), problems)

    def _may_do_without_packs(self, game: Game) -> bool:
        """Once the packs are read, only an error in them is a reason to."""
        if not game.collections or self._decks or game in self._fixed_content:
            return False
        return (game, True) not in self._boxes or bool(self._boxes[game, True].errors)

    def score(self, path: Path, *, strict: bool = False) -> Scored:
        problems: list[Problem] = []
        if path.suffix.lower() == ".pdf":
            from pipeline.project.sheets.forms import load_filled

            sheet = load_filled(path, self._workspace, self.pads, self.language, self.content, problems)
        elif path.suffix.lower() in TABLES:
            return self._score_table(path, strict=strict)
        elif path.suffix.lower() in PHOTOS:
            sheet = None
            problems.append(messages.PHOTO_AS_SHEET.at(Position(str(path))))
        else:
            sheet = load(path, problems, SHEET, self.pads)
        result = self.result(sheet, problems) if sheet else Result()
        return Scored(for_report(problems, strict=strict), str(path), sheet.game.name if sheet else None, result)

    def _score_table(self, path: Path, *, strict: bool) -> Scored:
        from pipeline.project.sheets.spreadsheets import load_table, with_table_hints

        problems: list[Problem] = []
        remarks: list[Block] = []
        if (sheet := load_table(path, self.pads, problems, remarks)) is None:
            return Scored(for_report(problems, strict=strict), str(path), None, Result())
        result = self.result(sheet, problems)
        result = replace(result, account=[*result.account, *remarks])
        return Scored(for_report(with_table_hints(problems, sheet), strict=strict), str(path), sheet.game.name, result)

    @cached_property
    def _given_decks(self) -> tuple[list[Document], list[Problem]]:
        problems: list[Problem] = []
        documents = self._load(self._decks, problems) if self._decks else []
        return documents, problems

    def _load(self, targets: Sequence[Target], problems: list[Problem], *, packs: bool = True) -> list[Document]:
        paths = [selected.path for selected in select(targets, self._workspace, problems)]
        documents = (self._read_once(path, problems) for path in paths if packs or not names_a_pack(path))
        return [document for document in documents if document]

    def _read_once(self, path: Path, problems: list[Problem]) -> Document | None:
        if path not in self._files:
            found: list[Problem] = []
            self._files[path] = load(path, found), found
        document, found = self._files[path]
        problems.extend(found)
        return document


def _result(sheet: Document, content: Any, problems: list[Problem]) -> Result:
    return scored_so_far(sheet.node, partial(sheet.game.score, sheet.node, content), problems)


def score(
    *sheets: str | Path, decks: Sequence[Target] = (), strict: bool = False, language: Language = "en"
) -> Iterator[Scored]:
    """The result of each sheet, in order."""
    referee = Referee(Workspace.find(), decks, language)
    return (referee.score(Path(sheet), strict=strict) for sheet in sheets)
