"""Importing for whole games, and pictures on their way in and out."""

from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from xlsxwriter import Workbook

from tests.decks import question, simple_deck, write
from tests.questions.small_decks import all_questions, loaded

HEAD = "Thème;Question;Réponse;Faux 1;Faux 2;Faux 3;Niveau;Manche"
IMPORT = ("deck", "import", "q.csv", "--round", "all", "--cash-only", "--out", "fete", "--json")


def table(themes, is_cash=lambda number: number % 2, rounds=()):
    lines = [HEAD]
    for number, theme in enumerate(theme for theme, count in themes.items() for _ in range(count)):
        one, round_ = question(number), rounds[number] if rounds else ""
        wrong = ";;" if is_cash(number) else ";".join(one["wrong"])
        lines.append(f"{theme};{one['text']};{one['answer']};{wrong};{number * 3 % 5 + 1};{round_}")
    Path("q.csv").write_text("\n".join(lines), encoding="utf-8")


def cards(round_):
    return loaded(Path("fete", f"{round_}.yaml"))["cards"]


def png(colour):
    Image.new("RGB", (600, 600), colour).save(file := BytesIO(), "png")
    return file.getvalue()


def test_what_is_said_to_be_lacking_makes_one_more_game(tablee):
    themes = {"Enfance": 17, "Voyages": 9, "Cuisine": 7, "Amis": 5, "Chats": 4}
    table(themes)
    report = tablee(*IMPORT).json
    assert (report["games"], report["lacking"]["questions"]) == (1, 68 - 42)
    (compet,), defi = cards("compet"), cards("defi")
    assert [card["theme"] for card in (compet, *defi)] == ["Enfance", "Voyages", "Cuisine"]
    assert all("wrong" in one for one in compet["questions"][:6])
    for part in (compet["questions"][:6], compet["questions"][6:], *(card["questions"] for card in defi)):
        levels = [one["difficulty"] for one in part]
        assert levels == sorted(levels)
    table({**themes, "Sport": 13, "Livres": 13})
    run = tablee(*IMPORT)
    assert (run.json["games"], run.json["spare"], cards("compet")[0]) == (2, 0, compet)
    assert "themes-mixed" in run.codes
    assert tablee("deck", "validate", "fete").status == 0


def test_with_no_wrong_choices_the_other_rounds_are_still_dealt(tablee):
    table({"Tout": 60}, is_cash=lambda number: True)
    report = tablee(*IMPORT).json
    assert (report["games"], report["lacking"]["with_choices"], len(cards("defi")), cards("compet")) == (0, 6, 4, [])


def test_a_card_that_is_too_full_takes_shorter_questions_of_its_theme(tablee):
    lines = [HEAD]
    for number in range(40):
        one, is_long = question(number), number < 20
        text = "Une bien longue introduction. " * 7 * is_long + one["text"]
        lines.append(f"Tout;{text};{one['answer']};{';'.join(one['wrong'])};;")
    Path("q.csv").write_text("\n".join(lines), encoding="utf-8")
    assert tablee(*IMPORT).json["games"] == 1
    (compet,) = cards("compet")
    assert compet["theme"] == "Tout"
    # Dealt evenly, it would have had seven long ones.
    assert sum("introduction" in one["text"] for one in compet["questions"]) < 7
    decks = [loaded(path) for path in Path("fete").glob("*.yaml")]
    answers = [one["answer"] for deck in decks for one in all_questions(deck)]
    assert len(answers) == len(set(answers)) == 40


