"""Parses JSON, YAML and XML banks, mending the slips of a hand or of a careless program."""

import json
import re
from collections.abc import Iterator
from html import escape
from html.entities import html5
from itertools import islice
from xml.etree.ElementTree import Element

from pipeline.files import commas, comments, limits
from pipeline.files import messages as file_messages
from pipeline.files.node import Node
from pipeline.files.text import LINE_END, SourceText
from pipeline.files.xml_read import XmlDocument, parse_xml
from pipeline.files.yaml_read import parse_yaml
from pipeline.files.yaml_write import quoted
from pipeline.problems import InputError, Phrase, Problem, has_errors
from pipeline.questions.formats import messages
from pipeline.questions.formats.raw import FileNotes

# JSON

_GAP = re.compile(r"(?:[\s\x1a]++|//[^\r\n]*+|/\*.*?(?:\*/|\Z))*+", re.S)
_CHARACTERS = r'(?:[^"\\]++|\\.)*+'
_ON_THE_LINE = r'(?:[^"\\\r\n]++|\\.)*+'
_THEN_ENDS = r"(?=[^\S\r\n]*+(?:[,:\]}\r\n]|\Z)|[ \t]++/[/*] )"
_STRING = re.compile(rf'"({_CHARACTERS})"{_THEN_ENDS}', re.S)
# Inner quotes come in pairs, around something that does not look like the gap between two strings.
_QUOTING_STRING = re.compile(
    rf'"({_ON_THE_LINE}(?:"(?![\s,:\]}}"]){_ON_THE_LINE}"{_ON_THE_LINE}){{1,20}}?)"{_THEN_ENDS}'
)
_BARE = re.compile(r"""[^\s"'“”«,:\[\]{}][^\r\n"“”,:\[\]{}]*+""")
_LITERAL = re.compile(r"true|false|null|-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?")
_ESCAPE_OR_QUOTE = re.compile(r'\\(?:["\\/bfnrt]|u[\da-fA-F]{4})|(\\\'|\\|")')
_MENDS = {"\\'": "'", "\\": "\\\\", '"': '\\"'}


def parse_json_bank(source: SourceText, notes: FileNotes) -> Node:
    """The file's value, or a list of them if it has one on each line. Scalars are kept as written; null is empty.

    A mapping that repeats a key is marked as not `valid`.
    """
    parser = _JsonParser(source, notes)
    values = []
    while parser.peek():
        values.append(parser.value(0))
    return values[0] if len(values) == 1 else Node(values, source)


