"""The pages that help with printing: each game's guide, and the calibration sheet. Both come from templates/common."""

import contextlib
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from pipeline.files.node import Node
from pipeline.files.spelling import composed
from pipeline.files.text import SourceText
from pipeline.layout.library import Library
from pipeline.layout.scene import Face
from pipeline.layout.scene.fonts import packaged_font
from pipeline.layout.typesetter import Typesetter
from pipeline.layout.words import Words
from pipeline.printing.imposition.placing import for_printer
from pipeline.printing.manifest import ManifestEntry
from pipeline.printing.paper import Page
from pipeline.printing.pdf import to_pdf
from pipeline.printing.settings import PrintSettings
from pipeline.problems import InputError, Problem, has_errors

GUIDE = "guide.pdf"
CALIBRATION = "calibration.pdf"
_TYPE_SIZES = (9.5, 8.5, 7.5, 6.5)
_LAST_RESORT = 4.5
_LONGEST_TEXT, _LONGEST_WORD = 600, 26


def guide_pdf(
    game: str, title: str, entries: Mapping[str, ManifestEntry], settings: PrintSettings, library: Library, words: Words
) -> bytes:
    """In the largest type that keeps it to one page."""
    pieces = []
    for name, entry in entries.items():
        texts = {key: _printable(entry[key]) for key in ("title", "stock", "assembly")}
        pieces.append({**entry, **texts, "name": name, **_place_in_shared_file(entry)})
    pieces.sort(key=lambda piece: piece.get("on_sheets", []))
    variables = {"name": game, "title": _printable(title), "pieces": pieces, "sheets": _sheets(entries.values())}
    faces: tuple[Face, ...] = ()
    for size in _TYPE_SIZES:
        # A long word may be too wide for its column in one size, and fit in the next.
        with contextlib.suppress(InputError):
            faces = _faces("guide", variables | {"size": size}, settings, library, words)
        if len(faces) == 1:
            break
    faces = faces or _faces("guide", variables | {"size": _LAST_RESORT}, settings, library, words)
    return to_pdf(map(Page, faces), f"{title} · {words.say('guide.title')}", words.language)


def calibration_pdf(settings: PrintSettings, library: Library, words: Words) -> bytes:
    """Its back moves by the offset given, so that a second print shows whether that offset is right."""
    front, *backs = _faces("calibration", {"flip": settings.flip, "offset": settings.offset}, settings, library, words)
    # Both sides are drawn about the middle of the sheet, so neither flip needs the back turned.
    pages = for_printer(
        [Page(front), *(Page(back, "back") for back in backs)], short_edge=False, offset=settings.offset
    )
    return to_pdf(pages, words.say("calibration.title"), words.language)


def _faces(
    name: str, variables: Mapping[str, Any], settings: PrintSettings, library: Library, words: Words
) -> tuple[Face, ...]:
    problems: list[Problem] = []
    typesetter = Typesetter(library, {"paper": settings.paper.for_templates}, words)
    nowhere = Node({}, SourceText(f"templates/common/{name}.xml", ""))
    faces = typesetter.faces(f"common/{name}.xml", variables, name, nowhere, problems)
    if has_errors(problems) or not faces:
        raise InputError(*problems)
    return faces


def _place_in_shared_file(entry: ManifestEntry) -> dict[str, str]:
    """A compact piece's sheets, and its pages as a print dialog takes them. Any other piece has none."""
    sheets, sides = entry.get("on_sheets", []), 2 if entry.get("two_sided") else 1
    pages = [((first - 1) * sides + 1, last * sides) for first, last in sheets]
    return {"at_sheets": _written(sheets), "at_pages": _written(pages)}


def _written(ranges: Iterable[Sequence[int]]) -> str:
    return ", ".join(str(first) if first == last else f"{first}-{last}" for first, last in ranges)


def _sheets(entries: Collection[ManifestEntry]) -> int:
    """How many there are to print. One that pieces share counts once."""
    ranges = [one for entry in entries for one in entry.get("on_sheets", ())]
    shared = {number for first, last in ranges for number in range(first, last + 1)}
    return len(shared) + sum(int(entry.get("sheets", 0)) for entry in entries if "on_sheets" not in entry)


def _printable(text: str) -> str:
    """A title in a script that our font lacks, or a page of instructions, must not stop a build."""
    text = composed(" ".join(text.split()))
    known = packaged_font().characters
    shortened = "".join(letter if letter in known else "?" for letter in text[:_LONGEST_TEXT])
    words: list[str] = []
    for word in shortened.split(" "):
        words += [word[start : start + _LONGEST_WORD] for start in range(0, len(word), _LONGEST_WORD)]
    return " ".join(words) + ("…" if len(text) > _LONGEST_TEXT else "")