def test_a_round_column_is_followed(tablee):
    table({"Tout": 23}, rounds=["Défi"] * 6 + ["Compet'"] * 14 + ["qualifs"] * 2 + ["Apéro"])
    assert tablee(*IMPORT).codes == ["unknown-round"]
    assert [one["answer"] for one in cards("defi")[0]["questions"]] == [f"Trésor {number}" for number in range(6)]
    assert all("wrong" in one for one in cards("compet")[0]["questions"][:6])
    assert len(cards("qualifs")) == 1


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "xml", "gift"])
def test_the_new_fields_come_back(tablee, suffix):
    deck = {**simple_deck("qualifs"), "pack": "ferme"}
    card = deck["cards"][0]
    card["category"] = "nature"
    card["questions"][0].update(difficulty=2, note="Un <b> & {deux}.", picture="photos/vert.png")
    card["questions"][1] = {"text": "Où ?", "answer": "A*", "accept": ["Ici"], "cash_only": True, "category": "jeux"}
    write("a/deck.yaml", deck)
    Path("a/photos").mkdir()
    Path("a/photos/vert.png").write_bytes(png("green"))
    lost = tablee("deck", "export", "a/deck.yaml", "--out", f"b/q.{suffix}", "--json").codes
    assert lost == (["picture-not-exported"] if suffix == "gift" else [])
    assert tablee("deck", "import", f"b/q.{suffix}", "--round", "qualifs", "--out", "c/deck.yaml").status == 0
    back = loaded(Path("c/deck.yaml"))
    first, second = all_questions(back)
    assert suffix == "gift" or Path("c", first["picture"]).read_bytes() == png("green")
    assert (first["difficulty"], first["note"], second) == (2, "Un <b> & {deux}.", card["questions"][1])
    assert suffix in ("xml", "gift") or back == deck


def test_pictures_of_a_workbook_are_copied_and_replace_nothing(tablee):
    with Workbook("q.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_row(0, 0, ["Question", "Réponse", "Image"])
        for line, name in enumerate(["", "", "bleu.png", "../bleu.png", "absent.png"], 1):
            sheet.write_row(line, 0, ["Qui est-ce ?", f"Tante {line}", name])
        sheet.embed_image(1, 2, "a.png", {"image_data": BytesIO(png("red"))})
        sheet.insert_image(2, 2, "b.png", {"image_data": BytesIO(png("green")), "x_scale": 0.02, "y_scale": 0.02})
    Path("bleu.png").write_bytes(png("blue"))
    write("out/bleu.png", {"mine": True})
    run = tablee("deck", "import", "q.xlsx", "--round", "qualifs", "--cash-only", "--out", "out/d.yaml", "--json")
    assert run.codes == ["skipped-needs-picture"] * 2
    copies = [Path("out", one["picture"]).read_bytes() for one in all_questions(loaded(Path("out/d.yaml")))]
    assert copies == [png("red"), png("green"), png("blue")]
    assert loaded(Path("out/bleu.png")) == {"mine": True}
    assert tablee("deck", "validate", "out/d.yaml", "--json").codes == []


def test_two_pictures_of_one_name_are_both_kept(tablee):
    for colour in ("red", "blue"):
        Path(colour).mkdir()
        Path(colour, "a.png").write_bytes(png(colour))
        Path(colour, "q.csv").write_text(f"Question;Réponse;Image\nQui ?;{colour};a.png", encoding="utf-8")
    tablee("deck", "import", "red/q.csv", "blue/q.csv", "--round", "qualifs", "--cash-only", "--out", "out/d.yaml")
    copies = [Path("out", one["picture"]).read_bytes() for one in all_questions(loaded(Path("out/d.yaml")))]
    assert copies == [png("red"), png("blue")]


def test_add_and_count_the_new_fields(tablee):
    Path("chat.png").write_bytes(png("grey"))
    flags = ["--cash-only", "--difficulty", "2", "--category", "chats", "--note", "Il dort.", "--picture", "chat.png"]
    run = tablee(
        "deck", "add", "a/d.yaml", "--round", "qualifs", "--text", "Qui ?", "--answer", "Minou", *flags, "--json"
    )
    assert (run.codes, Path("a/pictures/chat.png").read_bytes()) == ([], png("grey"))
    counts = tablee("deck", "stats", "a/d.yaml", "--json").json
    assert (counts["categories"], counts["difficulties"]["2"]) == ({"chats": 1}, 1)
    assert (counts["note"], counts["picture"], counts["cash_only"]) == (1, 1, 1)


def test_a_forgotten_flag_does_not_use_up_the_choices(tablee):
    table({"Tout": 41}, is_cash=lambda number: number % 3)
    assert tablee(*[word for word in IMPORT if word != "--cash-only"]).json["games"] == 0
    assert tablee(*IMPORT).json["games"] == 1
