"""The lines of a typed quiz, each told by its look: a choice, an answer, a heading, the key at the end."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import chain, pairwise
from typing import NamedTuple

from pipeline.files.spelling import keyword
from pipeline.files.text import LINE
from pipeline.questions.formats.table_headings import role_of

NUMBER = re.compile(
    r"(?:Q|Question|N°) ?(?:n° ?)?(\d{1,4})(?: ?[.):–—-]\s*+|\s++|$)"
    r"|(\d{1,4})(?: ?\)\s*+|\.\s++|\.(?=[^\W\d]{2})|\s?[:/–—-]\s++(?=\D))",
    re.I,
)
"""What stands before a numbered question."""
BOX, BULLET = "[]", "-"
"""The labels of choices that have no letter."""
_LISTED = re.compile(
    r"(?P<bullet>[-+•◦–*]\s++|\d\.\s++(?=\[))?"
    r"(?:(?P<box>\[[ xX✓✔]?\](?!\()|\([ xX]\))\s*+|(?P<sign>[☐□☑☒✅✓✔])\ufe0f?\s*+)?"
)
_LABELLED = re.compile(
    r"(?P<bold>\*\*)?(?P<star>\*)?(?:(?i:option|choix) )?\(?(?P<label>[A-Ja-j]|\d|[K-Zk-z](?=\)))"
    r"(?:\.(?:\s|(?=\*\*))|\s?\)|(?<!\d)\s?[:–/-]\s|(?<!\d)\.(?=\w\w))\s*+(?P<text>.*)"
)
_NEXT_LABEL = re.compile(r"[,;]?\s++(?=\*{0,2}\(?([A-Ja-j])(?:\)|\.\s))")
_WIDE_GAP = re.compile(r"\t|\s\s")
_HEADING = re.compile(r"#{1,6}\s++(.*)")
_FIELD = re.compile(
    r"[\W_]{0,6}([^\W\d_][\w'’ ()\u0301]{0,30}+)[*_]{0,2}\s?(?::|=>|→)(?:\*\*|__)?\s*+(.*)|(gfeed)\.(.*)"
)
_ANSWER_IN_WORDS = re.compile(
    r"\W{0,4}(?:la |the )?(?:bonne |correct |right )?(?:réponse|answer)(?: correcte)?"
    r"(?: (?:est|is)(?: la)? ?:? (.+)| ?[-–=]? \(?([A-J])\W{0,3})",
    re.I,
)
_AFTER_INITIAL = re.compile(r"(?:\*\*)?(R|R[ée]p\.?|A)\d{0,4}(?:\*\*)?\s?:(?:\*\*)?\s*+(.+)", re.I)
_AFTER_QUESTION = re.compile(
    r"\?(?P<rest>\s++(?:[-–—] )?(?:→|=>|(?:R|R[ée]p\.?|R[ée]ponse|Answer|A(?!.*\bB ?:))\s?:)\s*+"
    r"(?P<answer>[^?]++))$",
    re.I,
)
_DECORATION = re.compile(
    r"[-=_*~\s]{3,}|\|[-:| ]++|(?:</?(?:details|p|br ?/?)>|<summary>[^<]*+</summary>|<!--.*-->|\s)++"
)
_DETAILS = re.compile(r"<details>\s*+<summary>(?:<b>)?([^<]*+)(?:</b>)?</summary>([^<]++)</details>")
_KEY_TITLE = re.compile(
    r"(?:les|the)?(?:bonnes|correct)?(?:reponses|answers|solutions|corriges?|corrections?|answerkey)(?:(?:du|de|aux).*)?"
)
_PAIR = r"(?:Q|Question)? ?(\d{1,4}) ?[-.):=–→|]{0,2} ?\(?([A-Ja-j])\)?(?![\w'’])"
_PAIRS = re.compile(rf"(?:[\s,;./|–-]*+{_PAIR})++[\s.|]*+")


class Kind(Enum):
    TEXT = auto()
    HEADING = auto()
    CHOICE = auto()
    ANSWER = auto()
    THEME = auto()
    FIELD = auto()
    """Such as `Explication : …`, which may as well start a question."""
    CODE = auto()
    KEY = auto()
    """One answer in a list of them, whose `label` is its question's number."""


