"""Scoring a filled-in sheet: what it says, whether that can have happened, and who wins."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import prod
from typing import NamedTuple

from pipeline.files.node import Node
from pipeline.games.place import messages, rules, season
from pipeline.games.place.choices import LETTERS
from pipeline.games.place.content import Bank
from pipeline.games.place.marking import Answer
from pipeline.games.place.rules import MODE_NAMES, ROUND_NAMES, Ending, Mode, Round
from pipeline.problems import Localised, Position, Problem, did_you_mean, has_errors
from pipeline.questions.deck import QuizCard
from pipeline.referee.judge import Verdict
from pipeline.referee.messages import PLAYER, SCORES, all_of, any_of, translatable
from pipeline.referee.players import find_player, known_spelling
from pipeline.referee.result import Block, Cell, Result, ResultTable, Tone, Toned

MOST_NAMES = 100
_MOST_TRIALS = 200_000
TONES: Mapping[Verdict, Tone] = {Verdict.RIGHT: "good", Verdict.WRONG: "bad", Verdict.DOUBT: "doubt"}


@dataclass(frozen=True, slots=True)
class PlayedRound:
    """One player's entry in one round."""

    card: QuizCard | None
    answers: tuple[Answer, ...]
    node: Node
    left: int = 0
    """How many of its last answers are not written yet."""
    begun: bool = True
    faulty: bool = False
    """It has errors, so nothing can be concluded from its points."""

    @property
    def points(self) -> int:
        return sum(answer.points for answer in self.answers)

    @property
    def settled(self) -> bool:
        return not self.faulty and all(answer.verdict is not Verdict.DOUBT for answer in self.answers)


@dataclass(frozen=True, slots=True)
class PlayedGame:
    """One game, with each player under one spelling of their name."""

    champion: str | None
    players: tuple[str, ...]
    rounds: Mapping[Round, Mapping[str, PlayedRound]]
    challenger: str | None
    node: Node

    @property
    def two_players(self) -> bool:
        return self.champion is None and len(self.players) <= 2

    @property
    def in_class(self) -> bool:
        return _in_class(self.node)


def _in_class(sheet: Node) -> bool:
    """An option that cannot be read is reported once, and not again for each candidate that it would allow."""
    options = sheet.get("options")
    return options is not None and (not options.valid or options.plain_at(rules.CLASS, False))


def _most_candidates(sheet: Node) -> int:
    return (rules.CLASS_CANDIDATES if _in_class(sheet) else rules.CANDIDATES)[-1]


# Reading the sheet


def _read_game(node: Node, bank: Bank, problems: list[Problem]) -> PlayedGame:
    champion = node.plain_at("champion", "").strip() or None
    players = [champion] if champion else []
    rounds: dict[Round, dict[str, PlayedRound]] = {}
    for round_ in Round:
        written = dict(node.entries(round_))
        if len(written) > MOST_NAMES:
            where = node[round_].key_position
            problems.append(messages.TOO_MANY_CANDIDATES.at(where, count=len(written), most=_most_candidates(node)))
            return PlayedGame(champion, (), {one: {} for one in Round}, None, Node({}, node.origin))
        entries: dict[str, PlayedRound] = {}
        shared = rules.shares_card(round_, two_players=champion is None and len(written) <= 2)
        cards = _cards_of(written, round_, bank, problems, shared=shared)
        found: list[Problem] = []
        for name, entry in written.items():
            # Two spellings in one round are two players.
            player = known_spelling(name, [known for known in players if known not in written and known not in entries])
            entries[player] = _EntryReader(player, round_, entry, cards[name], found).read()
        problems += _one_missing_card(found) if shared else found
        rounds[round_] = _entries_in_play(round_, entries)
        players += [player for player in rounds[round_] if player not in players]
    challenger = node.plain_at("challenger", "").strip() or None
    if challenger:
        challenger = find_player(challenger, players) or challenger
    return PlayedGame(champion, tuple(players), rounds, challenger, node)


