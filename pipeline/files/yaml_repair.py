"""Reads a text that YAML refuses: mends the slips of typing, and steps over the list items that stay unreadable."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from pipeline.files import limits, messages
from pipeline.files.node import Node
from pipeline.files.text import SourceText
from pipeline.files.yaml_nodes import Mend, ParsedYaml, YamlSyntaxError, build_nodes
from pipeline.problems import Edit, InputError, Position, Problem

_TAB_WIDTHS = (2, 4, 8)
_TABBED = re.compile(r"(?<![^\r\n])[ -]*+\t")
_MARGIN = re.compile(r"(?P<indent> *+)(?P<dash>- ++(?=\S))?")
_LONGEST_ITEM = 400
_ITEMS_SKIPPED = 50
_CHARACTERS_READ_AGAIN = 2_000_000
_LINE = re.compile(r"(?P<margin>[ \t]*+)(?P<dashes>(?:-[ \t]++)*+)(?P<rest>[^\r\n]*+)(?:\r\n?|\n|\Z)")
_NEXT_LINE = re.compile(r"[ \t]*+(?:\r\n?|\n)(?P<margin>[ \t]*+)(?P<rest>[^\r\n]*+)")
_KEY = re.compile(r"""(?:"[^"\r\n]*+"|(?P<name>[\w<][^:#\r\n]{0,60}?))(?P<gap> *+):(?:[ \t]++|(?![^\r\n]))""")
_TIGHT_KEY = re.compile(r"[^\W\d]{2,20}+ ?:(?=[^\s/:])")
_KEYS = re.compile(r"(?<![^\r\n])[ \t-]*+(\w++) *+:")
_ANCHOR = re.compile(r"&[\w-]++[ \t]*+")
_BLOCK_TEXT = re.compile(r"[|>][-+\d]{0,2}[ \t]*+(?:#|(?![^\r\n]))")
_QUOTED = r"""(?:"(?:[^"\\]|\\.){0,2000}+"|'(?:[^']|''){0,2000}+')"""
_WHOLE_QUOTED = re.compile(_QUOTED + r"[ \t]*+(?:#|(?![^\r\n]))", re.S)
_QUOTED_START = re.compile(_QUOTED + r" *+[^\s#]")
_WRAPPED = re.compile(r""""(?P<double>[^"]*[ '’(]"\w.*)"|'(?P<single>[^']*\w'\w.*)'""")
_SIGN = re.compile(r"[@%`,>|]|[-?:&*!](?:\s|$)")
_COLON = re.compile(r":(?:\s|$)")
_COMMENT = re.compile(r"(?:(?<=[.?!…»\"'])\s|\s\s)#.*|\s#\s(?!.*[.?!…»]\s*$).*")
_FLOW_GAP = re.compile(r"(?:[\s,]|(?<=\s)#[^\r\n]*+)++")
_FLOW_KEY = re.compile(r"""(?:"[^"\r\n]*+"|\w[^:,{}\[\]\r\n]{0,60}+) *+:\s++""")
_FLOW_QUOTED = re.compile(_QUOTED + r"(?=\s*+[,\]}#])", re.S)
_FLOW_ITEM = re.compile(r"[^,\[\]{}\r\n]++")
_FLOW_VALUE = re.compile(r"(?:[^,\[\]{}\r\n]|,(?! *+(?:\w++ *+:\s|[}\r\n#])))++")
_CLOSES = re.compile(r"[^\r\n]{0,2000}[\]}]")
_AFTER_BRACKET = re.compile(r" ++[^\s#,\]}]")


