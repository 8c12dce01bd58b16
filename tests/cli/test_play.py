import re
import shutil
from pathlib import Path
from random import Random

import pytest
import yaml
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from pipeline.cli import language, terminal
from pipeline.cli.live import keyboard
from pipeline.cli.live.screen import Screen
from pipeline.project.play.playing import LiveGames, SetupRequest
from pipeline.referee.play.log import parse_log
from pipeline.referee.play.typed import written
from tests.conftest import ROOT
from tests.keyboard import type_in

NEW = ("--players", "Ana, Zoé", "--log", "g.log")
KEPT = ROOT / "tests" / "released" / "0.1" / "logs"


@pytest.fixture
def play(tablee, monkeypatch):
    def run(typed, *arguments, person=False, game="journee"):
        type_in(monkeypatch, typed, person=person)
        return tablee("referee", "play", game, *arguments)

    return run


def moves_of(log):
    return [f"{entry.kind} {written(entry.move)}" for _, entry in parse_log(Path(log).read_bytes(), "").entries()]


@pytest.mark.parametrize("game", ["journee", "le18", "place"])
def test_a_whole_game_of_the_first_release_is_piped_in_and_scores_as_it_did(play, tablee, game):
    """The cards that the referee drew that day are named, as real ones would be."""
    kept = yaml.safe_load((KEPT / f"{game}.log").read_bytes())
    moves = ["undo" if kind == "undo" else " ".join(words) for entry in kept["moves"] for kind, words in entry.items()]
    flags = "--players", ",".join(kept["players"]), "--level", kept["level"], "--real", "--json"
    played = play("\n".join(moves), *flags, game=game)
    assert (played.status, played.codes) == (0, [])
    (sheet,) = played.json["sheets"]
    today, then = (tablee("referee", "score", path, "--json").json for path in (sheet, KEPT / f"{game}.yaml"))
    assert today["scores"] == then["scores"]
    assert played.json["winners"] == today["winners"] == then["winners"] != []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_moves_by_key_or_in_french_in_any_encoding(play, encoding):
    run = play("D\r\n# Ana\r\n\r\ncarte métro\r\nDéfausser\r\nt\r\nq\r\nd".encode(encoding), *NEW)
    assert run.status == 0
    assert "Zoé takes Métro 400 from the discards: 1/3." in run.out
    assert len(moves_of("g.log")) == 4


def test_an_illegal_move_is_reported_at_its_line_and_the_game_goes_on(play):
    run = play("draw\nkeep\nfly\ncard moto\n", *NEW, "--json")
    assert (run.status, [(each["code"], each["line"]) for each in run.json["problems"]]) == (
        1,
        [("illegal-move", 2), ("unreadable-move", 3)],
    )
    assert "One card a turn" in run.json["problems"][0]["message"]
    assert (moves_of("g.log"), run.json["moves"]) == (["move draw", "move card moto"], ["keep", "discard"])


def test_the_same_command_resumes_and_other_settings_are_refused(play):
    play("d\n5\n", *NEW)
    assert "Ana keeps Avion" in play("k\n", *NEW).out
    before = Path("g.log").read_bytes()
    assert [play("d", *NEW, *more).status for more in (["--level", 2], ["--seed", 1])] == [2, 2]
    assert play("d", "--log", "g.log", game="le18").status == 2
    assert Path("g.log").read_bytes() == before


def test_a_damaged_log_is_reported_in_french_and_resumes(play):
    play("d\n5\n", *NEW)
    Path("g.log").write_bytes(Path("g.log").read_bytes()[:-4])
    run = play("4\n", "--log", "g.log", "--lang", "fr")
    assert (run.status, moves_of("g.log")) == (0, ["move draw", "move card 400"])
    assert "g.log:12:1: avertissement: le journal est abîmé" in run.out


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        ["--resume"],
        ["--players", "Ana"],
        ["--players", "Ana,ANA"],
        ["--players", "Ana,\x1b[2J"],
        [*NEW, "--level", 3],
        [*NEW, "--option", "x=1"],
        [*NEW, "--option", "steals-from"],
        [*NEW, "--seed", 1, "--real"],
    ],
)
def test_a_wrong_call_writes_nothing(play, tmp_path, arguments):
    run = play("", *arguments)
    assert (run.status, list(tmp_path.iterdir()), "\x1b" in run.err) == (2, [], False)


def test_a_users_file_is_never_taken_for_a_log(play, examples):
    shutil.copy(examples / "journee.yaml", "g.log")
    assert play("d", *NEW, "--json").codes == ["not-a-log"]
    assert Path("g.log").read_bytes() == (examples / "journee.yaml").read_bytes()


def test_a_person_is_asked_until_the_answer_is_good_and_is_offered_the_game_again(play, monkeypatch):
    answers = iter(["Ana Bob", "Ana, Bob", "3", "2", "9", "3", "2", "maybe", ""])
    monkeypatch.setattr("builtins.input", lambda _: next(answers))
    assert "2 to 5 players, not 1" in play("d\n", person=True).out
    run = play("k\n5\n", person=True)
    (log,) = Path("build", "games").iterdir()
    heading = parse_log(log.read_bytes(), "").heading
    assert (heading.setup.players, heading.setup.level, heading.setup.options, heading.seed) == (
        ("Ana", "Bob"),
        2,
        {"steals-from": "3"},
        None,
    )
    assert (run.status, moves_of(log), next(answers, None)) == (0, ["move draw", "move card 500"], None)