class Line(NamedTuple):
    """A filled line. Its `text` is without the label or the name that tells its kind."""

    kind: Kind
    text: str
    whole: str
    start: int
    after_gap: bool
    label: str = ""
    """A choice's letter or number, `BOX` or `BULLET`; a field's name."""
    is_ticked: bool = False


def lines_of(text: str) -> Iterator[Line]:
    under_question: list[Line] | None = None
    above: Line | None = None
    for line in _with_answers_apart(_lines_told_singly(text)):
        if _starts_a_question(line, above):
            yield from _with_initial_as_answer(under_question or [])
            under_question = []
            yield line
        elif under_question is None:
            yield line
        else:
            under_question.append(line)
        above = line
    yield from _with_initial_as_answer(under_question or [])


def _with_answers_apart(lines: Iterator[Line]) -> Iterator[Line]:
    """`Qui ? R : Elle` is two lines, unless choices or an answer follow it, or it is a series such as `2 → ? → 8`."""
    past_the_end = Line(Kind.TEXT, "", "", 0, after_gap=True)
    for line, below in pairwise(chain(lines, [past_the_end])):
        may_ask = line.kind is Kind.TEXT or (line.kind is Kind.CHOICE and line.label.isdigit())
        goes_on = below.kind in (Kind.CHOICE, Kind.ANSWER) and "?" not in below.whole
        is_series = line.whole.count("→") + line.whole.count("=>") > 1
        if may_ask and not goes_on and not is_series and (said := _AFTER_QUESTION.search(line.whole)):
            yield line._replace(text=line.text.removesuffix(said["rest"]), whole=line.whole.removesuffix(said["rest"]))
            yield Line(Kind.ANSWER, said["answer"], said["rest"].strip(), line.start, after_gap=False)
        else:
            yield line


def _starts_a_question(line: Line, above: Line | None) -> bool:
    if _AFTER_INITIAL.fullmatch(line.whole) or (line.kind is Kind.CHOICE and not line.label.isdigit()):
        return False
    if line.whole.rstrip("*_").endswith("?"):
        return True
    if line.kind is Kind.CHOICE:
        # “2. Citez un fleuve.” looks like a numbered choice.
        return above is None or line.after_gap or (line.label != "1" and not above.label.isdigit())
    return line.kind is Kind.TEXT and bool(line.label or NUMBER.match(line.whole))


def _with_initial_as_answer(lines: list[Line]) -> list[Line]:
    """Under a question, `R : …` or `A: …` is its answer, unless it is one of several or choices follow it."""
    found = [(place, said) for place, line in enumerate(lines) if (said := _AFTER_INITIAL.fullmatch(line.whole))]
    if len(found) != 1 or any(line.kind is Kind.ANSWER for line in lines):
        return lines
    ((place, said),) = found
    if lines[place].kind is Kind.CODE or any(line.kind is Kind.CHOICE for line in lines[place + 1 :]):
        return lines
    answer = lines[place]._replace(kind=Kind.ANSWER, text=said[2], label=said[1])
    return [*lines[:place], answer, *lines[place + 1 :]]


def _lines_told_singly(text: str) -> Iterator[Line]:
    after_gap, in_code, in_key, lettered = False, False, False, False
    for match in LINE.finditer(text):
        whole = match[0].strip().strip("\x1a")
        line = Line(Kind.TEXT, whole, whole, match.start(), after_gap)
        if whole.startswith("```") and whole.count("```") == 1:
            in_code = not in_code
            continue
        after_gap = not in_code and (not whole or bool(_DECORATION.fullmatch(whole)))
        if after_gap or not whole:
            continue
        if in_code:
            yield line._replace(kind=Kind.CODE)
        elif _is_key_title(whole):
            in_key = True
        elif in_key and whole.startswith("|") and not any(map(str.isdigit, whole)):
            continue  # The headings of a key that is laid out as a table.
        elif lettered and (entries := _key_entries(line, in_key)):
            yield from entries
        else:
            for part in _told(line):
                lettered = lettered or part.kind is Kind.CHOICE
                in_key = False
                yield part


def _is_key_title(line: str) -> bool:
    return len(line) < 50 and not line.endswith("?") and bool(_KEY_TITLE.fullmatch(keyword(line)))


