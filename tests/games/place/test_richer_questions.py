"""Notes, pictures and `cash_only` questions, in live play and on sheets."""

from dataclasses import replace
from random import Random

import pytest

from pipeline import games
from pipeline.games.place import bot
from pipeline.games.place.content import Bank
from pipeline.project.boxes import open_box
from pipeline.project.documents import load
from pipeline.project.sheets import scoring
from pipeline.project.workspace import Workspace
from pipeline.referee.moves import IllegalMove
from tests.decks import simple_deck, write
from tests.games.place.evening import ANSWER, DOUBTFUL, asked, bank, play, said, start

NOTE = "Did you know? Elle n'a pas de lune."


def bank_with(**changes):
    """Each card's first question is changed."""
    cards = bank().cards
    return Bank(
        [replace(card, questions=(replace(card.questions[0], **changes), *card.questions[1:])) for card in cards]
    )


def test_a_cash_only_question_is_only_played_cash():
    game = play(start(cards=bank_with(cash_only=True, wrong=())), "card Q1")
    assert asked(game)[1] == ["Cash: no help"]
    assert {bot.choose_move(game.state, Random(seed)).name for seed in range(30)} == {"cash"}
    for mode in ("duo", "carre"):
        with pytest.raises(IllegalMove, match="has no choices"):
            play(game, mode)
    assert len(asked(play(game, f"cash; answer {ANSWER}"))[1]) > 3


def test_a_note_is_read_once_and_after_the_verdict():
    game = play(start(cards=bank_with(note="Elle n'a pas de lune.")), f"card Q1; cash; answer {DOUBTFUL}")
    assert NOTE not in said(game)
    game = play(game, "wrong")
    assert said(game)[-1] == NOTE
    assert NOTE not in said(play(game, "overrule Ana 1"))


def test_the_note_of_a_shared_question_waits_for_everyone():
    qualifs = "card Q1; cash; right; cash; right; card Q2; cash; right; cash; right"
    game = play(start(cards=bank_with(note="Elle n'a pas de lune.")), f"{qualifs}; card C1; right")
    assert NOTE not in said(game)
    assert said(play(game, "wrong")).count(NOTE) == 1


def test_the_prompt_says_where_a_lost_picture_is_printed():
    question, _ = asked(play(start(cards=bank_with(picture="lune.png")), "card Q1"))
    assert "on the card's back: lune.png cannot be opened" in question


@pytest.mark.parametrize(("written", "codes"), [({"mode": "cash"}, []), ({}, []), ({"mode": "duo"}, ["wrong-mode"])])
def test_a_sheet_cannot_play_it_otherwise(tablee, written, codes):
    deck = simple_deck("qualifs", cards=2)
    deck["cards"][0]["questions"][0] = {"text": "Où est-elle née ?", "answer": "Brest", "cash_only": True}
    right = {"mode": "duo", "right": True}
    qualifs = {
        "Ana": {"card": "T0001", "answers": [{**written, "answer": "Brest"}, right]},
        "Bob": {"card": "T0002", "answers": [right, right]},
    }
    sheet = write("sheet.yaml", {"format": 1, "game": "place", "champion": "Zoé", "qualifs": qualifs})
    run = tablee("referee", "score", sheet, "--deck", write("deck.yaml", deck), "--json")
    assert run.codes == codes
    assert codes or run.json["scores"]["Ana"]["qualifs"] == 6


@pytest.mark.parametrize(("card", "reads_packs"), [("Q001", False), ("JQ01", True)])
def test_the_packs_are_read_only_for_a_sheet_that_needs_them(tmp_path, monkeypatch, card, reads_packs):
    read = []
    monkeypatch.setattr(scoring, "load", lambda path, *more: read.append(path) or load(path, *more))
    answers = [{"mode": "carre", "answer": "A"}, {"mode": "cash", "right": True}]
    qualifs = {"Ana": {"card": card, "answers": answers}, "Bob": {"answers": answers[1:] * 2}}
    (scored,) = scoring.score(
        write(tmp_path / "sheet.yaml", {"format": 1, "game": "place", "champion": "Zoé", "qualifs": qualifs})
    )
    assert scored.status == 0
    assert scored.scores["Ana"]["qualifs"] in (5, 8)
    assert any("packs" in path.parts for path in read) is reads_packs
    assert len(read) == len(set(read))


def test_once_the_packs_are_read_the_box_is_not_opened_again_without_them(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(scoring, "open_box", lambda *given, **how: opened.append(1) or open_box(*given, **how))
    referee = scoring.Referee(Workspace(None))
    referee.content(games.find("place"), [])
    qualifs = {name: {"card": "Q001", "answers": [{"mode": "cash", "right": True}] * 2} for name in ("Ana", "Bob")}
    sheet = write(tmp_path / "sheet.yaml", {"format": 1, "game": "place", "champion": "Zoé", "qualifs": qualifs})
    assert (referee.score(sheet).scores["Ana"]["qualifs"], len(opened)) == (10, 1)
