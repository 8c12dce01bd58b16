import struct
import sys
import zlib
from pathlib import Path

import numpy as np
import pytest
import yaml
from PIL import Image
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput
from pypdf import PdfWriter
from pypdf.annotations import FreeText
from pypdf.generic import NameObject

from pipeline import games
from pipeline.cli.scan_prompt import ScanPrompt
from pipeline.games.place.choices import LETTERS, printed_choices
from pipeline.games.place.rules import COMPET_ROWS, Mode
from pipeline.project.sheets.scanning import scan
from pipeline.project.sheets.scoring import Referee
from pipeline.project.workspace import Workspace
from tests.photos.camera import photograph
from tests.photos.paper import FIRST_PARCEL_FORM, FORMS, Sheet, built, filled

COMPET, DEFI, JOURNEE, _ = FORMS
LE18 = FIRST_PARCEL_FORM
SMALL = (2048, 1536)


@pytest.fixture(scope="module")
def cards():
    """Cards of the shipped decks, by id."""
    return Referee(Workspace(None)).content(games.find("place"), []).by_id


@pytest.fixture(autouse=True)
def no_suggestions(monkeypatch):
    monkeypatch.setattr("pipeline.project.sheets.scanning.recogniser", lambda: None)


def letter(question, mode=Mode.CARRE, *, right=True):
    choices = printed_choices(question, mode)
    return LETTERS[(choices.index(question.answer) + (not right)) % len(choices)]


def blank(form, seed):
    return Sheet(built(form), np.random.default_rng(seed))


def shoot(name, *sheets, **how):
    size = SMALL if len(sheets) == 1 else (2560, 1920)
    Path(name).write_bytes(photograph([sheet.picture for sheet in sheets], sheets[0].rng, size, **how))
    return name


def typed(name, form, *sheets):
    Path(name).write_bytes(
        filled(form, {f"s{n}_{key}": value for n, sheet in enumerate(sheets, 1) for key, value in sheet.items()})
    )
    return name


def written(name="game.yaml"):
    return yaml.safe_load(Path(name).read_bytes())


def scan_at_a_terminal(keys, *files, **options):
    with create_pipe_input() as keyboard, create_app_session(keyboard, DummyOutput()):
        keyboard.send_text(keys)
        keyboard.close()
        return scan(*files, out="game.yaml", person=ScanPrompt(clock=lambda: 0), **options)


def test_from_build_to_the_right_winner(tablee, cards, capsys):
    assert tablee("build", "place", "--only", "compet-sheet", "--only", "defi-sheet").status == 0

    def sheet(piece, seed):
        return Sheet(Path(f"build/place/{piece}.pdf").read_bytes(), np.random.default_rng(seed)).write("name", "Ana")

    ana, bob = sheet("compet-sheet", 1), sheet("compet-sheet", 2)
    for number, (question, mode) in enumerate(zip(cards["c007"].questions[:6], COMPET_ROWS, strict=False), 1):
        ana.tick(f"q{number}", letter(question, mode))
        bob.tick(f"q{number}", letter(question, mode, right=number > 3))
    ana.write("q7", "réponse").tick("super_question", 9).write("super_answer", "réponse")
    bob.tick("q1", letter(cards["c007"].questions[0], Mode.DUO)).tick("super_question", 14)
    challenger, champion = sheet("defi-sheet", 5).tick("role", "challenger"), sheet("defi-sheet", 4)
    for number in range(1, 7):
        challenger.tick(f"mode{number}", "carre").tick(f"q{number}", letter(cards["d001"].questions[number - 1]))
        champion.tick(f"mode{number}", "duo").tick(f"q{number}", letter(cards["d002"].questions[number - 1]))
    champion.tick("role", "champion").write("guess", "15").tick("bluff", "accepted")
    photos = [shoot("1.jpg", ana, bob), shoot("2.jpg", challenger), shoot("3.jpg", champion)]

    # Three names; Ana's Cash is as expected and her Super Cash wrong; the bluff; Bob meant nothing.
    given = {"card": ["C007", "Ana=D001", "Zoé=D002"], "champion": ["Zoé"], "start": ["Ana=-1", "Bob=-2"]}
    scanned = scan_at_a_terminal("Ana\rBob\rana\r" + "\r!" + "beaucoup\r15\r" + ".", *photos, given=given)

    shown = capsys.readouterr().out
    assert f"Expected: {cards['c007'].questions[6].answer}" in shown
    assert "▀" in shown
    assert "“beaucoup” cannot go here" in shown
    assert scanned.status == 0
    run = tablee("referee", "score", "game.yaml", "--json")
    assert (run.status, run.json["winners"]) == (0, ["Ana"])
    assert run.json["scores"] == {
        "Zoé": {"defi": 6},
        "Ana": {"start": -1, "compet": 12, "position": 11, "defi": 18},
        "Bob": {"start": -2, "compet": 4, "position": 2},
    }
    assert [path.name for path in scanned.copies] == ["1-ana.jpg", "2-bob.jpg", "3-ana.jpg", "4-zoe.jpg"]
    red, green, blue = np.asarray(Image.open(scanned.copies[0]), int).transpose(2, 0, 1)
    assert ((blue > red + 100).sum() > 1000, (green > red + 60).sum() > 1000, (red > green + 100).any()) == (True,) * 3


