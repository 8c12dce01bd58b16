"""The kinds of file that release 0.2 was the first to store. `tests/released/test_released.py` has the others."""

import json
import shutil
from pathlib import Path

import pytest

from pipeline.games.place.decks import read_bank
from pipeline.games.place.game import DECK
from pipeline.project.documents import load
from pipeline.project.play.playing import LiveGames, SetupRequest
from pipeline.project.sheets.forms import known_layouts
from pipeline.project.workspace import Workspace
from pipeline.referee.scan.gathering import gather
from pipeline.web.night.opening import open_room
from tests.decks import CONTENT
from tests.pdf import page_sizes, page_texts, squeezed
from tests.released.printed_cards import _marks

KEPT = Path(__file__).parent / "released" / "0.2"


def kept_json(name):
    return json.loads((KEPT / name).read_bytes())


def pack_cards():
    decks = [load(path, [], DECK).node for path in sorted(CONTENT.glob("place/packs/*/*.yaml"))]
    return {card.id: " ".join(_marks(card)) for card in read_bank(decks, []).cards}


@pytest.fixture
def in_the_project(tablee, monkeypatch):
    monkeypatch.chdir(shutil.copytree(KEPT / "project", "project"))


def test_the_packs_keep_their_questions_and_order_of_choices():
    released, today = dict(line.split(" ", 1) for line in (KEPT / "packs.txt").read_text().splitlines()), pack_cards()
    assert len(released) == 90
    assert {card: today.get(card) for card in released} == released


def test_a_photo_of_each_form_gives_its_marks():
    layouts, marks = known_layouts(Workspace(KEPT / "project")), kept_json("forms/marks.json")
    read, problems = {}, []
    for photo in KEPT.glob("forms/*.jpg"):
        (sheet,) = gather([photo], layouts, problems)
        read[photo.name] = {key: reading.value for key, reading in sheet.readings.items() if not reading.blank}
    assert (read, problems) == (marks, [])


def test_a_projects_edition_prints_as_it_did(tablee, in_the_project):
    assert tablee("build", "--edition", "en").status == 0
    for pdf, pages in kept_json("project-en.json").items():
        assert [squeezed(page) for page in page_texts(Path("build", pdf))] == pages


def test_a_pads_sheet_gives_its_result(tablee, in_the_project):
    result = tablee("referee", "score", "partie.yaml", "--json").json
    assert (result["scores"], result["winners"]) == ({"Ana": {"total": 8}, "Bob": {"total": 8}}, ["Bob"])


def test_a_manifest_is_the_start_of_a_second_printing(tablee, in_the_project):
    run = tablee("build", "--changed-since", KEPT / "builds", "--json")
    assert (run.status, run.codes) == (0, [])


def test_a_brand_gives_its_title_its_round_and_its_card_size(tablee, monkeypatch):
    monkeypatch.chdir(shutil.copytree(KEPT / "brand", "brand"))
    run = tablee("build", "place", "--card", "D001", "--profile", "press", "--json")
    assert (run.status, run.codes) == (0, [])
    assert page_sizes("build/place/defi.pdf") == [(76, 126)] * 2
    back = squeezed(page_texts("build/place/defi.pdf")[1]).lower()
    assert "lafinale" in back
    assert "lequizducomptoir" in squeezed(page_texts("build/place/guide.pdf")[0]).lower()


def test_an_evenings_manifest_tells_which_cards_to_avoid(tablee):
    printed = kept_json("builds/place/manifest.json")["pieces"]["evening"]["ids"]
    assert tablee("build", "place", "--evening", 1, "--players", 3, "--avoid", KEPT / "builds" / "place").status == 0
    again = json.loads(Path("build/place/manifest.json").read_bytes())["pieces"]["evening"]["ids"]
    assert len(again) == len(printed)
    assert set(again).isdisjoint(printed)


def test_a_room_opens_with_its_seats_and_the_reply_that_was_waiting(tablee):
    stored, problems = kept_json("room/place.log.room"), []
    room, _ = open_room(
        LiveGames("place"), SetupRequest(), Path(shutil.copytree(KEPT / "room", "room"), "place.log"), problems
    )
    assert (problems, room.record.secret, room.record.code) == ([], stored["secret"], stored["code"])
    assert [(seat.name, seat.secret) for seat in room.record.seats] == [
        (seat["name"], seat["secret"]) for seat in stored["seats"]
    ]
    assert room.waiting_for == ["Ana"]
