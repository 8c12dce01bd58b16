from dataclasses import replace

import pytest

from pipeline.games.le18 import messages, notation, placement, squares, view
from pipeline.games.le18.game import GAME
from pipeline.games.le18.state import Phase
from pipeline.games.le18.territory import Territory
from pipeline.problems import in_language
from pipeline.referee.moves import AmbiguousMove, IllegalMove, Move, UnreadableMove
from pipeline.referee.result import Drawing
from pipeline.referee.rules import Setup
from tests.games.le18.table import content
from tests.playing import Playing

# D01 to D06 put out 3, D25 to D28 put out 1; A01 to A03 light 2, A07 crosses the road, A11 worsens by 3.
DEFENCES = "draw D01 D02 D25 D26 D27; draw D03 D04 D05 D06 D28"
ARMED = "draw D01 D02 D25 D26 D27; draw A01 A02 A07 A11 D03"
CALM, TWO_FIRES_AND_FINE, ONE_FIRE = "roll 1 2", "roll 1 3", "roll 5 3"


def play(script, level=3, players=("Ana", "Bob"), game=None, **options):
    game = game or Playing.start(GAME.rules(content()), Setup(players, level, options))
    for text in script.split(";"):
        name, *arguments = text.split()
        game = game.apply(Move(name, tuple(arguments)))
    return game


def ana(game):
    return game.state.players[0]


def changed(game, seat=0, **changes):
    """The game, with something of one player's set by hand."""
    return replace(game, state=game.state.with_player(game.state.players[seat]._replace(**changes), seat=seat))


def burning(game, seat=0):
    return squares.names(game.state.players[seat].territory.fire)


def waits_for(game):
    return game.state.player.name, game.state.step.phase


def test_level_1_deals_defence_cards_only():
    game = play("draw d1 A01 D02", level=1)
    assert ([card.id for card in ana(game).hand], game.state.step.amount) == (["D01", "D02"], 3)


@pytest.mark.parametrize(
    "typed",
    [
        "buy parcel a1-b2 tower b2 water",
        "acheter parcelles A1, B1, a2, b2, tour de vigie b2, point d'eau",
        "buy 1 tower b2 4 parcels a1-b2 1 water",
        "prendre 4 parcelles boisées en a1-b2, 1 tour de vigie sur b2 et 1 puits",
    ],
)
def test_several_pieces_in_one_move(typed):
    game = play(f"{DEFENCES}; {typed}")
    assert ana(game).territory.rows()[:4] == ["FF.....", "FT.....", ".......", ".E....."]
    assert ana(game).cash == 55_000


def test_fire_that_is_not_put_out_is_lost_and_spreads_by_the_sides():
    game = play(f"{DEFENCES}; buy parcel a1-c3 water d1 firebreak a4; done; draw D10; {ONE_FIRE}; burn b2")
    # With no tower the cards are of no use, and the water shelters c2.
    assert (burning(game), ana(game).line.lost) == (["b1", "a2", "b3"], {"parcel": 1})
    game = play(f"done; draw D11; {CALM}", game=game)
    assert ana(game).cash == 20_000 + 80_000


def test_the_house_option_lets_a_player_defend_with_no_tower():
    script = f"{DEFENCES}; buy parcel a1-c3; done; draw D10; {ONE_FIRE}; burn b2; defend D25"
    game = play(script, **{"defence-without-tower": "oui"})
    assert (burning(game), ana(game).territory.counts()["parcel"], len(ana(game).hand)) == ([], 9, 5)


def test_a_fine_takes_the_fewest_parcels():
    game = play(f"{DEFENCES}; buy parcel 15; done; draw D10; roll 2 4; sell")
    assert game.sheet()["forms"]["Ana"]["turns"] == [
        {"bought": {"parcel": 15}, "fines": 10_000, "sold": 1, "parcels": 14, "cash": 0}
    ]


def test_a_fine_that_cannot_be_paid_puts_a_player_out():
    outcome = play(f"{DEFENCES}; buy village; done; draw D10; roll 2 4").outcome()
    assert (outcome.winners, outcome.reason, outcome.eliminated) == (("Bob",), "last-standing", ("Ana",))


