"""A publisher's small game, written into the current folder."""

import json
from pathlib import Path

from PIL import Image, ImageChops

from tests.projects import files_in, write

OUT = Path("build/demo")
# The back is the mirror image of the front, so the two coincide only if the back is right behind it, the right way up.
MARKED = """<face width="{{ card.w }}" height="{{ card.h }}">
  <rect %(side)s="2" y="2" width="9" height="14" fill="{{ card.colour }}"/>
  <rect %(other)s="2" bottom="2" width="5" height="5" fill="{{ card.colour }}"/>
  <text x="4" right="4" y="17" align="center" size="7">%(word)s{{ card.id }}</text>
</face>"""
FRONT = MARKED % {"side": "x", "other": "right", "word": "F"}
BACK = MARKED % {"side": "right", "other": "x", "word": "B"}


def piece(name="cards", front=FRONT, back=None, **keys):
    write("content/demo/game.yaml", "format: 1\ngame: demo\nkind: game\ntitle: Démo\n")
    for side, template in (("front", front), ("back", back)):
        if template:
            write(f"templates/demo/{name}-{side}.xml", template)
            keys[side] = f"demo/{name}-{side}.xml"
    lines = {"format": 1, "game": "demo", "kind": "piece", "piece": name, **keys}
    write(f"content/demo/{name}.yaml", "".join(f"{key}: {json.dumps(value)}\n" for key, value in lines.items()))


def marked_cards(count, width=63, height=88, start=0):
    """Cards of vivid colours that all differ."""
    colours = (f"#ff{index * 70 % 250:02x}{index // 4 * 40 % 160:02x}" for index in range(start, start + count))
    return [{"id": f"c{start + rank}", "w": width, "h": height, "colour": one} for rank, one in enumerate(colours)]


def face(body, width=63, height=88, **attributes):
    extra = "".join(f' {name}="{value}"' for name, value in attributes.items())
    return f'<face width="{width}" height="{height}"{extra}>{body}</face>'


def booklet(pages, width=148, height=210):
    foot = '<text right="3" bottom="3" width="30" height="5" align="right">fin</text>'
    page = '<page><text x="3" y="3">Page{{ n }}</text>' + foot + "</page>"
    return (
        f'<pages width="{width}" height="{height}">{{% for n in range(1, {pages + 1}) %}}{page}{{% endfor %}}</pages>'
    )


def manifest():
    return json.loads((OUT / "manifest.json").read_text(encoding="utf-8"))


def files(folder="build"):
    """Every file under a folder, hidden ones too, with its bytes."""
    return files_in(folder)


def table():
    """What Tabletop Simulator is to put on its table."""
    return json.loads((OUT / "demo.json").read_text(encoding="utf-8"))["ObjectStates"]


def vivid(picture):
    """A picture with everything but its vivid colours whitened: no type, and no marks."""
    mask = picture.convert("HSV").getchannel("S").point(lambda level: 255 * (level > 60))
    return Image.composite(picture, Image.new("RGB", picture.size, "white"), mask)


def mismatch(one, other):
    """The share of the coloured pixels of a picture that differ in another."""
    one, other = vivid(one), vivid(other)
    wrong = ImageChops.difference(one, other).convert("L").point(lambda level: 255 * (level > 12))
    # Edges fall between pixels, so only what is wrong over more than a pixel's width counts.
    for step in ((1, 0), (0, 1)):
        wrong = ImageChops.darker(wrong, ImageChops.offset(wrong, *step))
    coloured = one.width * one.height - one.getchannel("B").histogram()[255]
    return wrong.histogram()[255] / coloured
