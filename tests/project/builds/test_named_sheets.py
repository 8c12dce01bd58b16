"""Sheets that are printed for a player, and scan with no name asked."""

from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from pypdf import PdfReader, PdfWriter

from tests.photos.paper import Sheet
from tests.referee.scan.test_scan import shoot, written

NAME = "Zoé <d'Arc> & Cie"


@pytest.fixture
def pdf(tablee):
    assert tablee("build", "journee", "--only", "score-sheet", "--players", f"{NAME},Bob,Łucja").status == 0
    return Path("build/journee/score-sheet.pdf").read_bytes()


def test_a_photo_knows_its_player_and_an_unused_sheet_is_blank(tablee, pdf):
    assert "Łucja" in PdfReader(BytesIO(pdf)).pages[1].extract_text()
    used, unused = (Sheet(pdf, np.random.default_rng(seed)) for seed in (1, 2))
    photos = shoot("a.jpg", used.tick("picture1", 300)), shoot("b.jpg", unused)
    assert tablee("referee", "scan", *photos, "--out", "game.yaml").status == 0
    assert {name: own["pictures"] for name, own in written()["players"].items()} == {NAME: [300]}


def test_so_does_a_form_filled_on_a_screen(tablee, pdf):
    writer = PdfWriter(clone_from=BytesIO(pdf))
    writer.update_page_form_field_values(None, {"s1_picture1": "/300", "s3_picture1": "/200"}, auto_regenerate=False)
    writer.write("filled.pdf")
    assert tablee("referee", "scan", "filled.pdf", "--out", "game.yaml").status == 0
    assert list(written()["players"]) == [NAME, "Łucja"]


@pytest.mark.parametrize(
    ("only", "players", "cause"),
    [("defi-sheet", "é" * 17, "too long"), ("defi-sheet", "4", "--evening"), ("board", "Ana,Bob", "none is being")],
)
def test_names_that_cannot_be_printed_are_refused(tablee, only, players, cause):
    run = tablee("build", "place", "--only", only, "--players", players)
    assert (run.status, cause in run.out + run.err) == (2, True)
