"""Where a reader chooses between two readings, or drops something, it has evidence or says so."""

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from pipeline.files import limits
from pipeline.questions.admission import broken_rules
from pipeline.questions.question import Question
from tests.files.tables.workbooks import xlsx
from tests.questions.formats import samples
from tests.questions.formats.reading import Reading


@pytest.mark.parametrize(
    ("heading", "keys", "count_from", "answers", "warnings"),
    [
        ("correct", "12", None, "wx", ["answers-counted-from-one"]),
        ("correct", "12", 0, "xy", []),
        ("correct", "03", None, "wz", ["answers-counted-from-zero"]),
        ("correct", "14", None, "wz", []),
        ("index de la réponse", "14", None, "wz", []),
        ("correct", "0014", None, "wwx", ["answers-counted-both-ways"]),
    ],
)
def test_where_the_count_starts(heading, keys, count_from, answers, warnings):
    reading = Reading(
        f"question;A;B;C;D;{heading}\n" + "".join(f"Où ?;w;x;y;z;{key}\n" for key in keys), None, count_from
    )
    assert ("".join(reading.answers), reading.warnings) == (answers, warnings)


@pytest.mark.parametrize(
    ("text", "unused"),
    [
        ("N°;Question;Réponse;Faux;Vide;Source;Validé\n1;Où ?;w;x|y|z;;Atlas;oui", ["Source", "Validé"]),
        ("Catégorie;Thème;Question;A;B;C;D;Correct;Solution\nc;t;Où ?;w;x;y;z;A;Voir", ["Solution"]),
        ("1;Où est la mer ?;w;x;y;z;A;facile", ["[H]"]),
        (samples.GIFT, ["#feedback"]),
        (samples.MOODLE, ["feedback"]),
        (samples.AIKEN + "Hint: Seine\n" + samples.AIKEN, ["Hint"]),
    ],
)
def test_what_is_left_out_is_named(text, unused):
    reading = Reading(text)
    assert (reading.unused, reading.skipped) == (unused, [])
    assert [problem.code for problem in reading.problems].count("unused-column") == bool(unused)


@pytest.mark.parametrize(
    ("choice", "answer", "warnings"),
    [
        ("Symphonie #5", "Symphonie #5", ["syntax-mended"]),
        ("#FF0000#Bravo", "#FF0000", ["syntax-mended"]),
        ("C# et Java", "C", ["choice-cut"]),
        ("La touche # du clavier", "La touche", ["choice-cut"]),
        ("Paris # Bravo", "Paris", []),
    ],
)
def test_a_sharp_in_gift(choice, answer, warnings):
    reading = Reading(f"Quoi ? {{={choice} ~x ~y ~z}}")
    assert (reading.answers, reading.warnings) == ([answer], warnings)


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("M<sup>me</sup> de H<sub>2</sub>O", "Mme de H₂O"),
        ("10<sup>-3</sup> ou 2<sup>a</sup>", "10⁻³ ou 2^a"),
        ('e<span style\\="vertical-align\\: super">2</span>', "e²"),
        ('Qui ?<ol type\\="a"><li>un<li>deux</ol><ul><li>trois</li></ul>', "Qui ? a. un b. deux – trois"),
    ],
)
def test_html_that_carries_meaning(html, text):
    assert Reading(f"[html]{html} {{=w ~x ~y ~z}}").questions[0][0] == text


def test_struck_hidden_and_underlined_rows():
    def change(sheet):
        sheet["A2"].font = Font(strike=True)
        sheet["B3"] = CellRichText(TextBlock(InlineFont(strike=True), "Lyon"), " Paris")
        sheet["A4"] = CellRichText("Où ", TextBlock(InlineFont(u="single"), "pas"), " ?")
        sheet.row_dimensions[5].hidden = True

    reading = Reading(xlsx([["Question", "Réponse", "Faux"], *[["Où ?", "w", "x|y|z"]] * 4], change))
    assert [(skip.position.line, skip.code) for skip in reading.quiz.skipped] == [
        (2, "skipped-struck-out"),
        (3, "skipped-struck-out"),
    ]
    assert sorted(reading.warnings) == ["formatting-removed", "hidden-rows-read"]
    assert [type(text) for text, *_ in reading.questions] == [str, str]


def test_a_huge_cell_loses_only_its_question():
    reading = Reading(f"question;answer;wrong\n{'x' * 30_000};w;x|y|z\nOù ?;w;x|y|z")
    assert (reading.answers, reading.skipped) == (["w"], [(2, "too-long")])


def test_every_question_is_checked_however_many_are_at_fault(monkeypatch):
    monkeypatch.setattr(limits, "SCHEMA_PROBLEMS", 5)
    good, bad = Question("Où ?", "a", ("b", "c", "d")), Question("Où ?", "a", ("A", "c", "d"))
    assert list(broken_rules([good, *[bad] * 20, good]).keys() ^ range(1, 21)) == []
