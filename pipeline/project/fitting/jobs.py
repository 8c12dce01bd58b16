"""What is to be printed: which cards of which piece go to which file."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pipeline.files.paths import folded
from pipeline.files.spelling import keyword
from pipeline.games.base import SHEET
from pipeline.games.cards import Card
from pipeline.games.pieces import Piece
from pipeline.problems import Phrase, UsageError, did_you_mean
from pipeline.project import messages
from pipeline.project.boxes import Box
from pipeline.project.documents import PIECE, Document


@dataclass(frozen=True, slots=True)
class Job:
    """One piece's cards, for one output. `stem` is its path in the output folder, with no suffix."""

    box: Box
    piece: Piece
    stem: str
    folder: Path | None = None
    """That of the file that it is named after, unless it is part of a whole game."""


def jobs_of(box: Box, pieces: Mapping[str, Piece]) -> Iterator[Job]:
    """A whole game gives a job for each piece; a file gives one for the cards that it holds."""
    if box.whole:
        yield from (Job(box, piece, f"{box.folder}/{name}") for name, piece in pieces.items() if piece.count)
        return
    for document in box.given:
        if document.kind == SHEET:
            continue
        shares = [_cards_from(document, piece) for piece in pieces.values()]
        shares = [piece for piece in shares if piece.count]
        for piece in shares:
            suffix = f"-{piece.name}" if len(shares) > 1 else ""
            if document.kind not in box.game.collections:
                suffix += box.suffix
            yield Job(box, piece, document.path.stem + suffix, document.path.parent.resolve())


def named_apart(jobs: Sequence[Job]) -> list[Job]:
    """Files of one name take that of their folders too: `compet-sport` and `defi-sport`."""
    namesakes: dict[str, list[Path]] = {}
    for job in jobs:
        if job.folder:
            namesakes.setdefault(folded(job.stem), []).append(job.folder)
    named = []
    for job in jobs:
        prefix: tuple[str, ...] = ()
        if job.folder:
            prefix = _telling_folders(job.folder, namesakes[folded(job.stem)])
        named.append(replace(job, stem="-".join([*prefix, job.stem])))
    return named


def _telling_folders(own: Path, folders: Sequence[Path]) -> tuple[str, ...]:
    """The fewest last parts of a folder's path that no other folder ends with."""
    others = [folder for folder in folders if folder != own]
    if not others:
        return ()
    for depth in range(1, len(own.parts)):
        if all(folded(str(other.parts[-depth:])) != folded(str(own.parts[-depth:])) for other in others):
            return own.parts[-depth:]
    return ()


def jobs_by_piece(box: Box, pieces: Mapping[str, Piece]) -> list[Job]:
    """One job for each piece, whichever files its cards come from."""
    merged: dict[str, Piece] = {}
    for job in jobs_of(box, pieces):
        piece = job.piece
        earlier = merged[piece.name].cards if piece.name in merged else ()
        merged[piece.name] = replace(piece, cards=[*earlier, *piece.cards])
    return [Job(box, piece, f"{box.folder}/{name}") for name, piece in merged.items()]


def _cards_from(document: Document, piece: Piece) -> Piece:
    """The piece with only the cards that this file holds."""
    if document.kind == PIECE and piece.node is document.node:
        return piece
    return replace(piece, cards=[card for card in piece.cards if card.node.origin is document.node.origin])


def named_jobs(jobs: Sequence[Job], only: Sequence[str], cards: Sequence[str], themes: Sequence[str]) -> list[Job]:
    """The pieces named, then those of their cards that have one of the ids or themes. Raises `UsageError`."""
    if only:
        names = _matching(only, [job.piece.name for job in jobs], messages.UNKNOWN_PIECE)
        jobs = [job for job in jobs if job.piece.name in names]
    if not (cards or themes):
        return list(jobs)
    every = [card for job in jobs for card in job.piece.cards if card.quantity]
    ids = _matching(cards, [card.id for card in every], messages.UNKNOWN_CARD)
    subjects = _matching(themes, [_theme(card) for card in every if _theme(card)], messages.UNKNOWN_THEME)
    chosen = []
    for job in jobs:
        wanted = [card for card in job.piece.cards if card.id in ids or _theme(card) in subjects]
        piece = replace(job.piece, cards=wanted)
        if piece.count:
            chosen.append(replace(job, piece=piece))
    return chosen


def _theme(card: Card) -> str:
    return str(card.fields.get("theme") or "")


def _matching(asked: Sequence[str], known: Sequence[str], unknown: Phrase) -> set[str]:
    """The known names that were meant: as written, or else but for case and accents, or else as a list with commas."""
    names = dict.fromkeys(known)
    found = set()
    for name in asked:
        if name in names:
            found.add(name)
        elif alike := [other for other in names if _is_loosely(name, other)]:
            found.update(alike)
        elif "," in name:
            found |= _matching([part.strip() for part in name.split(",")], known, unknown)
        else:
            raise UsageError(unknown(name=name, offer=did_you_mean(name, names)))
    return found


def _is_loosely(asked: str, known: str) -> bool:
    """The same but for case and accents. A comma that the known name lacks makes a list, not a loose spelling."""
    return bool(keyword(asked)) and keyword(asked) == keyword(known) and asked.count(",") <= known.count(",")
