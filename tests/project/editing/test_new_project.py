import errno
import json
import os
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from pipeline.project.workspace import INSTALLED
from tests.pdf import page_texts
from tests.projects import edit, files_in, start, write


def test_the_starter_validates_strictly_and_prints_its_whole_box(tablee, monkeypatch):
    start(tablee, monkeypatch)
    assert tablee("deck", "validate", "--strict").status == 0
    assert tablee("build", "--strict").status == 0
    pieces = json.loads(Path("build/jeu/manifest.json").read_text(encoding="utf-8"))["pieces"]
    assert {name: piece["count"] for name, piece in pieces.items()} == {
        "fruits": 36,
        "recipes": 9,
        "rules": 1,
        "box": 1,
        "score-sheet": 4,
    }
    assert "".join(page_texts("build/jeu/fruits.pdf")).count("Myrtille") == 9
    assert tablee("build", "--strict", "--profile", "press").status == 0


def test_the_inventory_offered_in_a_comment_is_right(tablee, monkeypatch):
    start(tablee, monkeypatch)
    edit("content/jeu/game.yaml", "# inventory", "inventory")
    assert tablee("deck", "validate", "--json").codes == []
    edit("content/jeu/fruits.csv", "F1,7", "F1,8")
    assert tablee("deck", "validate", "--json").codes == ["inventory"]


@pytest.mark.parametrize(
    ("folder", "game"),
    [
        ("Été 2030/Mon Jeu !", "mon-jeu"),
        ("Forêt", "foret"),
        ("place", "mon-jeu"),
        ("common", "mon-jeu"),
        ("日本", "mon-jeu"),
        ("007", "007"),
    ],
)
def test_the_game_is_named_after_its_folder(tablee, monkeypatch, folder, game):
    tablee("init", folder)
    monkeypatch.chdir(folder)
    assert [path.name for path in Path("content").iterdir()] == [game]
    assert tablee("deck", "validate", game, "--json").codes == []


@pytest.mark.parametrize("source", [None, "place", "journee", "le18"])
def test_every_file_names_a_schema_that_accepts_it(tablee, monkeypatch, source):
    start(tablee, monkeypatch, *("--from", source) if source else ())
    paths = [path for path in Path("content").rglob("*.yaml") if path.parent.name != "editions"]
    assert len(paths) >= 5
    # One deck stands for the others of its folder.
    for path in {path.parts[:3]: path for path in paths}.values():
        text = path.read_text(encoding="utf-8")
        schema = path.parent / re.match(r"# yaml-language-server: \$schema=(.*)", text)[1]
        data = json.loads(json.dumps(yaml.load(text, yaml.CSafeLoader), default=str))
        Draft7Validator(json.loads(schema.read_bytes())).validate(data)


def test_an_empty_project_prints_its_one_card(tablee, monkeypatch):
    assert tablee("init", "jeu", "--empty", "--from", "place").status == 2
    start(tablee, monkeypatch, "--empty")
    pieces = tablee("build", "--strict", "--json").json["pieces"]
    assert {name: piece["count"] for name, piece in pieces.items()} == {"build/jeu/cards.pdf": 1}


def test_a_copy_is_what_gets_printed(tablee, monkeypatch):
    start(tablee, monkeypatch, "--from", "Journée")
    assert files_in("templates/journee") == files_in(INSTALLED / "templates/journee")
    edit("content/journee/game.yaml", "Sept étapes", "Mille détours")
    edit("templates/common/box.xml", "Ourlet à rabattre", "Petit revers")
    assert tablee("build", "--only", "box").status == 0
    printed = " ".join(page_texts("build/journee/box.pdf"))
    assert "Mille détours" in printed
    assert "Petit revers" in printed


def test_nothing_is_overwritten(tablee):
    write("README.md", "mine")
    write("templates/jeu", "in the way")
    write("jeu/templates/jeu/card.xml", "mine")
    before = files_in(".")
    run = tablee("init", "jeu")
    assert (run.status, files_in(".")) == (1, before)
    assert "card.xml" in run.err
    assert tablee("init", "README.md/jeu").status == 1
    assert "README.md was already there" in tablee("init").out
    assert Path("README.md").read_text() == "mine"


def test_a_full_disk_leaves_nothing(tablee, monkeypatch):
    room = iter(range(10))

    def fsync(_):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    assert tablee("init", "new/jeu").status == 1
    assert list(Path().iterdir()) == []


def test_an_unknown_game_is_a_wrong_call(tablee):
    run = tablee("init", "jeu", "--from", "plase")
    assert (run.status, list(Path().iterdir())) == (2, [])
    assert "place" in run.err


def test_the_readme_is_in_the_users_language(tablee):
    tablee("--lang", "fr", "init", "jeu")
    assert "Un jeu fait avec Tablée" in Path("jeu/README.md").read_text(encoding="utf-8")
