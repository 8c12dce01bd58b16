"""CSV and TSV. The standard reader gives no columns, and loses the quotes of `"Le Cid" est de qui ?`."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from pipeline.files import limits
from pipeline.files.tables import messages
from pipeline.files.tables.builder import TableBuilder
from pipeline.files.tables.table import Row, Table
from pipeline.files.text import SourceText
from pipeline.problems import Position, ProblemType

SEPARATORS = "\t;|,"
"""Those least likely in a text come first, and win a tie."""
FORMULA_LIKE = re.compile(r"['\s]*+[-=+@]")
"""A text that is written after an apostrophe, lest a spreadsheet program compute it."""
_DECLARATION = re.compile(r'("?)sep=([^\w"\r\n])\1[;,\t ]*+(?:\r\n?|\n|\Z)', re.IGNORECASE)
_LINE = re.compile(r"([^\r\n]*+)(?:\r\n?|\n|\Z)")
_CODE_FENCE = re.compile(r"```(?:csv|tsv)?(?![^\r\n])")
_QUOTED_FIELD = re.compile(rf'(?<![^{SEPARATORS}\r\n])"(?:[^"]++|"")*+"(?![^{SEPARATORS}\r\n])')
_TEXT_FORMULA = re.compile(r'="([^"]*)"')
_QUOTED_QUOTES = re.compile(r'"([^"]*+(?<=[\s(\'’])"[^"\s][^"]*+".*)"')
_ERRORS = re.compile(r"#(?:N/A|DIV/0!|REF!|VAL(?:UE|EUR)!|NAME\?|NOM ?\?|NUM!|NOMBRE!|NULL?!)")
_SAMPLE_ROWS, _SAMPLE_CHARACTERS = 200, 200_000


def read_delimited(source: SourceText) -> list[Table]:
    if not source.text.strip(f"{SEPARATORS} \r\n"):
        return []
    declaration = _DECLARATION.match(source.text)
    separator = declaration[2] if declaration else _likeliest_separator(source.text[:_SAMPLE_CHARACTERS])
    # Excel may write a million rows of bare separators under the last real one.
    text = source.text.rstrip(f"{separator}\r\n")
    splitter = _Splitter(text, separator)
    starts: dict[int, int] = {}

    def place(row: Row, column: int) -> Position:
        *_, field = islice(splitter.fields(starts[row.line]), column + 1)
        return source.position(field.start())

    builder = TableBuilder(source.name, place)
    if max(text.count("\n"), text.count("\r")) > 4 * limits.TABLE_ROWS:
        raise builder.too_large(messages.ROWS, limits.TABLE_ROWS)
    if text.count(separator) > limits.TABLE_CELLS:
        raise builder.too_large(messages.CELLS, limits.TABLE_CELLS)
    rows = splitter.rows(line=2, offset=declaration.end()) if declaration else splitter.rows()
    for line, start, texts, faults in rows:
        if not _CODE_FENCE.match(text, start):
            starts[line] = start
            builder.add(line, texts, faults)
    builder.end()
    return builder.tables


class _Splitter:
    """A text, cut at one separator."""

    def __init__(self, text: str, separator: str) -> None:
        self._text, self._separator = text, separator
        mark = re.escape(separator)
        gap = "" if separator == " " else " *+"
        self._field = re.compile(
            rf'(?:{gap}"(?P<quoted>(?:[^"]++|"")*+)"{gap}|(?P<bare>[^{mark}\r\n]*+))'
            rf"(?:(?P<separator>{mark})|\r\n?|\n|\Z)"
        )
        self._leading_apostrophe = re.compile(rf"{mark} *+'")

    def _needs_care(self, line: str) -> bool:
        """Whether it may hold a quoted text, an error such as #REF!, or a text after an apostrophe."""
        return '"' in line or "#" in line or bool(self._leading_apostrophe.search(self._separator + line))

    def fields(self, offset: int) -> Iterator[re.Match[str]]:
        """The fields of the row that starts at an offset."""
        for field in self._field.finditer(self._text, offset):
            yield field
            if not field["separator"]:
                return

    def rows(self, line: int = 1, offset: int = 0) -> Iterator[tuple[int, int, list[str], dict[int, ProblemType]]]:
        """Each row's line, offset, texts and faults."""
        text = self._text
        while offset < len(text) and (plain := _LINE.match(text, offset)):
            if not self._needs_care(plain[1]):
                if plain[1]:
                    yield line, offset, plain[1].split(self._separator), {}
                line, offset = line + 1, plain.end()
                continue
            texts, faults, end = [], {}, offset
            for column, field in enumerate(self.fields(offset)):
                value, fault = _value(field)
                texts.append(value)
                end = field.end()
                if fault:
                    faults[column] = fault
            yield line, offset, texts, faults
            line += text.count("\n", offset, end) + text.count("\r", offset, end) - text.count("\r\n", offset, end)
            offset = end


def _value(field: re.Match[str]) -> tuple[str, ProblemType | None]:
    if field["quoted"] is not None:
        text = field["quoted"].replace('""', '"')
    else:
        text = field["bare"].strip()
        if text.startswith('"') and text.count('"') % 2:
            return text, messages.UNCLOSED_QUOTE
        if _ERRORS.fullmatch(text):
            return text, messages.ERROR_CELL
        if wrapped := _TEXT_FORMULA.fullmatch(text) or _QUOTED_QUOTES.fullmatch(text):
            return wrapped[1], None
    return text[1:] if text.startswith("'") and FORMULA_LIKE.match(text) else text, None


def _likeliest_separator(sample: str) -> str:
    """The one that cuts the rows most evenly. A file of one column gets one that it lacks, if there is any."""
    unquoted = _QUOTED_FIELD.sub("", sample)
    scores = {separator: _evenness(sample, separator) for separator in SEPARATORS if separator in unquoted}
    if scores and max(scores.values()) > 0:
        return max(scores, key=scores.__getitem__)
    absent = [separator for separator in SEPARATORS if separator not in unquoted]
    return absent[0] if absent else "\x1f"


def _evenness(sample: str, separator: str) -> float:
    """How much the sample looks like a table when cut at this separator; 0 if it looks like one column of prose."""
    rows = [texts for _, _, texts, _ in islice(_Splitter(sample, separator).rows(), _SAMPLE_ROWS)]
    rows = [texts for texts in rows if "".join(texts).strip()]
    cut = [texts for texts in rows if len(texts) > 1]
    if not cut:
        return 0
    titles = rows.index(cut[0])
    width, even = Counter(map(len, cut)).most_common(1)[0]
    is_prose = all(text.startswith(" ") for texts in cut for text in texts[1:])
    is_rare = 2 * len(cut) <= len(rows) - titles
    if is_rare and (is_prose or titles):
        return 0
    if is_prose and titles and (width == 2 or even < 0.8 * len(cut)):
        return 0
    # Cut at the wrong sign, quoted fields come apart and leave their quotes behind.
    torn = sum(any(text.count('"') % 2 for text in texts) for texts in cut)
    return max(0.01, (2 * len(cut) + even - 2 * torn) / len(rows) * (0.8 if separator == "," else 1))
