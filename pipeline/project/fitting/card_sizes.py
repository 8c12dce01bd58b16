"""A brand's card size at which many cards cannot fit is one mistake, and gets one error."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from pipeline.games.brand import CardSize, Size
from pipeline.games.cards import Card
from pipeline.layout.library import Library
from pipeline.layout.messages import NO_ROOM, OFF_FACE, TOO_LONG
from pipeline.problems import Problem
from pipeline.project import messages
from pipeline.project.fitting.composing import Composer
from pipeline.project.fitting.jobs import Job

_LACK_OF_ROOM = {TOO_LONG.code, NO_ROOM.code, OFF_FACE.code}
_FEW = 5
"""So few cards are quicker to shorten than a size is to change, unless they are most of the cards."""


def with_sizes_blamed(problems: Sequence[Problem], jobs: Sequence[Job]) -> list[Problem]:
    """A card that would not fit at the game's own size either keeps its own error."""
    left = list(problems)
    for job in _by_piece(jobs):
        setting = job.box.brand.card_size(job.piece.name)
        ids = {card.id for card in job.piece.cards}
        if setting is None or not any(_card_without_room(problem) in ids for problem in left):
            continue
        library = Library(job.box.workspace.template_folders)
        fits, fitted_before = _trial(job, library, setting.size), _trial(job, library, None)
        misfits = [card for card in job.piece.cards if not fits(card)]
        spoilt = [card for card in misfits if fitted_before(card)]
        if len(spoilt) > _FEW or 2 * len(spoilt) > len(ids):
            told = {card.id for card in spoilt}
            left = [problem for problem in left if _card_without_room(problem) not in told]
            cards = [*spoilt, *(card for card in job.piece.cards if card not in misfits)]
            fitting = (size for size in setting.alternatives if all(map(_trial(job, library, size), cards)))
            left.append(_error(job, setting, len(spoilt), next(fitting, None)))
    return left


def _by_piece(jobs: Sequence[Job]) -> list[Job]:
    """One job for each piece of a box, whichever files its cards come from."""
    merged: dict[tuple[int, str], Job] = {}
    for job in jobs:
        key = id(job.box), job.piece.name
        earlier = merged[key].piece.cards if key in merged else ()
        merged[key] = replace(job, piece=replace(job.piece, cards=[*earlier, *job.piece.cards]))
    return list(merged.values())


def _card_without_room(problem: Problem) -> object:
    return problem.message.values.get("card") if problem.code in _LACK_OF_ROOM else None


def _trial(job: Job, library: Library, size: Size | None) -> Callable[[Card], bool]:
    """What tells whether a card has room at a size; for None, at the game's own size and in its own fonts."""
    composer = Composer(job, library, trial=True, brand=job.box.brand.with_size(job.piece.name, size))

    def fits(card: Card) -> bool:
        problems: list[Problem] = []
        composer.leaves([card], problems)
        return not any(map(_card_without_room, problems))

    return fits


def _error(job: Job, setting: CardSize, count: int, offer: Size | None) -> Problem:
    remedy = messages.ALL_FIT_AT(width=offer[0], height=offer[1]) if offer else messages.NO_USUAL_SIZE()
    kind = messages.FONT_TOO_WIDE if setting.is_font_to_blame else messages.SIZE_TOO_SMALL
    width, height = setting.size
    told = {"piece": job.piece.name, "count": count, "total": len(job.piece.cards), "remedy": remedy}
    return kind.at(setting.position, None, width=width, height=height, **told)
