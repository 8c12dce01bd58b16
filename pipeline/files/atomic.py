"""Writing files so that nothing is lost: not to a power cut, nor to another command, nor to a slip in a file's name.

Each is first written to a hidden draft beside it. The drafts are renamed under a lock, once it is sure that no file
has changed since the command looked at it, and that none is one of its inputs.
"""

import contextlib
import hashlib
import os
import re
import shutil
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from types import TracebackType

from pipeline.files import inputs, messages
from pipeline.files.locking import locked
from pipeline.problems import InputError, Position

_DRAFT_NAME = re.compile(r"\..*\.tablee-(?P<process>\d{1,9})-\d+\.part", re.S)
_NAME_KEPT = 50
"""Characters, which may take four bytes each of the 255 that a name can have."""
_SECONDS_UNTIL_STALE = 6 * 3600
_numbers = count()


@dataclass(frozen=True, slots=True)
class Destination:
    """A file to be written, as it was when the command looked at it. If it changes meanwhile, it is not written."""

    path: Path
    digest: bytes | None
    """None if there was no file."""
    is_edit: bool = False
    """The command is there to change this file. Any other that it reads is never written."""

    @classmethod
    def claim(cls, path: Path, *, overwrite: bool) -> "Destination":
        """An output. An existing file is an `InputError` unless `overwrite` is set."""
        if not overwrite and os.path.lexists(path):
            _refuse_inputs([path])
            raise InputError(messages.FILE_EXISTS.at(Position(str(path))))
        return cls(path, _digest_of_file(path))

    @classmethod
    def edit(cls, path: Path, read: bytes | None) -> "Destination":
        """A file to be changed, with the bytes that were read from it, if it exists."""
        return cls(path, None if read is None else hashlib.sha256(read).digest(), is_edit=True)

    def write(self, data: bytes) -> None:
        with Transaction() as transaction:
            transaction.write_to(self, data)


class Transaction:
    """Files that take their places together when the `with` block ends well, and not at all otherwise."""

    def __init__(self) -> None:
        self._drafts: dict[Path, Path] = {}
        self._destinations: dict[Path, Destination] = {}
        self._folders: set[Path] = set()

    def write(self, path: Path, data: bytes) -> None:
        """Over whatever is there now."""
        self.write_to(Destination.claim(path, overwrite=True), data)

    def write_to(self, destination: Destination, data: bytes) -> None:
        path = destination.path
        with _as_input_error(path):
            # Through a link, it is the file linked to that the user means.
            target = Path(os.path.realpath(path))
            if target.is_dir():
                raise InputError(messages.NOT_A_FILE.at(Position(str(path))))
            if path.exists() and not path.is_file():
                raise InputError(messages.UNWRITABLE.at(Position(str(path)), cause=messages.SPECIAL_FILE))
            if target.parent not in self._folders:
                target.parent.mkdir(parents=True, exist_ok=True)
                _remove_stale_drafts(target.parent)
                self._folders.add(target.parent)
            self._destinations.setdefault(target, destination)
            draft = self._drafts.setdefault(target, _draft_for(target))
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)

    def __enter__(self) -> "Transaction":
        return self

    def __exit__(self, kind: object, failure: BaseException | None, trace: TracebackType | None) -> None:
        try:
            if failure is None:
                self._commit()
        finally:
            for draft in self._drafts.values():
                with contextlib.suppress(OSError):
                    draft.unlink()

    def _commit(self) -> None:
        _refuse_inputs([each.path for each in self._destinations.values() if not each.is_edit])
        with locked(self._folders):
            for target, destination in self._destinations.items():
                found = _digest_of_file(target)
                # Another command may have written the very same bytes, and then nothing is lost.
                if found != destination.digest and found != _digest_of_file(self._drafts[target]):
                    raise ChangedMeanwhile(messages.FILE_CHANGED.at(Position(str(destination.path))))
            for target, draft in self._drafts.items():
                with _as_input_error(target):
                    draft.replace(target)


class ChangedMeanwhile(InputError):
    """Nothing was written, since someone else's change would have been lost."""


def write_atomically(path: Path, data: bytes, *, overwrite: bool) -> None:
    """Writes one file whole or not at all. An existing one is an `InputError` unless `overwrite` is set."""
    Destination.claim(path, overwrite=overwrite).write(data)


def holds(path: Path, data: bytes) -> bool:
    """Whether a file is there, with just these bytes."""
    with contextlib.suppress(OSError):
        return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data
    return False


def remove_if_empty(folders: Iterable[Path]) -> None:
    """The deepest first, so that one that holds only empty ones goes too."""
    for folder in sorted(folders, key=lambda folder: -len(folder.parts)):
        with contextlib.suppress(OSError):
            folder.rmdir()


def _refuse_inputs(paths: Sequence[Path]) -> None:
    if read := inputs.among(paths):
        raise InputError(messages.OUTPUT_IS_INPUT.at(Position(str(read[0]))))


def _digest_of_file(path: Path) -> bytes | None:
    """By content, since dates are coarse on some disks and are changed for nothing by others."""
    with contextlib.suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").digest()
    return None


@contextlib.contextmanager
def _as_input_error(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as failure:
        raise InputError(messages.UNWRITABLE.at(Position(str(path)), cause=messages.cause_of(failure))) from None


def _draft_for(target: Path) -> Path:
    return target.with_name(f".{target.name[:_NAME_KEPT]}.tablee-{os.getpid()}-{next(_numbers)}.part")


def _remove_stale_drafts(folder: Path) -> None:
    """Removes what killed processes have left. Age settles it where we cannot ask, or a pid has been reused."""
    with contextlib.suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if match := _DRAFT_NAME.fullmatch(entry.name):
                with contextlib.suppress(OSError):
                    age = time.time() - entry.stat(follow_symlinks=False).st_mtime
                    if age > _SECONDS_UNTIL_STALE or _is_gone(int(match["process"])):
                        Path(entry).unlink()


def _is_gone(process: int) -> bool:
    # On Windows, this question would end the process.
    if sys.platform != "win32":
        try:
            os.kill(process, 0)
        except OSError as failure:
            return isinstance(failure, ProcessLookupError)
    return False
