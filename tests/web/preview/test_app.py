import contextlib
import http.client
import io
import json
import socket
import time
from pathlib import Path
from urllib.parse import urlencode

import pytest
from PIL import Image

from pipeline.project.workspace import Workspace
from pipeline.web.preview import content, view
from pipeline.web.preview.gallery import Gallery, GalleryPiece
from tests.projects import edit, start, write

RECIPES = "content/jeu/recipes.yaml"
ENGLISH = "content/jeu/editions/en.yaml"
DECK = """\
format: 1
game: place
round: qualifs
cards:
  - id: X1
    questions:
      - {text: "Quel fleuve traverse Lyon ?", answer: Le Rhône, wrong: [La Loire, La Garonne, La Seine]}
      - {text: "Qui est l'actuel roi d'Espagne ?", answer: Felipe, wrong: [Juan, Pedro, Luis]}
"""


def get(server, path, headers=None, **query):
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request("GET", f"{path}?{urlencode(query)}", headers=headers or {})
        response = connection.getresponse()
        return response.status, response.headers, response.read()


def settled(server, condition=lambda state: True, **query):
    state, deadline = {"version": 0}, time.monotonic() + 60
    while time.monotonic() < deadline:
        state = json.loads(get(server, "/state", after=state["version"], **query)[2])
        state["cards"] = {card["id"]: card for piece in state["pieces"] for card in piece["cards"]}
        if state["checked"] and condition(state):
            return state
    raise AssertionError(state["tally"])


def png(server, card, face=0):
    key = json.loads(get(server, "/faces", card=card["name"])[2])["key"]
    return get(server, "/picture", card=card["name"], key=key, face=face, width=126)[2]


def codes(holder):
    return [problem["code"] for problem in holder["problems"]]


def test_the_faces_are_the_real_ones(serve):
    server = serve()
    card = settled(server)["cards"]["A1"]
    front, back = (Image.open(io.BytesIO(png(server, card, face))) for face in (0, 1))
    assert (front.size, front.getpixel((2, 90)), card["quantity"]) == ((126, 176), (0xB4, 0x50, 0x0C), 7)
    assert back.getpixel((2, 90)) == (0x1A, 0x42, 0x2C)


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        (RECIPES, "Soleil en pot", "Soleil " * 40),
        (RECIPES, "cards:", "cards: ["),
        (RECIPES, "title: Recettes", "title: [Recettes, Confitures]"),
        (RECIPES, "back:", "envers:"),
        ("templates/jeu/recipe.xml", "{% endblock %}", ""),
        ("templates/jeu/art/abricot.svg", "</svg>", ""),
        ("content/jeu/game.yaml", "data:", "data: ["),
    ],
    ids=["too-long", "yaml", "schema", "no-back", "template", "picture", "game"],
)
def test_the_last_good_picture_stays_through_an_error(serve, file, old, new):
    server = serve()
    good, text = png(server, settled(server)["cards"]["R2"]), Path(file).read_bytes()
    edit(file, old, new)
    card = settled(server, lambda state: "error" in state["tally"])["cards"]["R2"]
    assert (card["stale"], png(server, card)) == (True, good)
    write(file, text)
    assert not settled(server, lambda state: not state["tally"])["cards"]["R2"]["stale"]


def test_a_misspelt_key_is_reported_and_leaves_the_picture_current(serve):
    server = serve()
    good = png(server, settled(server)["cards"]["R2"], 1)
    edit(RECIPES, "back:", "bakc:")
    state = settled(server, lambda state: "error" in state["tally"])
    card = state["cards"]["R2"]
    assert (codes(state), card["stale"], png(server, card, 1)) == (["unknown-key"], False, good)


def test_a_table_is_followed_and_a_deleted_card_goes(serve):
    server = serve()
    before = png(server, settled(server)["cards"]["A1"])
    edit("content/jeu/fruits.csv", "Abricot,", "Pêche,")
    assert png(server, settled(server, lambda state: "Pêche" in state["cards"]["A1"]["text"])["cards"]["A1"]) != before
    edit("content/jeu/fruits.csv", "#b4500c,1", "#b4500c,9")
    assert len(codes(settled(server, lambda state: state["tally"])["cards"]["A1"])) == 1
    edit("content/jeu/fruits.csv", "A1,7,Pêche,abricot.svg,#b4500c,9,", "A9,7,Pêche,abricot.svg,#b4500c,1,")
    assert "A1" not in settled(server, lambda state: not state["tally"])["cards"]


