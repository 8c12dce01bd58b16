"""Sheets that are streaked, blotted, cut or mirrored."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import segno
from PIL import ExifTags, Image

from pipeline.project.sheets.forms import known_layouts
from pipeline.project.workspace import Workspace
from pipeline.referee.scan.filled import Doubt
from pipeline.referee.scan.gathering import gather
from pipeline.referee.scan.layouts import Layouts, kept_path, layout_text
from tests.photos.camera import photograph
from tests.photos.damage import DARK, SKIN, WHITE, blot, code_middle, marker_middle, streak
from tests.photos.paper import FIRST_PARCEL_FORM, SCALE
from tests.referee.scan.test_scan import COMPET, JOURNEE, blank

SAMPLES = Path(__file__).parent / "samples"
TICKS = {"q1": "A", "q5": "C"}


def ticked():
    return blank(COMPET, 1).tick("q1", "A", "cross").tick("q5", "C", "tick")


def read(path, layouts=None):
    """For each sheet, its values and doubts; and the problems' codes."""
    problems = []
    sheets = gather([path], layouts or known_layouts(Workspace(None)), problems)
    marks = [
        {name: one.doubt or one.value for name, one in sheet.readings.items() if not one.blank} for sheet in sheets
    ]
    return marks, [problem.code for problem in problems]


@pytest.fixture
def scanned(tmp_path):
    def scanned(picture, layouts=None, margin=40):
        Image.fromarray(np.pad(picture, margin, mode="edge")).save(tmp_path / "a.png", compress_level=1)
        return read(tmp_path / "a.png", layouts)

    return scanned


def test_a_white_line_across_the_markers_loses_no_player():
    sheets, codes = read(SAMPLES / "white-line.png")
    assert ([(sheet["picture1"], len(sheet)) for sheet in sheets], codes) == ([("500", 6), ("100", 4)], [])


def test_a_mirrored_photo_is_read():
    (sheet,), codes = read(SAMPLES / "exif-mirrored.jpg")
    assert (sheet["role"], sheet["mode1"], sheet["q2"], codes) == ("champion", "cash", "C", [])


@pytest.mark.parametrize(
    ("stored", "orientation"), [*zip([None, 0, 3, 1, 5, 2, 6, 4], range(1, 9), strict=True), (0, 0)]
)
def test_every_exif_orientation_and_a_mirror_image_with_none(tmp_path, stored, orientation):
    picture, exif = Image.fromarray(np.pad(ticked().picture, 40, mode="edge")).reduce(2), Image.Exif()
    if orientation:
        exif[ExifTags.Base.Orientation] = orientation
    (picture if stored is None else picture.transpose(stored)).save(tmp_path / "a.jpg", exif=exif, quality=90)
    assert read(tmp_path / "a.jpg") == ([TICKS], [])


@pytest.mark.parametrize("shade", [WHITE, DARK])
@pytest.mark.parametrize(("upright", "places"), [(False, (7, 11, 122)), (True, (9, 166, 186))])
def test_streaks_across_all_four_markers_and_the_code(tmp_path, shade, upright, places):
    sheet = ticked()
    picture = sheet.picture
    for at in places:
        streak(picture, at, 0.5, shade, upright=upright)
    (tmp_path / "a.jpg").write_bytes(photograph([picture], sheet.rng))
    sheets, codes = read(tmp_path / "a.jpg")
    assert sheets == [TICKS]
    assert set(codes) <= {"damaged-code"}


def test_a_sheet_with_no_sound_marker_is_found_beside_a_clean_one(scanned):
    streaked = streak(streak(ticked().picture, 9, 0.4, WHITE), 122, 0.4, WHITE)
    assert scanned(np.vstack([streaked, blank(COMPET, 1).tick("q2", "B").picture])) == ([TICKS, {"q2": "B"}], [])


@pytest.mark.parametrize(("shade", "width"), [(DARK, 0.3), (DARK, 0.8), (WHITE, 0.6)])
def test_a_streak_through_boxes_is_no_tick_and_hides_none(scanned, shade, width):
    sheet = ticked()
    _, y, _, side = sheet.boxes["q1"]["A"]
    assert scanned(streak(sheet.picture, y + side / 2, width, shade)) == ([{"q1": Doubt.STREAKED, "q5": "C"}], [])


