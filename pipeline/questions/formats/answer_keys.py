"""Which choice an answer key points to: by its text, its letter or its number."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pipeline.files import spelling
from pipeline.files.styled_text import StyledText
from pipeline.problems import Position
from pipeline.questions.formats import cleaning, messages
from pipeline.questions.formats.raw import FileNotes, RawQuestion
from pipeline.questions.formats.table_headings import CHOICE, KeyHabit, QuestionRow

AND = "\x1f"
"""Parts the answers of a record that lists several."""
_BEFORE_LABEL = rf"(?:{CHOICE}\.?|r(?= ?\d))[ _]?"
_KEY_LABEL = re.compile(rf"(?:{_BEFORE_LABEL})?\(?([a-j]|\d)(?:[.,]0+)?[.)]?")
_BETWEEN_LABELS = re.compile(rf"[,;/|+&{AND}]| et | and ")
_NUMBER = re.compile(r"(\d)(?:[.,]0+)?")
_NAMED_NUMBER = re.compile(rf"{_BEFORE_LABEL}\d|\(?\d[.)]")
_LABELLED_TEXT = re.compile(r"\(?([A-Ja-j1-9]) ?(?:[.:–-] |\) ?)(.+)")
_ARTICLE = re.compile(r"^(?:l'|(?:le|la|les|un|une|des|the) )(?=..)")
_LONGEST_LABELS = 60
_ANSWERS_SHOWN = 3


@dataclass(frozen=True, slots=True)
class KeyedQuestion:
    """A question whose right answer is still to be picked among its choices. An empty choice keeps its place."""

    raw: RawQuestion
    choices: Sequence[str]
    key: str
    key_position: Position

    def picking(self, places: Sequence[int]) -> RawQuestion:
        right = tuple(self.choices[place] for place in places)
        wrong = tuple(choice for place, choice in enumerate(self.choices) if choice and place not in places)
        return replace(self.raw, right=right, wrong=wrong)

    def answered(self, places: Sequence[int]) -> RawQuestion:
        """With the choices that its key was found to point to, or skipped if it points to none."""
        return self.picking(places) if places else self.not_a_choice()

    def not_a_choice(self) -> RawQuestion:
        return self.raw.skipped(messages.NOT_A_CHOICE, self.key_position, key=self.key)

    def ambiguous(self, one: int, other: int) -> RawQuestion:
        """The key may point to either of two places."""
        meanings = {"one": self.choices[one], "other": self.choices[other]}
        return self.raw.skipped(messages.AMBIGUOUS_KEY, self.key_position, key=self.key, **meanings)


def by_text(key: str, choices: Sequence[str]) -> list[int]:
    """The place of the choice that is the key, typed alike or else nearly so."""
    if key in choices and key:
        return [choices.index(key)]
    for form in (_tidy, _folded, _without_article):
        wanted = form(key)
        places = [place for place, choice in enumerate(choices) if choice and form(choice) == wanted]
        if len(places) == 1:
            return places
    if labelled := _LABELLED_TEXT.fullmatch(key):
        label, text = labelled.groups()
        places = by_label(label, choices)
        if places and _tidy(choices[places[0]]) == _tidy(text):
            return places
    return []


def by_label(key: str, choices: Sequence[str], first: int = 1) -> list[int]:
    """The places that `B`, `2` or `1, 3` stand for; none if the key is no such thing."""
    if len(key) > _LONGEST_LABELS:
        return []
    folded = spelling.unaccented(key).strip()
    parts = [folded] if _KEY_LABEL.fullmatch(folded) else _BETWEEN_LABELS.split(folded)
    places = []
    for part in parts:
        label = _KEY_LABEL.fullmatch(part.strip())
        if not label:
            return []
        places.append(int(label[1]) - first if label[1].isdigit() else ord(label[1]) - ord("a"))
    return sorted(set(places)) if all(0 <= place < len(choices) and choices[place] for place in places) else []


def share_found(rows: Sequence[QuestionRow], key: int, choices: Sequence[int]) -> float:
    """The share of rows in which a column points to one of some others."""
    found = 0
    for row in rows:
        cells = [row[column] for column in choices]
        found += bool(by_text(row[key], cells) or by_label(row[key], cells) or row[key] == "0")
    return found / max(len(rows), 1)


def resolve_keys(rows: Sequence[KeyedQuestion], notes: FileNotes, habit: KeyHabit) -> list[RawQuestion]:
    """The questions of one table. A key that reads both ways follows the heading, or the other keys if they agree."""
    texts = [by_text(row.key, row.choices) for row in rows]
    is_position = habit.is_position or notes.count_from is not None
    numbered = [row for row, text in zip(rows, texts, strict=True) if is_position or not text]
    first = notes.count_from if notes.count_from is not None else _first_number(numbered, habit, notes)
    counted = habit.first if first is None else first
    labels = [[] if habit.is_text else by_label(row.key, row.choices, counted) for row in rows]
    readings = list(zip(rows, texts, labels, strict=True))
    uses_texts = any(text and not label for _, text, label in readings)
    # Letters and numbers are separate habits: keys A to D say nothing of what a lone “2” means.
    label_kinds = {_label_kind(row.key) for row, text, label in readings if label and (is_position or not text)}
    questions, guessed = [], []
    for row, text, label in readings:
        is_doubtful = text and label and text != label
        if is_doubtful and uses_texts == (_label_kind(row.key) in label_kinds):
            questions.append(row.ambiguous(text[0], label[0]))
        elif text and (uses_texts or not label):
            questions.append(row.picking(text))
        elif label or not row.key:
            questions.append(row.picking(label))
            if first is None and _NUMBER.fullmatch(row.key) and (is_position or label != text):
                guessed.append((row, row.choices[label[0]]))
        elif AND in row.key or not any(row.choices):
            questions.append(replace(row.raw, right=tuple(row.key.split(AND))))
        else:
            questions.append(row.not_a_choice())
    if guessed:
        shown = tuple(f"{row.raw.text[:80]} → {answer[:80]}" for row, answer in guessed[:_ANSWERS_SHOWN])
        kind = messages.FROM_ONE_ASSUMED if counted else messages.FROM_ZERO_ASSUMED
        notes.warn(kind, guessed[0][0].key_position, answers=" ; ".join(shown))
    return questions


def _label_kind(key: str) -> str:
    return "number" if key[0].isdigit() else "letter"


def _first_number(rows: Sequence[KeyedQuestion], habit: KeyHabit, notes: FileNotes) -> int | None:
    """The number by which these keys point to the first choice, if a 0 or the number of a last choice settles it."""
    zeros, lasts = [], []
    for row in rows:
        if number := _NUMBER.fullmatch(row.key):
            if number[1] == "0":
                zeros.append(row)
            elif not any(row.choices[int(number[1]) :]) and any(row.choices[int(number[1]) - 1 :]):
                lasts.append(row)
    if habit.is_first_sure:
        return habit.first
    if zeros and lasts:
        first = int(len(lasts) >= len(zeros))
        notes.warn(messages.COUNTS_DISAGREE, (zeros if first else lasts)[0].key_position, first=first)
        return first
    if zeros:
        notes.warn(messages.FROM_ZERO, zeros[0].key_position)
        return 0
    # Nobody writes “Réponse 2” or “2.” for the third.
    is_named = any(_NAMED_NUMBER.fullmatch(_folded(row.key)) for row in rows)
    return 1 if lasts or is_named else None


def _without_article(text: str) -> str:
    return _ARTICLE.sub("", _folded(text))


def _folded(text: str) -> str:
    return spelling.unaccented(_tidy(text))


def _tidy(text: str) -> str:
    return " ".join(spelling.composed(cleaning.without_entities(text)).replace("’", "'").split())


# A choice that is starred or ticked

_TICK = r"[✓✔✅☑☒]\ufe0f?|[(\[](?:[x*✓✔]|correcte?|juste|vrai|bonne(?: réponse)?|right)[)\]]"
_MARKED = re.compile(
    rf"\*\*([^*]+)\*\*|\*([^*]+)|([^*]+)\*|(?:{_TICK})\s++(.+)|[✓✔✅]\ufe0f?(.+)|(.+?)(?:\s(?:{_TICK})|[✓✔✅]\ufe0f?)",
    re.I | re.S,
)
_LONGEST_MARKED = 300


def marks(choices: Sequence[str]) -> tuple[list[str], list[int]]:
    """The choices without their marks, and the places of those that had one. Stars on all, as in “5*”, are text."""
    found = [_MARKED.fullmatch(choice) if len(choice) < _LONGEST_MARKED else None for choice in choices]
    places = [place for place, mark in enumerate(found) if mark]
    if len(places) == len(list(filter(None, choices))):
        return list(choices), []
    bare = ["".join(mark.groups("")).strip() if mark else choice for mark, choice in zip(found, choices, strict=True)]
    return bare, places


# Choices that bear their own letters

_LABELLED = re.compile(r"(\*?)\(?([A-Ja-j1-9])(?: ?\)\s*+|\.\s++| ?[:–-]\s++)(\S.*)", re.S)


def without_labels(choices: Sequence[str]) -> list[str] | None:
    """Without their “A.” to “D.”, if they have each of these once."""
    parts = []
    for choice in choices:
        part = _LABELLED.fullmatch(choice)
        if choice and not part:
            return None
        parts.append(part)
    labels = "".join(sorted(part[2].lower() for part in parts if part))
    if len(labels) < 3 or not ("abcdefghij".startswith(labels) or "123456789".startswith(labels)):
        return None
    return [_unlabelled(part) if part else "" for part in parts]


def _unlabelled(choice: re.Match[str]) -> str:
    """With the styles of its text, where an exponent may stand."""
    if choice[1] or not isinstance(choice.string, StyledText):
        return choice[1] + choice[3]
    spans, cut = [], choice.start(3)
    for span in choice.string.spans:
        spans.append(span._replace(text=span.text[cut:]))
        cut = max(0, cut - len(span.text))
    return StyledText(spans)
