"""Rewrites `pathLength` and non-scaling strokes in plain lengths, for neither resvg nor a PDF knows them."""

import math
from xml.etree.ElementTree import Element

from pipeline.layout.pictures import messages
from pipeline.layout.pictures.path_data import as_path_data
from pipeline.layout.pictures.svg_css import declare, properties_of, sheet_text
from pipeline.layout.pictures.svg_document import Svg
from pipeline.layout.pictures.svg_shapes import SHAPES, length_of, outline_of, transform_of
from pipeline.layout.pictures.svg_values import InexactError, parse_dashes, parse_length
from pipeline.layout.scene import Matrix, Outline
from pipeline.layout.scene.geometry import CLOSE, CURVE, MOVE

_NON_SCALING = "non-scaling-stroke"
_DEFAULTS = {"fill": "", "stroke": "", "stroke-width": "1", "stroke-dasharray": "none", "stroke-dashoffset": "0"}


def spell_out_strokes(svg: Svg) -> None:
    """Raises InputError where the lengths cannot be worked out, rather than let them be drawn wrong."""
    root, text = svg.xml.root, svg.xml.source.text
    if _NON_SCALING not in text and not ("pathLength" in text and "dasharray" in text):
        return
    sheet = sheet_text(root)
    if _NON_SCALING in sheet or ("pathLength" in text and "dasharray" in sheet):
        raise svg.refusal(next(root.iter("style")), messages.UNDRAWABLE, part="vector-effect, pathLength")
    used = {svg.by_id.get(use.get("href", "").strip()[1:]) for use in root.iter("use")}

    def visit(element: Element, outer: Matrix | None, inherited: dict[str, str]) -> None:
        """`outer` leads to the pixels of a screen. It is unknown for what is drawn in another place."""
        if element.tag == "clipPath":
            return
        properties = properties_of(element)
        style = inherited | {
            name: properties[name] for name in _DEFAULTS if properties.get(name, "inherit") != "inherit"
        }
        in_place = element not in used and (element is root or element.tag in ("g", "a", "switch", "text", *SHAPES))
        to_screen = transform_of(svg, element).then(outer) if outer and in_place else None
        try:
            if "pathLength" in element.attrib and element.tag in SHAPES:
                style |= _measured_dashes(svg, element, style)
            if element in used and not style["stroke"]:
                # What uses it may give it a stroke.
                style["stroke"] = "inherit"
            if properties.get("vector-effect") == _NON_SCALING and element.tag in (*SHAPES, "text", "use"):
                _unscale(svg, element, style, to_screen)
        except (InexactError, ValueError):
            raise svg.refusal(element, messages.UNDRAWABLE, part="vector-effect, pathLength") from None
        for child in element:
            visit(child, to_screen, style)

    visit(root, svg.placing.then(Matrix(a=svg.screen_scale, d=svg.screen_scale)), _DEFAULTS)


def _measured_dashes(svg: Svg, shape: Element, style: dict[str, str]) -> dict[str, str]:
    claimed = length_of(svg, shape, "pathLength")
    dashes = _dashes(svg, style, _length(outline_of(svg, shape)) / claimed) if claimed > 0 else {}
    declare(shape, dashes)
    return dashes


def _unscale(svg: Svg, element: Element, style: dict[str, str], to_screen: Matrix | None) -> None:
    """The stroke keeps the width that it has on a screen, where the picture is shown at its own size."""
    changes = {"vector-effect": "none"}
    if style["stroke"] not in ("", "none") and (to_screen is None or to_screen.scale):
        if to_screen is None:
            raise InexactError
        scale = to_screen.scale
        a, b, c, d, _, _ = to_screen
        if all(math.isclose(stretch, scale, rel_tol=0.002) for stretch in (math.hypot(a, b), math.hypot(c, d))):
            width = parse_length(style["stroke-width"], svg.whole("r"))
            changes |= {"stroke-width": str(width / scale), **_dashes(svg, style, 1 / scale)}
        else:
            _trace_on_screen(svg, element, style, to_screen)
    declare(element, changes)


def _trace_on_screen(svg: Svg, shape: Element, style: dict[str, str], to_screen: Matrix) -> None:
    """Under a transform that stretches, the shape is stretched and its pen is not."""
    if shape.tag not in SHAPES or "url(" in " ".join([*style.values(), *properties_of(shape).values()]):
        raise InexactError
    outline = to_screen.outline(outline_of(svg, shape))
    undone = to_screen.inverse.then(transform_of(svg, shape))
    for name in SHAPES[shape.tag]:
        shape.attrib.pop(name, None)
    shape.tag = "path"
    shape.attrib.update(d=as_path_data(outline), transform=f"matrix{tuple(undone)}")


def _dashes(svg: Svg, style: dict[str, str], factor: float) -> dict[str, str]:
    lengths = parse_dashes(style["stroke-dasharray"], svg.whole("r"))
    if not lengths:
        return {}
    return {
        "stroke-dasharray": " ".join(str(length * factor) for length in lengths),
        "stroke-dashoffset": str(parse_length(style["stroke-dashoffset"], svg.whole("r")) * factor),
    }


def _length(outline: Outline) -> float:
    from fontTools.misc.bezierTools import approximateCubicArcLengthC

    total, start, here = 0.0, 0j, 0j
    for step in outline:
        points = [start] if step[0] == CLOSE else list(map(complex, step[1::2], step[2::2]))
        if step[0] == MOVE:
            start = points[0]
        else:
            total += approximateCubicArcLengthC(here, *points) if step[0] == CURVE else abs(points[0] - here)
        here = points[-1]
    return total
