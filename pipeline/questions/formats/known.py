"""The public question banks whose files can be recognised, and the names of languages."""

import base64
import re
from collections.abc import Callable, Sequence
from urllib.parse import unquote_plus

from pipeline.files.node import Node
from pipeline.files.spelling import keyword
from pipeline.problems import InputError
from pipeline.questions.formats import cleaning, messages
from pipeline.questions.formats.raw import TextMarkup
from pipeline.questions.question import Credit, Question

OPENQUIZZDB = Credit("OpenQuizzDB", "", "CC BY-SA 4.0", "https://www.openquizzdb.org")
OPEN_TRIVIA_DB = Credit("Open Trivia Database", "", "CC BY-SA 4.0", "https://opentdb.com")
FRENCHMEDMCQA = Credit("FrenchMedMCQA", "Labrak et al.", "Apache-2.0", "https://github.com/qanastek/FrenchMedMCQA")
OPENTRIVIAQA = Credit("OpenTriviaQA", "", "CC BY-SA 4.0", "https://github.com/uberspot/OpenTriviaQA")
BOOKKEEPING = ("format", "game", "round", "response_code", "type", "nbr_correct_answers")
"""The keys by which a deck or a bank describes itself."""

_BASE64_TYPES = ("bXVsdGlwbGU=", "Ym9vbGVhbg==")
_AS_IN_A_URL = re.compile(r"(?:[\w.~*+-]|%[\dA-F]{2})*+", re.A)
_RATE_LIMIT = "5"
_ENGLISH_WORD = re.compile(r"\b(?:the|what|which|who|how|when|where|of|is|was|this)\b", re.I)
_LANGUAGES = {
    "fr": "francais french fra",
    "en": "anglais english eng",
    "de": "allemand german deutsch",
    "es": "espagnol spanish espanol",
    "it": "italien italian italiano",
    "nl": "neerlandais dutch nederlands",
    "pt": "portugais portuguese portugues",
}
_CODES = {name: code for code, names in _LANGUAGES.items() for name in names.split()}


def language_code(name: str) -> str:
    """`fr` for `FR`, `fr_CA` or `Français`."""
    word = keyword(name.replace("_", "-").partition("-")[0][:40])
    return _CODES.get(word, word)


def is_language(name: str) -> bool:
    """Whether a key or an element's name is the code of a language."""
    return name.lower() in _LANGUAGES or (len(name) == 2 and name.isalpha() and name.islower() and name != "id")


def source_of(record: Node) -> Credit | None:
    """The bank that gives its questions these keys."""
    if "incorrect_answers" in record and "difficulty" in record:
        return OPEN_TRIVIA_DB
    if "correct_answers" in record and ("subject_name" in record or "nbr_correct_answers" in record):
        return FRENCHMEDMCQA
    return None


def is_english_bank(questions: Sequence[Question]) -> bool:
    """The words are looked at too, since a translation of such a bank keeps its keys."""
    if not {question.credit for question in questions} <= {OPEN_TRIVIA_DB.short, OPENTRIVIAQA.short}:
        return False
    return 2 * sum(bool(_ENGLISH_WORD.search(question.text)) for question in questions) > len(questions)


def decode_open_trivia_db(root: Node, records: Sequence[Node]) -> TextMarkup:
    """Decodes, in place, the texts of a file from that site, and says what any file's texts are now written in."""
    code = root.plain_at("response_code", "0")
    if code != "0" and not records:
        kind = messages.RATE_LIMITED if code == _RATE_LIMIT else messages.REQUEST_FAILED
        raise InputError(kind.at(root["response_code"].position, number=code))
    if not records or any(source_of(record) is not OPEN_TRIVIA_DB for record in records):
        return TextMarkup.LOOSE
    texts = {id(text): text for record in records for text in record.texts()}.values()
    decode: Callable[[str], str]
    if all(record.plain_at("type") in _BASE64_TYPES for record in records):
        decode = _from_base64
    elif all(_AS_IN_A_URL.fullmatch(text.value) for text in texts):
        decode = unquote_plus
    else:
        decode = cleaning.decoded_once
    for text in texts:
        text.value = decode(text.value)
    return TextMarkup.PLAIN


def _from_base64(text: str) -> str:
    try:
        return base64.b64decode(text, validate=True).decode(errors="replace")
    except ValueError:
        return "\ufffd"
