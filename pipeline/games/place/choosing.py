"""The quiz's `Chooser`: the cards to print or to draw, and those that a game has used."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from pipeline.files.node import Node, WholeFile
from pipeline.files.spelling import keyword
from pipeline.games.choosing import Choice, Chooser, Evening, EveningRequest
from pipeline.games.pieces import Piece, read_piece
from pipeline.games.place import evening, filters, messages, rules
from pipeline.games.place.content import Bank
from pipeline.games.place.rules import Round
from pipeline.problems import Localised, Position, Problem, UsageError
from pipeline.questions.deck import QuizCard
from pipeline.referee.moves import Move
from pipeline.referee.players import wrong_count

_DEALING = ("card", "carte", "theme")
"""The moves that deal a card. Themes that were only laid out keep their questions secret."""
_MOST_IN_A_TUCK_BOX = 36
"""The net of a deeper one would not fit on A4."""
_TUCK_BOXES = {
    "piece": "pack-box",
    "title": "pack.title",
    "layout": "cutouts",
    "front": "place/pack-box.xml",
    "tabletop": "none",
    "paper": "pack.paper",
    "assembly": "pack.assembly",
}


class PlaceChooser(Chooser):
    """Chooses in one bank."""

    def __init__(self, bank: Bank) -> None:
        self._bank = bank

    def matching(self, choice: Choice) -> set[str]:
        cards = self._printable(choice)
        if not cards:
            raise self._too_few(messages.NOTHING_TO_PRINT, cards, choice)
        return {card.id for card in cards}

    def pack_boxes(self, ids: Collection[str]) -> Piece | None:
        counts = Counter(card.pack for card in self._bank.cards if card.pack)
        partial = {card.pack for card in self._bank.cards if card.id not in ids}
        cards = [
            {"id": pack, "name": pack, "count": count}
            for pack, count in counts.items()
            if pack not in partial and count <= _MOST_IN_A_TUCK_BOX
        ]
        if not cards:
            return None
        node = Node.of({**_TUCK_BOXES, "cards": cards}, WholeFile("--pack"))
        return read_piece(node, node.elements("cards"), None, [])

    def for_play(self, choice: Choice) -> Bank:
        return replace(self._bank, choice=choice)

    def check_game(self, choice: Choice, players: int | None) -> None:
        if not choice.request.filters:
            return
        cards = filters.allowed(self._bank.cards, choice)
        ways = [rules.cards_played(count) for count in ([players] if players else (2, 3))]
        if all(wanted - _per_round(cards) for wanted in ways):
            raise self._too_few(messages.GAME_TAKES(cards=filters.by_round(ways[-1])), cards, choice)

    def evening(
        self, request: EveningRequest, choice: Choice, pieces: Mapping[str, Piece], problems: list[Problem]
    ) -> Evening:
        games = request.games
        players = evening.USUAL_PLAYERS if request.players is None else request.players
        if players not in rules.SEATS:
            raise UsageError(wrong_count(players, rules.SEATS))
        wanted = Counter({name: games * count for name, count in rules.cards_played(players).items()})
        cards = self._printable(choice)
        if wanted - _per_round(cards):
            takes = messages.EVENING_TAKES(games=games, players=players, cards=filters.by_round(wanted))
            raise self._too_few(takes, cards, choice)
        # Themes that nobody takes go back under the pile, so only the last Défi can run short of them.
        last_choice = _per_round(cards)[Round.DEFI] - wanted[Round.DEFI] + rules.cards_played(players)[Round.DEFI]
        if last_choice < rules.DEFI_THEMES:
            problems.append(messages.FEW_THEMES.at(Position("--evening"), found=last_choice, wanted=rules.DEFI_THEMES))
        wanted[Round.DEFI] = games * rules.DEFI_THEMES
        picked = evening.varied(cards, wanted, choice, request.seed)
        return evening.assembled(picked, pieces, request, players)

    def cards_of_sheet(self, sheet: Node) -> set[str]:
        ids = set()
        for round_ in Round:
            for _, entry in sheet.entries(round_):
                if name := str(entry.plain_at("card", "")).strip():
                    card = self._bank.find_for(name, round_)
                    ids.add(card.id if card else name)
        return ids

    def cards_of_moves(self, moves: Sequence[Move]) -> set[str] | None:
        ids = set()
        for move in moves:
            if keyword(move.name) in _DEALING:
                name = " ".join(move.arguments)
                card = self._bank.find(name)
                if card is None and (name.isdecimal() or keyword(move.name) == "theme"):
                    return None
                ids.add(card.id if card else name)
        return ids

    def _printable(self, choice: Choice) -> list[QuizCard]:
        avoided = set(choice.avoided)
        return [card for card in filters.allowed(self._bank.cards, choice) if card.id not in avoided]

    def _too_few(self, need: Localised, left: Sequence[QuizCard], choice: Choice) -> UsageError:
        if not self._bank.cards:
            return UsageError(messages.NO_CARD_AT_ALL(need=need))
        found = filters.by_round(_per_round(left))
        flags = choice.request.filters
        said = messages.FILTERS_LEAVE(flags=flags, cards=found) if flags else messages.THERE_ARE(cards=found)
        if avoided := len(filters.allowed(self._bank.cards, choice)) - len(left):
            said = messages.SENTENCES(first=said, second=messages.AVOIDED(count=avoided))
        return UsageError(messages.TOO_FEW(need=need, left=said, values=filters.what_exists(self._bank.cards, choice)))


def _per_round(cards: Sequence[QuizCard]) -> Counter[Round]:
    return Counter(card.round for card in cards)
