"""Finds the tables of a sheet, and the columns of each, however its author laid them out."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import mode

from pipeline.files import spelling
from pipeline.problems import InputError
from pipeline.questions.formats import answer_keys, known, messages
from pipeline.questions.formats.raw import MOST_CHOICES, FileNotes
from pipeline.questions.formats.table_headings import (
    NO_COLUMN,
    SAMPLE_ROWS,
    WIDEST_UNHEADED,
    ColumnRoles,
    QuestionRow,
    columns_of,
    in_label_order,
    key_habit,
    role_of,
)
from pipeline.questions.question import WRONG_CHOICES

_TITLE_ROWS = 50
_MOST_SIDE_BY_SIDE = 20
_LONGEST_TITLE = 80
_MAY_HEAD = re.compile(r"\0\W*+(?:la )?(?:question|text|[ée]nonc|intitul|libell|prompt)[^\0?]*+(?:\0|$)", re.I)
_RULE = re.compile(r"(?::?-{3,}:?)+")


@dataclass(frozen=True)
class QuestionTable:
    """One table. Its `title` is the lone cell just above its headings, if it has one."""

    heading: QuestionRow
    columns: ColumnRoles
    body: list[QuestionRow]
    title: QuestionRow | None = None


def find_tables(rows: Sequence[QuestionRow]) -> list[QuestionTable]:
    """The tables of a sheet, one under another or side by side; none if no row near the top holds headings."""
    found: list[QuestionTable] = []
    place = 0
    while place < len(rows) and (found or place < _TITLE_ROWS):
        row = rows[place]
        current = found[-1] if found else None
        if table := _table_at(rows, place, current):
            above = rows[place - 1] if place and _is_title(rows[place - 1], table.columns) else None
            if current and current.body and current.body[-1] is above:
                current.body.pop()
            found.append(replace(table, title=above))
            if table.heading is not row:
                place += 1  # Its headings take two rows.
        elif current and not _is_markdown_rule(row):
            current.body.append(row)
        place += 1
    if found and not any(table.title for table in found[1:]):
        # It is the title of the file, which is no theme.
        found[0] = replace(found[0], title=None)
    return [part for table in _joined(found) for part in _side_by_side(table)]


def _is_markdown_rule(row: QuestionRow) -> bool:
    return row.cells[-1].endswith(("--", "-:")) and bool(_RULE.fullmatch("".join(row.cells)))


def _table_at(rows: Sequence[QuestionRow], place: int, current: QuestionTable | None) -> QuestionTable | None:
    row = rows[place]
    if current and not _may_head_again(row, current):
        return None
    both = _in_two_rows(row, rows[place + 1]) if place + 1 < len(rows) else None
    for heading in (both, row):
        if heading and (columns := columns_of(heading.cells)):
            return QuestionTable(heading, columns, [])
    return None


def _may_head_again(row: QuestionRow, current: QuestionTable) -> bool:
    """A question may have “Question” and “Réponse” among its choices, so its own cell must be no sentence."""
    if row.cells == current.heading.cells:
        return True
    if not _MAY_HEAD.search("\0" + "\0".join(row.cells)) or spelling.boolean(current.columns.cell(row, "verbatim")):
        return False
    asked = [row[column] for column in current.columns.all("text")]
    has_no_sentence = all(role_of(cell) or (" " not in cell and "?" not in cell) for cell in asked)
    return has_no_sentence and sum(map(bool, row.cells)) > 3


def _in_two_rows(upper: QuestionRow, lower: QuestionRow) -> QuestionRow | None:
    """Headings such as “Propositions” above “A” to “D”, as one row."""
    asking = [column for column, cell in enumerate(upper.cells[:200]) if role_of(cell) == "text"]
    if not asking or any(lower[column] not in ("", upper[column]) for column in asking):
        return None
    cells, group, named = [], "", 0
    for column in range(min(max(len(upper.cells), len(lower.cells)), 200)):
        above, below = upper[column], lower[column]
        group = above or group
        known_forms = []
        if below not in ("", above):
            known_forms = [cell for cell in (f"{group} {below}", below) if role_of(cell)]
        named += bool(known_forms)
        cells.append(known_forms[0] if known_forms else above)
    return upper.with_cells(cells) if named > 2 else None


def _joined(tables: Sequence[QuestionTable]) -> list[QuestionTable]:
    """Headings that are only repeated leave one table, whose rows settle one another's doubts."""
    joined: list[QuestionTable] = []
    for table in tables:
        body = [replace(table.title, is_banner=True), *table.body] if table.title else table.body
        if joined and joined[-1].heading.cells == table.heading.cells:
            joined[-1].body.extend(body)
        else:
            joined.append(replace(table, body=body))
    return joined


