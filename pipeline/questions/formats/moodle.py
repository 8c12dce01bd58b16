"""Moodle's XML format, and what it has in common with GIFT."""

import base64
import html
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple, replace
from xml.etree.ElementTree import Element

from pipeline.files import spelling
from pipeline.files.xml_read import NOT_IN_XML, XmlDocument
from pipeline.questions.formats import cleaning, formatting, messages
from pipeline.questions.formats.inline_pictures import with_embedded
from pipeline.questions.formats.levels import is_level_word
from pipeline.questions.formats.mending import inner_text
from pipeline.questions.formats.raw import FileNotes, QuestionFile, RawQuestion, TextMarkup
from pipeline.questions.formats.table_headings import is_category, role_of
from pipeline.questions.pictures import suffix_of
from pipeline.questions.question import SPARE, Credit, Question

MarkedText = tuple[str, TextMarkup]
"""A text and what it is written in."""
CREDIT = "Crédit — "
"""What starts the line of a general feedback that holds the question's credit."""

_CASH_ONLY = "cash_only"
_FULL_MARKS = 100
_WILDCARD = re.compile(r"(?<!\\)\*")
_PRAISE = re.compile(
    r"\A(?:(?:c['’]est |that['’]s |(?:votre réponse est|your answer is) )?"
    r"(?:bravo|oui|yes|exact(?:ement|ly)?|correcte?|right|juste|ça|(?:très )?bien(?: joué| vu)?|bonne réponse|excellent"
    r"|parfait|super|félicitations|well done|(?:very )?good(?: job| answer)?|great|ok)\s*+(?:[!.,:]++\s*+|\Z))++",
    re.I,
)

_TOP = "$course$/top"
_LEVEL = re.compile(r"(?:[^/]|//)+")
_NO_THEME = re.compile(r"\$\w+\$|top")
_DEFAULT_CATEGORY = re.compile(r"^(?:Default for|Défaut pour) ")


def theme_of(category: str) -> str:
    """The last level of a category's path, in which `//` stands for a slash."""
    levels = [level.replace("//", "/").strip() for level in _LEVEL.findall(category.strip())]
    return "" if not levels or _NO_THEME.fullmatch(levels[-1]) else _DEFAULT_CATEGORY.sub("", levels[-1])


def category_of(theme: str) -> str:
    if not theme:
        return _TOP
    level = " ".join(theme.replace("/", "//").splitlines())
    # Without a space, a leading slash would pair with the one that parts the levels.
    return f"{_TOP}/ {level}" if level.startswith("/") else f"{_TOP}/{level}"


def credit_line(credit: Credit) -> str:
    return ", ".join(part for part in astuple(credit) if part)


def feedback_of(question: Question) -> str:
    """The general feedback that holds a question's note and its credit."""
    return "\n".join(filter(None, (question.note, question.credit and CREDIT + question.credit)))


def with_feedback(raw: RawQuestion, general: MarkedText, on_answer: MarkedText) -> RawQuestion:
    """The note is the general feedback or else, but for its praise, what is said to whoever answers right."""
    note, _, credit = f"\n{_plain(general).strip()}".partition(f"\n{CREDIT}")
    note = note.strip() or _PRAISE.sub("", _plain(on_answer).strip())
    return replace(raw, note=note, credit=credit.strip())


def _plain(marked: MarkedText) -> str:
    text, markup = marked
    if markup is TextMarkup.HTML and "multilang" not in text:
        return cleaning.without_entities(formatting.plain(text, markup), markup)
    return formatting.plain(text, markup) if markup is TextMarkup.MARKDOWN else text


def tags_of(question: Question) -> list[str]:
    """What Moodle has no field for."""
    said = {"category": question.category or question.card_category, "difficulty": question.difficulty}
    tags = [f"{key}:{' '.join(str(value).split())}" for key, value in said.items() if value]
    return [*tags, _CASH_ONLY] if question.cash_only else tags


def with_tags(raw: RawQuestion, tags: Iterable[str]) -> tuple[RawQuestion, list[str]]:
    """With what its tags say, and the tags that say nothing to us."""
    others = []
    for tag in tags:
        name, _, value = (part.strip() for part in tag.partition(":"))
        if tag == _CASH_ONLY:
            raw = replace(raw, cash_only=True)
        elif value and is_category(name):
            raw = replace(raw, category=value)
        elif (value and role_of(name) == "difficulty") or is_level_word(tag):
            raw = replace(raw, level=value or tag)
        else:
            others.append(tag)
    return raw, others


