"""The files that a piece becomes in each profile: home, fold, press, png and tts."""

from collections.abc import Iterator

from pipeline.printing.profiles.home import home_outputs
from pipeline.printing.profiles.order import OutputFile, PrintOrder
from pipeline.printing.settings import ON_PAPER, PrintSettings

__all__ = ["OutputFile", "PrintOrder", "outputs_of"]


def outputs_of(order: PrintOrder, settings: PrintSettings) -> Iterator[OutputFile]:
    """`STEM.pdf`, then the other files, each drawn when it is asked for. May raise `InputError`."""
    if settings.profile in ON_PAPER:
        return home_outputs(order, settings)
    # The others load PDFium.
    if settings.profile == "press":
        from pipeline.printing.profiles.press import press_outputs

        return press_outputs(order, settings)
    from pipeline.printing.profiles.pictures import png_outputs, tabletop_outputs

    return png_outputs(order, settings) if settings.profile == "png" else tabletop_outputs(order, settings)