def test_an_editors_warning_stands_beside_its_card_in_either_language(serve):
    write("deck.yaml", DECK)
    server = serve("deck.yaml")
    english, french = settled(server), settled(server, lang="fr")
    assert (codes(english["cards"]["X1"]), codes(english)) == (["answer-will-date"], [])
    assert (english["tally"], french["tally"]) == ({"warning": "1 warning"}, {"warning": "1 avertissement"})


def test_an_edition_follows_its_translations_and_names_those_that_are_missing(serve):
    server = serve("jeu", edition="en")
    state = settled(server)
    card = state["cards"]["R2"]
    assert ("Sunshine" in card["text"], "Soleil" in card["text"], state["tally"]) == (True, False, {})
    before = png(server, card)
    edit(ENGLISH, "        name: Bottled Sunshine\n", "")
    state = settled(server, lambda state: state["tally"])
    assert {name: codes(card) for name, card in state["cards"].items() if codes(card)} == {
        "R2": ["missing-translation"]
    }
    assert png(server, state["cards"]["R2"]) != before


@pytest.mark.parametrize(
    ("file", "old", "new", "code"),
    [
        (ENGLISH, "title: Jam Session", "title: [Jam Session", "yaml-syntax"),
        ("content/jeu/game.yaml", "data:", "data: [", "yaml-syntax"),
        ("content/jeu/game.yaml", "editions: [en]", "editions: [de]", "unknown-edition"),
    ],
    ids=["translations", "game", "unlisted"],
)
def test_an_edition_keeps_its_pictures_through_an_error(tablee, monkeypatch, file, old, new, code):
    start(tablee, monkeypatch)
    state, cards, kept = after_saving("jeu", file, old, new, edition="en")
    assert (codes(state)[0], cards["R2"]["stale"], "R2" in kept) == (code, True, True)


def test_a_translated_card_keeps_its_own_lines(tablee, monkeypatch):
    start(tablee, monkeypatch)
    edit(ENGLISH, "pieces:", "# Further down its file than any card is in its own.\n" * 100 + "pieces:")
    lines = []
    for edition in (None, "en"):
        gallery = Gallery([RECIPES], Workspace.find(), edition)
        gallery.refresh()
        (piece,) = gallery.pieces.values()
        lines.append([shown.lines for shown in piece.cards.values()])
    for original, translated in zip(*lines, strict=True):
        assert original.first == translated.first <= translated.last <= original.last


def test_a_deck_is_shown_in_the_language_that_it_prints_in(tablee):
    write("deck.yaml", DECK.replace("cards:", "language: en\ncards:"))
    gallery = Gallery(["deck.yaml"], Workspace.find())
    gallery.refresh()
    assert list(gallery.pieces) == ["place-en/qualifs"]


def test_the_page_opens_on_cards_and_not_on_their_box(tablee, monkeypatch):
    start(tablee, monkeypatch)
    gallery = Gallery([], Workspace.find())
    gallery.refresh()
    assert list(gallery.pieces)[:3] == ["jeu/fruits", "jeu/recipes", "jeu/box"]


def test_the_boxs_cards_come_before_the_packs(tablee):
    write("content/place/a.yaml", DECK.replace("cards:", "pack: junior\ncards:").replace("X1", "A1"))
    write("content/place/x.yaml", DECK)
    gallery = Gallery(["content/place"], Workspace.find())
    gallery.refresh()
    assert [shown.id for shown in gallery.pieces["place/qualifs"].cards.values()] == ["X1", "A1"]


def test_a_save_costs_one_file_and_one_card(tablee, monkeypatch):
    write("decks/a.yaml", DECK)
    write("decks/b.yaml", DECK.replace("X1", "X2"))
    gallery = Gallery(["decks"], Workspace.find())
    composed(gallery)
    work, load, compose = [], content.load, GalleryPiece.compose
    monkeypatch.setattr(content, "load", lambda path, found: work.append(path.name) or load(path, found))
    monkeypatch.setattr(
        GalleryPiece, "compose", lambda piece, one, **more: work.append(one.card.id) or compose(piece, one, **more)
    )
    edit("decks/b.yaml", "Lyon", "Valence")
    gallery.refresh()
    assert work == ["b.yaml"]
    while gallery.compose_next():
        pass
    assert work == ["b.yaml", "X2"]


