"""Whatever a text holds, it is shown and never obeyed: in PDFs, spreadsheets, file names and the terminal."""

import csv
import io
import json
import re
from pathlib import Path

import openpyxl
import pytest

from tests.decks import dealt, question
from tests.decks import write as write_yaml
from tests.keyboard import type_in
from tests.pdf import page_texts, squeezed
from tests.projects import edit, files_in, start, write

LIKE_CODE = ["<b>a</b> &amp; <br/>", "{{ 7 * 7 }} {% x %}", ") Tj (\\051 \\", "=1+1", "@A1 %s {0}", "]]> <!-- #"]
ESCAPES = "\x1b[2J\x1b]0;x\x07\x9b1m\u202e\r"
OBEYED = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]")
NAMES = ["../../évadé", "/absolu", "..\\..\\a", "..", "CON", "a:b*?", "-x", "A"]


def shown(path):
    return squeezed("".join(page_texts(path)))


def journee(name):
    first = {"pictures": ["voiture", 400, 100, 400, 300, 500, 200], "bonuses": [1, 2, 6]}
    last = {"pictures": ["avion", 500, 300, 200, 400, 100], "bonuses": [3, 4, 5]}
    return {"format": 1, "game": "journee", "players": {name: first, "Bob": last}, "last": "Bob"}


@pytest.fixture
def deck(tablee):
    questions = [
        question(number, text=f"{text} ?", answer=text, theme="=<i>T</i>") for number, text in enumerate(LIKE_CODE)
    ]
    return write_yaml("deck.yaml", dealt(questions, "defi"))


def test_on_a_card(tablee, deck):
    assert tablee("build", deck).status == 0
    assert [text for text in ["=<i>T</i>", *LIKE_CODE] if squeezed(text) not in shown("build/deck.pdf")] == []


def test_in_a_publishers_pieces_and_guide(tablee, monkeypatch):
    start(tablee, monkeypatch)
    text = "<b>{{7*7}}&amp;)("
    edit("content/jeu/fruits.csv", "Abricots", text)
    edit("content/jeu/fruits.yaml", "title: Fruits", f"title: {json.dumps(text)}")
    assert tablee("build", "jeu", "--only", "fruits").status == 0
    assert text in shown("build/jeu/fruits.pdf")
    assert text in shown("build/jeu/guide.pdf")


def test_in_exported_tables(tablee, deck):
    for name in ("out.csv", "out.xlsx"):
        assert tablee("deck", "export", deck, "--out", name).status == 0
    cells = [cell for row in openpyxl.load_workbook("out.xlsx").active for cell in row]
    assert set(LIKE_CODE) <= {cell.value for cell in cells if cell.data_type == "s"}
    assert no_formula("out.csv")


def no_formula(name):
    rows = csv.reader(io.StringIO(Path(name).read_text(encoding="utf-8-sig")), delimiter=";")
    return not any(field.startswith(tuple("=+@")) for row in rows for field in row)


@pytest.mark.parametrize("name", LIKE_CODE)
def test_a_players_name_in_results_and_blank_sheets(tablee, name):
    write_yaml("sheet.yaml", journee(name))
    run = tablee("referee", "score", "sheet.yaml", "--csv", "out.csv", "--pdf", "out.pdf")
    assert (run.status, name in run.out, no_formula("out.csv")) == (0, True, True)
    assert squeezed(name) in shown("out.pdf")
    name = name.replace(";", "")
    for blank in ("blank.yaml", "blank.csv", "blank.xlsx"):
        assert tablee("referee", "new", "journee", "--players", f"{name},Bob", "--out", blank).status == 0
        assert name in tablee("referee", "score", blank, "--json").json["scores"], blank
    assert no_formula("blank.csv")


def test_escape_sequences_never_reach_the_terminal(tablee, monkeypatch):
    write_yaml("sheet.yaml", journee(f"Ana{ESCAPES}"))
    write_yaml("deck.yaml", dealt([question(number, theme=ESCAPES) for number in range(6)], "defi", ESCAPES))
    write("sheet.csv", f'Joueur;Étape 1\n"Ana{ESCAPES}";"{ESCAPES}"\n')
    write("quiz.csv", f'theme;question;answer;wrong 1\n"{ESCAPES}";"{ESCAPES}";a;b\n')
    write("game.log", f"format: 1\nkind: log\ngame: {ESCAPES}\n")
    write("raw.yaml", f"game: {ESCAPES}")
    for command in (
        ("referee", "score", "sheet.yaml"),
        ("referee", "score", "sheet.csv"),
        ("referee", "score", f"{ESCAPES}.yaml"),
        ("referee", "play", "journee", "--log", "game.log"),
        ("referee", "play", "journee", "--players", f"Ana{ESCAPES},Bob"),
        ("referee", "play", "journee", "--players", "Ana,Bob"),
        ("deck", "validate", "deck.yaml", "--format", "github"),
        ("deck", "validate", "raw.yaml"),
        ("deck", "stats", "deck.yaml"),
        ("deck", "import", "quiz.csv", "--round", "defi", "--out", "new.yaml"),
        ("build", "deck.yaml"),
        ("build", f"--{ESCAPES}"),
        ("build", "--offset-x", ESCAPES),
        ("init", "a", ESCAPES),
        (ESCAPES,),
    ):
        type_in(monkeypatch, f"draw\ncard {ESCAPES}\n")
        run = tablee(*command)
        assert run.out + run.err
        assert not OBEYED.search(run.out + run.err), command


@pytest.mark.parametrize("profile", ["png", "tts"])
def test_a_cards_id_is_never_a_path(tablee, monkeypatch, tmp_path, profile):
    game = {"format": 1, "game": "mine", "kind": "game", "title": "../../titre"}
    cards = [{"id": name} for name in NAMES]
    write_yaml("deep/content/mine/game.yaml", game)
    piece = {"format": 1, "game": "mine", "kind": "piece", "piece": "tiles", "front": "tile.xml", "cards": cards}
    write_yaml("deep/content/mine/tiles.yaml", piece)
    write("deep/templates/tile.xml", '<face width="30" height="20"><text size="7">{{ card.id }}</text></face>')
    before = files_in(tmp_path)
    monkeypatch.chdir("deep")
    run = tablee("build", "mine", "--profile", profile)
    assert run.status == 0, run.out
    written = files_in(tmp_path).keys() - before.keys()
    assert [name for name in written if not re.fullmatch(r"deep/build/mine(/\w[\w.-]*){1,2}", name, re.A)] == []
    assert profile != "png" or sum(name.endswith("-front.png") for name in written) == len(cards)


@pytest.mark.parametrize(("old", "new"), [("piece: fruits", "piece: ../fruits"), ("game: jeu", "game: ../jeu")])
def test_nor_is_the_name_of_a_piece_or_a_game(tablee, monkeypatch, old, new):
    start(tablee, monkeypatch)
    edit("content/jeu/fruits.yaml", old, new)
    assert "invalid-value" in tablee("build", "content/jeu/fruits.yaml", "--json").codes
    assert not Path("build").exists()
