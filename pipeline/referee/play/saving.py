"""A game's files on disk: its log, which only grows, and the sheets beside it."""

import contextlib
import os
import time
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from pipeline.files import limits
from pipeline.files.atomic import Destination, write_atomically
from pipeline.files.locking import locked
from pipeline.files.messages import cause_of
from pipeline.files.text import read_bytes
from pipeline.files.yaml_write import dump
from pipeline.problems import InputError, Position
from pipeline.referee.play import messages
from pipeline.referee.play.log import MOST_LINES


class LogFile:
    """A log that is known to hold `data`. It never grows past what can be read back."""

    def __init__(self, path: Path, data: bytes) -> None:
        self.path = path
        self._data = data

    @classmethod
    def written(cls, destination: Destination, data: bytes) -> "LogFile":
        destination.write(data)
        path = destination.path
        # The file's name survives a power cut only once its folder is flushed too. Windows cannot, and need not.
        with contextlib.suppress(OSError):
            folder = os.open(path.resolve().parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)
        return cls(path, data)

    def append(self, text: str) -> None:
        """Returns once the text is on the disk. Otherwise raises `InputError`, with the log as it was."""
        data, here = text.encode(), Position(str(self.path))
        whole = self._data + data
        if whole.count(b"\n") > MOST_LINES or len(whole) > limits.FILE_BYTES:
            raise InputError(messages.LOG_FULL.at(here))
        try:
            with locked([self.path.resolve().parent]), self.path.open("r+b", buffering=0) as file:
                if file.read() != self._data:
                    raise InputError(messages.LOG_CHANGED.at(here))
                try:
                    done = 0
                    while done < len(data):
                        done += file.write(data[done:])
                    os.fsync(file.fileno())
                except OSError:
                    file.truncate(len(self._data))
                    raise
        except OSError as failure:
            raise InputError(messages.MOVE_NOT_SAVED.at(here, cause=cause_of(failure))) from None
        self._data = whole


class _SavedSheet(NamedTuple):
    path: Path
    data: bytes
    ours: bool
    """It was written here, and not found already on the disk."""


class SheetFiles:
    """The sheets of a log's finished games. Only a sheet written here, and untouched since, is ever replaced."""

    def __init__(self, log: Path) -> None:
        self._log = log
        self._saved: list[_SavedSheet] = []

    @property
    def paths(self) -> list[Path]:
        return [saved.path for saved in self._saved]

    def match(self, sheets: Sequence[Mapping[str, object]], *, numbered: bool) -> None:
        """Writes the sheets that are new, and takes back those that an undo or a correction has made untrue."""
        while self._saved and not self._latest_stands(sheets):
            path, data, ours = self._saved.pop()
            if ours and _holds(path, data):
                with contextlib.suppress(OSError):
                    path.unlink()
        for number, sheet in enumerate(sheets[len(self._saved) :], len(self._saved) + 1):
            data = dump(sheet).encode()
            stem = f"{self._log.stem}-game-{number}" if numbered else self._log.stem
            path = free_path(self._log.with_name(f"{stem}.yaml"), data)
            ours = not os.path.lexists(path)
            if ours:
                write_atomically(path, data, overwrite=False)
            self._saved.append(_SavedSheet(path, data, ours))

    def _latest_stands(self, sheets: Sequence[Mapping[str, object]]) -> bool:
        number = len(self._saved)
        return number <= len(sheets) and dump(sheets[number - 1]).encode() == self._saved[-1].data


def dated_name(game: str) -> str:
    """How the names of a game's files begin, so that they sort by date."""
    return f"{game}-{time.strftime('%Y-%m-%d-%Hh%M')}"


def copy_of_damaged(path: Path, data: bytes) -> Path:
    """Keeps a file's bytes beside it, once, before it is mended or written over."""
    copy = free_path(path.with_name(f"{path.name}.damaged"), data)
    if not copy.exists():
        write_atomically(copy, data, overwrite=False)
    return copy


def numbered_paths(path: Path) -> Iterator[Path]:
    """`NAME`, `NAME-2`, `NAME-3`, and so on for ever."""
    yield path
    for number in count(2):
        yield path.with_stem(f"{path.stem}-{number}")


def free_path(path: Path, data: bytes | None = None) -> Path:
    """The first of its `numbered_paths` that is free, or that already holds these bytes."""
    names = numbered_paths(path)
    return next(name for name in names if not os.path.lexists(name) or (data is not None and _holds(name, data)))


def _holds(path: Path, data: bytes) -> bool:
    try:
        return read_bytes(path) == data
    except InputError:
        return False