def repair(source: SourceText, text: str, curly: Sequence[Mend]) -> tuple[ParsedYaml, list[Problem]]:
    """What can be read of a text, and the syntax errors of the items left out of it."""
    small = source.lines <= limits.MENDS and len(text) < _CHARACTERS_READ_AGAIN
    if small and _TABBED.search(text):
        parsed = _without_tabs(source, text, curly)
        if parsed:
            return parsed, []
    mends = _mends(source, text, curly, _TAB_WIDTHS[0])
    errors: list[Problem] = []
    holes: list[Edit] = []
    while True:
        try:
            reading = build_nodes(source, text, mends, holes)
        except YamlSyntaxError as failure:
            error = _syntax_problem(failure)
            hole = _item_around(source, error.position)
            if hole and any(other.start < hole.end and hole.start < other.end for other in holes):
                raise InputError(*errors) from None
            errors.append(error)
            if hole is None or len(errors) > min(_ITEMS_SKIPPED, _CHARACTERS_READ_AGAIN // len(text)):
                raise InputError(*errors) from None
            holes.append(hole)
            mends = [mend for mend in mends if not hole.start <= mend.edit.start <= hole.end]
        except InputError as failure:
            raise InputError(*errors, *failure.problems) from None
        else:
            if holes:
                _mark_holes(reading.root, {hole.start for hole in holes})
            return reading, errors


def _mends(source: SourceText, text: str, curly: Sequence[Mend], tab: int, tabs: Sequence[Mend] = ()) -> list[Mend]:
    slips = _SlipFinder(text, tab).mends()
    if len(slips) > limits.MENDS:
        raise InputError(messages.TOO_MANY_PROBLEMS.at(source.position(slips[-1].edit.start), limit=limits.MENDS))
    mends: list[Mend] = []
    # Of two mends that start together, the first given stays.
    for mend in sorted([*tabs, *curly, *slips], key=lambda mend: (mend.edit.start, mend.edit.end > mend.edit.start)):
        if not mends or mend.edit.start >= mends[-1].edit.end:
            mends.append(mend)
    return mends


def _without_tabs(source: SourceText, text: str, curly: Sequence[Mend]) -> ParsedYaml | None:
    """The reading of a text indented with tabs, if it does not depend on how wide they were."""
    readings = []
    for tab in _TAB_WIDTHS:
        tabs = list(_tab_mends(text, tab))
        try:
            readings.append(build_nodes(source, text, _mends(source, text, curly, tab, tabs)))
        except YamlSyntaxError:
            continue
    if not readings:
        return None
    # Too wide a tab can turn a line into the end of the text above, which then needs quotes.
    fewest = min(map(_slip_count, readings))
    best, *others = [reading for reading in readings if _slip_count(reading) == fewest]
    return best if all(other.root.plain() == best.root.plain() for other in others) else None


def _slip_count(parsed: ParsedYaml) -> int:
    return len(parsed.mends) + len(parsed.problems)


def _item_around(source: SourceText, place: Position) -> Edit | None:
    """An edit that empties the innermost list item that a line is part of."""
    shallowest = math.inf
    for first in range(place.line, max(place.line - _LONGEST_ITEM, 0), -1):
        margin = _margin(source, first)
        if margin is None:
            continue
        indent = margin.end("indent")
        if margin["dash"] and indent < shallowest:
            after = _line_after_item(source, indent, place.line, min(source.lines, first + _LONGEST_ITEM))
            return Edit(source.line_start(first) + margin.end(), source.line_start(after), "~\n")
        shallowest = min(shallowest, indent)
    return None


def _line_after_item(source: SourceText, indent: int, within: int, last: int) -> int:
    """The first line under `within` that is indented no more than the item's dash. It looks no further than `last`."""
    for line in range(within + 1, last + 1):
        margin = _margin(source, line)
        if margin and margin.end("indent") <= indent:
            return line
    return max(within, last) + 1


def _margin(source: SourceText, line: int) -> re.Match[str] | None:
    """None for a blank line or a comment."""
    text = source.line_position(line).source_line
    return None if text.strip()[:1] in ("", "#") else _MARGIN.match(text)


def _mark_holes(node: Node, starts: set[int]) -> None:
    if isinstance(node.value, str):
        if node.start in starts:
            node.value, node.valid = None, False
        return
    for child in node.children():
        _mark_holes(child, starts)
        node.valid = node.valid and child.valid


def _syntax_problem(failure: YamlSyntaxError) -> Problem:
    """libyaml's complaint, in words that an author can act on."""
    found, opened, context, cause = failure.found, failure.opened, failure.context, failure.cause
    if "depth" in cause:
        return messages.TOO_DEEP.at(found, limit=limits.NESTING)
    if _TABBED.match(found.source_line):
        return messages.TAB.at(found)
    if "escape" in cause or "hexdecimal" in cause:
        return messages.BAD_ESCAPE.at(found)
    if "quoted scalar" in context:
        return messages.UNCLOSED_QUOTE.at(opened)
    if "flow" in context:
        return messages.UNCLOSED_BRACKET.at(opened, line=found.line)
    if "simple key" in context:
        return messages.NO_COLON.at(opened)
    if "block" in context or "not allowed" in cause:
        return _open_quote_before(failure.source, opened.line, found.line) or messages.MISPLACED.at(found)
    return messages.BAD_START.at(found)


def _open_quote_before(source: SourceText, first: int, last: int) -> Problem | None:
    """A quote left open runs on to the next one, and the parser stumbles only there."""
    for line in range(last - 1, max(first, last - 200) - 1, -1):
        if match := re.search(r"""(?<=[-:] )(?:"[^"]*|'[^']*)$""", source.line_position(line).source_line):
            return messages.UNCLOSED_QUOTE.at(source.line_position(line, match.start() + 1))
    return None


class _SlipFinder:
    """Goes through a text that YAML refused, line by line. A tab in a margin is `tab` columns wide."""

    def __init__(self, text: str, tab: int) -> None:
        self._text = text
        self._tab = tab
        self._found: list[Mend] = []
        self._values = 0

    def mends(self) -> list[Mend]:
        at = 0
        while at < len(self._text) and self._worth_going_on():
            line = _LINE.match(self._text, at)
            if line is None:
                break
            if line["rest"][:1] not in ("", "#"):
                end = self._line(line)
                if end > line.end("rest"):
                    # Its value ran on over the next lines.
                    line = _LINE.match(self._text, end) or line
            at = line.end()
        return self._found

    def _worth_going_on(self) -> bool:
        self._values += 1
        return self._values <= limits.VALUES and len(self._found) <= limits.MENDS

    def _line(self, line: re.Match[str]) -> int:
        """Mends what starts on a line, and says where it ends."""
        start, end = line.span("rest")
        if end - start > limits.TEXT_LENGTH and line["rest"][0] not in "[{":
            return end
        depth = self._width(self._text[line.start() : start])
        following = _NEXT_LINE.match(self._text, end)
        aligned = self._width(following["margin"]) if following and following["rest"] else -1
        if line["rest"][0] == "-" and aligned == depth + 2 and _KEY.match(self._text, start + 1):
            self._insert_space(start + 1)
            start, depth = start + 1, depth + 2
        surely_a_key = not line["dashes"] or aligned == depth
        key = _KEY.match(self._text, start)
        if key and (surely_a_key or aligned > depth or self._is_key(key)):
            return self._value(key.end(), end, depth)
        if surely_a_key and (key := _TIGHT_KEY.match(self._text, start)):
            self._insert_space(key.end())
            return self._value(key.end(), end, depth)
        if line["dashes"] or line["rest"][0] in "[{\"'":
            return self._value(start, end, self._width(line["margin"]))
        return end

    def _is_key(self, key: re.Match[str]) -> bool:
        """`answer: Zola` is a key and `Complétez : qui…` a text, unless the file has that key elsewhere too."""
        return not key["gap"] or (self._keys[key["name"]] > 1 and not key["name"].istitle())

    @cached_property
    def _keys(self) -> Counter[str]:
        return Counter(_KEYS.findall(self._text))

    def _value(self, start: int, end: int, depth: int) -> int:
        """Quotes the value of a key or a list item if it needs it, and says where it ends."""
        text = self._text
        if anchor := _ANCHOR.match(text, start):
            start = anchor.end()
        value = text[start:end]
        if not value or value[0] == "#" or (value[0] in "*!" and not _SIGN.match(value)):
            return end
        if _BLOCK_TEXT.match(value):
            while (more := _NEXT_LINE.match(text, end)) and (not more["rest"] or self._width(more["margin"]) > depth):
                end = more.end()
            return end
        if value[0] in "[{":
            return self._flow(start, end)
        if value[0] in "\"'":
            if whole := _WHOLE_QUOTED.match(text, start):
                return whole.end()
            if _QUOTED_START.match(value):
                self._quote_up_to_comment(start, end)
            return end
        while (more := _NEXT_LINE.match(text, end)) and self._carries_on(more, depth):
            end = more.end()
        if _SIGN.match(value) or (":" in text[start:end] and _COLON.search(text[start:end].split(" #")[0])):
            self._quote_up_to_comment(start, end)
        return end

    def _carries_on(self, line: re.Match[str], depth: int) -> bool:
        """Whether a line continues the unquoted text above it."""
        rest = line["rest"]
        if self._width(line["margin"]) <= depth or not rest or rest.startswith(("#", "- ")):
            return False
        key = _KEY.match(rest)
        return not key or " " in (key["name"] or " ") or not self._is_key(key)

    def _flow(self, start: int, line_end: int) -> int:
        """Mends the values between brackets or braces, or the whole of `[Cinéma] Qui…`, which is a text."""
        text, at = self._text, start
        opened = []
        before = len(self._found)
        while at < len(text) and self._worth_going_on():
            if text[at] in "[{":
                opened.append(text[at])
                at += 1
            elif text[at] in "]}":
                opened.pop()
                at += 1
                if not opened:
                    if at < line_end and _AFTER_BRACKET.match(text, at):
                        del self._found[before:]
                        self._quote_up_to_comment(start, line_end)
                    return at
            elif opened[-1] == "[" and at > line_end and (key := _KEY.match(text, at)) and self._is_key(key):
                break
            else:
                at = self._flow_value(at, in_list=opened[-1] == "[")
            if gap := _FLOW_GAP.match(text, at):
                at = gap.end()
        del self._found[before:]
        return line_end

    def _flow_value(self, at: int, *, in_list: bool) -> int:
        text = self._text
        if not in_list and (key := _FLOW_KEY.match(text, at)):
            at = key.end()
        if quoted := _FLOW_QUOTED.match(text, at):
            return quoted.end()
        plain = (_FLOW_ITEM if in_list else _FLOW_VALUE).match(text, at)
        if plain is None:
            return at
        value = plain[0].rstrip()
        if " #" in value and not _CLOSES.match(text, plain.end()):
            value = value.split(" #")[0].rstrip()
        elif " #" in value:
            self._quote(at, value)
            return plain.end()
        if _SIGN.match(value) or _COLON.search(value) or _QUOTED_START.match(value):
            self._quote(at, value)
        return at + max(len(value), 1)

    def _quote_up_to_comment(self, start: int, end: int) -> None:
        self._quote(start, _COMMENT.sub("", self._text[start:end]).rstrip())

    def _quote(self, start: int, value: str) -> None:
        # In 'L'avare', the outer quotes were meant for YAML.
        wrapped = _WRAPPED.fullmatch(value) if len(value) < limits.TEXT_LENGTH // 10 else None
        meant = (wrapped["double"] or wrapped["single"]) if wrapped else value
        written = '"' + meant.replace("\\", "\\\\").replace('"', '\\"') + '"'
        kind = messages.UNQUOTED_COLON if _COLON.search(value) else messages.UNQUOTED_TEXT
        self._found.append(Mend(Edit(start, start + len(value), written), kind))

    def _insert_space(self, at: int) -> None:
        self._found.append(Mend(Edit(at, at, " "), messages.MISSING_SPACE))

    def _width(self, margin: str) -> int:
        return len(margin.expandtabs(self._tab))


def _tab_mends(text: str, tab: int) -> Iterator[Mend]:
    """Spaces for the tabs in margins and after dashes."""
    for margin in re.finditer(r"(?<![^\r\n])[ \t]*+(?:-[ \t]++)*+", text):
        if "\t" in margin[0]:
            yield Mend(Edit(*margin.span(), margin[0].expandtabs(tab)), messages.TABS)