def _side_by_side(table: QuestionTable) -> Iterator[QuestionTable]:
    cells, asking = table.heading.cells, table.columns.all("text")
    # The headings before the first question, such as “N°” and “Thème”, may come before the others too.
    first = min(column for column, cell in enumerate(cells) if cell)
    lead = cells[first : asking[0]]
    starts = []
    for column in asking[1:_MOST_SIDE_BY_SIDE]:
        has_lead = cells[column - len(lead) : column] == lead
        starts.append(column - len(lead) if has_lead else column)
    spans = list(pairwise([0, *starts, len(cells)]))
    headings = [table.heading.between(*span) for span in spans]
    parts = list(filter(None, (columns_of(heading.cells) for heading in headings)))
    if not starts or len(parts) < len(spans):
        yield table
        return
    for span, heading, columns in zip(spans, headings, parts, strict=True):
        body = [row.between(*span) for row in table.body]
        yield QuestionTable(heading, columns, [row for row in body if row.cells])


def with_titles(body: Sequence[QuestionRow], columns: ColumnRoles, notes: FileNotes) -> list[QuestionRow]:
    """The rows of questions, each with the title that it stands under.

    A lone cell may as well be an unfinished question: it is a title if the table starts with one, or if it is merged.
    """
    if not body or columns.all("verbatim"):
        return list(body)
    has_titles = _is_title(body[0], columns)
    rows, title = [], ""
    for row in body:
        may_be_title = (has_titles or row.is_banner) and row is not body[-1] and not columns.cell(row, "theme")
        if may_be_title and _is_title(row, columns):
            title = row.cells[-1].rstrip(": \xa0")
            notes.warn(messages.TITLE_AS_THEME, row.at(len(row.cells) - 1))
        else:
            rows.append(replace(row, title=title) if title else row)
    return _with_themes_carried(rows, columns, notes)


def _with_themes_carried(rows: list[QuestionRow], columns: ColumnRoles, notes: FileNotes) -> list[QuestionRow]:
    """A theme written once, beside the first of its questions, holds for those below."""
    themes = [columns.cell(row, "theme") for row in rows]
    written = list(filter(None, themes))
    is_each_written_once = len(set(written)) == len(written)
    are_most_empty = 2 * len(written) <= len(themes)
    if not (any(themes[:1]) and is_each_written_once and are_most_empty) or columns.all("card"):
        return rows
    carried, last = [], ""
    for row, theme in zip(rows, themes, strict=True):
        last = theme or last
        if not theme:
            notes.warn(messages.THEME_CARRIED, row.at(columns.all("theme")[0]))
        carried.append(replace(row, title=last))
    return carried


def _is_title(row: QuestionRow, columns: ColumnRoles) -> bool:
    *before, text = row.cells
    return (
        not any(before)
        and len(before) <= columns.all("text")[0]
        and len(text) <= _LONGEST_TITLE
        and not text.endswith(("?", "…", "..."))
        and any(map(str.isalpha, text))
    )


# Which column holds what, where the headings leave a doubt

_MOST_OF_A_KIND = 400


