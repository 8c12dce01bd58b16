import re
from pathlib import Path

import pytest
from PIL import Image

from pipeline.printing import raster
from pipeline.printing.profiles.pictures import file_name
from pipeline.printing.shops import Shop, presets
from tests.printing.demo import OUT, booklet, face, files, manifest, marked_cards, piece, table, write

FLAT = face("", "{{ card.w }}", "{{ card.h }}", fill="{{ card.colour }}")
URL = "https://example.org/jeu/"


def opened(path):
    with Image.open(path) as image:
        return image.copy()


def colour_of(card):
    return tuple(bytes.fromhex(card["colour"][1:]))


def test_each_face_is_a_300_dpi_picture_with_its_bleed(tablee):
    cards = marked_cards(2)
    piece(front=FLAT, back=face("", fill="#00f"), cards=cards)
    tablee("build", "demo", "--profile", "png")
    for card in cards:
        names = manifest()["pieces"]["cards"]["cards"][card["id"]]
        front, back = opened(OUT / names["front"]), opened(OUT / names["back"])
        assert names["front"] == f"cards/{card['id']}-front.png"
        assert (front.size, round(front.info["dpi"][0])) == ((815, 1110), 300)
        assert (front.getcolors(), back.getpixel((0, 0))) == ([(815 * 1110, colour_of(card))], (0, 0, 255))


def test_any_id_gives_a_safe_name_of_its_own(tablee):
    ids = ["../../up", "a/b", "a b", "a-b", "A:B", "é", "骰", "CON", "..", "-x"]
    piece(front=face("", 10, 10), cards=[{"id": name} for name in ids])
    assert tablee("build", "demo", "--profile", "png").status == 0
    names = [path.name for path in (OUT / "cards").iterdir()]
    assert len({name.lower() for name in names}) == len(ids) == len(list(Path().rglob("*.png")))
    assert all(re.fullmatch(r"\w[\w.-]*-front\.png", name, re.ASCII) for name in names)
    assert file_name("Été 1") == "ete-1.1f80d51f"


def test_several_processes_draw_the_same_pictures(tablee, monkeypatch):
    piece(cards=marked_cards(5, 30, 30))
    tablee("build", "demo", "--profile", "png", "--out", "one")
    monkeypatch.setattr(raster, "_PIXELS_A_SECOND", 1)
    tablee("build", "demo", "--profile", "png", "--out", "many")
    assert files("one") == files("many")


@pytest.mark.parametrize(("shop", "pixels"), [("thegamecrafter", (825, 1125)), ("makeplayingcards", (822, 1122))])
def test_a_shop_gets_its_own_size_filled_to_the_edge(tablee, shop, pixels):
    cards = marked_cards(1) + marked_cards(1, 88, 63, start=1) + marked_cards(1, 40, 40, start=2)
    piece(front=FLAT, cards=cards)
    run = tablee("build", "demo", "--shop", shop, "--json")
    assert run.codes == ["size-not-in-shop"]
    assert "c2" in run.json["problems"][0]["message"]
    for card in cards[:2]:
        image = opened(OUT / f"cards/{card['id']}-front.png")
        assert (image.size, [colour for _, colour in image.getcolors()]) == (pixels, [colour_of(card)])


def test_presets_are_checked_and_a_publisher_may_write_one(tablee):
    assert {Shop.read(path).profile for path in presets().values()} == {"press", "png"}
    piece(front=FLAT, cards=marked_cards(1, 50, 50))
    preset = "format: 1\ntitle: Chez nous\nprofile: png\nbleed: 2.54\nproducts: {square: {width: 50.8, height: 50.8}}\n"
    write("shop.yaml", preset)
    assert tablee("build", "demo", "--shop", "shop.yaml", "--json").codes == ["missing-key"]
    write("shop.yaml", preset + "source: Their price list\n")
    assert tablee("build", "demo", "--shop", "shop.yaml").status == 0
    assert opened(OUT / "cards/c0-front.png").size == (660, 660)


def texture(url):
    return opened(OUT.parent / url.removeprefix(URL))


@pytest.mark.parametrize("own_backs", [False, True])
def test_each_card_of_a_saved_deck_points_at_its_own_cell(tablee, own_backs):
    cards = marked_cards(72, 41, 45)
    cards[1]["quantity"] = 3
    piece(front=FLAT, back=FLAT if own_backs else face("", 41, 45, fill="#00f"), cards=cards)
    assert tablee("build", "demo", "--profile", "tts", "--url", URL).status == 0
    (deck,) = table()
    assert (deck["Name"], len(deck["DeckIDs"]), len(deck["CustomDeck"])) == ("Deck", 74, 2)
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    colours = {card["id"]: colour_of(card) for card in cards}
    for number, sheet in deck["CustomDeck"].items():
        columns, rows = sheet["NumWidth"], sheet["NumHeight"]
        fronts, backs = texture(sheet["FaceURL"]), texture(sheet["BackURL"])
        assert 2 <= columns <= 10 and 2 <= rows <= 7 and max(fronts.size) <= 4096
        assert (sheet["UniqueBack"], sheet["BackIsHidden"]) == (own_backs, True)
        for card in (card for card in deck["ContainedObjects"] if card["CardID"] // 100 == int(number)):
            row, column = divmod(card["CardID"] % 100, columns)
            middle = (column + 0.5) * fronts.width / columns, (row + 0.5) * fronts.height / rows
            assert fronts.getpixel(middle) == colours[card["Nickname"]]
            assert backs.getpixel(middle if own_backs else (9, 9)) == (
                colours[card["Nickname"]] if own_backs else (0, 0, 255)
            )


def test_a_saved_object_holds_every_kind_of_piece_even_after_only(tablee):
    piece("board", face("", 700, 100), layout="board")
    piece("tiles", FLAT, cards=[marked_cards(1, 20, 20)[0] | {"quantity": 5}])
    piece("card", face(""))
    piece("rules", booklet(2), layout="booklet")
    piece("dice", face(""), layout="cutouts", tabletop="dice", cards=[{"quantity": 2}])
    piece("box", face(""), layout="cutouts", tabletop="none")
    tablee("build", "demo", "--profile", "tts", "--url", URL)
    whole = table()
    things = {thing["Name"]: thing for thing in whole}
    assert sorted(thing["Name"] for thing in whole) == ["Bag", "Card", "Custom_PDF", "Custom_Tile", "Die_6", "Die_6"]
    assert texture(things["Custom_Tile"]["CustomImage"]["ImageURL"]).width == 4096
    assert len(things["Bag"]["ContainedObjects"]) == 5
    assert things["Custom_PDF"]["CustomPDF"]["PDFUrl"].startswith(URL + "demo/rules.pdf?v=")
    assert len({(thing["Transform"]["posX"], thing["Transform"]["posZ"]) for thing in whole}) == 6
    tablee("build", "demo", "--profile", "tts", "--url", URL, "--only", "card")
    assert table() == whole
    tablee("build", "demo")
    assert not (OUT / "demo.json").exists()


def test_a_pictures_address_changes_when_the_picture_does(tablee):
    def addresses(colour):
        piece(front=face("", fill=colour), back=face("", fill="blue"))
        tablee("build", "demo", "--profile", "tts", "--url", URL)
        (sheet,) = table()[0]["CustomDeck"].values()
        return sheet["FaceURL"], sheet["BackURL"]

    red, again, green = addresses("red"), addresses("red"), addresses("green")
    assert red == again
    assert (green[0] != red[0], green[1]) == (True, red[1])
    assert {URL + name for name in files() if name.endswith(".png")} == set(green)
