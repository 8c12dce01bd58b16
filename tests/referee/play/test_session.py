import errno
import os
from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Barrier

import pytest
import yaml

from pipeline.problems import InputError
from pipeline.referee.moves import IllegalMove, UnreadableMove
from pipeline.referee.play.log import MOST_LINES, LogHeading, parse_log
from pipeline.referee.play.session import Session, replay
from pipeline.referee.rules import Setup
from tests.referee.race import EveningRules, RaceRules


@pytest.fixture
def log(tmp_path):
    return tmp_path / "jeu d'été.log"


def start(log, seed=7, rules=RaceRules):
    return Session.start(log, LogHeading("race", Setup(("Zoé", "No")), seed, "packed"), rules())


def resume(log):
    problems, data = [], log.read_bytes()
    session = Session.resume(log, data, replay(parse_log(data, log.name), RaceRules()), problems)
    return session, [(problem.code, problem.position.line) for problem in problems]


def finish(session):
    while session.outcome() is None:
        session.play("go")
    session.save_sheets()


def test_the_log_is_plain_yaml_and_gives_back_the_state(log):
    session = start(log, seed=None)
    for move in ("g", "roll 4", 'S "Jean Paul" l\'été', "go"):
        session.play(move)
    session.undo()
    document = yaml.safe_load(log.read_bytes())
    assert (document["format"], document["players"]) == (1, ["Zoé", "No"])
    assert document["moves"][1:] == [
        {"move": ["roll", "4"]},
        {"move": ["say", "Jean Paul", "l'été"]},
        {"move": ["go"]},
        {"undo": ["go"]},
    ]
    assert resume(log)[0].state == session.state


def test_undo_goes_back_to_a_persons_move_and_never_rolls_again(log):
    session = start(log)
    states = [session.state]
    for _ in range(5):
        session.play("go")
        states.append(session.state)
    for state in reversed(states[:-1]):
        session.undo()
        assert session.state == state
    with pytest.raises(IllegalMove):
        session.undo()
    for state in states[1:]:
        session = resume(log)[0]
        session.play("say something else")
        session.play("go")
        assert session.state == state
    assert len({state.said for state in states[1:]}) > 1


@pytest.mark.parametrize(
    ("move", "refusal"),
    [
        ("roll 6", IllegalMove),
        ("fly", UnreadableMove),
        ("say \x1b[2J", UnreadableMove),
        ("say " + "a" * 600, UnreadableMove),
    ],
)
def test_a_refused_move_changes_nothing(log, move, refusal):
    session = start(log)
    before = session.state, log.read_bytes()
    with pytest.raises(refusal):
        session.play(move)
    assert (session.state, log.read_bytes()) == before


def test_a_move_that_the_disk_refuses_is_not_played_and_can_be_played_later(log, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "full")

    session = start(log)
    before = session.state, log.read_bytes()
    with monkeypatch.context() as patch, pytest.raises(InputError, match="cannot be saved"):
        patch.setattr(os, "fsync", full)
        session.play("go")
    assert (session.state, log.read_bytes()) == before
    session.play("go")
    assert resume(log)[0].state == session.state != before[0]


def test_two_windows_cannot_both_play_one_log(log):
    first, second = start(log), resume(log)[0]
    first.play("go")
    with pytest.raises(InputError, match="another program") as raised:
        second.play("go")
    assert [(problem.code, problem.position.line) for problem in raised.value.problems] == [("log-changed", 1)]


@pytest.mark.parametrize("padding", [b"", b"\0" * 9])
def test_a_log_cut_at_any_byte_resumes_from_a_true_state_and_loses_nothing(log, padding):
    session = start(log)
    heading, states = len(log.read_bytes()), [session.state]
    for move in ("go", "say été", "go"):
        session.play(move)
        states.append(session.state)
    whole = log.read_bytes()
    for size in range(heading, len(whole)):
        cut, data = log.with_name(f"{size}.log"), whole[:size] + padding
        cut.write_bytes(data)
        resumed, problems = resume(cut)
        assert resumed.state in states
        if data.endswith((b"]", b"\n")):
            assert problems == []
        else:
            assert problems == [("log-damaged", data.count(b"\n") + 1)]
            assert cut.with_name(f"{size}.log.damaged").read_bytes() == data
        resumed.play("go")
        again, problems = resume(cut)
        assert (again.state, problems) == (resumed.state, [])


def test_an_illegal_move_in_a_log_is_damage_and_an_earlier_copy_is_kept(log):
    start(log).play("go")
    sound = log.read_bytes()
    for tail in (b'- move: ["roll", "6"]\n- move: ["go"]\n', b"\xff\xfe\n"):
        log.write_bytes(sound + tail)
        assert resume(log)[1] == [("log-damaged", sound.count(b"\n") + 1)]
    assert (log.read_bytes(), len(list(log.parent.glob("*.damaged")))) == (sound, 2)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_log_saved_again_by_an_editor_still_resumes(log, encoding):
    session = start(log)
    session.play("say crème")
    log.write_bytes(log.read_text(encoding="utf-8").rstrip().replace("\n", "\r\n").encode(encoding))
    resumed, problems = resume(log)
    assert (resumed.state, problems) == (session.state, [])
    resumed.play("say brûlée")
    assert resume(log)[0].state.said == ("brûlée",)


