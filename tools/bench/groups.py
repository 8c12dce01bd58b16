"""What is measured. Each group yields rows of (label, value, unit, target)."""

import contextlib
import shutil
import sys
from pathlib import Path
from statistics import median

from tools.bench import inputs
from tools.bench.inputs import EXAMPLES, ROOT
from tools.bench.measure import Command, tablee
from tools.bench.night import night
from tools.bench.preview import preview
from tools.bench.scanning import scan, scanning

HERE = Path(__file__).parent
OUT = ("--out", "out")
DECK = ("--deck", EXAMPLES / "deck.yaml")
QUESTION = ("--theme", "Noms", "--text", "Qui est là ?", "--answer", "Moi", "--wrong=Toi", "--wrong=Lui", "--wrong=Eux")
AGAINST_TYPST = (
    # The design, its cards, the runs of each program, and the targets for time and for memory.
    ("illustrated", 300, 5, 0.7, None),
    ("illustrated", 3000, 2, 0.4, 0.25),
    ("plain", 300, 5, 1.0, None),
    ("plain", 3000, 3, 0.7, 0.25),
)


def timed(label, command, seconds, megabytes=None, runs=5):
    yield label, command.median_seconds(runs), "s", seconds
    if megabytes:
        yield f"{label}, memory", command.megabytes(), "MB", megabytes


def ratio(command, other, runs):
    """They run in turn, since the machine's speed drifts."""
    return median(command.seconds() / other.seconds() for _ in range(runs))


def start():
    yield from timed("`--help`", tablee("--help"), 0.15, runs=11)


def validate():
    quiz = ROOT / "content" / "place"
    bank = ("deck", "validate", *(quiz / round_ for round_ in inputs.BOX))
    yield from timed("Validate the bank's 2,040 questions", tablee(*bank), 1, runs=11)
    yield from timed("The same, with its packs", tablee(*bank, quiz / "packs"), None)
    yield from timed("Validate all three boxes", tablee("deck", "validate"), None)


def build():
    cards = tablee("build", "place", "--only", "qualifs", "--only", "compet", "--only", "defi", *OUT)
    yield from timed("Print the 300 quiz cards", cards, 3, 200)
    pieces = [f"--only={name}" for name in ("board", "characters", "compet-sheet", "defi-sheet", "rules", "box")]
    original, english = tablee("build", "place", *pieces, *OUT), tablee("build", "place", "--edition", "en", *OUT)
    yield from timed("Print the quiz's English edition, which has no cards", english, None, runs=3)
    yield "The same, against those pieces in French", ratio(english, original, 7), "×", 1.15
    tablee("init", "jam").seconds()
    original, english = (tablee("build", "jam", *edition, *OUT) for edition in ((), ("--edition", "en")))
    yield "The starter's English edition, against its French", ratio(english, original, 7), "×", 1.15
    yield from timed("Print the three boxes", tablee("build", *OUT), 10, 400, runs=3)
    tablee("build", "--out", "first").seconds()
    whole, again = tablee("build", *OUT), tablee("build", "--changed-since", "first", "--out", "second")
    yield "`--changed-since` on the three boxes, against a full build", ratio(again, whole, 3), "×", 1
    images = tablee("build", inputs.defi_deck(50), "--profile", "png", *OUT)
    both = images.median_seconds(3)
    yield "Render 100 faces as PNG", both, "s", None
    if shutil.which("taskset"):
        alone = Command(("taskset", "-c", "0", *images.arguments)).median_seconds(3)
        yield "The same, all cores against one", both / alone, "×", None


def typst():
    for design, cards, runs, time_target, memory_target in AGAINST_TYPST:
        # The folder of a design is a project, whose templates come before the installed ones.
        shutil.copytree(HERE / "designs" / design, design, dirs_exist_ok=True)
        shutil.copy(ROOT / "templates" / "place" / "art" / "defi.svg", design)
        with contextlib.chdir(design):
            deck = inputs.bare_defi_deck(cards)
            yield from against_typst(f"{cards:,} {design} cards against Typst", deck, runs, time_target, memory_target)


