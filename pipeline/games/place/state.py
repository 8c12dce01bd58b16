"""One moment of an evening: each player's hands, the game under way, and the games before it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from itertools import groupby
from typing import Any

from pipeline.games.place import rules, scoring
from pipeline.games.place.content import Bank
from pipeline.games.place.marking import Answer
from pipeline.games.place.rules import Mode, Round
from pipeline.games.place.sheet import SPEC
from pipeline.questions.deck import QuizCard
from pipeline.questions.question import Question
from pipeline.referee.judge import Verdict
from pipeline.referee.rules import Outcome


@dataclass(frozen=True, slots=True)
class Hand:
    """A player's card for one round, and the answers given to it. With no card, the referee does not know it."""

    round: Round
    player: str
    card: QuizCard | None
    answers: tuple[Answer, ...] = ()

    @property
    def full(self) -> bool:
        super_cash = 1 if self.round is Round.COMPET else 0
        return len(self.answers) == rules.ANSWERS[self.round] + super_cash

    def question(self, number: int) -> Question | None:
        return self.card.questions[number - 1] if self.card else None

    def answer_to(self, number: int) -> Answer | None:
        return next((answer for answer in self.answers if answer.number == number), None)

    def blank(self, number: int, mode: Mode) -> Answer:
        """The answer to a question of the card, before anything is given."""
        return Answer(self.round, number, mode, self.question(number))

    def with_answer(self, answer: Answer) -> "Hand":
        """With a new answer, or with this one in place of the earlier answer to its question."""
        answers = {each.number: each for each in (*self.answers, answer)}
        return replace(self, answers=tuple(answers.values()))

    def written(self) -> dict[str, object]:
        """Its entry on a sheet, where `{}` holds the place of an answer still to come."""
        entry: dict[str, object] = {"card": self.card.id} if self.card else {}
        answers = [_written(answer) for answer in self.answers]
        wanted = rules.ANSWERS[self.round]
        entry["answers"] = answers[:wanted] + [{}] * (wanted - len(answers))
        if len(answers) > wanted:
            entry["super_cash"] = answers[wanted]
        return entry


def _written(answer: Answer) -> dict[str, object]:
    written: dict[str, object] = {}
    if answer.mode is Mode.SUPER_CASH:
        written["question"] = answer.number
    elif answer.round is not Round.COMPET:
        written["mode"] = str(answer.mode)
    if answer.letter:
        written["choice"] = answer.letter
    elif answer.text or not answer.ruled:
        written["answer"] = answer.text
    if answer.ruled:
        written["right"] = answer.verdict is Verdict.RIGHT
    return written


class Phase(Enum):
    """What a game waits for."""

    CARD = auto()
    THEME = auto()
    MODE = auto()
    SUPER_CASH = auto()
    ANSWER = auto()
    RULING = auto()
    CHALLENGER = auto()
    BLUFF = auto()
    REPLY = auto()
    GUESS = auto()
    BETWEEN_GAMES = auto()


@dataclass(frozen=True, slots=True)
class Step:
    """What is due, for whom, and on which question of their card."""

    phase: Phase
    round: Round = Round.DEFI
    player: str = ""
    number: int = 0