def settle_columns(
    columns: ColumnRoles, heading: QuestionRow, body: Sequence[QuestionRow], cash_only: bool
) -> ColumnRoles:
    """Headings that leave a doubt, decided by what stands under them."""
    roles = dict(columns.roles)
    if max(map(len, roles.values())) > _MOST_OF_A_KIND:
        raise InputError(messages.UNCLEAR_COLUMNS.at(heading.at(0)))
    sample = body[:SAMPLE_ROWS]
    if "theme" in roles:
        roles["theme"] = [max(roles["theme"], key=lambda column: spelling.keyword(heading[column]) == "theme")]
    roles["text"] = [max(roles["text"], key=lambda column: sum(len(row[column]) for row in sample))]
    width = len(heading.cells)
    usual_width = mode([len(row.cells) for row in sample] or [0])
    for role in ("choice", "wrong"):
        # A last heading such as “Wrong answers” may stand over the columns after it too.
        if roles.get(role) == [width - 1] and usual_width > width:
            roles[role] = list(range(width - 1, usual_width))
            width = usual_width
    choices, wrong = roles.get("choice", []), roles.get("wrong", [])
    given = len(choices + wrong)
    if len(wrong) > 1:
        # A Duo prints the first wrong choice, so their order counts too.
        wrong = roles["wrong"] = [column for column in in_label_order(wrong, heading.cells) if column != NO_COLUMN]
    if len(choices) > 1:
        choices = roles["choice"] = in_label_order(choices, heading.cells)
    if len(choices) > 1 and _are_flags(roles.get("key", []), columns.all("choice"), sample):
        roles["flag"], roles["choice"] = roles.pop("key"), columns.all("choice")
    elif choices and "key" in roles:
        roles["key"] = [max(roles["key"][:5], key=lambda column: answer_keys.share_found(sample, column, choices))]
        if given == WRONG_CHOICES and answer_keys.share_found(sample, roles["key"][0], choices) < 0.5:
            roles["wrong"] = [column for column in roles.pop("choice") if column != NO_COLUMN] + wrong
    elif len(choices) == 1 and wrong:
        roles["key"] = roles.pop("choice")
    elif not choices and not ("key" in roles and (wrong or cash_only or "cash_only" in roles)):
        kind = messages.NO_WRONG_COLUMNS if "key" in roles else messages.UNCLEAR_COLUMNS
        raise InputError(kind.at(heading.at(roles["text"][0])))
    elif "key" not in roles and (unnamed := _unnamed_key(sample, columns)) is not None:
        roles["key"] = [unnamed]
    key = heading[roles["key"][0]] if "key" in roles else ""
    return ColumnRoles(roles, width, key_habit(key, [heading[column] for column in choices]))


def _are_flags(key_columns: Sequence[int], choices: Sequence[int], sample: Sequence[QuestionRow]) -> bool:
    """Each choice may be followed by its own “Correct?”."""
    cells = [row[column] for row in sample for column in key_columns]
    flags = [cell for cell in cells if spelling.ticked(cell) is not None]
    return len(key_columns) == len(choices) and 2 * len(flags) > len(cells)


def _unnamed_key(sample: Sequence[QuestionRow], columns: ColumnRoles) -> int | None:
    """A column under a heading we do not know, such as “Gagnante”, may still plainly be the key."""
    choices = columns.all("choice")
    named = {column for numbers in columns.roles.values() for column in numbers}
    widest = max((len(row.cells) for row in sample), default=0)
    others = set(range(min(widest, 50))) - named
    # Not numbers: a column of points or of difficulty would look just the same.
    lettered = [column for column in others if not all(row[column].isdigit() for row in sample)]
    found = [column for column in lettered if answer_keys.share_found(sample, column, choices) > 0.8]
    return found[0] if len(found) == 1 else None


# Tables that give each choice a row


def is_stacked(body: Sequence[QuestionRow], columns: ColumnRoles) -> bool:
    """Whether each choice has a row of its own, with a yes or a no beside it."""
    if len(columns.all("choice")) != 1 or not columns.all("key") or columns.all("wrong"):
        return False
    sample = body[:SAMPLE_ROWS]
    flags = sum(spelling.ticked(columns.cell(row, "key")) is not None for row in sample)
    return 2 * len(_groups(sample, columns)) <= len(sample) < 2 * flags


