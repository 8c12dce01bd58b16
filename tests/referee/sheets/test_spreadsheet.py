"""Nothing in a spreadsheet is dropped or guessed without a word, and one mistake is one error."""

import re
from pathlib import Path
from zipfile import ZipFile

import pytest
from xlsxwriter import Workbook

DAY = "Joueur;Étape 1;Jokers;Dernier\nAna;500;1;\nBob;400;;x\n"
QUALIFS = "Manche;Joueur;Question;Mode;Juste\nQualifs;Ana;1;Cash;oui\n;;2;Cash;oui\n;Bob;1;Duo;oui\n;;2;Duo;non\n"


def problems(tablee, text):
    Path("s.csv").write_text(text, encoding="utf-8")
    return tablee("referee", "score", "s.csv", "--json").lines


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Soirée du 3 mai\nDate : lundi\n" + QUALIFS, []),
        ("Champion : Zoé\n" + QUALIFS, [("unread-row", 1)]),
        ("Champion;Zoé\n" + QUALIFS, [("unread-row", 1)]),
        (QUALIFS.replace("oui", "x").replace("non", "-"), []),
        (QUALIFS.replace("oui", "v").replace("non", "x"), [("ambiguous-cell", 5)]),
        (QUALIFS.replace("oui", "Oui."), []),
        (QUALIFS.replace("Qualifs", "Kalif"), [("bad-cell", 2)]),
        (QUALIFS.replace("Question", "Questoin"), [("unknown-column", 1)]),
        (QUALIFS.replace("Question", "Notes"), [("missing-cell", 2)]),
    ],
)
def test_a_quiz_table(tablee, text, found):
    assert problems(tablee, text) == found


@pytest.mark.parametrize(
    ("text", "found"),
    [
        (DAY.replace("500;1", "500;1-3"), ("ambiguous-cell", 2)),
        ("Date;Joueur;Étape 1\nlundi;Ana;500\nmardi;Bob;400\n", ("several-games", 3)),
        (DAY.replace("Ana", "Zoé").replace("Bob", "Zoe"), ("names-alike", 3)),
    ],
)
def test_a_guess_is_said(tablee, text, found):
    assert found in problems(tablee, text)


def test_a_tab_that_is_not_read_is_named(tablee):
    rows = [line.split(";") for line in QUALIFS.splitlines()]
    tabs = {"Jeu": rows, "Suite": rows[1:], "Brouillon": rows, "Notes": [["Bonne soirée"]], "Listes": [["Duo"]]}
    with Workbook("s.xlsx") as workbook:
        for name, lines in tabs.items():
            tab = workbook.add_worksheet(name)
            for number, line in enumerate(lines):
                tab.write_row(number, 0, line)
            if name in ("Brouillon", "Listes"):
                tab.hide()
    run = tablee("referee", "score", "s.xlsx", "--json")
    assert (run.status, run.codes) == (0, ["unread-tab"] * 2)
    assert {re.search("“(.*?)”", each["message"])[1] for each in run.json["problems"]} == {"Suite", "Brouillon"}


@pytest.mark.parametrize(
    ("game", "lists"),
    [
        ("place", {"Qualifs,Compet',Défi", "Duo,Carré,Cash,Super Cash", "A,B,C,D", "oui,non", "Zoé,Ana,Bob"}),
        ("journee", {"Zoé,Ana,Bob"}),
        ("le18", {"Zoé,Ana,Bob", "oui,non", "1,2,3"}),
    ],
)
def test_a_blank_workbook_has_drop_down_lists(tablee, game, lists):
    tablee("referee", "new", game, "--players", "Zoé,Ana,Bob", "--out", "s.xlsx", "--lang", "fr")
    with ZipFile("s.xlsx") as workbook:
        tab = workbook.read("xl/worksheets/sheet1.xml").decode()
    assert lists <= set(re.findall('<formula1>"(.*?)"</formula1>', tab))


def test_the_account_names_what_is_skipped_by_design(tablee):
    Path("s.csv").write_text("Joueur;Étape 1;Points;Notes\nAna;500;9;bravo\nBob;400;8;\n", encoding="utf-8")
    assert "Not read in the table: Points." in tablee("referee", "score", "s.csv").out


def test_a_cell_that_shows_an_error_is_not_blamed_twice(tablee):
    with Workbook("s.xlsx") as workbook:
        tab = workbook.add_worksheet()
        tab.write_row(0, 0, ["Joueur", "Tour", "Amendes", "Niveau", "Nombre de joueurs"])
        tab.write_row(1, 0, ["Ana", "", 0, 2, 2])
        tab.write_formula(1, 1, "=1/0", None, "#DIV/0!")
    assert len(tablee("referee", "score", "s.xlsx", "--json").codes) == 1


@pytest.mark.parametrize("dash", ["-", "—", "/"])
def test_a_dash_in_a_turn_is_nothing(tablee, dash):
    assert problems(tablee, f"Joueur;Tour;Parcelles achetées;Amendes;Niveau;Places\nAna;1;3;{dash};3;2\n") == []


@pytest.mark.parametrize(("first", "last", "winners"), [("non", "oui", ["Bob"]), ("oui", "non", [])])
def test_of_a_players_ticks_the_last_counts(tablee, examples, first, last, winners):
    text = (examples / "le18.csv").read_text(encoding="utf-8")
    text = text.replace("FFFFFFF;x", f"FFFFFFF;{first}").replace("FFFEFFF;", f"FFFEFFF;{last}")
    Path("s.csv").write_text(text, encoding="utf-8")
    assert tablee("referee", "score", "s.csv", "--json").json["winners"] == winners
