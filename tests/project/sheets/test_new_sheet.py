import io
import sys
from pathlib import Path

import pytest

GAMES = ("place", "journee", "le18")


def score(tablee, name="s.yaml", *more):
    return tablee("referee", "score", name, "--json", *more)


def fill(*changes):
    text = Path("s.yaml").read_text(encoding="utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    Path("s.yaml").write_text(text, encoding="utf-8")


@pytest.fixture
def ask(tablee, monkeypatch):
    def run(game, replies, *flags):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(replies.replace(";", "\n").encode())))
        return tablee("referee", "new", game, "--ask", "--out", "s.yaml", *flags)

    return run


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("name", "language", "players"),
    [("s.yaml", "fr", "No,a: #b,007"), ("s.yaml", "en", "2"), ("s.csv", "en", "=Ana,Bob"), ("s.xlsx", "fr", "5")],
)
def test_a_blank_is_an_unfinished_game(tablee, game, name, language, players):
    assert tablee("referee", "new", game, "--players", players, "--out", name, "--lang", language).status == 0
    run = score(tablee, name)
    assert (run.json["game"], run.json["winners"]) == (game, [])
    assert run.codes == (["last-missing"] if game == "journee" else [])


def test_a_quiz_sheet_scores_at_each_point_of_its_filling(tablee):
    tablee("referee", "new", "place", "--players", "Ana,Bob", "--champion", "Zoé", "--out", "s.yaml")
    empty, right = "{mode: , answer: }", "{mode: cash, answer: , right: oui}"
    fill((empty, right))
    run = score(tablee)
    assert (run.status, run.json["scores"]["Ana"]["qualifs"], run.codes) == (0, 5, ["answers-unwritten"])
    fill(*[(empty, "{mode: duo, answer: }")] * 3, *[("{answer: }", "{right: oui}")] * 10)
    run = score(tablee)
    assert [run.json["scores"][name]["compet"] for name in ("Ana", "Bob")] == [22, 2]
    assert (run.json["challenger"], run.codes) == (None, ["compet-unfinished"])
    fill(*[("{question: , answer: }", f"{{question: {number}, right: oui}}") for number in (9, 10)])
    fill(("  Challenger:", "  Ana:"), *[(empty, right)] * 11)
    run = score(tablee)
    assert (run.json["challenger"], run.json["winners"], run.status) == ("Ana", [], 0)
    fill((empty, right))
    assert score(tablee).json["winners"] == ["Zoé"]


def test_a_value_left_blank_is_not_written(tablee):
    tablee("referee", "new", "le18", "--players", "Ana,Bob", "--level", 3, "--out", "s.yaml")
    fill(("    turns:\n", "    turns:\n      - {dice: , income: ~, bought: {parcel: 4, tower: }, lost: , cash: }\n"))
    run = score(tablee)
    assert (run.codes, run.json["scores"]) == ([], {"Ana": {"parcels": 4, "cash": 110_000}, "Bob": {}})
    fill(("cash: }", "cahs: }"))
    assert score(tablee).codes == ["unknown-key"]


def test_no_file_is_replaced_unasked(tablee):
    Path("s.yaml").write_text("mine")
    assert tablee("referee", "new", "le18", "--out", "s.yaml").status == 1
    assert Path("s.yaml").read_text() == "mine"
    assert tablee("referee", "new", "le18", "--out", "s.yaml", "--force").status == 0
    for _ in range(2):
        tablee("referee", "new", "le18", "--format", "xlsx")
    assert {path.name for path in Path("build").iterdir()} == {"le18-sheet.xlsx", "le18-sheet-2.xlsx"}


@pytest.mark.parametrize(
    "arguments",
    [
        "chess",
        "journee --champion Ana",
        "journee --players 6",
        "le18 --level 4",
        "le18 --players Ana,ana",
        "place --players Ana --champion Zoé",
        "place --format csv --out s.yaml",
        "place --out s.pdf",
        "place --ask --format csv",
    ],
)
def test_what_cannot_be_written_is_a_usage_error(tablee, arguments):
    assert tablee("referee", "new", *arguments.split()).status == 2
    assert not list(Path().iterdir())


def test_asking_refuses_a_reply_at_once_and_can_go_back(ask, tablee, examples):
    ana, bob = "voiture;400;100;500;<;400;300;500;200;3;1 2 6", "voiture;avion;500;300;200;400;100;500;1 7;1;3 4 5"
    run = ask("journee", f"Ana;Ana, Bob;;{ana};{bob};Léa;bob")
    assert (run.status, run.out.count("No: ")) == (0, 3)
    assert score(tablee).json == score(tablee, examples / "journee.yaml").json | {"file": "s.yaml"}


