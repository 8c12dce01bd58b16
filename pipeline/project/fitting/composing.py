"""Fills and fits the templates of a job's cards. Validating and building both come through here."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from pipeline.games.brand import Brand
from pipeline.games.cards import Card
from pipeline.games.pieces import MOST_COPIES, Piece
from pipeline.layout import messages
from pipeline.layout.library import Library
from pipeline.layout.scene import Face
from pipeline.layout.typesetter import Typesetter
from pipeline.printing.paper import Leaf
from pipeline.problems import InputError, Problem
from pipeline.project.fitting.causes import traced
from pipeline.project.fitting.jobs import Job
from pipeline.project.fitting.shown_cards import ShownCards
from pipeline.project.messages import SIZE_IGNORED

SECONDS_A_CARD = 0.002
"""About how long a card takes to compose, once its templates are compiled."""
_SECONDS_A_PIECE = 0.03
"""About how long it takes to compile a piece's templates and read its art."""


class Composer:
    """Makes the leaves of one job, in any order and any number of batches, with the same result."""

    def __init__(
        self,
        job: Job,
        library: Library,
        trial: bool = False,
        shown: ShownCards | None = None,
        brand: Brand | None = None,
    ) -> None:
        """In a `trial`, cards are only checked, so templates may leave out what is printed only if there is room.

        `brand` is one to try in place of the box's.
        """
        self._job = job
        self._brand = brand or job.box.brand
        self._card_size = self._brand.card_size(job.piece.name)
        self._trial = trial
        self._library = library
        self._shown = shown or ShownCards(job.box, library, self._face_to_show)

    def __reduce__(self) -> tuple[object, ...]:
        """Another process compiles the templates for itself."""
        return Composer, (self._job, self._library, self._trial, None, self._brand)

    def batches(self, size: int) -> Iterator[Sequence[Card]]:
        """The job's cards, `size` at a time; none if there are too many to print."""
        piece = self._job.piece
        cards = piece.cards if piece.count <= MOST_COPIES else ()
        return (cards[start : start + size] for start in range(0, len(cards), size))

    def leaves(self, cards: Iterable[Card], problems: list[Problem]) -> list[Leaf]:
        """A leaf for each card that fits, or for each of its pages."""
        return [leaf for card in cards for leaf in self._leaves(card, problems)]

    @cached_property
    def _typesetter(self) -> Typesetter:
        box, piece = self._job.box, self._job.piece
        shared = {
            "game": self._brand.about,
            "rules": box.game.figures(box.content, box.words),
            "piece": {"title": piece.title, **piece.data},
            "trial": self._trial,
        }
        return Typesetter(self._library, shared, self._brand.words, self._shown.face, self._brand.skin)

    def _face_to_show(self, piece: Piece, card: Card, template: str, problems: list[Problem]) -> Face | None:
        """Another composer makes it, since this one is in the middle of a face. Of several pages, it is the first."""
        other = Composer(Job(self._job.box, piece, piece.name), self._library, self._trial, self._shown)
        faces = other._faces(template, card, problems) if other._lend_pictures(card, problems) else ()
        return faces[0] if faces else None

    def _leaves(self, card: Card, problems: list[Problem]) -> list[Leaf]:
        if card.pictures and not self._lend_pictures(card, problems):
            return []
        front, back = self._job.piece.templates(card)
        fronts = self._faces(front, card, problems)
        backs = self._faces(back, card, problems)
        if (setting := self._card_size) and not setting.is_font_to_blame:
            for template, faces in ((front, fronts), (back, backs)):
                if faces and (faces[0].width, faces[0].height) != setting.size:
                    problems.append(SIZE_IGNORED.at(setting.position, template=template, found=_sizes(faces)))
                    return []
        if backs and (len(backs) > 1 or any(face.trim != backs[0].trim for face in fronts)):
            sizes = {"front": _sizes(fronts), "back": _sizes(backs)}
            problems.append(messages.BACK_SIZE.at(card.node.position, None, card=card.id, **sizes))
            return []
        names = [card.id] if len(fronts) == 1 else [f"{card.id}-{number}" for number in range(1, len(fronts) + 1)]
        return [
            Leaf(name, face, backs[0] if backs else None, card.quantity, card.node.position, card.id, card.name)
            for name, face in zip(names, fronts, strict=True)
        ]

    def _lend_pictures(self, card: Card, problems: list[Problem]) -> bool:
        before = len(problems)
        for name, find in card.pictures:
            try:
                self._library.lent[name] = find()
            except InputError as failure:
                problems += failure.problems
        return len(problems) == before

    def _faces(self, template: str | None, card: Card, problems: list[Problem]) -> Sequence[Face]:
        if not template:
            return ()
        found: list[Problem] = []
        faces = self._typesetter.faces(template, {"card": card.fields}, card.id, card.node, found, card.player)
        problems.extend(traced(problem, self._job, card.node) for problem in found)
        return faces


def _sizes(faces: Sequence[Face]) -> str:
    return ", ".join(f"{face.width:g} × {face.height:g}" for face in faces[:2]) or "?"


def compose(job: Job, library: Library, problems: list[Problem], done: Callable[[], None] = lambda: None) -> list[Leaf]:
    """All the leaves of a job. `done` is called after each card."""
    composer = Composer(job, library)
    leaves: list[Leaf] = []
    for batch in composer.batches(1):
        leaves += composer.leaves(batch, problems)
        done()
    return leaves


def seconds_to_compose(job: Job) -> float:
    """A guess, by which the pool decides whether other processes are worth starting."""
    return _SECONDS_A_PIECE + len(job.piece.cards) * SECONDS_A_CARD


@contextmanager
def files_used(library: Library) -> Iterator[set[Path]]:
    """The templates, pictures and fonts that are read within it, kept apart from the library's own record."""
    before, library.used = library.used, set()
    try:
        yield library.used
    finally:
        library.used = before
