from pathlib import Path

import numpy as np
import pytest

from pipeline.project.sheets.scanning import scan
from tests.photos.paper import Sheet
from tests.referee.scan.test_scan import shoot, written


@pytest.fixture(autouse=True)
def no_recogniser(monkeypatch):
    monkeypatch.setattr("pipeline.project.sheets.scanning.recogniser", lambda: None)


def test_a_photo_of_english_sheets_is_read(tablee):
    assert tablee("build", "place", "--edition", "en", "--only", "compet-sheet").status == 0
    pdf = Path("build/place-en/compet-sheet.pdf").read_bytes()
    photos = []
    for seed, (pawn, start) in enumerate((("red", "-1"), ("blue", "-2"))):
        sheet = Sheet(pdf, np.random.default_rng(seed)).tick("pawn", pawn).tick("start", start)
        photos.append(shoot(f"{pawn}.jpg", sheet))
    scan(*photos, out="game.yaml", given={"card": ["C007"]})
    assert [entry["start"] for entry in written()["compet"].values()] == [-1, -2]
