"""The questions of a JSON or YAML file as the rows of tables, so that a key means what it does as a heading."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from pipeline.files.node import Node
from pipeline.files.spelling import keyword, ticked
from pipeline.files.tables import Row
from pipeline.problems import InputError, Phrase
from pipeline.questions.formats import known, messages
from pipeline.questions.formats.answer_keys import AND
from pipeline.questions.formats.levels import is_level_word
from pipeline.questions.formats.raw import MOST_CHOICES, FileNotes, RawQuestion, TextMarkup
from pipeline.questions.formats.table import read_table
from pipeline.questions.formats.table_headings import (
    ANSWERING,
    LISTED,
    QuestionRow,
    is_category,
    role_of,
    without_label,
)
from pipeline.questions.question import CREDIT_KEYS, SIMPLE_FIELDS, Credit

_INHERITED = ("theme", "language", "credit", "provider", "author", "licence", "difficulty", "round", "pack")
_PASSED_DOWN = ("category", "difficulty", "round", "pack")
"""What a question takes as it stands from the levels above it."""
_LABEL_KEYS = ("id", "key", "cle", "letter", "lettre", "label")
_TEXT_KEYS = ("value", "valeur", "content", "contenu", "title", "titre", "name", "nom", "label")
_MOST_SHAPES = 20
_MOST_KEYS = 500

_Cells = dict[str, Node]
"""A record's texts, by their headings."""


@dataclass(frozen=True, slots=True)
class _Inherited:
    """What a question inherits from the levels above it."""

    theme: str = ""
    language: str = ""
    credit: str = ""
    source: Credit = Credit()  # noqa: RUF009
    others: tuple[tuple[str, str], ...] = ()
    """Those of `_PASSED_DOWN` that were said, by role. The last to be said holds."""


class _Record(NamedTuple):
    node: Node
    context: _Inherited


class _Unreadable(Exception):
    """A record that no row can stand for."""

    def __init__(self, defect: Phrase) -> None:
        self.defect = defect


def read_records(root: Node, notes: FileNotes) -> list[RawQuestion]:
    records = list(_records(root, _Inherited(), notes))
    markup = known.decode_open_trivia_db(root, [record.node for record in records])
    raw_questions, rows = [], []
    for node, context in records:
        try:
            rows.append(_cells(node, context, notes))
        except _Unreadable as failure:
            language = _within(context, node).language
            raw_questions.append(RawQuestion(found_at=node.position, language=language).malformed(failure.defect))
    for alike in _by_shape(rows):
        headings = {heading: node for cells in reversed(alike) for heading, node in cells.items()}
        order = list(dict.fromkeys(heading for cells in alike for heading in cells))
        if len(order) > _MOST_KEYS:
            raise InputError(messages.UNCLEAR_COLUMNS.at(root.position))
        heading = _row(order, [headings[name] for name in order], markup)
        raw_questions += read_table(heading, [_row_under(order, cells, markup) for cells in alike], notes)
    return sorted(raw_questions, key=lambda raw: raw.position)


# Finding the records


def _records(node: Node, context: _Inherited, notes: FileNotes) -> Iterator[_Record]:
    for element in node.elements():
        yield from _records(element, context, notes)
    if _is_question(node):
        yield _Record(node, context)
        return
    context = _within(context, node)
    groups, others = [], []
    for key, child in node.entries():
        if key == "credits":
            for credit in child.elements():
                parts = {name: part.value for name, part in credit.entries() if isinstance(part.value, str)}
                notes.credit(Credit(*(parts.get(name, "") for name in CREDIT_KEYS)))
        elif known.is_language(key) and not isinstance(child.value, str):
            yield from _records(child, replace(context, language=key.lower()), notes)
        elif is_level_word(key) and not isinstance(child.value, str):
            yield from _records(child, replace(context, others=(*context.others, ("difficulty", key))), notes)
        elif found := list(_records(child, context, notes)):
            groups.append(key)
            yield from found
        elif child.value and role_of(key) not in _INHERITED and key not in known.BOOKKEEPING:
            others.append(key)
    # Of several groups, the names may be themes.
    if len(groups) > 1 and "cards" not in groups:
        others += [key for key in groups if not any(map(str.isdigit, key))]
    if groups or any(known.is_language(key) for key, _ in node.entries()):
        for key in others:
            notes.unused(key, node[key].key_position)


