import pytest

from pipeline.layout.scene import Path, walk
from tests.scenes import LEAF, texts


def boxes(faces):
    outlines = (item.outline for item, _ in walk(faces[0].items) if isinstance(item, Path))
    points = ([step[-2:] for step in outline if len(step) > 1] for outline in outlines)
    return [tuple(round(pick(axis), 1) for pick in (min, max) for axis in zip(*own, strict=True)) for own in points]


@pytest.mark.parametrize("tag", ["box", "column", "row", 'grid columns="2"'])
@pytest.mark.parametrize(("largest", "smallest"), [(20, 5), (9.5, 8.5)])
def test_the_texts_of_any_container_shrink_together_and_no_further_than_they_must(fill, tag, largest, smallest):
    def fitted(sizes):
        height, width = (11, 20) if tag == "column" else (7.7, 20 if tag == "box" else 40)
        inside = "<text>un deux trois quatre cinq</text><text>six</text>"
        return fill(f'<{tag} width="{width}" height="{height}" {sizes}>{inside}</{tag.split()[0]}>')

    (size,) = {text.size for text in texts(fitted(f'size="{largest}" min-size="{smallest}"')[0])}
    assert smallest <= size < largest
    assert [problem.code for problem in fitted(f'size="{size + 0.25}"')[1]] == ["text-too-long"]


def test_a_box_keeps_its_size_where_a_child_can_shrink_or_is_a_picture(fill, templates):
    (templates / "a.svg").write_text(LEAF)
    children = '<image src="a.svg"/><text>Loup</text><text size="30" min-size="4">un deux trois quatre</text>'
    faces, _ = fill(f'<box width="30" height="6" size="12" min-size="5">{children}</box>')
    assert texts(faces)[0].size == 12


@pytest.mark.parametrize("tag", ["box", "column", "row", 'grid columns="2"'])
def test_padding_wider_than_its_element_is_an_error(fill, tag):
    _, (problem,) = fill(f'<{tag} width="1" padding="1"><text>a</text></{tag.split()[0]}>')
    assert problem.code == "text-too-long"


def test_boxes_rows_and_columns_place_their_children(fill):
    faces, _ = fill(
        """<rect right="2" bottom="2" width="10%" height="4" fill="red"/>
        <rect height="5" bleed="top left" fill="red"/>
        <row height="10" gap="2">
        <rect width="8" fill="red"/><rect fill="red"/><rect grow="3" fill="red"/></row>
        <column width="10" gap="2"><rect height="8" fill="red"/><rect grow="1" fill="red"/></column>"""
    )
    assert boxes(faces)[:2] == [(52, 34, 58, 38), (-3, -3, 60, 5)]
    assert boxes(faces)[2:5] == [(0, 0, 8, 10), (10, 0, 22, 10), (24, 0, 60, 10)]
    assert boxes(faces)[5:] == [(0, 0, 10, 8), (0, 10, 10, 40)]


def test_hexagons_tile(fill):
    faces, _ = fill('<grid cells="hex" columns="2" width="25">' + '<polygon fill="red"/>' * 3 + "</grid>")
    assert boxes(faces) == [(0, 0, 10, 11.5), (10, 0, 20, 11.5), (5, 8.7, 15, 20.2)]


def test_a_flow_keeps_a_heading_with_its_paragraph(fill):
    frame = '<pages width="60" height="40"><flow margin="5">{}</flow></pages>'
    faces, _ = fill('<rect height="22"/><text keep="next">Titre</text><text height="10">Suite</text>', frame=frame)
    assert [[text.text for text in texts([face])] for face in faces] == [[], ["Titre", "Suite"]]


@pytest.mark.parametrize(
    ("body", "drawn"),
    [
        ('<ellipse x="5" y="5" width="10" fill="red"/>', [(5, 5, 15, 15)]),
        ('<ellipse right="5" y="5" height="10" fill="red"/>', [(45, 5, 55, 15)]),
        ('<ellipse y="5" bottom="5" width="10" fill="red"/>', [(0, 5, 10, 35)]),
        ('<column><polygon width="10" fill="red"/></column>', [(0, 0, 10, 11.5)]),
        ('<row valign="middle"><ellipse width="10" fill="red"/></row>', [(0, 15, 10, 25)]),
        ('<column><grid columns="3"><rect fill="red"/></grid></column>', [(0, 0, 20, 20)]),
        ('<grid columns="3" cells="square"><rect fill="red"/></grid>', [(0, 0, 20, 20)]),
        ('<grid columns="3"><rect fill="red"/></grid>', [(0, 0, 20, 40)]),
    ],
)
def test_what_has_one_size_keeps_its_shape(fill, body, drawn):
    assert boxes(fill(body)[0]) == drawn


def test_a_column_spreads_its_spare_height_between_its_children(fill):
    faces, _ = fill('<column valign="spread">' + '<rect height="4" fill="red"/>' * 3 + "</column>")
    assert [top for _, top, _, _ in boxes(faces)] == [0, 18, 36]


def test_a_column_that_is_too_short_squeezes_only_what_may_shrink(fill):
    faces, _ = fill('<column height="10" leading="1"><text size="40" min-size="5">a</text><text>b</text></column>')
    assert [text.size for text in texts(faces)] == [18.25, 10]


def test_an_automatic_width_in_a_row_follows_the_fitted_size(fill):
    row = '<row height="3" size="30" min-size="5"><text width="auto">Loup</text><text>gris</text></row>'
    first, second = texts(fill(row)[0])
    assert (first.size, second.x) == (7, pytest.approx(first.width, abs=0.02))


@pytest.mark.parametrize(("where", "pages"), [("column", [["a", "b"]]), ("page", [["a"], ["b"]])])
def test_a_flow_breaks_where_it_is_told_to(fill, where, pages):
    frame = '<pages width="60" height="40"><flow margin="5" columns="2">{}</flow></pages>'
    faces, _ = fill(f'<text>a</text><text break="{where}">b</text>', frame=frame)
    assert [[text.text for text in texts([face])] for face in faces] == pages
    assert len({text.y for text in texts(faces)}) == 1