class _NamedCard(NamedTuple):
    """The id that an entry is played with, if any, and the card, if the decks have it whole."""

    id: str = ""
    card: QuizCard | None = None
    faulty: bool = False


def _cards_of(
    entries: Mapping[str, Node], round_: Round, bank: Bank, problems: list[Problem], *, shared: bool
) -> dict[str, _NamedCard]:
    """Each player's card. One that all share need be named only once, and if it is wrong is reported only once."""
    by_id: dict[str, _NamedCard] = {}
    cards = {}
    for name, entry in entries.items():
        if card_id := entry.plain_at("card", "").strip():
            if card_id not in by_id:
                by_id[card_id] = _find_card(card_id, entry["card"].position, round_, bank, problems)
            cards[name] = by_id[card_id]
    unnamed = next(iter(by_id.values())) if shared and by_id else _NamedCard()
    return {name: cards.get(name, unnamed) for name in entries}


def _find_card(name: str, where: Position, round_: Round, bank: Bank, problems: list[Problem]) -> _NamedCard:
    card = bank.find_for(name, round_)
    if card is None:
        known = [other.id for other in bank.cards if other.round is round_]
        problems.append(messages.UNKNOWN_CARD.at(where, card=name, offer=did_you_mean(name, known)))
    elif card.round is not round_:
        its, wanted = ROUND_NAMES[card.round], ROUND_NAMES[round_]
        problems.append(messages.WRONG_ROUND.at(where, card=name, its=its, round=wanted))
    else:
        return _NamedCard(name, card if card.whole else None)
    return _NamedCard(name, faulty=True)


def _one_missing_card(problems: list[Problem]) -> list[Problem]:
    missing = [problem for problem in problems if problem.code == messages.NO_CARD.code]
    return [problem for problem in problems if problem.code != messages.NO_CARD.code] + missing[:1]


def _entries_in_play(round_: Round, entries: dict[str, PlayedRound]) -> dict[str, PlayedRound]:
    """A round that nobody has begun is left out. Once one candidate has, it waits for all those listed."""
    begun = {player: entry for player, entry in entries.items() if entry.begun}
    return entries if begun and round_ is not Round.DEFI else begun