@dataclass(frozen=True)
class Match:
    """One game, from the Qualifs to the bluff. With no Champion, the two-player rules apply."""

    champion: str | None
    candidates: tuple[str, ...]
    in_class: bool = False
    hands: tuple[Hand, ...] = ()
    announced: Answer | None = None
    """The mode just chosen, or the Super Cash just handed out."""
    pick: str | None = None
    themes: tuple[QuizCard, ...] = ()
    bluff_offered: bool = False
    guess: int | None = None
    """It may be given with the offer, and then stays secret unless the Challenger accepts."""
    accepted: bool | None = None
    """The Challenger's reply to the bluff; False too once the Champion has offered none."""

    @classmethod
    def between(cls, players: Sequence[str], last_winner: str | None = None, *, in_class: bool) -> "Match":
        champion = rules.champion_among(players, last_winner)
        return cls(champion, tuple(player for player in players if player != champion), in_class)

    @property
    def players(self) -> tuple[str, ...]:
        return (self.champion, *self.candidates) if self.champion else self.candidates

    @property
    def two_players(self) -> bool:
        return self.champion is None

    def shares_card(self, round_: Round) -> bool:
        return rules.shares_card(round_, two_players=self.two_players)

    @cached_property
    def step(self) -> Step:
        for hand, answer in self.in_sight:
            if answer.verdict is Verdict.DOUBT:
                return Step(Phase.RULING, hand.round, hand.player, answer.number or 0)
        return next(self._steps(), Step(Phase.BETWEEN_GAMES))

    def hands_in(self, round_: Round) -> dict[str, Hand]:
        return {hand.player: hand for hand in self.hands if hand.round is round_}

    def with_hand(self, hand: Hand) -> "Match":
        hands = {(each.round, each.player): each for each in (*self.hands, hand)}
        return replace(self, hands=tuple(hands.values()))

    @property
    def hand(self) -> Hand:
        """The hand whose answer is due."""
        return self.hands_in(self.step.round)[self.step.player]

    @property
    def asked(self) -> Answer:
        """The answer that is due, still blank, or the one in doubt."""
        number = self.step.number
        if self.step.phase is Phase.RULING and (in_doubt := self.hand.answer_to(number)):
            return in_doubt
        return self.announced or self.hand.blank(number, rules.COMPET_ROWS[number - 1])

    @property
    def modes(self) -> Sequence[Mode]:
        """Those in which the question that is due may be played, where the player has the choice."""
        question = self.hand.question(self.step.number)
        return (Mode.CASH,) if question and question.cash_only else (Mode.DUO, Mode.CARRE, Mode.CASH)

    @property
    def free_super_cash(self) -> list[int]:
        given = {answer.number or 0 for hand in self.hands_in(Round.COMPET).values() for answer in hand.answers}
        return rules.free_super_cash(given, two_players=self.two_players, in_class=self.in_class)

    @property
    def spoken_guess(self) -> int | None:
        """The guess, once the table may hear it."""
        return self.guess if self.accepted else None

    @property
    def bluff_settled(self) -> bool:
        return self.two_players or self.accepted is False or self.spoken_guess is not None

    def reader(self, round_: Round, player: str) -> str:
        """Who puts a round's questions to a player. Neither finalist may see the answers of the Défi."""
        if round_ is Round.DEFI and self.champion:
            return next(other for other in self.candidates if other != self.challenger)
        return self.facing(player)

    @cached_property
    def in_sight(self) -> list[tuple[Hand, Answer]]:
        """The answers whose verdict may be told: a shared question waits for everyone, the Défi for the bluff."""
        rows = rows_told = len(rules.COMPET_ROWS)
        if self.shares_card(Round.COMPET):
            rows_told = min([rows, *(len(hand.answers) for hand in self.hands_in(Round.COMPET).values())])
        defi_told = self._is_full(Round.DEFI) and self.bluff_settled
        told = []
        for hand in self.hands:
            if hand.round is Round.COMPET:
                super_cash = hand.answers[rows:]
                answers = hand.answers[:rows_told] + super_cash
            else:
                answers = hand.answers if hand.round is Round.QUALIFS or defi_told else ()
            told += [(hand, answer) for answer in answers]
        return told

    @property
    def reversible(self) -> list[tuple[Hand, Answer]]:
        """The verdicts that may still be reversed: those of the last round played, until the next one hangs on them."""
        played = [hand.round for hand in self.hands if hand.answers or (hand.round is Round.DEFI and hand.card)]
        return [
            (hand, answer)
            for hand, answer in self.in_sight
            if hand.round is played[-1] and answer.verdict is not Verdict.DOUBT
        ]

    def points(self, round_: Round) -> dict[str, int]:
        """The points in sight."""
        points = dict.fromkeys(self.hands_in(round_), 0)
        for hand, answer in self.in_sight:
            if hand.round is round_:
                points[hand.player] += answer.points
        return points

    @cached_property
    def starts(self) -> dict[str, int]:
        """Empty until the Qualifs are over."""
        return rules.start_squares(self.points(Round.QUALIFS)) if self.is_over(Round.QUALIFS) else {}

    @property
    def positions(self) -> dict[str, int]:
        points = self.points(Round.COMPET)
        return {player: start + points.get(player, 0) for player, start in self.starts.items()}

    @cached_property
    def contenders(self) -> list[str]:
        """Empty until the Compet' is over."""
        return rules.contenders(self.positions, two_players=self.two_players) if self.is_over(Round.COMPET) else []

    @property
    def challenger(self) -> str | None:
        return self.contenders[0] if len(self.contenders) == 1 else self.pick

    def facing(self, player: str | None) -> str:
        """The Champion or, between two players, the other one."""
        return self.champion or next(other for other in self.candidates if other != player)

    def is_over(self, round_: Round) -> bool:
        verdicts = {answer.verdict for hand in self.hands_in(round_).values() for answer in hand.answers}
        return self._is_full(round_) and Verdict.DOUBT not in verdicts

    @cached_property
    def outcome(self) -> Outcome | None:
        challenger = self.challenger
        if self.step.phase is not Phase.BETWEEN_GAMES or challenger is None:
            return None
        guess = self.spoken_guess
        winner, ending, words = scoring.duel(self.points(Round.DEFI), challenger, guess, seated=bool(self.champion))
        turns = max(sum(len(hand.answers) for hand in self.hands if hand.player == name) for name in self.players)
        beaten = tuple(player for player in self.candidates if player not in self.hands_in(Round.DEFI))
        return Outcome((winner,), ending.value, words, turns, beaten)

    def sheet(self) -> dict[str, object]:
        sheet = SPEC.document({})
        if self.in_class:
            sheet["options"] = {rules.CLASS: True}
        if self.champion:
            sheet["champion"] = self.champion
        for round_ in Round:
            if round_ is Round.DEFI and self.pick:
                sheet["challenger"] = self.pick
            if hands := self.hands_in(round_):
                sheet[round_.value] = {player: hand.written() for player, hand in hands.items()}
        if self.guess is not None:
            sheet["bluff"] = {"guess": self.guess}
            if self.accepted is not None:
                sheet["bluff"]["accepted"] = self.accepted
        elif self.bluff_offered and self.accepted is False:
            sheet["bluff"] = {"accepted": False}
        return sheet

    def _is_full(self, round_: Round) -> bool:
        full = [hand for hand in self.hands_in(round_).values() if hand.full]
        return len(full) == (rules.DUELLISTS if round_ is Round.DEFI else len(self.candidates))

    def _steps(self) -> Iterator[Step]:
        """What is left to do. Only the first can be relied on, since each depends on those before it."""
        for player in self.candidates:
            yield from self._card(Round.QUALIFS, player)
            yield from self._answers(Round.QUALIFS, player)
        yield from self._compet()
        challenger = self.challenger
        if challenger is None:
            yield Step(Phase.CHALLENGER, Round.COMPET)
        elif self.champion:
            for player in (challenger, self.champion):
                yield from self._card(Round.DEFI, player)
            for player in (challenger, self.champion):
                yield from self._answers(Round.DEFI, player)
            if self.accepted is None:
                yield Step(Phase.REPLY if self.bluff_offered else Phase.BLUFF)
            elif not self.bluff_settled:
                yield Step(Phase.GUESS)
        else:
            for player in (self.facing(challenger), challenger):
                yield from self._card(Round.DEFI, player)
                yield from self._answers(Round.DEFI, player)

    def _compet(self) -> Iterator[Step]:
        """Candidates share each question; two players have a card each, and the one who trails begins."""
        if self.shares_card(Round.COMPET):
            groups = [self.candidates]
        else:
            groups = [(player,) for player in sorted(self.candidates, key=lambda player: self.starts[player])]
        for group in groups:
            yield from self._card(Round.COMPET, group[0])
            hands = self.hands_in(Round.COMPET)
            hand = min((hands[player] for player in group), key=lambda each: len(each.answers))
            if len(hand.answers) < len(rules.COMPET_ROWS):
                yield Step(Phase.ANSWER, Round.COMPET, hand.player, len(hand.answers) + 1)
            elif self.announced and not hand.full:
                yield Step(Phase.ANSWER, Round.COMPET, hand.player, self.announced.number or 0)
            elif not hand.full:
                yield Step(Phase.SUPER_CASH, Round.COMPET, hand.player)

    def _card(self, round_: Round, player: str) -> Iterator[Step]:
        if player not in self.hands_in(round_):
            yield Step(Phase.THEME if round_ is Round.DEFI and self.themes else Phase.CARD, round_, player)

    def _answers(self, round_: Round, player: str) -> Iterator[Step]:
        hand = self.hands_in(round_)[player]
        if not hand.full:
            yield Step(Phase.ANSWER if self.announced else Phase.MODE, round_, player, len(hand.answers) + 1)


