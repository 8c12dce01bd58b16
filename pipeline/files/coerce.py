"""Gives a document's keys and scalars the spelling and type that its schema asks for."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from pipeline.files import commas, comments, limits, messages, spelling
from pipeline.files.node import Node
from pipeline.files.text import SourceText
from pipeline.files.yaml_write import flow, quoted
from pipeline.problems import Edit, InputError, Problem, closest, did_you_mean

_READERS = (("integer", spelling.integer), ("number", spelling.number), ("boolean", spelling.boolean))
_ANYTHING: dict[str, Any] = {}
_NOTHING = ("", "~", "null", "Null", "NULL")
_FRENCH_COLON = re.compile(r"\s:\s")
_OUTER_SIGNS = re.compile(r"^[-+−](?=\d)|[-+−#]+$")
_SEPARATORS = tuple(map(re.compile, (r"\s*;\s*", r"\s+[/|]\s+", r",\s+")))
_PLAIN_LIST = re.compile(r"[\w«][^:#\r\n]{0,1000}")
_MORE_THAN_A_NUMBER = re.compile(r"^0\d|^\+|\d\s?[^\W\d]")
_KEYS_TRIED = 50
_MOST_REFERENCES = 20


class Coercer:
    """Walks a document beside its schema. What it cannot convert it leaves for the schema to refuse.

    Four keywords are ours: `x-aliases` maps other names to keys or enum values, `x-suggest` maps those that are
    reported and mended, `x-sentence` marks a text that should end in punctuation, and `x-blanks`, at the root, marks a
    form, in which a key left blank is not written.
    """

    def __init__(self, root: dict[str, Any], problems: list[Problem], *, keeps_text: bool = False) -> None:
        self._root = root
        self._keeps_text = keeps_text
        """Where a text may stand as well as a number, `007` and `3 points` stay texts."""
        self._problems = problems
        self._reported = 0
        self._resolved: dict[int, tuple[dict[str, Any], frozenset[str]]] = {}

    def visit(self, node: Node, schema: Any) -> None:
        if not isinstance(schema, dict):
            self._without_schema(node)
            return
        schema, types = self._resolved.get(id(schema)) or self._resolve(schema)
        if type(node.value) is dict and "string" in types:
            self._read_pair_as_text(node, schema)
        if isinstance(node.value, str):
            self._scalar(node, schema, types)
        elif type(node.value) is dict:
            self._mapping(node, schema)
        elif type(node.value) is list:
            for child in node.value:
                self.visit(child, schema.get("items"))
            self._check_commas(node, schema)

    def _without_schema(self, node: Node) -> None:
        """Where no schema says what is wanted, a list's item that is a French sentence is still a text."""
        for child in node.elements():
            if _is_sentence(child):
                self._read_pair_as_text(child, _ANYTHING)
            self._without_schema(child)
        for _, child in node.entries():
            self._without_schema(child)
        if not node.bare:
            self._report(*commas.cut_free_numbers(node), *commas.cut_values(node))
        if problem := comments.cut_text(node, _ANYTHING):
            self._report(problem)

    def _resolve(self, written: dict[str, Any]) -> tuple[dict[str, Any], frozenset[str]]:
        """A schema with its references followed and its branches merged, and the types that it allows."""
        schema = self._followed(written)
        branches = [self._followed(branch) for key in ("allOf", "anyOf", "oneOf") for branch in schema.get(key, ())]
        types: set[str] = set()
        for part in (schema, *branches):
            declared = part.get("type", ())
            types.update([declared] if isinstance(declared, str) else declared)
        for branch in branches:
            schema = dict(schema)
            schema["properties"] = {**branch.get("properties", {}), **schema.get("properties", {})}
            for key in ("items", "additionalProperties"):
                if key in branch:
                    schema.setdefault(key, branch[key])
        self._resolved[id(written)] = schema, frozenset(types)
        return self._resolved[id(written)]

    def _followed(self, schema: Any) -> dict[str, Any]:
        for _ in range(_MOST_REFERENCES):
            if not isinstance(schema, dict) or not str(schema.get("$ref")).startswith("#"):
                break
            schema = referred_to(self._root, schema["$ref"])
        return schema if isinstance(schema, dict) else {}

    def _mapping(self, node: Node, schema: dict[str, Any]) -> None:
        properties = schema.get("properties", {})
        if properties and not node.value.keys() <= properties.keys():
            self._respell_keys(node, schema)
        others = schema.get("additionalProperties")
        if self._root.get("x-blanks"):
            self._form(node, properties, others, schema.get("required", ()))
            return
        if others is not False:
            self._report(*commas.cut_values(node))
        for key, child in node.value.items():
            self.visit(child, properties.get(key, others))

    def _form(self, node: Node, properties: dict[str, Any], others: Any, required: Sequence[str]) -> None:
        for key, child in list(node.value.items()):
            empty = child.bare and child.value == ""
            self.visit(child, properties.get(key, others))
            if (empty or child.value is None) and key in properties and key not in required:
                del node.value[key]

    def _respell_keys(self, node: Node, schema: dict[str, Any]) -> None:
        if len(node.value) > limits.SCHEMA_PROBLEMS and schema.get("additionalProperties") is False:
            raise InputError(messages.TOO_MANY_PROBLEMS.at(node.position, limit=limits.SCHEMA_PROBLEMS))
        known = _spellings(schema["properties"], schema)
        entries: dict[str, Node] = {}
        for written, child in node.value.items():
            key = written if written in schema["properties"] else _name_meant(written, known)
            if key in entries:
                line = entries[key].key_position.line
                self._report(messages.DUPLICATE_KEY.at(child.key_position, key=key, line=line))
            else:
                entries[key] = child
        node.value = entries
        if schema.get("additionalProperties") is False and not entries.keys() <= schema["properties"].keys():
            for problem in _mend_keys(node, schema):
                self._report(problem)

    def _report(self, *problems: Problem) -> None:
        for problem in problems:
            self._problems.append(problem)
            self._reported += 1
            if self._reported > limits.MENDS:
                raise InputError(messages.TOO_MANY_PROBLEMS.at(problem.position, limit=limits.MENDS))

    def _scalar(self, node: Node, schema: dict[str, Any], types: frozenset[str]) -> None:
        text = node.value
        options = schema.get("enum")
        if not options and "const" in schema:
            options = [schema["const"]]
        if options:
            node.value = _option_meant(text, options, schema)
            if node.value in options:
                return
        if len(types) > 1 or "string" not in types:
            for name, read in _READERS:
                if name in types and (value := read(text)) is not None:
                    if self._keeps_text and "string" in types and _MORE_THAN_A_NUMBER.search(text):
                        break
                    node.value = value
                    return
            if "string" not in types and types and node.bare and text in _NOTHING:
                node.value = _empty_value(types)
                self.visit(node, schema)
                return
            if types == {"array"} and node.bare:
                _, item_types = self._resolve(schema.get("items", _ANYTHING))
                if problem := _mend_list(node, schema, item_types):
                    self._report(problem)
                    self.visit(node, schema)
                return
        if problem := comments.cut_text(node, schema):
            self._report(problem)

    def _read_pair_as_text(self, node: Node, schema: dict[str, Any]) -> None:
        """In a list of texts, YAML takes `Mission : impossible` for a mapping."""
        if not node.bare or len(node.value) != 1 or not isinstance(node.origin, SourceText):
            return
        ((key, child),) = node.value.items()
        known_keys = _spellings(schema.get("properties", ()), schema)
        if not isinstance(child.value, str) or _spelling_of(key) in known_keys:
            return
        typed = node.origin.text[node.start : child.end].rstrip()
        in_list = node.key_start == node.start
        if len(typed.splitlines()) == 1 and (in_list or _FRENCH_COLON.search(typed)):
            node.value, node.end, node.bare = spelling.composed(typed), node.start + len(typed), False
            fix = Edit(node.start, node.end, quoted(typed))
            self._report(messages.UNQUOTED_COLON.at(node.position, fix=fix))

    def _check_commas(self, node: Node, schema: dict[str, Any]) -> None:
        if not commas.may_cut_a_number(node):
            return
        items, types = self._resolve(schema.get("items", _ANYTHING))
        # A list that must have just so many items, and has, was cut as it was meant.
        counted = schema.get("minItems") == schema.get("maxItems") == len(node.value)
        of_texts = "string" in types and not types & {"integer", "number"} and "enum" not in items and not counted
        self._report(*commas.cut_numbers(node, of_texts=of_texts))


