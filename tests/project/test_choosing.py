"""`--pack`, `--category`, `--difficulty`, `--avoid` and `--prefer`, in print and in live play."""

import io
import json
import shutil
import sys
from pathlib import Path
from random import Random

import pytest

from pipeline import UsageError, build, score
from pipeline.games.choosing import CardRequest
from pipeline.project.play.playing import LiveGames, SetupRequest
from pipeline.referee.play.log import parse_log
from tests.conftest import ROOT
from tests.decks import simple_deck, write

PLAYERS = ("Zoé", "Ana", "Bob")
RELEASED = ROOT / "tests" / "released" / "0.1"


@pytest.fixture(autouse=True)
def _small_box(tmp_path, monkeypatch):
    """A project whose box has eight cards in each round, the odd ones on sport and easy, and a pack of four."""
    monkeypatch.chdir(tmp_path)
    for round_ in ("qualifs", "compet", "defi"):
        deck = simple_deck(round_, 8, round_[0].upper())
        for number, card in enumerate(deck["cards"], 1):
            for question in card["questions"]:
                question |= {"category": "Sport" if number % 2 else "Cinéma", "difficulty": 2 if number % 2 else 4}
        if round_ == "qualifs":
            deck["cards"][1]["questions"][0]["category"] = "sport"
        write(f"content/place/{round_}/all.yaml", deck)
        write(f"content/place/packs/{round_}.yaml", simple_deck(round_, 4, "K" + round_[0].upper()) | {"pack": "Télé"})


def printed(*targets, **flags):
    report = build(*targets or ["place"], only=["qualifs", "defi"], **flags)
    assert report.valid, report.problems
    return [name.replace("000", "") for entry in report.pieces.values() for name in entry["ids"]]


def start(log=None, seed=1, decks=(), **flags):
    request = SetupRequest(PLAYERS, seed=seed, draw=True, cards=CardRequest.of(**flags))
    return LiveGames("place", decks=decks).start(request, log and Path(log))


def played(session, games=1):
    """The ids dealt once this many games are over, in order."""
    random = Random(1)
    while len(session.state.finished) < games:
        session.play(session.rules.bot_move(session.state, random))
    return list(dict.fromkeys(hand.card.id for match in session.state.finished for hand in match.hands))


def problems_of(**flags):
    return [(problem.code, problem.severity.value) for problem in build("place", only=["defi"], **flags).problems]


# Filters


def test_a_pack_is_printed_only_when_it_is_named():
    assert printed() == [f"{round_}{number}" for round_ in "QD" for number in range(1, 9)]
    assert printed(packs=["TELE"]) == [f"K{round_}{number}" for round_ in "QD" for number in range(1, 5)]
    assert len(printed(packs=["boîte, télé"])) == 24
    assert printed(cards=["kd0002"]) == ["KD2"]
    assert sorted(printed("content/place/packs")) == sorted(printed(packs=["télé"]))


def test_a_project_of_packs_alone_keeps_the_installed_box_and_its_packs():
    for round_ in ("qualifs", "compet", "defi"):
        shutil.rmtree(f"content/place/{round_}")
    write("content/place/packs/defi.yaml", simple_deck("defi", 4, "KD") | {"pack": "1984"})
    bank = LiveGames("place").rules.bank
    assert len(bank.drawable) == 300
    assert {card.pack for card in bank.cards} == {"", "junior", "pop", "expert", "Télé", "1984"}
    assert printed(cards=["Q001", "KD0002"]) == ["Q001", "KD2"]
    assert [entry["ids"] for entry in build(cards=["D001"]).pieces.values()] == [["D001"]]
    write("content/place/mine.yaml", simple_deck("qualifs", 2, "M"))
    assert printed() == ["M1", "M2"]