@pytest.mark.parametrize("shade", [WHITE, DARK])
def test_a_streak_wide_enough_to_hide_a_mark_is_for_a_person(scanned, shade):
    sheet = ticked()
    _, y, _, side = sheet.boxes["q1"]["A"]
    (marks,), _ = scanned(streak(sheet.picture, y + side / 2, 3, shade))
    assert isinstance(marks["q1"], Doubt)
    assert isinstance(marks["q4"], Doubt)


def test_a_white_streak_along_the_frames_of_a_row_loses_no_sheet(scanned):
    sheet = blank(JOURNEE, 1).tick("picture1", 500).tick("picture2", 400)
    (marks,), codes = scanned(streak(sheet.picture, sheet.boxes["picture2"]["400"][1], 1, WHITE))
    assert (marks["picture1"], marks["picture2"], codes) == ("500", "400", [])


@pytest.mark.parametrize("index", range(4))
def test_a_thumb_on_any_marker(scanned, index):
    picture = ticked().picture
    assert scanned(blot(picture, marker_middle(picture, index), 7, SKIN)) == ([TICKS], [])


def test_the_marker_beside_the_code_may_be_cut_off(scanned):
    picture = Image.fromarray(ticked().picture).rotate(20, Image.Resampling.BICUBIC, expand=True, fillcolor=255)
    assert scanned(np.asarray(picture)[110:], margin=0) == ([TICKS], [])


@pytest.mark.parametrize(("radius", "shade"), [(5, DARK), (6, WHITE), (11, SKIN)])
def test_a_form_with_a_blot_on_its_code_is_known_by_its_boxes(scanned, radius, shade):
    picture = ticked().picture
    assert scanned(blot(picture, code_middle(picture), radius, shade)) == ([TICKS], ["damaged-code"])


def test_boxes_that_two_layouts_share_are_no_evidence(scanned, tmp_path):
    layout = known_layouts(Workspace(None)).find(COMPET, "95c797b8")
    swapped = {"A": "B", "B": "A"}
    twin = replace(layout, fields=tuple(box._replace(value=swapped.get(box.value, box.value)) for box in layout.fields))
    (tmp_path / "place/layouts").mkdir(parents=True)
    for one in (layout, twin):
        (tmp_path / kept_path(one.name, one.version)).write_text(layout_text(one))
    picture = ticked().picture
    assert scanned(blot(picture, code_middle(picture), 11, SKIN), Layouts([tmp_path])) == ([], ["unreadable-code"])


def test_the_remains_of_another_code_outweigh_the_boxes(scanned):
    picture = ticked().picture
    modules = np.array(segno.make_qr("TABLEE:PLACE/COMPET-SHEET/0123ABCD", error="M").matrix, np.uint8)
    code = Image.fromarray(255 - 255 * np.pad(modules, 4)).resize((20 * SCALE,) * 2, Image.Resampling.NEAREST)
    left, top = np.rint((code_middle(picture) - 10) * SCALE).astype(int)
    picture[top : top + code.height, left : left + code.width] = code
    assert scanned(blot(picture, code_middle(picture) - 4, 5)) == ([], ["unreadable-code"])


def test_a_sheet_that_is_seen_and_not_read_is_an_error(scanned):
    ruined = ticked().picture
    for index in (0, 1):
        blot(ruined, marker_middle(ruined, index), 8)
    assert scanned(np.vstack([ruined, ticked().picture])) == ([TICKS], ["cropped-photo"])


def test_a_mark_that_misses_its_box_is_not_a_blank(scanned):
    sheet = ticked().miss("q2", "B", (-8, 0))
    assert scanned(sheet.picture) == ([{**TICKS, "q2": Doubt.BESIDE}], [])


def test_a_tick_under_a_cross_is_cancelled_in_the_smallest_boxes(tmp_path):
    sheet = blank(FIRST_PARCEL_FORM, 1)
    for square in (f"{column}{row}" for column in "aceg" for row in (1, 3, 5)):
        sheet.cancel(f"parcel_{square}").tick(f"tower_{square}", style="cross")
    (tmp_path / "a.jpg").write_bytes(photograph([sheet.picture], sheet.rng, (3264, 2448)))
    (marks,), _ = read(tmp_path / "a.jpg")
    assert marks == {name: "x" if truth == "x" else Doubt.STRUCK for name, truth in sheet.truth.items()}
