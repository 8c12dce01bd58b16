"""<text>: a paragraph, fitted and aligned."""

import math
from collections.abc import Iterator
from xml.etree.ElementTree import Element as Xml

from pipeline.layout.elements.attributes import TEXT
from pipeline.layout.elements.base import LEAN, Element, ElementBuilder
from pipeline.layout.elements.inline import runs_of
from pipeline.layout.elements.lettering import lettered
from pipeline.layout.elements.spec import FRAME, Spec
from pipeline.layout.error import LayoutError, missing_glyph
from pipeline.layout.scene import POINT, Gradient, Item, PlacedText, Rect
from pipeline.layout.scene.fonts import WEIGHTS
from pipeline.layout.text.messages import NO_HYPHENATION
from pipeline.layout.text.paragraph import Line, Paragraph, SimpleParagraph
from pipeline.layout.text.placing import Outlined, place_line
from pipeline.layout.text.runs import BREAK, RunStyle
from pipeline.layout.text.typography import SIMPLE_WORDS, inked
from pipeline.layout.text.word_breaks import patterns_for

_MARKER_WIDTH = 0.65
_MARKER_GAP = 0.4
"""In ems: the least width that a marker takes, and the room after it."""


class TextElement(Element):
    """Centred text has its lines balanced. A `marker`, such as a bullet, hangs in bold before it."""

    attributes = {**FRAME, "marker": TEXT}
    _too_wide = ""
    _marker: Paragraph | None = None
    _indent = 0.0
    _tallest = 1.0
    """The size of its largest letters, against its own."""
    _has_gradient = False

    def read(self, xml: Xml) -> None:
        spec, builder = self.spec, self.builder
        style = spec.style
        try:
            if spec.prints_as_typed and xml.text and not len(xml) and SIMPLE_WORDS.fullmatch(xml.text):
                self._paragraph: Paragraph = SimpleParagraph(xml.text, spec.run_style, style.hyphenate)
            else:
                self._paragraph = Paragraph(runs_of(xml, spec, builder), style.hyphenate, not builder.tight)
            if spec.marker:
                if spec not in builder.markers:
                    builder.markers[spec] = _marker_and_indent(spec, builder)
                self._marker, self._indent = builder.markers[spec]
        except KeyError as missing:
            raise missing_glyph(missing.args[0]) from None
        if style.hyphenate and style.language and not patterns_for(style.language):
            builder.warn(LayoutError(NO_HYPHENATION, text=style.language), spec.site)
        if len(xml):
            for _, run_style in self._paragraph.runs:
                if run_style.scale > self._tallest and not run_style.icon:
                    self._tallest = run_style.scale
                if isinstance(run_style.colour, Gradient):
                    self._has_gradient = True
        self._pitch = POINT * self._tallest * style.leading

    def content_width(self, size: float) -> float:
        widest = max([width for _, _, width, _ in self._paragraph.lines(math.inf)], default=0)
        return (self._indent + widest) * size * POINT

    def content_height(self, width: float, size: float) -> float:
        limit = width / (size * POINT) - self._indent
        self._too_wide = ""
        if self._paragraph.one_line_width <= limit:
            return size * self._pitch
        lines = self._paragraph.lines(limit)
        for start, end, extent, _ in lines:
            if extent > limit:
                self._too_wide = self._paragraph.quoted(start, end)
                return math.inf
        return len(lines) * size * self._pitch

    def draw_content(self, out: list[Item], area: Rect, size: float) -> None:
        spec, paragraph, first = self.spec, self._paragraph, len(out)
        em, pitch, align = size * POINT, size * self._pitch, spec.style.align
        left, top, room, tall = area
        limit = room / em - self._indent
        lean = LEAN["right" if paragraph.right_to_left and align in ("start", "justify") else align]
        lines = paragraph.balanced(limit) if align == "center" else paragraph.lines(limit)
        baseline = top + (tall - len(lines) * pitch) * LEAN[spec.valign]
        baseline += (pitch + em * self._tallest * spec.font.cap_height) / 2
        outlined: Outlined = []
        if marker := self._marker:
            x = left + room - marker.one_line_width * em if paragraph.right_to_left else left
            if plain := marker.plain:
                width = marker.one_line_width * em
                out.append(PlacedText(x, baseline, width, inked(marker.text), plain.font, size, plain.colour))
            else:
                place_line(out, outlined, marker, marker.lines(math.inf)[0], x, baseline, size)
            if not paragraph.right_to_left:
                left += self._indent * em
        for line in lines:
            start, end, width, hyphen = line
            x = left + (limit - width) * em * lean
            if align == "justify" and self._is_justified(line):
                place_line(out, outlined, paragraph, line, left, baseline, size, limit - width)
            elif (plain := paragraph.plain) and not hyphen:
                words = inked(paragraph.text[start:end])
                out.append(PlacedText(x, baseline, width * em, words, plain.font, size, plain.colour))
            else:
                place_line(out, outlined, paragraph, line, x, baseline, size)
            baseline += pitch
        if spec.has_gradient or self._has_gradient or outlined:
            out[first:] = lettered(out[first:], outlined)

    def texts(self) -> Iterator[tuple[str, str]]:
        yield self._paragraph.longest_run(), self._too_wide

    def _is_justified(self, line: Line) -> bool:
        """The last line is not, nor one that ends at a <br/>. A right-to-left word alone stays on the right."""
        start, end, _, _ = line
        text = self._paragraph.text
        if self._paragraph.right_to_left and " " not in text[start:end]:
            return False
        return text[end : end + 1] not in ("", BREAK)


def _marker_and_indent(spec: Spec, builder: ElementBuilder) -> tuple[Paragraph, float]:
    style = spec.style
    font, fallbacks, _ = builder.typeface(style._replace(weight=WEIGHTS["bold"], italic=False, tracking=0))
    bold = RunStyle(font, style.marker_color or style.color, fallbacks=fallbacks, outline=spec.outline)
    marker = Paragraph([(spec.marker, bold)])
    return marker, max(marker.one_line_width, _MARKER_WIDTH) + _MARKER_GAP
