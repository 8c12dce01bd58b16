"""No key acts while someone is typing, no undo goes unseen, and only the reader sees an answer."""

from itertools import count

import pytest

from pipeline.cli import language, terminal
from pipeline.cli.live.screen import Screen
from pipeline.games.place.content import Bank
from pipeline.games.place.play import PlaceRules
from pipeline.games.place.rules import Round
from pipeline.project.play.playing import LiveGames, SetupRequest
from pipeline.questions.deck import QuizCard
from pipeline.questions.question import Question
from pipeline.referee.play.log import LogHeading
from pipeline.referee.play.session import Session
from pipeline.referee.play.typed import written
from pipeline.referee.rules import Setup
from tests.cli.test_play import moves_of, press
from tests.games.place.evening import ANSWER, bank
from tests.keyboard import type_in

RIGHT, LEFT, CTRL_Z = "\x1b[C", "\x1b[D", "\x1a"
TO_THE_DEFI = "card Q1;5;v;5;v;card Q2;5;x;5;x;card C1;" + "v;" * 16 + "super 9;v;super 10;v;card D1;card D2"


@pytest.fixture
def quiz(tablee, tmp_path):
    language.choose([])
    terminal.prepare_streams()

    def start(moves="card Q1;cash", players=("Zoé", "Ana", "Bob"), cards=None):
        heading = LogHeading("place", Setup(players), None, "")
        session = Session.start(tmp_path / "g.log", heading, PlaceRules(cards or bank()))
        for move in filter(None, moves.split(";")):
            session.play(move)
        return session

    return start


def standing_moves(session):
    moves, history = [], session.history
    while history.moves:
        move, history = history.last_move()
        moves.insert(0, written(move))
    return moves


def shown(screen):
    return "\n".join(screen.lines(80, 23))


@pytest.mark.parametrize(
    "text", ["Luxembourg", "victor hugo", "uruguay", "Québec", "x men", "007", "super mario", "-273"]
)
@pytest.mark.parametrize("keys", ["5{}\r", "5\x1b[200~{}\n\x1b[201~\r"])
def test_typing_or_pasting_at_a_cash_is_the_answer(quiz, keys, text):
    session = quiz("card Q1")
    press(session, keys.format(text))
    assert moves_of(session.log) == ["move card Q1", "move cash", f"move answer {text}"]


@pytest.mark.parametrize(
    ("keys", "move"),
    [
        (RIGHT, "right"),
        (LEFT, "wrong"),
        ("v\r", "right"),
        ("faux\r", "faux"),
        ("\r\r0\r", "blank"),
        ("tParis\r", "answer Paris"),
    ],
)
def test_a_cash_still_takes_a_verdict(quiz, keys, move):
    session = quiz()
    press(session, keys)
    assert standing_moves(session)[2:] == [move]


@pytest.mark.parametrize(
    ("answer", "text"), [("K", "V"), ("Henri IV ou Charles X", "x"), ("Zéro", "0"), ("Une faux", "faux"), ("U", "u")]
)
def test_what_could_be_the_answer_is_never_a_key(quiz, answer, text):
    card = QuizCard(
        "Q1", Round.QUALIFS, "", (Question("Lequel ?", answer, ("Un", "Deux", "Trois")),) * 2, "", True, None
    )
    session = quiz(cards=Bank([card]))
    press(session, f"{text}\r")
    assert standing_moves(session)[2:] == [f"answer {text}"]


@pytest.mark.parametrize(
    "text",
    [
        "victor hugo",
        "Bordeaux",
        "uruguay",
        "Luxembourg",
        "Québec",
        "Athènes",
        "buenos aires",
        "d'Artagnan",
        "à Brest",
        "1515",
    ],
)
def test_a_word_typed_at_a_carre_is_the_answer_and_its_first_letters_score_nothing(quiz, text):
    session = quiz("card Q1;carre")
    press(session, f"{text}\r")
    assert standing_moves(session) == ["card Q1", "carre", f"answer {text}"]


@pytest.mark.parametrize("text", ["1984", "300", "10"])
def test_a_number_typed_before_the_mode_picks_none(quiz, text):
    session = quiz("card Q1")
    press(session, f"{text}\r")
    assert standing_moves(session) == ["card Q1"]


@pytest.mark.parametrize("text", ["Bordeaux", "victor hugo", "d'Artagnan"])
def test_a_word_keeps_its_first_letter_though_a_cash_comes_next(quiz, text):
    session = quiz(TO_THE_DEFI.partition("card C1;")[0] + "card C1")
    while not session.prompt().wants_words:
        session.play("v")
    session.undo()
    before = standing_moves(session)
    press(session, f"\r{text}\r")
    assert standing_moves(session) == [*before, f"answer {text}"]


