"""Games of Une Journée bien remplie, through the pages' own forms."""

import random
import re

import pytest

from tests.web.night.table import started

NAMES = ("Zoé", "Ana")
pytestmark = pytest.mark.usefixtures("tablee")


def begun(**request):
    return started("journee", NAMES, **request)


def draws(night, who, card):
    night.tap(who, "draw")
    night.tap("host", "card", card)


def last_card(night):
    """What became of the television's big card, and its picture."""
    found = re.search(r'class="played (\w+)".*?art/(?:pictures/)?([\w-]+)\.svg', night.html("screen"), re.DOTALL)
    return found.groups()


def on_button(night, who, move):
    return re.search(rf"move-{move}\b.*?art/([\w/-]+)\.svg", night.html(who), re.DOTALL)[1]


def test_each_card_and_each_choice_is_a_picture():
    night = begun(draw=False, level=2)
    assert [night.moves(who) for who in ("host", *NAMES)] == [[], ["draw"], []]
    draws(night, "Zoé", "Avion")
    assert (last_card(night), night.moves("Zoé")) == (("drawn", "avion"), ["keep", "discard"])
    night.tap("Zoé", "discard")
    assert last_card(night) == ("discarded", "avion")
    assert (on_button(night, "Ana", "draw"), on_button(night, "Ana", "take")) == ("stages/1", "pictures/avion")
    night.tap("Ana", "take")
    assert last_card(night) == ("laid", "avion")
    assert "1 of 3 cards" in night.text("Ana")
    draws(night, "Zoé", "Joker")
    assert last_card(night) == ("joker", "joker")
    draws(night, "Ana", "Moto")
    assert last_card(night) == ("discarded", "moto")
    assert on_button(night, "Zoé", "steal") == "pictures/avion"
    night.tap("Zoé", "steal")
    assert last_card(night) == ("laid", "avion")


def test_the_host_answers_for_a_child_with_no_phone():
    night = begun(seed=1)
    night.tap("host", "release", name="Zoé")
    night.tap("host", "draw")
    assert night.room.session.history.moves == 1


@pytest.mark.parametrize(("level", "request_"), [(1, {"draw": False}), (2, {"seed": 2})], ids=["real", "drawn"])
def test_random_play_with_nobody_hosting_scores_the_same(tablee, level, request_):
    night, rng = begun(level=level, **request_), random.Random(level)
    night.tap("host", "arrange", hosting="nobody", timer="0")
    while not night.room.session.over:
        who = night.state.table.player.name
        assert night.send(who, rng.choice(night.forms(who)).fields).status_code == 204
    (sheet,) = night.room.session.sheets
    scored = tablee("referee", "score", sheet, "--json").json
    assert scored["winners"] == list(night.room.session.outcome().winners)
    shown = re.findall(r'<b class="points">(\d+)</b>', night.html("screen"))
    assert list(map(int, shown)) == [scored["scores"][name]["total"] for name in NAMES]
