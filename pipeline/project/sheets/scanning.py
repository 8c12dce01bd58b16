"""`tablee referee scan`."""

import contextlib
import math
import os
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from pipeline import games
from pipeline.files.atomic import Destination, Transaction
from pipeline.files.text import SourceText, read_text
from pipeline.files.yaml_read import parse_yaml
from pipeline.files.yaml_write import dump
from pipeline.games.base import SHEET
from pipeline.problems import InputError, Language, Position, Problem, Severity, UsageError, has_errors
from pipeline.project import messages
from pipeline.project.documents import Document, identify
from pipeline.project.report import Report, for_report
from pipeline.project.selection import Target
from pipeline.project.sheets.forms import known_layouts, of_one_game, transcribed
from pipeline.project.sheets.scoring import PHOTOS, Referee, Scored
from pipeline.project.workspace import YAML, Workspace, natural_order
from pipeline.referee.scan import messages as scan_messages
from pipeline.referee.scan.adding import with_added
from pipeline.referee.scan.clerk import Annotation, Clerk, EarlierGame, Transcript
from pipeline.referee.scan.gathering import gather
from pipeline.referee.scan.handwriting import recogniser
from pipeline.referee.scan.output import ScanFolder, annotated, is_stamped
from pipeline.referee.scan.prompts import GoBack, Person

_EVENING = 12 * 3600
"""Seconds for which a game's players are taken to be still at the table."""
_SUFFIXES = (*PHOTOS, ".pdf", ".jfif")
_OTHER_PICTURES = (".avif", ".bmp", ".dng", ".gif", ".jp2", ".jxl", ".pbm", ".pgm", ".pnm", ".ppm", ".zip")


@dataclass(frozen=True)
class Scanned(Report):
    """Its problems are those of reading. Those of the game are in `scored`, which is None if nothing was written."""

    scored: Scored | None = None
    copies: tuple[Path, ...] = ()
    """The annotated copy of each sheet."""

    def as_json(self, language: Language = "en") -> dict[str, object]:
        return {
            **super().as_json(language),
            "file": self.scored.file if self.scored else None,
            "copies": [str(path) for path in self.copies],
            "result": self.scored.as_json(language) if self.scored else None,
        }


def scan(
    *files: str | Path,
    out: str | Path,
    decks: Sequence[Target] = (),
    given: Mapping[str, Sequence[str]] | None = None,
    person: Person | None = None,
    language: Language = "en",
    force: bool = False,
    add: bool = False,
    ask_names: bool = False,
    before_asking: Callable[[Sequence[Problem]], None] | None = None,
) -> Scanned:
    """Gathers one game's photos, scans and filled forms into a sheet file. With no `person`, doubts stay open.

    With `add` they join the game that is in that file. With `ask_names`, none is taken from an earlier game.
    """
    out = Path(out)
    if out.suffix.lower() not in YAML:
        raise UsageError(messages.SCAN_WRITES_YAML)
    workspace = Workspace.find()
    problems: list[Problem] = []
    referee = Referee(workspace, decks, language)
    try:
        begun = _sheet_in(read_text(out), referee) if add else None
        destination = Destination.claim(out, overwrite=force or add)
    except InputError as failure:
        return Scanned(failure.problems)
    sheets = of_one_game(gather(_paths(files, problems), known_layouts(workspace), problems), referee.pads, problems)
    if not sheets:
        if not has_errors(problems):
            problems.append(scan_messages.ALL_BLANK.at(Position(str(files[0] if files else out))))
        return Scanned(for_report(problems))
    game = games.find(sheets[0].game)
    for option, values in {**(given or {}), "deck": decks}.items():
        if values and option not in game.scan_options:
            problems.append(scan_messages.UNUSED_OPTION.at(Position(sheets[0].file), option=option, game=game.name))
    if begun and begun.game.name != game.name:
        mixed = scan_messages.OTHER_GAME.at(Position(sheets[0].file), found=game.name, game=begun.game.name)
        return Scanned(for_report([*problems, mixed]))
    folder = ScanFolder.beside(out, force and not add)
    clerk = Clerk(sheets, problems, language, given or {}, person, folder, recogniser())
    if begun:
        clerk.begun = begun.node.plain()
    if not ask_names:
        clerk.earlier = cache(partial(_earlier_game, out, game.name, referee))
    _leave_errors_open(clerk)
    if before_asking:
        before_asking(for_report(problems))
    try:
        clerk, transcript = _take_down(clerk, referee)
        if add:
            _add_to(out, transcript, referee)
        else:
            destination.write(dump(transcript.data).encode())
        scored = referee.score(out)
        copies = _write_copies(clerk, list(transcript.notes(scored.result)), folder)
    except InputError as failure:
        return Scanned(for_report([*problems, *failure.problems]))
    folder.remove_leftovers()
    return Scanned(for_report([*problems, *filter(is_unread, scored.problems)]), scored, copies)


