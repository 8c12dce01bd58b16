"""The profile `press`: one face to a page, in CMYK, and the dies."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePath

from pipeline.layout.scene import Face, Image, walk
from pipeline.printing import messages
from pipeline.printing.imposition.booklet import padded, single_pages
from pipeline.printing.imposition.placing import repeated_faces
from pipeline.printing.pdf.document import die_lines, dies_pdf
from pipeline.printing.pdf.press import PDF_X_1A, PDF_X_4, most_ink, press_pdf
from pipeline.printing.prepress import for_press
from pipeline.printing.profiles.order import OutputFile, PrintOrder, for_shop
from pipeline.printing.settings import PrintSettings
from pipeline.problems import Problem


def press_outputs(order: PrintOrder, settings: PrintSettings) -> Iterator[OutputFile]:
    """Every copy in the box, each with its two sides, so that the file is what the box holds."""
    leaves, warnings = for_shop(order, settings)
    warnings += _heavy_pictures(order, settings)
    back_first = bool(settings.shop and settings.shop.back_first) and order.layout == "cards"
    if order.layout == "booklet":
        leaves = padded(single_pages(leaves))
    elif back_first or any(leaf.back for leaf in leaves):
        leaves = [replace(leaf, back=leaf.back or replace(leaf.front, items=())) for leaf in leaves]
    ready = for_press(
        (face for leaf in leaves for face in leaf.faces), settings.separation, flatten=settings.pdfx != "4"
    )
    printed = [leaf.with_faces(ready.__getitem__) for leaf in leaves]
    art = repeated_faces(printed)
    copies = [leaf for leaf in printed for _ in range(leaf.quantity)]
    sides = [face for leaf in copies for face in (reversed(leaf.faces) if back_first else leaf.faces)]
    faces = [replace(face, items=art.get(face, face.items)) for face in sides]
    standard = _standard(settings)
    data = press_pdf(faces, order.title, settings.separation, standard, order.words.language)
    facts = {
        "pages": len(faces),
        "two_sided": order.layout == "booklet" or len(faces) > len(copies),
        "ink_limit": settings.separation.limit,
        "standard": standard,
    }
    yield OutputFile(f"{order.stem}.pdf", data, facts, [*warnings, *_why_not_pdf_x(order, settings)])
    fronts: list[Face] = list(dict.fromkeys(leaf.front for leaf in leaves))
    if order.layout == "cutouts" or any(map(die_lines, fronts)):
        yield OutputFile(
            f"{order.stem}-dies.pdf",
            dies_pdf(fronts, order.title, order.words.language, nets=order.layout == "cutouts"),
        )


def _standard(settings: PrintSettings) -> str | None:
    """The rest of PDF/X always holds. It also needs a profile, of a version that its PDF can embed."""
    profile = settings.separation.profile
    if profile and settings.pdfx == "4":
        return PDF_X_4
    return PDF_X_1A if profile and profile.version == 2 else None


def _why_not_pdf_x(order: PrintOrder, settings: PrintSettings) -> Iterator[Problem]:
    """Said only to someone who wanted it: by asking, by giving a profile, or by choosing a shop that insists."""
    here, file = order.leaves[0].position, f"{order.stem}.pdf"
    if settings.separation.profile:
        if not _standard(settings):
            yield messages.NEWER_PROFILE.at(here, file=file)
    elif settings.shop and settings.shop.pdf_x and settings.pdfx != "4":
        yield messages.NO_PROFILE.at(here, file=file, shop=settings.shop.title)
    elif settings.pdfx:
        yield messages.NO_OUTPUT_INTENT.at(here, file=file, level=settings.pdfx)


def _heavy_pictures(order: PrintOrder, settings: PrintSettings) -> Iterator[Problem]:
    """A CMYK picture keeps its values, even over the limit."""
    limit, seen = settings.separation.limit, set()
    for leaf in order.leaves:
        for item, _ in walk(item for face in leaf.faces for item in face.items):
            if isinstance(item, Image) and item.inks and item.name not in seen:
                seen.add(item.name)
                if (ink := most_ink(item, settings.separation)) > limit:
                    name = PurePath(item.name).name
                    yield messages.PICTURE_INKS.at(leaf.position, card=leaf.id, image=name, ink=ink, limit=limit)
