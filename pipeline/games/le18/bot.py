"""What a sensible player would do: the suggestions on one key, and the automatic players."""

from random import Random

from pipeline.games.le18 import ledger, placement, rules, turn
from pipeline.games.le18.content import ActionCard
from pipeline.games.le18.rules import CARD
from pipeline.games.le18.squares import SQUARES, beside
from pipeline.games.le18.state import Le18State, Phase
from pipeline.games.le18.territory import FIREBREAK, PARCEL, STATION, TOWER, VILLAGE, WATER
from pipeline.referee.moves import Move

DONE = Move("done")
# A high roll is rare, so it goes on what needs one. Money goes on parcels first: they earn, and can pay a fine.
_DEAREST_FIRST = (STATION, VILLAGE, TOWER, WATER, FIREBREAK, PARCEL)
_PARCELS_FIRST = (PARCEL, WATER, TOWER, FIREBREAK, VILLAGE, STATION)
_SAFE_DEFENCE = 8


def choose_move(state: Le18State, random: Random) -> Move:
    match state.step.phase:
        case Phase.BUY:
            return purchase(basket(state)) or (Move("arrange") if badly_laid(state) else DONE)
        case Phase.FINE:
            return Move("sell")
        case Phase.BURN:
            return Move("burn")
        case Phase.ATTACK:
            return _attack(state, random)
        case _:
            cards = defence(state)
            return Move("defend", tuple(card.id for card in cards)) if cards else DONE


def purchase(pieces: dict[str, int]) -> Move | None:
    words: list[str] = []
    for piece, count in pieces.items():
        words += [piece, str(count)]
    return Move("buy", tuple(words)) if words else None


def basket(state: Le18State) -> dict[str, int]:
    """A first tower, which DÉFENSE cards need; then what the territory lacks; then a card for a weak hand."""
    player, terms, left = state.player, state.equipment.terms, turn.budget(state)
    territory, held = player.territory, player.territory.counts()
    wanted = rules.still_needed(held, terms)
    strength = sum(card.parcels for card in player.defences)
    wanted[PARCEL] = min(wanted[PARCEL], terms.shares[PARCEL] - held[PARCEL])
    if territory.fire.bit_count() > strength:
        wanted[PARCEL] -= (territory.bare & beside(territory.fire)).bit_count()
    sites = territory.room_for(TOWER).bit_count()
    wishes = [(piece, wanted[piece]) for piece in (_DEAREST_FIRST if terms.level == 1 else _PARCELS_FIRST)]
    if not held[TOWER] and state.equipment.needs_tower:
        wishes = [(PARCEL, 0 if sites else 1), (TOWER, 1), *wishes]
    chosen: dict[str, int] = {}
    for piece, wish in wishes:
        most = min(wanted[piece], sites + chosen.get(PARCEL, 0)) if piece == TOWER else wanted[piece]
        count = min(wish, most - chosen.get(piece, 0), left // max(terms.costs[piece], 1))
        if count > 0:
            chosen[piece] = chosen.get(piece, 0) + count
            left -= count * terms.costs[piece]
    built = rules.has_every_piece(ledger.after_buying(held, chosen), terms)
    if built and CARD in terms.costs and left >= terms.costs[CARD] and strength < _SAFE_DEFENCE and state.pile_size:
        chosen[CARD] = 1
    return chosen


def badly_laid(state: Le18State) -> bool:
    """Whether moving its pieces is all that the territory needs."""
    territory, terms = state.player.territory, state.equipment.terms
    if not rules.is_covered_but_incomplete(territory, terms):
        return False
    return rules.is_complete(placement.rearranged(territory), terms)


def defence(state: Le18State) -> list[ActionCard]:
    """The cards that put the fire out with least waste. Against too large a fire they are kept."""
    hand = sorted(state.player.defences, key=lambda card: card.parcels)
    burning = state.player.territory.fire.bit_count()
    if sum(card.parcels for card in hand) < burning:
        # At level 1 the last card is what keeps a player in the game.
        spare = hand[1:] if state.equipment.terms.level == 1 else hand
        return spare if 2 * sum(card.parcels for card in spare) >= burning else []
    chosen: list[ActionCard] = []
    while burning > 0:
        chosen.append(next((card for card in hand if card.parcels >= burning), hand[-1]))
        hand.remove(chosen[-1])
        burning -= chosen[-1].parcels
    return chosen


def _attack(state: Le18State, random: Random) -> Move:
    """The nearer a territory is to complete, the likelier each card is to be played on it."""
    for _, card, target in turn.attacks(state):
        victim = state.players[target]
        if random.random() < (1 - victim.territory.bare.bit_count() / SQUARES) ** 2 / 2:
            return Move("attack", (card.id, victim.name))
    return DONE
