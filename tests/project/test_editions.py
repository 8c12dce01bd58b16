import json
import re
import textwrap
from pathlib import Path

import pytest

from tests.pdf import page_texts, squeezed
from tests.projects import edit, files_in, start, write

HEAD = "format: 1\ngame: bois\n"
CARD = """<face width="63" height="88"><column padding="5">
<text height="12">{{ card.nom }}</text><text>{{ say("Coût : {n} {n:pièce|pièces}", n=card.cost) }}</text>
</column></face>"""
ENGLISH = 'words:\n  "Coût : {n} {n:pièce|pièces}": "Cost: {n} {n:coin|coins}"\n'
DECK = """format: 1
game: place
round: qualifs
language: en
cards:
  - id: E1
    questions:
      - {text: "How many legs has a spider?", answer: Eight, wrong: [Six, Ten, Twelve]}
      - {text: 'Who wrote "Emma"?', answer: Jane Austen, wrong: [Mary Shelley, George Eliot, Anne Brontë]}
"""


@pytest.fixture
def wood(tablee):
    write("content/bois/game.yaml", HEAD + "kind: game\ntitle: Bois\nlanguage: fr\neditions: [en]\n")
    write("content/bois/cartes.yaml", HEAD + "kind: piece\npiece: cartes\ntable: cartes.csv\nfront: bois/card.xml\n")
    write("content/bois/cartes.csv", 'id,Nom,nom.EN,cost\nL1,"Le ""loup""","The ""wolf""",1500\nO1,Ours,Bear,0\n')
    write("content/bois/editions/en.yaml", ENGLISH)
    write("templates/bois/card.xml", CARD)


def text_of(path):
    return " ".join(" ".join(page_texts(path)).split())


def test_one_table_gives_each_language_with_its_quotes_numbers_and_plurals(tablee, wood):
    assert tablee("build", "--strict").status == tablee("build", "--edition", "en", "--strict").status == 0
    assert text_of("build/bois/cartes.pdf") == "Le « loup » Coût : 1 500 pièces Ours Coût : 0 pièce"
    assert text_of("build/bois-en/cartes.pdf") == "The “wolf” Cost: 1,500 coins Bear Cost: 0 coins"
    assert "Printing guide".upper() in text_of("build/bois-en/guide.pdf")
    assert b"/Lang (en)" in Path("build/bois-en/cartes.pdf").read_bytes()


def test_a_missing_translation_names_its_card_and_field_until_the_editions_file_gives_it(tablee, wood):
    edit("content/bois/cartes.csv", "Bear", "")
    (problem,) = tablee("deck", "validate", "--json").json["problems"]
    assert (problem["code"], problem["line"]) == ("missing-translation", 3)
    assert "card O1 has no “Nom”" in problem["message"]
    assert tablee("build", "--strict").status == 0
    write("content/bois/editions/en.yaml", ENGLISH + "pieces: {cartes: {cards: {O1: {nom: Grizzly}}}}\n")
    assert tablee("build", "--edition", "en", "--strict").status == 0
    assert "Grizzly" in text_of("build/bois-en/cartes.pdf")


def test_a_field_that_no_card_translates_and_fixed_words_are_missed_too(tablee, wood):
    write("content/bois/cartes.csv", "id,nom,cost,remarque\nL1,Loup,1,À revoir demain\n")
    write("content/bois/editions/en.yaml", "pieces: {cartes: {cards: {L2: {nom: Wolf}}}}\n")
    codes = tablee("deck", "validate", "--json").codes
    assert sorted(codes) == ["missing-translation", "missing-translation", "unused-translation"]


def test_keys_are_translated_in_yaml_and_only_for_the_games_languages(tablee, wood):
    cards = "cards:\n  - {nom: Loup, nom.en: Wolf, nom.it: lupo, cost: 1}\n"
    edit("content/bois/cartes.yaml", "table: cartes.csv\n", "title: Cartes\ntitle.en: Animals\n" + cards)
    edit("templates/bois/card.xml", "{{ card.nom }}", "{{ card.nom }} {{ card['nom.it'] }}")
    assert tablee("build", "content/bois/cartes.yaml", "--edition", "en", "--strict").status == 0
    assert text_of("build/cartes-en.pdf") == "Wolf lupo Cost: 1 coin"


def test_validate_fits_every_edition_and_counts_each_card_once(tablee, wood):
    assert "2 cards" in tablee("deck", "validate").out
    edit("content/bois/cartes.csv", "Bear", "A very long bear " * 20)
    assert tablee("deck", "validate", "--json").lines == [("text-too-long", 3)]


