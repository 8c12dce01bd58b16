"""For `build --watch` and the preview: which files have been saved, and which pieces and cards that changes."""

import os
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path
from typing import Any

from pipeline.games.cards import Card
from pipeline.layout.scene.font_file import SUFFIXES
from pipeline.layout.scene.fonts import font_at
from pipeline.project.boxes import Box
from pipeline.project.documents import PIECE
from pipeline.project.edition_files import edition_files
from pipeline.project.fitting.jobs import Job
from pipeline.project.selection import Target, select
from pipeline.project.workspace import Workspace, yaml_files

PAUSE = 0.1
"""Seconds between two looks. Looking works on any system and any kind of disk, where notifications do not."""
_SETTLING = 0.03
_MOST_LOOKS = 20
_FILE_OPTIONS = ("icc", "shop")
Stamp = tuple[int, ...]


def stamp(path: Path) -> Stamp:
    """What differs once a file has been saved; nothing, if it is not there."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def named_files(box: Box) -> Iterator[tuple[str, Path]]:
    """The tables and schemas that a box's pieces name, each with its piece."""
    for document in box.documents.get(PIECE, ()):
        for key in ("table", "schema"):
            if isinstance(name := document.node.plain_at(key), str):
                yield document.node.plain_at(PIECE, ""), document.path.parent / name.replace("\\", "/")


class Watcher:
    """Notices saves in the targets' files, the templates folders, and whatever the boxes last read draw on."""

    def __init__(self, targets: Sequence[Target], workspace: Workspace, others: Iterable[Path] = ()) -> None:
        self._targets, self._workspace = targets, workspace
        self._named = set(others)
        self._games: set[str] = set()
        self._stamps = self._look()

    def follow(self, boxes: Iterable[Box]) -> None:
        for box in boxes:
            self._games.add(box.game.name)
            self._named.update(path for _, path in named_files(box))
        # A file that was already watched keeps its old stamp, or a save made meanwhile would be missed.
        self._stamps = _stamps_of(self._drawn_on()) | self._stamps

    def changes(self) -> set[Path]:
        """The files saved, added or removed since the last call, once an editor has finished writing them."""
        now = self._look()
        if now == self._stamps:
            return set()
        for _ in range(_MOST_LOOKS):
            time.sleep(_SETTLING)
            before, now = now, self._look()
            if now == before:
                break
        changed = {path for path, _ in now.items() ^ self._stamps.items()}
        self._stamps = now
        if any(path.suffix.lower() in SUFFIXES for path in changed):
            font_at.cache_clear()
        return changed

    def template_files(self, changed: Iterable[Path]) -> set[Path]:
        """The changed files as `Library.used` has them, with those that they hide or uncover in a later folder."""
        folders = self._workspace.template_folders
        names = {path.relative_to(folder) for path in changed for folder in folders if path.is_relative_to(folder)}
        return {Path(os.path.realpath(folder / name)) for name in names for folder in folders}

    def _look(self) -> dict[Path, Stamp]:
        content = (selected.path for selected in select(self._targets, self._workspace, []))
        templates = (path for folder in self._workspace.template_folders for path in _files_under(folder))
        return _stamps_of([*content, *self._drawn_on(), *templates])

    def _drawn_on(self) -> set[Path]:
        folders = (folder for game in self._games for folder in self._workspace.game_folders(game))
        return self._named | {
            path for folder in folders for path in (*yaml_files(folder, deep=False), *edition_files(folder))
        }


def _stamps_of(paths: Iterable[Path]) -> dict[Path, Stamp]:
    """The stamps of those that are there."""
    stamps = {path: stamp(path) for path in paths}
    return {path: found for path, found in stamps.items() if found}


def _files_under(folder: Path) -> Iterator[Path]:
    """Without hidden files and editors' leftovers."""
    for base, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        yield from (Path(base, name) for name in files if name[0] not in ".~#" and not name.endswith("~"))


# Fingerprints: short names for what templates are given, which change exactly when that does


def digest(*values: object) -> str:
    return blake2b(repr(values).encode(errors="replace"), digest_size=12).hexdigest()


def surroundings_fingerprint(job: Job) -> str:
    """What all the cards of a job see."""
    box, piece = job.box, job.piece
    figures = box.game.figures(box.content, box.words)
    return digest(box.about, box.brand.skin, box.words, figures, piece.title, piece.data, str(box.fault))


def card_fingerprint(job: Job, card: Card) -> str:
    styles = [getattr(value, "spans", None) for value in card.fields.values()]
    return digest(card.id, card.fields, styles, card.quantity, card.kind, card.credit, job.piece.templates(card))


@dataclass(frozen=True, slots=True)
class _Printed:
    """What a piece's files were made from."""

    fingerprint: str
    used: frozenset[Path]


class Watch:
    """Remembers what is in the output folder, so that `build` leaves alone the pieces that have not changed."""

    def __init__(self, targets: Sequence[Target], **options: Any) -> None:
        self._option_files = {Path(options[name]) for name in _FILE_OPTIONS if options.get(name)}
        self._watcher = Watcher(targets, Workspace.find(targets), self._option_files)
        self._printed: dict[str, _Printed] = {}
        self._delivered: set[str] = set()
        self._now: dict[str, str] = {}

    def saves(self) -> Iterator[set[Path]]:
        """Waits for each next save, and gives its files."""
        while True:
            time.sleep(PAUSE)
            if changed := self._watcher.changes():
                templates = self._watcher.template_files(changed)
                if changed & self._option_files:
                    self._printed.clear()
                read = templates | {path.resolve() for path in changed}
                self._printed = {stem: printed for stem, printed in self._printed.items() if not printed.used & read}
                yield changed

    def outdated(self, boxes: Sequence[Box], jobs: Sequence[Job], out: Path) -> list[Job]:
        """The jobs to print. If a piece has gone, all of them: that is how the manifest and the guide forget it."""
        self._watcher.follow(boxes)
        self._now = {job.stem: _job_fingerprint(job) for job in jobs}
        if self._delivered - self._now.keys():
            return list(jobs)
        return [
            job
            for job in jobs
            if job.stem not in self._printed
            or self._printed[job.stem].fingerprint != self._now[job.stem]
            or not (out / f"{job.stem}.pdf").is_file()
        ]

    def delivered(self, used_by_stem: Mapping[str, set[Path]], used_by_guides: set[Path]) -> None:
        """Notes the templates, pictures and fonts that a build read. Any piece brings the guides up to date."""
        self._delivered = set(self._now)
        for stem, used in used_by_stem.items():
            self._printed[stem] = _Printed(self._now[stem], frozenset(used | used_by_guides))


def _job_fingerprint(job: Job) -> str:
    definition = {key: node.plain() for key, node in job.piece.node.entries() if key != "cards"}
    cards = [card_fingerprint(job, card) for card in job.piece.cards]
    return digest(surroundings_fingerprint(job), definition, cards)