def full_marks(answers: Sequence[tuple[float, MarkedText]]) -> list[MarkedText]:
    """Of a short answer's, those that earn all the points. One with a wildcard comes last, without it."""
    right = [(text.strip(), markup) for grade, (text, markup) in answers if grade >= _FULL_MARKS]
    exact = [(text.replace("\\*", "*"), markup) for text, markup in right if not _WILDCARD.search(text)]
    bare = [(text.strip("* "), markup) for text, markup in right if _WILDCARD.search(text)]
    return exact + [(text, markup) for text, markup in bare if text and "*" not in text]


def named(questions: Iterable[Question]) -> Iterator[tuple[str, Question]]:
    """Each question with the name that Moodle lists it under: its card, and its number there."""
    numbers: Counter[str] = Counter()
    for question in questions:
        numbers[question.card] += 1
        yield f"{'spare' if question.card == SPARE else question.card}-{numbers[question.card]:02}", question


def with_texts(
    raw: RawQuestion, text: MarkedText, right: Sequence[MarkedText], wrong: Sequence[MarkedText]
) -> RawQuestion:
    """Each text names its own markup. Where they differ, all are put in HTML."""
    is_mixed = any(markup is not text[1] for _, markup in (*right, *wrong))

    def written(marked: MarkedText) -> str:
        words, markup = marked
        if not is_mixed or markup is TextMarkup.HTML or formatting.needs_picture(words, markup):
            return words
        return html.escape(cleaning.without_entities(formatting.plain(words, markup), markup))

    return replace(
        raw,
        text=written(text),
        right=tuple(map(written, right)),
        wrong=tuple(map(written, wrong)),
        markup=TextMarkup.HTML if is_mixed else text[1],
    )


# Moodle XML

_MARKUPS = {
    "html": TextMarkup.HTML,
    "plain_text": TextMarkup.PLAIN,
    "markdown": TextMarkup.MARKDOWN,
    "moodle_auto_format": TextMarkup.LOOSE,
}


def read_moodle(document: XmlDocument, notes: FileNotes) -> Iterator[RawQuestion]:
    theme = ""
    for question in document.root.iter("question"):
        kind, here = question.get("type", "").lower(), document.position(question)
        raw = RawQuestion(theme=theme, found_at=here)
        if kind == "category":
            theme = theme_of(question.findtext("category/text") or question.findtext("category") or "")
        elif kind == "truefalse":
            yield raw.skipped(messages.TRUE_OR_FALSE)
        else:
            yield _question(question, kind, raw, notes)


def _question(question: Element, kind: str, raw: RawQuestion, notes: FileNotes) -> RawQuestion:
    raw, other_tags = with_tags(raw, [(tag.text or "").strip() for tag in question.iterfind("tags/tag/text")])
    is_open = kind in ("shortanswer", "numerical")
    if is_open and not (notes.cash_only or raw.cash_only):
        return raw.skipped(messages.OPEN_QUESTION, kind=kind)
    if not is_open and kind not in ("multichoice", "multichoiceset", "oumultiresponse"):
        return raw.skipped(messages.NOT_MULTIPLE_CHOICE, kind=kind or messages.OPEN)
    text = _marked(question.find("questiontext"), TextMarkup.LOOSE)
    answers = [(_grade(answer), answer) for answer in question.iterfind("answer")]
    if is_open:
        if any(spelling.number((answer.findtext("tolerance") or "0")[:20]) for grade, answer in answers if grade > 0):
            return raw.skipped(messages.NOT_MULTIPLE_CHOICE, kind=messages.NUMERICAL)
        right, wrong = full_marks([(grade, _marked(answer, TextMarkup.PLAIN)) for grade, answer in answers]), []
    else:
        right = [_marked(answer, text[1]) for grade, answer in answers if grade > 0]
        wrong = [_marked(answer, text[1]) for grade, answer in answers if grade <= 0]
    on_answer = next((answer.find("feedback") for grade, answer in answers if grade > 0), None)
    raw = with_feedback(raw, _marked(question.find("generalfeedback"), text[1]), _marked(on_answer, text[1]))
    unused: dict[str, Sequence[str | None]] = {
        "feedback": [answer.findtext("feedback/text") for grade, answer in answers if grade <= 0],
        "hint": [hint.text for hint in question.iterfind("hint/text")],
        "tag": other_tags,
    }
    for name, texts in unused.items():
        if any(text and text.strip() for text in texts):
            notes.unused(name, raw.position)
    return _with_files(with_texts(raw, text, right, wrong), question)


