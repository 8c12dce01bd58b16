"""Files as people save and type them give the same result as clean ones, on any console."""

import json
import os
import shutil
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest

from tests.decks import CONTENT
from tests.keyboard import type_in
from tests.projects import edit, files_in, start, write
from tests.questions.formats import samples


def decomposed(text):
    return unicodedata.normalize("NFD", text)


SAVED = {
    "marked": lambda text: text.encode("utf-8-sig"),
    "windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "unmarked utf-16": lambda text: text.encode("utf-16-be"),
    "decomposed": lambda text: decomposed(text).encode(),
}
TYPED = {
    "no-break spaces": lambda text: text.replace(" ?", "\u00a0?").replace("round: ", "round\u00a0:\u00a0"),
    "narrow spaces": lambda text: text.replace(" ?", "\u202f?"),
    "curly apostrophes": lambda text: text.replace("'", "’"),
    "curly quotes": lambda text: "".join(part + "“”"[n % 2] for n, part in enumerate(text.split('"')))[:-1],
    "capitals": lambda text: text.replace("theme:", "THÈME:").replace("compet", "Compet'").replace("game", "Game"),
}
TABLE = "Thème;Question;Réponse;Faux 1;Faux 2;Faux 3\nÉté;Où mûrit le blé ?;À Chartres;Ici;Là;Ailleurs\n"


def text_of(path):
    return Path(path).read_text(encoding="utf-8")


def test_a_deck_prints_the_same_bytes_however_it_is_saved(tablee, examples):
    def printed(name, data):
        write(f"mes défis/{name}/deck.YML", data)
        assert tablee("build", f"mes défis/{name}/deck.YML", "--out", f"sortie {name}").status == 0, name
        return files_in(f"sortie {name}")["deck.pdf"]

    text = text_of(examples / "deck.yaml")
    clean = printed("clean", text)
    assert [name for name, change in (SAVED | TYPED).items() if printed(name, change(text)) != clean] == []


@pytest.mark.parametrize(
    "name", [f"{game}.{kind}" for game in ("place", "journee", "le18") for kind in ("yaml", "csv")]
)
def test_a_sheet_scores_the_same_however_it_is_saved(tablee, examples, name):
    def scored(data):
        write(name, data)
        return tablee("referee", "score", name, "--deck", examples / "deck.yaml", "--json").json

    text = text_of(examples / name)
    clean = scored(text)
    assert clean["winners"]
    assert [way for way, save in SAVED.items() if scored(save(text)) != clean] == []


def test_keywords_and_figures_as_people_type_them(tablee, examples):
    shutil.copy(examples / "le18.yaml", "le18.yaml")
    edit("le18.yaml", "150 000", "150\u202f000\u00a0F")
    edit("le18.yaml", "arrived: true", "Arrived: Oui")
    run = tablee("referee", "score", "le18.yaml", "--json")
    assert (run.codes, run.json["scores"]["Ana"]["cash"], run.json["winners"]) == ([], 0, ["Bob"])
    text = text_of(examples / "place.yaml").replace("defi:", "DÉFI:").replace("carre", "Carré").replace("false", "non")
    text = text[: text.index("qualifs:")] + text[text.index("compet:") :]
    write("place.yaml", text.replace("  Chloé:\n", "  Chloé:\n    start: –2\n"))
    run = tablee("referee", "score", "place.yaml", "--deck", examples / "deck.yaml", "--json")
    assert (run.json["valid"], run.json["scores"]["Chloé"]["start"], run.json["scores"]["Zoé"]["defi"]) == (
        True,
        -2,
        12,
    )


@pytest.mark.parametrize("name", ["JSON", "XML", "YAML", "GIFT", "MOODLE", "AIKEN", "TABLE"])
def test_an_import_is_the_same_however_it_is_saved(tablee, name):
    def imported(data):
        write("quiz.txt", data)
        Path("deck.yaml").unlink(missing_ok=True)
        return tablee("deck", "import", "quiz.txt", "--round", "defi", "--out", "deck.yaml").status, files_in(".").get(
            "deck.yaml"
        )

    text = getattr(samples, name, TABLE).replace("Le club", "Hélène").replace("Brest", "Nîmes")
    clean = imported(text)
    assert clean[0] == 0
    assert [way for way, save in SAVED.items() if imported(save(text)) != clean] == []


def test_wrong_choices_keep_their_numbers_whatever_the_order_of_columns(tablee):
    write("quiz.csv", "".join(";".join(line.split(";")[::-1]) + "\n" for line in TABLE.splitlines()))
    tablee("deck", "import", "quiz.csv", "--round", "defi", "--out", "deck.yaml")
    assert "[Ici, Là, Ailleurs]" in text_of("deck.yaml")


def printed_fruits(tablee):
    run = tablee("build", "jeu", "--only", "fruits")
    assert run.status == 0, run.out + run.err
    return Path("build/jeu/fruits.pdf").read_bytes()


