"""The course of a turn: the steps of it that leave nothing to choose, and what fire does."""

from collections.abc import Callable, Iterator

from pipeline.games.le18 import ledger, messages, rules, squares
from pipeline.games.le18.content import ActionCard
from pipeline.games.le18.rules import CARD
from pipeline.games.le18.squares import Squares
from pipeline.games.le18.state import Equipment, Le18State, LedgerLine, Phase, Player, Step
from pipeline.games.le18.territory import FIRE
from pipeline.problems import Localised, Phrase
from pipeline.referee.rules import Outcome


def advanced(state: Le18State) -> Le18State:
    """Goes on until the game is won, or until it needs a choice, a draw or a roll."""
    while not (outcome := _outcome(state)):
        following = _BY_ITSELF[state.step.phase](state)
        if following is None:
            return state
        state = following
    return state._replace(outcome=outcome)


def rolled(state: Le18State, one: int, other: int) -> Le18State:
    """Moves the token, and lays out what the square and the dice call for."""
    seat, player, track = state.active, state.player, state.equipment.track
    player = player._replace(square=(player.square + one + other) % len(track))
    square = track[player.square]
    again = one == other or square.type == "replay"
    said = [messages.ROLLS(player=player.name, one=one, other=other, number=player.square, label=square.label)]
    if again:
        said.append((messages.DOUBLE if one == other else messages.REPLAY)(player=player.name))
    on_square = []
    if square.fine:
        on_square.append(Step(Phase.FINE, seat, square.fine))
    if square.parcels:
        on_square.append(Step(Phase.BURN, seat, square.parcels))
    draw, roll, defend = Step(Phase.DRAW, seat, 1), Step(Phase.ROLL, seat), Step(Phase.DEFEND, seat)
    if state.equipment.terms.level == 1:
        player = _on_new_line(player, LedgerLine(dice=one + other))
        steps = [draw, Step(Phase.BUY, seat), *on_square, Step(Phase.MISHAP, seat), defend]
        if again:
            steps.append(roll)
    elif again:
        steps = [*on_square, draw, roll]
    elif state.replayed:
        steps = [*on_square, defend]
    else:
        steps = [*on_square, Step(Phase.ATTACK, seat), defend]
    return state.with_player(player, *said)._replace(replayed=state.replayed or again).then(*steps)


def budget(state: Le18State) -> int:
    """What the player may still spend: francs, or pips at level 1."""
    player, terms = state.player, state.equipment.terms
    return player.line.dice - ledger.cost(player.line.bought, terms) if terms.level == 1 else player.cash


def affordable(state: Le18State) -> dict[str, int]:
    """The price of each thing that the player can pay for, and of which the box has more."""
    terms, held, left = state.equipment.terms, state.player.territory.counts(), budget(state)
    return {
        piece: cost
        for piece, cost in terms.costs.items()
        if cost <= left and (piece == CARD or held[piece] < terms.shares[piece])
    }


def parcels_owed(state: Le18State) -> int:
    return ledger.parcels_owed(state.step.amount, state.player.cash, state.equipment.terms)


def fine_paid(state: Le18State, resold: Squares = 0) -> Le18State:
    player, fine, sold = state.player, state.step.amount, resold.bit_count()
    line = player.line._replace(fines=player.line.fines + fine, sold=player.line.sold + sold)
    cash = player.cash + sold * state.equipment.terms.resale - fine
    player = player._replace(cash=cash, territory=player.territory.without(resold)).with_line(line)
    if sold:
        state = state.saying(messages.RESELLS(player=player.name, squares=squares.names(resold)))
    return state.with_player(player, messages.PAYS(player=player.name, fine=fine, cash=cash)).then()


def _outcome(state: Le18State) -> Outcome | None:
    """Only the player whose turn it is can have gone out, or have arrived."""
    active, equipment = state.players[state.active], state.equipment
    if active.out:
        left = [player for player in state.players if not player.out]
        return _won(state, left[0], "last-standing", messages.WINS_ALONE) if len(left) == 1 else None
    if equipment.track[active.square].type == "arrival" and rules.is_complete(active.territory, equipment.terms):
        return _won(state, active, "territory", messages.WINS_BY_ARRIVING)
    return None


def _won(state: Le18State, winner: Player, reason: str, why: Phrase) -> Outcome:
    out = tuple(player.name for player in state.players if player.out)
    return Outcome((winner.name,), reason, why(player=winner.name), max(player.turns for player in state.players), out)


def _on_new_line(player: Player, line: LedgerLine) -> Player:
    return player._replace(lines=(*player.lines, line)).with_line(line)


def _open(state: Le18State) -> Le18State:
    seat, terms = state.step.seat, state.equipment.terms
    player = state.player._replace(turns=state.player.turns + 1)
    state = state._replace(active=seat, replayed=False)
    roll, close = Step(Phase.ROLL, seat), Step(Phase.CLOSE, seat)
    if terms.level == 1:
        return state.with_player(player, messages.OPENS(player=player.name, turn=player.turns)).then(roll, close)
    income = ledger.income(player.territory.parcel.bit_count(), terms)
    player = _on_new_line(player._replace(cash=player.cash + income), LedgerLine(income=income))
    said = (messages.EARNS if income else messages.EARNS_NOTHING)(player=player.name, turn=player.turns, income=income)
    return state.with_player(player, said).then(Step(Phase.BUY, seat), Step(Phase.DRAW, seat, 1), roll, close)


def _buy(state: Le18State) -> Le18State | None:
    terms = state.equipment.terms
    nothing_to_buy = CARD not in terms.costs and rules.is_complete(state.player.territory, terms)
    return state.then() if nothing_to_buy else None


