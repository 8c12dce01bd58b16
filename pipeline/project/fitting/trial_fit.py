"""Tries cards that are in no file yet on the templates that will print them."""

from collections.abc import Callable, Sequence
from functools import cached_property

from pipeline.files.pool import run_all
from pipeline.games.base import Game
from pipeline.layout import messages
from pipeline.layout.library import Library
from pipeline.layout.words import Words
from pipeline.problems import InputError, Problem, Severity, has_errors
from pipeline.project.boxes import open_box, read_pieces
from pipeline.project.fitting.composing import SECONDS_A_CARD, Composer
from pipeline.project.fitting.jobs import Job
from pipeline.project.workspace import Workspace
from pipeline.questions.deck import Deck, QuizCard

_CARDS_OWN_FAULTS = {kind.code for kind in messages.DOES_NOT_FIT}


class TrialFitter:
    """A `CardTrial`. A fault of the templates, which no other card would escape, is raised as an `InputError`."""

    def __init__(self, game: Game, workspace: Workspace) -> None:
        self._game, self._workspace = game, workspace

    def fault(self, card: QuizCard) -> Problem | None:
        problems: list[Problem] = []
        piece = card.round.value
        if piece in self._composers:
            self._composers[piece].leaves(self._game.cards(Deck([card]), Words())[piece], problems)
        errors = [problem for problem in problems if problem.severity is Severity.ERROR]
        if any(error.code not in _CARDS_OWN_FAULTS for error in errors):
            raise InputError(*errors)
        return errors[0] if errors else None

    def each(self, trials: Sequence[Callable[[], bool]]) -> list[bool]:
        return run_all(trials, len(trials) * SECONDS_A_CARD)

    def letters(self) -> frozenset[str]:
        return self._letters

    @cached_property
    def _letters(self) -> frozenset[str]:
        return self._workspace.font_letters()

    @cached_property
    def _composers(self) -> dict[str, Composer]:
        problems: list[Problem] = []
        box = open_box(self._game, (), self._workspace, problems, whole=False)
        pieces = read_pieces(box, problems)
        if has_errors(problems):
            raise InputError(*problems)
        library = Library(self._workspace.template_folders)
        return {name: Composer(Job(box, piece, name), library, trial=True) for name, piece in pieces.items()}
