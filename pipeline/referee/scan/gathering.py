"""From files to filled sheets, each once."""

import shutil
import sys
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from pipeline.files.text import read_bytes
from pipeline.layout.form import NAME_FIELD
from pipeline.problems import InputError, Position, Problem
from pipeline.referee.scan import limits, messages, pictures
from pipeline.referee.scan.filled import Doubt, FieldReading, Filled
from pipeline.referee.scan.layouts import Layouts
from pipeline.referee.scan.pdf_forms import typed_sheets


def gather(paths: Iterable[Path], layouts: Layouts, problems: list[Problem]) -> list[Filled]:
    """Blank sheets are skipped. A file that cannot be read is a problem, and the others are read all the same."""
    sheets: list[Filled] = []
    for path in paths:
        try:
            for sheet in _sheets_of(path, layouts, problems):
                _add(sheet, sheets, problems)
        except InputError as failure:
            problems.extend(failure.problems)
        except ImportError:
            problems.append(messages.NO_EXTRA.at(Position(str(path)), pip=_own_pip()))
    if len({(sheet.file, sheet.page) for sheet in sheets}) == 1:
        # A neighbour at the edge of the only picture cannot be whole on another.
        problems[:] = [
            messages.ONLY_AT_THE_EDGE.at(one.position) if one.code == messages.AT_THE_EDGE.code else one
            for one in problems
        ]
    return sheets


def _own_pip() -> str:
    """Another Python's pip would not find Tablée installed, and would look for that name on PyPI."""
    pip = shutil.which("pip")
    if pip and Path(pip).parent == Path(sys.executable).parent:
        return "pip"
    return f'"{sys.executable}" -m pip' if " " in sys.executable else f"{sys.executable} -m pip"


def _sheets_of(path: Path, layouts: Layouts, problems: list[Problem]) -> Iterator[Filled]:
    data, file = read_bytes(path, limits.FILE_BYTES), str(path)
    if pictures.is_pdf(data):
        pages = list(pictures.pdf_pages(data, file))
        typed = typed_sheets(data, file, layouts, problems)
    else:
        pages, typed = list(pictures.photos(data, file)), []
    yield from typed
    typed_pages = {sheet.page for sheet in typed}
    on_paper = {number: load for number, load in enumerate(pages, 1) if number not in typed_pages}
    if not on_paper:
        return
    # Decoding a photo takes about as long as loading OpenCV, so the two are done side by side.
    with ThreadPoolExecutor(1) as pool:
        first = min(on_paper)
        on_paper[first] = pool.submit(on_paper[first]).result
        try:
            from pipeline.referee.scan.photo import read_picture
        except ImportError:
            if typed:
                return
            raise
    formless = []
    for number, load in on_paper.items():
        found = read_picture(load(), file, number if len(pages) > 1 else 0, layouts, problems)
        if found is None:
            formless.append(number)
        else:
            yield from (sheet for sheet in found if not sheet.blank)
    if len(formless) == len(pages):
        problems.append(messages.NO_FORM.at(Position(file)))
    elif formless and not typed:
        # A file that was typed in is as we printed it, and its other pages are an evening's cards and rules.
        problems.append(messages.PAGES_SKIPPED.at(Position(file), pages=formless))


def _add(sheet: Filled, sheets: list[Filled], problems: list[Problem]) -> None:
    """A sheet that is already there only adds what its second photo shows."""
    for index, first in enumerate(sheets):
        if _is_same(first, sheet):
            problems.append(messages.SAME_SHEET.at(Position(sheet.file), other=first.file))
            names = [*first.readings, *sheet.readings]
            sheets[index] = replace(first, readings={name: _agreed(first[name], sheet[name]) for name in names})
            return
    if len(sheets) >= limits.SHEETS:
        raise InputError(messages.TOO_MANY_SHEETS.at(Position(sheet.file), limit=limits.SHEETS))
    sheets.append(sheet)


def _is_same(one: Filled, other: Filled) -> bool:
    if one.form != other.form or one.typed != other.typed:
        return False
    if one.typed:
        return one.readings == other.readings and bool(one[NAME_FIELD].value)
    from pipeline.referee.scan.photo import same_sheet

    return same_sheet(one, other)


def _agreed(one: FieldReading, other: FieldReading) -> FieldReading:
    """A second photo may show a box that the first hid. It never outvotes a doubt about the mark itself."""
    if one == other or other.doubt is Doubt.HIDDEN:
        return one
    if one.doubt is Doubt.HIDDEN:
        return other
    return FieldReading(doubt=one.doubt or other.doubt or Doubt.PHOTOS_DIFFER)
