"""Reads a file of questions in any known format, which is told from its content alone."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Literal

from pipeline.files import limits
from pipeline.files.messages import TOO_MANY_VALUES
from pipeline.files.tables import is_workbook, parse_tables
from pipeline.files.text import SourceText, decode, read_bytes
from pipeline.problems import InputError, Position, Problem
from pipeline.questions.deck import round_meant
from pipeline.questions.formats import known, mending, messages, text_bank
from pipeline.questions.formats.cleaning import vet
from pipeline.questions.formats.gift import read_gift
from pipeline.questions.formats.levels import difficulties
from pipeline.questions.formats.moodle import read_moodle
from pipeline.questions.formats.openquizzdb import read_openquizzdb_xml
from pipeline.questions.formats.opentriviaqa import is_opentriviaqa, read_opentriviaqa
from pipeline.questions.formats.raw import MOST_QUESTIONS, FileNotes, QuestionFile, RawQuestion
from pipeline.questions.formats.records import read_records
from pipeline.questions.formats.red_trivia import is_red_trivia, read_red_trivia
from pipeline.questions.formats.table import read_sheet
from pipeline.questions.formats.table_headings import ANSWERING, columns_of, role_of, rows_of
from pipeline.questions.question import Question

_OTHER_ROWS = 2_000
_COUNTED = {"gift": "\n\r~={<", "text": "\n\r<", "opentriviaqa": "\n\r<", "xml": ""}
"""The signs that each cost a reader some work, so that a file with absurdly many is refused at once."""
_UNNAMED_SHEET = re.compile(r"(?:feuil(?:le)?|sheet|tabelle|hoja|table(?:au)?|onglet) ?\d+(?: \(\d+\))?", re.I)
_SMALL = 1_000_000
_USUAL_LANGUAGE = "fr"


def read_questions(
    path: Path,
    problems: list[Problem],
    language: str | None = None,
    count_from: int | None = None,
    cash_only: bool = False,
) -> QuestionFile:
    return parse_questions(read_bytes(path), str(path), problems, language, count_from, cash_only)


def parse_questions(
    data: bytes,
    name: str,
    problems: list[Problem],
    language: str | None = None,
    count_from: int | None = None,
    cash_only: bool = False,
) -> QuestionFile:
    """A file's questions, or an `InputError`. Warnings go to `problems`, but not the reasons for skipping.

    Of a file in several languages only one is read: `language`, or else French, or else the first.
    `count_from` is the number by which the file points to a first choice. With `cash_only`, a question may have no
    wrong choices.
    """
    notes = FileNotes(count_from, cash_only)
    raw_questions = list(islice(_raw_questions(data, name, notes), MOST_QUESTIONS + 1))
    if len(raw_questions) > MOST_QUESTIONS:
        raise InputError(messages.TOO_MANY_QUESTIONS.at(Position(name), limit=MOST_QUESTIONS))
    if not raw_questions:
        raise InputError(messages.UNKNOWN_FORMAT.at(Position(name)))
    language = _language(raw_questions, language, notes)
    raw_questions = [raw for raw in raw_questions if raw.language in ("", language)]
    levels = difficulties(raw_questions, notes)
    results = [vet(raw, language, levels.get(raw.level), notes) for raw in raw_questions]
    problems.extend(notes.problems())
    return QuestionFile(
        tuple(result for result in results if isinstance(result, Question)),
        tuple(result for result in results if isinstance(result, Problem)),
        tuple(notes.credits),
    )


def _raw_questions(data: bytes, name: str, notes: FileNotes) -> Iterable[RawQuestion]:
    if is_workbook(data):
        return _in_sheets(data, name, notes)
    source = decode(data, name)
    source = replace(source, text=_without_fence(source.text))
    if not source.text.strip():
        return ()
    kind = _format_of(source.text, notes.cash_only)
    if max(map(source.text.count, _COUNTED.get(kind, "<")), default=0) > limits.VALUES:
        raise InputError(TOO_MANY_VALUES.at(Position(name), limit=limits.VALUES))
    match kind:
        case "json":
            return read_records(mending.parse_json_bank(source, notes), notes)
        case "yaml":
            return read_records(mending.parse_yaml_bank(source, notes), notes)
        case "red":
            return read_red_trivia(source, notes)
        case "text":
            return text_bank.read_text_bank(source, notes)
        case "opentriviaqa":
            return read_opentriviaqa(source, notes)
        case "gift":
            return read_gift(source, notes)
        case "xml":
            document = mending.parse_xml_bank(data, source, notes)
            if document.root.tag == "quizz":
                return read_openquizzdb_xml(document, notes)
            if document.root.tag == "quiz":
                return read_moodle(document, notes)
        case "table":
            return _in_table_or_text(data, source, notes)
    return ()


def _in_table_or_text(data: bytes, source: SourceText, notes: FileNotes) -> Iterable[RawQuestion]:
    """For a text that bears no format's marks, as essays in GIFT and questions with no answers do not."""
    if notes.cash_only and text_bank.has_open_answers(source.text[:_HEAD]):
        return text_bank.read_text_bank(source, notes)
    if raw_questions := _in_sheets(data, source.name, notes):
        return raw_questions
    if text_bank.has_choices(source.text[:_HEAD]) and source.lines <= limits.VALUES:
        return text_bank.read_text_bank(source, notes)
    if source.text.rstrip().endswith("}") and len(source.text) < _SMALL:
        return read_gift(source, notes)
    return ()


