"""The text of a game's log. It is YAML, but is read a line at a time, so that damage spoils only what follows it."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from pipeline.files import messages as file_messages
from pipeline.files.spelling import composed
from pipeline.files.text import LINE_END, decode
from pipeline.problems import InputError, Position, Problem
from pipeline.referee.moves import Move
from pipeline.referee.play import messages
from pipeline.referee.rules import Setup

FORMAT = 1
MOST_LINES = 50_000
_TITLE = "# A game of Tablée. Each move is added to this file as it is made."
_FIELD = re.compile(r"\s*(?P<item>-\s+)?(?P<key>[a-z]+):(?P<value>.*)")
_UNDECODED = re.compile("[\ud800-\udfff]")
_SHOWN = 200


@dataclass(frozen=True, slots=True)
class LogHeading:
    """What a log says before its first move. With no seed, the table uses real cards and dice."""

    game: str
    setup: Setup
    seed: int | None
    content: str
    """The game's cards, track and questions as they were on the day, packed."""
    cards: object = field(default_factory=dict)
    """Which of the cards the referee draws, and which first or last, as plain data."""


@dataclass(frozen=True, slots=True)
class LogEntry:
    """A person's move, a draw or roll of the referee's, or the undoing of the move named."""

    kind: Literal["move", "chance", "undo"]
    move: Move


@dataclass(frozen=True, slots=True)
class Log:
    """A log's lines, of which the first `body` are its heading."""

    name: str
    lines: tuple[str, ...]
    heading: LogHeading
    body: int

    def position(self, line: int) -> Position:
        return _position(self.name, self.lines, line)

    def entries(self) -> Iterator[tuple[int, LogEntry | None]]:
        """Each entry with its line's number; None for a line that is no entry."""
        for number, line in enumerate(self.lines[self.body :], self.body + 1):
            if not _is_blank(line):
                yield number, _entry(line)

    def unread_lines(self) -> list[Problem]:
        """A warning for the first line of the heading that says nothing known."""
        for number, line in enumerate(self.lines[: self.body], 1):
            match = _FIELD.fullmatch(line)
            if not (_is_blank(line) or line.strip() == "---" or (match and match["key"] in _KEYS)):
                return [messages.LINE_NOT_READ.at(self.position(number))]
        return []

    def position_of(self, key: str) -> Position:
        """Where a key of the heading is."""
        lines = enumerate(self.lines[: self.body], 1)
        return self.position(next((number for number, line in lines if line.startswith(key)), self.body))


def heading_text(heading: LogHeading) -> str:
    setup = heading.setup
    fields = {
        "players": setup.players,
        "level": setup.level,
        "options": dict(setup.options),
        "seed": heading.seed,
        **({"cards": heading.cards} if heading.cards else {}),
        "content": heading.content,
    }
    lines = [f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in fields.items()]
    return "\n".join([_TITLE, f"format: {FORMAT}", "kind: log", f"game: {heading.game}", *lines, "moves:", ""])


def entry_text(entry: LogEntry) -> str:
    """One line. Its closing bracket is what shows that it was written whole."""
    words: list[object] = [entry.move.name, *entry.move.arguments]
    if entry.move.verdict and entry.kind == "move":
        words.append({"verdict": entry.move.verdict})
    return f"- {entry.kind}: {json.dumps(words, ensure_ascii=False)}\n"


def is_log(path: Path) -> bool:
    """By its name or, as `--log` takes any name, by its first line."""
    if path.suffix.lower() == ".log":
        return True
    if not path.is_file():
        return False
    try:
        with path.open("rb") as file:
            return _TITLE.encode() in file.readline(2 * len(_TITLE))
    except OSError:
        return False