def test_asking_a_quiz(ask, tablee, examples):
    qualifs = "oui;;cash;Paris;+;carré;+;;trio;duo;+;cash;-;;carre;+;cash;+"
    compet = (
        ";X9;X001;Mercure;MARS;8;jupiter;Venus;Titan;Gagarine ou Glenn;oui;Halley;14;Callisto;"
        "Mercure;Mars;huit;Jupiter;Vénus;Mimas;Gagarine;Halley;14;11;hydrogene;"
        "C;Vénus;Mars;;Saturne;Vénus;Titan;;Encke;10;1969"
    )
    defi = "o;;cash;+;cash;+;carre;+;carre;-;duo;+;carre;+;;carre;+;cash;-;carre;+;duo;+;cash;+;duo;-;17;oui"
    deck = ("--deck", examples / "deck.yaml")
    assert ask("place", f"Zoé,Ana,Bob,Chloé;{qualifs};{compet};{defi}", *deck).status == 0
    asked, written = (score(tablee, name, *deck).json for name in ("s.yaml", examples / "place.yaml"))
    assert (asked["scores"], asked["winners"]) == (written["scores"], written["winners"])


def test_asking_a_defi_alone(ask, tablee):
    assert (
        ask(
            "place", "non;non;oui;Léa;bob;;" + "duo;+;" * 6 + ";" + "duo;-;" * 6 + ";", "--players", "Zoé,Ana,Bob"
        ).status
        == 0
    )
    assert score(tablee).json["winners"] == ["Bob"]


def test_asking_forms_and_leaving_early_keeps_what_was_given(ask, tablee, examples):
    ana = "16;15;;;15;0;10 parcelles et 1 tour;30 000 F;;2;1;2;21;22;0;;non;;"
    bob = ";oui;FFFFFFF;FFVFCF;FFVFCFF;FFFFFFF;PTPEPTP;FFFTFFF;FFFEFFF;FFFPFFF;oui"
    assert ask("le18", f"{ana};{bob}", "--players", "Ana,Bob,C,D", "--level", 3).status == 0
    asked, written = (score(tablee, name).json for name in ("s.yaml", examples / "le18.yaml"))
    assert (asked["scores"], asked["winners"]) == (written["scores"] | {"C": {}, "D": {}}, ["Bob"])


@pytest.mark.parametrize(("level", "parcels"), [(1, 2), (2, 8), (3, 12)])
def test_the_example_turn_of_a_blank_is_sound_at_its_level(tablee, level, parcels):
    tablee("referee", "new", "le18", "--players", "Ana,Bob", "--level", level, "--out", "s.yaml")
    line = next(line for line in Path("s.yaml").read_text(encoding="utf-8").splitlines() if "- {" in line)
    fill(("    turns:\n", f"    turns:\n{line[1:]}\n"))
    run = score(tablee)
    assert (run.codes, run.json["scores"]["Ana"]["parcels"]) == ([], parcels)


def test_a_word_is_not_taken_for_level_0(ask):
    run = ask("journee", "avion;2", "--players", "Ana,Bob")
    assert "Answer with one of: 1, 2." in run.out
    assert "level: 2" in Path("s.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("replies", "given"),
    [("oui", 0), ("oui;;cash", 0), ("oui;;cash;+;duo;+", 2), ("non;oui;;+;+;+;+;+;+;+;+;9", 8)],
)
def test_stopping_midway_scores_no_answer_that_was_not_given(ask, tablee, replies, given):
    ask("place", replies, "--players", "Zoé,Ana,Bob")
    run = score(tablee)
    assert (run.json["valid"], [each["verdict"] for each in run.json["answers"]]) == (True, ["right"] * given)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("players", [(), ("--players", "Zoé,Ana,Bob")])
def test_junk_piped_in_is_an_error_and_writes_nothing(ask, game, players):
    run = ask(game, "lorem ipsum;dolor;sit amet;;", *players)
    assert (run.status, "<stdin>:1" in run.out + run.err, list(Path().iterdir())) == (1, True, [])
    assert "unreadable-reply" in run.out + run.err


def test_a_last_reply_that_is_refused_is_an_error_and_the_others_are_kept(ask, tablee):
    assert ask("place", "oui;;cash;+;trio", "--players", "Zoé,Ana,Bob").status == 1
    assert score(tablee).json["scores"]["Ana"]["qualifs"] == 5
