import base64
import shutil
import zlib
from pathlib import Path
from random import Random

import pytest

from pipeline import games
from pipeline.games.base import Game
from pipeline.problems import LANGUAGES, in_language
from pipeline.project.play.playing import LiveGames, SetupRequest
from pipeline.project.sheets.scoring import score
from pipeline.referee.moves import Move, RefusedMove
from pipeline.referee.play import typed
from pipeline.referee.play.log import parse_log
from tests.conftest import ROOT
from tests.playing import Playing

NAMES = ("Zoé", "Jean Paul", "No", "007", "d'Art", "Léa", "Max", "Ève")
PLAYABLE = [name for name in games.names() if type(games.find(name)).rules is not Game.rules]
JUNK = ("", "0", "-1", "9" * 30, "²", "é", "a1", "Zoé", "{0}")
KEPT = ROOT / "tests" / "released"


@pytest.fixture(autouse=True)
def _outside_any_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def check_prompt(state):
    prompt = state.prompt()
    keys = [option.key for option in prompt.options]
    assert len(set(keys)) == len(keys) > 0
    assert all(len(key) == 1 and key.lower() not in "uq?:" for key in keys)
    for language in LANGUAGES:
        assert all(in_language(words, language) for words in (prompt.question, *state.said))
    assert state.standings()


def try_junk(state, names, random):
    """Whatever is typed is played or refused with a reason, and the state that it was tried on stays as it was."""
    before = state.sheet()
    try:
        state.apply(Move(random.choice(names), tuple(random.choices(JUNK, k=random.randrange(3)))))
    except RefusedMove as refusal:
        assert all(in_language(refusal.reason, language) for language in LANGUAGES)
    assert state.sheet() == before


@pytest.mark.parametrize("game", PLAYABLE)
def test_random_play_replays_from_its_log_and_its_sheet_scores_the_same(game, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    live_games = LiveGames(game)
    rules = live_games.rules
    setups = [(level, seats) for level in rules.levels for seats in (rules.seats[0], rules.seats[-1])]
    for seed, (level, seats) in enumerate(setups):
        random, real, names = Random(seed), seed % 3 == 1, ["?"]
        session = live_games.start(SetupRequest(NAMES[:seats], level, seed=None if real else seed))
        while (state := Playing(rules, session.state)).outcome() is None:
            check_prompt(state)
            offered = [option.move for option in state.prompt().options if not option.asks]
            move = state.chance(random) or (
                random.choice(offered) if offered and random.random() < 0.15 else state.bot_move(random)
            )
            names.append(move.name)
            try_junk(state, names, random)
            session.play(typed.written(move))
            if random.random() < 0.05:
                session.undo()
                assert session.state is state.state
        session.save_sheets()
        (scored,) = score(*session.sheets)
        assert (scored.status, set(scored.winners)) == (0, set(state.outcome().winners)), scored.problems
        saved = live_games.read(session.log)
        replayed = Playing(saved.rules, saved.played.history.state)
        assert (saved.problems, saved.played.damaged_line) == ((), None)
        assert (replayed.sheet(), replayed.outcome().winners) == (state.sheet(), state.outcome().winners)


def test_a_log_keeps_the_content_that_it_began_with(tmp_path):
    stages = shutil.copytree(ROOT / "content" / "journee", tmp_path / "content" / "journee") / "stages.yaml"
    stages.write_bytes(stages.read_bytes().replace(b"name: Avion", b"name: Zeppelin"))
    session = LiveGames("journee").start(SetupRequest(("Ana", "Bob")))
    for move in ("draw", "card zeppelin", "keep"):
        session.play(move)
    stages.write_text("broken: [")
    problems = []
    resumed = LiveGames("journee").read(session.log).resume(SetupRequest(), problems)
    assert (problems, resumed.state) == ([], session.state)


@pytest.mark.parametrize(
    "stored",
    [b"[]", b"3", b'{"stages": [{}]}', b'{"stages": 1}', b"[" * 100_000, b"\xff", b" " * 21_000_000],
    ids=range(7),
)
def test_damaged_content_is_reported_and_todays_is_used(stored):
    session = LiveGames("journee").start(SetupRequest(("Ana", "Bob"), seed=1))
    session.play("draw")
    data = session.log.read_bytes()
    packed = parse_log(data, "").heading.content.encode()
    session.log.write_bytes(data.replace(packed, base64.b64encode(zlib.compress(stored, 1))))
    problems = []
    resumed = LiveGames("journee").read(session.log).resume(SetupRequest(), problems)
    assert ([(each.code, each.position.line) for each in problems], resumed.state) == (
        [("log-damaged", 9)],
        session.state,
    )


@pytest.mark.parametrize("log", sorted(KEPT.glob("*/logs/*.log")), ids=lambda path: f"{path.parts[-3]} {path.name}")
def test_a_released_log_still_gives_its_sheet(log, tmp_path):
    problems = []
    session = LiveGames(log.stem).read(Path(shutil.copy(log, tmp_path))).resume(SetupRequest(), problems)
    session.save_sheets()
    assert problems == []
    assert session.sheets[0].read_text(encoding="utf-8") == log.with_suffix(".yaml").read_text(encoding="utf-8")
