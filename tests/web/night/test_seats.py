"""Joining a room, and what its host may do with the seats."""

import errno

import pytest

from tests.web.night.table import Table, as_read, started

pytestmark = pytest.mark.usefixtures("tablee")


def join(night, name, **more):
    night.client.cookies.clear()
    return night.client.post(night.paths["join"], data={"name": name, **more})


def test_two_phones_that_pick_one_character_both_get_a_seat():
    night = Table("place")
    first, *_, wanted = night.room.seats.free_characters
    assert [join(night, name, character=wanted).status_code for name in ("Ana", "Bob")] == [303, 303]
    assert [seat.character for seat in night.room.seats] == [wanted, first]


def test_a_full_table_takes_nobody_until_a_seat_is_removed():
    night = Table("journee").join(*"ABCDE")
    refused = join(night, "F")
    assert (refused.status_code, "no seat left" in refused.text) == (409, True)
    night.tap("host", "remove", name="B")
    assert (join(night, "F").status_code, night.client.get(night.paths["B"]).status_code) == (303, 403)
    assert Table("journee").room.seats.names == list("ACDEF")


def test_a_game_under_way_neither_gains_nor_loses_a_player():
    night = started("journee", "AB")
    assert (join(night, "C").status_code, night.send("host", {"do": "remove", "name": "A"}).status_code) == (409, 409)
    assert night.room.seats.names == ["A", "B"]


def test_whoever_is_put_first_has_the_armchair():
    night = Table("place").join("Zoé", "Ana", "Bob")
    night.tap("host", "first", name="Bob")
    night.tap("host", "start")
    assert night.state.match.players == ("Bob", "Zoé", "Ana")


def test_a_host_who_leaves_the_table_during_their_question_is_not_shown_its_answer():
    night = started("place", ("Zoé", "Ana", "Bob"), seed=1)
    night.tap("host", "arrange", hosting="me:Ana", timer="0")
    night.tap("Ana", "cash")
    night.tap("host", "remove", name="Ana")
    assert as_read(night.state.match.asked.expected) not in night.text("host")


def test_a_seat_that_could_not_be_saved_is_not_taken(monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    night = Table("journee")
    with monkeypatch.context() as full:
        full.setattr("os.fsync", fail)
        assert join(night, "Ana").status_code == 503
    assert join(night, "Ana").status_code == 303
