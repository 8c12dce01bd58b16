import json
from pathlib import Path

import pytest

from pipeline.problems import LANGUAGES
from pipeline.referee.result import Drawing
from tests.games.le18.table import scored, texts_of

FIRST_LINE = 8
WINNING = ["FFFFFFF", "FFVFCFF", "FFFFFFF", "PTPEPTP", "FFFTFFF", "FFFEFFF", "FFFPFFF"]


def sheet(forms, level=3, players=4):
    return f"format: 1\ngame: le18\nlevel: {level}\nplayers: {players}\nforms:\n{forms}"


def turns(*lines, name="Ana"):
    return f"  {name}:\n    turns:\n" + "".join(f"      - {{{line}}}\n" for line in lines)


def territory(rows, name="Ana"):
    return f"  {name}:\n    territory: |\n" + "".join(f"      {row}\n" for row in rows) + "    arrived: oui\n"


def found(text):
    """Each problem's code, with the turn or the row where it stands."""
    _, problems = scored(text)
    assert all(problem.as_json(language)["hint"] for problem in problems for language in LANGUAGES)
    return [(problem.code, problem.position.line - FIRST_LINE + 1) for problem in problems]


def test_the_example_gives_its_result(examples):
    result, problems = scored((examples / "le18.yaml").read_text(encoding="utf-8"))
    expected = json.loads((examples / "results.json").read_text(encoding="utf-8"))["le18.yaml"]
    assert (problems, result.scores, result.winners) == ([], expected["scores"], expected["winners"])


@pytest.mark.parametrize(
    ("level", "players", "lines", "parcels", "cash"),
    [
        (1, 4, ["dice: 10, bought: {village: 1, parcel: 2}", "dice: 3, fines: 20 000, lost: 1"], 1, 130_000),
        (2, 4, ["bought: {station: 1}", "bought: {parcel: 3, tower: 1}"], 3, 190_000),
        (2, 5, ["bought: {station: 1}", "bought: {parcel: 3, tower: 1}"], 3, 255_000),
        (3, 8, ["bought: {parcel: 14}, fines: 25 000, sold: 2", "bought: {card: 1}"], 12, 25_000),
        (3, 4, ["Bought: {Parcelles: 5, Pare-feu: 2}, cash: 70 000 F", "lost: {parcel: 2}"], 3, 120_000),
    ],
)
def test_true_figures(level, players, lines, parcels, cash):
    result, problems = scored(sheet(turns(*lines), level, players))
    assert (problems, result.scores) == ([], {"Ana": {"parcels": parcels, "cash": cash}})


@pytest.mark.parametrize(
    ("level", "lines", "code"),
    [
        (3, ["bought: {parcel: 16}, cash: -10 000"], "bought-on-credit"),
        (1, ["dice: 12", "dice: 7, bought: {village: 1}"], "too-many-pips"),
        (1, ["bought: {parcel: 2}"], "missing-dice"),
        (1, ["dice: 5, bought: {parcel: 5}, fines: 10 000, sold: 1"], "needless-resale"),
        (3, ["bought: {parcel: 15}, sold: 1"], "needless-resale"),
        (3, ["bought: {parcel: 15}, fines: 20 000, sold: 3"], "needless-resale"),
        (3, ["bought: {parcel: 15}, fines: 25 000, sold: 2"], "fine-unpaid"),
        (2, ["bought: {station: 1}, fines: 20 000, sold: 1"], "piece-not-held"),
        (2, ["bought: {parcel: 25}", "bought: {parcel: 16}, lost: 1"], "over-share"),
        (2, ["bought: {water: 3}"], "over-share"),
        (
            2,
            ["bought: {parcel: 25}", "bought: {parcel: 15}", "bought: {firebreak: 7, water: 2, village: 1}"],
            "territory-overfull",
        ),
        (2, ["bought: {tower: 1}"], "tower-without-parcel"),
        (2, ["bought: {card: 1}"], "cards-not-for-sale"),
        (2, ["bought: {water: 1}, lost: {water: 1}"], "cannot-burn"),
        (2, ["bought: {parcel: 2, tower: 1}, lost: 2"], "piece-not-held"),
        (2, ["lost: {village: 1}"], "piece-not-held"),
        (2, ["dice: 4"], "dice-ignored"),
        (1, ["fines: 155 000", "dice: 4"], "turn-after-elimination"),
    ],
)
def test_what_cannot_have_happened_is_refused_at_its_line(level, lines, code):
    assert found(sheet(turns(*lines), level)) == [(code, len(lines))]


