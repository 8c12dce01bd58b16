"""The addresses of a game night, and the streams that keep its pages up to date."""

import asyncio
import contextlib
from collections import Counter
from collections.abc import AsyncIterator, Callable, Mapping
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import (
    FileResponse,
    HTMLResponse,
    PlainTextResponse,
    RedirectResponse,
    Response,
)
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from pipeline.problems import LANGUAGES, InputError, Language, Localised, UsageError, in_language
from pipeline.project.sheets.standings import standings
from pipeline.referee.moves import RefusedMove
from pipeline.referee.result import ResultTable
from pipeline.referee.season.report import as_table
from pipeline.referee.stage import Role, Viewer
from pipeline.web import messages as server_messages
from pipeline.web.night import messages
from pipeline.web.night.assets import Assets
from pipeline.web.night.pages import Pages
from pipeline.web.night.photos import PHOTO_BYTES
from pipeline.web.night.record import is_same_secret
from pipeline.web.night.room import Room
from pipeline.web.server import FORM_BYTES, RateLimit, Refusal, language_asked, read_body, read_form

_SECONDS_A_TICK = 0.25
_SECONDS_A_HEARTBEAT = 4
_STREAMS_FOR_ONE_SEAT = 12
_SECONDS_A_SEAT_IS_REMEMBERED = 2 * 24 * 3600
_SHEET_BYTES = 200_000
_LEADERS_OF_THE_SEASON = 6
_COLUMNS_OF_THE_SEASON = 4
"""Rank, name, games and wins: the other figures fit neither a phone nor a glance."""
_GONE = 4403
"""Closes the socket of a page that no longer has a right to it."""


