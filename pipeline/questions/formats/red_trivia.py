"""Red-DiscordBot's trivia lists: a YAML mapping of each question to all its right answers."""

import re
from collections.abc import Iterator

from pipeline.files.text import SourceText
from pipeline.problems import InputError, Problem
from pipeline.questions.formats import messages
from pipeline.questions.formats.mending import parse_yaml_bank
from pipeline.questions.formats.raw import FileNotes, RawQuestion
from pipeline.questions.question import Credit

_ABOUT_THE_LIST = ("AUTHOR", "CONFIG", "DESCRIPTION", "$schema")
_SIGNED = re.compile(r"^(?:AUTHOR|CONFIG):", re.M)
_AT_MARGIN = re.compile(r"^(?![\s#:?-]).+", re.M)
_QUESTION_KEY = re.compile(r".* .*\S:(?: *\[.*\])? *|.*\?[\"']?: .*")
_ADDRESS = re.compile(r"https?://")
"""Discord shows the picture, or plays the sound, that a question links to."""


def is_red_trivia(head: str, *, expected: bool) -> bool:
    """A typed quiz may look the same, so a list that is not signed must be `expected`, or end its keys with “?:”."""
    lines = _AT_MARGIN.findall(head[:20_000])
    keys = [line for line in lines if _QUESTION_KEY.fullmatch(line)]
    if _SIGNED.search(head):
        return 2 * len(keys) >= len(lines) - len(_ABOUT_THE_LIST) and bool(keys)
    return 5 * len(keys) > 4 * len(lines) and (expected or all("?:" in key for key in keys))


def read_red_trivia(source: SourceText, notes: FileNotes) -> Iterator[RawQuestion]:
    # The lists that ship with the bot do repeat questions.
    repeats: list[Problem] = []
    root = parse_yaml_bank(source, notes, repeats)
    if not notes.cash_only:
        raise InputError(messages.NO_WRONG_CHOICES.at(root.position))
    author = root.plain_at("AUTHOR", "")
    credit = notes.credit(Credit(author=author.strip())) if isinstance(author, str) else ""
    for text, node in root.entries():
        if text in _ABOUT_THE_LIST:
            continue
        answers = tuple(answer.value for answer in node.texts() if answer.value)
        raw = RawQuestion(text, right=answers, credit=credit, found_at=node.key_position)
        if node.entries() or any(item.children() for item in node.elements()):
            yield raw.malformed(messages.NOT_TEXTS)
        else:
            yield raw.skipped(messages.NEEDS_PICTURE) if _ADDRESS.search(text) else raw
    for repeat in repeats:
        yield RawQuestion(found_at=repeat.position).malformed(messages.ASKED_TWICE)
