"""Puts a build in its output folder: the files of each job, then each game's guide, saved object and manifest."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pipeline.files import inputs
from pipeline.games.choosing import EVENING, Choice, EveningRequest
from pipeline.games.pieces import Piece
from pipeline.layout.words import Words
from pipeline.printing import manifest
from pipeline.printing.compact import ALL, CompactPiece, compact_outputs
from pipeline.printing.guide import CALIBRATION, GUIDE, calibration_pdf, guide_pdf
from pipeline.printing.manifest import ManifestEntry
from pipeline.printing.output_folder import OutputFolder
from pipeline.printing.paper import Leaf
from pipeline.printing.printed_cards import PrintedCards
from pipeline.printing.printed_ids import MANIFEST, ids_of
from pipeline.printing.profiles import OutputFile
from pipeline.printing.tabletop import saved_object_json
from pipeline.problems import InputError, Position, Problem, has_errors
from pipeline.project import messages
from pipeline.project.boxes import Box
from pipeline.project.builds.evening import drawn_evening, evening_outputs, is_evening
from pipeline.project.builds.job_printer import JobPrinter, PrintedJob, Progress, ProgressMeter
from pipeline.project.documents import PIECE
from pipeline.project.fitting.jobs import Job


@dataclass
class _BoxOutput:
    """What a build has printed of one box, by the names of its pieces."""

    entries: dict[str, ManifestEntry] = field(default_factory=dict)
    faces: dict[str, PrintedCards] = field(default_factory=dict)
    saved_objects: dict[str, bytes] = field(default_factory=dict)
    parts: list[CompactPiece] = field(default_factory=list)
    """Those that wait to share their sheets."""


class Delivery:
    """A build under way. Every job is checked, even after an error, but nothing more is then written."""

    def __init__(self, folder: OutputFolder, printer: JobPrinter, problems: list[Problem]) -> None:
        self.pieces: dict[Path, ManifestEntry] = {}
        """What was printed, by its main file."""
        self.guides: list[Path] = []
        self.used: dict[str, set[Path]] = {}
        """The templates, pictures and fonts that each job read, by its stem."""
        self._folder, self._printer, self._problems = folder, printer, problems
        self._settings, self._library = printer.settings, printer.library
        self._boxes: dict[str, _BoxOutput] = {}

    def write_jobs(self, jobs: Sequence[Job], progress: Progress) -> None:
        failures: list[Problem] = []
        for job, printed in zip(jobs, self._printer.printed(jobs, progress), strict=True):
            self._problems += printed.problems
            self.used[job.stem] = printed.used
            inputs.note(*printed.used)
            if printed.cards is not None:
                self._of(job.box).faces[job.piece.name] = printed.cards
            if self._printer.reprint and printed.changes is not None:
                self._printer.reprint.note(job.stem, printed.changes)
            if printed.entry is not None:
                try:
                    self._write_job(job, printed, printed.entry)
                except InputError as failure:
                    failures += failure.problems
        self._problems += failures

    def write_evening(
        self, box: Box, pieces: Mapping[str, Piece], request: EveningRequest, choice: Choice, progress: Progress
    ) -> None:
        if has_errors(self._problems):
            return
        evening = drawn_evening(box, pieces, request, choice, self._problems)
        stem = f"{box.folder}/{EVENING}"
        meter = ProgressMeter(progress, [evening.leaflet, *evening.parts])

        def leaves_of(piece: Piece) -> list[Leaf]:
            return self._printer.leaves(Job(box, piece, stem), self._problems, meter)

        entry, outputs = evening_outputs(
            evening, stem, box.about["title"], self._settings, leaves_of, box.words.language
        )
        inputs.note(*self._library.used)
        if not has_errors(self._problems):
            self._write_bundle(box, stem, outputs, entry)
            self._of(box).entries[evening.leaflet.name] = entry

    def write_compact(self, box: Box) -> None:
        """Writes the pieces that were set aside to share their sheets."""
        parts = self._of(box).parts
        if not parts:
            return
        whole: ManifestEntry = {"files": [], "count": sum(part.entry["count"] for part in parts)}
        outputs = compact_outputs(parts, box.folder, box.about["title"], self._settings, box.words)
        self._write_bundle(box, f"{box.folder}/{ALL}", outputs, whole)
        whole["parts"] = {part.name: part.entry for part in parts}
        for part in parts:
            part.entry["files"] = whole["files"]

    def write_game_files(self, box: Box, avoided: Sequence[str], *, keep_earlier: bool) -> None:
        """Writes a game's manifest and guide, for the pieces just printed and perhaps those already there."""
        game, title, new = box.folder, box.about["title"], self._of(box)
        if not (box.whole and (new.entries or new.faces)):
            return
        earlier, earlier_faces = manifest.earlier_contents(self._folder, game)
        for name, entry in new.entries.items():
            if replaced := ids_of(earlier.get(name)).intersection(avoided):
                entry["earlier_ids"] = sorted(replaced)
        kept = self._kept(box, earlier, keep_earlier=keep_earlier)
        entries = _in_order(box, kept | new.entries)
        faces = {name: cards for name, cards in earlier_faces.items() if name in kept} | new.faces
        self._folder.supersede(f"{game}/{file}" for entry in earlier.values() for file in entry["files"])
        self._folder.supersede([f"{game}/{GUIDE}", f"{game}/{game}.json"])
        self._folder.keep(f"{game}/{file}" for entry in kept.values() for file in entry["files"])
        files = {}
        if guided := {name: entry for name, entry in entries.items() if not is_evening(entry)}:
            files[GUIDE] = guide_pdf(game, title, guided, self._settings, self._library, box.words)
        if on_tabletop := [name for name, entry in entries.items() if entry["profile"] == "tts"]:
            files[f"{game}.json"] = self._saved_object(box, on_tabletop)
        files[MANIFEST] = manifest.manifest_json(box.game.name, title, entries, list(files), faces)
        for name, data in files.items():
            self._write(f"{game}/{name}", data, box.given[0].node.position)
        if new.entries:
            start = f"{EVENING}.pdf" if any(map(is_evening, new.entries.values())) else GUIDE
            self.guides.append(self._folder.path / game / start)

    def write_calibration(self, words: Words) -> None:
        self._write(CALIBRATION, calibration_pdf(self._settings, self._library, words), Position("--calibration"))

    def _of(self, box: Box) -> _BoxOutput:
        return self._boxes.setdefault(box.folder, _BoxOutput())

    def _write(self, name: str, data: bytes, source: Position) -> None:
        self._folder.claim(name, source)
        self._folder.write(name, data)

    def _write_job(self, job: Job, printed: PrintedJob, entry: ManifestEntry) -> None:
        box, piece = job.box, job.piece
        if box.whole and f"{piece.name}.pdf" == GUIDE:
            raise InputError(messages.NAME_TAKEN.at(piece.node[PIECE].position, name=piece.name))
        source = (piece.node if box.whole else piece.cards[0].node).position
        main_file = f"{job.stem}.pdf"
        if not self._settings.compact:
            self._folder.claim(main_file, source)
        if has_errors(self._problems):
            return
        if printed.failures:
            raise InputError(*printed.failures)
        self._folder.supersede(self._folder.files_of(job.stem))
        self._of(box).entries[piece.name] = entry
        if self._settings.compact:
            self._of(box).parts.append(CompactPiece(piece.name, printed.leaves, entry))
            return
        self.pieces[self._folder.path / main_file] = entry
        for output in printed.outputs:
            self._problems += output.warnings
            entry |= output.facts
            if box.whole and output.name.endswith(".json"):
                # A game has one saved object for all its pieces, which is written last.
                self._of(box).saved_objects[piece.name] = output.data
                continue
            if output.name != main_file:
                self._folder.claim(output.name, source)
            self._folder.write(output.name, output.data)
            entry["files"].append(output.name.partition("/")[2] if box.whole else output.name)

    def _write_bundle(self, box: Box, stem: str, outputs: Iterable[OutputFile], entry: ManifestEntry) -> None:
        """Writes the files that several pieces share, and completes their entry."""
        for output in outputs:
            self._write(output.name, output.data, box.given[0].node.position)
            entry |= output.facts
            entry["files"].append(output.name.partition("/")[2])
        self._folder.supersede(self._folder.files_of(stem))
        self.pieces[self._folder.path / f"{stem}.pdf"] = entry

    def _kept(self, box: Box, earlier: Mapping[str, ManifestEntry], *, keep_earlier: bool) -> dict[str, ManifestEntry]:
        """The pieces of an earlier build that stay beside the new ones."""
        new = self._of(box)
        # Pieces that shared a file go when it is written again.
        written = {file for entry in new.entries.values() for file in entry["files"][:1]}
        kept = {}
        for name, entry in earlier.items():
            is_replaced = name in new.entries or name in new.faces or not written.isdisjoint(entry["files"])
            # An evening is no piece of the box, so a build of the whole box does not make it stale.
            if (keep_earlier or is_evening(entry)) and not is_replaced:
                kept[name] = entry
        return manifest.still_there(kept, self._folder, box.folder)

    def _saved_object(self, box: Box, pieces: Sequence[str]) -> bytes:
        """One file for Tabletop Simulator, with these pieces: as just printed, or else as that file had them."""
        earlier = self._folder.own(f"{box.folder}/{box.folder}.json") or b"{}"
        objects = []
        for name in pieces:
            saved = json.loads(self._of(box).saved_objects.get(name, earlier))
            objects += [state for state in saved.get("ObjectStates", ()) if state["GMNotes"] == f"{box.folder}/{name}"]
        return saved_object_json(box.about["title"], objects)


def _in_order(box: Box, entries: Mapping[str, ManifestEntry]) -> dict[str, ManifestEntry]:
    """That of the inventory, then that of the definitions."""
    defined = (document.node.plain_at(PIECE) for document in box.documents.get(PIECE, ()))
    return {name: entries[name] for name in (*box.about["inventory"], *defined, *entries) if name in entries}