def test_with_no_terminal_what_is_not_read_stays_open(tablee):
    ana = blank(COMPET, 1).write("name", "Ana").write("card", "C007").tick("q1", "B").tick("q4", "A").tick("q4", "C")
    bob = blank(COMPET, 2).write("name", "Bob").write("q8", "Hubble").write("super_answer", "Io")
    assert tablee("referee", "scan", shoot("a.jpg", ana, bob), "--out", "game.yaml").status == 3
    first, second = written()["compet"].values()
    assert first["answers"][:4] == [
        {"choice": "B"},
        "",
        "",
        {"unread": "several boxes are ticked (game-scan/1-q4.png)"},
    ]
    assert second["answers"][7] == {"unread": "handwritten (game-scan/2-q8.png)"}
    assert "left blank" in second["super_cash"]["unread"]
    assert Image.open("game-scan/2-q8.png").width > 400
    run = tablee("referee", "score", "game.yaml", "--json")
    assert (run.status, run.json["winners"], set(run.codes)) == (3, [], {"unread", "unread-answer"})


def test_stopping_the_questions_keeps_the_answers_given(tablee):
    sheet = blank(JOURNEE, 1).write("name", "Ana").faint("picture1", "300").faint("bonus1").faint("last")
    assert scan_at_a_terminal("Ana\r3x\x03", shoot("a.jpg", sheet)).status == 3
    assert written()["players"] == {"Ana": {"pictures": [300], "jokers": [], "bonuses": [1]}}
    assert "Ana, last to finish" in written()["unread"][0]


def test_an_enter_typed_after_a_key_does_not_accept_the_next_answer(tablee):
    """The rows left empty are shown too."""
    sheet = blank(COMPET, 1).write("name", "Ana").tick("q4", "A").tick("q4", "C").write("q7", "réponse")
    scan_at_a_terminal(
        "Ana\r" + "!\r!" + "2b\r" + "c", shoot("a.jpg", sheet.write("q8", "réponse")), given={"card": ["C007"]}
    )
    answers = written()["compet"]["Ana"]["answers"]
    assert answers == ["", {"choice": "B"}, "", {"choice": "C"}, "", "", {"right": False}, {"right": False}]


def test_a_reply_can_be_taken_back(tablee):
    sheet = blank(JOURNEE, 1).write("name", "Ana").faint("picture1", "300").faint("bonus1").faint("last")
    scan_at_a_terminal("<Anna\r<Ana\r?.<<3x?", shoot("a.jpg", sheet))
    assert written()["players"] == {"Ana": {"pictures": [300], "jokers": [], "bonuses": [1]}}
    assert len(written()["unread"]) == 1