def _is_question(node: Node) -> bool:
    """Rather than a quiz, which may have a text and options of its own beside its list of questions."""
    asks = False
    for key, child in node.entries():
        role = role_of(key)
        if role not in ANSWERING and any(_is_question(inner) for inner in child.elements()[:1]):
            if role == "text" or not _has_answers(node):
                return False
        elif isinstance(child.value, str):
            asks = asks or role in ("text", "key", "answer")
    return asks or _has_answers(node)


def _has_answers(node: Node) -> bool:
    """Keys such as “1” and “a” may as well number the questions."""
    for key, child in node.entries():
        if len(key) > 1 and role_of(key) in ANSWERING and (child.elements() or "question" in node):
            return True
    return False


def _within(context: _Inherited, node: Node) -> _Inherited:
    said = {role: node[key].value.strip() for role, key in _inherited_keys(node).items()}
    source = known.source_of(node) or context.source
    if provider := said.get("provider"):
        source = known.OPENQUIZZDB if "openquizzdb" in provider.lower() else Credit(provider)
    if "author" in said or "licence" in said:
        source = replace(
            source, author=said.get("author") or source.author, licence=said.get("licence") or source.licence
        )
    language = known.language_code(said["language"]) if said.get("language") else context.language
    others = (*context.others, *((role, said[role]) for role in _PASSED_DOWN if said.get(role)))
    return _Inherited(
        said.get("theme") or context.theme, language, said.get("credit") or context.credit, source, others
    )


def _inherited_keys(node: Node) -> dict[str, str]:
    """By role. Beside a “category”, the theme is the key of that name."""
    keys: dict[str, str] = {}
    for key, child in node.entries():
        role = role_of(key)
        if role not in _INHERITED or not isinstance(child.value, str) or _is_null(child):
            continue
        if role not in keys or keyword(key) == role:
            keys[role] = key
        if is_category(key):
            keys["category"] = key
    return keys


# One record as cells


def _cells(node: Node, context: _Inherited, notes: FileNotes) -> _Cells:
    if not node.valid:
        raise _Unreadable(messages.REPEATED_KEY)
    context = _within(context, node)
    left_out = {*_inherited_keys(node).values(), *(known.BOOKKEEPING if known.source_of(node) else ())}
    left_out |= {key for key, child in node.entries() if _is_null(child) and role_of(key) not in ANSWERING}
    fields = {key: child for key, child in node.entries() if key not in left_out}
    cells: _Cells = {}
    if listed := _key_of_choices(fields):
        cells = _choice_cells(fields.pop(listed), fields, notes)
    for key, child in fields.items():
        role = role_of(key)
        # There the answer is always a text, even when it looks like the number of a choice.
        if role in ("answer", "key") and context.source.source == known.OPENQUIZZDB.source:
            key = "correct text"
        cells |= _field_cells(key, role, child, notes)
    if not any(role_of(key) == "text" for key in fields):
        cells["question"] = Node("", node.origin, node.start)
    credit = context.credit or notes.credit(context.source)
    inherited = {"theme": context.theme, "language": context.language, "credit": credit, **dict(context.others)}
    return {**{role: Node(text, node.origin, node.start) for role, text in inherited.items()}, **cells}


def _is_null(node: Node) -> bool:
    return node.bare and node.value in ("null", "~")


def _field_cells(key: str, role: str | None, node: Node, notes: FileNotes) -> _Cells:
    """The items of a list of choices or of accepted answers have a column each."""
    if isinstance(node.value, str):
        return {key: node}
    if role not in (*ANSWERING, *SIMPLE_FIELDS, "text", "accept", "picture"):
        if node.value:
            notes.unused(key, node.key_position)
        return {}
    if role == "picture":
        return {key: _beside(node, "yes" if any(text.value for text in node.texts()) else "")}
    if role == "text" and node.entries():
        return {key: _text_in(node)}
    texts = [_text_in(item) for item in node.children()]
    if role in ("wrong", "accept"):
        return _numbered(role, texts, node)
    return {key: _beside(node, (AND if role in ANSWERING else " ").join(text.value for text in texts))}


def _key_of_choices(fields: _Cells) -> str | None:
    """The key that lists all the choices, which may be named as an answer is."""
    roles = {role_of(key) for key in fields}
    for wanted in ("choice", "answer"):
        for key, child in fields.items():
            if role_of(key) == wanted and len(list(child.children())) > 1 and key == without_label(key):
                is_marked = any(item.entries() for item in child.elements())
                if wanted == "choice" or is_marked or not roles & {"wrong", "choice"}:
                    return key
    return None


