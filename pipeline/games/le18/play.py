"""Live play: the setup, and the moves, each checked against the rules."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from pipeline.games.le18 import bot, ledger, messages, notation, placement, rules, squares, turn, view
from pipeline.games.le18.content import ActionCard, Figures, TrackSquare
from pipeline.games.le18.rules import CARD, LEVELS, SEATS, Counts
from pipeline.games.le18.sheet import SPEC
from pipeline.games.le18.squares import SQUARES, Squares
from pipeline.games.le18.state import Equipment, Le18State, Phase, Player, Step
from pipeline.games.le18.territory import TOWER, Territory, as_written
from pipeline.problems import Localised
from pipeline.referee.messages import GAME_OVER
from pipeline.referee.moves import IllegalMove, Move, Prompt, RefusedMove, UnreadableMove
from pipeline.referee.result import Block
from pipeline.referee.rules import MoveRule, Outcome, Rules, Setup, SetupOption, is_on

WITHOUT_TOWER = "defence-without-tower"
_FACES = "123456"


def _draw(state: Le18State, typed: Sequence[str]) -> Le18State:
    if not typed:
        raise UnreadableMove(messages.WHICH_CARD(example=next(iter(state.equipment.deck))))
    for word in typed:
        card, step, player = notation.read_card(word, state), state.step, state.player
        if not step.amount:
            raise IllegalMove(messages.TOO_MANY_CARDS(player=player.name, card=card.id))
        if (holder := state.holder(card)) is not None:
            raise IllegalMove(messages.NOT_IN_PILE(card=card.id, player=state.players[holder].name))
        if step.phase is Phase.DEAL and state.equipment.terms.level == 1 and not card.defends:
            state = state.saying(messages.GOES_BACK(card=card.name))
            continue
        said = messages.DRAWS(player=player.name, card=card.name, effect=card.effect_in_words)
        state = state.with_player(player._replace(hand=(*player.hand, card)), said).then(
            step._replace(amount=step.amount - 1)
        )
    return state


def _roll(state: Le18State, typed: Sequence[str]) -> Le18State:
    return turn.rolled(state, *notation.read_dice(typed))


def _buy(state: Le18State, typed: Sequence[str]) -> Le18State:
    player, terms = state.player, state.equipment.terms
    orders = notation.read_orders(typed)
    bought = {piece: order.number for piece, order in orders.items()}
    _check_purchase(bought, state)
    territory = _laid(orders, player.territory)
    price = ledger.cost(bought, terms)
    total = dict(Counter(player.line.bought) + Counter(bought))
    said: list[Localised] = [
        messages.BUYS(player=player.name, pieces=messages.counted(bought), price=messages.amount(price, terms.level))
    ]
    for piece in placement.LAYING_ORDER:
        if laid := territory.under(piece) & ~player.territory.under(piece):
            said.append(messages.LAYS(pieces=messages.COUNTED[piece](n=laid.bit_count()), squares=squares.spans(laid)))
    player = player._replace(territory=territory, cash=player.cash - (price if terms.level > 1 else 0))
    state = state.with_player(player.with_line(player.line._replace(bought=total)), *said)
    return state.interrupted(Step(Phase.DRAW, state.active, bought[CARD])) if CARD in bought else state


def _check_purchase(bought: Counts, state: Le18State) -> None:
    terms, held = state.equipment.terms, state.player.territory.counts()
    _refuse(ledger.purchase_faults(bought, turn.budget(state), held, terms))
    if bought.get(CARD, 0) > state.pile_size:
        raise IllegalMove(messages.PILE_TOO_SMALL(n=state.pile_size))
    after = ledger.after_buying(held, bought)
    needed = rules.still_needed(after, terms)
    if rules.squares_used(after) + rules.squares_used(needed) > SQUARES:
        raise IllegalMove(messages.NO_ROOM_LEFT(needed=messages.counted(needed | {TOWER: 0})))


def _refuse(faults: Iterator[ledger.BrokenRule]) -> None:
    if fault := next(faults, None):
        raise IllegalMove(messages.BROKEN(rule=fault.problem.message(**fault.values)))


def _laid(orders: dict[str, notation.PieceOrder], territory: Territory) -> Territory:
    """Pieces with a square of their own go first, and towers last, so that they can stand on new parcels."""
    ground = [piece for piece in placement.LAYING_ORDER if piece in orders and piece != TOWER]
    for piece in ground:
        territory = _laid_on(orders[piece].squares, piece, territory)
    for piece in ground:
        territory = _laid_as_suggested(orders[piece], piece, territory)
    if TOWER in orders:
        territory = _laid_on(orders[TOWER].squares, TOWER, territory)
        territory = _laid_as_suggested(orders[TOWER], TOWER, territory)
    return territory


def _laid_as_suggested(order: notation.PieceOrder, piece: str, territory: Territory) -> Territory:
    unplaced = order.number - order.squares.bit_count()
    suggested = placement.place_for(piece, unplaced, territory)
    if suggested.bit_count() < unplaced:
        raise IllegalMove(messages.NO_PLACE_FOR_TOWER)
    return territory.adding(piece, suggested)


def _laid_on(chosen: Squares, piece: str, territory: Territory) -> Territory:
    _check_within(
        chosen, territory.room_for(piece), messages.TOWER_ON_PARCEL if piece == TOWER else messages.SQUARE_TAKEN
    )
    return territory.adding(piece, chosen)


def _check_within(chosen: Squares, allowed: Squares, rule: Localised) -> None:
    if wrong := chosen & ~allowed:
        raise IllegalMove(messages.NOT_THERE(squares=squares.names(wrong), rule=rule))


def _swap(state: Le18State, typed: Sequence[str]) -> Le18State:
    pair = list(squares.each(notation.read_squares(typed)))
    if len(pair) != 2:
        raise UnreadableMove(messages.TWO_SQUARES)
    return _relaid(state, state.player.territory.swapping(*pair), messages.SWAPS(squares=squares.names(sum(pair))))


def _arrange(state: Le18State) -> Le18State:
    return _relaid(state, placement.rearranged(state.player.territory), messages.ARRANGES(player=state.player.name))


def _relaid(state: Le18State, territory: Territory, said: Localised) -> Le18State:
    if state.player.territory.fire:
        raise IllegalMove(messages.NO_MOVING_IN_FIRE)
    return state.with_player(state.player._replace(territory=territory), said)


def _sell(state: Le18State, typed: Sequence[str]) -> Le18State:
    player, territory = state.player, state.player.territory
    chosen = notation.read_squares(typed) or placement.to_resell(turn.parcels_owed(state), territory)
    _check_within(chosen, territory.forest, messages.ONLY_PARCELS_SOLD)
    if territory.forest & ~territory.fire & ~chosen:
        _check_within(chosen, ~territory.fire, messages.BURNING_SOLD_LAST)
    _refuse(
        ledger.resale_faults(
            chosen.bit_count(), state.step.amount, player.cash, territory.counts(), state.equipment.terms
        )
    )
    return turn.fine_paid(state, chosen)


def _burn(state: Le18State, typed: Sequence[str]) -> Le18State:
    territory, due = state.player.territory, state.step.amount
    chosen = notation.read_squares(typed) or placement.to_light(due, territory)
    _check_within(chosen, territory.kindling, messages.CANNOT_CATCH)
    if chosen.bit_count() != due:
        raise IllegalMove(messages.BURN_COUNT(due=due, found=chosen.bit_count()))
    return turn.lit(state, chosen)


def _attack(state: Le18State, typed: Sequence[str]) -> Le18State:
    if not typed:
        raise UnreadableMove(messages.WHICH_CARD(example=list(state.equipment.deck)[-1]))
    card = notation.read_card(typed[0], state)
    target = notation.read_seat(" ".join(typed[1:]), state) if typed[1:] else state.active
    if card.defends:
        raise IllegalMove(messages.NOT_AN_ATTACK(card=card.id))
    if (seat := state.holder(card)) is None:
        raise IllegalMove(messages.NOBODY_HOLDS(card=card.id))
    if seat == target:
        raise IllegalMove(messages.NOT_ONESELF)
    if reason := turn.why_harmless(card, target, state):
        raise IllegalMove(reason)
    attacker = state.players[seat]
    said = messages.ATTACKS(player=attacker.name, card=card.name, target=state.players[target].name)
    return state.with_player(attacker.discarding(card), said, seat=seat).interrupted(
        Step(Phase.BURN, target, card.parcels)
    )


def _defend(state: Le18State, typed: Sequence[str]) -> Le18State:
    player, territory = state.player, state.player.territory
    cards = list(dict.fromkeys(notation.read_card(word, state) for word in typed if not notation.is_square(word)))
    if not cards:
        raise UnreadableMove(messages.WHICH_CARD(example=player.defences[0].id))
    for card in cards:
        if not card.defends:
            raise IllegalMove(messages.NOT_A_DEFENCE(card=card.id))
        if card not in player.hand:
            raise IllegalMove(messages.NOT_HELD(card=card.id))
    strength = sum(card.parcels for card in cards)
    chosen = notation.read_squares([word for word in typed if notation.is_square(word)])
    _check_within(chosen, territory.fire, messages.NOT_BURNING)
    if chosen.bit_count() > strength:
        raise IllegalMove(messages.TOO_WEAK(strength=strength, found=chosen.bit_count()))
    chosen |= placement.to_put_out(strength - chosen.bit_count(), territory._replace(fire=territory.fire & ~chosen))
    said = messages.PUTS_OUT(player=player.name, squares=squares.names(chosen), cards=[card.name for card in cards])
    saved = player.discarding(*cards)._replace(territory=territory._replace(fire=territory.fire & ~chosen))
    return state.with_player(saved, said)


def _done(state: Le18State) -> Le18State:
    return turn.left_to_burn(state) if state.step.phase is Phase.DEFEND else state.then()


class Le18Rules(Rules[Le18State]):
    """The game, with one box's figures, track and cards."""

    seats = SEATS
    levels = LEVELS
    options = {WITHOUT_TOWER: SetupOption(messages.WITHOUT_TOWER)}
    moves = (
        MoveRule("draw", "piocher", _draw, {Phase.DEAL, Phase.DRAW}, notation.split),
        MoveRule("roll", "lancer", _roll, {Phase.ROLL}, notation.split),
        MoveRule("buy", "acheter", _buy, {Phase.BUY}, notation.split, aliases=("prendre",)),
        MoveRule("swap", "échanger", _swap, {Phase.BUY}, notation.split),
        MoveRule("arrange", "ranger", _arrange, {Phase.BUY}),
        MoveRule("sell", "vendre", _sell, {Phase.FINE}, notation.split, aliases=("revendre",)),
        MoveRule("burn", "brûler", _burn, {Phase.BURN}, notation.split, aliases=("allumer",)),
        MoveRule("attack", "attaquer", _attack, {Phase.ATTACK}, tuple),
        MoveRule("defend", "éteindre", _defend, {Phase.DEFEND}, notation.split, aliases=("défendre",)),
        MoveRule("done", "fini", _done, {Phase.BUY, Phase.ATTACK, Phase.DEFEND}, aliases=("pass", "passer")),
    )
    endings = messages.ENDINGS
    seating = messages.SEATING

    def __init__(self, figures: Figures, track: tuple[TrackSquare, ...], deck: tuple[ActionCard, ...]) -> None:
        self.figures = figures
        self.track = track
        self.deck = deck

    def first_state(self, setup: Setup) -> Le18State:
        terms = self.figures.terms(setup.level, len(setup.players))
        deck = {card.id: card for card in self.deck}
        equipment = Equipment(terms, self.track, deck, needs_tower=not is_on(WITHOUT_TOWER, setup.options))
        deal = [Step(Phase.DEAL, seat, self.figures.hand) for seat in range(len(setup.players))]
        players = tuple(Player(name, terms.cash) for name in setup.players)
        return turn.advanced(Le18State(equipment, players, (*deal, Step(Phase.OPEN, 0))))

    def apply(self, state: Le18State, move: Move) -> Le18State:
        """The move, then every step that leaves nothing to choose."""
        if move.arguments and not notation.split(move.arguments):
            move = Move(move.name)  # A comma or an “and” alone is no argument.
        return turn.advanced(super().apply(state._replace(said=()), move))

    def phase(self, state: Le18State) -> Phase | None:
        return None if state.outcome else state.step.phase

    def out_of_turn(self, state: Le18State, rule: MoveRule[Le18State], move: Move) -> RefusedMove:
        if state.outcome:
            return IllegalMove(GAME_OVER)
        if rule.name == "attack" and state.equipment.terms.level == 1:
            return IllegalMove(messages.NO_ATTACKS)
        return IllegalMove(messages.WHEN[rule.name])

    def chance(self, state: Le18State, random: Random) -> Move | None:
        phase = self.phase(state)
        if phase is Phase.ROLL:
            return Move("roll", (random.choice(_FACES), random.choice(_FACES)))
        if phase not in (Phase.DEAL, Phase.DRAW):
            return None
        pile = state.pile()
        if phase is Phase.DEAL and state.equipment.terms.level == 1:
            pile = [card for card in pile if card.defends]
        return Move("draw", tuple(card.id for card in random.sample(pile, min(state.step.amount, len(pile)))))

    def formality(self, state: Le18State) -> Move | None:
        phase = self.phase(state)
        if phase is Phase.BUY and not turn.affordable(state):
            may_rearrange = rules.is_covered_but_incomplete(state.player.territory, state.equipment.terms)
            return None if may_rearrange else bot.DONE
        if phase is Phase.FINE and turn.parcels_owed(state) == state.player.territory.forest.bit_count():
            return Move("sell")
        return None

    def ask(self, state: Le18State) -> Prompt:
        return view.prompt(state)

    def news(self, before: Le18State | None, after: Le18State) -> Sequence[Localised]:
        return after.said

    def standings(self, state: Le18State) -> Sequence[Block]:
        return list(view.standings(state))

    def bot_move(self, state: Le18State, random: Random) -> Move:
        return bot.choose_move(state, random)

    def outcome(self, state: Le18State) -> Outcome | None:
        return state.outcome

    def sheet(self, state: Le18State) -> Mapping[str, object]:
        forms = {player.name: self._form(player) for player in state.players}
        return SPEC.document({"level": state.equipment.terms.level, "players": len(forms), "forms": forms})

    def _form(self, player: Player) -> dict[str, object]:
        territory = player.territory
        form: dict[str, object] = {
            "turns": [line.written() for line in player.lines],
            "territory": as_written(territory.rows()),
        }
        # No letter shows a building on fire, so that “arrived” would claim a win.
        building_burns = territory.fire & ~territory.parcel
        if player.out:
            form["out"] = True
        elif self.track[player.square].type == "arrival" and not building_burns:
            form["arrived"] = True
        return form
