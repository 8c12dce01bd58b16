"""Paper sheets that the host photographs, and confirms on one page."""

import base64
import tempfile
from collections.abc import Mapping, Sequence
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from pipeline.files.atomic import write_atomically
from pipeline.problems import InputError, Language, Localised, Problem
from pipeline.project.selection import Target
from pipeline.project.sheets.scanning import Scanned, scan
from pipeline.project.sheets.scoring import Scored
from pipeline.referee.moves import CONTROL, IllegalMove
from pipeline.referee.play.saving import free_path
from pipeline.referee.scan.prompts import CropBatch, CropQuestion, CropReply, Replies
from pipeline.web.night import messages

PHOTO_BYTES = 30_000_000
MOST_PHOTOS = 80
_SUFFIXES = {b"\xff\xd8\xff": ".jpg", b"\x89PNG": ".png", b"%PDF": ".pdf", b"RIFF": ".webp"}


class Crop(NamedTuple):
    """A question on the page, under the title of its prompt. `picture` is a `data:` address."""

    title: Localised
    question: CropQuestion
    picture: str


class PhotoSession:
    """A terminal asks one prompt after another. To ask them all at once, a first reading takes every proposal as true.

    That reading is thrown away. The sheet is written by the next, from nothing but what the host has confirmed.
    """

    def __init__(self, sheet: Path, decks: Sequence[Target], language: Language) -> None:
        self.sheet = sheet
        self.files: list[Path] = []
        self.crops: list[Crop] = []
        self.problems: Sequence[Problem] = ()
        self.scored: Scored | None = None
        self.is_reading = False
        self.readings = 0
        self._decks, self._language = decks, language
        self._given: dict[str, list[str]] = {}
        self._replies: dict[tuple[str, str], CropReply | None] = {}

    def add(self, data: bytes) -> None:
        """Kept beside the sheet, under a name of ours."""
        self._check_idle()
        suffix = _suffix_of(data)
        if not suffix:
            raise IllegalMove(messages.NOT_A_PHOTO)
        if len(self.files) >= MOST_PHOTOS:
            raise IllegalMove(messages.TOO_MANY_PHOTOS(limit=MOST_PHOTOS))
        path = free_path(self.sheet.with_name(f"{self.sheet.stem}-photos") / f"photo{suffix}", data)
        if not path.exists():
            write_atomically(path, data, overwrite=False)
        if path not in self.files:
            self.files.append(path)

    def begin(self, given: Mapping[str, str]) -> None:
        """Call `read` next. `given` has the scan's options, such as the card."""
        self._check_idle()
        if not self.files:
            raise IllegalMove(messages.NO_PHOTO_YET)
        self._given = {name: [each.strip() for each in text.split(",")] for name, text in given.items() if text.strip()}
        self._replies, self.is_reading = {}, True

    def confirm(self, form: Mapping[str, str]) -> None:
        """Takes the page's replies. Call `read` next."""
        self._check_idle()
        if form.get("reading") != str(self.readings) or not self.crops:
            raise IllegalMove(messages.TOO_LATE)
        replies = {_key(crop.question): _reply(crop.question, form, index) for index, crop in enumerate(self.crops)}
        self._replies |= replies
        self.is_reading = True

    def read(self) -> None:
        """Takes seconds, so it is for another thread."""
        try:
            crops: list[Crop] = []
            if not self._replies:
                with tempfile.TemporaryDirectory() as folder:
                    scanned = self._scan(Path(folder, self.sheet.name), crops, is_trial=True)
            if not crops:
                scanned = self._scan(self.sheet, crops, is_trial=False)
                self.scored = scanned.scored or self.scored
            # The sheet's own problems are shown with its result.
            of_the_sheet = scanned.scored.problems if scanned.scored else ()
            self.crops = crops
            self.problems = [problem for problem in scanned.problems if problem not in of_the_sheet]
        except InputError as failure:
            self.problems = failure.problems
        finally:
            self.readings += 1
            self.is_reading = False

    def _scan(self, out: Path, crops: list[Crop], *, is_trial: bool) -> Scanned:
        def person(prompt: CropBatch) -> Replies:
            if is_trial:
                # An answer is better judged once its card is known, which may take a second page.
                shown = [question for question in prompt.questions if question.expected or not question.judged]
            else:
                shown = [question for question in prompt.questions if _key(question) not in self._replies]
            crops.extend(Crop(prompt.title, question, _as_address(question)) for question in shown)
            return [each.if_accepted if is_trial else self._replies.get(_key(each)) for each in prompt.questions]

        return scan(
            *self.files,
            out=out,
            decks=self._decks,
            given=self._given,
            person=person,
            language=self._language,
            force=self.scored is not None,
        )

    def _check_idle(self) -> None:
        if self.is_reading:
            raise IllegalMove(messages.STILL_READING)


def _suffix_of(data: bytes) -> str:
    """By a file's first bytes; empty unless it is a photo or a PDF."""
    if data[4:8] == b"ftyp":
        return ".heic"
    return next((suffix for start, suffix in _SUFFIXES.items() if data.startswith(start)), "")


def _key(question: CropQuestion) -> tuple[str, str]:
    """A verdict holds only for the answer that was expected when it was given."""
    return question.file.stem if question.file else "", question.expected if question.judged else ""


def _reply(question: CropQuestion, form: Mapping[str, str], index: int) -> CropReply | None:
    """None leaves the point open."""
    verdict, text = form.get(f"verdict-{index}", ""), form.get(f"text-{index}", "").strip()
    if question.judged and verdict in ("right", "wrong"):
        return CropReply(question.expected, right=True) if verdict == "right" else CropReply(right=False)
    if verdict == "empty":
        return CropReply()
    if not text:
        return None
    if CONTROL.search(text) or not question.accepts(text) or (question.choices and text not in question.choices):
        raise IllegalMove(messages.NOT_A_READING(about=question.about, text=text, wanted=question.wanted))
    return CropReply(text)


def _as_address(question: CropQuestion) -> str:
    file = BytesIO()
    question.crop.convert("RGB").save(file, "JPEG", quality=75)
    return "data:image/jpeg;base64," + base64.b64encode(file.getvalue()).decode()
