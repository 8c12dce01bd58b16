"""Questions in headed rows: those of a spreadsheet, Kahoot's included, and the records of JSON and YAML."""

import contextlib
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from pipeline.files import spelling
from pipeline.files.tables.table import column_name
from pipeline.problems import InputError, Phrase, Problem
from pipeline.questions.formats import answer_keys, known, messages
from pipeline.questions.formats.answer_keys import KeyedQuestion
from pipeline.questions.formats.formatting import flattened, inked_spans
from pipeline.questions.formats.inline_pictures import EMBEDDED, is_address
from pipeline.questions.formats.openquizzdb import is_openquizzdb, read_openquizzdb_rows
from pipeline.questions.formats.raw import MOST_CHOICES, FileNotes, RawQuestion, TextMarkup
from pipeline.questions.formats.table_headings import ANSWERING, ColumnRoles, QuestionRow, roles_of
from pipeline.questions.formats.table_layout import (
    QuestionTable,
    find_tables,
    guess_columns,
    guess_open_columns,
    is_stacked,
    settle_columns,
    unstacked,
    with_titles,
)
from pipeline.questions.question import CREDIT_KEYS, SIMPLE_FIELDS, WRONG_CHOICES, Credit


def read_sheet(rows: Sequence[QuestionRow], notes: FileNotes) -> list[RawQuestion]:
    """The questions in a sheet's non-empty rows; none if it holds no table of them."""
    tables = find_tables(rows)
    if not tables:
        return _unheaded(rows, notes)
    raw_questions = []
    # Questions may stand above the first headings that we know.
    above = [row for row in rows if row.line < tables[0].heading.line]
    if any(cell.endswith("?") for row in above for cell in row.cells):
        raw_questions += _unheaded(above, notes)
    for table in tables:
        raw_questions += _in_table(table, notes, alone=len(tables) == 1)
    return raw_questions


def read_table(heading: QuestionRow, body: Sequence[QuestionRow], notes: FileNotes) -> list[RawQuestion]:
    """The questions of rows that are known to be questions. If they lack choices, each is skipped for it."""
    columns = roles_of(heading.cells)
    with contextlib.suppress(InputError):
        columns = settle_columns(columns, heading, body, notes.cash_only)
    return _under(heading, body, columns, notes)


def _unheaded(rows: Sequence[QuestionRow], notes: FileNotes) -> list[RawQuestion]:
    if is_openquizzdb(rows):
        return list(read_openquizzdb_rows(rows, notes))
    if guess := guess_columns(rows) or (guess_open_columns(rows) if notes.cash_only else None):
        first_row, columns = guess
        return _under(rows[0].with_cells([]), rows[first_row:], columns, notes)
    return []


def _in_table(table: QuestionTable, notes: FileNotes, *, alone: bool) -> list[RawQuestion]:
    body = table.body
    try:
        columns = settle_columns(table.columns, table.heading, body, notes.cash_only)
    except InputError as refusal:
        if alone:
            raise
        # The other tables still come in.
        (problem,) = refusal.problems
        places = [row.at(table.columns.all("text")[0]) for row in body]
        why = {"cause": problem.message, "remedy": problem.hint}
        return [RawQuestion(found_at=here).skipped(messages.UNUSABLE_TABLE, None, **why) for here in places]
    return _under(table.heading, body, columns, notes)


def _under(
    heading: QuestionRow, body: Sequence[QuestionRow], columns: ColumnRoles, notes: FileNotes
) -> list[RawQuestion]:
    stacked = is_stacked(body, columns)
    rows, read_as = unstacked(body, columns) if stacked else (body, columns)
    if not heading.is_record:
        rows = with_titles(rows, read_as, notes)
    _note_unused(heading, body if stacked else rows, columns, notes)
    return _in_rows(rows, read_as, notes)


