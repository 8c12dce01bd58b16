"""Makes the README's pictures from the real output."""

import contextlib
import io
import random
import tempfile
import threading
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, ImageFilter, ImageOps

import pipeline
from pipeline.games.place.state import Phase
from pipeline.project.editing.new_project import start_project
from pipeline.project.play.playing import LiveGames, SetupRequest
from pipeline.referee.stage import Role, Viewer
from pipeline.web import server
from pipeline.web.night.app import Night
from pipeline.web.night.opening import open_room
from tests.browser import chromium, until

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
SIZE = (1600, 760)
NIGHT_SEED = 3
# Each picture is a table top and the faces laid on it: (piece, page of its press file, centre, width, angle).
TABLES = {
    "place": ("#e9e4f5", [
        ("board", 0, (470, 380), 860, 2),
        ("compet", 1, (1130, 170), 400, 5),
        ("defi", 1, (1440, 250), 230, -9),
        ("compet", 92, (1090, 520), 520, -3),
        ("qualifs", 0, (760, 610), 180, 8),
        ("defi", 92, (1440, 530), 270, -4),
    ]),
    "journee": ("#fdf0d5", [
        ("rules", 0, (260, 380), 440, 3),
        *(("cards", 2 * part, (640 + 240 * part, 200), 240, 0) for part in range(3)),
        *(("cards", 186 + 2 * part, (640 + 240 * part, 560), 240, 0) for part in range(3)),
        ("cards", 91, (1410, 210), 230, -7),
        ("cards", 210, (1420, 550), 230, 6),
    ]),
    "le18": ("#e3ecd9", [
        ("board", 0, (400, 380), 710, 0),
        ("rules", 0, (1400, 270), 320, -4),
        ("cards", 1, (900, 220), 220, 7),
        ("cards", 0, (1100, 230), 230, -3),
        ("parcel-form", 0, (1390, 620), 330, 5),
        ("money", 0, (950, 520), 300, 6),
        ("cards", 96, (1110, 570), 230, -6),
    ]),
    "starter": ("#f4e6d0", [
        ("rules", 0, (265, 380), 450, 3),
        ("fruits", 0, (665, 200), 250, 2),
        ("fruits", 32, (925, 195), 250, -1),
        ("fruits", 36, (1185, 197), 250, 1),
        ("fruits", 68, (1447, 202), 250, -3),
        ("recipes", 1, (665, 562), 250, 4),
        ("recipes", 2, (925, 565), 250, 1),
        ("recipes", 8, (1185, 563), 250, -2),
        ("fruits", 1, (1447, 565), 250, -4),
    ]),
}  # fmt: skip


def face(path, index, width):
    with pypdfium2.PdfDocument(path) as document:
        page = document[index]
        left, _, right, _ = page.get_trimbox()
        return page.render(scale=2 * width / (right - left), crop=(left,) * 4).to_pil().convert("RGBA")


def lay(table, picture, centre, angle):
    """Puts a face, rendered at twice its size, on the table with its shadow."""
    corners = Image.new("L", picture.size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *picture.size), 16, fill=255)
    picture.putalpha(corners)
    turned = picture.rotate(angle, Image.Resampling.BICUBIC, expand=True).reduce(2)
    corner = (centre[0] - turned.width // 2, centre[1] - turned.height // 2)
    shadow = Image.new("L", table.size)
    shadow.paste(90, (corner[0] + 3, corner[1] + 6), turned)
    table.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(7)))
    table.paste(turned, corner, turned)


def quiz_under_way():
    """A room at a Carré of the Compet', which some have answered, and a player who has not."""
    room, _ = open_room(LiveGames("place"), SetupRequest(seed=NIGHT_SEED), None, [])
    for name in ("Zoé", "Ana", "Bob", "Léo", "Mamie"):
        room.join(name)
    room.start()
    session, rng = room.session, random.Random(NIGHT_SEED)
    while session.state.match.step.number < 5:
        if session.state.match.step.phase is Phase.MODE:
            session.play(rng.choice(["duo", "carre", "cash"]))
        else:
            session.play(rng.choice(["right", "right", "wrong"]))
    room, _ = open_room(room.live_games, SetupRequest(seed=NIGHT_SEED), None, [])
    for name in ("Ana", "Mamie"):
        viewer = Viewer(Role.PLAYER, name)
        room.tap(viewer, room.offers(viewer)[0].id, 0)
    return room, room.seats.named("Léo")


def device(browser, address, size):
    """A page in a dark frame."""
    metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": 2, "mobile": size[0] < size[1]}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
    browser.get(address)
    until(browser, "document.fonts.status === 'loaded' && !document.getAnimations().length")
    page = Image.open(io.BytesIO(browser.get_screenshot_as_png()))
    return ImageOps.expand(page.convert("RGBA"), 24, "#111")


def game_night():
    """The television beside a phone."""
    room, seat = quiz_under_way()
    table = Image.new("RGB", SIZE, TABLES["place"][0])
    with server.listen(None, 0) as listener, chromium() as browser:
        night = Night(room, "http://192.168.1.20:8017", "fr", is_on_lan=True)
        web = server.server_of(night.app, "fr")
        serving = threading.Thread(target=web.run, args=([listener],), daemon=True)
        serving.start()
        here = f"http://{server.LOOPBACK}:{listener.getsockname()[1]}"
        lay(table, device(browser, here + night.addresses["screen"], (1152, 648)), (615, 378), 0)
        phone = device(browser, f"{here}/player/{seat.secret}", (360, 740))
        lay(table, ImageOps.scale(phone, 0.86), (1405, 378), -3)
        web.should_exit = True
        serving.join()
    table.save(IMAGES / "night.jpg", quality=88, optimize=True)


def main():
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        start_project(Path(folder, "starter"))
        out = Path(folder, "out")
        for game, (colour, faces) in TABLES.items():
            pieces = sorted({piece for piece, *_ in faces})
            with contextlib.chdir("starter"):
                built = pipeline.build(game, out=out, only=pieces, profile="press")
            if not built.valid:
                raise SystemExit(built.as_json())
            table = Image.new("RGB", SIZE, colour)
            for piece, index, centre, width, angle in faces:
                lay(table, face(Path(out, game, f"{piece}.pdf"), index, width), centre, angle)
            table.save(IMAGES / f"{game}.jpg", quality=88, optimize=True)
        game_night()


if __name__ == "__main__":
    main()
