"""Spreadsheets that are not one plain table."""

import pytest

from pipeline.files.tables import to_xlsx
from tests.questions.formats.reading import PARIS, Reading

Q = PARIS[0]
HEAD = "Question;Réponse;Faux 1;Faux 2;Faux 3"
ROW = f"{Q};Paris;Lyon;Nice;Brest"
ZOLA = ("Qui a écrit Nana ?", "Zola", ("Hugo", "Sand", "Verne"))
OTHER = "Qui a écrit Nana ?;Zola;Hugo;Sand;Verne"


@pytest.mark.parametrize(
    "text",
    [
        f"Question;Propositions;;;;Bonne réponse\n;A;B;C;D\n{Q};Lyon;Paris;Nice;Brest;B",
        f"Question;Mauvaises réponses;;;Réponse\n;1;2;3\n{Q};Lyon;Nice;Brest;Paris",
        f"Question;Réponse 1;Réponse 2;Réponse 3;Réponse 4 (la bonne)\n{Q};Lyon;Nice;Brest;Paris",
        f"Question;Faux;Faux;Vrai;Faux\n{Q};Lyon;Nice;Paris;Brest",
        f"Question;R1;Correct ?;R2;Correct ?;R3;Correct ?;R4;Correct ?\n{Q};Lyon;;Paris;x;Nice;non;Brest;0",
        f"Question;Proposition;Correct\n{Q};Lyon;non\n;Paris;oui\n;Nice;non\n;Brest;non",
        f"Question;Proposition;Correct\n;;non\n{Q};Lyon;non\n;Paris;oui\n;Nice;non\n;Brest;non",
        f"Question;Réponse;Juste\n{Q};Lyon;0\n{Q};Nice;0\n{Q};Brest;0\n{Q};Paris;1",
        f"question;option_0;option_1;option_2;option_3;correct\n{Q};Lyon;Paris;Nice;Brest;1",
        f"Question;Rép. 1;Rép. 2;Rép. 3;Rép. 4;Bonne rép.\n{Q};Lyon;Nice;Brest;Paris;Rép. 4",
        f"Question;A;B;C;D;Réponse\n{Q};Lyon;Nice;Brest;Paris;le Paris",
        f"question;choices;answer\n{Q};['Lyon', \"P\\u0061ris\", 'Nice', 'Brest'];B",
        f"Question;A;B;C;D\n{Q};Lyon;Paris ✓;Nice;Brest",
        f"Question;A;B;C;D\n{Q};Lyon;Nice;Paris (x);Brest",
        f"Question;A;B;C;D\n{Q};Lyon;Nice;Brest;**Paris**",
        f"| {HEAD.replace(';', ' | ')} |\n|---|---|:---:|---|---|\n| {ROW.replace(';', ' | ')} |",
    ],
)
def test_layouts_give_the_same_question(text):
    reading = Reading(text)
    assert (reading.questions, reading.skipped, reading.warnings) == ([PARIS], [], [])


@pytest.mark.parametrize(
    "text",
    [
        f"{HEAD}\n{ROW}\nQuestion;Faux 1;Faux 2;Faux 3;Réponse\nQui a écrit Nana ?;Hugo;Sand;Verne;Zola",
        f"{HEAD};;{HEAD}\n{ROW};;{OTHER}",
        f"{ROW}\n{HEAD}\n{OTHER}",
        f"Question;Choix;Correct\n{Q}\n;Lyon\n;Paris;X\n;Nice\n;Brest\n{ZOLA[0]}\n;Zola;X\n;Hugo\n;Sand\n;Verne",
    ],
)
def test_each_table_of_a_sheet_is_read_by_its_own_headings(text):
    reading = Reading(text)
    assert (reading.questions, reading.skipped) == ([PARIS, ZOLA], [])


def test_a_question_is_not_taken_for_headings():
    reading = Reading(f"{HEAD}\nQue pose-t-on ?;Question;Réponse;Choix;Solution\n{ROW}")
    assert reading.answers == ["Question", "Paris"]


def test_a_table_with_no_wrong_choices_is_skipped_row_by_row():
    reading = Reading(f"{HEAD}\n{ROW}\nQuestion;Réponse;Points;Notes\nOù donc ?;Ici;1")
    assert (reading.questions, reading.skipped) == ([PARIS], [(4, "too-few-choices")])


@pytest.mark.parametrize(
    "text", [f"{HEAD}\nVilles\n{ROW}\nLivres :\n{OTHER}", f"Villes\n{HEAD}\n{ROW}\n\nLivres\n{HEAD}\n{OTHER}"]
)
def test_titles_between_questions_are_their_themes(text):
    reading = Reading(text)
    assert (reading.themes, reading.skipped, reading.warnings) == (["Villes", "Livres"], [], ["theme-from-title"])


def test_an_unfinished_question_is_no_title():
    reading = Reading(f"{HEAD}\n{ROW}\nCapitale du Pérou\n{OTHER}")
    assert (reading.themes, reading.skipped) == (["", ""], [(3, "no-answer")])


@pytest.mark.parametrize(
    "text",
    [
        f"Question;A;B;C;D;Correct\n{Q};A. Lyon;B. Paris;C. Nice;D. Brest;B. Paris",
        f'Question;Propositions;Réponse\n{Q};"a) Lyon\nb) Paris\nc) Nice\nd) Brest";b',
        f"Question;Propositions;Réponse\n{Q};a) Lyon b) Paris c) Nice d) Brest;Paris",
        f"{HEAD}\n{Q};2) Paris;1) Lyon;3) Nice;4) Brest",
    ],
)
def test_choices_lose_their_letters(text):
    reading = Reading(text)
    assert (reading.questions, reading.warnings) == ([PARIS], ["labels-removed"])


@pytest.mark.parametrize(
    "choices", ["A. Dumas;B. Vian;E. Zola;G. Sand", "1.5;2.5;3.5;4.5", "*;+;/;-", "5*;4*;3*;2*", "A-1;B-2;C-3;D-4"]
)
def test_choices_that_only_look_marked_are_kept(choices):
    answer, *wrong = choices.split(";")
    assert Reading(f"Question;A;B;C;D\nQui ?;{choices}").questions == [("Qui ?", answer, tuple(wrong))]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (f"{HEAD}\nOù ?;Ici;Là;Loin;-\n{ROW}", "too-few-choices"),
        (f"Question;A;B;C;D\nOù ?;w;x;y;z\n{Q};Lyon;*Paris;Nice;Brest", "no-answer"),
        (f"{HEAD};Notes\nEn France; où donc ?;Ici;Là;Loin;Près;\n{ROW}", "malformed"),
        (f'{HEAD}\n"Où ?;w;x;y;z\nQuel écran ?;27";24;21;15;13\n{ROW}', "malformed"),
    ],
)
def test_a_slip_is_not_read_as_a_question(text, reason):
    reading = Reading(text)
    assert (reading.questions, reading.skipped) == ([PARIS], [(2, reason)])


def test_a_sheet_that_was_never_named_gives_no_theme():
    rows = [HEAD.split(";"), ROW.split(";")]
    assert Reading(to_xlsx({"Villes": rows, "Feuil2": rows})).themes == ["Villes", ""]


def test_why_a_sheet_is_not_read():
    reading = Reading(to_xlsx({"A": [HEAD.split(";"), ROW.split(";")], "B": [["Question", "Réponse"], ["Où ?", "Là"]]}))
    assert "“B” is not read: no heading names the wrong choices" in reading.problems[0].as_json("en")["message"]
