"""The 132 cards, and the figures that templates print."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from pipeline.games.cards import Card
from pipeline.games.journee import rules
from pipeline.games.journee.content import Day, Stage, StagePicture

if TYPE_CHECKING:
    from pipeline.layout.words import Words

_RANKS = "ABCDE"
_THIRDS = ("picture", "word")


def card_id(stage: int, value: int, part: int) -> str:
    """`1A2` is the middle of the best picture of stage 1."""
    return f"{stage}{_RANKS[rules.VALUES.index(value)]}{part}"


def joker_id(stage: int, copy: int) -> str:
    return f"{stage}J{copy}"


def cards(day: Day, words: "Words") -> list[Card]:
    """The thirds come first, so that each picture lies whole on one row of a sheet, and its joins are single cuts."""
    every = [card for stage in day for card in _family(stage, words)]
    return sorted(every, key=lambda card: card.kind not in _THIRDS)


def figures(day: Day, words: "Words") -> dict[str, object]:
    return {
        "stages": [_stage_figures(stage) for stage in day],
        "players": {"min": rules.SEATS[0], "max": rules.SEATS[-1]},
        "levels": list(rules.LEVELS),
        "points": list(rules.VALUES),
        "parts": rules.PARTS,
        "jokers_per_stage": rules.JOKERS_PER_STAGE,
        "bonus": rules.BONUS,
        "last_stage": rules.LAST_STAGE,
        "card_count": len(cards(day, words)),
    }


def _stage_figures(stage: Stage) -> dict[str, Any]:
    return {
        "number": stage.number,
        "name": stage.name,
        "colour": stage.colour,
        "words": stage.number == rules.LAST_STAGE,
        "joker": rules.joker_value(stage.number),
        "bonus": rules.BONUS if rules.has_bonus(stage.number) else 0,
        "pictures": [
            {"name": picture.name, "value": picture.value, "art": picture.art, "letters": _letters(stage, picture)}
            for picture in stage.pictures
        ],
    }


def _letters(stage: Stage, picture: StagePicture) -> list[str]:
    """What each of the three cards spells: nothing, but in the last stage."""
    word = picture.name.upper() if stage.number == rules.LAST_STAGE else ""
    cuts = [round(len(word) * part / rules.PARTS) for part in range(rules.PARTS + 1)]
    return [word[cuts[part] : cuts[part + 1]] for part in range(rules.PARTS)]


def _family(stage: Stage, words: "Words") -> Iterator[Card]:
    number = stage.number
    # Every card has every field, so that one template can serve several kinds.
    common = {
        "stage": number,
        "stage_name": stage.name,
        "colour": stage.colour,
        "pictures": _stage_figures(stage)["pictures"],
        "joker": rules.joker_value(number),
        "value": 0,
        "part": 0,
        "art": "",
        "letters": "",
    }

    def card(identifier: str, kind: str, of: Stage | StagePicture, **fields: object) -> Card:
        return Card(identifier, {"id": identifier, "kind": kind, **common, **fields}, of.node, kind=kind)

    for picture in stage.pictures:
        for part, letters in enumerate(_letters(stage, picture), 1):
            yield card(
                card_id(number, picture.value, part),
                "word" if letters else "picture",
                picture,
                name=picture.name,
                value=picture.value,
                part=part,
                art=picture.art,
                letters=letters,
            )
    for copy in range(1, rules.JOKERS_PER_STAGE + 1):
        yield card(
            joker_id(number, copy), "joker", stage, name=words.say("card.joker"), value=rules.joker_value(number)
        )
    yield card(f"{number}PTS", "points", stage, name=words.say("card.points"))
    if rules.has_bonus(number):
        yield card(f"{number}BON", "bonus", stage, name=words.say("card.bonus"), value=rules.BONUS)