def test_a_bad_photo_is_told_before_the_questions_and_after_the_scores(tablee):
    Path("cut.jpg").write_bytes(b"")
    files, events = (shoot("a.jpg", blank(JOURNEE, 1).tick("picture1", 500)), "cut.jpg"), []
    scan(*files, out="a.yaml", person=lambda _: events.append("asked"), before_asking=events.extend)
    assert [getattr(event, "code", event) for event in events] == ["broken-scan", "asked"]
    shown = tablee("referee", "scan", *files, "--out", "b.yaml").out
    assert shown.index("[broken-scan]") > shown.rindex("[unread]")
    assert shown.count("Look at the paper") == 1


def test_a_folder_is_read_in_order_without_what_a_scan_made(tablee):
    Path("forms").mkdir()
    assert tablee("referee", "scan", "forms", "--out", "game.yaml", "--json").codes == ["no-form"]
    for number, name in ((10, "Bob"), (9, "Ana")):
        typed(f"forms/IMG_{number}.pdf", JOURNEE, {"name": name})
    tablee("referee", "scan", "forms", "--out", "game.yaml")
    assert list(written()["players"]) == ["Ana", "Bob"]
    assert tablee("referee", "scan", "game-scan", "--out", "other.yaml", "--json").codes == ["no-form"]


def test_scanning_again_removes_its_own_old_pictures_and_no_others(tablee):
    tablee("referee", "scan", typed("a.pdf", JOURNEE, {"picture1": "/400"}), "--out", "game.yaml")
    assert sorted(path.name for path in Path("game-scan").iterdir()) == ["1-name.png", "1-sheet-1.jpg"]
    Image.new("L", (9, 9)).save("game-scan/2-mine.jpg")
    tablee("referee", "scan", typed("a.pdf", JOURNEE, {"name": "Ana"}), "--out", "game.yaml", "--force")
    assert sorted(path.name for path in Path("game-scan").iterdir()) == ["1-ana.jpg", "2-mine.jpg"]


def test_filled_forms_are_scanned_and_scored_without_the_extra(tablee, cards, monkeypatch):
    questions = cards["c007"].questions
    ana = {"name": "Ana", "card": "C007", "q4": "/" + letter(questions[3]), "q7": questions[6].answer}
    ana |= {"super_question": "/11", "super_answer": questions[10].answer}
    form = typed("form.pdf", COMPET, ana, {"name": "../Bob: No", "card": "C007", "super_question": "/9"})
    photo = shoot("a.jpg", blank(COMPET, 1))
    monkeypatch.setitem(sys.modules, "pipeline.referee.scan.photo", None)

    direct = tablee("referee", "score", form, "--json")
    assert (direct.status, direct.json["challenger"]) == (0, "Ana")
    assert [own["compet"] for own in direct.json["scores"].values()] == [13, -5]
    scanned = tablee("referee", "scan", form, form, "--out", "game.yaml", "--champion", "Zoé", "--json")
    assert (scanned.status, scanned.json["result"]["scores"]) == (0, direct.json["scores"])
    assert sorted(path.name for path in Path("game-scan").iterdir()) == ["1-ana.jpg", "2-bob-no.jpg"]
    refused = tablee("referee", "scan", photo, "--out", "other.yaml")
    assert refused.status == 1
    assert 'pip install "tablee[scan]"' in " ".join(refused.out.split())


def test_a_pdf_with_one_sheet_or_none_says_so(tablee):
    lone = tablee("referee", "score", typed("a.pdf", JOURNEE, {"name": "Ana", "picture1": "/400"}), "--json")
    assert (lone.status, lone.json["scores"]["Ana"]["total"]) == (3, 400)
    assert tablee("referee", "score", typed("b.pdf", JOURNEE), "--json").codes == ["blank-form"]


def test_a_defi_line_that_contradicts_itself_is_open(tablee):
    ana = {"name": "Ana", "card": "D001", "role": "/challenger", "mode1": "/cash", "q1": "/A", "q2": "/B"}
    run = tablee("referee", "score", typed("a.pdf", DEFI, ana, {"name": "Zoé", "card": "D002"}), "--json")
    assert (run.status, run.codes) == (3, ["unread-answer"] * 2)


