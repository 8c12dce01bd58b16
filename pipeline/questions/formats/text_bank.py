"""Typed quizzes: Aiken, numbered questions with lettered choices, and Markdown lists."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice, pairwise, zip_longest

from pipeline.files import spelling
from pipeline.files.text import SourceText
from pipeline.questions.formats import answer_keys, messages
from pipeline.questions.formats.answer_keys import KeyedQuestion
from pipeline.questions.formats.inline_pictures import is_address
from pipeline.questions.formats.raw import MOST_CHOICES, FileNotes, RawQuestion, TextMarkup
from pipeline.questions.formats.table_headings import role_of
from pipeline.questions.formats.text_lines import BOX, BULLET, NUMBER, Kind, Line, lines_of

_OTHER_KINDS = {"essay", "shortanswer", "description", "cloze", "numerical", "order", "matching", "category"}
_KINDS = {"multichoice", "truefalse", *_OTHER_KINDS}
"""An extension of Aiken writes these above its questions."""
_REMARK = re.compile(
    r"feedback|gfeed|comment|expl|source|r[ée]f|difficult|niveau|level|indice|hint|note|anecdote|image|photo", re.I
)
_MARKDOWN = re.compile(r"^#{1,6} |^ *+[-*+] \[[ xX]\]|^```|\*\*\w[^*\n]*+\*\*", re.M)
_EMPHASISED = re.compile(r"(\*\*|__)([^*_]++)\1(.*)")
_LETTER_THEN_WORDS = re.compile(r"\(?([A-Ja-j])(?:[.)]|\s?[-–—:(])\s*+(.*)")
_AIKENS_ANSWER = re.compile(r"answer ?: ?[A-Z]", re.I)
_EXTRAS = ("note", "difficulty", "picture")
_FILE_NAME = re.compile(r".+\.\w{3,4}")
_AFTER_CHOICES = (Kind.ANSWER, Kind.FIELD, Kind.KEY)
_LONGEST_TITLE = 60
_SAMPLE_LINES = 1_000


def has_choices(text: str, *, lettered: bool = False) -> bool:
    """Whether a first choice is ever followed by a second."""
    pairs = {("a", "b")} if lettered else {("a", "b"), (BULLET, BULLET)}
    lines = list(islice(lines_of(text), _SAMPLE_LINES))
    if not lettered and not any(line.kind in (Kind.ANSWER, Kind.KEY) or "?" in line.whole for line in lines):
        return False
    return any((one.label, other.label) in pairs for one, other in pairwise(lines))


def has_open_answers(text: str) -> bool:
    """Whether it is made of questions that each have a line such as “Réponse : …” under them."""
    lines = list(islice(lines_of(text), _SAMPLE_LINES))
    return 5 * sum(line.kind is Kind.ANSWER for line in lines) > len(lines)


def count_marks(text: str) -> int:
    """How many of its lines say which of some labelled choices is right."""
    lines = list(islice(lines_of(text), _SAMPLE_LINES))
    if not any(line.kind is Kind.CHOICE and line.label in ("a", "1", BOX) for line in lines):
        return 0
    return sum(line.kind is Kind.ANSWER or line.is_ticked for line in lines)


@dataclass
class _Block:
    """The lines of one question, or of some other text between questions."""

    stem: list[Line]
    kind: str = ""
    kind_start: int = 0
    theme: str = ""
    choices: list[Line] = field(default_factory=list)
    answer: Line | None = None
    extras: dict[str, str] = field(default_factory=dict)
    """Its note, level and picture, by the roles of their names."""

    @property
    def text(self) -> str:
        return "\n".join(f"`{line.whole}`" if line.kind is Kind.CODE else _unwrapped(line) for line in self.stem)

    @property
    def unnumbered(self) -> str:
        return NUMBER.sub("", self.text, count=1) if self.number else self.text

    @property
    def number(self) -> str:
        number = NUMBER.match(_unwrapped(self.stem[0])) if self.stem else None
        return str(int(number[1] or number[2])) if number else ""

    @property
    def is_question(self) -> bool:
        """A list with no letters and no answer may be an explanation's, and a numbered heading a section's."""
        if self.kind or self.answer or any(choice.label != BULLET for choice in self.choices):
            return True
        first = self.stem[0]
        if first.kind is Kind.FIELD:
            return False
        return self.stem[-1].whole.rstrip("*_").endswith("?") or (bool(self.number) and first.kind is not Kind.HEADING)


def _unwrapped(line: Line) -> str:
    """A line that is all in bold, or whose number is, without its stars."""
    bold = _EMPHASISED.fullmatch(line.whole)
    return bold[2] + bold[3] if bold and (not bold[3] or NUMBER.match(f"{bold[2]} x")) else line.whole


def read_text_bank(source: SourceText, notes: FileNotes) -> Iterator[RawQuestion]:
    sorter = _Sorter(source, notes)
    lines = list(lines_of(source.text))
    for line, following in zip_longest(lines, lines[1:]):
        sorter.take(line, following)
    blocks = list(_themed_questions(sorter.finished(), source, notes))
    # Moodle keeps a number in an Aiken file as part of its question.
    is_aiken = any(block.answer and _AIKENS_ANSWER.fullmatch(block.answer.whole) for block in blocks)
    is_markdown = bool(_MARKDOWN.search(source.text)) and not (is_aiken and "ANSWER:" in source.text)
    drops_numbers = (is_markdown or not is_aiken) and 2 * sum(bool(block.number) for block in blocks) > len(blocks)
    for block in blocks:
        text = block.unnumbered if drops_numbers else block.text
        here = source.position(block.kind_start if block.kind else block.stem[0].start)
        if any(line.kind is Kind.CODE for line in block.stem):
            notes.warn(messages.TAGS_REMOVED, here)
        if block.choices and "\n" in block.choices[-1].text:
            notes.warn(messages.MENDED, here, defect=messages.BROKEN_LINE)
        markup = TextMarkup.MARKDOWN if is_markdown else TextMarkup.LOOSE
        note, level, picture = (block.extras.get(role, "") for role in _EXTRAS)
        raw = RawQuestion(
            text, note=note, level=level, picture=picture, theme=block.theme, markup=markup, found_at=here
        )
        yield raw.skipped(messages.NEEDS_PICTURE) if is_address(picture) else _question(block, raw, notes)


class _Sorter:
    """Sorts lines into blocks as they come."""

    def __init__(self, source: SourceText, notes: FileNotes) -> None:
        self._source, self._notes = source, notes
        self._blocks: list[_Block] = []
        self._key: list[Line] = []
        self._keyed = 0
        """How many blocks stand above the last key."""
        self._themes_lead = False
        """A theme has stood above its questions."""

    def finished(self) -> list[_Block]:
        self._apply_key()
        return self._blocks

    def take(self, line: Line, following: Line | None) -> None:
        if line.kind is Kind.KEY:
            self._key.append(line)
            return
        self._apply_key()
        block = self._blocks[-1] if len(self._blocks) > self._keyed else None
        if line.kind is Kind.ANSWER:
            self._answer(line)
        elif line.whole in _KINDS:
            self._blocks.append(_Block([], line.whole, line.start))
        elif line.kind is Kind.THEME and block and self._is_theme_of(block, line, following):
            block.theme = line.text
        elif block is None or (line.kind is Kind.THEME and block.stem):
            self._themes_lead = self._themes_lead or line.kind is Kind.THEME
            self._blocks.append(_Block([line]))
        elif line.kind is Kind.CHOICE and _takes(block, line):
            self._choice(block, line)
        elif not _goes_on(block, line):
            self._blocks.append(_Block([line]))
        elif block.choices:
            last = block.choices[-1]
            block.choices[-1] = last._replace(text=f"{last.text}\n{line.whole}", start=line.start)
        else:
            block.stem.append(line)

    def _is_theme_of(self, block: _Block, line: Line, following: Line | None) -> bool:
        """Right under a question, a theme is its own. But where themes come first, one right above a text heads it."""
        if line.after_gap or not (block.choices or block.answer):
            return False
        is_above_text = following is not None and not following.after_gap and following.kind not in _AFTER_CHOICES
        return not (is_above_text and self._themes_lead)

    def _answer(self, line: Line) -> None:
        """A hint or a level may stand between the choices and their answer."""
        for block in reversed(self._blocks[-5:]):
            if block.answer:
                break
            if block.is_question or block.choices or (block.stem[0].kind is not Kind.FIELD and not line.after_gap):
                block.answer = line
                return
        self._notes.warn(messages.LINES_UNUSED, self._source.position(line.start))

    def _choice(self, block: _Block, line: Line) -> None:
        first = block.choices[0].label if block.choices else ""
        if first in ("1", BULLET) and line.label in ("a", BOX) and not (line.is_ticked and first == BULLET):
            # What looked like choices is a list in the question or, alone, the question itself under a title.
            listed, block.choices = block.choices, []
            if len(listed) == 1 and first == "1":
                block = _Block([])
                self._blocks.append(block)
            block.stem += listed
        elif first == "a" == line.label and "\n" in block.choices[-1].text:
            # With no blank line, the next question began under the last choice.
            last = block.choices[-1]
            text, _, stem = last.text.partition("\n")
            block.choices[-1] = last._replace(text=text)
            block = _Block([last._replace(kind=Kind.TEXT, whole=stem)])
            self._blocks.append(block)
        block.choices.append(line)

    def _apply_key(self) -> None:
        """A key answers the questions since the one before. Where numbers start again, they are paired in order."""
        if not self._key:
            return
        questions = [block for block in self._blocks[self._keyed :] if block.is_question]
        has_numbers = any(block.number for block in questions)
        by_number: dict[str, list[_Block]] = {}
        for place, block in enumerate(questions, 1):
            by_number.setdefault(block.number if has_numbers else str(place), []).append(block)
        counts = Counter(line.label for line in self._key)
        is_whole = has_numbers or len(self._key) == len(questions)
        usable = {number for number, count in counts.items() if is_whole and len(by_number.get(number, ())) == count}
        for line in self._key:
            block_answered = by_number[line.label].pop(0) if line.label in usable else None
            if block_answered and not block_answered.answer:
                block_answered.answer = line
            else:
                self._notes.warn(messages.LINES_UNUSED, self._source.position(line.start))
        self._key, self._keyed = [], len(self._blocks)


def _takes(block: _Block, line: Line) -> bool:
    """Whether a line that looks like a choice is one of this block's."""
    if not block.stem or block.answer or block.stem[0].kind is Kind.THEME:
        return False
    last = block.choices[-1].label if block.choices else ""
    if line.label.isdigit():
        is_next = (not last or last.isdigit()) and line.label == str(int(last or "0") + 1)
        return is_next and not line.whole.rstrip("*").endswith(("?", ":")) and not (last and line.after_gap)
    if not last:
        return line.label in ("a", BOX, BULLET)
    if line.label == BULLET:
        return last in (BULLET, BOX) and not line.after_gap
    if line.label == BOX:
        return last in (BULLET, BOX)
    return not line.after_gap or last in (BULLET, BOX) or last.isdigit() or ord(line.label) == ord(last) + 1