def unstacked(body: Sequence[QuestionRow], columns: ColumnRoles) -> tuple[list[QuestionRow], ColumnRoles]:
    """A row for each question, with its choices and their flags in new columns on the right."""
    choice = columns.all("choice")[0]
    key = columns.all("key")[0]
    start = columns.width
    rows = []
    for group in _groups(body, columns):
        cells = ["" if column in (choice, key) else group[0][column] for column in range(start)]
        faults = {}
        for row in group:
            if not row[choice]:
                continue
            if choice in row.row.faults:
                faults[len(cells)] = row.row.faults[choice]
            cells += [row[choice], row[key]]
        rows.append(group[0].with_cells(cells, faults))
    rows = [row for row in rows if row.cells]
    most_choices = max(((len(row.cells) - start + 1) // 2 for row in rows), default=0)
    width = start + 2 * max(min(most_choices, MOST_CHOICES), 2)
    roles = {role: numbers for role, numbers in columns.roles.items() if role != "key"}
    roles["choice"] = list(range(start, width, 2))
    roles["flag"] = list(range(start + 1, width, 2))
    return rows, ColumnRoles(roles, width)


def _groups(body: Sequence[QuestionRow], columns: ColumnRoles) -> list[list[QuestionRow]]:
    """A question is written once, or again on each of its rows."""
    groups: list[list[QuestionRow]] = []
    for row in body:
        if groups and columns.cell(row, "text") in ("", columns.cell(groups[-1][0], "text")):
            groups[-1].append(row)
        else:
            groups.append([row])
    return groups


# Tables with no headings


def guess_columns(rows: Sequence[QuestionRow]) -> tuple[int, ColumnRoles] | None:
    """The first row after any title, and the columns: maybe a theme, a question, its choices and maybe a key."""
    start = 0
    while start < len(rows) and sum(map(bool, rows[start].cells)) <= 2:
        start += 1
    sample = rows[start : start + SAMPLE_ROWS]
    widths = Counter(len(row.cells) for row in sample)
    width = min(max(widths, key=lambda width: (widths[width], width), default=0), WIDEST_UNHEADED)
    filled = [column for column in range(width) if 2 * sum(bool(row[column]) for row in sample) >= len(sample)]
    if len(filled) < 5:
        return None
    text = _question_column(filled[:-4], sample)
    if text is None:
        return None
    after = [column for column in filled if column > text]
    roles = {"text": [text], "choice": after[:4]}
    if found := _key_among(after, sample):
        key, roles["choice"] = found
        roles["key"] = [key]
    if themes := _theme_columns(filled, text, sample):
        values = {row[themes[-1]] for row in sample}
        # Unlike a question's name, a theme or a language comes back.
        if len(sample) < 3 or len(values) < len(sample):
            role = "language" if all(map(known.is_language, values)) else "theme"
            roles[role] = [themes[-1]]
    return start + _has_unknown_heading(text, sample), ColumnRoles(roles, width)


def guess_open_columns(rows: Sequence[QuestionRow]) -> tuple[int, ColumnRoles] | None:
    """The same for questions with no choices: a question, then its answer, maybe after a number or a theme."""
    start = next((place for place, row in enumerate(rows) if sum(map(bool, row.cells)) > 1), len(rows))
    sample = rows[start : start + SAMPLE_ROWS]
    width = min(max((len(row.cells) for row in sample), default=0), WIDEST_UNHEADED)
    filled = [column for column in range(width) if 2 * sum(bool(row[column]) for row in sample) > len(sample)]
    if len(filled) < 2:
        return None
    text = _question_column(filled[:-1], sample)
    # With more cells after the question, nothing says which is the answer.
    if text is None or text != filled[-2]:
        return None
    roles = {"text": [text], "key": [filled[-1]]}
    if themes := _theme_columns(filled, text, sample):
        roles["theme"] = themes[-1:]
    return start + _has_unknown_heading(text, sample), ColumnRoles(roles, filled[-1] + 1)


def _question_column(columns: Sequence[int], sample: Sequence[QuestionRow]) -> int | None:
    """The one that looks most like questions, if it does enough."""
    likeness = {column: sum(_likeness_to_question(row[column]) for row in sample) for column in columns}
    best = max(likeness, key=likeness.__getitem__)
    return best if likeness[best] >= len(sample) else None


def _theme_columns(filled: Sequence[int], text: int, sample: Sequence[QuestionRow]) -> list[int]:
    """Those before the question that do not number it."""
    return [column for column in filled if column < text and not any(row[column].isdigit() for row in sample)]


def _has_unknown_heading(text: int, sample: Sequence[QuestionRow]) -> bool:
    """A lone word above the questions is one."""
    return len(sample) > 1 and sample[0][text].isalpha()


def _likeness_to_question(cell: str) -> int:
    return 3 * cell.endswith("?") + cell.endswith((":", "…", "...")) + 2 * (cell.count(" ") > 1)


def _key_among(columns: Sequence[int], sample: Sequence[QuestionRow]) -> tuple[int, list[int]] | None:
    """The key's column and the choices', if most rows agree that the key follows the choices or comes before."""
    layouts = [(columns[count], list(columns[:count])) for count in (4, 5, 6, 3) if count < len(columns)]
    layouts.insert(1, (columns[0], list(columns[1:5])))
    for key, choices in layouts:
        # Among numbers, a last or first choice is easily taken for a key.
        if len(choices) < 4 and any(row[key].isdigit() for row in sample):
            continue
        if answer_keys.share_found(sample, key, choices) > 0.5:
            return key, choices
    return None
