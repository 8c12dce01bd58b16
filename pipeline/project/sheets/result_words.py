"""The words of printed results. The referee speaks French and English, and an edition's `words` give any other."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from pipeline.files.node import Node
from pipeline.games.editions import USUAL_LANGUAGE, Edition, language_code
from pipeline.layout.messages import UNTRANSLATED
from pipeline.layout.text.typography import is_french
from pipeline.layout.words import Words, as_key, words_in
from pipeline.problems import (
    LANGUAGES,
    InputError,
    Language,
    Message,
    Phrase,
    Problem,
    UsageError,
    has_errors,
    in_language,
)
from pipeline.project import messages
from pipeline.project.documents import load
from pipeline.project.edition_files import find_edition
from pipeline.project.pads import scoring_files
from pipeline.project.workspace import Workspace
from pipeline.referee.messages import GAMES_WORD

_HOLE = re.compile(r"\{(\w+)(?::([^{}]*))?\}")


@dataclass(frozen=True)
class ResultWords:
    """Says the referee's phrases in one language. `warnings` grows with each that has no translation."""

    language: str
    fixed: Words
    """Those of the templates."""
    own: Mapping[str, str] = field(default_factory=dict)
    """The `words` of the games' editions, and the titles of their pads."""
    warnings: list[Problem] = field(default_factory=list)

    @classmethod
    def of(cls, edition: str | None, games: Iterable[str], workspace: Workspace) -> "ResultWords":
        """Raises `UsageError` for a language that none of the games has, and `InputError` for a faulty file."""
        language = language_code(edition or USUAL_LANGUAGE)
        if language == USUAL_LANGUAGE:
            # French goes unsaid, so that a name keeps its quotation marks as they were typed.
            return cls(language, Words.read(workspace.template_folders))
        problems: list[Problem] = []
        found = {game: find_edition(game, language, workspace, problems) for game in games}
        if has_errors(problems):
            raise InputError(*problems)
        editions = {game: each for game, each in found.items() if each.code == language}
        if not editions and language not in LANGUAGES:
            known = [*LANGUAGES, *(code for each in found.values() for code in each.languages)]
            raise UsageError(messages.RESULTS_LANGUAGE(name=edition, languages=list(dict.fromkeys(known))))
        own: dict[str, str] = {}
        expected_at = None
        # The first game has the last word.
        for game, each in reversed(editions.items()):
            words = each.file.get("words") or Node({}, each.file.origin)
            own |= _pad_titles(game, each, workspace) | words_in(words)
            if language.partition("-")[0] not in LANGUAGES:
                expected_at = words.key_position
        return cls(language, Words.read(workspace.template_folders, language, "", own, expected_at), own)

    def text(self, words: object) -> str:
        """A phrase, a message, a list or any plain value."""
        if not self.own and not self.fixed.expected_at:
            return in_language(words, self._spoken)
        if isinstance(words, list | tuple):
            return ", ".join(map(self.text, words))
        if isinstance(words, Phrase):
            return self._translated(words())
        return self._translated(words) if isinstance(words, Message) else str(words)

    @property
    def _spoken(self) -> Language:
        """What the referee says for want of a translation."""
        return "fr" if is_french(self.language) else "en"

    def _translated(self, message: Message) -> str:
        """It is looked up by its French, as a template's words are."""
        if message.phrase == GAMES_WORD:
            return self._looked_up(message.text("fr")) or message.text("fr")
        wording = self._looked_up(_as_fixed_words(message.phrase.fr))
        wording = wording or _as_fixed_words(getattr(message.phrase, self._spoken))
        return self.fixed.filled(wording, message.values, self.text)

    def _looked_up(self, french: str) -> str | None:
        wording = self.own.get(as_key(french))
        if not wording and self.fixed.expected_at and any(map(str.isalpha, _HOLE.sub(_its_words, french))):
            self.warnings.append(UNTRANSLATED.at(self.fixed.expected_at, text=french, language=self.language))
        return wording


def _pad_titles(game: str, edition: Edition, workspace: Workspace) -> dict[str, str]:
    """Sheets are scored by the pad as it is written, so its titles are translated afterwards."""
    for folder in workspace.game_folders(game):
        for path in scoring_files(folder):
            load(path, [], edition=edition)
    return edition.glossary


def _as_fixed_words(phrase: str) -> str:
    """A phrase's `{n:card|cards}` gives the number too, where that of fixed words gives the word alone."""
    return _HOLE.sub(lambda hole: f"{{{hole[1]}}} {hole[0]}" if _its_words(hole) else f"{{{hole[1]}}}", phrase)


def _its_words(hole: re.Match[str]) -> str:
    return hole[2] if "|" in (hole[2] or "") else ""
