"""Each command that writes is killed, or meets a full disk, at each stage: nothing is torn, and the next run works."""

import errno
import io
import os
import shutil
import signal
import sys
from itertools import count
from pathlib import Path

import pytest

from pipeline import cli
from tests.decks import simple_deck
from tests.decks import write as write_deck
from tests.keyboard import type_in
from tests.photos.paper import filled
from tests.projects import edit, files_in, write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="forks, and limits the size of files")

QUESTION = "--theme T --text Qui? --answer a --wrong b --wrong c --wrong d"
COMMANDS = [
    "build deck.yaml",
    "build deck.yaml --profile png",
    "deck validate slip.yaml other.yaml --fix",
    f"deck add deck.yaml {QUESTION}",
    "deck import quiz.csv --round qualifs --out deck.yaml",
    "deck export deck.yaml --out earlier.xlsx --force",
    "deck schema --out schemas --game journee",
    "init jeu",
    "referee new le18 --out earlier.xlsx --force",
    "referee score journee.yaml --csv earlier.csv --pdf earlier.pdf --force",
    "simulate journee --games 1 --jobs 1 --chart earlier.svg --force",
]
PLAY = ["referee", "play", "journee", "--players", "Ana,Bob", "--seed", "1", "--log", "game.log", "--json"]


def in_a_child(arguments, prepare):
    """The exit status of a command that is run in a process of its own."""
    if (child := os.fork()) == 0:
        status = 99
        try:
            prepare()
            status = cli.run(arguments)
        finally:
            os._exit(status)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def killed_at(name, turn):
    """The process is killed just before its `turn`-th call, from 0, of that function of `os`."""
    real, turns = getattr(os, name), count()

    def fatal(*arguments, **keywords):
        if next(turns) == turn:
            os.kill(os.getpid(), signal.SIGKILL)
        return real(*arguments, **keywords)

    return lambda: setattr(os, name, fatal)


def room_for(size):
    """No file may grow past this size: a write is cut short, as on a disk that fills."""
    import resource

    def limit():
        sys.stdout = sys.stderr = io.StringIO()
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    return limit


def restore(files):
    for path in Path().iterdir():
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    for name, data in files.items():
        write(name, data)


def without_drafts(files):
    return {name: data for name, data in files.items() if not name.endswith(".part")}


@pytest.mark.parametrize("command", COMMANDS)
def test_files_stay_whole_and_the_next_run_works(tablee, examples, command):
    arguments = command.split()
    for name, prefix in (("deck.yaml", "T"), ("slip.yaml", "U"), ("other.yaml", "V")):
        write_deck(name, simple_deck("qualifs", 1, prefix))
    if arguments[0] == "build":
        tablee(*arguments)
    edit("deck.yaml", "Rien", "Tout")
    for name in ("slip.yaml", "other.yaml"):
        write(name, Path(name).read_bytes() + f"credits:\n  - source: Quiz : {name}\n".encode())
    write("quiz.csv", "question;answer;wrong 1;wrong 2;wrong 3\nQui dort ?;a;b;c;d\n")
    shutil.copy(examples / "journee.yaml", ".")
    for suffix in ("csv", "pdf", "svg", "xlsx"):
        write(f"earlier.{suffix}", "earlier")
    before = files_in(".")
    assert tablee(*arguments).status == 0
    after = files_in(".")
    changed = [name for name in after if after[name] != before.get(name)]

    restore(before)
    assert in_a_child(arguments, room_for(max(len(after[name]) for name in changed) - 1)) == 1
    assert files_in(".") == before

    assert in_a_child(arguments, killed_at("fsync", len(changed) - 1)) == -signal.SIGKILL
    assert without_drafts(files_in(".")) == before != files_in(".")

    assert in_a_child(arguments, killed_at("replace", len(changed) // 2)) == -signal.SIGKILL
    left = without_drafts(files_in("."))
    assert before.keys() <= left.keys()
    assert all(data in (before.get(name), after.get(name)) for name, data in left.items())

    assert tablee(*arguments).status == 0
    assert files_in(".") == after


def test_a_scan(tablee):
    write("form.pdf", filled("place/compet-sheet", {"s1_name": "../Ana", "s1_card": "C001", "s1_q1": "A"}))
    arguments = ["referee", "scan", "form.pdf", "--out", "sheet.yaml", "--force"]
    status, whole = tablee(*arguments).status, files_in(".")
    assert whole.keys() == {"form.pdf", "sheet.yaml", "sheet-scan/1-ana.jpg"}
    for size in (10, len(whole["sheet.yaml"])):
        assert (in_a_child(arguments, room_for(size)), files_in(".")) == (1, whole)
    for turn in (0, 1):
        assert in_a_child(arguments, killed_at("replace", turn)) == -signal.SIGKILL
        assert without_drafts(files_in(".")) == whole
    assert (tablee(*arguments).status, files_in(".")) == (status, whole)


@pytest.fixture
def play(tablee, monkeypatch):
    def run(moves, fault=None):
        type_in(monkeypatch, "\n".join(moves))
        return in_a_child(PLAY, fault) if fault else tablee(*PLAY)

    return run


@pytest.fixture
def game(play):
    """A few moves, and the log before and after them."""
    moves, begun = [], (play([]), Path("game.log").read_bytes())[1]
    for _ in range(4):
        moves.append(play(moves[-1:]).json["moves"][0])
    play(moves[-1:])
    whole = Path("game.log").read_bytes()
    Path("game.log").unlink()
    return moves, begun, whole


def test_a_killed_game_resumes(play, game):
    moves, _, whole = game
    for turn in range(5):
        assert play(moves, killed_at("fsync", turn)) == -signal.SIGKILL
        done = files_in(".").get("game.log", b"").count(b"- move:")
        assert (play(moves[done:]).codes, files_in(".")) == ([], {"game.log": whole})
        Path("game.log").unlink()


def test_a_game_resumes_once_there_is_room(play, game):
    moves, begun, whole = game
    for size in (10, len(begun) + 5, len(whole) - 5):
        assert play(moves, room_for(size)) == 1
        done = files_in(".").get("game.log", b"").count(b"- move:")
        assert (play(moves[done:]).codes, files_in(".")) == ([], {"game.log": whole})
        Path("game.log").unlink()


def test_what_the_system_refuses_is_not_called_a_bug(tablee, monkeypatch):
    def gone():
        raise FileNotFoundError(errno.ENOENT, "gone")

    monkeypatch.delenv("TABLEE_DEBUG")
    with monkeypatch.context() as patch:
        patch.setattr(os, "getcwd", gone)
        run = tablee("deck", "validate", "place")
    assert (run.status, "does not exist" in run.err, "bug" in run.err) == (1, True, False)
