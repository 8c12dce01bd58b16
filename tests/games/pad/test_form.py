from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from pypdf import PdfReader, PdfWriter

from pipeline.project.sheets.scanning import scan
from pipeline.referee.scan.prompts import CropReply
from tests.pdf import page_texts, squeezed
from tests.photos.camera import photograph
from tests.photos.paper import Sheet


def built(tablee, game):
    run = tablee("build", game, "--strict")
    assert run.status == 0, run.out
    return Path("build", game, "score-sheet.pdf")


@pytest.mark.parametrize("game", ["moutons", "yams", "hearts", "go"])
def test_a_pad_prints_with_no_template(tablee, game):
    assert "Pourgagner" in squeezed(page_texts(built(tablee, game))[0])


def test_the_pad_shows_its_fields_its_sums_and_its_ranking(tablee):
    page = squeezed(page_texts(built(tablee, "moutons"))[0])
    for words in ("Moutons", "Berger", "Foires", "2 × moutons − 3 × loups", "Loups, le plus bas"):
        assert squeezed(words) in page


@pytest.mark.parametrize("bounds", ["minimum: 0, maximum: 10", "minimum: -50, maximum: 50, multipleOf: 10"])
def test_eleven_boxes_to_tick_fit_on_a_line(tablee, edit, bounds):
    edit("minimum: 0, maximum: 6", bounds)
    assert len(PdfReader(built(tablee, "moutons")).get_fields()["s1_loups"]["/Kids"]) == 11


def test_decimals_to_tick_are_printed_in_the_games_language(tablee, edit):
    edit("type: integer, minimum: 0, maximum: 6", "type: number, enum: [0, 0.5, 1]")
    assert "0,5" in page_texts(built(tablee, "moutons"))[0]


def test_the_largest_pad_fits_one_page(tablee, edit):
    fields = "".join(f"  f{n}: {{title: Un champ au titre assez long {n}, type: integer}}\n" for n in range(32))
    edit("values:\n", fields + "values:\n" + "".join(f"  somme_partielle_{n}: f{n} + 1\n" for n in range(20)))
    assert "long31" in squeezed(page_texts(built(tablee, "moutons"))[0])


def test_a_games_own_score_sheet_replaces_ours(tablee):
    Path("templates").mkdir()
    Path("templates/own.xml").write_text(
        '<face width="90" height="60"><text x="9" y="9">{{ rules.fields[1].title }}</text></face>'
    )
    piece = "format: 1\ngame: moutons\nkind: piece\npiece: score-sheet\nfront: own.xml\n"
    Path("content/moutons/sheet.yaml").write_text(piece)
    page = page_texts(built(tablee, "moutons"))[0]
    assert "Loups" in page
    assert "Berger" not in page


def test_a_pad_filled_in_on_a_screen_is_scored(tablee):
    writer = PdfWriter(clone_from=built(tablee, "moutons"))
    values = {"s1_name": "Ana", "s1_moutons": "12", "s1_loups": "/1", "s1_berger": "/Yes", "s1_foires-1": "3"}
    values |= {"s1_foires-3": "-5", "s2_name": "Bob", "s2_moutons": "9"}
    writer.update_page_form_field_values(None, values, auto_regenerate=False)
    writer.write("filled.pdf")
    run = tablee("referee", "score", "filled.pdf", "--json")
    assert ([own["total"] for own in run.json["scores"].values()], run.json["winners"]) == ([29, 18], ["Ana"])


def test_from_the_yaml_to_the_winner_by_way_of_a_photo(tablee, edit):
    pdf = built(tablee, "moutons").read_bytes()
    assert len(PdfReader(BytesIO(pdf)).pages) == 3
    assert tablee("referee", "keep").status == 0
    edit("title: Moutons", "title: Brebis")
    edit("maximum: 6", "maximum: 8")
    rng = np.random.default_rng(3)
    ana = Sheet(pdf, rng).write("name", "Ana").write("moutons", "12").tick("loups", "5").tick("berger")
    bob = Sheet(pdf, rng).write("name", "Bob").write("moutons", "9").write("foires-1", "14")
    Path("1.jpg").write_bytes(photograph([ana.picture], rng))
    Path("2.jpg").write_bytes(photograph([bob.picture], rng))
    replies = [["Ana", "Bob"], ["12"], ["9", "14"]]
    scanned = scan("1.jpg", "2.jpg", out="game.yaml", person=lambda prompt: list(map(CropReply, replies.pop(0))))
    assert (replies, scanned.status) == ([], 0)
    assert ([own["total"] for own in scanned.scored.scores.values()], scanned.scored.winners) == ([19, 32], ["Bob"])
