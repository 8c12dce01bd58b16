"""Shares questions between the three rounds, for as many whole games as they make."""

from bisect import insort
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from pipeline.problems import Problem
from pipeline.questions import messages
from pipeline.questions.admission import theme_key
from pipeline.questions.dealing import NewCard, grouped, length_of
from pipeline.questions.deck import QUESTIONS, ROWS_WITH_CHOICES, Round
from pipeline.questions.editing import Draft
from pipeline.questions.question import SPARE, Question

PLAYERS = range(2, 8)
USUAL_PLAYERS = 5
MIXED_THEME = "Pêle-mêle"
_USUAL_DIFFICULTY = 3
_SWAPS = 6
"""How many of its questions a card that is too full may change for shorter ones."""

Hand = list[Question]


@dataclass(frozen=True)
class WholeGames:
    """How many whole games three decks hold, and what one more would take."""

    players: int
    games: int
    cards_lacking: Mapping[Round, int]
    questions_lacking: int
    with_choices: int
    """How many of the lacking questions must have wrong choices."""

    def as_json(self) -> dict[str, object]:
        cards = {round_.value: count for round_, count in self.cards_lacking.items()}
        lacking = {"questions": self.questions_lacking, "with_choices": self.with_choices, "cards": cards}
        return {"players": self.players, "games": self.games, "lacking": lacking}


def cards_for_a_game(players: int) -> dict[Round, int]:
    """Each candidate has a Qualifs card and each finalist a Défi card. Two players have a Compet' card each."""
    if players == 2:
        return dict.fromkeys(Round, 2)
    return {Round.QUALIFS: players - 1, Round.COMPET: 1, Round.DEFI: 2}


