"""A game goes on from the verdicts of the day, however the judge has changed since."""

from pathlib import Path

import pytest
import yaml

from pipeline.project.play.playing import LiveGames, SetupRequest
from tests.conftest import ROOT

RELEASED = ROOT / "tests" / "released" / "0.1" / "logs" / "place.log"
# Rulings of that log, and typed answers to which release 0.1 gave the same verdict. Today's judge gives another.
TYPED = {
    '["cash"]\n- move: ["right"]\n- chance: ["card", "Q001"]': (
        '["cash"]\n- move: ["answer", "Attila je crois"]\n- move: ["right"]\n- chance: ["card", "Q001"]'
    ),
    '["right"]\n- chance: ["card", "C054"]': '["answer", "une paume"]\n- chance: ["card", "C054"]',
    '["super", "10"]\n- move: ["wrong"]': '["super", "10"]\n- move: ["answer", "je dirais ipopotam"]',
}


@pytest.fixture(autouse=True)
def _outside_any_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def resumed(text):
    log, problems = Path("game.log"), []
    log.write_text(text, encoding="utf-8")
    session = LiveGames("place").read(log).resume(SetupRequest(), problems)
    assert problems == []
    return session


def at_the_first_cash():
    return RELEASED.read_text(encoding="utf-8").partition('- move: ["right"]')[0]


def typed_log():
    text = RELEASED.read_text(encoding="utf-8")
    for ruling, typed in TYPED.items():
        assert text.count(ruling) == 1
        text = text.replace(ruling, typed)
    return text


def test_a_log_of_the_first_release_keeps_its_scores(tablee):
    session = resumed(typed_log())
    session.save_sheets()
    (sheet,) = session.sheets
    today, then = (tablee("referee", "score", path, "--json").json for path in (sheet, RELEASED.with_suffix(".yaml")))
    assert today["valid"]
    assert today["winners"] == then["winners"] == list(session.outcome().winners)
    for player, scores in then["scores"].items():
        points = {key: value for key, value in scores.items() if isinstance(value, int)}
        assert points
        assert {key: today["scores"][player][key] for key in points} == points


def test_a_new_answer_gets_todays_verdict_and_is_logged_with_it():
    session = resumed(at_the_first_cash())
    session.play("answer Attila je crois")
    text = session.log.read_text(encoding="utf-8")
    assert {"move": ["answer", "Attila", "je", "crois", {"verdict": "right"}]} in yaml.safe_load(text)["moves"]
    assert resumed(text).state.match.sheet() == session.state.match.sheet()


def test_a_logged_verdict_stands_and_can_be_undone():
    session = resumed(at_the_first_cash() + '- move: ["answer", "Attila", {"verdict": "wrong"}]\n')
    answers = session.state.match.sheet()["qualifs"]["Ana"]["answers"]
    assert answers[1] == {"mode": "cash", "answer": "Attila", "right": False}
    session.undo()
    session = resumed(session.log.read_text(encoding="utf-8"))
    assert session.state.match.sheet()["qualifs"]["Ana"]["answers"][1] == {}
