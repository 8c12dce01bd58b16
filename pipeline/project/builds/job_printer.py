"""From jobs to the contents of their files: composed, checked and drawn, on all the cores. Nothing is written here."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from pipeline.files.pool import run_all
from pipeline.games.pieces import Piece
from pipeline.layout.elements.pages import BLEED
from pipeline.layout.library import Library
from pipeline.layout.scene.shape import hexagon_of
from pipeline.printing import manifest
from pipeline.printing.manifest import ManifestEntry
from pipeline.printing.paper import Leaf
from pipeline.printing.pdf.inks import Inks
from pipeline.printing.pdf.recorder import Recorder
from pipeline.printing.preflight import Preflight, Standards
from pipeline.printing.printed_cards import PrintedCards, printed_cards
from pipeline.printing.profiles import OutputFile, PrintOrder, outputs_of
from pipeline.printing.settings import ON_PAPER, PrintSettings
from pipeline.problems import InputError, Problem, has_errors
from pipeline.project.builds.long_runs import FEWEST_CARDS, LongRun
from pipeline.project.builds.reprints import Changes, Reprint
from pipeline.project.fitting.composing import Composer, compose, files_used, seconds_to_compose
from pipeline.project.fitting.jobs import Job

Progress = Callable[[str, float], None]
"""Is told what is being printed, and the share of the build that is done."""

_LAID_OUT_WHOLE = ("cards", "board", "booklet")
"""The layouts that place faces without looking into them."""


class ProgressMeter:
    """Counts the work that is done, in cards."""

    def __init__(self, progress: Progress, pieces: Iterable[Piece]) -> None:
        self._progress = progress
        self._total = sum(len(piece.cards) for piece in pieces)
        self._done = 0.0

    def advance(self, name: str, cards: float) -> None:
        self._done += cards
        self._progress(name, min(self._done / self._total, 1))


@dataclass
class PrintedJob:
    """What came of one job."""

    problems: list[Problem]
    used: set[Path]
    """The templates, pictures and fonts that it read."""
    cards: PrintedCards | None = None
    """What they look like, in a job of a whole game."""
    changes: Changes | None = None
    entry: ManifestEntry | None = None
    """None if there is nothing to print."""
    leaves: Sequence[Leaf] = ()
    """With `--compact`, they wait for those of the other pieces."""
    outputs: Iterable[OutputFile] = ()
    """They may be drawn only as they are read, which may raise `InputError`."""
    failures: Sequence[Problem] = ()
    """What kept the outputs from being drawn beforehand."""


class _Task(NamedTuple):
    """Work that any process can do, on some of a job's cards."""

    stem: str
    cards: int
    run: Callable[[], Any]


