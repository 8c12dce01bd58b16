"""Reads the previewed content again and again, parsing only the decks that have changed."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pipeline.games.editions import Edition
from pipeline.games.messages import OUTSIDE_PROJECT
from pipeline.problems import InputError, Position, Problem, UsageError
from pipeline.project.boxes import Box, read_pieces
from pipeline.project.builds.watching import Stamp, stamp
from pipeline.project.documents import GAME, PIECE, Document, load
from pipeline.project.editions import open_edition
from pipeline.project.fitting.jobs import Job, jobs_by_piece
from pipeline.project.selection import Target
from pipeline.project.workspace import INSTALLED, Workspace
from pipeline.web.preview.messages import EDITION_GONE


@dataclass(frozen=True, slots=True)
class LoadedContent:
    """The content at one moment, with a job for each piece whichever files its cards come from."""

    boxes: Sequence[Box]
    jobs: Sequence[Job]
    problems: Sequence[Problem]


class ContentLoader:
    """A link that leads out of the project is not followed, since a problem would quote the file on the page."""

    def __init__(self, targets: Sequence[Target], workspace: Workspace, edition: str | None) -> None:
        self._targets, self._workspace, self._edition = targets, workspace, edition
        paths = [target for target in targets if not workspace.game_named(target)]
        allowed = (workspace.root, INSTALLED / "content", *paths)
        self._allowed = [Path(os.path.realpath(path)) for path in allowed if path]
        self._parsed: dict[Path, tuple[Stamp, Document | None, list[Problem]]] = {}
        self._game_files: list[Path] = []
        """The game.yaml of each game, when it was last shown."""

    def read(self) -> LoadedContent:
        """Raises `UsageError` for an edition that was never there."""
        problems: list[Problem] = []
        boxes = self._open(problems)
        jobs = [job for box in boxes for job in _in_page_order(box, jobs_by_piece(box, read_pieces(box, problems)))]
        return LoadedContent(boxes, jobs, problems)

    def _open(self, problems: list[Problem]) -> list[Box]:
        try:
            boxes = open_edition(self._targets, self._workspace, self._edition, problems, self._load)
        except InputError as failure:
            problems += failure.problems
            return []
        except UsageError:
            if not self._game_files:
                raise
            problems += [EDITION_GONE.at(Position(str(path)), language=self._edition) for path in self._game_files]
            return []
        self._game_files = [about.path for box in boxes for about in box.documents.get(GAME, ())] or self._game_files
        return boxes

    def _load(self, path: Path, problems: list[Problem], *, edition: Edition | None = None) -> Document | None:
        real = Path(os.path.realpath(path))
        if not any(real.is_relative_to(place) for place in self._allowed):
            problems.append(OUTSIDE_PROJECT.at(Position(str(path)), name=path.name))
            return None
        if edition:
            # A translation comes from another file, so this one's stamp does not tell whether it has changed.
            return load(path, problems, edition=edition)
        now = stamp(path)
        if path not in self._parsed or self._parsed[path][0] != now:
            found: list[Problem] = []
            self._parsed[path] = now, load(path, found), found
        _, document, found = self._parsed[path]
        problems += found
        # A piece's own schema, which may change, rewrites the nodes of its cards.
        if document and document.kind == PIECE and document.node.valid:
            return replace(document, node=document.node.copy())
        return document


def _in_page_order(box: Box, jobs: Sequence[Job]) -> list[Job]:
    """That of the inventory. With none, cards come first, or the page would open on box.yaml."""
    if not box.about["inventory"]:
        jobs = sorted(jobs, key=lambda job: job.piece.layout != "cards")
    return list(map(_with_packs_last, jobs))


def _with_packs_last(job: Job) -> Job:
    cards = sorted(job.piece.cards, key=lambda card: bool(card.pack))
    return replace(job, piece=replace(job.piece, cards=cards))
