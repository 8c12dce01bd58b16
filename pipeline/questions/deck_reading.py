"""Reads a deck, and checks the rules that its schema cannot hold."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from pipeline.files import limits
from pipeline.files import messages as file_messages
from pipeline.files.node import Node
from pipeline.layout import messages as layout_messages
from pipeline.layout.scene.fonts import packaged_font
from pipeline.layout.text.typography import inked, tidied, unprintable
from pipeline.problems import Problem
from pipeline.questions import messages
from pipeline.questions.deck import QUESTIONS, ROUND_NAMES, ROWS_WITH_CHOICES, Deck, QuizCard, Round
from pipeline.questions.question import FIELDS, LONGEST_TEXT, SPARE, Credit, Question

MOST_ACCEPTED = 300
_USUAL_QUESTION = 600
"""Characters of source, too few to pass either limit. A question that is in no file yet has none."""
_CARDS_THAT_OUTVOTE = 3
_GLYPHS_NAMED_PER_TEXT = 3
_CHOICES_COMPARED = 26
_QUESTION_KEYS = {*FIELDS, "theme", "credit"}

OwnLetters = Callable[[], frozenset[str]]
"""Gives the characters of a project's own fonts. It is called only for a text that `sans` cannot print."""


def read_deck(deck: Node, problems: list[Problem], letters: OwnLetters | None = None) -> Deck | None:
    """What can be read of a conformed deck; None if it has too many problems to go on.

    With `letters`, a character that no font has is a problem.
    """
    round_ = _round(deck, problems)
    credit, pack = _deck_credit(deck), deck.plain_at("pack", "").strip()
    language = deck.plain_at("language", "")
    most_problems = len(problems) + limits.SCHEMA_PROBLEMS
    cards = []
    for node in deck.elements("cards"):
        category = node.plain_at("category", "").strip()
        questions = _questions(
            node.elements("questions"), node.plain_at("id", "?"), problems, letters, category, language
        )
        if round_:
            cards.append(_card(node, round_, questions, credit, pack, problems))
        if len(problems) > most_problems:
            break
    spare = _questions(deck.elements("spare"), "spare", problems, letters)
    if len(problems) > most_problems:
        problems.append(file_messages.TOO_MANY_PROBLEMS.at(deck.position, limit=limits.SCHEMA_PROBLEMS))
        return None
    return Deck(cards, spare)


def questions_as_typed(deck: Node) -> list[Question]:
    """All those of a valid deck: first on its cards, then in `spare`."""
    return [*questions_on_cards(deck), *questions_in_spare(deck)]


def questions_on_cards(deck: Node) -> list[Question]:
    """The questions of a valid deck's cards exactly as they are typed, each with what its card says."""
    questions = []
    for card in deck.elements("cards"):
        heading = {
            "card": card["id"].value,
            "theme": card.plain_at("theme", ""),
            "credit": card.plain_at("credit", ""),
            "card_ignore": _ignored(card),
            "card_category": card.plain_at("category", ""),
            **_of_deck(deck),
        }
        for node in card.elements("questions"):
            questions.append(Question(**_values(node, trim=False), **heading, node=node, is_verbatim=True))
    return questions


def questions_in_spare(deck: Node) -> list[Question]:
    """The spare questions of a valid deck, exactly as they are typed."""
    return [
        Question(**_values(node, trim=False), **_of_deck(deck), card=SPARE, node=node, is_verbatim=True)
        for node in deck.elements("spare")
    ]


def _of_deck(deck: Node) -> dict[str, Any]:
    return {"round": deck["round"].value, "pack": deck.plain_at("pack", "")}


def credits_of(deck: Node) -> list[Credit]:
    return [Credit(**credit) for credit in deck.plain_at("credits", ())]


def _values(question: Node, *, trim: bool) -> dict[str, Any]:
    """The attributes of a `Question` that a valid node gives. `trim` takes the spaces off both ends of each text."""
    values = {}
    for key, node in question.entries():
        if key not in _QUESTION_KEYS:
            continue
        value = node.value
        if isinstance(value, list):
            value = tuple([item.value.strip() if trim else item.value for item in value])
        elif trim and isinstance(value, str):
            value = value.strip()
        values[key] = value
    return values


def _round(deck: Node, problems: list[Problem]) -> Round | None:
    """The deck's round. If its cards all suit another, that one line is at fault, and not each of them."""
    if not deck.plain_at("round"):
        return None
    named = Round(deck["round"].value)
    cards = deck.elements("cards")
    sizes = {len(card.elements("questions")) for card in cards}
    for other in Round:
        if other is not named and sizes == {QUESTIONS[other]} and len(cards) >= _CARDS_THAT_OUTVOTE:
            problems.append(
                messages.CARDS_OF_OTHER_ROUND.at(
                    deck["round"].position,
                    round=ROUND_NAMES[named],
                    other=other.value,
                    found=QUESTIONS[other],
                    wanted=QUESTIONS[named],
                )
            )
            return other
    return named