class _EntryReader:
    """Reads and marks one player's entry in one round."""

    def __init__(self, player: str, round_: Round, node: Node, card: _NamedCard, problems: list[Problem]) -> None:
        self._player = player
        self._round = round_
        self._node = node
        self._problems = problems
        self._earlier_problems = len(problems)
        self._card_id, self._card, self._card_is_faulty = card

    def read(self) -> PlayedRound:
        entry = self._entry()
        has_own_errors = has_errors(self._problems[self._earlier_problems :])
        return replace(entry, faulty=not self._node.valid or self._card_is_faulty or has_own_errors)

    def _entry(self) -> PlayedRound:
        node, wanted = self._node, rules.ANSWERS[self._round]
        listed = node.elements("answers")
        super_cash = node["super_cash"] if "super_cash" in node and node["super_cash"].value else None
        written = len(listed)
        while written and not self._is_written(listed[written - 1]):
            written -= 1
        if node.valid and not written and not super_cash:
            return PlayedRound(self._card, (), node, wanted, begun=False)
        if node.valid and len(listed) != wanted:
            where = (node.get("answers") or node).key_position
            about = {"player": self._player, "round": ROUND_NAMES[self._round]}
            self._problems.append(messages.ANSWER_COUNT.at(where, None, found=len(listed), wanted=wanted, **about))
            # With one answer missing, the others would be judged against the wrong questions.
            return PlayedRound(self._card, (), node)
        written = wanted if super_cash else min(written, wanted)
        answers = []
        for number, answer in enumerate(listed[:written], 1):
            if answer.valid:
                answers.append(self._answer(answer, number, self._mode(answer, number)))
        if super_cash and super_cash.valid:
            if any(key in super_cash for key in ("question", "right", "unread")):
                answers.append(self._answer(super_cash, super_cash.plain_at("question"), Mode.SUPER_CASH))
            else:
                self._problems.append(messages.NO_SUPER_QUESTION.at(super_cash.position, player=self._player))
        return PlayedRound(self._card, tuple(answers), node, wanted - written if node.valid else 0)

    def _is_written(self, answer: Node) -> bool:
        """`""` is a blank, and so is a mode chosen with no answer. An empty mapping is only a place kept."""
        imposed = {"mode"} if self._round is Round.COMPET else set()
        return not isinstance(answer.value, dict) or bool(answer.value.keys() - imposed)

    def _mode(self, node: Node, number: int) -> Mode | None:
        named = node.plain_at("mode")
        if self._round is Round.COMPET:
            mode = rules.COMPET_ROWS[number - 1]
            if named not in (None, mode):
                where = node["mode"].position
                self._problems.append(messages.WRONG_MODE.at(where, question=number, mode=MODE_NAMES[mode]))
            return mode
        if self._card and self._card.questions[number - 1].cash_only:
            if named not in (None, Mode.CASH):
                self._problems.append(messages.CASH_ONLY.at(node["mode"].position, question=number, card=self._card.id))
            return Mode.CASH
        return Mode(named) if named else None

    def _answer(self, node: Node, number: int | None, mode: Mode | None) -> Answer:
        question = self._card.questions[number - 1] if self._card and number else None
        text = (node.value if isinstance(node.value, str) else node.plain_at("answer", "")).strip()
        right = node.plain_at("right")
        if "choice" in node:
            self._check_choice(node["choice"], mode)
        answer = Answer(self._round, number, mode, question).marked(text, node.plain_at("choice", ""))
        if right is not None:
            answer = answer.ruled_as(right)
        elif answer.text and not self._card_id:
            self._problems.append(messages.NO_CARD.at(self._node.key_position, player=self._player))

        about = {"player": self._player, "round": ROUND_NAMES[self._round], "question": number or "?"}
        if "unread" in node and right is None and not (answer.text and mode and number):
            self._problems.append(messages.UNREAD.at(node.position, None, why=node["unread"].value, **about))
            return replace(answer, verdict=Verdict.DOUBT, reason=messages.NOT_READ)
        may_score = bool(answer.text) if right is None else right
        if mode is None and may_score:
            self._problems.append(messages.NO_MODE.at(node.position, None, **about))
        elif answer.verdict is Verdict.DOUBT and question:
            doubt = {"written": answer.text, "expected": question.answer, "reason": answer.reason}
            self._problems.append(messages.DOUBT.at(node.position, None, **doubt, **about))
        return answer

    def _check_choice(self, node: Node, mode: Mode | None) -> None:
        layout = rules.choices_printed_as(self._round, mode or Mode.CARRE)
        if layout is None:
            self._problems.append(messages.CHOICE_IN_CASH.at(node.position))
        elif layout is Mode.DUO and node.value not in LETTERS[:2]:
            self._problems.append(messages.CHOICE_NOT_PRINTED.at(node.position, letter=node.value))


# What cannot have happened


