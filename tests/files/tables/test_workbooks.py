from datetime import date
from io import BytesIO

import pytest
from openpyxl.utils.datetime import CALENDAR_MAC_1904
from xlsxwriter import Workbook

from pipeline.files.tables import parse_tables
from tests.files.tables.workbooks import ods, ods_cell, ods_row, raw_xlsx, refusal, texts, xlsx, zipped

OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)
ODS_ROWS = (
    ods_row(
        ods_cell("Maths", 'table:number-rows-spanned="2"'),
        ods_cell('a<text:s text:c="2"/><text:span>b</text:span></text:p><text:p>c'),
        ods_cell("12 %", 'office:value="0.12"', "<office:annotation><text:p>note</text:p></office:annotation>"),
    )
    + ods_row("<table:covered-table-cell/>", ods_cell("x", 'table:number-columns-repeated="2"'))
    + ods_row(ods_cell(None, 'table:number-columns-repeated="16384"'), repeats=1_000_000)
    + ods_row(ods_cell(None, 'office:value="2.5"'), ods_cell(None, 'office:date-value="1789-07-14"'), repeats=2)
)


@pytest.mark.parametrize("mac", [False, True])
def test_xlsx_cells_are_read_as_shown(mac):
    def change(sheet):
        sheet["B1"].number_format, sheet["C1"].number_format = "0%", "mm-dd-yy"
        if mac:
            sheet.parent.epoch = CALENDAR_MAC_1904

    data = xlsx([[1789, 0.25, date(2024, 7, 14), True, None, " a\nb "]], change)
    assert texts(data) == [("1789", "25%", "14/07/2024", "VRAI", "", "a\nb")]


def test_a_merged_cell_is_read_down_its_rows_but_not_across():
    def change(sheet):
        sheet.merge_cells("A1:B1")
        sheet.merge_cells("A2:A9")

    data = xlsx([["Titre"], ["Sport", "q1"], [None, "q2"]], change)
    assert texts(data) == [("Titre",), ("Sport", "q1"), ("Sport", "q2")]


def test_hidden_sheets_come_last_and_empty_ones_not_at_all():
    def change(sheet):
        sheet.parent.create_sheet("Vide")
        sheet.parent.create_sheet("Vue").append(["b"])
        sheet.parent.active, sheet.sheet_state = 2, "hidden"

    tables = parse_tables(xlsx([["a"]], change), "t")
    assert [(table.sheet, table.hidden) for table in tables] == [("Vue", False), ("Sheet", True)]


def test_xlsx_formulas_rich_text_and_prefixes():
    (table,) = parse_tables(
        raw_xlsx(
            '<x:worksheet xmlns:x="x"><x:row r="4"><x:c><x:f>2+2</x:f><x:v>4</x:v></x:c>'
            '<x:c t="inlineStr"><x:is><x:r><x:t>a_x000D_</x:t></x:r><x:r><x:t>b</x:t></x:r><x:rPh><x:t>c</x:t></x:rPh>'
            '</x:is></x:c><x:c><x:f>A1</x:f></x:c><x:c t="e"><x:v>#N/A</x:v></x:c></x:row></x:worksheet>'
        ),
        "t",
    )
    assert table.rows[0].texts == ("4", "a\nb", "=A1", "#N/A")
    assert [(problem.code, str(problem.position)) for problem in table.problems] == [
        ("formula-without-value", "t:4:3"),
        ("error-cell", "t:4:4"),
    ]
    assert "D4" in table.problems[1].message.text("fr")


def test_the_zero_that_a_script_writes_for_a_formula_is_not_its_result():
    with Workbook(file := BytesIO()) as workbook:
        workbook.add_worksheet().write_formula("A1", "=2+2")
    assert [problem.code for problem in parse_tables(file.getvalue(), "t")[0].problems] == ["formula-without-value"]


def test_ods_cells_are_read_as_shown():
    (table,) = parse_tables(ods(ODS_ROWS), "t")
    assert [(row.line, row.texts) for row in table.rows] == [
        (1, ("Maths", "a  b\nc", "12 %")),
        (2, ("Maths", "x", "x")),
        (1_000_003, ("2,5", "14/07/1789")),
        (1_000_004, ("2,5", "14/07/1789")),
    ]


def test_ods_formulas():
    row = ods_row(
        ods_cell("", 'table:formula="of:=T(1)"'),
        ods_cell(None, 'table:formula="of:=2+2"'),
        ods_cell("#DIV/0!", 'table:formula="of:=1/0" office:value-type="string" calcext:value-type="error"'),
    )
    problems = parse_tables(ods(row), "t")[0].problems
    assert [(problem.code, problem.position.column) for problem in problems] == [
        ("formula-without-value", 2),
        ("error-cell", 3),
    ]


REFUSED = {
    "xls": (lambda: OLE, "not-a-table"),
    "locked xlsx": (lambda: OLE + "EncryptedPackage".encode("utf-16-le"), "password-protected"),
    "locked ods": (lambda: ods("", **{"META-INF/manifest.xml": "<m:encryption-data/>"}), "password-protected"),
    "other archive": (lambda: zipped({"a.txt": "a"}), "not-a-table"),
    "cut short": (lambda: xlsx([["a"]])[:900], "damaged-spreadsheet"),
    "broken part": (lambda: raw_xlsx("<worksheet><row>"), "damaged-spreadsheet"),
    "entity": (lambda: raw_xlsx('<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'), "xml-entity"),
    "unpacked size": (lambda: raw_xlsx(bytes(100_000_001)), "table-too-large"),
    "tags": (lambda: raw_xlsx("<a>" + "<b/>" * 4_000_000 + "</a>"), "table-too-large"),
    "endless tag": (lambda: raw_xlsx("<a" + ' b=""' * 300_000 + "/>"), "table-too-large"),
    "far cells": (lambda: raw_xlsx("<a>" + '<row><c r="XFD1"><v>1</v></c></row>' * 999 + "</a>"), "table-too-large"),
    "repeated rows": (lambda: ods(ods_row(ods_cell("a"), repeats=10**9)), "table-too-large"),
    "repeated cells": (lambda: ods(ods_row(ods_cell("a", 't:number-columns-repeated="999999999"'))), "table-too-large"),
    "repeated spaces": (lambda: ods(ods_row(ods_cell('<text:s text:c="9999999999"/>'))), "table-too-large"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_refusals(case):
    make, code = REFUSED[case]
    assert refusal(make()).code == code
