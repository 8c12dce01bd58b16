import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from pipeline.project.builds.building import build
from pipeline.project.builds.watching import Watch
from tests.pdf import page_texts
from tests.projects import edit, files_in, start, write


@pytest.fixture
def rebuilt(tablee, monkeypatch):
    """Takes in a save, and gives the pieces printed, or the codes of the errors."""
    start(tablee, monkeypatch)
    watch = Watch(())
    assert len(build(watch=watch).pieces) == 5

    def after_save():
        next(watch.saves())
        report = build(watch=watch)
        return {path.stem for path in report.pieces} if report.valid else {one.code for one in report.problems}

    return after_save


def test_only_what_changed_is_printed_and_the_folder_ends_as_a_full_build_leaves_it(rebuilt):
    edit("content/jeu/fruits.csv", "F1,7,Fraise", "F1,8,Gariguette")
    assert rebuilt() == {"fruits"}
    edit("content/jeu/recipes.yaml", "Soleil en pot", "Plein soleil")
    assert rebuilt() == {"recipes"}
    edit("content/jeu/recipes.yaml", "format: 1", "# A comment.\nformat: 1")
    assert rebuilt() == set()
    edit("templates/jeu/card.xml", 'radius="4"', 'radius="1"')
    assert rebuilt() == {"fruits", "recipes"}
    edit("templates/jeu/art/myrtille.svg", "#5b5fc7", "#4b5fc7")
    assert rebuilt() == {"box", "fruits", "recipes", "rules"}
    write("templates/common/booklet-page.xml", "<box/>")
    assert rebuilt() == {"rules"}
    Path("content/jeu/box.yaml").unlink()
    rebuilt()
    build(out="fresh")
    assert files_in("build") == files_in("fresh")


def test_changes_made_during_an_error_are_not_lost(rebuilt):
    edit("content/jeu/fruits.csv", "Fraise,fraise.svg", "Kiwi,kiwi.svg")
    assert rebuilt() == {"asset-not-found"}
    edit("templates/jeu/box.xml", "{{ game.title }}", "Neuf")
    assert rebuilt() == {"asset-not-found"}
    write("templates/jeu/art/kiwi.svg", Path("templates/jeu/art/poire.svg").read_bytes())
    assert rebuilt() == {"fruits", "box"}
    assert "Kiwi" in page_texts("build/jeu/fruits.pdf")[0]


def test_a_picture_that_one_card_of_a_long_run_reads_is_followed(rebuilt):
    poire = Path("templates/jeu/art/poire.svg").read_bytes()
    for rank in range(8):
        write(f"templates/jeu/art/{rank}.svg", poire)
    rows = "".join(f"Fruit {rank},{rank // 6}.svg,#55701a,1,\n" for rank in range(48))
    write("content/jeu/fruits.csv", "name,picture,colour,value,text\n" + rows)
    assert rebuilt() == {"fruits"}
    for rank in (1, 2, 7):
        edit(f"templates/jeu/art/{rank}.svg", "#c5d64e", "#c5d600")
        assert rebuilt() == {"fruits"}


@pytest.mark.skipif(os.name == "nt", reason="Ctrl-C cannot be sent to one process on Windows")
def test_the_command_survives_an_error_and_ends_on_ctrl_c(tablee, monkeypatch):
    start(tablee, monkeypatch)
    command = [sys.executable, "-m", "pipeline", "build", "--watch", "--only", "recipes", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, preexec_fn=_heed_ctrl_c) as process:
        try:
            assert json.loads(process.stdout.readline())["valid"]
            edit("content/jeu/recipes.yaml", "cards:", "cards: [")
            assert not json.loads(process.stdout.readline())["valid"]
            edit("content/jeu/recipes.yaml", "cards: [\n  - id: R1", "cards:\n  - id: R0")
            assert json.loads(process.stdout.readline())["pieces"]
        finally:
            process.send_signal(signal.SIGINT)
        assert (process.wait(30), process.stderr.read()) == (0, b"")


def _heed_ctrl_c():
    """A job started in the background ignores it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