def _key_entries(line: Line, in_key: bool) -> list[Line]:
    """`1-B, 2-D` is a key wherever it stands; `1. Le Rhône` only under a title such as “Corrigé”."""
    text = line.whole.replace("**", "").removeprefix("- ")
    title, colon, rest = text.partition(":")
    if colon and _is_key_title(title):
        text, in_key = rest.strip(), True
    pairs = re.findall(_PAIR, text) if len(text) < 20_000 and _PAIRS.fullmatch(text) else []
    if not pairs and in_key and (number := NUMBER.match(text)) and not text.endswith("?"):
        pairs = [(number[1] or number[2], text[number.end() :])]
    return [line._replace(kind=Kind.KEY, label=str(int(number)), text=key) for number, key in pairs]


def _told(line: Line) -> list[Line]:
    text = _DETAILS.sub(r"\1: \2", line.whole)
    if heading := _HEADING.fullmatch(text):
        text = heading[1].strip("# ") if heading[1].endswith(" #") else heading[1]
        line = line._replace(kind=Kind.HEADING, text=text, whole=text)
    elif choices := _choices(line):
        return choices
    if (said := _ANSWER_IN_WORDS.fullmatch(text)) and not text.endswith(("?", ":", "…")):
        return [line._replace(kind=Kind.ANSWER, text=said[1] or said[2])]
    field = _FIELD.fullmatch(text)
    if not field:
        return [line]
    name, value = (field[1] or field[3]).strip(), (field[2] or field[4] or "").strip()
    role = role_of(name)
    # “Solution : quel est son pH ?” is a question.
    if role != "text" and value.endswith("?") and len(value) > 3:
        role = None
    if role in ("key", "answer") and value:
        return [line._replace(kind=Kind.ANSWER, text=value.strip("*_ ") or value, label=name)]
    if role == "choice" and not value:
        return []
    if role == "theme":
        return [line._replace(kind=Kind.THEME, text=value.removesuffix("**"))]
    if role == "text":
        return [line._replace(text=value, whole=value, label=name)]
    is_field = line.kind is Kind.TEXT and not NUMBER.match(text.lstrip("*_"))
    return [line._replace(kind=Kind.FIELD, text=value, label=name) if is_field else line]


def _choices(line: Line) -> list[Line]:
    """One, or several if they follow one another as in `a) Lyon b) Paris c) Nice`; none if it is no choice."""
    starts = list(_NEXT_LABEL.finditer(f" {line.whole}"))
    letters = "".join(start[1].lower() for start in starts)
    is_in_two_columns = letters in ("ab", "cd") and starts[0].start() == 0 and _WIDE_GAP.search(starts[1][0])
    if is_in_two_columns or (len(letters) > 2 and "abcdefghij".startswith(letters)):
        stem, *parts = _NEXT_LABEL.split(f" {line.whole}")[::2]
        if not stem.strip() or stem.endswith(("?", ":")):
            asked = [line._replace(text=stem.strip(), whole=stem.strip())] if stem.strip() else []
            told = [_choice(line._replace(whole=part, after_gap=False)) for part in parts]
            return asked + [choice for choice in told if choice]
    choice = _choice(line)
    return [choice] if choice else []


def _choice(line: Line) -> Line | None:
    listed = _LISTED.match(line.whole)
    if not listed:
        return None
    box, rest = listed["box"] or listed["sign"], line.whole[listed.end() :]
    is_ticked = bool(box and box.strip("[]() ☐□"))
    labelled = _LABELLED.fullmatch(rest)
    # In a checklist, “A. Dumas” is a name until all the choices are seen to have a letter.
    if listed["box"] or not labelled:
        if not listed[0] or _is_answer(rest):
            return None
        return Line(Kind.CHOICE, rest, line.whole, line.start, line.after_gap, BOX if box else BULLET, is_ticked)
    text = labelled["text"]
    if labelled["bold"]:
        text = text[2:].strip() if text.startswith("**") else f"**{text}"
    is_ticked = is_ticked or bool(labelled["star"]) or (listed["bullet"] or "").startswith("*")
    whole = rest if labelled["label"].isdigit() else line.whole
    return Line(Kind.CHOICE, text, whole, line.start, line.after_gap, labelled["label"].lower(), is_ticked)


def _is_answer(text: str) -> bool:
    field = _FIELD.fullmatch(text)
    return bool(field and role_of(field[1] or "") in ("key", "answer"))
