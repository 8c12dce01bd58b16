"""`tablee build --evening`, read back from its PDF."""

import json
import re
from collections import Counter

import pytest
from pypdf import PdfReader, PdfWriter

from pipeline import build, score
from pipeline.project.play.playing import LiveGames
from tests import projects
from tests.decks import simple_deck, write
from tests.pdf import page_sizes, page_texts, picture, spans, squeezed

ID = re.compile(r"\b[JPE]?[QCD]\d{2,3}\b")


@pytest.fixture(scope="module")
def bank():
    return LiveGames("place").rules.bank


@pytest.fixture(scope="module")
def evening(tmp_path_factory):
    out = tmp_path_factory.mktemp("evening")
    assert build("place", evening=3, players=5, out=out, strict=True).problems == ()
    return out / "place" / "evening.pdf"


@pytest.fixture
def small(tmp_path):
    """Decks for three games between three players, and no more."""
    for round_, count in (("qualifs", 6), ("compet", 3), ("defi", 8)):
        write(tmp_path / "decks" / f"{round_}.yaml", simple_deck(round_, count, round_[0].upper()))
    return tmp_path / "decks"


def entry_of(folder):
    return json.loads((folder / "manifest.json").read_text(encoding="utf-8"))["pieces"]["evening"]


def test_three_games_for_five_are_one_pdf_of_18_sheets_with_all_that_they_need(evening):
    assert sorted(path.name for path in evening.parent.iterdir()) == ["evening.pdf", "manifest.json"]
    assert page_sizes(evening) == [(210, 297)] * 36
    texts = page_texts(evening)
    printed = [name for text in texts for name in ID.findall(text)]
    assert Counter(name[0] for name in set(printed)) == {"Q": 12, "C": 3, "D": 12}
    assert sorted(printed) == sorted(entry_of(evening.parent)["ids"])
    fields = Counter(name.partition("_")[2] for name in PdfReader(evening).get_fields())
    assert (fields["super_answer"], fields["guess"]) == (12, 6)
    assert "LARÈGLEENBREF" in squeezed(texts[1])
    assert {str(square) for square in range(27)} | {"−8"} <= set(texts[2].split())
    assert texts[2].count("COLLE") == 7


