"""Writing to a terminal: users' text stays text, whatever the console can show."""

import codecs
import json
import os
import re
import shlex
import shutil
import sys
import unicodedata
from typing import TextIO

from pipeline.cli.language import say

_CONTROL = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
_PLAIN_PATH = re.compile(r"[\w./:@+-]+")
_TONES = {"good": "32", "bad": "31", "doubt": "33", "strong": "1", "quiet": "2", "note": "36"}
_PLAINER = {
    **dict.fromkeys("“”«»", '"'),
    **dict.fromkeys("’‘", "'"),
    **dict.fromkeys("−–—·─", "-"),
    **dict(zip("│✓✗→×█░", "|+x>x#.", strict=True)),
    "…": "...",
    "œ": "oe",
    "Œ": "OE",
}
_narrow_encoding = ""


def prepare_streams() -> None:
    """Makes a console that is not UTF-8 show the nearest character instead of failing."""
    global _narrow_encoding
    codecs.register_error("nearest", _nearest)
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    _narrow_encoding = "" if "utf" in encoding.lower() else encoding
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="nearest")


def safe(words: object) -> str:
    """Words on one line, in the current language, with nothing that a terminal would obey."""
    text = _CONTROL.sub(lambda match: " " if match[0] in "\r\n" else "\ufffd", say(words)).replace("\t", " ")
    # Stand-ins such as "..." are longer than what they stand for, so they come before any measuring.
    return text.encode(_narrow_encoding, "nearest").decode(_narrow_encoding) if _narrow_encoding else text


def toned(text: str, tone: str, stream: TextIO | None = None) -> str:
    """Text that is already safe, in colour where that is welcome."""
    if tone not in _TONES or not text or not wants_colour():
        return text
    return f"\x1b[{_TONES[tone]}m{text}\x1b[0m" if (stream or sys.stdout).isatty() else text


def is_dumb() -> bool:
    return os.environ.get("TERM") == "dumb"


def wants_colour() -> bool:
    return not (os.environ.get("NO_COLOR") or is_dumb())


def columns() -> int:
    return max(shutil.get_terminal_size((120, 24)).columns, 20)


def write(text: str, stream: TextIO | None = None) -> None:
    print(text, end="", file=stream or sys.stdout)


def cells(text: str) -> int:
    """How many columns a text takes: none for an accent saved apart, two for an ideogram."""
    if text.isascii():
        return len(text)
    spacing = [character for character in text if not unicodedata.combining(character)]
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in spacing)


def quoted(path: str) -> str:
    """A path as it is typed in a command."""
    if os.name == "nt":
        return path if _PLAIN_PATH.fullmatch(path.replace("\\", "/")) else f'"{path}"'
    if _PLAIN_PATH.fullmatch(path):
        return path
    # Double quotes read better around an apostrophe, but a shell still obeys these signs within them.
    return shlex.quote(path) if set(path) & set('"$`\\!') else f'"{path}"'


def tell(words: object = "", tone: str = "plain") -> None:
    write(toned(safe(words), tone) + "\n")


def warn(words: object) -> None:
    write(toned(safe(words), "bad", sys.stderr) + "\n", sys.stderr)


def emit_json(data: object) -> None:
    """One line, in ASCII, so that it is the same JSON through any console or pipe."""
    write(json.dumps(data) + "\n")


def _nearest(failure: UnicodeError) -> tuple[str, int]:
    """An encoding's error handler, which puts ASCII in place of what cannot be encoded."""
    if not isinstance(failure, UnicodeEncodeError):
        raise failure
    return "".join(map(_in_ascii, failure.object[failure.start : failure.end])), failure.end


def _in_ascii(character: str) -> str:
    unaccented = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return _PLAINER.get(character) or unaccented or "?"
