"""Text as PDF readers see it, from a project that is built as its publisher would."""

from pathlib import Path

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from PIL import ImageChops
from pypdf import PdfReader

from pipeline.files import pool
from tests import pdf
from tests.fonts import HEBREW, write_font
from tests.printing.plates import tool

PDF = "build/jeu/cartes.pdf"
TEMPLATES = Path("templates")
HEAD = "format: 1\ngame: jeu\n"


@pytest.fixture
def build(tablee):
    def run(body, *options, cards="", profile="press"):
        Path("content/jeu").mkdir(parents=True, exist_ok=True)
        TEMPLATES.mkdir(exist_ok=True)
        Path("content/jeu/game.yaml").write_text(f"{HEAD}kind: game\ntitle: Jeu\n")
        Path("content/jeu/cartes.yaml").write_text(f"{HEAD}kind: piece\npiece: cartes\nfront: c.xml\n{cards}")
        face = f'<face width="90" height="60"><column x="5" y="5" right="5" size="20">{body}</column></face>'
        (TEMPLATES / "c.xml").write_text(face, encoding="utf-8")
        result = tablee("build", "jeu", "--profile", profile, "--json", *options)
        assert result.status == 0, result.out
        return result

    return run


READERS = {
    "pdfium": lambda path: pdf.page_texts(path)[0],
    "pypdf": lambda path: PdfReader(path).pages[0].extract_text(),
    "poppler": lambda path: tool("pdftotext", path, "-"),
}


def ink_box():
    """The box of the page's ink: left, top, right and bottom, in hundredths of an em at 20 pt."""
    return ImageChops.invert(pdf.picture(PDF, 0, dpi=360).convert("L")).point(lambda dark: 255 * (dark > 128)).getbbox()


def ink_size():
    left, top, right, bottom = ink_box()
    return pytest.approx((right - left, bottom - top), abs=2)


@pytest.mark.parametrize("reader", READERS)
def test_text_reads_back_as_typed(build, reader):
    write_font(TEMPLATES / "Ma.otf")
    write_font(TEMPLATES / "He.ttf", HEBREW)
    build(
        '<text font="Ma.otf">AVAV fi (a) <span features="smcp c2sc">Aa</span></text>'
        '<text>effet \\ Œ XIXe H<sub>2</sub>O ș</text><text font="He.ttf">שלום</text>'
    )
    assert READERS[reader](PDF).translate({0x202B: None, 0x202C: None}).split() == (
        ["AVAV", "fi", "(a)", "Aa", "effet", "\\", "Œ", "XIXe", "H2O", "ș", "שלום"]
    )


@pytest.mark.parametrize("name", ["Ma.ttf", "Ma.otf", "Ma.woff2"])
@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("AVA", (100, 70)),
        ('<span features="-kern">AVA</span>', (140, 70)),
        ("afia", (140, 70)),
        ('<span tracking="0.1">fi</span>', (100, 70)),
        ('<span features="smcp">a</span>', (40, 40)),
        ("b<sup>b</sup>", (74, 80)),
        ("b<sub>b</sub>", (74, 84)),
    ],
)
def test_the_ink_is_where_the_font_says(build, name, text, size):
    write_font(TEMPLATES / name)
    build(f'<text font="{name}">{text}</text>')
    assert ink_size() == size


def test_a_variable_font_is_embedded_at_its_weight(build):
    write_font(TEMPLATES / "Ma.ttf", variable=True)
    build('<text font="Ma.ttf" weight="bold">aa</text>')
    assert ink_size() == (150, 70)


def test_two_files_with_one_internal_name_stay_apart(build):
    write_font(TEMPLATES / "Un.ttf")
    write_font(TEMPLATES / "Deux.ttf", width=900)
    build('<text font="Un.ttf">a<span font="Deux.ttf">a</span></text>')
    assert ink_size() == (130, 70)


def test_the_first_hebrew_letter_is_on_the_right(build):
    write_font(TEMPLATES / "He.ttf", HEBREW)
    build('<text font="He.ttf">אב גד</text>')
    letters = []
    PdfReader(PDF).pages[0].extract_text(
        visitor_operand_before=lambda name, operands, *_: letters.append(operands) if name == b"TJ" else None
    )
    assert b"".join(part.original_bytes for part in letters[0][0]).decode("utf-16-be") == "דג בא"


def test_only_the_letters_used_are_embedded(build):
    build("<text>Loup</text>")
    assert Path(PDF).stat().st_size < 8_000


def test_bytes_and_warnings_are_the_same_on_any_number_of_cores(build, monkeypatch):
    write_font(TEMPLATES / "Ma.otf")
    words = ["effet", "soft", "1er", "coffre", "Ω"]
    cards = "cards:\n" + "".join(f"  - {{nom: {words[rank // 13]} {rank}}}\n" for rank in range(60))
    body = '<text>{{ card.nom }}</text><text font="Ma.otf"><b>fi</b></text>'
    monkeypatch.setattr("pipeline.project.fitting.composing.SECONDS_A_CARD", 1)
    built = []
    for cores in (1, 3):
        monkeypatch.setattr(pool, "usable_cores", lambda count=cores: count)
        assert build(body, cards=cards, profile="home").codes == ["missing-font-style"]
        built.append(Path(PDF).read_bytes())
    assert built[0] == built[1]


def test_a_cells_own_styles_are_printed(build):
    book = Workbook()
    book.active.append(["texte", "prix"])
    book.active.append(
        [CellRichText("Le ", TextBlock(InlineFont(b=True), "loup"), TextBlock(InlineFont(i=True), " gris")), 12]
    )
    book.active["B2"].font = Font(b=True)
    Path("content/jeu").mkdir(parents=True)
    book.save("content/jeu/cartes.xlsx")
    build("<text>{{ card.texte | markup }}</text><text>{{ card.prix | markup }}</text>", cards="table: cartes.xlsx")
    styles = [(span.text.strip(), span.font.rpartition("-")[2]) for span in pdf.spans(PDF, 0)]
    assert styles == [("Le", "Regular"), ("loup", "Bold"), ("gris", "It"), ("12", "Bold")]