def _check_players(sheet: PlayedGame) -> Iterable[Problem]:
    qualifs, compet = sheet.rounds[Round.QUALIFS], sheet.rounds[Round.COMPET]
    candidates = {player: entry for player, entry in {**compet, **qualifs}.items() if player != sheet.champion}
    for round_ in (Round.QUALIFS, Round.COMPET):
        if sheet.champion and sheet.champion in sheet.rounds[round_]:
            where = sheet.rounds[round_][sheet.champion].node.key_position
            yield messages.CHAMPION_PLAYS.at(where, player=sheet.champion, round=ROUND_NAMES[round_])
    most = _most_candidates(sheet.node)
    if sheet.champion is None and len(sheet.players) > 2 and not _champion_unreadable(sheet):
        yield messages.NO_CHAMPION.at(sheet.node.position, count=len(sheet.players), players=sheet.players)
    elif len(candidates) > most:
        where = list(candidates.values())[most].node.key_position
        yield messages.TOO_MANY_CANDIDATES.at(where, count=len(candidates), most=most)
    elif len(candidates) == 1:
        yield messages.LONE_CANDIDATE.at(next(iter(candidates.values())).node.key_position)
    for player, entry in compet.items():
        if qualifs and player not in qualifs and player != sheet.champion and "start" not in entry.node:
            yield messages.NOT_IN_QUALIFS.at(entry.node.key_position, player=player, players=list(qualifs))


def _champion_unreadable(sheet: PlayedGame) -> bool:
    return "champion" in sheet.node and not sheet.node["champion"].valid


def _check_cards(sheet: PlayedGame) -> Iterable[Problem]:
    for round_, entries in sheet.rounds.items():
        holders: dict[str, str] = {}
        for player, entry in entries.items():
            if entry.card is None or not entry.node.plain_at("card", "").strip():
                continue
            card, where = entry.card.id, entry.node["card"].position
            if rules.may_deal(card, holders, round_, two_players=sheet.two_players):
                holders.setdefault(card, player)
            elif card not in holders:
                yield messages.CARDS_DIFFER.at(where, card=next(iter(holders)))
            else:
                twice = messages.QUALIFS_CARD_TWICE if round_ is Round.QUALIFS else messages.CARD_TWICE
                yield twice.at(where, card=card, other=holders[card], round=ROUND_NAMES[round_])


def _check_super_cash(sheet: PlayedGame) -> Iterable[Problem]:
    given: dict[int, str] = {}
    # Too many candidates is an error already, and leaves them no choice but to share.
    in_class = sheet.in_class or len(sheet.rounds[Round.COMPET]) > rules.CANDIDATES[-1]
    for player, entry in sheet.rounds[Round.COMPET].items():
        super_cash = entry.node.get("super_cash")
        if super_cash is None:
            continue
        number = super_cash.plain_at("question")
        if number is None:
            continue
        if number in rules.free_super_cash(given, two_players=sheet.champion is None, in_class=in_class):
            given[number] = player
        else:
            yield messages.SUPER_CASH_TWICE.at(super_cash["question"].position, question=number, other=given[number])


def _check_ends(sheet: PlayedGame) -> Iterable[Problem]:
    """Last answers that are not written may be blanks, or still to come."""
    moved_on = sheet.rounds[Round.COMPET] or sheet.rounds[Round.DEFI]
    for round_ in (Round.QUALIFS, Round.DEFI):
        kind = messages.ANSWERS_LEFT_OUT if round_ is Round.QUALIFS and moved_on else messages.ANSWERS_TO_COME
        for player, entry in sheet.rounds[round_].items():
            if entry.left and (entry.begun or moved_on):
                yield kind.at(entry.node.key_position, player=player, round=ROUND_NAMES[round_], left=entry.left)


def _check_bluff(sheet: PlayedGame) -> Iterable[Problem]:
    bluff = sheet.node.get("bluff")
    if bluff is None or not bluff.valid or not bluff.value:
        return
    if sheet.two_players and not _champion_unreadable(sheet):
        yield messages.BLUFF_WITHOUT_CHAMPION.at(bluff.key_position)
    elif "accepted" not in bluff:
        yield messages.BLUFF_UNANSWERED.at(bluff.key_position)
    elif bluff["accepted"].value and "guess" not in bluff:
        yield messages.NO_GUESS.at(bluff.key_position)


# Start squares, the Challenger and the winner


