import pytest

from pipeline import validate
from pipeline.project.editing.authoring import add_question
from tests.questions.small_decks import HEAD, all_questions, codes, loaded

ONE = "{text: Un, answer: a, wrong: [b, c, d]}"
TWO = "{text: Deux, answer: a, wrong: [b, c, d]}"
CARD = f"{{id: K1, questions: [{ONE}, {TWO}]}}"
WAITING = ONE.replace("Un", "Attend")
LAYOUTS = [
    HEAD + "cards: []",
    HEAD + "cards:  # vide\nspare: [] # rien\n# fin\n",
    f"# Mon paquet\n---\n{HEAD}\ncards:\n- {CARD}  # sûre\n\n# Réserve\nspare:\n# à revoir\n- {WAITING} # ici\n...\n",
    f"{HEAD}spare:\n    -   text: Attend # un\n        # deux\n        answer: 'a # b'\n        wrong:\n"
    f"            - b\n            - c\n            - d\ncards:\n    - {CARD}",
    f"{HEAD}cards: [{CARD}]\nspare: [{WAITING}]\n",
    f"{HEAD}cards: [\n  {CARD}, # une\n]\nspare: [\n  {WAITING},\n]\n",
    f"{{format: 1, game: place, round: qualifs, cards: [{CARD}]}} # tout\n",
    f"{HEAD}cards:\n  - id: K1\n    questions:\n      - &q {ONE}\n      - answer: a\n        wrong: [b, c, d]\n"
    "        text: |\n          Deux\n          # pas un commentaire\n\n",
    "  format: 1\n  game: place\n  round: qualifs\n  cards: []\n",
]


def add(deck, text, **more):
    return add_question(deck, text, "No", ["007", "1,5", "a: b"], **more)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_layout_keeps_its_cards_comments_and_line_ends(deck, layout, newline):
    deck.write_bytes(layout.replace("\n", newline).encode())
    before = loaded(deck)
    texts = ["Trois, dit-il\xa0: #3 ?", "Quatre,\xa0non ?", "null", "- Six ?"]
    for text in texts:
        assert add(deck, text).valid
    after, written = loaded(deck), deck.read_bytes().decode()
    old = len(before["cards"] or ())
    assert after["cards"][:old] == (before["cards"] or [])
    added = all_questions(after)[2 * old :]
    assert added == [
        *(before.get("spare") or ()),
        *({"text": it, "answer": "No", "wrong": ["007", "1,5", "a: b"]} for it in texts),
    ]
    assert all(
        f"# {line.split('# ')[-1]}" in written for line in layout.splitlines() if "# " in line and "'" not in line
    )
    assert not {"\r", "\n"} & set(written.replace(newline, ""))


def test_only_new_lines_appear_and_comments_follow_their_question(deck):
    start = f"{HEAD}\ncards:\n- {CARD}  # sûre\n"
    deck.write_text(f"{start}\n# La réserve\nspare:\n# à revoir\n- {WAITING} # ici\n", encoding="utf-8")
    card = add(deck, "Où ?").card
    assert deck.read_text(encoding="utf-8") == (
        f"{start}- id: {card}\n  questions:\n  # à revoir\n  # ici\n  - text: Attend\n"
        "    answer: a\n    wrong: [b, c, d]\n"
        '  - text: Où ?\n    answer: "No"\n    wrong: ["007", "1,5", "a: b"]\n\n# La réserve\nspare: []\n'
    )


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8-sig"])
def test_the_encoding_stays(deck, encoding):
    before = f"# Été\n{HEAD}cards: []\n".encode(encoding)
    deck.write_bytes(before)
    add(deck, "Qui est Dvořák ?")
    assert deck.read_bytes().startswith(before)
    assert loaded(deck, encoding)["spare"][0]["text"] == "Qui est Dvořák ?"


@pytest.mark.parametrize(
    ("text", "answer", "code"),
    [
        ("Où ?", "B", "answer-among-wrong"),
        ("un ?", "a", "repeated-question"),
        ("Où est 🐳 ?", "a", "unprintable-question"),
        ("Très long " * 99, "a", "unprintable-question"),
        ("Très long " * 300, "a", "text-too-long"),
    ],
)
def test_a_bad_question_is_refused(deck, text, answer, code):
    deck.write_text(before := f"{HEAD}cards: [{CARD}]\n")
    report = add_question(deck, text, answer, ["b", "c", "d"])
    assert (codes(report), report.status, deck.read_text()) == ([code], 1, before)


def test_a_list_with_no_space_after_its_comma_still_opens_with_a_warning(deck):
    deck.write_text(f"{HEAD}cards: []\nspare: [{{text: Quand, answer: a, wrong: [b, c, d], accept: [14,18]}}]\n")
    report = validate(deck)
    assert (report.status, codes(report)) == (0, ["comma-cuts-text"])
    assert add(deck, "Où ?").valid


def test_an_editors_warning_comes_at_once(deck):
    add(deck, "Quel grand fleuve traverse la ville de Lyon ?", round="qualifs")
    report = add(deck, "Quel fleuve traverse la ville de Lyon ?")
    assert report.valid
    assert "similar-question" in codes(report)


def test_a_deck_that_would_be_changed_is_left_alone(deck):
    deck.write_text(before := f"{HEAD}spare:\n- &q {ONE}\ncards:\n- {{id: K1, questions: [*q, {TWO}]}}\n")
    assert (codes(add(deck, "Où ?")), deck.read_text()) == (["deck-not-editable"], before)
