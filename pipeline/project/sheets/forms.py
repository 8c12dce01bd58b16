"""The layouts of a project's forms, `tablee referee keep`, and filled PDF forms as sheets."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pipeline import games
from pipeline.files.atomic import Destination, Transaction
from pipeline.files.node import Node, WholeFile
from pipeline.files.paths import shown
from pipeline.files.text import read_bytes
from pipeline.games.base import SHEET, Game
from pipeline.layout.form import FormLayout, layout_of
from pipeline.problems import InputError, Language, Position, Problem, UsageError, has_errors
from pipeline.project import messages
from pipeline.project.boxes import read_pieces
from pipeline.project.documents import Document, identify
from pipeline.project.editions import open_game
from pipeline.project.fitting.causes import without_repeats
from pipeline.project.pads import Pads
from pipeline.project.report import Report, for_report
from pipeline.project.workspace import Workspace
from pipeline.referee.scan import limits
from pipeline.referee.scan import messages as scan_messages
from pipeline.referee.scan.clerk import Clerk, Transcript
from pipeline.referee.scan.filled import Filled
from pipeline.referee.scan.layouts import Layouts, kept_path, layout_text
from pipeline.referee.scan.open_points import UNREAD
from pipeline.referee.scan.pdf_forms import typed_sheets

if TYPE_CHECKING:
    from pipeline.printing.paper import Leaf

ContentOf = Callable[[Game, list[Problem]], Any]
"""Reads the content that a game's sheets are scored against."""


@dataclass(frozen=True)
class KeptLayouts(Report):
    """The layouts that had not been kept yet."""

    files: tuple[Path, ...]


def current_layouts(workspace: Workspace, game: str, problems: list[Problem]) -> Iterator[FormLayout]:
    """Those of a game's forms as its templates would print them now, in any edition."""
    # Only a form that was never kept needs the typesetter, which is slow to load.
    from pipeline.layout.library import Library
    from pipeline.project.fitting.composing import compose
    from pipeline.project.fitting.jobs import Job

    library = Library(workspace.template_folders)
    for box in open_game(games.find(game), workspace, problems):
        for name, piece in read_pieces(box, problems).items():
            if piece.layout == "forms":
                yield from _layouts_on(compose(Job(box, piece, name), library, problems))


def _layouts_on(leaves: Iterable["Leaf"]) -> Iterator[FormLayout]:
    for leaf in leaves:
        for face in (leaf.front, leaf.back):
            if face and (layout := layout_of(face.items)):
                yield layout


def known_layouts(workspace: Workspace) -> Layouts:
    current = cache(lambda game: list(current_layouts(workspace, game, [])))
    return Layouts(workspace.template_folders, current, lambda: [game.name for game in Pads(workspace).games()])


def keep() -> KeptLayouts:
    """Writes down the layout of each of the project's forms, so that its sheets outlive a redesign."""
    workspace = Workspace.find()
    if workspace.root is None:
        raise UsageError(messages.KEEP_NEEDS_A_PROJECT)
    problems: list[Problem] = []
    files = {}
    for game in (*games.names(), *(own.name for own in Pads(workspace).games())):
        for layout in current_layouts(workspace, game, problems):
            path = kept_path(layout.name, layout.version)
            if not any((folder / path).exists() for folder in workspace.template_folders):
                files[shown(workspace.root / "templates" / path)] = layout_text(layout).encode()
    if has_errors(problems):
        return KeptLayouts(for_report(without_repeats(problems)), ())
    with Transaction() as transaction:
        for path, data in files.items():
            transaction.write_to(Destination(path, digest=None), data)
    return KeptLayouts(for_report(problems), tuple(files))


def of_one_game(sheets: Sequence[Filled], pads: Pads, problems: list[Problem]) -> list[Filled]:
    """The sheets of the game that has most."""
    known = [sheet for sheet in sheets if sheet.piece in pads.game(sheet.game).forms]
    names = [sheet.game for sheet in known]
    game = max(names, key=names.count, default="")
    for sheet in sheets:
        if sheet not in known:
            problems.append(scan_messages.NO_RULES.at(Position(sheet.file), form=sheet.form))
        elif sheet.game != game:
            problems.append(scan_messages.OTHER_GAME.at(Position(sheet.file), found=sheet.game, game=game))
    return [sheet for sheet in known if sheet.game == game]


def transcribed(clerk: Clerk, pads: Pads, content_of: ContentOf) -> Transcript:
    """The clerk's sheets as a whole sheet file."""
    game = pads.game(clerk.sheets[0].game)
    transcript = game.transcribe(clerk, cache(lambda: content_of(game, clerk.problems)))
    open_points = {UNREAD: clerk.open_points} if clerk.open_points else {}
    return transcript._replace(data={"format": 1, "game": game.name, **open_points, **transcript.data})


def load_filled(
    path: Path, workspace: Workspace, pads: Pads, language: Language, content_of: ContentOf, problems: list[Problem]
) -> Document | None:
    """A PDF form that was filled in on a screen, as a sheet."""
    try:
        typed = typed_sheets(read_bytes(path, limits.FILE_BYTES), str(path), known_layouts(workspace), problems)
        if not typed:
            raise InputError(scan_messages.NOTHING_TYPED.at(Position(str(path))))
    except InputError as failure:
        problems.extend(failure.problems)
        return None
    sheets = of_one_game(typed, pads, problems)
    if not sheets:
        return None
    clerk = Clerk(sheets, problems, language)
    if len(sheets) < pads.game(sheets[0].game).forms[sheets[0].piece]:
        clerk.open_points.append(clerk.say(scan_messages.LONE_SHEET))
    sheet = Node.of(transcribed(clerk, pads, content_of).data, WholeFile(str(path)))
    return identify(path, sheet, problems, SHEET, pads)
