import shutil
from pathlib import Path

import pytest

ANA = "Ana: {moutons: 12, loups: 1, berger: oui, foires: [3, 5]}"


def test_values_are_computed_in_order_and_accounted_for(score):
    run = score("moutons", ANA, "Bob: {moutons: 9}")
    assert (run.status, run.json["winners"]) == (0, ["Ana"])
    assert run.json["scores"] == {
        "Ana": {"troupeau": 21, "majorite": 10, "total": 39},
        "Bob": {"troupeau": 18, "majorite": 0, "total": 18},
    }
    account = " ".join(score("moutons", ANA, "Bob: {moutons: 9}", flags=()).out.split())
    assert "2 × moutons − 3 × loups = 2 × 12 − 3 × 1 21" in account
    assert "Ana wins. Total: 39." in account


def test_a_later_key_breaks_a_tie_and_players_level_on_all_share_the_win(score):
    players = ("Ana: {moutons: 9, loups: 2, foires: [6]}", "Bob: {moutons: 9}")
    assert score("moutons", *players).json["winners"] == ["Bob"]
    assert "“Loups”: 0 against 2" in " ".join(score("moutons", *players, flags=()).out.split())
    run = score("moutons", "Ana: {moutons: 9}", "Bob: {moutons: 9}", "Léo: {moutons: 1}")
    assert (run.json["winners"], run.json["ranks"]) == (["Ana", "Bob"], {"Ana": 1, "Bob": 1, "Léo": 3})


def test_a_field_with_no_value_and_no_default_leaves_the_game_unfinished(score):
    run = score("moutons", ANA, "Bob:")
    assert (run.status, run.json["winners"], run.json["scores"]) == (0, [], {"Ana": {"troupeau": 21}, "Bob": {}})
    assert "Bob has yet to write Moutons." in score("moutons", ANA, "Bob:", flags=()).out


def test_no_default_stands_in_for_a_figure_that_is_still_unread(score):
    run = score("moutons", ANA, "Bob: {moutons: 9, unread: [loups]}")
    assert ("troupeau" in run.json["scores"]["Bob"], run.json["winners"]) == (False, [])


def test_decimals_that_are_equal_on_paper_are_level(score, edit):
    edit("troupeau + majorite + foires | sum", "0.1 + 0.2 if berger else 0.3")
    assert score("moutons", "Ana: {moutons: 1, berger: oui}", "Bob: {moutons: 1}").json["winners"] == ["Ana", "Bob"]


def test_a_failed_check_is_an_error_at_that_players_field(score):
    run = score("moutons", ANA, "Bob: {moutons: 9}", "Léo:", "  moutons: 3", "  berger: oui")
    assert (run.lines, run.json["winners"]) == ([("check-failed", 4), ("check-failed", 8)], [])
    assert run.json["problems"][1]["message"] == "Léo: Il n'y a qu'un berger."


@pytest.mark.parametrize(
    ("others", "line"),
    [
        (["Bob: {moutons: 31}"], 5),
        (["Bob: {moutons: 3, lops: 1}"], 5),
        (["Bob: {moutons: 3, foires: [1, 2, 3, 4]}"], 5),
        ([], 3),
    ],
)
def test_one_mistake_on_a_sheet_is_one_error(score, others, line):
    run = score("moutons", ANA, *others)
    assert (run.status, [found for _, found in run.lines], run.json["winners"]) == (1, [line], [])


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("moutons / loups", "divides by zero"),
        ("1 if loups else 9 ** 9 ** moutons", "too long"),
        ("1 if loups else ([range(100000)] * 9000) | map('sum') | sum", "too long"),
        ("1 if loups else foires | max", "gives nothing"),
        ("1 if loups", "gives nothing"),
        ("1 if loups else moutons.__class__", "gives nothing"),
    ],
)
def test_an_expression_that_fails_names_the_value_and_the_player(score, edit, expression, cause):
    edit("2 * moutons - 3 * loups", expression)
    run = score("moutons", ANA, "Bob: {moutons: 9}")
    assert run.lines == [("value-failed", 5)]
    assert all(words in run.json["problems"][0]["message"] for words in ("troupeau", "Bob", cause))


def test_two_spellings_of_a_name_are_warned_of(score):
    assert score("moutons", ANA, "ana: {moutons: 3}").lines == [("names-alike", 5)]


def test_yams(score):
    run = score(
        "yams",
        "Ana: {un: 3, deux: 6, trois: 9, quatre: 12, cinq: 15, six: 18, full: oui, Carre: 22, chance: 20}",
        "Bob: {un: 2, deux: 6, trois: 9, quatre: 12, cinq: 15, six: 18, yams: oui, chance: 30}",
    )
    assert run.json["scores"] == {
        "Ana": {"haut": 63, "prime": 35, "bas": 67, "total": 165},
        "Bob": {"haut": 62, "prime": 0, "bas": 80, "total": 142},
    }


def test_hearts(score):
    run = score("hearts", "Ana: {hearts: 2, queen: yes}", "Bob: {hearts: 8}", "Léo: {hearts: 3}")
    assert ([own["points"] for own in run.json["scores"].values()], run.json["winners"]) == ([15, 8, 3], ["Léo"])
    run = score("hearts", "Ana: {hearts: 13, queen: yes}", "Bob:", "Léo:")
    assert ([own["points"] for own in run.json["scores"].values()], run.json["winners"]) == ([0, 26, 26], ["Ana"])


def test_a_check_of_the_whole_table_fails_once(score):
    assert score("hearts", "Ana: {queen: yes}", "Bob: {hearts: 8}", "Léo: {hearts: 3}").lines == [("check-failed", 5)]


def test_go(score):
    run = score(
        "go", "Ana: {couleur: Noir, territoires: [30, 21], prisonniers: 4}", "Bob: {couleur: blanc, territoires: [49]}"
    )
    assert (run.json["scores"], run.json["winners"]) == ({"Ana": {"total": 55}, "Bob": {"total": 55.5}}, ["Bob"])


def test_a_pad_is_also_found_beside_its_sheet_or_after_deck(tablee, score):
    score("moutons", ANA, "Bob: {moutons: 9}")
    shutil.move("content/moutons", "elsewhere")
    shutil.rmtree("content")
    assert tablee("referee", "score", "sheet.yaml", "--json").codes == ["unknown-game"]
    assert tablee("referee", "score", "sheet.yaml", "--deck", "elsewhere/scoring.yaml", "--json").json["winners"] == [
        "Ana"
    ]
    shutil.move("elsewhere/scoring.yaml", "points.yaml")
    assert tablee("referee", "score", "sheet.yaml", "--json").json["winners"] == ["Ana"]
    assert tablee("deck", "validate", ".", "--strict").status == 0


def test_a_pads_sheets_have_results_and_standings(tablee, score):
    score("moutons", ANA, "Bob: {moutons: 9}")
    assert tablee("referee", "score", "sheet.yaml", "--csv", "out.csv", "--pdf", "out.pdf").status == 0
    assert "Ana;1;21;10;39" in Path("out.csv").read_text(encoding="utf-8-sig")
    players = tablee("referee", "standings", ".", "--json").json["players"]
    assert [(player["name"], player["wins"]) for player in players] == [("Ana", 1), ("Bob", 0)]
