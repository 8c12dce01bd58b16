from pathlib import Path

import pytest

from pipeline.games.place.rules import Round
from pipeline.referee.moves import IllegalMove, UnreadableMove
from tests.games.place.evening import ANSWER, DOUBTFUL, WRONG, asked, bank, play, said, scored, start
from tests.keyboard import type_in

QUALIFS = "card Q1; cash; right; carre; right; card Q2; duo; right; cash; wrong;"
SHARED = "card C1;" + "right; right;" * 8
COMPET_OVER = QUALIFS + SHARED + "super 9; right; super 10; right;"
TO_THE_DEFI = COMPET_OVER + "card D1; card D2;"
CHALLENGER_15, CHAMPION_6 = "cash; right;" * 3 + "cash; wrong;" * 3, "duo; right;" * 6
TO_THE_BLUFF = TO_THE_DEFI + CHALLENGER_15 + CHAMPION_6


def test_the_question_comes_before_its_choices_and_a_duo_has_two():
    game = play(start(), "card q1")
    question, labels = asked(game)
    assert "Question 1 de Q1" in question
    assert not {ANSWER, *WRONG} & set(labels)
    assert {ANSWER, *WRONG} <= set(asked(play(game, "carré"))[1])
    assert {ANSWER, *WRONG} & set(asked(play(game, "duo"))[1]) == {ANSWER, WRONG[0]}
    assert not {ANSWER, *WRONG} & set(asked(play(game, "cash"))[1])
    assert said(play(game, "cash; show")) == [f"Solution: {ANSWER}"]


def test_an_answer_is_a_letter_a_text_or_a_verdict():
    game = play(start(), "card Q1; carre")
    key = next(option.key for option in game.prompt().options if option.label == ANSWER)
    for move, points in [
        (key, 3),
        (f"t {key}", 3),
        ("t mercure", 3),
        ("v", 3),
        ("réponse Saturne", 0),
        ("x", 0),
        ("0", 0),
    ]:
        assert play(game, move).state.match.points(Round.QUALIFS) == {"Ana": points}


def test_a_doubt_is_put_to_the_person_and_their_verdict_is_kept():
    game = play(start(), f"card Q1; cash; answer {DOUBTFUL}")
    assert f"Is “{DOUBTFUL}” right for “{ANSWER}”?" in asked(game)[0]
    answer = play(game, "right").sheet()["qualifs"]["Ana"]["answers"][0]
    assert answer == {"mode": "cash", "answer": DOUBTFUL, "right": True}


def test_a_shared_question_is_marked_once_everyone_has_answered():
    game = play(start(), QUALIFS + f"card C1; answer {DOUBTFUL}")
    assert said(game) == ["Ana, question 1: noted."]
    assert "Bob" in asked(game)[0]
    assert ANSWER not in asked(game)[0]
    assert DOUBTFUL in asked(play(game, "wrong"))[0]


def test_nothing_tells_a_good_defi_from_a_bad_one_until_the_bluff_is_settled():
    states = [play(start(), TO_THE_DEFI)] * 3
    for _ in range(12):
        states = [
            play(game, f"cash; answer {text}") for game, text in zip(states, (ANSWER, WRONG[0], DOUBTFUL), strict=True)
        ]
        assert len({repr((game.said, game.standings(), game.prompt())) for game in states}) == 1
    states = [play(game, "bluff 30") for game in states]
    assert len({repr((game.said, game.standings(), game.prompt())) for game in states}) == 1
    good, bad, doubtful = (play(game, "accept") for game in states)
    assert (good.outcome().winners, bad.outcome().winners, doubtful.outcome()) == (("Zoé",), ("Ana",), None)


@pytest.mark.parametrize(
    ("moves", "winner", "reason"),
    [
        ("reveal", "Ana", "higher-score"),
        ("bluff; accept; guess 15", "Zoé", "bluff-won"),
        ("b; a; annoncer 14", "Ana", "bluff-lost"),
        ("bluff; refuse", "Ana", "higher-score"),
        ("bluff 15; accept", "Zoé", "bluff-won"),
        ("bluff 14; accept", "Ana", "bluff-lost"),
        ("bluff 15; refuse", "Ana", "higher-score"),
        ("reveal; overrule ana 1; overrule Ana 2", "Zoé", "higher-score"),
    ],
)
def test_endings(moves, winner, reason):
    game = play(start(), TO_THE_BLUFF + moves)
    assert (game.outcome().winners, game.outcome().reason) == ((winner,), reason)
    assert scored(game)[0].winners == [winner]


