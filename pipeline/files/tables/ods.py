"""OpenDocument spreadsheets, which store each cell's text as it is shown."""

from datetime import datetime
from functools import lru_cache, partial
from typing import Any

from pipeline.files import limits
from pipeline.files.tables import messages
from pipeline.files.tables.archive import Archive
from pipeline.files.tables.builder import TableBuilder
from pipeline.files.tables.date_format import serial_of
from pipeline.files.tables.looks import PLAIN, Look, Run, colours_of, text_of
from pipeline.files.tables.number_format import BOOLEANS, BUILT_IN, show_number
from pipeline.files.xml_read import scan_xml
from pipeline.problems import InputError, Position, ProblemType

_MANIFEST = "META-INF/manifest.xml"
_CELLS = ("table-cell", "covered-table-cell")
_SPACES = {"s": " ", "tab": "\t", "line-break": "\n"}
_SWITCHES = {
    "font-weight": "bold",
    "font-style": "italic",
    "text-underline-style": "underline",
    "text-line-through-style": "strike",
}
_OFF = ("normal", "none", "100", "200", "300", "400", "500")
_COLOURS = {"color": ("ink", ("#000000",)), "background-color": ("fill", ("#ffffff", "transparent"))}


def read_ods(archive: Archive, builder: TableBuilder) -> None:
    if _MANIFEST in archive and b"encryption-data" in archive.read(_MANIFEST):
        raise InputError(messages.LOCKED.at(Position(builder.file)))
    reader = _OdsReader(builder, archive)
    parts = ["styles.xml", "content.xml"] if "styles.xml" in archive else ["content.xml"]
    for part in parts:
        scan_xml(archive.read(part), builder.file, reader.start, reader.end, reader.text)


@lru_cache(maxsize=1024)
def _local(name: str) -> str:
    return name.rpartition(":")[2]


def _count(attributes: dict[str, str], name: str) -> int:
    return max(1, int(attributes[name])) if name in attributes else 1


def _traits(properties: dict[str, str]) -> dict[str, Any]:
    """What a style's properties change in a `Look`."""
    traits: dict[str, Any] = {}
    for name, value in properties.items():
        if name in _SWITCHES:
            traits[_SWITCHES[name]] = value not in _OFF
        elif name in _COLOURS:
            trait, usual = _COLOURS[name]
            traits[trait] = "" if value.lower() in usual else value
        elif name == "text-position":
            traits["superscript"] = value.startswith(("super", *"123456789"))
            traits["subscript"] = value.startswith(("sub", "-"))
    return traits


