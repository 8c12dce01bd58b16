"""Quizzes as people type them. The texts are model-written."""

import pytest

from tests.questions.formats.reading import Reading

BOTH = [("Où est Arles ?", "Sud", ("Nord", "Est", "Ouest")), ("Qui a écrit Nana ?", "Zola", ("Hugo", "Sand", "Verne"))]
CHOICES = [["Nord", "Sud", "Est", "Ouest"], ["Hugo", "Sand", "Verne", "Zola"]]


def typed(question="{n}. {text}", choice="{l}) {text}", right=None, after="", between="\n", gap="\n\n"):
    blocks = []
    for number, ((text, answer, _), choices) in enumerate(zip(BOTH, CHOICES, strict=True), 1):
        lines = []
        for place, name in enumerate(choices):
            labels = {"l": "abcd"[place], "L": "ABCD"[place], "n": place + 1, "text": name}
            lines.append((right if right and name == answer else choice).format(**labels))
            if name == answer:
                end = after.format(**labels)
        blocks.append(f"{question.format(n=number, text=text)}\n{between.join(lines)}{end}")
    return gap.join(blocks) + "\n"


@pytest.mark.parametrize("gap", ["\n", "\n\n", "\n\n---\n\n"])
@pytest.mark.parametrize(
    "style",
    [
        {"after": "\nRéponse : {l}"},
        {"after": "\n\nBonne réponse : {l}) {text}"},
        {"after": "\n**Réponse :** {text}"},
        {"after": "\n✅ Correct answer: **{L}**"},
        {"after": "\n> Solution : {L} - c'est connu."},
        {"after": "\n<details><summary>Réponse</summary>{L}</details>"},
        {"after": "\nIndice : aucun\nRéponse : {L}.\nExplication : c'est ainsi."},
        {"after": "\nRéponse : {n}", "choice": "{n}) {text}"},
        {"after": "\nRéponse : {l}", "between": "   "},
        {"after": "\nRéponse : {l}", "between": "\n\n"},
        {"after": "\nRéponse : {text}", "choice": "- {text}"},
        {"after": "\n- Réponse : {L}", "choice": "* {L}. {text}"},
        {"after": "\nRéponse : {L}", "choice": "{L} - {text}", "question": "Question {n} : {text}"},
        {"after": "\nRéponse : {L}", "choice": "({l}) {text}", "question": "Question {n}\n{text}"},
        {"after": "\nAns: {L}", "choice": "{L}: {text}", "question": "Q: {text}"},
        {"after": "\nLa bonne réponse est {l}."},
        {"after": "\nRéponse {L}", "question": "Question : {text}\nOptions :"},
        {"right": "{l}) {text} *"},
        {"right": "{l}) *{text}", "question": "Q{n}. {text}"},
        {"right": "{l}) {text} (bonne réponse)"},
        {"right": "{l}) {text} ✓", "question": "{text}"},
        {"right": "✅ {l}) {text}"},
        {"right": "**{l}) {text}**", "question": "**{n}. {text}**"},
        {"right": "- **{text}**", "choice": "- {text}", "question": "## {text}\n"},
        {"right": "- [X] {text}", "choice": "- [ ] {text}", "question": "#### Q{n}. {text}\n"},
        {"right": "* [x] {text}", "choice": "* [ ] {text}", "question": "{text}"},
        {"right": "    1. [x] {text}", "choice": "    1. [ ] {text}", "question": "### Question {n}\n\n{text}\n"},
        {"right": "☒ {text}", "choice": "☐ {text}"},
    ],
    ids=lambda style: " ".join(style.values()),
)
def test_ways_of_marking_the_answer(style, gap):
    reading = Reading(typed(**style, gap=gap))
    assert (reading.questions, reading.skipped, reading.warnings) == (BOTH, [], [])


