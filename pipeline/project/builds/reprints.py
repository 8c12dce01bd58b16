"""`tablee build --changed-since`: reads an earlier build, and keeps of each piece what has to be printed again."""

import json
import os
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from pipeline.games.pieces import Piece
from pipeline.printing.paper import Leaf
from pipeline.printing.printed_cards import PrintedCards
from pipeline.printing.printed_ids import MANIFEST
from pipeline.printing.seal import is_sealed
from pipeline.problems import InputError, Position
from pipeline.project import messages
from pipeline.project.fitting.jobs import Job

CHANGES = "changes"
"""The folder that takes a second printing, in an output folder that holds the first."""


@dataclass
class Changes:
    """What has become of one piece's cards, by their ids."""

    changed: list[str] = field(default_factory=list)
    added: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    copies: dict[str, int] = field(default_factory=dict)
    """How many more there are, or fewer, of a card that looks the same."""

    def __bool__(self) -> bool:
        return bool(self.changed or self.added or self.removed or self.copies)


class Reprint:
    """A comparison with an earlier build, given by its output folder, a game's folder in it, or a manifest."""

    def __init__(self, earlier: Path) -> None:
        self._folder = earlier.parent if earlier.name == MANIFEST else earlier
        self._of_one_game = os.path.lexists(self._folder / MANIFEST)
        self._before: dict[str, PrintedCards] = {}
        self._changes: dict[str, Changes] = {}

    @property
    def changes(self) -> dict[str, Changes]:
        """Those of each piece that has any, by its stem."""
        return {stem: changes for stem, changes in self._changes.items() if changes}

    def destination(self, out: Path) -> Path:
        """An output folder in which nothing of the earlier build would be replaced."""
        earlier = Path(os.path.realpath(self._folder))
        if self._of_one_game:
            earlier = earlier.parent
        if _same_folder(out, earlier):
            return out / CHANGES
        # A third printing must spare the first too.
        second = re.fullmatch(rf"{CHANGES}(?:-(\d+))?", earlier.name)
        if second and _same_folder(out, earlier.parent):
            return out / f"{CHANGES}-{int(second[1] or 1) + 1}"
        return out

    def read(self, game: str, folder: str, pieces: Mapping[str, Piece], only: Collection[str] | None) -> None:
        """Reads one game's earlier cards, and notes those that are gone: in all its pieces, or `only` those named."""
        compared = [name for name in pieces if only is None or name in only]
        for name, cards in self._earlier_faces(game, folder, compared).items():
            if only is None or name in only:
                present = {card.id for card in pieces[name].cards if card.quantity} if name in pieces else set()
                self._before[f"{folder}/{name}"] = cards
                self._changes[f"{folder}/{name}"] = Changes(removed=[card for card in cards if card not in present])

    def note(self, stem: str, changes: Changes) -> None:
        """Takes in what `compare` found, which it may have done in another process."""
        self._changes[stem] = changes

    def compare(self, job: Job, leaves: Sequence[Leaf], now: PrintedCards) -> tuple[Changes, Job, list[Leaf]]:
        """What has changed; and the job and its leaves, with only the copies that the earlier build lacks."""
        before = self._before.get(job.stem, {})
        changes = Changes()
        twins = _twins(before, now)
        unmatched = before.keys() - twins.values()
        # A card that is still in the piece, but was not asked for, has not been removed.
        gone = {*self._changes.get(job.stem, changes).removed, *twins} & unmatched
        changes.removed = [name for name in before if name in gone and (name in twins or name not in now)]
        due = {}
        for name, card in now.items():
            if name not in twins:
                listed = changes.changed if name in unmatched else changes.added
                listed.append(name)
                due[name] = card["quantity"]
            elif more := card["quantity"] - before[twins[name]]["quantity"]:
                changes.copies[name] = more
                if more > 0:
                    due[name] = more
        # The pages of a booklet share their sheets.
        if job.piece.layout == "booklet" and _looks(now) != _looks(before):
            changes.changed = changes.changed or [name for name in now if name not in changes.added]
            return changes, job, list(leaves)
        cards = [replace(card, quantity=due[card.id]) for card in job.piece.cards if card.id in due]
        kept = [replace(leaf, quantity=due[leaf.card]) for leaf in leaves if leaf.card in due]
        return changes, replace(job, piece=replace(job.piece, cards=cards)), kept

    def _earlier_faces(self, game: str, folder: str, compared: Collection[str]) -> dict[str, PrintedCards]:
        path = self._folder / MANIFEST if self._of_one_game else self._folder / folder / MANIFEST
        here = Position(str(path))
        if not os.path.isfile(path):  # noqa: PTH113
            raise InputError(messages.NO_EARLIER_BUILD.at(here, game=folder))
        try:
            data = path.read_bytes()
            manifest = json.loads(data) if is_sealed(data) else None
        except (OSError, ValueError):
            manifest = None
        if manifest is None:
            raise InputError(messages.EARLIER_BUILD_DAMAGED.at(here))
        if manifest.get("game") != game:
            raise InputError(messages.NO_EARLIER_BUILD.at(here, game=game))
        faces: dict[str, PrintedCards] = manifest.get("faces", {})
        # A build of some pieces keeps those that release 0.1 printed before it.
        if "faces" not in manifest or any(name in manifest["pieces"] and name not in faces for name in compared):
            raise InputError(messages.EARLIER_BUILD_TOO_OLD.at(here))
        return faces


def _same_folder(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except (OSError, ValueError):
        return False


def _looks(cards: PrintedCards) -> list[str]:
    return [card["digest"] for card in cards.values()]


def _twins(before: PrintedCards, now: PrintedCards) -> dict[str, str]:
    """For each card, an earlier one that looks the same: itself if possible. A card with no id is named by its rank."""
    twins = {name: name for name, card in now.items() if name in before and card["digest"] == before[name]["digest"]}
    spare: dict[str, list[str]] = {}
    for name, card in before.items():
        if name not in twins:
            spare.setdefault(card["digest"], []).append(name)
    for name, card in now.items():
        if name not in twins and spare.get(card["digest"]):
            twins[name] = spare[card["digest"]].pop(0)
    return twins
