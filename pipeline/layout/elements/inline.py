"""What stands inside a <text>, as runs: words, <b>, <i>, <u>, <s>, <sup>, <sub>, <span>, <icon> and <br>."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any
from xml.etree.ElementTree import Element as Xml

from pipeline.layout import limits, messages
from pipeline.layout.elements.attributes import FILE, TYPE_SIZE
from pipeline.layout.elements.base import ElementBuilder
from pipeline.layout.elements.gradients import PAINT
from pipeline.layout.elements.spec import INLINE, Spec
from pipeline.layout.elements.suggestions import suggestion_for
from pipeline.layout.error import LayoutError
from pipeline.layout.scene.fonts import WEIGHTS
from pipeline.layout.templating.sites import SITE
from pipeline.layout.text.runs import BREAK, RunStyle, TextRun, with_quotes
from pipeline.layout.text.typography import ICON, ON_THE_LINE, raised_parts, tidied

_RESTYLED: dict[str, dict[str, Any]] = {
    "span": {},
    "b": {"weight": WEIGHTS["bold"]},
    "i": {"italic": True},
    "u": {"underline": True},
    "s": {"strike": True},
    "sup": {"shift": "sups"},
    "sub": {"shift": "subs"},
    "br": {},
}
_ICON = {"src": FILE, "size": TYPE_SIZE, "tint": PAINT}


def runs_of(xml: Xml, spec: Spec, builder: ElementBuilder) -> Sequence[TextRun]:
    """A text's content, with single spaces between words and none at the ends of a line."""
    runs: list[TextRun] = []
    if len(xml):
        _add_runs(runs, xml, spec, 1, 0, builder)
        _drop_last_space(runs)
    elif text := tidied(xml.text or "", hints=True).strip(" "):
        runs = _runs_in(text, spec, spec.run_style, builder)
    for text, style in runs:
        if ("'" in text or '"' in text) and style.font.setting.language:
            return with_quotes(runs)
    return runs


def _add_runs(runs: list[TextRun], xml: Xml, spec: Spec, scale: float, depth: int, builder: ElementBuilder) -> None:
    if depth > limits.NESTING:
        raise LayoutError(messages.TOO_MUCH_WORK)
    if xml.text:
        _add_text(runs, xml.text, spec, scale, builder)
    for child in xml:
        inner = _inline_spec(child, spec, builder)
        inner_scale = inner.size.share * scale if inner.size else scale
        if not inner_scale:
            raise builder.error(messages.BAD_ATTRIBUTE, inner.site, child.attrib["size"], name="size", example="80%")
        if child.tag == "icon":
            icon = builder.picture(inner.values["src"], inner)
            runs.append((ICON, RunStyle(spec.font, spec.style.color, scale=inner_scale, icon=icon)))
        elif child.tag == "br":
            _drop_last_space(runs)
            runs.append((BREAK, RunStyle(spec.font, spec.style.color)))
        _add_runs(runs, child, inner, inner_scale, depth + 1, builder)
        if child.tail:
            _add_text(runs, child.tail, spec, scale, builder)


def _inline_spec(xml: Xml, outer: Spec, builder: ElementBuilder) -> Spec:
    key = (xml.tag, *xml.items())
    if key not in outer.inline:
        # A tag that a filter made has no line of its own.
        xml.set(SITE, xml.get(SITE) or outer.site or "")
        if xml.tag == "icon":
            outer.inline[key] = builder.spec(xml, outer.style, _ICON, ("src",))
        elif xml.tag in _RESTYLED:
            outer.inline[key] = builder.spec(xml, outer.style._replace(**_RESTYLED[xml.tag]), INLINE)
        else:
            advice = suggestion_for(xml.tag, [*_RESTYLED, "icon"])
            raise builder.error(messages.UNKNOWN_ELEMENT, xml.get(SITE), name=xml.tag, offer=advice)
    return outer.inline[key]


def _add_text(runs: list[TextRun], written: str, spec: Spec, scale: float, builder: ElementBuilder) -> None:
    text = tidied(written, hints=True)
    if not runs or runs[-1][0].endswith((" ", BREAK)):
        text = text.lstrip(" ")
    if text:
        runs += _runs_in(text, spec, spec.run_style if scale == 1 else replace(spec.run_style, scale=scale), builder)


def _runs_in(text: str, spec: Spec, style: RunStyle, builder: ElementBuilder) -> list[TextRun]:
    """One run, unless part of the text is raised. What is raised is never put in capitals."""
    if spec.typeface.lacks and text.strip():
        _warn_of_lacks(text, spec, builder)
    capitals = spec.style.uppercase
    runs = []
    start = 0
    for first, last in raised_parts(text, spec.font.characters, ordinals=spec.raises_ordinals):
        if before := text[start:first]:
            runs.append((before.upper() if capitals else before, style))
        runs.append((text[first:last].translate(ON_THE_LINE), replace(style, shift="sups")))
        start = last
    if rest := text[start:]:
        runs.append((rest.upper() if capitals else rest, style))
    return runs


def _warn_of_lacks(text: str, spec: Spec, builder: ElementBuilder) -> None:
    """Only of the fonts that some of the text is set in."""
    chain = (spec.font, *spec.typeface.fallbacks)
    used = {next((font for font in chain if letter in font.characters), spec.font).file for letter in text.strip()}
    for font, lack in spec.typeface.lacks:
        if font.file in used:
            builder.warn(lack, spec.site)


def _drop_last_space(runs: list[TextRun]) -> None:
    if runs and runs[-1][0].endswith(" "):
        text, style = runs.pop()
        if text != " ":
            runs.append((text[:-1], style))
