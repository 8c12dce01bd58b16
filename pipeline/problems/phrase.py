"""Sentences that exist in English and in French."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from string import Formatter
from typing import Literal

Language = Literal["en", "fr"]
LANGUAGES: tuple[Language, ...] = ("en", "fr")
_LONGEST_VALUE = 400


@dataclass(frozen=True, slots=True)
class Phrase:
    """A sentence with `{holes}`. `{n:card|cards}` counts, and `{n:,}` groups thousands in the language's way."""

    en: str
    fr: str

    def __call__(self, **values: object) -> "Message":
        return Message(self, values)

    def text(self, language: Language) -> str:
        return self().text(language)


@dataclass(frozen=True, slots=True)
class Message:
    """A phrase with its holes filled, in no language yet. A value may be another phrase or message, or a list."""

    phrase: Phrase
    values: Mapping[str, object] = field(hash=False)

    def text(self, language: Language) -> str:
        parts = []
        for literal, name, spec, _ in Formatter().parse(getattr(self.phrase, language)):
            parts.append(literal)
            if name:
                parts.append(_fill(self.values[name], spec or "", language))
        return "".join(parts)


Localised = Message | Phrase | str


def in_two_languages(en: str, fr: str) -> Message:
    """Two finished texts as one message. Braces in them stay text, as they would not in a `Phrase`."""
    return Message(Phrase("{en}", "{fr}"), {"en": en, "fr": fr})


def in_language(value: object, language: Language) -> str:
    """A phrase, a message, a list or any plain value, as text."""
    if isinstance(value, Message | Phrase):
        return value.text(language)
    if isinstance(value, list | tuple):
        return ", ".join(in_language(item, language) for item in value)
    return str(value)


def _fill(value: object, spec: str, language: Language) -> str:
    if isinstance(value, int | float) and spec:
        if "|" in spec:
            one, many = spec.split("|")
            singular = abs(value) < 2 if language == "fr" else abs(value) == 1
            return f"{_fill(value, ',', language)} {one if singular else many}"
        number = format(value, spec)
        return number.replace(",", " ").replace(".", ",") if language == "fr" else number
    if isinstance(value, str) and len(value) > _LONGEST_VALUE:
        return value[:_LONGEST_VALUE] + "…"
    return in_language(value, language)


def first_few(items: Sequence[object], most: int = 5) -> list[object]:
    """A list for a message, which ends in an ellipsis if it is cut short."""
    return [*items[:most], "…"] if len(items) > most else list(items)