@pytest.mark.parametrize(
    "key",
    [
        "Réponses : 1-b, 2-d",
        "CORRIGÉ\n1. B\n2. D",
        "## Answer key\n\n1. b) Sud\n2. d) Zola",
        "Solutions :\n2) Zola\n1) Sud",
        "1B 2D",
        "Corrigé\n| Question | Réponse |\n|---|---|\n| 1 | B |\n| 2 | D |",
        "Réponses\nQ1 : B (en Provence)\nQ2 : D - en 1880",
    ],
)
def test_a_key_at_the_end(key):
    reading = Reading(f"Quiz du samedi\n{typed()}\n{key}\n")
    assert (reading.questions, reading.skipped, reading.warnings, reading.themes) == (BOTH, [], [], ["", ""])


@pytest.mark.parametrize("text", [f"{typed()}\n1B 2D\n\n" * 2, f"{typed()}\n{typed()}\nCorrigé\n1B 2D\n1B 2D"])
def test_numbers_that_start_again(text):
    assert Reading(text).questions == BOTH * 2


def test_a_key_that_does_not_fit_is_not_guessed():
    reading = Reading(f"{typed()}\n{typed()}\nCorrigé\n1B 2D")
    assert (reading.questions, reading.warnings) == ([], ["unused-text"])
    both = Reading(typed(right="*{l}) {text}", after="\nRéponse : a"))
    assert [reason for _, reason in both.skipped] == ["ambiguous-answer"] * 2


@pytest.mark.parametrize(
    ("title", "warnings"), [("## {}", []), ("Thème : {}", []), ("{}", ["theme-from-title"]), ("## 1. {}", [])]
)
def test_titles_are_themes(title, warnings):
    one, other = typed(after="\nRéponse : {l}").split("\n\n")
    reading = Reading(f"# Quiz\n\n{title.format('Lieux')}\n\n{one}\n\n{title.format('Livres')}\n\n{other}")
    assert (reading.questions, reading.themes, reading.warnings) == (BOTH, ["Lieux", "Livres"], warnings)


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("shape", ["Thème : {theme}\n{question}", "{question}\nThème : {theme}"])
@pytest.mark.parametrize("choices", ["", "a) w\nb) x\nc) y\nd) z\n"])
def test_a_theme_stays_with_its_question_above_or_below_it(choices, shape, gap):
    themes = ["Lieux", "Livres", "Mers"]
    text = gap.join(shape.format(theme=theme, question=f"Où donc ?\n{choices}Réponse : w") for theme in themes)
    assert Reading(text, cash_only=True).themes == themes


def test_markdown_with_code_explanations_and_pictures():
    choices = "- [ ] `a*b*c`\n- [x] `<b>`\n- [ ] A. Dumas\n- [ ] _d_\n"
    reading = Reading(
        f"#### Q1. Que fait ceci ?\n\n```sh\n# ls\n```\n\n{choices}\n**Explication :**\n\n- un\n- deux\n\n"
        f"[Source](https://example.org)\n\n#### Q2. Et là ?\n\n![x](https://example.org/x.png)\n\n{choices}"
    )
    assert reading.questions == [("Que fait ceci ? # ls", "<b>", ("a*b*c", "A. Dumas", "d"))]
    assert (reading.skipped, reading.unused) == ([(19, "needs-picture")], ["Explication"])
    assert sorted(reading.warnings) == ["formatting-removed", "unused-text"]


def test_a_list_in_a_question_and_an_open_question():
    reading = Reading(
        "1. Où ?\nRéponse : Ici\n\n2. Lesquels ?\n1. Un\n2. Deux\nA. 1\nB. 2\nC. Tous\nD. Aucun\nRéponse : C"
    )
    assert reading.questions == [("Lesquels ? 1. Un 2. Deux", "Tous", ("1", "2", "Aucun"))]
    assert reading.skipped == [(1, "not-multiple-choice")]


