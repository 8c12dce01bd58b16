from importlib.util import find_spec
from io import BytesIO

import cv2
import numpy as np
import pytest
from PIL import Image
from pypdf import PdfWriter

from pipeline.project.sheets.forms import known_layouts
from pipeline.project.workspace import Workspace
from pipeline.referee.scan.filled import Doubt, FieldReading
from pipeline.referee.scan.gathering import gather
from tests.photos.camera import photograph
from tests.photos.paper import FORMS, SCALE, built, filled
from tests.referee.scan.test_scan import COMPET, SMALL, blank
from tools.measures import handwriting
from tools.measures.photos import CLEAR, measure, misread, total


def compet(seed):
    return blank(COMPET, seed)


def read(*paths):
    problems = []
    return gather(paths, known_layouts(Workspace(None)), problems), [problem.code for problem in problems]


def test_simulated_photos_are_read():
    tally = measure(range(4))
    assert misread(tally) == 0
    assert total(tally, CLEAR) >= 50
    assert total(tally, CLEAR, "read") >= 0.98 * total(tally, CLEAR)


def test_what_is_not_one_clear_mark_is_never_guessed(tmp_path):
    sheet = compet(1).tick("q1", "A").tick("q1", "B").strike("q2", "A").tick("q2", "B").faint("q3", "A")
    picture = sheet.tick("q6", "C", "fill").picture
    for name, radius in (("q4", 3.8), ("q5", -1.9)):
        x, y, side, _ = sheet.boxes[name]["B"]
        centre = round((x + side / 2) * SCALE), round((y + side / 2) * SCALE)
        cv2.circle(picture, centre, round(abs(radius) * SCALE), 40, 4 if radius > 0 else -1)
    (tmp_path / "a.jpg").write_bytes(photograph([picture], sheet.rng, SMALL))
    (filled,), _ = read(tmp_path / "a.jpg")
    assert [filled[f"q{number}"].doubt for number in (1, 2, 3)] == [Doubt.SEVERAL, Doubt.STRUCK, Doubt.FAINT]
    assert filled["q4"].doubt, "a circled box"
    assert (filled["q5"], filled["q6"], filled["q7"]) == (FieldReading("B"), FieldReading("C"), FieldReading())


def test_a_long_stroke_at_any_angle_strikes_a_box_out(tmp_path):
    sheet = compet(3)
    for number, style in enumerate(["tick", "cross", "fill"] * 2, 1):
        sheet.tick(f"q{number}", "A", style)
    picture = sheet.picture
    for number, slope in enumerate([(0, 1), (1, 1), (1, -1), (1, -1), (0.4, 1), (0, 1)], 1):
        x, y, side, _ = sheet.boxes[f"q{number}"]["A"]
        centre, half = np.array([x, y]) + side / 2, np.array(slope) * (side / 2 + 1.8)
        cv2.line(picture, *np.rint(np.array([centre - half, centre + half]) * SCALE).astype(int), 90, 4)
    (tmp_path / "a.jpg").write_bytes(photograph([picture], sheet.rng, SMALL))
    (filled,), _ = read(tmp_path / "a.jpg")
    assert [filled[f"q{number}"].doubt for number in range(1, 7)] == [Doubt.STRUCK] * 6


def test_a_cross_drawn_over_with_another_is_struck_out(tmp_path):
    sheet = compet(4).tick("q1", "A", "cross")
    picture, (x, y, side, _) = sheet.picture, sheet.boxes["q1"]["A"]
    for half in np.array([(0, 2.4), (2.4, 0)]):
        centre = np.array([x, y]) + side / 2
        cv2.line(picture, *np.rint(np.array([centre - half, centre + half]) * SCALE).astype(int), 90, 4)
    (tmp_path / "a.jpg").write_bytes(photograph([picture], sheet.rng, SMALL))
    (filled,), _ = read(tmp_path / "a.jpg")
    assert filled["q1"].doubt is Doubt.STRUCK