def test_an_unknown_edition_leaves_earlier_output_whole(tablee, wood):
    tablee("build", "--edition", "en")
    before = files_in("build")
    run = tablee("build", "bois", "--edition", "de")
    assert run.status == 2
    assert "no edition “de”" in run.err
    assert files_in("build") == before


def test_an_unknown_or_damaged_edition_leaves_earlier_results_and_output_whole(tablee, wood, examples):
    tablee("build", "--edition", "en")
    score = ("referee", "score", examples / "journee.yaml", "--pdf", "build/result.pdf", "--force")
    tablee(*score)
    before = files_in("build")
    run = tablee(*score, "--edition", "de")
    assert (run.status, "in en, fr, and not in “de”" in run.err) == (2, True)
    write("content/bois/editions/en.yaml", "words: [a\n")
    assert tablee("build", "--edition", "en").status == 1
    assert files_in("build") == before


def test_a_third_language_is_told_once_how_to_translate_the_guide(tablee, wood):
    edit("content/bois/game.yaml", "[en]", "[de]")
    edit("content/bois/cartes.csv", "nom.EN", "nom.de")
    write("content/bois/editions/de.yaml", ENGLISH)
    (problem,) = tablee("build", "--edition", "de", "--json").json["problems"]
    assert (problem["code"], problem["file"]) == ("missing-translation", str(Path("content/bois/editions/de.yaml")))
    assert "Printing guide".upper() in text_of("build/bois-de/guide.pdf")
    shipped = Path(re.search(r"Copy the lines of (.*) under “words”", problem["hint"])[1])
    lines = shipped.read_text(encoding="utf-8").replace(": Printing guide", ": Druckanleitung")
    write("content/bois/editions/de.yaml", ENGLISH + textwrap.indent(lines, "  "))
    assert tablee("build", "--edition", "de", "--strict").status == 0
    assert "DRUCKANLEITUNG" in text_of("build/bois-de/guide.pdf")


def test_a_key_beside_its_original_wins_over_the_editions_file_at_any_depth(tablee, wood):
    edit("content/bois/game.yaml", "title: Bois", "title: Bois\ndata: {motto: Ici, motto.en: Near, sign: Là}")
    write("content/bois/editions/en.yaml", ENGLISH + "data: {motto: Far, sign: There}\n")
    edit("templates/bois/card.xml", "{{ card.nom }}", "{{ game.data.motto }} {{ game.data.sign }}")
    assert tablee("build", "--edition", "en").status == 0
    assert text_of("build/bois-en/cartes.pdf").startswith("Near There")


def test_a_games_own_cards_are_translated_by_id_or_by_name_and_missed_by_card_and_field(tablee, monkeypatch):
    start(tablee, monkeypatch, "--from", "le18")
    edit("content/le18/game.yaml", "kind: game", "kind: game\neditions: [en]")
    cards = "{Renfort de pompiers: {title: Backup}, d02: {title: Convoy, lesson: From afar.}, Z99: {title: Z}}"
    write("content/le18/editions/en.yaml", f"deck: {{cards: {cards}}}\n")
    run = tablee("build", "le18", "--edition", "en", "--card", "D01,D02", "--json")
    said = " ".join(problem["message"] for problem in run.json["problems"])
    assert "card D01 has no “lesson”" in said
    assert "card D01 has no “title”" not in said
    assert "card D02" not in said
    assert "no “Z99” to translate" in said
    printed = text_of(next(Path("build").rglob("cards*.pdf")))
    assert all(text in printed for text in ("Backup", "Convoy", "From afar", "DEFENCE", "Puts out 3 parcels."))


def test_the_starter_comes_in_english(tablee, monkeypatch):
    start(tablee, monkeypatch)
    assert tablee("build", "jeu", "--edition", "en", "--strict", "--calibration").status == 0
    printed = " ".join(map(text_of, Path("build").rglob("*.pdf")))
    assert all(word in printed for word in ("Strawberry", "Greedy Red", "Fruit in hand", "Aligning the two sides"))
    assert not re.findall(r"\w*[éèà]\w*|\b(?:les?|de|une|feuilles?)\b", printed)


def test_the_quiz_prints_english_decks_and_no_french_word(tablee):
    write("trivia.yaml", DECK)
    assert tablee("build", "place", "trivia.yaml", "--edition", "en", "--strict").status == 0
    assert not Path("build/place-en/compet.pdf").exists()
    assert "Who wrote “Emma”?" in text_of("build/place-en/qualifs.pdf")
    assert "Glue sheet 2" in text_of("build/place-en/board.pdf")
    printed = " ".join(map(text_of, Path("build").rglob("*.pdf"))).replace("Tablée", "")
    assert not re.findall(r"(?i)\w*[éèà]\w*|\b(?:les?|la|de|une|cartes?|manche|joueurs|colle)\b", printed)


