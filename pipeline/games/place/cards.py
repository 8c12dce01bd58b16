"""What the quiz's cards print, as templates see it."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import groupby
from pathlib import Path

from pipeline.games.cards import Card
from pipeline.games.place import rules
from pipeline.games.place.choices import LETTERS, printed_choices
from pipeline.games.place.rules import Mode, Round
from pipeline.layout.scene.fonts import packaged_font
from pipeline.layout.text.typography import unprintable
from pipeline.layout.words import Words
from pipeline.questions.deck import Deck, QuizCard
from pipeline.questions.pictures import checked_file
from pipeline.questions.question import Question

PICTURE_BACK = "place/picture-back.xml"


def cards_by_round(deck: Deck) -> dict[str, list[Card]]:
    cards: dict[str, list[Card]] = {name.value: [] for name in Round}
    for card in _in_order(deck.cards):
        if card.questions and len(card.questions) <= rules.QUESTIONS[card.round]:
            cards[card.round].append(_card(card))
    return cards


def figures(words: Words) -> Mapping[str, object]:
    return {
        "points": {mode.value: points for mode, points in rules.POINTS.items()},
        "modes": {mode.value: words.say(f"mode.{mode}") for mode in Mode},
        "super_cash_penalty": rules.SUPER_CASH_PENALTY,
        "questions": {name.value: count for name, count in rules.QUESTIONS.items()},
        "compet_rows": [mode.value for mode in rules.COMPET_ROWS],
        "super_cash_questions": list(rules.SUPER_CASH_QUESTIONS),
        "candidates": {"least": rules.CANDIDATES[0], "most": rules.CANDIDATES[-1]},
        "start_squares": list(rules.START_SQUARES),
        "qualifs_track": list(rules.QUALIFS_TRACK),
        "compet_track": list(rules.COMPET_TRACK),
        "defi_themes": rules.DEFI_THEMES,
    }


def _in_order(cards: Sequence[QuizCard]) -> list[QuizCard]:
    """Each file's cards as written, and the files by their first id."""
    files = [list(in_file) for _, in_file in groupby(cards, lambda card: id(card.node.origin))]
    files.sort(key=lambda in_file: in_file[0].id)
    return [card for in_file in files for card in in_file]


def _card(card: QuizCard) -> Card:
    """Its pictures go on its back, which the players see while the reader has the answers."""
    pictures = tuple(
        (name, partial(checked_file, question)) for question in card.questions if (name := _picture_name(question))
    )
    back = PICTURE_BACK if any(question.picture for question in card.questions) else None
    fields = partial(_fields, card)
    return Card(card.id, fields, card.node, back=back, credit=card.credit, pack=card.pack, pictures=pictures)


def _picture_name(question: Question) -> str:
    """What a template gives to `<image>`. A question that is in no deck yet has none."""
    if "picture" not in question.node:
        return ""
    return str(Path(question.position.file).parent / question.picture)


def _fields(card: QuizCard) -> dict[str, object]:
    questions = []
    for place, question in enumerate(card.questions):
        mode = rules.COMPET_CARD[place] if card.round is Round.COMPET else None
        questions.append(_question(place + 1, question, mode))
    return {
        "id": card.id,
        "round": card.round.value,
        "theme": card.theme,
        "pack": card.pack,
        "category": card.category,
        "difficulty": card.difficulty,
        "credit": card.credit,
        "questions": questions,
    }


def _question(number: int, question: Question, mode: Mode | None) -> dict[str, object]:
    is_cash = question.cash_only or mode in (Mode.CASH, Mode.SUPER_CASH)
    choices = () if is_cash else printed_choices(question, mode or Mode.CARRE)
    fields = {
        "number": number,
        "mode": mode.value if mode else "",
        **question.as_printed(),
        "picture": _picture_name(question) or question.picture,
        "choices": [
            {"letter": letter, "text": text, "right": text == question.answer}
            for letter, text in zip(LETTERS, choices, strict=False)
        ],
    }
    return _PrintedQuestion(fields, question)


class _PrintedQuestion(dict[str, object]):
    """A question's fields. `also_accepted` needs the judge, which is slow, so it waits until a template asks."""

    def __init__(self, fields: Mapping[str, object], question: Question) -> None:
        super().__init__(fields)
        self._question = question

    def __missing__(self, key: str) -> object:
        if key != "also_accepted":
            raise KeyError(key)
        return also_accepted(self._question)


def also_accepted(question: Question) -> list[str]:
    """The accepted answers that a reader must be told: the judge would not take them from the others alone."""
    if not question.accept:
        return []
    from pipeline.referee.judge import is_right

    told: list[str] = []
    for other in question.accept:
        is_taken = is_right(other, question.answer, wrong=question.wrong, accept=told, question=question.text)
        if not is_taken and not unprintable(other, packaged_font().characters):
            told.append(other)
    return told
