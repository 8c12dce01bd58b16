"""Whichever process prints a piece, the build is the same."""

import subprocess
import sys

import pytest

from pipeline import build
from pipeline.files import pool
from pipeline.project.builds import job_printer
from tests.printing.demo import BACK, booklet, face, files, marked_cards, piece


@pytest.fixture
def game(tablee):
    piece("board", face('<text x="9" y="9" size="4">Petit</text>', 300, 200), layout="board")
    piece("cards", back=BACK, cards=marked_cards(30))
    piece("form", face('<field x="5" y="5" width="30" height="8" name="who"/>'), layout="forms")
    piece("nets", cards=marked_cards(3), layout="cutouts")
    piece("rules", booklet(3), layout="booklet")


def on_cores(monkeypatch, cores, method="fork"):
    monkeypatch.setattr(pool, "usable_cores", lambda: cores)
    monkeypatch.setattr(pool, "_start_method", lambda: method if sys.platform == "linux" else "spawn")
    monkeypatch.setattr(pool, "SECONDS_WORTH_A_PROCESS", {"fork": 1e-6, "spawn": 1e-6})


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_files_warnings_and_changes_are_the_same_on_any_number_of_cores(game, monkeypatch, method):
    build("demo", out="first")
    piece("board", face('<text x="9" y="9" size="4">Autre</text>', 300, 200), layout="board")
    piece("cards", back=BACK, cards=marked_cards(30, start=2))
    on_cores(monkeypatch, 1)
    alone = build("demo", changed_since="first", out="alone")
    on_cores(monkeypatch, 2, method)
    drawn_here, drawn = [], job_printer.JobPrinter._drawn
    if method == "fork":
        monkeypatch.setattr(job_printer.JobPrinter, "_drawn", lambda *both: drawn_here.append(both[1]) or drawn(*both))
    shared = build("demo", changed_since="first", out="shared")
    assert "board" not in [job.piece.name for job in drawn_here]
    assert files("shared") == files("alone")
    assert (shared.problems, shared.changes) == (alone.problems, alone.changes)
    assert [problem.code for problem in shared.problems] == ["type-too-small"]
    assert (list(shared.changes), shared.changes["demo/cards"].removed) == (["demo/board", "demo/cards"], ["c0", "c1"])


def test_a_worker_tells_of_a_piece_that_does_not_fit_the_paper(game, monkeypatch):
    piece("a", face("", 270, 380))
    on_cores(monkeypatch, 2)
    report = build("demo")
    assert ([problem.code for problem in report.problems], files()) == (["paper-too-small", "type-too-small"], {})


def test_a_picture_of_an_earlier_build_stays_if_a_worker_reads_it(tablee, monkeypatch):
    piece("b", face("", 20, 20))
    build("demo", out="templates/out", profile="png")
    piece("a", face('<image src="out/demo/b/b-front.png" width="20"/>'))
    on_cores(monkeypatch, 2)
    assert build("demo", out="templates/out").valid
    assert "demo/b/b-front.png" in files("templates/out")


@pytest.mark.parametrize("options", [{}, {"compact": True}, {"profile": "press"}])
def test_progress_names_every_piece_and_only_goes_forward(game, options):
    told = []
    build("demo", progress=lambda name, share: told.append((share, name)), **options)
    shares = [share for share, _ in told]
    assert shares == sorted(shares)
    assert 0.6 < shares[-1] <= 1
    assert {name for _, name in told} == {f"demo/{name}" for name in ("board", "cards", "form", "nets", "rules")}


def test_a_deck_for_a_home_printer_loads_nothing_that_only_other_builds_need(tablee, examples):
    script = f"import pipeline, sys; pipeline.build({str(examples / 'deck.yaml')!r}); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "pipeline.printing.pdf.document" in loaded
    assert not {"pypdfium2", "pipeline.printing.pdf.press", "pipeline.files.tables"} & set(loaded)
