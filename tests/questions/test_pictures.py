"""A question's picture, in a deck and in a game that is resumed."""

import pytest
from PIL import Image

from pipeline import games, validate
from pipeline.project.play import playing
from pipeline.questions.pictures import picture_file

DECK = """\
format: 1
game: place
round: qualifs
pack: ferme
cards:
  - id: F1
    category: nature
    questions:
      - text: Quel animal voit-on ici ?
        answer: Une chèvre
        wrong: [Une brebis, Une biche, Une vache]
        difficulty: 1
        picture: {picture}
      - {{text: "Où Mamie est-elle née ?", answer: À Brest, cash_only: true, category: famille, difficulty: 4}}
"""


def deck_with(tmp_path, picture):
    folder = tmp_path / "deck"
    folder.mkdir()
    for place in (folder, tmp_path):
        Image.new("RGB", (900, 600), "teal").save(place / "chevre.png")
    (folder / "cut.png").write_bytes((folder / "chevre.png").read_bytes()[:200])
    (folder / "notes.png").write_text("no picture")
    (folder / "link.png").symlink_to(tmp_path / "chevre.png")
    (folder / "deck.yaml").write_text(DECK.format(picture=picture), encoding="utf-8")
    return folder / "deck.yaml"


def test_packed_content_keeps_the_new_fields_and_finds_its_picture(tmp_path, monkeypatch):
    deck = deck_with(tmp_path, "chevre.png")
    monkeypatch.chdir(deck.parent)
    game = games.find("place")
    _, packed = playing.pack(game, ["deck.yaml"])
    monkeypatch.chdir(tmp_path)
    card = playing.unpack_content(game, packed).find("F1")
    assert (card.pack, card.category, card.difficulty) == ("ferme", "nature", 3)
    assert [question.category for question in card.questions] == ["nature", "famille"]
    assert [picture_file(question) for question in card.questions] == [deck.parent / "chevre.png", None]
    (deck.parent / "chevre.png").unlink()
    assert picture_file(card.questions[0]) is None


@pytest.mark.parametrize(
    ("picture", "code"),
    [
        ("chevres.png", "file-not-found"),
        ("../chevre.png", "outside-project"),
        ("link.png", "outside-project"),
        ("cut.png", "unusable-picture"),
        ("notes.png", "unusable-picture"),
    ],
)
def test_a_picture_that_cannot_be_shown_is_an_error_at_its_line(tmp_path, picture, code):
    problems = validate(deck_with(tmp_path, picture)).problems
    assert [(problem.code, problem.position.line) for problem in problems] == [(code, 13)]