@pytest.mark.parametrize(
    ("lines", "slips"),
    [
        (["cash: 60 000", "cash: 160 000", "", "cash: 360 000"], [("cash-slip", 1)]),
        (["cash: 60 000", "cash: 150 000", "cash: 250 000"], [("cash-slip", 1)]),
        (["cash: 60 000", "cash: 170 000", "cash: 270 000"], [("cash-slip", 1), ("cash-slip", 2)]),
        (["parcels: 11", "income: 110 000, parcels: 11, cash: 160 000", "cash: 270 000"], [("parcels-slip", 1)]),
        (["parcels: 11", "", "parcels: 11, cash: 270 000"], [("parcels-slip", 1)]),
        (["parcels: 11", "income: 100 000, parcels: 11, cash: 150 000"], [("parcels-slip", 1)]),
        (["", "income: 90 000, cash: 140 000", "income: 100 000, cash: 240 000"], [("income-slip", 2)]),
        (["", "income: 90 000", "cash: 240 000"], [("income-slip", 2)]),
        (["", "income: 90 000, cash: 150 000"], [("income-slip", 2)]),
        (["", "income: 90 000, cash: 145 000"], [("income-slip", 2), ("cash-slip", 2)]),
        (["income: 150 000, cash: 200 000"], [("income-slip", 1)]),
    ],
)
def test_a_slip_is_reported_once_and_the_scores_stay_true(lines, slips):
    text = sheet(turns(f"bought: {{parcel: 10}}, {lines[0]}", *lines[1:]))
    assert found(text) == slips
    assert scored(text)[0].scores["Ana"] == {"parcels": 10, "cash": 50_000 + 100_000 * (len(lines) - 1)}


@pytest.mark.parametrize(
    ("level", "changes", "zones", "missing"),
    [
        (3, {0: "*FFFFF."}, [20, 9, 9], ["parcel", "fire"]),
        (3, {1: "FFVF.FF"}, [20, 9, 9], ["station"]),
        (3, {0: "FFFPFFF", 6: "FFFFFFF"}, [20, 19], ["zones"]),
        (1, {0: "FFFPFFF", 6: "FFFFFFF"}, [20, 19], []),
        (3, {6: "PPFPFFF"}, [21, 9, 7], ["zone-size"]),
        (2, {6: "PPFPFFF"}, [21, 9, 7], []),
        # One tower touches both lower zones, and can watch only one.
        (3, {0: "TFFFFFT", 3: "PPPEPPP"}, [19, 9, 9], ["zone-tower"]),
        (
            2,
            {0: "VTFFFTC", 1: "PFFFFFP", 3: "PPPEFFF", 4: "FFFFFFF", 5: "FFFTFFF", 6: "FFFEFFF"},
            [37, 1, 1],
            ["zone-forest"],
        ),
    ],
)
def test_what_a_territory_lacks(level, changes, zones, missing):
    result, problems = scored(sheet(territory([changes.get(n, row) for n, row in enumerate(WINNING)]), level))
    assert problems == []
    assert result.scores["Ana"] == {"complete": not missing, "zones": zones, "missing": missing}
    assert result.winners == ([] if missing else ["Ana"])
    assert all(all(texts_of(block, language)) for block in result.account for language in LANGUAGES)


