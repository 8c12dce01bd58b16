"""The quiz under another brand, read back from its PDFs."""

import json
import shutil
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from pipeline import games
from pipeline.games.place.brand.logo import ground_for
from pipeline.games.place.brand.names import forms_of
from pipeline.layout.library import Library
from pipeline.layout.pictures import load_picture
from pipeline.layout.scene import PlacedText, walk
from pipeline.project.boxes import open_boxes, read_pieces
from pipeline.project.builds.watching import surroundings_fingerprint
from pipeline.project.documents import game_title
from pipeline.project.fitting.composing import compose
from pipeline.project.fitting.jobs import Job
from pipeline.project.sheets.forms import current_layouts
from pipeline.project.workspace import INSTALLED, Workspace
from tests import decks, nets
from tests.fonts import write_font
from tests.pdf import MM, page_texts, picture, spans, squeezed
from tests.projects import write

BRAND = "templates/place/brand.yaml"
LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} 10"><circle cx="{1}" cy="5" r="4" fill="{2}"/></svg>'
PALE = """
title: Bulles
title.en: Bubbles
notice: Édité par {Nous}
colours: {main: "#ffd9e8", accent: "#20204a", light: "#333"}
rounds:
  qualifs: {name: L’Apéro, colour: "#ffe45c"}
  compet: {name: Le Marathon, colour: white}
  defi: {name: La Finale, name.en: The Final, colour: "#ffb3c7", size: 70 x 120}
"""


def own_decks(cards=1, **more):
    for name in decks.PER_CARD:
        decks.write(f"content/place/{name}-deck.yaml", decks.simple_deck(name, cards, name[0].upper()) | more)


def sized(**sizes):
    write(BRAND, "rounds:\n" + "".join(f"  {name}:\n    size: {size}\n" for name, size in sizes.items()))


def fronts(piece):
    problems, workspace = [], Workspace.find()
    (box,) = open_boxes(["place"], workspace, problems)
    job = Job(box, read_pieces(box, problems)[piece], piece)
    leaves = compose(job, Library(workspace.template_folders), problems)
    assert not problems
    return {leaf.id: leaf.front for leaf in leaves}


def words_of(face):
    return " ".join(item.text for item, _ in walk(face.items) if isinstance(item, PlacedText))


def text_of(path):
    with pypdfium2.PdfDocument(path) as document:
        return squeezed("".join(page_texts(path)) + document.get_metadata_dict()["Title"]).casefold()


@pytest.mark.parametrize("language", ["en", "fr"])
def test_init_writes_one_file_that_prints(tablee, language):
    assert tablee("--lang", language, "init", "--brand").status == 0
    assert [path.as_posix() for path in Path().rglob("*.*")] == [BRAND]
    assert game_title("place", Workspace.find()).casefold() in ("my quiz", "mon quiz")
    decks.write("deck.yaml", decks.simple_deck())
    assert tablee("build", "deck.yaml", "--strict").status == 0
    write(BRAND, "title: Mine")
    assert tablee("init", "--brand").status == 1
    assert tablee("init", "other", "--brand", "--empty").status == 2