def test_a_word_where_none_is_wanted_changes_nothing(quiz):
    session = quiz("card Q1;cash;right")
    press(session, "Luxembourg\r\x15uruguay\r")
    assert standing_moves(session) == ["card Q1", "cash", "right"]


def test_a_cards_id_does_not_quit(quiz):
    session = quiz("")
    press(session, "q2\r")
    assert standing_moves(session) == ["card q2"]


@pytest.mark.parametrize(
    ("game", "seed", "keys", "moves"),
    [
        ("journee", None, "draw\r", ["draw"]),
        ("journee", None, "d5\x1b[200~kuku\x1b[201~", ["draw", "card 500"]),
        ("journee", None, "d5keep\r", ["draw", "card 500", "keep"]),
        ("le18", 1, "nous\r", []),
        ("le18", 1, "swap a1 b2\r", ["swap a1 b2"]),
    ],
)
def test_words_are_not_keys_in_the_other_games(quiz, game, seed, keys, moves):
    session = LiveGames(game).start(SetupRequest(("Ana", "Bob"), level=2, seed=seed))
    press(session, keys)
    assert standing_moves(session) == moves


def test_after_a_pause_a_key_is_a_key_again(quiz):
    session = quiz("card Q1;carre")
    screen = Screen(session, clock=count(0, 2).__next__)
    for key in "zv":
        screen.press(key)
    assert (standing_moves(session)[-1], screen.typing) == ("right", None)


def test_an_undo_stays_on_the_screen(quiz):
    session = quiz("card Q1;cash;right;carre")
    screen = Screen(session, clock=count(0, 2).__next__)
    screen.press("u")
    screen.press("z")
    screen.cancel()
    assert "Undone: Carré" in shown(screen)
    screen.press("1")
    screen.press("v")
    assert "Undone: Carré" in shown(screen)


def test_the_u_of_a_word_leaves_no_undo_on_the_screen(quiz):
    screen = Screen(quiz("card Q1;carre"), clock=lambda: 0)
    for key in "uru":
        screen.press(key)
    assert (screen.typing.start, "Undone" in shown(screen)) == ("uru", False)


def test_ctrl_z_undoes_at_a_cash(quiz):
    session = quiz()
    press(session, f"{CTRL_Z}3")
    assert standing_moves(session) == ["card Q1", "carre"]


def test_the_reader_sees_the_answer_with_no_key(quiz):
    assert f"For Zoé only · Solution: {ANSWER}" in shown(Screen(quiz()))


def test_the_defi_waits_until_its_reader_has_the_screen(quiz):
    session = quiz(TO_THE_DEFI)
    screen = Screen(session)
    for key in "5Luxembourg":
        screen.press(key)
    assert standing_moves(session)[-1] == "card D2"
    assert "Hand the screen to Bob" in shown(screen)
    assert "Question 1 de D1" not in shown(screen)
    screen.press("\r")
    screen.press("5")
    assert f"For Bob only · Solution: {ANSWER}" in shown(screen)


def test_two_players_read_to_each_other(quiz):
    screen = Screen(quiz("card Q1;cash", players=("Ana", "Bob")))
    assert ("Hand the screen to Bob" in shown(screen), ANSWER in shown(screen)) == (True, False)


def test_undoing_a_bluff_does_not_tell_its_guess(quiz):
    screen = Screen(quiz(TO_THE_DEFI + ";5;v" * 12 + ";bluff 17"))
    screen.press("u")
    assert ("Undone" in shown(screen), "17" in shown(screen)) == (True, False)


@pytest.mark.parametrize(("person", "last", "status"), [(True, "move answer victor hugo", 0), (False, "move cash", 1)])
def test_a_line_of_words_is_an_answer_from_a_person_and_a_mistake_in_a_file(tablee, monkeypatch, person, last, status):
    type_in(monkeypatch, "cash\nvictor hugo\n", person=person)
    run = tablee("referee", "play", "place", "--players", "Zoé,Ana,Bob", "--seed", 1, "--log", "g.log")
    assert (moves_of("g.log")[-1], run.status, "For Zoé only" in run.out) == (last, status, person)


def test_le18_spares_a_table_the_stops_with_no_choice_and_a_file_keeps_them(quiz):
    request = SetupRequest(("Ana", "Bob"), level=1, seed=3)
    table, file = LiveGames("le18").start(request), LiveGames("le18").start(request)
    table.skip_formalities()
    before = table.state
    for session in (table, file):
        session.play(f"buy parcel {before.player.line.dice}")
    assert "buy" not in [option.move.name for option in file.prompt().options]
    file.play("done")
    assert table.state == file.state == LiveGames("le18").read(table.log).played.history.state
    table.undo()
    assert table.state == before
