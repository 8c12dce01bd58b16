"""Each role's page, as HTML. The templates are given only what that role may see."""

import math
from collections.abc import Mapping
from functools import cache, partial
from hashlib import blake2b
from pathlib import Path
from typing import Any

import segno
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from pipeline.layout.text.typography import typeset
from pipeline.problems import Language, Message, Phrase, in_language
from pipeline.referee.play.session import Session
from pipeline.referee.result import Drawing, ResultTable, Toned
from pipeline.referee.sheets.web_form import Fieldset
from pipeline.referee.stage import Role, Viewer
from pipeline.web.night import messages
from pipeline.web.night.record import TIMERS, Seat
from pipeline.web.night.room import Room

_TEMPLATES = Path(__file__).parent / "templates"
_NEWS_IN_VIEW = 3


class Pages:
    """Draws one room. `address` is where phones reach the server, and `is_on_lan` whether they can."""

    def __init__(self, room: Room, address: str, *, is_on_lan: bool) -> None:
        self.pictures: dict[str, Path] = {}
        """The questions' pictures that a page has been shown, by the names under which they are served."""
        self.season: ResultTable | None = None
        self._room, self._address, self._is_on_lan = room, address, is_on_lan
        self._environment = cache(self._new_environment)

    def whole(self, template: str, language: Language, **values: object) -> str:
        """A page that does not follow the game, such as the one for joining."""
        return self._environment(language).get_template(template).render(values)

    def page(self, viewer: Viewer, language: Language) -> str:
        view = Markup(self.view(viewer, language))
        return self.whole("live.html", language, role=viewer.role, view=view)

    def view(self, viewer: Viewer, language: Language) -> str:
        """The part of a page that follows the game."""
        room, session = self._room, self._room.session
        page: dict[str, object] = {
            "me": viewer.player if viewer.role is Role.PLAYER else None,
            "offers": room.offers(viewer),
            "waiting": room.waiting_for,
            "seconds": None if room.deadline is None else max(math.ceil(room.deadline - room.clock()), 0),
            "season": self.season if session and session.outcome() and not room.pause else None,
        }
        if session:
            looking = room.host_viewer if viewer.role is Role.HOST else viewer
            page["scene"] = room.stage.scene(session.state, looking, room.pause.before if room.pause else None)
            page["story"] = room.stage.story(session.history, looking)
            page["table"] = _Table(session)
        values: dict[str, object] = {
            "page": page,
            "seats": [_public(room, name) for name in room.seats.names] if self._lists_seats(viewer) else [],
            "leads": room.leads(viewer),
            "is_begun": session is not None,
            "is_over": session is not None and session.over,
            "can_start": room.has_enough_players,
            "is_paused": room.pause is not None,
        }
        values |= self._sheets(viewer)
        if viewer.role is Role.HOST:
            values |= self._for_the_host(viewer)
        return self.whole(f"{viewer.role}.html", language, **values)

    def _lists_seats(self, viewer: Viewer) -> bool:
        return self._room.session is None or viewer.role is Role.HOST

    def _sheets(self, viewer: Viewer) -> dict[str, object]:
        """Nobody sees another's figures before all are handed in."""
        room, desk = self._room, self._room.desk
        scored = room.photos.scored if room.photos and not room.photos.crops else None
        forms = []
        if desk:
            scored = None if desk.waiting_for else desk.scored
            for part in room.parts(viewer):
                about = {"id": room.part_id(part), "key": part.key, "player": part.player}
                forms.append(
                    {**about, "inputs": desk.inputs(part), "texts": desk.texts(part), "done": desk.is_handed_in(part)}
                )
        return {
            "has_sheet": bool(desk or room.photos),
            "forms": forms,
            "yet_to_write": desk.waiting_for if desk else [],
            "scored": scored,
            "photos": room.photos if viewer.role is Role.HOST else None,
        }

    def _for_the_host(self, viewer: Viewer) -> dict[str, object]:
        room, record = self._room, self._room.record
        return {
            "moment": room.moment,
            "can_undo": room.can_undo,
            "corrections": room.corrections(viewer),
            "problems": room.problems,
            "is_hosted": record.is_hosted,
            "host_plays": record.host_plays,
            "timer": record.timer,
            "level": record.level,
            "takes_newcomers": room.takes_newcomers,
            "log": str(room.log),
            "host_qr_code": _qr_code(f"{self._address}/host/{record.secret}"),
        }

    def _new_environment(self, language: Language) -> Environment:
        room = self._room
        # A game's own scene comes before the plain one.
        folders = [folder for folder in (room.outline.pages, _TEMPLATES) if folder]
        environment = Environment(
            loader=FileSystemLoader(folders),
            autoescape=True,
            undefined=StrictUndefined,
            finalize=partial(_finalised, language),
            auto_reload=False,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        environment.filters["say"] = partial(_said, language)
        environment.tests["table"] = lambda block: isinstance(block, ResultTable)
        environment.tests["drawing"] = lambda block: isinstance(block, Drawing)
        environment.tests["group"] = lambda part: isinstance(part, Fieldset)
        environment.tests["toned"] = lambda block: isinstance(block, Toned)
        environment.globals.update(
            words=messages,
            language=language,
            game=room.live_games.about(language),
            outline=room.outline,
            scan_options=[name for name in room.live_games.game.scan_options if name in messages.SCAN_OPTIONS],
            timers=TIMERS,
            public=partial(_public, room),
            picture_address=self._picture_address,
            address=self._address,
            code=room.record.code,
            is_on_lan=self._is_on_lan,
            qr_code=_qr_code(f"{self._address}/join/{room.record.code}"),
        )
        return environment

    def _picture_address(self, path: Path) -> str:
        """A file's name may give the answer away."""
        name = blake2b(str(path).encode(errors="replace"), key=self._room.record.secret.encode(), digest_size=12)
        self.pictures[name.hexdigest()] = path
        return f"/picture/{name.hexdigest()}"


class _Table:
    """What a terminal shows to all, for the games that draw no scene of their own. It is worked out only if shown."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def standings(self) -> object:
        return self._session.standings()

    def news(self) -> list[object]:
        return [line for lines in self._session.news(_NEWS_IN_VIEW) for line in lines]

    def outcome(self) -> object:
        return self._session.outcome()


def _public(room: Room, name: str) -> Mapping[str, Any]:
    """What anyone may know of a player."""
    seat = room.seats.named(name) or Seat(name)
    picture = room.outline.characters.get(seat.character, "")
    return {"name": name, "picture": picture, "has_phone": bool(seat.secret)}


@cache
def _qr_code(address: str) -> str:
    return segno.make(address, error="m").svg_data_uri(border=3, light="#fff", omitsize=True)


def _said(language: Language, words: object) -> str:
    return typeset(in_language(words, language))


def _finalised(language: Language, value: object) -> object:
    if isinstance(value, Message | Phrase):
        return _said(language, value)
    return "" if value is None else value
