"""The pictures that a scan leaves beside its sheet file: crops of what it could not read, and annotated copies."""

import contextlib
import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from PIL.PngImagePlugin import PngInfo

from pipeline.files import inputs
from pipeline.files.messages import UNWRITABLE, cause_of
from pipeline.files.spelling import words
from pipeline.layout.scene.fonts import packaged_font
from pipeline.problems import InputError, Position
from pipeline.referee.play.saving import numbered_paths
from pipeline.referee.scan import messages
from pipeline.referee.scan.clerk import Annotation, Clerk
from pipeline.referee.scan.filled import Filled, around
from pipeline.referee.scan.prompts import CropReply

STAMP = "Made by tablee referee scan"
"""A comment at the head of each picture, which tells it from anything that a person put there."""

_READ, _OPEN = "#0b5fd0", "#d96a00"
_COLOURS = {"good": "#11772d", "bad": "#c4161c", "doubt": _OPEN}
_HEADER_HEIGHT = 15
_LONGEST_LABEL = 60
_LONGEST_STEM = 60


@dataclass
class ScanFolder:
    """The folder for these pictures. It remembers the files that it has named, to remove any older ones."""

    path: Path
    _files: dict[str, Path] = field(default_factory=dict)

    @classmethod
    def beside(cls, out: Path, force: bool) -> "ScanFolder":
        """An earlier scan's pictures are only written over when its sheet file is."""
        path = out.with_name(f"{out.stem}-scan")
        number = 1
        while os.path.lexists(path) and not (force and os.path.isdir(path)):  # noqa: PTH112
            number += 1
            path = out.with_name(f"{out.stem}-scan-{number}")
        return cls(path)

    def file(self, name: str, suffix: str) -> Path:
        """A file name that any system takes, whatever a player or a field is called. No two names share one."""
        if name + suffix not in self._files:
            stem = "-".join(words(name)).encode("ascii", "ignore").decode()[:_LONGEST_STEM].strip("-")
            paths = numbered_paths(self.path / (stem + suffix))
            self._files[name + suffix] = next(path for path in paths if path not in self._files.values())
        return self._files[name + suffix]

    def save(self, name: str, crop: Image.Image) -> Path:
        """Without waiting for the disk: a ledger has dozens of crops, and the photo can always give them again."""
        path = self.file(name, ".png")
        notes = PngInfo()
        notes.add_text("Comment", STAMP)
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            path.unlink(missing_ok=True)
            crop.save(path, compress_level=1, pnginfo=notes)
        except OSError as failure:
            raise InputError(UNWRITABLE.at(Position(str(self.path)), cause=cause_of(failure))) from None
        return path

    def remove_leftovers(self) -> None:
        """What an earlier scan made and this one did not: an old copy would show a player the wrong points."""
        with contextlib.suppress(OSError):
            others = set(self.path.iterdir()) - set(self._files.values())
            for path in others - set(inputs.among(others)):
                if path.name[0].isdecimal() and is_stamped(path):
                    path.unlink()


def is_stamped(path: Path) -> bool:
    with contextlib.suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return STAMP.encode() in file.read(128)
    return False


def annotated(sheet: Filled, clerk: Clerk, notes: Sequence[Annotation]) -> bytes:
    """A JPEG copy of a sheet that shows what was read and what it earned, for its player to check."""
    scale = sheet.scale
    paper = sheet.picture().convert("RGB")
    pen = ImageDraw.Draw(paper)
    replies = {name: reply for (own, name), reply in clerk.answers.items() if own is sheet}
    for name in dict.fromkeys([*sheet.readings, *replies]):
        reading = sheet[name]
        if name in replies:
            _show_reply(pen, sheet, name, replies[name])
        elif reading.value:
            _show_reply(pen, sheet, name, CropReply(reading.value, unread="?" if reading.doubt else ""))
    for note in notes:
        if boxes := sheet.boxes(note.field):
            _, top, right, bottom = sheet.pixels(around([box.rect for box in boxes]))
            colour = _COLOURS.get(note.tone, _READ)
            if boxes[0].kind == "text":
                _label(pen, (right - scale, bottom), clerk.say(note.words), colour, scale, "rm")
            else:
                _label(pen, (right + 1.5 * scale, top - 0.3 * scale), clerk.say(note.words), colour, scale, "lm")
    copy = Image.new("RGB", (paper.width, paper.height + round(_HEADER_HEIGHT * scale)), "white")
    copy.paste(paper, (0, round(_HEADER_HEIGHT * scale)))
    pen = ImageDraw.Draw(copy)
    headline = " · ".join(clerk.say(note.words) for note in notes if not note.field) or clerk.players.get(sheet, "")
    pen.text((4 * scale, 1.5 * scale), _one_line(headline, 120), "black", _font(round(5.5 * scale)))
    legend = clerk.say(messages.LEGEND(file=Path(sheet.file).name))
    pen.text((4 * scale, 9.5 * scale), _one_line(legend, 160), "#444", _font(round(3 * scale)))
    file = BytesIO()
    copy.save(file, "JPEG", quality=82, comment=STAMP)
    return file.getvalue()


def _show_reply(pen: ImageDraw.ImageDraw, sheet: Filled, name: str, reply: CropReply) -> None:
    boxes = sheet.boxes(name)
    width = round(0.5 * sheet.scale)
    if boxes and reply.unread:
        pen.rectangle(sheet.pixels(around([box.rect for box in boxes]).grown(0.9)), outline=_OPEN, width=width)
    if not reply.text:
        return
    for box in boxes:
        if box.kind == "text":
            left, top, _, _ = sheet.pixels(box.rect)
            _label(pen, (left + sheet.scale, top), reply.text, _READ, sheet.scale, "lm")
        elif box.kind == "check" or box.value == reply.text:
            pen.rounded_rectangle(sheet.pixels(box.rect.grown(0.9)), sheet.scale, outline=_READ, width=width)


def _label(
    pen: ImageDraw.ImageDraw, at: tuple[float, float], text: str, colour: str, scale: float, anchor: str
) -> None:
    font = _font(round(3 * scale))
    text = _one_line(text, _LONGEST_LABEL)
    left, _, right, _ = pen.textbbox(at, text, font, anchor)
    shift = min(pen.im.size[0] - scale - right, 0)
    ground = (left + shift - 0.7 * scale, at[1] - 1.8 * scale, right + shift + 0.7 * scale, at[1] + 1.8 * scale)
    pen.rounded_rectangle(ground, scale, colour)
    pen.text((at[0] + shift, at[1]), text, "white", font, anchor)


def _one_line(text: str, longest: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= longest else text[: longest - 1] + "…"


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(packaged_font(weight="semibold").path, size)