class Night:
    """A room on the web. All its requests run on one thread, so no two moves ever overlap."""

    def __init__(self, room: Room, address: str, language: Language, *, is_on_lan: bool = False) -> None:
        self.room = room
        self.pages = Pages(room, address, is_on_lan=is_on_lan)
        self._language = language
        self._change = asyncio.Event()
        self._streams: Counter[Viewer] = Counter()
        self._guesses = RateLimit(burst=10, a_second=0.1)
        self._joins = RateLimit(burst=120, a_second=2)
        self._taps = RateLimit(burst=100, a_second=20)
        self._cookie = f"seat-{room.record.code}"
        routes = [
            Route("/", self._front_door),
            Route("/join/{key}", self._join, methods=["GET", "POST"]),
            Route("/picture/{name}", self._picture),
            *Assets(room).routes,
            Route("/{role}/{key}", self._page, methods=["GET", "POST"]),
            Route("/{role}/{key}/photo", self._photo, methods=["POST"]),
            WebSocketRoute("/{role}/{key}", self._follow),
        ]
        refusals = dict.fromkeys((Refusal, RefusedMove, UsageError, InputError, HTTPException), self._refused)
        self.app = Starlette(routes=routes, exception_handlers=refusals, lifespan=self._running)

    @property
    def addresses(self) -> Mapping[str, str]:
        """Each role's way in, after the server's own address."""
        record = self.room.record
        return {"host": f"/host/{record.secret}", "screen": f"/screen/{record.code}", "join": f"/join/{record.code}"}

    def changed(self) -> None:
        """Wakes every stream."""
        self._change.set()
        self._change = asyncio.Event()

    # Who is asking

    def viewer_of(self, request: HTTPConnection) -> Viewer:
        """Raises `Refusal` unless the address holds that role's secret."""
        role, key = request.path_params["role"], request.path_params["key"]
        if role == Role.HOST and is_same_secret(self.room.record.secret, key):
            self.room.notice_host()
            return Viewer(Role.HOST)
        if role == Role.PLAYER:
            if seat := self.room.seats.with_secret(key):
                return Viewer(Role.PLAYER, seat.name)
            raise Refusal(403, messages.SEAT_LOST)
        if role == Role.SCREEN:
            self._check_code(request, key)
            return Viewer(Role.SCREEN)
        raise Refusal(404, messages.NO_SUCH_PAGE)

    def language_of(self, request: HTTPConnection) -> Language:
        return language_asked(request, self._language)

    def _check_code(self, request: HTTPConnection, code: str) -> None:
        """A code is short, so guessing is slowed."""
        self._guesses.check(_client(request))
        if not is_same_secret(self.room.record.code, "".join(code.upper().split())):
            self._guesses.spend(_client(request))
            raise Refusal(403, messages.WRONG_CODE)

    # Pages

    async def _front_door(self, request: Request) -> Response:
        if seat := self.room.seats.with_secret(request.cookies.get(self._cookie, "")):
            return _redirect(request, f"/player/{seat.secret}")
        if code := request.query_params.get("code"):
            self._check_code(request, code)
            return _redirect(request, self.addresses["screen" if "screen" in request.query_params else "join"])
        return HTMLResponse(self.pages.whole("door.html", self.language_of(request), reason=""))

    async def _join(self, request: Request) -> Response:
        self._check_code(request, request.path_params["key"])
        known = self.room.seats.with_secret(request.cookies.get(self._cookie, ""))
        if request.method != "POST":
            if known and "another" not in request.query_params:
                return _redirect(request, f"/player/{known.secret}")
            return self._join_page(request)
        self._joins.spend(_client(request))
        form = await read_form(request)
        name = form.get("seat") or form.get("name", "")
        try:
            # The form may be sent twice, or again after going back.
            seat = known if known and known.name == name.strip() else self.room.join(name, form.get("character", ""))
        except RefusedMove as refusal:
            return self._join_page(request, name, refusal.reason)
        self.changed()
        response = _redirect(request, f"/player/{seat.secret}")
        response.set_cookie(self._cookie, seat.secret, max_age=_SECONDS_A_SEAT_IS_REMEMBERED, httponly=True)
        return response

    def _join_page(self, request: Request, name: str = "", reason: Localised = "") -> Response:
        page = self.pages.whole(
            "join.html",
            self.language_of(request),
            name=name,
            reason=reason,
            free_seats=[seat.name for seat in self.room.seats if not seat.secret],
            free_characters=self.room.seats.free_characters,
            takes_newcomers=self.room.takes_newcomers,
        )
        return HTMLResponse(page, 409 if reason else 200)

    async def _page(self, request: Request) -> Response:
        viewer = self.viewer_of(request)
        if request.method != "POST":
            return HTMLResponse(self.pages.page(viewer, self.language_of(request)))
        self._taps.spend(repr(viewer))
        form = await read_form(request, _SHEET_BYTES if self.room.desk or self.room.photos else FORM_BYTES)
        # The seat may have been given away while the form was on its way.
        viewer = self.viewer_of(request)
        action = self._actions(viewer, form).get(form.get("@do") or form.get("do", ""))
        if action is None:
            raise Refusal(400, server_messages.BAD_REQUEST)
        try:
            action()
        finally:
            # One that fails half way, on a full disk, may have outdated the pages' forms.
            self.changed()
        return Response(status_code=204) if _is_from_script(request) else _redirect(request, request.url.path)

    def _actions(self, viewer: Viewer, form: Mapping[str, str]) -> dict[str, Callable[[], object]]:
        """What a viewer may do, by the `do` of a form."""
        room, name, moment = self.room, form.get("name", ""), form.get("moment", "")
        actions: dict[str, Callable[[], object]] = {}
        if viewer.role is not Role.SCREEN:
            actions["tap"] = lambda: room.tap(viewer, form.get("offer", ""), _number(form, "option"), _reply(form))
            actions["fill"] = lambda: room.fill(viewer, form)
        if room.leads(viewer):
            actions |= {"start": room.start, "again": room.start_again}
            actions |= {"sheet": room.open_sheet, "close-sheet": room.close_sheet}
        if viewer.role is Role.HOST:
            actions |= {
                "undo": lambda: room.undo(moment),
                "go-on": lambda: room.go_on(moment),
                "add": lambda: room.join(name, with_phone=False),
                "release": lambda: room.seats.release(name),
                "remove": lambda: room.remove(name),
                "first": lambda: room.seats.put_first(name),
                "photos": lambda: room.open_photos(self._language),
                "read": lambda: self._read_photos(form, is_confirmed=False),
                "confirm": lambda: self._read_photos(form, is_confirmed=True),
                "arrange": lambda: self._arrange(form),
            }
        return actions

    def _arrange(self, form: Mapping[str, str]) -> None:
        hosting, _, player = form.get("hosting", "").partition(":")
        level = _number(form, "level") if "level" in form else None
        self.room.arrange(is_hosted=hosting != "nobody", host_plays=player, timer=_number(form, "timer"), level=level)

    async def _photo(self, request: Request) -> Response:
        if self.viewer_of(request).role is not Role.HOST or self.room.photos is None:
            raise Refusal(404, messages.NO_SUCH_PAGE)
        self.room.photos.add(await read_body(request, PHOTO_BYTES))
        self.changed()
        return Response(status_code=204)

    def _read_photos(self, form: Mapping[str, str], *, is_confirmed: bool) -> None:
        photos = self.room.photos
        if photos is None:
            raise Refusal(409, messages.TOO_LATE)
        if is_confirmed:
            photos.confirm(form)
        else:
            photos.begin({name: form.get(name, "") for name in messages.SCAN_OPTIONS})
        reading = asyncio.get_running_loop().run_in_executor(None, photos.read)
        reading.add_done_callback(lambda _: self.changed())

    async def _picture(self, request: Request) -> Response:
        path = self.pages.pictures.get(request.path_params["name"])
        if path is None or not path.is_file():
            raise Refusal(404, messages.NO_SUCH_PAGE)
        return FileResponse(path, headers={"Content-Security-Policy": "sandbox; default-src 'none'"})

    async def _refused(self, request: Request, failure: Exception) -> Response:
        status, reason = _explained(failure)
        language = self.language_of(request)
        if _is_from_script(request):
            return PlainTextResponse(in_language(reason, language), status)
        back = request.url.path if request.method == "POST" and status == 409 else None
        return HTMLResponse(self.pages.whole("door.html", language, reason=reason, back=back), status)

    # Keeping pages up to date

    async def _follow(self, page: WebSocket) -> None:
        """A socket, since a browser allows one server only six streams of HTTP. Pages send nothing on it."""
        await page.accept()
        try:
            viewer = self.viewer_of(page)
        except Refusal:
            await page.close(_GONE)
            return
        if self._streams[viewer] >= _STREAMS_FOR_ONE_SEAT and viewer.role is not Role.SCREEN:
            await page.close()
            return
        self._streams[viewer] += 1
        sending = asyncio.create_task(self._send_views(page, viewer))
        try:
            await page.receive()
        finally:
            sending.cancel()
            self._streams[viewer] -= 1

    async def _send_views(self, page: WebSocket, viewer: Viewer) -> None:
        """The whole view each time that it differs, so that a page which has missed some needs only the last."""
        language, sent = self.language_of(page), None
        with contextlib.suppress(WebSocketDisconnect):
            while viewer.role is not Role.PLAYER or self.room.seats.with_secret(page.path_params["key"]):
                change = self._change
                view = self.pages.view(viewer, language)
                if view != sent:
                    sent = view
                    await page.send_text(view)
                while not await _is_set_within(change, _SECONDS_A_HEARTBEAT):
                    await page.send_text("")
            await page.close(_GONE)

    @contextlib.asynccontextmanager
    async def _running(self, _: Starlette) -> AsyncIterator[None]:
        tasks = [asyncio.create_task(self._keep_time()), asyncio.create_task(self._keep_the_season())]
        yield
        for task in tasks:
            task.cancel()

    async def _keep_time(self) -> None:
        while True:
            if self._streams[Viewer(Role.HOST)]:
                self.room.notice_host()
            if not self._streams.total():
                self.room.hold_the_timer()
            if self.room.tick():
                self.changed()
            await asyncio.sleep(_SECONDS_A_TICK)

    async def _keep_the_season(self) -> None:
        """Reading a season's logs takes a while, so it is done aside, each time that a game ends."""
        counted = None
        while True:
            change, session = self._change, self.room.session
            ended = (session.log, len(session.sheets), session.outcome()) if session and session.outcome() else None
            if ended != counted:
                counted, self.pages.season = ended, None
                if ended:
                    game = self.room.live_games.game.name
                    self.pages.season = await asyncio.to_thread(_season, self.room.log, game)
                    self.changed()
            await change.wait()


