"""Each game in a made-up language of five letters, so that any word that an edition cannot reach stands out."""

import re
import shutil
from pathlib import Path

import pytest
import yaml

from tests.conftest import ROOT
from tests.pdf import page_texts
from tests.projects import start, write

VERBS = ("score", "standings")
LETTERS = "fijlt"
HOLE_OR_LETTER = re.compile(r"\{[^:{}]*[:}]|([^\W\d_])")
NOT_WORDS = ("id", "rows", "formerly", "font")
NEVER_TRANSLATED = re.compile(r"\.pdf|\w+\.yaml|\w+/[\w-]+|\b(?:mm|[a-zA-Z])\b|\w*\d\w*")
"""Files, the codes of forms, a unit, letters by themselves, and ids."""


def pseudo(text):
    def letter(found):
        if not found[1]:
            return found[0]
        made_up = LETTERS[ord(found[1].lower()) % len(LETTERS)]
        return made_up.upper() if found[1].isupper() and made_up == "i" else made_up

    return HOLE_OR_LETTER.sub(letter, text)


def translated(value, key=""):
    """Plain data with its texts in that language. Outside a table, one word in lower case is a setting."""
    if isinstance(value, dict):
        return {key: translated(item, key) for key, item in value.items()}
    if isinstance(value, list):
        return [translated(item, key) for item in value]
    is_setting = key in NOT_WORDS or (key != "table" and re.fullmatch(r"[a-z0-9_./-]*|#\w+", value))
    return value if is_setting else pseudo(value)


def read(path):
    return yaml.load(Path(path).read_text(encoding="utf-8"), yaml.CBaseLoader)


def content_translated(game):
    """What an edition's file says of each file at the top of the game's folder."""
    edition = {"pieces": {}}
    for path in Path("content", game).glob("*.yaml"):
        written = read(path)
        texts = {key: value for key, value in translated(written).items() if value != written[key]}
        if written["kind"] == "game":
            edition |= texts
        elif written["kind"] == "piece":
            edition["pieces"][written["piece"]] = texts | {
                "cards": {card["id"]: card for card in texts.get("cards", ())}
            }
        else:
            edition[written["kind"]] = texts
    return edition


def write_edition(game, edition):
    write(f"content/{game}/editions/xx.yaml", yaml.safe_dump(edition, allow_unicode=True))


def print_in_pseudo(tablee, game, commands):
    """Does as a translator would: copies the shipped words, runs the commands, and adds the words that they miss."""
    about = read(f"content/{game}/game.yaml")
    write(f"content/{game}/game.yaml", yaml.safe_dump(about | {"editions": ["xx"]}, allow_unicode=True))
    shipped = read(ROOT / "templates/common/words.en.yaml") | read(ROOT / "templates" / game / "words.en.yaml")
    edition = content_translated(game) | {"words": {key: pseudo(text) for key, text in shipped.items()}}
    write_edition(game, edition)
    for command in commands:
        run = tablee(*command, "--edition", "xx")
        missed = re.findall(r"says “(.*?)”, which the edition", " ".join((run.out + run.err).split()))
        edition["words"] |= {text: pseudo(text) for text in missed}
    write_edition(game, edition)
    for command in commands:
        run = tablee(*command, "--edition", "xx")
        assert run.status == 0, run.out + run.err
        assert "missing-translation" not in run.out + run.err


def words_left(folder, but=""):
    """By file, the words that are not made up, and are not among those of `but`."""
    pieces = " ".join(path.stem for path in Path(folder).rglob("*.pdf"))
    allowed = set(re.findall(r"\w+", but.lower()))
    left = {}
    for path in Path(folder).rglob("*.pdf"):
        text = NEVER_TRANSLATED.sub(" ", " ".join(page_texts(path)))
        words = {word for word in re.findall(r"[^\W\d_]+", text.lower()) if word.strip(LETTERS)}
        left[path.name] = sorted(words - allowed - set(re.findall(r"\w+", pieces) if path.name == "guide.pdf" else ()))
    assert left
    return {name: words for name, words in left.items() if words}


def what_people_wrote(sheet, deck):
    """The players' names and answers, and the cards that they played, which no edition translates."""
    names = [name for part in sheet.values() if isinstance(part, dict) for name in part]
    answers = re.findall(r"'(?:answers?|theme)': (.*?)(?:[]}]|', '\w+':)", str([sheet.get("compet"), deck]))
    return " ".join([*names, *answers])


def quiz_card(round_, number, size):
    """It has all that a card can show: another accepted answer, a note, a picture, and a question with no choices."""
    name = f"{round_[0].upper()}{number}"
    questions = [
        {"text": f"Il fit {name} {n} ?", "answer": f"Fil {n}", "wrong": [f"Lit {n}", "Jil 1", "Til 1"]}
        for n in range(size)
    ]
    questions[0] |= {"accept": ["Tif tif"], "note": "Il lit.", "picture": "picture.svg"}
    questions[-1] = {"text": f"Il lit {name} ?", "answer": "Filt", "cash_only": True}
    return {"id": name, "questions": questions} | ({} if round_ == "qualifs" else {"theme": f"Lift {number}"})


@pytest.mark.parametrize("game", ["journee", "le18"])
def test_an_edition_reaches_every_word_of_a_box(tablee, monkeypatch, game):
    start(tablee, monkeypatch, "--from", game)
    print_in_pseudo(tablee, game, [("build", game, "--calibration")])
    assert words_left("build", but="--offset") == {}


def test_an_edition_reaches_every_word_of_the_quiz(tablee, monkeypatch):
    start(tablee, monkeypatch, "--from", "place")
    for folder in ("qualifs", "compet", "defi", "packs"):
        shutil.rmtree(Path("content/place", folder))
    write("decks/picture.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>')
    for round_, size in (("qualifs", 2), ("compet", 14), ("defi", 6)):
        cards = [quiz_card(round_, number, size) for number in range(4)]
        deck = {"format": 1, "game": "place", "round": round_, "language": "xx", "pack": "fil", "cards": cards}
        write(f"decks/{round_}.yaml", yaml.safe_dump(deck))
    whole = ("build", "place", "decks")
    print_in_pseudo(tablee, "place", [whole, (*whole, "--pack", "fil"), (*whole, "--evening", 1, "--players", 2)])
    assert {"evening.pdf", "compet.pdf", "rules.pdf"} <= {path.name for path in Path("build").rglob("*.pdf")}
    assert words_left("build") == {}


@pytest.mark.parametrize("game", ["place", "journee", "le18"])
def test_an_edition_reaches_every_word_of_results_and_standings(tablee, monkeypatch, examples, game):
    start(tablee, monkeypatch, "--from", game)
    sheet = examples / f"{game}.yaml"
    deck = examples / "deck.yaml"
    commands = [("referee", verb, sheet, "--deck", deck, "--pdf", f"{verb}.pdf", "--force") for verb in VERBS]
    print_in_pseudo(tablee, game, commands)
    assert words_left(".", but=what_people_wrote(read(sheet), read(deck) if game == "place" else {})) == {}