class _JsonParser:
    def __init__(self, source: SourceText, notes: FileNotes) -> None:
        self._source, self._text, self._notes = source, source.text, notes
        self._at = self._values = 0

    def peek(self) -> str:
        """The next character that is not a space, or nothing at the end."""
        following = self._text[self._at : self._at + 1]
        # Most often there is no gap to look for.
        if following in '",:[]{}':
            return following
        if gap := _GAP.match(self._text, self._at):
            self._at = gap.end()
        return self._text[self._at : self._at + 1]

    def value(self, depth: int) -> Node:
        first, start = self.peek(), self._at
        self._values += 1
        if self._values > limits.VALUES:
            raise InputError(file_messages.TOO_MANY_VALUES.at(self._source.position(start), limit=limits.VALUES))
        if first not in ("[", "{"):
            return Node(self._scalar(), self._source, start, self._at)
        if depth >= limits.NESTING:
            raise InputError(file_messages.TOO_DEEP.at(self._source.position(start), limit=limits.NESTING))
        self._at += 1
        node = Node([] if first == "[" else {}, self._source, start)
        while self._goes_on(node, "]" if first == "[" else "}"):
            if first == "[":
                node.value.append(self.value(depth + 1))
            else:
                self._member(node, depth + 1)
        return node

    def _member(self, mapping: Node, depth: int) -> None:
        start = self._at
        key = self._scalar()
        if self.peek() != ":":
            raise self._broken()
        self._at += 1
        if key in mapping.value:
            mapping.valid = False
            # Both values are kept, so that the questions under a repeated key are not lost.
            key += f" {len(mapping.value)}"
        mapping.value[key] = self.value(depth)
        mapping.value[key].key_start = start

    def _goes_on(self, container: Node, closer: str) -> bool:
        """Steps over the comma before the next item, or over the closing bracket."""
        before = self._at
        has_comma = self.peek() == "," and bool(container.value)
        if has_comma:
            self._at += 1
        following = self.peek()
        if not following:
            raise InputError(messages.JSON_CUT_SHORT.at(container.position))
        if following == closer:
            if has_comma:
                self._mended(messages.COMMA, before)
            self._at += 1
            return False
        if container.value and not has_comma:
            if following not in '"{[':
                raise self._broken()
            self._mended(messages.COMMA, before)
        return True

    def _scalar(self) -> str:
        start = self._at
        if match := _STRING.match(self._text, start):
            if "\n" in match[1] or "\r" in match[1]:
                self._mended(messages.BROKEN_LINE, start)
        elif match := _QUOTING_STRING.match(self._text, start):
            self._mended(messages.INNER_QUOTES, start)
        elif match := _BARE.match(self._text, start):
            self._at, bare = match.end(), match[0].rstrip()
            if not _LITERAL.fullmatch(bare):
                self._mended(messages.UNQUOTED, start)
            return "" if bare == "null" else bare
        else:
            raise self._broken()
        self._at = match.end()
        return self._unescaped(match[1], start) if "\\" in match[1] else match[1]

    def _unescaped(self, written: str, start: int) -> str:
        try:
            text: str = json.loads(f'"{written}"', strict=False)
        except ValueError:
            if '"' not in written:
                self._mended(messages.STRAY_BACKSLASH, start)
            mended = _ESCAPE_OR_QUOTE.sub(lambda sign: _MENDS.get(sign[1], sign[0]), written)
            text = json.loads(f'"{mended}"', strict=False)
        # Half of a surrogate pair could be neither printed nor saved.
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")

    def _mended(self, defect: Phrase, offset: int) -> None:
        self._notes.warn(messages.MENDED, self._source.position(offset), defect=defect)

    def _broken(self) -> InputError:
        kind = messages.JSON_SYNTAX if self._at < len(self._text) else messages.JSON_CUT_SHORT
        return InputError(kind.at(self._source.position(self._at)))


# YAML from a program that never quotes a text

_KEY = re.compile(r"(?P<lead>\s*+(?:- ++)?)(?P<key>[\w\u0300-\u036f]++):(?:\s++|$)")
_ITEM = re.compile(r"(?P<lead>\s*+)-(?:\s++|$)")
_TEXT_KEY = re.compile(r"question|r.{1,2}ponse|anecdote|th.{1,2}me|r.{1,2}dacteur|fournisseur|difficult.{1,2}", re.I)
_QUOTED_YAML = re.compile(r"""(?:"(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+')(?:\s+#.*)?|[|>][-+\d]{0,2}""")
_NOT_PLAIN = re.compile(r"""^(?:["'\[\]{}&*!|>%@`#,]|[-?:](?:\s|$))|:(?:\s|$)|(?<![.?!\s]) #""")
_CONTROL = re.compile("[\x7f-\x9f]")
_CUTS_REPORTED = 20
_OPENQUIZZDB = re.compile(r"^[ \t]*propositions:", re.M)


def parse_yaml_bank(source: SourceText, notes: FileNotes, repeated_keys: list[Problem] | None = None) -> Node:
    """A repeated key is an error, unless there is a list to put it in."""
    if _OPENQUIZZDB.search(source.text):
        source = SourceText(source.name, _mended_yaml(source, notes))
    found: list[Problem] = []
    root = parse_yaml(source, found)
    found += islice(_cut_texts(root), _CUTS_REPORTED)
    if repeated_keys is not None:
        repeated_keys += [problem for problem in found if problem.code == file_messages.DUPLICATE_KEY.code]
        found = [problem for problem in found if problem.code != file_messages.DUPLICATE_KEY.code]
    if has_errors(found):
        raise InputError(*found)
    for problem in found:
        if problem.fix:
            notes.warn(messages.MENDED, problem.position, defect=messages.UNQUOTED)
        else:
            notes.remarks.append(problem)
    return root


def _cut_texts(node: Node) -> Iterator[Problem]:
    """The texts that a comma or a `#` cuts short, as they would in a deck."""
    if problem := comments.cut_text(node, {}):
        yield problem
    yield from commas.cut_values(node)
    yield from commas.cut_numbers(node, of_texts=True)
    for child in node.children():
        yield from _cut_texts(child)


