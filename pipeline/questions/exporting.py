"""Writes the questions of decks as a file for a spreadsheet program or for Moodle."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from pathlib import Path

from pipeline.files import limits
from pipeline.files.node import Node
from pipeline.files.tables import to_csv, to_xlsx
from pipeline.files.text import read_bytes
from pipeline.problems import Problem, UsageError
from pipeline.questions import messages
from pipeline.questions.deck_reading import credits_of, questions_as_typed
from pipeline.questions.formats.gift import write_gift
from pipeline.questions.formats.moodle import write_moodle
from pipeline.questions.formats.raw import QuestionFile
from pipeline.questions.picture_copies import PictureCopies
from pipeline.questions.pictures import checked_file
from pipeline.questions.question import CREDIT_KEYS, FIELDS, WRONG_CHOICES, Question

WRITERS: dict[str, Callable[[QuestionFile], bytes]] = {
    "csv": lambda file: to_csv(_rows(file)),
    "xlsx": lambda file: to_xlsx({"Questions": _rows(file)}),
    "gift": write_gift,
    "moodle": write_moodle,
}
_SUFFIXES = {".csv": "csv", ".xlsx": "xlsx", ".gift": "gift", ".txt": "gift", ".xml": "moodle"}
_KEEP_EVERYTHING = ("csv", "xlsx")
_ONE_COLUMN = [key for key in FIELDS if key not in ("text", "answer", "wrong", "accept")]


def export_format(path: Path, asked: str | None) -> str:
    """One of `WRITERS`: the format asked for, by its name or its suffix, or else that of the file's name."""
    name = asked.lower() if asked else _SUFFIXES.get(path.suffix.lower(), "")
    name = _SUFFIXES.get(f".{name}", name)
    if name not in WRITERS:
        raise UsageError(messages.UNKNOWN_EXPORT(suffixes=list(_SUFFIXES), formats=list(WRITERS)))
    return name


def gathered(decks: Sequence[Node]) -> QuestionFile:
    """All the questions and credits of valid decks."""
    questions = [question for deck in decks for question in questions_as_typed(deck)]
    credits = dict.fromkeys(credit for deck in decks for credit in credits_of(deck))
    return QuestionFile(tuple(questions), credits=tuple(credits))


def with_pictures(file: QuestionFile, format: str, copies: PictureCopies) -> QuestionFile:
    """A spreadsheet names copies that stand beside it, and Moodle XML holds the pictures themselves."""
    questions = []
    for question in file.questions:
        if question.picture and format in _KEEP_EVERYTHING:
            question = replace(question, picture=copies.of_question(question))
        elif question.picture and format == "moodle":
            question = replace(question, picture_data=read_bytes(checked_file(question), limits.PICTURE_BYTES))
        questions.append(question)
    return replace(file, questions=tuple(questions))


def losses(file: QuestionFile, format: str) -> list[Problem]:
    """Warnings of what a format has no place for."""
    if format in _KEEP_EVERYTHING:
        return []
    lost = {
        messages.ACCEPT_LEFT_OUT: [one for one in file.questions if one.accept and not one.cash_only],
        messages.PICTURE_LEFT_OUT: [one for one in file.questions if one.picture and not one.picture_data],
    }
    return [kind.at(questions[0].position, count=len(questions)) for kind, questions in lost.items() if questions]


def _rows(file: QuestionFile) -> list[list[str]]:
    """Headings, a row for each question, then a row for each credit."""
    records = [*map(_cells, file.questions), *map(asdict, file.credits)]
    most_accepted = max((len(question.accept) for question in file.questions), default=0)
    headings = ["card", "theme", "question", "answer"]
    headings += [f"wrong {number + 1}" for number in range(WRONG_CHOICES)]
    headings += [f"accept {number + 1}" for number in range(max(most_accepted, 1))]
    for optional in (*_ONE_COLUMN, "card category", "card ignore", "pack"):
        if any(record.get(optional) for record in records):
            headings.append(optional)
    if len({question.round for question in file.questions}) > 1:
        headings.append("round")
    headings += ["credit", "verbatim"]
    if file.credits:
        headings += CREDIT_KEYS
    rows = [headings]
    for record in records:
        rows.append([record.get(heading, "") for heading in headings])
    return rows


def _cells(question: Question) -> dict[str, str]:
    """By the heading of its column."""
    cells = {
        "card": question.card,
        "theme": question.theme,
        "question": question.text,
        "answer": question.answer,
        "credit": question.credit,
        "card ignore": " ".join(question.card_ignore),
        "card category": question.card_category,
        "pack": question.pack,
        "round": question.round,
        "verbatim": "yes",
    }
    for number, text in enumerate(question.wrong, 1):
        cells[f"wrong {number}"] = text
    for number, text in enumerate(question.accept, 1):
        cells[f"accept {number}"] = text
    for key in _ONE_COLUMN:
        if value := getattr(question, key):
            cells[key] = FIELDS[key].to_cell(value)
    return cells
