import re
from collections import Counter
from pathlib import Path

import pytest

from pipeline.files import pool
from pipeline.project.fitting.composing import Composer
from tests import pdf, projects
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


@pytest.mark.parametrize("cores", [1, 3])
def test_warnings_name_the_first_cards_at_fault_and_the_cards_after_them_are_composed_once(tablee, monkeypatch, cores):
    projects.write(
        "templates/place/defi.xml",
        """{% set number = card.id[1:] | int %}<face width="80" height="120">
        <text x="9" y="9" size="{{ 4 if number > 2 else 9 }}">{{ card.id }}</text>
        {% if number in (31, 32, 57) %}<text x="9" y="50" color="#eee">Pâle</text>{% endif %}</face>""",
    )
    composed = Counter()
    leaves = Composer.leaves

    def counting(composer, cards, problems):
        composed.update(card.id for card in cards)
        return leaves(composer, cards, problems)

    monkeypatch.setattr(Composer, "leaves", counting)
    monkeypatch.setattr(pool, "usable_cores", lambda: cores)
    problems = tablee("build", write("a.yaml", simple_deck("defi", cards=90)), "--json").json["problems"]
    named = [(problem["code"], int(re.search(r"T(\d+)", problem["message"])[1])) for problem in problems]
    assert named == [*(("type-too-small", number) for number in range(3, 13)), ("low-contrast", 31)]
    assert max(composed[f"T{number:04}"] for number in range(61, 91)) <= 1
