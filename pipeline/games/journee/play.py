"""Live play: the setup, and the moves, each checked against the rules."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import TypeVar

from pipeline.files import spelling
from pipeline.games.journee import bot, cards, messages, rules, view
from pipeline.games.journee.content import Day
from pipeline.games.journee.rules import Winnings
from pipeline.games.journee.sheet import SPEC
from pipeline.games.journee.state import JOKER, JourneeState, Phase, Piles, Player, Tabletop, card_name
from pipeline.problems import Localised, did_you_mean
from pipeline.referee.messages import GAME_OVER, TAKES_NOTHING
from pipeline.referee.moves import AmbiguousMove, IllegalMove, Move, Prompt, RefusedMove, UnreadableMove
from pipeline.referee.players import players_meant
from pipeline.referee.result import Block
from pipeline.referee.rules import MoveRule, Outcome, Rules, Setup, SetupOption, as_text

_STEALS_FROM = "steals-from"
_WHAT_COMES_FIRST = {
    Phase.START: messages.DRAW_FIRST,
    Phase.DRAWING: messages.NAME_THE_CARD,
    Phase.CHOOSING: messages.KEEP_OR_DISCARD,
    None: GAME_OVER,
}
_Item = TypeVar("_Item")


def _draw(state: JourneeState) -> JourneeState:
    table = state.table
    if not table.here.pile:
        shuffled = Piles(tuple(sorted(table.here.discards)))
        return JourneeState(
            _with_piles(table, shuffled), Phase.DRAWING, said=(messages.SHUFFLED(stage=table.stage.number),)
        )
    if table.here.in_order:
        return _drawn(table, table.here.pile[0])
    return JourneeState(table, Phase.DRAWING)


def _turn_over(state: JourneeState) -> JourneeState:
    table = state.table
    if table.here.pile:
        raise IllegalMove(messages.PILE_NOT_EMPTY)
    table = _with_piles(table, Piles(table.here.discards, in_order=True))
    return _drawn(table, table.here.pile[0], messages.TURNED_OVER(stage=table.stage.number))


def _card(state: JourneeState, written: str) -> JourneeState:
    table = state.table
    card = _read_card(table, written)
    if card not in table.here.pile:
        raise IllegalMove(messages.NOT_IN_PILE(card=card_name(table.stage, card)))
    return _drawn(table, card)


def _read_card(table: Tabletop, written: str) -> int:
    """A card by its picture's name or points, or by the id printed on it."""
    stage = table.stage
    if picture := stage.find(written):
        return picture.value
    by_id = {"JOKER": JOKER}
    by_id |= {cards.joker_id(stage.number, copy + 1): JOKER for copy in range(rules.JOKERS_PER_STAGE)}
    for value in rules.VALUES:
        by_id |= {cards.card_id(stage.number, value, part + 1): value for part in range(rules.PARTS)}
    if written.upper() in by_id:
        return by_id[written.upper()]
    raise UnreadableMove(messages.NOT_A_CARD(card=written, stage=stage.number))


def _drawn(table: Tabletop, card: int, *said: Localised) -> JourneeState:
    pile = list(table.here.pile)
    pile.remove(card)
    table = _with_piles(table, replace(table.here, pile=tuple(pile)))
    player, name = table.player, card_name(table.stage, card)
    if card == JOKER:
        winnings = replace(player.winnings, jokers=(*player.winnings.jokers, player.stage))
        news = messages.DRAWS_JOKER(player=player.name, points=rules.joker_value(player.stage))
        return _turn_ended(_with_player(table, replace(player, winnings=winnings)), *said, news)
    if card == player.making:
        return _laid(table, card, *said, messages.DRAWS_AND_LAYS(player=player.name, card=name, held=player.held + 1))
    if why := table.why_not_lay(card):
        return _discarded(table, card, *said, messages.DRAWS_IN_VAIN(player=player.name, card=name, why=why))
    return JourneeState(table, Phase.CHOOSING, card, said=(*said, messages.DRAWS(player=player.name, card=name)))


def _keep(state: JourneeState) -> JourneeState:
    table, card = state.table, state.in_hand
    return _laid(table, card, messages.KEEPS(player=table.player.name, card=card_name(table.stage, card), held=1))


