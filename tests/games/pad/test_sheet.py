import io
import json
from pathlib import Path

import jsonschema
import openpyxl
import pytest
import yaml

SCORES = {"Ana": {"troupeau": 21, "majorite": 10, "total": 33}, "Bob": {"troupeau": 18, "majorite": 0, "total": 18}}


def test_a_blank_in_yaml_is_unfinished_until_it_is_filled(tablee):
    assert tablee("referee", "new", "moutons", "--players", "Ana,Bob", "--out", "s.yaml").status == 0
    text = Path("s.yaml").read_text(encoding="utf-8")
    assert "# Moutons: a whole number from 0 to 30" in text
    assert tablee("referee", "score", "s.yaml", "--json").json["winners"] == []
    Path("s.yaml").write_text(text.replace("moutons: ", "moutons: 7", 1).replace("moutons:  ", "moutons: 8 "), "utf-8")
    assert tablee("referee", "score", "s.yaml", "--json").json["winners"] == ["Bob"]


def test_a_blank_workbook_keeps_the_minus_of_an_item(tablee):
    assert tablee("referee", "new", "moutons", "--players", "Ana,Bob", "--out", "s.xlsx").status == 0
    book = openpyxl.load_workbook("s.xlsx")
    tab = book.worksheets[0]
    assert [cell.value for cell in tab[1]] == ["Player", "Moutons", "Loups", "Berger", "Foires"]
    tab["B2"], tab["C2"], tab["D2"], tab["E2"], tab["B3"] = 12, 1, "x", "5 -3", 9
    book.save("s.xlsx")
    assert tablee("referee", "score", "s.xlsx", "--json").json["scores"] == SCORES


def test_a_table_with_a_decimal_comma(tablee):
    Path("s.csv").write_text("Joueur;Couleur;Territoires;Komi\nAna;noir;30 + 21;\nBob;blanc;44;7,5\n", "utf-8")
    assert tablee("referee", "score", "s.csv", "--json").json["scores"] == {
        "Ana": {"total": 51},
        "Bob": {"total": 51.5},
    }


def test_asking_refuses_what_the_pad_forbids(tablee, monkeypatch):
    replies = ["31", "12", "1", "oui", "5, -3", "9", "", "oui", "", "", "non"]
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("\n".join([*replies, ""]).encode())))
    run = tablee("referee", "new", "moutons", "--players", "Ana,Bob", "--ask", "--out", "s.yaml")
    assert "Il n'y a qu'un berger." in " ".join((run.out + run.err).split())
    assert tablee("referee", "score", "s.yaml", "--json").json["scores"] == SCORES


def test_editors_get_a_schema_for_the_pad_and_for_its_sheets(tablee):
    of_pads = json.loads(tablee("deck", "schema", "scoring").out)
    jsonschema.validate(yaml.safe_load(Path("content/yams/scoring.yaml").read_text(encoding="utf-8")), of_pads)
    validator = jsonschema.Draft7Validator(json.loads(tablee("deck", "schema", "sheet", "--game", "moutons").out))
    assert validator.is_valid({"format": 1, "game": "moutons", "players": {"Ana": {"moutons": 30, "berger": "oui"}}})
    assert not validator.is_valid({"format": 1, "game": "moutons", "players": {"Ana": {"moutons": 31}}})


@pytest.mark.parametrize(("seats", "count"), [("{min: 2, max: 2}", 2), ("{min: 4, max: 6}", 4)])
def test_a_blank_with_no_names_has_as_many_players_as_may_play(tablee, edit, seats, count):
    edit("{min: 2, max: 5}", seats)
    assert tablee("referee", "new", "moutons", "--out", "s.yaml").status == 0
    assert len(yaml.safe_load(Path("s.yaml").read_bytes())["players"]) == count


def test_a_fixed_number_of_players_is_said_as_one(tablee, edit):
    edit("{min: 2, max: 5}", "{min: 2, max: 2}")
    assert "for 2 players, not 3" in tablee("referee", "new", "moutons", "--players", "3").err