def _card(
    node: Node, round_: Round, questions: list[Question], credit: str, pack: str, problems: list[Problem]
) -> QuizCard:
    name, theme = node.plain_at("id", "?").strip(), node.plain_at("theme", "").strip()
    found, wanted = len(node.elements("questions")), QUESTIONS[round_]
    values = {"card": name, "round": ROUND_NAMES[round_]}
    before = len(problems)
    if "questions" in node and isinstance(node["questions"].value, list) and found != wanted:
        problems.append(messages.QUESTION_COUNT.at(node.position, None, found=found, wanted=wanted, **values))
    if round_.has_themes and "theme" not in node and _has_only_known_keys(node):
        problems.append(messages.NO_THEME.at(node.position, None, **values))
    if round_ is Round.COMPET:
        for row in node.elements("questions")[:ROWS_WITH_CHOICES]:
            if row.plain_at("cash_only"):
                problems.append(messages.CASH_ONLY_ROW.at(row["cash_only"].key_position, rows=ROWS_WITH_CHOICES))
    whole = node.valid and len(problems) == before and len(questions) == wanted
    if not round_.has_themes and "theme" in node:
        problems.append(messages.QUALIFS_THEME.at(node["theme"].key_position))
    credit, category = node.plain_at("credit", credit), node.plain_at("category", "").strip()
    if not category and len({question.category for question in questions}) == 1:
        category = questions[0].category
    return QuizCard(name, round_, theme, tuple(questions), credit, whole, node, _ignored(node), pack, category)


def _has_only_known_keys(card: Node) -> bool:
    """Any other key may be the theme, misspelt."""
    return isinstance(card.value, dict) and card.value.keys() <= {"id", "questions", "credit", "category", "ignore"}


def _ignored(node: Node) -> tuple[str, ...]:
    return tuple(node.plain_at("ignore", ()))


def _deck_credit(deck: Node) -> str:
    """The credit of the cards that have none of their own, in a deck where no card has."""
    credits = deck.plain_at("credits")
    if not credits or any("credit" in card for card in deck.elements("cards")):
        return ""
    parts = [credit.get(key) for credit in credits for key in ("source", "author", "licence")]
    return " · ".join(dict.fromkeys(part for part in parts if part))


def _questions(
    nodes: Sequence[Node],
    card: str,
    problems: list[Problem],
    letters: OwnLetters | None,
    category: str = "",
    language: str = "",
) -> list[Question]:
    """Those that are valid. `category` is their card's, and `language` their deck's."""
    characters = packaged_font().characters
    most_problems = len(problems) + limits.SCHEMA_PROBLEMS
    questions = []
    for node in nodes:
        if len(problems) > most_problems:
            break
        is_short = 0 < node.end - node.start <= _USUAL_QUESTION
        if not is_short and (excesses := list(_excesses(node))):
            problems += excesses
            continue
        answer = node.get("answer")
        offered = (answer, *node.elements("wrong")[:_CHOICES_COMPARED])
        choices = [choice for choice in offered if choice and choice.valid]
        _check_choices(choices, answer, problems)
        if letters:
            for printed in (node.get("text"), *choices):
                if printed and printed.valid and not characters.issuperset(printed.value):
                    problems += _missing_glyphs(printed, card, letters)
        if node.valid:
            values = _values(node, trim=True)
            values.setdefault("category", category)
            question = Question(**values, language=language, node=node)
            if question.cash_only and question.wrong:
                problems.append(messages.UNUSED_CHOICES.at(node["wrong"].key_position))
            questions.append(question)
            if question.accept:
                _check_accepted(node, problems)
    return questions


def _missing_glyphs(text: Node, card: str, letters: OwnLetters) -> Iterator[Problem]:
    missing = [letter for letter in unprintable(text.value, packaged_font().characters) if letter not in letters()]
    for letter in missing[:_GLYPHS_NAMED_PER_TEXT]:
        yield layout_messages.MISSING_GLYPH.at(text.position, card=card, text=letter, code=f"U+{ord(letter):04X}")


def _excesses(question: Node) -> Iterator[Problem]:
    """What is far too much for any card, and so not worth fitting or comparing."""
    if (count := len(question.elements("accept"))) > MOST_ACCEPTED:
        yield file_messages.TOO_MANY.at(
            question["accept"].key_position, name="accept", found=count, bound=MOST_ACCEPTED
        )
    for name, value in question.entries():
        for text in value.texts():
            if len(text.value) > LONGEST_TEXT:
                yield file_messages.TOO_LONG.at(text.position, name=name, found=len(text.value), bound=LONGEST_TEXT)


def _check_choices(choices: Sequence[Node], answer: Node | None, problems: list[Problem]) -> None:
    seen: dict[str, Node] = {}
    for choice in choices:
        first = seen.setdefault(as_read(choice.value), choice)
        if first is not choice:
            kind = messages.ANSWER_AMONG_WRONG if first is answer else messages.REPEATED_CHOICE
            problems.append(kind.at(choice.position, text=choice.value))
    if "" in seen:
        problems.append(
            file_messages.EMPTY_TEXT.at(seen[""].position, name="answer" if seen[""] is answer else "wrong")
        )


def _check_accepted(question: Node, problems: list[Problem]) -> None:
    wrong = {as_read(choice.value) for choice in question.elements("wrong")}
    for accepted in question.elements("accept"):
        if as_read(accepted.value) in wrong:
            problems.append(messages.ACCEPTED_AMONG_WRONG.at(accepted.position, text=accepted.value))


def as_read(choice: str) -> str:
    """Two choices are the same if only case, spacing or the shape of an apostrophe tells them apart."""
    return inked(tidied(choice)).strip().casefold().replace("’", "'")
