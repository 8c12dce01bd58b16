"""Photos and the pages of scans, as grey pictures of a size that is quick to search."""

import contextlib
import math
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from typing import Any

from PIL import ExifTags, Image, ImageOps

from pipeline.problems import InputError, Position
from pipeline.referee.scan import limits, messages

Loader = Callable[[], Image.Image]
_FORMATS = ["JPEG", "PNG", "WEBP", "TIFF"]
_LONGEST_PHOTO = 6000
_PAGE_SIDE = 2600
_MIRRORED = (2, 4, 5, 7)
"""The EXIF orientations of a mirror image. The others only turn it, and a sheet is read any way up."""


def is_pdf(data: bytes) -> bool:
    return b"%PDF-" in data[:1024]


def photos(data: bytes, file: str) -> Iterator[Loader]:
    """The one picture of a photo, or each page of a TIFF."""
    with _decoding(file):
        formats = _FORMATS
        if data[4:8] == b"ftyp":
            import pillow_heif

            pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
            formats = ["HEIF"]
        picture = Image.open(BytesIO(data), formats=formats)
        count = getattr(picture, "n_frames", 1) if picture.format == "TIFF" else 1
    _check_pages(count, file)
    return (partial(_photo, picture, index if count > 1 else None, file) for index in range(count))


def pdf_pages(data: bytes, file: str) -> Iterator[Loader]:
    with _decoding(file):
        import pypdfium2

        with pypdfium2.PdfDocument(data) as document:
            count = len(document)
    _check_pages(count, file)
    return (partial(pdf_page, data, index, file) for index in range(count))


def pdf_page(data: bytes, index: int, file: str, *, scale: float | None = None) -> Image.Image:
    """`scale` is in pixels to a point; by default the page takes as many pixels as a good scan."""
    import pypdfium2

    with _decoding(file), pypdfium2.PdfDocument(data) as document:
        page = document[index]
        embedded: list[Any] = [one.get_px_size() for one in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])]
        for width, height in embedded:
            _check_pixels(width, height, file)
        longest = min(max([_PAGE_SIDE, *map(max, embedded)]), _LONGEST_PHOTO * 0.7)
        fitting = longest / max(page.get_size())
        picture: Image.Image = page.render(scale=scale or fitting, grayscale=True).to_pil()
        return picture.convert("L")


def _photo(picture: Image.Image, frame: int | None, file: str) -> Image.Image:
    with _decoding(file):
        if frame is not None:
            picture.seek(frame)
        _check_pixels(*picture.size, file)
        shrink = math.ceil(max(picture.size) / _LONGEST_PHOTO)
        picture.draft("L", (max(picture.width // shrink, 1), max(picture.height // shrink, 1)))
        if picture.mode.startswith("I"):
            picture = picture.point(lambda level: level / 257)
        grey = picture.convert("L")
        if picture.mode in ("RGBA", "LA"):
            grey = Image.composite(grey, Image.new("L", grey.size, 255), picture.getchannel("A"))
        if picture.getexif().get(ExifTags.Base.Orientation) in _MIRRORED:
            grey = ImageOps.mirror(grey)
        return grey.reduce(math.ceil(max(grey.size) / _LONGEST_PHOTO))


def _check_pixels(width: int, height: int, file: str) -> None:
    if width * height > limits.PIXELS:
        raise _too_large(file)


def _check_pages(count: int, file: str) -> None:
    if count > limits.PAGES:
        raise InputError(messages.TOO_MANY_PAGES.at(Position(file), limit=limits.PAGES))


def _too_large(file: str) -> InputError:
    return InputError(messages.TOO_MANY_PIXELS.at(Position(file), limit=limits.PIXELS // 1_000_000))


@contextlib.contextmanager
def _decoding(file: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            yield
    except (InputError, ImportError):
        raise
    except (Image.DecompressionBombError, MemoryError):
        raise _too_large(file) from None
    except Exception:  # Decoders raise anything on a damaged file.
        raise InputError(messages.BROKEN_FILE.at(Position(file))) from None
