import shutil
from pathlib import Path

import numpy as np
import pytest
import yaml

from pipeline import games
from pipeline.project.sheets.forms import current_layouts, known_layouts
from pipeline.project.workspace import INSTALLED, Workspace
from pipeline.referee.scan.gathering import gather
from pipeline.referee.scan.layouts import kept_path, layout_text, read_layout
from tests.photos.camera import photograph
from tests.photos.paper import Sheet

RELEASED = Path(__file__).parents[2] / "released" / "0.1" / "photos"
TEMPLATES = INSTALLED / "templates"


@pytest.mark.parametrize("game", games.names())
def test_the_layout_of_every_shipped_form_is_kept(game):
    layouts = list(current_layouts(Workspace(None), game, []))
    assert {layout.name for layout in layouts} == {f"{game}/{piece}" for piece in games.find(game).forms}
    for layout in layouts:
        path = TEMPLATES / kept_path(layout.name, layout.version)
        assert path.is_file(), "A form has changed: run `tablee referee keep`, and commit the new file with the old."
        assert layout_text(read_layout(path)) == layout_text(layout)


@pytest.mark.parametrize(
    ("photo", "name", "value"),
    [
        ("compet-sheet-0.1.heic", "q4", "C"),
        ("defi-sheet-0.1.jpg", "mode2", "carre"),
        ("score-sheet-0.1.jpg", "picture7", "300"),
        ("parcel-form-0.1.jpg", "tower_c5", "x"),
    ],
)
def test_sheets_of_earlier_releases_are_read(photo, name, value):
    problems = []
    (sheet,) = gather([RELEASED / photo], known_layouts(Workspace(None)), problems)
    assert not problems
    assert {key: reading.value for key, reading in sheet.readings.items() if not reading.blank} == {name: value}


def redesign(*changes):
    text = (TEMPLATES / "place" / "compet-sheet.xml").read_text(encoding="utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    Path("templates/place").mkdir(parents=True, exist_ok=True)
    Path("templates/place/compet-sheet.xml").write_text(text, encoding="utf-8")


def test_a_redesign_scans_and_is_outlived_by_its_sheets_once_kept(tablee):
    redesign(("x + 15 + 23 * loop.index0", "x + 20 + 19 * loop.index0"))
    assert tablee("build", "place", "--only", "compet-sheet").status == 0
    rng = np.random.default_rng(1)
    sheet = Sheet(Path("build/place/compet-sheet.pdf").read_bytes(), rng).tick("q5", "D")
    Path("photo.jpg").write_bytes(photograph([sheet.picture], rng, (2048, 1536)))

    def fifth_answer():
        assert tablee("referee", "scan", "photo.jpg", "--out", "game.yaml", "--force").status == 3
        return yaml.safe_load(Path("game.yaml").read_bytes())["compet"]["Sheet 1"]["answers"][4]

    assert fifth_answer() == {"choice": "D"}
    kept = Path(tablee("referee", "keep").out.strip())
    redesign()
    assert fifth_answer() == {"choice": "D"}

    kept.write_text(kept.read_text().replace("5.4", "5.5"))
    assert tablee("referee", "scan", "photo.jpg", "--out", "new.yaml", "--json").codes == ["broken-layout"]
    shutil.rmtree(kept.parent)
    assert tablee("referee", "scan", "photo.jpg", "--out", "new.yaml", "--json").codes == ["unknown-layout"]


@pytest.mark.parametrize(
    ("element", "cause"),
    [
        ('<text x="20" y="20" width="30">Nom</text>', "in or too near the field “name”"),
        ('<text x="2" y="2" width="30">Nom</text>', "under a marker"),
        ('<field kind="check" name="more" x="100" y="8" width="5" height="5"/>', "could not be found on a photo"),
        ('<field name="q7" x="100" y="8" width="20" height="6"/>', "two fields are called “q7”"),
    ],
)
def test_a_redesign_that_would_not_scan_is_refused(tablee, element, cause):
    redesign(("</form>", element + "</form>"))
    run = tablee("build", "place", "--only", "compet-sheet")
    assert run.status == 1
    assert cause in run.out + run.err