def test_the_champion_breaks_a_tie_and_picks_among_four_themes():
    game = play(start(), "cash; right;" * 4 + "right;" * 16 + "super 14; right; super 9; right", seed=1)
    assert asked(game) == ("A tie: Zoé picks the Challenger.", ["Ana", "Bob", "Reverse a verdict"])
    game = play(game, "challenger bob", seed=1)
    themes = asked(game)[1][:-1]
    assert len(set(themes)) == 4
    game = play(game, "3; 1", seed=1)
    assert [hand.card.theme for hand in game.state.match.hands[-2:]] == [themes[2], themes[0]]
    assert game.sheet()["challenger"] == "Bob"


@pytest.mark.parametrize(
    ("before", "move", "rule"),
    [
        ("", "card C1", "is a Compet' card"),
        ("card Q1", "right", "before answering"),
        ("card Q1; cash", "choice A", "without choices"),
        ("card Q1; cash; v; cash; v", "card Q1", "already in this game"),
        ("other; cash", "answer Mercure", "does not know this card"),
        (QUALIFS + "card C1", "choice C", "are A, B"),
        (QUALIFS + SHARED + "super 9; right", "super 9", "Still free: 10, 11"),
        ("", "themes Q1 Q2", "Two to four"),
        (COMPET_OVER, "themes D1", "Two to four"),
        (COMPET_OVER, "themes D1 D1", "Two to four"),
        (COMPET_OVER, "themes D1 D2 D3 D4 D5", "Two to four"),
        (COMPET_OVER + "themes D1 D2", "theme D3", "one of those laid out"),
        ("other; cash", "show", "does not know this card"),
        (
            "shop;" + "cash; right;" * 4 + "right;" * 16 + "super 9; v; super 10; v",
            "challenger Zoé",
            "one of: Ana, Bob",
        ),
        (TO_THE_DEFI, "overrule Ana 1", "round last played"),
        (TO_THE_BLUFF, "overrule Ana 1", "has been told"),
        (TO_THE_BLUFF + "bluff", "guess 15", "only once the Challenger has accepted"),
        (TO_THE_BLUFF + "bluff; accept", "overrule Ana 1", "has been told"),
        (TO_THE_BLUFF, "bluff 31", "from 0 to 30"),
        (TO_THE_BLUFF + "reveal", "players Ana", "2 to 7"),
    ],
)
def test_an_illegal_move_is_refused_with_its_rule(before, move, rule):
    with pytest.raises(IllegalMove, match=rule):
        play(play(start(), before), move)


def test_an_unknown_card_or_move_gets_a_suggestion_and_names_must_differ():
    for move, offer in [("card Q11", "Q1"), ("crad Q1", "card")]:
        with pytest.raises(UnreadableMove, match=f"Did you mean “{offer}”"):
            play(start(), move)
    with pytest.raises(IllegalMove, match="add an initial"):
        start("Zoé Zoe Bob")


def test_two_players_have_a_card_each_and_the_leader_wins_a_level_defi():
    game = play(start("Ana Bob"), QUALIFS + "card C1")
    assert "Bob" in asked(game)[0]
    game = play(game, "right;" * 8 + "super 9; right; card C2;" + "right;" * 8 + "super 9; right")
    assert "Challenger: Bob." in said(game)
    game = play(game, "card D1;" + CHAMPION_6 + "card D2;" + CHAMPION_6)
    assert (game.outcome().winners, game.outcome().reason) == (("Ana",), "level")
    assert "champion" not in game.sheet()
    assert play(game, "next").state.match.champion is None


def test_the_evening_keeps_its_champions_and_its_stakes():
    rounds = "cash; right;" * 2 + "cash; wrong;" * 2 + "right;" * 16 + "super 9; right; super 10; right;"
    game = play(start(forfeit="chanter"), "shop;" + rounds + CHALLENGER_15 + CHAMPION_6 + "reveal")
    assert said(game)[-1] == "Forfeit for Zoé and Bob: chanter"
    game = play(game, "forfeit; privilege le canapé; players Bob, ana, Léa; next")
    assert (game.state.match.champion, game.state.match.candidates) == ("Ana", ("Bob", "Léa"))
    game = play(game, rounds + CHAMPION_6 + CHALLENGER_15 + "reveal")
    assert said(game)[-1] == "Privilege for Ana: le canapé"
    assert game.state.reigns == [("Zoé", 0), ("Ana", 2)]
    assert len(game.finished_sheets()) == 2
    assert not play(game, "end").prompt().options


