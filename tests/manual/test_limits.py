"""The page of limits gives the code's figures."""

import json
import re
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "limits.md").read_text(encoding="utf-8")
ROWS = {what: rest for what, *rest in re.findall(r"^\| (.+) \| (.*\d.*) \| (.+) \|$", PAGE, re.M)}
# `package:NAME` is a name of that package's `limits.py`.
NAMES = {
    "A file: deck, definition, sheet, table, log, template": "files:FILE_BYTES",
    "One text or cell": "files:TEXT_LENGTH",
    "YAML and JSON: length": "files:LINES files:VALUES",
    "YAML and JSON: nesting": "files:NESTING",
    "What aliases or XML entities repeat": "files:ALIASED_VALUES files:ALIASED_CHARACTERS",
    "XML and SVG": "files:XML_VALUES files:XML_NESTING files.xml_read._LONGEST_NAMESPACE",
    "Problems in one file": "files:SCHEMA_PROBLEMS files:MENDS",
    "Checking cards against your schema": "files:SCHEMA_SECONDS",
    "A table": "files:TABLE_ROWS files:TABLE_COLUMNS files:TABLE_CELLS files:TABLE_CHARACTERS",
    "A workbook": "files:UNPACKED_BYTES files:TABLE_SHEETS files:TABLE_TAGS files.tables.archive._LONGEST_TAG",
    "One import": "questions.formats.raw.MOST_QUESTIONS questions.formats.raw.MOST_MENDS",
    "An imported question": "questions.formats.raw.MOST_CHOICES",
    "A deck's question": "questions.deck_reading.LONGEST_TEXT questions.deck_reading.MOST_ACCEPTED",
    "Copies of one card": "quantity",
    "A deck or a piece": "games.pieces.MOST_COPIES",
    "Filling one face": "layout:STEPS layout:SECONDS layout:CHARACTERS layout.templating.sandbox._LARGEST_INTEGER_BITS",
    "What a template draws": "layout:ELEMENTS layout:NESTING layout:STAMP_NESTING layout:PAGES",
    "Cards shown within cards": "layout:CARD_NESTING",
    "A length in a template": "layout:MILLIMETRES",
    "A gradient": "layout:GRADIENT_STOPS",
    "A font, once unpacked": "layout:FONT_BYTES",
    "A picture": "files:PICTURE_BYTES files:PICTURE_PIXELS",
    "An SVG picture, its copies counted": "files:PICTURE_SHAPES files:PICTURE_CHARACTERS files:PICTURE_SECONDS",
    "A face printed as PNG": "printing.profiles.pictures.MOST_PIXELS",
    "A game's sheet": "files:SHEET_VALUES referee.sheets.spreadsheet.MOST_ROWS games.place.scoring.MOST_NAMES",
    "A photo, scan or filled form": "referee.scan:FILE_BYTES referee.scan:PIXELS referee.scan:PAGES",
    "One scanned game": "referee.scan:SHEETS",
    "A scanned form": "referee.scan:FORM_SIDE referee.scan:FIELDS referee.scan:WIDGETS",
    "Corner marks in one photo": "referee.scan:MARKERS",
    "Live play": "referee.players.LONGEST_NAME referee.play.typed.LONGEST_MOVE",
    "Standard input": "files:PIPED_LINES",
    "Moves on standard input": "cli.live.lines._MOST_REFUSALS",
    "A game's log": "referee.play.log.MOST_LINES",
    "A simulation": "project.play.simulating.MOST_GAMES referee.simulation.games.MOST_MOVES",
}


def figure(name):
    if name == "quantity":
        schema = (ROOT / "pipeline" / "games" / "schemas" / "piece.json").read_text(encoding="utf-8")
        return json.loads(re.search(r'"quantity": (\{.*?\})', schema, re.S)[1])["maximum"]
    module, _, constant = name.replace(":", ".limits.").rpartition(".")
    value = getattr(import_module(f"pipeline.{module}"), constant)
    return value // 1_000_000 if constant.endswith("_BYTES") else value


def test_each_figure_is_the_codes():
    shown = {what: re.findall(r"\d+(?:,\d{3})*", limit) for what, (limit, _) in ROWS.items()}
    assert shown == {what: [f"{figure(name):,}" for name in names.split()] for what, names in NAMES.items()}


@pytest.mark.parametrize("package", ["files", "layout", "referee.scan"])
def test_no_limit_is_left_out(package):
    limits = {f"{package}:{name}" for name in vars(import_module(f"pipeline.{package}.limits")) if name.isupper()}
    assert limits - set(" ".join(NAMES.values()).split()) == set()


def test_the_problem_codes_exist():
    known = (ROOT / "docs" / "problems.md").read_text(encoding="utf-8")
    codes = {code for _, outcome in ROWS.values() for code in re.findall(r"`(\w+-[\w-]+)`", outcome)}
    assert {code for code in codes if f"| `{code}` |" not in known} == set()
