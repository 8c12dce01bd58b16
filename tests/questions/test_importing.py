import json

import pytest

from pipeline.problems import UsageError
from pipeline.project.editing.authoring import import_questions
from pipeline.project.fitting.validation import validate
from pipeline.questions.formats.read import read_questions
from tests.questions.formats.samples import JSON
from tests.questions.small_decks import HEAD, all_questions, codes, loaded, sheet


def numbers(questions):
    return [int(question["text"].split()[1]) for question in questions]


def test_questions_are_dealt_by_theme_and_the_rest_waits(deck, tmp_path):
    report = import_questions(sheet(tmp_path, [("AB"[n % 3 == 0], n) for n in range(11)]), out=deck, round="Défi")
    (card,) = loaded(deck)["cards"]
    assert (card["theme"], numbers(card["questions"])) == ("A", [1, 2, 4, 5, 7, 8])
    assert numbers(loaded(deck)["spare"]) == [0, 3, 6, 9, 10]
    assert (report.read, report.imported, report.skipped, report.spare) == (11, 11, 0, 5)
    assert validate(deck, "place").valid


def test_a_second_import_fills_from_spare_and_skips_repeats(deck, tmp_path):
    import_questions(sheet(tmp_path, [("Été", n) for n in range(10)]), out=deck, round="defi")
    before = loaded(deck)["cards"]
    rows = ["x;QUESTION 0?;oui 0;e;f;g", ("ete", 9), ("ete", 10), ("ete", 10), ("ete", 11), ("ete", 12)]
    report = import_questions(sheet(tmp_path, rows), out=deck)
    *old, new = loaded(deck)["cards"]
    assert (old, new["theme"], numbers(new["questions"])) == (before, "Été", [6, 7, 8, 9, 10, 11])
    skipped = [(2, "skipped-changed"), (3, "skipped-repeat"), (5, "skipped-repeat")]
    assert [(it.position.line, it.code) for it in report.problems] == skipped
    assert (report.imported, report.skipped, numbers(loaded(deck)["spare"])) == (3, 3, [12])


def test_a_large_import_still_finds_the_question_that_cannot_print(deck, tmp_path):
    rows = [("", n) for n in range(120)]
    rows.insert(7, f";Où ?;{'W' * 90};b;c;d")
    report = import_questions(sheet(tmp_path, rows), out=deck, round="qualifs")
    assert ([it.position.line for it in report.problems], len(set(report.cards)), report.spare) == ([9], 60, 1)
    assert validate(deck).valid


def test_signs_and_answers_tell_questions_apart(deck, tmp_path):
    rows = ["T;2 + 2 ?;4;a;b;c", "T;2 × 2 ?;4;a;b;c", "T;Lequel ?;x;a;b;c", "T;Lequel ?;y;a;b;c"]
    assert import_questions(sheet(tmp_path, rows), out=deck, round="defi").imported == 4


def test_ids_follow_those_of_the_project_and_of_the_folder(deck, tmp_path):
    (tmp_path / "content" / "place").mkdir(parents=True)
    (tmp_path / "content" / "place" / "broken.yaml").write_text("cards: [{id: Q500, ")
    rows = sheet(tmp_path, [("", 1), ("", 2)])
    assert import_questions(rows, out=deck, round="qualifs").cards == ("Q501",)
    assert import_questions(rows, out=tmp_path / "other.yml", round="qualifs").cards == ("Q502",)


def test_credits_are_kept_and_printed(deck, tmp_path):
    from pypdf import PdfReader

    from pipeline.project.builds.building import build

    (tmp_path / "bank").write_text(JSON, encoding="utf-8")
    import_questions("bank", sheet(tmp_path, [("", 1)]), out=deck, round="qualifs", credit="Moi", licence="CC0")
    assert [credit["source"] for credit in loaded(deck)["credits"]] == ["OpenQuizzDB", "Moi"]
    assert build(deck, out=tmp_path).valid
    printed = " ".join(" ".join(page.extract_text() for page in PdfReader(tmp_path / "deck.pdf").pages).split())
    assert "OpenQuizzDB, Le club, CC BY-SA 4.0 ; Moi, CC0" in printed


