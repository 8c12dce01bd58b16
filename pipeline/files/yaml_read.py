"""A YAML file as nodes, with a positioned problem for whatever stands in the way."""

import re
from collections.abc import Iterator
from pathlib import Path

from pipeline.files import limits, messages
from pipeline.files.node import Node
from pipeline.files.text import SourceText, read_text
from pipeline.files.yaml_nodes import Mend, ParsedYaml, YamlSyntaxError, build_nodes
from pipeline.files.yaml_write import quoted
from pipeline.problems import Edit, InputError, Position, Problem

_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_AS_PLAIN_SPACES = str.maketrans("\u00a0\u202f\ufeff", "   ")
_SPACE = "[ \u00a0\u202f\ufeff]"
_STRUCTURE = re.compile(
    rf"(?<![^\r\n]){_SPACE}*+(?:-{_SPACE}++)*+(?:[\w'’-]++{_SPACE}*+:{_SPACE}*+)?"
    rf"|[{{,]{_SPACE}*+(?:[a-z_]++{_SPACE}*+:{_SPACE}++)?"
)
_CURLY = re.compile(r"(?:(?<=: )|(?<=- )|(?<=, )|(?<=\[))“((?:[^“”\r\n]|“[^“”\r\n]*+”)*+)”(?= *+(?:[,\]}#\r\n]|\Z))")


def read_yaml(path: Path, problems: list[Problem]) -> Node | None:
    """A file's document with every scalar as typed, or None if it cannot be read.

    A list item with a syntax error is reported, and stands in the document as an invalid node with no value.
    """
    try:
        source = read_text(path)
        parsed, errors = _read(source)
    except InputError as failure:
        problems.extend(failure.problems)
        return None
    problems += [*errors, *parsed.problems, *_warnings(parsed, source)]
    return parsed.root


def parse_yaml(source: SourceText, problems: list[Problem]) -> Node:
    """The document of a text. Raises `InputError` unless the whole of it can be read."""
    parsed, errors = _read(source)
    if errors:
        raise InputError(*errors)
    problems += [*parsed.problems, *_warnings(parsed, source)]
    return parsed.root


def _read(source: SourceText) -> tuple[ParsedYaml, list[Problem]]:
    # DOS editors end a file with Ctrl-Z, and word processors break lines with U+2028.
    text = source.text.removesuffix("\x1a").replace("\u2028", " ").replace("\u2029", " ")
    if len(text) > limits.LINES:
        _refuse_oversized(text, source)
    text = with_plain_spaces(_without_code_fences(text))
    if control := _CONTROL.search(text):
        where = source.position(control.start())
        raise InputError(messages.CONTROL_CHARACTER.at(where, code=f"U+{ord(control[0]):04X}"))
    curly = _curly_quote_mends(text)
    try:
        return build_nodes(source, text, curly), []
    except YamlSyntaxError:
        # Its patterns take longer to compile than most files take to read.
        from pipeline.files.yaml_repair import repair

        return repair(source, text, curly)


def _refuse_oversized(text: str, source: SourceText) -> None:
    """Refuses, from a count of characters, what would take seconds to refuse by reading it."""
    if text.count("\n") + text.count("\r") - text.count("\r\n") > limits.LINES:
        raise InputError(messages.TOO_MANY_LINES.at(Position(source.name), limit=limits.LINES))
    if sum(map(text.count, ",{“")) > 2 * limits.VALUES:
        raise InputError(messages.TOO_MANY_VALUES.at(Position(source.name), limit=limits.VALUES))


def _warnings(parsed: ParsedYaml, source: SourceText) -> Iterator[Problem]:
    if not parsed.mends:
        return
    unquoted = {edit.start for edit, kind in parsed.mends if kind in (messages.UNQUOTED_COLON, messages.UNQUOTED_TEXT)}
    for node in parsed.root.texts():
        node.bare = node.bare or node.start in unquoted
    first_tab = None
    for count, (edit, kind) in enumerate(parsed.mends):
        # All the tabs are put at the first, so that they are reported as one and each keeps its fix.
        if kind is messages.TABS:
            first_tab = first_tab or source.position(edit.start)
            yield kind.at(first_tab, fix=edit)
        elif count < limits.MENDS:
            yield kind.at(source.position(edit.start), fix=edit)
        else:
            yield messages.TOO_MANY_PROBLEMS.at(source.position(edit.start), limit=limits.MENDS)
            return


def _without_code_fences(text: str) -> str:
    """The Markdown fences around a pasted text as comments; no character moves."""
    return re.sub("^```", "#``", text, flags=re.M) if text.lstrip().startswith("```") else text


def with_plain_spaces(text: str) -> str:
    """No-break spaces in indentation and around a key's colon as plain ones; no character moves."""
    if not _has_hard_space(text):
        return text
    return "\n".join([_line_with_plain_spaces(line) for line in text.split("\n")])


def _line_with_plain_spaces(line: str) -> str:
    if not _has_hard_space(line):
        return line
    return _STRUCTURE.sub(lambda match: match[0].translate(_AS_PLAIN_SPACES), line)


def _has_hard_space(text: str) -> bool:
    return "\u00a0" in text or "\u202f" in text or "\ufeff" in text


def _curly_quote_mends(text: str) -> list[Mend]:
    """Straight quotes for curly ones around whole values, in a file whose every quote an editor curled."""
    if '"' in text or "“" not in text:
        return []
    return [Mend(Edit(*match.span(), quoted(match[1])), messages.CURLY_QUOTES) for match in _CURLY.finditer(text)]
