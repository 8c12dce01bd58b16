"""One mistake gives one error, where it was made."""

from pathlib import Path

import pytest

from tests.projects import edit, start

STAGES = "content/journee/stages.yaml"
GAME = "content/jeu/game.yaml"


def errors(run):
    return [problem for problem in run.json["problems"] if problem["severity"] == "error"]


@pytest.mark.parametrize(
    ("game", "file", "old", "new", "code"),
    [
        ("journee", STAGES, "Avion", "Avion" + " long" * 20, "text-too-long"),
        ("journee", STAGES, "Avion", "Avion" + "m" * 20, "text-too-long"),
        ("journee", STAGES, "art: avion", "art: avoin", "asset-not-found"),
        ("journee", "content/journee/box.yaml", "game: journee", "game: journey", "wrong-game"),
        ("le18", "content/le18/game.yaml", "game: le18", "game: le81", "wrong-game"),
        ("le18", "content/le18/cards.yaml", "piece: cards", "piece: crads", "inventory"),
        ("journee", "content/journee/cards.yaml", "piece: cards", "piece: cartes", "inventory"),
        (None, GAME, "title:", "foo: 1\ntitle:", "unknown-key"),
        (None, GAME, "title: ", "title: {", "yaml-syntax"),
        (None, GAME, "#fff6e3", "#fff6e", "invalid-attribute"),
        (None, GAME, "art/fraise", "art/frase", "asset-not-found"),
        (None, "templates/jeu/parts.xml", "endmacro", "endmacr", "template-syntax"),
    ],
)
def test_a_mistake_in_what_cards_share_is_one_error(tablee, monkeypatch, game, file, old, new, code):
    start(tablee, monkeypatch, *(["--from", game] if game else []))
    edit(file, old, new)
    (error,) = errors(tablee("deck", "validate", "--json"))
    assert (error["file"], error["code"]) == (file, code)
    assert new.splitlines()[0] in Path(file).read_text(encoding="utf-8").splitlines()[error["line"] - 1]


@pytest.mark.parametrize("command", ["deck validate", "build"])
@pytest.mark.parametrize(
    ("game", "file", "code"),
    [
        ("journee", STAGES, "missing-file"),
        (None, GAME, "missing-file"),
        (None, "templates/jeu/back.xml", "asset-not-found"),
        (None, "templates/jeu/art/poire.svg", "asset-not-found"),
    ],
)
def test_a_missing_file_is_one_error(tablee, monkeypatch, command, game, file, code):
    start(tablee, monkeypatch, *(["--from", game] if game else []))
    Path(file).unlink()
    assert [error["code"] for error in errors(tablee(*command.split(), "--json"))] == [code]


def test_the_one_error_names_the_other_cards_and_hides_no_other_mistake(tablee, monkeypatch):
    start(tablee, monkeypatch)
    edit("content/jeu/fruits.yaml", "jeu/back.xml", "jeu/bakc.xml")
    edit("templates/jeu/box.xml", "game.title", "game.titel")
    missing, unknown = errors(tablee("deck", "validate", "--json"))
    assert "card F1" in missing["message"]
    assert "7 other cards: F2, A1" in missing["message"]
    assert unknown["code"] == "unknown-field"


def test_a_wrong_colour_in_a_gradient_is_told_where_it_was_typed(tablee, monkeypatch):
    start(tablee, monkeypatch, "--empty")
    edit(GAME, "title:", "data: {sky: bleu}\ntitle:")
    edit("templates/jeu/back.xml", "#2c6e49", "linear-gradient({{ game.data.sky }}, white)")
    (error,) = errors(tablee("deck", "validate", "--json"))
    assert (error["file"], error["code"]) == (GAME, "invalid-attribute")
