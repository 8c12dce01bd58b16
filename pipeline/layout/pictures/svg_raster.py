"""An SVG drawing as pixels, for what scene paths cannot draw."""

import base64
import json
import math
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, tostring

from pipeline.files import limits
from pipeline.layout.pictures import messages
from pipeline.layout.pictures.bitmap import opened
from pipeline.layout.pictures.svg_document import NAMESPACE, Svg
from pipeline.layout.pictures.svg_fonts import DEFAULT_FAMILY, SvgFonts
from pipeline.layout.scene import Group, Image
from pipeline.problems import InputError

_LEAST_DPI, _FINE_DPI = 300, 450
_FINE_PIXELS = 8_000_000
"""A picture larger than this at the fine resolution, such as a board, is seen from farther away."""
_LONGEST_SIDE = 30_000
_WALL_SECONDS = 15 * limits.PICTURE_SECONDS if sys.platform == "win32" else None
"""Windows cannot limit a process's processor time, so there the clock does, with room for a busy machine."""
_BEYOND_RESVG = frozenset({"foreignObject", "flowRoot", "meshgradient", "hatch", "solidcolor", "video"})
_GENERIC_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
_HARMLESS = re.compile(r"No match for|Fallback from|zero-sized|has an invalid '(?:width|height|r|rx|ry)' value")
_LOG_PREFIX = re.compile(r"^\w+ \(in [^)]*\): ")


class RasterisedSvg:
    """Draws an SVG once for each size at which it is printed. Raises InputError rather than leave a part out."""

    def __init__(self, svg: Svg, name: str, fonts: SvgFonts) -> None:
        _check_drawable(svg, svg.xml.root, fonts)
        _check_embedded_images(svg)
        self._svg, self._name, self._fonts = svg, name, fonts
        self._drawn: dict[tuple[int, int], Group] = {}
        self._failures: dict[tuple[int, int], InputError] = {}

    def art(self, scale: float) -> Group:
        frame = self._svg.frame
        pixels = _pixels_for(frame.width * scale, frame.height * scale)
        if pixels not in self._drawn and pixels not in self._failures:
            try:
                image = Image(frame, _rasterised(self._svg, self._fonts, *pixels), pixels, self._name)
                self._drawn[pixels] = Group((image,), shared=True)
            except InputError as failure:
                self._failures[pixels] = failure
        if pixels in self._failures:
            raise self._failures[pixels].with_traceback(None)
        return self._drawn[pixels]


def _pixels_for(width: float, height: float) -> tuple[int, int]:
    """For a size in millimetres. Small sizes are rounded up, so that an icon in shrinking type is drawn few times."""
    longest = max(width, height)
    across, down = width / longest, height / longest
    side = math.sqrt(2) ** math.ceil(2 * math.log2(max(longest / 25.4 * _FINE_DPI, 16)))
    if side * side * across * down > _FINE_PIXELS:
        side = max(longest / 25.4 * _LEAST_DPI, math.sqrt(_FINE_PIXELS / (across * down)))
    side = min(side, _LONGEST_SIDE, math.sqrt(limits.PICTURE_PIXELS / (across * down)))
    return math.ceil(round(side * across, 3)) or 1, math.ceil(round(side * down, 3)) or 1


def _rasterised(svg: Svg, fonts: SvgFonts, width: int, height: int) -> bytes:
    root, frame = svg.xml.root, svg.frame
    inner = {"viewBox": " ".join(map(str, svg.view)), "width": str(width), "height": str(height)}
    if (frame.width, frame.height) == (svg.view.width, svg.view.height):
        # Whole pixels miss the viewBox's shape by a hair, which must leave no margin.
        inner["preserveAspectRatio"] = "none"
    # resvg is given the tree that was checked, never the file's own text.
    framed = Element("svg", root.attrib | inner | {"xmlns": NAMESPACE})
    framed.extend(root)
    command = [sys.executable, "-P", str(Path(__file__).with_name("resvg_process.py")), str(limits.PICTURE_SECONDS)]
    try:
        with _font_options(fonts) as options:
            request = json.dumps({"svg_string": tostring(framed, "unicode"), **options}).encode()
            done = subprocess.run(command, input=request, capture_output=True, timeout=_WALL_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        raise svg.refusal(root, messages.TOO_COMPLEX) from None
    complaints = [line for line in done.stderr.decode(errors="replace").splitlines() if not _HARMLESS.search(line)]
    if done.returncode not in (0, 1):
        raise svg.refusal(root, messages.TOO_COMPLEX)
    if complaints or done.returncode:
        raise svg.refusal(root, messages.UNDRAWABLE, part=[_LOG_PREFIX.sub("", line) for line in complaints[-1:]])
    return done.stdout


@contextmanager
def _font_options(fonts: SvgFonts) -> Iterator[dict[str, object]]:
    """resvg reads no web font, so those are unpacked for it."""
    with TemporaryDirectory() as folder:
        paths = []
        for rank, file in enumerate(fonts.files):
            path = file.path
            if path.suffix.lower().startswith(".woff"):
                path = Path(folder, f"{rank}.ttf")
                path.write_bytes(file.data)
            paths.append(path)
        families = {f"{generic}_family": DEFAULT_FAMILY for generic in _GENERIC_FAMILIES}
        yield {"skip_system_fonts": True, "font_files": list(map(str, paths)), **families}


def _check_drawable(svg: Svg, element: Element, fonts: SvgFonts) -> None:
    """Refuses what resvg would skip without a word."""
    if element.tag in _BEYOND_RESVG and (element.tag != "flowRoot" or "".join(element.itertext()).strip()):
        raise svg.refusal(element, messages.UNDRAWABLE, part=f"<{element.tag}>")
    if element.tag == "text":
        for letter in "".join("".join(element.itertext()).split()):
            if not any(letter in file.characters for file in fonts.files):
                raise svg.refusal(element, messages.MISSING_LETTER, letter=letter, code=f"U+{ord(letter):04X}")
    for child in element:
        # In a switch, an editor's own object is followed by a drawing that stands in for it.
        if not (element.tag == "switch" and child.tag == "foreignObject" and child is not element[-1]):
            _check_drawable(svg, child, fonts)


def _check_embedded_images(svg: Svg) -> None:
    """Decodes each embedded image, all within one pixel limit, and rewrites its address in the one plain form."""
    pixels = 0
    for element in svg.xml.root.iter():
        header, _, body = element.get("href", "").strip().partition(",")
        if not header.startswith("data:"):
            continue
        if "svg" in header:
            raise svg.refusal(element, messages.UNDRAWABLE, part=header)
        try:
            data = base64.b64decode(unquote_to_bytes(body)) if header.endswith("base64") else unquote_to_bytes(body)
        except ValueError:
            raise svg.refusal(element, messages.DAMAGED) from None
        with opened(data, svg.xml.position(element), ("PNG", "JPEG", "GIF", "WEBP")) as image:
            pixels += image.width * image.height
            if pixels > limits.PICTURE_PIXELS:
                raise svg.refusal(element, messages.TOO_MANY_PIXELS, limit=limits.PICTURE_PIXELS)
            image.load()
            kind = (image.format or "").lower().replace("mpo", "jpeg")
        element.set("href", f"data:image/{kind};base64,{base64.b64encode(data).decode()}")
