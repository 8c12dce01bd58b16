import json

import pytest

from pipeline.cli import run
from tests.keyboard import type_in
from tests.questions.small_decks import loaded, sheet


@pytest.fixture
def deck(tmp_path, monkeypatch, capsys):
    """Runs `deck` in an empty folder, and gives its status and output."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TABLEE_LANG", "en")

    def call(*arguments, typed="", terminal=False):
        type_in(monkeypatch, typed, person=terminal)
        return run(arguments, "deck"), capsys.readouterr().out

    return call


def test_import_counts_add_up_for_scripts_and_people(deck, tmp_path):
    sheet(tmp_path, [("T", 1), "T;Vrai ?;Oui;Non", ("T", 2)])
    status, output = deck("import", "quiz.csv", "--round", "qualifs", "--out", "a.yaml", "--json")
    result = json.loads(output)
    assert (status, result["read"], result["imported"], result["skipped"], len(result["cards"])) == (0, 3, 2, 1, 1)
    assert [(it["line"], it["column"], it["code"]) for it in result["problems"]] == [(3, 3, "skipped-true-false")]
    assert (
        "3 questions lues : 0 importée, 3 écartées." in deck("--lang", "fr", "import", "quiz.csv", "--out", "a.yaml")[1]
    )


def test_export_and_stats(deck, tmp_path):
    deck("import", str(sheet(tmp_path, [("Lacs", 1)])), "--round", "defi", "--out", "a.yaml")
    assert deck("export", "a.yaml", "--out", "a.xml") == (0, "a.xml: 1 question.\n")
    assert deck("export", "a.yaml", "--out", "a.doc")[0] == 2
    assert "Lacs" in deck("stats", "a.yaml")[1]
    assert json.loads(deck("stats", "a.yaml", "--json")[1])["spare"] == 1


def test_add_asks_for_a_question(deck, tmp_path):
    assert deck("add", "a.yaml", typed="defi\nLacs\n\nOù ?\na\nb\nc\nd\ne\n")[0] == 0
    question = {"theme": "Lacs", "text": "Où ?", "answer": "a", "wrong": ["b", "c", "d"], "accept": ["e"]}
    assert loaded(tmp_path / "a.yaml")["spare"] == [question]


def test_add_lets_a_person_mend_a_slip(deck, tmp_path):
    typed = "Où ?\na\nb\nA\nd\n\n" + "\n\n\nc\n\n\n"
    status, output = deck("add", "a.yaml", "--round", "qualifs", typed=typed, terminal=True)
    assert (status, "answer-among-wrong" in output) == (0, True)
    assert loaded(tmp_path / "a.yaml")["spare"][0]["wrong"] == ["b", "c", "d"]


def test_add_with_flags(deck, tmp_path):
    flags = ["add", "a.yaml", "--round", "defi", "--text", "Où ?", "--answer", "a", "--wrong", "b", "--wrong", "c"]
    assert (deck(*flags)[0], deck(*flags, "--wrong", "d")[0], list(tmp_path.iterdir())) == (2, 2, [])
    assert json.loads(deck(*flags, "--wrong", "d", "--theme", "T", "--json")[1])["spare"] == 1


def test_mending_a_slip_keeps_the_accepted_answers(deck, tmp_path):
    typed = "Où ?\na\nb\nA\nd\ne\nf\n\n" + "\n\n\nc\n\n\n-\n\n"
    status, output = deck("add", "a.yaml", "--round", "qualifs", typed=typed, terminal=True)
    assert (status, loaded(tmp_path / "a.yaml")["spare"][0]["accept"]) == (0, ["e"])
    assert "its card needs 1 more question." in output


def test_an_import_says_why_nothing_prints_and_sums_up_repeats(deck, tmp_path):
    sheet(tmp_path, [(f"T{number}", number) for number in range(9)])
    assert "a card needs 6 of one theme" in deck("import", "quiz.csv", "--round", "defi", "--out", "a.yaml")[1]
    output = deck("import", "quiz.csv", "--out", "a.yaml")[1]
    assert (output.count("[skipped-repeat]"), "6 more questions were already there" in output) == (3, True)
