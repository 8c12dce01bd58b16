"""The one web server: where it listens, whom it answers, and how much it takes."""

import contextlib
import ipaddress
import socket
import sys
import threading
import time
import webbrowser
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import uvicorn
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from pipeline.files.messages import cause_of
from pipeline.problems import LANGUAGES, Language, Localised, UsageError, in_language
from pipeline.web import messages

LOOPBACK = "127.0.0.1"
ICON = Path(__file__).with_name("icon.svg")
FORM_BYTES = 8_000
_MOST_CONNECTIONS = 600
_SAFEGUARDS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
        "font-src 'self'; connect-src 'self' ws:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Refusal(Exception):
    """A request that changes nothing, with its HTTP status and the reason."""

    def __init__(self, status: int, reason: Localised) -> None:
        super().__init__(status)
        self.status, self.reason = status, reason


def listen(port: int | None, usual_port: int, *, lan: bool = False) -> socket.socket:
    """A socket on the port asked for or else, if it is free, the usual one. Raises `UsageError`."""
    host = "0.0.0.0" if lan else LOOPBACK
    if not port:
        with contextlib.suppress(OSError):
            return _bound(host, usual_port)
    try:
        return _bound(host, port or 0)
    except OSError as failure:
        raise UsageError(messages.PORT_TAKEN(port=port or 0, cause=cause_of(failure))) from None


def _bound(host: str, port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        # On Windows this option would let two programs share a port.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, sys.platform != "win32")
        listener.bind((host, port))
        listener.listen(_MOST_CONNECTIONS)
    except OSError:
        listener.close()
        raise
    return listener


def lan_address() -> str | None:
    """This machine's address on its network. Asking for a route sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe, contextlib.suppress(OSError):
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return None


def open_in_browser(address: str) -> None:
    # Some browsers only return when they are closed.
    threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()


def server_of(app: ASGIApp, language: Language, *, lan: bool = False) -> uvicorn.Server:
    """A quiet server for an app behind a `Guard`. Its `run` takes a list of one socket."""
    config = uvicorn.Config(
        Guard(app, language, lan=lan),
        log_config=None,
        log_level="error",
        access_log=False,
        server_header=False,
        proxy_headers=False,
        ws="websockets-sansio",
        ws_max_size=FORM_BYTES,
        ws_per_message_deflate=False,
        limit_concurrency=_MOST_CONNECTIONS,
        timeout_keep_alive=60,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)


class Guard:
    """Another site can reach the port through a name of its own, or through the visitor's browser. Neither gets in."""

    def __init__(self, app: ASGIApp, language: Language, *, lan: bool = False) -> None:
        self._app, self._language, self._lan = app, language, lan

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        reason = self._objection(scope)
        if scope["type"] == "websocket":
            await (WebSocketClose() if reason else self._app)(scope, receive, send)
            return

        async def send_with_safeguards(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _SAFEGUARDS.items():
                    headers.setdefault(name, value)
            await send(message)

        app = PlainTextResponse(in_language(reason, self._language), 403) if reason else self._app
        await app(scope, receive, send_with_safeguards)

    def _objection(self, scope: Scope) -> Localised | None:
        method, headers = scope.get("method"), Headers(scope=scope)
        hosts = headers.getlist("host")
        if len(hosts) != 1 or not self._is_our_name(hosts[0], scope["server"][1]):
            return messages.OTHER_HOST
        if headers.get("origin", f"http://{hosts[0]}").lower() != f"http://{hosts[0]}".lower():
            return messages.OTHER_SITE
        follows_a_link = method == "GET" and headers.get("sec-fetch-dest") == "document"
        if headers.get("sec-fetch-site", "none") not in ("none", "same-origin") and not follows_a_link:
            return messages.OTHER_SITE
        return None

    def _is_our_name(self, host: str, our_port: int) -> bool:
        try:
            address = urlsplit(f"//{host}")
            name, port = address.hostname or "", address.port or 80
        except ValueError:
            return False
        if port != our_port:
            return False
        if name in (LOOPBACK, "localhost"):
            return True
        if not self._lan:
            return False
        # No site can make an address in figures its own, as it can a name.
        with contextlib.suppress(ValueError):
            return bool(ipaddress.ip_address(name))
        return name.removesuffix(".local") == socket.gethostname().lower().removesuffix(".local")


def language_asked(request: HTTPConnection, usual: Language) -> Language:
    asked = request.query_params.get("lang")
    return next((language for language in LANGUAGES if language == asked), usual)


async def read_body(request: Request, most_bytes: int) -> bytes:
    """Raises `Refusal` as soon as it is too large."""
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most_bytes:
                raise Refusal(413, messages.TOO_LARGE)
    except ClientDisconnect:
        raise Refusal(400, messages.BAD_REQUEST) from None
    return bytes(body)


async def read_form(request: Request, most_bytes: int = FORM_BYTES) -> dict[str, str]:
    try:
        body = await read_body(request, most_bytes)
        return dict(parse_qsl(body.decode("ascii"), keep_blank_values=True, errors="strict"))
    except ValueError:
        raise Refusal(400, messages.BAD_REQUEST) from None


class RateLimit:
    """Lets each client make a burst of requests, and then so many a second."""

    _MOST_CLIENTS = 2_000

    def __init__(self, burst: int, a_second: float) -> None:
        self._burst, self._a_second = burst, a_second
        self._spent: dict[str, tuple[float, float]] = {}

    def check(self, client: str) -> None:
        """Raises `Refusal` if the client has no request left."""
        if self._owed(client) > self._burst - 1:
            raise Refusal(429, messages.TOO_FAST)

    def spend(self, client: str) -> None:
        self.check(client)
        if len(self._spent) >= self._MOST_CLIENTS:
            del self._spent[next(iter(self._spent))]
        self._spent[client] = self._owed(client) + 1, time.monotonic()

    def _owed(self, client: str) -> float:
        owed, since = self._spent.get(client, (0.0, 0.0))
        return max(owed - (time.monotonic() - since) * self._a_second, 0)
