import os
import unicodedata
from random import Random

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from pipeline.files import spelling
from pipeline.files.schema import Schema
from pipeline.files.text import SourceText, decode, edited
from pipeline.files.yaml_read import parse_yaml
from pipeline.files.yaml_write import dump
from pipeline.problems import InputError

TEXT = {"type": "string"}
TEXTS = Schema({"additionalProperties": {"type": ["string", "array"], "items": TEXT}})


def read(text, schema=None):
    problems = []
    node = parse_yaml(SourceText("f.yaml", text), problems)
    if schema:
        schema.conform(node, problems)
    return node, problems


def refusal(text):
    with pytest.raises(InputError) as caught:
        read(text)
    (problem,) = caught.value.problems
    return problem.code, problem.position.line, problem.position.column


@pytest.mark.parametrize("typed", ["No", "Off", "007", "1.10", "12:30", "1789-07-14", "null", "~", "1e3", "0x1F"])
def test_text_stays_as_typed(typed):
    assert read(f"a: {typed}\nb: [{typed}]", TEXTS)[0].plain() == {"a": typed, "b": [typed]}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("a: Complétez : qui vole un œuf…\n", {"a": "Complétez : qui vole un œuf…"}),
        ("a: Complétez :\nb: x\n", {"a": "Complétez :", "b": "x"}),
        ("a: Dites : oui  # à revoir\n", {"a": "Dites : oui"}),
        (
            "a: Un long début qui dit : ceci\n  et sa suite\nb: x\n",
            {"a": "Un long début qui dit : ceci et sa suite", "b": "x"},
        ),
        ('a: Dites : "oui"\r\nb: x\r\n', {"a": 'Dites : "oui"', "b": "x"}),
        ("{a: Dites : oui ?, b: x}\n", {"a": "Dites : oui ?", "b": "x"}),
        ("a: [Mission : impossible, x]\n", {"a": ["Mission : impossible", "x"]}),
        ("a:\n  - Mission : impossible\n", {"a": ["Mission : impossible"]}),
        ('a: "Germinal" est de qui ?\n', {"a": '"Germinal" est de qui ?'}),
        ("a: @\n", {"a": "@"}),
        ("a: “1969”\nb: [“7”, huit]\n", {"a": "1969", "b": ["7", "huit"]}),
        ("a: x : y\nb: |\n  c: d : e\n", {"a": "x : y", "b": "c: d : e\n"}),
    ],
)
def test_what_can_mean_one_thing_is_read_with_a_warning_and_a_fix(typed, meant):
    node, problems = read(typed, TEXTS)
    assert node.plain() == meant
    assert {problem.severity for problem in problems} == {"warning"}
    assert yaml.safe_load(edited(typed, [problem.fix for problem in problems])) == meant


def test_positions_are_those_of_the_file_despite_mends():
    node, _ = read("x: 1\ny: {a: Dites : oui, b: ici}\n")
    assert (node["y"]["b"].position.line, node["y"]["b"].position.column) == (2, 24)
    assert node["y"]["b"].end == node["y"]["b"].start + len("ici")


@pytest.mark.parametrize(
    ("typed", "warned"),
    [("Mambo #5", True), ("Fa # mineur", True), ("C#", False), ("Paris  # à voir", False), ("Qui ? #facile", False)],
)
def test_a_hash_that_cuts_a_text_is_a_warning(typed, warned):
    assert [problem.code for problem in read(f"a: {typed}\n", TEXTS)[1]] == ["comment-cuts-text"] * warned


THREE = Schema({"additionalProperties": {"type": "array", "items": TEXT, "minItems": 3, "maxItems": 3}})
NUMBERS = Schema({"additionalProperties": {"type": "array", "items": {"type": "integer"}}})
FREE = Schema({"type": "object"})


@pytest.mark.parametrize(
    ("typed", "schema", "severity"),
    [
        ("[1,5]", TEXTS, "warning"),
        ("[1,5, 2]", TEXTS, "error"),
        ("[environ 2,5 km]", TEXTS, "warning"),
        ("[1,000,000]", TEXTS, "warning"),
        ("[1914,1918]", TEXTS, "warning"),
        ('["1,5"]', TEXTS, None),
        ("[1, 2, 3]", TEXTS, None),
        ("[1,2,3]", THREE, None),
        ("[1,5]", NUMBERS, None),
        ("[1,5 kg, 2 kg]", FREE, "warning"),
        ("[0,0, 10,5]", FREE, None),
        ("{texte: Piochez, puis jouez}", FREE, "warning"),
        ("{poids: 1,5}", FREE, "warning"),
        ("{texte: Piochez, note: }", FREE, None),
    ],
)
def test_a_comma_that_may_belong_to_a_text_is_reported(typed, schema, severity):
    found = [(problem.code, problem.severity) for problem in read(f"a: {typed}", schema)[1]]
    assert found == ([("comma-cuts-text", severity)] if severity else [])


@pytest.mark.parametrize("typed", [r'"C:\temp\new"', r'"C:\new"', r'"2 \times 3"', r'"a \neq b"', r'"\n"', r'"\frac"'])
def test_a_backslash_that_was_meant_to_print_is_a_warning(typed):
    (problem,) = read(f"a: {typed}")[1]
    assert (problem.code, problem.position.column) == ("backslash-in-text", 4 + typed.index("\\"))


@pytest.mark.parametrize("typed", [r'"Un\ndeux"', r'"C:\\temp\\new"', r"'C:\temp'", r"C:\temp", r'"a\u00a0b"'])
def test_other_backslashes_are_left_alone(typed):
    assert read(f"a: {typed}")[1] == []


