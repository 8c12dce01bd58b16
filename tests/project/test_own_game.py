"""A publisher's own game, with no Python: from the files to the PDF, read back."""

import io
import shutil
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

from pipeline.layout.scene.fonts import packaged_font
from tests.pdf import page_sizes, page_texts, picture, spans
from tests.projects import edit, start, write

HEAD = "format: 1\ngame: jeu\nkind: piece\npiece: cards\nfront: front.xml\n"
PDF = "build/jeu/cards.pdf"
RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 128, 0), (0, 0, 255), (255, 255, 255)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
TABLE = "Nom;Quantité;Points de vie;Coût (or);Effet\nLoup;3;4;;Mord\nOurs;;7;2;\nLynx;0;1;1;\n"
LINE = "<text>{{ card.nom }}/{{ card.points_de_vie }}/{{ card['Coût (or)'] or '-' }}/{{ card.get('effet') }}.</text>"


@pytest.fixture
def build(tablee):
    def run(piece, body, *options):
        write("content/jeu/cards.yaml", HEAD + piece)
        write(
            "templates/front.xml",
            f'<face width="60" height="80">\n<box x="5" y="5" right="5" bottom="5">{body}</box></face>',
        )
        return tablee("build", "--json", *options)

    return run


def printed():
    return " ".join(page_texts(PDF)).split()


def front():
    """The colour at each point of the first front, in millimetres within its 5 mm margin."""
    image = Image.open(min(Path("build/jeu/cards").glob("*-front.png"))).convert("RGB")
    return lambda x, y: pytest.approx(image.getpixel((round((x + 8) / 25.4 * 300), round((y + 8) / 25.4 * 300))), abs=4)


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


ROWS = [[int(cell) if cell.isdigit() else cell or None for cell in line.split(";")] for line in TABLE.splitlines()]


@pytest.mark.parametrize(
    "data",
    [
        TABLE.encode(),
        TABLE.encode("cp1252"),
        TABLE.replace(";", "\t").encode("utf-16"),
        workbook(A=[["Mes cartes"], [], *ROWS]),
    ],
    ids=["utf-8", "windows", "utf-16", "xlsx"],
)
def test_a_table_as_people_keep_it(build, data):
    write("content/jeu/cartes", data)
    assert build("table: cartes", LINE).codes == []
    assert printed()[:4] == ["Loup/4/-/Mord."] * 3 + ["Ours/7/2/."]
    assert "Lynx" not in " ".join(printed())


def test_a_workbooks_other_sheets_are_not_dropped_in_silence(build):
    write("content/jeu/a.xlsx", workbook(Bêtes=ROWS, Héros=[["Nom"], ["Zoé"]]))
    assert build("table: a.xlsx", LINE).codes == ["sheet-assumed"]
    assert build("table: a.xlsx\nsheet: Objets", LINE).codes == ["unknown-sheet"]
    assert build("table: a.xlsx\nsheet: heros", "<text>{{ card.nom }}</text>").codes == []
    assert printed()[0] == "Zoé"


def test_a_header_with_no_rows_is_pointed_out(build):
    write("content/jeu/a.csv", "nom,points\n")
    assert "no-cards" in build("table: a.csv", LINE).codes


def test_a_schema_types_checks_and_completes_the_fields(build):
    write("content/jeu/a.csv", TABLE)
    schema = "table: a.csv\nschema: {properties: {points_de_vie: {type: integer, maximum: 9}, effet: {default: Dort}}}"
    assert build(schema, "<text>{{ card.points_de_vie + 1 }}{{ card.effet }}</text>").codes == []
    assert printed()[2:4] == ["5Mord", "8Dort"]
    (problem,) = build(schema.replace("9", "5"), LINE).json["problems"]
    assert (Path(problem["file"]).name, problem["line"]) == ("a.csv", 3)
    (problem,) = build(schema.replace("{prop", "{required: [effet], prop"), LINE).json["problems"][:1]
    assert (problem["code"], problem["line"]) == ("missing-key", 3)


def test_a_name_that_could_mean_two_columns_is_not_guessed(build):
    write("content/jeu/a.csv", "Bonus +,Bonus -\n1,2\n")
    assert build("table: a.csv", "<text>{{ card.bonus }}</text>").codes == ["unknown-field"]
    assert build("table: a.csv", "<text>{{ card['Bonus -'] }}</text>").codes == []
    assert printed()[0] == "2"


def test_cards_have_their_own_sizes_and_backs(build):
    write("templates/back.xml", '<face width="60" height="80"><text x="9" y="9">Dos</text></face>')
    write("templates/small.xml", '<face width="2in" height="30"><text x="9" y="9">Jeton</text></face>')
    cards = "back: back.xml\ncards: [{id: A}, {id: B, front: small.xml, back: none}]"
    assert build(cards, "<text>Face</text>", "--profile", "press").codes == []
    assert [text.strip() for text in page_texts(PDF)][:3] == ["Face", "Dos", "Jeton"]
    assert page_sizes(PDF)[1:3] == [(66, 86), (56.8, 36)]


