"""An XLSX or ODS file, told by the parts of its archive."""

from dataclasses import replace

from pipeline.files import messages as file_messages
from pipeline.files.tables import messages
from pipeline.files.tables.archive import DAMAGE, Archive
from pipeline.files.tables.builder import TableBuilder
from pipeline.files.tables.ods import read_ods
from pipeline.files.tables.table import Table
from pipeline.files.tables.xlsx import read_xlsx
from pipeline.problems import InputError, Position

_UNREADABLE_PART = (file_messages.XML_SYNTAX.code, file_messages.MIXED_ENCODINGS.code, file_messages.NOT_TEXT.code)


def read_workbook(data: bytes, name: str) -> list[Table]:
    builder, here = TableBuilder(name), Position(name)
    try:
        archive = Archive(data, builder)
        if "_rels/.rels" in archive:
            read_xlsx(archive, builder)
        elif "mimetype" in archive and b"spreadsheet" in archive.read("mimetype"):
            read_ods(archive, builder)
        else:
            raise InputError(messages.NOT_A_TABLE.at(here))
    except DAMAGE:
        raise InputError(messages.DAMAGED.at(here)) from None
    except InputError as refusal:
        # A line of the XML inside the archive would mean nothing to the user.
        (problem,) = refusal.problems
        if problem.code in _UNREADABLE_PART:
            raise InputError(messages.DAMAGED.at(here)) from None
        if problem.code in (file_messages.XML_ENTITY.code, file_messages.XML_TOO_DEEP.code):
            raise InputError(replace(problem, position=here)) from None
        raise
    return builder.tables
