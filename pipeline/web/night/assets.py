"""The files that pages need: our script and styles, the fonts, and the game's art. No other can be named."""

from pathlib import Path

from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from pipeline.layout.scene.fonts import packaged_path
from pipeline.project.workspace import Workspace
from pipeline.web.night import messages
from pipeline.web.night.room import Room
from pipeline.web.server import ICON, Refusal

_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".ttf": "font/ttf",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".webp": "image/webp",
}
_PICTURES = (".svg", ".png", ".jpg", ".webp")
_HEADERS = {"Cache-Control": "private, max-age=600", "Content-Security-Policy": "sandbox; default-src 'none'"}


class Assets:
    """A list made once, so that a request is only ever looked up in it."""

    def __init__(self, room: Room) -> None:
        self._files = {path.name: path for path in (Path(__file__).parent / "static").iterdir()}
        self._files |= {
            "icon.svg": ICON,
            "sans.ttf": packaged_path(),
            "sans-bold.ttf": packaged_path(weight="bold"),
            "round.ttf": packaged_path("round"),
            "poster.ttf": packaged_path("poster"),
        }
        if room.outline.pages:
            self._files["scene.css"] = room.outline.pages / "scene.css"
        for folder in reversed(Workspace.find().template_folders):
            self._files |= _art(folder, room.live_games.game.name)
        self.routes = [Route("/assets/{name:path}", self._file)]

    async def _file(self, request: Request) -> Response:
        path = self._files.get(request.path_params["name"])
        if path is None or not path.is_file():
            raise Refusal(404, messages.NO_SUCH_PAGE)
        return FileResponse(path, headers=_HEADERS, media_type=_TYPES[path.suffix])


def _art(templates: Path, game: str) -> dict[str, Path]:
    """By their names in templates. A link that leads out of the folder is left out."""
    pictures = (path for path in (templates / game / "art").rglob("*") if path.suffix in _PICTURES)
    inside = (path for path in pictures if path.resolve().is_relative_to(templates.resolve()))
    return {path.relative_to(templates).as_posix(): path for path in inside}