def test_opentriviaqa():
    reading = Reading("#Q Who sang\n#9 Dream?\n^ B\nA B\nB A\nC x\nD y\n\n#Q So?\n^ True\nA True\nB False\n\n#Q Eh?\n")
    assert reading.questions == [("Who sang #9 Dream?", "B", ("A", "x", "y"))]
    assert reading.skipped == [(9, "true-false"), (14, "no-answer")]
    assert reading.quiz.questions[0].credit == "OpenTriviaQA, CC BY-SA 4.0"


def test_a_first_question_of_opentriviaqa_that_lacks_its_mark_is_not_lost_in_silence():
    rest = " Where?\n^ w\nA w\nB x\nC y\nD z\n"
    reading = Reading(f"\nQ{rest}\n#Q{rest}")
    assert [(problem.code, problem.position.line) for problem in reading.problems] == [("unused-text", 2)]


def test_choices_in_two_columns_and_a_last_one_that_runs_on():
    reading = Reading("1. Où ?\nA. w\tB. x\nC. y   D. très\nloin\nRéponse : C")
    assert (reading.questions, reading.warnings) == ([("Où ?", "y", ("w", "x", "très loin"))], ["syntax-mended"])


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "shape", ["Q : {q}\nR : {a}", "Q: {q}\nA: {a}", "Q{n} : {q}\nR{n} : {a}", "{n}. {q}\nRép. : {a}", "q: {q}\nr:{a}"]
)
def test_an_initial_stands_for_the_word_answer(shape, gap):
    pairs = [("Citez son chat.", "Pompon"), ("Où est-elle née ?", "À Brest, en Bretagne"), ("Son âge", "80")]
    reading = Reading(gap.join(shape.format(n=n, q=q, a=a) for n, (q, a) in enumerate(pairs, 1)), cash_only=True)
    assert (reading.questions, reading.skipped, reading.warnings) == ([(q, a, ()) for q, a in pairs], [], [])


@pytest.mark.parametrize(
    ("rest", "answers"),
    [
        ("a) w\nb) x\nc) y\nd) z\nR : c", ["y"]),
        ("A: w\nB: x\nC: y*\nD: z", ["y"]),
        ("R : résistance\na) w\nb) x\nc) y*\nd) z", ["y"]),
        ("R1 : w\nR2 : x\nR3 : y\nR4 : z", []),
    ],
)
def test_an_initial_is_no_answer_above_choices_or_among_its_like(rest, answers):
    text = f"Q : Qui ?\nR : Elle\n\nQ : Quand ?\nR : Hier\n\nQ : Où ?\n{rest}"
    assert Reading(text, cash_only=True).answers == ["Elle", "Hier", *answers]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "shape", ["Q : {q} R : {a}", "Q: {q} A: {a}", "{n}. {q} Réponse : {a}", "{n}) {q} - Answer: {a}", "{q} → {a}"]
)
def test_an_answer_may_follow_its_question_on_one_line(shape, gap):
    pairs = [("Qui a écrit « Quo vadis ? » ?", "Sienkiewicz"), ("Où est-elle née ?", "À Brest, en Bretagne")]
    reading = Reading(gap.join(shape.format(n=n, q=q, a=a) for n, (q, a) in enumerate(pairs, 1)), cash_only=True)
    assert (reading.questions, reading.skipped, reading.warnings) == ([(q, a, ()) for q, a in pairs], [], [])


@pytest.mark.parametrize(
    ("last", "answers"),
    [
        ("Complétez : 2 → ? → 8", []),
        ("Où ? A: ici B: là", []),
        ("Où ? Réponse : b\na) w\nb) x\nc) y\nd) z", []),
        ("Que vaut I ? R : 5 ohms, U : 10 V\nRéponse : 2 A", ["2 A"]),
    ],
)
def test_what_follows_a_question_on_its_line_is_not_always_its_answer(last, answers):
    text = f"Qui ? R : Elle\n\nQuand ? R : Hier\n\n{last}"
    assert Reading(text, cash_only=True).answers == ["Elle", "Hier", *answers]
