"""From a question as its file gives it to one that a card can hold, or the reason why not."""

import html
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from html.entities import html5
from typing import Any

from pipeline.files import limits, spelling
from pipeline.files.spelling import composed
from pipeline.files.styled_text import StyledText
from pipeline.files.text import WINDOWS_SIGNS
from pipeline.problems import Problem
from pipeline.questions.formats import formatting, messages
from pipeline.questions.formats.inline_pictures import with_picture_apart
from pipeline.questions.formats.raw import FileNotes, RawQuestion, TextMarkup
from pipeline.questions.question import LONGEST_TEXT, SIMPLE_TEXTS, WRONG_CHOICES, Question

_ASIDES = (*SIMPLE_TEXTS, "card_category", "pack")


def vet(raw: RawQuestion, language: str, difficulty: int | None, notes: FileNotes) -> Question | Problem:
    """The question cleaned, with one answer and three wrong choices or none, or the reason for skipping it."""
    if raw.fault:
        return raw.fault
    if "<" in raw.text or "![" in raw.text:
        raw = with_picture_apart(raw)
    texts = _all_texts(raw)
    if max(map(len, texts)) > limits.TEXT_LENGTH:
        return messages.HUGE.at(raw.position, limit=limits.TEXT_LENGTH)
    if raw.markup is not TextMarkup.LOOSE or not _are_ready(texts):
        if formatting.needs_picture(" ".join((raw.text, *raw.right, *raw.wrong)), raw.markup):
            return messages.NEEDS_PICTURE.at(raw.position)
        raw = _unstyled(raw, language, notes)
        if not raw.is_verbatim:
            raw = _cleaned_question(raw, notes)
    if raw.right and not raw.wrong and (notes.cash_only or raw.cash_only):
        accept = tuple(dict.fromkeys(text for text in (*raw.right, *raw.accept) if text != raw.right[0]))
        raw = replace(raw, cash_only=True, right=raw.right[:1], accept=raw.accept if raw.is_verbatim else accept)
    if fault := raw.fault or _fault(raw):
        return fault
    if len(raw.wrong) > WRONG_CHOICES:
        notes.warn(messages.EXTRA_CHOICES, raw.position)
        raw = replace(raw, wrong=tuple(dict.fromkeys(raw.wrong))[:WRONG_CHOICES])
    asides = {key: _aside(key, raw, language, notes) for key in _ASIDES if getattr(raw, key)}
    return raw.as_question(difficulty=difficulty, **asides)


def _all_texts(raw: RawQuestion) -> list[str]:
    return [raw.text, *raw.right, *raw.wrong, *raw.accept, raw.theme, raw.credit]


def _are_ready(texts: Sequence[str]) -> bool:
    """A quick yes for the great majority of texts, which have no styles and which no cleaning would change."""
    if not _ORDINARY.fullmatch("".join(texts)):
        return False
    return all(type(text) is str and text == text.strip() for text in texts)


def _aside(key: str, raw: RawQuestion, language: str, notes: FileNotes) -> str:
    """A text that the question can do without, such as its note. If it cannot be used, only it is left out."""
    text: str = getattr(raw, key)
    markup = TextMarkup.LOOSE if raw.markup is TextMarkup.HTML else raw.markup
    if raw.is_verbatim:
        text = formatting.flattened(text)
    elif (markup is TextMarkup.MARKDOWN or not _are_ready([text])) and len(text) <= limits.TEXT_LENGTH:
        text = formatting.plain(_in_one_language(text, language), markup)
        text = on_one_line(redecoded(without_entities(text, markup)), markup)
    if len(text) > LONGEST_TEXT or (BROKEN.search(text) and not raw.is_verbatim):
        notes.warn(messages.ASIDE_DROPPED, raw.position, key=key, limit=LONGEST_TEXT)
        return ""
    # In French, a column “Note” may hold marks out of 20; a lone dash fills an empty cell.
    if key == "note" and not raw.is_verbatim and not any(map(str.isalpha, text)):
        if any(map(str.isdigit, text)):
            notes.unused(key, raw.position)
        return ""
    return text if text.strip() else ""