def _start_squares(sheet: PlayedGame, problems: list[Problem]) -> dict[str, int]:
    qualifs = sheet.rounds[Round.QUALIFS]
    starts = rules.start_squares({player: entry.points for player, entry in qualifs.items()})
    settled = all(entry.settled and entry.answers and not entry.left for entry in qualifs.values())
    for player, entry in sheet.rounds[Round.COMPET].items():
        written = entry.node.plain_at("start")
        if player not in starts:
            starts[player] = entry.node.plain_at("start", 0)
        elif settled and written not in (None, starts[player]):
            problems.append(messages.WRONG_START.at(entry.node["start"].position, player=player, start=starts[player]))
    return starts


def _challenger(sheet: PlayedGame, starts: Mapping[str, int], problems: list[Problem]) -> str | None:
    """The Challenger, once the sheet leaves no doubt of it."""
    possible, certain = _possible_challengers(sheet, starts, problems)
    facing = [player for player in sheet.rounds[Round.DEFI] if player != sheet.champion]
    if sheet.challenger and sheet.challenger not in possible and not _cannot_be_ranked(sheet):
        where = sheet.node["challenger"].position
        problems.append(messages.NOT_CHALLENGER.at(where, player=sheet.challenger, players=any_of(possible)))
        return None
    chosen = sheet.challenger
    if sheet.champion and not _cannot_be_ranked(sheet):
        rivals = [player for player in facing if player in possible]
        if not chosen and len(rivals) > 1:
            where = sheet.rounds[Round.DEFI][rivals[1]].node.key_position
            problems.append(messages.SEVERAL_CHALLENGERS.at(where, players=all_of(rivals), champion=sheet.champion))
            return None
        if not chosen and rivals:
            chosen = rivals[0]
        for player in facing:
            if player != chosen:
                where = sheet.rounds[Round.DEFI][player].node.key_position
                problems.append(messages.NOT_CHALLENGER.at(where, player=player, players=chosen or any_of(possible)))
    if not certain:
        return None
    if len(possible) == 1:
        return possible[0]
    if chosen is None and sheet.rounds[Round.COMPET] and not (sheet.champion and facing):
        kind = messages.CHAMPION_PICKS if sheet.champion else messages.PLAYERS_PICK
        problems.append(kind.at(sheet.node["compet"].key_position, players=all_of(possible), first=possible[0]))
    return chosen


def _winner(sheet: PlayedGame, challenger: str | None, problems: list[Problem]) -> tuple[str, Localised] | None:
    """Who has the armchair, and why; None while the Défi is not over."""
    defi = sheet.rounds[Round.DEFI]
    if len(defi) != 2 or not all(entry.settled and not entry.left for entry in defi.values()):
        return None
    if challenger is None and not sheet.champion and not sheet.rounds[Round.COMPET]:
        challenger, other = sorted(defi, key=lambda player: defi[player].points)
        if defi[challenger].points == defi[other].points:
            where = sheet.node["defi"].key_position
            problems.append(messages.PLAYERS_PICK.at(where, players=all_of(list(defi)), first=other))
            return None
    if challenger is None or challenger not in defi:
        return None
    bluff = sheet.node.plain_at("bluff") or {}
    guess = bluff.get("guess") if bluff.get("accepted") else None
    points = {player: entry.points for player, entry in defi.items()}
    first, _, words = duel(points, challenger, guess, seated=bool(sheet.champion))
    return first, words


def duel(
    points: Mapping[str, int], challenger: str, guess: int | None, *, seated: bool
) -> tuple[str, Ending, Localised]:
    """The winner of a Défi, and why. `seated` says that the other player was the Champion."""
    holder = next(player for player in points if player != challenger)
    won, ending = rules.challenger_wins(points[challenger], points[holder], guess)
    first, second = (challenger, holder) if won else (holder, challenger)
    seat = messages.BECOMES_CHAMPION
    if seated:
        seat = messages.TAKES_SEAT if won else messages.KEEPS_SEAT
    why = messages.WHY_WON[ending](
        own=points[first], other=points[second], guess=guess, score=points[challenger], challenger=challenger
    )
    return first, ending, seat(player=first, why=why)


