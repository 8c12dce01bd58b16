"""An evening of the quiz on paper: how many prompts it takes, and whose sheets they are."""

import os
from pathlib import Path

import numpy as np
import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from pipeline import games
from pipeline.cli import scan_prompt
from pipeline.games.place.rules import COMPET_ROWS
from pipeline.project.sheets.scanning import scan
from pipeline.project.sheets.scoring import Referee
from pipeline.project.workspace import Workspace
from pipeline.referee.scan.prompts import CropReply
from tests.photos.paper import Sheet
from tests.referee.scan.test_prompts import Legible
from tests.referee.scan.test_scan import COMPET, DEFI, blank, letter, shoot, typed, written


@pytest.fixture(scope="module")
def cards():
    return Referee(Workspace(None)).content(games.find("place"), []).by_id


@pytest.fixture(autouse=True)
def no_recogniser(monkeypatch):
    monkeypatch.setattr("pipeline.project.sheets.scanning.recogniser", lambda: None)


def test_four_compet_and_two_defi_sheets_from_build_to_the_winner(tablee, cards, monkeypatch):
    assert tablee("build", "place", "--only", "compet-sheet", "--only", "defi-sheet").status == 0

    def sheet(piece, seed):
        paper = Sheet(Path(f"build/place/{piece}.pdf").read_bytes(), np.random.default_rng(seed))
        return paper.write("name", "Prénom").write("card", "C007")

    candidates = []
    for seed, (pawn, start) in enumerate({"red": -1, "blue": -2, "green": -3, "yellow": -3}.items()):
        own = sheet("compet-sheet", seed).tick("pawn", pawn).tick("start", start).tick("super_question", 9 + seed)
        for number, (question, mode) in enumerate(zip(cards["c007"].questions[:6], COMPET_ROWS, strict=False), 1):
            own.tick(f"q{number}", letter(question, mode))
        candidates.append(own.write("q7", "réponse").write("q8", "réponse").write("super_answer", "réponse"))
    challenger = sheet("defi-sheet", 5).tick("role", "challenger").tick("pawn", "blue")
    champion = sheet("defi-sheet", 6).tick("role", "champion").tick("pawn", "red")
    for own, card in ((challenger, "d001"), (champion, "d002")):
        for number in (1, 2, 3):
            own.tick(f"mode{number}", "carre").tick(f"q{number}", letter(cards[card].questions[number - 1]))
            own.tick(f"mode{number + 3}", "cash").write(f"answer{number + 3}", "réponse")
    champion.tick("bluff", "accepted").write("guess", "15")
    photos = [shoot(f"{n}.jpg", one) for n, one in enumerate([*candidates, challenger, champion])]

    lines = []
    ask = scan_prompt.ScanPrompt.__call__
    monkeypatch.setattr(scan_prompt.ScanPrompt, "__call__", lambda *given: lines.append(given[1]) or ask(*given))
    # Names; cards; Ana's 7 is wrong; all have 8; Chloé's Super Cash is wrong; the guess, and the Champion's 6 is wrong.
    keys = "Ana;Bob;Chloé;Dan;Zoé\r" + "C007;D001;D002\r" + "1\r" + "\r" + "3\r" + "15\r6\r"
    with create_pipe_input() as keyboard, create_app_session(keyboard, DummyOutput()):
        keyboard.send_text(keys)
        keyboard.close()
        scanned = scan(*photos, out="game.yaml", person=scan_prompt.ScanPrompt(clock=lambda: 0))

    assert [len(prompt.questions) for prompt in lines] == [5, 3, 4, 4, 4, 7]
    assert {question.expected for question in lines[2].questions} == {cards["c007"].questions[6].answer}
    assert (scanned.problems, scanned.scored.winners) == ((), ["Bob"])
    assert scanned.scored.scores == {
        "Zoé": {"defi": 19},
        "Ana": {"start": -1, "compet": 22, "position": 21},
        "Bob": {"start": -2, "compet": 27, "position": 25, "defi": 24},
        "Chloé": {"start": -3, "compet": 17, "position": 14},
        "Dan": {"start": -3, "compet": 27, "position": 24},
    }


def test_a_verdict_is_proposed_from_the_answer_and_the_other_choices(tablee, cards, monkeypatch):
    question = cards["c007"].questions[6]
    texts = iter(["Ana", "Bob", "Dan", question.answer.upper(), question.wrong[0], "Zanzibar"])
    monkeypatch.setattr("pipeline.project.sheets.scanning.recogniser", lambda: lambda _: Legible(next(texts)))
    sheets = [blank(COMPET, seed).write("name", "Ana").write("q7", "réponse") for seed in (1, 2, 3)]
    photos = [shoot(f"{n}.jpg", sheet) for n, sheet in enumerate(sheets)]

    def accepts_all(prompt):
        return [question.proposal for question in prompt.questions]

    scan(*photos, out="game.yaml", person=accepts_all, given={"card": ["C007"]})
    verdicts = {name: entry["answers"][6] for name, entry in written()["compet"].items()}
    assert verdicts == {"Ana": {"right": True}, "Bob": {"right": False}, "Dan": {"right": False}}


def candidate(cards, pawn, name="", right=False):
    answer = cards["c007"].questions[6].answer if right else "rien"
    own = {"pawn": f"/{pawn}", "super_question": f"/{9 + ['red', 'blue', 'green'].index(pawn)}"}
    return {"name": name, "card": "C007", "start": "/-1", "q7": answer, **own}


