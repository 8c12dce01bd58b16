"""How well simulated photos are read: `python -m tools.measures.photos [FIRST_SEED] [SCENES] [damaged]`.

The reader was tuned on seeds below 1000. The manual's figures start at the default one.
"""

import sys
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np

from pipeline.project.sheets.forms import known_layouts
from pipeline.project.workspace import Workspace
from pipeline.referee.scan.gathering import gather
from tests.photos.camera import TWELVE_MEGAPIXELS, photograph
from tests.photos.damage import damaged_at_random
from tests.photos.paper import FOR_A_PERSON, FORMS, LEVEL_CARDS, marked_at_random

FIRST_SEED, SCENES = 20_000, 400
CLEAR = ("tick", "cross", "fill")


def scene(seed, damaged=False):
    """One to four sheets of a form, and their photo; one time in eight, two photos."""
    rng = np.random.default_rng(seed)
    form = FORMS[seed % len(FORMS)]
    tall = form.startswith("le18")
    count = rng.choice([1, 2], p=[0.8, 0.2]) if tall else rng.choice([1, 2, 3, 4], p=[0.55, 0.25, 0.1, 0.1])
    cards = [LEVEL_CARDS[seed % len(LEVEL_CARDS) + 1]] if tall else []
    sheets = [marked_at_random(form, rng, *cards) for _ in range(count)]
    sizes = [(2048, 1536), (2560, 1920), (3264, 2448), TWELVE_MEGAPIXELS][min(count * (1 + tall) - 1, 3) :]
    pictures = [sheet.picture for sheet in sheets]
    if damaged:
        pictures = [damaged_at_random(picture, rng) for picture in pictures]
    shots = 2 if rng.random() < 0.125 else 1
    return sheets, [photograph(pictures, rng, sizes[rng.integers(len(sizes))]) for _ in range(shots)]


def measure(seeds, report=lambda *_: None, damaged=False):
    """Counts of (how a field was marked, what came of it). A sheet that is refused counts as handed to a person."""
    tally, layouts = Counter(), known_layouts(Workspace(None))
    for seed in seeds:
        sheets, photos = scene(seed, damaged)
        problems = []
        with tempfile.TemporaryDirectory() as folder:
            paths = [Path(folder, f"{index}.jpg") for index in range(len(photos))]
            for path, photo in zip(paths, photos, strict=True):
                path.write_bytes(photo)
            read = gather(paths, layouts, problems)
        refusals = [problem.code for problem in problems if problem.severity == "error"]
        tally["photos", "taken"] += len(photos)
        tally["sheets", "photographed twice"] += len(sheets) * (len(photos) - 1)
        tally["sheets", "counted twice"] += max(len(read) - len(sheets), 0)
        if refusals or len(read) != len(sheets):
            report(seed, len(sheets), "sheets,", len(read), "read", refusals)
        for sheet, filled in _paired(sheets, read):
            tally["sheets", "read" if filled else "refused" if refusals else "lost"] += 1
            for name in sheet.boxes:
                kind, outcome = sheet.kinds.get(name, "blank"), _outcome(sheet, filled, name)
                tally[kind, outcome] += 1
                if filled and outcome != ("read" if kind in (*CLEAR, "blank") else "handed over"):
                    report(seed, name, kind, outcome, filled[name])
    return tally


def total(tally, kinds, outcome=None):
    return sum(count for (kind, own), count in tally.items() if kind in kinds and outcome in (None, own))


def misread(tally):
    return sum(count for (_, outcome), count in tally.items() if outcome in ("misread", "lost"))


def _paired(sheets, read):
    """Each reading goes to the sheet that it agrees with most."""
    left, pairs = list(sheets), []
    for filled in read[: len(sheets)]:
        best = max(left, key=lambda sheet: sum(_as_read(filled, n) == sheet.truth.get(n, "") for n in sheet.boxes))
        left = [sheet for sheet in left if sheet is not best]
        pairs.append((best, filled))
    return pairs + [(sheet, None) for sheet in left]


def _as_read(filled, name):
    return FOR_A_PERSON if filled is None or filled[name].doubt else filled[name].value


def _outcome(sheet, filled, name):
    value = _as_read(filled, name)
    return "handed over" if value == FOR_A_PERSON else "read" if value == sheet.truth.get(name, "") else "misread"


def main(first=FIRST_SEED, scenes=SCENES, damaged=False):
    tally = measure(range(first, first + scenes), print, damaged)
    for (kind, outcome), count in sorted(tally.items()):
        print(f"{kind:8} {outcome:20} {count:6}")
    share = total(tally, CLEAR, "read") / total(tally, CLEAR)
    print(f"{share:.2%} of {total(tally, CLEAR)} ticks read; {misread(tally)} fields misread")
    return 0 if (damaged or share >= 0.98) and not misread(tally) else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:3]), damaged="damaged" in sys.argv))
