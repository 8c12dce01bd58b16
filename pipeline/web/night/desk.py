"""A sheet that the players fill in on their phones, after a game played with the box."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from pipeline.files.atomic import Destination
from pipeline.files.node import Node, WholeFile
from pipeline.files.yaml_write import dump
from pipeline.games.base import Game
from pipeline.problems import Problem, Severity, has_errors
from pipeline.project.sheets.scoring import Referee, Scored
from pipeline.referee.moves import CONTROL, IllegalMove
from pipeline.referee.rules import Setup
from pipeline.referee.sheets import web_form
from pipeline.referee.sheets.fields import ByPlayer, SheetField
from pipeline.web.night import messages
from pipeline.web.night.record import SheetRecord


class Part(NamedTuple):
    """One form: a player's entry under a key of the sheet or, with no player, what belongs to the whole game."""

    key: str
    player: str
    fields: list[SheetField]

    @property
    def id(self) -> str:
        return f"{self.key} {self.player}"


class Desk:
    """The room's record keeps what was typed, and the sheet file is made anew from it."""

    def __init__(self, game: Game, record: SheetRecord, referee: Referee) -> None:
        spec = game.sheet()
        assert spec
        self.record = record
        self._spec, self._referee = spec, referee
        self._setup = Setup(tuple(record.players), record.level, record.options)

    @cached_property
    def parts(self) -> list[Part]:
        parts = list(self._players_parts())
        known = self._spec.opening(self._setup)
        of_the_game = [field for field in self._spec.fields if field.key not in known]
        if web_form.inputs_of(of_the_game, self._setup, {}):
            parts.append(Part("", "", of_the_game))
        return parts

    def inputs(self, part: Part) -> list[web_form.Input | web_form.Fieldset]:
        return web_form.inputs_of(part.fields, self._setup, self.texts(part))

    def texts(self, part: Part) -> Mapping[str, str]:
        return self.record.typed.get(part.id, {})

    def is_handed_in(self, part: Part) -> bool:
        return part.id in self.record.typed

    @property
    def waiting_for(self) -> list[str]:
        done = {part.player for part in self.parts if self.is_handed_in(part)}
        return [player for player in self._setup.players if player not in done]

    @cached_property
    def scored(self) -> Scored | None:
        """Of the file as it is, so that it is what `referee score` says. None until it is written."""
        return self._referee.score(Path(self.record.path)) if self.record.written else None

    def fill(self, part: Part, form: Mapping[str, str]) -> None:
        """Writes the sheet with this part as the form has it. Raises `IllegalMove` for a value that cannot be."""
        names = set(_names(self.inputs(part)))
        texts = {name: text.strip().replace("\r", "") for name, text in form.items() if name in names and text.strip()}
        if any(CONTROL.search(text.replace("\n", "")) for text in texts.values()):
            raise IllegalMove(messages.NOT_TEXT)
        typed = {**self.record.typed, part.id: texts}
        sheet = Node.of(self._sheet(typed), WholeFile(self.record.path))
        problems: list[Problem] = []
        self._spec.schema.conform(sheet, problems)
        if has_errors(problems):
            first = next(problem for problem in problems if problem.severity is Severity.ERROR)
            raise IllegalMove(messages.NOT_KEPT(cause=first.message, remedy=first.hint))
        text = dump(sheet.plain())
        Destination.edit(Path(self.record.path), self.record.written.encode() or None).write(text.encode())
        self.record.typed, self.record.written = typed, text
        self.__dict__.pop("scored", None)

    def _players_parts(self) -> Iterator[Part]:
        for field in self._spec.fields:
            if isinstance(field.shape, ByPlayer):
                listed = self._spec.listed_under(field.key, self._setup)
                # A placeholder may turn out to be anyone.
                is_open = any(not isinstance(player, str) for player in listed)
                for player in self._setup.players:
                    if is_open or player in listed:
                        yield Part(field.key, player, list(field.shape.record.fields))

    def _sheet(self, typed: Mapping[str, Mapping[str, str]]) -> dict[str, Any]:
        sheet = self._spec.document(self._spec.opening(self._setup))
        for part in self.parts:
            values = web_form.values_of(part.fields, self._setup, typed.get(part.id, {}))
            if not part.player:
                sheet |= values
            elif values:
                sheet.setdefault(part.key, {}).setdefault(part.player, {}).update(values)
        return sheet


def _names(parts: Iterable[web_form.Input | web_form.Fieldset]) -> Iterator[str]:
    for part in parts:
        yield from _names(part.parts) if isinstance(part, web_form.Fieldset) else [part.name]