def test_attacks_light_worsen_and_cross_the_road():
    deal = f"{ARMED}; draw D04 D05 D06 D07 A08"
    round_one = f"buy parcel a1-g1 tower a1; done; draw D10; {CALM}; done; buy parcel a1-g1; done; draw D11; {CALM}"
    game = play(f"{deal}; {round_one}; done; draw D12; {CALM}", players=("Ana", "Bob", "Cy"))
    game = play("done; draw D13; roll 1 3; attack A01; burn b1 c1; attack a11 ana; burn d1-f1", game=game)
    game = play("attack A08 2; burn g1", game=game)
    assert (len(burning(game)), burning(game, 1)) == (5, ["g1"])
    game = play("done; defend D01 D25 b1 c1 d1 e1; done", game=game)
    assert (burning(game), ana(game).line.lost) == (["e1", "g1"], {"parcel": 1})
    assert waits_for(game) == ("Bob", Phase.BUY)


@pytest.mark.parametrize("rolls", ["roll 2 3; draw D11; roll 3 4", "roll 6 6; draw D11; roll 1 2; draw D12; roll 1 4"])
def test_a_replay_draws_a_card_earns_nothing_and_is_safe_from_attack(rolls):
    game = play(f"{ARMED}; buy parcel 5; done; draw D10; {rolls}")
    assert (waits_for(game), ana(game).cash, len(ana(game).lines)) == (("Bob", Phase.BUY), 100_000, 1)


@pytest.mark.parametrize(("first_roll", "last_roll"), [("roll 2 3", "roll 3 4"), ("roll 6 6", "roll 1 4")])
def test_a_replay_is_safe_from_attack_and_earns_nothing_at_level_2_as_well(first_roll, last_roll):
    before = f"{ARMED}; buy parcel 5; done; draw D10"
    assert waits_for(play(f"{before}; {CALM}", level=2)) == ("Ana", Phase.ATTACK)
    game = play(f"{before}; {first_roll}; draw D11", level=2)
    with pytest.raises(IllegalMove, match="never in a turn with a replay"):
        play("attack A01", game=game)
    game = play(last_roll, game=game)
    assert (waits_for(game), ana(game).cash, len(ana(game).lines)) == (("Bob", Phase.BUY), 200_000, 1)


def test_fires_of_a_turn_with_a_replay_are_fought_after_its_last_roll():
    game = play(f"{ARMED}; buy parcel a1-g1 tower a1; done; draw D10; roll 4 4; burn b1", level=2)
    assert (waits_for(game), burning(game)) == (("Ana", Phase.DRAW), ["b1"])
    assert waits_for(play("draw D11; roll 1 3", game=game)) == ("Ana", Phase.DEFEND)


def test_a_card_bought_at_level_3_is_drawn_at_once():
    deal = "; ".join(f"draw D{n}0 D{n}1 D{n}2 D{n}3 D{n}4" for n in (1, 2, 3, 4)) + "; draw D01 D02 D03 D04 D05"
    game = play(f"{deal}; buy card; draw A01", players=tuple("ABCDE"))
    assert (len(ana(game).hand), ana(game).cash, waits_for(game)) == (6, 50_000, ("A", Phase.BUY))


def test_at_level_1_an_attack_card_strikes_whoever_draws_it():
    game = play(f"{DEFENCES}; roll 3 4; draw A01; buy parcel a1-g1; done; burn a1 b1", level=1)
    assert (burning(game), len(ana(game).hand)) == (["c1"], 5)


def test_at_level_1_a_fire_and_no_defence_card_puts_a_player_out():
    first = f"{DEFENCES}; roll 4 4; draw A11; buy parcel a1-c1 tower a1; done; burn b1; defend D01 D02 D25 D26 D27"
    game = play(f"{first}; roll 2 3; draw A12; done", level=1)
    assert game.outcome().eliminated == ("Ana",)


def test_pieces_can_be_moved():
    game = play(f"{DEFENCES}; buy parcel a1 tower a1 water b1; swap a1 b1")
    assert ana(game).territory.rows()[0] == "ET....."
    assert ana(play("arrange", game=game)).territory.rows()[1:4] == ["...T...", ".......", ".E....."]