def test_category_and_difficulty_narrow_the_cards():
    assert printed(categories=["SPORT"]) == ["Q1", "Q2", "Q3", "Q5", "Q7", "D1", "D3", "D5", "D7"]
    assert printed(categories=["sport"], difficulties=["3-5"]) == ["Q2"]
    with pytest.raises(UsageError, match="leave no card"):
        build("place", only=["board"], categories=["sport"])
    assert printed(categories=["sport", "cinema"], difficulties=[2, "4"]) == printed()
    for written in ("1-2", "2 – 1", "1 à 3", "2,5"):
        assert printed(difficulties=[written]) == ["Q1", "Q3", "Q5", "Q7", "D1", "D3", "D5", "D7"]


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ({"difficulties": ["5"]}, "With --difficulty 5, there are 0 Qualifs, 0 Compet' and 0 Défi."),
        (
            {"difficulties": ["5"]},
            "Packs: box (24), Télé (12). Categories: Cinéma (12), Sport (13). Difficulties: 2 (12)",
        ),
        ({"categories": ["sport", "sprot"]}, "0 cards in the category “sprot”. Did you mean “sport”? Packs:"),
        ({"packs": ["junior"]}, "There is no pack “junior”. Packs: box (24), Télé (12)."),
        ({"difficulties": ["0-9"]}, "“0-9” is not a difficulty"),
    ],
)
def test_a_filter_that_leaves_nothing_says_what_there_is(flags, said):
    for attempt in (printed, start):
        with pytest.raises(UsageError) as refusal:
            attempt(**flags)
        assert said in str(refusal.value)
    assert not Path("build").exists()


def test_live_play_draws_within_the_filters_even_once_they_are_used_up():
    assert not any(name.startswith("K") for name in played(start(), 5))
    assert all(name.startswith("K") for name in played(start(packs=["tele"]), 3))
    assert all(int(name[-1]) % 2 for name in played(start(difficulties=["1-2"]), 3))
    assert any(name.startswith("K") for name in played(start(decks=["place", "content/place/packs"]), 5))


def test_a_real_card_of_a_pack_is_found_by_its_id_at_the_table_and_on_its_sheet():
    session = LiveGames("place").start(SetupRequest(PLAYERS))
    session.play("card kq2")
    session.play("cash")
    session.play("answer Trésor 2")
    (scored,) = score(write("sheet.yaml", dict(session.rules.sheet(session.state))))
    assert (scored.valid, scored.scores["Ana"]["qualifs"]) == (True, 5)


# Earlier games


def test_cards_of_earlier_logs_come_last_unless_there_is_a_seed():
    evenings = [played(start(seed=None)) for _ in range(4)]
    assert len({name for dealt in evenings for name in dealt if name[0] in "QC"}) == 12
    assert len({name for dealt in evenings for name in dealt if name[0] == "D"}) == 8
    assert played(start(seed=7)) == played(start("elsewhere/a.log", seed=7))


def test_avoided_cards_are_drawn_last_and_not_printed():
    session = start("first/a.log")
    first = played(session, 2)
    session.save_sheets()
    for path in ("first", "first/a.log"):
        again = [name for name in played(start(avoid=[path]), 3) if name[0] == "Q"]
        assert [name in first for name in again] == [False] * 4 + [True] * 2
        assert len(printed(avoid=[path])) == 8
    assert len(printed(avoid=[session.sheets[0]])) == 12


def test_a_log_of_real_cards_counts_however_they_were_typed_but_not_once_undone():
    session = LiveGames("place").start(SetupRequest(PLAYERS), Path("real.log"))
    session.play("card q1")
    session.undo()
    session.play("carte q2")
    assert set(printed()) - set(printed(avoid=["real.log"])) == {"Q2"}
    session.undo()
    session.play("card 3")
    assert set(printed()) - set(printed(avoid=["real.log"])) == {"Q3"}


