"""A game's one description of its sheet."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from pipeline.files import spelling
from pipeline.files.node import Node
from pipeline.files.schema import Schema
from pipeline.problems import Language, Localised, Phrase, Problem, UsageError
from pipeline.referee import players
from pipeline.referee.moves import RefusedMove
from pipeline.referee.rules import Setup, check_level, is_on, read_options
from pipeline.referee.sheets import blank, messages, spreadsheet
from pipeline.referee.sheets.blank import BlankRow, Comment, Placeholder
from pipeline.referee.sheets.fields import ByPlayer, Column, OneOf, Record, Rows, SheetField, json_schema
from pipeline.referee.sheets.interview import Interview
from pipeline.referee.sheets.spreadsheet import SheetTable

FORMAT = 1
_USUAL_PLAYERS = 3


class SheetSpec:
    """Each game's `sheet.py` has a subclass, which lists its `fields` and overrides only what is irregular."""

    game: str
    title: str
    description: str
    fields: Sequence[SheetField]
    seats: range
    levels: range = range(1, 2)
    roles: tuple[str, ...] = ()
    """The options of `referee new` that name a player."""
    switches: tuple[str, ...] = ()
    """The game's options that are yes or no, and that change its sheet."""
    table_hints: Mapping[str, Phrase] = {}
    """By problem code, the remedies that are worded otherwise for a spreadsheet."""

    # The file

    @cached_property
    def schema(self) -> Schema:
        header = [
            SheetField("format", OneOf([FORMAT]), "The version of this file format.", required=True),
            SheetField("game", OneOf([self.game]), "The game that was played.", required=True),
        ]
        definition = {
            "$schema": "http://json-schema.org/draft-07/schema#",
            "title": self.title,
            "description": self.description,
            "x-blanks": True,
            **json_schema(Record([*header, *self.fields])),
        }
        return Schema(definition, ours=True)

    def document(self, values: Mapping[str, object]) -> dict[str, Any]:
        """The values of its fields as a whole sheet file."""
        return {"format": FORMAT, "game": self.game, **values}

    def names_alike(self, sheet: Node) -> Iterator[Problem]:
        """A new game refuses two such names. A sheet that lists both is scored as it is, but not in silence."""
        reported = set()
        for field in self.fields:
            if not isinstance(field.shape, ByPlayer):
                continue
            first: dict[str, str] = {}
            for name, entry in sheet.entries(field.key):
                key = players.name_key(name)
                if first.setdefault(key, name) != name and key not in reported:
                    reported.add(key)
                    yield messages.NAMES_ALIKE.at(entry.key_position, one=first[key], other=name)

    # Who plays

    def who_played(self, roles: Mapping[str, str]) -> Localised:
        """The question that asks for the names."""
        return messages.WHO_PLAYED

    def seats_with(self, switches: Collection[str]) -> range:
        """How many may play with these switches on."""
        return self.seats

    def lineup(
        self,
        names: Sequence[str],
        level: int | None,
        roles: Mapping[str, str],
        language: Language,
        options: Sequence[str] = (),
    ) -> Setup:
        """One number in place of names stands for that many players. Raises `UsageError`."""
        for role in roles:
            if role not in self.roles:
                raise UsageError(messages.NO_SUCH_ROLE(game=self.game, role=role.title(), option=role))
        level = self.levels[0] if level is None else level
        try:
            check_level(level, self.levels)
            given = read_options(options, self.switches)
            switches = {name: value for name, value in given.items() if is_on(name, given)}
            seats = self.seats_with(switches)
            if (count := _count_in(names, seats)) is not None:
                players.check_count(count, seats)
                names = [messages.UNNAMED(number=seat + 1).text(language) for seat in range(count - len(roles))]
            roles = {role: players.known_spelling(name, names) for role, name in roles.items()}
            names = [*(name for name in roles.values() if name not in names), *names]
            players.check_names(names, seats)
        except RefusedMove as refusal:
            raise UsageError(refusal.reason) from None
        return Setup(tuple(names), level, {**switches, **roles})

    def opening(self, setup: Setup) -> Mapping[str, object]:
        """What is known before the first point is scored."""
        return {}

    # The blank in YAML

    def blank(self, setup: Setup, content: Any, language: Language) -> str:
        entries = {
            field.key: self.listed_under(field.key, setup) for field in self.fields if isinstance(field.shape, ByPlayer)
        }
        values = {**self.opening(setup), **entries}
        lines = blank.yaml_lines(self.fields, setup, values, self.instructions(setup, content))
        return blank.yaml_text(self.document({}), lines, language)

    def instructions(self, setup: Setup, content: Any) -> Mapping[str, Sequence[str | Comment]]:
        """By key, the lines that a blank has above a field."""
        return {}

    def listed_under(self, key: str, setup: Setup) -> Sequence[str | Placeholder]:
        """The players for whom a blank has a place under one of the `ByPlayer` fields."""
        return setup.players

    # The spreadsheet

    def columns(self, setup: Setup | None = None) -> dict[str, Column]:
        """By key, all the columns that are read or, for a setup, those of its blank."""
        return spreadsheet.columns_of(self.fields, setup)

    def blank_rows(self, setup: Setup) -> Iterable[BlankRow]:
        """One row for each player or, where the players have `Rows`, as many as those ask for."""
        rows = self._player_rows()
        for player in setup.players:
            if rows is None:
                yield {spreadsheet.PLAYER: player}
            else:
                for number in range(1, rows.blank_rows + 1):
                    yield {spreadsheet.PLAYER: player, rows.number_key: number}

    def read_table(self, table: SheetTable) -> None:
        """Writes the table's cells into its sheet."""
        table.read_by_player(self.fields, self._player_rows())

    # The questions

    def conduct(self, interview: Interview, setup: Setup, content: Any) -> None:
        """Asks for each field that has a question, in order. The sheet already holds its `opening`."""
        for field in self.fields:
            if isinstance(field.shape, ByPlayer):
                for player in setup.players:
                    self.ask_player(interview, field, player, setup, content)
            else:
                interview.ask_fields([field], [])

    def ask_player(self, interview: Interview, field: SheetField, player: str, setup: Setup, content: Any) -> None:
        """Asks for one player's record under one of the `ByPlayer` fields."""
        assert isinstance(field.shape, ByPlayer)
        own = field.shape.record.fields
        interview.ask_fields(own, [field.key, player], choices=self.choices(content), player=player)

    def choices(self, content: Any) -> Mapping[str, Sequence[Localised]]:
        """By the key of a `Numbered` field, what the question for each place shows as `{choices}`."""
        return {}

    def _player_rows(self) -> Rows | None:
        """The `Rows` that each player has, if any."""
        for field in self.fields:
            if isinstance(field.shape, ByPlayer):
                for own in field.shape.record.fields:
                    if isinstance(own.shape, Rows):
                        return own.shape
        return None


def _count_in(names: Sequence[str], seats: range) -> int | None:
    """How many players are asked for, unless they are named."""
    if not names:
        return players.nearest_count(_USUAL_PLAYERS, seats)
    return spelling.integer(names[0]) if len(names) == 1 else None