ROLLED = f"{ARMED}; buy parcel a1-g1 tower a1 water g2; done; draw D10"
BURNING = f"{ROLLED}; {TWO_FIRES_AND_FINE}; burn b1 c1; done"
FINED = f"{DEFENCES}; buy parcel a1-f2 tower a1; done; draw D10; roll 2 4"
STILL_BURNING = f"{DEFENCES}; buy parcel a1-g1; done; draw D10; {ONE_FIRE}; burn a1; done; draw D11; {CALM}"
PLANTED = f"{DEFENCES}; buy parcel 25; done; draw D10; {CALM}; done; draw D11; {CALM}; buy parcel 15"


@pytest.mark.parametrize(
    ("level", "before", "move", "refusal", "rule"),
    [
        (3, "draw D01", "draw D01", IllegalMove, "not in the pile"),
        (3, "draw D01 D02 D03 D04", "draw D05 D06", IllegalMove, "all that is due"),
        (3, "draw D01", "draw D99", UnreadableMove, "No card"),
        (3, ARMED, "bye parcel", UnreadableMove, "“buy”"),
        (3, ARMED, "buy parcle 2", UnreadableMove, "“parcel”"),
        (3, ARMED, "buy parcel h1", UnreadableMove, "a1 to g7"),
        (3, ARMED, "buy parcel 1 a1 a2", UnreadableMove, "its number or its squares"),
        (3, ARMED, "buy parcel 16", IllegalMove, "credit"),
        (3, ARMED, "buy tower", IllegalMove, "stands on a wooded parcel"),
        (3, ARMED, "buy parcel a1 water a1", IllegalMove, "bare square"),
        (3, ARMED, "buy water 3", IllegalMove, "share"),
        (3, ARMED, "sell a1", IllegalMove, "only to pay a fine"),
        (3, ARMED, "roll 3 4", IllegalMove, "dice wait"),
        (2, ARMED, "buy card", IllegalMove, "level 3 only"),
        (2, PLANTED, "buy firebreak 6", IllegalMove, "keep room"),
        (1, f"{DEFENCES}; {CALM}; draw D10; buy parcel 2", "buy firebreak", IllegalMove, "leaves only 1"),
        (1, f"{DEFENCES}; {CALM}; draw D10", "attack A01", IllegalMove, "At level 1"),
        (3, ROLLED, "roll 8", AmbiguousMove, "double"),
        (3, ROLLED, "roll 7 1", UnreadableMove, "1 to 6"),
        (3, f"{ROLLED}; {ONE_FIRE}", "burn a1", IllegalMove, "no tower"),
        (3, f"{ROLLED}; {ONE_FIRE}", "burn f1", IllegalMove, "away from water"),
        (3, f"{ROLLED}; {ONE_FIRE}", "burn b1 c1", IllegalMove, "exactly 1"),
        (3, f"{ROLLED}; {CALM}", "attack A11", IllegalMove, "only worsens"),
        (3, f"{ROLLED}; {CALM}", "attack A07", IllegalMove, "neighbour"),
        (3, f"{ROLLED}; {CALM}", "attack A01 Bob", IllegalMove, "another player"),
        (3, f"{ROLLED}; {CALM}", "attack A03", IllegalMove, "Nobody holds"),
        (3, "draw D01", "draw", UnreadableMove, "printed id"),
        (3, ARMED, "done now", UnreadableMove, "Nothing may follow"),
        (3, f"{ROLLED}; {CALM}", "attack", UnreadableMove, "printed id"),
        (3, f"{ROLLED}; {CALM}", "attack D03", IllegalMove, "cannot attack"),
        (3, f"{DEFENCES}; buy village; done; draw D10; roll 2 4", "done", IllegalMove, "game is over"),
        (3, FINED, "sell a1", IllegalMove, "only parcels with no tower"),
        (3, FINED, "sell g7", IllegalMove, "only parcels with no tower"),
        (3, STILL_BURNING, "swap b1 g7", IllegalMove, "not moved while"),
        (3, STILL_BURNING, "arrange", IllegalMove, "not moved while"),
        (3, f"{STILL_BURNING}; buy parcel 14; done; draw D12; roll 2 4", "sell b1", IllegalMove, "no other is left"),
        (
            3,
            f"{DEFENCES}; buy parcel a1-b1; done; draw D10; {ONE_FIRE}; burn a1; done; draw D11; {CALM}",
            "buy tower",
            IllegalMove,
            "no tower and no fire",
        ),
        (3, BURNING, "defend b1", UnreadableMove, "printed id"),
        (3, BURNING, "defend D01 d1", IllegalMove, "only a square on fire"),
        (3, BURNING, "defend D03", IllegalMove, "never lent"),
        (3, BURNING, "defend D25 b1 c1", IllegalMove, "put out 1 square"),
        (
            3,
            f"{DEFENCES}; buy parcel a1-e3; done; draw D10; roll 2 4",
            "sell a1 a2",
            IllegalMove,
            "than the fine needs",
        ),
    ],
)
def test_a_refused_move_names_its_rule(level, before, move, refusal, rule):
    game = play(before, level)
    with pytest.raises(refusal, match=rule) as raised:
        play(move, game=game)
    assert raised.value.reason.text("fr") != str(raised.value)
    assert game.state == play(before, level).state