class GameDealer:
    """Deals into the drafts of three decks. A question that names its round stays in it."""

    def __init__(self, drafts: Mapping[Round, Draft], players: int, problems: list[Problem]) -> None:
        self._drafts, self._players, self._problems = drafts, players, problems
        self._a_game = cards_for_a_game(players)
        self._pool: dict[int, Question] = {}
        """The questions that are on no card yet, by their `id()`."""

    def deal(self, questions: Sequence[Question], *, choices_are_rare: bool) -> WholeGames:
        """If `choices_are_rare`, the questions that have some are kept for the next Compet' card."""
        free = [question for question in questions if not question.round]
        for round_, draft in self._drafts.items():
            if own := [question for question in questions if question.round == round_]:
                draft.deal(own, self._problems)
                if round_.has_themes and not free:
                    self._fill_pool(question for question in draft.waiting if question.card != SPARE)
                    self._deal_mixed(round_, len(self._pool))
        if not free:
            return self._count(pooled=False)
        # What is left over waits in the Compet' deck, where it keeps its theme.
        self._drafts[Round.COMPET].new += free
        self._fill_pool(question for draft in self._drafts.values() for question in draft.waiting)
        self._deal_games(choices_are_rare)
        return self._count(pooled=True)

    def _fill_pool(self, questions: Iterable[Question]) -> None:
        self._pool = {id(question): question for question in sorted(questions, key=_difficulty)}

    def _deal_games(self, choices_are_rare: bool) -> None:
        """Themes are mixed only to make a game whole. What is left then starts the next one."""
        games, with_choices = 0, len(_with_choices(self._pool.values()))
        while self._is_enough(self._missing(games + 1), with_choices):
            games += 1
        self._deal_themed(Round.COMPET, self._missing(games)[Round.COMPET])
        with self._choices_kept(self._missing(games)[Round.COMPET]):
            self._deal_themed(Round.DEFI, self._missing(games)[Round.DEFI])
        for round_ in (Round.COMPET, Round.DEFI):
            self._deal_mixed(round_, self._missing(games)[round_])
        self._deal_qualifs(self._missing(games)[Round.QUALIFS])

        self._deal_themed(Round.COMPET, self._missing(games + 1)[Round.COMPET])
        # With too few wrong choices for another Compet' card, the other rounds can still go on.
        furthest = games + 1
        while _size({**self._missing(furthest + 1), Round.COMPET: 1}) <= len(self._pool):
            furthest += 1
        with self._choices_kept(self._missing(games + 1)[Round.COMPET] if choices_are_rare else 0):
            self._deal_themed(Round.DEFI, self._missing(furthest)[Round.DEFI])
            self._deal_qualifs(self._missing(furthest)[Round.QUALIFS])

    def _missing(self, games: int) -> dict[Round, int]:
        return {round_: max(games * self._a_game[round_] - self._drafts[round_].card_count, 0) for round_ in Round}

    def _is_enough(self, missing: Mapping[Round, int], with_choices: int) -> bool:
        needs_choices = missing[Round.COMPET] * ROWS_WITH_CHOICES
        return _size(missing) <= len(self._pool) and needs_choices <= with_choices

    def _easiest_first(self) -> Hand:
        return sorted(self._pool.values(), key=_difficulty)

    def _themes(self) -> list[Hand]:
        """The pool by theme, the largest first, each from its easiest question to its hardest."""
        themes = grouped(self._easiest_first(), lambda question: theme_key(question.theme))
        themes.pop("", None)
        return sorted(themes.values(), key=len, reverse=True)

    @contextmanager
    def _choices_kept(self, compet_cards: int) -> Iterator[None]:
        """Sets aside the questions with choices that Compet' cards still to come need, from the smallest themes."""
        wanted = compet_cards * ROWS_WITH_CHOICES
        kept = _with_choices(question for theme in reversed(self._themes()) for question in theme)[:wanted]
        self._take(kept)
        yield
        self._put_back(kept)

    def _deal_themed(self, round_: Round, count: int) -> None:
        """Every theme that can fill a card gets one before any gets a second."""
        themes = self._themes()
        turns = [(turn, place) for place, theme in enumerate(themes) for turn in range(_capacity(theme, round_))]
        shares = grouped(sorted(turns)[:count], lambda turn: turn[1])
        is_scarce = len(_with_choices(self._pool.values())) < count * QUESTIONS[round_]
        hands = []
        for place, share in shares.items():
            theme = themes[place]
            hands += [(theme[0].theme, hand) for hand in _hands(theme, round_, len(share), spare_choices=is_scarce)]
        self._make_cards(round_, hands)

    def _deal_mixed(self, round_: Round, count: int) -> None:
        pile = self._easiest_first()
        hands = _hands(pile, round_, min(count, _capacity(pile, round_)), spare_choices=False)
        if made := self._make_cards(round_, [(MIXED_THEME, hand) for hand in hands]):
            here = made[0].questions[0].position
            self._problems.append(messages.THEMES_MIXED.at(here, count=len(made), card=made[0].id, theme=MIXED_THEME))

    def _deal_qualifs(self, count: int) -> None:
        pile = self._easiest_first()
        hands = _hands(pile, Round.QUALIFS, min(count, _capacity(pile, Round.QUALIFS)), spare_choices=False)
        self._make_cards(Round.QUALIFS, [("", hand) for hand in hands])

    def _make_cards(self, round_: Round, hands: Sequence[tuple[str, Hand]]) -> list[NewCard]:
        draft = self._drafts[round_]
        cards = [NewCard(draft.ids.after(len(hands)), theme, tuple(hand)) for theme, hand in hands]
        self._take(question for card in cards for question in card.questions)
        draft.fitter.try_ahead(cards)
        shortest_first = sorted(self._pool.values(), key=length_of)
        made = []
        for card in cards:
            if fitting := self._fitting(card, round_, shortest_first):
                made.append(replace(fitting, id=draft.ids.take()))
        draft.cards += made
        for other in self._drafts.values():
            other.dealt.update(key for card in made for key in card.key)
        return made

    def _fitting(self, card: NewCard, round_: Round, shortest_first: Hand) -> NewCard | None:
        """The card, with shorter questions if need be. Those that it gives up go back to the pool.

        `shortest_first` is the pool, and is kept so: searching all of it for each swap would be slow in a large bank.
        """
        for _ in range(_SWAPS + 1):
            misfit = self._drafts[round_].fitter.misfit(card)
            if misfit is None:
                return card
            if misfit.place is None or (rank := _shorter(card, misfit.place, round_, shortest_first)) is None:
                break
            hand = list(card.questions)
            shorter, longer = shortest_first.pop(rank), hand.pop(misfit.place)
            self._take([shorter])
            self._put_back([longer])
            insort(shortest_first, longer, key=length_of)
            (hand,) = _hands(sorted([*hand, shorter], key=_difficulty), round_, 1, spare_choices=False)
            card = replace(card, questions=tuple(hand))
        self._put_back(card.questions)
        for question in card.questions:
            insort(shortest_first, question, key=length_of)
        here = card.questions[(misfit and misfit.place) or 0].position
        self._problems.append(messages.CARD_GIVEN_UP.at(here, cause=misfit.cause if misfit else messages.TOO_LONG))
        return None

    def _take(self, questions: Iterable[Question]) -> None:
        for question in questions:
            del self._pool[id(question)]

    def _put_back(self, questions: Iterable[Question]) -> None:
        self._pool.update((id(question), question) for question in questions)

    def _count(self, *, pooled: bool) -> WholeGames:
        """If the rounds' spare questions are not `pooled`, each counts only towards its own round's cards."""
        cards = {round_: draft.card_count for round_, draft in self._drafts.items()}
        games = min(cards[round_] // self._a_game[round_] for round_ in Round)
        missing = self._missing(games + 1)
        waiting = {round_: draft.printable_spare() for round_, draft in self._drafts.items()}
        if pooled:
            for_compet = [question for questions in waiting.values() for question in questions]
            lacking = _size(missing) - len(for_compet)
        else:
            for_compet = waiting[Round.COMPET]
            lacking = sum(max(missing[round_] * QUESTIONS[round_] - len(waiting[round_]), 0) for round_ in Round)
        with_choices = max(missing[Round.COMPET] * ROWS_WITH_CHOICES - len(_with_choices(for_compet)), 0)
        return WholeGames(self._players, games, missing, max(lacking, with_choices, 1), with_choices)


def _shorter(card: NewCard, place: int, round_: Round, shortest_first: Hand) -> int | None:
    """The rank of the shortest question that could take a place on a card, if it is shorter than the one there."""
    theme = None if card.theme in ("", MIXED_THEME) else theme_key(card.theme)
    needs_choices = round_ is Round.COMPET and place < ROWS_WITH_CHOICES
    for rank, other in enumerate(shortest_first):
        if (theme is None or theme_key(other.theme) == theme) and not (needs_choices and other.cash_only):
            return rank if length_of(other) < length_of(card.questions[place]) else None
    return None


def _hands(pile: Hand, round_: Round, count: int, *, spare_choices: bool) -> list[Hand]:
    """So many cards from a pile in rising difficulty: its easiest for the Qualifs, its hardest for the Défi.

    They are dealt in turn, so each card rises through the whole range and none is much harder than another.
    """
    size = count * QUESTIONS[round_]
    if round_ is Round.COMPET:
        chosen = _for_compet(pile, count, spare_choices=spare_choices)
    else:
        chosen = pile[:size] if round_ is Round.QUALIFS else pile[len(pile) - size :]
    return [chosen[first::count] for first in range(count)]


def _for_compet(pile: Hand, count: int, *, spare_choices: bool) -> Hand:
    """Questions from all levels, with first those for the rows that print choices."""
    size, top = count * QUESTIONS[Round.COMPET], count * ROWS_WITH_CHOICES
    chosen = [pile[place * len(pile) // size] for place in range(size)]
    if spare_choices or len(_with_choices(chosen)) < top:
        first = _with_choices(pile)[:top]
        others = sorted(_without(pile, first), key=lambda question: not question.cash_only)
        return first + sorted(others[: size - top], key=_difficulty)
    first = _with_choices(chosen)[:top]
    return first + _without(chosen, first)


def _capacity(pile: Hand, round_: Round) -> int:
    count = len(pile) // QUESTIONS[round_]
    return min(count, len(_with_choices(pile)) // ROWS_WITH_CHOICES) if round_ is Round.COMPET else count


def _size(cards: Mapping[Round, int]) -> int:
    return sum(count * QUESTIONS[round_] for round_, count in cards.items())


def _difficulty(question: Question) -> int:
    return question.difficulty or _USUAL_DIFFICULTY


def _with_choices(questions: Iterable[Question]) -> Hand:
    return [question for question in questions if not question.cash_only]


def _without(questions: Hand, others: Hand) -> Hand:
    left_out = set(map(id, others))
    return [question for question in questions if id(question) not in left_out]
