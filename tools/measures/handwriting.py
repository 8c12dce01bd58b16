"""How well real handwriting is judged and read: `python -m tools.measures.handwriting FOLDER [tuning]`.

The folder holds a labels.tsv. Its source pages are dealt into two halves: the recogniser's limits were set on one,
and the manual's figures come from the other.
"""

import csv
import random
import string
import sys
from collections import Counter
from pathlib import Path

from PIL import Image

from pipeline.files.spelling import keyword
from pipeline.referee.scan.handwriting import WrittenLine

KINDS = ("number", "word", "line")
CARDS = 5
"""How many made-up questions each crop answers, in each case."""


def labels(folder, tuning):
    with (folder / "labels.tsv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    pages = sorted({row["source page"] for row in rows})[0 if tuning else 1 :: 2]
    return [row for row in rows if row["source page"] in pages and row["kind"] in KINDS]


def questions(text, strangers, rng):
    """(the case, the choices with the right one first), for a crop that says this text."""
    for _ in range(CARDS):
        others = rng.sample(strangers, 4)
        yield "the answer", [text, *others[:3]]
        yield "a wrong choice", [others[0], text, *others[1:3]]
        yield "none of the choices", others
        for case, alphabet in (("one digit off", string.digits), ("one letter off", string.ascii_lowercase)):
            if places := [place for place, letter in enumerate(text) if letter in alphabet]:
                place = rng.choice(places)
                near = text[:place] + rng.choice(alphabet.replace(text[place], "")) + text[place + 1 :]
                yield case, [near, *others[:3]]


def measure(folder, kinds=KINDS, tuning=False):
    """Counts of (kind, what the crop says, whether it was proposed as right), and of (kind, "read", whether well)."""
    tally, rng, rows = Counter(), random.Random(0), labels(folder, tuning)
    for row in rows:
        kind, text = row["kind"], row["text"]
        if kind not in kinds:
            continue
        with Image.open(folder / row["file"]) as crop:
            line = WrittenLine(crop)
        tally[kind, "read", keyword(line.text) == keyword(text)] += 1
        strangers = [one["text"] for one in rows if one["kind"] == kind and keyword(one["text"]) != keyword(text)]
        for case, choices in questions(text, strangers, rng):
            tally[kind, case, line.likeliest(choices) == choices[0]] += 1
    return tally


def main(folder, tuning):
    tally = measure(folder, tuning=tuning)
    for kind, case in sorted({key[:2] for key in tally}):
        count, total = tally[kind, case, True], tally[kind, case, True] + tally[kind, case, False]
        outcome = "read freely and well" if case == "read" else f"proposed as right when it is {case}"
        print(f"{kind:7} {count:4} of {total:4} ({count / total:4.0%}) {outcome}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), "tuning" in sys.argv[2:])