@pytest.mark.parametrize(
    "setup",
    [
        Setup(("Ana",)),
        Setup(("Ana", "Ana")),
        Setup(("Ana", "Bob"), level=4),
        Setup(("Ana", "Bob"), options={"defence-without-tower": "perhaps"}),
        Setup(("Ana", "Bob"), options={"towers": "no"}),
    ],
)
def test_a_forbidden_setup_is_refused(setup):
    with pytest.raises(IllegalMove):
        Playing.start(GAME.rules(content()), setup)


def test_the_referee_says_where_suggested_pieces_go():
    game = play(f"{DEFENCES}; buy parcel 8")
    assert game.said[-1].text("en") == "Lay 8 parcels on a1-c1, e1, f1, d2, c4, e4."


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("piece", list(messages.COUNTED))
def test_pieces_can_be_typed_as_the_referee_writes_them(piece, language):
    number = 1 if piece == "station" else 2
    written = messages.COUNTED[piece](n=number).text(language)
    assert notation.read_orders(written.split()) == {piece: notation.PieceOrder(number)}


@pytest.mark.parametrize(
    ("move", "offer"),
    [("achete tour", "« acheter » ?"), ("buy caserme", "« caserne » ?"), ("buy xyz", "parcelle, pare-feu, eau")],
)
def test_a_french_table_is_offered_french_words(move, offer):
    with pytest.raises(UnreadableMove) as raised:
        play(f"{DEFENCES}; {move}")
    assert offer in raised.value.reason.text("fr")


def test_zones_are_drawn_when_they_are_all_that_is_missing():
    def titles(rows):
        game = play(DEFENCES)
        now = game.state.with_player(ana(game)._replace(territory=Territory.drawn(rows)))
        return [in_language(block.title, "en") for block in view.standings(now) if isinstance(block, Drawing)]

    model = placement.MODEL.rows()
    assert titles(model) == titles([*model[:6], "......."]) == ["Ana"]
    assert titles(["PFFFFFF", *model[1:]]) == ["Ana", "Zones"]


def test_the_suggestion_mends_a_territory_that_lacks_only_its_zones():
    game = play(DEFENCES, level=2)
    muddled = ana(game)._replace(territory=placement.MODEL.swapping(squares.BY_NAME["d1"], squares.BY_NAME["a1"]))
    now = game.state.with_player(muddled)
    assert {option.key: option.move for option in view.prompt(now).options}["s"] == Move("arrange")


def told(game):
    return [in_language(words, "en") for words in game.said]


def test_the_referee_says_why_a_fire_is_not_fought_and_where_it_goes():
    game = play(f"{DEFENCES}; buy parcel a1-b1; done; draw D10; {ONE_FIRE}; burn a1")
    assert told(game)[1:4] == [
        "A DÉFENSE card needs a tower on the territory.",
        "What is not put out is lost: Ana gives back 1 parcel (a1).",
        "The fire spreads by contact to b1.",
    ]