def test_journee_sheets(tablee):
    ana, bob = (blank(JOURNEE, seed).write("name", "Ana") for seed in (1, 2))
    for stage in range(1, 8):
        ana.tick(f"picture{stage}", 200)
        bob.tick(f"picture{stage}", 300)
    ana.tick("joker3_1").tick("joker3_2").tick("bonus2")
    bob.tick("joker7_2").tick("last")
    scored = scan_at_a_terminal("Ana\rBob\r", shoot("a.jpg", ana, bob)).scored
    assert (scored.winners, [own["total"] for own in scored.scores.values()]) == (["Ana"], [2100, 1800])


def test_a_le18_territory_and_ledger(tablee, examples, capsys):
    territory = written(examples / "le18.yaml")["forms"]["Bob"]["territory"]
    bob = blank(LE18, 1).write("name", "Bob").tick("all_wooded").tick("arrived").tick("parcel_b4")
    layers = {"P": "firebreak", "E": "water", "T": "tower", "V": "village", "C": "station"}
    for row, line in enumerate(territory.splitlines(), 1):
        for column, piece in zip("abcdefg", line.split(), strict=True):
            if piece in layers:
                bob.tick(f"{layers[piece]}_{column}{row}")
    ana = blank(LE18, 2).write("name", "Ana").tick("level", 3).tick("players", 4).tick("t2_tower", 1)
    for name in ("t1_parcel", "t2_income", "t2_cash"):
        ana.write(name, "15")
    scored = scan_at_a_terminal("Bob\rAna\r15\r\r120 000 F\r", shoot("a.jpg", bob), shoot("b.jpg", ana)).scored
    assert "Expected: 120 000" in capsys.readouterr().out
    assert written()["forms"] == {
        "Bob": {"territory": territory, "arrived": True},
        "Ana": {"turns": [{"bought": {"parcel": 15}}, {"income": 150_000, "bought": {"tower": 1}, "cash": 120_000}]},
    }
    assert scored.winners == ["Bob"]


def test_a_le18_ledger_runs_on_to_a_second_form(tablee):
    table = {"level": "/2", "players": "/2"}
    files = [
        typed("b.pdf", LE18, {"name": "ana", "page": "/2", "t1_village": "/Yes", "t1_lost": "2"}),
        typed("a.pdf", LE18, {"name": "Ana", "t1_parcel": "20", **table}),
    ]
    run = tablee("referee", "scan", *files, "--out", "game.yaml", "--json")
    assert (run.status, run.json["result"]["scores"]) == (0, {"ana": {"parcels": 18, "cash": 150_000}})


def test_a_second_le18_form_may_have_the_name_run_together(tablee):
    first = typed("a.pdf", LE18, {"name": "Jean-Luc", "t1_parcel": "20", "level": "/2", "players": "/2"})
    second = typed("b.pdf", LE18, {"name": "JeanLuc", "page": "/2", "t1_lost": "2"})
    assert tablee("referee", "scan", first, second, "--out", "game.yaml").status == 0
    assert list(written()["forms"]) == ["Jean-Luc"]


def test_options_may_have_a_name_run_together(tablee):
    sheets = typed("a.pdf", COMPET, {"name": "Marie Claire", "q7": "x"}, {"name": "Bob", "card": "C002", "q7": "x"})
    tablee("referee", "scan", sheets, "--card", "MarieClaire=C001", "--start", "MarieClaire=-2", "--out", "game.yaml")
    entry = written()["compet"]["Marie Claire"]
    assert (entry.get("card"), entry.get("start")) == ("C001", -2)
    assert "unread" not in written()


def test_what_makes_no_sense_on_a_le18_form_is_open(tablee):
    form = typed("a.pdf", LE18, {"name": "Ana", "t1_fines": "trop", "water_a1": "/Yes", "village_a1": "/Yes"})
    assert tablee("referee", "scan", form, "--out", "game.yaml").status == 3
    assert written()["forms"]["Ana"]["territory"].startswith("? . .")
    run = tablee("referee", "score", "game.yaml", "--json")
    assert (run.status, run.codes) == (3, ["unread"] * 5)


def enormous_png():
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", 60_000, 60_000, 8, 0, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(bytes(9999)))


