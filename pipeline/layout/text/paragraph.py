"""Runs of styled text, broken into lines."""

import math
import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, groupby
from operator import add

from pipeline.layout.error import LayoutError
from pipeline.layout.text import bidi, messages, word_breaks
from pipeline.layout.text.runs import BREAK, RunStyle, TextRun, in_their_fonts
from pipeline.layout.text.typography import ICON, typeset, with_icons_held

_UNUSUAL = re.compile("[^\0-\u00ac\u00ae-\u058f\u1e00-\u200a\u2010-\u2029\u202f-\u2065\u2070-\u27ff\ufffc]")
"""Any character but those of Europe's alphabets and signs: it may run from right to left, or let a word be cut."""
_FULL_ENOUGH = 0.94
"""A line that fills this share of its room needs no hyphenation."""
_MOST_BALANCED = 5

Line = tuple[int, int, float, bool]
"""Where a line starts and ends in the text, its width in ems of the paragraph, and whether it takes a hyphen."""


class Paragraph:
    """Text that can be broken at any width. Raises KeyError for a character that its fonts lack.

    `one_line_width` is the least limit at which it is exactly one line. Most of a deck's texts are never broken, so the
    places of a plain one's words are only worked out once they are needed.
    """

    plain: RunStyle | None = None
    """Its only style, if that is plain and each line can be printed just as it is."""
    right_to_left = bidirectional = False
    _unusual = False
    _rights: Sequence[float] = ()
    _last_limit = -math.inf
    _last_lines: list[Line]

    def __init__(self, runs: Sequence[TextRun], hyphenate: bool = False, hold_icons: bool = True) -> None:
        self._written: Sequence[TextRun] = runs
        self._hyphenate = hyphenate
        if len(runs) == 1:
            written, style = runs[0]
            text = self.text = typeset(written)
            if style.plain and text != BREAK and (text.isascii() or not _UNUSUAL.search(text)):
                self.plain = style
                self.runs = [(text, style)]
                self.one_line_width = style.font.width(text)
                return
        else:
            text = self.text = typeset("".join([written for written, _ in runs]))
            if hold_icons and ICON in text:
                text = self.text = with_icons_held(text)
        self._unusual = not text.isascii() and _UNUSUAL.search(text) is not None
        self.runs = in_their_fonts(runs, text, self._levels() if self._unusual else ())
        self._measure_words()
        self.one_line_width = self._rights[-1] if text and BREAK not in text else math.inf

    def longest_run(self) -> str:
        """The words by which a message names it; for want of any, its icons."""
        stretches = groupby(self._written, _look)
        texts = ["".join(text for text, style in runs if not style.icon).strip() for _, runs in stretches]
        return max(texts, key=len, default="") or self.quoted(0, len(self.text)).strip()

    def quoted(self, start: int, end: int) -> str:
        """A stretch of the text for a message, in which an icon is the name of its file, as in 2[feu]."""
        return "".join(f"[{style.icon.name}]" if style.icon else text for text, style in self.pieces(start, end))

    def pieces(self, start: int, end: int) -> list[TextRun]:
        """Each run's share of a stretch of the text."""
        pieces = []
        reached = 0
        for text, style in self.runs:
            first = reached
            reached += len(text)
            if first < end and reached > start:
                pieces.append((text[start - first if start > first else 0 : end - first], style))
        return pieces

    def lines(self, limit: float) -> list[Line]:
        """Lines of at most `limit` ems, each as full as it can be; what cannot be cut that narrow stands alone."""
        if self.one_line_width <= limit and self.one_line_width < math.inf:
            return [(0, len(self.text), self.one_line_width, False)]
        # A text is nearly always drawn at the width at which it was last measured.
        if limit != self._last_limit:
            self._last_limit, self._last_lines = limit, self._broken(limit)
        return self._last_lines

    def _broken(self, limit: float) -> list[Line]:
        if not self._rights:
            self._measure_words()
        if BREAK not in self.text:
            return self._lines(0, len(self._rights), limit) if self.text else []
        lines = []
        first = 0
        for part in self.text.split(BREAK):
            stop = first + part.count(" ") + 1
            lines += self._lines(first, stop, limit)
            first = stop
        return lines

    def balanced(self, limit: float) -> list[Line]:
        """As many lines as `lines` gives, as even as they can be without cutting more words."""
        best = self.lines(limit)
        while 1 < len(best) <= _MOST_BALANCED:
            narrower = max(line[2] for line in best) - 0.01
            tried = self.lines(narrower)
            too_wide = any(line[2] > narrower for line in tried)
            if too_wide or len(tried) > len(best) or self._cut_words(tried) > self._cut_words(best):
                break
            best = tried
        return best

    def _cut_words(self, lines: list[Line]) -> int:
        return sum(hyphen or self.text[end - 1 : end + 1].rstrip()[:-1] in ("-", "/") for _, end, _, hyphen in lines)

    def _levels(self) -> list[int]:
        """Each character's bidirectional level; nothing if all the text runs from left to right."""
        if control := bidi.CONTROL.search(self.text):
            raise LayoutError(messages.DIRECTION_CONTROL, text=control[0], code=f"U+{ord(control[0]):04X}")
        self.right_to_left = bidi.starts_on_the_right(self.text, self._written[0][1].font.setting.language)
        levels: list[int] = []
        for part in self.text.split(BREAK):
            levels += [*bidi.levels_of(part, self.right_to_left), self.right_to_left]
        self.bidirectional = any(levels)
        return levels if self.bidirectional else []

    def _measure_words(self) -> None:
        """Notes where each word starts in the text, and where it starts and ends in ems along one endless line."""
        widths: list[float] = [0]
        spaces: list[float] = []
        for text, style in self.runs:
            width = style.font.word_width if style.plain else style.width
            words = text.replace(BREAK, " ").split(" ")
            # A run's first word carries on the last one of the run before.
            widths[-1] += width(words.pop(0))
            if words:
                widths += map(width, words)
                spaces += [width(" ")] * len(words)
        self._lefts: list[float] = [0, *accumulate(map(add, widths, spaces))]
        self._rights = list(map(add, self._lefts, widths))
        self._starts = [0, *accumulate([len(word) + 1 for word in self.text.replace(BREAK, " ").split(" ")])]

    def _lines(self, word: int, stop: int, limit: float) -> list[Line]:
        """The lines of the words from one rank up to another."""
        starts, lefts, rights = self._starts, self._lefts, self._rights
        may_cut = self._unusual or self._hyphenate
        lines: list[Line] = []
        start, left = starts[word], lefts[word]
        while word < stop:
            after = bisect_right(rights, left + limit, word, stop)
            width = min(rights[after - 1] - left, limit) if after > word else 0
            try_cutting = after < stop and (may_cut or rights[after] - lefts[after] > limit)
            if try_cutting and (line := self._line_ending_in(after, start, width, limit)):
                lines.append(line)
                word, start = after, line[1]
                left = rights[word] - self._measure(start, starts[word + 1] - 1)
                continue
            if after == word:
                width, after = rights[word] - left, word + 1
            lines.append((start, starts[after] - 1, width, False))
            word = after
            if word < stop:
                start, left = starts[word], lefts[word]
        return lines

    def _line_ending_in(self, word: int, start: int, filled: float, limit: float) -> Line | None:
        """The longest line from `start` that ends inside a word. The words before that one take `filled` ems."""
        first = self._starts[word]
        text = self.text[first : self._starts[word + 1] - 1]
        too_wide = self._rights[word] - self._lefts[word] > limit
        breaks = word_breaks.typed_breaks(text) if self._unusual else []
        if too_wide or self._hyphenate:
            breaks += word_breaks.compound_breaks(text)
        fonts = [style.font for _, style in self.pieces(first, first + len(text)) if not style.icon]
        is_last = word == len(self._rights) - 1
        if self._hyphenate and (too_wide or (filled < limit * _FULL_ENOUGH and not breaks and not is_last)):
            language = fonts[-1].setting.language if fonts else ""
            breaks += word_breaks.syllable_breaks(text, language or "fr", names_too=too_wide)
        if not all("-" in font.characters for font in fonts):
            breaks = [one for one in breaks if not one.hyphen]
        ends = sorted((first + offset, hyphen) for offset, hyphen in breaks if first + offset > start)
        fitting = bisect_right(ends, limit, key=lambda end: self._measure(start, *end))
        if not fitting:
            return None
        end, hyphen = ends[fitting - 1]
        return start, end, self._measure(start, end, hyphen), hyphen

    def _measure(self, start: int, end: int, hyphen: bool = False) -> float:
        *pieces, (ending, last) = self.pieces(start, end)
        return sum([style.width(text) for text, style in pieces]) + last.width(ending + "-" if hyphen else ending)


class SimpleParagraph(Paragraph):
    """One of `SIMPLE_WORDS` in a plain style, as most of a deck's texts are. It is spared the search for all else."""

    def __init__(self, text: str, style: RunStyle, hyphenate: bool) -> None:
        self.text = text
        self.plain = style
        self.runs = self._written = [(text, style)]
        self.one_line_width = style.font.width(text)
        self._hyphenate = hyphenate


def _look(run: TextRun) -> object:
    """What sets a run apart for a reader, as a raised ending does not."""
    _, style = run
    return style.font, style.colour, style.tracking, style.scale, style.icon