def _possible_challengers(
    sheet: PlayedGame, starts: Mapping[str, int], problems: list[Problem]
) -> tuple[Sequence[str], bool]:
    """Who may be the Challenger, and whether nothing still open could change that."""
    qualifs, compet = sheet.rounds[Round.QUALIFS], sheet.rounds[Round.COMPET]
    candidates = [player for player in sheet.players if player != sheet.champion]
    if _cannot_be_ranked(sheet):
        return candidates, False
    if not compet:
        certain = bool(sheet.rounds[Round.DEFI] and (sheet.champion or sheet.challenger))
        return list(qualifs) or candidates, certain
    missing = [player for player in qualifs if player not in compet and player != sheet.champion]
    unfinished = [player for player, entry in compet.items() if not _has_super_cash(entry)]
    if missing or unfinished:
        if all(entry.node.valid and (entry.answers or not entry.begun) for entry in compet.values()):
            kind = messages.COMPET_INCOMPLETE if sheet.rounds[Round.DEFI] else messages.COMPET_UNDER_WAY
            problems.append(kind.at(sheet.node["compet"].key_position, players=all_of(missing + unfinished)))
        return candidates, False
    if (not sheet.champion and len(compet) < 2) or any(entry.left for entry in qualifs.values()):
        return candidates, False
    if prod(len(_possible_totals(entry)) for entry in qualifs.values()) * len(compet) ** 2 > _MOST_TRIALS:
        # A class's doubts in the Qualifs can fall in too many ways to try: they are settled first.
        return candidates, False
    outcomes = [_contenders_despite_doubts(sheet, squares) for squares in _possible_starts(sheet, starts)]
    possible = [player for player in compet if any(player in at_best for at_best, _ in outcomes)]
    certain = len(possible) == 1 or all(at_worst == set(possible) for _, at_worst in outcomes)
    return possible, certain


def _cannot_be_ranked(sheet: PlayedGame) -> bool:
    """Whether the sheet has errors that would make any ranking misleading."""
    before = (sheet.rounds[Round.QUALIFS], sheet.rounds[Round.COMPET])
    most = _most_candidates(sheet.node) if sheet.champion else 2
    unreadable = any(key in sheet.node and not sheet.node[key].valid for key in ("champion", "qualifs", "compet"))
    return (
        unreadable
        or (not sheet.champion and len(sheet.players) > most)
        or any(len(entries) > most or sheet.champion in entries for entries in before)
        or any(entry.faulty for entries in before for entry in entries.values())
    )


def _has_super_cash(entry: PlayedRound) -> bool:
    return any(answer.mode is Mode.SUPER_CASH for answer in entry.answers)


def _possible_starts(sheet: PlayedGame, starts: Mapping[str, int]) -> Iterator[Mapping[str, int]]:
    """The start squares, for each way in which the doubts of the Qualifs may fall."""
    qualifs = sheet.rounds[Round.QUALIFS]
    totals = [_possible_totals(entry) for entry in qualifs.values()]
    for scores in product(*totals):
        yield {**starts, **rules.start_squares(dict(zip(qualifs, scores, strict=True)))}


def _possible_totals(entry: PlayedRound) -> set[int]:
    return {sum(points) for points in product(*(answer.bounds for answer in entry.answers))}


def _contenders_despite_doubts(sheet: PlayedGame, starts: Mapping[str, int]) -> tuple[set[str], set[str]]:
    """Who is among the contenders if every doubt of the Compet' falls their way, and who is if none does."""
    compet, two_players = sheet.rounds[Round.COMPET], not sheet.champion
    low, high = {}, {}
    for player, entry in compet.items():
        low[player] = starts[player] + sum(answer.bounds[0] for answer in entry.answers)
        high[player] = starts[player] + sum(answer.bounds[1] for answer in entry.answers)

    def contending(own: Mapping[str, int], others: Mapping[str, int]) -> set[str]:
        return {one for one in compet if one in rules.contenders({**others, one: own[one]}, two_players=two_players)}

    best, worst = (low, high) if two_players else (high, low)
    return contending(best, worst), contending(worst, best)


