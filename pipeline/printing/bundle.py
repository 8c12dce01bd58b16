"""Several pieces in one PDF, so that a home printer does them all in one go."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from pipeline.printing.imposition.cards import card_sheets
from pipeline.printing.paper import Leaf, Page, leaf_count, sheet_count
from pipeline.printing.profiles import OutputFile
from pipeline.printing.profiles.home import as_inked, home_pdf
from pipeline.printing.settings import PrintSettings


class Bundle:
    """Sheets in order, perhaps after a leaflet. If it is two-sided, every sheet has a back, if only a blank one."""

    def __init__(self, settings: PrintSettings, *, two_sided: bool) -> None:
        self._settings = settings
        self._two_sided = two_sided
        self._pages: list[Page] = []
        self._forms = 0

    @property
    def sheets(self) -> int:
        """How many there are so far, the leaflet's included."""
        return (1 if self._two_sided else 2) + sheet_count(self._pages)

    def add(self, leaves: Sequence[Leaf], layout: str) -> range:
        """Puts cards or forms on new sheets, and gives their numbers."""
        settings, first = self._settings, self.sheets + 1
        leaves, forms = as_inked(leaves, layout, settings), layout == "forms"
        pages = card_sheets(leaves, settings.paper, forms=forms, folded=not self._two_sided, forms_before=self._forms)
        if forms:
            self._forms += leaf_count(pages)
        self.add_pages(pages)
        return range(first, self.sheets + 1)

    def add_pages(self, pages: Sequence[Page]) -> None:
        for page, following in zip_longest(pages, pages[1:]):
            self._pages.append(page)
            if self._two_sided and page.side == "front" and (following is None or following.side == "front"):
                self._pages.append(Page(replace(page.face, items=()), "back"))

    def outputs(self, stem: str, title: str, leaflet: Sequence[Leaf], language: str) -> Iterator[OutputFile]:
        """`STEM.pdf`, then its two sides apart if they are asked for. A leaflet is two pages of the paper's size."""
        settings = self._settings
        faces = [leaf.front for leaf in as_inked(leaflet, "cards", settings)]
        if len(faces) % 2:
            faces.append(replace(faces[0], items=()))
        pages = [Page(face, "back" if rank % 2 and self._two_sided else "front") for rank, face in enumerate(faces)]
        pages += self._pages
        facts = {"pages": len(pages), "sheets": sheet_count(pages), "two_sided": self._two_sided}
        yield OutputFile(f"{stem}.pdf", home_pdf(pages, title, language, settings), facts)
        if settings.apart and self._two_sided:
            for side in ("front", "back"):
                one_side = [page for page in pages if page.side == side]
                yield OutputFile(f"{stem}-{side}s.pdf", home_pdf(one_side, title, language, settings))