def _goes_on(block: _Block, line: Line) -> bool:
    """Whether a line of text belongs to the question, or to the last choice, above it."""
    if not block.stem:
        return True
    first = block.stem[0]
    if block.answer or line.kind is Kind.HEADING or first.kind is Kind.THEME:
        return False
    if line.kind is Kind.CODE:
        return True
    if block.kind in _OTHER_KINDS and not line.after_gap:
        return True
    if NUMBER.match(_unwrapped(line)) or (line.kind is Kind.TEXT and line.label):
        return False
    if block.choices:
        return line.kind is Kind.TEXT and not line.after_gap and block.choices[-1].label not in (BOX, BULLET)
    if first.kind is Kind.FIELD and _REMARK.match(first.label) and not first.after_gap:
        return False
    if first.kind is Kind.HEADING or line.after_gap:
        # Under “Question 3” or “3. Lisez ceci”, a question may have several paragraphs.
        heading_asks = first.kind is Kind.HEADING and first.whole.endswith(("?", ":"))
        return bool(block.number) or block.stem[-1].kind is Kind.CODE or heading_asks
    return True


def _themed_questions(blocks: Sequence[_Block], source: SourceText, notes: FileNotes) -> Iterable[_Block]:
    """The questions among the blocks. A lone title above them all is the file's, unless it is said to be a theme."""
    titles = {id(block) for block, after in pairwise(blocks) if _is_title(block) and not _is_title(after)}
    theme, level = "", ""
    last: _Block | None = None
    levels_lead = False
    for block in blocks:
        if block.kind == "category":
            continue
        if block.is_question or answer_keys.marks([choice.text for choice in block.choices])[1]:
            block.theme = block.theme or theme
            _take_extras_from_stem(block)
            if level:
                block.extras.setdefault("difficulty", level)
            last = block
            yield block
            continue
        first = block.stem[0]
        here = source.position(first.start)
        if first.kind is Kind.THEME:
            theme = first.text
        elif first.kind is Kind.FIELD:
            role = role_of(first.label)
            said = " ".join([first.text, *(line.whole for line in block.stem[1:])]).strip()
            # A level above the first question heads those below it, and so then does any that stands apart.
            levels_lead = levels_lead or (role == "difficulty" and last is None)
            if role == "difficulty" and levels_lead and (first.after_gap or last is None):
                level = said
            elif role in _EXTRAS and said and last and role not in last.extras:
                last.extras[role] = said
            else:
                notes.unused(first.label, here)
        elif id(block) in titles and len(titles) > 1:
            theme = block.unnumbered.rstrip(": \xa0")
            if first.kind is not Kind.HEADING:
                notes.warn(messages.TITLE_AS_THEME, here)
        elif block is not blocks[0] or not _is_title(block):
            notes.warn(messages.LINES_UNUSED, here)