@pytest.mark.parametrize(("roll", "why"), [("6 6", "A double: Ana will"), ("2 3", "This square lets Ana")])
def test_the_referee_says_why_a_player_rolls_again(roll, why):
    assert told(play(f"{DEFENCES}; done; draw D10; roll {roll}"))[1] == f"{why} roll again."


def test_a_game_of_three_goes_on_without_the_player_who_is_out():
    ruin = "buy village; done; draw D10; roll 2 4"
    game = play(f"{DEFENCES}; draw D11 D12 D13 D14 D15; {ruin}", players=("Ana", "Bob", "Cy"))
    assert (game.outcome(), waits_for(game)) == (None, ("Bob", Phase.BUY))
    outcome = play(ruin, game=game).outcome()
    assert (outcome.winners, outcome.eliminated, outcome.turns) == (("Cy",), ("Ana", "Bob"), 1)


@pytest.mark.parametrize(("seat", "crosses"), [(1, True), (2, False), (3, False), (4, True)])
def test_fire_crosses_the_road_from_either_neighbour_and_from_no_further(seat, crosses):
    deal = "; ".join(f"draw D{n}0 D{n}1 D{n}2 D{n}3 D{n}4" for n in (1, 2, 3, 4)) + "; draw A01 A07 D01 D02 D03"
    game = play(f"{deal}; buy parcel a1-c1; done; draw D04; {CALM}", players=tuple("ABCDE"))
    game = changed(game, seat, territory=Territory.drawn(["*......", *["......."] * 6]))
    if crosses:
        assert burning(play("attack A07; burn a1", game=game)) == ["a1"]
    else:
        with pytest.raises(IllegalMove, match="only from a neighbour"):
            play("attack A07", game=game)


@pytest.mark.parametrize(("level", "phase"), [(2, Phase.DRAW), (3, Phase.BUY)])
def test_a_complete_territory_leaves_only_cards_to_buy(level, phase):
    game = play("draw D01 D02 D25 D26 D27", level)
    game = changed(game, territory=placement.MODEL)
    assert waits_for(play("draw D03 D04 D05 D06 D28", game=game)) == ("Ana", phase)


def test_no_more_cards_are_bought_than_the_pile_holds():
    game = play(DEFENCES)
    game = changed(game, cash=20_000_000)
    assert waits_for(play("buy card 62", game=game)) == ("Ana", Phase.DRAW)
    with pytest.raises(IllegalMove, match="holds 62 cards"):
        play("buy card 63", game=game)


def formality(game):
    return GAME.rules(content()).formality(game.state)


def test_a_table_is_spared_an_empty_purchase_unless_moving_pieces_could_win():
    game = changed(play(DEFENCES, level=2), cash=0)
    assert formality(game) == Move("done")
    muddled = placement.MODEL.swapping(squares.BY_NAME["d1"], squares.BY_NAME["a1"])
    assert formality(changed(game, territory=muddled)) is None


def test_a_table_is_spared_a_resale_only_when_every_parcel_must_go():
    game = play(FINED)
    assert formality(game) is None
    assert formality(changed(game, territory=Territory.drawn(["F......", *["......."] * 6]))) == Move("sell")


def test_a_card_starts_a_fire_only_for_the_player_who_rolled():
    game = play(
        f"{ARMED}; draw D04 D05 D06 D07 D08; buy parcel 5; done; draw D10; {CALM}", players=("Ana", "Bob", "Cy")
    )
    game = changed(game, 2, territory=placement.MODEL)
    with pytest.raises(IllegalMove, match="who has just rolled"):
        play("attack A01 Cy", game=game)


def test_a_sheet_claims_no_arrival_while_a_building_burns():
    game = changed(play(DEFENCES), square=10, territory=placement.MODEL)
    assert game.sheet()["forms"]["Ana"]["arrived"]
    alight = placement.MODEL.adding("fire", placement.MODEL.village)
    assert "arrived" not in changed(game, territory=alight).sheet()["forms"]["Ana"]