@dataclass(frozen=True)
class JobPrinter:
    """`selection`: only some cards were chosen. `only_checks`: there is an error already, so nothing is drawn."""

    settings: PrintSettings
    library: Library
    reprint: Reprint | None
    selection: bool
    only_checks: bool

    def printed(self, jobs: Sequence[Job], progress: Progress) -> Iterator[PrintedJob]:
        """Each job in turn. The cores first share the batches of long runs, and the other jobs for a home printer."""
        meter = ProgressMeter(progress, (job.piece for job in jobs))
        long_runs = [self._long_run(job) for job in jobs]
        tasks = [task for job, run in zip(jobs, long_runs, strict=True) for task in self._tasks(job, run)]
        results = iter(self._shared_out(tasks, jobs, meter))
        for job, run in zip(jobs, long_runs, strict=True):
            if self._is_one_task and not run:
                yield next(results)
                continue
            problems: list[Problem] = []
            with files_used(self.library) as used:
                if run:
                    leaves = run.leaves([next(results) for _ in run.batches], problems)
                else:
                    leaves = self._composed(job, problems, partial(meter.advance, job.stem, self._composing))
            yield self._printed(job, leaves, problems, used, meter)

    def leaves(self, job: Job, problems: list[Problem], meter: ProgressMeter) -> list[Leaf]:
        """One job's leaves, composed and preflighted."""
        if run := self._long_run(job):
            return run.leaves(self._shared_out(self._tasks(job, run), [job], meter), problems)
        return self._composed(job, problems, partial(meter.advance, job.stem, self._composing))

    @property
    def _is_one_task(self) -> bool:
        """Whether a short job is. In the other profiles its pictures use all the cores, and are too many to hold."""
        return self.settings.profile in ON_PAPER and not self.settings.compact

    @property
    def _composing(self) -> float:
        """Its share of the work. Pictures take far longer to draw than cards take to compose."""
        return 0.1 if self.settings.profile in ("png", "tts") else 0.8

    def _long_run(self, job: Job) -> LongRun | None:
        if job.piece.layout != "cards" or len(job.piece.cards) < FEWEST_CARDS or not self._may_record(job):
            return None
        if self.settings.compact:
            # Hexagons nest by their cut line, which a recording no longer has.
            first = Composer(job, self.library).leaves(job.piece.cards[:1], [])
            if any(hexagon_of(leaf.front) for leaf in first):
                return None
        return LongRun(job, self.library, self._standards(job))

    def _may_record(self, job: Job) -> bool:
        """Whether its faces will be painted just as they are, with no need of their items."""
        return self.settings.profile in ON_PAPER and not self.settings.low_ink and job.piece.layout in _LAID_OUT_WHOLE

    def _tasks(self, job: Job, run: LongRun | None) -> list[_Task]:
        if run:
            return [_Task(job.stem, len(cards), partial(run.recorder.record, cards)) for cards in run.batches]
        return [_Task(job.stem, len(job.piece.cards), partial(self._drawn, job))] if self._is_one_task else []

    def _shared_out(self, tasks: Sequence[_Task], jobs: Sequence[Job], meter: ProgressMeter) -> list[Any]:
        def tell(done: int) -> None:
            task = tasks[done - 1]
            meter.advance(task.stem, task.cards * self._composing)

        return run_all([task.run for task in tasks], sum(map(seconds_to_compose, jobs)), tell)

    def _drawn(self, job: Job) -> PrintedJob:
        """A short job from start to finish, as another process can send it back."""
        problems: list[Problem] = []
        with files_used(self.library) as used:
            leaves = self._composed(job, problems)
        if self._may_record(job):
            # Once for the manifest's digests and for each of the files.
            record = cache(Recorder(Inks()).face)
            leaves = [leaf.with_faces(record) for leaf in leaves]
        printed = self._printed(job, leaves, problems, used)
        try:
            return replace(printed, outputs=list(printed.outputs))
        except InputError as failure:
            return replace(printed, outputs=(), failures=failure.problems)

    def _composed(self, job: Job, problems: list[Problem], done: Callable[[], None] = lambda: None) -> list[Leaf]:
        leaves = compose(job, self.library, problems, done)
        problems += Preflight(self._standards(job)).inspect_all(leaves)
        return leaves

    def _standards(self, job: Job) -> Standards:
        separation = self.settings.separation
        cut_by_machine = self.settings.profile in ("press", "png") and job.piece.layout != "cutouts"
        shop = self.settings.shop if job.piece.layout == "cards" else None
        return Standards(separation.demand, separation.limit, BLEED if cut_by_machine else 0, shop)

    def _printed(
        self,
        job: Job,
        leaves: Sequence[Leaf],
        problems: list[Problem],
        used: set[Path],
        meter: ProgressMeter | None = None,
    ) -> PrintedJob:
        printed = PrintedJob(problems, used)
        leaves = [leaf for leaf in leaves if leaf.quantity]
        may_print = not (self.only_checks or has_errors(problems))
        if job.box.whole and may_print:
            printed.cards = printed_cards(leaves)
            if self.reprint:
                printed.changes, job, leaves = self.reprint.compare(job, leaves, printed.cards)
        if not leaves:
            return printed
        printed.entry = self._manifest_entry(job, leaves)
        if self.settings.compact:
            printed.leaves = leaves
        elif may_print:
            printed.outputs = self._outputs(job, leaves, meter)
        return printed

    def _outputs(self, job: Job, leaves: Sequence[Leaf], meter: ProgressMeter | None) -> Iterator[OutputFile]:
        piece = job.piece
        title = f"{job.box.about['title']} · {piece.title}"
        order = PrintOrder(job.stem, title, piece.layout, leaves, piece.node.plain_at("tabletop", ""), job.box.words)
        most_files = 1 + sum(len(leaf.faces) for leaf in leaves)
        for output in outputs_of(order, self.settings):
            yield output
            if meter:
                meter.advance(job.stem, len(piece.cards) * (1 - self._composing) / most_files)

    def _manifest_entry(self, job: Job, leaves: Sequence[Leaf]) -> ManifestEntry:
        piece = job.piece
        kinds: Counter[str] = Counter()
        for card in piece.cards:
            kinds[card.kind] += card.quantity
        entry = manifest.piece_entry(
            leaves,
            self.settings,
            title=piece.title,
            layout=piece.layout,
            kinds=kinds,
            stock=piece.paper,
            assembly=piece.assembly,
            selection=self.selection or self.reprint is not None,
        )
        if job.box.game.collections and piece.layout == "cards":
            entry["ids"] = [card.id for card in piece.cards]
        return entry
