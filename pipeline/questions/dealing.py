"""Deals questions into cards that will print, by theme and in the order given.

Two questions of an import may be equal, so they are told apart by their `id()` throughout.
"""

import re
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from typing import Protocol, TypeVar

from pipeline.files.node import Node
from pipeline.layout.messages import WORD_TOO_WIDE
from pipeline.problems import Localised, Problem
from pipeline.questions import messages
from pipeline.questions.admission import missing_glyph, theme_key
from pipeline.questions.deck import QUESTIONS, ROWS_WITH_CHOICES, QuizCard, Round
from pipeline.questions.question import FIELDS, SPARE, ListPlaces, Question

_HEADING, _ELSEWHERE = -1, -2
"""The places of a trial card's parts that are not questions."""
_Item = TypeVar("_Item")
_Key = TypeVar("_Key")
_WORTH_SHARING = 50
_ROW_WITH_FOUR_CHOICES = 3


class CardTrial(Protocol):
    """Tries cards that are in no file yet on the templates that will print them."""

    def fault(self, card: QuizCard) -> Problem | None:
        """Why a card would not print, if it would not."""

    def each(self, trials: Sequence[Callable[[], bool]]) -> list[bool]:
        """The outcomes of many trials, made on every core."""

    def letters(self) -> frozenset[str]:
        """The characters of the fonts that lie among the templates."""


@dataclass(frozen=True, slots=True)
class NewCard:
    """Questions that are to make a card."""

    id: str
    theme: str
    questions: tuple[Question, ...]

    @property
    def key(self) -> tuple[int, ...]:
        return tuple(map(id, self.questions))

    @property
    def credit(self) -> str:
        return " ; ".join(dict.fromkeys(question.credit for question in self.questions if question.credit))

    @property
    def category(self) -> str:
        """That of the card that its questions come from, if they agree."""
        categories = {question.card_category for question in self.questions}
        return categories.pop() if len(categories) == 1 else ""

    @property
    def heading(self) -> dict[str, object]:
        """Its keys and values in a deck, but for `questions`."""
        codes = dict.fromkeys(code for question in self.questions for code in question.card_ignore)
        ignore = FIELDS["ignore"].known_items(codes)
        said = {"theme": self.theme, "category": self.category, "credit": self.credit, "ignore": ignore}
        return without_blanks({"id": self.id, **said})

    def as_written(self) -> dict[str, object]:
        questions = self.questions if self.category else [question.apart() for question in self.questions]
        return {**self.heading, "questions": [question.as_written() for question in questions]}


def without_blanks(values: dict[str, object]) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}


@dataclass(frozen=True, slots=True)
class Misfit:
    """Why a card would not print, and the place of the question to blame; none if it is the theme or the credit."""

    cause: Localised
    place: int | None


@dataclass(frozen=True)
class CardFitter:
    """Tells whether a new card would print, and which question is to blame if not."""

    round: Round
    trial: CardTrial
    _known_to_fit: dict[tuple[int, ...], NewCard] = field(default_factory=dict)

    def try_ahead(self, cards: Sequence[NewCard]) -> None:
        """Tries likely cards all at once, which is quicker than one by one as they are dealt."""
        if len(cards) < _WORTH_SHARING:
            return
        outcomes = self.trial.each([partial(self._fits, card) for card in cards])
        for card, fits in zip(cards, outcomes, strict=True):
            if fits:
                self._known_to_fit[card.key] = card

    def _fits(self, card: NewCard) -> bool:
        return self.trial.fault(self._trial_card(card)) is None

    def misfit(self, card: NewCard) -> Misfit | None:
        known = self._known_to_fit.get(card.key)
        if known and known.theme == card.theme and len(card.id) <= len(known.id):
            return None
        problem = self.trial.fault(self._trial_card(card))
        if problem is None:
            return None
        place = _ELSEWHERE if problem.position.file else problem.position.line
        glyph = missing_glyph(problem)
        if place == _HEADING:
            return Misfit(glyph or messages.HEADING_TOO_LONG, None)
        # When a card overflows, the question where it does so is no more to blame than those above it.
        is_own_fault = glyph or problem.message.phrase is WORD_TOO_WIDE.message
        if place == _ELSEWHERE or not is_own_fault:
            lengths = [length_of(question) for question in card.questions]
            place = lengths.index(max(lengths))
        return Misfit(glyph or messages.TOO_LONG, place)

    def misfit_alone(self, question: Question, card_id: str) -> Misfit | None:
        """Why a question would not print even among the shortest of neighbours, in a row that shows its choices."""
        questions = [Question("?", "1", ("2", "3", "4"))] * QUESTIONS[self.round]
        questions[min(_ROW_WITH_FOUR_CHOICES, len(questions) - 1)] = question
        theme = question.theme if self.round.has_themes else ""
        return self.misfit(NewCard(card_id, theme, tuple(questions)))

    def _trial_card(self, card: NewCard) -> QuizCard:
        """A card whose problems each have, as their line, the place of the question at fault."""
        origin = ListPlaces()
        nodes = [Node.of(question.as_written(), origin, place) for place, question in enumerate(card.questions)]
        node = Node.of({"heading": Node.of(card.heading, origin, _HEADING), "questions": nodes}, origin, _ELSEWHERE)
        return QuizCard(card.id, self.round, card.theme, card.questions, card.credit, True, node)