def _mapped(raw: RawQuestion, change: Callable[[str, TextMarkup], str]) -> RawQuestion:
    """Each text changed. The file's markup is that of the question and its choices only."""

    def each(texts: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(filter(None, (change(text, raw.markup) for text in texts)))

    loose = TextMarkup.PLAIN if raw.markup is TextMarkup.PLAIN else TextMarkup.LOOSE
    others: dict[str, Any] = {key: change(getattr(raw, key), loose) for key in ("theme", "credit")}
    text = change(raw.text, raw.markup)
    return replace(raw, text=text, right=each(raw.right), wrong=each(raw.wrong), accept=each(raw.accept), **others)


def _unstyled(raw: RawQuestion, language: str, notes: FileNotes) -> RawQuestion:
    """Without tags or styles, unless it means nothing without them."""
    has_styles = any(isinstance(text, StyledText) or "<" in text or "{mlang" in text for text in _all_texts(raw))
    if not has_styles and raw.markup is not TextMarkup.MARKDOWN:
        return raw
    shows_tags = raw.markup is TextMarkup.LOOSE and formatting.ABOUT_TAGS.search(raw.text)

    def styled(text: str, markup: TextMarkup) -> str:
        if markup is not TextMarkup.PLAIN and ("multilang" in text or "{mlang" in text):
            text = _in_one_language(text, language)
        if shows_tags and text is not raw.text:
            return text
        bare = formatting.styled(text, markup)
        if markup is TextMarkup.LOOSE and bare != text:
            notes.warn(messages.TAGS_REMOVED, raw.position)
        return bare

    shown = _mapped(raw, styled)
    printed = [formatting.inked_spans(text) for text in (shown.text, *shown.right, *shown.wrong)]
    if any(span.strike for spans in printed for span in spans):
        return raw.skipped(messages.STRUCK_OUT)
    if any(len({(span.bold, span.italic, span.underline) for span in spans}) > 1 for spans in printed):
        if _ABOUT_STYLE.search(shown.text):
            return raw.skipped(messages.NEEDS_STYLE)
        notes.warn(messages.TAGS_REMOVED, raw.position)
    return _mapped(shown, lambda text, _: formatting.flattened(text))


def _cleaned_question(raw: RawQuestion, notes: FileNotes) -> RawQuestion:
    def cleaned(text: str, markup: TextMarkup) -> str:
        decoded = without_entities(text, markup)
        repaired = redecoded(decoded)
        if repaired != decoded:
            notes.warn(messages.REPAIRED, raw.position)
        return on_one_line(repaired, markup)

    if raw.markup is TextMarkup.LOOSE and _are_ready(_all_texts(raw)):
        return raw
    return _mapped(raw, cleaned)


def _fault(raw: RawQuestion) -> Problem | None:
    here, choices = raw.position, (*raw.right, *raw.wrong)
    if not raw.text.strip():
        return messages.NO_TEXT.at(here)
    is_open = raw.cash_only and not raw.wrong
    is_yes_or_no = 0 < len(choices) <= 2 and all(spelling.boolean(choice) is not None for choice in choices)
    if is_yes_or_no and not (is_open and raw.is_verbatim):
        return messages.TRUE_OR_FALSE.at(here)
    if not raw.right:
        return messages.NO_RIGHT.at(here)
    if len(raw.right) > 1:
        return messages.SEVERAL_RIGHT.at(here, count=len(raw.right))
    if not raw.wrong and not is_open:
        return messages.ANSWER_ALONE.at(here)
    if len(raw.wrong) < WRONG_CHOICES and not is_open:
        return messages.TOO_FEW_CHOICES.at(here, count=len(choices))
    if raw.right[0] in raw.wrong:
        return messages.REPEATED_CHOICE.at(here, choice=raw.right[0])
    if len(set(raw.wrong)) < WRONG_CHOICES and not is_open:
        repeated = [choice for choice, count in Counter(raw.wrong).items() if count > 1]
        return messages.REPEATED_CHOICE.at(here, choice=repeated[0])
    if not raw.is_verbatim and (broken := next(filter(BROKEN.search, _all_texts(raw)), None)):
        return messages.LOST_CHARACTERS.at(here, text=BROKEN.sub("\ufffd", broken))
    return None


# One text, without the entities and the decoding accidents that it picked up on its way

_ABOUT_STYLE = re.compile(r"soulign|\ben gras\b|italique|underlin|\bbold|italic|mis en (?:évidence|valeur)", re.I)
_TRANSLATION = re.compile(
    r"<span(?=[^<>]*multilang)[^<>]*\blang=.(\w\w)[^<>]*>([^<]*)</span>|\{mlang (\w\w)\w*\}([^{]*)\{mlang\}"
)
_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|(\w{2,32}));")
_SPACES = re.compile(r"[ \t\n\r\v\f\u2028\u2029]+")
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_SUSPECT = re.compile("[\x80-\x9f]|[ÂÃÄÅÎÏÐÑâð√‚¬≈][^\0-\x7f]|Ã |Â |[a-z ]Ã$")
# With no “&”, “<”, “@”, “[” or brace, it can hold no entity, tag or picture.
_ORDINARY = re.compile("[ -%'-;=?A-Z\\\\-zàçèéêëîïôùûüœÀÇÈÉÊÔ«»’°…–]*")
BROKEN = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufffd-\uffff]")
"""What no cleaning can make printable."""


def without_entities(text: str, markup: TextMarkup = TextMarkup.LOOSE) -> str:
    """Entities decoded; twice, where they were encoded twice by accident. `R&D` and `&copy` are left alone."""
    if "&" not in text or markup is TextMarkup.PLAIN:
        return text
    once = decoded_once(text)
    is_meant = markup is not TextMarkup.LOOSE or _ENTITY.fullmatch(once) or formatting.ABOUT_TAGS.search(once)
    return once if is_meant else decoded_once(once)


def decoded_once(text: str) -> str:
    return _ENTITY.sub(_character, text)


def redecoded(text: str) -> str:
    """`Ã©` as `é`, and the control characters left of Windows-1252 as the letters they were."""
    if not _SUSPECT.search(text):
        return text
    from ftfy import fix_encoding

    # The second half of a wrongly decoded “à” is a no-break space, which trimming takes away.
    if text.endswith("Ã"):
        text += "\xa0"
    return fix_encoding(text).translate(WINDOWS_SIGNS)


def on_one_line(text: str, markup: TextMarkup) -> str:
    """Line breaks as spaces, and no space at either end. Other spaces stay as typed, except in HTML."""
    if not text.isprintable():
        text = _INVISIBLE.sub("", text)
        text = _SPACES.sub(lambda gap: " " if gap[0].strip(" ") else gap[0], text)
    return composed(_SPACES.sub(" ", text) if markup is TextMarkup.HTML else text).strip()


def _character(entity: re.Match[str]) -> str:
    return html.unescape(entity[0]) if not entity[1] or f"{entity[1]};" in html5 else entity[0]


def _in_one_language(text: str, language: str) -> str:
    """Moodle can hold the translations of a text side by side."""
    offered = [match[1] or match[3] for match in _TRANSLATION.finditer(text)]
    kept = language if language in offered or not offered else offered[0]

    def if_kept(translation: re.Match[str]) -> str:
        if (translation[1] or translation[3]) != kept:
            return ""
        return translation[2] or translation[4] or ""

    return _TRANSLATION.sub(if_kept, text)
