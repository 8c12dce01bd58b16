import os
from io import BytesIO
from random import Random

import pytest
from fontTools.ttLib import TTFont, newTable

from pipeline.layout.scene.fonts import font_at
from pipeline.printing.pdf.document import faces_pdf
from tests.fonts import write_font

FORMATS = ["ttf", "otf", "woff", "woff2"]
ON_THE_FACE = '\n<face width="60" height="40" font="{name}">{{}}</face>'


def refusal(fill, path):
    faces, (problem,) = fill("<text>a</text>", frame=ON_THE_FACE.format(name=path.name))
    assert (faces, problem.code, problem.position.line) == ((), "bad-font", 2)
    assert problem.position.file.endswith("card.xml")
    assert path.name in problem.message.text("fr")
    return problem.message.text("en")


@pytest.mark.parametrize("suffix", FORMATS)
def test_every_format_is_kerned(tmp_path, suffix):
    assert font_at(write_font(tmp_path / f"Ma.{suffix}")).width("AVA a") == pytest.approx(2.1)


def test_a_word_is_as_wide_before_any_glyphs_are_listed_as_after(tmp_path):
    checking, printing = (font_at(write_font(tmp_path / name)) for name in ("Ma.ttf", "Sa.ttf"))
    printing.glyphs("a")
    words = ["AVA", "xx", "fin", "a\u00a0a", ""]
    assert [checking.width(word) for word in words] == [printing.width(word) for word in words]
    assert checking.width("AVA") * checking.units == sum(glyph.advance for glyph in checking.glyphs("AVA"))


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize("kept", [10, 300, -20])
def test_a_file_cut_short(fill, templates, suffix, kept):
    path = write_font(templates / f"Ma.{suffix}")
    path.write_bytes(path.read_bytes()[:kept])
    assert "cut short" in refusal(fill, path)


@pytest.mark.parametrize("data", [b"", b"<html>404</html>", b"PK\3\4 an archive"])
def test_what_is_not_a_font(fill, templates, data):
    (templates / "Ma.ttf").write_bytes(data)
    assert "is not a TTF" in refusal(fill, templates / "Ma.ttf")


@pytest.mark.parametrize(("suffix", "table"), [("ttf", "glyf"), ("ttf", "cmap"), ("ttf", "hmtx"), ("otf", "CFF ")])
def test_a_wiped_table(fill, templates, suffix, table):
    path = write_font(templates / f"Ma.{suffix}")
    with TTFont(path) as font:
        entry = font.reader.tables[table]
    data = bytearray(path.read_bytes())
    data[entry.offset : entry.offset + entry.length] = bytes(entry.length)
    path.write_bytes(data)
    assert f"its {table.strip()} data" in refusal(fill, path)


@pytest.mark.parametrize("rights", [0x2, 0x100, 0x200])
def test_a_licence_that_forbids_embedding(fill, templates, rights):
    assert "licence" in refusal(fill, write_font(templates / "Ma.woff", rights=rights))


def test_a_huge_file(fill, templates):
    path = write_font(templates / "Ma.ttf")
    os.truncate(path, 60_000_000)
    assert "too large: 60 MB" in refusal(fill, path)


def test_a_huge_font_in_a_small_file_that_denies_it(fill, templates, monkeypatch):
    monkeypatch.setattr("pipeline.layout.limits.FONT_BYTES", 10_000)
    for name in ("Ma.woff", "Ma.woff2"):
        with TTFont(write_font(templates / name)) as font:
            font["JUNK"] = newTable("JUNK")
            font["JUNK"].data = bytes(100_000)
            font.save(packed := BytesIO())
        packed.getbuffer()[16:20] = (5_000).to_bytes(4)
        (templates / name).write_bytes(packed.getvalue())
        with monkeypatch.context() as unpacking:
            unpacking.setattr("fontTools.ttLib.TTFont", None)
            assert "too large" in refusal(fill, templates / name)


@pytest.mark.parametrize("suffix", FORMATS)
def test_a_damaged_font_prints_or_is_reported(fill, templates, suffix):
    sound, random = write_font(templates / f"Ma.{suffix}").read_bytes(), Random(1)
    for attempt in range(15):
        data = bytearray(sound)
        for _ in range(6):
            data[random.randrange(len(data))] = random.randrange(256)
        (templates / f"{attempt}.{suffix}").write_bytes(data)
        faces, problems = fill(f'<text font="{attempt}.{suffix}">AV fi <u>1er</u></text>')
        assert faces_pdf(faces, "").startswith(b"%PDF") if faces else problems