def _choice_cells(choices: Node, fields: _Cells, notes: FileNotes) -> _Cells:
    """A column for each choice. If the record says of each whether it is right, another column for that."""
    texts, flags = list(choices.children()), []
    labels = [label.lower() for label, _ in choices.entries()]
    if labels and all(text.value in ("true", "false") for text in texts) and len(texts) > 2:
        flags = [text.value for text in texts]
        texts = [_beside(child, label) for label, child in choices.entries()]
    elif any(text.entries() for text in texts):
        flags = [_flag(text) for text in texts]
        labels = labels or [_label(text) for text in texts]
    for key in [key for key in fields if role_of(key) in ("key", "answer")]:
        given = [text.value.lower() for text in fields[key].texts()]
        if any(flags):
            notes.unused(key, fields.pop(key).key_position)
        elif given and all(text and text in labels for text in given):
            flags = ["yes" if label in given else "no" for label in labels]
            del fields[key]
        elif len(given) == len(texts) > 2 and all(ticked(text) is not None for text in given):
            flags = given
            del fields[key]
    for text in texts:
        for key, child in text.entries():
            if child.value and not role_of(key) and keyword(key) not in (*_LABEL_KEYS, *_TEXT_KEYS):
                notes.unused(key, child.key_position)
    cells = _numbered("choice", [_text_in(text) for text in texts], choices)
    if any(flags):
        for number, (flag, text) in enumerate(zip(flags, texts, strict=True), 1):
            cells[f"choice {number} correct"] = _beside(text, flag)
    return cells


def _flag(choice: Node) -> str:
    """The `true` of `{"id": "b", "text": "Paris", "correct": true}`."""
    said = [child.value for key, child in choice.entries() if role_of(key) in ("key", "tick")]
    return next((text for text in said if isinstance(text, str) and ticked(text) is not None), "")


def _label(choice: Node) -> str:
    """Its `b`."""
    return next((str(child.value).lower() for key, child in choice.entries() if keyword(key) in _LABEL_KEYS), "")


def _text_in(node: Node) -> Node:
    """A text, which may be wrapped as in `{"text": "Paris"}`."""
    if isinstance(node.value, str):
        return node
    texts = [child for key, child in node.entries() if role_of(key) in ("text", "answer", "choice")]
    texts += [child for name in _TEXT_KEYS for key, child in node.entries() if keyword(key) == name]
    if not texts or not isinstance(texts[0].value, str):
        raise _Unreadable(messages.NOT_TEXTS)
    return texts[0]


def _numbered(role: str, texts: Sequence[Node], node: Node) -> _Cells:
    """At least two columns, since a lone one would be taken for a typed list."""
    if len(texts) > MOST_CHOICES and role != "accept":
        raise _Unreadable(messages.TOO_MANY_CHOICES)
    padded = [*texts, *[_beside(node, "")] * (2 - len(texts))]
    return {f"{role} {number}{LISTED}": text for number, text in enumerate(padded, 1)}


def _beside(node: Node, text: str) -> Node:
    return Node(text, node.origin, node.start)


# Cells as tables


def _by_shape(rows: Sequence[_Cells]) -> list[list[_Cells]]:
    """The records that give their question and choices in the same way. One that only lacks a key joins the others."""
    shapes = [frozenset(without_label(key) for key in cells if role_of(key) in ("text", *ANSWERING)) for cells in rows]
    usual = [shape for shape, _ in Counter(shapes).most_common(_MOST_SHAPES)]
    groups: dict[frozenset[str], list[_Cells]] = {}
    for cells, shape in zip(rows, shapes, strict=True):
        fullest = max((other for other in usual if shape <= other), key=len, default=shape)
        groups.setdefault(fullest, []).append(cells)
    return list(groups.values())


def _row_under(headings: Sequence[str], cells: _Cells, markup: TextMarkup) -> QuestionRow:
    empty = _beside(cells["theme"], "")
    nodes = [cells.get(heading, empty) for heading in headings]
    return _row([node.value.strip() for node in nodes], nodes, markup)


def _row(texts: Sequence[str], nodes: Sequence[Node], markup: TextMarkup) -> QuestionRow:
    row = Row(0, tuple(texts), lambda _, column: nodes[column if column < len(nodes) else 0].position, {})
    return QuestionRow(row, is_record=True, markup=markup)