def test_a_deck_named_alone_prints_in_its_language_and_in_no_other(tablee):
    write("trivia.yaml", DECK)
    assert tablee("build", "trivia.yaml").status == 0
    assert "Quad3pts" in squeezed(text_of("build/trivia.pdf"))
    assert tablee("build", "trivia.yaml", "--edition", "fr", "--json").codes == ["nothing-to-print"]


def test_an_english_deck_is_judged_in_english(tablee):
    from pipeline.games.place.marking import Answer
    from pipeline.games.place.rules import Mode, Round
    from pipeline.project.boxes import open_boxes
    from pipeline.project.workspace import Workspace

    def verdict(deck):
        write("trivia.yaml", deck)
        (box,) = open_boxes(["trivia.yaml"], Workspace.find(), [])
        return Answer(Round.QUALIFS, 1, Mode.CASH, box.content.questions[0]).marked("8").verdict

    assert (verdict(DECK), verdict(DECK.replace("language: en\n", ""))) == ("right", "wrong")


def test_results_and_standings_come_in_english(tablee, examples):
    sheet = examples / "journee.yaml"
    assert tablee("referee", "score", sheet, "--pdf", "one.pdf", "--edition", "en").status == 0
    assert tablee("referee", "standings", sheet, "--pdf", "all.pdf", "--edition", "en").status == 0
    assert "Won by" in text_of("one.pdf")
    assert "1 game ·" in text_of("all.pdf")
    quiz = (examples / "place.yaml", "--deck", examples / "deck.yaml")
    assert tablee("referee", "score", *quiz, "--pdf", "quiz.pdf", "--edition", "en").status == 0
    assert not re.search("Carré|Compet|Qualifs|Défi", text_of("quiz.pdf"))


def test_a_pad_translated_beside_its_keys_still_scores_and_prints_its_results_in_english(tablee, monkeypatch):
    start(tablee, monkeypatch)
    edit("content/jeu/scoring.yaml", "neuf recettes.}", "neuf recettes., message.en: There are only nine recipes.}")
    write("game.yaml", "format: 1\ngame: jeu\nplayers: {Ana: {recettes: [3], fruits: 2}, Bob: {recettes: [4]}}\n")
    assert tablee("referee", "score", "game.yaml", "--pdf", "en.pdf", "--edition", "en").status == 0
    assert "Fruit in hand" in text_of("en.pdf")
    assert not re.search("Recettes|en main", text_of("en.pdf"))


def test_a_failed_check_is_printed_in_the_editions_words(tablee, monkeypatch):
    start(tablee, monkeypatch)
    hands = "{Ana: {recettes: [3, 3, 3, 3, 3]}, Bob: {recettes: [4, 4, 4, 4, 4]}}"
    write("game.yaml", f"format: 1\ngame: jeu\nplayers: {hands}\n")
    assert tablee("referee", "score", "game.yaml", "--pdf", "en.pdf", "--edition", "en").status == 1
    assert re.search(r"Ana: There are only nine recipes\.\s", text_of("en.pdf"))


def test_the_name_and_the_sum_of_a_pads_value_are_fixed_words(tablee, monkeypatch):
    start(tablee, monkeypatch)
    edit("content/jeu/scoring.yaml", "values:\n", "values:\n  panier: 2 * fruits\n")
    edit("content/jeu/editions/en.yaml", "\nwords:\n", "\nwords:\n  Panier: Basket\n")
    run = tablee("build", "--only", "score-sheet", "--edition", "en", "--json")
    assert ["“2 × fruits”" in problem["message"] for problem in run.json["problems"]] == [True]
    assert "Basket" in text_of("build/jeu-en/score-sheet.pdf")


def test_an_item_of_a_list_is_renamed_by_its_name_alone(tablee, monkeypatch):
    start(tablee, monkeypatch, "--from", "journee")
    edit("content/journee/game.yaml", "kind: game", "kind: game\neditions: [en]")
    write("content/journee/editions/en.yaml", "stages: {stages: {Transports: {pictures: {Avion: Plane, Moto: }}}}\n")
    assert tablee("build", "journee", "--only", "score-sheet", "--edition", "en").status == 0
    assert re.search("Plane .* Métro .* Moto", text_of("build/journee-en/score-sheet.pdf"))


