"""The fixed words of templates and of printed pages, in the language of one edition."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pipeline.files.node import Node
from pipeline.files.paths import shown
from pipeline.files.schema import Schema
from pipeline.files.yaml_read import read_yaml
from pipeline.layout.text.typography import HARD_SPACE, is_french
from pipeline.problems import InputError, Position, Problem, has_errors

WORDS_SCHEMA = {"type": "object", "additionalProperties": {"type": "string"}}
_HOLE = re.compile(r"\{(\w+)(?::([^{}|]*)\|([^{}]*))?\}")
_BRACED = re.compile(r"\{[^{}]*\}")
_DECIMAL_POINT = ("en", "ja", "zh", "ko", "he", "th", "hi")


@dataclass(frozen=True)
class Words:
    """Translations, by the words that a template has or by the name under which a page asks for them."""

    language: str = ""
    """Empty where nobody has said it: the words are then French, and quotation marks stay as typed."""
    known: Mapping[str, str] = field(default_factory=dict)
    fallback: Mapping[str, str] = field(default_factory=dict)
    """What is printed for want of a translation."""
    expected_at: Position | None = None
    """Where a missing translation belongs, if one is to be told of."""

    @classmethod
    def read(
        cls,
        folders: Sequence[Path],
        language: str = "",
        game: str = "",
        own: Mapping[str, str] | None = None,
        expected_at: Position | None = None,
    ) -> "Words":
        """Those that come with the shared templates and with a game's, under its `own`. Raises `InputError`."""

        def shipped(code: str) -> dict[str, str]:
            paths = [folder / part / f"words.{code}.yaml" for part in ("common", game) for folder in reversed(folders)]
            return {key: text for path in paths if path.is_file() for key, text in _read_file(path).items()}

        if is_french(language):
            # The shared templates are written in French, so whatever they translate is French already.
            known = {key: key for key in (shipped("en") if expected_at else ())} | shipped("fr")
            return cls(language, {**known, **(own or {})}, {}, expected_at)
        known = shipped(language.partition("-")[0])
        return cls(language, {**known, **(own or {})}, shipped("fr") | shipped("en"), expected_at)

    def translation(self, text: str) -> str:
        key = as_key(text)
        return self.known.get(key) or self.fallback.get(key) or text

    def lacks(self, text: str) -> bool:
        return any(map(str.isalpha, text)) and not self.known.get(as_key(text))

    def say(self, text: str, /, **values: object) -> str:
        return self.filled(self.translation(text), values)

    def filled(self, text: str, values: Mapping[str, object], show: Callable[[object], str] = str) -> str:
        """With a value for each `{hole}`, and for `{n:card|cards}` the word that agrees with that number."""

        def fill(hole: re.Match[str]) -> str:
            name, one, many = hole.groups()
            if name not in values:
                return hole[0]
            value = values[name]
            if not isinstance(value, int | float):
                return show(value) if one is None else many
            if one is None:
                return numeral(value, self.language)
            is_singular = abs(value) < 2 if is_french(self.language) else abs(value) == 1
            return one if is_singular else many

        return _HOLE.sub(fill, text)


def numeral(number: float, language: str) -> str:
    """A number as a language prints it: 150 000 and 2,5, or 150,000 and 2.5."""
    digits = f"{round(number, 9):,}".removesuffix(".0").replace("-", "−")
    if language.partition("-")[0] in _DECIMAL_POINT:
        return digits
    return digits.replace(",", HARD_SPACE).replace(".", ",")


def as_key(text: str) -> str:
    """Whoever copies a template's words need not match its spaces, nor the shape of its apostrophes."""
    return " ".join(text.split()).replace("’", "'")


def holes_in(text: str) -> list[str]:
    return [hole[0] for hole in _HOLE.finditer(text)]


def stray_holes(translation: str, original: str) -> list[str]:
    """What a translation has between braces that no value will fill, and that the original does not print either."""
    names = {hole[1] for hole in _HOLE.finditer(original)}

    def is_filled(braced: str) -> bool:
        hole = _HOLE.fullmatch(braced)
        return hole is not None and hole[1] in names

    return [braced for braced in _BRACED.findall(translation) if not is_filled(braced) and braced not in original]


def words_in(mapping: Node) -> dict[str, str]:
    return {as_key(key): node.value for key, node in mapping.entries() if isinstance(node.value, str)}


def _read_file(path: Path) -> dict[str, str]:
    problems: list[Problem] = []
    node = read_yaml(shown(path), problems)
    if node is not None:
        Schema(WORDS_SCHEMA, ours=True).conform(node, problems)
    if node is None or has_errors(problems):
        raise InputError(*problems)
    return words_in(node)
