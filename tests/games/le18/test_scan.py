from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
import yaml
from pypdf import PdfReader

from pipeline.files.spelling import integer
from pipeline.games.le18.scan_sums import check_lines
from pipeline.project.sheets.forms import known_layouts
from pipeline.project.sheets.scanning import scan
from pipeline.project.workspace import Workspace
from pipeline.referee.scan.clerk import Clerk
from pipeline.referee.scan.filled import Doubt
from pipeline.referee.scan.gathering import gather
from pipeline.referee.scan.handwriting import recogniser
from pipeline.referee.scan.prompts import CropReply
from tests.games.le18.table import content
from tests.photos.camera import photograph
from tests.photos.paper import FIRST_PARCEL_FORM, LEVEL_CARDS, Sheet, built, filled, printed

FORM = "le18/parcel-form"
TICK = "x"
# Five turns at level 3, with four players, that end on a complete territory.
LINES = [
    {"parcel": 15, "parcels": 15, "cash": 0},
    {"income": 150_000, "parcel": 12, "tower": 1, "fines": 10_000, "sold": 1, "lost": 2, "parcels": 24, "cash": 0},
    {"income": 240_000, "parcel": 16, "water": 2, "parcels": 40, "cash": 30_000},
    {"income": 400_000, "firebreak": 5, "tower": 2, "village": TICK, "parcels": 40, "cash": 145_000},
    {"income": 400_000, "station": TICK, "fines": 20_000, "parcels": 40, "cash": 275_000},
]
ROWS = ["FFFPFFF", "FFFTFFF", "FVFPFCF", "PETPTEP", "FFFFFFF", "FFFFFFF", "FFFFFFF"]
LETTERS = {
    f"square_{column}{number}": letter
    for number, row in enumerate(ROWS, 1)
    for column, letter in zip("abcdefg", row, strict=True)
    if letter != "F"
}


def boxes(lines):
    return {
        f"t{number}_{column}": figure if figure == TICK else f"{figure:,}".replace(",", " ")
        for number, line in enumerate(lines, 1)
        for column, figure in line.items()
    }


PAPER = {"name": "Ana", "all_wooded": TICK, "arrived": TICK} | boxes(LINES) | LETTERS


@dataclass
class Reading:
    """Stands in for the recogniser."""

    text: str

    def likeliest(self, texts):
        return self.text if self.text in texts else None


class Referee:
    """A person who reads the paper well. Keeps the boxes of each prompt, and those that had to be typed."""

    def __init__(self, paper):
        self.paper = paper
        self.prompts, self.typed = [], []

    def __call__(self, prompt):
        names = [question.file.stem.partition("-")[2].replace("-", "_") for question in prompt.questions]
        self.prompts.append(names)
        replies = [CropReply(self.paper[name]) for name in names]
        for name, question, reply in zip(names, prompt.questions, replies, strict=True):
            if question.if_accepted != reply:
                self.typed.append(name)
        return replies

    def lines(self, prompt):
        return sorted({name.partition("_")[0] for name in self.prompts[prompt]})


@pytest.fixture(scope="module")
def photo():
    sheet = Sheet(built(FORM, LEVEL_CARDS[3]), np.random.default_rng(2)).tick("players", 4)
    for name, text in PAPER.items():
        mark = sheet.write if name == "name" else sheet.spell
        sheet.tick(name) if text == TICK else mark(name, text)
    return photograph([sheet.picture], sheet.rng, (3264, 2448))


@pytest.fixture
def scanned(tablee, photo, monkeypatch):
    """Scans the photo with a stand-in recogniser that reads `seen`, or with the installed one, or with none."""

    def run(seen, paper=PAPER):
        def writing(clerk, sheet, name):
            return Reading(seen[name]) if sheet[name].doubt is Doubt.HANDWRITTEN else None

        if seen != "installed":
            monkeypatch.setattr("pipeline.project.sheets.scanning.recogniser", lambda: Reading if seen else None)
        if isinstance(seen, dict):
            monkeypatch.setattr(Clerk, "writing", writing)
        Path("ana.jpg").write_bytes(photo)
        referee = Referee(paper)
        assert scan("ana.jpg", out="game.yaml", person=referee).status == 0
        return referee, tablee("referee", "score", "game.yaml", "--json")

    return run


def assert_ana_wins(run):
    assert (run.status, run.json["winners"]) == (0, ["Ana"])
    assert (run.json["scores"]["Ana"]["parcels"], run.json["scores"]["Ana"]["cash"]) == (40, 275_000)


def test_five_turns_and_a_territory_take_three_prompts_and_a_person_sees_all_handwriting(scanned):
    referee, run = scanned(PAPER)
    assert_ana_wins(run)
    assert [referee.lines(prompt) for prompt in range(3)] == [["name"], ["t1", "t2", "t3", "t4", "t5"], ["square"]]
    shown = [name for prompt in referee.prompts for name in prompt]
    assert sorted(shown) == sorted(name for name, text in PAPER.items() if text != TICK)
    assert referee.typed == []