def length_of(question: Question) -> int:
    return len(question.text) + len(question.answer) + sum(map(len, question.wrong))


class CardIds:
    """Card ids that follow the highest one in use, so that the id of a withdrawn card does not come back."""

    def __init__(self, round_: Round, in_use: Iterable[str]) -> None:
        self._letter = round_.value[0].upper()
        self._in_use = {name.casefold() for name in in_use}
        numbers = (re.fullmatch(rf"{self._letter}([0-9]{{1,6}})", name, re.I) for name in self._in_use)
        self._last = max((int(number[1]) for number in numbers if number), default=0)

    @property
    def next(self) -> str:
        while self.after(1).casefold() in self._in_use:
            self._last += 1
        return self.after(1)

    def after(self, count: int) -> str:
        """The id that comes when so many more are taken."""
        return f"{self._letter}{self._last + count:03}"

    def take(self) -> str:
        name = self.next
        self._in_use.add(name.casefold())
        return name


class Dealer:
    """Makes the cards of one import. A question that would not print is left out of them, and reported."""

    def __init__(self, fitter: CardFitter, ids: CardIds, problems: list[Problem]) -> None:
        self._fitter, self._ids, self._problems = fitter, ids, problems
        self._size = QUESTIONS[fitter.round]
        self._cards: list[NewCard] = []
        self._held_back: set[int] = set()

    def deal(self, questions: Sequence[Question], spare: Sequence[Question], taken: Iterable[str]) -> list[NewCard]:
        """The new cards. `spare` is drawn on first, for the themes that get new questions. `taken` holds ids."""
        set_aside = [question for question in questions if question.card == SPARE]
        to_deal = [question for question in questions if question.card != SPARE]
        loose = self._keep_whole_cards(to_deal, set(taken))
        waiting = grouped([*spare, *set_aside], self._theme_key)
        piles = [[*waiting.get(theme, ()), *group] for theme, group in grouped(loose, self._theme_key).items()]
        piles = [_in_card_order(pile, self._fitter.round) for pile in piles]
        self._fitter.try_ahead(self._likely_cards(piles))
        for pile in piles:
            self._deal_theme(pile)
        settled = {id(question) for card in self._cards for question in card.questions} | self._held_back
        self._check_leftovers([question for question in loose if id(question) not in settled])
        return self._cards

    def _theme(self, questions: Sequence[Question]) -> str:
        return questions[0].theme if self._fitter.round.has_themes else ""

    def _theme_key(self, question: Question) -> str:
        return theme_key(question.theme) if self._fitter.round.has_themes else ""

    def _likely_cards(self, piles: Sequence[Sequence[Question]]) -> list[NewCard]:
        """The cards that are dealt if every one of them fits."""
        longest_id = self._ids.after(sum(map(len, piles)) // self._size + 1)
        cards = []
        for pile in piles:
            for end in range(self._size, len(pile) + 1, self._size):
                cards.append(NewCard(longest_id, self._theme(pile), tuple(pile[end - self._size : end])))
        return cards

    def _keep_whole_cards(self, questions: Sequence[Question], taken: set[str]) -> list[Question]:
        """Keeps the cards that the file itself names, and gives back the other questions."""
        named = [question for question in questions if question.card]
        groups = grouped(named, lambda question: f"{question.position.file}\n{question.card}").values()
        cards = [NewCard(group[0].card, self._theme(group), tuple(group)) for group in groups]
        self._fitter.try_ahead([card for card in cards if len(card.questions) == self._size])
        kept: set[int] = set()
        for card in cards:
            here, count = card.questions[0].position, len(card.questions)
            has_one_theme = len(grouped(card.questions, self._theme_key)) == 1
            is_whole = count == self._size and _has_choices_where_printed(card.questions, self._fitter.round)
            if not is_whole or not has_one_theme or self._fitter.misfit(card):
                self._problems.append(messages.CARD_DEALT_AGAIN.at(here, card=card.id, wanted=self._size, found=count))
                continue
            if card.id.casefold() in taken:
                new_id = self._ids.take()
                self._problems.append(messages.ID_TAKEN.at(here, card=card.id, new=new_id))
                card = replace(card, id=new_id)
            taken.add(card.id.casefold())
            kept.update(card.key)
            self._cards.append(card)
        return [question for question in questions if id(question) not in kept]

    def _deal_theme(self, questions: Sequence[Question]) -> None:
        theme, round_ = self._theme(questions), self._fitter.round
        pile = deque(questions)
        while len(pile) >= self._size:
            if not _has_choices_where_printed(list(islice(pile, self._size)), round_):
                pile = deque(_in_card_order(list(pile), round_))
                if not _has_choices_where_printed(list(islice(pile, self._size)), round_):
                    self._problems.append(
                        messages.TOO_FEW_WITH_CHOICES.at(pile[0].position, count=len(pile), rows=ROWS_WITH_CHOICES)
                    )
                    return
            drawn = [pile.popleft() for _ in range(self._size)]
            card = NewCard(self._ids.next, theme, tuple(drawn))
            misfit = self._fitter.misfit(card)
            if misfit is None:
                self._cards.append(replace(card, id=self._ids.take()))
            elif misfit.place is None:
                self._deal_by_credit([*drawn, *pile], misfit.cause)
                return
            else:
                self._hold_back([drawn.pop(misfit.place)], misfit.cause)
                # The last question takes its place, so that the cards that follow stay those that were tried ahead.
                if pile:
                    drawn.append(pile.pop())
                pile.extendleft(reversed(drawn))

    def _deal_by_credit(self, questions: Sequence[Question], cause: Localised) -> None:
        """Credits that are too long together may each fit on cards of their own."""
        groups = grouped(questions, lambda question: question.credit)
        if len(groups) == 1:
            self._hold_back(questions, cause)
            return
        for group in groups.values():
            self._deal_theme(group)

    def _check_leftovers(self, questions: Sequence[Question]) -> None:
        """An author hears now, and not at the next import, of a question that is too long for any card."""
        for question in sorted(questions, key=length_of, reverse=True):
            misfit = self._fitter.misfit_alone(question, self._ids.next)
            if misfit is None:
                return
            self._hold_back([question], misfit.cause)

    def _hold_back(self, questions: Sequence[Question], cause: Localised) -> None:
        self._held_back.update(map(id, questions))
        self._problems.append(messages.KEPT_IN_SPARE.at(questions[0].position, count=len(questions), cause=cause))


def _has_choices_where_printed(questions: Sequence[Question], round_: Round) -> bool:
    return round_ is not Round.COMPET or not any(question.cash_only for question in questions[:ROWS_WITH_CHOICES])


def _in_card_order(questions: Sequence[Question], round_: Round) -> list[Question]:
    """As given, unless that would put a `cash_only` question in a row that prints choices."""
    size = QUESTIONS[round_]
    starts = range(0, len(questions) - size + 1, size)
    if all(_has_choices_where_printed(questions[start : start + size], round_) for start in starts):
        return list(questions)
    with_choices = [question for question in questions if not question.cash_only]
    count = min(len(starts), len(with_choices) // ROWS_WITH_CHOICES)
    for_top = set(map(id, with_choices[: count * ROWS_WITH_CHOICES]))
    top, others = iter(with_choices), (question for question in questions if id(question) not in for_top)
    ordered: list[Question] = []
    for _ in range(count):
        ordered += [*islice(top, ROWS_WITH_CHOICES), *islice(others, size - ROWS_WITH_CHOICES)]
    return [*ordered, *others]


def grouped(items: Iterable[_Item], key: Callable[[_Item], _Key]) -> dict[_Key, list[_Item]]:
    groups: dict[_Key, list[_Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups
