import json
from pathlib import Path

import pytest

from pipeline.games.place.marking import letter_meant
from pipeline.games.place.rules import COMPET_TRACK, start_squares
from tests import pdf
from tests.decks import simple_deck, write


def compet(right, super_cash=9, won=True, **more):
    """An entry whose first `right` answers are right."""
    answers = [{"right": number < right} for number in range(8)]
    return {"answers": answers, "super_cash": {"question": super_cash, "right": won}, **more}


def defi(right):
    return {"answers": [{"mode": "cash", "right": number < right} for number in range(6)]}


def on_card(*answers, super_cash=(9, "Pluton")):
    last = dict(zip(("question", "answer"), super_cash, strict=True))
    return {"card": "X001", "answers": [*answers, *[""] * (8 - len(answers))], "super_cash": last}


@pytest.fixture
def score(tablee, examples):
    def run(**sheet):
        write("s.yaml", {"format": 1, "game": "place", **sheet})
        return tablee("referee", "score", "s.yaml", "--deck", examples / "deck.yaml", "--json")

    return run


def test_the_example_gives_its_result(tablee, examples):
    run = tablee("referee", "score", examples / "place.yaml", "--deck", examples / "deck.yaml", "--json")
    expected = json.loads((examples / "results.json").read_text(encoding="utf-8"))["place.yaml"]
    assert (run.status, {key: run.json[key] for key in expected}) == (0, expected)
    lost = {"player": "Ana", "round": "compet", "question": 14, "written": "Callisto", "verdict": "wrong", "points": -5}
    assert lost in run.json["answers"]


def test_the_table_says_why_within_60_columns(tablee, examples, monkeypatch):
    monkeypatch.setenv("COLUMNS", "60")
    out = tablee("referee", "score", examples / "place.yaml", "--deck", examples / "deck.yaml").out
    assert max(map(len, out.splitlines())) <= 60
    assert "Ganymède" in out
    assert "Zoé keeps the armchair: the bluff was exact" in out


def test_start_squares_go_by_score_and_the_track_holds_every_position():
    assert list(start_squares({"a": 10, "b": 10, "c": 8, "d": 4, "e": 0}).values()) == [-1, -1, -2, -3, -3]
    assert (COMPET_TRACK[0], COMPET_TRACK[-1]) == (-8, 26)


@pytest.mark.parametrize(
    ("ana", "zoe", "bluff", "winner"),
    [
        (4, 3, {}, "Ana"),
        (3, 3, {}, "Zoé"),
        (4, 3, {"guess": 20, "accepted": "oui"}, "Zoé"),
        (1, 6, {"guess": 6, "accepted": True}, "Ana"),
        (4, 3, {"guess": 20, "accepted": False}, "Ana"),
    ],
)
def test_the_defi_and_the_bluff(score, ana, zoe, bluff, winner):
    run = score(champion="Zoé", defi={"Ana": defi(ana), "zoe": defi(zoe)}, bluff=bluff)
    assert (run.status, run.json["challenger"], run.json["winners"]) == (0, "Ana", [winner])


def test_the_referee_never_breaks_a_tie(score):
    level = {"champion": "Zoé", "compet": {"Ana": compet(4, start=-1), "Bob": compet(4, 10, start=-1)}}
    run = score(**level)
    assert (run.status, run.codes, run.json["challenger"]) == (3, ["tie"], None)
    run = score(**level, challenger="Bob")
    assert (run.status, run.json["challenger"], run.json["winners"]) == (0, "Bob", [])


def test_two_players(score):
    played = {"compet": {"Ana": compet(8), "Bob": compet(2, won=False)}, "defi": {"Ana": defi(3), "Bob": defi(3)}}
    run = score(**played)
    assert (run.json["challenger"], run.json["winners"], run.json["scores"]["Bob"]["position"]) == ("Bob", ["Ana"], -3)
    assert score(**played, bluff={"guess": 1, "accepted": True}).codes == ["bluff-not-allowed"]
    run = score(**played | {"compet": {"Ana": compet(2), "Bob": compet(2)}})
    assert (run.status, run.json["winners"]) == (3, [])


def test_a_doubt_scores_nothing_and_holds_back_a_challenger_that_it_could_change(score):
    doubtful = on_card("Mercure", super_cash=(9, "Pluton ou Cérès"))
    run = score(champion="Zoé", compet={"Ana": doubtful, "Bob": on_card(super_cash=(10, "1969"))})
    assert (run.status, run.codes, run.json["challenger"]) == (3, ["doubtful-answer"], None)
    assert run.json["scores"]["Ana"]["compet"] == 1


def test_the_referees_verdict_always_stands(score):
    run = score(
        champion="Zoé", compet={"Ana": on_card({"answer": "Vénus", "right": True}, {"answer": "Mars", "right": False})}
    )
    assert [answer["points"] for answer in run.json["answers"][:2]] == [1, 0]


def test_a_letter_is_the_one_printed_on_the_card(score, tablee, examples):
    tablee("build", examples / "deck.yaml")
    text = " ".join(pdf.page_texts("build/deck.pdf")[0].split())
    ends = ["du Soleil ?", "rouge ?", "autour du Soleil ?", "massive ?", "Berger ?", "Saturne ?"]
    rows = zip(ends, ["Mercure", "Mars", "8", "Jupiter", "Vénus", "Titan"], strict=True)
    ticks = [{"choice": text.split(end, 1)[1].split(answer, 1)[0].split()[-1]} for end, answer in rows]
    assert score(champion="Zoé", compet={"Ana": on_card(*ticks)}).json["scores"]["Ana"]["compet"] == 12 + 5


@pytest.mark.parametrize(
    ("sheet", "code"),
    [
        ({"compet": {"Ana": compet(1), "Bob": compet(2)}}, "super-cash-twice"),
        ({"compet": {"Ana": compet(1), "Zoé": compet(2, 10)}}, "champion-plays"),
        ({"compet": {"Ana": compet(1), "Bob": compet(2, 10)}, "challenger": "Ana"}, "not-challenger"),
        (
            {"compet": {"Ana": compet(1), "Bob": compet(2, 10)}, "defi": {"Ana": defi(1), "Zoé": defi(0)}},
            "not-challenger",
        ),
        ({"compet": {"Ana": compet(1) | {"answers": ["a"]}}}, "answer-count"),
        ({"compet": {"Ana": compet(1, 15)}}, "out-of-range"),
        ({"compet": {"Ana": on_card({"choice": "C"})}}, "impossible-choice"),
        ({"compet": {"Ana": on_card() | {"card": "X002"}}}, "unknown-card"),
        ({"defi": {"Ana": defi(1) | {"card": "X001"}}}, "wrong-round"),
        ({"defi": {"Ana": {"answers": [{"right": True}] * 6}}}, "missing-mode"),
        ({"defi": {"Ana": {"answers": [{"mode": "duo", "answer": "x"}] * 6}}}, "missing-card"),
        ({"qualifs": {name: {"answers": ["", ""]} for name in "ABCDEFG"}}, "player-count"),
        ({"champion": "", "defi": {name: defi(1) for name in "ABC"}}, "missing-champion"),
    ],
)
def test_what_cannot_have_happened_is_refused(score, sheet, code):
    run = score(**{"champion": "Zoé", **sheet})
    assert (run.status, run.json["winners"]) == (1, [])
    assert {problem["code"] for problem in run.json["problems"] if problem["severity"] == "error"} == {code}


def test_several_sheets_give_a_line_each_and_the_worst_status(tablee):
    write("tie.yaml", {"format": 1, "game": "place", "defi": {"Ana": defi(1), "Bob": defi(1)}})
    assert tablee("referee", "score", "tie.yaml", "--json").status == 3
    run = tablee("referee", "score", "tie.yaml", "none.yaml", "--json")
    assert (run.status, [json.loads(line)["valid"] for line in run.out.splitlines()]) == (1, [True, False])


def test_a_letter_alone_is_that_choice_and_an_id_needs_no_zeros(score):
    def points(answers, card):
        entries = {"Ana": on_card(*answers) | {"card": card}, "Bob": on_card(super_cash=(10, ""))}
        return [each["points"] for each in score(champion="Zoé", compet=entries).json["answers"][:8]]

    ticks = [points([{"choice": letter}] * 6, "X001") for letter in "AB"]
    assert [one + other for one, other in zip(*ticks, strict=True)][:3] == [1, 1, 1]
    assert [points([written] * 8, "x1") for written in ("a", "B)")] == ticks


def test_a_letter_that_may_be_the_answer_is_not_a_tick():
    printed = {"A": "La vitamine C", "B": "La vitamine D", "C": "L'iode", "D": "Le fer"}
    assert [letter_meant(text, printed) for text in "aBCDE"] == ["A", "B", None, None, None]


def test_of_two_players_who_face_the_champion_neither_is_taken_for_the_challenger(score):
    run = score(champion="Zoé", defi={"Ana": defi(3), "Bob": defi(4)})
    assert (run.status, run.codes, run.json["challenger"]) == (1, ["not-challenger"], None)
    assert "Ana and Bob are in the Défi" in run.json["problems"][0]["message"]


@pytest.fixture
def score_lines(tablee, tmp_path):
    """Scores a sheet with two cards of each round. A round's name is a line, and so is each entry, from line 4."""

    def run(champion="Zoé", **parts):
        text = f"format: 1\ngame: place\nchampion: '{champion}'\n"
        for key, part in parts.items():
            text += f"{key}:\n" + "".join(f"  {name}: {json.dumps(entry)}\n" for name, entry in part.items())
        (tmp_path / "s.yaml").write_text(text, encoding="utf-8")
        return tablee("referee", "score", "s.yaml", "--deck", "cards", "--json")

    for round_ in ("qualifs", "compet", "defi"):
        write(f"cards/{round_}.yaml", simple_deck(round_, 2, round_[0].upper()))
    return run


def qualifs(right, **more):
    return {"answers": [{"mode": "cash", "right": number < right} for number in range(2)], **more}


@pytest.mark.parametrize(
    ("sheet", "status", "found"),
    [
        ({"qualifs": {"Ana": qualifs(1, card="Q1"), "Bob": qualifs(2, card="Q1")}}, 0, [("card-twice", 6)]),
        ({"qualifs": {"Ana": qualifs(1, card="Q1"), "Bob": qualifs(2, card="Q2")}}, 0, []),
        ({"defi": {"Ana": defi(1) | {"card": "D1"}, "Zoé": defi(2) | {"card": "D1"}}}, 1, [("card-twice", 6)]),
        ({"compet": {"Ana": compet(1, card="C1"), "Bob": compet(2, 10, card="C2")}}, 1, [("different-cards", 6)]),
        ({"compet": {"Ana": compet(1, card="C1"), "Bob": compet(2, 10, card="C1")}}, 0, []),
        (
            {"champion": "", "compet": {"Ana": compet(1, card="C1"), "Bob": compet(2, card="C1")}},
            1,
            [("card-twice", 6)],
        ),
        ({"champion": "", "compet": {"Ana": compet(1, card="C1"), "Bob": compet(2, card="C2")}}, 0, []),
        ({"defi": {"Ana": defi(1), "Zoé": defi(2)}, "bluff": {"guess": 5}}, 3, [("bluff-open", 7)]),
        (
            {"compet": {"Ana": compet(1), "Bob": compet(2, 10, answers=[{"mode": "duo", "right": True}] * 8)}},
            1,
            [("wrong-mode", 6)] * 5,
        ),
        (
            {
                "qualifs": {"Ana": qualifs(2), "Bob": qualifs(1)},
                "compet": {"Ana": compet(1, start=-1), "Bob": compet(5, 10, start=-3)},
            },
            1,
            [("wrong-start", 9)],
        ),
    ],
)
def test_cards_modes_starts_and_bluffs_are_checked_at_their_line(score_lines, sheet, status, found):
    run = score_lines(**sheet)
    assert (run.status, run.lines) == (status, found)


def six_candidates(*more):
    return {name: qualifs(1) for name in ("A", "B", "C", "D", "E", "F", *more)}


QUALIFIED = {"Ana": qualifs(2), "Bob": qualifs(1)}
FINALISTS = {"Ana": defi(1), "Zoé": defi(2)}
PLAYED = {"Ana": compet(5), "Bob": compet(1, 10)}
HALF_WRITTEN = {"answers": [{"mode": "cash", "right": True}, {}]}
UNREAD = {"mode": "cash", "unread": "a blot"}


@pytest.mark.parametrize(
    ("sheet", "status", "found"),
    [
        ({"qualifs": six_candidates()}, 0, []),
        ({"qualifs": six_candidates("G", "H")}, 1, [("player-count", 11)]),
        ({"qualifs": six_candidates(*(f"P{n}" for n in range(100)))}, 1, [("player-count", 4)]),
        ({"qualifs": {"Ana": qualifs(1)}}, 0, [("player-count", 5)]),
        ({"qualifs": QUALIFIED, "compet": PLAYED | {"Cy": compet(0, 11)}}, 1, [("unknown-player", 10)]),
        ({"qualifs": QUALIFIED, "compet": PLAYED | {"Cy": compet(0, 11, start=-3)}}, 0, []),
        ({"qualifs": QUALIFIED, "compet": {"Ana": compet(5)}}, 0, [("compet-unfinished", 7)]),
        ({"compet": PLAYED | {"Bob": {"answers": compet(1)["answers"]}}}, 0, [("compet-unfinished", 4)]),
        ({"qualifs": QUALIFIED, "compet": {"Ana": compet(5)}, "defi": FINALISTS}, 3, [("compet-unfinished", 7)]),
        ({"qualifs": QUALIFIED | {"Bob": HALF_WRITTEN}}, 0, [("answers-unwritten", 6)]),
        ({"qualifs": QUALIFIED | {"Bob": HALF_WRITTEN}, "compet": PLAYED}, 3, [("answers-unwritten", 6)]),
        ({"qualifs": QUALIFIED | {"Bob": {"answers": [UNREAD, UNREAD | {"right": True}]}}}, 3, [("unread-answer", 6)]),
        ({"compet": PLAYED | {"Bob": compet(1) | {"super_cash": {"answer": "Io"}}}}, 1, [("missing-key", 6)]),
        (
            {"qualifs": QUALIFIED | {"Bob": {"card": "Q1", "answers": [{"mode": "cash", "choice": "A"}, ""]}}},
            1,
            [("impossible-choice", 6)],
        ),
        ({"defi": FINALISTS, "bluff": {"accepted": True}}, 1, [("missing-key", 7)]),
    ],
)
def test_who_and_what_is_missing_or_too_many(score_lines, sheet, status, found):
    run = score_lines(**sheet)
    assert (run.status, run.lines) == (status, found)


def test_a_start_square_is_not_called_wrong_while_the_qualifs_are_open(score_lines):
    open_qualifs = {"Ana": qualifs(1), "Bob": {"answers": [UNREAD, UNREAD]}}
    run = score_lines(qualifs=open_qualifs, compet={"Ana": compet(5, start=-2), "Bob": compet(1, 10, start=-1)})
    assert (run.status, set(run.codes)) == (3, {"unread-answer"})


def test_a_tick_and_a_text_count_if_they_agree_and_are_in_doubt_if_not(score):
    def verdict(**answer):
        entries = {"Ana": on_card(answer), "Bob": on_card(super_cash=(10, ""))}
        return score(champion="Zoé", compet=entries).json["answers"][0]["verdict"]

    both = {verdict(choice=letter): verdict(choice=letter, answer="Mercure") for letter in "AB"}
    assert both == {"right": "right", "wrong": "doubt"}


def test_the_challenger_may_be_spelt_another_way(score):
    level = {"Léa": compet(4), "Bob": compet(4, 10)}
    assert score(champion="Zoé", compet=level, challenger="lea").json["challenger"] == "Léa"


def test_the_account_ends_with_the_rounds_played_and_the_challenger(tablee):
    write("s.yaml", {"format": 1, "game": "place", "champion": "Zoé", "qualifs": QUALIFIED, "compet": PLAYED})
    lines = [line.split() for line in tablee("referee", "score", "s.yaml").out.splitlines()]
    assert ["Ana", "10", "-1", "14", "13"] in lines
    assert ["Bob", "5", "-2", "6", "4"] in lines
    assert ["Challenger:", "Ana."] in lines


def test_a_mode_with_no_answer_is_a_blank_and_a_listed_candidate_is_waited_for(score_lines):
    run = score_lines(qualifs=QUALIFIED | {"Bob": {"answers": [{"mode": "duo"}] * 2}})
    assert (run.lines, run.json["scores"]["Bob"]["qualifs"]) == ([], 0)
    run = score_lines(compet=PLAYED | {"Cy": {"answers": [{}] * 8}})
    assert (run.lines, run.json["challenger"]) == ([("compet-unfinished", 4)], None)


def test_the_compets_card_is_named_once_and_a_wrong_one_is_one_error(tablee):
    text = Path(__file__).with_name("compet-card-once.yaml").read_text(encoding="utf-8")

    def run(text):
        Path("s.yaml").write_text(text, encoding="utf-8")
        return tablee("referee", "score", "s.yaml", "--json")

    by_all = text.replace("{answers: [", "{card: C060, answers: [")
    once = run(text).json
    assert (once["valid"], once["answers"]) == (True, run(by_all).json["answers"])
    for faulty, code in [
        (text.replace("C060", "C999"), "unknown-card"),
        (by_all.replace("C060", "C999"), "unknown-card"),
        (text.replace("card: C060, ", ""), "missing-card"),
    ]:
        assert [each["code"] for each in run(faulty).json["problems"] if each["severity"] == "error"] == [code]
