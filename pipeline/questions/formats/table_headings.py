"""A table's rows, and what its headings, in French or English, say that each column holds."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from pipeline.files import limits, tables
from pipeline.files.messages import HUGE_TEXT
from pipeline.files.spelling import words
from pipeline.files.tables.messages import CONTROL_CHARACTER
from pipeline.files.tables.table import CellPicture, without_totals
from pipeline.problems import Position, Problem, ProblemType
from pipeline.questions.formats import messages
from pipeline.questions.formats.raw import TextMarkup
from pipeline.questions.question import SIMPLE_FIELDS

SAMPLE_ROWS = 200
"""How many rows are looked at to tell a table's layout."""
WIDEST_UNHEADED = 30


@dataclass(frozen=True, slots=True)
class QuestionRow:
    """A row in which any column can be read, empty or not."""

    row: tables.Row
    may_shift: bool = False
    """It is delimited text, where a separator in a text pushes the next cells along."""
    pictures: Sequence[CellPicture] = ()
    is_banner: bool = False
    """It is set apart, as a title is: merged across columns, or just above headings."""
    title: str = ""
    """The title that it stands under, or the theme that is carried down to it."""
    is_record: bool = False
    """It stands for a record of a JSON or YAML file."""
    markup: TextMarkup = TextMarkup.LOOSE

    @property
    def line(self) -> int:
        return self.row.line

    @property
    def cells(self) -> tuple[str, ...]:
        return self.row.texts

    def __getitem__(self, column: int) -> str:
        return self.row.texts[column] if column < len(self.row.texts) else ""

    def at(self, column: int) -> Position:
        return self.row.position(column)

    def with_cells(self, cells: Sequence[str], faults: Mapping[int, ProblemType] | None = None) -> "QuestionRow":
        """A row at the same place, with other cells."""
        texts = list(cells)
        while texts and not texts[-1]:
            texts.pop()
        return replace(self, row=replace(self.row, texts=tuple(texts), faults={**self.row.faults, **(faults or {})}))

    def between(self, start: int, end: int) -> "QuestionRow":
        """With the other columns emptied."""
        pictures = [picture for picture in self.pictures if start <= picture.column <= end]
        return replace(self.with_cells([""] * start + list(self.cells[start:end])), pictures=pictures)

    def fault(self, columns: Iterable[int]) -> Problem | None:
        """Why one of these cells cannot be trusted. Control characters are left for cleaning to repair."""
        if not self.row.faults:
            return None
        for column in columns:
            problem = self.row.cell(column).problem
            if problem and self.row.faults[column] is HUGE_TEXT:
                return messages.HUGE.at(problem.position, limit=limits.TEXT_LENGTH)
            if problem and self.row.faults.get(column) is not CONTROL_CHARACTER:
                return messages.UNUSABLE_CELL.at(problem.position, cause=problem.message, remedy=problem.hint)
        return None


def rows_of(table: tables.Table) -> list[QuestionRow]:
    return [
        QuestionRow(row, not table.sheet, table.pictures.get(row.line, ()), row.line in table.banners)
        for row in without_totals(table.rows)
    ]


