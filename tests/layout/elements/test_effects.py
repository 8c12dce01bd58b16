import shutil
import subprocess
from pathlib import Path

import pypdf
import pytest
from PIL import Image, ImageChops, ImageFilter

from pipeline.files import pool
from pipeline.layout.pictures import shadows
from tests.layout.elements.cards import BLACK, BLUE, LIME, PDF, RED, WHITE, art, build, drawn, near
from tests.pdf import picture
from tests.printing.demo import face, piece, write

SQUARE = 'x="10" y="10" width="20" height="20"'
CASES = {
    "a see-through colour": (f'<rect {SQUARE} fill="#ff000080"/>', {(20, 20): (255, 127, 127)}),
    "opacity fades a group as a whole": (
        f'<box opacity="50%"><rect fill="red"/><rect {SQUARE} fill="blue"/></box>',
        {(5, 5): (255, 127, 127), (20, 20): (127, 127, 255)},
    ),
    "multiply": (f'<rect fill="cyan"/><rect {SQUARE} fill="yellow" blend="multiply"/>', {(20, 20): LIME}),
    "a blend on bare paper": (f'<rect {SQUARE} fill="yellow" blend="difference"/>', {(20, 20): BLUE}),
    "a path as mask": (f'<rect {SQUARE} fill="red" mask="M0 0H20L0 20Z"/>', {(14, 14): RED, (26, 26): WHITE}),
    "greys as mask": (f'<rect {SQUARE} fill="red" mask="demo/half.png"/>', {(14, 20): RED, (26, 20): WHITE}),
    "alpha as mask": (f'<rect {SQUARE} fill="red" mask="demo/disc.png"/>', {(20, 20): RED, (11, 11): WHITE}),
    "a drawing as mask": (f'<rect {SQUARE} fill="red" mask="demo/disc.svg"/>', {(20, 20): RED, (11, 11): WHITE}),
    "an opaque drawing as mask": (
        f'<rect {SQUARE} fill="red" mask="demo/hole.svg"/>',
        {(20, 20): RED, (11, 11): WHITE},
    ),
    "a gradient as mask": (
        f'<rect {SQUARE} fill="red" mask="linear-gradient(black, transparent)"/>',
        {(20, 20): (255, 127, 127)},
    ),
    "a sharp shadow": (f'<rect {SQUARE} fill="red" shadow="3 3 0 #0008"/>', {(32, 32): (119,) * 3, (29, 29): RED}),
    "a blurred shadow": (
        f'<rect {SQUARE} fill="red" shadow="5 0 2 blue"/>',
        {(31, 20): BLUE, (34.9, 20): (110, 110, 255), (35.9, 20): (200, 200, 255), (39, 20): WHITE},
    ),
    "the shadow of a picture's shape": (
        f'<image {SQUARE} src="demo/disc.png" shadow="8 0 0.2 black"/>',
        {(33, 20): BLACK, (36, 12): WHITE},
    ),
    "a shadow does not turn": (f'<rect {SQUARE} fill="red" rotate="90" shadow="5 0 black"/>', {(33, 20): BLACK}),
    "a tinted drawing": (f'<image {SQUARE} src="demo/disc.svg" tint="blue"/>', {(20, 20): BLUE, (11, 11): WHITE}),
    "tinted pixels": (f'<image {SQUARE} src="demo/disc.png" tint="blue"/>', {(20, 20): BLUE, (11, 11): WHITE}),
    "tinted black on white": (f'<image {SQUARE} src="demo/half.png" tint="blue"/>', {(26, 20): BLUE, (14, 20): WHITE}),
    "a tinted icon": ('<text x="5" y="5" size="40"><icon src="demo/disc.svg" tint="lime"/></text>', {(12, 13): LIME}),
}


@pytest.mark.parametrize(("body", "colours"), CASES.values(), ids=CASES)
def test_effects(tablee, body, colours):
    at = drawn(tablee, body)
    assert {spot: at(*spot) for spot in colours} == {spot: near(*colour, by=12) for spot, colour in colours.items()}


def test_only_a_blur_needs_pixels(tablee):
    vector = [body for body, _ in CASES.values() if ".png" not in body and "5 0 2" not in body]
    assert build(tablee, "".join(vector)).status == 0
    assert b"/Subtype /Image" not in PDF.read_bytes()


def all_cases():
    cells = "".join(f"<box>{body}</box>" for body, _ in CASES.values())
    title = '<text size="30" color="linear-gradient(red, #00f8)" outline="black" shadow="1 1 1 gray">Loup</text>'
    return f'<grid columns="5" cells="square">{cells}{title}</grid>'


OTHER_READERS = {
    "pdftoppm": ["-r", "72", "-png", "-singlefile", str(PDF), "page"],
    "gs": ["-q", "-r288", "-dDownScaleFactor=4", "-sDEVICE=png16m", "-o", "page.png", str(PDF)],
}


@pytest.mark.parametrize("reader", OTHER_READERS)
def test_other_readers_draw_the_same(tablee, reader):
    if not shutil.which(reader):
        pytest.skip(f"{reader} is not installed")
    assert build(tablee, all_cases(), side=203.2).status == 0
    done = subprocess.run([reader, *OTHER_READERS[reader]], capture_output=True, check=True)
    ours = picture(PDF, 0)
    theirs = Image.open("page.png").convert("RGB").crop((0, 0, *ours.size))
    gap = ImageChops.difference(ours, theirs).filter(ImageFilter.MinFilter(5))
    assert (done.stderr, max(high for _, high in gap.getextrema()) < 24) == (b"", True)


