"""A game night whose pages are read and whose forms are sent as a browser without scripts would."""

from dataclasses import dataclass, field
from html import unescape
from html.parser import HTMLParser
from pathlib import Path

from starlette.testclient import TestClient

from pipeline.project.play.playing import LiveGames, SetupRequest
from pipeline.web.night.app import Night
from pipeline.web.night.opening import open_room
from pipeline.web.server import Guard, RateLimit

ADDRESS = "http://127.0.0.1:8017"


@dataclass
class Form:
    classes: str
    fields: dict = field(default_factory=dict)
    label: str = ""
    boxes: list = field(default_factory=list)
    """The name and value of each box that may be ticked."""
    most: int = 0

    @property
    def move(self):
        """The name of the move that it plays, or else what it does."""
        moves = [name.removeprefix("move-") for name in self.classes.split() if name.startswith("move-")]
        return moves[0] if moves else self.fields.get("do") or self.fields.get("@do")


class _Forms(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.forms, self._in_button = [], False
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self.forms.append(Form(given.get("class", "")))
        elif "data-most" in given:
            self.forms[-1].most = int(given["data-most"])
        elif given.get("name", "").startswith("pick-"):
            self.forms[-1].boxes.append((given["name"], given["value"]))
        elif given.get("name") == "tab":
            return  # Tabs lie between forms, and only choose which is shown.
        elif tag in ("input", "button", "select", "textarea") and "name" in given and _is_sent(given):
            self.forms[-1].fields[given["name"]] = given.get("value", "")
        self._in_button |= tag == "button"

    def handle_endtag(self, tag):
        self._in_button &= tag != "button"

    def handle_data(self, data):
        if self._in_button:
            self.forms[-1].label += data.strip()


def _is_sent(attributes):
    return attributes.get("type") not in ("radio", "checkbox") or "checked" in attributes


def forms_of(html):
    return _Forms(html).forms


def as_read(text):
    return " ".join(unescape(text).replace("’", "'").split())


class Table:
    """One room. `now` is its clock, and `paths` has each page by its player's name, or as `host` and `screen`."""

    def __init__(self, game="place", decks=(), log=None, **request):
        self.now = 0.0
        self.room, self.is_resumed = open_room(
            LiveGames(game, Path("games"), decks, with_pads=True), SetupRequest(**request), log, []
        )
        self.room.clock = lambda: self.now
        self.room.save()
        self.night = Night(self.room, ADDRESS, "en")
        self.night._taps = RateLimit(10**6, 1)
        self.client = TestClient(Guard(self.night.app, "en"), base_url=ADDRESS, follow_redirects=False)
        self.paths = dict(self.night.addresses)
        self.paths |= {seat.name: f"/player/{seat.secret}" for seat in self.room.record.seats if seat.secret}

    @property
    def state(self):
        return self.room.session.state

    def join(self, *names):
        for name in names:
            self.client.cookies.clear()
            reply = self.client.post(self.paths["join"], data={"name": name})
            assert reply.status_code == 303, reply.text
            self.paths[name] = reply.headers["location"]
        self.client.cookies.clear()
        return self

    def html(self, who):
        reply = self.client.get(self.paths[who])
        assert reply.status_code == 200, reply.text
        return reply.text

    def text(self, who):
        return as_read(self.html(who))

    def forms(self, who):
        return forms_of(self.html(who))

    def moves(self, who):
        return [form.move for form in self.forms(who) if form.fields.get("do") == "tap"]

    def form(self, who, move, label=""):
        return next(form for form in self.forms(who) if form.move == move and label in as_read(form.label))

    def send(self, who, fields):
        return self.client.post(self.paths[who], data=fields, headers={"accept": "text/plain"})

    def tap(self, who, move, label="", **fields):
        reply = self.send(who, self.form(who, move, label).fields | fields)
        assert reply.status_code == 204, reply.text

    def wait(self, seconds):
        self.now += seconds
        self.room.tick()


def started(game, names, **request):
    """A game that the host has begun, once these players have joined."""
    night = Table(game, **request).join(*names)
    night.tap("host", "start")
    return night