def test_a_sheet_photographed_twice_counts_once_but_two_players_who_agree_do_not(tmp_path):
    ana, bob = (compet(seed).write("name", "Ana").tick("q1", "A", "cross") for seed in (1, 2))
    for name, sheet in {"a": ana, "b": bob, "c": ana}.items():
        (tmp_path / f"{name}.jpg").write_bytes(photograph([sheet.picture], sheet.rng, SMALL))
    sheets, codes = read(*sorted(tmp_path.iterdir()))
    assert [sheet.file[-5:] for sheet in sheets] == ["a.jpg", "b.jpg"]
    assert codes == ["same-sheet"]


def test_a_scanned_pdf_is_read_page_by_page_without_its_blank_sheets(tmp_path):
    first, second = compet(1).tick("q4", "D"), compet(2).tick("q4", "A")
    pages = [np.vstack([first.picture, first.blank]), np.full((900, 600), 255, np.uint8), np.rot90(second.picture)]
    pictures = [Image.fromarray(page) for page in pages]
    pictures[0].save(tmp_path / "scan.pdf", save_all=True, append_images=pictures[1:], resolution=254)
    sheets, codes = read(tmp_path / "scan.pdf")
    assert [(sheet.page, sheet["q4"].value) for sheet in sheets] == [(1, "D"), (3, "A")]
    assert codes == ["page-skipped"]


@pytest.mark.parametrize("form", FORMS)
def test_the_print_of_a_blank_form_is_taken_for_no_mark(tmp_path, form):
    (tmp_path / "blank.pdf").write_bytes(built(form))
    assert read(tmp_path / "blank.pdf") == ([], [])


def test_a_form_that_was_typed_in_may_lie_among_other_pages(tmp_path):
    evening = PdfWriter(clone_from=BytesIO(filled(COMPET, {"s1_name": "Ana"})))
    evening.add_blank_page()
    evening.write(tmp_path / "evening.pdf")
    sheets, codes = read(tmp_path / "evening.pdf")
    assert ([sheet["name"].value for sheet in sheets], codes) == (["Ana"], [])


@pytest.mark.parametrize("mode", ["1", "I;16", "RGBA", "thumb"])
def test_other_kinds_of_png_and_a_thumb_on_a_corner(tmp_path, mode):
    grey = compet(2).tick("q2", "B", "fill").picture
    if mode == "thumb":
        grey[-170:, :170] = 120
    picture = {
        "1": Image.fromarray(grey > 190),
        "I;16": Image.fromarray(grey.astype(np.uint16) * 257),
        "RGBA": Image.fromarray(np.dstack([0 * grey] * 3 + [255 - grey])),
    }.get(mode, Image.fromarray(grey))
    picture.save(tmp_path / "a.png", compress_level=1)
    (sheet,), codes = read(tmp_path / "a.png")
    assert (sheet["q2"], sheet["q1"], codes) == (FieldReading("B"), FieldReading(), [])


@pytest.mark.skipif(not find_spec("rapidocr"), reason="needs the extra “handwriting”")
def test_a_handwritten_number_is_proposed_as_right_only_if_it_is(shared):
    tally = handwriting.measure(shared / "data" / "handwriting", ["number"])
    assert tally["number", "the answer", True] > 9 * tally["number", "the answer", False]
    wrong = ("a wrong choice", "none of the choices", "one digit off")
    assert sum(tally["number", case, True] for case in wrong) <= 2


def test_two_photos_of_a_sheet_that_differ_leave_the_box_to_a_person(tmp_path, monkeypatch):
    monkeypatch.setattr("pipeline.referee.scan.photo.same_sheet", lambda *_: True)
    sheet = compet(1).tick("q1", "A")
    Image.fromarray(sheet.picture).save(tmp_path / "a.png", compress_level=1)
    Image.fromarray(sheet.tick("q2", "B").picture).save(tmp_path / "b.png", compress_level=1)
    (filled,), _ = read(tmp_path / "a.png", tmp_path / "b.png")
    assert (filled["q1"], filled["q2"]) == (FieldReading("A"), FieldReading(doubt=Doubt.PHOTOS_DIFFER))
