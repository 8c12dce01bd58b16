"""What the table is shown and asked: prompts, standings and news, made only of what is in sight."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from string import ascii_lowercase

from pipeline.files.paths import shown
from pipeline.games.place import messages, rules
from pipeline.games.place.choices import printed_choices
from pipeline.games.place.marking import Answer
from pipeline.games.place.rules import FORFEIT, MODE_NAMES, PRIVILEGE, ROUND_NAMES, Mode, Round
from pipeline.games.place.state import Hand, Match, Phase, PlaceState
from pipeline.problems import Localised
from pipeline.questions.pictures import picture_file
from pipeline.questions.question import Question
from pipeline.referee.judge import Verdict
from pipeline.referee.messages import PLAYER, all_of
from pipeline.referee.moves import Move, Option, Prompt, Reading
from pipeline.referee.result import Block, Cell, ResultTable, Toned

VERDICTS = (
    Option("v", messages.RIGHT, Move("right"), verdict=True),
    Option("x", messages.WRONG, Move("wrong"), verdict=False),
)
_DIGIT_KEYS = "123456789"
_REIGNS_IN_VIEW = 12
_READ_FROM_A_CARD = (Phase.MODE, Phase.SUPER_CASH, Phase.ANSWER, Phase.RULING)


def prompt(state: PlaceState) -> Prompt:
    if state.closed:
        return Prompt(messages.GOOD_NIGHT, ())
    phase = state.match.step.phase
    asked = _PROMPTS[phase](state)
    options = [*asked.options]
    if phase is not Phase.RULING and state.match.reversible:
        options.append(Option("i", messages.OVERRULE, Move("overrule"), messages.WHICH_VERDICT))
    reading = _reading(state.match) if phase in _READ_FROM_A_CARD else None
    return replace(asked, options=options, reading=reading)


def _reading(match: Match) -> Reading:
    step = match.step
    reader = match.reader(step.round, step.player)
    question = match.asked.question if step.phase is Phase.ANSWER else None
    if question is None:
        return Reading(reader)
    solution = messages.SOLUTION(answer=question.answer)
    return Reading(reader, [solution], [question.answer, *question.accept, *question.wrong])


def _card(state: PlaceState) -> Prompt:
    step = state.match.step
    player = messages.EVERYONE if state.match.shares_card(step.round) else step.player
    question = messages.WHICH_CARD(round=ROUND_NAMES[step.round], player=player)
    elsewhere = [Option("o", messages.OTHER_CARD, Move("other")), Option("s", messages.SHOP_BOX, Move("shop"))]
    if not state.cards(step.round):
        return Prompt(messages.NONE_TO_DRAW(question=question), elsewhere)
    tell = Option("t", messages.TELL_ID, Move("card"), messages.THE_ID, takes_words=True)
    return Prompt(question, [tell, *elsewhere])


def _theme(state: PlaceState) -> Prompt:
    match = state.match
    chooser, player = match.facing(match.challenger), match.step.player
    options = [Option(str(key), card.theme, Move("theme", (card.id,))) for key, card in enumerate(match.themes, 1)]
    question = messages.OWN_THEME if chooser == player else messages.WHICH_THEME
    return Prompt(question(chooser=chooser, player=player), options)


def _about(match: Match) -> dict[str, object]:
    step = match.step
    question = match.hand.question(step.number)
    text: Localised = question.text if question else messages.READ_QUESTION(number=step.number)
    return {"round": ROUND_NAMES[step.round], "number": step.number, "player": step.player, "text": text}


def _with_picture(words: Localised, match: Match) -> Localised:
    """Says where the picture is, if the question has one."""
    question = match.hand.question(match.step.number)
    if question is None or not question.picture:
        return words
    if file := picture_file(question):
        return messages.WITH_PICTURE(text=words, file=str(shown(file)))
    return messages.PICTURE_LOST(text=words, file=question.picture)


def _mode(state: PlaceState) -> Prompt:
    options = [Option(str(rules.POINTS[mode]), messages.MODES[mode], Move(mode.value)) for mode in state.match.modes]
    return Prompt(_with_picture(messages.MODE_ASKED(**_about(state.match)), state.match), options)


def _super_cash(state: PlaceState) -> Prompt:
    match, options = state.match, []
    for number in match.free_super_cash:
        question, key = match.hand.question(number), ascii_lowercase[rules.SUPER_CASH_QUESTIONS.index(number)]
        label = (
            messages.NUMBERED(number=number, text=question.text) if question else messages.NUMBER_ALONE(number=number)
        )
        options.append(Option(key, label, Move("super", (str(number),))))
    player = match.step.player
    return Prompt(messages.WHICH_SUPER_CASH(chooser=match.facing(player), player=player), options)


def _answer(state: PlaceState) -> Prompt:
    match = state.match
    hand, asked = match.hand, match.asked
    options = [Option(letter.lower(), text, Move("choice", (letter,))) for letter, text in offered(asked).items()]
    if hand.card:
        asks = messages.THE_ANSWER(player=hand.player)
        options.append(Option("t", messages.TYPE_ANSWER, Move("answer"), asks, takes_words=True))
    options += [*VERDICTS, Option("0", messages.NO_ANSWER, Move("blank"))]
    if hand.card:
        options.append(Option("s", messages.SHOW, Move("show")))
    question = messages.ANSWER_ASKED(mode=MODE_NAMES[asked.mode or Mode.CASH], **_about(match))
    return Prompt(_with_picture(question, match), options, wants_words=hand.card is not None and not asked.choices)


def offered(asked: Answer) -> dict[str, str]:
    """The choices to read out: for a Duo only two, even where the card prints four."""
    if asked.question is None or asked.mode is not Mode.DUO:
        return asked.choices
    duo = printed_choices(asked.question, Mode.DUO)
    return {letter: text for letter, text in asked.choices.items() if text in duo}


def _ruling(state: PlaceState) -> Prompt:
    match = state.match
    about, asked = _about(match), match.asked
    words = messages.IS_IT_RIGHT(
        question=about["text"], written=asked.text, expected=asked.expected, reason=asked.reason, **about
    )
    return Prompt(words, VERDICTS)


def _challenger(state: PlaceState) -> Prompt:
    match = state.match
    keyed = zip(_DIGIT_KEYS, match.contenders, strict=False)
    options = [Option(key, name, Move("challenger", (name,))) for key, name in keyed]
    if others := match.contenders[len(_DIGIT_KEYS) :]:
        label = messages.ANOTHER_OF(players=others)
        options.append(Option("t", label, Move("challenger"), messages.ASK_CHALLENGER, takes_words=True))
    if match.champion:
        return Prompt(messages.ASK_CHAMPION_TO_PICK(champion=match.champion), options)
    return Prompt(messages.ASK_PLAYERS_TO_PICK, options)


def _bluff(state: PlaceState) -> Prompt:
    champion = state.match.champion
    offer = Option("b", messages.BLUFF, Move("bluff"))
    return Prompt(messages.ANY_BLUFF(champion=champion), [offer, Option("r", messages.NO_BLUFF, Move("reveal"))])


def _reply(state: PlaceState) -> Prompt:
    options = [Option("a", messages.ACCEPT, Move("accept")), Option("r", messages.REFUSE, Move("refuse"))]
    return Prompt(messages.ANY_REPLY(player=state.match.challenger), options)


def _guess(state: PlaceState) -> Prompt:
    match = state.match
    name = Option("g", messages.NAME_SCORE, Move("guess"), messages.THE_GUESS(champion=match.champion))
    return Prompt(messages.WHICH_GUESS(champion=match.champion, player=match.challenger), [name])


def _between_games(state: PlaceState) -> Prompt:
    options = [
        Option("n", messages.NEXT, Move("next")),
        Option("e", messages.END, Move("end")),
        Option("j", messages.CHANGE_PLAYERS, Move("players"), messages.THE_PLAYERS),
        Option("g", messages.CHANGE_STAKE[FORFEIT], Move(FORFEIT), messages.THE_STAKE[FORFEIT]),
        Option("p", messages.CHANGE_STAKE[PRIVILEGE], Move(PRIVILEGE), messages.THE_STAKE[PRIVILEGE]),
    ]
    return Prompt(messages.WHAT_NEXT, options)


_PROMPTS: dict[Phase, Callable[[PlaceState], Prompt]] = {
    Phase.CARD: _card,
    Phase.THEME: _theme,
    Phase.MODE: _mode,
    Phase.SUPER_CASH: _super_cash,
    Phase.ANSWER: _answer,
    Phase.RULING: _ruling,
    Phase.CHALLENGER: _challenger,
    Phase.BLUFF: _bluff,
    Phase.REPLY: _reply,
    Phase.GUESS: _guess,
    Phase.BETWEEN_GAMES: _between_games,
}


def standings(state: PlaceState) -> Iterator[Block]:
    match = state.match
    hidden = not any(hand.round is Round.DEFI for hand, _ in match.in_sight)
    defi: dict[str, Cell] = {player: "?" if hidden else points for player, points in match.points(Round.DEFI).items()}
    wins = Counter(each.outcome.winners[0] for each in state.finished if each.outcome)
    columns = (match.points(Round.QUALIFS), match.starts, match.points(Round.COMPET), match.positions, defi, wins)
    rows = [[_name(match, player), *(column.get(player, "") for column in columns)] for player in listed(match)]
    headings = [PLAYER, *messages.SCORE_HEADINGS.values(), messages.WINS]
    yield ResultTable(messages.GAME(number=len(state.past) + 1), headings, rows)
    if state.finished:
        reigns: list[Localised] = [messages.REIGN(player=player, wins=won) for player, won in state.reigns]
        yield messages.REIGNS(reigns=reigns if len(reigns) <= _REIGNS_IN_VIEW else ["…", *reigns[-_REIGNS_IN_VIEW:]])
    yield from (Toned(messages.STAKES[kind](text=text), "quiet") for kind, text in state.stakes.items())


def listed(match: Match) -> Sequence[str]:
    """A class is too long for a screen, so its leaders come first."""
    if not match.in_class:
        return match.players
    points = match.positions or match.points(Round.QUALIFS)
    return sorted(match.players, key=lambda player: (player != match.champion, -points.get(player, 0)))


def _opening(state: PlaceState) -> Localised:
    champion = state.match.champion
    begins = messages.BEGINS if champion else messages.BEGINS_FOR_TWO
    return begins(number=len(state.past) + 1, champion=champion)


def news(before: PlaceState | None, after: PlaceState) -> Iterator[Localised]:
    if before is None or len(after.past) > len(before.past):
        yield _opening(after)
        return
    old, new = before.match, after.match
    if after.showing and (question := new.hand.question(new.step.number)):
        yield messages.SOLUTION(answer=question.answer)
    if after.shop and not before.shop:
        yield messages.BY_VERDICTS
    yield from _bluff_news(old, new)
    yield from _answer_news(old, new)
    yield from _milestones(old, new)
    yield from _deal_news(before, after)
    if new.outcome and (not old.outcome or old.outcome.winners != new.outcome.winners):
        yield from stakes_due(after)
    if after.players != before.players:
        yield messages.NEXT_PLAYERS(players=after.players)
    for kind, stake in messages.STAKES.items():
        if after.stakes.get(kind) != before.stakes.get(kind):
            yield messages.NEXT_STAKE(stake=stake(text=after.stakes.get(kind, messages.NOTHING)))


def stakes_due(state: PlaceState) -> list[Localised]:
    """The forfeit and the privilege, once the game is won."""
    if state.match.outcome is None:
        return []
    (winner,) = state.match.outcome.winners
    losers = all_of([player for player in state.match.players if player != winner])
    return [messages.STAKES_DUE[kind](winner=winner, losers=losers, text=text) for kind, text in state.stakes.items()]


def _name(match: Match, player: str) -> Cell:
    role = {match.challenger: "Challenger", match.champion: "Champion"}.get(player)
    name = messages.WITH_ROLE(player=player, role=role) if role else player
    return Toned(name, "strong" if player == match.step.player else "plain")


def _answer_news(old: Match, new: Match) -> Iterator[Localised]:
    told = {(hand.round, hand.player, answer.number): answer for hand, answer in old.in_sight}
    fresh = [
        (hand, answer) for hand, answer in new.in_sight if told.get((hand.round, hand.player, answer.number)) != answer
    ]
    settled = [(hand, answer) for hand, answer in fresh if answer.verdict is not Verdict.DOUBT]
    already_read = _questions_over(old)
    to_read = [question for question in _questions_over(new) if question not in already_read]
    for place, (hand, answer) in enumerate(settled):
        yield marked(hand, answer)
        is_last = all(later.question is not answer.question for _, later in settled[place + 1 :])
        if is_last and answer.question and answer.question in to_read:
            yield messages.NOTE(note=answer.question.note)
    if not fresh and sum(len(hand.answers) for hand in new.hands) > sum(len(hand.answers) for hand in old.hands):
        yield messages.NOTED(player=old.step.player, number=old.step.number)


def _questions_over(match: Match) -> list[Question]:
    """Those with a note on which every verdict is told, so that the note gives nothing away."""
    told = [answer for _, answer in match.in_sight if answer.question and answer.question.note]
    in_doubt = [answer.question for answer in told if answer.verdict is Verdict.DOUBT]
    return [answer.question for answer in told if answer.question and answer.question not in in_doubt]


def marked(hand: Hand, answer: Answer) -> Localised:
    return messages.MARKED(
        player=hand.player,
        number=f"Q{answer.number}",
        written=messages.WRITTEN(text=answer.text) if answer.text else "",
        verdict=answer.verdict_in_words,
        points=messages.POINTS(n=answer.points),
    )


def _milestones(old: Match, new: Match) -> Iterator[Localised]:
    if new.starts != old.starts:
        yield messages.STARTS(squares=[f"{player} {square}" for player, square in new.starts.items()])
    if new.challenger and new.challenger != old.challenger:
        yield messages.IS_CHALLENGER(player=new.challenger)
        yield messages.SCORES_HIDDEN
        if new.champion:
            yield messages.READS_DEFI(reader=new.reader(Round.DEFI, new.challenger))


def _bluff_news(old: Match, new: Match) -> Iterator[Localised]:
    if new.bluff_offered and not old.bluff_offered:
        yield messages.OFFERS_BLUFF(champion=new.champion)
    if new.bluff_offered and new.accepted != old.accepted:
        yield (messages.ACCEPTS_BLUFF if new.accepted else messages.REFUSES_BLUFF)(player=new.challenger)
    if new.spoken_guess != old.spoken_guess:
        yield messages.GUESSES(champion=new.champion, player=new.challenger, guess=new.spoken_guess)


def _deal_news(before: PlaceState, after: PlaceState) -> Iterator[Localised]:
    dealt = after.match.hands[len(before.match.hands) :]
    if not dealt or (card := dealt[0].card) is None:
        return
    round_ = ROUND_NAMES[card.round]
    if card.id in before.seen:
        yield messages.SEEN_BEFORE(card=card.id) if before.unseen(card.round) else messages.RESHUFFLED(round=round_)
    player = messages.EVERYONE if len(dealt) > 1 else dealt[0].player
    yield messages.DEALT(round=round_, player=player, card=f"{card.id}, {card.theme}" if card.theme else card.id)