def _note_unused(heading: QuestionRow, body: Sequence[QuestionRow], columns: ColumnRoles, notes: FileNotes) -> None:
    """Names the columns that hold something and that nothing reads, but for one that only numbers the rows."""
    used = set()
    for role, numbers in columns.roles.items():
        used.update(numbers if role in ("choice", "wrong", "accept", "flag") else numbers[:1])
    if not columns.all("author") and not columns.all("licence"):
        used -= {*columns.all("source"), *columns.all("url")}
    used -= {*columns.all("provider")}
    # In delimited text, a cell past the headings is reported with its row.
    width = columns.width if heading.may_shift else max((len(row.cells) for row in body), default=0)
    for column in sorted(set(range(width)) - used):
        filled = [row for row in body if row[column]]
        if filled and heading[column]:
            notes.unused(heading[column], heading.at(column))
        elif filled and (column or not all(row[column].isdigit() for row in filled)):
            notes.unused(f"[{column_name(column)}]", filled[0].at(column))


def _in_rows(body: Sequence[QuestionRow], columns: ColumnRoles, notes: FileNotes) -> list[RawQuestion]:
    raw_questions: list[RawQuestion] = []
    offered: list[tuple[KeyedQuestion, QuestionRow]] = []
    asked = [column for role in ("text", *ANSWERING) for column in columns.all(role)]
    needed = [*asked, *columns.all("accept"), *columns.all("theme")]
    key = (columns.all("key") or asked)[0]
    for row in body:
        if not row.is_record and not any(row[column] for column in asked):
            if any(columns.cell(row, role) for role in CREDIT_KEYS):
                notes.credit(Credit(*(columns.cell(row, role) for role in CREDIT_KEYS)))
            continue
        raw = _raw_question(row, columns, notes)
        if row.pictures or columns.all("picture"):
            raw = _with_picture(raw, row, columns)
        if fault := _fault(row, columns, needed) or raw.fault:
            raw_questions.append(replace(raw, fault=fault))
        elif columns.all("choice"):
            choices = _tidied([*_cell_list(row, columns.all("choice")), *raw.wrong], raw, row, notes)
            offered.append((KeyedQuestion(raw, choices, columns.cell(row, "key"), row.at(key)), row))
        else:
            raw_questions.append(_with_tidy_choices(raw, row, notes))
    if columns.all("flag"):
        raw_questions += [_pick_flagged(question, row, columns) for question, row in offered]
    elif columns.all("key"):
        raw_questions += answer_keys.resolve_keys([question for question, _ in offered], notes, columns.habit)
    else:
        raw_questions += _pick_marked(offered, columns, notes)
    if hidden := [row for row in body if row.row.hidden]:
        notes.warn(messages.HIDDEN_ROWS, hidden[0].at(asked[0]), rows=len(hidden))
    return sorted(raw_questions, key=lambda raw: raw.position)


def _fault(row: QuestionRow, columns: ColumnRoles, needed: Sequence[int]) -> Problem | None:
    if slip := _shift_in(row, columns):
        return messages.MALFORMED.at(row.at(columns.all("text")[0]), defect=slip)
    return row.fault(needed)


def _with_picture(raw: RawQuestion, row: QuestionRow, columns: ColumnRoles) -> RawQuestion:
    """With the one picture that stands on its row, or else that a cell names."""
    # One that floats clear of the table is a logo.
    if standing := [picture for picture in row.pictures if picture.column <= columns.width]:
        data = standing[0].read() if len(standing) == 1 else b""
        if data:
            return replace(raw, picture=EMBEDDED, picture_data=data)
        return raw.skipped(messages.NEEDS_PICTURE, row.at(standing[0].column))
    named = [column for column in columns.all("picture") if row[column] and row[column] not in _FILLERS]
    named = [column for column in named if spelling.boolean(row[column]) is not False]
    if not named:
        return raw
    name = flattened(row[named[0]])
    if len(named) > 1 or spelling.boolean(name) or is_address(name):
        return raw.skipped(messages.NEEDS_PICTURE, row.at(named[0]))
    return replace(raw, picture=name)


def _with_tidy_choices(raw: RawQuestion, row: QuestionRow, notes: FileNotes) -> RawQuestion:
    right = raw.right[0].split(answer_keys.AND) if row.is_record and raw.right else raw.right
    if not raw.wrong:
        return replace(raw, right=tuple(right))
    # “Other choices” may be all four.
    wrong = [text for text in raw.wrong if text not in right or len(raw.wrong) <= WRONG_CHOICES]
    tidy = _tidied([*right, *wrong], raw, row, notes)
    if tidy == [*raw.right, *raw.wrong]:
        return raw
    return replace(raw, right=tuple(tidy[: len(right)]), wrong=tuple(filter(None, tidy[len(right) :])))