@pytest.mark.parametrize(
    "form",
    [
        territory(row.lower() for row in WINNING),
        territory("\u00a0".join(row) for row in WINNING),
        territory(WINNING).replace("|", ""),
        f"  Ana: {{territory: [{', '.join(WINNING)}], arrived: true}}",
    ],
)
def test_a_territory_as_people_type_it(form):
    result, problems = scored(sheet(form))
    assert (problems, result.winners) == ([], ["Ana"])


def test_a_badly_drawn_territory_is_refused_at_its_row():
    rows = [*WINNING[:2], "FFFFFF", *WINNING[3:6], "FFFXFFF"]
    assert found(sheet(territory(rows))) == [("territory-shape", 3), ("territory-letter", 7)]
    assert found(sheet(territory(WINNING[:6]))) == [("territory-shape", 0)]
    assert found(sheet(territory(["FFFFFFF"] * 7))) == [("over-share", 0)]


def test_turns_and_territory_must_agree():
    form = turns("bought: {parcel: 3, tower: 1}") + "    territory: [{}" + ", ......." * 6 + "]"
    assert found(sheet(form.replace("[{}", "[FT*…."))) == []
    assert found(sheet(form.replace("[{}", "[FF*...."))) == [("territory-mismatch", 2)]


def test_the_drawing_numbers_the_zones():
    result, _ = scored(sheet(territory(WINNING)))
    (drawing,) = (block for block in result.account if isinstance(block, Drawing))
    assert "".join(getattr(cell, "words", cell) for cell in drawing.rows[5]) == "5FFFTFFF 222#333"


def test_the_last_player_left_wins_only_when_every_form_is_in():
    forms = turns("fines: 155 000") + turns("dice: 4", name="Bob")
    assert scored(sheet(forms, level=1, players=2))[0].winners == ["Bob"]
    assert scored(sheet(forms, level=1, players=3))[0].winners == []


def test_a_player_who_is_out_does_not_win_by_arriving():
    assert scored(sheet(territory(WINNING) + "    out: oui\n"))[0].winners == []


def test_the_referee_does_not_choose_between_two_arrivals():
    result, problems = scored(sheet(territory(WINNING) + territory(WINNING, name="Bob")))
    assert (result.winners, [problem.severity for problem in problems]) == ([], ["decision"])


def test_one_unreadable_form_does_not_hide_anothers_faults():
    forms = turns("bought: beaucoup") + turns("bought: {parcel: 16}", name="Bob") + territory(WINNING, name="Cy")
    result, problems = scored(sheet(forms, players=2))
    assert [problem.code for problem in problems] == ["wrong-type", "bought-on-credit", "too-many-forms"]
    assert result.winners == []


@pytest.fixture
def score(tablee, tmp_path):
    def run(text):
        (tmp_path / "sheet.yaml").write_text(text, encoding="utf-8")
        return tablee("referee", "score", "sheet.yaml", "--json")

    return run


EVERY_PIECE = [
    "bought: {parcel: 25}",
    "bought: {parcel: 15, firebreak: 5}",
    "bought: {water: 2, tower: 3}",
    "bought: {village: 1}",
    "bought: {station: 1}",
]


@pytest.mark.parametrize(
    ("level", "forms", "code", "line", "status"),
    [
        (1, turns("fines: 20.000"), "ambiguous-number", 8, 1),
        (1, turns("fines: 155 000") + turns("fines: 155 000", name="Bob"), "everyone-out", 9, 1),
        (3, territory(WINNING) + territory(WINNING, name="Bob"), "several-arrived", 25, 3),
        (2, turns(*EVERY_PIECE) + "    arrived: oui\n", "territory-needed", 13, 0),
    ],
)
def test_a_game_with_no_sure_winner_says_why_at_its_line(score, level, forms, code, line, status):
    run = score(sheet(forms, level, players=2))
    assert (run.status, run.lines, run.json["winners"]) == (status, [(code, line)], [])


def account(text):
    return [line for block in scored(text)[0].account for line in texts_of(block, "en")]


