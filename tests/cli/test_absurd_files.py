"""Absurd files are refused by every command that reads such a file, and nothing is written."""

import os
from pathlib import Path
from random import Random

import pytest

from pipeline.files import limits
from pipeline.files.spelling import composed
from tests.files.tables.workbooks import raw_xlsx
from tests.keyboard import type_in
from tests.projects import edit, start, write

HEAD = "format: 1\ngame: place\nround: defi\ncards: "
LAUGHS = "".join(f"a{level + 1}: &a{level + 1} [{f'*a{level}, ' * 9}]\n" for level in range(12))
ENTITIES = "".join(f'<!ENTITY a{level + 1} "{f"&a{level};" * 10}">' for level in range(9))
DOCTYPE = f'<?xml version="1.0"?><!DOCTYPE a [<!ENTITY a0 "ha">{ENTITIES}]>'
YAML = {
    "huge": (None, "file-too-large"),
    "nested": (HEAD + "[" * 200_000 + "]" * 200_000, "too-deep"),
    "multiplying": ("a0: &a0 [x]\n" + LAUGHS + HEAD, "alias-limit"),
    "looping": (HEAD + "&a [*a]", "unknown-alias"),
    "tagged": (HEAD + "!!python/name:builtins.len", "yaml-tag"),
    "binary": (Random(1).randbytes(50_000), "not-text"),
    "empty": ("", "empty-file"),
}
READERS = [
    "deck validate absurd.yaml --fix",
    "deck stats absurd.yaml",
    "deck export absurd.yaml --out out.csv",
    "build absurd.yaml",
    "referee score absurd.yaml",
    "referee play place --players Ana,Bob --deck absurd.yaml",
    "simulate place --games 1 --deck absurd.yaml",
]
EDITORS = [
    "deck add absurd.yaml --theme T --text Qui? --answer a --wrong b --wrong c --wrong d",
    "deck import quiz.csv --round defi --out absurd.yaml",
]
TEMPLATES = {
    "endless": "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
    "recursive": "{% macro again() %}{{ again() }}{{ again() }}{% endmacro %}{{ again() }}",
    "power": "{{ 9 ** 9 ** 9 ** 9 }}",
    "product": "{{ 'a' * 10 ** 10 }}",
    "padding": "{{ 'a' | center(10 ** 10) }}",
    "doubling": "{% set n = namespace(s='a') %}{% for _ in range(60) %}{% set n.s = n.s ~ n.s %}{% endfor %}",
}


def make(name, data):
    write(name, data or "")
    if data is None:
        os.truncate(name, 300_000_000)


def refused(tablee, command):
    """What a command says, having refused and left the folder as it was."""
    before = {path: path.stat().st_size for path in Path().rglob("*")}
    run = tablee(*command.split())
    assert (run.status, {path: path.stat().st_size for path in Path().rglob("*")}) == (1, before), command
    return run.out + run.err


@pytest.mark.parametrize("case", YAML)
def test_a_deck_or_a_sheet(tablee, monkeypatch, case):
    monkeypatch.setattr(limits, "ALIASED_VALUES", 5_000)
    data, code = YAML[case]
    make("absurd.yaml", data)
    write("quiz.csv", "question;answer;wrong 1;wrong 2;wrong 3\nQui ?;a;b;c;d\n")
    # An empty file is a deck yet to be begun.
    for command in READERS + EDITORS * (case != "empty"):
        assert f"[{code}]" in refused(tablee, command), command


@pytest.mark.parametrize("case", ["huge", "nested", "binary", "empty"])
def test_the_same_as_a_table_a_log_or_a_form(tablee, case):
    for command in (
        "deck import --round defi --out deck.yaml absurd.txt",
        "referee score absurd.csv",
        "referee score absurd.xlsx",
        "referee play journee --log absurd.log",
        *["referee score absurd.pdf"] * (case != "huge"),
    ):
        make(command.split()[-1], YAML[case][0])
        refused(tablee, command)


