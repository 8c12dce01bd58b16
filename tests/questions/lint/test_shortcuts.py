"""The checks look at only a few candidates, and must lose nothing by it."""

import pytest

from pipeline.files.node import Node
from pipeline.questions.lint import repeats
from pipeline.questions.lint.close_choices import judged_right, suspects
from pipeline.questions.lint.facts import same_fact
from pipeline.questions.lint.wording import wordings_of
from pipeline.questions.question import ListPlaces, Question
from tests.decks import own_questions, question, real_questions


def wordings(questions):
    read = [
        Question(
            one["text"],
            one["answer"],
            tuple(one["wrong"]),
            tuple(one.get("accept", ())),
            node=Node.of(one, ListPlaces(), at),
        )
        for at, one in enumerate(questions)
    ]
    return wordings_of(read, [()] * len(read))


def judged_and_lost(questions):
    right = [(one, at) for one in wordings(questions) for at in range(3) if judged_right(one.question, at)]
    return len(right), [(one.question.answer, one.question.wrong[at]) for one, at in right if at not in suspects(one)]


def test_the_filter_loses_no_real_choice(shared):
    judged, lost = judged_and_lost([*real_questions(shared), *own_questions()])
    assert judged > 0
    assert lost == []


@pytest.mark.parametrize(
    ("answer", "choice"),
    [
        ("Le Rhône", "Rhone"),
        ("Le cheval", "Les chevaux"),
        ("La pharmacie", "Farmassie"),
        ("Le dromadaire", "Dromadiare"),
        ("Victor Hugo", "Hugot"),
        ("Victor Hugo", "V. Hugo"),
        ("Le mont Blanc", "Blanc"),
        ("Saint-Malo", "St Malo"),
        ("Louis XIV", "Louis 14"),
        ("François Ier", "François premier"),
        ("80", "Quatre-vingts"),
        ("2 km", "2 000 m"),
        ("2 millions", "2 000 000"),
        ("1/4", "Un quart"),
        ("3,5", "3,50"),
        ("14 juillet 1789", "14/07/1789"),
        ("Laurel et Hardy", "Hardy et Laurel"),
    ],
)
def test_the_filter_loses_no_kind_of_variant(answer, choice):
    assert judged_and_lost([question(0, answer=answer, wrong=[choice, "Ceci", "Cela"])]) == (1, [])


def test_thousands_with_one_answer_are_not_compared_pair_by_pair(monkeypatch):
    compared = []
    monkeypatch.setattr(repeats, "same_fact", lambda *pair: compared.append(pair) or same_fact(*pair))
    questions = [question(0, text=f"Quel pays a gagné le tournoi numéro {n} ?", answer="France") for n in range(3000)]
    questions.append(questions[5] | {"text": "Quel pays a donc gagné le tournoi numéro 5 ?"})
    found = list(repeats.check(wordings(questions)))
    assert [(problem.code, problem.position.line) for problem in found] == [("similar-question", 3000)]
    assert len(compared) <= 3 * len(questions)