def test_bad_files_are_named_and_the_others_read(tablee):
    sheet = blank(JOURNEE, 1).tick("picture1", 500)
    good = Path(shoot("good.jpg", sheet)).read_bytes()
    shoot("blurred.jpg", sheet, blur=4)
    Image.fromarray(sheet.picture[:900]).save("cropped.png")
    Image.effect_mandelbrot((800, 600), (-2, -1, 1, 1), 50).save("cat.png")
    Image.new("L", (1, 1)).save("dot.png")
    for name, data in {
        "cut.jpg": good[:9000],
        "empty.heic": b"",
        "cut.pdf": b"%PDF-1.7\n1 0",
        "huge.png": enormous_png(),
    }.items():
        Path(name).write_bytes(data)
    typed("quiz.pdf", COMPET, {"name": "Ana"})
    run = tablee("referee", "scan", ".", "missing.jpg", "--out", "game.yaml", "--json")
    assert run.status == 1
    assert {one["file"]: one["code"] for one in run.json["problems"] if one["severity"] == "error"} == {
        "blurred.jpg": "blurred-photo",
        "cropped.png": "cropped-photo",
        "cat.png": "no-form",
        "dot.png": "no-form",
        "cut.jpg": "broken-scan",
        "empty.heic": "broken-scan",
        "cut.pdf": "broken-scan",
        "huge.png": "scan-too-large",
        "missing.jpg": "file-not-found",
        "quiz.pdf": "mixed-games",
    }
    assert written()["players"]["Sheet 1"]["pictures"] == [500]
    assert any(line.startswith("blurred.jpg") for line in written()["unread"])


def test_nothing_is_overwritten_unasked(tablee):
    form = typed("a.pdf", LE18, {"name": "Ana", "level": "/1", "players": "/2"})
    Path("game.yaml").write_text("mine")
    assert tablee("referee", "scan", form, "--out", "game.yaml", "--json").codes == ["file-exists"]
    assert Path("game.yaml").read_text() == "mine"
    assert tablee("referee", "scan", form, "--out", "game.yaml", "--force").status == 0
    Path("game.yaml").rename("first.yaml")
    copies = tablee("referee", "scan", form, "--out", "game.yaml", "--json").json["copies"]
    assert [Path(copy) for copy in copies] == [Path("game-scan-2/1-ana.jpg")]


def test_a_photo_needs_the_extra(tablee, monkeypatch):
    Image.new("L", (9, 9)).save("a.png")
    for name in [name for name in sys.modules if name.startswith("pipeline.") and ".photo" in name]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "cv2", None)
    for found, pip in (("/elsewhere/pip", sys.executable), (Path(sys.executable).with_name("pip"), ": pip install")):
        monkeypatch.setattr("shutil.which", lambda _, found=found: str(found))
        run = tablee("referee", "scan", "a.png", "--out", "game.yaml", "--json")
        assert (run.status, run.lines) == (1, [("missing-extra", 1)])
        assert pip in run.json["problems"][0]["hint"]


def test_a_sheet_whose_boxes_are_covered_is_refused(tablee):
    picture = np.pad(blank(JOURNEE, 1).tick("picture1", 500).picture, 50, constant_values=255)
    picture[600:1100, 400:1700] = 255
    Image.fromarray(picture).save("a.png")
    run = tablee("referee", "scan", "a.png", "--out", "game.yaml", "--json")
    assert (run.status, run.lines) == (1, [("hidden-boxes", 1)])


def test_the_edge_of_another_sheet_is_an_error_unless_it_may_be_on_another_photo(tablee):
    whole, other = (blank(JOURNEE, seed).tick("picture1", 100 * seed).picture for seed in (1, 2))
    Image.fromarray(np.pad(np.vstack([other[-300:], whole]), 50, constant_values=255)).save("a.png")
    run = tablee("referee", "scan", "a.png", "--out", "game.yaml", "--json")
    assert (run.status, [found for found in run.lines if found[0] != "unread"]) == (1, [("sheet-at-edge", 1)])
    assert [player["pictures"] for player in written()["players"].values()] == [[100]]
    Image.fromarray(np.pad(other, 50, constant_values=255)).save("b.png")
    run = tablee("referee", "scan", "a.png", "b.png", "--out", "both.yaml", "--json")
    assert (run.status, set(run.codes)) == (3, {"sheet-at-edge", "unread"})


