import shutil
from pathlib import Path

import pytest
from PIL import Image

from tests.pdf import page_texts
from tests.printing.demo import BACK, FRONT, face, files, marked_cards, piece, write

NONE = {"changed": [], "added": [], "removed": [], "copies": {}}


def again(tablee, *options, since="build", out="second"):
    return tablee("build", "demo", "--changed-since", since, "--out", out, *options)


def printed(path="second/demo/cards.pdf"):
    return sorted(word for text in page_texts(Path(path)) for word in text.split() if word.startswith("Fc"))


@pytest.mark.parametrize("count", [4, 30])
def test_only_what_looks_different_is_printed(tablee, count):
    cards = marked_cards(count)
    piece(back=BACK, cards=cards)
    piece("others", cards=marked_cards(2))
    tablee("build", "demo")
    cards[1]["colour"] = "#123456"
    cards[2]["quantity"] = 3
    cards[3]["unprinted"] = "A note"
    piece(front="{# A comment #}\n" + FRONT, back=BACK, cards=[*marked_cards(1, start=50), *reversed(cards[1:])])
    changes = {"changed": ["c1"], "added": ["c50"], "removed": ["c0"], "copies": {"c2": 2}}
    assert again(tablee, "--json").json["changes"] == {"demo/cards": changes}
    assert printed() == ["Fc1", "Fc2", "Fc2", "Fc50"]
    assert set(files("second/demo")) == {"cards.pdf", "guide.pdf", "manifest.json"}
    assert "demo/cards, removed: c0" in again(tablee).out
    assert again(tablee, "--json", since="second", out="third").json["changes"] == {}


@pytest.mark.parametrize("options", [("--low-ink",), ("--profile", "tts"), ("--paper", "letter"), ("--card", "c3")])
def test_how_cards_are_printed_is_no_change(tablee, options):
    piece(back=BACK, cards=marked_cards(30))
    tablee("build", "demo")
    assert again(tablee, "--json", *options).json["changes"] == {}


def test_a_picture_on_the_back_counts(tablee):
    piece(back=face('<image src="demo/back.png" width="5"/>'), cards=marked_cards(2))
    Image.new("RGB", (99, 99), "red").save("templates/demo/back.png")
    tablee("build", "demo")
    Image.new("RGB", (99, 99), "blue").save("templates/demo/back.png")
    assert again(tablee, "--json").json["changes"] == {"demo/cards": NONE | {"changed": ["c0", "c1"]}}


def test_a_booklet_is_printed_whole_if_any_page_has_changed(tablee):
    front = face('<text x="5" y="5">Fc{{ card.word }}</text>')
    piece(front=front, layout="booklet", cards=[{"word": word} for word in "abc"])
    tablee("build", "demo")
    piece(front=front, layout="booklet", cards=[{"word": word} for word in "azc"])
    assert again(tablee, "--json").json["changes"] == {"demo/cards": NONE | {"changed": ["cards-2"]}}
    assert printed() == ["Fca", "Fcc", "Fcz"]


def test_a_piece_that_is_gone_is_listed(tablee):
    piece(cards=marked_cards(1))
    piece("others", cards=marked_cards(1))
    tablee("build", "demo")
    Path("content/demo/others.yaml").unlink()
    assert again(tablee, "--json").json["changes"] == {"demo/others": NONE | {"removed": ["c0"]}}


@pytest.mark.parametrize("since", ["build", "build/demo", "build/demo/manifest.json"])
def test_the_earlier_build_stays_whole_in_the_output_folder(tablee, since):
    piece(cards=marked_cards(2))
    tablee("build", "demo")
    before = files("build/demo")
    piece(cards=marked_cards(3))
    assert again(tablee, since=since, out="build").status == 0
    assert printed("build/changes/demo/cards.pdf") == ["Fc2"]
    piece(cards=marked_cards(2))
    assert "No card has changed" in again(tablee, since=since, out="build").out
    assert set(files("build/changes/demo")) == {"manifest.json"}
    assert again(tablee, since="build/changes", out="build").status == 0
    assert Path("build/changes-2/demo/manifest.json").exists()
    assert files("build/demo") == before


def test_an_earlier_build_that_cannot_be_compared_is_refused(tablee):
    piece(cards=marked_cards(2))
    assert again(tablee, "--json").codes == ["no-earlier-build"]
    tablee("build", "demo")
    path = Path("build/demo/manifest.json")
    text = path.read_text(encoding="utf-8")
    for damaged in ("", text[:200], text.replace("c0", "c9"), "[]"):
        write(path, damaged)
        assert again(tablee, "--json").codes == ["earlier-build-damaged"]
    assert tablee("build", "content/demo/cards.yaml", "--changed-since", "build").status == 2
    assert not Path("second").exists()


def test_pieces_printed_by_the_first_release_are_refused_even_beside_newer_ones(tablee, examples):
    def since_build(*options):
        return tablee("build", "--changed-since", "build", "--json", *options)

    shutil.copytree(examples.parent / "released/0.1/project", ".", dirs_exist_ok=True)
    write("build/confitures/manifest.json", Path(__file__).with_name("manifest-0.1.json").read_text(encoding="utf-8"))
    write("build/confitures/fruits.pdf", "Printed by 0.1")
    before = files()
    assert (since_build().codes, files()) == (["earlier-build-too-old"], before)
    assert tablee("build", "--only", "recipes").status == 0
    assert since_build().codes == ["earlier-build-too-old"]
    assert since_build("--only", "recipes").json["changes"] == {}


def test_cards_named_by_their_rank_may_move(tablee):
    front = face('<text x="5" y="5">Fc{{ card.name }}</text>')
    piece(front=front, cards=[{"name": name} for name in "abcd"])
    tablee("build", "demo")
    piece(front=front, cards=[{"name": name} for name in "dca"])
    assert again(tablee, "--json").json["changes"] == {"demo/cards": NONE | {"removed": ["cards-2"]}}
    piece(front=front, cards=[{"name": name} for name in "zabcd"])
    assert again(tablee, "--json").json["changes"] == {"demo/cards": NONE | {"added": ["cards-1"]}}
    assert printed() == ["Fcz"]