@pytest.mark.parametrize(
    ("change", "code", "line"),
    [
        (lambda text: "", "not-a-log", 1),
        (lambda text: "format: 1\ngame: race\n", "not-a-log", 1),
        (lambda text: text.replace("format: 1", "format: 2"), "newer-format", 2),
        (lambda text: text.replace('"No"]', '"No'), "log-heading", 5),
        (lambda text: text.replace('["Zoé"', "[" * 100_000), "log-heading", 5),
        (lambda text: text.replace("level: 1", "level: 9"), "log-heading", 1),
        (lambda text: text + '- move: ["go"]\n' * MOST_LINES, "log-too-long", 1),
    ],
)
def test_a_file_that_cannot_be_resumed_is_left_alone(log, change, code, line):
    start(log)
    data = change(log.read_text(encoding="utf-8")).encode()
    log.write_bytes(data)
    with pytest.raises(InputError) as caught:
        resume(log)
    assert [(problem.code, problem.position.line) for problem in caught.value.problems] == [(code, line)]
    assert log.read_bytes() == data


def test_fuzzed_logs_are_read_or_refused(log):
    start(log).play("say un deux")
    whole, random, read = log.read_bytes(), Random(1), 0
    for _ in range(1500):
        data = bytearray(whole)
        for _ in range(random.randint(1, 3)):
            at = random.randrange(len(data))
            data[at : at + random.randint(0, 4)] = random.choice([random.randbytes(2), b"\n", b'"', b"[", b": ", b""])
        try:
            read += replay(parse_log(bytes(data), "x.log"), RaceRules()).history.state.players == ("Zoé", "No")
        except InputError as failure:
            assert failure.problems[0].message.text("fr")
    assert read > 100


def test_the_sheet_follows_undo_and_never_replaces_a_users_file(log):
    theirs = log.with_suffix(".yaml")
    theirs.write_text("mine")
    session = start(log)
    finish(session)
    (sheet,) = session.sheets
    assert (theirs.read_text(), yaml.safe_load(sheet.read_bytes())) == ("mine", session.rules.sheet(session.state))
    session.undo()
    session.save_sheets()
    assert not sheet.exists()
    finish(session)
    again = resume(log)[0]
    again.save_sheets()
    assert again.sheets == [sheet]


def test_undo_leaves_a_sheet_that_somebody_has_edited(log):
    session = start(log)
    finish(session)
    (sheet,) = session.sheets
    sheet.write_text("corrected")
    session.undo()
    session.save_sheets()
    assert sheet.read_text() == "corrected"


def test_an_evening_writes_one_sheet_for_each_game(log):
    session = start(log, rules=EveningRules)
    finish(session)
    assert not session.over
    session.play("n")
    finish(session)
    assert [path.name for path in session.sheets] == [f"{log.stem}-game-{number}.yaml" for number in (1, 2)]
    assert [yaml.safe_load(path.read_bytes()) for path in session.sheets] == session.rules.finished_sheets(
        session.state
    )


def test_a_log_never_grows_past_what_can_be_resumed(log):
    start(log, seed=None)
    log.write_bytes(log.read_bytes() + b"#\n" * (MOST_LINES - 1 - log.read_bytes().count(b"\n")))
    session, _ = resume(log)
    session.play("go")
    with pytest.raises(InputError) as failure:
        session.play("roll 4")
    resumed, problems = resume(log)
    assert (failure.value.problems[0].code, problems, resumed.state) == ("log-too-long", [], session.state)


def test_of_two_windows_that_play_at_once_one_is_refused(log):
    start(log, seed=None)
    windows = [resume(log)[0] for _ in range(8)]
    together = Barrier(len(windows))

    def play(number):
        together.wait()
        try:
            windows[number].play(f"say {number}")
        except InputError:
            return None
        return ["say", str(number)]

    with ThreadPoolExecutor(len(windows)) as pool:
        played = [move for move in pool.map(play, range(len(windows))) if move]
    assert [entry["move"] for entry in yaml.safe_load(log.read_bytes())["moves"]] == played
    assert len(played) == 1


def test_mending_a_log_does_not_wipe_a_move_made_since_it_was_read(log):
    start(log, seed=None)
    log.write_bytes(data := log.read_bytes() + b"- mo")
    resume(log)[0].play("go")
    with pytest.raises(InputError):
        Session.resume(log, data, replay(parse_log(data, log.name), RaceRules()), [])
    assert yaml.safe_load(log.read_bytes())["moves"] == [{"move": ["go"]}]


def test_an_undo_whose_move_was_deleted_does_not_undo_another(log):
    session = start(log, seed=None)
    for move in ("say one", "say two"):
        session.play(move)
    session.undo()
    log.write_bytes(log.read_bytes().replace(b'- move: ["say", "two"]\n', b""))
    session, problems = resume(log)
    assert (problems, session.history.moves) == ([("log-damaged", 12)], 1)


def test_a_heading_is_not_guessed_at(log):
    start(log)
    data = log.read_bytes()
    with pytest.raises(InputError) as failure:
        parse_log(data.replace(b"moves:", b"level: 2\nmoves:"), "")
    assert [problem.code for problem in failure.value.problems] == ["log-heading"]
    assert parse_log(data, "").unread_lines() == []
    assert [
        each.position.line for each in parse_log(data.replace(b"moves:", b"niveau: 2\nmoves:"), "").unread_lines()
    ] == [10]
