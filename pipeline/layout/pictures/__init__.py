"""PNG, JPEG, WebP, TIFF and SVG files as scene items."""

import math
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from pipeline.files import limits
from pipeline.files.text import read_bytes
from pipeline.layout.error import LayoutError
from pipeline.layout.pictures import messages, stencils
from pipeline.layout.pictures.svg_document import Svg, read_svg
from pipeline.layout.pictures.svg_strokes import spell_out_strokes
from pipeline.layout.pictures.svg_values import InexactError
from pipeline.layout.pictures.svg_vectors import vectors_of
from pipeline.layout.scene import Group, Image, Matrix, Paint, Rect
from pipeline.layout.scene.geometry import rectangle
from pipeline.problems import InputError, Position

_BITMAP_START = re.compile(rb"\x89PNG\r\n\x1a\n|\xff\xd8\xff|RIFF....WEBP|II[*+]\0|MM\0[*+]", re.DOTALL)
_XML_START = re.compile(rb"(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*<")


@dataclass(frozen=True, slots=True)
class Picture:
    """Art drawn from (0, 0) to (width, height) and clipped there, in the file's own units."""

    name: str
    """That of its file, with no folder or suffix."""
    width: float
    height: float
    art: Callable[[float], Group]
    """Gives it as a shared group, sharp enough to print at so many millimetres to the unit."""
    warnings: tuple[LayoutError, ...] = ()

    @property
    def frame(self) -> Rect:
        return Rect(0, 0, self.width, self.height)

    def placed(self, transform: Matrix) -> Group:
        """Under a transform from its own units to millimetres."""
        return Group((self.art(_enlargement(transform)),), transform)

    def as_mask(self, box: Rect) -> Group:
        """Stretched over a box, in the greys of a mask."""
        transform = Matrix.onto(self.frame).inverse.then(Matrix.onto(box))
        return Group((stencils.mask_of(self.art(_enlargement(transform)), self.frame),), transform)

    def recoloured(self, colours: tuple[tuple[str, str], ...]) -> "Picture":
        return replace(self, art=lambda scale: stencils.recoloured(self.art(scale), colours))

    def tinted(self, paint: Paint | None) -> "Picture":
        if paint is None:
            return self

        def art(scale: float) -> Group:
            printed = paint.laid_over(Rect(0, 0, self.width * scale, self.height * scale))
            return stencils.tinted(self.art(scale), self.frame, printed.moved(Matrix(a=1 / scale, d=1 / scale)))

        return replace(self, art=art)


def load_picture(path: Path, project_fonts: Callable[[], Iterable[Path]] = tuple) -> Picture:
    """A picture's file, or an `InputError` that says what is wrong with it."""
    return parse_picture(read_bytes(path, limits.PICTURE_BYTES), path, project_fonts)


def parse_picture(data: bytes, path: Path, project_fonts: Callable[[], Iterable[Path]] = tuple) -> Picture:
    """The same, of a file that is read already."""
    if _BITMAP_START.match(data):
        from pipeline.layout.pictures.bitmap import is_cmyk, read_bitmap

        inks = data if is_cmyk(data, Position(str(path))) else b""
        data, pixels = read_bitmap(data, Position(str(path)))
        frame = Rect(0, 0, *pixels)
        return _at_any_size(path, frame, Group((Image(frame, data, pixels, str(path), inks),), shared=True))
    if not _XML_START.match(data):
        raise InputError(messages.NOT_A_PICTURE.at(Position(str(path))))
    svg = read_svg(data, str(path))
    spell_out_strokes(svg)
    try:
        return _at_any_size(path, svg.frame, Group(vectors_of(svg), clip=rectangle(svg.frame), shared=True))
    except InexactError:
        return _in_pixels(svg, path, project_fonts)


def _in_pixels(svg: Svg, path: Path, project_fonts: Callable[[], Iterable[Path]]) -> Picture:
    from pipeline.layout.pictures.svg_fonts import DEFAULT_FAMILY, fonts_for
    from pipeline.layout.pictures.svg_raster import RasterisedSvg

    fonts = fonts_for(svg.xml.root, project_fonts)
    told = {"picture": path.name, "instead": DEFAULT_FAMILY}
    warnings = tuple(LayoutError(messages.MISSING_FONT, None, family, **told) for family in fonts.missing)
    return Picture(path.stem, svg.frame.width, svg.frame.height, RasterisedSvg(svg, str(path), fonts).art, warnings)


def _at_any_size(path: Path, frame: Rect, group: Group) -> Picture:
    return Picture(path.stem, frame.width, frame.height, lambda _: group)


def _enlargement(transform: Matrix) -> float:
    """Along the axis that is stretched most. Never nothing, for it is divided by."""
    return max(math.hypot(transform.a, transform.b), math.hypot(transform.c, transform.d), 1e-12)
