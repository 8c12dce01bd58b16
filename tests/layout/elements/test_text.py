import pytest

from pipeline.layout.scene import POINT, Path, walk
from tests.fonts import HEBREW, JAPANESE, write_font
from tests.scenes import LEAF, lines, texts, wording

PROSE = "Une créature extraordinairement puissante arrive immédiatement dans votre village"


def ems(count):
    """A width for 10 pt text, with a hair to spare."""
    return count * 10 * POINT + 0.001


def right_edge(line):
    return line[-1].x + line[-1].width


def test_justified_lines_fill_the_width_but_for_the_last_of_each_part(fill):
    faces, _ = fill(f'<text width="50" align="justify">{PROSE} <b>en bas</b><br/>et puis voilà</text>')
    *full, before_break, last = map(right_edge, lines(faces))
    assert len(full) > 1
    assert full == pytest.approx([50] * len(full))
    assert max(before_break, last) < 45


@pytest.mark.parametrize(
    ("attributes", "text", "expected"),
    [
        ("", "un extraordinaire jeu", ["un", "extraordinaire", "jeu"]),
        ('hyphenate="yes"', "un extraordinaire jeu", ["un extraordi-", "naire jeu"]),
        ('hyphenate="yes"', "un Extraordinaire jeu", ["un", "Extraordinaire", "jeu"]),
        ('hyphenate="yes" language="de"', "ein Schifffahrtsweg da", ["ein Schiff-", "fahrtsweg da"]),
    ],
)
def test_hyphenation(fill, attributes, text, expected):
    assert wording(fill(f'<text width="22" {attributes}>{text}</text>')[0]) == expected


def test_a_font_without_a_hyphen_cuts_no_word(fill, templates):
    write_font(templates / "Ma.ttf", "ab ")
    assert wording(fill(f'<text font="Ma.ttf" width="{ems(3)}">a ab&shy;abab</text>')[0]) == ["a", "ababab"]


def test_a_language_without_patterns_is_a_warning(fill):
    assert [one.code for one in fill('<text hyphenate="yes" language="xx">a</text>')[1]] == ["no-hyphenation"]


@pytest.mark.parametrize("attribute", ['language="français"', 'features="small caps"', 'weight="1000"'])
def test_a_bad_value_is_refused(fill, attribute):
    assert [one.code for one in fill(f"<text {attribute}>a</text>")[1]] == ["invalid-attribute"]


@pytest.mark.parametrize(
    ("attribute", "printed"),
    [
        ("", '"a b" 12"'),
        ('language="fr"', '« a b » 12"'),
        ('language="en-GB"', '“a b” 12"'),
        ('language="de"', '„a b“ 12"'),
    ],
)
def test_quotes_follow_the_language(fill, attribute, printed):
    assert wording(fill(f'<text {attribute}>"a <b>b</b>" 12"</text>')[0]) == [printed]


@pytest.mark.parametrize(
    ("attribute", "runs"),
    [
        ("", ["le XIX", "e"]),
        ('uppercase="yes"', ["LE XIX", "e"]),
        ('language="en"', ["le XIXe"]),
        ('features="-sups"', ["le XIXe"]),
    ],
)
def test_ordinals_are_raised_in_french(fill, attribute, runs):
    assert [text.text for text in texts(fill(f"<text {attribute}>le XIXe</text>")[0])] == runs


def test_simple_words_take_their_capitals_and_their_tracking_too(fill):
    capitals, spaced = texts(fill('<text uppercase="yes">le loup</text><text tracking="0.1">le loup</text>')[0])
    assert (capitals.text, spaced.tracking) == ("LE LOUP", 0.1)


def test_single_quotes_are_told_from_apostrophes(fill):
    faces, _ = fill("""<text language="fr">la 'Cage d'or' d'ici</text><text language="en">'Hi' rock 'n' roll</text>""")
    assert [text.text for text in texts(faces)] == ["la « Cage d’or » d’ici", "‘Hi’ rock 'n' roll"]


def test_a_text_of_automatic_width_is_as_wide_as_its_longest_line(fill):
    faces, _ = fill('<text width="auto" align="right">le plus long<br/><br/>court</text>')
    long, short = texts(faces)
    assert (long.x, short.x + short.width) == pytest.approx((0, long.width), abs=0.02)


def test_centred_lines_are_made_even(fill):
    text = '<text width="30" align="{}">un deux trois quatre six</text>'
    assert wording(fill(text.format("left"))[0]) == ["un deux trois quatre", "six"]
    assert wording(fill(text.format("center"))[0]) == ["un deux trois", "quatre six"]


