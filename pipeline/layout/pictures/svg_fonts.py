"""The fonts for an SVG drawing's texts: the project's, found by the family names inside them, and the packaged ones."""

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

import uharfbuzz as hb

from pipeline.layout.pictures.svg_css import properties_of, sheet_text
from pipeline.layout.scene.font_file import FontFile
from pipeline.layout.scene.fonts import FAMILIES, WEIGHTS, packaged_path, readable_fonts

DEFAULT_FAMILY = "Source Sans Pro"
_IN_A_SHEET = re.compile(r"(font(?:-family)?)\s*:([^;}]*)")
_BEFORE_FAMILIES = re.compile(r".*[\d.](?:[a-z]+|%)(?:\s*/\s*\S+)?\s+")
"""What the shorthand `font` says up to its size and line height."""


class SvgFonts(NamedTuple):
    """`missing` are the families that the drawing asks for in vain."""

    files: list[FontFile]
    missing: list[str]


def fonts_for(root: Element, project_fonts: Callable[[], Iterable[Path]]) -> SvgFonts:
    if not any("".join(text.itertext()).strip() for text in root.iter("text")):
        return SvgFonts([], [])
    in_sheets = (_families({name: value}) for name, value in _IN_A_SHEET.findall(sheet_text(root)))
    stacks = [stack for stack in (*_families_asked(root, [], in_text=False), *in_sheets) if stack]
    named = {family for stack in stacks for family in stack}
    own = [file for file in readable_fonts(project_fonts()) if _family_of(file) in named]
    cuts = [(family, weight, italic) for family in FAMILIES for weight in WEIGHTS for italic in (False, True)]
    files = [*own, *readable_fonts(sorted({packaged_path(*cut) for cut in cuts}))]
    known = set(map(_family_of, files))
    missing = [stack[0] for stack in stacks if known.isdisjoint(stack) and stack[0] != "sans-serif"]
    return SvgFonts(files, list(dict.fromkeys(missing)))


def _families_asked(element: Element, inherited: list[str], *, in_text: bool) -> Iterator[list[str]]:
    """The list of families of each stretch of text."""
    families = _families(properties_of(element)) or inherited
    in_text = in_text or element.tag == "text"
    if in_text and "".join([element.text or "", *(child.tail or "" for child in element)]).strip():
        yield families
    for child in element:
        yield from _families_asked(child, families, in_text=in_text)


def _families(properties: dict[str, str]) -> list[str]:
    written = properties.get("font-family") or _BEFORE_FAMILIES.sub("", properties.get("font", "")[:200], count=1)
    return [name for part in written.split(",") if (name := part.strip(" \t\n'\"")) and name != "inherit"]


def _family_of(file: FontFile) -> str:
    names = hb.OTNameIdPredefined
    return file.face.get_name(names.TYPOGRAPHIC_FAMILY) or file.face.get_name(names.FONT_FAMILY) or ""