def referred_to(root: dict[str, Any], reference: str) -> Any:
    """What a reference such as `#/definitions/card` points to within a schema, or None."""
    found: Any = root
    for step in reference.split("/")[1:]:
        found = found.get(step) if isinstance(found, dict) else None
    return found


def _is_sentence(node: Node) -> bool:
    """`Piochez une carte : rejouez.` is one; `points de vie : 3` and `note : Rejouez.` are keys with their values."""
    if type(node.value) is not dict or len(node.value) != 1 or not isinstance(node.origin, SourceText):
        return False
    ((key, child),) = node.value.items()
    ends = isinstance(child.value, str) and child.value.rstrip("*) ").endswith(comments.SENTENCE_END)
    return ends and " " in key.strip() and bool(_FRENCH_COLON.search(node.origin.text, node.start, child.start))


def _option_meant(text: str, options: Sequence[Any], schema: dict[str, Any]) -> Any:
    """The value of an enum that a text spells, or else the text."""
    if text in options:
        return text
    number = spelling.number(text)
    if number in options:
        return number
    words = [option for option in options if isinstance(option, str)]
    return _name_meant(text, _spellings(words, schema))


def _empty_value(types: frozenset[str]) -> object:
    if "array" in types:
        return []
    return {} if "object" in types else None


