import pytest
from PIL import Image

from tests.printing.demo import OUT, face, piece, table


def objects(tablee):
    assert tablee("build", "demo", "--profile", "tts").status == 0
    return table()


@pytest.mark.parametrize(
    ("cut", "tile_type", "card_type"),
    [
        ('<ellipse role="cut"/>', 2, 4),
        ('<polygon role="cut"/>', 1, 3),
        ('<polygon role="cut" rotate="90"/>', 1, 3),
        ('<polygon role="cut" sides="8"/>', 0, 0),
        ('<rect role="cut" radius="3"/>', 0, 0),
        ('<ellipse role="cut" x="3" y="3" width="5"/>', 0, 0),
    ],
)
def test_tokens_and_cards_keep_their_shape(tablee, cut, tile_type, card_type):
    piece("token", front=face(cut, 20, 20))
    piece("card", front=face(cut, 45, 45))
    things = {thing["Name"]: thing for thing in objects(tablee)}
    assert things["Custom_Tile"]["CustomImage"]["CustomTile"]["Type"] == tile_type
    assert [sheet["Type"] for sheet in things["Card"]["CustomDeck"].values()] == [card_type]


def test_a_token_s_picture_stops_at_its_cut_line(tablee):
    piece(front=face('<polygon x="3" y="2" width="24" fill="red" role="cut"/>', 30, 32))
    objects(tablee)
    with Image.open(OUT / "cards/cards-front.png") as image:
        width, height = image.size
        seen = [image.convert("RGB").getpixel(spot) for spot in ((4, height // 2), (width // 3, 2), (4, 4))]
    assert seen == [(255, 0, 0), (255, 0, 0), (255, 255, 255)]


def test_cards_have_their_names(tablee):
    piece(front=face(""), cards=[{"id": "a", "Nom": "Loup [gris]"}, {"id": "b"}])
    (deck,) = objects(tablee)
    assert [(card["Nickname"], card["Description"]) for card in deck["ContainedObjects"]] == [
        ("Loup (gris)", "a"),
        ("b", ""),
    ]
