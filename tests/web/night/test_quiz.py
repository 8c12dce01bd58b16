"""Evenings of the quiz, through the pages' own forms."""

import errno
import json
import random
import re
from pathlib import Path

import pytest

from pipeline.games.place.rules import Mode, Round
from pipeline.games.place.state import Phase
from tests.keyboard import type_in
from tests.web.night.table import Table, as_read, forms_of, started

NAMES = ("Zoé", "Ana", "Bob", "Léo")


@pytest.fixture(autouse=True)
def decks(tablee):
    """Few cards, whose every text is a word found nowhere else."""
    for round_, (count, size) in {"qualifs": (8, 2), "compet": (3, 14), "defi": (8, 6)}.items():
        cards = []
        for card in range(count):
            name = f"{round_[0].upper()}{card}"
            questions = [
                {
                    "text": f"texte-{name}-{number}-x ?",
                    "answer": f"juste-{name}-{number}-x",
                    "wrong": [f"{word}-{name}-{number}-x" for word in ("pomme", "tigre", "nuage")],
                    "accept": [f"aussi-{name}-{number}-x"],
                    "note": f"note-{name}-{number}-x",
                }
                for number in range(1, size + 1)
            ]
            cards.append({"id": name, "questions": questions} | ({} if size == 2 else {"theme": f"Thème {name}"}))
        Path("decks").mkdir(exist_ok=True)
        deck = {"format": 1, "game": "place", "round": round_, "cards": cards}
        Path("decks", f"{round_}.yaml").write_text(json.dumps(deck, ensure_ascii=False), encoding="utf-8")


def table(**request):
    return Table(decks=["decks"], **{"seed": 1} | request)


def begun(names=NAMES, **request):
    return started("place", names, decks=["decks"], **{"seed": 1} | request)


def play_until(night, phase, round_=None):
    """Everyone is right, by the host's word."""
    session = night.room.session
    while (night.state.match.step.phase, night.state.match.step.round) != (phase, round_ or Round.DEFI):
        usual = {Phase.ANSWER: "right", Phase.BLUFF: "reveal"}
        session.play(usual.get(night.state.match.step.phase) or session.prompt().options[0].move)
    night.room._settle()


def test_each_phone_is_asked_only_its_own_moves(tablee):
    night = begun()
    assert [night.moves(name) for name in NAMES] == [[], ["duo", "carre", "cash"], [], []]
    stolen = night.form("Ana", "cash").fields
    assert [night.send(who, stolen).status_code for who in ("Bob", "host", "screen")] == [409, 409, 400]
    assert night.send("Ana", {"do": "undo", "moment": night.room.moment}).status_code == 400
    assert night.room.session.history.moves == 0


def test_each_mode_says_what_it_is_worth_and_each_stake_has_its_own_label():
    night = begun()
    assert [as_read(form.label).split(" · ")[1] for form in night.forms("Ana")] == ["1 point", "3 points", "5 points"]
    play_until(night, Phase.BETWEEN_GAMES)
    assert [night.text("host").count(f"{stake} from now on") for stake in ("forfeit", "privilege")] == [1, 1]


def test_the_title_is_in_the_language_of_the_page():
    night = table()
    english, french = (night.client.get(night.paths["screen"], params={"lang": code}).text for code in ("en", "fr"))
    assert ["prendre sa place" in page for page in (english, french)] == [False, True]
    assert "Chair" in english


def test_a_double_tap_or_a_late_one_plays_once():
    night = begun()
    night.tap("Ana", "cash")
    first = night.form("Ana", "answer").fields | {"text": "Paris"}
    assert [night.send("Ana", first).status_code for _ in range(2)] == [204, 409]
    night.tap("host", "go-on")
    night.tap("Ana", "cash")
    assert night.send("Ana", first).status_code == 409
    undo = night.form("host", "undo").fields
    assert [night.send("host", undo).status_code for _ in range(2)] == [204, 409]
    assert night.room.session.history.moves == 2