def _draw(state: Le18State) -> Le18State | None:
    if not state.step.amount:
        return state.then()
    return None if state.pile_size else state.saying(messages.EMPTY_PILE).then()


def _fine(state: Le18State) -> Le18State | None:
    player, fine = state.player, state.step.amount
    if not ledger.can_pay(fine, player.cash, player.territory.counts(), state.equipment.terms):
        ruined = player._replace(cash=0).with_line(player.line._replace(fines=player.line.fines + fine))
        return eliminated(state, ruined, messages.CANNOT_PAY(player=player.name, fine=fine))
    return None if parcels_owed(state) else fine_paid(state)


def _burn(state: Le18State) -> Le18State | None:
    kindling = state.player.territory.kindling
    if not kindling:
        return state.saying(messages.NOTHING_BURNS(player=state.player.name)).then()
    return lit(state, kindling) if kindling.bit_count() <= state.step.amount else None


def _mishap(state: Le18State) -> Le18State:
    """At level 1, an ATTAQUE card strikes the player who drew it."""
    player, seat = state.player, state.active
    card = next((card for card in player.hand if not card.defends), None)
    if card is None:
        return state.then()
    if reason := why_harmless(card, seat, state):
        return state.with_player(player.discarding(card), messages.SPARED(card=card.name, reason=reason)).then()
    said = messages.STRIKES(card=card.name, player=player.name)
    return state.with_player(player.discarding(card), said).then(Step(Phase.BURN, seat, card.parcels))


def _attack(state: Le18State) -> Le18State | None:
    return None if any(attacks(state)) else state.then()


def _defend(state: Le18State) -> Le18State | None:
    if not state.player.territory.fire:
        return state.then()
    return None if can_defend(state.player, state.equipment) else left_to_burn(state)


def _close(state: Le18State) -> Le18State:
    seats = [*range(state.active + 1, len(state.players)), *range(state.active)]
    return state.then(Step(Phase.OPEN, next(seat for seat in seats if not state.players[seat].out)))


_BY_ITSELF: dict[Phase, Callable[[Le18State], Le18State | None]] = {
    Phase.DEAL: _draw,
    Phase.OPEN: _open,
    Phase.BUY: _buy,
    Phase.DRAW: _draw,
    Phase.ROLL: lambda state: None,
    Phase.FINE: _fine,
    Phase.BURN: _burn,
    Phase.MISHAP: _mishap,
    Phase.ATTACK: _attack,
    Phase.DEFEND: _defend,
    Phase.CLOSE: _close,
}
"""For each phase, the next moment if the step needs nobody, and otherwise None."""


def can_defend(player: Player, equipment: Equipment) -> bool:
    return bool(player.territory.tower or not equipment.needs_tower) and bool(player.defences)


def why_harmless(card: ActionCard, target: int, state: Le18State) -> Localised | None:
    """The rule that keeps an ATTAQUE card from a territory, if one does."""
    victim = state.players[target]
    if victim.out:
        return messages.TARGET_OUT
    if card.effect == "light" and target != state.active:
        return messages.NOT_THEIR_TURN
    if card.effect == "worsen" and not victim.territory.fire:
        return messages.NO_FIRE_TO_WORSEN
    if card.effect == "cross" and not any(neighbour.territory.fire for neighbour in _neighbours(target, state)):
        return messages.NO_FIRE_NEXT_DOOR
    return None if victim.territory.kindling else messages.NOTHING_TO_BURN


def attacks(state: Le18State) -> Iterator[tuple[int, ActionCard, int]]:
    """Every attack that can be made: by whom, with what, on whom."""
    burning = any(player.territory.fire and not player.out for player in state.players)
    targets = range(len(state.players)) if burning else (state.active,)
    exposed: dict[str, list[int]] = {}
    for seat, player in enumerate(state.players):
        for card in player.hand:
            if card.defends:
                continue
            if card.effect not in exposed:
                exposed[card.effect] = [target for target in targets if not why_harmless(card, target, state)]
            yield from ((seat, card, target) for target in exposed[card.effect] if target != seat)


def lit(state: Le18State, chosen: Squares) -> Le18State:
    player = state.player
    said = messages.BURNS(player=player.name, squares=squares.names(chosen))
    return state.with_player(player._replace(territory=player.territory.adding(FIRE, chosen)), said).then()


def left_to_burn(state: Le18State) -> Le18State:
    """What still burns is lost and spreads. At level 1, a player with no DÉFENSE card is out instead."""
    player = state.player
    if state.equipment.terms.level == 1 and not player.defences:
        return eliminated(state, player, messages.NO_DEFENCE(player=player.name))
    before, after = player.territory, player.territory.burnt()
    left = after.counts()
    lost = {piece: count - left[piece] for piece, count in before.counts().items() if count > left[piece]}
    said: list[Localised] = [
        messages.LOSES(player=player.name, lost=messages.counted(lost), squares=squares.names(before.fire))
    ]
    if player.defences and not can_defend(player, state.equipment):
        said.insert(0, messages.NO_TOWER)
    said.append(messages.SPREADS(squares=squares.names(after.fire)) if after.fire else messages.DIES_OUT)
    return state.with_player(player._replace(territory=after).with_line(player.line._replace(lost=lost)), *said).then()


def eliminated(state: Le18State, player: Player, why: Localised) -> Le18State:
    """The player's cards go back to the pile, and nothing but the close of the turn remains."""
    return state.with_player(player._replace(out=True, hand=()), why)._replace(agenda=state.agenda[-1:])


def _neighbours(seat: int, state: Le18State) -> list[Player]:
    """The nearest player on each side who is still in the game."""
    others = [player for player in state.players[seat + 1 :] + state.players[:seat] if not player.out]
    return others[:1] + others[-1:]
