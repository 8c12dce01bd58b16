"""Tells a table's format from its content."""

import re
from pathlib import Path

from pipeline.files.tables import messages
from pipeline.files.tables.delimited import read_delimited
from pipeline.files.tables.table import Table
from pipeline.files.text import decode, read_bytes
from pipeline.problems import InputError, Position

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_BINARY_OFFICE = b"\xd0\xcf\x11\xe0"
_OTHER_FORMAT = re.compile(r"\s*+(?:<\?xml|<!doctype|<html|<table|%PDF-|\{\\rtf)", re.IGNORECASE)
_FLAT_XML = re.compile(
    rb"\W{0,10}<(?:\?xml|office:).*?(?:mimetype=.application/vnd.oasis.opendocument.spreadsheet|<office:spreadsheet|<Workbook\s)",
    re.S,
)
_HEAD = 100_000


def read_tables(path: Path) -> list[Table]:
    """A file's filled sheets, at least one, with the hidden ones last. Raises `InputError`."""
    return parse_tables(read_bytes(path), str(path))


def is_workbook(data: bytes) -> bool:
    """Whether the bytes look like a spreadsheet program's own file, be it one that is refused."""
    return data.startswith((*_ZIP, _BINARY_OFFICE)) or _is_flat_xml(data)


def _is_flat_xml(data: bytes) -> bool:
    return bool(_FLAT_XML.match(data[:_HEAD]))


def parse_tables(data: bytes, name: str) -> list[Table]:
    """As `read_tables`, from the bytes of the file called `name`."""
    if data.startswith(_BINARY_OFFICE):
        locked = "EncryptedPackage".encode("utf-16-le") in data
        raise InputError((messages.LOCKED if locked else messages.OLD_EXCEL).at(Position(name)))
    if _is_flat_xml(data):
        raise InputError(messages.FLAT_XML.at(Position(name)))
    if data.startswith(_ZIP):
        # Most commands meet no workbook, and its readers are slow to load.
        from pipeline.files.tables.workbook import read_workbook

        tables = read_workbook(data, name)
    else:
        source = decode(data, name)
        if _OTHER_FORMAT.match(source.text):
            raise InputError(messages.NOT_A_TABLE.at(Position(name)))
        tables = read_delimited(source)
    if not tables:
        raise InputError(messages.EMPTY.at(Position(name)))
    return sorted(tables, key=lambda table: table.hidden)
