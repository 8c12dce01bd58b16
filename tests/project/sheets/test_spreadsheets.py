import csv
import json
from pathlib import Path
from random import Random

import openpyxl
import pytest

from pipeline import games
from pipeline.files.spelling import keyword
from pipeline.problems import in_language
from pipeline.referee.sheets.spreadsheet import keys_by_heading
from tests.pdf import page_sizes, page_texts, squeezed

GAMES = ("place", "journee", "le18")
MODES = "cash carré duo cash carré cash cash cash carré carré duo carré carré cash carré duo cash duo"
"""Those of the Qualifs and the Défi in tests/examples/place.yaml."""


@pytest.fixture
def score(tablee, examples):
    return lambda *arguments: tablee("referee", "score", *arguments, "--deck", examples / "deck.yaml", "--json")


def rows_of(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=";"))


def saved(rows, name):
    if name.endswith(".csv"):
        with Path(name).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
    else:
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append([int(cell) if cell.isdigit() else cell or None for cell in row])
        book.save(name)
    return name


def changed(examples, game, old, new):
    text = (examples / f"{game}.csv").read_text(encoding="utf-8")
    assert old in text
    Path("sheet.csv").write_text(text.replace(old, new, 1), encoding="utf-8")
    return "sheet.csv"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("name", ["t.csv", "t.xlsx"])
def test_a_table_gives_the_result_of_its_yaml_in_either_language_and_any_order(score, examples, game, name):
    expected = score(examples / f"{game}.yaml").json
    header, *body = rows_of(examples / f"{game}.csv")
    columns = games.find(game).sheet().columns()
    keys = keys_by_heading(columns)
    english = [in_language(columns[keys[keyword(heading)]].heading, "en").upper() for heading in header]
    order = Random(1).sample(range(len(header)), len(header))
    shuffled = [[row[index] for index in order] for row in (english, *body)]
    for rows in ([header, *body], [["Soirée du 12"], [], *shuffled]):
        assert score(saved(rows, name)).json == expected | {"file": name}


def test_the_blank_workbook_filled_one_answer_a_row(tablee, score, examples):
    tablee("referee", "new", "place", "--players", "Zoé,Ana,Bob,Chloé", "--out", "p.xlsx", "--lang", "fr")
    expected, book = score(examples / "place.yaml").json, openpyxl.load_workbook("p.xlsx")
    modes = iter(MODES.split())
    for row, answer in zip(book.active.iter_rows(min_row=2), expected["answers"], strict=True):
        row[1].value, row[3].value = answer["player"], answer["question"]
        if answer["round"] == "compet":
            row[2].value, row[5].value = "X001", answer["written"]
        else:
            row[4].value, row[7].value = next(modes), answer["verdict"] == "right"
    book.active["K2"], book.active["L2"] = 17, "oui"
    book.save("p.xlsx")
    assert score("p.xlsx").json == expected | {"file": "p.xlsx"}


@pytest.mark.parametrize(
    ("game", "old", "new", "code", "line"),
    [
        ("journee", "avion", "voiture", "picture-held-twice", 3),
        ("journee", "400;100;400", "400;;400", "missing-cell", 2),
        ("journee", "1 2 6;", "1 2 6;x", "cells-disagree", 3),
        ("journee", "Jokers", "Jockers", "unknown-column", 1),
        ("le18", "22;0", "22;5000", "cash-slip", 3),
        ("le18", "Ana;2", "Ana;3", "turn-number", 3),
        ("le18", "PTPEPTP", "PTPXPTP", "territory-letter", 7),
        ("le18", ";3;4", ";;4", "missing-cell", 1),
        ("place", ";10;", ";14;", "super-cash-twice", 7),
        ("place", "Défi;Bob", "Défi;", "missing-cell", 8),
        ("place", "Qualifs;Chloé", "Finale;Chloé", "bad-cell", 4),
        ("place", "Duo;oui", "Trio;oui", "unknown-value", 3),
    ],
)
def test_a_problem_is_placed_on_its_row(score, examples, game, old, new, code, line):
    run = score(changed(examples, game, old, new))
    assert [(problem["code"], problem["line"]) for problem in run.json["problems"]] == [(code, line)]
    assert (run.status, run.json["winners"]) == (1, [])