def _tidied(choices: list[str], raw: RawQuestion, row: QuestionRow, notes: FileNotes) -> list[str]:
    """A card shuffles the choices and letters them itself."""
    if raw.is_verbatim:
        return choices
    if not row.is_record:
        choices = _without_fillers(choices)
    if bare := answer_keys.without_labels(choices):
        notes.warn(messages.LABELS_REMOVED, raw.position)
    return bare or choices


def _raw_question(row: QuestionRow, columns: ColumnRoles, notes: FileNotes) -> RawQuestion:
    cell = defaultdict(str, {role: row[numbers[0]] for role, numbers in columns.roles.items() if numbers})
    verbatim = spelling.boolean(cell["verbatim"]) is True

    def cells(role: str, separators: Sequence[str]) -> tuple[str, ...]:
        numbers = columns.all(role)
        texts = [row[column] for column in numbers] if verbatim else _cell_list(row, numbers, separators)
        return tuple(filter(None, texts))

    simple = {}
    for key in SIMPLE_FIELDS.keys() & columns.roles.keys():
        if cell[key] and not row.fault(columns.all(key)[:1]):
            simple[key] = SIMPLE_FIELDS[key].from_cell(cell[key])
    credit = cell["credit"]
    if not credit and (cell["author"] or cell["licence"]):
        credit = notes.credit(Credit(cell["source"], cell["author"], cell["licence"]))
    return RawQuestion(
        cell["text"],
        right=(cell["key"],) if cell["key"] else (),
        wrong=cells("wrong", _BETWEEN_CHOICES),
        accept=cells("accept", _BETWEEN_ACCEPTED),
        **simple,
        level=cell["difficulty"],
        round=cell["round"],
        pack=cell["pack"],
        card_category=cell["card category"],
        theme=cell["theme"] or ("" if verbatim else row.title),
        credit=credit,
        card=cell["card"],
        card_ignore=tuple(cell["card ignore"].split()),
        found_at=row.at(columns.all("text")[0]),
        is_verbatim=verbatim,
        language=known.language_code(cell["language"]) if cell["language"] else "",
        markup=TextMarkup.PLAIN if verbatim else row.markup,
    )


# Cells that are not those that their author meant

_WHOLE_ROW = re.compile(r"[^\n?]*+\? ?[;\t,](?:[^\n;\t,]*+[;\t,]){3}[^\n]*+\n")


def _shift_in(row: QuestionRow, columns: ColumnRoles) -> Phrase | None:
    """A separator in a text pushes the next cells along, and a quote left open swallows the next row."""
    if not row.may_shift:
        return None
    if any(row.cells[columns.width :]):
        return messages.SHIFTED
    if columns.cell(row, "verbatim"):
        return None
    column = columns.all("text")[0]
    text, after = row[column], row[column + 1]
    # Pushed into a last column that was empty, the row is no wider than the others.
    if after.endswith("?") and (after[0].islower() or after[0].isdigit()) and text[-1:].isalnum():
        return messages.SHIFTED
    return messages.OPEN_QUOTE if "\n" in text and _WHOLE_ROW.match(text) else None


# Choices as people type them: in one list, lettered, or with a dash for a missing one

_BETWEEN_CHOICES = ("\n", "|", ";", ", ", " / ")
_BETWEEN_ACCEPTED = ("\n", "|", ";")
_QUOTED = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'"""
_PROGRAMS_LIST = re.compile(rf"\[\s*+(?:(?:{_QUOTED})\s*+,?\s*+)++\]")
_ESCAPE = re.compile(r"""\\(?:u([\da-fA-F]{4})|x([\da-fA-F]{2})|(["'\\/])|n)""")
_INLINE_LABEL = re.compile(r"[,;]?\s(?=\*?\(?[B-Jb-j](?:\)|\. ))")
_FILLERS = {"-", "–", "—", "--", "---", "/", "?", "??", "???", "N/A", "n/a"}


