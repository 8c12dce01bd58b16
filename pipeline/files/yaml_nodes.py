"""libyaml's events as nodes, within the limits on nesting, size and aliases."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from typing import Any, NamedTuple

import yaml

from pipeline.files import limits, messages
from pipeline.files.node import Node
from pipeline.files.spelling import composed
from pipeline.files.text import SourceText, edited
from pipeline.problems import Edit, InputError, Position, Problem, ProblemType


class Mend(NamedTuple):
    """An edit that a text needs to be read, and the warning that goes with it."""

    edit: Edit
    kind: ProblemType


_Parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_HARMLESS_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "map", "seq")}
_ESCAPE = re.compile(r"\\r\\n|\\.")
_UNLIKELY_ESCAPE = re.compile(r"\\[0abefrtvLNP]")
_BACKSLASH_AS_TEXT = re.compile(r"""\b[A-Z]:\\|\\n(?:eq?|u|abla|otin)\b|(?:^"|[«“']\s?)\\n(?:"$|\s?[»”'])""")
"""A Windows path, a sign of LaTeX, or a quoted `\\n`. Elsewhere, that is a line break that was meant."""


class ParsedYaml(NamedTuple):
    """A text's document, what is wrong in it, and the mends that it took to read it."""

    root: Node
    problems: list[Problem]
    mends: Sequence[Mend]


class YamlSyntaxError(Exception):
    """A syntax error, which a slip of typing may explain: where it was `found`, and where its construct `opened`."""

    def __init__(self, failure: yaml.MarkedYAMLError, builder: "_NodeBuilder") -> None:
        self.source = builder.source
        self.context = failure.context or ""
        self.cause = failure.problem or ""
        self.found = builder.position_of(failure.problem_mark)
        self.opened = builder.position_of(failure.context_mark or failure.problem_mark)


def build_nodes(source: SourceText, text: str, mends: Sequence[Mend], holes: Sequence[Edit] = ()) -> ParsedYaml:
    """Reads `text`, which is the source but for characters swapped one for one, with these edits made.

    `holes` are edits that empty the list items which cannot be read.
    """
    edits = sorted([*(mend.edit for mend in mends), *holes])
    builder = _NodeBuilder(source, edited(text, edits), edits)
    try:
        root = builder.document()
    except yaml.MarkedYAMLError as failure:
        raise YamlSyntaxError(failure, builder) from None
    except (yaml.YAMLError, UnicodeError):
        raise InputError(messages.NOT_TEXT.at(source.position(0))) from None
    if root is None:
        raise InputError(messages.EMPTY_FILE.at(source.position(0)))
    return ParsedYaml(root, builder.problems, mends)


class _NodeBuilder:
    """Builds the nodes of one file. `text` is the source with `mends` made; offsets are given back unmended."""

    def __init__(self, source: SourceText, text: str, mends: Sequence[Edit] = ()) -> None:
        self.source = source
        self.problems: list[Problem] = []
        self._mended_text = text
        self._next_event = _Parser(text).get_event
        self._anchors: dict[str, Node] = {}
        self._unused_anchors: dict[str, Node] = {}
        self._values = self._aliased_values = self._aliased_characters = 0
        self._mend_ends: list[int] = []
        self._shifts = [0]
        for mend in mends:
            self._shifts.append(self._shifts[-1] + len(mend.text) - (mend.end - mend.start))
            self._mend_ends.append(mend.end + self._shifts[-1])

    def offset(self, index: int) -> int:
        """Where a character of the mended text stands in the file."""
        return index - self._shifts[bisect_right(self._mend_ends, index)]

    def position_of(self, mark: Any) -> Position:
        """Where one of libyaml's marks stands in the file."""
        return self.source.position(min(self.offset(mark.index), len(self.source.text)) if mark else 0)

    def document(self) -> Node | None:
        """The file's one document, or None if it holds none."""
        roots = []
        while type(event := self._next_event()) is not yaml.StreamEndEvent:
            if type(event) is not yaml.DocumentStartEvent:
                continue
            root = self._node(self._next_event(), 0)
            if root.value != "":
                roots.append(root)
            if len(roots) > 1:
                raise InputError(messages.SEVERAL_DOCUMENTS.at(roots[1].position))
        for name, node in self._unused_anchors.items():
            self._report(messages.ANCHOR_IN_TEXT.at(node.position, name=name))
        return roots[0] if roots else None

    def _node(self, event: Any, depth: int) -> Node:
        self._values += 1
        if self._values > limits.VALUES:
            raise InputError(messages.TOO_MANY_VALUES.at(self._at(event), limit=limits.VALUES))
        kind = type(event)
        if kind is yaml.ScalarEvent:
            node = Node(self._text(event), self.source, event.start_mark.index, event.end_mark.index, not event.style)
        elif kind is yaml.AliasEvent:
            return self._alias(event, depth)
        elif depth >= limits.NESTING:
            raise InputError(messages.TOO_DEEP.at(self._at(event), limit=limits.NESTING))
        else:
            value, last = self._mapping(depth + 1) if kind is yaml.MappingStartEvent else self._list(depth + 1)
            end = last.end_mark.index
            # Only a closing bracket or brace takes up room.
            node = Node(value, self.source, event.start_mark.index, end, last.start_mark.index == end)
        if self._mend_ends:
            node.start = node.key_start = self.offset(node.start)
            node.end = self.offset(node.end)
        if event.tag or event.anchor:
            self._note_properties(event, node)
        return node

    def _text(self, event: Any) -> str:
        text: str = event.value
        if len(text) > limits.TEXT_LENGTH:
            raise InputError(messages.HUGE_TEXT.at(self._at(event), limit=limits.TEXT_LENGTH))
        if event.style == '"' and not text.isprintable():
            self._check_escapes(event.start_mark.index, event.end_mark.index)
        return text if text.isascii() else composed(text)

    def _check_escapes(self, start: int, end: int) -> None:
        """YAML reads `"C:\\temp\\new"` with a tab and a line break in it."""
        typed = self._mended_text[start:end]
        is_text = _BACKSLASH_AS_TEXT.search(typed)
        for escape in _ESCAPE.finditer(typed):
            if _UNLIKELY_ESCAPE.fullmatch(escape[0]) or (is_text and escape[0] in (r"\n", r"\_")):
                where = self.source.position(self.offset(start + escape.start()))
                self._report(messages.ESCAPE_IN_TEXT.at(where, escape=escape[0]))
                return

    def _list(self, depth: int) -> tuple[Any, Any]:
        items = []
        while type(event := self._next_event()) is not yaml.SequenceEndEvent:
            items.append(self._node(event, depth))
        return items, event

    def _mapping(self, depth: int) -> tuple[Any, Any]:
        entries: dict[str, Node] = {}
        merged: list[Node] = []
        repeated_first_key = None
        while type(event := self._next_event()) is not yaml.MappingEndEvent:
            kind = type(event)
            if kind is not yaml.ScalarEvent:
                raise InputError(messages.COMPLEX_KEY.at(self._at(event)))
            key = self._text(event).strip()
            node = self._node(self._next_event(), depth)
            node.key_start = self.offset(event.start_mark.index) if self._mend_ends else event.start_mark.index
            if key == "<<" and not isinstance(node.value, str):
                merged += node.elements() or [node]
            elif key in entries:
                # Where a dash was forgotten every key comes again, and the first says it all.
                if repeated_first_key in (None, key):
                    line = entries[key].key_position.line
                    self._report(messages.DUPLICATE_KEY.at(node.key_position, key=key, line=line))
                    repeated_first_key = key if key == next(iter(entries)) else None
            else:
                entries[key] = node
        for other in merged:
            for key, node in other.entries():
                entries.setdefault(key, node)
        return entries, event

    def _report(self, problem: Problem) -> None:
        self.problems.append(problem)
        if len(self.problems) > limits.SCHEMA_PROBLEMS:
            raise InputError(
                messages.TOO_MANY_PROBLEMS.at(problem.position, limit=limits.SCHEMA_PROBLEMS), self.problems[0]
            )

    def _note_properties(self, event: Any, node: Node) -> None:
        if event.tag and event.tag not in _HARMLESS_TAGS:
            raise InputError(messages.TAG.at(node.position, tag=event.tag.replace("tag:yaml.org,2002:", "!!")))
        if event.anchor:
            self._anchors[event.anchor] = node
            if isinstance(node.value, str):
                self._unused_anchors[event.anchor] = node

    def _alias(self, event: Any, depth: int) -> Node:
        # An anchor is known only once its value is complete, so an alias cannot loop.
        if event.anchor not in self._anchors:
            raise InputError(messages.UNKNOWN_ALIAS.at(self._at(event), name=event.anchor))
        node = self._anchors[event.anchor]
        values, height = _extent(node)
        self._unused_anchors.pop(event.anchor, None)
        self._aliased_values += values
        self._aliased_characters += sum(len(text.value) for text in node.texts())
        if self._aliased_values > limits.ALIASED_VALUES or self._aliased_characters > limits.ALIASED_CHARACTERS:
            raise InputError(messages.ALIASES_MULTIPLY.at(self._at(event), limit=limits.ALIASED_VALUES))
        if depth + height > limits.NESTING:
            raise InputError(messages.TOO_DEEP.at(self._at(event), limit=limits.NESTING))
        return node.copy()

    def _at(self, event: Any) -> Position:
        return self.source.position(self.offset(event.start_mark.index))


def _extent(node: Node) -> tuple[int, int]:
    """How many values a node holds, and how deep they go."""
    children = [_extent(child) for child in node.children()]
    return 1 + sum(values for values, _ in children), max((height + 1 for _, height in children), default=0)