def translated_key(key: str, schema: dict[str, Any]) -> str | None:
    """Our key for a word that the schema lists under `x-suggest`, such as a French one."""
    translations = {spelling.keyword(other): ours for other, ours in schema.get("x-suggest", {}).items()}
    return translations.get(spelling.keyword(key))


def _spellings(names: Any, schema: dict[str, Any]) -> dict[str, Any]:
    """Each name, by the keyword of each way of writing it."""
    aliases = schema.get("x-aliases", {})
    return {_spelling_of(name): aliases.get(name, name) for name in (*aliases, *names)}


def _spelling_of(name: str) -> str:
    """Its keyword, with any sign at either end: `A+` is not `A-`, nor `do#` `do`."""
    signs = "".join(_OUTER_SIGNS.findall(name.strip())).replace("−", "-")
    return (spelling.keyword(name) or name) + signs


def _name_meant(written: str, spellings: dict[str, Any]) -> Any:
    return spellings.get(_spelling_of(written), written)


def _mend_keys(node: Node, schema: dict[str, Any]) -> Iterator[Problem]:
    """Gives a key that is plainly another its right name, so that what it holds is checked in the same run."""
    known = schema["properties"]
    if len(node.value) > _KEYS_TRIED or "patternProperties" in schema or not isinstance(node.origin, SourceText):
        return
    entries: dict[str, Node] = {}
    for written, child in node.value.items():
        if written in known:
            entries[written] = child
            continue
        free = [key for key in known if key not in node.value and key not in entries]
        key, problem = _mended_key(written, child, node.origin, free, schema)
        entries[key] = child
        if problem:
            yield problem
    node.value = entries


def _mended_key(
    written: str, child: Node, source: SourceText, free: list[str], schema: dict[str, Any]
) -> tuple[str, Problem | None]:
    """Which of the `free` keys an unknown one stands for, with the problem to report; failing that, itself."""
    start, end = child.key_start, child.key_start + len(written)
    as_typed = source.text[start:end] == written
    key, _, value = written.partition(":")
    if key in free and value and child.value == "" and as_typed:
        # Between braces, YAML takes `mode:cash` for a key with no value.
        child.value, child.start, child.end = value, end - len(value), end
        return key, messages.MISSING_SPACE.at(child.position, fix=Edit(child.start, child.start, " "))
    translated = translated_key(written, schema)
    meant = translated or closest(written, schema["properties"])
    if meant not in free or not (translated or _is_slip(written, meant)) or child.value == "":
        return written, None
    fix = Edit(start, end, meant) if translated and as_typed else None
    return meant, messages.UNKNOWN_KEY.at(child.key_position, fix, key=written, offer=did_you_mean(meant, [meant]))


def _is_slip(written: str, key: str) -> bool:
    return abs(len(written) - len(key)) <= 1 and len(set(written.lower()) ^ set(key)) <= 2


def _mend_list(node: Node, schema: dict[str, Any], item_types: frozenset[str]) -> Problem | None:
    """Reads `a, b, c` as a list, if the schema leaves one way to cut it."""
    if not isinstance(node.origin, SourceText) or not item_types & {"string", "integer"}:
        return None
    typed = node.origin.text[node.start : node.end]
    if not _PLAIN_LIST.fullmatch(typed):
        return None
    items = _only_way_to_split(typed, schema, of_texts="string" in item_types)
    if items is None:
        return None
    if "string" in item_types:
        written = flow(items)
    elif all(spelling.integer(item) is not None for item in items):
        written = f"[{', '.join(items)}]"
    else:
        return None
    node.value, node.bare = [], False
    end = 0
    for item in items:
        start = typed.index(item, end)
        end = start + len(item)
        node.value.append(Node(spelling.composed(item), node.origin, node.start + start, node.start + end))
    return messages.MISSING_BRACKETS.at(node.position, Edit(node.start, node.end, written), meant=written)


def _only_way_to_split(typed: str, schema: dict[str, Any], *, of_texts: bool) -> list[str] | None:
    ways = [separator.split(typed) for separator in _SEPARATORS if separator.search(typed)]
    size = schema.get("minItems", 0)
    if size == schema.get("maxItems"):
        ways = [items for items in ways if len(items) == size]
    elif of_texts and ways:
        # With no count to go by, the separator may be part of one text.
        return None
    elif not ways and size <= 1 and "," not in typed:
        ways = [[typed]]
    return ways[0] if len(ways) == 1 and all(ways[0]) else None
