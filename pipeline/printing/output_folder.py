"""The output folder: it takes all the files of a build or none, and nobody else's file is harmed."""

import contextlib
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from pipeline.files import inputs
from pipeline.files.atomic import Transaction, remove_if_empty
from pipeline.files.paths import folded
from pipeline.printing import messages
from pipeline.printing.seal import is_sealed
from pipeline.problems import InputError, Position

_SUFFIXES = (".pdf", "-fronts.pdf", "-backs.pdf", "-whole.pdf", "-folded.pdf", "-dies.pdf", ".json")
"""Every file that a stem can give, besides the pictures in the folder of its name."""

_LARGEST_OWN_FILE = 2**31


class OutputFolder:
    """The folder that a build writes to. Files are named by their path in it, with forward slashes."""

    def __init__(self, path: Path, *, force: bool) -> None:
        self.path = path
        self.written: list[Path] = []
        self.removed: list[Path] = []
        self._force = force
        self._transaction = Transaction()
        self._sources: dict[str, Position] = {}
        self._superseded: list[str] = []
        self._kept: list[Path] = []
        self._new_folders: set[Path] = set()

    @contextlib.contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """What is written within takes its place at the end, and then what it supersedes goes."""
        try:
            with self._transaction:
                yield
        except BaseException:
            self.written.clear()
            remove_if_empty(self._new_folders)
            raise
        self._remove_superseded()

    def claim(self, name: str, source: Position) -> None:
        """Reserves a name for one input."""
        if first := self._sources.get(folded(name)):
            raise InputError(messages.SAME_OUTPUT.at(source, other=first.file, file=str(self.path / name)))
        self._sources[folded(name)] = source

    def write(self, name: str, data: bytes) -> None:
        path = self.path / name
        if not self._force and os.path.exists(path) and not os.path.isdir(path) and self.own(name) is None:  # noqa: PTH110, PTH112
            raise InputError(messages.NOT_OUR_FILE.at(Position(str(path))))
        self._new_folders |= {folder for folder in path.parents if not os.path.lexists(folder)}
        self._transaction.write(path, data)
        self.written.append(path)

    def own(self, name: str) -> bytes | None:
        """The bytes of a file, if Tablée wrote it and nobody has changed it."""
        path = self.path / name
        with contextlib.suppress(OSError):
            if path.is_file() and path.stat().st_size < _LARGEST_OWN_FILE:
                data = path.read_bytes()
                return data if is_sealed(data) else None
        return None

    def supersede(self, names: Iterable[str]) -> None:
        """These files go at the end, if they are ours and were not written again."""
        self._superseded += names

    def keep(self, names: Iterable[str]) -> None:
        """These files stay, though they are not written again."""
        self._kept += (self.path / name for name in names)

    def files_of(self, stem: str) -> list[str]:
        """Whatever any earlier build may have written for a stem."""
        pictures = (path.name for path in (self.path / stem).glob("*.png"))
        return [*(stem + suffix for suffix in _SUFFIXES), *(f"{stem}/{name}" for name in sorted(pictures))]

    def _remove_superseded(self) -> None:
        read = inputs.among(self.path / name for name in self._superseded)
        kept = {folded(str(path)) for path in (*self.written, *self._kept, *read)}
        for name in dict.fromkeys(self._superseded):
            path = self.path / name
            if folded(str(path)) not in kept and ".." not in Path(name).parts and self.own(name) is not None:
                with contextlib.suppress(OSError):
                    path.unlink()
                    self.removed.append(path)
        remove_if_empty({path.parent for path in self.removed} - {self.path})