def _mended_yaml(source: SourceText, notes: FileNotes) -> str:
    """The file with each text in quotes where it needs them. Every line keeps its number."""
    lines = LINE_END.split(source.text, limits.VALUES)
    if len(lines) > limits.VALUES:
        raise InputError(file_messages.TOO_MANY_VALUES.at(source.position(0), limit=limits.VALUES))
    at, choices_indent = 0, None
    while at < len(lines):
        item, key = _ITEM.match(lines[at]), _KEY.match(lines[at])
        before_text = None
        if item and choices_indent is not None and len(item["lead"]) >= choices_indent:
            before_text = item
        elif key:
            choices_indent = len(key["lead"]) if key["key"] == "propositions" else None
            if _TEXT_KEY.fullmatch(key["key"]):
                before_text = key
        at = _mend_text(lines, at, before_text, source, notes) if before_text else at + 1
    return "\n".join(lines)


def _mend_text(lines: list[str], at: int, head: re.Match[str], source: SourceText, notes: FileNotes) -> int:
    """Quotes, if need be, the text that starts on a line, and says on which line the next thing starts."""
    indent, end, strays = len(head["lead"]), at + 1, False
    while end < len(lines):
        line = lines[end]
        if not line.strip() or line.lstrip().startswith(("#", "---", "...")):
            break
        if len(line) - len(line.lstrip()) <= indent:
            if _KEY.match(line) or _ITEM.match(line):
                break
            strays = True
        end += 1
    first = lines[at][head.end() :].strip(" \t")
    text = " ".join([first, *(line.strip(" \t") for line in lines[at + 1 : end])])
    if not first or _QUOTED_YAML.fullmatch(first) or _QUOTED_YAML.fullmatch(text):
        return end
    # A deeper line that has a key is a slip of indentation, which YAML's own error describes better.
    if any(_KEY.match(line) or _ITEM.match(line) for line in lines[at + 1 : end]):
        return end
    if strays or _NOT_PLAIN.search(text):
        defect = messages.BROKEN_LINE if strays else messages.UNQUOTED
        notes.warn(messages.MENDED, source.line_position(at + 1, head.end() + 1), defect=defect)
    elif not _CONTROL.search(text):
        return end
    lines[at:end] = [head[0] + quoted(text), *[""] * (end - at - 1)]
    return end


# XML from a program that escapes nothing

_XML_DEFECT = re.compile(
    r"(?P<sound><!\[CDATA\[.*?(?:\]\]>|\Z)|<!--.*?(?:-->|\Z)|&(?:amp|lt|gt|quot|apos|#\d++|#x[\da-fA-F]++);)"
    r"|\A(?P<declaration>\s*+<\?xml[^<>]*+(?<!\?)>)"
    r"|&(?P<entity>\w{2,32});"
    r"|(?P<line_break><br\s*+>(?!\s*+</br>))"
    r"|&|<(?![^\W\d]|[/!?_])",
    re.S,
)


def parse_xml_bank(data: bytes, source: SourceText, notes: FileNotes) -> XmlDocument:
    try:
        return parse_xml(data, source.name)
    except InputError:
        # A file that declares entities means them: it is refused, not read as if they were text.
        if "<!ENTITY" in source.text or source.text.count("&") + source.text.count("<") > limits.VALUES:
            raise
    return parse_xml(
        _XML_DEFECT.sub(lambda defect: _mended_xml(defect, source, notes), source.text).encode(), source.name
    )


def _mended_xml(defect: re.Match[str], source: SourceText, notes: FileNotes) -> str:
    if defect["sound"]:
        return defect[0]
    if defect["declaration"]:
        cause, text = messages.DECLARATION, re.sub(r"[^\r\n]", "", defect[0])
    elif characters := html5.get(f"{defect['entity']};"):
        cause, text = messages.HTML_ENTITY, "".join(f"&#{ord(character)};" for character in characters)
    else:
        cause, text = messages.STRAY_SIGN, escape(defect[0])
    notes.warn(messages.MENDED, source.position(defect.start()), defect=cause)
    return text


def inner_text(element: Element) -> str:
    """An element's text, with the tags of any formatting that was left unescaped in it."""
    parts = [element.text or ""]
    for child in element:
        source = f' src="{escape(child.attrib["src"])}"' if "src" in child.attrib else ""
        inside = inner_text(child)
        parts += [f"<{child.tag}{source}>", f"{inside}</{child.tag}>" if inside else "", child.tail or ""]
    return "".join(parts)