def test_the_theme_comes_from_the_flag_or_else_from_the_name(deck, tmp_path):
    report = import_questions(sheet(tmp_path, [("", 1)], "les_fleuves.csv"), out=deck, round="defi")
    import_questions(sheet(tmp_path, [("Autre", 2)]), out=deck, theme="Lacs")
    assert [question["theme"] for question in loaded(deck)["spare"]] == ["Les fleuves", "Lacs"]
    assert codes(report) == ["theme-assumed"]


@pytest.mark.parametrize("count", [1, 6])
@pytest.mark.parametrize(
    "row",
    [
        pytest.param(f"T;{'Très long ' * 300}?;a;b;c;d", id="long"),
        f"T;Où ?;{'W' * 70};b;c;d",
        "T;Où est 🐳 ?;a;b;c;d",
        "T;Où ?;a;A;c;d",
    ],
)
def test_a_question_that_cannot_print_is_reported_and_kept_off_the_cards(deck, tmp_path, row, count):
    report = import_questions(sheet(tmp_path, [row, *(("T", n) for n in range(count))]), out=deck, round="defi")
    assert [problem.position.line for problem in report.problems] == [2]
    assert [numbers(card["questions"]) for card in loaded(deck)["cards"]] == [list(range(6))] * (count // 6)
    assert validate(deck).valid


@pytest.mark.parametrize("theme", ["Très long " * 80, "Baleines 🐳"])
def test_a_theme_that_cannot_print_makes_no_card(deck, tmp_path, theme):
    report = import_questions(sheet(tmp_path, [(theme, n) for n in range(7)]), out=deck, round="defi")
    assert (codes(report), report.cards, report.spare) == (["kept-in-spare"], (), 7)
    assert validate(deck).valid


@pytest.mark.parametrize(
    ("text", "files", "code"),
    [
        (HEAD + "cards: []\n", ["quiz.csv", "absent.csv"], "file-not-found"),
        (HEAD + "cards: []\n", ["vrai.gift"], "nothing-imported"),
        (HEAD + "cards: [{id: Q1, questions: []}]\n", ["quiz.csv"], "question-count"),
        (HEAD.replace("qualifs", "defi") + "cards: []\n", ["quiz.csv"], "other-round"),
        ("format: 1\ngame: place\nchampion: Zoé\n", ["quiz.csv"], "not-a-deck"),
    ],
)
def test_a_failed_import_changes_nothing(deck, tmp_path, text, files, code):
    deck.write_bytes(text.encode())
    sheet(tmp_path, [("T", 1)])
    (tmp_path / "vrai.gift").write_text("Vrai ?{T}")
    report = import_questions(*files, out=deck, round="qualifs")
    assert (report.status, code in codes(report), deck.read_bytes()) == (1, True, text.encode())
    assert len(list(tmp_path.iterdir())) == 3


@pytest.mark.parametrize(("name", "round_"), [("a.yaml", None), ("a.yaml", "finale"), ("a.csv", "defi")])
def test_wrong_calls(tmp_path, name, round_):
    with pytest.raises(UsageError):
        import_questions(sheet(tmp_path, [("T", 1)]), out=tmp_path / name, round=round_)


def test_every_expected_question_is_read_unchanged(shared):
    expected = json.loads((shared / "data" / "EXPECTED.json").read_text(encoding="utf-8"))
    for name, questions in expected.items():
        if questions:
            found = {
                (it.text, it.answer, frozenset(it.wrong)) for it in read_questions(shared / "data" / name, []).questions
            }
            wanted = set(map(_identity, questions))
            # The Aiken sample has usable questions beyond those that are required.
            assert found >= wanted if "aiken" in name else found == wanted, name


def test_every_expected_question_that_can_print_reaches_a_valid_deck(shared, tmp_path):
    expected = json.loads((shared / "data" / "EXPECTED.json").read_text(encoding="utf-8"))
    missing = []
    for number, (name, questions) in enumerate(item for item in expected.items() if item[1]):
        deck = tmp_path / str(number) / "deck.yaml"
        report = import_questions(shared / "data" / name, out=deck, round="defi")
        assert report.skipped == sum(code.startswith("skipped-") for code in codes(report))
        found = all_questions(loaded(deck))
        assert report.imported == len(found)
        assert "openquizzdb" in name or validate(deck).valid
        missing += set(map(_identity, questions)) - set(map(_identity, found))
    assert all(max(map(ord, f"{question}")) > 0xFFFF for question in missing)


def _identity(question):
    return question["text"], question["answer"], frozenset(question["wrong"])


@pytest.mark.parametrize(
    ("row", "imported", "found"),
    [
        ("T;Quel fleuve arrose Arles ?;Rhône;Loire;Rhin;Seine", 0, ["skipped-repeat"]),
        ("T;Quel fleuve arrose Arles ?;Rhône;Loire;Seine;Var", 0, ["skipped-changed"]),
        ("T;Quel fleuve arrose Arles ?;Loire;Rhône;Seine;Rhin", 1, ["edited-question"]),
        ("T;Quel fleuve arrosse Arles ?;Rhône;Loire;Seine;Rhin", 1, ["edited-question"]),
        ("T;Où se jette la Saône ?;Rhône;Loire;Seine;Rhin", 1, []),
    ],
)
def test_a_question_edited_in_the_spreadsheet_is_pointed_out(deck, tmp_path, row, imported, found):
    import_questions(sheet(tmp_path, ["T;Quel fleuve arrose Arles ?;Rhône;Loire;Seine;Rhin"]), out=deck, round="defi")
    report = import_questions(sheet(tmp_path, [row]), out=deck)
    assert (report.imported, codes(report), report.status) == (imported, found, 0)


def test_a_theme_spelt_two_ways_is_pointed_out(deck, tmp_path):
    themes = ["Les oiseaux", "les Oiseaux", "Oiseau", "Oiseau", "Louis XI", "Louis XIX", "Rome 1", "Rome 2"]
    report = import_questions(sheet(tmp_path, [(it, at) for at, it in enumerate(themes)]), out=deck, round="defi")
    assert [(problem.position.line, problem.code) for problem in report.problems] == [(4, "similar-theme")]


@pytest.mark.parametrize(
    ("starts", "drop", "first", "found"),
    [
        (("1. ", "2. "), False, "1. Où ?", ["numbered-questions"]),
        (("Q1 : ", "2) "), True, "Où ?", []),
        (("1789 : ", "1515 : "), False, "1789 : Où ?", []),
    ],
)
def test_numbers_before_questions_go_only_when_asked(deck, tmp_path, starts, drop, first, found):
    rows = [f"T;{start}Où ?;{answer};x;y;z" for start, answer in zip(starts, "vw", strict=True)]
    report = import_questions(sheet(tmp_path, rows), out=deck, round="defi", drop_numbers=drop)
    assert (all_questions(loaded(deck))[0]["text"], codes(report)) == (first, found)


def test_a_deck_is_dealt_again_with_its_spare(deck, tmp_path):
    one = {"text": "Où ?", "answer": "No", "wrong": ["b", "c", "d"], "accept": ["e"], "ignore": ["same-fact"]}
    two = {"text": "Qui ?", "answer": "a", "wrong": ["b", "c", "d"]}
    (old := tmp_path / "old.yaml").write_text(f"{HEAD}cards: []\nspare: {json.dumps([one, two | {'credit': 'Club'}])}")
    import_questions(old, out=deck, round="qualifs")
    assert [(card["credit"], card["questions"]) for card in loaded(deck)["cards"]] == [("Club", [one, two])]


@pytest.mark.parametrize(
    ("row", "code"),
    [
        ("Qui ?;<b>w</b>;x;y;z;A", "formatting-removed"),
        ("Qui ?;Ã©tÃ©;x;y;z;A", "text-repaired"),
        ("Combien ?;2;1;3;4;1", "skipped-ambiguous-answer"),
        ("Qui ?;#REF!;x;y;z;A", "skipped-bad-cell"),
        ("Qui ?;\ufffdt\ufffd;x;y;z;A", "skipped-broken-text"),
        ("Qui ?;里昂;x;y;z;A", "skipped-invalid"),
        ("Qui; ou quoi ?;w;x;y;z;A;;k", "skipped-malformed"),
        ("Qui ?;w;x;y;z;A;qui.png", "skipped-needs-picture"),
        ("Qui ?;w;x;y;z;", "skipped-no-answer"),
        (";w;x;y;z;A", "skipped-no-text"),
        ("Qui ?;w;x;y;x;A", "skipped-repeated-choice"),
        ("Qui ?;w;x;y;z;A,C", "skipped-several-answers"),
        ("Qui ?;w;x;y;;A", "skipped-too-few-choices"),
    ],
)
def test_a_row_that_is_mended_or_skipped_is_named(tablee, tmp_path, row, code):
    rows = ["question;A;B;C;D;correct;image", "Où ?;ici;là;dessus;dessous;B", row, "Quand ?;hier;tôt;tard;demain;C"]
    (tmp_path / "quiz.csv").write_text("\n".join(rows), encoding="utf-8")
    run = tablee("deck", "import", "quiz.csv", "--round", "qualifs", "--out", "deck.yaml", "--json")
    assert (run.status, run.lines) == (0, [(code, 3)])
    assert len(all_questions(loaded(tmp_path / "deck.yaml"))) == (2 if code.startswith("skipped") else 3)


@pytest.mark.parametrize(
    ("name", "text", "options", "code", "line"),
    [
        (
            "a.gift",
            "Où ? {=a ~b ~c ~d}\n\nQuand ? {#1789}\n\nQui ? {=e ~f ~g ~h}",
            [],
            "skipped-not-multiple-choice",
            3,
        ),
        (
            "a.gift",
            "Où ? {=a ~b ~c ~d}\n\nQui ? {=e ~f ~g ~h}\n\n" + "mot " * 5001 + "{=i ~j ~k ~l}",
            [],
            "skipped-too-long",
            5,
        ),
        ("a.json", '{"results": [\n{"question": "Où ?"},\n}{ : ]', [], "json-syntax", 3),
        ("a.json", JSON, ["--language", "de"], "language-not-found", 3),
    ],
    ids=["number", "long", "json", "language"],
)
def test_what_another_tools_file_cannot_give_is_named(tablee, tmp_path, name, text, options, code, line):
    (tmp_path / name).write_text(text, encoding="utf-8")
    run = tablee("deck", "import", name, "--round", "qualifs", "--out", "deck.yaml", *options, "--json")
    assert run.lines == [(code, line)]


def test_an_import_says_when_it_changes_the_credit_of_older_cards(tablee, tmp_path):
    card = "  - id: Q1\n    questions:\n" + "".join(
        f"      - {{text: 'Que vaut {letter} ?', answer: Oui {letter}, wrong: [b, c, d]}}\n" for letter in "xy"
    )
    (tmp_path / "deck.yaml").write_text(f"{HEAD}credits: [{{source: Le club}}]\ncards:\n{card}", encoding="utf-8")
    quiz = sheet(tmp_path, [("", 1), ("", 2)])
    run = tablee("deck", "import", quiz, "--out", "deck.yaml", "--credit", "La mairie", "--json")
    line = (tmp_path / "deck.yaml").read_text(encoding="utf-8").splitlines().index("  - id: Q1") + 1
    assert run.lines == [("credit-changes", line)]
