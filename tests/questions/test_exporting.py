import re
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from pipeline.files.tables import read_tables
from pipeline.project.editing.authoring import deck_stats, export_questions, import_questions
from pipeline.questions.exporting import WRITERS
from pipeline.questions.formats.raw import QuestionFile
from pipeline.questions.formats.read import parse_questions
from pipeline.questions.question import Question
from tests.questions.small_decks import HEAD, all_questions, codes, loaded, sheet

PIECES = [
    *"=+-@'\"\\{}~#:;,|%[]<>&/*é",
    " a",
    "  b",
    "\xa0c",
    "<b>x</b>",
    "&amp;",
    "Ã©",
    "007",
    "No",
    "#N/A",
    "%50%",
    "[html]",
    "->",
    "::",
]
texts = st.lists(st.sampled_from(PIECES), min_size=1, max_size=3).map(lambda parts: "".join(parts).strip())
choices = st.lists(texts, min_size=4, max_size=6, unique_by=lambda text: "".join(text.casefold().split()))


@st.composite
def decks(draw):
    def question():
        answer, *others = draw(choices)
        return {"text": draw(texts), "answer": answer, "wrong": others[:3]} | (
            {"accept": others[3:]} if others[3:] else {}
        )

    def maybe(*keys):
        return {key: ["same-fact"] if key == "ignore" else draw(texts) for key in keys if draw(st.booleans())}

    round_, size = draw(st.sampled_from([("qualifs", 2), ("defi", 6)]))
    cards = [
        {"id": name, **maybe("credit", "ignore"), "questions": [question() for _ in range(size)]}
        | ({"theme": draw(texts)} if size > 2 else {})
        for name in draw(st.lists(st.sampled_from(["D001", "007", "=x", "spare"]), max_size=2, unique=True))
    ]
    spare = [maybe("theme", "credit", "ignore") | question() for _ in range(draw(st.integers(1, 3)))]
    credits = [{"source": draw(texts)} | maybe("author", "licence", "url")]
    return {"format": 1, "game": "place", "round": round_, "cards": cards, "spare": spare, "credits": credits}


def through(suffix, deck):
    with tempfile.TemporaryDirectory() as name:
        before, file, after = Path(name, "a.yaml"), Path(name, f"a.{suffix}"), Path(name, "b.yaml")
        before.write_text(yaml.safe_dump(deck))
        assert export_questions(before, out=file).valid
        assert import_questions(file, out=after, round=deck["round"]).valid
        return loaded(after)


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
@settings(max_examples=15, phases=[Phase.generate])
@given(deck=decks())
def test_a_deck_comes_back_the_same_from_a_spreadsheet(suffix, deck):
    assert through(suffix, deck) == deck


@pytest.mark.parametrize("kind", ["gift", "moodle"])
@given(rows=st.lists(st.tuples(texts, choices, texts, texts), min_size=1, max_size=4))
def test_questions_come_back_the_same_from_moodle(kind, rows):
    sent = [
        Question(text, options[0], tuple(options[1:4]), theme=theme, card="D1", credit=credit)
        for text, options, theme, credit in rows
        # These formats cannot say that a text which looks wrongly decoded, or a theme in HTML, is meant.
        if "Ã" not in f"{text}{options}{theme}{credit}" and not re.search("<b>|&amp;", theme + credit)
    ]
    if sent:
        back = parse_questions(WRITERS[kind](QuestionFile(tuple(sent))), "", []).questions
        assert [replace(it, card="D1") for it in back] == sent


@pytest.fixture
def deck(tmp_path):
    rows = [*(("Lacs", n) for n in range(7)), "Mers;=1+1;-2;+3;@4;cinq"]
    import_questions(sheet(tmp_path, rows), out=tmp_path / "deck.yaml", round="defi")
    return tmp_path / "deck.yaml"


def test_a_formula_stays_text_and_a_file_is_not_replaced_unasked(deck, tmp_path):
    out = tmp_path / "out.csv"
    export_questions(deck, out=out)
    assert "'=1+1;'-2;'+3;'@4" in out.read_text(encoding="utf-8")
    assert codes(export_questions(deck, out=out, format="gift")) == ["file-exists"]
    assert export_questions(deck, out=out, format="xlsx", force=True).questions == 8
    assert read_tables(out)[0].rows[-1].texts[2:4] == ("=1+1", "-2")


def test_rows_added_to_an_exported_sheet_are_dealt_with_its_spare(deck, tmp_path):
    export_questions(deck, out=(out := tmp_path / "out.csv"))
    out.write_bytes(out.read_bytes() + "".join(f";Lacs;<b>Autre</b> {n} ?;a;b;c;d\r\n" for n in range(5)).encode())
    import_questions(out, out=tmp_path / "new.yaml", round="defi")
    old, new = loaded(tmp_path / "new.yaml")["cards"]
    assert old == loaded(deck)["cards"][0]
    assert [question["text"] for question in new["questions"][:2]] == ["Question 6 ?", "Autre 0 ?"]


def test_cards_of_another_round_are_dealt_again_and_taken_ids_renewed(deck, tmp_path):
    export_questions(deck, out=(out := tmp_path / "out.xlsx"))
    assert codes(import_questions(out, out=tmp_path / "q.yaml", round="qualifs")) == ["card-dealt-again"]
    assert len(all_questions(loaded(tmp_path / "q.yaml"))) == 8
    deck.write_text(deck.read_text(encoding="utf-8").replace("Question", "Énigme"), encoding="utf-8")
    assert "card-renumbered" in codes(import_questions(out, out=deck))


def test_what_a_format_cannot_hold_is_said(tmp_path):
    (deck := tmp_path / "a.yaml").write_text(
        HEAD + "cards: []\nspare: [{text: Q, answer: a, wrong: [b, c, d], accept: [e]}]"
    )
    assert codes(export_questions(deck, out=tmp_path / "a.gift")) == ["accept-not-exported"]


def test_stats(deck):
    figures = deck_stats(deck).as_json()
    assert figures["rounds"]["defi"] == {"cards": 1, "full_box": 90, "missing": 89, "questions": 6}
    assert figures["themes"] == {
        "Lacs": {"cards": 1, "questions": 6, "spare": 1},
        "Mers": {"cards": 0, "questions": 0, "spare": 1},
    }
    assert figures["lengths"]["text"] == {"shortest": 4, "median": 12, "longest": 12}
    assert (sum(figures["positions"]["four"].values()), figures["answer_is_longest"]) == (6, 7)


def test_a_deck_with_errors_is_neither_counted_nor_exported(tmp_path):
    (deck := tmp_path / "a.yaml").write_text(HEAD + "cards: []\nspare: [{text: Q}]")
    assert (deck_stats(deck).status, export_questions(deck, out=tmp_path / "a.csv").status) == (1, 1)
    assert not (tmp_path / "a.csv").exists()
