"""A text file, whatever encoding it was saved in."""

import codecs
import re
import stat
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from pipeline.files import inputs, limits, messages
from pipeline.problems import Edit, InputError, Position

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
LINE_END = re.compile(r"\r\n?|\n")
LINE = re.compile(r"[^\r\n]*+(?:\r\n|\r|\n)|[^\r\n]++")
# Windows-1252 that once went through a program as Latin-1 has control codes for its €, œ and ’.
WINDOWS_SIGNS = {code: bytes([code]).decode("cp1252", "ignore") or chr(code) for code in range(0x80, 0xA0)}
_UTF8_LETTER = re.compile(rb"\xc3[\x80-\xbf]|\xe2\x80[\x80-\xbf]")
_MAC_LETTER = re.compile(rb"[a-z][\x88\x8d\x8e\x8f\x90][a-z]")
_WINDOWS_LETTER = re.compile(rb"[\xe0\xe7\xe8\xe9\xea]")
_LONGEST_QUOTED_LINE = 2_000


@dataclass(frozen=True)
class SourceText:
    """A file's characters exactly as saved, with what it takes to save them the same way."""

    name: str
    text: str
    encoding: str = "utf-8"
    mark: bytes = b""
    """The byte-order mark that the file starts with, if any."""

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in LINE_END.finditer(self.text))]

    @property
    def newline(self) -> str:
        match = LINE_END.search(self.text)
        return match[0] if match else "\n"

    @property
    def lines(self) -> int:
        return len(self._line_starts)

    def line_start(self, line: int) -> int:
        """The offset of a line's first character; past the last line, the end of the text."""
        return self._line_starts[max(line, 1) - 1] if line <= self.lines else len(self.text)

    def position(self, offset: int) -> Position:
        """Where the character at `offset` stands."""
        line = bisect_right(self._line_starts, offset)
        start = self._line_starts[line - 1]
        end = min(self.line_start(line + 1), start + _LONGEST_QUOTED_LINE)
        return Position(self.name, line, offset - start + 1, self.text[start:end].rstrip("\r\n"))

    def line_position(self, line: int, column: int = 1) -> Position:
        return self.position(self.line_start(min(line, self.lines)) + column - 1)

    @property
    def saved(self) -> bytes:
        """The bytes that it was read from."""
        return self.encoded(self.text)

    def encoded(self, text: str) -> bytes:
        """New text in this file's encoding, or in UTF-8 where that encoding cannot hold it."""
        try:
            return self.mark + text.encode(self.encoding)
        except UnicodeEncodeError:
            return text.encode()


def edited(text: str, edits: Iterable[Edit]) -> str:
    """The text with the edits made; one that overlaps an earlier one is left out."""
    parts, done = [], 0
    for edit in sorted(edits):
        if edit.start >= done:
            parts += [text[done : edit.start], edit.text]
            done = edit.end
    return "".join([*parts, text[done:]])


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    """A file's bytes, or an `InputError` that says why not."""
    here = Position(str(path))
    inputs.note(path)
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise InputError(messages.NOT_A_FILE.at(here))
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise InputError(messages.FILE_NOT_FOUND.at(here)) from None
    except OSError as failure:
        raise InputError(messages.UNREADABLE.at(here, cause=messages.cause_of(failure))) from None
    if len(data) > limit:
        raise InputError(messages.FILE_TOO_LARGE.at(here, limit=limit // 1_000_000))
    return data


def read_text(path: Path) -> SourceText:
    return decode(read_bytes(path), str(path))


def decode(data: bytes, name: str) -> SourceText:
    """Bytes saved as UTF-8, UTF-16, UTF-32, Windows-1252 or Mac Roman, as text."""
    mark, encoding = _mark_and_encoding(data)
    body = data[len(mark) :]
    try:
        text = body.decode(encoding)
    except UnicodeDecodeError as failure:
        if b"\0" in body[:4096] and encoding in ("utf-8", "cp1252"):
            raise InputError(messages.NOT_TEXT.at(Position(name))) from None
        readable = SourceText(name, body.decode(encoding, "replace"))
        offset = len(body[: failure.start].decode(encoding, "replace"))
        raise InputError(messages.MIXED_ENCODINGS.at(readable.position(offset))) from None
    if "\0" in text:
        raise InputError(messages.NOT_TEXT.at(Position(name)))
    return SourceText(name, text, encoding, mark)


def _mark_and_encoding(data: bytes) -> tuple[bytes, str]:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return mark, encoding
    return b"", _guess_encoding(data)


def _guess_encoding(data: bytes) -> str:
    head = data[:400]
    for encoding, zeros in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
        if zeros.count(0) > len(zeros) * 0.7:
            return encoding
    try:
        data.decode()
    except UnicodeDecodeError:
        # A file with both kinds of letter is read as UTF-8, so that it is refused at the first stray byte.
        if not _UTF8_LETTER.search(data):
            return "mac-roman" if _MAC_LETTER.search(data) and not _WINDOWS_LETTER.search(data) else "cp1252"
    return "utf-8"
