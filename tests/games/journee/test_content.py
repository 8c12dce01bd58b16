from collections import Counter

import pytest

from pipeline.files.text import SourceText
from pipeline.files.yaml_read import parse_yaml
from pipeline.games.journee.game import GAME
from pipeline.layout.words import Words
from tests.conftest import ROOT


def test_the_box_holds_the_rulebooks_132_cards(day):
    cards = GAME.cards(day, Words())["cards"]
    assert Counter(card.kind for card in cards) == {"picture": 90, "word": 15, "joker": 14, "points": 7, "bonus": 6}
    assert len({card.id for card in cards}) == GAME.figures(day, Words())["card_count"] == 132
    assert [card.fields["letters"] for card in cards if card.id.startswith("7A")] == ["PA", "LA", "IS"]
    assert [card.fields["value"] for card in cards if card.id.endswith("J1")] == [100, 200, 300, 400, 500, 600, 700]


def test_every_picture_has_its_art(day):
    drawn = {path.stem for path in (ROOT / "templates" / "journee" / "art" / "pictures").glob("*.svg")}
    # Projects copied from release 0.1 still name the slot machine.
    assert {picture.art for stage in day for picture in stage.pictures} | {"jackpot"} == drawn


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("Métro, value: 400", "Métro, value: 500", "duplicate-picture"),
        ("name: Métro", "name: AVION", "duplicate-picture"),
        ("name: Métro", "name: 300", "bad-picture-name"),
        ("name: Chalet", "name: Ho", "bad-picture-name"),
        ("Métro, value: 400", "Métro, value: 450", "unknown-value"),
    ],
)
def test_a_faulty_stage_is_refused_at_its_line(old, new, code):
    text = (ROOT / "content" / "journee" / "stages.yaml").read_text(encoding="utf-8").replace(old, new)
    problems = []
    node = parse_yaml(SourceText("stages.yaml", text), problems)
    GAME.schema("stages").conform(node, problems)
    assert GAME.read({"stages": [node]}, problems) is None
    assert [(problem.code, new in problem.position.source_line) for problem in problems] == [(code, True)]


def test_a_sheet_cannot_be_scored_without_the_stages(tablee, tmp_path):
    (tmp_path / "stages.yaml").write_text("format: 1\ngame: journee\nkind: stages\nstages: []\n")
    (tmp_path / "a.yaml").write_text("# Une partie\nformat: 1\ngame: journee\nplayers: {Ana: {}, Bob: {}}\n")
    run = tablee("referee", "score", "a.yaml", "--deck", "stages.yaml", "--json")
    assert (run.status, sorted(run.lines)) == (1, [("missing-stages", 2), ("too-few-items", 4)])


def test_the_stages_are_given_once(tablee, tmp_path):
    for name in ("a.yaml", "b.yaml"):
        (tmp_path / name).write_bytes((ROOT / "content" / "journee" / "stages.yaml").read_bytes())
    assert tablee("deck", "validate", "a.yaml", "b.yaml", "--json").lines == [("defined-twice", 3)]