def test_the_ledger_gives_the_true_figures_of_each_turn():
    assert account(sheet(turns("dice: 7, bought: {parcel: 3}, fines: 10 000"), level=1)) == [
        "Ana: true figures",
        "Turn|Dice|Spent|Fines|Parcels|Cash",
        "1|7|3|10000|3|140000",
    ]
    assert account(sheet(turns("bought: {parcel: 3}", "lost: 3"), level=2))[1:] == [
        "Turn|Income|Spent|Fines|Parcels|Cash",
        "1|250000|30000|0|3|220000",
        "2|250000|0|0|0|470000",
    ]


def test_the_account_says_who_is_out_and_why():
    assert account(sheet(turns("fines: 5 000", "fines: 155 000") + "  Bob: {out: oui}\n", level=1))[-2:] == [
        "Ana cannot pay 155,000 F of fines and is out of the game.",
        "Bob is out of the game.",
    ]


@pytest.mark.parametrize(
    ("level", "lines", "parcels", "cash"),
    [
        (2, ["bought: {parcel: 25}, fines: 15 000, sold: 2"], 23, 5_000),
        (2, ["bought: {parcel: 3, tower: 1}, lost: 2"], 1, 190_000),
        (3, ["bought: {village: 1}, lost: {village: 1}"], 0, 0),
    ],
)
def test_parcels_are_resold_from_level_2_and_all_that_can_burn_may(level, lines, parcels, cash):
    result, problems = scored(sheet(turns(*lines), level))
    assert (problems, result.scores) == ([], {"Ana": {"parcels": parcels, "cash": cash}})


@pytest.mark.parametrize(
    ("level", "lines", "slips"),
    [
        (3, ["bought: {parcel: 10}, parcels: 11", "lost: 2, parcels: 9"], [("parcels-slip", 1)]),
        (2, ["bought: {parcel: 25}, parcels: 26", "fines: 260 000, sold: 1, parcels: 25"], [("parcels-slip", 1)]),
        (2, ["income: 260 000, bought: {parcel: 5}, fines: 5 000, cash: 205 000"], [("income-slip", 1)]),
        (2, ["income: 260 000, bought: {parcel: 25}, fines: 5 000, sold: 1, cash: 15 000"], [("income-slip", 1)]),
        (1, ["dice: 5, bought: {parcel: 5}, cash: 149 995"], [("cash-slip", 1)]),
        (1, ["dice: 5, cash: 150 001"], [("cash-slip", 1)]),
    ],
)
def test_a_slip_is_followed_through_fines_resales_and_losses(level, lines, slips):
    assert found(sheet(turns(*lines), level)) == slips


def test_a_warning_leaves_the_winner_and_an_error_does_not(score):
    def winners(line):
        return score(sheet(territory(WINNING) + turns(line, name="Bob"))).json["winners"]

    assert (winners("dice: 4"), winners("bought: {parcel: 16}")) == (["Ana"], [])


def test_a_problem_names_its_turn_or_points_at_its_square(score):
    (problem,) = score(sheet(turns("dice: 4", "fines: 155 000", "dice: 4"), level=1)).json["problems"]
    assert "the fine of turn 2 " in problem["message"]
    short, stranger = score(sheet(territory([WINNING[0], "FFFFFF", *WINNING[2:6], "FFFXFFF"]))).json["problems"]
    assert "row 2 has 6" in short["message"]
    assert (stranger["line"], stranger["column"]) == (14, 10)


def test_equal_rows_are_each_reported_at_their_own_line():
    assert found(sheet(territory(["FFFFFF"] * 2 + WINNING[2:]))) == [("territory-shape", 1), ("territory-shape", 2)]


def test_a_row_that_holds_no_turn_is_its_players_under_any_spelling(tablee):
    rows = ["Player;Turn;Dice;Parcels bought;Out;Level;Seats", "Bob;1;4;2;;1;2", "Ana;1;5;1;;;", "Bob.;;;;yes;;"]
    Path("game.csv").write_text("\n".join(rows), encoding="utf-8")
    run = tablee("referee", "score", "game.csv")
    assert (run.status, "Bob: true figures" in run.out, "Bob.:" in run.out) == (0, True, False)
