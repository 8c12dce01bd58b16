from pathlib import Path

from pipeline.files import pool
from tests import pdf
from tests.decks import question, simple_deck, write

RARE = "Dvořák (1841), Wałęsa \\ Kōbe ou Ω ?"


def test_one_core_and_many_give_the_same_file_with_rare_letters_whole(tablee, monkeypatch):
    deck = simple_deck("defi", cards=60)
    deck["cards"][41]["questions"][2] = question(999, text=RARE)
    write("a.yaml", deck)
    files = []
    for cores in (1, 3):
        monkeypatch.setattr(pool, "usable_cores", lambda cores=cores: cores)
        assert tablee("build", "a.yaml").status == 0
        files.append(Path("build/a.pdf").read_bytes())
    assert files[0] == files[1]
    assert pdf.squeezed(RARE) in pdf.squeezed(pdf.page_texts("build/a.pdf")[20])


def test_a_worker_reports_its_cards_problem(tablee):
    deck = simple_deck("defi", cards=60)
    deck["cards"][41]["questions"][2] = question(999, answer="x" * 90)
    (problem,) = tablee("build", write("a.yaml", deck), "--json").json["problems"]
    assert (problem["code"], "T0042" in problem["message"]) == ("text-too-long", True)