def test_unknown_start_squares_are_warned_of(tablee):
    photo = Path(__file__).parent / "samples/no-start-squares.jpg"
    given = {"card": ["C060"], "champion": ["Mamie"]}
    for starts, unknown in (([], "Ana, Bob"), (["Ana=-3"], "Bob"), (["Ana=-3", "Bob=-1"], None)):
        scanned = scan_at_a_terminal("Ana\rBob\r" + "!" * 6, photo, given=given | {"start": starts}, force=True)
        problems = [(one["code"], one["message"].partition(":")[0]) for one in scanned.as_json()["problems"]]
        assert problems == ([("no-start-square", f"no start square is known for {unknown}")] if unknown else [])


def test_a_row_with_no_tick_is_told_when_nobody_can_be_asked(tablee):
    sheet = blank(COMPET, 1)
    for number in (1, 2, 4, 5, 6):
        sheet.tick(f"q{number}", "A")
    run = tablee("referee", "scan", shoot("a.jpg", sheet), "--card", "C007", "--out", "game.yaml", "--json")
    (told,) = [one["message"] for one in run.json["problems"] if one["code"] == "no-tick-seen"]
    assert "question 3" in told


@pytest.mark.parametrize(
    "option", [("--champion", "Zoé"), ("--card", "C001"), ("--start", "Ana=-1"), ("--deck", "place")]
)
def test_an_option_of_another_game_is_warned_of(tablee, option):
    sheets = typed("a.pdf", JOURNEE, {"name": "Ana"}, {"name": "Bob"})
    assert tablee("referee", "scan", sheets, *option, "--out", "game.yaml", "--json").codes == ["unused-option"]


def test_a_card_that_no_sheet_took_is_warned_of(tablee):
    sheets = typed("a.pdf", DEFI, {"name": "Ana", "card": "D001"}, {"name": "Bob", "card": "D002"})
    assert tablee("referee", "scan", sheets, "--card", "D003", "--out", "game.yaml", "--json").codes == [
        "unused-option"
    ]


def test_what_a_folder_holds_and_is_not_read_is_named(tablee):
    Path("photos/more").mkdir(parents=True)
    for name in ("photos/a.pdf", "photos/more/b.pdf"):
        typed(name, JOURNEE, {"name": "Ana"}, {"name": "Bob"})
    for name in ("c.avif", "notes.txt"):
        Path("photos", name).touch()
    (problem,) = tablee("referee", "scan", "photos", "--out", "game.yaml", "--json").json["problems"]
    assert (problem["code"], problem["message"]) == ("file-skipped", "these were not read: c.avif, more")


def test_writing_over_a_filled_form_is_warned_of(tablee):
    writer = PdfWriter(clone_from=typed("a.pdf", JOURNEE, {"name": "Ana"}, {"name": "Bob"}))
    writer.add_annotation(0, FreeText(text="X", rect=(100, 600, 120, 620)))
    writer.write("b.pdf")
    assert tablee("referee", "scan", "b.pdf", "--out", "game.yaml", "--json").codes == ["drawn-on-form"]


def test_two_boxes_of_a_row_that_a_viewer_shows_ticked_are_open(tablee):
    writer = PdfWriter(clone_from=typed("a.pdf", JOURNEE, {"name": "Ana", "picture1": "/400"}))
    for box in writer.get_fields()["s1_picture1"]["/Kids"]:
        if "/300" in box.get_object()["/AP"]["/N"]:
            box.get_object()[NameObject("/AS")] = NameObject("/300")
    writer.write("b.pdf")
    assert "several boxes are ticked" in tablee("referee", "score", "b.pdf").out


def test_a_territory_on_two_forms_is_warned_of(tablee):
    first = typed("a.pdf", LE18, {"name": "Ana", "level": "/1", "players": "/2", "parcel_a1": "/Yes"})
    second = typed("b.pdf", LE18, {"name": "Ana", "page": "/2", "parcel_b1": "/Yes"})
    assert tablee("referee", "scan", first, second, "--out", "game.yaml", "--json").codes == ["territory-twice"]
