"""`deck validate`: checks content as a build would, and with `--fix` mends the slips that have one remedy."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from pathlib import Path

from pipeline.files.atomic import Destination, Transaction
from pipeline.files.pool import run_all
from pipeline.files.text import SourceText, edited
from pipeline.games.base import SHEET
from pipeline.games.cards import Card
from pipeline.games.editions import Edition
from pipeline.layout.library import Library
from pipeline.problems import InputError, Language, Position, Problem, Severity
from pipeline.project import messages
from pipeline.project.boxes import Box, read_pieces
from pipeline.project.editions import open_every_edition
from pipeline.project.fitting.card_sizes import with_sizes_blamed
from pipeline.project.fitting.causes import without_repeats
from pipeline.project.fitting.composing import Composer, seconds_to_compose
from pipeline.project.fitting.jobs import Job, jobs_by_piece
from pipeline.project.report import Report, for_report
from pipeline.project.selection import Target, paths_first
from pipeline.project.workspace import Workspace

_BATCH = 4


@dataclass(frozen=True)
class Validation(Report):
    """The problems that remain, how much was checked, and the problems that were mended."""

    files: tuple[Path, ...]
    cards: int
    fixed: tuple[Problem, ...] = ()

    def as_json(self, language: Language = "en") -> dict[str, object]:
        report = super().as_json(language)
        if self.fixed:
            report["fixed"] = [problem.as_json(language) for problem in self.fixed]
        return report


def validate(*targets: Target, strict: bool = False, fix: bool = False) -> Validation:
    """Checks games, files or folders, by default all the content, with the same fitting as `build`."""
    workspace = Workspace.find(targets)
    targets = tuple(paths_first(targets, workspace))
    problems: list[Problem] = []
    boxes = open_every_edition(targets, workspace, problems)
    fixed: list[Problem] = []
    if fix:
        failures: list[Problem] = []
        try:
            fixed = _apply_fixes(problems, boxes)
        except InputError as failure:
            failures += failure.problems
        if fixed or failures:
            problems = failures
            boxes = open_every_edition(targets, workspace, problems)
    jobs = [job for box in boxes for job in jobs_by_piece(box, read_pieces(box, problems))]
    problems += _check_and_fit(boxes, jobs, workspace)
    files = tuple(dict.fromkeys(document.path for box in boxes for document in box.given))
    return Validation(for_report(problems, strict=strict), files, sum(map(_own_cards, jobs)), for_report(fixed))


def _own_cards(job: Job) -> int:
    """A card counts once, in however many languages it is fitted."""
    box = job.box
    if not box.edition.is_translation:
        return job.piece.count
    decks = {id(deck.node.origin) for kind in box.game.collections for deck in box.documents.get(kind, ())}
    return sum(id(card.node.origin) in decks for card in job.piece.cards)


def _check_and_fit(boxes: Sequence[Box], jobs: Sequence[Job], workspace: Workspace) -> list[Problem]:
    """Runs each game's own checks and composes every card, on all the cores; then scores the sheets."""
    library = Library(workspace.template_folders)
    tasks = [partial(_check_content, boxes)]
    editions: list[Edition] = []
    for job in jobs:
        composer = Composer(job, library, trial=True)
        for cards in composer.batches(_BATCH):
            tasks.append(partial(_fit, composer, cards))
            editions.append(job.box.edition)
    problems, *misfits = run_all(tasks, sum(map(seconds_to_compose, jobs)))
    for box in boxes:
        _check_sheets(box, workspace, problems)
    told = without_repeats(with_sizes_blamed(list(chain(*misfits)), jobs))
    return [*problems, *_with_editions_named(told, zip(editions, misfits, strict=True))]


def _with_editions_named(told: Sequence[Problem], found: Iterable[tuple[Edition, list[Problem]]]) -> Iterator[Problem]:
    """An error that one translation alone has may point at a template, where nothing shows which language it is."""
    languages: dict[tuple[Position, str], set[str | None]] = {}
    for edition, problems in found:
        language = edition.code if edition.is_translation else None
        for problem in problems:
            languages.setdefault((problem.position, problem.code), set()).add(language)
    for problem in told:
        language, *others = languages.get((problem.position, problem.code), {None})
        if language and not others and problem.severity is Severity.ERROR:
            yield replace(problem, message=messages.IN_EDITION(language=language, problem=problem.message))
        else:
            yield problem


def _check_content(boxes: Sequence[Box]) -> list[Problem]:
    problems: list[Problem] = []
    for box in boxes:
        box.game.check(box.content, problems)
    return problems


def _fit(composer: Composer, cards: Sequence[Card]) -> list[Problem]:
    problems: list[Problem] = []
    composer.leaves(cards, problems)
    return problems


def _check_sheets(box: Box, workspace: Workspace, problems: list[Problem]) -> None:
    if sheets := box.documents.get(SHEET):
        from pipeline.project.sheets.scoring import Referee

        referee = Referee(workspace, [document.path for document in box.given if document.kind != SHEET])
        for sheet in sheets:
            referee.result(sheet, problems)


def _apply_fixes(problems: Sequence[Problem], boxes: Sequence[Box]) -> list[Problem]:
    """Rewrites each given file in its own encoding, and gives back the problems that it mended."""
    fixable = [problem for problem in dict.fromkeys(problems) if problem.fix]
    fixed: list[Problem] = []
    with Transaction() as transaction:
        for document in {document.path: document for box in boxes for document in box.given}.values():
            source = document.node.origin
            own = [problem for problem in fixable if problem.position.file == str(document.path)]
            if own and isinstance(source, SourceText):
                text = edited(source.text, [problem.fix for problem in own if problem.fix])
                transaction.write_to(Destination.edit(document.path, source.saved), source.encoded(text))
                fixed += own
    return fixed