def test_a_doubt_is_placed_at_its_cell_with_a_remedy_for_a_table(score, examples):
    run = score(saved(rows_of(changed(examples, "place", "gagarine", "Gagarine ou Glenn")), "t.xlsx"))
    (problem,) = run.json["problems"]
    assert (run.status, problem["line"], problem["column"]) == (3, 5, 22)
    assert "under “Right”" in problem["hint"]


def test_a_unit_in_a_heading_and_a_total_row_change_nothing(score, examples):
    header, *body = rows_of(changed(examples, "le18", "Amendes", "Amendes (F)"))
    run = score(saved([header, *body, ["Total", "", "150000"]], "t.csv"))
    assert run.json == score(examples / "le18.yaml").json | {"file": "t.csv"}


def test_a_table_given_up_for_its_many_warnings_is_not_valid(score, monkeypatch):
    monkeypatch.setattr("pipeline.files.limits.SCHEMA_PROBLEMS", 2)
    assert score(saved([["Joueur", "Jokers", "zz1", "zz2", "zz3"], ["Ana", "1"]], "t.csv")).status == 1


def test_a_table_of_something_else_is_refused(score):
    assert score(saved([["Nom", "Âge"], ["Ana", "7"]], "t.csv")).codes == ["not-a-sheet"]


def test_results_as_csv_keep_names_as_text(score, examples):
    run = score(changed(examples, "journee", "Ana", "'=1+1"), "missing.yaml", "--csv", "r.csv")
    assert json.loads(run.out.splitlines()[0])["winners"] == ["=1+1"]
    assert rows_of("r.csv") == [
        ["file", "game", "status", "player", "winner", "pictures", "jokers", "bonuses", "total"],
        ["sheet.csv", "journee", "finished", "'=1+1", "1", "2200", "300", "300", "2800"],
        ["sheet.csv", "journee", "finished", "Bob", "0", "2000", "100", "300", "2400"],
        ["missing.yaml", "", "invalid", "", "0", "", "", "", ""],
    ]


def test_results_print_in_french_whatever_the_names(score, examples):
    odd = changed(examples, "journee", "Ana", "<b>{{7*7}}😀" + "W" * 300)
    assert score(examples / "place.yaml", examples / "le18.yaml", odd, "missing.yaml", "--pdf", "r.pdf").status == 1
    first, _, territory, named, missing = map(squeezed, page_texts("r.pdf"))
    assert set(page_sizes("r.pdf")) == {(210, 297)}
    assert first.index("Victoire:Zoé") < first.index("Bob1-2242217") < first.index("Qualifs·Ana")
    assert "Casesdechaquezone:21,9,9." in territory
    assert "Victoire:<b>{{7*7}}?WWW" in named
    assert "lafeuillecontientdeserreurs" in missing


def test_a_result_replaces_no_file_unasked_and_never_a_sheet(score, examples):
    sheet = changed(examples, "journee", "Ana", "Léa")
    Path("r.csv").write_text("mine")
    assert score(sheet, "--csv", "r.csv").status == 1
    assert Path("r.csv").read_text() == "mine"
    assert score(sheet, "--csv", "r.csv", "--force").status == 0
    assert score(sheet, "--csv", f"./{sheet}", "--force").status == 2
    assert score(sheet).json["winners"] == ["Léa"]


def test_a_photo_given_to_score_is_sent_to_scan(tablee, tmp_path):
    (tmp_path / "photo.JPG").write_bytes(b"\xff\xd8\xff\xe0")
    run = tablee("referee", "score", "photo.JPG", "--json")
    assert (run.status, run.codes) == (1, ["wrong-kind"])
    assert "referee scan" in run.json["problems"][0]["hint"]


def test_a_table_far_longer_than_any_game_is_refused(score, examples):
    heading, row, _ = rows_of(examples / "journee.csv")
    assert score(saved([heading, *[row] * 10_001], "long.csv")).lines == [("too-many-rows", 1)]


def test_a_mere_warning_about_their_template_does_not_keep_results_from_printing(score, examples):
    Path("templates/common").mkdir(parents=True)
    Path("templates/common/results.xml").write_text(
        '<face width="210" height="297"><text x="9" y="9" hyphenate="yes" language="xx">Bravo</text></face>'
    )
    assert score(examples / "journee.yaml", "--pdf", "r.pdf").status == 0
    assert "Bravo" in page_texts("r.pdf")[0]
