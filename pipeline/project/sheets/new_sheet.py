"""`tablee referee new`."""

from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from pipeline.files.atomic import ChangedMeanwhile, Destination, write_atomically
from pipeline.files.node import Node, WholeFile
from pipeline.files.tables import to_csv, to_xlsx
from pipeline.files.yaml_write import dump
from pipeline.games.base import SHEET
from pipeline.problems import InputError, Language, Problem, UsageError, has_errors
from pipeline.project import messages
from pipeline.project.play import playing
from pipeline.project.selection import Target
from pipeline.project.sheets.scoring import Referee
from pipeline.project.workspace import YAML, Workspace
from pipeline.referee.play.saving import free_path
from pipeline.referee.result import Result
from pipeline.referee.rules import Setup
from pipeline.referee.sheets import blank
from pipeline.referee.sheets.interview import DraftSheet, Interview, Respondent
from pipeline.referee.sheets.messages import LEGEND

FORMATS = ("yaml", "xlsx", "csv")


class NewSheet:
    """A sheet about to be written. Its file is settled first, so that nobody fills one in for nothing."""

    def __init__(
        self,
        game: str,
        out: Path | None = None,
        file_format: str | None = None,
        *,
        decks: Sequence[Target] = (),
        overwrite: bool = False,
    ) -> None:
        self.referee = Referee(Workspace.find(), decks)
        self._game = self.referee.pads.game(game, folder=Path())
        if SHEET not in self._game.kinds:
            self._game = playing.game_with_rules(game)
        spec = self._game.sheet()
        if spec is None:
            raise UsageError(messages.NO_SHEET(game=self._game.name))
        self.spec = spec
        named = out if out and not out.is_dir() else None
        self.format = _format(named, file_format)
        usual = (out or Path("build")) / f"{self._game.name}-sheet.{self.format}"
        self.path = named or (usual if overwrite else free_path(usual))
        if not self.path.suffix:
            self.path = self.path.with_suffix(f".{self.format}")
        self._destination = Destination.claim(self.path, overwrite=overwrite)

    def write_blank(self, setup: Setup, language: Language) -> None:
        if self.format == "yaml":
            needs_content = self._game.needs_content(self._node({}))
            data = self.spec.blank(setup, self._content if needs_content else None, language).encode()
        else:
            columns = self.spec.columns(setup)
            table = blank.table_rows(columns, self.spec.blank_rows(setup), self.spec.opening(setup), language)
            tabs = {self._game.name: table, LEGEND.text(language): blank.legend(columns, language)}
            lists = {self._game.name: blank.drop_downs(columns, language)}
            data = to_csv(table) if self.format == "csv" else to_xlsx(tabs, lists)
        self._destination.write(data)

    def write_by_asking(self, setup: Setup, person: Respondent) -> None:
        """If the person leaves early, what they have given is written."""
        interview = Interview(self.spec.document(self.spec.opening(setup)), self._draft, person)
        sheet = interview.run(partial(self.spec.conduct, interview, setup, self._content))
        person.check_replies()
        data = dump(sheet).encode()
        try:
            self._destination.write(data)
        except ChangedMeanwhile:
            # Neither that change nor the person's answers may be lost.
            self.path = free_path(self.path)
            write_atomically(self.path, data, overwrite=False)

    @cached_property
    def _content(self) -> Any:
        problems: list[Problem] = []
        content = self.referee.content(self._game, problems)
        if has_errors(problems):
            raise InputError(*problems)
        return content

    def _node(self, sheet: dict[str, Any]) -> Node:
        return Node.of(sheet, WholeFile(str(self.path)))

    def _draft(self, sheet: dict[str, Any]) -> DraftSheet:
        node = self._node(sheet)
        problems: list[Problem] = []
        valid = self.spec.schema.conform(node, problems)
        result = self._game.score(node, self._content, problems) if valid else Result()
        return DraftSheet(node.plain(), result, problems)


def _format(out: Path | None, asked: str | None) -> str:
    """The format asked for, which the file's name must agree with, since `score` goes by it."""
    suffix = out.suffix.lower() if out else ""
    implied = "yaml" if suffix in YAML else suffix.removeprefix(".")
    chosen = (asked or implied or "yaml").lower().replace("yml", "yaml")
    if chosen not in FORMATS:
        raise UsageError(messages.UNKNOWN_FORMAT(found=chosen, formats=FORMATS))
    if implied not in ("", chosen):
        raise UsageError(messages.FORMAT_AND_NAME(format=chosen))
    return chosen