def finalists(cards, pawn, champion=""):
    """The Challenger wins."""
    cash = {"mode1": "/cash", "answer1": cards["d001"].questions[0].answer}
    challenger = {"pawn": f"/{pawn}", "role": "/challenger", "card": "D001", **cash}
    return typed("defi.pdf", DEFI, challenger, {"name": champion, "role": "/champion", "card": "D002"})


def first_game(tablee, cards):
    compet = typed("compet.pdf", COMPET, candidate(cards, "red", "Ana", right=True), candidate(cards, "blue", "Bob"))
    assert tablee("referee", "scan", compet, "--out", "game.yaml").status == 0
    return finalists(cards, "red", "Zoé")


def test_the_defi_is_added_to_its_compet(tablee, cards):
    defi = first_game(tablee, cards)
    before = Path("game.yaml").read_text("utf-8").replace("  Bob:", "  # Bob a soufflé\n  Bob:") + "# À suivre\n"
    Path("game.yaml").write_text(before, "utf-8")
    run = tablee("referee", "scan", defi, "--out", "game.yaml", "--add", "--json")
    assert (run.status, run.codes, run.json["result"]["winners"]) == (0, [], ["Ana"])
    assert Path("game.yaml").read_text("utf-8").startswith(before.replace("champion: Champion", "champion: Zoé"))
    assert list(written()["defi"]) == ["Ana", "Zoé"]
    assert Path("game-scan/1-ana.jpg").exists()


def test_what_is_added_replaces_nothing(tablee, cards):
    defi = first_game(tablee, cards)
    tablee("referee", "scan", defi, "--out", "game.yaml", "--add")
    before = Path("game.yaml").read_bytes()

    def refusal(*arguments):
        run = tablee("referee", "scan", *arguments, "--out", "game.yaml", "--add", "--json")
        assert (run.status, Path("game.yaml").read_bytes()) == (1, before)
        return run.codes

    late = typed("late.pdf", COMPET, candidate(cards, "green", "Dan"))
    assert refusal(defi) == ["already-scanned"]
    assert refusal(late, "--champion", "Léa") == ["cannot-add"]
    assert refusal(typed("day.pdf", "journee/score-sheet", {"name": "Ana"})) == ["mixed-games"]
    assert tablee("referee", "scan", late, "--out", "other.yaml", "--add", "--json").codes == ["file-not-found"]
    assert tablee("referee", "scan", late, "--out", "game.yaml", "--add").status == 0
    assert list(written()["compet"]) == ["Ana", "Bob", "Dan"]


def test_an_edit_made_during_the_questions_is_kept(tablee, cards):
    first_game(tablee, cards)

    def edits_the_file(prompt):
        Path("game.yaml").write_bytes(Path("game.yaml").read_bytes().replace(b"start: -1", b"start: -2", 1))
        return [CropReply("Zoé")]

    scan(finalists(cards, "red"), out="game.yaml", add=True, person=edits_the_file)
    assert (written()["compet"]["Ana"]["start"], written()["champion"]) == (-2, "Zoé")


def test_the_next_game_knows_everybody_though_the_armchair_has_changed_hands(tablee, cards):
    tablee("referee", "scan", first_game(tablee, cards), "--out", "game.yaml", "--add")
    compet = typed("compet.pdf", COMPET, candidate(cards, "red"), candidate(cards, "blue", right=True))
    files = (compet, finalists(cards, "blue"))
    run = tablee("referee", "scan", *files, "--out", "second.yaml", "--json")
    assert (run.status, run.codes, run.json["result"]["winners"]) == (0, ["names-carried"], ["Bob"])
    assert (written("second.yaml")["champion"], list(written("second.yaml")["compet"])) == ("Ana", ["Zoé", "Bob"])

    assert tablee("referee", "scan", *files, "--out", "second.yaml", "--force", "--ask-names").status == 3
    os.utime("game.yaml", (1e9, 1e9))
    assert tablee("referee", "scan", *files, "--out", "second.yaml", "--force").status == 3


def test_a_pawn_ticked_on_two_sheets_names_nobody(tablee, cards):
    compet = typed("compet.pdf", COMPET, candidate(cards, "red", "Ana", right=True), candidate(cards, "red", "Bob"))
    tablee("referee", "scan", compet, finalists(cards, "red", "Zoé"), "--out", "game.yaml")
    assert list(written()["defi"]) == ["Sheet 3", "Zoé"]


@pytest.mark.parametrize("written_id", ["c7", "7"])
def test_a_card_is_known_by_a_short_id_as_on_a_sheet_file(tablee, cards, written_id):
    photo, batches = shoot("a.jpg", blank(COMPET, 1).write("name", "Ana").write("q7", "réponse")), []
    scan(photo, out="game.yaml", given={"card": [written_id], "champion": ["Zoé"]}, person=batches.append)
    expected = [question.expected for batch in batches for question in batch.questions if question.judged]
    assert expected == [cards["c007"].questions[6].answer]


def test_two_spellings_of_an_id_are_one_card(tablee):
    forms = {"Ana": "C007", "Bob": "c7", "Cy": ""}
    files = [typed(f"{name}.pdf", COMPET, {"name": name, "card": card}) for name, card in forms.items()]
    scanned = scan(*files, out="game.yaml", given={"champion": ["Zoé"]})
    assert [problem.code for problem in scanned.problems] == ["no-start-square"]