def is_unread(problem: Problem) -> bool:
    return problem.code.startswith(scan_messages.OPEN_POINT.code)


def _paths(files: Sequence[str | Path], problems: list[Problem]) -> Iterator[Path]:
    """A folder stands for the pictures and PDF files in it, but for those that an earlier scan made."""
    for path in map(Path, files):
        if not os.path.isdir(path):  # noqa: PTH112
            yield path
            continue
        inside = [file for file in path.glob("[!.]*") if _is_to_scan(file)]
        if skipped := sorted(file.name for file in path.glob("[!.]*") if _may_hold_a_sheet(file)):
            problems.append(scan_messages.FILES_SKIPPED.at(Position(str(path)), files=skipped))
        if not inside:
            problems.append(scan_messages.NO_PHOTOS.at(Position(str(path))))
        yield from sorted(inside, key=natural_order)


def _is_to_scan(file: Path) -> bool:
    return file.suffix.lower() in _SUFFIXES and not is_stamped(file)


def _may_hold_a_sheet(entry: Path) -> bool:
    """A picture of a kind that is not read, or a folder of photos."""
    if os.path.isdir(entry):  # noqa: PTH112
        return any(map(_is_to_scan, entry.glob("[!.]*")))
    return entry.suffix.lower() in _OTHER_PICTURES


def _leave_errors_open(clerk: Clerk) -> None:
    """A file that could not be read may hold a sheet of this game."""
    for problem in clerk.problems:
        if problem.severity is Severity.ERROR and problem.code != scan_messages.OTHER_GAME.code:
            clerk.open_points.append(clerk.say(scan_messages.ABOUT(about=problem.position.file, why=problem.message)))


def _take_down(first: Clerk, referee: Referee) -> tuple[Clerk, Transcript]:
    """Going back a prompt starts again with one reply fewer, since each reply may change what is asked next."""
    while True:
        clerk = replace(first, answers={}, players={}, open_points=first.open_points.copy())
        try:
            return clerk, transcribed(clerk, referee.pads, referee.content)
        except GoBack:
            del first.replies[-1:]


def _sheet_in(source: SourceText, referee: Referee) -> Document:
    """Raises `InputError` unless the file is a game's sheet. What is wrong within it is for the scoring to report."""
    problems: list[Problem] = []
    sheet = identify(Path(source.name), parse_yaml(source, []), problems, SHEET, referee.pads)
    if sheet is None:
        raise InputError(*problems)
    return sheet


def _add_to(out: Path, transcript: Transcript, referee: Referee) -> None:
    """To the file as it is now, since somebody may have changed it while the questions were asked."""
    source = read_text(out)
    text = with_added(source, _sheet_in(source, referee).node, transcript)
    _sheet_in(replace(source, text=text), referee)
    Destination.edit(out, source.saved).write(source.encoded(text))


def _earlier_game(out: Path, game: str, referee: Referee) -> EarlierGame | None:
    """The last sheet file of this game that was written beside `out`, this evening and before it."""
    now = time.time()
    until = _written_at(out) or math.inf
    beside = {path: _written_at(path) for path in out.parent.glob("[!.]*") if path.suffix.lower() in YAML}
    recent = [path for path, when in beside.items() if now - _EVENING < when < until]
    for path in sorted(recent, key=beside.__getitem__, reverse=True):
        with contextlib.suppress(InputError):
            sheet = _sheet_in(read_text(path), referee)
            if sheet.game.name == game:
                scored = referee.score(path)
                return EarlierGame(str(path), sheet.node.plain(), replace(scored.result, winners=scored.winners))
    return None


def _written_at(path: Path) -> float:
    """0 unless it is a plain file."""
    with contextlib.suppress(OSError):
        if path.is_file():
            return path.stat().st_mtime
    return 0


def _write_copies(clerk: Clerk, notes: Sequence[Annotation], folder: ScanFolder) -> tuple[Path, ...]:
    paths = [folder.file(f"{clerk.number(sheet)} {clerk.players[sheet]}", ".jpg") for sheet in clerk.sheets]
    with Transaction() as transaction:
        for path, sheet in zip(paths, clerk.sheets, strict=True):
            transaction.write(path, annotated(sheet, clerk, [note for note in notes if note.sheet is sheet]))
    return tuple(paths)