def test_a_pale_brand_can_be_read_and_leaves_no_trace_of_the_original(tablee):
    write(BRAND, PALE)
    own_decks(4)
    assert tablee("build", "place", "--strict", "--json").codes == []
    assert tablee("build", "place", "--evening", 1, "--strict", "--json").codes == []
    texts = {path.stem: text_of(path) for path in Path("build/place").glob("*.pdf")}
    assert {"box", "guide", "rules", "evening", "board", "defi-sheet", "defi"} <= texts.keys()
    for name, text in texts.items():
        assert "bulles" in text, name
        for old in ("toutlemonde", "aucunlien", "qualifs", "compet'", ":ledéfi", "dudéfi", "cartesdéfi"):
            assert old not in text.replace("qualifs.pdf", ""), name
    for name in ("box", "rules", "evening"):
        assert "éditépar{nous}" in texts[name]
    for words in ("vainqueur de la Finale", "la piste du Marathon", "Les points de l’Apéro", "Les cases de couleur"):
        assert squeezed(words).casefold() in texts["rules"]
    assert json.loads(Path("build/place/manifest.json").read_bytes())["title"] == "Bulles"
    spread = picture("build/place/rules.pdf", 0, 40)
    colours = {colour for _, colour in spread.crop((0, 0, spread.width // 2, spread.height)).getcolors(1 << 20)}
    assert (0xFF, 0xD9, 0xE8) in colours
    assert not colours & {(0x14, 0x1B, 0x4D), (0xF5, 0xB8, 0x2E), (0x3B, 0x2A, 0x82)}


def test_the_english_boxes_bear_their_own_title_and_counts(tablee):
    write(BRAND, PALE)
    decks.write("content/place/duel.yaml", decks.simple_deck("defi", 3) | {"language": "en"})
    assert tablee("build", "place", "--edition", "en", "--only", "box,rules", "--strict").status == 0
    for name in ("box", "rules"):
        text = text_of(f"build/place-en/{name}.pdf")
        assert all(words in text for words in ("bubbles", "thefinal", "3cards"))
        assert not any(words in text for words in ("90", "120", "everyonewants", "theduel"))
    assert game_title("place", Workspace.find(), "en") == "Bubbles"


@pytest.mark.parametrize(
    ("name", "width", "height"),
    [("qualifs", 70, 120), ("qualifs", 88, 63), ("defi", 70, 120), ("defi", 100, 100), ("defi", 148, 105)],
)
def test_backs_are_centred(tablee, name, width, height):
    write(BRAND, f"colours: {{accent: '#00ff00'}}\nrounds: {{{name}: {{size: {width} x {height}}}}}")
    decks.write("deck.yaml", decks.simple_deck(name))
    assert tablee("build", "deck.yaml", "--profile", "fold", "--strict").status == 0
    assert tablee("build", "deck.yaml", "--profile", "press", "--out", "press").status == 0
    with pypdfium2.PdfDocument("press/deck.pdf") as document:
        left, bottom, right, top = document[1].get_trimbox()
    assert ((right - left) * MM, (top - bottom) * MM) == pytest.approx((width, height), abs=0.01)
    red, green, _ = np.asarray(picture("press/deck.pdf", 1, 127), int).transpose(2, 0, 1)
    frames = np.flatnonzero(((green > 150) & (green - red > 40) & (red > 60)).any(axis=0))
    assert frames[0] / 5 == pytest.approx((green.shape[1] - 1 - frames[-1]) / 5, abs=0.6)


@pytest.mark.parametrize(("size", "cards"), [((70, 120), 60), ((57, 89), 2), ((105, 148), 90), ((63, 88), 400)])
def test_the_boxes_hold_their_cards_and_fit_a_sheet(tablee, size, cards):
    sized(qualifs="{} x {}".format(*size), compet="{} x {}".format(*size))
    decks.write("content/place/q.yaml", decks.simple_deck("qualifs", cards))
    boxes = fronts("box")
    assert all(face.width <= 195 and face.height <= 264 for face in boxes.values())
    held = 0
    for name, face in boxes.items():
        if name.startswith("qualifs") and "lid" not in name:
            is_tray = name.replace("qualifs", "qualifs-lid") in boxes
            *opening, depth = nets.folded_tray(face) if is_tray else nets.folded_tuck(face)
            count = int(words_of(face).split(" CARTES")[0].split()[-1])
            assert nets.holds(sorted(opening), size)
            assert 1 <= depth - count * nets.CARD_THICKNESS < 11
            held += count
    assert held == cards
    tray = nets.folded_tray(boxes["tray"])
    assert nets.holds(sorted(tray[:2]), size)
    assert nets.covers(nets.folded_tray(boxes["lid"]), tray)


def test_the_board_has_a_place_of_the_cards_size_or_says_that_it_has_none(tablee):
    sized(qualifs="tarot", defi="A6", compet="80 x 120")
    own_decks()
    (board,) = fronts("board").values()
    dashed = [item for item, _ in walk(board.items) if getattr(item, "stroke", None) and item.stroke.dash == (3, 2)]
    (place,) = [np.ptp([step[-2:] for step in item.outline if len(step) > 1], axis=0) for item in dashed]
    assert place == pytest.approx((120, 70))
    assert "à côté du plateau" in words_of(board)
    (box,) = open_boxes(["place"], Workspace.find(), [])
    pieces = read_pieces(box, [])
    assert "mais pas le livret" in pieces["box"].assembly
    assert "à portée de main" in str(pieces["rules"].cards[0].fields)


@pytest.mark.parametrize("command", ["build", "deck validate"])
def test_an_impossible_size_is_one_error_and_a_long_question_another(tablee, command):
    sized(defi="50 x 60")
    deck = decks.simple_deck("defi", 8)
    deck["cards"][0]["questions"] = [decks.question(n, text=f"{n} " + "Très long, " * 24 + "?") for n in range(6)]
    decks.write("a.yaml", deck)
    decks.write("b.yaml", decks.simple_deck("defi", 1, "B"))
    problems = tablee(*command.split(), "a.yaml", "b.yaml", "--json").json["problems"]
    own, size = [problem for problem in problems if problem["severity"] == "error"]
    assert (own["file"], own["code"]) == ("a.yaml", "text-too-long")
    assert (Path(size["file"]), size["line"], size["code"]) == (Path(BRAND), 3, "card-size-too-small")
    assert "the questions of “defi” do not fit on 8 cards out of 9" in size["message"]
    sized(defi=size["hint"].removeprefix("They fit at ").partition(".")[0])
    assert tablee("deck", "validate", "b.yaml").status == 0


def test_a_size_that_fits_the_other_way_round_is_offered_before_a_larger_one(tablee):
    sized(compet="100 x 150")
    (problem,) = tablee("build", "place", "--card", "C001", "--json").json["problems"]
    assert problem["hint"].startswith("They fit at 150 x 100.")


def test_the_quizs_own_size_is_offered_before_a_larger_one(tablee):
    sized(compet="70 x 120")
    (problem,) = tablee("build", "place", "--card", "C001", "--json").json["problems"]
    assert problem["hint"].startswith("They fit at 150 x 100.")


def test_a_template_that_keeps_its_own_size_is_one_error(tablee):
    sized(defi="tarot")
    write("templates/place/defi.xml", '<face width="80" height="120"><text>{{ card.id }}</text></face>')
    decks.write("a.yaml", decks.simple_deck("defi", 3))
    assert tablee("build", "a.yaml", "--json").lines == [("card-size-ignored", 3)]


def test_a_few_long_questions_at_a_fair_size_keep_their_errors(tablee):
    deck = decks.simple_deck("defi", 6)
    deck["cards"][0]["questions"] = [decks.question(n, text=f"{n} " + "Très long, " * 11 + "?") for n in range(6)]
    decks.write("a.yaml", deck)
    assert tablee("build", "a.yaml").status == 0
    sized(defi="60 x 100")
    assert tablee("build", "a.yaml", "--json").codes == ["text-too-long"]


@pytest.mark.parametrize(
    ("setting", "code"),
    [
        ("titel: Quiz", "unknown-key"),
        ("rounds: {finale: {size: 3 x 3}}", "unknown-key"),
        ("colours: {mian: navy}", "unknown-key"),
        ("colours: {main: bleu nuit}", "bad-colour"),
        ("colours: {main: '#00000080'}", "bad-colour"),
        ("colours: {accent: }", "bad-colour"),
        ("logo: logo.png", "file-not-found"),
        ("logo: ../../deck.yaml", "outside-project"),
        ("fonts: {body: Lora.ttf}", "file-not-found"),
        ("fonts: {display: brand.yaml}", "bad-font"),
        ("rounds: {defi: {size: grand}}", "bad-card-size"),
        ("rounds: {defi: {size: 7 x 12}}", "bad-card-size"),
        ("rounds: {defi: {size: [700, 1200]}}", "bad-card-size"),
        ("rounds: {defi: {name: '**Final**'}}", "bad-brand-text"),
        ("title: Quiz 🍺", "bad-brand-text"),
    ],
)
def test_a_faulty_setting_gets_one_error_at_its_line(tablee, setting, code):
    write(BRAND, f"format: 1\n{setting}\n")
    decks.write("deck.yaml", decks.simple_deck())
    assert tablee("deck", "validate", "deck.yaml", "--json").lines == [(code, 2)]


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("brand.yaml", 0),
        ("templates/brand.yml", 0),
        (f"{BRAND}.txt", 0),
        ("templates/place/marque.yaml", 0),
        ("content/place/brand.yaml", 1),
    ],
)
def test_a_brand_in_the_wrong_place_is_not_passed_over_in_silence(tablee, path, status):
    write(path, "title: Bulles")
    run = tablee("build", "place", "--only", "defi-sheet", "--json")
    assert (run.status, run.codes) == (status, ["misplaced-brand"])
    assert run.json["problems"][0]["file"] == str(Path(path))


def test_a_deck_about_brands_is_a_deck(tablee):
    assert tablee("deck", "validate", decks.write("marque.yaml", decks.simple_deck()), "--json").codes == []


def test_a_colour_without_its_quotes_is_shown_with_them(tablee):
    write(BRAND, "colours:\n  main: #14452f\n")
    decks.write("deck.yaml", decks.simple_deck())
    assert 'write "#14452f".' in tablee("deck", "validate", "deck.yaml").out


def test_a_font_in_which_the_questions_cannot_fit_is_one_error(tablee):
    write(BRAND, "fonts:\n  body: Wide-Regular.ttf\n")
    for weight in ("Regular", "Bold"):
        write_font(Path(f"templates/place/Wide-{weight}.ttf"), width=900)
    deck = decks.simple_deck("defi")
    for question in deck["cards"][0]["questions"]:
        # Narrow letters, which this font makes as wide as the others.
        question["text"] = "illi " * 36 + question["text"]
    run = tablee("build", decks.write("deck.yaml", deck), "--json")
    assert run.lines == [("card-size-too-small", 2)]
    assert run.json["problems"][0]["message"].startswith("in this font")


def test_a_wide_font_is_set_smaller_and_one_with_no_bold_is_warned_of(tablee):
    write(BRAND, "fonts: {body: Wide-Regular.ttf, display: round}")
    write_font(Path("templates/place/Wide-Regular.ttf"), width=900)
    decks.write("deck.yaml", decks.simple_deck())
    assert tablee("build", "deck.yaml", "--json").codes == ["no-bold-font"]
    write_font(Path("templates/place/Wide-Bold.ttf"), width=900)
    assert tablee("build", "deck.yaml", "--json").codes == []
    asked = next(span for span in spans("build/deck.pdf", 0) if span.text.startswith("Que"))
    assert "Essai" in asked.font
    assert asked.size < 6
    assert any("Fredoka" in span.font and "DÉFI" in span.text for span in spans("build/deck.pdf", 1))


@pytest.mark.parametrize("length", [10, 60])
def test_a_logo_is_on_the_backs_and_the_lid(tablee, length):
    write(BRAND, "logo: logo.svg")
    write("templates/place/logo.svg", LOGO.format(length, length / 2, "#123456"))
    own_decks()
    assert tablee("build", "place", "--only", "defi,box").status == 0
    for name, page in (("defi", 1), ("box", 1)):
        colours = picture(f"build/place/{name}.pdf", page, 40).getcolors(1 << 20)
        assert (0x12, 0x34, 0x56) in {colour for _, colour in colours}


def test_a_logo_gets_a_ground_on_which_it_shows(tmp_path):
    def ground(name):
        return ground_for(load_picture(tmp_path / name))

    for name, colour in (("dark", "navy"), ("pale", "white")):
        write(tmp_path / f"{name}.svg", LOGO.format(10, 5, colour))
        clear = Image.new("RGBA", (40, 40))
        clear.paste(colour, (10, 10, 30, 30))
        clear.save(tmp_path / f"{name}.png")
    Image.new("RGB", (40, 40), "#aa0000").save(tmp_path / "filled.png")
    assert [ground(name) for name in ("dark.svg", "dark.png", "filled.png")] == ["#ffffff", "#ffffff", "#aa0000"]
    assert ground("pale.svg") == ground("pale.png") == ""


def test_a_watch_notices_another_font(tablee):
    def fingerprint(font):
        write(BRAND, f"fonts: {{display: {font}}}")
        (box,) = open_boxes([Path("deck.yaml")], Workspace.find(), [])
        return surroundings_fingerprint(Job(box, read_pieces(box, [])["defi"], "defi"))

    decks.write("deck.yaml", decks.simple_deck())
    assert fingerprint("round") == fingerprint("round") != fingerprint("sans")


def test_a_name_takes_its_article_with_it():
    assert forms_of("Le Défi", "Les Duels")["au Défi"] == "aux Duels"
    assert forms_of("La Compet’", "Sprint")["de la Compet'"] == "de Sprint"


def test_the_forms_keep_their_layout(tablee):
    write(BRAND, PALE + "fonts: {display: round, body: round}")
    workspaces = Workspace.find(), Workspace(None)
    branded, stock = ({layout.code for layout in current_layouts(each, "place", [])} for each in workspaces)
    assert branded == stock
    assert len(stock) == len(games.find("place").forms)


def test_a_brand_goes_with_a_copy_of_the_game_and_a_faulty_colour_there_is_told_once(tablee):
    shutil.copytree(INSTALLED / "content/place", "content/place", ignore=lambda _, names: set(names) - {"game.yaml"})
    for name in ("defi", "board"):
        shutil.copy(INSTALLED / f"content/place/{name}.yaml", "content/place")
    write(BRAND, "title: Bulles")
    decks.write("deck.yaml", decks.simple_deck())
    assert tablee("build", "deck.yaml").status == 0
    assert "bulles" in text_of("build/deck.pdf")
    about = Path("content/place/game.yaml")
    write(about, about.read_text(encoding="utf-8").replace("#f5b82e", "doré"))
    (problem,) = tablee("build", "deck.yaml", "--json").json["problems"]
    assert (Path(problem["file"]), problem["code"]) == (about, "invalid-attribute")


@pytest.mark.parametrize("name", ["Round", "ROUND", "round."])
def test_a_built_in_font_is_known_in_any_case(tablee, name):
    decks.write("deck.yaml", decks.simple_deck())
    write(BRAND, "fonts: {display: round}")
    tablee("build", "deck.yaml", "--out", "clean")
    write(BRAND, f"fonts: {{display: {name}}}")
    assert tablee("build", "deck.yaml", "--strict").status == 0
    assert Path("build/deck.pdf").read_bytes() == Path("clean/deck.pdf").read_bytes()


def test_a_font_named_as_in_a_word_processor_is_told_what_a_font_is(tablee):
    decks.write("deck.yaml", decks.simple_deck())
    write("templates/place/logo.svg", LOGO.format(10, 5, "red"))
    write(BRAND, "fonts: {body: Arial}")
    (problem,) = tablee("deck", "validate", "deck.yaml", "--json").json["problems"]
    assert problem["code"] == "file-not-found"
    assert ("TTF" in problem["hint"], "poster" in problem["hint"], "logo.svg" in problem["hint"]) == (True, True, False)