def test_pictures_shapes_and_grids(build):
    write("templates/a.svg", SVG.format('<rect width="9" height="9" fill="green"/>'))
    Image.new("RGB", (300, 300), RED).save("templates/a.png")
    Image.new("RGB", (300, 300), BLUE).save("templates/a.jpg")
    body = """<row height="10">{% for kind in card.art %}<image src="a.{{ kind }}"/>{% endfor %}</row>
    <grid y="15" height="20" columns="2"><rect fill="red"/><rect/><rect/><ellipse fill="blue"/></grid>
    <grid y="40" columns="2" cells="hex" width="25">{% for _ in range(4) %}<polygon fill="green"/>{% endfor %}</grid>"""
    assert build("cards: [{art: [png, svg, jpg]}]", body, "--profile", "png").codes == []
    at = front()
    assert [at(8, 5), at(25, 5), at(42, 5), at(1, 5)] == [RED, GREEN, BLUE, WHITE]
    assert [at(1, 16), at(30, 20), at(37, 30), at(26, 26)] == [RED, WHITE, BLUE, WHITE]
    assert [at(5, 41), at(0.5, 40.5), at(20, 58), at(2, 56)] == [GREEN, WHITE, GREEN, WHITE]


def test_a_qr_code_reads_back(build):
    zxing = pytest.importorskip("zxingcpp")
    address = "https://example.org/règle?a=1&b=2"
    assert build(f'cards: [{{url: "{address}"}}]', '<qr value="{{ card.url }}" width="25"/>').codes == []
    assert [code.text for code in zxing.read_barcodes(picture(PDF, 0, 200))] == [address]


def test_styles_icons_line_breaks_and_a_font_of_ones_own(build):
    write("templates/feu.svg", SVG.format('<rect width="9" height="9" fill="red"/>'))
    shutil.copy(packaged_font("poster").path, "templates/Ma police.ttf")
    body = """<text font="Ma police.ttf">Titre</text>
    <text y="10">{{ card.text | bold | breaks | icons({"[feu]": "feu.svg"}) }}</text>"""
    assert build('cards: [{text: "Un **grand**\\n[feu] <i>"}]', body).codes == []
    title, plain, bold, last = spans(PDF, 0)[:4]
    assert ("Fjalla" in title.font, "Bold" in plain.font, "Bold" in bold.font) == (True, False, True)
    assert last.text.strip() == "<i>"
    assert last.y > bold.y
    assert last.x > plain.x + 3


@pytest.mark.parametrize("stack", ["row", "column"])
def test_text_shrinks_to_the_stack_that_holds_it(build, stack):
    inside = '<rect width="4" height="4"/><text size="20" min-size="7">{{ card.text }}</text>'
    body = f'<{stack} height="16">{inside}</{stack}>'
    assert build(f"cards: [{{text: {'mot ' * 16}}}]", body).codes == []
    lines = [span for span in spans(PDF, 0) if "mot" in span.text]
    assert 7 < lines[0].size < 20
    assert lines[-1].y - lines[0].y < 16
    assert printed().count("mot") == 16
    assert build(f"cards: [{{text: {'mot ' * 90}}}]", body).codes == ["text-too-long"]


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ('<image src="{{ card.nom }}.png"/>', "asset-not-found"),
        ("<text>{{ card.nmo }}</text>", "unknown-field"),
        ('<text height="4">{{ card.nom * 40 }}</text>', "text-too-long"),
        ("<text>{{ card.nom | number }}</text>", "template-error"),
    ],
)
def test_an_error_names_the_card_and_nothing_is_printed(build, body, code):
    write("content/jeu/a.csv", "ID,Nom\nL7,Loup\n")
    (problem,) = build("table: a.csv", body).json["problems"]
    assert (problem["code"], "L7" in problem["message"], Path(PDF).exists()) == (code, True, False)


@pytest.fixture
def outside(tablee, monkeypatch, tmp_path):
    """A folder beside the project."""
    write("outside/secret.xml", "<text>SECRET</text>")
    write("outside/secret.csv", "nom\nSECRET\n")
    Image.new("RGB", (300, 300), RED).save("outside/secret.png")
    Path("project/templates").mkdir(parents=True)
    Path("project/content/jeu").mkdir(parents=True)
    monkeypatch.chdir("project")
    try:
        Path("templates/link").symlink_to(tmp_path / "outside")
    except OSError:
        pytest.skip("links cannot be made here")
    return tmp_path / "outside"


@pytest.mark.parametrize("way", ["../../outside", "link", "ABSOLUTE"])
@pytest.mark.parametrize(
    "body", ['{% include "WAY/secret.xml" %}', '<image src="WAY/secret.png"/>', '<text font="WAY/secret.xml">a</text>']
)
def test_a_template_reads_nothing_outside_its_project(build, outside, way, body):
    run = build("", body.replace("WAY", way).replace("ABSOLUTE", outside.as_posix()))
    assert run.codes == ["outside-project"]


