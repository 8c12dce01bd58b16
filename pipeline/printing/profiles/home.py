"""The profiles `home` and `fold`: sheets for a home printer."""

from collections.abc import Iterator, Sequence

from pipeline.layout.words import Words
from pipeline.printing.imposition.board import board_sheets
from pipeline.printing.imposition.booklet import reading_sheets, saddle_sheets
from pipeline.printing.imposition.cards import card_sheets
from pipeline.printing.imposition.cutouts import cutout_sheets
from pipeline.printing.imposition.placing import for_printer
from pipeline.printing.low_ink import in_low_ink
from pipeline.printing.paper import Leaf, Page, sheet_count
from pipeline.printing.pdf import to_pdf
from pipeline.printing.profiles.order import OutputFile, PrintOrder
from pipeline.printing.settings import PrintSettings


def home_outputs(order: PrintOrder, settings: PrintSettings) -> Iterator[OutputFile]:
    leaves = as_inked(order.leaves, order.layout, settings)

    def output(suffix: str, pages: Sequence[Page], /, **facts: object) -> OutputFile:
        data = home_pdf(pages, order.title, order.words.language, settings)
        return OutputFile(f"{order.stem}{suffix}.pdf", data, facts)

    pages = sheets_of(leaves, order.layout, settings, order.words)
    sheets = sheet_count(pages)
    yield output("", pages, pages=len(pages), sheets=sheets, two_sided=sheets < len(pages))
    if order.layout == "board":
        yield output("-whole", [Page(face, "front", (leaf.id,)) for leaf in leaves for face in leaf.faces])
    if order.layout == "booklet" and settings.profile == "home":
        # Only the folded booklet has backs to print apart.
        pages = saddle_sheets(leaves, settings.paper)
        if pages:
            yield output("-folded", pages, folded_sheets=len(pages) // 2)
    if settings.apart and any(page.side == "back" for page in pages):
        for side in ("front", "back"):
            yield output(f"-{side}s", [page for page in pages if page.side == side])


def sheets_of(leaves: Sequence[Leaf], layout: str, settings: PrintSettings, words: Words) -> list[Page]:
    paper, folded = settings.paper, settings.profile == "fold"
    if layout == "board":
        return board_sheets(leaves, paper, words)
    if layout == "booklet":
        return reading_sheets(leaves, paper)
    if layout == "cutouts":
        return cutout_sheets(leaves, paper, folded=folded)
    return card_sheets(leaves, paper, forms=layout == "forms", folded=folded)


def as_inked(leaves: Sequence[Leaf], layout: str, settings: PrintSettings) -> Sequence[Leaf]:
    """Paler with `--low-ink`. But a camera reads forms, and needs their marks as they are."""
    return in_low_ink(leaves) if settings.low_ink and layout != "forms" else leaves


def home_pdf(pages: Sequence[Page], title: str, language: str, settings: PrintSettings) -> bytes:
    """With the backs turned and moved for the user's printer."""
    return to_pdf(for_printer(pages, short_edge=settings.flip == "short", offset=settings.offset), title, language)
