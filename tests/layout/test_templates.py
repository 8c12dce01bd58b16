from itertools import pairwise

import pytest

from pipeline.layout.error import LayoutError
from pipeline.layout.library import Library
from pipeline.layout.scene.fonts import packaged_font
from pipeline.problems import InputError
from tests.scenes import FACE, texts


def test_an_authors_text_is_never_markup_or_a_template(fill):
    typed = "<b>{{ 7*7 }}</b> & {% x %}"
    faces, _ = fill("<text>{{ card.name }}</text>", f"name: '{typed}'")
    assert [text.text for text in texts(faces)] == [typed]


@pytest.mark.parametrize("typed", ["a<b", "a&b", 'a"b', "a'b"])
@pytest.mark.parametrize("quote", ['"', "'"])
def test_an_authors_text_stays_whole_in_an_attribute_and_through_a_macro(fill, typed, quote):
    macro = f"{{% macro m(name) %}}<text marker={quote}{{{{ name }}}}{quote}/>{{% endmacro %}}"
    faces, _ = fill(macro + "{% for n in [1] %}{% set x = n %}{{ m(card.name) }}{% endfor %}", f"name: {typed}")
    assert [text.text.replace("’", "'") for text in texts(faces)] == [typed]


def test_text_takes_the_largest_size_that_fits(fill):
    body = '<text width="30" height="10" size="30" min-size="6">{{ card.name }}</text>'
    sizes = [texts(fill(body, f"name: {'mot ' * count}")[0])[0].size for count in (1, 5, 20)]
    assert 30 > sizes[0] > sizes[1] > sizes[2] >= 6
    larger = f'<text width="30" height="10" size="{sizes[1] + 0.25}">{"mot " * 5}</text>'
    assert [problem.code for problem in fill(larger)[1]] == ["text-too-long"]


@pytest.mark.parametrize("text", ["mot " * 200, "m" * 200, "loup 🐺"])
def test_text_that_cannot_print_is_reported_where_it_was_written(fill, text):
    faces, (problem,) = fill('<text min-size="7">Nom : {{ card.name }}</text>', f"id: 1\nname: {text}")
    assert (faces, str(problem.position)) == ((), "cards.yaml:2:7")
    assert "K1" in problem.message.text("fr")


def test_what_is_wrong_with_a_picture_is_found_once_for_all_cards(templates, monkeypatch):
    (templates / "loup.png").write_bytes(b"no picture")
    library = Library([templates])
    for _ in range(2):
        with pytest.raises(InputError):
            library.picture("loup.png")
        for name in ("lou.png", "loups.png"):
            with pytest.raises(LayoutError) as raised:
                library.picture(name)
            assert "loup.png" in raised.value.values["offer"].text("en")
        monkeypatch.setattr("pathlib.Path.rglob", None)
        monkeypatch.setattr("pipeline.layout.library.load_picture", None)
    with pytest.raises(LayoutError):
        library.picture("ours.png")


def test_inline_styles_follow_one_another(fill):
    found = texts(fill('<text>a <b>b</b> <i size="50%">c</i><br/>d</text>')[0])
    styled = [(text.text, text.font.path.stem.split("-")[1], text.size) for text in found if text.text.strip()]
    assert styled == [("a ", "Regular", 10), ("b", "Bold", 10), ("c", "It", 5), ("d", "Regular", 10)]
    assert all(two.x == pytest.approx(one.x + one.width) for one, two in pairwise(found) if one.y == two.y)
    assert found[-1].y > found[0].y


def test_templates_extend_and_stamp_one_another(fill):
    faces, _ = fill(
        '{% extends "base.xml" %}{% block body %}<stamp template="mark.xml" word="Sceau"/>{% endblock %}',
        frame="{}",
        base=FACE.format("{% block body %}{% endblock %}"),
        mark="<text>{{ word }} {{ width | int }}</text>",
    )
    assert [text.text for text in texts(faces)] == ["Sceau 60"]


@pytest.mark.parametrize(
    ("expression", "printed"),
    [
        ("card.n", "007"),
        ("card.n * 2", "14"),
        ("1 + card.n - card.half", "5.5"),
        ("card.n + card.ten", "17"),
        ("card.n ~ card.ten", "00710"),
        ("'n' + card.n + 'x'", "n007x"),
        ("'o' * piece.rows", "oo"),
        ("card.ten % card.n", "3"),
        ("'%s %03d' % (card.n, card.ten)", "007 010"),
        ("(card.ten / 2) | french ~ ' ' ~ (0.1 * 3) | french", "5 0,3"),
        ("range(card.n) | length", "7"),
        ("'abc'[piece.rows]", "c"),
        ("[card.ten, card.half, card.n] | sort | join(' ')", "2,5 007 10"),
        ("[card.ten, card.n] | sum", "17"),
        ("card.n == 7 and card.n == '007' and card.n != 8 and 2 < card.n < card.ten and card.n is odd", "True"),
        ("'rare' if card.rare else card.rare", "Non"),
        ("card.rare == false and card.rare != ''", "True"),
        ("card.zero or '-'", "0"),
        ("card.get('absent')", ""),
    ],
)
def test_a_field_prints_as_typed_and_counts_as_meant(fill, expression, printed):
    faces, _ = fill(f"<text>[{{{{ {expression} }}}}]</text>", "{n: 007, ten: 10, half: '2,5', rare: Non, zero: 0}")
    assert [text.text for text in texts(faces)] == [f"[{printed}]"]


def test_a_qr_code_stays_black_among_white_text(fill):
    (face,), _ = fill('<box color="white"><qr value="a"/></box>')
    assert [item.fill.hex for item in face.items] == ["#ffffff", "#000000"]


