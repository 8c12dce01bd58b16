import pytest
from PIL import Image

from tests.printing.demo import face, piece, write

NIGHT = '<rect x="5" y="5" width="50" height="20" fill="#123"/>'
WHITE_WORD = '<text x="10" y="10" color="#fff">Mot</text>'
CASES = {
    "near the left": ('<text x="1" y="10">Mot</text>', "outside-safe-margin"),
    "near the top": ('<text x="10" y="0">Mot</text>', "outside-safe-margin"),
    "near the right": ('<text right="2" y="10" width="30" align="right">Mot</text>', "outside-safe-margin"),
    "turned near the edge": ('<text x="-7" y="40" width="20" height="5" rotate="90">Mot</text>', "outside-safe-margin"),
    "just inside": ('<text x="3" y="3" size="6">Mot</text>', None),
    "small": ('<text x="10" y="10" size="5">Mot</text>', "type-too-small"),
    "small in a stamp": ('<stamp template="demo/small.xml"/>', "type-too-small"),
    "coarse picture": ('<image src="demo/dark.png" x="5" y="5" width="30" height="30"/>', "low-resolution"),
    "sharp picture": ('<image src="demo/dark.png" x="5" y="5" width="25.4" height="25.4"/>', None),
    "heavy ground": ('<rect bleed="all" fill="#0a0a14"/>', "too-much-ink"),
    "heavy corner, met last": ('<rect x="21" y="30" width="42" height="58" fill="#0a0a14"/>', "too-much-ink"),
    "heavy third": ('<rect y="60" height="28" fill="#0a0a14"/>', None),
    "heavy detail": ('<rect width="20" height="20" fill="#0a0a14"/>', None),
    "white on paper": (WHITE_WORD, "low-contrast"),
    "white on night": (NIGHT + WHITE_WORD, None),
    "white beside night": (NIGHT + WHITE_WORD.replace('y="10"', 'y="40"'), "low-contrast"),
    "black on night": (NIGHT + '<text x="10" y="10">Mot</text>', "low-contrast"),
    "white on a stamp": ('<stamp template="demo/night.xml"/>' + WHITE_WORD, None),
    "white in a stamp on night": (NIGHT + '<stamp template="demo/word.xml"/>', None),
    "white on a thick line": ('<line y="12" stroke="#123" stroke-width="9"/>' + WHITE_WORD, None),
    "white in the corner of a disc": (
        '<ellipse x="9" y="9" width="54" height="54" fill="#123"/>' + WHITE_WORD,
        "low-contrast",
    ),
    "black on a picture": (
        '<image src="demo/dark.png" x="5" y="5" width="20" height="20"/><text x="10" y="10">Mot</text>',
        "low-contrast",
    ),
    "white on a gradient's dark end": ('<rect fill="linear-gradient(#246, white)"/>' + WHITE_WORD, None),
    "white on a gradient's pale end": ('<rect fill="linear-gradient(white, #246)"/>' + WHITE_WORD, "low-contrast"),
    "white on a faint veil": (NIGHT.replace("#123", "#1233") + WHITE_WORD, "low-contrast"),
    "white on night under a veil": (NIGHT + '<rect fill="#fff2"/>' + WHITE_WORD, None),
    "white on a faded night": (f'<box opacity=".2">{NIGHT}</box>{WHITE_WORD}', "low-contrast"),
    "white on a masked night": (
        f'<box mask="demo/dark.png" width="25" height="25">{NIGHT}</box>{WHITE_WORD}',
        "low-contrast",
    ),
    "white on night multiplied": (NIGHT + '<rect fill="white" blend="multiply"/>' + WHITE_WORD, None),
    "faded type": ('<text x="10" y="10" opacity=".2">Mot</text>', "low-contrast"),
    "pale gradient type": ('<text x="10" y="10" color="linear-gradient(#fff, #ee9)">Mot</text>', "low-contrast"),
    "white with an outline": (WHITE_WORD.replace("color", 'outline="#123" color'), None),
    "white with a pale outline": (WHITE_WORD.replace("color", 'outline="#eee" color'), "low-contrast"),
    "hollow letters": ('<text x="10" y="10" color="transparent" outline="#123">Mot</text>', None),
    "white with a blurred shadow": (WHITE_WORD.replace("color", 'shadow="0 0 1 black" color'), None),
    "black with a black shadow": ('<text x="10" y="10" shadow="0.2 0.2 0 black">Mot</text>', None),
    "white on a white box with a shadow": (
        f'<box fill="white" shadow="1 1 1 black">{WHITE_WORD}</box>',
        "low-contrast",
    ),
    "heavy gradient": ('<rect bleed="all" fill="linear-gradient(#0a0a14, #140a14)"/>', "too-much-ink"),
    "heavy colour, faded": ('<rect bleed="all" fill="#0a0a14" opacity=".5"/>', None),
    "heavy written inks": ('<rect width="2" height="2" fill="cmyk(100 100 100 100)"/>', "too-much-ink"),
    "coarse tinted picture": ('<image src="demo/dark.png" width="30" height="30" tint="red"/>', "low-resolution"),
    "white with a shadow": ('<text x="10.3" y="10.3">Mot</text>' + WHITE_WORD, None),
}


@pytest.mark.parametrize(("body", "code"), CASES.values(), ids=CASES)
def test_faults_are_warnings_that_name_the_card(tablee, body, code):
    piece(front=face(body), cards=[{"id": "K9"}])
    write("templates/demo/small.xml", '<box><text x="10" y="10" size="5">Mot</text></box>')
    write("templates/demo/night.xml", f"<box>{NIGHT}</box>")
    write("templates/demo/word.xml", f"<box>{WHITE_WORD}</box>")
    Image.new("RGB", (300, 300), "#123").save("templates/demo/dark.png")
    run = tablee("build", "demo", "--json")
    assert (run.status, run.codes) == (0, [code] if code else [])
    assert all("K9" in problem["message"] for problem in run.json["problems"])


def test_one_card_among_many_is_found(tablee):
    cards = [{"id": f"c{rank}", "tint": "#eee" if rank != 17 else "#222"} for rank in range(30)]
    piece(front=face('<text x="10" y="10" fill="{{ card.tint }}">{{ card.id }}</text>'), cards=cards)
    (problem,) = tablee("build", "demo", "--json").json["problems"]
    assert problem["message"].startswith("card c17:")


def test_a_templates_fault_names_ten_cards_at_most(tablee):
    piece(front=face('<text x="1" y="10">{{ card.id }}</text>'), cards=[{"id": f"c{rank}"} for rank in range(30)])
    assert tablee("build", "demo", "--json").codes == ["outside-safe-margin"] * 10


@pytest.mark.parametrize(
    ("template", "codes"),
    [
        (face('<rect fill="#f00"/>'), ["no-bleed"]),
        (face("", fill="#f00", bleed=1), ["no-bleed"]),
        (face('<rect fill="#f00" bleed="all"/>'), []),
    ],
)
def test_art_that_stops_at_the_cut_matters_only_for_a_shop(tablee, template, codes):
    piece(front=template)
    assert tablee("build", "demo", "--json").codes == []
    assert tablee("build", "demo", "--profile", "press", "--json").codes == codes


def test_our_own_boxes_raise_no_alarm(tablee):
    run = tablee("build", "--profile", "press", "--json")
    assert (run.status, run.json["problems"]) == (0, [])
