import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.layout.scene import BLACK
from pipeline.layout.scene.fonts import packaged_font
from pipeline.layout.text.paragraph import Paragraph
from pipeline.layout.text.runs import RunStyle
from pipeline.layout.text.typography import inked, tidied

FONT = packaged_font()
STYLE = RunStyle(FONT, BLACK)


def lines(text, limit, cut=None):
    parts = [text] if cut is None else [text[:cut], text[cut:]]
    paragraph = Paragraph([(part, STYLE) for part in parts])
    return [inked(paragraph.text[start:end]) + "-" * hyphen for start, end, _, hyphen in paragraph.lines(limit)]


@pytest.mark.parametrize(
    "together",
    [
        *("où ?", "dit :", "oui ;", "non !", "« Nana »", "“ oui ”", "‹ non ›", "et …", "et ..."),
        *("1 250 000", "42 km", "15 %", "n° 5", "§ 2", "Louis XIV", "Henri IV", "Charles V", "M. Hulot", "av. J.C."),
    ],
)
def test_french_typography_keeps_together(together):
    assert lines(f"a {together} b", 0.1) == ["a", together, "b"]


def test_only_an_apostrophe_is_curled():
    assert lines("l'eau de 'Vichy'", 99) == ["l’eau de 'Vichy'"]


def test_a_word_is_cut_at_a_hyphen_only_if_it_must_be():
    assert lines("à Saint-Germain", 6.5) == ["à", "Saint-Germain"]
    assert lines("à Saint-Germain", 4) == ["à Saint-", "Germain"]


def test_what_has_no_ink_is_dropped():
    assert tidied("a\u00adb \n c\u202f?") == "ab c\u00a0?"
    assert tidied("♥\ufe0f") == "♥"


@given(
    st.lists(st.sampled_from(["un", "éléphant", "?", "«", "12", "000", "arc-en-ciel"]), min_size=2),
    st.integers(10, 300),
)
def test_the_quick_way_and_the_general_way_give_the_same_lines(words, tenths):
    text, limit = " ".join(words), tenths / 10 + 0.0001
    assert lines(text, limit) == lines(text, limit, cut=len(words[0]))
    assert "".join(lines(text, limit)).replace(" ", "") == text.replace(" ", "")


def test_a_soft_hyphen_shows_only_where_the_line_ends():
    assert lines("Donau\u00addampf\u00adschiff", 99) == ["Donaudampfschiff"]
    assert lines("Donau\u00addampf\u00adschiff", 6.5) == ["Donaudampf-", "schiff"]


@given(
    st.lists(st.sampled_from(["a", "extraordinaire", "ré\u00adpit", "Saint-Germain", "\n"]), min_size=1),
    st.integers(5, 200),
)
def test_hyphenated_lines_lose_nothing_and_are_as_wide_as_they_say(words, tenths):
    text = " ".join(words).replace(" \n", "\n").replace("\n ", "\n")
    runs = [(part, STYLE) for part in re.split("(\n)", text) if part]
    found = Paragraph(runs, hyphenate=True).lines(tenths / 10)
    assert "".join("".join(text[start:end] for start, end, _, _ in found).split()) == "".join(text.split())
    for start, end, width, hyphen in found:
        assert width == pytest.approx(FONT.width(text[start:end] + "-" * hyphen))
        assert width <= tenths / 10 or " " not in text[start:end]