def test_the_compet_is_answered_in_any_order_and_an_answer_outlives_the_server():
    night = begun()
    play_until(night, Phase.ANSWER, Round.COMPET)
    night.tap("Léo", "choice", "juste")
    night.tap("Bob", "choice", "pomme")
    assert "Answer received" in night.text("Léo")
    assert night.text("screen").count("has answered") == 2

    again = table()
    assert (again.is_resumed, again.paths) == (True, night.paths)
    assert [again.moves(name) for name in ("Bob", "Léo")] == [[], []]
    again.tap("Ana", "choice", "juste")
    assert again.state.match.points(Round.COMPET) == {"Ana": 1, "Bob": 0, "Léo": 1}
    assert "note-" in again.text("screen")


def test_with_nobody_hosting_the_game_moves_on_and_the_others_settle_doubts():
    night = table().join(*NAMES)
    night.tap("Bob", "start")
    night.tap("Ana", "cash")
    answer = night.state.match.asked.expected
    night.tap("Ana", "answer", text=f"{answer} ou {answer.replace('juste', 'pomme')}")
    assert [night.moves(name) for name in NAMES] == [["right", "wrong"], [], ["right", "wrong"], ["right", "wrong"]]
    night.tap("Léo", "right")
    night.wait(2)
    assert night.moves("Ana") == []
    night.wait(10)
    assert (night.moves("Ana"), night.state.match.points(Round.QUALIFS)["Ana"]) == (["duo", "carre", "cash"], 5)


def test_the_host_sets_the_pace_answers_for_whoever_has_no_phone_and_overrules():
    night = table().join("Zoé")
    for name in ("Mamie", "Bob"):
        night.tap("host", "add", name=name)
    night.tap("host", "start")
    night.tap("host", "cash")
    assert night.state.match.asked.expected in night.text("host")
    night.tap("host", "wrong")
    night.wait(12)
    assert night.room.pause
    night.tap("host", "overrule")
    assert night.state.match.points(Round.QUALIFS)["Mamie"] == 5


def test_the_timer_blanks_only_those_who_have_not_answered():
    night = begun()
    night.tap("host", "arrange", hosting="me", timer="15")
    play_until(night, Phase.ANSWER, Round.COMPET)
    night.wait(10)
    night.tap("Bob", "choice", "juste")
    late = night.form("Léo", "choice", "juste").fields
    night.wait(6)
    assert night.send("Léo", late).status_code == 409
    assert night.state.match.points(Round.COMPET) == {"Ana": 0, "Bob": 1, "Léo": 0}
    assert [len(hand.answers) for hand in night.state.match.hands_in(Round.COMPET).values()] == [1, 1, 1]


def test_the_timer_waits_while_no_page_is_open():
    night = begun()
    night.tap("host", "arrange", hosting="me", timer="15")
    play_until(night, Phase.ANSWER, Round.COMPET)
    again = table()
    again.now = again.room.deadline + 60
    with again.client:
        assert again.moves("Ana")
    assert again.room.deadline == again.now + 15


def test_undo_takes_back_an_answer_that_waits_before_any_move():
    night = begun()
    play_until(night, Phase.ANSWER, Round.COMPET)
    moves = night.room.session.history.moves
    night.tap("Léo", "choice", "juste")
    night.tap("Bob", "choice", "pomme")
    night.tap("host", "undo")
    assert (night.room.waiting_for, night.room.session.history.moves) == (["Ana", "Bob"], moves)
    night.tap("Bob", "choice", "juste")
    night.tap("Ana", "choice", "juste")
    assert night.state.match.points(Round.COMPET) == {"Ana": 1, "Bob": 1, "Léo": 1}
    night.tap("host", "undo")
    assert (night.room.pause, night.room.waiting_for) == (None, ["Léo"])