def test_an_import_in_english_says_so_in_its_deck(tablee):
    write("quiz.csv", "question,answer,wrong 1,wrong 2,wrong 3\nHow many legs has a spider?,Eight,Six,Ten,Two\n")
    assert tablee("deck", "import", "quiz.csv", "--round", "qualifs", "--language", "en", "--out", "q.yaml").status == 0
    assert "language: en\n" in Path("q.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("text", "options", "says_english"),
    [
        ("How many legs has a spider?", ["--out", "q.yaml"], True),
        ("How many legs has a spider?", ["--out", "q.yaml", "--language", "fr"], False),
        ("How many legs has a spider?", ["--out", "content/place/q.yaml"], False),
        ("Combien de pattes a une araignée ?", ["--out", "q.yaml"], False),
    ],
)
def test_a_new_deck_from_open_trivia_db_says_that_it_is_english(tablee, text, options, says_english):
    record = {"difficulty": "easy", "question": text, "correct_answer": "8", "incorrect_answers": ["6", "10", "12"]}
    write("bank.json", json.dumps({"response_code": 0, "results": [record]}))
    assert tablee("deck", "import", "bank.json", "--round", "qualifs", *options).status == 0
    assert ("language: en\n" in Path(options[1]).read_text(encoding="utf-8")) == says_english


def test_an_english_deck_named_beside_the_french_game_is_printed_with_it(tablee):
    write("trivia.yaml", DECK)
    assert tablee("build", "place", "trivia.yaml", "--only", "qualifs", "--card", "E1").status == 0
    assert "spider" in text_of(next(Path("build").rglob("qualifs*.pdf")))


def test_french_decks_of_a_project_that_keeps_the_stock_game_stay_out_of_the_english_edition(tablee):
    write("content/place/mine.yaml", DECK.replace("language: en\n", ""))
    assert tablee("build", "content/place/mine.yaml", "--edition", "en", "--json").codes == ["nothing-to-print"]


def test_a_deck_from_outside_that_says_no_language_goes_with_the_edition_asked_for(tablee):
    write("trivia.yaml", DECK.replace("language: en\n", ""))
    assert tablee("build", "trivia.yaml", "--edition", "en").status == 0
    assert "Quad" in text_of("build/trivia.pdf")


def test_a_second_printing_compares_an_edition_with_itself(tablee, wood):
    tablee("build", "--edition", "en", "--out", "first")
    edit("content/bois/cartes.csv", "Bear", "Grizzly")
    assert tablee("build", "bois", "--edition", "en", "--changed-since", "first").status == 0
    assert text_of("build/bois-en/cartes.pdf") == "Grizzly Cost: 0 coins"


def test_a_deck_in_a_folder_named_editions_is_still_a_deck(tablee):
    write("decks/editions/pop.yaml", DECK)
    assert tablee("build", "decks").status == 0
    assert "spider" in text_of("build/pop.pdf")


@pytest.mark.parametrize("broken", ["words: [a\n", "words: 3\n", "- a list\n"])
def test_a_damaged_edition_is_one_error_and_no_missing_translation(tablee, wood, broken):
    edit("content/bois/game.yaml", "title: Bois", "title: Bois\ntagline: Un jeu de loups")
    write("content/bois/editions/en.yaml", broken)
    assert [problem["severity"] for problem in tablee("deck", "validate", "--json").json["problems"]] == ["error"]


@pytest.mark.parametrize("words", ["{zahl} Münzen", "{n} {zahl:Münze|Münzen}", "{n} {n:Münze/Münzen}", "{ n } Münzen"])
def test_a_hole_that_a_translator_changed_is_told_of(tablee, wood, words):
    edit("content/bois/editions/en.yaml", "{n} {n:coin|coins}", words)
    for command in (("deck", "validate"), ("build", "--edition", "en")):
        (problem,) = tablee(*command, "--json").json["problems"]
        assert (problem["code"], problem["line"]) == ("changed-placeholder", 2)
        assert "{n:pièce|pièces}" in problem["hint"]


def test_words_that_go_by_a_name_have_the_holes_of_the_shipped_ones(tablee, wood):
    write("content/bois/editions/en.yaml", ENGLISH + "  tile.number: '{n} of {total}'\n  tile.right: Glue {sheet}\n")
    assert tablee("deck", "validate", "--json").lines == [("changed-placeholder", 4)]


@pytest.fixture
def starter(tablee, monkeypatch):
    start(tablee, monkeypatch)


