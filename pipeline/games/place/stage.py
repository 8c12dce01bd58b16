"""The quiz on a television and on phones: who is asked what."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from pipeline.games.place import messages, scene, view
from pipeline.games.place.rules import POINTS, Mode, Round
from pipeline.games.place.state import Match, Phase, PlaceState
from pipeline.referee.judge import Verdict
from pipeline.referee.moves import Move, Option
from pipeline.referee.rules import Setup
from pipeline.referee.stage import Ask, Stage, Viewer

_NOT_ON_PAGES = ("overrule", "show", "players")
"""Moves that pages make in their own way."""
_SECONDS_FOR_A_VERDICT = 5.0
_LETTERS_READ_A_SECOND = 25
_SECONDS_FOR_THE_DEFI = 20.0
_FEWEST_CORRECTIONS = 12


class PlaceStage(Stage[PlaceState]):
    """Candidates answer a shared question all at once, though the rules take their answers in turn."""

    pages = Path(__file__).parent / "pages"

    def players(self, state: PlaceState, setup: Setup) -> Sequence[str]:
        return state.players

    def asks(self, state: PlaceState) -> Mapping[str, Ask]:
        match, step = state.match, state.match.step
        if state.closed or _is_for_the_referee(match):
            return {}
        plain = _plain_ask(state)
        if step.phase is Phase.MODE:
            return {
                step.player: Ask(scene.mode_question(match), list(map(_with_its_points, plain.options)), look="modes")
            }
        if step.phase is not Phase.ANSWER:
            return {_chooser(match): plain}
        kind = "choice" if match.asked.choices else "answer"
        replies = [_for_a_phone(option) for option in plain.options if option.move.name in (kind, "blank")]
        card = match.hand.card.id if match.hand.card else ""
        moment = f"{len(state.past)} {card} {step.number} {match.asked.mode}"
        return {
            player: Ask("", replies, moment, is_early=player != step.player, when_late=Move("blank"), look=kind)
            for player in scene.answering(match, step)
            if not scene.has_answered(match, player)
        }

    def with_verdicts(self, state: PlaceState, player: str, ask: Ask, host: Viewer) -> Ask:
        """An answer given aloud is quicker judged than typed, by a host who may see the solution."""
        if state.match.step.phase is not Phase.ANSWER or not scene.may_see_solution(state.match, host):
            return ask
        return replace(ask, options=[*view.VERDICTS, *ask.options])

    def referees_ask(self, state: PlaceState) -> Ask | None:
        if state.closed or not _is_for_the_referee(state.match):
            return None
        return _plain_ask(state)

    def interested(self, state: PlaceState) -> Sequence[Collection[str]]:
        match, step = state.match, state.match.step
        if step.phase not in (Phase.RULING, Phase.ANSWER):
            return ()
        return [scene.finalists(match), [step.player]] if step.round is Round.DEFI else [[step.player]]

    def corrections(self, state: PlaceState) -> Sequence[Ask]:
        match = state.match
        if state.closed or match.step.phase is Phase.RULING:
            return ()
        latest_first = sorted(match.reversible, key=lambda told: -(told[1].number or 0))
        asks = []
        for hand, answer in latest_first[: max(_FEWEST_CORRECTIONS, len(match.candidates))]:
            label = messages.MAKE_WRONG if answer.verdict is Verdict.RIGHT else messages.MAKE_RIGHT
            option = Option("", label, Move("overrule", (hand.player, str(answer.number))))
            moment = f"{len(state.past)} {hand.round} {hand.player} {answer.number} {answer.verdict} {answer.ruled}"
            asks.append(Ask(view.marked(hand, answer), [option], moment))
        return asks

    def next_players(self, state: PlaceState, names: Sequence[str]) -> Move | None:
        if state.match.step.phase is not Phase.BETWEEN_GAMES or set(names) == set(state.players):
            return None
        return Move("players", (", ".join(names),))

    def pause(self, before: PlaceState, after: PlaceState) -> float:
        old, new = before.match, after.match
        if new.step.phase is Phase.RULING or len(after.past) != len(before.past):
            return 0
        if new.outcome and not old.outcome:
            return _SECONDS_FOR_THE_DEFI
        if old.step.phase is not Phase.RULING and len(new.in_sight) <= len(old.in_sight):
            return 0
        question = old.hand.question(old.step.number)
        return _SECONDS_FOR_A_VERDICT + len(question.note if question else "") / _LETTERS_READ_A_SECOND

    def scene(self, state: PlaceState, viewer: Viewer, before: PlaceState | None) -> Mapping[str, object]:
        return scene.seen_by(viewer, state, before)

    def characters(self, about: Mapping[str, Any]) -> Mapping[str, str]:
        return {name: f"place/art/characters/{name}.svg" for name in about["data"].get("cast", ())}


def _plain_ask(state: PlaceState) -> Ask:
    """What a terminal would ask."""
    prompt = view.prompt(state)
    options = [option for option in prompt.options if option.move.name not in _NOT_ON_PAGES]
    return Ask(prompt.question, options, look=state.match.step.phase.name.lower())


def _with_its_points(mode: Option) -> Option:
    """In a terminal its key tells them."""
    return replace(mode, label=messages.MODE_WORTH(mode=mode.label, points=POINTS[Mode(mode.move.name)]))


def _for_a_phone(reply: Option) -> Option:
    return replace(reply, label=messages.SEND, asks=messages.THE_REPLY) if reply.asks else reply


def _is_for_the_referee(match: Match) -> bool:
    phase = match.step.phase
    if phase is Phase.ANSWER:
        return match.hand.card is None
    return phase in (Phase.CARD, Phase.RULING, Phase.BETWEEN_GAMES) or (phase is Phase.CHALLENGER and match.two_players)


def _chooser(match: Match) -> str:
    """Who picks the theme or the Super Cash, breaks the tie, or speaks in the bluff."""
    step = match.step
    if step.phase is Phase.REPLY:
        return match.challenger or ""
    return match.facing(step.player if step.phase is Phase.SUPER_CASH else match.challenger)
