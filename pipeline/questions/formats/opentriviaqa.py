"""OpenTriviaQA's text format: `#Q` and the question, `^` and the answer, then `A` and a choice, and so on."""

import re
from collections.abc import Iterator

from pipeline.files.text import LINE_END, SourceText
from pipeline.questions.formats import answer_keys, known, messages
from pipeline.questions.formats.answer_keys import KeyedQuestion
from pipeline.questions.formats.raw import MOST_CHOICES, FileNotes, RawQuestion

_QUESTION = re.compile(r"(?<![^\r\n])[ \t]*+#Q\s")
_ANSWER = re.compile(r"(?<![^\r\n])[ \t]*+\^[ \t\xa0]")


def is_opentriviaqa(text: str) -> bool:
    return bool(_QUESTION.search(text) and _ANSWER.search(text))


def read_opentriviaqa(source: SourceText, notes: FileNotes) -> Iterator[RawQuestion]:
    credit = notes.credit(known.OPENTRIVIAQA)
    starts = list(_QUESTION.finditer(source.text))
    if source.text[: starts[0].start()].strip():
        notes.warn(messages.LINES_UNUSED, source.position(len(source.text) - len(source.text.lstrip())))
    ends = [start.start() for start in starts[1:]] + [len(source.text)]
    for start, end in zip(starts, ends, strict=True):
        text, *answered = _ANSWER.split(source.text[start.end() : end], maxsplit=1)
        raw = RawQuestion(text, credit=credit, found_at=source.position(start.start()))
        yield _answered(raw, answered[0], notes) if answered else raw


def _answered(raw: RawQuestion, rest: str, notes: FileNotes) -> RawQuestion:
    key, *lines = (line.strip() for line in LINE_END.split(rest))
    choices: list[str] = []
    for line in filter(None, lines):
        if line[0] == chr(ord("A") + len(choices)) and line[1:2].isspace() and len(choices) < MOST_CHOICES:
            choices.append(line[2:].strip())
        elif re.match("[A-Z] ", line):
            return raw.malformed(messages.LABELS)
        else:
            notes.warn(messages.LINES_UNUSED, raw.position)
    return KeyedQuestion(raw, choices, key, raw.position).answered(answer_keys.by_text(key, choices))