def test_a_sheet_for_home_draws_each_copy_as_the_picture_does(tablee):
    body = CASES["multiply"][0] + '<rect width="9" height="9" fill="linear-gradient(red, red)" opacity=".5"/>'
    piece(front=face(body, 40, 40), cards=[{"id": "a", "quantity": 3}])
    assert tablee("build", "demo").status == 0
    areas = {colour: count for count, colour in picture(PDF, 0, 25.4 * 4).getcolors(100_000)}
    faded = sum(count for colour, count in areas.items() if colour == near(128, 127, 127, by=2))
    assert (areas[LIME], faded) == pytest.approx((3 * 80 * 80, 3 * 36 * 36), rel=0.1)


def test_a_deck_blurs_and_stores_one_shadow_and_is_the_same_on_any_cores(tablee, monkeypatch):
    body = (
        '<text x="5" y="{{ 5 + card.n }}" width="30" height="9" fill="white" shadow="1 1 1.25 #0008">Mot</text>'
        '<text x="5" y="60" color="linear-gradient(red, #00fc)" outline="gold">{{ card.id }}</text>'
        '<image x="5" y="70" height="9" src="demo/disc.png" tint="teal" mask="demo/disc.svg" blend="multiply"/>'
    )
    piece(front=face(body), cards=[{"id": f"c{rank}", "n": rank} for rank in range(40)])
    art()
    monkeypatch.setattr("pipeline.project.fitting.composing.SECONDS_A_CARD", 1)
    files, blurs = [], shadows._blurred.cache_info().misses
    for cores in (3, 1):
        monkeypatch.setattr(pool, "usable_cores", lambda cores=cores: cores)
        assert tablee("build", "demo", "--out", cores).status == 0
        files.append(Path(f"{cores}/demo/cards.pdf").read_bytes())
    assert files[0] == files[1]
    assert (files[0].count(b"/Subtype /Image"), shadows._blurred.cache_info().misses - blurs) == (2, 1)


def test_written_inks_reach_the_press_as_they_are(tablee):
    body = (
        '<rect height="9" fill="cmyk(12.5 100 0 3)" stroke="cmyk(0 0 0 40)"/>'
        '<text x="5" y="12" color="cmyk(60 40 40 100)">Noir</text>'
        '<rect y="30" fill="linear-gradient(cmyk(100 0 0 0), cmyk(0 0 100 0))"/>'
    )
    assert build(tablee, body, "--profile", "press").status == 0
    operators = pypdf.PdfReader(PDF).pages[0].get_contents().get_data().decode("latin-1")
    assert all(inks in operators for inks in ("0.125 1 0 0.03 k", "0 0 0 0.4 K", "0.6 0.4 0.4 1 k"))
    assert b"/C0 [1 0 0 0] /C1 [0 0 1 0]" in PDF.read_bytes() and b"DeviceRGB" not in PDF.read_bytes()


def test_a_stamp_takes_effects_unless_its_template_has_such_a_variable(tablee):
    write("templates/demo/plain.xml", '<rect fill="red"/>')
    write("templates/demo/own.xml", '<box>{% include "demo/inner.xml" %}</box>')
    write("templates/demo/inner.xml", '<rect fill="{{ shadow }}"/>')
    body = (
        '<stamp template="demo/plain.xml" width="9" opacity=".5"/><stamp template="demo/own.xml" x="20" shadow="blue"/>'
    )
    at = drawn(tablee, body)
    assert (at(5, 5), at(25, 5)) == (near(255, 127, 127), BLUE)


@pytest.mark.parametrize(
    ("attribute", "code", "cause"),
    [
        ('mask="M0 0 L5 L9 9Z"', "invalid-attribute", "“L5” does not have the numbers"),
        ('mask="M0 0 L5 0"', "invalid-attribute", "encloses nothing"),
        ('mask="circle"', "invalid-attribute", "neither path data"),
        ('mask="linear-gradient(black, white)"', "invalid-attribute", "no transparent colour"),
        ('mask="linear-gradient(black)"', "invalid-attribute", "two colours"),
        ('mask="demo/cut.png"', "invalid-attribute", "damaged or cut short"),
        ('mask="demo/disk.png"', "asset-not-found", "no “demo/disk.png”"),
        ('mask=""', "invalid-attribute", "empty"),
        ('shadow="1 1 -2 black"', "invalid-attribute", "“shadow”"),
        ('shadow="1 1 2"', "invalid-attribute", "“shadow”"),
        ('opacity="50"', "invalid-attribute", "“opacity”"),
        ('blend="mix"', "invalid-attribute", "“blend”"),
    ],
)
def test_a_malformed_effect_is_an_error_at_its_line(tablee, attribute, code, cause):
    write("templates/demo/cut.png", "")
    Path("templates/demo/cut.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0")
    (problem,) = build(tablee, f'<rect fill="red" {attribute}/>').json["problems"]
    assert (problem["code"], problem["file"], problem["line"]) == (code, "templates/demo/cards-front.xml", 2)
    assert cause in problem["message"]


def test_a_faded_text_may_not_run_off_the_face_either(tablee):
    assert build(tablee, '<text x="35" width="30" opacity=".9" rotate="5">Dehors</text>').codes == ["off-face"]
