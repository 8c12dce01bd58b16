"""What follows from the declaration of a question's fields."""

import json

import pytest

from pipeline.project.editing.authoring import export_questions, import_questions
from pipeline.questions.question import FIELDS
from tests.decks import write
from tests.questions.small_decks import loaded

EVERY_FIELD = {
    "text": "Quelle est la capitale de la France ?",
    "answer": "Paris",
    "wrong": ["Lyon", "Nice", "Brest"],
    "accept": ["Lutèce"],
    "category": "géographie",
    "difficulty": 1,
    "note": "Elle compte vingt arrondissements.",
    "ignore": ["same-fact", "needs-choices"],
}


def imported(file):
    deck = file.with_name("imported.yaml")
    assert import_questions(file, out=deck, round="qualifs").valid
    return loaded(deck)["spare"]


def test_the_example_has_every_field():
    assert EVERY_FIELD.keys() | {"cash_only", "picture"} == FIELDS.keys()


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_every_field_comes_back_from_a_spreadsheet(tmp_path, suffix):
    deck = {"format": 1, "game": "place", "round": "qualifs", "cards": [], "spare": [EVERY_FIELD]}
    out = tmp_path / f"out.{suffix}"
    assert export_questions(write(tmp_path / "deck.yaml", deck), out=out).valid
    assert imported(out) == [EVERY_FIELD]


def test_every_field_is_read_from_json_without_the_items_that_its_schema_lacks(tmp_path):
    file = tmp_path / "quiz.json"
    file.write_text(
        json.dumps([{**EVERY_FIELD, "theme": "Villes", "ignore": [*EVERY_FIELD["ignore"], "no-such-code"]}])
    )
    assert imported(file) == [{**EVERY_FIELD, "theme": "Villes"}]
