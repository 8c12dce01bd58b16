"""All that the page shows: each piece's cards as they stand, each with the last faces of it that were good."""

import secrets
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal

from pipeline.files.node import Node
from pipeline.games.cards import Card
from pipeline.layout.library import Library
from pipeline.layout.scene import Face, PlacedText, walk
from pipeline.problems import Problem, Severity, has_errors, in_order
from pipeline.project.builds import watching
from pipeline.project.builds.watching import named_files
from pipeline.project.edition_files import FOLDER as EDITIONS
from pipeline.project.fitting.causes import without_repeats
from pipeline.project.fitting.composing import Composer
from pipeline.project.fitting.jobs import Job
from pipeline.project.selection import Target
from pipeline.project.workspace import Workspace
from pipeline.web.preview.blame import LineRange, owners
from pipeline.web.preview.content import ContentLoader, LoadedContent

Side = Literal["front", "back"]


@dataclass(frozen=True)
class CardFaces:
    """A card's faces. `key` stands for all that they were made from."""

    key: str
    sides: Sequence[tuple[Side, Face]]

    @cached_property
    def words(self) -> str:
        """Each word that is printed, once, wherever it came from."""
        texts = (item.text for _, face in self.sides for item, _ in walk(face.items) if isinstance(item, PlacedText))
        return " ".join(dict.fromkeys(word for text in texts for word in text.split()))


@dataclass(eq=False)
class GalleryCard:
    """A card's place on the page. `fit_problems` is None until it has been composed."""

    name: str
    card: Card
    key: str
    faces: CardFaces | None
    fit_problems: Sequence[Problem] | None = None
    gone: bool = False
    """It was in a file that can no longer be read."""
    read_problems: list[Problem] = field(default_factory=list)
    """The problems that loading found within its lines."""
    doubts: Sequence[Problem] = ()
    """Errors elsewhere, in the files that it is drawn from, for which it keeps its earlier faces."""

    @property
    def id(self) -> str:
        return self.card.id

    @cached_property
    def text(self) -> str:
        """What a search looks through: its words as they were written."""
        return " ".join(dict.fromkeys([self.card.id, *(node.value for node in self.card.node.texts())]))

    @cached_property
    def lines(self) -> LineRange:
        node = self.card.node
        first, last = node.position, node.origin.position(max(_starts(node)))
        return LineRange(first.file, first.line, last.line)


class GalleryPiece:
    """One piece's cards. Each piece has its own library, so that saving a template renews only those that read it."""

    def __init__(self, job: Job, folders: Sequence[Path]) -> None:
        self.job = job
        self.cards: dict[str, GalleryCard] = {}
        self.files: set[str] = set()
        """Those that define the piece, besides its cards' own."""
        self._folders = folders
        self._new_library()

    def templates_changed(self, templates: Collection[Path]) -> None:
        """Starts afresh if the piece read one of these files, or if a card that failed may have looked for one."""
        has_failures = any(shown.fit_problems for shown in self.cards.values())
        if templates and (has_failures or not self._library.used.isdisjoint(templates)):
            self._new_library()

    def content_changed(self, files: Collection[Path]) -> None:
        """Starts afresh if the piece shows a card that is written in one of these files."""
        if not self._library.used.isdisjoint(path.resolve() for path in files):
            self._new_library()

    def update_cards(self, job: Job | None, broken: Collection[str]) -> None:
        """Takes the piece's cards anew. Those missing stay, if an error in a `broken` file may be why."""
        earlier, self.cards = self.cards, {}
        if job:
            self.job, self._composer = job, Composer(job, self._library)
            self.cards = {shown.name: shown for shown in self._cards(job, earlier)}
        if not broken:
            return
        unreadable = not job or not self.files.isdisjoint(broken)
        order = list(self.cards.values())
        for rank, shown in enumerate(earlier.values()):
            if shown.name not in self.cards and (unreadable or shown.lines.file in broken):
                order.insert(rank, GalleryCard(shown.name, shown.card, shown.key, shown.faces, (), gone=True))
        self.cards = {shown.name: shown for shown in order}

    def compose(self, shown: GalleryCard, *, doubtful: bool) -> None:
        """A `doubtful` card may have lost some of its parts to an error, so its earlier faces are the better ones."""
        fit_problems: list[Problem] = []
        leaves = self._composer.leaves([shown.card], fit_problems)
        shown.fit_problems = fit_problems
        if not leaves or (doubtful and shown.faces):
            return
        sides: list[tuple[Side, Face]] = [("front", leaf.front) for leaf in leaves]
        if leaves[0].back:
            sides.append(("back", leaves[0].back))
        shown.faces = CardFaces(shown.key, sides)

    def _new_library(self) -> None:
        self._library = Library(self._folders)
        self._library_id = secrets.token_hex(8)

    def _cards(self, job: Job, earlier: dict[str, GalleryCard]) -> Iterator[GalleryCard]:
        surroundings = watching.surroundings_fingerprint(job)
        seen: Counter[str] = Counter()
        for card in job.piece.cards:
            seen[card.id] += 1
            name = f"{job.stem}/{seen[card.id]}/{card.id}"
            key = watching.digest(self._library_id, surroundings, watching.card_fingerprint(job, card))
            before = earlier.get(name)
            shown = GalleryCard(name, card, key, before.faces if before else None)
            if shown.faces and shown.faces.key == key:
                shown.fit_problems = ()
            if before and before.card.node is card.node and before.key == key:
                shown.text, shown.lines = before.text, before.lines
            yield shown