def test_misread_lines_are_asked_about_apart(scanned):
    referee, run = scanned(PAPER | {"t2_parcel": "72", "t4_cash": "", "t5_income": "4OO.OOO", "square_b3": "v"})
    assert_ana_wins(run)
    assert len(referee.prompts) == 3
    assert (referee.lines(1), referee.lines(2)) == (["t1", "t3", "t5"], ["square", "t2", "t4"])
    assert referee.typed == ["t2_parcel"]


def test_a_slip_of_the_player_is_shown_apart_and_kept(scanned):
    paper = PAPER | {"t5_cash": "285 000"}
    referee, run = scanned(paper, paper)
    assert referee.lines(2) == ["square", "t5"]
    assert (run.status, len(run.codes), referee.typed) == (1, 1, [])
    assert "285" in run.json["problems"][0]["message"]


def test_with_no_recogniser_a_line_is_a_prompt_and_no_total_is_typed(scanned):
    referee, run = scanned(None)
    assert_ana_wins(run)
    assert [referee.lines(prompt) for prompt in range(1, 6)] == [["t1"], ["t2"], ["t3"], ["t4"], ["t5"]]
    assert len(referee.prompts) == 8
    assert not [name for name in referee.typed if name.endswith(("income", "parcels", "cash"))]


def test_a_form_printed_for_a_player_needs_no_prompt_for_the_name(tablee):
    assert tablee("build", "le18", "--card", LEVEL_CARDS[2], "--players", "Zoé,Bob").status == 0
    pdf = Path("build/le18/parcel-form.pdf").read_bytes()
    assert len(PdfReader(BytesIO(pdf)).pages) == 2
    sheet = Sheet(pdf, np.random.default_rng(1)).tick("players", 2).tick("t1_village")
    Path("a.jpg").write_bytes(photograph([sheet.picture], sheet.rng, (2560, 1920)))
    assert tablee("referee", "scan", "a.jpg", "--out", "game.yaml").status == 0
    assert (written()["level"], written()["forms"]) == (2, {"Zoé": {"turns": [{"bought": {"village": 1}}]}})


@pytest.mark.skipif(not recogniser(), reason="the extra `handwriting` is not installed")
def test_with_the_real_recogniser(scanned):
    referee, run = scanned("installed")
    assert_ana_wins(run)
    assert len(referee.prompts) <= 3
    assert len(referee.lines(1)) >= 4
    assert len(referee.typed) <= 3


@pytest.mark.parametrize(
    ("level", "lines", "verdicts"),
    [
        (1, [{"dice": 9, "parcel": 4, "tower": 1, "parcels": 4}], [True]),
        (1, [{"dice": 8, "parcel": 4, "tower": 1, "parcels": 4}], [False]),
        (1, [{"dice": 4, "parcel": 4}], [False]),
        (1, [{"dice": 4, "fines": 10_000}, {"dice": 3, "fines": 5000, "cash": 135_000}], [False, True]),
        (2, [{"village": 1}, {"income": 250_000, "cash": 350_000}], [False, True]),
        (2, [{"income": 200_000, "cash": 250_000}], [False]),
        (2, [{"tower": None, "cash": 220_000}, {"cash": 470_000}], [False, True]),
        # The next line may go on from a wrong total, or from the right one, but not from any other.
        (3, [{"parcel": 15, "parcels": 16, "cash": 0}, {"income": 160_000, "cash": 160_000}], [False, True]),
        (3, [{"parcel": 15, "parcels": 16, "cash": 0}, {"income": 150_000, "cash": 150_000}], [False, True]),
        (3, [{"parcel": 15, "parcels": 16, "cash": 0}, {"income": 170_000, "cash": 170_000}], [False, False]),
    ],
)
def test_which_lines_add_up(level, lines, verdicts):
    assert [check.adds_up for check in check_lines(lines, content().figures.terms(level, 4))] == verdicts


def typed(file, level, **values):
    Path(file).write_bytes(filled(FORM, {f"s{level}_{key}": value for key, value in values.items()}))
    return file


def written():
    return yaml.safe_load(Path("game.yaml").read_bytes())


@pytest.mark.parametrize(
    ("level", "lines", "own"), [(1, 26, {"dice"}), (2, 20, {"income", "sold"}), (3, 20, {"income", "sold", "card"})]
)
def test_each_level_has_its_own_columns_and_roomy_lines(level, lines, own):
    _, fields = printed(built(FORM, LEVEL_CARDS[level]))
    shared = {"parcel", "firebreak", "water", "tower", "village", "station", "fines", "lost", "parcels", "cash"}
    assert {name.removeprefix(f"t{lines}_") for name in fields if name.startswith(f"t{lines}_")} == shared | own
    assert [name for name, values in fields.items() if len(values) > 1] == ["players"]
    assert min(min(values[""][2:]) for values in fields.values() if "" in values) > 6.9