def _season(log: Path, game: str) -> ResultTable | None:
    """The leaders over the logs and sheets of a log's folder, once there is more than one game."""
    for ranking in standings([log.parent]).by_game:
        if ranking.game == game and ranking.games > 1:
            table = as_table(ranking)
            rows = [row[:_COLUMNS_OF_THE_SEASON] for row in table.rows[:_LEADERS_OF_THE_SEASON]]
            return ResultTable(table.title, table.headings[:_COLUMNS_OF_THE_SEASON], rows)
    return None


async def _is_set_within(event: asyncio.Event, seconds: float) -> bool:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    return event.is_set()


def _explained(failure: Exception) -> tuple[int, Localised]:
    match failure:
        case Refusal():
            return failure.status, failure.reason
        case RefusedMove():
            return 409, failure.reason
        case UsageError():
            return 409, failure.message
        case InputError():
            return 503, messages.NOT_SAVED(cause=failure.problems[0].message, remedy=failure.problems[0].hint)
    assert isinstance(failure, HTTPException)
    return failure.status_code, messages.NO_SUCH_PAGE


def _number(form: Mapping[str, str], key: str) -> int:
    text = form.get(key, "")
    if not (text.isascii() and text.isdecimal() and len(text) < 6):
        raise Refusal(400, server_messages.BAD_REQUEST)
    return int(text)


def _reply(form: Mapping[str, str]) -> str:
    """What was written, or else the boxes that were ticked, in the page's order."""
    return form.get("text") or " ".join(value for name, value in form.items() if name.startswith("pick-"))


def _client(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""


def _is_from_script(request: Request) -> bool:
    return request.headers.get("accept") == "text/plain"


def _redirect(request: Request, path: str) -> Response:
    """It keeps the language that was asked for."""
    language = request.query_params.get("lang")
    return RedirectResponse(f"{path}?lang={language}" if language in LANGUAGES else path, 303)