def against_typst(label, deck, runs, time_target, memory_target):
    ours = tablee("build", deck, *OUT)
    theirs = Command((sys.executable, HERE / "typst_peer.py", deck, "out/typst.pdf"))
    # Weighing comes first, so that neither program is timed while its files are cold.
    our_peak, their_peak = ours.megabytes(), theirs.megabytes()
    pairs = [(ours.seconds(), theirs.seconds()) for _ in range(runs)]
    our_time, their_time = (median(times) for times in zip(*pairs, strict=True))
    yield f"{label}, time ({our_time:.2f} s to {their_time:.2f} s)", median(a / b for a, b in pairs), "×", time_target
    yield f"{label}, memory ({our_peak:.0f} MB to {their_peak:.0f} MB)", our_peak / their_peak, "×", memory_target


def referee():
    yield from timed("Score one sheet", tablee("referee", "score", EXAMPLES / "place.yaml", *DECK), 0.5)
    yield from timed("Score 1,000 sheets", tablee("referee", "score", *inputs.sheets(1000), *DECK), 5, runs=3)
    season = tablee("referee", "standings", *inputs.sheets(1000), *DECK, "--pdf", "out/standings.pdf")
    yield from timed("Rank 1,000 sheets, and print the standings", season, 5, runs=3)
    yield from timed("Simulate 1,000 games of `le18`, level 3", tablee("simulate", "le18", "--level", "3"), 60, runs=1)


def authoring():
    importing = tablee("deck", "import", inputs.table(20_000), "--round", "defi", "--out", "out/deck.yaml")
    yield from timed("Import 20,000 questions", importing, 10, 500, runs=3)
    deck = shutil.copy("out/deck.yaml", "deck.yaml")
    yield from timed("Validate them", tablee("deck", "validate", deck), 10, 500, runs=3)


def scale():
    commands = {
        "`deck validate`, 2,040 questions": lambda n: tablee("deck", "validate", inputs.bank(n)),
        "`deck stats`, 2,040 questions": lambda n: tablee("deck", "stats", inputs.bank(n)),
        "`deck export`, 2,040 questions": lambda n: tablee("deck", "export", inputs.bank(n), "--out", "out/bank.xlsx"),
        "`deck import`, 2,040 questions": lambda n: tablee(
            "deck", "import", inputs.table(2040 * n), "--round", "defi", "--out", "out/deck.yaml"
        ),
        "`deck add`, 2,040 questions": lambda n: tablee(
            "deck", "add", f"out/defi-{340 * n}.yaml", *QUESTION, edits=inputs.defi_deck(340 * n)
        ),
        "`preview` until all is checked, 300 cards": lambda n: Command(
            (sys.executable, HERE / "visit.py", inputs.bank(n))
        ),
        "`build`, 300 cards": lambda n: tablee("build", inputs.bank(n), *OUT),
        "`referee score`, 100 sheets": lambda n: tablee("referee", "score", *inputs.sheets(100 * n), *DECK),
        "`referee scan`, 1 photo": scanning,
        "`referee play`, an evening of 3 games": lambda n: tablee(
            "referee", "play", "place", "--players", ",".join(inputs.PLAYERS), *OUT, stdin=inputs.evening(3 * n)
        ),
        "`simulate`, 100 games": lambda n: tablee("simulate", "le18", "--games", 100 * n),
    }
    for label, command in commands.items():
        usual, large = ((sized.median_seconds(3), sized.megabytes()) for sized in map(command, (1, 10)))
        yield f"Ten times {label}: time", large[0] / usual[0], "×", 12
        yield f"Ten times {label}: memory", large[1] / usual[1], "×", 12


GROUPS = {
    group.__name__: group for group in (start, validate, build, typst, referee, scan, authoring, preview, night, scale)
}
