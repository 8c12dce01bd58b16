"""What a page may show of the quiz. Whatever is not put in a scene here never leaves the server."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pipeline.games.place import messages, rules, view
from pipeline.games.place.marking import Answer
from pipeline.games.place.rules import MODE_NAMES, ROUND_NAMES, Mode, Round
from pipeline.games.place.state import Hand, Match, Phase, PlaceState, Step
from pipeline.problems import Localised
from pipeline.questions.pictures import picture_file
from pipeline.referee.judge import Verdict
from pipeline.referee.stage import Role, Viewer

_LANES = 6


class Shown(NamedTuple):
    """A question as the table sees it, with only the choices that its mode allows."""

    number: int
    mode: str
    text: Localised
    picture: Path | None
    choices: dict[str, str]


class Solution(NamedTuple):
    """What a card says of a question's answer."""

    answer: str
    accept: Sequence[str]
    note: str


class Told(NamedTuple):
    """An answer whose verdict is in sight."""

    mode: str
    given: str
    is_right: bool
    points: int
    solution: Solution | None


class Lane(NamedTuple):
    """A candidate on the board."""

    player: str
    square: int
    is_answering: bool
    told: Told | None


class Finalist(NamedTuple):
    """One side of the Défi. Until the end, only the modes of its answers are known."""

    player: str
    theme: str
    modes: list[str]
    told: list[Told]
    total: int | None


def answering(match: Match, step: Step) -> Sequence[str]:
    """To whom that step's question is put."""
    is_shared = match.shares_card(step.round) and 0 < step.number <= len(rules.COMPET_ROWS)
    return match.candidates if is_shared else [step.player]


def has_answered(match: Match, player: str) -> bool:
    return match.hands_in(match.step.round)[player].answer_to(match.step.number) is not None


def mode_question(match: Match) -> Localised:
    return messages.CHOOSE_A_MODE if len(match.modes) > 1 else messages.PLAYED_CASH


def finalists(match: Match) -> list[str]:
    """The Challenger, then whoever faces them; nobody before the Challenger is known."""
    return [match.challenger, match.facing(match.challenger)] if match.challenger else []


def may_see_solution(match: Match, viewer: Viewer) -> bool:
    """Only a host, and never of a question put to them, nor of a Défi that they play."""
    concerned = finalists(match) if match.step.round is Round.DEFI else answering(match, match.step)
    return viewer.role is Role.HOST and viewer.player not in concerned


def seen_by(viewer: Viewer, state: PlaceState, before: PlaceState | None) -> dict[str, object]:
    match = state.match
    if before is None:
        phase, step = match.step.phase.name.lower(), match.step
    elif match.outcome:
        phase, step = "finale", match.step
    else:
        # A pause stays on the question that was just answered, though the rules have moved on.
        phase, step = "told", before.match.step
    is_told = phase == "told"
    hand = match.hands_in(step.round).get(step.player)
    asked = _asked(match, step, hand, is_told=is_told)
    shows_solution = is_told or (step.phase is Phase.ANSWER and may_see_solution(match, viewer))
    track = rules.QUALIFS_TRACK if step.round is Round.QUALIFS else rules.COMPET_TRACK
    return {
        "words": messages,
        "game_number": len(state.past) + 1,
        "phase": phase,
        "round": step.round.value,
        "round_name": ROUND_NAMES[step.round],
        "theme": hand.card.theme if hand and hand.card else "",
        "champion": match.champion,
        "player": step.player if len(answering(match, step)) == 1 else "",
        "headline": _headline(state),
        "question": _shown(step, hand, asked, is_told=is_told) if hand and step.number else None,
        "solution": _solution(asked) if asked and shows_solution else None,
        "themes": [card.theme for card in match.themes] if step.phase is Phase.THEME else [],
        "track": range(min(track.start, 0), track.stop),
        "lanes": _lanes(match, step, viewer, is_told=is_told),
        "candidates": len(match.candidates),
        "finalists": [_finalist(match, player) for player in finalists(match)] if step.round is Round.DEFI else [],
        "guess": match.spoken_guess,
        "outcome": match.outcome,
        "reign": state.reigns[-1][1] if match.outcome else 0,
        "stakes": view.stakes_due(state),
    }


def _asked(match: Match, step: Step, hand: Hand | None, *, is_told: bool) -> Answer | None:
    """The answer that the question waits for, or that it has had; none before its mode is chosen."""
    if is_told and hand:
        return hand.answer_to(step.number)
    return match.asked if step.phase in (Phase.ANSWER, Phase.RULING) else None


def _shown(step: Step, hand: Hand, asked: Answer | None, *, is_told: bool) -> Shown:
    question = hand.question(step.number)
    mode = MODE_NAMES[asked.mode] if asked and asked.mode else ""
    if question is None:
        return Shown(step.number, mode, messages.READ_QUESTION(number=step.number), None, {})
    choices = view.offered(asked) if asked and not is_told else {}
    return Shown(step.number, mode, question.text, picture_file(question), choices)


def _solution(answer: Answer) -> Solution | None:
    question = answer.question
    return Solution(question.answer, question.accept, question.note) if question else None


def _told(answer: Answer) -> Told:
    mode = MODE_NAMES[answer.mode or Mode.CASH]
    return Told(mode, answer.text, answer.verdict is Verdict.RIGHT, answer.points, _solution(answer))


def _headline(state: PlaceState) -> Localised:
    """What the table waits for, where there is no question to show."""
    phase = state.match.step.phase
    if phase is Phase.RULING:
        return messages.IN_DOUBT(player=state.match.step.player)
    if phase is Phase.MODE:
        return mode_question(state.match)
    return "" if phase is Phase.ANSWER else view.prompt(state).question


def _lanes(match: Match, step: Step, viewer: Viewer, *, is_told: bool) -> list[Lane]:
    """A player's own lane. For the others, everyone's or, in a class, the leaders' and that of who is playing."""
    if step.round is Round.DEFI:
        return []
    if viewer.role is Role.PLAYER:
        players = [player for player in match.candidates if player == viewer.player]
    elif len(match.candidates) <= _LANES:
        players = list(match.candidates)
    else:
        players = [player for player in view.listed(match) if player != match.champion][:_LANES]
        if len(answering(match, step)) == 1 and step.player and step.player not in players:
            players[-1] = step.player
    squares = match.points(Round.QUALIFS) if step.round is Round.QUALIFS else match.positions
    hands, asked = match.hands_in(step.round), answering(match, step) if step.number else ()
    lanes = []
    for player in players:
        answer = hands[player].answer_to(step.number) if is_told and player in asked else None
        lanes.append(Lane(player, squares.get(player, 0), player in asked, _told(answer) if answer else None))
    return lanes


def _finalist(match: Match, player: str) -> Finalist:
    hand = match.hands_in(Round.DEFI).get(player)
    answers = hand.answers if hand else ()
    theme = hand.card.theme if hand and hand.card else ""
    modes = [MODE_NAMES[answer.mode or Mode.CASH] for answer in answers]
    if match.outcome is None:
        return Finalist(player, theme, modes, [], None)
    return Finalist(player, theme, modes, list(map(_told, answers)), match.points(Round.DEFI)[player])
