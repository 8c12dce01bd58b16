"""The quick yes or no, by which a card knows which accepted answers to print."""

import pytest

from pipeline.referee.judge import Verdict, is_right, judge
from tests.decks import own_questions


@pytest.mark.parametrize(
    ("written", "answer", "expected"),
    [
        ("Hugo", "Victor Hugo", True),
        ("Docteur Watson", "Watson", True),
        ("Ouolof", "Le wolof", True),
        ("MLK", "Martin Luther King", True),
        ("Victor", "Victor Hugo", False),
        ("Lutèce", "Paris", False),
        ("7", "007", False),
        ("", "Paris", False),
    ],
)
def test_only_what_needs_no_person_is_right(written, answer, expected):
    assert is_right(written, answer) is expected


def test_it_agrees_with_the_judge_on_the_accepted_answers_of_the_box():
    for one in own_questions():
        card = {"answer": one["answer"], "wrong": one["wrong"], "question": one["text"]}
        for written in one.get("accept", ()):
            assert is_right(written, **card) is (judge(written, **card).verdict is Verdict.RIGHT), written


def test_what_could_as_well_be_a_wrong_choice_is_not_right():
    assert is_right("Curie", "Marie Curie", wrong=["Louis Pasteur"])
    assert not is_right("Curie", "Marie Curie", wrong=["Pierre Curie"])
