"""Live play: the setup, and the moves, each checked against the rules."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from pipeline.files import spelling
from pipeline.games.place import bot, messages, rules, view
from pipeline.games.place.content import Bank
from pipeline.games.place.marking import Answer
from pipeline.games.place.rules import CLASS, FORFEIT, PRIVILEGE, ROUND_NAMES, Mode, Round
from pipeline.games.place.state import Hand, Match, Phase, PlaceState
from pipeline.problems import Localised, did_you_mean
from pipeline.questions.deck import QuizCard
from pipeline.referee import players
from pipeline.referee.judge import Verdict
from pipeline.referee.moves import IllegalMove, Move, Prompt, RefusedMove, UnreadableMove
from pipeline.referee.result import Block
from pipeline.referee.rules import MoveRule, Outcome, Rules, Setup, SetupOption, as_text, is_on

# Cards


def _card(state: PlaceState, name: str) -> PlaceState:
    return _dealt(state, _known_card(state, name))


def _other_card(state: PlaceState) -> PlaceState:
    return _dealt(state, None)


def _shop_box(state: PlaceState) -> PlaceState:
    return replace(state, shop=True)


def _themes(state: PlaceState, names: Sequence[str]) -> PlaceState:
    match = state.match
    if match.step.round is not Round.DEFI or match.hands_in(Round.DEFI):
        raise IllegalMove(messages.THEME_COUNT)
    cards = tuple(_known_card(state, name) for name in names)
    repeated = len({card.id for card in cards}) < len(cards)
    if repeated or not 2 <= len(cards) <= rules.DEFI_THEMES:
        raise IllegalMove(messages.THEME_COUNT)
    return state.with_match(themes=cards)


def _theme(state: PlaceState, text: str) -> PlaceState:
    themes = state.match.themes
    by_id = [card for card in themes if card.id.casefold() == text.casefold()]
    named = by_id or [card for card in themes if spelling.keyword(card.theme) == spelling.keyword(text)]
    if len(named) != 1:
        raise IllegalMove(messages.NOT_LAID_OUT(cards=[f"{card.id} {card.theme}" for card in themes]))
    return _dealt(state, named[0])


def _known_card(state: PlaceState, name: str) -> QuizCard:
    match, round_ = state.match, state.match.step.round
    card = state.bank.find_for(name, round_)
    if card is None or not card.whole:
        offer = did_you_mean(name, [other.id for other in state.cards(round_)])
        raise UnreadableMove(messages.NO_SUCH_CARD(card=name, offer=offer))
    if card.round is not round_:
        its, wanted = ROUND_NAMES[card.round], ROUND_NAMES[round_]
        raise IllegalMove(messages.WRONG_ROUND.message(card=card.id, its=its, round=wanted))
    dealt = [hand.card.id for hand in match.hands_in(round_).values() if hand.card]
    if not rules.may_deal(card.id, dealt, round_, two_players=match.two_players):
        raise IllegalMove(messages.IN_PLAY(card=card.id))
    return card


def _dealt(state: PlaceState, card: QuizCard | None) -> PlaceState:
    match, step = state.match, state.match.step
    holders = match.candidates if match.shares_card(step.round) else [step.player]
    for player in holders:
        match = match.with_hand(Hand(step.round, player, card))
    if card is None:
        return replace(state, match=match)
    seen = state.seen
    if not state.unseen(step.round):
        seen -= {other.id for other in state.cards(step.round)}
    themes = tuple(other for other in match.themes if other is not card)
    return replace(state, match=replace(match, themes=themes), seen=seen | {card.id})


# Answers


def _mode(mode: Mode, state: PlaceState) -> PlaceState:
    match = state.match
    if mode not in match.modes:
        raise IllegalMove(messages.ONLY_CASH)
    return state.with_match(announced=match.hand.blank(match.step.number, mode))


def _super_cash(state: PlaceState, text: str) -> PlaceState:
    number, free = spelling.integer(text), state.match.free_super_cash
    if number is None or number not in free:
        raise IllegalMove(messages.SUPER_CASH_LEFT(numbers=free))
    return state.with_match(announced=state.match.hand.blank(number, Mode.SUPER_CASH))


def _choice(state: PlaceState, text: str) -> PlaceState:
    asked, letter = _asked_from_a_known_card(state), text.upper()
    if not asked.choices:
        raise IllegalMove(messages.NO_CHOICES)
    if letter not in asked.choices:
        raise IllegalMove(messages.WHICH_LETTERS(letters=list(asked.choices)))
    return _answered(state, asked.marked(letter=letter))


def _answer(state: PlaceState, text: str) -> PlaceState:
    return _answered(state, _asked_from_a_known_card(state).marked(text))


def _blank(state: PlaceState) -> PlaceState:
    return _answered(state, state.match.asked)


def _ruling(right: bool, state: PlaceState) -> PlaceState:
    return _answered(state, state.match.asked.ruled_as(right))


def _show(state: PlaceState) -> PlaceState:
    _asked_from_a_known_card(state)
    return replace(state, showing=True)


def _overrule(state: PlaceState, text: str) -> PlaceState:
    name, _, number = text.rpartition(" ")
    player = players.find_player(name, state.match.players)
    for hand, answer in state.match.reversible:
        if hand.player == player and answer.number == spelling.integer(number):
            match = state.match.with_hand(hand.with_answer(answer.ruled_as(answer.verdict is Verdict.WRONG)))
            return replace(state, match=_without_challenger(match) if hand.round is Round.COMPET else match)
    raise IllegalMove(messages.NO_SUCH_VERDICT)


def _without_challenger(match: Match) -> Match:
    """Who the Challenger is must be worked out again, so the Défi is taken back."""
    if match.hands_in(Round.DEFI):
        hands = tuple(hand for hand in match.hands if hand.round is not Round.DEFI)
        match = replace(match, hands=hands, announced=None)
    return replace(match, pick=None)


def _asked_from_a_known_card(state: PlaceState) -> Answer:
    asked = state.match.asked
    if asked.question is None:
        raise IllegalMove(messages.NEEDS_CARD)
    return asked


def _answered(state: PlaceState, answer: Answer) -> PlaceState:
    match = state.match.with_hand(state.match.hand.with_answer(answer))
    return replace(state, match=replace(match, announced=None))


# The Challenger and the bluff


def _challenger(state: PlaceState, name: str) -> PlaceState:
    player = players.find_player(name, state.match.contenders)
    if player is None:
        raise IllegalMove(messages.ONE_OF(players=state.match.contenders))
    return state.with_match(pick=player)


def _bluff(state: PlaceState, text: str) -> PlaceState:
    offered = state.with_match(bluff_offered=True)
    return _guess(offered, text) if text else offered


def _guess(state: PlaceState, text: str) -> PlaceState:
    guess = spelling.integer(text)
    if guess is None or not 0 <= guess <= rules.BEST_DEFI:
        raise IllegalMove(messages.GUESS_RANGE(most=rules.BEST_DEFI))
    return state.with_match(guess=guess)


def _reply(accepted: bool, state: PlaceState) -> PlaceState:
    return state.with_match(accepted=accepted)


# Between two games


def _next(state: PlaceState) -> PlaceState:
    last_winner, _ = state.reigns[-1]
    return replace(
        state, past=state.finished, match=Match.between(state.players, last_winner, in_class=state.match.in_class)
    )


def _players(state: PlaceState, text: str) -> PlaceState:
    names = tuple(players.known_spelling(name, state.players) for name in players.read_names([text]))
    players.check_names(names, rules.seats(in_class=state.match.in_class))
    return replace(state, players=names)


def _stake(kind: str, state: PlaceState, text: str) -> PlaceState:
    stakes = {**state.stakes, kind: text}
    if not text:
        del stakes[kind]
    return replace(state, stakes=stakes)


def _end(state: PlaceState) -> PlaceState:
    return replace(state, closed=True)


class PlaceRules(Rules[PlaceState]):
    """An evening of the quiz, played with one bank of questions."""

    seats = rules.SEATS
    options = {kind: SetupOption(question) for kind, question in messages.STAKE_OPTIONS.items()}
    options[CLASS] = SetupOption(messages.CLASS_OPTION, asked=False)
    moves = (
        MoveRule("card", "carte", _card, {Phase.CARD}, as_text),
        MoveRule("other", "autre", _other_card, {Phase.CARD}),
        MoveRule("shop", "commerce", _shop_box, {Phase.CARD}),
        MoveRule("themes", "thèmes", _themes, {Phase.CARD}, tuple),
        MoveRule("theme", "thème", _theme, {Phase.THEME}, as_text),
        MoveRule("duo", "duo", partial(_mode, Mode.DUO), {Phase.MODE}),
        MoveRule("carre", "carré", partial(_mode, Mode.CARRE), {Phase.MODE}),
        MoveRule("cash", "cash", partial(_mode, Mode.CASH), {Phase.MODE}),
        MoveRule("super", "super", _super_cash, {Phase.SUPER_CASH}, as_text),
        MoveRule("choice", "choix", _choice, {Phase.ANSWER}, as_text),
        MoveRule("answer", "réponse", _answer, {Phase.ANSWER}, as_text),
        MoveRule("right", "juste", partial(_ruling, True), {Phase.ANSWER, Phase.RULING}),
        MoveRule("wrong", "faux", partial(_ruling, False), {Phase.ANSWER, Phase.RULING}),
        MoveRule("blank", "passer", _blank, {Phase.ANSWER}),
        MoveRule("show", "solution", _show, {Phase.ANSWER}),
        MoveRule("overrule", "inverser", _overrule, set(Phase) - {Phase.RULING}, as_text),
        MoveRule("challenger", "challenger", _challenger, {Phase.CHALLENGER}, as_text),
        MoveRule("bluff", "bluff", _bluff, {Phase.BLUFF}, as_text),
        MoveRule("reveal", "révéler", partial(_reply, False), {Phase.BLUFF}),
        MoveRule("accept", "accepter", partial(_reply, True), {Phase.REPLY}),
        MoveRule("refuse", "refuser", partial(_reply, False), {Phase.REPLY}),
        MoveRule("guess", "annoncer", _guess, {Phase.GUESS}, as_text, aliases=("annonce", "deviner")),
        MoveRule("next", "suivante", _next, {Phase.BETWEEN_GAMES}),
        MoveRule("players", "joueurs", _players, {Phase.BETWEEN_GAMES}, as_text),
        MoveRule(FORFEIT, "gage", partial(_stake, FORFEIT), {Phase.BETWEEN_GAMES}, as_text),
        MoveRule(PRIVILEGE, "privilège", partial(_stake, PRIVILEGE), {Phase.BETWEEN_GAMES}, as_text),
        MoveRule("end", "fin", _end, {Phase.BETWEEN_GAMES}),
    )
    endings = messages.ENDINGS
    seating = messages.SEATING
    several_games = True

    def __init__(self, bank: Bank) -> None:
        self.bank = bank

    def first_state(self, setup: Setup) -> PlaceState:
        stakes = {kind: setup.options[kind] for kind in messages.STAKES if setup.options.get(kind)}
        match = Match.between(setup.players, in_class=is_on(CLASS, setup.options))
        return PlaceState(self.bank, setup.players, match, stakes)

    def seats_with(self, options: Mapping[str, str]) -> range:
        return rules.seats(in_class=is_on(CLASS, options))

    def apply(self, state: PlaceState, move: Move) -> PlaceState:
        """The move, then any card of the shop-bought box that is due."""
        before = replace(state, showing=False)
        state = super().apply(before, move)
        if move.verdict is not None and (answer := self._written_answer(before, move)):
            state = _answered(before, answer.as_on_the_day(move.verdict))
        while state.shop and state.match.step.phase is Phase.CARD:
            state = _dealt(state, None)
        return state

    def judged(self, state: PlaceState, move: Move) -> Move:
        answer = self._written_answer(state, move)
        return replace(move, verdict=answer.verdict.value) if answer else move

    def _written_answer(self, state: PlaceState, move: Move) -> Answer | None:
        """The answer as the judge marks it today, if the move is one that goes to the judge."""
        if self._vocabulary.find(move.name) != "answer" or self.phase(state) is not Phase.ANSWER:
            return None
        answer = _asked_from_a_known_card(state).marked(as_text(move.arguments))
        return answer if answer.text and not answer.letter else None

    def phase(self, state: PlaceState) -> Phase | None:
        return None if state.closed else state.match.step.phase

    def out_of_turn(self, state: PlaceState, rule: MoveRule[PlaceState], move: Move) -> RefusedMove:
        if self.phase(state) is Phase.MODE and Phase.ANSWER in rule.phases:
            return IllegalMove(messages.MODE_FIRST)
        if rule.name == "guess" and self.phase(state) in (Phase.BLUFF, Phase.REPLY):
            return IllegalMove(messages.CONSENT_FIRST)
        return super().out_of_turn(state, rule, move)

    def chance(self, state: PlaceState, random: Random) -> Move | None:
        """Cards seen this evening come back only when the others have run out."""
        step = state.match.step
        if step.phase is not Phase.CARD or not (cards := state.cards(step.round)):
            return None
        unseen = state.unseen(step.round)
        if step.round is not Round.DEFI or len(cards) == 1 or state.match.hands_in(Round.DEFI):
            first, *_ = self.bank.in_drawing_order(unseen or cards)
            return Move("card", (random.choice(first).id,))
        themes: list[QuizCard] = []
        for pile in self.bank.in_drawing_order(unseen if len(unseen) >= rules.DUELLISTS else cards):
            if len(themes) < rules.DUELLISTS:
                themes += random.sample(pile, min(len(pile), rules.DEFI_THEMES - len(themes)))
        return Move("themes", tuple(card.id for card in themes))

    def ask(self, state: PlaceState) -> Prompt:
        return view.prompt(state)

    def news(self, before: PlaceState | None, after: PlaceState) -> Sequence[Localised]:
        return list(view.news(before, after))

    def standings(self, state: PlaceState) -> Sequence[Block]:
        return list(view.standings(state))

    def bot_move(self, state: PlaceState, random: Random) -> Move:
        return bot.choose_move(state, random)

    def outcome(self, state: PlaceState) -> Outcome | None:
        return state.match.outcome

    def sheet(self, state: PlaceState) -> Mapping[str, object]:
        return state.match.sheet()

    def finished_sheets(self, state: PlaceState) -> Sequence[Mapping[str, object]]:
        return [match.sheet() for match in state.finished]
