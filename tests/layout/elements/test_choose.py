import pytest

from pipeline.layout.scene import POINT
from tests.scenes import texts

BODY = """
<column width="40" height="{height}" size="12" min-size="6" leading="1">
  <text>Loup</text>
  <choose priority="2"><text size="6">Note</text><rect/></choose>
  <choose><text size="6">{{{{ card.name }}}}</text><rect/></choose>
</column>
"""


def printed(fill, height, name="Louve"):
    faces, problems = fill(BODY.format(height=height), f"name: {name}")
    assert problems == []
    return {text.text: text.size for text in texts(faces)}


def test_spare_room_goes_by_priority_and_never_shrinks_the_type(fill):
    assert printed(fill, 9) == {"Loup": 12, "Note": 6, "Louve": 6}
    assert printed(fill, 7) == {"Loup": 12, "Louve": 6}
    assert printed(fill, 5) == {"Loup": 12}


@pytest.mark.parametrize(("height", "expected"), [(9, ["a", "b", "c"]), (7, ["a", "c"]), (4, ["c"])])
def test_each_choice_counts_in_all_the_containers_around_it(fill, height, expected):
    rows = [f"<row><column><choose><text>{name}</text><rect/></choose></column></row>" for name in "ab"]
    body = f'<column height="{height}" size="8" min-size="6" leading="1">{"".join(rows)}<text>c</text></column>'
    found = texts(fill(body)[0])
    assert [text.text for text in found] == expected
    assert [text.y - found[0].y for text in found] == pytest.approx([8 * POINT * rank for rank in range(len(found))])


def test_in_a_box_that_shrinks_it_passes_over_what_does_not_fit(fill):
    choose = "<choose><text>{{ card.name * 9 }}</text><text>Bref</text></choose>"
    faces, _ = fill(f'<box width="30" height="5" min-size="5">{choose}</box>')
    assert [(text.text, text.size) for text in texts(faces)] == [("Bref", 10)]


def test_what_the_font_cannot_print_is_passed_over(fill):
    assert printed(fill, 7, "狼") == {"Loup": 12, "Note": 6}


def test_alone_it_takes_the_first_child_that_fits_its_place(fill):
    body = '<choose width="30" height="5"><text>{{ card.name * 9 }}</text><text>Bref</text><rect/></choose>'
    assert [text.text for text in texts(fill(body)[0])] == ["Bref"]
