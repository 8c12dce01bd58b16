import base64
import json
from urllib.parse import quote

import pytest

from pipeline.problems import InputError
from pipeline.questions.question import Credit
from tests.questions.formats.reading import PARIS, Reading
from tests.questions.formats.samples import JSON, XML, YAML

Q = PARIS[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", [JSON, XML, YAML])
def test_openquizzdb(text, encoding):
    reading = Reading(text.replace("\n", "\r\n").encode(encoding))
    assert (reading.questions, reading.themes, reading.warnings) == ([PARIS], ["Villes"], ["other-languages"])
    assert reading.quiz.credits == (Credit("OpenQuizzDB", "Le club", "CC BY-SA 4.0", "https://www.openquizzdb.org"),)


@pytest.mark.parametrize("text", [JSON, XML, YAML])
def test_language(text):
    assert Reading(text, "English").questions == [("Where?", "a", ("b", "c", "d"))]
    with pytest.raises(InputError, match="no questions in “de”"):
        Reading(text, "de")


@pytest.mark.parametrize(
    ("text", "old", "new", "question"),
    [
        (JSON, '"2 / 5"', "2 / 5", Q),
        (JSON, '"Brest"]', '"Brest",]', Q),
        (JSON, '"Villes",', '"Villes"', Q),
        (JSON, "la capitale", "la\ncapitale", Q),
        (JSON, Q, 'Qui a écrit "Le Cid" ?', 'Qui a écrit "Le Cid" ?'),
        (JSON, Q, "Qu\\'est-ce ?", "Qu'est-ce ?"),
        (XML, Q, "R&D < 3 ?", "R&D < 3 ?"),
        (XML, Q, "Quelle &oelig;uvre ?", "Quelle œuvre ?"),
        (XML, '"UTF-8"?>', '"UTF-8" &#63;>', Q),
        (YAML, Q, "Complétez : qui ?", "Complétez : qui ?"),
        (YAML, Q, '"Le Cid" est de qui ?', '"Le Cid" est de qui ?'),
        (YAML, Q, "Qui est le #1 ?", "Qui est le #1 ?"),
        (YAML, Q, "[x] ou *y ?", "[x] ou *y ?"),
        (YAML, "la capitale", "la\ncapitale", Q),
    ],
)
def test_a_slip_with_one_meaning_is_mended_with_a_warning(text, old, new, question):
    reading = Reading(text.replace(old, new), "fr")
    assert (reading.questions, reading.warnings) == ([(question, *PARIS[1:])], ["syntax-mended"])


@pytest.mark.parametrize("text", [f"// Note\n{JSON}", f"```json\n{JSON}```\n", f"```yaml\n{YAML}```"])
def test_comments_and_code_fences(text):
    assert Reading(text).questions == [PARIS]


def test_yaml_choices_stay_text():
    reading = Reading(YAML.replace("Lyon", "Mission : impossible").replace("Nice", "No").replace("Brest", "007"))
    assert reading.questions == [(Q, "Paris", ("Mission : impossible", "No", "007"))]


@pytest.mark.parametrize(
    "text",
    [JSON[:-40], JSON.replace('"Lyon", ', '"Lyon" '), JSON.replace('"Lyon"', '"Lyon'), XML[:-40], YAML + "  - [a"],
)
def test_a_slip_with_several_meanings_is_refused(text):
    with pytest.raises(InputError) as refusal:
        Reading(text)
    assert refusal.value.problems[0].code.endswith("-syntax")
    assert refusal.value.problems[0].position.line > 1


def test_an_answer_that_is_no_choice_is_not_taken_for_a_number():
    assert Reading(JSON.replace('"réponse": "Paris"', '"réponse": "2"')).skipped == [(4, "no-answer")]


def test_an_answer_whose_id_and_text_disagree():
    assert Reading(XML.replace('proposition="1-2"', 'proposition="1-1"')).skipped == [(8, "ambiguous-answer")]


@pytest.mark.parametrize(
    "encode", [lambda text: text.replace("é", "&eacute;"), quote, lambda text: base64.b64encode(text.encode()).decode()]
)
def test_open_trivia_db_in_each_of_its_encodings(encode):
    record = {"type": "multiple", "difficulty": "easy", "category": "Géo", "question": Q, "correct_answer": "Paris"}
    record = {key: encode(text) for key, text in record.items()} | {"incorrect_answers": list(map(encode, PARIS[2]))}
    reading = Reading(json.dumps({"response_code": 0, "results": [record]}))
    assert (reading.questions, reading.themes) == ([PARIS], ["Géo"])
    assert reading.quiz.questions[0].credit == "Open Trivia Database, CC BY-SA 4.0"


def test_frenchmedmcqa_keeps_three_wrong_choices_and_says_so():
    answers = dict(zip("abcde", ["Lyon", "Nice", "Brest", "Metz", "Paris"], strict=True))
    records = [
        {"question": Q, "answers": answers, "correct_answers": keys, "subject_name": "x"}
        for keys in (["e"], ["a", "b"])
    ]
    reading = Reading("\n".join(map(json.dumps, records)))
    assert (reading.questions, reading.skipped) == ([PARIS], [(2, "several-answers")])
    assert (reading.warnings, reading.quiz.credits[0].licence) == (["extra-choices-dropped"], "Apache-2.0")


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Le <b>1<sup>er</sup></b><br>mai", "Le 1er mai"),
        ("10<sup>3</sup> km<sup>2</sup>", "10³ km2"),
        ("&Eacute;t&#233; &amp;quot;x&amp;quot; R&D &copy", 'Été "x" R&D &copy'),
        ("Ã©tÃ© cÅ“ur lâ€™an voilÃ\xa0", "été cœur l’an voilà"),
        ("c\x9cur", "cœur"),
        ("e\u0301te\u0301", "été"),
        ("Que fait la balise <br> ou <b> ?", None),
        ("&lt;b&gt;gras&lt;/b&gt;", "<b>gras</b>"),
        ("a < b et c > d, <package>", None),
        ("« CAFÉ\xa0» à  SÃO PAULO, Â comme âne", None),
    ],
)
def test_cleaning(written, meant):
    reading = Reading(json.dumps([{"question": written, "answer": "a", "wrong": ["b", "c", "d"]}]))
    assert reading.questions[0][0] == (meant or written)


@pytest.mark.parametrize(
    ("written", "reason"),
    [("caf\ufffd ?", "broken-text"), ("\x1b[2J", "broken-text"), ('<img src="a.png">', "needs-picture")],
)
def test_what_cleaning_cannot_save(written, reason):
    assert Reading(json.dumps([{"question": written, "answer": "a", "wrong": ["b", "c", "d"]}])).skipped == [
        (1, reason)
    ]


@pytest.mark.parametrize(
    ("keys", "answers", "warnings"), [((1, 2), ["x", "y"], ["answers-counted-from-zero"]), ((1, 4), ["w", "z"], [])]
)
def test_an_index_in_json_is_never_guessed_in_silence(keys, answers, warnings):
    reading = Reading(json.dumps([{"question": "Où ?", "options": [*"wxyz"], "answer": key} for key in keys]))
    assert (reading.answers, reading.warnings) == (answers, warnings)


def test_choices_that_say_whether_they_are_right():
    choices = [{"answer": text, "correct": text == "y"} for text in "wxyz"]
    reading = Reading(json.dumps({"questions": [{"question": "Où ?", "choices": choices}]}))
    assert reading.questions == [("Où ?", "y", ("w", "x", "z"))]
