"""The three packs that come with the quiz."""

from collections import Counter

import pytest

from pipeline import build, validate
from pipeline.files.spelling import keyword
from pipeline.games.place.rules import COMPET_CARD, Mode, Round
from pipeline.project.play.playing import LiveGames
from tests.decks import CONTENT, simple_deck, write
from tests.pdf import page_texts, picture, squeezed

PACKS = ("junior", "pop", "expert")


@pytest.fixture(scope="module")
def bank():
    return LiveGames("place").rules.bank


def questions_of(bank, pack):
    return [question for card in bank.cards if card.pack == pack for question in card.questions]


def test_the_box_keeps_its_300_cards_and_each_pack_has_30(bank):
    assert Counter(card.pack for card in bank.cards) == {"": 300, "junior": 30, "pop": 30, "expert": 30}
    assert len(bank.drawable) == 300
    for pack in PACKS:
        assert Counter(card.round for card in bank.cards if card.pack == pack) == {
            "qualifs": 12,
            "compet": 9,
            "defi": 9,
        }
    themes = [keyword(card.theme) for card in bank.cards if card.theme]
    assert len(set(themes)) == len(themes)


@pytest.mark.parametrize("pack", PACKS)
def test_a_pack_meets_its_quotas(bank, pack):
    questions = questions_of(bank, pack)
    assert all(question.note and question.category and question.difficulty for question in questions)
    assert sum(question.text.startswith("Quel") for question in questions) <= len(questions) / 2
    for card in (card for card in bank.cards if card.pack == pack and card.round is Round.COMPET):
        rows = list(zip(COMPET_CARD, card.questions, strict=True))
        hardest_cash = max(question.difficulty for mode, question in rows if mode is Mode.CASH)
        assert all(question.difficulty >= hardest_cash for mode, question in rows if mode is Mode.SUPER_CASH), card.id


def test_junior_is_easier_than_the_box_and_has_pictures_and_expert_is_harder(bank):
    def mean(pack):
        return sum(question.difficulty for question in questions_of(bank, pack)) / len(questions_of(bank, pack))

    assert mean("junior") < mean("") - 0.4 < mean("") + 0.8 < mean("expert")
    assert sum(bool(question.picture) for question in questions_of(bank, "junior")) == 16


def test_the_packs_validate_strictly():
    assert validate(CONTENT / "place" / "packs", strict=True).problems == ()


def test_a_number_alone_still_names_the_card_of_the_box(bank):
    assert bank.find_for("12", Round.QUALIFS).id == "Q012"
    assert bank.find_for("jq12", Round.QUALIFS).id == "JQ12"


def test_each_pack_has_a_back_of_its_own_and_so_has_an_authors(tmp_path):
    mine = write(tmp_path / "mine.yaml", simple_deck("qualifs") | {"pack": "Mamie & <moi>"})
    asked = {"": "Q001", "JUNIOR": "JQ12", "POP": "PQ01", "EXPERT": "EQ01", "MAMIE&<MOI>": "T0001"}
    grounds = set()
    for name, card in asked.items():
        target = (
            mine
            if card == "T0001"
            else CONTENT / "place" / (f"packs/{name.lower()}/qualifs.yaml" if name else "qualifs/q001-q030.yaml")
        )
        built = build(target, cards=[card], out=tmp_path / card, profile="png", strict=True)
        (proof,) = built.pieces
        assert squeezed(page_texts(proof)[1]).startswith(f"{name}LESQUALIFS")
        grounds.add(picture(proof, 1).crop((0, 0, 40, 40)).tobytes())
    assert len(grounds) == len(asked)


def test_a_whole_pack_comes_with_a_tuck_box_and_part_of_one_does_not(tmp_path):
    whole = build("place", packs=["Pop"], out=tmp_path, paper="letter", strict=True)
    counts = {path.stem: entry["count"] for path, entry in whole.pieces.items()}
    assert counts == {"qualifs": 12, "compet": 9, "defi": 9, "pack-box": 1}
    assert "EXTENSION·30CARTES" in squeezed(page_texts(tmp_path / "place" / "pack-box.pdf")[0])
    part = build("place", packs=["pop"], categories=["sport"], out=tmp_path / "part")
    assert part.valid
    assert "pack-box" not in [path.stem for path in part.pieces]


def test_the_deepest_tuck_box_still_fits_a_sheet(tmp_path):
    deck = write(tmp_path / "mine.yaml", simple_deck("qualifs", 36) | {"pack": "mamie"})
    assert build("place", deck, packs=["mamie"], only=["pack-box"], out=tmp_path, strict=True).problems == ()
