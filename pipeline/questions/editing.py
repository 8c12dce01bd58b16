"""Adds questions to the text of a deck, and leaves the rest of that text as it is."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from itertools import dropwhile
from typing import Any

from pipeline.files.atomic import Destination
from pipeline.files.messages import TOO_MANY_VALUES
from pipeline.files.node import Node
from pipeline.files.text import SourceText, edited
from pipeline.files.yaml_edit import ListEditor, ListItem
from pipeline.files.yaml_read import parse_yaml, with_plain_spaces
from pipeline.files.yaml_write import quoted, scalar
from pipeline.problems import InputError, Position, Problem, has_errors
from pipeline.questions import admission, messages
from pipeline.questions.dealing import CardFitter, CardIds, CardTrial, Dealer, NewCard, length_of, without_blanks
from pipeline.questions.deck import QUESTIONS, ROWS_WITH_CHOICES, Round, deck_schema
from pipeline.questions.deck_reading import (
    credits_of,
    questions_as_typed,
    questions_in_spare,
    questions_on_cards,
    read_deck,
)
from pipeline.questions.question import Credit, Question

_HARD_SPACES = {0xA0: "\\u00a0", 0x202F: "\\u202f"}


@dataclass(frozen=True)
class OpenDeck:
    """A deck with no errors that questions go into, and what surrounds it."""

    source: SourceText
    node: Node
    ids_read_with: frozenset[str]
    """The ids, in lower case, of the decks that are read together with it."""
    ids_nearby: frozenset[str]
    """Those of any deck that it may one day be read with."""
    trial: CardTrial
    destination: Destination

    @property
    def round(self) -> Round:
        return Round(self.node["round"].value)

    @property
    def is_new(self) -> bool:
        return self.destination.digest is None

    def headed(self, **keys: str) -> "OpenDeck":
        """A new deck, with its `pack` or its `language` said."""
        written = {**self.node.plain(), **keys}
        text = blank_deck(written["game"], self.round, written.get("pack", ""), written.get("language", ""))
        source = replace(self.source, text=text)
        return replace(self, source=source, node=_read_back(source, written))


@dataclass(frozen=True)
class Addition:
    """A deck's text once questions are added."""

    text: str
    node: Node
    cards: tuple[str, ...]
    """The ids of the new cards."""

    @property
    def spare(self) -> int:
        return len(self.node.elements("spare"))


def blank_deck(game: str, round_: Round, pack: str = "", language: str = "") -> str:
    pack_line = f"pack: {scalar(pack)}\n" if pack else ""
    language_line = f"language: {scalar(language)}\n" if language else ""
    return f"format: 1\ngame: {game}\nround: {round_}\n{pack_line}{language_line}cards: []\n"


class Draft:
    """A deck while questions are added to it. They are told apart by their `id()`, since two may be equal."""

    def __init__(self, deck: OpenDeck, other_ids: Iterable[str] = ()) -> None:
        """New ids keep clear of `other_ids`."""
        self.deck = deck
        self.spare = questions_in_spare(deck.node)
        self.present = [*questions_on_cards(deck.node), *self.spare]
        self.new: list[Question] = []
        self.cards: list[NewCard] = []
        self.dealt: set[int] = set()
        """The questions that are now on a card, of this deck or another."""
        own_ids = {card["id"].value.strip().casefold() for card in deck.node.elements("cards")}
        self._taken = deck.ids_read_with | own_ids
        self.ids = CardIds(deck.round, [*self._taken, *deck.ids_nearby, *other_ids])
        self.fitter = CardFitter(deck.round, deck.trial)

    @property
    def card_count(self) -> int:
        return len(self.deck.node.elements("cards")) + len(self.cards)

    @property
    def waiting(self) -> list[Question]:
        return [question for question in (*self.spare, *self.new) if id(question) not in self.dealt]

    def printable_spare(self) -> list[Question]:
        """Those that wait, but for any that are too long for a card."""
        longest_first = sorted(self.waiting, key=length_of, reverse=True)
        return list(dropwhile(lambda question: self.fitter.misfit_alone(question, self.ids.next), longest_first))

    def deal(self, questions: Sequence[Question], problems: list[Problem]) -> None:
        """Into cards, by theme and in the order given."""
        cards = Dealer(self.fitter, self.ids, problems).deal(questions, self.spare, self._taken)
        self.new += questions
        self.cards += cards
        self.dealt.update(key for card in cards for key in card.key)

    def finished(self, credits: Sequence[Credit], problems: list[Problem]) -> Addition:
        known = set(credits_of(self.deck.node))
        has_news = bool(self.cards) or any(id(question) not in self.dealt for question in self.new)
        new_credits = [credit for credit in dict.fromkeys(credits) if credit not in known and has_news]
        text, node = _rewritten(self._in_its_pack(), self, new_credits)
        problems.extend(_credit_changes(self.deck.node, node))
        return Addition(text, node, tuple(card.id for card in self.cards))

    def _in_its_pack(self) -> OpenDeck:
        """A new deck is in the pack that all its questions come from."""
        deck = self.deck
        packs = {question.pack for question in (*self.new, *(one for card in self.cards for one in card.questions))}
        if not deck.is_new or len(packs) != 1 or "" in packs:
            return deck
        return deck.headed(pack=packs.pop())


