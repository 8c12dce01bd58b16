"""Games of Le 18, through the pages' own forms."""

import random
import re
from collections import Counter

import pytest

from pipeline.games.le18 import placement, squares
from pipeline.games.le18.state import Phase, Step
from pipeline.games.le18.territory import FIRE
from tests.web.night.table import Table, as_read, forms_of, started

NAMES = ("Zoé", "Ana", "Bob")
CARD_ID = re.compile(r"\b[AD]\d\d\b")
pytestmark = pytest.mark.usefixtures("tablee")


def begun(level=2, names=NAMES, **request):
    return started("le18", names, level=level, **(request or {"seed": 1}))


def real(*hands):
    """A game with real cards and dice, at Zoé's first purchases."""
    night = begun(draw=False)
    for hand in hands or ("D01 D02 D03 D04 D05", "D06 D07 D08 D09 D10", "D11 D12 D13 D14 D15"):
        tick(night, "host", "draw", *hand.split())
    return night


def tick(night, who, move, *values):
    form = night.form(who, move)
    boxes = [next(box for box in form.boxes if box[1] == value) for value in values]
    night.tap(who, move, **dict(boxes))


def roll(night, who, one, other):
    night.tap(who, "roll", **{"pick-die-1": one, "pick-die-2": other})


def boxes_by_piece(night, who):
    forms = [form for form in night.forms(who) if form.move == "buy" and form.boxes]
    return {form.classes.split("lays-")[1]: (form.most, [value for _, value in form.boxes]) for form in forms}


def at_an_attack():
    """Zoé has planted and rolled, and both the others hold a card that lights a fire."""
    deck = Table("le18", seed=1).room.live_games.rules.deck
    lighters = [card.id for card in deck if card.effect == "light"]
    night = real("D01 D02 D03 D04 D05", f"D06 D07 D08 D09 {lighters[0]}", f"D11 D12 D13 D14 {lighters[1]}")
    tick(night, "Zoé", "buy", "a1", "b1", "c1", "d1", "e1", "f1", "g1")
    night.tap("Zoé", "done")
    tick(night, "host", "draw", "D20")
    roll(night, "host", 1, 2)
    return night


def test_pieces_go_on_the_squares_that_were_tapped_and_on_the_players_form():
    night = real()
    assert boxes_by_piece(night, "Zoé")["parcel"] == (25, list(squares.BY_NAME))
    assert "tower" not in boxes_by_piece(night, "Zoé")
    tick(night, "Zoé", "buy", "g7", "c2")
    assert squares.names(night.state.player.territory.parcel) == ["c2", "g7"]
    assert boxes_by_piece(night, "Zoé")["tower"] == (2, ["c2", "g7"])
    assert "Bought: 2 parcels (20,000 F)" in night.text("Zoé")
    assert (night.moves("Ana"), night.moves("host")) == ([], [])


def test_burning_parcels_are_offered_for_resale_only_when_no_other_is_left():
    night = real()
    row = sum(squares.ROWS[0])
    land = placement.MODEL.without(~row).adding(FIRE, squares.BY_NAME["a1"] | squares.BY_NAME["b1"])
    poor = night.state.with_player(night.state.player._replace(territory=land, cash=0))
    for fine, offered in ((40_000, "c1 e1 f1 g1"), (50_000, "a1 b1 c1 e1 f1 g1")):
        ask = night.room.stage.asks(poor.interrupted(Step(Phase.FINE, 0, fine)))["Zoé"]
        assert ask.options[0].squares == offered.split()


def test_the_turn_goes_on_only_when_all_who_can_attack_have_passed():
    night = at_an_attack()
    assert [night.moves(name) for name in NAMES] == [[], ["done", "attack"], ["done", "attack"]]
    seen = [night.html(who) for who in ("screen", "Zoé")]
    passing = night.form("Bob", "done").fields
    assert [night.send("Bob", passing).status_code for _ in range(2)] == [204, 409]
    assert [night.html(who) for who in ("screen", "Zoé")] == seen
    night.tap("Ana", "done")
    assert (night.state.step.phase, night.state.player.name) == (Phase.BUY, "Ana")


def test_whoever_passed_is_asked_again_after_an_attack():
    night = at_an_attack()
    night.tap("Ana", "done")
    night.tap("Bob", "attack", "Zoé")
    night.tap("Zoé", "burn", "Suggested")
    assert night.moves("Ana") == ["done", "attack"]
    assert "Last card played" in night.text("screen")


