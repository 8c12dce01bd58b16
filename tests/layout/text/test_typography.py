from itertools import product

import pytest

from pipeline.layout.text.typography import ICON, SIMPLE_WORDS, raised_parts, tidied, typeset, with_icons_held


def raised(text):
    return [text[start:end] for start, end in raised_parts(text, frozenset(), ordinals=True)]


@pytest.mark.parametrize(
    ("text", "endings"),
    [
        ("au XIXe siècle", ["e"]),
        ("le 1er, la 1re, les 1ers, la 1ère", ["er", "re", "ers", "ère"]),
        ("la 2nde et le 20ème.", ["nde", "ème"]),
        ("François Ier", ["er"]),
        ("(XVe-XVIe)", ["e", "e"]),
        ("Ve et Xe siècles, la Ire République, sous la Ve", ["e", "e", "re", "e"]),
        ("le 10 000e, au 1/10e", ["e", "e"]),
    ],
)
def test_the_ending_of_an_ordinal_is_raised(text, endings):
    assert raised(text) == endings


@pytest.mark.parametrize(
    "text",
    [
        "Le Ce De Me Vie Ver Les",
        "Xe est un gaz",
        "Ire",
        "Je Ve Sa",
        "2e5 3e-4",
        "2,5e",
        "A2e #12e",
        "a.fr/2e",
        "2e^x",
        "2e = y",
        "22nd",
        "1e",
    ],
)
def test_what_only_looks_like_an_ordinal_is_left(text):
    assert raised(text) == []


def test_simple_words_are_those_that_typography_leaves_alone():
    parts = ["a", "é", "I", "V", "X", "e", "er", "re", "ème", "1", "000", "km", " ", "-", "'", "²", "\u00ad"]
    simple = [text for text in map("".join, product([*parts, ""], repeat=4)) if SIMPLE_WORDS.fullmatch(text)]
    assert {"a 1", "Va é", "a-é"} <= set(simple)
    assert [text for text in simple if raised(text) or typeset(tidied(text).strip()) != text] == []


@pytest.mark.parametrize("held", ["gagnez 2~@ et 3~@~.", "@~2 @~+3 ou @ seul", "2~@ 3~@", "(~@~)"])
def test_an_icon_holds_to_its_own_number_and_punctuation(held):
    held = held.replace("@", ICON)
    assert with_icons_held(held.replace("~", " ")) == held.replace("~", "\u00a0")