def test_only_its_own_page_is_answered(serve):
    server = serve()
    assert server.socket.getsockname()[0] == "127.0.0.1"
    status, headers, _ = get(server, "/")
    assert (status, headers["Content-Security-Policy"].split(";")[0]) == (200, "default-src 'none'")
    assert get(server, "/state", {"Host": f"localhost:{server.port}"})[0] == 200
    for host in (f"other.invalid:{server.port}", f"127.0.0.1.other.invalid:{server.port}", "127.0.0.1", ""):
        assert get(server, "/state", {"Host": host})[0] == 403
    assert get(server, "/state", {"Sec-Fetch-Site": "cross-site"})[0] == 403


@pytest.mark.parametrize("edition", [None, "en"])
def test_no_file_is_served(serve, tmp_path, edition):
    write(tmp_path / "secret.yaml", "SECRET: [")
    with contextlib.suppress(OSError):
        Path("content/jeu/link.yaml").symlink_to(tmp_path / "secret.yaml")
        Path(ENGLISH).unlink()
        Path(ENGLISH).symlink_to(tmp_path / "secret.yaml")
    server = serve(edition=edition)
    for path in ("/../secret.yaml", "/%2e%2e/secret.yaml", "/" + RECIPES, "/../server.py", f"/{tmp_path}/secret.yaml"):
        assert get(server, path)[0] == 404
    assert get(server, "/picture", card="../secret.yaml", face="-1", width="9" * 99)[0] == 404
    assert "SECRET" not in json.dumps(settled(server))


def test_a_wrong_call_ends_at_once(tablee, monkeypatch):
    start(tablee, monkeypatch)
    assert tablee("preview", "absent.yaml", "--no-browser").status == 1
    run = tablee("preview", "jeu", "--edition", "de", "--no-browser")
    assert (run.status, "no edition “de”" in run.err) == (2, True)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = tablee("preview", "--port", taken.getsockname()[1], "--no-browser")
    assert (run.status, "--port" in run.err) == (2, True)


def composed(gallery):
    """Takes in any save, and composes every card."""
    gallery.refresh()
    while gallery.compose_next():
        pass
    return {shown.id: shown.faces for piece in gallery.pieces.values() for shown in piece.cards.values()}


def block_card(name):
    questions = "".join(
        f"      - text: Question {name} {number} ?\n        answer: Oui\n        wrong: [Non, Bof, Zut]\n"
        for number in (1, 2)
    )
    return f"  - id: {name}\n    questions:\n{questions}"


def indented(text, by):
    return "".join(" " * by + line for line in text.splitlines(keepends=True))


def after_saving(target, file, old, new, edition=None):
    """Each card as the page gets it, and whether its faces are still those from before the save."""
    gallery = Gallery([target], Workspace.find(), edition)
    before = composed(gallery)
    edit(file, old, new)
    kept = {name for name, faces in composed(gallery).items() if faces is before.get(name)}
    state = view.state(gallery, "en")
    return state, {card["id"]: card for piece in state["pieces"] for card in piece["cards"]}, kept


@pytest.mark.parametrize(
    ("old", "new", "at_fault"),
    [
        ("Zut]\n  - id: X2", "Zut\n  - id: X2", ["X1"]),
        ("  - id: X2", indented(block_card("NEW"), 2) + "  - id: X2", []),
        ("  - id: X2", indented(block_card("NEW"), 4) + "  - id: X2", []),
        (block_card("X2"), indented(block_card("X2"), 4), ["X2"]),
    ],
    ids=["bracket", "new-card", "new-card-swallowed", "old-card-swallowed"],
)
def test_a_slip_in_a_deck_is_beside_its_own_card_and_no_other(tablee, old, new, at_fault):
    write("deck.yaml", DECK.partition("  - id")[0] + "".join(map(block_card, ("X1", "X2", "X3"))))
    state, cards, kept = after_saving("deck.yaml", "deck.yaml", old, new)
    assert [name for name, card in cards.items() if card["problems"]] == at_fault
    assert (bool(state["problems"]), kept) == (not at_fault, {"X1", "X2", "X3"})
    assert all(cards[name]["stale"] for name in at_fault)


def test_a_typo_in_the_track_leaves_the_board_as_it_was_and_its_words_are_searched(tablee):
    assert tablee("init", ".", "--from", "le18").status == 0
    _, cards, kept = after_saving("content/le18/board.yaml", "content/le18/track.yaml", "type: calm", "type: clam")
    (board,) = cards.values()
    assert (board["stale"], kept, [cause["line"] for cause in board["causes"]]) == (True, {board["id"]}, [9])
    assert "calanques" in board["text"].lower()
