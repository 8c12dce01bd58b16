import pytest

from tests.questions.formats.reading import PARIS, Reading
from tests.questions.formats.samples import AIKEN, GIFT, MOODLE


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("text", "theme"), [(GIFT, "Villes"), (MOODLE, "Villes"), (AIKEN, "")])
def test_each_format(text, theme, newline):
    reading = Reading(text.replace("\n", newline))
    assert (reading.questions, reading.themes, reading.skipped, reading.warnings) == ([PARIS], [theme], [], [])


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("Le {~a =b ~c ~d} dort.", ("Le _____ dort.", "b", ("a", "c", "d"))),
        ("\\{ \\: \\\\ ?{~\\~ ~%100%\\= ~\\# ~\\}}", ("{ : \\ ?", "=", ("~", "#", "}"))),
        ("Où ?\n\n{\n=a\n\n~b\n// non\n~c ~d\n\n}", ("Où ?", "a", ("b", "c", "d"))),
        ("Lequel ?{\n~1+1=3\n=1+1=2\n~x\n~y\n}", ("Lequel ?", "1+1=2", ("1+1=3", "x", "y"))),
        ("[markdown]Le **bon** ?{=[plain]<b> ~`b` ~c ~d}", ("Le bon ?", "<b>", ("b", "c", "d"))),
    ],
)
def test_gift_syntax(text, question):
    assert Reading(text).questions == [question]


def test_gift_questions_with_no_blank_line_between_them():
    reading = Reading("Un ?{=a ~b ~c ~d}\nDeux ?{T}\nTrois ?{=a ~b ~c ~d}\n")
    assert ([text for text, *_ in reading.questions], reading.skipped) == (["Un ?", "Trois ?"], [(2, "true-false")])


def test_gift_questions_that_cannot_be_used():
    blocks = ["a{T}", "b{#3:1}", "c{=x -> y =z -> w}", "d{=x}", "e{~%50%w ~%50%x ~y ~z}", "f{~w ~x ~y ~z}", "g{=w ~x"]
    reading = Reading("\n\n".join([*blocks, '[html]<img src\\="a.png">{=w ~x ~y ~z}', GIFT]))
    reasons = ["true-false", *["not-multiple-choice"] * 3, "several-answers", "no-answer", "malformed", "needs-picture"]
    assert (reading.skipped, reading.questions) == (list(zip(range(1, 17, 2), reasons, strict=True)), [PARIS])


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("multichoice", "truefalse", "true-false"),
        ("multichoice", "essay", "not-multiple-choice"),
        ("-33.33333", "50", "several-answers"),
        ('"100"', '"0"', "no-answer"),
        ("<p>", '<p><img src="@@PLUGINFILE@@/a.png">', "needs-picture"),
    ],
)
def test_moodle_questions_that_cannot_be_used(old, new, reason):
    assert Reading(MOODLE.replace(old, new)).skipped == [(4, reason)]


def test_moodle_translations_are_not_run_together():
    text = MOODLE.replace(
        "capitale", '<span lang="en" class="multilang">capital</span><span lang="fr" class="multilang">capitale</span>'
    )
    assert Reading(text).questions == [PARIS]


def test_aiken_without_blank_lines_and_with_an_answer_missing():
    reading = Reading(AIKEN + AIKEN.replace("ANSWER: B\n", "") + AIKEN.replace("ANSWER:", "Réponse :"))
    assert (reading.questions, reading.skipped) == ([PARIS, PARIS], [(7, "no-answer")])


def test_aiken_with_a_choice_missing_is_not_shifted():
    assert Reading(AIKEN.replace("B) Paris\n", "") + "\n" + AIKEN).skipped == [(1, "malformed")]


@pytest.mark.parametrize(
    ("choices", "answer", "wrong"),
    [
        ("=C# ~Fa# ~Go#Non ~Rust#", "C#", ("Fa#", "Go", "Rust")),
        ("=C##Bravo ~B#Non ~Go ~Rust", "C#", ("B", "Go", "Rust")),
        ("=A# ~B# ~C# ~D#", "A", ("B", "C", "D")),
    ],
)
def test_a_sharp_with_no_feedback_after_it_is_part_of_the_choice(choices, answer, wrong):
    assert Reading(f"Quoi ? {{{choices}}}").questions == [("Quoi ?", answer, wrong)]


def test_an_exponent_is_not_brought_down():
    reading = Reading("[html]Quoi ? {=2<sup>n+1</sup> ~2<sup>10</sup> ~4<sup>1/2</sup> ~1<sup>er</sup>}")
    assert reading.questions == [("Quoi ?", "2^(n+1)", ("2¹⁰", "4^(1/2)", "1er"))]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_star_may_stand_for_aikens_answer(gap):
    reading = Reading(f"1. Où ?\na) w\n*b) x\nc) y\nd) z{gap}2. Qui ?\n*a) w\nb) x\nc) y\nd) z")
    assert reading.questions == [("Où ?", "x", ("w", "y", "z")), ("Qui ?", "w", ("x", "y", "z"))]


@pytest.mark.parametrize(("tolerance", "answers"), [("0", ["1789"]), ("5", [])])
def test_a_number_is_a_cash_answer_only_if_it_must_be_exact(tolerance, answers):
    answer = f'<answer fraction="100"><text>1789</text><tolerance>{tolerance}</tolerance></answer>'
    question = f'<question type="numerical"><questiontext><text>Quand ?</text></questiontext>{answer}</question>'
    assert Reading(f"<quiz>{question}</quiz>", cash_only=True).answers == answers