def test_the_timer_passes_for_those_who_say_nothing():
    night = at_an_attack()
    night.tap("host", "arrange", hosting="me", timer="15")
    night.wait(16)
    assert (night.state.step.phase, night.state.player.name) == (Phase.BUY, "Ana")


@pytest.mark.parametrize("hosting", ["nobody", "me:Bob"])
def test_a_real_card_is_told_by_whoever_drew_it_unless_a_host_who_does_not_play_is_there(hosting):
    night = begun(draw=False)
    assert [night.moves(who) for who in ("host", *NAMES)] == [["draw"], [], [], []]
    night.tap("host", "arrange", hosting=hosting, timer="0")
    assert [night.moves(who) for who in NAMES] == [["draw"], [], []]
    assert hosting == "nobody" or not night.moves("host")
    tick(night, "Zoé", "draw", "D01", "D02", "D03", "D04", "D05")
    form = night.form("Ana", "draw")
    assert len(form.boxes) == len(night.state.equipment.deck)
    refusal = night.send("Ana", form.fields | {"pick-D01": "D01"})
    assert (refusal.status_code, refusal.text) == (409, "That card is not in the pile. Check the id printed on it.")


def test_the_host_has_a_hand_only_while_answering_for_its_owner():
    night = real()
    assert not CARD_ID.search(night.html("host"))
    night.tap("host", "release", name="Zoé")
    night.tap("host", "release", name="Ana")
    assert set(CARD_ID.findall(night.html("host"))) == {"D01", "D02", "D03", "D04", "D05"}


def random_reply(form, rng):
    """Any boxes that the page lets one tick."""
    if form.move == "defend" and form.boxes:
        cards = [box for box in form.boxes if CARD_ID.fullmatch(box[1])]
        return dict([rng.choice(form.boxes), rng.choice(cards)])
    count = rng.randint(1, form.most) if form.move == "buy" and form.boxes else form.most
    return dict(rng.sample(form.boxes, count))


def draws_of(history):
    drawn = Counter()
    while history.entry:
        if history.entry.move.name == "draw":
            drawn.update(history.entry.move.arguments)
        history = history.before
    return drawn


def assert_no_hand_is_told(night, pages):
    """A card that has been played is no secret, even if it has been drawn again. Nor is its title."""
    deck, drawn = night.state.equipment.deck, draws_of(night.room.session.history)
    holders = {card.id: player.name for player in night.state.players for card in player.hand}
    for who, html in pages.items():
        secrets = [card for card, holder in holders.items() if holder != who and drawn[card] == 1]
        known_titles = {deck[card].title for card in drawn if card not in secrets}
        text = as_read(html)
        for card in map(deck.get, secrets):
            assert card.id not in CARD_ID.findall(text), (who, card)
            assert as_read(card.lesson) not in text, (who, card)
            if card.title not in known_titles:
                assert f">{as_read(card.title)}<" not in text, (who, card)
                assert f"vignettes/{card.art}." not in text, (who, card)


@pytest.mark.parametrize(("level", "seats", "seed"), [(1, 2, 4), (2, 3, 2), (3, 2, 3)])
def test_random_play_with_nobody_hosting_tells_no_hand_and_scores_the_same(tablee, level, seats, seed):
    names = NAMES[:seats]
    night, rng = begun(level, names, seed=seed), random.Random(seed)
    night.tap("host", "arrange", hosting="nobody", timer="0")
    while not night.room.session.over:
        pages = {who: night.html(who) for who in ("screen", "host", *names)}
        assert_no_hand_is_told(night, pages)
        offered = [(who, form) for who in night.room.waiting_for for form in forms_of(pages[who])]
        # Without the suggestions, a game would last for hours.
        advised = [each for each in offered if "Suggested" in each[1].label] or [
            each for each in offered if each[1].move == "done"
        ]
        who, form = rng.choice(advised if advised and rng.random() < 0.65 else offered)
        reply = night.send(who, form.fields | random_reply(form, rng))
        assert reply.status_code == 204, reply.text
    (sheet,) = night.room.session.sheets
    scored = tablee("referee", "score", sheet, "--json").json
    assert scored["winners"] == list(night.room.session.outcome().winners)
    for player in night.state.players:
        assert scored["scores"][player.name]["cash"] == player.cash
    assert f"{scored['winners'][0]} wins" in night.text("screen")