def test_a_share_of_a_colour_given_as_a_percentage_is_explained(fill):
    _, (problem,) = fill("{{ 'red' | mix('blue', 30) }}")
    assert "a share from 0 to 1, not “red”, “blue” and “30”" in problem.message.text("en")


def test_calls_of_macros_count_as_work(fill, monkeypatch):
    monkeypatch.setattr("pipeline.layout.limits.STEPS", 100)
    macro = "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}"
    assert fill(macro + "{{ m(5) }}")[1] == []
    assert [problem.code for problem in fill(macro + "{{ m(6) }}")[1]] == ["template-limit"]


def test_a_template_may_use_html_entities(fill):
    assert [text.text for text in texts(fill("<text>&OElig;&nbsp;&euro;&amp;</text>")[0])] == ["Œ €&"]


def test_a_font_file_finds_the_rest_of_its_family(fill, tmp_path):
    for cut in ("Regular", "Bold", "Italic"):
        (tmp_path / "templates" / f"Ma-{cut}.ttf").write_bytes(packaged_font().path.read_bytes())
    faces, _ = fill('<text font="Ma-Regular.ttf">a<b>b<i>c</i></b><i>d</i><span weight="light">e</span></text>')
    assert [text.font.path.stem[3:] for text in texts(faces)] == ["Regular", "Bold", "Bold", "Italic", "Regular"]


@pytest.mark.parametrize(
    ("child", "hint"),
    [
        ("{% block bdy %}<text>a</text>{% endblock %}", "“body”"),
        ("<text>a</text>", "move it"),
        ("{% if card.name %}{{ card.name }}{% endif %}", "move it"),
    ],
)
def test_nothing_is_dropped_from_a_template_that_extends_another(fill, child, hint):
    family = {"base": FACE.format("{% block body %}{% endblock %}"), "middle": '{% extends "base.xml" %}'}
    start = '{% extends "middle.xml" %}\n<!-- note -->\n'
    assert fill(start + "{% block body %}{% block new %}{% endblock %}{% endblock %}", frame="{}", **family)[1] == []
    (problem,) = fill(start + child, frame="{}", **family)[1]
    assert (problem.position.line, hint in problem.hint.text("en")) == (3, True)


@pytest.mark.parametrize(
    ("mistake", "code", "hint"),
    [
        ("<text>{{ card.nane }}</text>", "unknown-field", "“name”"),
        ("<txet/>", "unknown-element", "“text”"),
        ('<text colour="red">a</text>', "unknown-attribute", "“color”"),
        ('<rect width="wide"/>', "invalid-attribute", "50%"),
        ('<rect width="nan"/>', "invalid-attribute", "50%"),
        ("<image/>", "missing-attribute", "src"),
        ('<image src="none.png"/>', "asset-not-found", "templates/"),
        ('<image src="../secret.png"/>', "outside-project", "templates/"),
        ('{% include "../secret.xml" %}', "outside-project", "templates/"),
        ("{% if %}", "template-syntax", "Jinja"),
        ("<text>a & b</text>", "template-syntax", "&amp;"),
        ("<text>a\n<rect/>", "template-syntax", "</text>"),
        ('<rect x="1" x="2"/>', "template-syntax", "Remove"),
        ('</face><face width="9" height="9">', "template-syntax", "one <face>"),
        ("{{ card.name | uper }}", "template-syntax", "“upper”"),
        ("{% if 1 %}{{ card.name | uper }}{% endif %}", "template-syntax", "“upper”"),
        ("{{ name }}", "unknown-field", "card.name"),
        ("{{ piece.row }}", "unknown-field", "“data”"),
        ("{% macro m(a) %}{{ a }}{% endmacro %}{{ m() }}", "template-error", "called"),
        ("<text>{{ card.name.upper }}</text>", "template-error", "upper()"),
        ("<text>{{ card.name.split() }}</text>", "template-error", "join"),
        ("<circle/>", "unknown-element", "“ellipse”"),
        ("<b>a</b>", "unknown-element", "<text>"),
        ('<text font-size="9">a</text>', "unknown-attribute", "“size”"),
        ('<text font="Arial">a</text>', "bad-font", "poster"),
        ('<text size="Loup">a</text>', "invalid-attribute", "80%"),
        ('<rect fill=""/>', "invalid-attribute", "quotes"),
        ('<image src="art/"/>', "invalid-attribute", "Fill in"),
        ('<column><text y="9">a</text></column>', "invalid-attribute", "<box>"),
        ("<line/>", "missing-attribute", "stroke"),
        ('<qr width="5" value="a"/>', "unreadable-qr", "8 mm"),
        ('<qr color="yellow" value="a"/>', "unreadable-qr", "dark"),
        ('<box rotate="5"><qr x="45" y="5" width="20" value="a"/></box>', "off-face", "Move"),
        ("{{ 'x' * (piece.rows ** 40) }}", "template-limit", "loop"),
        ("{{ 1 / 0 }}", "template-error", "number"),
        ("{{ card.name.__class__.__mro__ }}", "template-error", "number"),
        ('<text x="55" width="20">Trop à droite</text>', "off-face", "box"),
        ("{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}", "template-limit", "loop"),
        ("{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}", "template-limit", "macro"),
        ("{{ 9 ** (9 ** 9) }}", "template-limit", "loop"),
        ("{{ 'x' * 10 ** 10 }}", "template-limit", "loop"),
    ],
)
def test_a_templates_mistake_is_reported_at_its_line(fill, mistake, code, hint):
    faces, (problem,) = fill(f"{{% for n in range(3) %}}\n<rect/>{{% endfor %}}\n{mistake}")
    assert (faces, problem.code, problem.position.line) == ((), code, 4)
    assert problem.position.file.endswith("card.xml")
    assert hint in problem.hint.text("en")