def _grade(answer: Element) -> float:
    return spelling.number(answer.get("fraction", "0")[:12].rstrip("% ")) or 0


def _with_files(raw: RawQuestion, question: Element) -> RawQuestion:
    """Moodle 1 gave a question one picture of its own; since then, its text points to its files."""
    if name := (question.findtext("image") or "").strip():
        return with_embedded(raw, name, question.findtext("image_base64") or "") or raw.skipped(messages.NEEDS_PICTURE)
    files = {}
    for file in question.iterfind("questiontext/file"):
        files[(file.get("path", "/") + file.get("name", "")).lstrip("/")] = file.text or ""
    return replace(raw, files=files) if files else raw


def _marked(element: Element | None, default: TextMarkup) -> MarkedText:
    if element is None:
        return "", default
    text = element.find("text")
    markup = _MARKUPS.get(element.get("format", ""), default)
    if text is None:
        return element.text or "", markup
    return inner_text(text), markup


def write_moodle(file: QuestionFile) -> bytes:
    lines = ['<?xml version="1.0" encoding="UTF-8"?>', "<quiz>"]
    for credit in file.credits:
        comment = re.sub("-(?=-)", "- ", NOT_IN_XML.sub(" ", credit_line(credit)))  # A comment cannot hold “--”.
        lines.append(f"  <!-- {comment} -->")
    theme = ""
    for name, question in named(file.questions):
        if question.theme != theme:
            theme = question.theme
            category = _escaped(category_of(theme))
            lines.append(f'  <question type="category"><category><text>{category}</text></category></question>')
        lines += _question_lines(name, question)
    return "\n".join([*lines, "</quiz>", ""]).encode()


def _question_lines(name: str, question: Question) -> list[str]:
    lines = [
        f'  <question type="{"shortanswer" if question.cash_only else "multichoice"}">',
        f"    <name><text>{_escaped(name)}</text></name>",
        _text_with_picture(question) if question.picture_data else _element("questiontext", question.text),
    ]
    if feedback := feedback_of(question):
        lines.append(_element("generalfeedback", feedback))
    if question.cash_only:
        lines.append("    <usecase>0</usecase>")
        lines += [_element("answer", text, ' fraction="100"') for text in short_answers(question)]
    else:
        lines += [
            "    <single>true</single>",
            "    <shuffleanswers>true</shuffleanswers>",
            "    <answernumbering>ABCD</answernumbering>",
            _element("answer", question.answer, ' fraction="100"'),
            *(_element("answer", choice, ' fraction="0"') for choice in question.wrong),
        ]
    if tags := "".join(f"<tag><text>{_escaped(tag)}</text></tag>" for tag in tags_of(question)):
        lines.append(f"    <tags>{tags}</tags>")
    return [*lines, "  </question>"]


def short_answers(question: Question) -> list[str]:
    """In Moodle, a bare star is a wildcard."""
    return [text.replace("*", "\\*") for text in (question.answer, *question.accept)]


def _text_with_picture(question: Question) -> str:
    """The file's own name may be the answer, so it is not kept."""
    name = f"picture{suffix_of(question.picture_data)}"
    text = f'<p>{html.escape(question.text)}</p><p><img src="@@PLUGINFILE@@/{name}" alt=""></p>'
    file = f'<file name="{name}" path="/" encoding="base64">{base64.b64encode(question.picture_data).decode()}</file>'
    return f'    <questiontext format="html"><text>{_escaped(text)}</text>{file}</questiontext>'


def _element(tag: str, text: str, attributes: str = "") -> str:
    return f'    <{tag}{attributes} format="plain_text"><text>{_escaped(text)}</text></{tag}>'


def _escaped(text: str) -> str:
    """In CDATA, as Moodle writes it: its reader loses the space between an entity and an accented letter."""
    text = NOT_IN_XML.sub(" ", text)
    if html.escape(text) == text:
        return text
    return "<![CDATA[" + text.replace("]]>", "]]]]><![CDATA[>") + "]]>"
