"""What templates can compute with, beyond Jinja's own filters."""

import html
import math
import re
from collections.abc import Callable, Mapping
from functools import lru_cache

from jinja2 import pass_context
from jinja2.runtime import Context
from markupsafe import Markup, escape

from pipeline.files import spelling
from pipeline.files.styled_text import Span, StyledText
from pipeline.layout import messages
from pipeline.layout.error import LayoutError
from pipeline.layout.scene import Colour
from pipeline.layout.templating.values import with_powers_spelt
from pipeline.layout.words import numeral
from pipeline.problems import did_you_mean

_HOLE = re.compile(r"\{\{|\}\}|\{([^{}]*)\}")
_STARRED = re.compile(r"\*\*(.+?)\*\*", re.DOTALL)
_MARKED = re.compile(
    r"\\(?P<escaped>[*^])"
    r"|\*\*\*(?P<both>[^*\s](?:[^*]*[^*\s])?)\*\*\*"
    r"|\*\*(?P<b>(?!\s).+?(?<![\s\\]))\*\*(?!\*)"
    # A star or a caret in a sum, as in 2*3*4 or 2^3+4^2, is not a mark.
    r"|(?<![\w*)])\*(?P<i>(?![\s*])(?:[^*]|\*\*[^*]+\*\*)+?(?<![\s\\]))\*(?![\d*])"
    r"|\^(?P<sup>[^\s^]+(?<!\\))\^(?![\d(])",
    re.DOTALL,
)
_SPAN_TAGS = {"bold": "b", "italic": "i", "underline": "u", "strike": "s", "superscript": "sup", "subscript": "sub"}
_TAG = re.compile("(<[^>]*>)")


def number(value: object) -> int | float:
    """A field's text as a number."""
    found = value if isinstance(value, int | float) else spelling.number(str(value))
    if found is None:
        raise LayoutError(messages.NOT_A_NUMBER, text=str(value))
    return found


def french(value: object) -> str:
    """A number as France prints it: 150 000, −3, 2,5."""
    return numeral(number(value), "fr")


@pass_context
def _local_numeral(context: Context, value: object) -> str:
    return numeral(number(value), _language(context))


@pass_context
def _local_fill(context: Context, text: object, figures: Mapping[str, object]) -> str:
    return fill(text, figures, _language(context))


def _language(context: Context) -> str:
    return str(context.environment.globals.get("language", ""))


@lru_cache(maxsize=256, typed=True)
def mix(colour: str, other: str, share: float) -> str:
    """A colour with a share, from 0 to 1, of another."""
    try:
        return Colour.parse(colour).mixed(Colour.parse(other), number(share)).written
    except (ValueError, AttributeError, OverflowError):
        cause = messages.BAD_MIX(colour=str(colour), other=str(other), share=str(share))
        raise LayoutError(messages.TEMPLATE_FAILED, cause=cause) from None


def fill(text: object, figures: Mapping[str, object], language: str = "") -> str:
    """A text with each hole, such as {points.duo} or {stages.0.name}, looked up. {{ and }} are plain braces."""
    source = str(text)

    def filled(hole: re.Match[str]) -> str:
        if hole[0] in ("{{", "}}"):
            return hole[0][0]
        return _figure(hole[1], figures, source, language)

    if spans := _spans(text):
        return with_powers_spelt(StyledText(span._replace(text=_HOLE.sub(filled, span.text)) for span in spans))
    return _HOLE.sub(filled, source)


def bold(text: object) -> Markup:
    """A text in which what stands between ** and ** is bold."""
    return Markup(_STARRED.sub(r"<b>\1</b>", str(escape(text))))


def markup(text: object) -> Markup:
    """A text with its **bold**, *italic* and ^superscript^, and with the styles that its cell had."""
    parts = []
    for span in _spans(text) or [Span(escape(text))]:
        part = _with_marks_read(str(escape(span.text)))
        for style, tag in _SPAN_TAGS.items():
            if getattr(span, style):
                part = f"<{tag}>{part}</{tag}>"
        parts.append(part)
    return Markup("".join(parts))


def breaks(text: object) -> Markup:
    """A text that keeps the line breaks typed in its cell or YAML block."""
    return Markup("<br/>".join(str(escape(text)).strip().splitlines()))


def icons(text: object, pictures: Mapping[str, str]) -> Markup:
    """A text in which each mark, such as [feu], gives way to its picture. Of two marks, the longer wins."""
    tags = {str(mark): Markup('<icon src="{}"/>').format(src) for mark, src in pictures.items() if str(mark)}
    if not tags:
        return escape(text)
    marks = re.compile("(" + "|".join(map(re.escape, sorted(tags, key=len, reverse=True))) + ")")
    parts: list[str] = []
    # Splitting on a group puts what it matched at the odd ranks: first the tags of `bold`, then the marks.
    for rank, part in enumerate(_TAG.split(str(escape(text)))):
        if rank % 2:
            parts.append(Markup(part))
        else:
            pieces = marks.split(html.unescape(part))
            parts += [tags[piece] if index % 2 else piece for index, piece in enumerate(pieces)]
    return Markup().join(parts)


def _spans(text: object) -> tuple[Span, ...]:
    return getattr(text, "spans", ()) if isinstance(text, str) else ()


def _with_marks_read(xml: str) -> str:
    """The tags that other filters made are set aside meanwhile, since a picture's name may hold a star."""
    tags = iter(_TAG.findall(xml))
    return re.sub("<>", lambda _: next(tags), _MARKED.sub(_tagged, _TAG.sub("<>", xml)))


def _tagged(marked: re.Match[str]) -> str:
    kind = marked.lastgroup or ""
    if kind == "escaped":
        return marked[kind]
    inside = _MARKED.sub(_tagged, marked[kind])
    return f"<b><i>{inside}</i></b>" if kind == "both" else f"<{kind}>{inside}</{kind}>"


def _figure(hole: str, figures: object, text: str, language: str) -> str:
    found = figures
    for key in hole.strip().split("."):
        entries = _entries(found)
        if key not in entries:
            raise LayoutError(messages.UNKNOWN_FIGURE, text=text, name=hole, offer=did_you_mean(key, entries))
        found = entries[key]
    if isinstance(found, str):
        return found
    if isinstance(found, int | float):
        return numeral(found, language)
    raise LayoutError(messages.UNKNOWN_FIGURE, text=text, name=hole, offer=did_you_mean(hole, _entries(found)))


def _entries(value: object) -> dict[str, object]:
    """What a hole may name in a value: a mapping's keys, or a list's ranks from 0 and -1 for its last."""
    if isinstance(value, Mapping):
        return {str(key): entry for key, entry in value.items()}
    if isinstance(value, list | tuple) and value:
        return {str(rank): value[rank] for rank in (*range(len(value)), -1)}
    return {}


FILTERS: Mapping[str, Callable[..., object]] = {
    "number": number,
    "french": french,
    "mix": mix,
    "numeral": _local_numeral,
    "fill": _local_fill,
    "bold": bold,
    "markup": markup,
    "breaks": breaks,
    "icons": icons,
}
FUNCTIONS: Mapping[str, Callable[..., object]] = {
    "sin": lambda degrees: round(math.sin(math.radians(degrees)), 6),
    "cos": lambda degrees: round(math.cos(math.radians(degrees)), 6),
}
