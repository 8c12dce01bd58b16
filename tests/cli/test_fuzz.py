"""Damaged files of every kind, through whole commands: each gives a verdict, never an exception."""

import copy
import json
import os
import re
import shutil
from pathlib import Path
from random import Random

import pytest
import yaml

from pipeline.files.yaml_write import dump
from tests.decks import CONTENT, simple_deck
from tests.keyboard import type_in
from tests.projects import start

# A whole command takes far longer than a parser alone.
ROUNDS = max(int(os.environ.get("TABLEE_FUZZ", 0)) // 20, 12)
ODD = [
    *("", " ", "x", "0", "-1", "1.5", "7", "99999999999", "²", "oui", "../x", "\x1b[2J", "{x}", "cash", "A", "Zoé"),
    *(None, [], {}, [[]], [{}], [None], ["a", "b"], {"a": "b"}, {"": None}, [{"a": []}]),
]
WORDS = [*(odd for odd in ODD if isinstance(odd, str)), "1e999", "nan", "1e-320", "50%", "é", "9" * 5_000]
TYPED = [*"\"'[]{}:,#&*!|>-?\t\n\r\u00a0“”", " : ", "\n- ", "\n  ", ""]
PIECE = {
    **{"format": 1, "game": "mine", "kind": "piece", "piece": "tiles", "front": "tile.xml", "data": {"a": "b"}},
    "schema": {
        "required": ["name"],
        "additionalProperties": False,
        "definitions": {"word": {"type": "string", "pattern": "^.", "maxLength": 9}},
        "properties": {
            "name": {"$ref": "#/definitions/word"},
            "cost": {"anyOf": [{"type": "integer", "minimum": 0}, {"enum": ["free"]}]},
            "tags": {"type": "array", "minItems": 1, "items": {"type": "string"}},
        },
    },
    "cards": [{"id": "a", "name": "Loup", "cost": 2, "quantity": 2, "kind": "beast", "tags": ["x"]}, {"name": "Ours"}],
}
GAME = {"format": 1, "game": "mine", "kind": "game", "title": "Mine", "inventory": {"tiles": 3}, "data": {"a": "b"}}
DECK = simple_deck("qualifs", 2) | {
    "credits": [{"source": "Nous"}],
    "spare": [{"theme": "T", "text": "Qui ?", "answer": "a", "wrong": ["b", "c", "d"], "accept": ["e"]}],
}


def places(value):
    for key, child in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield value, key
        yield from places(child)


def damaged(data, random):
    data = copy.deepcopy(data)
    for _ in range(random.choice([1, 1, 2, 4])):
        (holder, key), (other, other_key) = random.choices(list(places(data)) or [({"a": 1}, "a")], k=2)
        match random.randrange(6):
            case 0:
                del holder[key]
            case 1:
                holder[key] = copy.deepcopy(other[other_key])
            case 2 if isinstance(holder, dict):
                holder[random.choice([str(other_key), key[:-1], key.upper()])] = holder.pop(key)
            case 2:
                holder.append(copy.deepcopy(holder[key]))
            case _:
                holder[key] = copy.deepcopy(random.choice(ODD))
    text = dump(data).replace(": null", ":")
    for _ in range(random.choice([0, 0, 0, 1, 3])):
        at = random.randrange(len(text) + 1)
        text = text[:at] + random.choice(TYPED) + text[at + random.randint(0, 2) :]
    return text


def fuzz(tablee, path, data, *command):
    statuses = set()
    for seed in range(ROUNDS):
        random = Random(f"{path.name} {seed}")
        path.write_bytes((text := damaged(data, random)).encode())
        try:
            run = tablee(*command, "--json")
            assert run.json["valid"] == (run.status != 1) == all(p["severity"] != "error" for p in run.json["problems"])
            places_and_words = [(p["file"], p["line"], p["column"], p["message"]) for p in run.json["problems"]]
            assert len(set(places_and_words)) == len(places_and_words)
            if seed % 4 == 0:
                assert "\x1b" not in tablee("--lang", "fr", *command).out
        except Exception as failure:
            failure.add_note(f"seed {seed}:\n{text}")
            raise
        statuses.add(run.status)
    assert 1 in statuses
    assert statuses <= {0, 1, 3}


def loaded(path):
    return yaml.load(path.read_bytes(), yaml.CBaseLoader)


@pytest.mark.parametrize("game", ["place", "journee", "le18"])
def test_fuzz_sheets(tablee, examples, game):
    sheet, deck = Path(f"{game}.yaml"), ["--deck", examples / "deck.yaml"] * (game == "place")
    fuzz(tablee, sheet, loaded(examples / sheet), "referee", "score", sheet, *deck)


def test_fuzz_decks(tablee):
    fuzz(tablee, Path("deck.yaml"), DECK, "deck", "validate", "deck.yaml", "--fix")


def test_fuzz_the_deck_behind_a_sheet(tablee, examples):
    command = "referee", "score", examples / "place.yaml", "--deck", "deck.yaml"
    fuzz(tablee, Path("deck.yaml"), loaded(examples / "deck.yaml"), *command)


@pytest.mark.parametrize(("name", "data"), [("tiles", PIECE), ("game", GAME)])
def test_fuzz_a_publishers_game(tablee, name, data):
    folder = Path("content/mine")
    folder.mkdir(parents=True)
    Path("templates").mkdir()
    Path("templates/tile.xml").write_text('<face width="40" height="40"><text>{{ card.name }}</text></face>')
    for own, whole in (("tiles", PIECE), ("game", GAME)):
        (folder / f"{own}.yaml").write_text(json.dumps(whole))
    assert tablee("deck", "validate").status == 0
    fuzz(tablee, folder / f"{name}.yaml", data, "deck", "validate", "content")


def test_a_misspelt_quantity_under_a_publishers_schema(tablee):
    Path("tiles.yaml").write_text(json.dumps(PIECE).replace("quantity", "quantty"))
    assert "unknown-key" in tablee("deck", "validate", "tiles.yaml", "--json").codes


@pytest.mark.parametrize("name", ["journee/stages", "le18/figures", "le18/track", "le18/deck", "le18/money"])
def test_fuzz_the_content_of_a_game(tablee, name):
    path = Path("content", f"{name}.yaml")
    shutil.copytree(CONTENT / path.parent.name, path.parent)
    fuzz(tablee, path, loaded(path), "deck", "validate", path)


def retyped(text, random):
    """A text with a few of its words and signs dropped, swapped or replaced."""
    tokens = re.findall(r"\w+|\W", text)
    for _ in range(random.choice([1, 1, 2, 5])):
        words = [at for at, token in enumerate(tokens) if token.isalnum()]
        at = random.choice(words) if words and random.random() < 0.7 else random.randrange(len(tokens))
        tokens[at] = random.choice([*random.choices(tokens, k=4), *random.choices(WORDS, k=3), random.choice(TYPED)])
    return "".join(tokens)


def fuzz_text(tablee, path, *command):
    sound = Path(path).read_text(encoding="utf-8")
    for seed in range(ROUNDS):
        Path(path).write_bytes((text := retyped(sound, Random(f"{Path(path).name} {seed}"))).encode())
        try:
            run = tablee("--lang", "fr" if seed % 2 else "en", *command, "--json")
            assert run.status == 2 or run.json["valid"] == (run.status != 1)
        except Exception as failure:
            failure.add_note(f"seed {seed}:\n{text}")
            raise


@pytest.mark.parametrize("game", ["place", "journee", "le18"])
def test_fuzz_sheets_kept_as_tables(tablee, examples, game):
    sheet = shutil.copy(examples / f"{game}.csv", "sheet.csv")
    fuzz_text(tablee, sheet, "referee", "score", sheet, "--deck", examples / "deck.yaml")


@pytest.mark.parametrize(
    "name",
    [
        "content/jeu/fruits.csv",
        "content/jeu/fruits.schema.json",
        "templates/jeu/card.xml",
        "templates/jeu/fruit.xml",
        "templates/jeu/art/fraise.svg",
    ],
)
def test_fuzz_what_a_publisher_prints_from(tablee, monkeypatch, name):
    start(tablee, monkeypatch)
    fuzz_text(tablee, name, "build", "content/jeu/fruits.yaml", "--card", "F2")


@pytest.mark.parametrize("game", ["place", "journee", "le18"])
def test_fuzz_moves_and_logs(tablee, monkeypatch, game):
    def play(moves):
        type_in(monkeypatch, moves)
        return tablee(*command, "--players", "Ana,Bob,Zoé", "--seed", 1, "--json").json

    command, random, offered = ("referee", "play", game, "--log", "game.log"), Random(game), []
    for _ in range(ROUNDS):
        moves = [f"{move} {random.choice(WORDS)}" for move in offered] + random.sample(offered, min(len(offered), 2))
        state = play("\n".join([retyped("; ".join(["undo", "a 1", *offered]), random).replace("; ", "\n"), *moves]))
        if (offered := state["moves"]) and Path("game.log").read_bytes().count(b"\n") > 150:
            Path("game.log").unlink()
    play("")
    fuzz_text(tablee, "game.log", *command)
