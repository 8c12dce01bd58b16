"""Bold, colours, superscripts and pictures in workbooks."""

from io import BytesIO

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image
from openpyxl.styles import Font, PatternFill
from PIL import Image as Pillow

from tests.files.tables import workbooks
from tests.questions.formats.reading import Reading

ROWS = [["Question", *"ABCD"], *([f"Où {number} ?", *"wxyz"] for number in range(3))]
STYLES = """<style:style style:name="bold"><style:text-properties fo:font-weight="bold"/></style:style>
<style:style style:name="arial"><style:text-properties style:font-name="Arial" fo:color="#000000"/></style:style>
<style:style style:name="up"><style:text-properties style:text-position="super 58%"/></style:style>"""


def xlsx(change):
    return Reading(workbooks.xlsx(ROWS, change))


def ods(*cells, columns=""):
    """One question, whose choices are (style, content) pairs."""

    def named(style):
        return style and f"table:style-name={style!r}"

    def row(cells):
        written = (
            f'<table:table-cell office:value-type="string" {named(style)}>'
            f"{content if content.startswith('<') else f'<text:p>{content}</text:p>'}</table:table-cell>"
            for style, content in cells
        )
        return f"<table:table-row>{''.join(written)}</table:table-row>"

    rows = row(("", text) for text in ROWS[0]) + row([("", "Où ?"), *cells])
    return Reading(workbooks.ods(columns + rows, **{"styles.xml": f"<d>{STYLES}</d>"}))


@pytest.mark.parametrize(
    ("trait", "value"),
    [("font", Font(b=True)), ("font", Font(color="00AA00")), ("fill", PatternFill("solid", fgColor="00FF00"))],
)
def test_the_choice_that_stands_out_is_right(trait, value):
    def change(sheet):
        sheet["B2"].font = Font(name="Arial", size=9)
        for cell in ("C2", "E3"):
            setattr(sheet[cell], trait, value)

    reading = xlsx(change)
    assert (reading.answers, reading.warnings) == (["x", "z"], ["answer-highlighted"])
    assert reading.skipped == [(4, "no-answer")]


def test_one_stray_colour_is_no_key():
    reading = xlsx(lambda sheet: setattr(sheet["C2"], "font", Font(b=True)))
    assert (reading.answers, reading.warnings) == (["w"] * 3, ["answer-column-assumed"])


def test_bold_in_opendocument_may_come_from_the_column():
    assert ods(("arial", "w"), ("", "x"), ("bold", "y"), ("", "z")).answers == ["y"]
    column = '<table:table-column table:number-columns-repeated="4" table:default-cell-style-name="{}"/>'
    columns = column.format("Default") + column.format("bold")
    assert ods(*(("", text) for text in "wxyz"), columns=columns).answers == ["z"]


def test_a_power_is_not_read_as_more_digits():
    def change(sheet):
        sheet["B2"] = CellRichText("10", TextBlock(InlineFont(vertAlign="superscript"), "3"), " 4")
        sheet["B3"] = CellRichText("XIX", TextBlock(InlineFont(vertAlign="superscript"), "e"))

    assert xlsx(change).answers == ["10³ 4", "XIXe", "w"]
    power = '10<text:span text:style-name="up">3</text:span> 4'
    assert ods(("", power), ("", "x"), ("", "y"), ("", "z")).answers == ["10³ 4"]


def test_a_question_takes_the_picture_on_its_row_but_not_a_logo():
    def change(sheet):
        for cell in ("F3", "K2"):
            Pillow.new("RGB", (4, 4)).save(file := BytesIO(), "png")
            sheet.add_image(Image(file), cell)

    assert [question.picture_data[1:4] for question in xlsx(change).quiz.questions] == [b"", b"PNG", b""]
    picture = "<draw:frame><draw:image/></draw:frame><text:p>z</text:p>"
    assert ods(("", "w"), ("", "x"), ("", "y"), ("", picture)).skipped == [(2, "needs-picture")]