def parse_log(data: bytes, name: str) -> Log:
    """Raises `InputError` if the heading cannot be read."""
    lines = tuple(LINE_END.split(composed(_text(data, name)).rstrip("\r\n"), maxsplit=MOST_LINES))
    fields: dict[str, tuple[int, Any]] = {}
    contradictions = []
    body = 0
    for number, line in enumerate(lines[:MOST_LINES], 1):
        match = _FIELD.fullmatch(line)
        if match and match["item"]:
            break
        if match:
            body = number
            first, value = fields.setdefault(match["key"], (number, _value(match["value"])))
            if first != number and match["key"] in _REQUIRED and value != _value(match["value"]):
                contradictions.append(
                    messages.KEY_TWICE.at(_position(name, lines, number), key=match["key"], line=first)
                )
            if match["key"] == "moves":
                break
    if fields.get("kind", (0, None))[1] != "log" and not {"seed", "moves"} <= fields.keys():
        raise InputError(messages.NOT_A_LOG.at(Position(name)))
    if len(lines) > MOST_LINES:
        raise InputError(messages.LOG_TOO_LONG.at(Position(name), limit=MOST_LINES))
    if contradictions:
        raise InputError(contradictions[0])
    return Log(name, lines, _heading(fields, name, lines), body)


_REQUIRED: dict[str, tuple[Callable[[Any], bool], str]] = {
    "format": (lambda value: type(value) is int and value >= FORMAT, "1"),
    "game": (lambda value: isinstance(value, str) and value.isidentifier(), "GAME"),
    "players": (lambda value: isinstance(value, list) and _all_text(value), '["Ana", "Bob"]'),
    "level": (lambda value: type(value) is int, "1"),
    "options": (lambda value: isinstance(value, dict) and _all_text(value.values()), "{}"),
    "seed": (lambda value: value is None or type(value) is int, "null"),
}
_KEYS = {*_REQUIRED, "kind", "cards", "content", "moves"}


def _heading(fields: dict[str, tuple[int, Any]], name: str, lines: tuple[str, ...]) -> LogHeading:
    number = 0
    for key, (is_valid, example) in _REQUIRED.items():
        number, value = fields.get(key, (min(number + 1, len(lines)), None))
        where = _position(name, lines, number)
        if key not in fields or not is_valid(value):
            raise InputError(messages.BAD_HEADING.at(where, key=key, example=f"{key}: {example}"))
        if key == "format" and value > FORMAT:
            raise InputError(file_messages.NEWER_FORMAT.at(where, found=value))
    values = {key: value for key, (_, value) in fields.items()}
    setup = Setup(tuple(values["players"]), values["level"], values["options"])
    return LogHeading(values["game"], setup, values["seed"], str(values.get("content", "")), values.get("cards", {}))


def _text(data: bytes, name: str) -> str:
    """A heading in UTF-8 settles the encoding, whatever bytes a power cut has left further down."""
    try:
        data.partition(b"\ncontent:")[0].decode()
    except UnicodeDecodeError:
        return decode(data, name).text
    return data.decode("utf-8-sig", "surrogateescape")


def _entry(line: str) -> LogEntry | None:
    match = _FIELD.fullmatch(line)
    if not match or not match["item"] or match["key"] not in ("move", "chance", "undo"):
        return None
    words = _value(match["value"])
    verdict = ""
    match words:
        case [*said, {"verdict": "right" | "wrong" | "doubt" as verdict}]:
            words = said
    if not isinstance(words, list) or not words or not _all_text(words):
        return None
    kind: Any = match["key"]
    return LogEntry(kind, Move(words[0], tuple(words[1:]), verdict))


def _value(text: str) -> Any:
    try:
        return json.loads(text.strip())
    except (ValueError, RecursionError):
        return text.strip()


def _all_text(values: Any) -> bool:
    return all(isinstance(value, str) and not _UNDECODED.search(value) for value in values)


def _is_blank(line: str) -> bool:
    return not line.strip() or line.lstrip().startswith("#")


def _position(name: str, lines: tuple[str, ...], line: int) -> Position:
    return Position(name, line, 1, _UNDECODED.sub("\ufffd", lines[line - 1][:_SHOWN]))