def _starts(node: Node) -> Iterator[int]:
    """Within the node's own file, which a translation is not."""
    yield node.start
    for child in node.children():
        if child.origin is node.origin:
            yield from _starts(child)


class Gallery:
    """Every piece, and every problem. It is for one thread at a time, and does nothing until it is asked.

    `check_problems` are those of the games' slower checks, and stand until these have run again. `unplaced` are the
    problems that belong to no card.
    """

    def __init__(self, targets: Sequence[Target], workspace: Workspace, edition: str | None = None) -> None:
        self.pieces: dict[str, GalleryPiece] = {}
        self.check_problems: Sequence[Problem] = ()
        self.unplaced: list[Problem] = []
        self.content = LoadedContent((), (), ())
        self._loader = ContentLoader(targets, workspace, edition)
        self._folders = workspace.template_folders
        self._waiting: Iterator[tuple[GalleryPiece, GalleryCard]] = iter(())

    def refresh(self, changed: Collection[Path] = (), templates: Collection[Path] = ()) -> None:
        """Takes in a save. `templates` are the changed files of the templates folders."""
        self.content = content = self._loader.read()
        broken = {problem.position.file for problem in content.problems if _hides_cards(problem)}
        jobs = {job.stem: job for job in content.jobs}
        for stem, job in jobs.items():
            piece = self.pieces.setdefault(stem, GalleryPiece(job, self._folders))
            named = (str(path) for name, path in named_files(job.box) if name == job.piece.name)
            piece.files = {job.piece.node.position.file, *named}
        for stem, piece in self.pieces.items():
            piece.templates_changed(templates)
            piece.content_changed(changed)
            piece.update_cards(jobs.get(stem), broken)
        # A piece that an error has taken away keeps its place.
        order = self.pieces if self.pieces.keys() - jobs.keys() else jobs
        self.pieces = {stem: self.pieces[stem] for stem in order if self.pieces[stem].cards}
        self._waiting = iter(list(self._cards()))
        saved = set(map(str, changed))
        self.set_check_problems([problem for problem in self.check_problems if problem.position.file not in saved])

    def set_check_problems(self, check_problems: Sequence[Problem]) -> None:
        self.check_problems = check_problems
        cards = [shown for _, shown in self._cards()]
        for shown in cards:
            shown.read_problems = []
        self.unplaced = []
        for problem, owner in owners(in_order([*self.content.problems, *check_problems]), cards):
            (owner.read_problems if owner else self.unplaced).append(problem)
        errors = list(filter(_hides_cards, self.content.problems))
        for piece, shown in self._cards():
            if shown.gone:
                own = [error for error in errors if error.position.file == shown.lines.file]
                shown.doubts = own or self._errors_around(piece)

    def faces(self, name: str) -> CardFaces | None:
        """A card's faces, composed now if need be: those of its last good state, if it has an error."""
        piece = self.pieces.get("/".join(name.split("/")[:2]))
        if piece is None or name not in piece.cards:
            return None
        self._compose(piece, piece.cards[name])
        return piece.cards[name].faces

    def compose_next(self) -> bool:
        """Composes one more of the cards that nobody has looked at, for its problems. False once there is none."""
        return any(self._compose(piece, shown) for piece, shown in self._waiting)

    def problems(self) -> list[Problem]:
        """As `deck validate` would list them."""
        fit_problems = (problem for _, shown in self._cards() for problem in shown.fit_problems or ())
        return list(in_order([*self.content.problems, *self.check_problems, *without_repeats(fit_problems)]))

    def _cards(self) -> Iterator[tuple[GalleryPiece, GalleryCard]]:
        return ((piece, shown) for piece in self.pieces.values() for shown in piece.cards.values())

    def _compose(self, piece: GalleryPiece, shown: GalleryCard) -> bool:
        if shown.fit_problems is not None:
            return False
        shown.doubts = self._errors_around(piece)
        piece.compose(shown, doubtful=bool(shown.doubts) or has_errors(shown.read_problems))
        return True

    def _errors_around(self, piece: GalleryPiece) -> list[Problem]:
        """Those in a piece's definition, such as a key that was lost, or in a file that the whole game shares."""
        errors = []
        for error in filter(_hides_cards, self.unplaced):
            file = error.position.file
            folder = Path(file).parent
            is_of_the_game = (folder.parent if folder.name == EDITIONS else folder).name == piece.job.box.game.name
            if file in piece.files or (is_of_the_game and not self._is_of_one_piece(file)):
                errors.append(error)
        return errors

    def _is_of_one_piece(self, file: str) -> bool:
        return any(file in piece.files or shown.lines.file == file for piece, shown in self._cards())


def _hides_cards(problem: Problem) -> bool:
    return problem.severity is Severity.ERROR and problem.code != "inventory"