@pytest.mark.parametrize(
    ("name", "old", "line"), [("fruits.csv", "as **two** [fraise]", 3), ("editions/en.yaml", "**Play again**", 44)]
)
def test_an_icons_mark_that_a_translator_translated_is_told_of(tablee, starter, name, old, line):
    edit("content/jeu/recipes.yaml", "**Rejouez**", "**Rejouez** [fraise]")
    edit(f"content/jeu/{name}", old, "[strawberry]")
    (problem,) = tablee("deck", "validate", "--json").json["problems"]
    assert (problem["code"], Path(problem["file"]), problem["line"]) == (
        "changed-placeholder",
        Path("content/jeu", name),
        line,
    )
    assert "[fraise]" in problem["hint"]


@pytest.mark.parametrize("typed", ["[frase]", "[Fraise]", "[ fraise ]"])
def test_a_misspelt_mark_is_told_of_once_in_the_original_too(tablee, starter, typed):
    edit("content/jeu/fruits.csv", "pour **deux** [fraise]", f"pour **deux** {typed} [sic] [1]")
    (problem,) = tablee("deck", "validate", "--json").json["problems"]
    assert (problem["code"], Path(problem["file"]).name, problem["line"]) == ("unknown-icon", "fruits.csv", 3)
    assert "[fraise]" in problem["hint"]


def test_brackets_may_hold_an_editions_own_mark_or_plain_words(tablee, starter):
    edit("content/jeu/fruits.csv", "as **two** [fraise]", "as **two** [berry]")
    edit("content/jeu/fruits.csv", "as **two** [poire]", "as **two** [poire] [sic]")
    edit("content/jeu/editions/en.yaml", "\npieces:", "data: {icons: {'[berry]': jeu/art/fraise.svg}}\npieces:")
    assert tablee("deck", "validate", "--strict").status == 0


@pytest.mark.parametrize(("name", "remedy"), [("de.yaml", "Add “de” to “editions”"), ("en.yaml.txt", "en.yaml")])
def test_a_translation_that_no_edition_reads_is_told_of(tablee, wood, name, remedy):
    write(f"content/bois/editions/{name}", ENGLISH)
    (problem,) = tablee("deck", "validate", "--json").json["problems"]
    assert (problem["code"], problem["severity"]) == ("edition-not-read", "warning")
    assert (Path(problem["file"]).name, remedy in problem["hint"]) == (name, True)


def test_a_translation_into_the_games_own_language_gives_only_its_words_and_says_so(tablee, wood):
    edit("content/bois/game.yaml", "language: fr", "language: en")
    assert tablee("build", "--strict").status == 0
    write("content/bois/editions/en.yaml", ENGLISH + "title: The Wood\ntagline: Wolves\n")
    assert tablee("build", "--json").lines == [("edition-not-read", 3)]


def test_a_game_with_no_editions_may_keep_their_files(tablee, starter):
    edit("content/jeu/game.yaml", "editions: [en]", "")
    assert tablee("deck", "validate", "--strict").status == 0


@pytest.mark.parametrize(
    ("name", "head"),
    [
        ("editions/english.yaml", ""),
        ("editions/english.yaml", HEAD),
        ("en.yaml", ""),
        ("editions/en.yaml", "kind: x\n"),
    ],
)
def test_a_translation_under_another_name_is_told_where_it_goes(tablee, wood, name, head):
    Path("content/bois/editions/en.yaml").unlink()
    write(f"content/bois/{name}", head + ENGLISH)
    (error,) = [each for each in tablee("deck", "validate", "--json").json["problems"] if each["severity"] == "error"]
    assert (error["code"], "editions/en.yaml" in error["hint"]) == ("edition-not-read", True)


@pytest.mark.parametrize("setting", ["editions: [english]", "editions: [en, Deutsch]", "editions: [en, français]"])
def test_a_languages_name_in_place_of_its_code_is_one_error_and_no_edition(tablee, wood, setting):
    edit("content/bois/game.yaml", "editions: [en]", setting)
    assert tablee("deck", "validate", "--json").lines == [("invalid-value", 6)]


def test_an_error_that_only_one_edition_has_names_it(tablee, wood):
    write("content/bois/editions/en.yaml", ENGLISH.replace("Cost:", "It costs " * 200))
    errors = tablee("deck", "validate", "--json").json["problems"]
    assert {error["message"].partition(",")[0] for error in errors} == {"in the edition “en”"}
    edit("templates/bois/card.xml", "card.nom", "card.nmo")
    (error,) = tablee("deck", "validate", "--json").json["problems"]
    assert "edition" not in error["message"]


def test_a_second_printing_names_the_edition_that_the_earlier_build_lacks(tablee, wood):
    tablee("build", "--out", "first")
    (problem,) = tablee("build", "--edition", "en", "--changed-since", "first", "--json").json["problems"]
    assert "no earlier build of bois-en" in problem["message"]
