"""A text in HTML, in Markdown or in a spreadsheet's styles, as the plain text of a card."""

import re
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from pipeline.files.spelling import raised
from pipeline.files.styled_text import ORDINAL_ENDING, Span, StyledText, after_sign
from pipeline.questions.formats.raw import TextMarkup

_INLINE = "a|abbr|b|big|cite|code|del|em|font|i|ins|kbd|mark|o:p|q|s|samp|small|span|strike|strong|sub|sup|tt|u|var"
_BLOCK = "blockquote|body|br|center|dd|div|dl|dt|h[1-6]|hr|html|li|ol|p|pre|section|table|tbody|td|th|thead|tr|ul"
_ATTRIBUTES = r"""(?:\s+[\w:-]++\s*=\s*(?:"[^"<]*+"|'[^'<]*+'|[^\s<>"']++))*+\s*+/?>"""
_TAG = re.compile(rf"<(?P<end>/?)(?P<name>{_INLINE}|(?P<block>{_BLOCK})){_ATTRIBUTES}", re.I)
_CODE = re.compile(r"`[^`\n]{1,500}`")
_UNSEEN = re.compile(r"<!--.*?(?:-->|$)|<(style|script)\b.*?(?:</\1>|$)", re.I | re.S)
_MEDIA = re.compile(r"<(?:img|audio|video|iframe|object|embed|svg|math)\b", re.I)
_LINKED_MEDIA = re.compile(r"<(?:img|audio|video|source)\b[^<>]*\bsrc\s*=|!\[[^\[\]]*\]\([^()]+\)|@@PLUGINFILE@@", re.I)
ABOUT_TAGS = re.compile(r"\b(?:balises?|tags?|html)\b", re.I)
_STYLES = {
    "bold": re.compile(r"<(?:b|strong)\b|font-weight: ?(?:bold|[6-9])", re.I),
    "italic": re.compile(r"<(?:i|em)\b|font-style: ?italic", re.I),
    "underline": re.compile(r"<(?:u|ins)\b|text-decoration[\w-]*: ?underline", re.I),
    "strike": re.compile(r"<(?:s|strike|del)\b|line-through", re.I),
    "superscript": re.compile(r"<sup\b|vertical-align: ?super", re.I),
    "subscript": re.compile(r"<sub\b|vertical-align: ?sub", re.I),
}
_DEEPEST = 30
_EMPHASIS = re.compile(
    r"(?<![\w*])(\*\*|\*|__|_|~~)(?=[^\s_*])([^*\n]{1,500}?)(?<=\S)\1(?![\w*])|`([^`\n]{1,500})`|\\([*_`#.\[\]])"
    r"|\[([^\[\]\n]{1,500})\]\(https?://[^()\s]*\)"
)
_EMPHASIS_TAGS = {"**": "b", "__": "b", "*": "i", "_": "i", "~~": "s"}


def needs_picture(text: str, markup: TextMarkup) -> bool:
    """Outside HTML, a tag between backquotes or in a question about tags is only text."""
    if markup is TextMarkup.PLAIN:
        return False
    if markup is TextMarkup.HTML:
        return bool(_LINKED_MEDIA.search(text) or _MEDIA.search(text))
    media = _LINKED_MEDIA.findall(_CODE.sub("", text))
    return any(not found.startswith("<") or not ABOUT_TAGS.search(text) for found in media)


def plain(text: str, markup: TextMarkup) -> str:
    """A text with neither tags nor styles."""
    return flattened(styled(text, markup))


def styled(text: str, markup: TextMarkup) -> str:
    """A text without its tags, which is a `StyledText` if it had any. The items of a list keep their numbers."""
    if isinstance(text, StyledText) or markup is TextMarkup.PLAIN:
        return text
    if markup is TextMarkup.MARKDOWN:
        text = _EMPHASIS.sub(_as_html, text)
    if "<" not in text:
        return text
    if markup is TextMarkup.HTML:
        text = _UNSEEN.sub("", text)
        return _spans(text, list(_TAG.finditer(text)))
    tags = _formatting_tags(text)
    bare = _spans(text, tags)
    return bare if tags and bare.strip() else text


