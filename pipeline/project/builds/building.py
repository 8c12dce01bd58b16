"""`tablee build`: opens the games, chooses what to print, and delivers all of its files or none."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pipeline.files import inputs
from pipeline.games.choosing import CardRequest
from pipeline.games.editions import language_code
from pipeline.layout.library import Library
from pipeline.layout.words import Words
from pipeline.printing.manifest import ManifestEntry
from pipeline.printing.output_folder import OutputFolder
from pipeline.printing.settings import read_settings
from pipeline.problems import InputError, Language, Problem, has_errors
from pipeline.project.boxes import read_pieces
from pipeline.project.builds.build_request import BuildRequest
from pipeline.project.builds.delivery import Delivery
from pipeline.project.builds.evening import player_names, read_evening
from pipeline.project.builds.job_printer import JobPrinter, Progress
from pipeline.project.builds.reprints import Changes, Reprint
from pipeline.project.editions import open_edition
from pipeline.project.fitting.card_sizes import with_sizes_blamed
from pipeline.project.fitting.causes import without_repeats
from pipeline.project.fitting.jobs import Job
from pipeline.project.report import Report, for_report
from pipeline.project.selection import Target
from pipeline.project.workspace import Workspace

if TYPE_CHECKING:
    from pipeline.project.builds.watching import Watch


@dataclass(frozen=True)
class Build(Report):
    """The files written and the stale ones removed: all of them, or none if there is an error."""

    files: tuple[Path, ...] = ()
    removed: tuple[Path, ...] = ()
    guides: tuple[Path, ...] = ()
    pieces: Mapping[Path, ManifestEntry] = field(default_factory=dict)
    """What was printed, as a manifest says it, by its main file."""
    changes: Mapping[str, Changes] | None = None
    """With `changed_since`: those of each piece that has any, by `GAME/PIECE`."""

    def as_json(self, language: Language = "en") -> dict[str, object]:
        told = super().as_json(language) | {
            "files": [str(path) for path in self.files],
            "removed": [str(path) for path in self.removed],
            "pieces": {str(path): entry for path, entry in self.pieces.items()},
        }
        if self.changes is not None:
            told["changes"] = {stem: asdict(changes) for stem, changes in self.changes.items()}
        return told


@inputs.recording()
def build(
    *targets: Target,
    out: str | Path = "build",
    only: Sequence[str] = (),
    cards: Sequence[str] = (),
    themes: Sequence[str] = (),
    packs: Sequence[str] = (),
    categories: Sequence[str] = (),
    difficulties: Sequence[str | int] = (),
    avoid: Sequence[str | Path] = (),
    prefer: Sequence[str | Path] = (),
    edition: str | None = None,
    evening: int | None = None,
    players: int | Sequence[str] | None = None,
    seed: int | None = None,
    changed_since: str | Path | None = None,
    calibration: bool = False,
    strict: bool = False,
    force: bool = False,
    progress: Progress = lambda name, share: None,
    watch: "Watch | None" = None,
    **options: Any,
) -> Build:
    """Prints games or files: by default all the content, or with `calibration` that sheet alone.

    `edition` is one of the languages in game.yaml.
    `evening` is a number of games, for which one PDF holds all that `players` need: a number, or their names.
    With names, each sheet is printed for one of them.
    `changed_since` is the folder of an earlier build: only the cards that look different are printed.
    `options` are profile, paper, flip, apart, offset_x, offset_y, low_ink, compact, marks, gap, margin, icc,
    ink_limit, pdfx, shop and url.
    `watch` is private: with it, only the pieces that have changed since its last build are printed.
    """
    problems: list[Problem] = []
    reprint = None if changed_since is None else Reprint(Path(changed_since))
    folder = OutputFolder(reprint.destination(Path(out)) if reprint else Path(out), force=force)
    workspace = Workspace.find(targets)
    jobs: list[Job] = []
    try:
        settings = read_settings(folder.path, **options)
        choosing = CardRequest.of(
            packs=packs, categories=categories, difficulties=difficulties, avoid=avoid, prefer=prefer
        )
        asked = BuildRequest(
            only, cards, themes, choosing, read_evening(evening, players, seed, settings), player_names(players)
        )
        opened = open_edition(targets, workspace, edition, problems) if targets or not calibration else []
        boxes, choices = asked.boxes(opened, targets, problems)
        contents = [(box, read_pieces(box, problems)) for box in boxes]
        jobs = asked.jobs(contents, choices, problems)
        due = watch.outdated(boxes, jobs, folder.path) if watch else jobs
        if settings.compact:
            asked.need_whole_games("--compact", boxes)
            due = jobs
        if reprint:
            asked.need_whole_games("--changed-since", boxes)
            due = jobs
            for box, pieces in contents:
                chosen = {job.piece.name for job in jobs if job.box is box} if only or asked.some_cards else None
                reprint.read(box.game.name, box.folder, pieces, chosen)
        library = Library(workspace.template_folders)
        printer = JobPrinter(settings, library, reprint, asked.some_cards, only_checks=has_errors(problems))
        delivery = Delivery(folder, printer, problems)
        with folder.all_or_nothing():
            if asked.evening is None:
                delivery.write_jobs(due, progress)
            else:
                for box, pieces in contents:
                    delivery.write_evening(box, pieces, asked.evening, choices[box.game], progress)
            if has_errors(problems) or (strict and problems):
                raise InputError
            keep_earlier = bool(only) or asked.some_cards or len(due) < len(jobs)
            for box in boxes:
                delivery.write_compact(box)
                delivery.write_game_files(box, choices[box.game].avoided, keep_earlier=keep_earlier)
            if calibration:
                language = language_code(edition or "")
                words = boxes[0].words if boxes else Words.read(workspace.template_folders, language)
                delivery.write_calibration(words)
    except InputError as failure:
        problems = with_sizes_blamed([*problems, *failure.problems], jobs)
        return Build(for_report(without_repeats(problems), strict=strict))
    if watch:
        watch.delivered(delivery.used, library.used)
    return Build(
        for_report(problems),
        tuple(folder.written),
        tuple(folder.removed),
        tuple(delivery.guides),
        delivery.pieces,
        reprint.changes if reprint else None,
    )