# One question that its author types


def refusal(question: Question, deck: OpenDeck) -> Problem | None:
    """The error that would keep a question from ever being printed."""
    here = question.position
    if broken := admission.broken_rules([question], deck.trial.letters).get(0):
        cause = admission.missing_glyph(broken)
        return messages.UNPRINTABLE.at(here, cause=cause) if cause else replace(broken, position=here)
    if other := admission.repeats([question], questions_as_typed(deck.node)).get(0):
        return messages.ALREADY_THERE.at(here, other=str(other.position))
    card_id = CardIds(deck.round, deck.ids_nearby).next
    if misfit := CardFitter(deck.round, deck.trial).misfit_alone(question, card_id):
        return messages.UNPRINTABLE.at(here, cause=misfit.cause)
    return None


def questions_lacking(theme: str, round_: Round, deck: Node) -> int:
    """How many more questions a theme needs before those in `spare` make a card."""
    waiting = questions_in_spare(deck)
    if round_.has_themes:
        waiting = [one for one in waiting if admission.theme_key(one.theme) == admission.theme_key(theme)]
    with_choices = sum(not question.cash_only for question in waiting)
    choices_lacking = ROWS_WITH_CHOICES - with_choices if round_ is Round.COMPET else 0
    return max(QUESTIONS[round_] - len(waiting), choices_lacking, 1)


def problems_about(question: Question, deck: Node, problems: Sequence[Problem]) -> list[Problem]:
    """Those of a deck's problems that stand on a question, or that name it."""
    positions: set[Position] = set()
    for written in questions_as_typed(deck):
        if (written.text, written.answer, written.picture) == (question.text, question.answer, question.picture):
            positions.update(text.position for text in written.node.texts())
    names = {str(position) for position in positions}
    return [
        problem
        for problem in problems
        if problem.position in positions or str(problem.message.values.get("other")) in names
    ]


# The deck's text