@dataclass(frozen=True)
class PlaceState:
    """The game under way, and those before it."""

    bank: Bank = field(repr=False)
    players: tuple[str, ...]
    match: Match
    stakes: Mapping[str, str] = field(default_factory=dict)
    past: tuple[Match, ...] = ()
    seen: frozenset[str] = frozenset()
    shop: bool = False
    """No card is known to the referee, so none is asked for."""
    showing: bool = False
    """The answer to the present question is on the screen."""
    closed: bool = False

    def with_match(self, **changes: Any) -> "PlaceState":
        return replace(self, match=replace(self.match, **changes))

    @property
    def finished(self) -> tuple[Match, ...]:
        return (*self.past, self.match) if self.match.outcome else self.past

    @property
    def reigns(self) -> list[tuple[str, int]]:
        """Each Champion in turn, with the games won in a row."""
        line: list[tuple[str, int]] = []
        for match in (*self.past, self.match):
            if match.champion:
                line.append((match.champion, 0))
            if match.outcome:
                line.append((match.outcome.winners[0], 1))
        return [(name, sum(wins for _, wins in reign)) for name, reign in groupby(line, lambda each: each[0])]

    def cards(self, round_: Round) -> list[QuizCard]:
        """The cards of a round that may be drawn, and are not in play in this game."""
        in_play = {hand.card.id for hand in self.match.hands if hand.card}
        return [card for card in self.bank.drawable if card.round is round_ and card.id not in in_play]

    def unseen(self, round_: Round) -> list[QuizCard]:
        return [card for card in self.cards(round_) if card.id not in self.seen]
