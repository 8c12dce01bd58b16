"""The preview's addresses. It listens on the loopback address only, and no request can name a file."""

import contextlib
import json
import socket
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from pipeline.problems import InputError, Language
from pipeline.project.selection import Target
from pipeline.web.preview.live_gallery import GalleryClosed, LiveGallery
from pipeline.web.preview.view import LONGEST_SIDE
from pipeline.web.server import ICON, LOOPBACK, language_asked, listen, server_of

USUAL_PORT = 8018
_FOLDER = Path(__file__).with_name("page")
_PAGE = {
    "/": (_FOLDER / "index.html", "text/html"),
    "/page.css": (_FOLDER / "page.css", "text/css"),
    "/page.js": (_FOLDER / "page.js", "text/javascript"),
    "/lens.js": (_FOLDER / "lens.js", "text/javascript"),
    "/icon.svg": (ICON, "image/svg+xml"),
}


class Preview(NamedTuple):
    """A gallery that is being served."""

    gallery: LiveGallery
    socket: socket.socket

    @property
    def port(self) -> int:
        return int(self.socket.getsockname()[1])

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/"


@contextlib.contextmanager
def preview(
    targets: Sequence[Target], port: int | None = None, language: Language = "en", edition: str | None = None
) -> Iterator[Preview]:
    """Serves within the `with` block, where `gallery.follow()` takes in saves. With no port, a free one is found."""
    gallery = LiveGallery(targets, edition)
    if gallery.refusals:
        raise InputError(*gallery.refusals)
    with listen(port, USUAL_PORT if port is None else 0) as listener:
        # The gallery needs the main thread, so the server gets another.
        server = server_of(_app(gallery, language), language)
        serving = threading.Thread(target=server.run, args=([listener],), daemon=True)
        serving.start()
        try:
            yield Preview(gallery, listener)
        finally:
            gallery.close()
            server.should_exit = True
            serving.join()


def _app(gallery: LiveGallery, usual_language: Language) -> Starlette:
    async def page(request: Request) -> Response:
        file, kind = _PAGE[request.url.path]
        return Response(file.read_bytes(), media_type=kind)

    def state(request: Request) -> Response:
        language = language_asked(request, usual_language)
        # A file's name may hold bytes that are no text, which only JSON's escapes can carry.
        return Response(json.dumps(gallery.state(_number(request, "after"), language)), media_type="application/json")

    def faces(request: Request) -> Response:
        return JSONResponse(gallery.faces(request.query_params.get("card", "")))

    def picture(request: Request) -> Response:
        card, key = (request.query_params.get(name, "") for name in ("card", "key"))
        png = gallery.picture(card, key, _number(request, "face"), min(_number(request, "width"), LONGEST_SIDE))
        if png is None:
            return Response(status_code=404)
        return Response(png, media_type="image/png", headers={"Cache-Control": "private, max-age=3600, immutable"})

    routes = [Route(path, page) for path in _PAGE]
    routes += [Route("/state", state), Route("/faces", faces), Route("/picture", picture)]
    return Starlette(routes=routes, exception_handlers={GalleryClosed: lambda *_: Response(status_code=503)})


def _number(request: Request, name: str) -> int:
    text = request.query_params.get(name, "")
    return int(text) if text.isdecimal() and len(text) < 20 else 0