def test_a_manifest_or_its_pdf_names_what_was_printed():
    build("place", cards=["Q0001", "D0002"], out="old")
    assert set(printed()) - set(printed(avoid=["old/place/manifest.json"])) == {"Q1", "D2"}
    assert set(printed()) - set(printed(avoid=["old/place/defi.pdf"])) == {"D2"}
    build("place", cards=["Q0001", "D0002"], out="old", compact=True, apart=True)
    for name in ("all", "all-fronts"):
        assert set(printed()) - set(printed(avoid=[f"old/place/{name}.pdf"])) == {"Q1", "D2"}


def test_what_cannot_be_avoided_is_told():
    Path("old").mkdir()
    Path("old/manifest.json").write_text(json.dumps({"game": "place", "pieces": {"defi": {"ids": 3}}}))
    Path("old/notes.log").write_text("Nothing to see\n")
    assert problems_of(avoid=["gone"]) == [("file-not-found", "error")]
    assert problems_of(avoid=["content/place/defi/all.yaml"]) == [("cannot-avoid", "error")]
    assert problems_of(avoid=[RELEASED / "logs" / "le18.log"]) == [("cannot-avoid", "error")]
    assert sorted(problems_of(avoid=["old"])) == [("cannot-avoid", "warning"), ("nothing-to-avoid", "warning")]
    assert problems_of(avoid=[RELEASED / "logs", RELEASED / "sheets" / "place.yaml"]) == []


# An author's cards


def test_preferred_cards_are_drawn_first_and_a_resumed_game_keeps_its_choice():
    write("mine/q.yaml", simple_deck("qualifs", 3, "M"))
    write("mine/d.yaml", simple_deck("defi", 1, "N"))
    whole = played(start("whole.log", prefer=["mine"], categories=["cinema"]), 2)
    assert [name[0] for name in whole if name[0] in "MQ"] == ["M", "M", "M", "Q"]
    laid_out = [entry.move for _, entry in parse_log(Path("whole.log").read_bytes(), "").entries()]
    assert next(move.arguments for move in laid_out if move.name == "themes")[0] == "N0001"

    start("cut.log", prefer=["mine"], categories=["cinema"])
    shutil.rmtree("mine")
    saved = LiveGames("place").read(Path("cut.log"))
    with pytest.raises(UsageError, match="other settings"):
        saved.resume(SetupRequest(cards=CardRequest(categories=("sport",))), [])
    assert played(saved.resume(SetupRequest(cards=CardRequest(categories=("Cinéma",))), []), 2) == whole


def test_a_preferred_card_takes_the_place_of_one_with_its_id():
    deck = simple_deck("qualifs", 1, "Q")
    deck["cards"][0]["questions"][0]["text"] = "Où Mamie est-elle née ?"
    write("mine.yaml", deck)
    live_games, problems = LiveGames("place"), []
    request = SetupRequest(PLAYERS, seed=1, cards=CardRequest(prefer=("mine.yaml",)))
    live_games.check(request, problems)
    assert [problem.code for problem in problems] == ["same-ids"]
    log = live_games.start(request).log
    assert live_games.read(log).played.history.state.match.hand.card.questions[0].text == "Où Mamie est-elle née ?"


def test_the_command_refuses_a_deck_with_no_card_and_survives_a_damaged_choice(tablee, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO()))
    command = ("referee", "play", "place", "--players", "Ana,Bob", "--seed", 1, "--log", "a.log", "--json")
    write("empty.yaml", simple_deck(cards=0))
    assert tablee(*command, "--prefer", "empty.yaml").codes == ["nothing-to-prefer"]
    assert tablee(*command, "--pack", "télé").codes == []
    log = Path("a.log")
    log.write_text(log.read_text(encoding="utf-8").replace('["télé"]', "3"), encoding="utf-8")
    assert tablee(*command).lines == [("log-damaged", 9)]


def test_a_seed_draws_from_the_installed_box_what_release_0_1_drew():
    shutil.rmtree("content")
    assert played(start(seed=3), 2) == ["Q090", "Q087", "C082", "D060", "D090", "Q115", "Q094", "C022", "D041", "D044"]
