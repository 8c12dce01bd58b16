"""Levels, notes, categories and questions with no wrong choices, in each format."""

import json

import pytest

from pipeline.problems import InputError
from tests.questions.formats.reading import Reading

HEAD, ROW = "Question;Réponse;Faux 1;Faux 2;Faux 3", "Où ?;w;x;y;z"
RECORD = {"question": "Où ?", "answer": "w", "wrong": ["x", "y", "z"]}
RED = "AUTHOR: Club\nCONFIG:\n  max_score: 5\nWho wrote Emma?:\n- Jane Austen\n- Austen\n"


@pytest.mark.parametrize(
    ("levels", "meant", "warnings"),
    [
        ("Très facile|easy|Moyen|EXPERT|★★★★★|7/10|2 - facile", [1, 2, 3, 4, 5, 4, 2], []),
        ("2|CM2|0|", [2, None, None, None], ["unknown-level"]),
        ("2|9", [1, 5], ["levels-rescaled"]),
        ("2|300", [None, None], ["unknown-level"]),
    ],
)
def test_levels(levels, meant, warnings):
    reading = Reading(f"{HEAD};Niveau\n" + "".join(f"{ROW};{level}\n" for level in levels.split("|")))
    assert ([question.difficulty for question in reading.quiz.questions], reading.warnings) == (meant, warnings)


@pytest.mark.parametrize("totals", [";2;;;;7", "Total;;;;;7"])
def test_a_row_of_totals_does_not_change_the_scale_of_levels(totals):
    reading = Reading(f"{HEAD};Niveau\n{ROW};3\n{ROW};4\n{totals}\n")
    assert [question.difficulty for question in reading.quiz.questions] == [3, 4]


@pytest.mark.parametrize(
    "text",
    [
        f"{HEAD};Difficulté;Anecdote\n{ROW};4;Il y pleut.",
        json.dumps({"quizz": {"expert": [{**RECORD, "anecdote": "Il y <b>pleut</b>."}]}, "difficulté": "1 / 5"}),
        "1;fr;Où ?;w;x;y;z;Expert;Il y pleut.;https://example.org\n",
        "Où ?\na) w\nb) x\nc) y\nd) z\nRéponse : a\nExplication : Il y pleut.\nNiveau : difficile\n",
        "Niveau : 4\n\nOù ?\na) w\nb) x\nc) y\nd) z\nRéponse : a\n\n**Anecdote :** Il y pleut.\n",
        "## Où ?\n- [x] w\n- [ ] x\n- [ ] y\n- [ ] z\nNiveau : 4\n\nAnecdote : Il y **pleut**.\n",
        "// [tag:difficile]\nOù ? {=w#Bravo ! Il y pleut. ~x#Non ~y#Non ~z#Non}",
    ],
)
def test_a_level_and_a_note(text):
    (question,) = Reading(text).quiz.questions
    assert (question.text, question.difficulty, question.note) == ("Où ?", 4, "Il y pleut.")


@pytest.mark.parametrize(("note", "warnings"), [("mot " * 300, ["field-dropped"]), ("12", []), ("#REF!", [])])
def test_a_bad_note_costs_only_itself(note, warnings):
    reading = Reading(f"{HEAD};Note\n{ROW};{note}")
    assert ([question.note for question in reading.quiz.questions], reading.warnings) == ([""], warnings)


@pytest.mark.parametrize(("more", "cell", "theme"), [("", "", "Géo"), (";Thème", ";Villes", "Villes")])
def test_a_category_is_still_the_theme_where_there_is_no_other(more, cell, theme):
    (question,) = Reading(f"{HEAD};Category{more}\n{ROW};Géo{cell}").quiz.questions
    assert (question.theme, question.category) == (theme, "Géo")


@pytest.mark.parametrize(
    ("text", "accept"),
    [
        (RED + "Whose flag? https://example.org/a.png:\n- Peru\nWho wrote Emma?:\n- Austen\n", ("Austen",)),
        ("Who wrote Emma?: [Jane Austen, Austen]\n", ("Austen",)),
        ("Who wrote Emma? {=Jane Austen =Austen =%50%Jane}", ("Austen",)),
        ('[{"question": "Who wrote Emma?", "answers": ["Jane Austen"]}]', ()),
        ("Question,Answer\nWho wrote Emma?,Jane Austen\n", ()),
        ("Who wrote Emma?\tJane Austen\n", ()),
        ("Who wrote Emma?\nAnswer: Jane Austen\n", ()),
    ],
)
def test_no_wrong_choices(text, accept):
    (one,) = Reading(text, cash_only=True).quiz.questions
    assert (one.text, one.answer, one.accept, one.cash_only) == ("Who wrote Emma?", "Jane Austen", accept, True)


@pytest.mark.parametrize(("cell", "is_ticked"), [("Oui", True), ("o", True), ("✔", True), ("n", False), ("", False)])
def test_a_column_says_which_questions_are_cash_only(cell, is_ticked):
    (question,) = Reading(f"{HEAD};Cash seulement\n{ROW};{cell}").quiz.questions
    assert question.cash_only is is_ticked


def test_a_list_of_answers_needs_the_flag():
    with pytest.raises(InputError) as failure:
        Reading(RED)
    assert failure.value.problems[0].code == "no-wrong-choices"


@pytest.mark.parametrize(
    ("entry", "warning"),
    [("Which hit?:\n- Mambo #5\n", "comment-cuts-text"), ("How much?: [1,5]\n", "comma-cuts-text")],
)
def test_an_answer_that_yaml_cuts_in_a_list_of_answers_is_warned_of(entry, warning):
    assert Reading(RED + entry, cash_only=True).warnings == [warning]