# The result


def score(node: Node, bank: Bank, problems: list[Problem]) -> Result:
    sheet = _read_game(node, bank, problems)
    for check in (_check_players, _check_cards, _check_super_cash, _check_ends, _check_bluff):
        problems.extend(check(sheet))
    starts = _start_squares(sheet, problems)
    challenger = _challenger(sheet, starts, problems)
    winner, verdict = _winner(sheet, challenger, problems) or (None, None)
    everyone = {player: _scores(sheet, player, starts) for player in sheet.players}
    scores = {player: own for player, own in everyone.items() if own}
    answers = [
        {
            "player": player,
            "round": round_.value,
            "question": answer.number,
            "written": answer.text,
            "verdict": answer.verdict.value,
            "points": answer.points,
        }
        for round_, entries in sheet.rounds.items()
        for player, entry in entries.items()
        for answer in entry.answers
    ]
    return Result(
        scores=scores,
        winners=[] if winner is None else [winner],
        details={"challenger": challenger, "answers": answers},
        account=list(_account(sheet, scores, challenger)),
        verdict=verdict,
        counts={player: _season_counts(sheet, player) for player in scores},
    )


def _season_counts(sheet: PlayedGame, player: str) -> Mapping[str, int]:
    answers = [answer for entries in sheet.rounds.values() if player in entries for answer in entries[player].answers]
    return season.counts(answers, came_as_candidate=sheet.champion not in (None, player))


def _scores(sheet: PlayedGame, player: str, starts: Mapping[str, int]) -> dict[str, int]:
    points = {}
    for round_, entries in sheet.rounds.items():
        if player in entries and entries[player].begun:
            points[round_] = entries[player].points
    scores = {}
    if Round.QUALIFS in points:
        scores["qualifs"] = points[Round.QUALIFS]
    if player in starts:
        scores["start"] = starts[player]
    if Round.COMPET in points:
        scores["compet"] = points[Round.COMPET]
        scores["position"] = starts[player] + points[Round.COMPET]
    if Round.DEFI in points:
        scores["defi"] = points[Round.DEFI]
    return scores


def _account(sheet: PlayedGame, scores: Mapping[str, Mapping[str, int]], challenger: str | None) -> Iterator[Block]:
    for round_, entries in sheet.rounds.items():
        for player, entry in entries.items():
            if entry.answers:
                yield _entry_table(round_, player, entry)
    columns = [key for key in messages.SCORE_HEADINGS if any(key in own for own in scores.values())]
    rows: list[list[Cell]] = [[player, *(own.get(key, "") for key in columns)] for player, own in scores.items()]
    if rows:
        headings = [PLAYER, *(messages.SCORE_HEADINGS[key] for key in columns)]
        yield ResultTable(SCORES, headings, rows, sums_up=True)
    if challenger:
        yield messages.IS_CHALLENGER(player=challenger)


def _entry_table(round_: Round, player: str, entry: PlayedRound) -> ResultTable:
    card = f" · {entry.card.id} {entry.card.theme}".rstrip() if entry.card else ""
    name = translatable(ROUND_NAMES[round_])
    title = messages.ENTRY_TITLE(round=name, player=player, card=card, points=entry.points)
    return ResultTable(title, messages.ANSWER_HEADINGS, [_row(answer) for answer in entry.answers])


def _row(answer: Answer) -> list[Cell]:
    mode = translatable(MODE_NAMES[answer.mode]) if answer.mode else ""
    verdict = Toned(answer.verdict_in_words, TONES[answer.verdict])
    return [answer.number or "", mode, answer.text, verdict, answer.points]