def test_a_round_with_no_cards_in_the_decks_is_played_by_verdicts():
    game = play(start(cards=bank(qualifs=0)), "", seed=1)
    assert "too few" in asked(game)[0]
    assert "read question 1 of the card" in asked(play(game, "other"))[0]


def test_the_stored_evening_gives_the_stored_sheet(tablee, examples, monkeypatch):
    here, deck = Path(__file__).parent, ("--deck", examples / "deck.yaml")
    type_in(monkeypatch, (here / "playthrough.txt").read_bytes())
    run = tablee("referee", "play", "place", "--players", "Zoé,Ana,Bob,Chloé", "--seed", 1, "--json", *deck)
    assert (run.status, run.json["winners"]) == (0, ["Zoé"])
    (sheet,) = run.json["sheets"]
    assert Path(sheet).read_text(encoding="utf-8") == (here / "playthrough.yaml").read_text(encoding="utf-8")
    played, written = (
        tablee("referee", "score", path, "--json", *deck).json for path in (sheet, examples / "place.yaml")
    )
    assert (played["scores"], played["winners"]) == (written["scores"], written["winners"])


def test_two_themes_are_enough_and_one_is_picked_by_its_name():
    game = play(start(), COMPET_OVER + "themes D1 D2; theme thème d2")
    assert game.sheet()["defi"]["Ana"]["card"] == "D2"


def test_a_bluff_may_name_zero():
    game = play(start(), TO_THE_DEFI + "cash; wrong;" * 12 + "bluff 0; accept")
    assert (game.outcome().winners, game.outcome().reason) == (("Zoé",), "bluff-won")


def test_the_outcome_counts_the_winners_answers_and_names_who_missed_the_defi():
    outcome = play(start(), TO_THE_BLUFF + "reveal").outcome()
    assert (outcome.turns, outcome.eliminated) == (2 + 9 + 6, ("Bob",))


def test_only_the_verdict_named_is_reversed():
    answers = play(start(), QUALIFS + "overrule Ana 2").sheet()["qualifs"]["Ana"]["answers"]
    assert [answer["right"] for answer in answers] == [True, False]


def test_a_move_that_takes_nothing_refuses_more():
    with pytest.raises(UnreadableMove, match="Nothing may follow"):
        play(start(), "card Q1; cash now")


def test_reversing_a_verdict_of_the_compet_can_change_the_challenger():
    game = play(start("Ana Bob"), QUALIFS + "card C1;" + "right;" * 8 + "super 9; right")
    game = play(game, "card C2;" + "right;" * 8 + "super 9; right; other")
    assert list(game.sheet()["defi"]) == ["Ana"]
    game = play(game, "overrule Ana 9")
    assert (game.state.match.challenger, "defi" in game.sheet()) == ("Ana", False)


def test_the_guess_is_heard_only_after_consent_and_before_the_scores():
    offered = play(start(), TO_THE_BLUFF + "bluff 17")
    assert said(offered) == said(play(start(), TO_THE_BLUFF + "bluff")) == ["Zoé offers a bluff."]
    assert said(play(offered, "accept"))[:2] == ["Ana accepts the bluff.", "Zoé bets that Ana scored 17."]
    assert not any("17" in line for line in said(play(offered, "refuse")))
    accepted = play(start(), TO_THE_BLUFF + "bluff; accept")
    assert (said(accepted), accepted.standings()) == (["Ana accepts the bluff."], offered.standings())


def test_a_file_of_moves_does_not_show_the_guess_and_its_log_resumes(tablee, monkeypatch):
    def run(moves):
        type_in(monkeypatch, moves)
        return tablee("referee", "play", "place", "--players", "Mamie,Zoé,Léo", "--seed", 1, "--log", "g.log").out

    told = run(Path(__file__).with_name("bluff-moves.txt").read_bytes())
    assert "13" not in told.partition("Mamie offers a bluff.")[2]
    assert "accept the bluff?" in told
    assert "scored 13." in run(b"accept")


def test_neither_finalist_reads_the_defi():
    assert "Bob reads the Défi: neither finalist may see the screen." in said(play(start(), COMPET_OVER))
    readers = [play(start(), moves).prompt().reading.reader for moves in (QUALIFS + "card C1", TO_THE_DEFI)]
    assert readers == ["Zoé", "Bob"]