def _discard(state: JourneeState) -> JourneeState:
    table, card = state.table, state.in_hand
    return _discarded(table, card, messages.DISCARDS(player=table.player.name, card=card_name(table.stage, card)))


def _take(state: JourneeState) -> JourneeState:
    table, player = state.table, state.table.player
    if not table.here.discards:
        raise IllegalMove(messages.NO_DISCARD)
    *rest, card = table.here.discards
    name = card_name(table.stage, card)
    if why := table.why_not_lay(card):
        raise IllegalMove(messages.CANNOT_TAKE(player=player.name, card=name, why=why))
    table = _with_piles(table, replace(table.here, discards=tuple(rest)))
    return _laid(table, card, messages.TAKES_AND_LAYS(player=player.name, card=name, held=player.held + 1))


def _steal(state: JourneeState, written: str) -> JourneeState:
    table, thief = state.table, state.table.player
    victim = _opponent(table, written)
    if why := table.why_not_steal(victim):
        raise IllegalMove(why)
    said = [messages.STEALS(player=thief.name, card=card_name(table.stage, victim.making), victim=victim.name)]
    if thief.held:
        said.append(
            messages.HANDS_OVER(victim=victim.name, count=thief.held, card=card_name(table.stage, thief.making))
        )
    robbed = replace(victim, making=thief.making, held=thief.held)
    table = replace(table, players=_put(table.players, table.players.index(victim), robbed))
    thief = replace(thief, making=victim.making, held=1, used_jokers=(*thief.used_jokers, thief.stage))
    return _turn_ended(_with_player(table, thief), *said)


def _opponent(table: Tabletop, written: str) -> Player:
    """With no name, the only opponent there is, or the only one who can be robbed."""
    others = {player.name: player for player in table.players if player is not table.player}
    if written:
        meant = players_meant(written, others)
    elif len(others) == 1:
        meant = list(others)
    else:
        meant = [victim.name for victim in table.victims()]
    if len(meant) > 1:
        raise AmbiguousMove(messages.SEVERAL_VICTIMS(names=meant))
    if not meant:
        raise UnreadableMove(messages.STEAL_FROM_WHOM(offer=did_you_mean(written, others)))
    return others[meant[0]]


def _stop(state: JourneeState) -> JourneeState:
    if not state.table.alone:
        raise IllegalMove(messages.CANNOT_STOP)
    return JourneeState(state.table, phase=None)


def _discarded(table: Tabletop, card: int, *said: Localised) -> JourneeState:
    return _turn_ended(_with_piles(table, replace(table.here, discards=(*table.here.discards, card))), *said)


def _laid(table: Tabletop, card: int, *said: Localised) -> JourneeState:
    player, stage = table.player, table.stage
    if player.held + 1 < rules.PARTS:
        return _turn_ended(_with_player(table, replace(player, making=card, held=player.held + 1)), *said)
    news = [messages.COMPLETES(player=player.name, picture=stage.worth(card).name, points=card)]
    bonuses = player.winnings.bonuses
    if rules.has_bonus(stage.number) and all(other.stage <= stage.number for other in table.players):
        bonuses += (stage.number,)
        news += [
            messages.BONUS(player=player.name, stage=stage.number, points=rules.BONUS),
            view.announcement(table.day[stage.number]),
        ]
    winnings = Winnings((*player.winnings.pictures, card), player.winnings.jokers, bonuses)
    return _turn_ended(_with_player(table, replace(player, winnings=winnings, making=0, held=0)), *said, *news)


def _turn_ended(table: Tabletop, *said: Localised) -> JourneeState:
    """Ends the turn. The game is over once the one player left has nothing more to earn."""
    before = replace(table.player, turns=table.player.turns + 1)
    table = _with_player(table, before)
    seats = [(table.seat + step + 1) % len(table.players) for step in range(len(table.players))]
    table = replace(table, seat=next(seat for seat in seats if not table.players[seat].finished))
    if table.alone and table.player.stage == rules.LAST_STAGE:
        return JourneeState(table, phase=None, said=said)
    if table.alone and before.finished:
        said += (messages.ALONE(player=table.player.name),)
    return JourneeState(table, said=said)