class _OdsReader:
    """Follows the tags of a document's content."""

    def __init__(self, builder: TableBuilder, archive: Archive) -> None:
        self._builder, self._archive = builder, archive
        self._frame_has_picture = False
        self._style = ""
        self._hiding_styles: set[str] = set()
        self._traits: dict[str, dict[str, Any]] = {}
        """By the name of a style."""
        self._column_styles: list[str] = []
        self._looks = [PLAIN]
        """The cell's, then that of each span that is open in it."""
        self._colours: dict[int, str] = {}
        self._row: dict[str, str] = {}
        self._line = 1
        self._column = 0
        self._texts: list[str] = []
        self._faults: dict[int, ProblemType] = {}
        self._cell: dict[str, str] | None = None
        self._parts: list[Run] = []
        self._paragraphs = self._open_paragraphs = 0
        self._aside = 0
        """How deep it is in a comment or a drawing, whose text is not the cell's."""

    def start(self, name: str, written: dict[str, str]) -> None:
        tag = _local(name)
        attributes = dict(zip(map(_local, written), written.values(), strict=True)) if written else written
        if (
            self._aside
            or tag in ("shapes", "dde-links", "master-styles")
            or (self._cell is not None and not self._is_text(tag))
        ):
            self._aside += 1
            if tag == "frame":
                self._frame_has_picture = False
            # A frame's second picture is the same one in another format.
            elif tag == "image" and self._cell is not None and not self._frame_has_picture:
                self._frame_has_picture = True
                read = partial(self._archive.picture, attributes.get("href", ""))
                self._builder.picture(self._line, self._column, read)
        elif self._cell is not None:
            self._start_in_cell(tag, attributes)
        elif tag in _CELLS:
            self._cell, self._parts, self._paragraphs = attributes, [], 0
            self._looks = [self._in_style(PLAIN, self._cell_style(attributes))]
        elif tag == "table-row":
            self._texts, self._faults, self._column = [], {}, 0
            self._row, self._colours = attributes, {}
        elif tag == "table-column":
            count = min(_count(attributes, "number-columns-repeated"), limits.TABLE_COLUMNS - len(self._column_styles))
            self._column_styles += [attributes.get("default-cell-style-name", "")] * count
        elif tag == "table":
            self._line, self._column_styles = 1, []
            self._builder.begin(attributes.get("name") or "?", attributes.get("style-name") in self._hiding_styles)
        elif tag == "style":
            self._style = attributes.get("name", "")
            self._traits[self._style] = dict(self._traits.get(attributes.get("parent-style-name", "?"), {}))
        elif tag.endswith("-style"):
            # The colour of a number's format is no cell's.
            self._style = ""
        elif tag == "table-properties" and attributes.get("display") == "false":
            self._hiding_styles.add(self._style)
        elif tag in ("text-properties", "table-cell-properties") and self._style:
            self._traits[self._style].update(_traits(attributes))

    def text(self, text: str) -> None:
        if self._open_paragraphs and not self._aside:
            self._parts.append((text, self._looks[-1]))

    def end(self, name: str) -> None:
        tag = _local(name)
        if self._aside:
            self._aside -= 1
        elif self._cell is not None:
            if tag == "span":
                self._looks.pop()
            elif tag in ("p", "h"):
                self._open_paragraphs -= 1
            elif tag in _CELLS:
                self._end_cell(self._cell, covered=tag != "table-cell")
                self._cell = None
        elif tag == "table-row":
            repeats = _count(self._row, "number-rows-repeated")
            hidden = self._row.get("visibility", "visible") != "visible"
            self._builder.add(self._line, self._texts, self._faults, repeats, colours=self._colours, hidden=hidden)
            self._line += repeats
        elif tag == "table":
            self._builder.end()

    def _cell_style(self, cell: dict[str, str]) -> str:
        of_column = self._column_styles[self._column] if self._column < len(self._column_styles) else ""
        return cell.get("style-name") or self._row.get("default-cell-style-name") or of_column

    def _in_style(self, look: Look, style: str) -> Look:
        traits = self._traits.get(style)
        return look._replace(**traits) if traits else look

    def _is_text(self, tag: str) -> bool:
        return tag != "annotation" if self._open_paragraphs else tag in ("p", "h", "list", "list-item")

    def _start_in_cell(self, tag: str, attributes: dict[str, str]) -> None:
        if tag in ("p", "h"):
            if self._paragraphs:
                self._parts.append(("\n", self._looks[-1]))
            self._paragraphs += 1
            self._open_paragraphs += 1
        elif tag == "span":
            self._looks.append(self._in_style(self._looks[-1], attributes.get("style-name", "")))
        elif tag in _SPACES:
            count = _count(attributes, "c")
            self._builder.spend(messages.CHARACTERS, count, limits.TABLE_CHARACTERS, self._line)
            self._parts.append((_SPACES[tag] * count, self._looks[-1]))

    def _end_cell(self, cell: dict[str, str], covered: bool) -> None:
        first, repeats = self._column, _count(cell, "number-columns-repeated")
        self._column += repeats
        text, fault = ("", None) if covered else self._shown(cell)
        if not text:
            return
        if self._column > limits.TABLE_COLUMNS:
            raise self._builder.too_large(messages.COLUMNS, limits.TABLE_COLUMNS, self._line)
        runs = self._parts if self._paragraphs else [(text, self._looks[0])]
        if any(look != PLAIN for _, look in runs):
            text = text_of(runs)
            if colours := colours_of(runs):
                self._colours |= dict.fromkeys(range(first, self._column), colours)
        self._texts += [""] * (first - len(self._texts)) + [text] * repeats
        if fault:
            self._faults |= dict.fromkeys(range(first, self._column), fault)
        self._builder.merge(
            self._line, first, _count(cell, "number-rows-spanned"), _count(cell, "number-columns-spanned")
        )

    def _shown(self, cell: dict[str, str]) -> tuple[str, ProblemType | None]:
        text = "".join(part for part, _ in self._parts) if self._paragraphs else _from_value(cell)
        if text is None:
            if "formula" in cell:
                return "=" + cell["formula"].partition("=")[2], messages.UNCOMPUTED
            return "", None
        # Only LibreOffice marks an error as such; others leave a text where the value is empty.
        failed = cell.get("value-type") == "error" or (
            "formula" in cell and text.startswith(("#", "Err:")) and not cell.get("string-value")
        )
        return text, messages.ERROR_CELL if failed else None


def _from_value(cell: dict[str, str]) -> str | None:
    """The text of a cell that a script wrote with only its value."""
    if "value" in cell:
        if cell.get("value-type") == "percentage":
            return show_number(float(cell["value"]) * 100, "General\\%")
        return show_number(float(cell["value"]), "")
    if "date-value" in cell:
        serial = serial_of(datetime.fromisoformat(cell["date-value"]))
        return show_number(serial, BUILT_IN[22 if serial % 1 else 14])
    if "boolean-value" in cell:
        return BOOLEANS[cell["boolean-value"] == "true"]
    return cell.get("string-value", cell.get("time-value"))