def test_a_marker_hangs_before_all_the_lines(fill):
    marker, first, second = texts(fill('<text width="20" marker="•">un deux trois</text>')[0])
    assert (marker.x, marker.y) == (0, first.y)
    assert first.x == second.x == pytest.approx(1.05 * ems(1), abs=0.01)


def test_lines_are_spaced_for_their_largest_letters(fill):
    first, _, second = texts(fill('<text leading="1">a<span size="200%">b</span><br/>c</text>')[0])
    assert second.y - first.y == pytest.approx(ems(2), abs=0.01)


def test_rules_run_under_and_through_their_words(fill):
    faces, _ = fill("<text><u>sous</u> <s>sur</s></text>")
    under, _, through = texts(faces)
    low, high = [item.outline[0][1:] for item, _ in walk(faces[0].items) if isinstance(item, Path)]
    assert (low[0], high[0]) == (under.x, through.x)
    assert through.bounds.y < high[1] < under.y < low[1]


def test_an_icon_takes_its_number_to_the_next_line_unless_that_cannot_fit(fill, templates):
    (templates / "a.svg").write_text(LEAF)
    assert wording(fill('<text width="15">gagnez 2 <icon src="a.svg"/></text>')[0]) == ["gagnez", "2 "]
    assert wording(fill('<text width="15" height="9">gagnez 2 <icon src="a.svg"/> jetons</text>')[0])[0] == "gagnez 2"


@pytest.mark.parametrize(
    ("room", "text", "quoted"),
    [('width="5"', "12@abc", "“12[feu]abc”"), ('height="1"', "@ @", "“[feu] [feu]”"), ('height="1"', "@ ab", "“ab”")],
)
def test_a_message_names_an_icon_by_its_file(fill, templates, room, text, quoted):
    (templates / "feu.svg").write_text(LEAF)
    text = text.replace("@", '<icon src="feu.svg"/>')
    _, (problem,) = fill(f"<text {room}>{text}</text>")
    assert quoted in problem.message.text("en") + problem.hint.text("en")


def test_japanese_breaks_between_characters_but_not_beside_punctuation(fill, templates):
    write_font(templates / "Ja.ttf", JAPANESE)
    faces, _ = fill(f'<text font="Ja.ttf" width="{ems(2)}">日本語の、日「本語」</text>')
    assert wording(faces) == ["日本語", "の、日", "「本語」"]


def test_a_right_to_left_paragraph_starts_on_the_right(fill, templates):
    write_font(templates / "He.ttf", HEBREW)
    faces, _ = fill(f'<text font="He.ttf, sans" width="{ems(4)}">אב 12 גד שלום</text>')
    assert [[run.text.strip() for run in line if run.text.strip()] for line in lines(faces)] == [
        ["גד", "12", "אב"],
        ["שלום"],
    ]
    assert [right_edge(line) for line in lines(faces)] == pytest.approx([ems(4)] * 2)


def test_a_forced_direction_is_refused(fill):
    _, (problem,) = fill("<text>a\u202eb</text>")
    assert "forces its direction (U+202E)" in problem.message.text("en")


def test_what_fits_without_kerning_still_fits_and_keeps_the_kerning_that_narrows(fill, templates):
    write_font(templates / "Ma.ttf")
    widths = {}
    for room in (3, 2.5):
        faces, _ = fill(f'<text font="Ma.ttf" width="{ems(room)}" height="5">xx AV</text>')
        widths[room] = texts(faces)[0].width / ems(1)
    assert widths == pytest.approx({3: 2.6, 2.5: 2.3}, abs=0.01)


def test_a_stamp_takes_the_faces_font_but_not_its_weight(fill):
    face = '<face width="60" height="40" font="{}" weight="bold"><stamp template="s.xml"/></face>'
    fonts = [texts(fill(font, frame=face, s="<text>a</text>")[0])[0].font.path.stem for font in ("poster", "sans")]
    assert fonts == ["FjallaOne-Regular", "SourceSansPro-Regular"]


def test_a_stamp_made_to_measure_for_sans_still_prints(fill, templates):
    write_font(templates / "Large.ttf", width=1500)
    faces, problems = fill('<box font="Large.ttf"><stamp template="s.xml" width="12"/></box>', s="<text>Loup</text>")
    assert (texts(faces)[0].font.path.stem, [one.code for one in problems]) == ("SourceSansPro-Regular", ["stamp-font"])


def test_an_exponent_that_the_font_lacks_is_raised_from_plain_signs(fill):
    typed, _ = fill('<text width="50">10⁻³ m</text>')
    tagged, _ = fill('<text width="50">10<sup>−3</sup> m</text>')
    assert wording(typed) == wording(tagged)
    assert [(text.x, text.y, text.width) for text in texts(typed)] == [
        (text.x, text.y, text.width) for text in texts(tagged)
    ]