@pytest.fixture
def session(tablee):
    language.choose([])
    terminal.prepare_streams()
    return LiveGames("journee").start(SetupRequest(("Ana", "Bob", "Chloé", "Dan", "Ève")))


def press(session, keys):
    with create_pipe_input() as pipe, create_app_session(input=pipe, output=DummyOutput()):
        pipe.send_text(keys)
        pipe.close()
        keyboard.run(Screen(session))


def test_single_keys_act_at_once_and_none_is_lost_when_typed_ahead(session):
    press(session, "\r(ku?xxdz:card avoin\r\x15card moto\rq")
    assert moves_of(session.log) == [
        "move draw",
        "move card 500",
        "move keep",
        "undo keep",
        "move discard",
        "move draw",
        "move card moto",
    ]


def test_ctrl_c_leaves_every_move_saved(session):
    with pytest.raises(KeyboardInterrupt):
        press(session, "d5\x03")
    assert moves_of(session.log) == ["move draw", "move card 500"]


@pytest.mark.parametrize(("width", "height"), [(59, 23), (119, 40), (40, 14), (20, 3)])
def test_the_screen_fits_and_keeps_the_question_and_the_standings_in_view(session, width, height):
    screen = Screen(session)
    for key in "d5kd4kd3kdjd1xd":
        screen.press(key)
    rows = screen.lines(width, height)
    assert len(rows) == height
    assert "[j] Joker" in rows[-1]
    if width > 50:
        assert max(map(len, rows)) <= width
        assert all(
            text in "\n".join(rows)
            for text in ("Voiture 300 1/3", "Ève discards Auto-stop 100.", "Which card did Ana draw?")
        )


@pytest.mark.parametrize(("seats", "width"), [(2, 60), (4, 80), (8, 80)])
def test_24_rows_show_every_player_and_the_whole_territory_all_game_long(session, seats, width, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    language.choose(["--lang", "fr"])
    names = ("Marie-Christine", "Bob", "Chloé", "Dan", "Ève", "Fred", "Gus", "Hal")[:seats]
    live_games, random = LiveGames("le18"), Random(1)
    game = live_games.start(SetupRequest(names, level=2, seed=5))
    while not game.over:
        rows = Screen(game).lines(width, 23)
        text = "\n".join(rows)
        assert (len(rows), max(map(len, rows)) <= width) == (23, True)
        assert all(f"{seat} {name}" in text for seat, name in enumerate(names, 1)), text
        # Only a narrow screen gives the territory up, and then whole, for a long list of attacks.
        drawn = len(re.findall(r"[1-7](?: [FTPEVC*.]){7}", text))
        assert drawn == 7 or (drawn == 0 and width < 80 and "attaque ?" in text), text
        assert not re.search(r"^(000|F)\b", text, re.M), text
        game.play(live_games.rules.bot_move(game.state, random))


def test_cards_and_dice_are_typed_with_no_key_before_them(session):
    game = LiveGames("le18").start(SetupRequest(("Ana", "Bob")))
    press(game, "D01 D02 D03 D04 D05\rcD06 D07 D08 D09 D10\r3 4\ra01\rq")
    assert moves_of(game.log)[::3] == ["move draw D01 D02 D03 D04 D05", "move draw a01"]


def test_the_booklets_word_for_a_steal(play):
    run = play("d\nj\nd\n5\nk\nchiper Zoé\n", *NEW, "--level", 2, "--lang", "fr")
    assert (run.status, "Ana retourne un joker et vole Avion 500 à Zoé." in run.out) == (0, True)


def test_an_option_is_not_asked_at_a_level_that_lacks_it(play, monkeypatch):
    answers = iter(["Ana, Bob", "", "2"])
    monkeypatch.setattr("builtins.input", lambda _: next(answers))
    run = play("d\n", person=True)
    assert (run.status, "steal" in run.out, "Which card did Ana draw?" in run.out) == (0, False, True)


def test_a_french_table_reads_its_moves_in_french(play):
    run = play("carte q12\ncash\nréponse bidule\nannuler\naide\nreponce\n", *NEW, "--lang", "fr", game="place")
    for text in ("carte Q012", "Coup annulé : réponse bidule", "réponse …", "Vouliez-vous dire « réponse » ?"):
        assert text in run.out
    assert not re.search(r"\b(answer|right|undo)\b", run.out)


def test_long_super_cash_questions_hide_no_candidate(session):
    names = ("Zoé", "Ana", "Bob", "Chloé", "Dan", "Ève", "Félix")
    game = LiveGames("place").start(SetupRequest(names, seed=2))
    for move in ["cash", "right"] * 12 + ["right"] * 48:
        game.play(move)
    rows = Screen(game).lines(50, 23)
    assert all(any(row.startswith(f"  {name} ") for row in rows) for name in names)
    assert sum(" No. " in row for row in rows) == 6


def test_the_help_explains_the_territory_and_zones_wait_until_it_is_covered(session):
    screen = Screen(LiveGames("le18").start(SetupRequest(("Ana", "Bob"), level=3, seed=1)))
    screen.press("s")
    assert "zones" not in "\n".join(screen.lines(80, 23))
    screen.press("?")
    assert "P firebreak" in "\n".join(screen.lines(80, 23))


def test_a_move_that_could_be_several_is_reported_at_its_line(play):
    moves = "draw D01 D02 D03 D04 D05\ndraw D06 D07 D08 D09 D10\nroll 8\n"
    assert play(moves, *NEW, "--level", 1, "--json", game="le18").lines == [("ambiguous-move", 3)]
