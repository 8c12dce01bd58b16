"""Why a filled template is not XML."""

import contextlib
import re
from xml.parsers import expat

from pipeline.files.xml_read import NOT_IN_XML
from pipeline.layout import messages
from pipeline.layout.error import LayoutError, missing_glyph
from pipeline.layout.templating.sites import SITE

_NAME = re.compile(r"[\w:-]*")
_SITE_NUMBER = re.compile(rf' {SITE}="(\d+)"')


def explain_bad_xml(filled: str) -> tuple[LayoutError, str | None]:
    """The error, and the `SITE` of the element where it starts."""
    if stray := NOT_IN_XML.search(filled):
        return missing_glyph(stray[0]), None
    unclosed: list[tuple[str, str | None]] = []
    parser, data = expat.ParserCreate("utf-8"), filled.encode(errors="replace")
    parser.StartElementHandler = lambda name, values: unclosed.append((name, values.get(SITE)))
    parser.EndElementHandler = lambda _: unclosed.pop()
    with contextlib.suppress(expat.ExpatError):
        parser.Parse(data, True)
    cause, stop = expat.ErrorString(parser.ErrorCode), max(parser.ErrorByteIndex, 0)
    before, after = data[:stop].decode(errors="replace"), data[stop:].decode(errors="replace")
    sites_before, sites_after = _SITE_NUMBER.findall(before), _SITE_NUMBER.findall(after)
    last = sites_before[-1] if sites_before else None
    if cause == expat.errors.XML_ERROR_TAG_MISMATCH and (closing := _NAME.match(after)):
        return LayoutError(messages.WRONG_CLOSING, name=unclosed[-1][0], closing=closing[0]), unclosed[-1][1]
    if cause == expat.errors.XML_ERROR_NO_ELEMENTS and unclosed:
        return LayoutError(messages.NEVER_CLOSED, name=unclosed[-1][0]), unclosed[-1][1]
    if cause == expat.errors.XML_ERROR_DUPLICATE_ATTRIBUTE and (name := _NAME.match(after)):
        return LayoutError(messages.ATTRIBUTE_TWICE, name=name[0]), last
    if cause == expat.errors.XML_ERROR_JUNK_AFTER_DOC_ELEMENT or not (last or unclosed):
        return LayoutError(messages.NOT_ONE_ROOT), sites_after[0] if sites_after else last
    return LayoutError(messages.BAD_XML), last
