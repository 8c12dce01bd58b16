"""Which room a command opens, and what it says when something is in the way."""

import json
import re
import signal
import sys
from pathlib import Path

import pytest
from starlette.testclient import TestClient
from websockets.sync.client import connect

from pipeline.games.choosing import CardRequest
from pipeline.games.place.rules import Round
from pipeline.web import server
from tests.web.night.live import Served
from tests.web.night.table import Table, started

NAMES = ("Zoé", "Ana", "Bob")


@pytest.fixture
def serve(tablee, monkeypatch):
    """The command, up to where it would begin to answer. It listens on loopback, whatever it is asked."""
    listen = server.listen

    def run(*flags):
        return tablee("referee", "serve", "journee", "--no-browser", "--out", "games", "--port", 0, *flags)

    def listen_on_loopback(port, usual_port, *, lan):
        run.is_on_lan = lan
        return listen(port, usual_port)

    monkeypatch.setattr(server, "listen", listen_on_loopback)
    monkeypatch.setattr(server, "lan_address", lambda: "192.168.1.9")
    monkeypatch.setattr("uvicorn.Server.run", lambda self, sockets: setattr(run, "app", self.config.app))
    return run


def ended(night):
    session = night.room.session
    while not session.over:
        moves = {option.move.name: option.move for option in session.prompt().options}
        session.play(next(moves[name] for name in ("end", "reveal", "right", *moves) if name in moves))
    night.room._settle()
    return night


def test_with_lan_phones_get_the_networks_address_and_no_other_name_is_answered(serve):
    addresses = serve("--lan", "--json").json
    assert serve.is_on_lan
    assert addresses["host"].startswith("http://127.0.0.1:")
    assert addresses["join"].startswith("http://192.168.1.9:")
    client = TestClient(serve.app)
    assert client.get(addresses["join"]).status_code == 200
    assert client.get(addresses["join"], headers={"host": "rebound.example"}).status_code == 403
    assert "--lan" in serve().out
    assert not serve.is_on_lan


def test_new_opens_another_room_and_never_an_earlier_log(serve):
    first = started("journee", NAMES)
    assert serve("--json").json["log"] == str(first.room.log)
    assert serve("--json", "--resume").json["host"].endswith(first.paths["host"])
    assert "the same command without --new resumes" in serve("--new").out
    assert serve("--json").json["log"] != str(first.room.log)
    for flags in (["--resume"], ["--log", first.room.log]):
        run = serve("--new", *flags)
        assert (run.status, "Leave out --new" in run.err) == (2, True)


def test_a_room_whose_port_was_taken_moves_and_says_so(serve):
    serve()
    port = json.loads(next(Path("games").glob("*.room")).read_bytes())["port"]
    with server._bound(server.LOOPBACK, port):
        run = serve()
    assert (run.status, f"no longer on port {port}" in run.out) == (0, True)


@pytest.mark.skipif(sys.platform == "win32", reason="it stops a process by a signal")
def test_a_second_command_names_the_first_and_ctrl_c_stops_that_quietly(serve):
    with Served("journee", "--out", "games") as first:
        before = {path: path.read_bytes() for path in Path("games").iterdir()}
        run = serve()
        assert (run.status, first.addresses["host"] in run.err, "--new" in run.err) == (2, True, True)
        assert {path: path.read_bytes() for path in Path("games").iterdir()} == before
        with connect(first.addresses["screen"].replace("http", "ws"), proxy=None) as page:
            page.recv()
            first.process.send_signal(signal.SIGINT)
            assert first.process.wait(60) == 0
    assert serve("--json").json == first.addresses


@pytest.mark.parametrize(
    "edit",
    [
        b"",
        b"[]",
        b'{"seats": [{"na',
        b"[" * 100_000,
        {"port": 99_999},
        {"port": 8017.0},
        {"timer": "30"},
        {"secret": ""},
        {"code": "abc"},
        {"undos": None},
        {"seats": [{"name": 7}]},
        {"seats": [{"name": "Ana"}, {"name": "Ana"}]},
        {"seats": [{"name": "Ana", "early_moment": "1"}]},
        {"sheet": {"path": 1, "players": [], "level": 1, "options": {}}},
    ],
    ids=lambda edit: str(edit)[:30],
)
def test_a_damaged_room_file_is_named_and_kept_and_the_game_goes_on(serve, edit):
    log = started("journee", NAMES).room.log
    file = Path(f"{log}.room")
    damaged = edit if isinstance(edit, bytes) else json.dumps(json.loads(file.read_bytes()) | edit).encode()
    file.write_bytes(damaged)
    run = serve("--json")
    assert (run.json["log"], "room-damaged" in run.err) == (str(log), True)
    assert Path(f"{file}.damaged").read_bytes() == damaged
    assert "I am Bob" in TestClient(serve.app).get(run.json["join"]).text


def test_a_folder_that_cannot_be_written_is_named(serve):
    Path("games").write_text("a file")
    run = serve()
    assert (run.status, "games" in run.out + run.err) == (1, True)


def test_playing_again_keeps_the_seats_and_is_what_the_same_command_resumes(tablee):
    request = {"log": Path("club", "friday.log"), "seed": 1}
    night = ended(started("place", NAMES, **request))
    night.tap("host", "again")
    again = Table("place", **request)
    assert (again.paths, again.room.session) == (night.paths, None)
    again.tap("host", "start")
    assert (again.room.log.parent, again.room.session.heading.seed != 1) == (Path("club"), True)


def test_playing_again_keeps_the_settings_of_a_game_resumed_without_them(tablee):
    names = [f"Élève {number}" for number in range(8)]
    first = ended(started("place", names, options=("class=yes",), cards=CardRequest(packs=("junior",))))
    night = Table("place", log=first.room.log)
    night.tap("host", "again")
    night.tap("host", "start")
    headings = [each.room.session.heading for each in (first, night)]
    assert headings[0].setup == headings[1].setup
    assert "junior" in str(headings[1].cards)


def test_a_packs_picture_is_served_as_one_under_a_name_that_tells_nothing(tablee):
    night = started("place", NAMES, draw=False, cards=CardRequest(packs=("junior",)))
    card = next(card for card in night.state.cards(Round.QUALIFS) if card.questions[0].picture)
    night.tap("host", "card", text=card.id)
    (address,) = re.findall(r"/picture/[0-9a-f]+(?=\")", night.html("screen"))
    assert night.client.get(address).headers["content-type"].startswith("image/")
