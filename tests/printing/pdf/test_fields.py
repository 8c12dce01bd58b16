from io import BytesIO

import pypdfium2
import pytest
from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject, NumberObject

import pipeline
from pipeline.project.sheets.forms import known_layouts
from pipeline.project.workspace import Workspace
from pipeline.referee.scan.pdf_forms import typed_sheets
from tests.pdf import page_sizes
from tests.photos.paper import CONTENT, FORMS, built, filled

COMPET = "place/compet-sheet"
REQUIRED = 2


def test_the_compet_sheet_has_exactly_the_promised_fields():
    fields = PdfReader(BytesIO(built(COMPET))).get_fields()
    names = [
        "name",
        "card",
        "pawn",
        "start",
        *(f"q{number}" for number in range(1, 9)),
        "super_question",
        "super_answer",
    ]
    assert set(fields) == {f"s{sheet}_{name}" for sheet in range(1, 7) for name in names}
    for name, values in {"start": (-1, -2, -3), "q1": "AB", "q6": "ABCD", "super_question": range(9, 15)}.items():
        boxes = sorted((kid.get_object() for kid in fields[f"s2_{name}"]["/Kids"]), key=lambda box: box["/Rect"][0])
        assert [set(box["/AP"]["/N"]) for box in boxes] == [{f"/{value}", "/Off"} for value in values]
    assert not any(field.get("/Ff", 0) & REQUIRED for field in fields.values())


def test_the_font_of_typed_text_is_embedded():
    reader = PdfReader(BytesIO(built(COMPET)))
    fonts = [
        *reader.root_object["/AcroForm"]["/DR"]["/Font"].values(),
        *(font.get_object()["/DescendantFonts"][0] for font in reader.pages[0]["/Resources"]["/Font"].values()),
    ]
    assert all("/FontFile2" in font.get_object()["/FontDescriptor"] for font in fonts)


def test_a_viewer_shows_what_is_filled_in():
    def ink(pdf):
        with pypdfium2.PdfDocument(pdf) as document:
            document.init_forms()
            return sum(document[0].render(scale=2).to_pil().convert("L").histogram()[:128])

    blank = ink(built(COMPET))
    assert ink(filled(COMPET, {"s1_q1": "/B"})) > blank + 20
    assert ink(filled(COMPET, {"s1_name": "Zoé Lecœur"})) > blank + 200


def clicked(pdf, letters):
    """What the first row reads as, after clicks on its boxes in PDFium, which is Chrome's viewer."""
    kids = PdfReader(BytesIO(pdf)).get_fields()["s1_q1"]["/Kids"]
    saved = BytesIO()
    with pypdfium2.PdfDocument(pdf) as document:
        document.init_forms()
        page = document[0]
        for letter in letters:
            left, low, right, high = map(float, kids["AB".index(letter)].get_object()["/Rect"])
            for event in ("OnMouseMove", "OnLButtonDown", "OnLButtonUp"):
                getattr(pypdfium2.raw, f"FORM_{event}")(document.formenv, page, 0, (left + right) / 2, (low + high) / 2)
        pypdfium2.raw.FORM_ForceToKillFocus(document.formenv)
        document.save(saved)
    sheets = typed_sheets(saved.getvalue(), "a.pdf", known_layouts(Workspace(None)), [])
    return [sheet["q1"].value for sheet in sheets]


@pytest.mark.parametrize(("letters", "read"), [("A", ["A"]), ("AB", ["B"]), ("AA", []), ("ABB", []), ("ABA", ["A"])])
def test_in_chrome_a_row_takes_one_tick_and_a_second_click_clears_it(letters, read):
    assert clicked(built(COMPET), letters) == read


def test_the_radio_buttons_of_the_first_release_are_still_read():
    writer, file = PdfWriter(clone_from=BytesIO(built(COMPET))), BytesIO()
    for field in writer.root_object["/AcroForm"]["/Fields"]:
        if "/Kids" in field.get_object():
            field.get_object()[NameObject("/Ff")] = NumberObject(1 << 15)
    writer.write(file)
    assert clicked(file.getvalue(), "ABB") == ["B"]


@pytest.mark.parametrize("form", FORMS)
def test_a_form_fits_letter_paper_and_is_the_same_twice(form, tmp_path):
    (letter,) = pipeline.build(CONTENT / f"{form}.yaml", out=tmp_path / "letter", paper="letter").files
    assert page_sizes(letter)[0] == (215.9, 279.4)
    (again,) = pipeline.build(CONTENT / f"{form}.yaml", out=tmp_path).files
    assert again.read_bytes() == built(form)