ANSWERING = ("key", "answer", "choice", "wrong")
"""The roles of the columns that give the choices, and say which is right."""
LISTED = " (listed)"
"""Ends the heading made for an item of a list, whose number is not its file's own."""
CHOICE = r"(?:answers?|reponses?|responses?|rep|ans|choices?|choix|options?|propositions?|prop|alternatives?)"
_NUMBER = r"(?: ?(?:n|no)? ?(?:\d{1,3}|[a-j]))"
_RANK = r"(?:\d ?(?:e|er|ere|eme|re|st|nd|rd|th)? )"
_WRONG = r"(?:wrong|incorrecte?s?|false|bad|other|mauvaise?s?|fausses?|faux|autres?|erronees?)"
_RIGHT = r"(?:correcte?s?|right|good|true|bon|bonnes?|juste|exacte|vraie?|attendue)"
_TEXT_OF = r"(?:(?:texte|intitule|enonce|libelle) (?:de |du )?)?(?:la )?"
_POSITION = r"(?:index|idx|indice|position|letter|lettre|number|numero|num|no|n)"
_HEADINGS = {
    "text": rf"{_TEXT_OF}questions?(?: ?text| title| posee)?|texte?|enonce|intitule|libelle|prompt|stem|q",
    "accept": rf"(?:(?:autres? )?{CHOICE} )?(?:also )?(?:accept|accepted|acceptees?|accepter|variantes?)"
    rf"(?: answers?)?{_NUMBER}?",
    "wrong": rf"{_RANK}?(?:{_WRONG}(?: ?{CHOICE})?|{CHOICE} ?{_WRONG}|distract(?:ors?|eurs?)|leurres?|pieges?)"
    rf"{_NUMBER}?",
    "key": rf"(?:{_POSITION} (?:de la |de |du )?|is ?|est )?(?:la )?"
    rf"(?:{_RIGHT}(?: ?{CHOICE})?|{CHOICE}{_NUMBER}? ?{_RIGHT})"
    rf"(?: s)?(?: ?{_POSITION}| id| text)?|(?:answer|reponse) ?(?:index|idx|letter)|(?:index|lettre) (?:de la )?reponse"
    r"|solutions?|corrige|correction|(?:answer )?key|cle",
    "tick": r"(?:is |est )?valide?",
    "answer": rf"{_TEXT_OF}(?:answers?|reponses?|responses?|ans)(?: ?text)?",
    "choice": rf"{_RANK}?{_TEXT_OF}{CHOICE}{_NUMBER}?(?: text)?|r ?[1-9a-f]|[a-f1-6]",
    "theme": r"themes?|thematique|categor(?:y|ies?)|topic|subject(?: ?name)?|sujet|rubrique|matiere|domaine|chapitre",
    "difficulty": r"(?:niveau (?:de )?)?difficultes?|difficulty(?: level)?|niveau|level",
    "round": r"round|manche",
    "pack": r"pack",
    "language": r"language|langue|lang",
    "picture": r"(?:image|picture|photo|illustration|audio|video|media)s?(?: link| url)?",
    "card": r"card|carte|card id",
    "credit": r"credits?",
    "source": r"source",
    "provider": r"fournisseur",
    "author": r"author|auteur|autrice|redacteur",
    "licence": r"licen[cs]e",
    "url": r"url",
    "card ignore": r"card ignore",
    "card category": r"card category",
    "verbatim": r"verbatim",
}
_PATTERNS = {role: re.compile(pattern) for role, pattern in _HEADINGS.items()}
_SIMPLE_HEADINGS = {
    " ".join(words(name)): key for key, declared in SIMPLE_FIELDS.items() for name in (key, *declared.aliases)
}
_REMARK = re.compile(r"\s[-–—]\s.*|\(.*|\n.*", re.S)
_CAMEL_CASE = re.compile(r"(?<=[a-zé])(?=[A-Z])")
_LABEL = re.compile(r"\d{1,3}|(?:\b|(?<=\br)|(?<=option)|(?<=choix)|(?<=choice)|(?<=answer)|(?<=reponse))[a-j]$")
_SAID_RIGHT = re.compile(rf"(?:la |the )?{_RIGHT}(?: one| {CHOICE})?")
_LONGEST = 200
NO_COLUMN = 1_000_000
"""The place of a choice that has no column: its cells are empty."""


@dataclass(frozen=True)
class KeyHabit:
    """What the headings say of the way in which the right answer is given."""

    first: int = 1
    """The number that most likely points to the first choice."""
    is_first_sure: bool = False
    is_position: bool = False
    """A number is a place among the choices, even if a choice reads the same."""
    is_text: bool = False


@dataclass(frozen=True)
class ColumnRoles:
    """The numbers of the columns of each kind, counted from 0."""

    roles: dict[str, list[int]]
    width: int = 0
    habit: KeyHabit = KeyHabit()

    def all(self, role: str) -> list[int]:
        return self.roles.get(role, [])

    def cell(self, row: QuestionRow, role: str) -> str:
        """What a row has in the first column of a kind."""
        return row[self.roles[role][0]] if role in self.roles else ""


@lru_cache(maxsize=1024)
def role_of(heading: str) -> str | None:
    """`Answer 1 - max 75 characters` heads a `choice`, and `Réponse (fausse)` a `wrong` one."""
    if len(heading) > _LONGEST:
        return None
    for form in (heading, _REMARK.sub("", heading)):
        for plain in (" ".join(words(form)), _plain(form)):
            for role, pattern in _PATTERNS.items():
                if pattern.fullmatch(plain):
                    return role
            if plain in _SIMPLE_HEADINGS:
                return _SIMPLE_HEADINGS[plain]
    return None