@dataclass(frozen=True)
class _DeckWriter:
    """Writes cards, questions and credits in the manner of one file."""

    encoding: str
    indent: int
    """How far a list's dashes stand to the right of its key."""

    def item(self, data: Mapping[str, object]) -> ListItem:
        return ListItem(self._lines(data), partial(self._inline, data))

    def card(self, card: Mapping[str, Any], comments: Sequence[Sequence[str]]) -> ListItem:
        """`comments` holds, for each of its questions, those that it had in `spare`."""
        lines = [*self._lines({key: value for key, value in card.items() if key != "questions"}), "  questions:"]
        margin = " " * (2 + self.indent)
        for question, above in zip(card["questions"], comments, strict=True):
            lines += [margin + line for line in (*above, *self._lines(question))]
        return ListItem(lines, partial(self._inline, card))

    def _lines(self, data: Mapping[str, object]) -> list[str]:
        first, *others = [f"{key}: {self._inline(value, in_flow=False)}" for key, value in data.items()]
        return [f"- {first}", *(f"  {line}" for line in others)]

    def _inline(self, value: object, *, in_flow: bool = True) -> str:
        """Any data on one line."""
        if isinstance(value, str):
            return self._text(value, in_flow=in_flow)
        if isinstance(value, list):
            return "[" + ", ".join(map(self._inline, value)) + "]"
        if isinstance(value, Mapping):
            return "{" + ", ".join(f"{key}: {self._inline(item)}" for key, item in value.items()) + "}"
        return scalar(value)

    def _text(self, value: str, *, in_flow: bool) -> str:
        """A character that the file's encoding lacks is written as an escape."""
        if ("\xa0" in value or "\u202f" in value) and with_plain_spaces(quoted(value)) != quoted(value):
            # A deck's reader would take these no-break spaces for YAML's own plain ones.
            written = quoted(value).translate(_HARD_SPACES)
        elif not value.isascii() and value.encode(self.encoding, "replace").decode(self.encoding) != value:
            written = quoted(value)
        else:
            return scalar(value, in_flow=in_flow)
        return written.encode(self.encoding, "backslashreplace").decode(self.encoding)


def _rewritten(deck: OpenDeck, draft: Draft, credits: Sequence[Credit]) -> tuple[str, Node]:
    """The deck's text with its new lines, and that text read back, to be sure that it says what was meant."""
    spare, dealt = draft.spare, draft.dealt
    new_cards = [card.as_written() for card in draft.cards]
    drawn_from_spare = {place for place, question in enumerate(spare) if id(question) in dealt}
    new_spare = [_as_spare(question) for question in draft.new if id(question) not in dealt]
    new_credits = [without_blanks(asdict(credit)) for credit in credits]

    editor = ListEditor(deck.source, deck.node)
    writer = _DeckWriter(deck.source.encoding, editor.indent)
    comments = dict(zip(map(id, spare), editor.comments("spare"), strict=False))
    comments_by_card = [[comments.get(key, ()) for key in card.key] for card in draft.cards]
    edits = editor.edits(
        {
            "cards": (list(map(writer.card, new_cards, comments_by_card)), ()),
            "spare": ([writer.item(question) for question in new_spare], drawn_from_spare),
            "credits": ([writer.item(credit) for credit in new_credits], ()),
        }
    )
    text = edited(deck.source.text, edits)

    meant = deck.node.plain()
    if drawn_from_spare:
        meant["spare"] = [question for place, question in enumerate(meant["spare"]) if place not in drawn_from_spare]
    added = {"cards": new_cards, "spare": new_spare, "credits": new_credits}
    for key, items in added.items():
        if items:
            meant[key] = [*meant.get(key, ()), *items]
    return text, _read_back(replace(deck.source, text=text), meant)


def _as_spare(question: Question) -> dict[str, object]:
    return {**without_blanks({"theme": question.theme, "credit": question.credit}), **question.apart().as_written()}


def _read_back(source: SourceText, meant: object) -> Node:
    problems: list[Problem] = []
    try:
        deck = parse_yaml(source, problems)
    except InputError as failure:
        if failure.problems[0].code == TOO_MANY_VALUES.code:
            raise
    else:
        if deck_schema().conform(deck, problems) and not has_errors(problems) and deck.plain() == meant:
            return deck
    raise InputError(messages.CANNOT_EDIT.at(source.position(0)))


def _credit_changes(before: Node, after: Node) -> list[Problem]:
    """Cards with no credit of their own print one that depends on the rest of the deck."""
    if not before.elements("cards") or "credits" not in after:
        return []
    old_deck, new_deck = read_deck(before, []), read_deck(after, [])
    if old_deck is None or new_deck is None:
        return []
    for old, new in zip(old_deck.cards, new_deck.cards, strict=False):
        if old.credit != new.credit:
            return [messages.CREDIT_MOVES.at(new.node.position, before=old.credit, after=new.credit)]
    return []
