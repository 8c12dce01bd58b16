import json
from collections import Counter

import pytest
from jsonschema import Draft7Validator

from pipeline.games.le18.game import GAME
from pipeline.layout.words import Words
from tests.conftest import ROOT
from tests.games.le18.table import content, read, shipped

ART = ROOT / "templates" / "le18" / "art"
WORDS = Words.read([ROOT / "templates"], game="le18")


@pytest.mark.parametrize("kind", GAME.kinds)
def test_schemas_are_draft_07(kind):
    Draft7Validator.check_schema(GAME.schema(kind).definition)


def test_figures_are_the_rulebooks():
    figures = GAME.figures(content(), WORDS)
    assert figures["full_territory"] == {"pips": 89, "small": 1_015_000, "large": 720_000}
    in_box = {name: piece["in_box"] for name, piece in figures["pieces"].items()}
    assert in_box == {"parcel": 320, "firebreak": 56, "water": 16, "tower": 24, "village": 8, "station": 8}
    assert json.loads(json.dumps(figures))["card_price"] == {"small": 200_000, "large": 100_000}


def test_the_deck_has_the_cards_that_the_rulebook_names():
    deck = content().deck
    assert len(deck) == len({card.lesson for card in deck}) == 72
    assert {(card.title, card.effect, card.parcels) for card in deck} >= {
        ("Renfort de pompiers", "put-out", 3),
        ("Incendiaire", "light", 2),
        ("Feu d’artifice", "light", 1),
        ("Le feu passe la route", "cross", 1),
    }


def test_a_printed_card_says_what_the_referee_does():
    cards = GAME.cards(content(), WORDS)["cards"]
    assert Counter(card.kind for card in cards) == {"defence": 48, "attack": 24}
    assert (cards[0].fields["heading"], cards[0].fields["text"]) == ("DÉFENSE", "Éteint 3 parcelles.")


def test_every_picture_exists():
    pictures = [f"icons/{square.icon}" for square in content().track] + [f"vignettes/{c.art}" for c in content().deck]
    assert [name for name in pictures if not (ART / f"{name}.svg").is_file()] == []


@pytest.mark.parametrize(
    ("kind", "old", "new", "code"),
    [
        ("track", "fine: 30 000", "fine: 31 000", "invalid-track"),
        ("track", "type: arrival", "type: calm", "invalid-track"),
        ("track", "type: start", "type: calm", "invalid-track"),
        ("track", "icon: train, parcels: 1", "icon: train", "invalid-track"),
        ("track", "icon: cigale", "icon: cigale, fine: 5 000", "invalid-track"),
        ("track", "  - {type: calm, label: Brame du cerf, icon: cerf}\n", "", "too-few-items"),
        ("deck", "id: D02", "id: d01", "duplicate-id"),
        ("deck", "effect: put-out\n    parcels: 2", "effect: light\n    parcels: 2", "too-few-defence-cards"),
        ("figures", "share: 7,", "share: 4,", "needed-over-share"),
    ],
)
def test_unsound_content_is_refused(kind, old, new, code):
    _, problems = read(**{kind: shipped(kind).replace(old, new)})
    assert [problem.code for problem in problems] == [code]


def test_a_lesson_taught_twice_is_named_at_its_line(tablee, tmp_path):
    first, second = (line for line in shipped("deck").splitlines()[:20] if "lesson:" in line)
    (tmp_path / "deck.yaml").write_text(shipped("deck").replace(second, first), encoding="utf-8")
    assert tablee("deck", "validate", "deck.yaml", "--json").lines == [("duplicate-lesson", 18)]


def test_a_sheet_cannot_be_scored_without_the_prices(tablee, tmp_path):
    (tmp_path / "figures.yaml").write_text(shipped("figures").replace("share: 7,", "share: sept,"), encoding="utf-8")
    (tmp_path / "a.yaml").write_text("# Une partie\nformat: 1\ngame: le18\nlevel: 1\nplayers: 2\nforms: {Ana: {}}\n")
    run = tablee("referee", "score", "a.yaml", "--deck", "figures.yaml", "--json")
    assert (run.status, run.json["winners"]) == (1, [])
    assert [found for found in run.lines if found[0] != "wrong-type"] == [("missing-content", 2)]


def test_a_game_cannot_be_played_without_its_track(tablee, tmp_path):
    (tmp_path / "content" / "le18").mkdir(parents=True)
    (tmp_path / "content" / "le18" / "figures.yaml").write_text(shipped("figures"), encoding="utf-8")
    (tmp_path / "content" / "le18" / "game.yaml").write_text("format: 1\ngame: le18\nkind: game\ntitle: Le 18\n")
    assert tablee("simulate", "le18", "--games", 1, "--json").lines == [("unplayable-content", 1)]
