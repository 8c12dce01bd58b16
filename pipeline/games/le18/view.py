"""What the table is shown and asked: prompts, standings and territories."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from pipeline.games.le18 import bot, messages, placement, rules, squares, turn
from pipeline.games.le18.rules import CARD, Terms
from pipeline.games.le18.squares import COLUMNS, ROWS, SQUARES, Squares
from pipeline.games.le18.state import Le18State, Phase, Player
from pipeline.games.le18.territory import Territory
from pipeline.problems import Localised, Phrase
from pipeline.referee.messages import PLAYER
from pipeline.referee.moves import Move, Option, Prompt
from pipeline.referee.result import Block, Cell, Drawing, ResultTable, Tone, Toned

# More would push a table of eight off a screen of 24 rows.
_ATTACK_KEYS = "1234567"
_FRENCH = {f"buy {piece}": name.fr for piece, name in messages.PIECE_NAMES.items()}
_TONES: dict[str, Tone] = {"F": "good", "P": "doubt", ".": "quiet"}
_ZONE_TONES: tuple[Tone, ...] = ("good", "doubt", "strong")


# Prompts


def prompt(state: Le18State) -> Prompt:
    return replace(_asked(state), french=_FRENCH, legend=(messages.LEGEND, messages.HAND_LEGEND))


def _asked(state: Le18State) -> Prompt:
    if state.outcome:
        return Prompt(state.outcome.words, ())
    name, step, territory = state.player.name, state.step, state.player.territory
    match step.phase:
        case Phase.DEAL | Phase.DRAW:
            initials = "".join(dict.fromkeys(identifier[0] for identifier in state.equipment.deck))
            tell = Option("c", messages.TELL_CARDS, Move("draw"), messages.WHICH_CARD_IDS, initials)
            return Prompt(messages.TO_DRAW(player=name, n=step.amount), [tell])
        case Phase.ROLL:
            tell = Option("r", messages.TELL_DICE, Move("roll"), messages.WHICH_DICE)
            return Prompt(messages.TO_ROLL(player=name), [tell])
        case Phase.BUY:
            budget = messages.amount(turn.budget(state), state.equipment.terms.level)
            return Prompt(messages.TO_BUY(player=name, budget=budget), [*_buy_options(state)])
        case Phase.FINE:
            owed = turn.parcels_owed(state)
            question = messages.TO_SELL(player=name, n=owed, fine=step.amount)
            return Prompt(question, _square_options("sell", messages.SELL_THESE, placement.to_resell(owed, territory)))
        case Phase.BURN:
            question = messages.TO_BURN(player=name, n=step.amount)
            return Prompt(
                question, _square_options("burn", messages.BURN_THESE, placement.to_light(step.amount, territory))
            )
        case Phase.ATTACK:
            return Prompt(messages.TO_ATTACK(player=name), [*_attack_options(state)])
        case _:
            return Prompt(messages.TO_DEFEND(player=name, n=territory.fire.bit_count()), [*_defence_options(state)])


def _buy_options(state: Le18State) -> Iterator[Option]:
    terms, territory = state.equipment.terms, state.player.territory
    basket, badly_laid = bot.basket(state), bot.badly_laid(state)
    if badly_laid:
        yield Option("s", messages.ARRANGE_ZONES, Move("arrange"))
    elif suggested := bot.purchase(basket):
        yield Option("s", messages.BUY_THESE(pieces=messages.counted(basket)), suggested)
    prices: list[Localised] = [
        messages.PRICE(piece=messages.PIECE_NAMES[piece], price=messages.amount(cost, terms.level))
        for piece, cost in turn.affordable(state).items()
    ]
    if prices:
        built = rules.has_every_piece(territory.counts(), terms)
        label = messages.BUY_CARDS if built and CARD in terms.costs else messages.BUY_OTHERS
        yield Option("b", label, Move("buy"), messages.WHICH_PIECES(prices=prices))
    if territory.bare != squares.EVERY and not territory.fire:
        yield Option("m", messages.SWAP, Move("swap"), messages.WHICH_TWO_SQUARES)
        if not badly_laid and placement.rearranged(territory) != territory:
            yield Option("a", messages.ARRANGE, Move("arrange"))
    yield Option("n", messages.NO_MORE, bot.DONE)


def _square_options(move: str, label: Phrase, suggested: Squares) -> list[Option]:
    names = squares.names(suggested)
    return [
        Option("s", label(squares=names), Move(move, tuple(names))),
        Option("c", messages.OTHER_SQUARES, Move(move), messages.WHICH_SQUARES),
    ]


def _attack_options(state: Le18State) -> Iterator[Option]:
    # A player's cards with one title make the same attack, so they share a key.
    attacks = {(seat, card.title, target): (seat, card, target) for seat, card, target in turn.attacks(state)}
    for key, (seat, card, target) in zip(_ATTACK_KEYS, attacks.values(), strict=False):
        attacker, victim = state.players[seat].name, state.players[target].name
        label = messages.ATTACK_WITH(player=attacker, card=card.name, target=victim, n=card.parcels)
        yield Option(key, label, Move("attack", (card.id, victim)))
    yield Option("c", messages.OTHER_ATTACK, Move("attack"), messages.CARD_AND_TARGET)
    yield Option("n", messages.NO_ATTACK, bot.DONE)


def _defence_options(state: Le18State) -> Iterator[Option]:
    if cards := bot.defence(state):
        label = messages.DEFEND_WITH(cards=[card.name for card in cards], n=sum(card.parcels for card in cards))
        yield Option("s", label, Move("defend", tuple(card.id for card in cards)))
    yield Option("c", messages.OTHER_CARDS, Move("defend"), messages.CARDS_AND_SQUARES)
    yield Option("l", messages.LET_BURN, bot.DONE)


# Standings


def standings(state: Le18State) -> Iterator[Block]:
    headings = [PLAYER, messages.SQUARE, messages.CASH, messages.CARDS, messages.BUILT]
    rows = [_standing(seat, player, state) for seat, player in enumerate(state.players)]
    yield ResultTable(messages.STANDINGS(level=state.equipment.terms.level, pile=state.pile_size), headings, rows)
    if state.step.phase is Phase.DEAL:
        return
    shown = state.player
    if state.outcome:
        by_name = {player.name: player for player in state.players}
        shown = by_name[state.outcome.winners[0]]
    territory, terms = shown.territory, state.equipment.terms
    yield Drawing(shown.name, _piece_grid(territory))
    if zones_need_mending(territory, terms):
        yield Drawing(messages.ZONES, _zone_grid(territory))
    if shown.hand and not state.outcome:
        yield messages.HAND(cards=[f"{card.id}\u00a0({card.parcels})" for card in shown.hand])
    yield from _remarks(territory, terms, with_zones=not territory.bare)


def zones_need_mending(territory: Territory, terms: Terms) -> bool:
    """Bare squares part zones too, so zones tell little before the territory is covered."""
    return bool(terms.zones) and rules.is_covered_but_incomplete(territory, terms)


def progress(player: Player, terms: Terms) -> Toned | str:
    territory = player.territory
    if player.out:
        return Toned(messages.OUT, "quiet")
    if territory.fire:
        return Toned(messages.BURNING(n=territory.fire.bit_count()), "bad")
    if rules.is_complete(territory, terms):
        return Toned(messages.COMPLETE, "good")
    return f"{SQUARES - territory.bare.bit_count()}/{SQUARES}"


def _standing(seat: int, player: Player, state: Le18State) -> list[Cell]:
    name = f"{seat + 1} {player.name}"
    return [
        Toned(name, "strong") if seat == state.active else name,
        player.square,
        player.cash,
        len(player.hand),
        progress(player, state.equipment.terms),
    ]


# Territories


def territory_report(player: str, territory: Territory, terms: Terms) -> Iterator[Block]:
    """A finished form's territory, with its zones beside it, and what it lacks."""
    found = rules.zones(territory) if terms.zones else []
    if found:
        rows = [
            [*left, " ", *right[1:]] for left, right in zip(_piece_grid(territory), _zone_grid(territory), strict=True)
        ]
        yield Drawing(messages.TERRITORY_AND_ZONES(player=player), rows)
        yield messages.ZONE_SIZES(sizes=[zone.bit_count() for zone in found])
    else:
        yield Drawing(messages.TERRITORY(player=player), _piece_grid(territory))
    yield from _remarks(territory, terms)


