from pathlib import Path

import pytest
from PIL import ImageOps

from tests.pdf import page_texts, picture
from tests.printing.demo import BACK, OUT, face, marked_cards, piece, vivid, write
from tests.projects import edit, start


def poster(body):
    piece("poster", front=face(f"\n{body}", 100, 100))


def test_a_card_is_drawn_to_scale_even_if_it_is_not_being_printed(tablee):
    piece(back=BACK, cards=marked_cards(2))
    poster('<card piece="cards" id="c1" side="back" x="10" y="10" width="31.5"/>')
    assert tablee("build", "content/demo/poster.yaml", "--strict").status == 0
    assert page_texts(Path("build/poster.pdf"))[0].split() == ["Bc1"]
    left, top, right, bottom = ImageOps.invert(vivid(picture(Path("build/poster.pdf"), 0, 101.6))).getbbox()
    assert ((right - left) / 4, (bottom - top) / 4) == pytest.approx((59 / 2, 84 / 2), abs=0.6)


def test_cards_in_a_low_row_shrink_to_its_height(tablee):
    piece(back=BACK, cards=marked_cards(1))
    poster('<row x="5" y="5" right="5" height="22"><card piece="cards" id="c0" side="back"/></row>')
    assert tablee("build", "content/demo/poster.yaml", "--strict").status == 0
    _, top, _, bottom = ImageOps.invert(vivid(picture(Path("build/poster.pdf"), 0, 101.6))).getbbox()
    assert (bottom - top) / 4 == pytest.approx(84 / 4, abs=0.6)


def test_its_cut_line_is_no_die_of_the_piece_that_shows_it(tablee):
    piece(front=face('<rect fill="red" bleed="all"/><ellipse role="cut"/>', 40, 40))
    poster('<card piece="cards" id="cards" x="10" y="10" width="80"/>')
    assert tablee("build", "demo", "--profile", "press").status == 0
    assert [path.name for path in OUT.glob("*-dies.pdf")] == ["cards-dies.pdf"]


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        ('piece="card" id="c0"', "no-card-to-show"),
        ('piece="cards" id="c9"', "no-card-to-show"),
        ('piece="cards" id="c0" side="back"', "no-card-to-show"),
        ('piece="poster" id="poster"', "card-shows-itself"),
    ],
)
def test_what_cannot_be_shown_is_an_error_at_its_line(tablee, asked, code):
    piece(cards=marked_cards(1))
    poster(f"<card {asked}/>")
    (problem,) = tablee("deck", "validate", "demo", "--json").json["problems"]
    assert (problem["code"], Path(problem["file"]).name, problem["line"]) == (code, "poster-front.xml", 2)


def test_two_cards_cannot_show_each_other_but_a_back_may_show_its_front(tablee):
    piece(front=face('<card piece="poster" id="poster"/>'))
    poster('<card piece="cards" id="cards"/>')
    assert set(tablee("build", "demo", "--json").codes) == {"card-shows-itself"}
    write("templates/demo/poster-front.xml", face(""))
    piece(back=face('<card piece="cards" id="{{ card.id }}"/>'), cards=marked_cards(1))
    assert tablee("build", "demo").status == 0
    assert page_texts(OUT / "cards.pdf")[1].split() == ["Fc0"]


def test_the_stock_booklet_shows_cards_and_icons(tablee, monkeypatch):
    start(tablee, monkeypatch)
    blocks = "- {cards: [A1], piece: fruits, side: back, caption: 'Une [poire] cachée'}"
    edit(next(Path("content").glob("*/rules.yaml")), "- figure: fruits", blocks)
    assert tablee("build", "--only", "rules", "--strict").status == 0
    text = " ".join(page_texts(next(Path("build").glob("*/rules.pdf")))).casefold()
    assert "fruit du verger" in text
    assert "cachée" in text
    assert "[poire]" not in text