def test_a_sheet_far_longer_than_any_game(tablee):
    write("sheet.yaml", f"format: 1\ngame: journee\nplayers: {{Ana: {{jokers: [{'1, ' * limits.SHEET_VALUES}]}}}}")
    for command in ("referee score", "deck validate"):
        assert "[too-many-values]" in refused(tablee, f"{command} sheet.yaml")


def test_standard_input_that_does_not_end(tablee, monkeypatch):
    type_in(monkeypatch, b"\n" * (limits.PIPED_LINES + 1))
    assert tablee("referee", "play", "journee", "--players", "Ana,Bob", "--json").codes == ["file-too-large"]


def test_a_workbook_that_unpacks_to_too_much(tablee, monkeypatch):
    start(tablee, monkeypatch)
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 1_000_000)
    write(table := "content/jeu/fruits.xlsx", raw_xlsx("<worksheet>" + "<a/> " * 400_000))
    edit("content/jeu/fruits.yaml", "fruits.csv", "fruits.xlsx")
    for command in (f"deck import {table} --round defi --out deck.yaml", f"referee score {table}", "build jeu"):
        assert "[table-too-large]" in refused(tablee, command)


@pytest.mark.parametrize(
    ("name", "body", "command"),
    [
        ("quiz.xml", "<quiz>&a9;</quiz>", "deck import quiz.xml --round defi --out deck.yaml"),
        ("templates/jeu/fruit.xml", '<face width="63" height="88"><text>&a9;</text></face>', "deck validate"),
        ("templates/jeu/art/fraise.svg", '<svg viewBox="0 0 1 1"><text>&a9;</text></svg>', "deck validate"),
    ],
)
def test_xml_entities(tablee, monkeypatch, name, body, command):
    start(tablee, monkeypatch)
    write(name, DOCTYPE + body)
    assert Path(name).name in refused(tablee, command)


@pytest.mark.parametrize(
    ("rows", "quantity", "code"),
    [(1, 1_000_000, "out-of-range"), (200, 5_000, "too-many-copies"), (20_001, "x", "too-many-copies")],
)
def test_a_million_cards(tablee, monkeypatch, rows, quantity, code):
    start(tablee, monkeypatch)
    body = "".join(f"F{row},{quantity},Poire,poire.svg,#55701a,1\n" for row in range(rows))
    write("content/jeu/fruits.csv", "id,quantity,name,picture,colour,value,text\n" + body)
    assert f"[{code}]" in refused(tablee, "build jeu --only fruits")


@pytest.mark.parametrize("case", TEMPLATES)
def test_a_template_that_never_ends(tablee, monkeypatch, case):
    start(tablee, monkeypatch)
    write("templates/jeu/fruit.xml", f'<face width="63" height="88">{TEMPLATES[case]}</face>')
    assert "[template-limit]" in refused(tablee, "build jeu --only fruits")


def test_a_pile_of_accents_is_not_sorted_whole_and_long_texts_still_compose():
    assert composed("e" + "\u0301\u0323" * 1_000).index("\u0301") < 200
    assert composed("e\u0301te\u0301 bru\u0302le\u0301 " * 500) == "été brûlé " * 500


@pytest.mark.parametrize("text", ["# Courses\n- pain\n- lait\n", "# Un schéma\nproperties: {}\n"])
def test_a_file_of_something_else(tablee, tmp_path, text):
    (tmp_path / "a.yaml").write_text(text, encoding="utf-8")
    assert tablee("deck", "validate", "a.yaml", "--json").lines == [("unknown-file", 2)]


@pytest.mark.parametrize(
    ("command", "name", "code"),
    [
        ("deck validate", "empty", "no-files"),
        ("referee score", "empty", "not-a-file"),
        ("referee score", "n" * 300 + ".yaml", "unreadable-file"),
    ],
    ids=["no-files", "not-a-file", "unreadable-file"],
)
def test_a_path_with_nothing_to_read(tablee, tmp_path, command, name, code):
    (tmp_path / "empty").mkdir()
    run = tablee(*command.split(), name, "--json")
    assert (run.status, run.lines, run.json["problems"][0]["file"]) == (1, [(code, 1)], name)
