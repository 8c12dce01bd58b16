"""What a room keeps beside its log, so that the same command finds the same addresses and seats after a crash."""

import contextlib
import copy
import hmac
import json
import os
import secrets
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from pipeline.files.atomic import Destination
from pipeline.files.schema import Schema
from pipeline.files.text import read_bytes
from pipeline.problems import InputError
from pipeline.referee import players
from pipeline.referee.moves import RefusedMove
from pipeline.referee.play.saving import copy_of_damaged, dated_name, numbered_paths

SUFFIX = ".room"
TIMERS = (0, 15, 30, 60)
_FORMAT = 1
_CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
"""No vowel, so that a code is never a word."""
_CODE_LENGTH = 5


def new_secret() -> str:
    return secrets.token_urlsafe(18)


def is_same_secret(ours: str, given: str) -> bool:
    return hmac.compare_digest(ours.encode(), given.encode(errors="replace"))


def _new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


@dataclass
class Seat:
    """A player. With no `secret`, no phone has the seat, and the host answers for it."""

    name: str
    character: str = ""
    secret: str = ""
    early_moment: str = ""
    early_move: list[str] = field(default_factory=list)
    """A reply that has been received, and waits for its turn."""

    def forget_early_reply(self) -> None:
        self.early_moment, self.early_move = "", []


@dataclass
class SheetRecord:
    """A sheet that is being filled in: who played, what each form holds, and the file as it was last written."""

    path: str
    players: list[str]
    level: int
    options: dict[str, str]
    typed: dict[str, dict[str, str]] = field(default_factory=dict)
    written: str = ""


@dataclass
class RoomRecord:
    """`request` tells which command began it. `undos` makes a tap sent before an undo worthless after it."""

    request: str
    seats: list[Seat] = field(default_factory=list)
    secret: str = field(default_factory=new_secret)
    code: str = field(default_factory=_new_code)
    port: int = 0
    level: int | None = None
    is_hosted: bool = True
    host_plays: str = ""
    timer: int = 0
    undos: int = 0
    sheet: SheetRecord | None = None
    earlier_logs: list[str] = field(default_factory=list)
    """The names of the logs, in the same folder, that “Play again” has left behind."""
    format: int = _FORMAT


def _object(**properties: object) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "additionalProperties": False}


_TEXT, _INTEGER = {"type": "string"}, {"type": "integer"}
_TEXTS = {"type": "array", "items": _TEXT}
_TEXT_BY_NAME = {"type": "object", "additionalProperties": _TEXT}
_SECRET = {"type": "string", "pattern": "^[A-Za-z0-9_-]*$"}
_SEAT = _object(name=_TEXT, character=_TEXT, secret=_SECRET, early_moment=_TEXT, early_move=_TEXTS)
_SHEET = _object(
    path=_TEXT,
    players=_TEXTS,
    level=_INTEGER,
    options=_TEXT_BY_NAME,
    typed={"type": "object", "additionalProperties": _TEXT_BY_NAME},
    written=_TEXT,
)
_SCHEMA = Schema(
    _object(
        request=_TEXT,
        seats={"type": "array", "items": _SEAT},
        secret={**_SECRET, "minLength": 1},
        code={"type": "string", "pattern": "^[A-Z0-9]+$"},
        port={**_INTEGER, "minimum": 0, "maximum": 65535},
        level={"type": ["integer", "null"]},
        is_hosted={"type": "boolean"},
        host_plays=_TEXT,
        timer={**_INTEGER, "enum": TIMERS},
        undos=_INTEGER,
        sheet={**_SHEET, "type": ["object", "null"]},
        earlier_logs=_TEXTS,
        format={"const": _FORMAT},
    ),
    ours=True,
)


def new_log(folder: Path, game: str) -> Path:
    """A name that no log has, and no room that is still in its lobby."""
    return next(log for log in numbered_paths(folder / f"{dated_name(game)}.log") if not is_taken(log))


def is_taken(log: Path) -> bool:
    """Whether there is such a log, or a room that will write it."""
    return os.path.lexists(log) or os.path.lexists(RecordFile(log).path)


class RecordFile:
    """A record on the disk. If another server has written it since, this one stops writing."""

    def __init__(self, log: Path) -> None:
        self.path = log.with_name(log.name + SUFFIX)
        self._data: bytes | None = None

    def read(self) -> RoomRecord | None:
        """None if there is none, or it is damaged: the log alone is enough to play on."""
        try:
            self._data = read_bytes(self.path)
            return _record_in(self._data)
        except (InputError, RefusedMove, ValueError, TypeError, KeyError, RecursionError):
            return None

    def keep_a_copy(self) -> Path | None:
        """Of what `read` found, before it is written over. None if it found nothing."""
        if self._data is None:
            return None
        return copy_of_damaged(self.path, self._data)

    def write(self, record: RoomRecord) -> None:
        """Raises `InputError`."""
        data = json.dumps(asdict(record), ensure_ascii=False).encode()
        if data == self._data:
            return
        Destination.edit(self.path, self._data).write(data)
        if self._data is None:
            with contextlib.suppress(OSError):
                self.path.chmod(0o600)
        self._data = data

    def remove(self) -> None:
        with contextlib.suppress(OSError):
            self.path.unlink()


def _record_in(data: bytes) -> RoomRecord | None:
    """Someone may have edited it. Raises `RefusedMove` for names that cannot be, and others for what is no record."""
    # A schema takes 8017.0 for an integer, which a socket does not.
    values = json.loads(data, parse_float=str)
    if not _SCHEMA.accepts(values):
        return None
    seats = values["seats"] = [Seat(**seat) for seat in values["seats"]]
    values["sheet"] = SheetRecord(**values["sheet"]) if values.get("sheet") else None
    players.check_stored_names([seat.name for seat in seats], range(len(seats) + 1))
    if any(seat.early_moment and not seat.early_move for seat in seats):
        return None
    return RoomRecord(**values)


class SavedRecord:
    """The record of a room that is open, and its file. Whatever cannot be written raises `InputError`."""

    def __init__(self, record: RoomRecord, file: RecordFile) -> None:
        self.record, self._file = record, file

    def save(self) -> None:
        self._file.write(self.record)

    @contextlib.contextmanager
    def changing(self) -> Iterator[RoomRecord]:
        """What is changed within is written, or else taken back."""
        earlier = replace(self.record, seats=list(map(copy.copy, self.record.seats)))
        try:
            yield self.record
            self.save()
        except Exception:
            self.record = earlier
            raise

    def move_to(self, log: Path, record: RoomRecord) -> None:
        """Goes on with this record, beside another log."""
        file = RecordFile(log)
        file.write(record)
        self._file.remove()
        self.record, self._file = record, file