def _cell_list(row: QuestionRow, columns: Sequence[int], separators: Sequence[str] = _BETWEEN_CHOICES) -> list[str]:
    """The cells of several columns, or the list that is typed in a single one."""
    if len(columns) != 1:
        return [row[column] for column in columns]
    cell = row[columns[0]]
    if any(separator in cell for separator in separators):
        cell = flattened(cell)
    if _PROGRAMS_LIST.fullmatch(cell):
        return [_ESCAPE.sub(_unescaped, item[1:-1]) for item in re.findall(_QUOTED, cell)[: MOST_CHOICES + 1]]
    if "\n" not in cell and "|" not in cell:
        lettered = _INLINE_LABEL.split(cell, MOST_CHOICES)
        if answer_keys.without_labels(lettered):
            return lettered
    for separator in separators:
        if separator in cell:
            return [part.strip() for part in cell.split(separator, MOST_CHOICES)]
    return [cell]


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1] or escape[2]
    return chr(int(code, 16)) if code else escape[3] or "\n"


def _without_fillers(choices: Sequence[str]) -> list[str]:
    """A last “-” among words fills an empty cell. Among other signs, it is a choice."""
    kept = list(choices)
    while kept and (not kept[-1] or kept[-1] in _FILLERS):
        kept.pop()
    dropped = len(choices) - len(kept)
    if dropped and kept and all(_has_word(choice) for choice in kept if choice):
        return kept + [""] * dropped
    return list(choices)


def _has_word(text: str) -> bool:
    return any(character.isalnum() for character in text)


# The right choice in a table with no key: the one that is starred, ticked, or set in bold or in colour


def _pick_flagged(question: KeyedQuestion, row: QuestionRow, columns: ColumnRoles) -> RawQuestion:
    """Each choice has its own column of yes or no."""
    flags = [spelling.ticked(row[column]) for column in columns.all("flag")]
    if None in flags:
        unclear = columns.all("flag")[flags.index(None)]
        return question.raw.skipped(messages.NOT_A_CHOICE, row.at(unclear), key=row[unclear])
    return question.picking([place for place, is_right in enumerate(flags) if is_right and question.choices[place]])


def _pick_marked(
    questions: Sequence[tuple[KeyedQuestion, QuestionRow]], columns: ColumnRoles, notes: FileNotes
) -> list[RawQuestion]:
    """Where most rows mark their answer, one that does not has none. Otherwise it is the first choice."""
    starred = [_starred(question) for question, _ in questions]
    if 2 * sum(map(bool, starred)) >= len(questions):
        return [found or question.picking([]) for found, (question, _) in zip(starred, questions, strict=True)]
    highlighted = [_highlighted(question, row, columns) for question, row in questions]
    has_highlights = 2 * sum(map(bool, highlighted)) >= len(questions)
    raw_questions = []
    for (question, row), star, highlight in zip(questions, starred, highlighted, strict=True):
        first = row.at(min(columns.all("choice")[0], len(row.cells) - 1))
        if star:
            raw_questions.append(star)
        elif not has_highlights:
            kind = messages.FIRST_LISTED_IS_RIGHT if row.is_record else messages.FIRST_IS_RIGHT
            notes.warn(kind, first, column=column_name(min(columns.all("choice"))))
            raw_questions.append(question.picking([0]))
        elif highlight:
            notes.warn(messages.HIGHLIGHT_IS_RIGHT, first)
            raw_questions.append(highlight)
        else:
            raw_questions.append(question.picking([]))
    return raw_questions


def _starred(question: KeyedQuestion) -> RawQuestion | None:
    choices, places = answer_keys.marks(question.choices)
    return replace(question, choices=choices).picking(places) if places else None


def _highlighted(question: KeyedQuestion, row: QuestionRow, columns: ColumnRoles) -> RawQuestion | None:
    places = columns.all("choice")
    looks = {place: _look(row, column) for place, column in enumerate(places) if row[column]}
    seen = list(looks.values())
    odd = [place for place, look in looks.items() if seen.count(look) == 1]
    return question.picking(odd) if len(odd) == 1 and len(set(seen)) == 2 else None


def _look(row: QuestionRow, column: int) -> tuple[object, ...]:
    """Equal for the cells that look alike. One word in italics is not a cell in italics."""
    spans = inked_spans(row[column])
    styles = [all(getattr(span, style) for span in spans) for style in ("bold", "italic", "underline")]
    return *styles, row.row.colours.get(column)
