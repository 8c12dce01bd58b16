import pytest

from tests.layout.elements.cards import PDF, build
from tests.pdf import picture
from tests.printing.demo import OUT, face, piece

ZIGZAG = " ".join(f"{10 + step / 10},{10 + step % 2}" for step in range(202)) + " 30,30 10,30"


def darkest(tablee, body):
    """The darkest grey that covers more than the cutting marks do."""
    assert build(tablee, body, "--low-ink", side=100).status == 0
    page = picture(PDF, 0).convert("L")
    return min(level for count, level in page.getcolors() if count > 700)


@pytest.mark.parametrize(
    "body",
    [
        f'<polygon points="{ZIGZAG}" fill="black"/>',
        '<rect fill="linear-gradient(black 50%, navy)"/>',
        '<rect fill="cmyk(100 100 0 50)"/>',
        '<image src="demo/disc.png" width="40" height="40" tint="black"/>',
        '<rect x="10" y="10" width="20" height="20" fill="white" shadow="25 25 1 black"/>',
        '<rect fill="white"/><rect fill="white" blend="difference"/><rect height="9" fill="black"/>',
    ],
    ids=["straight outline", "gradient", "inks", "tint", "shadow", "blend"],
)
def test_every_paint_is_paled(tablee, body):
    assert 180 < darkest(tablee, body) < 230


@pytest.mark.parametrize(
    "body",
    [
        '<qr width="60" height="60" value="a"/>',
        '<text x="5" y="5" size="150" weight="black" color="linear-gradient(white, #eee)">H</text>',
    ],
    ids=["code", "type"],
)
def test_codes_and_type_are_dark(tablee, body):
    assert darkest(tablee, body) == 0


@pytest.mark.parametrize(("options", "file"), [((), "cards.pdf"), (("--compact",), "all.pdf")])
def test_a_form_keeps_its_ink_for_the_camera(tablee, options, file):
    piece(front=face('<rect fill="black"/>'), layout="forms")
    assert tablee("build", "demo", "--low-ink", *options).status == 0
    page = picture(OUT / file, 0).convert("L")
    assert page.histogram()[0] > page.width * page.height / 2
