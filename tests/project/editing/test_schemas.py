import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from tests.projects import write

DECK = """\
Format: "1"
GAME: Place
round: Défi
cards: []
spare:
  - {Thème: 1984, text: "Quand ?", answer: 1789-07-14, wrong: [No, 1.10, null], accept: }
"""


def alarms(tablee, text, *name):
    """What an editor says, which types YAML's scalars before it checks them."""
    data = json.loads(json.dumps(yaml.safe_load(text), default=str))
    return [error.message for error in Draft7Validator(tablee("deck", "schema", *name).json).iter_errors(data)]


def test_all_the_schemas_are_written_with_their_descriptions(tablee):
    assert tablee("deck", "schema", "--out", "s").status == 0
    found = {path.name.split(".")[0]: json.loads(path.read_bytes()) for path in Path("s").iterdir()}
    assert found.keys() >= {"game", "piece", "place-deck", "place-sheet", "journee-stages", "le18-sheet", "le18-track"}
    for schema in found.values():
        Draft7Validator.check_schema(schema)
        assert schema["description"]
    assert found["place-deck"] == tablee("deck", "schema").json == tablee("deck", "schema", "deck").json
    assert found["le18-sheet"] == tablee("deck", "schema", "sheet", "--game", "le18").json
    assert found["place-deck"]["properties"]["round"]["anyOf"][0] == {"enum": ["qualifs", "compet", "defi"]}


def test_a_changed_file_is_replaced_only_by_force(tablee):
    assert [tablee("deck", "schema", "piece", "--out", "s").status for _ in range(2)] == [0, 0]
    write("s/piece.schema.json", "mine")
    assert tablee("deck", "schema", "--out", "s").status == 1
    assert [path.read_text() for path in Path("s").iterdir()] == ["mine"]
    assert tablee("deck", "schema", "--out", "s", "--force").status == 0


@pytest.mark.parametrize("arguments", [["sheet"], ["dekk"], ["--game", "chess"]])
def test_an_unclear_name_is_a_wrong_call(tablee, arguments):
    run = tablee("deck", "schema", *arguments)
    assert (run.status, run.out) == (2, "")
    assert "le18" in run.err


def test_what_we_accept_raises_no_alarm(tablee):
    write("deck.yaml", DECK)
    assert tablee("deck", "validate", "deck.yaml").status == 0
    assert alarms(tablee, DECK) == []


@pytest.mark.parametrize("game", ["place", "journee", "le18"])
def test_the_example_sheets_raise_no_alarm(tablee, examples, game):
    assert alarms(tablee, (examples / f"{game}.yaml").read_text(encoding="utf-8"), f"{game}-sheet") == []


def test_amounts_aliases_and_blanks_raise_no_alarm(tablee):
    sheet = "{format: 1, game: le18, level: 3, players: 4, forms: {Ana: {arrived: Non, turns: [TURN]}}}"
    assert (
        alarms(tablee, sheet.replace("TURN", "{bought: {Pare-feu: 1}, cash: 150 000 F, fines: }"), "le18-sheet") == []
    )
    assert len(alarms(tablee, sheet.replace("TURN", "{cash: beaucoup}"), "le18-sheet")) == 1


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Défi", "finale"),
        ("round: Défi", ""),
        ("answer", "anwser"),
        ("No, ", ""),
        ("Thème: 1984", "Thème: [a]"),
        ("GAME: Place", "GAME: le18"),
    ],
)
def test_real_mistakes_still_do(tablee, old, new):
    assert alarms(tablee, DECK.replace(old, new))