def test_a_sign_tells_two_values_of_a_schema_apart():
    schema = Schema({"additionalProperties": {"enum": ["A+", "A-", "B"]}})
    node, problems = read("a: A+\nb: a+\nc: a-\nd: B-", schema)
    assert node.plain() == {"a": "A+", "b": "A+", "c": "A-", "d": "B-"}
    assert [problem.position.line for problem in problems] == [4]


def test_where_a_publisher_allows_texts_and_numbers_nothing_typed_is_lost():
    definition = {"additionalProperties": {"type": ["string", "integer"]}}
    node, _ = read("a: 007\nb: 3 points\nc: +2\nd: 12", Schema.of_user(definition, read("a: b")[0]))
    assert node.plain() == {"a": "007", "b": "3 points", "c": "+2", "d": 12}


def test_a_repeated_key_is_an_error_at_the_second():
    (problem,) = read("a: 1\nb: 2\na: 3\n")[1]
    assert (problem.code, problem.severity, problem.position.line) == ("duplicate-key", "error", 3)


def test_no_break_spaces_around_the_structure_are_plain_ones():
    assert read("a\u00a0:\n\u00a0\u00a0-\u00a0b:\u00a0c\u00a0?\n")[0].plain() == {"a": [{"b": "c\u00a0?"}]}


def test_very_deep_brackets_are_refused():
    assert refusal("[" * 200_000)[0] == "too-deep"


def test_a_text_pasted_with_its_markdown_fences_is_read():
    assert read("```yaml\na: b\n```\n")[0].plain() == {"a": "b"}


def test_aliases_and_merges_work():
    assert read("a: &x {b: 1, c: 2}\nd: {<<: *x, c: 3}")[0]["d"].plain() == {"b": "1", "c": "3"}


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a: 1\n  b: 2\n", ("yaml-syntax", 2, 4)),
        ('a: "open\nb: c\n', ("yaml-syntax", 1, 4)),
        ("a: [b, c\nd: e\n", ("yaml-syntax", 1, 4)),
        ("a: b\x07\n", ("control-character", 1, 5)),
        ("# nothing\n", ("empty-file", 1, 1)),
        ("a: 1\n---\nb: 2\n", ("several-documents", 3, 1)),
        ("a: !!python/object/apply:os.getcwd []\n", ("yaml-tag", 1, 4)),
        ("a: &a [*a]\n", ("unknown-alias", 1, 8)),
        pytest.param("- " * 200_000, ("too-deep", 1, 101), id="deep"),
        pytest.param(BOMB, ("alias-limit", 6, 50), id="bomb"),
    ],
)
def test_what_cannot_be_read_is_refused_at_its_place(text, expected):
    assert refusal(text) == expected


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman"]
)
def test_any_usual_encoding_is_read_and_written_back(encoding):
    text = "a: Un café, un œuf ou une crème ?\r\n"
    source = decode(text.encode(encoding), "f")
    assert (source.text, source.encoded(text)) == (text, text.encode(encoding))


def test_two_encodings_in_one_file_are_refused_at_the_stray_byte():
    with pytest.raises(InputError) as caught:
        decode("a: é\n".encode() + "b: é\n".encode("cp1252"), "f")
    assert str(caught.value.problems[0].position) == "f:2:4"


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("150 000 F", 150_000),
        ("150\u202f000", 150_000),
        ("–2", -2),
        ("−2", -2),
        ("+5", 5),
        ("150.000", None),
        ("1,500", None),
    ],
)
def test_integers_as_people_type_them(typed, value):
    assert spelling.integer(typed) == value


def test_keys_and_keywords_take_any_case_and_accents():
    schema = Schema({"properties": {"super_cash": {"type": "boolean"}, "mode": {"enum": ["carre"]}}})
    node, problems = read("Super Cash: Oui\nMODE: Carré\n", schema)
    assert (node.plain(), problems) == ({"super_cash": True, "mode": "carre"}, [])


@given(
    st.lists(
        st.text().map(lambda text: unicodedata.normalize("NFC", text)) | st.sampled_from(["No", "007", "a : b", "x #1"])
    )
)
def test_what_we_write_is_the_same_text_to_any_reader(texts):
    data = {"list": texts, "cards": [{"text": text, "wrong": [text] * 30} for text in texts]}
    assert yaml.safe_load(dump(data)) == read(dump(data))[0].plain() == data


@pytest.mark.parametrize("text", ["fin ", "fin:", "a: b", "a #b", "OFF", "-x", "a\tb"])
def test_a_text_that_yaml_would_change_is_quoted(text):
    assert yaml.safe_load(dump({"a": text})) == {"a": text}


def test_fuzz_gives_a_document_or_a_problem(examples):
    random, sample = Random(9), (examples / "place.yaml").read_text(encoding="utf-8")
    outcomes = set()
    for _ in range(int(os.environ.get("TABLEE_FUZZ", 300))):
        text = sample
        for _ in range(random.randint(1, 4)):
            at = random.randrange(len(text))
            text = (
                text[:at]
                + random.choice([*"\"'[]{}:,#&*!|>-?\t\n\u00a0“”\u2028", " : ", ""])
                + text[at + random.randint(0, 3) :]
            )
        try:
            outcomes.add(type(read(text, TEXTS)[0].value))
        except InputError as failure:
            outcomes.add(failure.problems[0].code)
    assert {dict, "yaml-syntax"} <= outcomes