def test_nor_does_a_table_a_picture_or_a_linked_templates_folder(build, outside):
    Path("content/jeu/a.csv").symlink_to(outside / "secret.csv")
    assert build("table: a.csv", "").codes == ["outside-project"]
    write("templates/a.svg", SVG.format(f'<image width="9" height="9" href="{outside / "secret.png"}"/>'))
    assert build("", '<image src="a.svg"/>').status == 1
    shutil.rmtree("templates")
    Path("templates").symlink_to(outside)
    assert build("", '{% include "secret.xml" %}').codes == ["outside-project"]


def test_a_french_sentence_in_free_data_is_a_text_and_a_spaced_key_is_a_key(tablee, monkeypatch):
    start(tablee, monkeypatch)
    sentence = "Ou **préparez** une recette : défaussez ses fruits, prenez-la, et retournez la suivante."
    edit("content/jeu/rules.yaml", f'"{sentence}"', sentence)
    edit(
        "content/jeu/rules.yaml",
        "  - id: rules\n",
        "  - id: rules\n    more:\n      - points de vie : 3\n      - note : Vite.\n",
    )
    assert tablee("deck", "validate", "--json").codes == ["unquoted-colon"]
    assert tablee("deck", "validate", "--fix", "--json").codes == []
    assert f'- "{sentence}"' in Path("content/jeu/rules.yaml").read_text(encoding="utf-8")


def test_mistakes_in_naming_say_what_was_meant(tablee, monkeypatch):
    start(tablee, monkeypatch)
    assert "--only" in tablee("build", "recipes", "--json").json["problems"][0]["hint"]
    edit("content/jeu/fruits.yaml", "fruits.csv", "fruit.csv")
    write("content/jeu/fields.yaml", "properties: {name: {type: string}}\n")
    hints = " ".join(problem["hint"] for problem in tablee("deck", "validate", "--json").json["problems"])
    assert "Did you mean “fruits.csv”?" in hints
    assert ".schema.yaml" in hints


def test_a_back_of_another_size_gives_both_sizes(tablee, monkeypatch):
    start(tablee, monkeypatch)
    write("templates/jeu/back.xml", '<face width="60" height="80" fill="red"/>')
    problem = tablee("deck", "validate", "--json").json["problems"][0]
    assert problem["code"] == "back-size"
    assert "back (60 × 80 mm)" in problem["message"]
    assert "front (63 × 88 mm)" in problem["message"]


FORM = '<face width="150" height="120">\n<form name="jeu/cards">\n{}</form></face>'
CHECK = '<field name="a" kind="check" x="{}" y="{}" width="5" height="5" stroke="black"/>'


@pytest.mark.parametrize(
    ("front", "code", "line"),
    [
        ('<face width="60" height="80">\n<box>\nLoup</box></face>', "stray-text", 2),
        ('<face width="60" height="80">\n<stamp template="mark.xml"/></face>', "field-in-stamp", 2),
        (
            '<face width="60" height="80">\n<column><text height="50">Loup</text><box height="40"/></column></face>',
            "no-room",
            2,
        ),
        (
            '<face width="60" height="80">\n<column height="10">\n<rect height="20" fill="red"/></column></face>',
            "no-room",
            2,
        ),
        (FORM.format(CHECK.format(1, 1)), "unscannable-form", 2),
        (FORM.format(CHECK.format(60, 50) + CHECK.format(80, 50)), "unscannable-form", 2),
        (FORM.format(CHECK.format(60, 50) + '<text x="60" y="50">Loup</text>'), "unscannable-form", 2),
    ],
)
def test_a_template_that_cannot_be_drawn_is_refused_at_its_line(tablee, front, code, line):
    write("content/jeu/cards.yaml", HEAD + "cards: [{a: b}]")
    write("templates/front.xml", front)
    write("templates/mark.xml", '<box><field name="a"/></box>')
    run = tablee("build", "--json")
    assert (run.status, run.lines, run.json["problems"][0]["file"]) == (1, [(code, line)], "templates/front.xml")


def test_a_board_too_large_for_a_picture_is_refused(tablee):
    write("content/jeu/cards.yaml", HEAD + "layout: board\ncards:\n  - {a: b}")
    write("templates/front.xml", '<face width="1500" height="1500"/>')
    assert tablee("build", "--profile", "png", "--json").lines == [("too-large-for-png", 8)]


def test_the_referee_does_not_score_a_publishers_game(tablee):
    write("sheet.yaml", "# Une partie\nformat: 1\ngame: jeu\nkind: sheet\n")
    assert tablee("referee", "score", "sheet.yaml", "--json").lines == [("unknown-game", 3)]
