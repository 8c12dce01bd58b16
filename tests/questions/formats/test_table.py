import pytest

from pipeline.files.tables import to_xlsx
from pipeline.problems import InputError
from pipeline.questions.question import Credit
from tests.files.tables.workbooks import xlsx
from tests.questions.formats.reading import PARIS, Reading

Q = PARIS[0]
HEAD = "question;answer;wrong 1;wrong 2;wrong 3"
ROW = f"{Q};Paris;Lyon;Nice;Brest"


@pytest.mark.parametrize(
    "text",
    [
        f"{HEAD}\n{ROW}",
        f"Mon quiz\n\n{HEAD}\n;;;;\n{ROW}\n{HEAD}\n",
        f"MAUVAISE RÉPONSE 1\tÉnoncé\tMauvaise réponse 2\tBonne réponse\tFaux3\nLyon\t{Q}\tNice\tParis\tBrest",
        f"Question,A,B,C,D,Réponse\n{Q},Lyon,Paris,Nice,Brest,b",
        f"Question,Choix 1,Choix 2,Choix 3,Choix 4,N° de la bonne réponse\n{Q},Lyon,Nice,Paris,Brest,3",
        f"Question,Option A,Option B,Option C,Option D,Correct answer\n{Q},Lyon,Nice,Brest,Paris,PARIS",
        f"Question,Option A,Option B,Option C,Option D,Correct\n{Q},Lyon,Nice,Brest,Paris,D) Paris",
        f"Question #,Question text,R1,R2,R3,R4,Gagnante,Points\n1,{Q},Lyon,Paris,Nice,Brest,B,1",
        f"Question;Réponse;Proposition 2;Proposition 3;Proposition 4\n{ROW}",
        f"Question;Réponse;Mauvaises réponses;;\n{ROW}",
        f"question,correct_answer,incorrect_answers\n{Q},Paris,Lyon | Nice | Brest",
        f"Question;A;B;C;D\n{Q};Lyon;*Paris;Nice;Brest",
        f"correct;D;A;question;C;B\nA;Brest;Paris;{Q};Nice;Lyon",
        f"question;Choix 1;Choix 2;Choix 4;Choix 5;N° correct\n{Q};Lyon;Nice;Paris;Brest;4",
        f"{Q};Lyon;Nice;Paris;Brest;C",
        f"7;{Q};Paris;Lyon;Nice;Paris;Brest",
        "Question - max 120 characters;Answer 1 - max 75 characters;Answer 2;Answer 3;Answer 4;Time limit (sec);"
        f"Correct answer(s) - choose at least one\n{Q};Lyon;Paris;Nice;Brest;20;2\n;;;;;20;",
    ],
)
def test_layouts_give_the_same_question(text):
    reading = Reading(text)
    assert (reading.questions, reading.skipped, reading.warnings) == ([PARIS], [], [])


@pytest.mark.parametrize("text", [ROW, f"Pregunta;Correcta;Uno;Dos;Tres\n{ROW}", f"Question;A;B;C;D\n{ROW}"])
def test_taking_the_first_choice_for_the_answer_is_said(text):
    reading = Reading(text)
    assert (reading.questions, reading.warnings) == ([PARIS], ["answer-column-assumed"])


@pytest.mark.parametrize(("other", "answers"), [("1", ["4", "Paris"]), ("Paris", ["2", "Paris"])])
def test_a_number_that_is_also_a_choice_follows_the_other_rows(other, answers):
    reading = Reading(f"question;A;B;C;D;correct\nCombien ?;3;4;2;5;2\n{ROW};{other}")
    assert reading.answers == answers


def test_a_number_that_is_also_a_choice_is_not_guessed():
    reading = Reading("question;A;B;C;D;correct\nCombien ?;3;4;2;5;2")
    assert reading.skipped == [(2, "ambiguous-answer")]
    assert reading.quiz.skipped[0].position.column == 19


def test_each_unusable_row_has_its_reason():
    rows = [
        "a ?;Vrai;Faux;;;A",
        "b ?;w;x;y;z;1,3",
        "c ?;w;x;y;z;",
        "d ?;w;x;y;;A",
        "e ?;w;x;y;z;A;https://example.org/e.png",
    ]
    rows += [";w;x;y;z;A", "f ?;w;x;y;x;A", "g ?;w;x;y;z;Q", "h ?;#REF!;x;y;z;A", "i; j ?;w;x;y;z;A;;k", f"{ROW};A"]
    reading = Reading("\n".join(["question;A;B;C;D;correct;image", *rows]))
    reasons = "true-false several-answers no-answer too-few-choices needs-picture no-text repeated-choice no-answer"
    assert reading.skipped == list(enumerate([*reasons.split(), "bad-cell", "malformed"], 2))
    assert reading.questions == [PARIS]


def test_themes_credits_and_accepted_answers():
    reading = Reading(f"Thème;{HEAD};Accepter;Auteur;Licence\nVilles;{ROW};Paname | Lutèce;Club;CC0\n;Où ?;a;b;c;d")
    assert (reading.themes, reading.warnings) == (["Villes", "Villes"], ["theme-carried-down"])
    assert reading.quiz.questions[0].accept == ("Paname", "Lutèce")
    assert (reading.quiz.questions[0].credit, reading.quiz.credits) == ("Club, CC0", (Credit("", "Club", "CC0"),))


def test_sheets_name_the_themes_and_other_sheets_are_reported():
    rows = [HEAD.split(";"), ROW.split(";")]
    reading = Reading(to_xlsx({"Notice": [["À lire"]], "Villes": rows, "Pays": rows}))
    assert (reading.themes, reading.warnings) == (["Villes", "Pays"], ["sheet-ignored"])


def test_a_hidden_sheet_is_left_out_with_a_warning():
    def change(sheet):
        draft = sheet.parent.copy_worksheet(sheet)
        draft.sheet_state = "hidden"

    reading = Reading(xlsx([HEAD.split(";"), ROW.split(";")], change))
    assert (reading.questions, reading.warnings) == ([PARIS], ["sheet-ignored"])


def test_an_answer_among_its_wrong_choices_is_skipped():
    assert Reading(f"{HEAD}\nOù ?;w;x;w;z").skipped == [(2, "repeated-choice")]


def test_openquizzdb_rows_with_a_semicolon_in_a_text():
    rows = ["1;fr;Un caf&eacute; noir ; ou non ?;a;b;c;d;Expert;x;", "2;fr;Quoi ?;a;b;b2;c;d;Expert;x;"]
    rows += [f"{number};fr;{ROW};Débutant;x; y;" for number in (3, 4, 5)]
    reading = Reading("\n".join(rows))
    assert reading.questions[:2] == [("Un café noir ; ou non ?", "a", ("b", "c", "d")), PARIS]
    assert reading.skipped == [(2, "malformed")]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("question;answer\nOù ?;Ici", "unclear-columns"),
        ("nom;age;ville;x;y\nAna;3;Lyon;1;2", "unknown-quiz-format"),
        ("Une simple lettre.", "unknown-quiz-format"),
    ],
)
def test_what_is_no_table_of_questions_is_refused(text, code):
    with pytest.raises(InputError) as refusal:
        Reading(text)
    assert refusal.value.problems[0].code == code