def _piece_grid(territory: Territory) -> list[list[Cell]]:
    rows = []
    for letters, row in zip(territory.rows(), ROWS, strict=True):
        rows.append([_piece_mark(letter, square, territory) for letter, square in zip(letters, row, strict=True)])
    return _labelled(rows)


def _zone_grid(territory: Territory) -> list[list[Cell]]:
    found = rules.zones(territory)
    return _labelled([_zone_mark(square, found, territory) for square in row] for row in ROWS)


def _remarks(territory: Territory, terms: Terms, *, with_zones: bool = True) -> Iterator[Block]:
    if buildings := territory.fire & (territory.village | territory.station):
        yield Toned(messages.BUILDING_BURNS(buildings=squares.names(buildings)), "bad")
    lacks = [lack for _, lack in rules.lacks(territory, terms, with_zones=with_zones)]
    yield messages.MISSING(lacks=lacks) if lacks else Toned(messages.TERRITORY_COMPLETE, "good")


def _labelled(rows: Iterable[Sequence[Cell]]) -> list[list[Cell]]:
    header: list[Cell] = [Toned(column, "quiet") for column in " " + COLUMNS]
    return [header, *([Toned(str(number), "quiet"), *cells] for number, cells in enumerate(rows, 1))]


def _piece_mark(letter: str, square: Squares, territory: Territory) -> Cell:
    return Toned(letter, "bad" if square & territory.fire else _TONES.get(letter, "strong"))


def _zone_mark(square: Squares, found: Sequence[Squares], territory: Territory) -> Cell:
    for index, zone in enumerate(found):
        if square & zone:
            return Toned(str(index + 1), _ZONE_TONES[index % len(_ZONE_TONES)])
    return Toned("." if square & territory.bare else "#", "quiet")