def _take_extras_from_stem(block: _Block) -> None:
    """A line such as “Image : chat.jpg” may stand between a question and its choices."""
    for line in block.stem[1:]:
        role = role_of(line.label) if line.kind is Kind.FIELD else None
        if (role == "picture" and _FILE_NAME.fullmatch(line.text)) or (role == "difficulty" and len(line.text) < 20):
            block.extras[role] = line.text
            block.stem.remove(line)


def _is_title(block: _Block) -> bool:
    if len(block.stem) != 1 or block.choices or block.is_question:
        return False
    (line,) = block.stem
    is_short = len(line.whole) <= _LONGEST_TITLE and line.whole[:1].isalnum() and not line.whole.endswith((".", "!"))
    return line.kind is Kind.HEADING or (line.kind is Kind.TEXT and is_short)


def _question(block: _Block, raw: RawQuestion, notes: FileNotes) -> RawQuestion:
    key = block.answer.text if block.answer else ""
    keyed = KeyedQuestion(raw, [choice.text for choice in block.choices], key, raw.position)
    labels = [choice.label for choice in block.choices]
    if block.kind == "truefalse" or (not labels and spelling.boolean(keyed.key) is not None):
        return raw.skipped(messages.TRUE_OR_FALSE)
    if notes.cash_only and key and not labels and block.kind in ("", "shortanswer"):
        return replace(raw, right=(key,))
    if block.kind in _OTHER_KINDS or not labels:
        return raw.skipped(messages.NOT_MULTIPLE_CHOICE, kind=block.kind or messages.OPEN)
    if len(labels) > MOST_CHOICES:
        return raw.malformed(messages.TOO_MANY_CHOICES)
    if not {*labels} <= {BOX, BULLET}:
        if BOX in labels or any(ord(label) != ord(labels[0]) + place for place, label in enumerate(labels)):
            return raw.malformed(messages.LABELS)
    elif bare := answer_keys.without_labels(keyed.choices):
        notes.warn(messages.LABELS_REMOVED, raw.position)
        keyed = replace(keyed, choices=bare)
    ticked = [place for place, choice in enumerate(block.choices) if choice.is_ticked]
    # Stars before all the choices are bullets.
    if len(ticked) == len(labels) and BOX not in labels:
        ticked = []
    if not ticked and BOX not in labels:
        unmarked, ticked = answer_keys.marks(keyed.choices)
        if not keyed.key or ticked == _places(keyed, labels):
            keyed = replace(keyed, choices=unmarked)
        else:
            ticked = []
    if not keyed.key:
        return keyed.picking(ticked)
    places = _places(keyed, labels)
    if places and ticked and places != ticked:
        return keyed.ambiguous(places[0], ticked[0])
    if labels[0] == BULLET and (as_text := answer_keys.by_text(keyed.key, keyed.choices)):
        places = as_text
    return keyed.answered(places)


def _places(keyed: KeyedQuestion, labels: Sequence[str]) -> list[int]:
    """The choices that an answer names by their labels or their text, or as in “B - for such a reason”."""
    key, choices = keyed.key, keyed.choices
    # Numbered choices answered by a letter, or the reverse, may come from a list that was misread.
    if key[0].isdigit() == labels[0].isdigit() and (places := answer_keys.by_label(key, choices)):
        return places
    if places := answer_keys.by_text(key, choices) or answer_keys.by_text(key.rstrip("."), choices):
        return places
    explained = _LETTER_THEN_WORDS.fullmatch(key.replace("**", ""))
    if not explained or labels[0] != "a":
        return []
    places = answer_keys.by_label(explained[1], choices)
    return places if answer_keys.by_text(explained[2].strip("()."), choices) in ([], places) else []