@lru_cache(maxsize=1024)
def is_category(heading: str) -> bool:
    """Such a column has the role of a theme, which it gives where nothing else does. It also gives the category."""
    return role_of(heading) == "theme" and _plain(heading).startswith("categor")


def _plain(heading: str) -> str:
    return " ".join(words(_CAMEL_CASE.sub(" ", heading)))


@lru_cache(maxsize=1024)
def without_label(heading: str) -> str:
    """What `optionA` and `optionB` have in common; a heading with no letter or number is its own."""
    return heading if _rank(heading) is None else _LABEL.sub("", _plain(heading))


def in_label_order(columns: Sequence[int], headings: Sequence[str]) -> list[int]:
    """Columns in the order of their letters or numbers, which is what a key counts by, however they are laid out."""
    by_rank: dict[int, int] = {}
    for column in columns:
        rank = _rank(headings[column]) if column < len(headings) else None
        if rank is None or rank in by_rank:
            return list(columns)
        by_rank[rank] = column
    return [by_rank.get(rank, NO_COLUMN) for rank in range(min(*by_rank, 1), max(by_rank) + 1)]


def _rank(heading: str) -> int | None:
    label = _LABEL.search(_plain(_REMARK.sub("", heading)))
    if label is None:
        return None
    return int(label[0]) if label[0].isdigit() else ord(label[0]) - ord("a") + 1


def columns_of(cells: Sequence[str]) -> ColumnRoles | None:
    """The columns that a row announces, if it is a row of headings."""
    columns = roles_of(cells)
    return columns if "text" in columns.roles and columns.roles.keys() & ANSWERING else None


def roles_of(cells: Sequence[str]) -> ColumnRoles:
    roles: dict[str, list[int]] = {}
    previous = None
    for column, cell in enumerate(cells):
        # A heading merged over several columns is written in the first only.
        is_merged = not cell and previous in ("wrong", "choice")
        role = previous if is_merged else role_of(cell)
        if role:
            roles.setdefault(role, []).append(column)
        if role == "theme" and is_category(cell):
            roles.setdefault("category", []).append(column)
        previous = role
    answers, ticks = roles.pop("answer", []), roles.pop("tick", [])
    # Beside a whole question, “Validé” is only an editor's mark.
    if ticks and not roles.keys() & {"key", "wrong"} and not (answers and "choice" in roles):
        roles["key"] = ticks
    singular = [column for column in answers if not _plain(cells[column]).endswith("s")]
    if len(answers) == 2 and len(singular) == 1 and "key" not in roles:
        roles["key"] = singular
        answers.remove(singular[0])
    if len(answers) > 1 or (answers and "key" in roles):
        roles["choice"] = sorted(roles.get("choice", []) + answers)
    elif answers:
        roles["key"] = answers
    said_right = [column for column in roles.get("choice", ()) if _is_said_right(cells[column])]
    if len(said_right) == 1 and "key" not in roles:
        others = {*roles.pop("choice"), *roles.get("wrong", ())} - {*said_right}
        roles["key"] = said_right
        roles["wrong"] = sorted(others)
    return ColumnRoles(roles)


def _is_said_right(heading: str) -> bool:
    """As in `Réponse 4 (la bonne)`."""
    remark = _REMARK.search(heading)
    return bool(remark and _SAID_RIGHT.fullmatch(" ".join(words(remark[0]))))


def key_habit(key: str, choices: Sequence[str]) -> KeyHabit:
    """From the heading of the key's column, and those of the choices."""
    said = _plain(key)
    is_listed = any(heading.endswith(LISTED) for heading in choices)
    ranks = set() if is_listed else {_rank(heading) for heading in choices if any(map(str.isdigit, heading))}
    is_kahoots = said.startswith("correct answer s") and 1 in ranks
    is_position = is_kahoots or bool(re.search(rf"\b{_POSITION}\b|index", said))
    if 0 in ranks:
        return KeyHabit(0, is_first_sure=True, is_position=is_position)
    if is_listed or re.search("index|idx|indice", said):
        return KeyHabit(0, is_position=is_position, is_text=said.endswith(" text"))
    return KeyHabit(1, is_position and 1 in ranks, is_position, said.endswith(" text"))