def test_on_a_full_disk_nothing_is_shown_as_received_and_the_same_tap_works_later(monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    night = begun()
    play_until(night, Phase.ANSWER, Round.COMPET)
    taps = {name: night.form(name, "choice", "juste").fields for name in NAMES[1:]}
    with monkeypatch.context() as full:
        full.setattr("os.fsync", fail)
        for name, fields in taps.items():
            reply = night.send(name, fields)
            assert (reply.status_code, "Answer received" in night.text(name)) == (503, False)
    assert [night.send(name, fields).status_code for name, fields in taps.items()] == [204] * 3
    assert table().state.match.points(Round.COMPET) == {"Ana": 1, "Bob": 1, "Léo": 1}


def test_a_question_for_cash_only_offers_no_other_mode():
    deck = Path("decks", "qualifs.yaml")
    deck.write_text(deck.read_text("utf-8").replace('"note"', '"cash_only": true, "note"'), "utf-8")
    night = begun()
    assert "Duo" not in night.text("screen") + night.text("Ana")
    night.tap("Ana", "cash")
    assert night.moves("Ana") == ["answer", "blank"]


def test_with_real_cards_the_host_judges_one_that_is_unknown():
    night = begun(seed=None, draw=False)
    assert night.send("host", night.form("host", "card").fields | {"text": "ZZ9"}).status_code == 409
    night.tap("host", "other")
    night.tap("Ana", "carre")
    night.tap("host", "right")
    assert night.state.match.points(Round.QUALIFS)["Ana"] == 3


@pytest.mark.parametrize("hosting", ["me:Zoé", "nobody"])
def test_a_doubt_of_the_defi_is_for_those_who_do_not_play_it(hosting):
    night = begun()
    night.tap("host", "arrange", hosting=hosting, timer="0")
    play_until(night, Phase.MODE)
    night.tap("Ana", "cash")
    answer = night.state.match.asked.expected
    night.tap("Ana", "answer", text=f"{answer} ou {answer.replace('juste', 'pomme')}")
    play_until(night, Phase.RULING)
    assert {who for who in ("host", "screen", *NAMES) if answer in night.text(who)} == {"Bob", "Léo"}


def test_names_with_commas_and_quotes_play_the_next_game_too():
    night = begun()
    night.join('Dupont, "Jo"', "N'Golo: 2")
    play_until(night, Phase.BETWEEN_GAMES)
    night.tap("host", "next")
    assert set(table().state.match.players) == {*NAMES, 'Dupont "Jo"', "N'Golo: 2"}


def test_the_host_gives_a_seat_to_another_phone():
    night = begun()
    old = night.paths["Ana"]
    assert night.client.post(night.paths["join"], data={"name": "ana"}).status_code == 409
    night.tap("host", "release", name="Ana")
    night.join("Ana")
    assert (night.client.get(old).status_code, night.moves("Ana")) == (403, ["duo", "carre", "cash"])


def test_a_phone_that_comes_back_to_the_door_finds_its_seat():
    night = table()
    seat = night.client.post(night.paths["join"], data={"name": "Ana"}).headers["location"]
    assert [night.client.get(path).headers["location"] for path in ("/", night.paths["join"])] == [seat, seat]


def test_a_newcomer_plays_the_next_game():
    night = begun()
    night.join("Eva")
    play_until(night, Phase.BETWEEN_GAMES)
    night.tap("host", "next")
    assert set(night.state.match.players) == {*NAMES, "Eva"}


def test_a_game_goes_from_the_terminal_to_the_phones_and_back(tablee, monkeypatch):
    def play(*moves):
        type_in(monkeypatch, "\n".join(moves))
        flags = ("--players", ",".join(NAMES), "--seed", "1", "--deck", "decks", "--log", "game.log", "--json")
        return tablee("referee", "play", "place", *flags).json

    play("cash", "right")
    night = table(log=Path("game.log")).join("Ana")
    night.tap("Ana", "duo")
    assert play("right")["valid"]
    assert table(log=Path("game.log")).state.match.points(Round.QUALIFS)["Ana"] == 6


def test_names_and_answers_stay_text():
    name = "<img src=x>{{7*7}}"
    night = begun(("Zoé", name, "Bob"))
    night.tap(name, "cash")
    night.tap(name, "answer", text="<script>alert(1)</script>")
    for who in ("screen", "host", name):
        assert "<img src=x>" not in night.html(who)
        assert "<script>alert" not in night.html(who)
        assert name in night.text(who)


# Secrets


def secrets_of(night, who, plays):
    """Worked out from the game's state and the rule of each role, without the code that draws the pages."""
    match, step = night.state.match, night.state.match.step
    me = plays if who == "host" else who
    is_paused = night.room.pause is not None
    told = {(hand.round, hand.player, answer.number) for hand, answer in match.in_sight}
    hidden = set()
    for hand in match.hands:
        for number, question in enumerate(hand.card.questions, 1):
            holders = [each.player for each in match.hands if each.card is hand.card]
            if any((hand.round, player, number) in told for player in holders):
                continue
            is_open = not is_paused and hand.round is step.round and step.player in holders and number == step.number
            is_being_answered = is_open and step.phase is Phase.ANSWER
            asked = holders if number <= 8 else [step.player]
            concerned = list(match.hands_in(Round.DEFI)) if hand.round is Round.DEFI else asked
            if is_being_answered and who == "host" and me not in concerned:
                continue
            hidden |= {question.note, *question.accept}
            if not is_being_answered or match.asked.mode in (Mode.CASH, Mode.SUPER_CASH):
                hidden |= {question.answer, *question.wrong}
            hands_out = step.phase is Phase.SUPER_CASH and number > 8 and who == match.facing(step.player)
            if not is_open and not hands_out:
                hidden.add(question.text.removesuffix(" ?"))
        written = [answer for answer in hand.answers if (hand.round, hand.player, answer.number) not in told]
        hidden |= {answer.text for answer in written if answer.text.startswith("écrit")}
    hidden |= {word for seat in night.room.record.seats for word in seat.early_move if word.startswith("écrit")}
    hidden |= {seat.secret for seat in night.room.record.seats}
    return hidden | {night.room.record.secret}


def any_move(pages, rng):
    """Only the forms that play on are parsed, since that is what takes time."""
    moves = [
        (who, html)
        for who, page in pages.items()
        for html in re.findall("<form.*?</form>", page, re.S)
        if re.search('name="do" value="(tap|go-on)"', html) and "move-overrule" not in html
    ]
    who, html = rng.choice(moves)
    return who, forms_of(html)[0]


@pytest.mark.parametrize(("seed", "count", "plays"), [(1, 4, "Zoé"), (2, 3, "Ana"), (3, 2, "Ana"), (4, 3, "")])
def test_in_random_play_no_page_holds_a_secret_and_the_sheet_scores_alike(tablee, seed, count, plays):
    rng, names = random.Random(seed), NAMES[:count]
    night = begun(names, seed=seed)
    night.tap("host", "arrange", hosting=f"me:{plays}", timer="0")
    everyone = ("host", "screen", *names)
    # Within this block, one event loop answers every request.
    with night.client:
        for turn in range(400):
            pages = {who: night.html(who) for who in everyone}
            for who, html in pages.items():
                read = as_read(html)
                assert [secret for secret in secrets_of(night, who, plays) if secret in read] == [], (turn, who)
                if night.state.match.step.round is Round.DEFI and not night.state.match.outcome:
                    assert 'class="mark' not in html or night.room.pause
            if night.room.session.outcome():
                break
            who, form = any_move(pages, rng)
            text = "12" if form.move == "guess" else f"écrit{turn}z"
            if form.move == "answer" and rng.random() < 0.6:
                expected = night.state.match.asked.expected
                text = rng.choice([expected, f"{expected} ou pas"])
            assert night.send(who, form.fields | {"text": text}).status_code == 204
    (sheet,) = night.room.session.sheets
    scored = tablee("referee", "score", sheet, "--deck", "decks", "--json").json
    assert scored["winners"] == list(night.room.session.outcome().winners)


def test_the_defis_pages_are_the_same_whether_an_answer_is_right_or_wrong():
    pages = []
    for label in ("juste", "pomme"):
        night = begun(log=Path(f"{label}.log"))
        night.tap("host", "arrange", hosting="me:Zoé", timer="0")
        play_until(night, Phase.MODE)
        challenger = night.state.match.challenger
        night.tap(challenger, "carre")
        night.tap(challenger, "choice", label)
        views = [night.html(who) for who in ("screen", "host", "Zoé")]
        pages.append([re.sub(r"<(?:img|a) [^>]*>|\w+\.log|\b[A-Z]{5}\b", "", view) for view in views])
    assert pages[0] == pages[1]
