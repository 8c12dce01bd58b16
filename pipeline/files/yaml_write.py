"""Text and data as YAML that every reader gives back unchanged."""

import re
from collections.abc import Iterator, Mapping

_ESCAPED = re.compile('["\\\\\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]')
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}
_STARTS_AS_TEXT = re.compile(r"[^\W\d_]|«")
_KEY_OR_COMMENT = re.compile(r":(?!\S)|#(?<=\s#)")
_KEYWORDS = frozenset(("y", "n", "yes", "no", "on", "off", "true", "false", "null"))
_FLOW_MARK = re.compile(r"[,\[\]{}?:]")
_ASCII_LINES = re.compile(r"(?:[!-~](?:[ -~]*[!-~])?\n)+")
"""Whole lines with no space at their ends, which a `|` block keeps exactly."""
_LINE_WIDTH = 110


def quoted(text: str) -> str:
    return '"' + _ESCAPED.sub(lambda match: _ESCAPES.get(match[0], f"\\u{ord(match[0]):04x}"), text) + '"'


def scalar(value: object, *, in_flow: bool = False) -> str:
    """One value, in quotes if any YAML reader might take it for something else."""
    if isinstance(value, str):
        return quoted(value) if _needs_quotes(value) or (in_flow and _FLOW_MARK.search(value)) else value
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    return str(value)


def _needs_quotes(text: str) -> bool:
    if not _STARTS_AS_TEXT.match(text) or text[-1].isspace() or text.lower() in _KEYWORDS:
        return True
    return bool(_KEY_OR_COMMENT.search(text) or _ESCAPED.search(text))


def flow(value: object) -> str:
    """Any data on one line."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{flow(key)}: {flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(flow(item) for item in value) + "]"
    return scalar(value, in_flow=True)


def dump(data: Mapping[str, object]) -> str:
    """A whole document, with short lists and mappings kept on one line."""
    return "".join(f"{line}\n" for line in _block(data, 0))


def _block(value: object, indent: int) -> Iterator[str]:
    margin = " " * indent
    if isinstance(value, Mapping):
        for key, item in value.items():
            if isinstance(item, str) and _ASCII_LINES.fullmatch(item):
                yield f"{margin}{scalar(key)}: |"
                yield from (f"{margin}  {line}" for line in item.splitlines())
            elif (short := _one_line(item, indent + len(str(key)))) is not None:
                yield f"{margin}{scalar(key)}: {short}"
            else:
                yield f"{margin}{scalar(key)}:"
                yield from _block(item, indent + 2)
    elif isinstance(value, list | tuple):
        for item in value:
            if (short := _one_line(item, indent)) is not None:
                yield f"{margin}- {short}"
            else:
                first, *rest = _block(item, indent + 2)
                yield f"{margin}- {first.lstrip()}"
                yield from rest


def _one_line(value: object, used: int) -> str | None:
    if not isinstance(value, Mapping | list | tuple):
        return scalar(value)
    text = flow(value)
    return text if not value or (used + len(text) <= _LINE_WIDTH and "\\n" not in text) else None
