"""The judge's regular expressions. They are many, so each is compiled only when it is first used."""

import re
from collections.abc import Callable
from functools import cache, cached_property

Replacement = str | Callable[[re.Match[str]], str]


@cache
def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source)


class Substitutions:
    """Patterns, each with what replaces it. They are applied in order."""

    def __init__(self, *rules: tuple[str, Replacement], flags: int = 0) -> None:
        self._rules = rules
        self._flags = flags

    def apply(self, text: str) -> str:
        for compiled, replacement in self._compiled:
            # Most rules find nothing, and `sub` takes longer to say so.
            if compiled.search(text):
                text = compiled.sub(replacement, text)
        return text

    @cached_property
    def _compiled(self) -> list[tuple[re.Pattern[str], Replacement]]:
        return [(re.compile(source, self._flags), replacement) for source, replacement in self._rules]