def test_the_first_page_says_which_sheets_hold_what(evening):
    first = squeezed(page_texts(evening)[0])
    for said in ("18feuillesA4", "rectoverso,bordlong", "3et412cartesQualifs", "7à912cartesDéfi", "16à186feuillesDéfi"):
        assert said in first
    assert [page // 2 + 1 for page, text in enumerate(page_texts(evening)) if re.search(r"\bD\d{3}", text)] == [7, 8, 9]


def test_each_theme_is_behind_its_own_questions_and_nothing_behind_the_board_or_a_sheet(evening, bank):
    texts = page_texts(evening)
    for front in (12, 14, 16):
        backs = spans(evening, front + 1)
        for name in (span for span in spans(evening, front) if ID.fullmatch(span.text)):
            behind = [span.text for span in backs if (span.x < 105) != (name.x < 105) and 0 < name.y - span.y < 120]
            assert squeezed(bank.find(name.text).theme) in squeezed("".join(behind))
    assert [texts[page] for page in (3, *range(19, 36, 2))] == [""] * 10


def test_the_themes_are_varied(evening, bank):
    themes = [bank.find(name) for name in entry_of(evening.parent)["ids"] if name[0] != "Q"]
    assert len({card.category for card in themes[:3]}) == 3
    assert len({card.category for card in themes}) >= 13


def test_its_sheets_are_filled_in_on_screen_and_scored(evening, tmp_path):
    names = [name for name in PdfReader(evening).get_fields() if name.endswith("_name")]
    assert names == [f"s{number}_name" for number in range(1, 19)]
    writer = PdfWriter(clone_from=evening)
    typed = {"s3_name": "Ana", "s3_card": "C001", "s4_name": "Bob", "s4_card": "C001"}
    writer.update_page_form_field_values(writer.pages[20], typed)
    writer.write(tmp_path / "filled.pdf")
    (scored,) = score(tmp_path / "filled.pdf")
    assert list(scored.scores) == ["Ana", "Bob"]


def test_the_same_command_gives_the_same_bytes_and_another_seed_other_cards(evening, tmp_path):
    build("place", evening=3, players=5, out=tmp_path)
    assert (tmp_path / "place" / "evening.pdf").read_bytes() == evening.read_bytes()
    build("place", evening=3, players=5, seed=2, out=tmp_path)
    assert len(set(entry_of(tmp_path / "place")["ids"]) & set(entry_of(evening.parent)["ids"])) < 10


def test_two_players_have_a_compet_card_each_their_own_rules_and_their_names(tablee, small, tmp_path):
    assert tablee("build", small, "--evening", 1, "--players", "Zoé, Łukasz", "--strict").status == 0
    kinds = entry_of(tmp_path / "build" / "place")["kinds"]
    assert kinds == {"evening-board": 1, "qualifs": 2, "compet": 2, "defi": 4, "compet-sheet": 2, "defi-sheet": 2}
    texts = page_texts(tmp_path / "build" / "place" / "evening.pdf")
    assert "pasdecoupdebluff" in squeezed(texts[1])
    assert texts[2].count("ZOÉ") == texts[2].count("ŁUKASZ") == 2


def test_five_names_still_take_only_20_sheets_since_finalists_write_their_own(tmp_path):
    build("place", evening=3, players=["Ana", "Bob", "Chloé", "Dan", "Ève"], out=tmp_path)
    entry = entry_of(tmp_path / "place")
    assert (entry["sheets"], entry["kinds"]["compet-sheet"], entry["kinds"]["defi-sheet"]) == (20, 15, 6)


def test_the_options_of_a_home_printer_apply(small, tmp_path):
    def built(name, **options):
        assert build(small, evening=1, players=3, out=tmp_path / name, strict=True, **options).problems == ()
        return tmp_path / name / "place" / "evening.pdf"

    def corner(path, page):
        first = spans(path, page)[0]
        return first.x, first.y

    plain, moved = built("plain"), built("moved", offset_x=2, offset_y=-1, apart=True, low_ink=True)
    x, y = corner(plain, 5)
    assert corner(moved, 4) == corner(plain, 4)
    assert corner(moved, 5) == pytest.approx((x + 2, y - 1), abs=0.02)
    assert corner(built("short", flip="short"), 5) == pytest.approx((210 - x, 297 - y), abs=0.02)
    assert page_texts(moved.with_name("evening-backs.pdf")) == page_texts(moved)[1::2]
    assert sum(picture(moved, 2, 10).tobytes()) > 1.3 * sum(picture(plain, 2, 10).tobytes())
    assert set(page_sizes(built("letter", paper="letter"))) == {(215.9, 279.4)}
    folded = page_texts(built("fold", profile="fold", paper="a3"))
    assert all(folded)
    assert f"{len(folded)}feuillesA3,enrectoseul" in squeezed(folded[0])


def test_each_week_has_new_cards_until_there_are_too_few(tablee, small, tmp_path):
    (tmp_path / "build").mkdir()
    command = ("build", small, "--evening", 1, "--players", 3, "--avoid", "build")
    assert tablee(*command, "--json").codes == ["nothing-to-avoid"]
    first = entry_of(tmp_path / "build" / "place")["ids"]
    assert tablee(*command, "--json").codes == []
    assert not set(first) & set(entry_of(tmp_path / "build" / "place")["ids"])
    third = tablee(*command)
    assert third.status == 2
    assert "There are 2 Qualifs, 1 Compet' and 0 Défi. --avoid leaves out 14 more." in " ".join(third.err.split())


def test_themes_left_over_serve_again_and_a_short_last_choice_is_told(tablee, small):
    command = ("build", small, "--evening", 3, "--players", 3, "--json")
    assert tablee(*command).codes == []
    write(small / "defi.yaml", simple_deck("defi", 7, "D"))
    assert tablee(*command).codes == ["few-themes"]


def test_an_evening_and_the_box_leave_each_other_alone(tablee, small, tmp_path):
    folder = tmp_path / "build" / "place"
    tablee("build", "place", "--only", "defi-sheet")
    tablee("build", small, "--evening", 1, "--players", 3)
    assert {path.name for path in folder.iterdir()} == {"defi-sheet.pdf", "evening.pdf", "guide.pdf", "manifest.json"}
    assert "evening" not in page_texts(folder / "guide.pdf")[0]


def test_a_build_of_the_whole_box_keeps_the_evening(tablee, small, tmp_path):
    folder = tmp_path / "build" / "place"
    tablee("build", small, "--evening", 1, "--players", 3)
    piece = {"format": 1, "game": "place", "kind": "piece", "piece": "note", "front": "note.xml"}
    write("content/place/game.yaml", {"format": 1, "game": "place", "kind": "game", "title": "Quiz"})
    write("content/place/note.yaml", piece)
    projects.write("templates/note.xml", '<face width="50" height="50"/>')
    assert tablee("build", "place").status == 0
    assert {path.name for path in folder.iterdir()} == {"note.pdf", "evening.pdf", "guide.pdf", "manifest.json"}


def test_preferred_cards_come_first_and_the_box_fills_up(tablee, small, tmp_path):
    mine = write(tmp_path / "mine.yaml", simple_deck("defi", 2, "M"))
    assert tablee("build", small, "--evening", 1, "--players", 3, "--prefer", mine).status == 0
    assert Counter(name[0] for name in entry_of(tmp_path / "build" / "place")["ids"]) == {
        "Q": 2,
        "C": 1,
        "D": 2,
        "M": 2,
    }


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("place --evening 0", "at least one game"),
        ("place --evening 1 --players 8", "2 to 7 players, not 8"),
        ("place --evening 1 --players Ana,ana", "ana"),
        ("place --evening 1 --only rules", "does not go with --only"),
        ("place --evening 1 --profile press", "home printer"),
        ("place --seed 3", "--seed goes with --evening"),
        ("place --prefer x.yaml", "--prefer goes with --evening"),
        ("le18 --evening 1", "le18 has no questions"),
        ("place --evening 4 --pack junior", "takes 16 Qualifs, 4 Compet' and 8 Défi. With --pack junior, there are 12"),
    ],
)
def test_what_cannot_be_printed_is_refused(tablee, tmp_path, flags, said):
    run = tablee("build", *flags.split())
    assert run.status == 2
    assert said in " ".join(run.err.split())
    assert not (tmp_path / "build").exists()


def test_an_evening_of_an_edition_that_has_no_deck_says_why(tablee):
    run = tablee("build", "place", "--evening", 1, "--edition", "en")
    assert run.status == 2
    assert "An edition takes only those in its language." in " ".join(run.err.split())