def _with_player(table: Tabletop, player: Player) -> Tabletop:
    return replace(table, players=_put(table.players, table.seat, player))


def _with_piles(table: Tabletop, piles: Piles) -> Tabletop:
    return replace(table, piles=_put(table.piles, table.player.stage - 1, piles))


def _put(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    return (*items[:index], item, *items[index + 1 :])


class JourneeRules(Rules[JourneeState]):
    """The game, played with one set of stages."""

    seats = rules.SEATS
    levels = rules.LEVELS
    options = {_STEALS_FROM: SetupOption(messages.STEALS_FROM, rules.STEALING_LEVEL)}
    moves = (
        MoveRule("draw", "piocher", _draw, {Phase.START}),
        MoveRule("card", "carte", _card, {Phase.DRAWING}, as_text),
        MoveRule("keep", "garder", _keep, {Phase.CHOOSING}, aliases=("poser",)),
        MoveRule("discard", "défausser", _discard, {Phase.CHOOSING}),
        MoveRule("take", "prendre", _take, {Phase.START}),
        MoveRule("turn", "retourner", _turn_over, {Phase.START}),
        MoveRule("steal", "voler", _steal, {Phase.START}, as_text, aliases=("chiper", "piquer")),
        MoveRule("stop", "arrêter", _stop, {Phase.START}),
    )
    endings = messages.ENDINGS
    seating = messages.SEATING

    def __init__(self, day: Day) -> None:
        self.day = day

    def first_state(self, setup: Setup) -> JourneeState:
        table = Tabletop(self.day, tuple(Player(name) for name in setup.players), _steals_from(setup))
        return JourneeState(table, said=(messages.BEGINS(player=setup.players[0]), view.announcement(self.day[0])))

    def phase(self, state: JourneeState) -> Phase | None:
        return state.phase

    def out_of_turn(self, state: JourneeState, rule: MoveRule[JourneeState], move: Move) -> RefusedMove:
        if move.arguments and not rule.read:
            return UnreadableMove(TAKES_NOTHING(name=move.name))
        return IllegalMove(_WHAT_COMES_FIRST[state.phase])

    def chance(self, state: JourneeState, random: Random) -> Move | None:
        if state.phase is not Phase.DRAWING:
            return None
        return view.card_move(random.choice(state.table.here.pile))

    def ask(self, state: JourneeState) -> Prompt:
        return view.prompt(state)

    def news(self, before: JourneeState | None, after: JourneeState) -> Sequence[Localised]:
        return after.said

    def standings(self, state: JourneeState) -> Sequence[Block]:
        return view.standings(state)

    def bot_move(self, state: JourneeState, random: Random) -> Move:
        return bot.choose_move(state, random)

    def outcome(self, state: JourneeState) -> Outcome | None:
        if state.phase is not None:
            return None
        table = state.table
        points = rules.scores(table.winnings, last=table.player.name)
        winners = rules.leaders(points)
        reason = "most-points" if len(winners) == 1 else "shared-win"
        return Outcome(winners, reason, rules.verdict(winners, points), max(player.turns for player in table.players))

    def sheet(self, state: JourneeState) -> Mapping[str, object]:
        table = state.table
        values: dict[str, object] = {
            "level": 1 if table.steals_from is None else rules.STEALING_LEVEL,
            "players": {name: self._written(winnings) for name, winnings in table.winnings.items()},
        }
        if state.phase is None:
            values["last"] = table.player.name
        return SPEC.document(values)

    def _written(self, winnings: Winnings) -> dict[str, object]:
        pictures = [stage.worth(value).name for stage, value in zip(self.day, winnings.pictures, strict=False)]
        return {"pictures": pictures, "jokers": list(winnings.jokers), "bonuses": list(winnings.bonuses)}


def _steals_from(setup: Setup) -> int | None:
    stealing = setup.level == rules.STEALING_LEVEL
    if _STEALS_FROM not in setup.options:
        return rules.STAGES[0] if stealing else None
    stage = spelling.integer(setup.options[_STEALS_FROM])
    if stage not in rules.STAGES or not stealing:
        raise IllegalMove(messages.BAD_STEALS_FROM)
    return stage
