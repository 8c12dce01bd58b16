"""The benchmark's files, written into the current folder."""

import csv
import shutil
from functools import cache
from itertools import count, islice
from pathlib import Path
from random import Random

from pipeline.project.play.playing import LiveGames
from pipeline.referee.play.typed import written
from pipeline.referee.rules import Setup
from tests.decks import dealt, own_questions, real_questions, write

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "tests" / "examples"
BOX = {"qualifs": 240, "compet": 1260, "defi": 540}
PLAYERS = ("Ana", "Bob", "Chloé", "Zoé")


@cache
def _known():
    shared = ROOT.parent / "shared"
    return (real_questions(shared) if shared.is_dir() else []) + own_questions()


def questions(wanted):
    """Distinct questions: the public bank if it is there, then ours, then both again with a number before each."""
    rounds = ({**one, "text": f"{lap}. {one['text']}" if lap else one["text"]} for lap in count() for one in _known())
    return list(islice(rounds, wanted))


def defi_deck(cards):
    return write(f"defi-{cards}.yaml", dealt(questions(6 * cards), "defi"))


def bare_defi_deck(cards):
    """With no notes or accepted answers, which Typst's templates do not print."""
    bare = [{key: one[key] for key in ("theme", "text", "answer", "wrong")} for one in questions(6 * cards)]
    return write(f"defi-{cards}.yaml", dealt(bare, "defi"))


def bank(boxes):
    """A folder with the three rounds in the box's proportions."""
    remaining = iter(questions(boxes * sum(BOX.values())))
    for round_, size in BOX.items():
        write(f"bank-{boxes}/{round_}.yaml", dealt(list(islice(remaining, boxes * size)), round_, round_[0].upper()))
    return f"bank-{boxes}"


def table(rows):
    path = Path(f"table-{rows}.csv")
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, delimiter=";")
        writer.writerow(["Thème", "Question", "Réponse", "Faux 1", "Faux 2", "Faux 3"])
        writer.writerows([one["theme"], one["text"], one["answer"], *one["wrong"]] for one in questions(rows))
    return path


def sheets(copies):
    """The three games' example sheets in turn."""
    games = ("place", "journee", "le18")
    return [shutil.copy(EXAMPLES / f"{games[number % 3]}.yaml", f"sheet-{number}.yaml") for number in range(copies)]


def evening(games):
    """The moves of an evening of the quiz with real cards, a line each."""
    rules, random, lines = LiveGames("place").rules, Random(1), []
    state = rules.start(Setup(PLAYERS))
    while len(rules.finished_sheets(state)) < games:
        move = rules.chance(state, random) or rules.bot_move(state, random)
        state = rules.apply(state, move)
        lines.append(written(move))
    path = Path(f"evening-{games}.txt")
    path.write_text("\n".join([*lines, "end\n"]), encoding="utf-8")
    return path