def _in_sheets(data: bytes, name: str, notes: FileNotes) -> list[RawQuestion]:
    sheets = parse_tables(data, name)
    if sum(len(sheet.rows) for sheet in sheets) > MOST_QUESTIONS + _OTHER_ROWS:
        raise InputError(messages.TOO_MANY_QUESTIONS.at(Position(name), limit=MOST_QUESTIONS))
    found: dict[str, list[RawQuestion]] = {}
    refusals: list[Problem] = []
    ignored: list[Problem] = []
    for sheet in sheets:
        why: dict[str, object] = {"cause": messages.NO_TABLE, "remedy": messages.GIVE_HEADINGS}
        in_sheet = None
        if sheet.hidden and found:
            why = {"cause": messages.HIDDEN, "remedy": messages.SHOW_IT}
        else:
            try:
                in_sheet = read_sheet(rows_of(sheet), notes)
            except InputError as refusal:
                refusals += refusal.problems
                why = {"cause": refusal.problems[0].message, "remedy": refusal.problems[0].hint}
        if in_sheet:
            found[sheet.sheet] = in_sheet
        elif sheet.sheet:
            ignored.append(messages.SHEET_IGNORED.at(sheet.rows[0].position(), None, sheet=sheet.sheet, **why))
    if refusals and not found:
        raise InputError(*refusals)
    if found:
        notes.remarks += ignored
    raw_questions = []
    for sheet_name, in_sheet in found.items():
        # Authors who spread their questions over several sheets name each after its theme.
        is_theme = len(found) > 1 and not _UNNAMED_SHEET.fullmatch(sheet_name)
        if round_ := round_meant(sheet_name):
            in_sheet = [replace(raw, round=raw.round or round_.value) for raw in in_sheet]
        for raw in in_sheet:
            takes_theme = is_theme and not raw.theme and not raw.card
            raw_questions.append(replace(raw, theme=sheet_name) if takes_theme else raw)
    return raw_questions


def _language(raw_questions: list[RawQuestion], asked: str | None, notes: FileNotes) -> str:
    firsts: dict[str, Position] = {}
    for raw in raw_questions:
        firsts.setdefault(raw.language, raw.position)
    firsts.pop("", None)
    if asked:
        language = known.language_code(asked)
    elif firsts and _USUAL_LANGUAGE not in firsts:
        language = next(iter(firsts))
    else:
        language = _USUAL_LANGUAGE
    others = tuple(other for other in firsts if other != language)
    if others and language not in firsts:
        raise InputError(messages.NO_SUCH_LANGUAGE.at(firsts[others[0]], language=language, found=others[:20]))
    if others and not asked:
        notes.warn(messages.OTHER_LANGUAGES, firsts[others[0]], language=language, others=others[:20])
    return language


# Telling the format

TextFormat = Literal["xml", "json", "yaml", "red", "text", "opentriviaqa", "gift", "table"]

_HEAD = 200_000
_XML = re.compile(r"\s*+<(?:\?xml|!--|!DOCTYPE|quizz?\b)")
_JSON = re.compile(r'(?:\s++|//[^\n]*+|/\*(?s:.*?)\*/)*+(?:\[\s*+[\[{\]]|\{\s*+(?:["“\']|\w++\s*+:|\}\s*+\Z))')
_YAML = re.compile(
    r"^[ -]*+(?:quizz|cards|spare|propositions|wrong|choices|choix|options|answers|incorrect_answers):(?:\s|$)", re.M
)
_NESTED_KEY = re.compile(r"^ *+(?:- |(?<=  ))(\w[^:\n]{0,60}):(?:\s|$)", re.M)
_YAML_LIST = re.compile(r"^ *+- \w[^:\n]{0,60}:\s|^\w++:\n +\w[^:\n]{0,60}:", re.M)
_GIFT = re.compile(r"^\$CATEGORY:|^::|\{\s*+[=~#]|\{\s*+(?:T|F|TRUE|FALSE)\s*+[#}]\s*+$", re.M)
_FENCE = re.compile(r"(\s*+)```\w*")
_SEPARATOR = re.compile(r"[,;\t|]")


def _without_fence(text: str) -> str:
    """A text that was copied out of a Markdown code block, without the fence; every line keeps its number."""
    if opening := _FENCE.match(text):
        return opening[1] + text[opening.end() :].rstrip().removesuffix("```")
    return text


def _format_of(text: str, cash_only: bool) -> TextFormat:
    head = text[:_HEAD].replace("\r\n", "\n").replace("\r", "\n")
    if _XML.match(head):
        return "xml"
    if _JSON.match(head):
        return "json"
    if is_red_trivia(head, expected=cash_only) and not text_bank.count_marks(head):
        return "red"
    top = head.split("\n", 50)[:50]
    heading = next((place for place, line in enumerate(top) if _is_row_of_headings(line)), None)
    # Under lettered choices, a table is their key.
    if heading is not None and not text_bank.has_choices("\n".join(top[:heading]), lettered=True):
        return "table"
    if is_opentriviaqa(head):
        return "opentriviaqa"
    roles = set(map(role_of, _NESTED_KEY.findall(head)))
    if "text" in roles and not roles.isdisjoint(ANSWERING) and _YAML_LIST.search(head):
        return "yaml"
    gift_marks = len(_GIFT.findall(head))
    if text_bank.count_marks(head) > gift_marks:
        return "text"
    if _YAML.search(head) and not text_bank.has_choices(head, lettered=True):
        return "yaml"
    if heading is not None:
        return "text"
    return "gift" if gift_marks else "table"


def _is_row_of_headings(line: str) -> bool:
    return not any(mark in line for mark in "[{") and columns_of(_SEPARATOR.split(line, 60)) is not None
