"""A long run of cards for a home printer: composed, checked and recorded in batches, which the cores share."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from pipeline.games.cards import Card
from pipeline.layout.library import Library
from pipeline.layout.scene import Face
from pipeline.printing.paper import Leaf
from pipeline.printing.pdf.inks import Inks
from pipeline.printing.pdf.recorder import RecordedGroup, Recorder
from pipeline.printing.preflight import Preflight, Standards
from pipeline.problems import Problem
from pipeline.project.fitting.composing import Composer, files_used
from pipeline.project.fitting.jobs import Job

_BATCH = 6
FEWEST_CARDS = 4 * _BATCH + 1


class RecordedBatch(NamedTuple):
    """`codes_met` are those of preflight's warnings."""

    leaves: list[Leaf]
    problems: list[Problem]
    codes_met: set[str]
    used: set[Path]


class LongRun:
    """A job in `batches`, which its `recorder` can do in any process."""

    def __init__(self, job: Job, library: Library, standards: Standards) -> None:
        self._job, self._library, self._standards = job, library, standards
        self.recorder = _BatchRecorder(job, library, standards)
        batches = list(self.recorder.composer.batches(_BATCH))
        # The first batch compiles the templates and reads the art, which forked workers then inherit.
        self._first = [self.recorder.record(cards) for cards in batches[:1]]
        self.batches = batches[1:]

    def leaves(self, recorded: Sequence[RecordedBatch], problems: list[Problem]) -> list[Leaf]:
        """The job's leaves, with their preflight done. The library is told which files they read."""
        batches = [*self._first, *recorded]
        self._library.used.update(path for batch in batches for path in batch.used)
        problems.extend(problem for batch in batches for problem in batch.problems)
        problems.extend(self._warnings(batches))
        alike: dict[object, Face] = {}
        return [leaf.with_faces(partial(_first_alike, alike)) for batch in batches for leaf in batch.leaves]

    def _warnings(self, batches: Sequence[RecordedBatch]) -> list[Problem]:
        """The card that one names must not depend on which worker met it first, so they are sought again in order."""
        preflight, composer = Preflight(self._standards), Composer(self._job, self._library)
        last_met = {code: rank for rank, batch in enumerate(batches) for code in batch.codes_met}

        def until_nothing_is_left_to_tell() -> Iterator[Leaf]:
            for rank, cards in enumerate(composer.batches(_BATCH)):
                if not any(rank <= last and preflight.would_tell(code) for code, last in last_met.items()):
                    return
                yield from composer.leaves(cards, [])

        return preflight.inspect_all(until_nothing_is_left_to_tell())


class _BatchRecorder:
    """Composes, inspects and records batches of one job's cards. Another process makes its own."""

    def __init__(self, job: Job, library: Library, standards: Standards) -> None:
        self._job, self._library, self._standards = job, library, standards
        self.composer = Composer(job, library)
        self._preflight = Preflight(standards)
        self._recorder = Recorder(Inks())

    def __reduce__(self) -> tuple[object, ...]:
        return _BatchRecorder, (self._job, self._library, self._standards)

    def record(self, cards: Sequence[Card]) -> RecordedBatch:
        problems: list[Problem] = []
        with files_used(self._library) as used:
            leaves = self.composer.leaves(cards, problems)
        self._preflight.inspect_all(leaves)
        # Neighbouring cards often have the very same back.
        record = cache(self._recorder.face)
        recorded = [leaf.with_faces(record) for leaf in leaves]
        return RecordedBatch(recorded, problems, self._preflight.codes_met, used)


def _first_alike(seen: dict[object, Face], face: Face) -> Face:
    """One object for all the faces that look the same, so that the file stores them once."""
    if not face.items or not isinstance(face.items[0], RecordedGroup):
        return face
    return seen.setdefault((face.trim, face.bleed, *face.items[0].recording.steps), face)