def _as_html(match: re.Match[str]) -> str:
    sign, emphasised, code, escaped, link = match.groups()
    if sign:
        return f"<{_EMPHASIS_TAGS[sign]}>{_EMPHASIS.sub(_as_html, emphasised)}</{_EMPHASIS_TAGS[sign]}>"
    return code.replace("&", "&amp;").replace("<", "&lt;") if code else escaped or link


def _formatting_tags(text: str) -> list[re.Match[str]]:
    """Outside HTML, a tag that is never closed, or is between backquotes, is what the question is about."""
    tags = list(_TAG.finditer(_CODE.sub(lambda code: "`" * len(code[0]), text)))
    opened = {tag["name"].lower() for tag in tags if not tag["end"]}
    closed = {tag["name"].lower() for tag in tags if tag["end"]}
    formatting = (opened & closed) - {"html", "body"}
    if not ABOUT_TAGS.search(text):
        formatting.add("br")
    return [tag for tag in tags if tag["name"].lower() in formatting]


@dataclass
class _OpenTag:
    name: str
    written: str
    styles: dict[str, Any]
    items: int = 0

    def next_label(self) -> str:
        """Of an item, if this is a list."""
        if self.name == "ul":
            return "– "
        start = re.search(r"start=.?(\d{1,4})", self.written)
        number = self.items + (int(start[1]) if start else 1)
        self.items += 1
        letter = re.search(r"type=.?([aA])\b", self.written)
        return f"{chr(ord(letter[1]) + (number - 1) % 26) if letter else number}. "


def _spans(text: str, tags: list[re.Match[str]]) -> StyledText:
    spans, done = [], 0
    around = [_OpenTag("", "", {})]
    for tag in tags:
        spans.append(Span(text[done : tag.start()], **around[-1].styles))
        name, done = tag["name"].lower(), tag.end()
        if tag["block"]:
            spans.append(Span("\n"))
        if tag["end"]:
            while any(opened.name == name for opened in around):
                if around.pop().name == name:
                    break
        elif name == "li":
            lists = [opened for opened in around if opened.name in ("ol", "ul")]
            spans.append(Span(lists[-1].next_label() if lists else ""))
        elif name not in ("br", "hr") and len(around) < _DEEPEST:
            own = {style: True for style, pattern in _STYLES.items() if pattern.search(tag[0])}
            around.append(_OpenTag(name, tag[0], around[-1].styles | own))
    spans.append(Span(text[done:], **around[-1].styles))
    return StyledText(span for span in spans if span.text)


# What the styles mean

_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_METRES = re.compile(r"\b[kcdm]?m\Z")


def inked_spans(text: str) -> list[Span]:
    """The stretches of a text that are more than spaces."""
    spans = text.spans if isinstance(text, StyledText) else [Span(text)]
    return [span for span in spans if span.text.strip()]


def flattened(text: str) -> str:
    """With its style simply dropped, 10 to the power 3 would be 103."""
    if not isinstance(text, StyledText):
        return text
    line = ""
    for (is_raised, is_lowered), spans in groupby(text.spans, lambda span: (span.superscript, span.subscript)):
        written = "".join(span.text for span in spans)
        if bare := written.strip():
            if is_raised:
                written = written.replace(bare, _power(bare, line))
            elif is_lowered:
                written = written.replace(bare, bare.translate(_LOWERED) if bare.isdigit() else after_sign("_", bare))
        line += written
    return line


def _power(exponent: str, before: str) -> str:
    """“XIXe” and “km2” read the same on the line."""
    if ORDINAL_ENDING.fullmatch(exponent) or (exponent in ("2", "3") and _METRES.search(before[-3:])):
        return exponent
    return raised(exponent) if exponent.isdigit() or raised(exponent) != exponent else after_sign("^", exponent)