@pytest.mark.parametrize("level", LEVEL_CARDS)
def test_the_worked_line_is_a_right_first_turn(tablee, level):
    pdf = built(FORM, LEVEL_CARDS[level])
    line = {}
    with pypdfium2.PdfDocument(pdf) as document:
        text = document[0].get_textpage()
        for widget in (annotation.get_object() for annotation in PdfReader(BytesIO(pdf)).pages[0]["/Annots"]):
            if widget.get("/T", "").startswith("s1_t1_"):
                left, _, right, top = map(float, widget["/Rect"])
                if above := text.get_text_bounded(left, top + 3, right, top + 14).strip():
                    line[widget["/T"][3:]] = "/Yes" if above == "X" else above
    run = tablee("referee", "score", typed("a.pdf", level, name="Ana", players="/4", **line), "--json")
    assert (run.status, run.codes) == (0, [])
    assert run.json["scores"]["Ana"] == {"parcels": integer(line["t1_parcels"]), "cash": integer(line["t1_cash"])}


@pytest.mark.parametrize("level", LEVEL_CARDS)
def test_the_worked_line_is_not_scanned(tmp_path, level):
    sheet = Sheet(built(FORM, LEVEL_CARDS[level]), np.random.default_rng(level)).tick("out")
    (tmp_path / "a.jpg").write_bytes(photograph([sheet.picture], sheet.rng, (2560, 1920)))
    (read,) = gather([tmp_path / "a.jpg"], known_layouts(Workspace(None)), [])
    assert [name for name, reading in read.readings.items() if not reading.blank] == ["out"]


@pytest.mark.parametrize(("reply", "turns"), [("", 1), ("-", 3)])
def test_a_stray_mark_under_the_last_line_is_no_turn(tablee, reply, turns):
    form = typed("a.pdf", 2, name="Ana", players="/2", t1_parcel="1", t3_fines="~")
    scan(form, out="game.yaml", person=Referee({"t3_fines": reply}))
    assert len(written()["forms"]["Ana"]["turns"]) == turns


def test_a_second_sheet_with_a_burnt_village_and_a_bare_territory(tablee):
    second = typed("b.pdf", 2, name="Ana", page="2", t1_village="/Yes", burnt_village="1 et 2", square_b1="f")
    first = typed("a.pdf", 2, name="Ana", players="/2", t1_parcel="1", t1_village="/Yes")
    assert tablee("referee", "scan", second, first, "--out", "game.yaml").status == 0
    form = written()["forms"]["Ana"]
    assert written()["level"] == 2
    assert form["turns"][1:] == [{"bought": {"village": 1}, "lost": {"village": 1}}, {"lost": {"village": 1}}]
    assert form["territory"].startswith(". F . . . . .\n. .")


@pytest.mark.parametrize("dash", ["-", "–"])
def test_a_dash_is_a_bare_square_among_wooded_ones(tablee, dash):
    form = typed("a.pdf", 1, name="Ana", players="/2", all_wooded="/Yes", square_b1=dash)
    tablee("referee", "scan", form, "--out", "game.yaml")
    assert written()["forms"]["Ana"]["territory"].startswith("F . F")


@pytest.mark.parametrize(
    ("box", "text"), [("burnt_station", "27"), ("burnt_village", "oui"), ("square_a1", "PE"), ("page", "suite")]
)
def test_what_makes_no_sense_is_left_open(tablee, box, text):
    form = typed("a.pdf", 1, name="Ana", players="/2", **{box: text})
    run = tablee("referee", "scan", form, "--out", "game.yaml", "--json")
    assert (run.status, run.codes) == (3, ["unread"])
    assert text in run.json["problems"][0]["message"]


def test_forms_of_two_levels_leave_the_level_open(tablee):
    forms = typed("a.pdf", 1, name="Ana", players="/2"), typed("b.pdf", 3, name="Bob")
    run = tablee("referee", "scan", *forms, "--out", "game.yaml", "--json")
    assert (run.status, run.codes, "level" in written()) == (3, ["unread"], False)


@pytest.mark.parametrize(("ticked", "status"), [("/Off", 0), ("/2", 0), ("/3", 3)])
def test_a_form_of_the_first_release_may_share_a_game_with_a_new_one(tablee, ticked, status):
    Path("old.pdf").write_bytes(filled(FIRST_PARCEL_FORM, {"s1_name": "Bob", "s1_level": ticked}))
    run = tablee("referee", "scan", "old.pdf", typed("a.pdf", 2, name="Ana", players="/2"), "--out", "game.yaml")
    assert run.status == status


def test_the_cross_of_the_printed_example_is_not_taken_for_a_mark_that_missed(tmp_path):
    sheet, photo = Sheet(built("le18/parcel-form", "parcel-form-2"), np.random.default_rng(0)), tmp_path / "photo.jpg"
    sheet.tick("t6_village", style="cross")
    for seed in (2, 3, 4):
        photo.write_bytes(photograph([sheet.picture], np.random.default_rng(seed)))
        (read,) = gather([photo], known_layouts(Workspace(None)), [])
        assert [name for name, reading in read.readings.items() if not reading.blank] == ["t6_village"]