def test_a_publishers_game_prints_the_same_bytes_however_it_is_saved(tablee, monkeypatch):
    start(tablee, monkeypatch)
    edit("content/jeu/fruits.csv", "Abricots", "Pêches")
    edit("templates/jeu/card.xml", "{{ card.name }}", "{{ card.name }} à côté")
    edit("content/jeu/game.yaml", "game: jeu", "game: JEU")
    paths = [path for part in ("content", "templates") for path in Path(part, "jeu").glob("*.*")]
    texts, clean = {path: text_of(path) for path in paths}, printed_fruits(tablee)
    for way, save in SAVED.items():
        for path, text in texts.items():
            write(path, save(text))
        assert printed_fruits(tablee) == clean, way


def test_a_row_of_totals_is_no_card_and_a_schema_may_escape_emoji(tablee, monkeypatch):
    start(tablee, monkeypatch)
    clean, table, schema = printed_fruits(tablee), "content/jeu/fruits.csv", "content/jeu/fruits.schema.json"
    write(schema, json.dumps(json.loads(text_of(schema)) | {"description": "🍓"}))
    total = sum(int(line.split(",")[1]) for line in text_of(table).splitlines()[1:])
    write(table, text_of(table) + f"Total,{total},,,,,\n")
    assert printed_fruits(tablee) == clean
    edit(table, f"Total,{total}", "Total,2")
    assert "missing-key" in tablee("deck", "validate", "--json").codes


@pytest.mark.parametrize("way", SAVED)
def test_a_games_content_is_the_same_however_it_is_saved(tablee, examples, way):
    command = "referee", "score", examples / "journee.yaml"
    clean = tablee(*command)
    for path in (CONTENT / "journee").glob("*.yaml"):
        write(f"content/journee/{path.stem}.yml", SAVED[way](text_of(path).replace("\u202f", " ")))
    assert tablee(*command) == clean


@pytest.mark.parametrize("way", SAVED)
def test_moves_and_logs_are_the_same_however_they_are_saved(tablee, monkeypatch, way):
    def played(log, moves):
        type_in(monkeypatch, moves)
        assert tablee("referee", "play", "journee", "--players", "Zoé,Bob", "--log", log, "--json").codes == []
        return text_of(log)

    moves = "draw\ncard métro\nkeep\n"
    once = played("clean.log", moves.encode())
    assert played("other.log", SAVED[way](moves)) == once
    write("other.log", SAVED[way](once))
    twice = played("clean.log", b"draw\n")
    assert played("other.log", b"draw\n") == twice


@pytest.mark.parametrize("way", SAVED)
def test_replies_are_the_same_however_they_are_saved(tablee, monkeypatch, way):
    type_in(monkeypatch, SAVED[way]("Été\nOù mûrit le blé ?\nÀ Chartres\nIci\nLà\nAilleurs\n\n"))
    assert tablee("deck", "add", "deck.yaml", "--round", "defi").status == 0
    assert all(text in text_of("deck.yaml") for text in ("theme: Été", "Où mûrit le blé ?", "[Ici, Là, Ailleurs]"))


def process(*arguments, stdout=subprocess.PIPE, typed=b"", **variables):
    command = [sys.executable, "-m", "pipeline", *map(str, arguments)]
    return subprocess.run(
        command, input=typed, stdout=stdout, stderr=subprocess.PIPE, env=os.environ | variables, check=False
    )


def test_a_narrow_console_that_is_not_utf_8(tablee, examples):
    sheets = examples / "place.yaml", examples / "le18.yaml", "--deck", examples / "deck.yaml"
    done = process("--lang", "fr", "referee", "score", *sheets, PYTHONIOENCODING="cp850", COLUMNS="60")
    lines = [line for line in done.stdout.decode("cp850").splitlines() if str(examples) not in line]
    assert (done.returncode, done.stderr) == (0, b"")
    assert max(map(len, lines)) <= 60
    assert "Chloé" in "".join(lines)
    assert "\x1b" not in "".join(lines)


@pytest.mark.parametrize(("no_colour", "coloured"), [("", True), ("1", False)])
def test_no_color_on_a_terminal(tablee, monkeypatch, examples, no_colour, coloured):
    monkeypatch.setenv("NO_COLOR", no_colour)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert ("\x1b" in tablee("referee", "score", examples / "le18.yaml", "absent.yaml").out) is coloured


def test_a_reader_that_leaves_stops_nothing(tablee):
    reader, writer = os.pipe()
    os.close(reader)
    command = "referee", "play", "journee", "--players", "Ana,Bob", "--log", "game.log"
    done = process(*command, stdout=writer, typed=b"draw\ncard avion\nkeep\n")
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")
    assert '"keep"' in text_of("game.log")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_sent_to_a_full_disk_is_a_failure(tablee):
    with Path("/dev/full").open("wb") as full:
        done = process("deck", "schema", "deck", stdout=full)
    assert (done.returncode, b"the disk is full" in done.stderr, b"Traceback" in done.stderr) == (1, True, False)
