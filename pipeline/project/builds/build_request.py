"""What a build is asked to print: the jobs that are left once its options have chosen pieces and cards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from pipeline.files.spelling import keyword
from pipeline.games.base import Game
from pipeline.games.choosing import CardRequest, Choice, EveningRequest
from pipeline.games.pieces import Piece
from pipeline.problems import InputError, Problem, UsageError, has_errors
from pipeline.project import messages
from pipeline.project.boxes import Box
from pipeline.project.builds.evening import for_an_evening
from pipeline.project.builds.named_sheets import for_players
from pipeline.project.choosing import narrowed, read_choice, with_cards_to_choose
from pipeline.project.documents import PIECE
from pipeline.project.fitting.jobs import Job, jobs_of, named_apart, named_jobs
from pipeline.project.selection import Target


@dataclass(frozen=True)
class BuildRequest:
    """What to print of the targets. Options that do not go together are a `UsageError`."""

    only: Sequence[str]
    cards: Sequence[str]
    themes: Sequence[str]
    choosing: CardRequest
    evening: EveningRequest | None
    names: Sequence[str]

    def __post_init__(self) -> None:
        if self.choosing.prefer and not self.evening:
            raise UsageError(messages.NEEDS_EVENING(option="--prefer"))
        for option, given in (("--only", self.only), ("--card", self.cards), ("--theme", self.themes)):
            if given and self.evening:
                raise UsageError(messages.NOT_WITH_EVENING(option=option))

    @property
    def some_cards(self) -> bool:
        return bool(self.cards or self.themes or self.choosing or self.evening)

    def need_whole_games(self, option: str, boxes: Sequence[Box]) -> None:
        """For an option that works on a game's folder."""
        if self.evening:
            raise UsageError(messages.NOT_TOGETHER(option=option, other="--evening"))
        if not all(box.whole for box in boxes):
            raise UsageError(messages.NEEDS_WHOLE_GAME(option=option))

    def boxes(
        self, opened: Sequence[Box], targets: Sequence[Target], problems: list[Problem]
    ) -> tuple[list[Box], dict[Game, Choice]]:
        """Those to print from, and the choice of cards in each."""
        if self.choosing or self.evening:
            if has_errors(problems):
                raise InputError
            opened = with_cards_to_choose(opened)
        read = [read_choice(box, targets, self.choosing, problems) for box in opened]
        boxes = [for_an_evening(box) if self.evening else box for box, _ in read]
        return boxes, {box.game: choice for box, choice in read}

    def jobs(
        self,
        contents: Sequence[tuple[Box, Mapping[str, Piece]]],
        choices: Mapping[Game, Choice],
        problems: list[Problem],
    ) -> list[Job]:
        jobs = named_apart([job for box, pieces in contents for job in jobs_of(box, pieces)])
        if not has_errors(problems):
            problems += _empty_pieces(self.only, [piece for _, pieces in contents for piece in pieces.values()])
        if not has_errors(problems):
            problems += _unprinted([box for box, _ in contents], jobs)
        if has_errors(problems) or self.evening:
            return jobs
        # A card that is asked for by its id or its theme is found in any pack.
        if self.choosing or not (self.cards or self.themes):
            by_box = [(box, [job for job in jobs if job.box is box]) for box, _ in contents]
            jobs = [job for box, own in by_box for job in narrowed(own, box, choices[box.game])]
        left = [job for job in named_jobs(jobs, self.only, self.cards, self.themes) if job.piece.count]
        if jobs and not left:
            raise UsageError(messages.NO_CARD_LEFT)
        if self.names and not any(job.piece.layout == "forms" for job in left):
            raise UsageError(messages.NO_SHEET_TO_NAME)
        return [replace(job, piece=for_players(job.piece, self.names)) for job in left]


def _unprinted(boxes: Sequence[Box], jobs: Sequence[Job]) -> list[Problem]:
    """A game with no cards, and any file asked for by itself that gives none. It is an error if nothing else prints."""
    origins = {id(card.node.origin) for job in jobs if not job.box.whole for card in job.piece.cards}
    origins |= {id(job.piece.node.origin) for job in jobs}
    idle = []
    for box in boxes:
        if not box.whole:
            idle += [document for document in box.given if id(document.node.origin) not in origins]
        elif not any(job.box is box for job in jobs):
            idle += box.given[:1]
    problem_type = messages.SKIPPED if jobs else messages.NOTHING_TO_PRINT
    return [problem_type.at(document.node.position) for document in idle]


def _empty_pieces(only: Sequence[str], pieces: Sequence[Piece]) -> list[Problem]:
    """Those that were asked for by name, and have no card to print."""
    asked = {keyword(part) for name in only for part in name.split(",")}
    asked -= {keyword(piece.name) for piece in pieces if piece.count}
    return [
        messages.EMPTY_PIECE.at((piece.node.get("table") or piece.node[PIECE]).position, piece=piece.name)
        for piece in pieces
        if keyword(piece.name) in asked
    ]
