"""Results as files: a table for a spreadsheet, and pages to print."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from pipeline.files.atomic import Destination, Transaction
from pipeline.files.inputs import identity
from pipeline.problems import Problem, UsageError
from pipeline.project import messages
from pipeline.project.report import for_report
from pipeline.project.sheets.scoring import Scored

if TYPE_CHECKING:
    from pipeline.files.tables import Value
    from pipeline.project.sheets.standings import Season

_STATUS = {1: "invalid", 3: "decision"}


def claim_files(
    csv: Path | None, pdf: Path | None, sheets: Sequence[str], *, overwrite: bool
) -> tuple[Destination | None, Destination | None]:
    """Refuses, before anything is scored, a file that must not be written. A sheet is never one."""
    taken = set(map(identity, sheets))

    def claim(path: Path | None) -> Destination | None:
        if path is None:
            return None
        if identity(path) in taken:
            raise UsageError(messages.RESULT_OVER_SHEET(file=str(path)))
        taken.add(identity(path))
        return Destination.claim(path, overwrite=overwrite)

    return claim(csv), claim(pdf)


def write_results(
    results: Sequence[Scored], csv: Destination | None, pdf: Destination | None, *, edition: str | None = None
) -> tuple[Problem, ...]:
    """Writes both files or neither, and gives the warnings about the pages."""
    warnings: list[Problem] = []
    with Transaction() as transaction:
        if csv:
            from pipeline.files.tables import to_csv

            transaction.write_to(csv, to_csv(_rows(results)))
        if pdf:
            from pipeline.project.sheets.result_pages import as_pdf

            transaction.write_to(pdf, as_pdf(results, edition, warnings))
    return for_report(warnings)


def write_standings(
    season: "Season", csv: Destination | None, pdf: Destination | None, *, edition: str | None = None
) -> tuple[Problem, ...]:
    """Writes both files or neither, and gives the warnings about the pages."""
    from pipeline.referee.season.report import as_rows

    warnings: list[Problem] = []
    with Transaction() as transaction:
        if csv:
            from pipeline.files.tables import to_csv

            transaction.write_to(csv, to_csv(as_rows(season.by_game)))
        if pdf:
            from pipeline.project.sheets.result_pages import season_as_pdf

            transaction.write_to(pdf, season_as_pdf(season, edition, warnings))
    return for_report(warnings)


def _rows(results: Sequence[Scored]) -> "Iterator[list[Value]]":
    """One row for each player of each sheet, under the keys that the JSON has."""
    # Whoever has the most scores has them in the game's order.
    keys: dict[str, None] = {}
    for scored in results:
        for own in sorted(scored.scores.values(), key=len, reverse=True):
            keys.update(dict.fromkeys(own))
    yield ["file", "game", "status", "player", "winner", *keys]
    for scored in results:
        status = _STATUS.get(scored.status, "finished" if scored.winners else "unfinished")
        # A sheet with no scores still has its row.
        for player, own in (scored.scores or {"": {}}).items():
            won = int(player in scored.winners)
            yield [_text(scored.file), scored.game, status, player, won, *(_value(own.get(key)) for key in keys)]


def _text(name: str) -> str:
    """A file's name may hold bytes that are no text."""
    return name.encode(errors="replace").decode()


def _value(score: object) -> "Value":
    if isinstance(score, list | tuple):
        return ", ".join(map(str, score))
    if isinstance(score, int):
        return int(score)  # True is written 1.
    return None if score is None else str(score)
